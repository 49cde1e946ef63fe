# The best tour, and the lengths as the tours cool.
stats $tour using 'x' nooutput
cities = STATS_records - 1
stats $cooling using 'best' name 'BEST' nooutput
set multiplot title heading(sprintf('A tour of %d %s, by interacting annealing', cities, cities == 1 ? 'city' : 'cities'))
set tmargin at screen 0.85
set bmargin at screen 0.11

# 0.74 of the height is 0.395 of the width, so the panel is square.
set lmargin at screen 0.09
set rmargin at screen 0.485
call 'shared/square.gp' '$tour' 'x y'
set title sprintf('the best tour found, of length %.8g', BEST_min) offset 0,-0.7
set xlabel 'x'
set ylabel 'y'
unset key
numbered = cities <= 30
plot $tour using 'x':'y' with linespoints linewidth 2 pointtype 7 pointsize (numbered ? 2.8 : 0.7) linecolor rgb blue, \
  $tour every ::1 using 'x':'y':(numbered ? sprintf('%d', column('city')) : '') with labels font ',8' textcolor rgb 'white'

set lmargin at screen 0.60
set rmargin at screen 0.97
set title 'cooling'
set xlabel 'stage'
set ylabel 'length'
set xrange [0:BEST_records + 1]
set autoscale y
if (BEST_records == 1) { set yrange [0:2 * BEST_max + 1] }
set key top right
plot $cooling using 'stage':'mean' with linespoints pointtype 7 pointsize 0.5 linecolor rgb orange title 'mean of the tours', \
  $cooling using 'stage':'best' with steps linewidth 3 linecolor rgb blue title 'best so far', \
  for [once = 1:known(shortest)] shortest with lines dashtype (8,6) linewidth 1.3 linecolor rgb black title 'exact shortest'
unset multiplot
