# One chain of each walk at the least scale, and the variances at every scale.
stats $variances using 'scale' nooutput
least = STATS_min
of_walk(guided, value) = column('guided') == guided ? value : NaN
traced(guided) = column('scale') == least ? of_walk(guided, column('x')) : NaN

set multiplot title heading('The guided walk against the plain one, on N(0, 1)')
set lmargin at screen 0.07
set rmargin at screen 0.60
set xrange [0:300]
set yrange [-4:4]
set ytics 2
set ylabel 'x'
unset key
set tmargin at screen 0.85
set bmargin at screen 0.54
set title sprintf('plain, at scale %g: each step picks a direction', least) offset 0,-0.7
plot $trace using 't':(traced(0)) with lines linewidth 1.5 linecolor rgb vermilion
set tmargin at screen 0.42
set bmargin at screen 0.11
set title 'guided: it keeps its direction until a step is refused'
set xlabel 'step'
plot $trace using 't':(traced(1)) with lines linewidth 1.5 linecolor rgb blue

set lmargin at screen 0.69
set rmargin at screen 0.98
set tmargin at screen 0.85
set title 'variance of the mean'
set xlabel 'scale of a step'
set ylabel 'n × variance, for n steps'
set xrange [-0.6:2.6]
set yrange [0:*]
set ytics autofreq
set key top right
set grid noxtics
set boxwidth 0.38
pair(row) = floor(row / 2)
place(row) = pair(row) + (column('guided') - 0.5) * 0.4
plot $variances using (place($0)):(of_walk(0, column('variance'))) with boxes linecolor rgb vermilion title 'plain', \
  '' using (place($0)):(of_walk(1, column('variance'))) with boxes linecolor rgb blue title 'guided', \
  '' using (place($0)):(column('variance') - 2 * column('error')):(0):(4 * column('error')) \
    with vectors heads size 0.08,90 fixed linecolor rgb black title '± 2 errors', \
  '' using (place($0)):'exact' with points pointtype 13 pointsize 1.1 linecolor rgb black title 'exact', \
  '' using (pair($0)):(-1):xtic(sprintf('%g', column('scale'))) with dots notitle
unset multiplot
