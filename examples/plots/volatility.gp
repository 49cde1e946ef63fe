# The returns, and the log-variance that is filtered from them.
load 'shared/track.gp'
set terminal pngcairo size 900,560
set multiplot layout 2,1 title heading(sprintf('Stochastic volatility, filtered by %d particles', particles))
set lmargin 11
set tmargin 1.5
set ylabel 'return'
unset key
plot $track using 't':'y' with impulses linecolor rgb grey
set xlabel 'step' offset 0,0.7
set ylabel 'log-variance'
set key below
plot @band, @mean
unset multiplot
