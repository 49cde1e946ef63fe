# Usage: call 'shared/square.gp' '$table' AXES
# Gives the axes, such as 'x y', ranges of one length that hold the table's columns of those names.
reach = 1
do for [axis in ARG2] {
  stats @ARG1 using (column(axis)) name axis nooutput
  reach = larger(reach, 0.57 * (value(axis . '_max') - value(axis . '_min')))
}
do for [axis in ARG2] {
  centre = (value(axis . '_min') + value(axis . '_max')) / 2
  eval 'set ' . axis . 'range [centre - reach:centre + reach]'
}
