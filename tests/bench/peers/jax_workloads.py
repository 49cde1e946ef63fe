"""Times the headline workloads in JAX, each as one compiled function, on one core.

Noise is drawn ahead of each loop, which is quicker in JAX than a step at a time.
It reads kac's rows on standard input. For each that it can match it prints a row with the same baseline.
"""

import csv
import math
import os
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeAlias

import jax
import jax.numpy as jnp
from jax import lax, random

Array: TypeAlias = jax.Array
# From a key to an estimate, and the units of work that it took.
Run: TypeAlias = Callable[[Array], tuple[Array, Array | int]]

# Past this a run of `filter` takes seconds.
LARGEST_COUNT = 16384
MU, RHO, SIGMA = -1.02, 0.9702, 0.178
START_SIGMA = SIGMA / math.sqrt(1 - RHO**2)


def volatility_series() -> Array:
    return jnp.array([float(word) for word in (Path(__file__).parents[1] / "volatility.txt").read_text().split()])


def log_potentials(x: Array, y: Array) -> Array:
    return -(x + y * y * jnp.exp(-x) + math.log(2 * math.pi)) / 2


def moved(normals: Array, x: Array) -> Array:
    return MU + RHO * (x - MU) + SIGMA * normals


def accumulate(log_weights: Array) -> tuple[Array, Array]:
    """Gives cumulative weights that end at 1, and the logarithm of the mean weight."""
    peak = log_weights.max()
    ends = jnp.cumsum(jnp.exp(log_weights - peak))
    return ends / ends[-1], peak + jnp.log(ends[-1] / ends.size)


def systematic(uniform: Array, ends: Array) -> Array:
    """Counts the particles that end before each point, which needs no search."""
    places = jnp.ceil(ends[:-1] * ends.size - uniform).astype(jnp.int32)
    return jnp.cumsum(jnp.zeros(ends.size, jnp.int32).at[places].add(1, mode="drop"))


def multinomial(uniforms: Array, ends: Array) -> Array:
    return jnp.searchsorted(ends[:-1], uniforms)


def bootstrap_filter(count: int) -> Run:
    series = volatility_series()

    def step(x: Array, inputs: tuple[Array, ...]) -> tuple[Array, Array]:
        normals, uniform, y = inputs
        ends, increment = accumulate(log_potentials(x, y))
        return moved(normals, x[systematic(uniform, ends)]), increment

    def run(key: Array) -> tuple[Array, int]:
        first, noise, choices = random.split(key, 3)
        start = MU + START_SIGMA * random.normal(first, (count,))
        inputs = (random.normal(noise, (series.size, count)), random.uniform(choices, series.shape), series)
        return lax.scan(step, start, inputs)[1].sum(), series.size * count

    return run


def resampling(count: int, uniforms: int, scheme: Callable[[Array, Array], Array]) -> Run:
    log_weights = random.normal(random.key(0), (256, count))

    def run(key: Array) -> tuple[Array, int]:
        # A barrier keeps the compiler from folding the weights into constants.
        sets = (random.uniform(key, (256, uniforms)), lax.optimization_barrier(log_weights))
        means = lax.map(lambda inputs: scheme(inputs[0], accumulate(inputs[1])[0]).mean(), sets)
        return means.mean() / count, log_weights.size

    return run


def tempering(count: int) -> Run:
    dimension, moves = 10, 10

    def log_likelihood(x: Array) -> Array:
        return -5 * ((x - 1) ** 2).sum(axis=0)

    def next_temperature(temperature: Array, likelihoods: Array) -> Array:
        gaps = likelihoods - likelihoods.max()

        def leaves_half(candidate: Array) -> Array:
            weights = jnp.exp((candidate - temperature) * gaps)
            return 2 * weights.sum() ** 2 >= count * (weights**2).sum()

        def halve(_: int, ends: Array) -> Array:
            return jnp.where(leaves_half(ends.mean()), ends.at[0].set(ends.mean()), ends.at[1].set(ends.mean()))

        return jnp.where(leaves_half(1.0), 1.0, lax.fori_loop(0, 16, halve, jnp.array([temperature, 1.0])).mean())

    def stage(state: tuple[Array, ...]) -> tuple[Array, ...]:
        key, x, before, log_z, stages = state
        key, choice, noise, coins = random.split(key, 4)
        temperature = next_temperature(before, log_likelihood(x))
        ends, increment = accumulate((temperature - before) * log_likelihood(x))
        x = x[:, systematic(random.uniform(choice), ends)]
        steps = 2.38 / math.sqrt(dimension) * x.std(axis=1, keepdims=True) * random.normal(noise, (moves, *x.shape))

        def log_density(x: Array) -> Array:
            return temperature * log_likelihood(x) - (x**2).sum(axis=0) / 2

        x, _ = metropolis(log_density, x, steps, random.uniform(coins, (moves, count)))
        return key, x, temperature, log_z + increment, stages + 1

    def run(key: Array) -> tuple[Array, Array]:
        first, rest = random.split(key)
        start = (rest, random.normal(first, (dimension, count)), 0.0, 0.0, 0)
        *_, log_z, stages = lax.while_loop(lambda state: state[2] < 1, stage, start)
        return log_z, stages * moves * count

    return run


