# For each of mu, rho and sigma, a histogram of the $draws above the traces of up to two chains. `method` names the sampler.
set terminal pngcairo size 900,540
stats $draws using '.chain':'.iteration' name 'RUN' nooutput
chains = RUN_max_x
set multiplot title heading('The posterior of a volatility model, by ' . method)
do for [k = 1:3] {
  name = word('mu rho sigma', k)
  mean = value(name . '_mean')
  exact = value(name . '_exact')
  set autoscale xy
  stats $draws using (column(name)) nooutput
  # A long tail would squeeze the bulk into a few bins. The traces show all of it.
  spread = larger(STATS_up_quartile - STATS_lo_quartile, 1e-4)
  low = smaller(larger(STATS_min, STATS_median - 4 * spread), smaller(exact, mean))
  high = larger(smaller(STATS_max, STATS_median + 4 * spread), larger(exact, mean)) + spread / 100
  width = (high - low) / 36
  set lmargin at screen k / 3.0 - 0.255
  set rmargin at screen k / 3.0 - 0.02

  set tmargin at screen 0.85
  set bmargin at screen 0.50
  set xrange [low:high]
  set yrange [0:*]
  set xtics tic_spacing(high - low)
  set ytics tic_spacing(0.8 / spread)
  set xlabel name offset 0,0.4
  set ylabel 'density' offset 1,0
  set boxwidth 0.9 * width
  set arrow 1 from mean, graph 0 to mean, graph 1 nohead front linewidth 3 linecolor rgb orange
  if (known(exact)) {
    set arrow 2 from exact, graph 0 to exact, graph 1 nohead front dashtype (8,6) linewidth 1.3 linecolor rgb black
  }
  if (k == 1) { set key at screen 0.07, 0.93 left top vertical maxrows 1 } else { unset key }
  plot $draws using (low + width * (floor((column(name) - low) / width) + 0.5)):(1 / (width * STATS_records)) \
      smooth frequency with boxes linecolor rgb pale_blue title 'draws', \
    keyentry with lines linewidth 3 linecolor rgb orange title 'mean', \
    for [once = 1:known(exact)] keyentry with lines dashtype (8,6) linewidth 1.3 linecolor rgb black title 'exact mean'

  unset arrow
  set tmargin at screen 0.37
  set bmargin at screen 0.10
  set xrange [0:RUN_max_y]
  set autoscale y
  set xtics tic_spacing(RUN_max_y)
  set ytics tic_spacing(STATS_max - STATS_min + spread / 10)
  set xlabel 'draw'
  set ylabel name
  if (k == 3) { set key at screen 0.98, 0.93 right top vertical maxrows 1 } else { unset key }
  plot for [chain = 1:(chains > 1 ? 2 : 1)] $draws using '.iteration':(column('.chain') == chain ? column(name) : NaN) \
    with lines linewidth 0.7 linecolor rgb (chain == 1 ? blue : vermilion) title sprintf('chain %d', chain)
}
unset multiplot
