# shellcheck shell=bash disable=SC2154
# Part of tests/examples/run: --plot. commands.sh has left each example's usual output in NAME.results.

# Usage: draws STATUS NAME [ARGUMENT...]
# gnuplot warns of a curve with no points, and a blank picture is far smaller than this.
draws() {
  rm -f "$2.png"
  gives "$1" "^picture: /.*/$2.png$" "$run" "${@:2}" --plot && ! grep -qi warning output &&
    [[ $(head -c 4 "$2.png") == $'\x89PNG' ]] && (($(wc -c <"$2.png") > 12000))
}

same_results() { grep -v '^picture: ' output | cmp -s - "$1.results"; }

short_chains=(--particles 16 --warm-up 0 --draws 256)
for name in $(basename -a -s .gp "$here"/../../examples/plots/*.gp); do
  check test ! -e "$name.png"
  case $name in
    pmmh | particle-gibbs) check draws 1 "$name" "${short_chains[@]}" ;;
    *) check draws 0 "$name" && check same_results "$name" ;;
  esac
done

printf '0.5\nNA\n-1\n0.2\n' >gap.txt
printf '0.5\n' >single.txt
printf '%s\n' 'DIMENSION: 1' 'EDGE_WEIGHT_TYPE: EUC_2D' NODE_COORD_SECTION '1 5 5' >single.tsp
check draws 0 volatility gap.txt --track gap.csv
check test "$(wc -l <gap.csv)" = 5
check draws 0 volatility single.txt
check draws 0 local-level gap.txt --initial-mean 0 --initial-variance 1 --state-variance 1 --observation-variance 1
check draws 1 pmmh gap.txt --chains 1 "${short_chains[@]}"
check draws 0 salesman box.tsp
check draws 0 salesman single.tsp
check draws 0 self-avoiding-walk --cubic --steps 20 --particles 100
check draws 0 self-avoiding-walk --steps 1 --particles 100

check gives 2 '^error: tube has no picture' "$run" tube --plot
check grep -qx radar output

# An earlier picture is replaced, but no input or output is.
check gives 0 '^picture: ' "$run" salesman box.tsp --plot
cp box.tsp salesman.png
check gives 2 'would overwrite .*/salesman.png' "$run" salesman salesman.png --plot
check cmp -s box.tsp salesman.png
ln -sf gap.txt volatility.png
check gives 2 'would overwrite' "$run" volatility gap.txt --plot
rm volatility.png
check gives 2 'would overwrite' "$run" volatility gap.txt --track volatility.png --plot
check grep -q '^t,y,' volatility.png

# The program itself, since examples/run would install gnuplot. A gnuplot that fails leaves the earlier picture.
program=${KAC_BUILT_EXAMPLES:-$here/../../build/examples/examples}/self-avoiding-walk
mkdir programs
check gives 2 '^error: --plot needs gnuplot' env PATH="$PWD/programs" "$program" --plot
printf '#!/bin/sh\necho half a picture\nexit 1\n' >programs/gnuplot
chmod +x programs/gnuplot
cp self-avoiding-walk.png earlier.png
check gives 2 '^error: gnuplot could not draw' env PATH="$PWD/programs" "$program" --steps 2 --plot
check cmp -s earlier.png self-avoiding-walk.png