def metropolis(log_density: Callable[[Array], Array], x: Array, steps: Array, uniforms: Array) -> tuple[Array, Array]:
    """Gives the last state, and the sum of the states' squares."""

    def step(state: tuple[Array, ...], noise: tuple[Array, Array]) -> tuple[tuple[Array, ...], None]:
        x, current, squares = state
        proposal = x + noise[0]
        proposed = log_density(proposal)
        accepted = noise[1] < proposed - current
        x = jnp.where(accepted, proposal, x)
        return (x, jnp.where(accepted, proposed, current), squares + x * x), None

    (x, _, squares), _ = lax.scan(step, (x, log_density(x), jnp.zeros_like(x)), (steps, jnp.log(uniforms)))
    return x, squares


def chains(count: int) -> Run:
    length = 1_000_000 // count
    shape = () if count == 1 else (count,)

    def run(key: Array) -> tuple[Array, int]:
        noise, coins = random.split(key)
        steps, uniforms = 2.4 * random.normal(noise, (length, *shape)), random.uniform(coins, (length, *shape))
        return metropolis(lambda x: -x * x / 2, jnp.zeros(shape), steps, uniforms)[1].mean() / length, length * count

    return run


def conditional(count: int) -> Run:
    """Ten sweeps of particle Gibbs from a level path."""
    series = volatility_series()

    def forward(x: Array, inputs: tuple[Array, ...]) -> tuple[Array, tuple[Array, Array]]:
        normals, uniforms, y, frozen = inputs
        x = x.at[0].set(frozen)
        ancestors = multinomial(uniforms, accumulate(log_potentials(x, y))[0]).at[0].set(0)
        return moved(normals, x[ancestors]), (x, ancestors)

    def backward(child: Array, frame: tuple[Array, Array]) -> tuple[Array, Array]:
        return frame[1][child], frame[0][frame[1][child]]

    def sweep(path: Array, key: Array) -> tuple[Array, None]:
        first, noise, choices = random.split(key, 3)
        start = MU + START_SIGMA * random.normal(first, (count,))
        shape = (series.size, count)
        _, frames = lax.scan(
            forward, start, (random.normal(noise, shape), random.uniform(choices, shape), series, path)
        )
        # Any of the last ancestors but the frozen one is a draw by the last weights.
        return lax.scan(backward, jnp.int32(1), frames, reverse=True)[1], None

    def run(key: Array) -> tuple[Array, int]:
        return lax.scan(sweep, jnp.full_like(series, MU), random.split(key, 10))[0].mean(), 10 * series.size * count

    return run


WORKLOADS: dict[str, Callable[[int], Run]] = {
    "filter": bootstrap_filter,
    "systematic": lambda count: resampling(count, 1, systematic),
    "multinomial": lambda count: resampling(count, count, multinomial),
    "tempering": tempering,
    "chain": chains,
    "chains": chains,
    "conditional": conditional,
}


def measure(run: Run) -> tuple[float, float]:
    """Gives the fastest run's nanoseconds a unit, without compilation, and the mean estimate."""
    compiled = jax.jit(run).lower(random.key(0)).compile()
    costs: list[float] = []
    values: list[float] = []
    end = time.process_time() + 0.6
    while len(costs) < 3 or time.process_time() < end:
        key = random.key(len(costs) + 1).block_until_ready()
        before = time.process_time_ns()
        value, units = jax.block_until_ready(compiled(key))
        costs.append((time.process_time_ns() - before) / int(units))
        values.append(float(value))
    return min(costs), sum(values) / len(values)


def main() -> None:
    # XLA starts its threads at the first computation, and they inherit this.
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    print(f"jax: {jax.__version__}, on one core", file=sys.stderr)
    for name, interface, precision, count, _, baseline, _ in csv.reader(sys.stdin):
        if name in WORKLOADS and interface == "cpp" and int(count) <= LARGEST_COUNT:
            jax.config.update("jax_enable_x64", precision == "f64")
            cost, value = measure(WORKLOADS[name](int(count)))
            print(f"{name},jax,{precision},{count},{cost:.3f},{baseline},{value:.4f}", flush=True)


if __name__ == "__main__":
    main()
