# One walk, on either lattice.
set terminal pngcairo size 720,600
stats $walk using 'x' nooutput
steps = STATS_records - 1
stats $walk every ::steps using (column('x')**2 + column('y')**2 + column('z')**2) name 'END' nooutput
set title heading(sprintf('A self-avoiding walk of %d step%s', steps, steps == 1 ? '' : 's')) . \
  sprintf("\nits ends are %.1f apart; the root mean square over all walks is about %.1f", sqrt(END_max), sqrt(end_to_end))

call 'shared/square.gp' '$walk' 'x y z'
set cbrange [0:steps]
set xlabel 'x'
set ylabel 'y'
set zlabel 'z'
set cblabel 'step'
set key at screen 0.99, 0.08 right top
if (dimension == 2) {
  set size ratio -1
  command = 'plot'
  site = "'x':'y'"
} else {
  set view equal xyz
  set view 65, 35, 1.15
  set xyplane 0
  set border 31
  command = 'splot'
  site = "'x':'y':'z'"
}
@command $walk using @site:0 with lines linewidth (steps < 300 ? 3 : 1.6) palette notitle, \
  $walk every ::0::0 using @site with points pointtype 7 pointsize 1.5 linecolor rgb black title 'start', \
  $walk every ::steps using @site with points pointtype 5 pointsize 1.4 linecolor rgb vermilion title 'end'
