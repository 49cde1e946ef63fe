#!/bin/sh
# Checks that each mistake in a model gives one short error, which names the fix.
# Usage: mistakes.sh COMPILER [FLAG...]
set -eu
export LC_ALL=C
source="$(dirname "$0")/mistakes.cpp"

"$@" -fsyntax-only "$source"

failed=0
while read -r mistake fix; do
  output=$("$@" -fsyntax-only -fdiagnostics-color=never "-D$mistake" "$source" 2>&1) || true
  errors=$(printf '%s\n' "$output" | grep 'error:') || true
  if [ "$(printf '%s\n' "$errors" | wc -l)" -ne 1 ] || [ "${errors#*"$fix"}" = "$errors" ] ||
    [ "$(printf '%s\n' "$output" | wc -l)" -gt 20 ]; then
    printf '%s should give one error in at most 20 lines, naming "%s":\n%s\n\n' "$mistake" "$fix" "$output"
    failed=1
  fi
done <<'END'
NO_REAL using Real = float;
NO_DIMENSION static constexpr int dimension
VARIABLE_DIMENSION static constexpr int dimension
VARIABLE_NORMALS static constexpr int normals
OWNING_PAYLOAD trivially copyable
NO_START void start(kac::State<Real> x, kac::Noise<Real> noise) const
NO_MOVE void move(kac::State<Real> x, kac::Noise<Real> noise[, control]) const
MUTABLE_MOVE void move(kac::State<Real> x, kac::Noise<Real> noise[, control]) const
WRONG_OBSERVATION Real log_potential(kac::ConstState<Real> x[, observation]) const
NO_TRANSITION backward sampling needs a transition density
BLIND_PROPOSAL Real propose(kac::State<Real> x, kac::Noise<Real> noise, observation[, control]) const
START_WITHOUT_RATIO Real propose_start(kac::State<Real> x, kac::Noise<Real> noise, observation) const
MUTABLE_LOOK_AHEAD Real look_ahead(kac::ConstState<Real> x, observation[, control]) const
NOISELESS_INJECT void inject(kac::State<Real> x, kac::Noise<Real> noise[, control]) const
NOISELESS_GENERIC_INJECT void inject(kac::State<Real> x, kac::Noise<Real> noise[, control]) const
UPDATED_INJECTION static constexpr Real injection
TOO_MANY_MOVED static constexpr int moved
MUTABLE_DENSITY Real log_density(kac::ConstState<Real> x) const
MUTABLE_GENERIC_INSIDE bool inside(kac::ConstState<Real> x) const
MUTABLE_GENERIC_START void start(kac::State<Real> x, kac::Noise<Real> noise) const
MUTABLE_OBSERVABLE Real observable(kac::ConstState<Real> x) const
FRACTIONAL_COUNT the observation would lose its fraction
FRACTIONAL_CONTROL the control would lose its fraction
END
exit "$failed"
