# Paths that stay inside, and their laws half way and at the end.

# The exact laws, by the midpoint rule. The middle's weighs each place by its chance of lasting 50 steps more.
nodes = 50
node(i) = (2.0 * i - 1) / nodes - 1
step(distance) = exp(-50 * distance**2)
array kernel[nodes]
array end[nodes]
array middle[nodes]
array lasting[nodes]
array next[nodes]
do for [i = 1:nodes] {
  kernel[i] = step(node(i) - node(1))
  end[i] = step(node(i))
  lasting[i] = 1
}
do for [t = 2:100] {
  do for [i = 1:nodes] { next[i] = sum [j = 1:nodes] kernel[abs(i - j) + 1] * end[j] }
  do for [i = 1:nodes] { end[i] = next[i] }
  if (t == 50) { do for [i = 1:nodes] { middle[i] = end[i] } }
}
do for [t = 1:50] {
  do for [i = 1:nodes] { next[i] = sum [j = 1:nodes] kernel[abs(i - j) + 1] * lasting[j] }
  do for [i = 1:nodes] { lasting[i] = next[i] }
}
do for [i = 1:nodes] { middle[i] = middle[i] * lasting[i] }
end_mass = (sum [i = 1:nodes] end[i]) * 2 / nodes
middle_mass = (sum [i = 1:nodes] middle[i]) * 2 / nodes

bins = 20
array middle_counts[bins]
array end_counts[bins]
do for [i = 1:bins] { middle_counts[i] = end_counts[i] = 0 }
bin(x) = x >= 1 ? bins : 1 + floor((x + 1) / 2 * bins)
stats $places using (i = bin(column('middle')), middle_counts[i] = middle_counts[i] + 1):\
  (i = bin(column('end')), end_counts[i] = end_counts[i] + 1) nooutput
draws = STATS_records
stats $paths using 't' nooutput
length = STATS_max + 1
runs = STATS_records / length

set multiplot title heading('A Gaussian walk, given that it stays in [−1, 1] for 100 steps')
set tmargin at screen 0.85
set bmargin at screen 0.17
set yrange [-1.08:1.08]
set for [wall = -1:1:2] arrow from graph 0, first wall to graph 1, first wall nohead linewidth 2 linecolor rgb vermilion

set lmargin at screen 0.08
set rmargin at screen 0.62
set title 'a path from each run, by conditioned moves' offset 0,-0.7
set xlabel 'step'
set ylabel 'x'
set key at screen 0.08, 0.01 left bottom horizontal maxrows 1
plot for [run = 1:runs - 1] $paths every ::run * length::(run + 1) * length - 1 using 't':'x' \
    with lines linecolor rgb '#8fc3e3' title (run == 1 ? 'other paths' : ''), \
  $paths every ::0::length - 1 using 't':'x' with lines linewidth 2 linecolor rgb blue title 'one path', \
  keyentry with lines linewidth 2 linecolor rgb vermilion title 'walls'

unset ylabel
set format y ''
set xlabel 'density'
set xrange [0:1.05]
set xtics 0.5
bars = "using (0):(0):(0):($2 * bins / 2 / draws):(2.0 * ($1 - 1) / bins - 0.995):(2.0 * $1 / bins - 1.005) \
  with boxxyerror linecolor rgb pale_blue"
set datafile nocolumnheaders  # arrays have none
set datafile separator whitespace
set lmargin at screen 0.65
set rmargin at screen 0.80
set title 'at step 50'
set key at screen 0.65, 0.01
plot middle_counts @bars title 'particles', middle using ($2 / middle_mass):(node($1)) with lines linewidth 1.5 linecolor rgb black notitle
set lmargin at screen 0.83
set rmargin at screen 0.98
set title 'at step 100'
set key at screen 0.83, 0.01
plot end_counts @bars notitle, end using ($2 / end_mass):(node($1)) with lines linewidth 1.5 linecolor rgb black title 'exact'
unset multiplot
