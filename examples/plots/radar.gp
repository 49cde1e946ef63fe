# The track, its error against the band, and the acceleration, which the radar never sees.
set terminal pngcairo size 900,600
set multiplot title heading(sprintf('A manoeuvring target, tracked by %d interacting Kalman filters', particles))
set lmargin at screen 0.09
set rmargin at screen 0.98
set xrange [0:199]
set format x ''
band(name, sds) = column(name) + sds * sqrt(column(name . '_variance'))

set tmargin at screen 0.92
set bmargin at screen 0.73
set ylabel 'position'
set ytics 400
set yrange [-40:*]
set key at graph 0.01, 1 left top vertical maxrows 2
plot keyentry with boxes linecolor rgb pale_blue title '± 2 standard deviations', \
  $track using 't':'x' with lines linewidth 2 linecolor rgb blue title 'filtered mean', \
  $track using 't':'true_x' with lines dashtype (8,6) linewidth 1.3 linecolor rgb black title 'truth', \
  keyentry with points pointtype 7 pointsize 0.5 linecolor rgb vermilion title 'radar return'

unset key
set tmargin at screen 0.70
set bmargin at screen 0.43
set ylabel 'position − truth'
set autoscale y
set ytics autofreq
off(value) = value - column('true_x')
plot $track using 't':(off(band('x', -2))):(off(band('x', 2))) with filledcurves linecolor rgb pale_blue, \
  0 with lines dashtype (8,6) linewidth 1.3 linecolor rgb black, \
  $track using 't':(off(column('y'))) with points pointtype 7 pointsize 0.5 linecolor rgb vermilion, \
  $track using 't':(off(column('x'))) with lines linewidth 1.5 linecolor rgb blue

set tmargin at screen 0.40
set bmargin at screen 0.09
set format x '%h'
set xlabel 'step'
set ylabel 'acceleration, unseen'
plot $track using 't':(band('a', -2)):(band('a', 2)) with filledcurves linecolor rgb pale_blue, \
  $track using 't':'a' with lines linewidth 1.5 linecolor rgb blue, \
  $track using 't':'true_a' with lines dashtype (8,6) linewidth 1.3 linecolor rgb black
unset multiplot
