# The last of the example's runs: a standard Gaussian, with local moves.
stats $levels using 'level' nooutput
stages = STATS_records
widest = -STATS_min

set multiplot title heading('Levels close in on a small set: |x| + |y| ≤ 0.1 under a standard Gaussian')
set tmargin at screen 0.85
set bmargin at screen 0.11
set cbrange [0.99:stages]
unset colorbox
unset key

# 0.74 of the height is 0.395 of the width, so the panel is square.
set lmargin at screen 0.08
set rmargin at screen 0.475
set title 'some particles of each stage, inside its level' offset 0,-0.7
set xlabel 'x'
set ylabel 'y'
set xrange [-1.04 * widest:1.04 * widest]
set yrange [-1.04 * widest:1.04 * widest]
plot $points using 'x':'y':'stage' with points pointtype 7 pointsize 0.4 palette, \
  for [right = -1:1:2] for [up = -1:1:2] $levels using (right * column('level')):(0):(-right * column('level')):(up * column('level')):'stage' \
    with vectors nohead linewidth 1.5 linecolor palette

set lmargin at screen 0.59
set rmargin at screen 0.97
set title 'the probability so far'
set xlabel 'level r'
set ylabel 'P(|x| + |y| ≤ r)'
set logscale xy
set xrange [1.25 * widest:0.08]
set yrange [*:1]
set xtics (0.1, 0.2, 0.5, 1, 2)
set key top right
# Turned by 45 degrees, the set is a square and the coordinates are still independent.
plot erf(x / 2)**2 with lines linewidth 1.3 linecolor rgb black title 'exact', \
  $levels using (-column('level')):(exp(column('log_probability'))):'stage' \
    with points pointtype 7 pointsize 1.6 palette title 'estimate at each stage'
unset multiplot
