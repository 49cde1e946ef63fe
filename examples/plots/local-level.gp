# The filtered level, under the Kalman filter's.
load 'shared/track.gp'
set title heading(sprintf('A random walk seen through noise, filtered by %d particles', particles))
set key below
set xlabel 'step' offset 0,0.7
set ylabel 'level'
quantile(p) = column('mean') + invnorm(p) * sqrt(column('variance'))
plot @band, @mean, \
  $exact using 't':'mean' with lines dashtype (6,6) linecolor rgb black title 'exact mean and band', \
  for [p in '0.05 0.95'] $exact using 't':(quantile(p + 0)) with lines dashtype (6,6) linecolor rgb black notitle, \
  $track using 't':'y' with points pointtype 7 pointsize 0.7 linecolor rgb vermilion title 'observed'
