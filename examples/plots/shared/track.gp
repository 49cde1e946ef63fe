# The elements of a plot of a filter's $track.
band = "$track using 't':'q05':'q95' with filledcurves linecolor rgb pale_blue title '5% to 95%'"
mean = "$track using 't':'mean' with lines linewidth 1.5 linecolor rgb blue title 'filtered mean'"
stats $track using 'mean' nooutput
set xrange [-0.5:STATS_records - 0.5]
