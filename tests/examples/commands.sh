# shellcheck shell=bash disable=SC2154
# Part of tests/examples/run: the script, and what holds for every example.

check gives 0 '^log-likelihood: -42[0-9.]+ \+- [0-9.]+, exact -421.93835$' "$run"
check estimates -421.93835 0.05
check gives 0 '^Usage: examples/run' "$run" --help
check gives 2 'no example named "volatile"' "$run" volatile
check gives 2 'no example named' "$run" support/report
check gives 0 '^local-level +[A-Z]' "$run" --list
check gives 0 '^volatility +[A-Z]' "$run" --list

# The suite `targets` runs the firmware, which needs Arm's compiler.
for name in $("$run" --list | cut -d ' ' -f 1 | grep -vx firmware); do
  check gives 0 ' \+- ' "$run" "$name"
  cp output "$name.results"
  check gives 0 "^Usage: examples/run $name" "$run" "$name" --help
  check gives 2 'no-such-option' "$run" "$name" --no-such-option
  check grep -q "\`$name\`" "$here/../../docs/examples.md"
done

check gives 2 '--rho needs .* between -1 and 1, not "1"' "$run" volatility --rho 1
check gives 2 '--sigma needs' "$run" volatility --sigma -0.1
check gives 2 '--mu needs' "$run" volatility --mu 1,5
check gives 2 '--mu needs' "$run" volatility --mu nan
check gives 2 '--particles needs' "$run" volatility --particles 0
check gives 2 '--particles needs' "$run" volatility --particles 1e4
check gives 2 '--repeats needs' "$run" volatility --repeats 2
check gives 2 '--seed needs' "$run" volatility --seed -1
check gives 2 '--seed needs' "$run" volatility --seed 18446744073709551616
check gives 2 '--observation-variance needs' "$run" local-level --observation-variance 0
check gives 2 'unexpected argument "two"' "$run" volatility one two
check gives 2 'cannot read absent.csv' "$run" volatility absent.csv
check gives 2 'cannot read \.' "$run" volatility .
