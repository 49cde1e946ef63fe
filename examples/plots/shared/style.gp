# What every picture starts from. The example's tables and values are set already, and the PNG goes to standard output.
set encoding utf8
set terminal pngcairo size 900,480 font 'sans,10' background '#ffffff' rounded dashlength 1.5
set datafile separator comma
set datafile columnheaders

# Okabe and Ito's colours, which colour-blind readers can tell apart. Black is for exact answers and truths.
blue = '#0072b2'
pale_blue = '#b5dcf3'
orange = '#e69f00'
vermilion = '#d55e00'
grey = '#777777'
black = '#000000'
# A ramp from light to dark, after viridis.
set palette defined (0 '#d8c51a', 1 '#5ec962', 2 '#21918c', 3 '#3b528b', 4 '#440154')

set border 3 linecolor rgb grey
set tics nomirror out scale 0.5 textcolor rgb black
set grid linetype 1 linecolor rgb '#ececec'
set key reverse Left samplen 2
set style fill solid noborder

heading(text) = '{/:Bold=12 ' . text . (unreliable != 0 ? ' (UNRELIABLE RUN)' : '') . '}'
known(value) = value == value
# If a is NaN, these give b.
larger(a, b) = a > b ? a : b
smaller(a, b) = a < b ? a : b
# 1, 2 or 5 times a power of ten, for a small panel.
tic_spacing(range) = (power = 10.0**floor(log10(range / 2.0)), power * (range > 11 * power ? 5 : range > 5 * power ? 2 : 1))
