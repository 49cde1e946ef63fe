#include "sampler/mover.hpp"

#include <cstring>
#include <utility>

#include "sampler/childless.hpp"
#include "weights/densities.hpp"

namespace kac::core {
namespace {

constexpr std::uint32_t most_warming = 4096;

// A waste-free chain is at least this many times as long as its memory.
constexpr std::uint32_t memories_a_chain = 8;

// About the inverse of the slope of a walk's acceptance rate in the logarithm of its scale, so that one
// correction is nearly the whole of it.
constexpr int tuning_gain = 2;

}  // namespace

template <Precision Real>
Walkers<Real> Mover<Real>::rows_from(std::size_t first) const {
  return {particles_.column(0) + first, particles_.stride(),
          particles_.payloads() + first * particles_.settings.payload_bytes};
}

template <Precision Real>
Outcome Mover<Real>::read_factor(std::size_t first, std::size_t count) const {
  const SamplerModel<Real>& model = binding_.model;
  const Block<Real> block =
      particles_.block(first, count, particles_.key(Purpose::potential, particles_.progress.weightings));
  return callback_outcome(
      model.log_factor(model.context, &block, ledger_.progress.begun, factors_of(particles_) + first), first);
}

template <Precision Real>
Outcome Mover<Real>::begin_factor() const {
  auto& progress = ledger_.progress;
  const Aim<Real> aim(binding_, ledger_, {0, 0, -infinity<Real>, progress.begun}, particles_.progress.step);
  // Otherwise the densities already hold every factor before this one.
  const bool whole = progress.begun == 0 || ledger_.plan.rejection;
  const auto read = [&](Markov<Real>& own, std::size_t first, std::size_t count) {
    const Outcome outcome =
        whole ? own.evaluate(aim.target(), rows_from(first), first, count) : read_factor(first, count);
    if (outcome.failed()) return outcome;
    Real* const factors = factors_of(particles_) + first;
    detail::for_each_index(
        count, [factors, densities = densities_of(particles_) + first](std::size_t i) KAC_INLINED {
          factors[i] = densities[i] > -infinity<Real> ? factors[i] : -infinity<Real>;
        });
    return check_densities(factors, first, count);
  };
  const Outcome outcome = ledger_.markov().for_each_tile(system_.team(), particles_.settings.count, read);
  if (outcome.failed()) return outcome;
  keep_best(0, particles_.settings.count);
  ++progress.begun;
  progress.stages = 0;
  progress.temperature = progress.rise = 0;
  return {};
}

template <Precision Real>
void Mover<Real>::keep_best(std::size_t first, std::size_t count) const {
  if (ledger_.plan.form != KAC_ANNEALING) return;
  const Real* const factors = factors_of(particles_);
  const Real peak = kernels<Real>().peak(factors + first, count);
  if (!(peak > ledger_.progress.largest)) return;
  ledger_.progress.largest = peak;
  const Walkers<Real> best = rows_from(
      static_cast<std::size_t>(std::find(factors + first, factors + first + count, peak) - factors));
  for (std::size_t k = 0; k < particles_.settings.dimension; ++k)
    ledger_.best_state()[k] = best.state[k * best.stride];
  std::memcpy(ledger_.best_payload(), best.payloads, particles_.settings.payload_bytes);
}

// The start of the tile that is nearest to half way through the particles.
template <Precision Real>
std::size_t Mover<Real>::middle() const {
  const std::size_t rows = ledger_.markov().tile_rows();
  return (particles_.settings.count + rows) / (2 * rows) * rows;
}

template <Precision Real>
Outcome Mover<Real>::prepare() const {
  const Plan<Real>& plan = ledger_.plan;
  const std::uint32_t count = particles_.settings.count;
  const Real sample_size = sample_size_of(particles_);
  const bool halves = plan.has_halves(count) && sample_size >= least_sample_size_to_halve;
  if (plan.tunes_shape && !halves) {
    Markov<Real>& markov = ledger_.markov();
    const Outcome outcome = plan.chains != count && markov.kind() <= KAC_GUIDED_WALK
                                ? fit_to_childless(system_, plan.chains, markov, ledger_.room())
                                : fit_shape(system_, markov, ledger_.room());
    if (outcome.failed()) return outcome;
  }
  if (const Outcome outcome = system_.resample(plan.chains); outcome.failed()) return outcome;
  ledger_.markov().draw_directions(particles_.progress.step);
  auto& round = ledger_.progress.round = {};
  round.sample_size = halves ? sample_size : 0;
  round.acceptances = ledger_.markov().counts.acceptances;
  if (plan.moves != 0) {
    round.length = plan.moves;
    if (plan.chains != count) extend_chains();
  } else {
    // Equal weights leave the spare column free to hold where the factors began.
    std::copy_n(factors_of(particles_), plan.chains, particles_.spare());
    round.length = std::max<std::uint32_t>(ledger_.progress.memory / 4, 2);
  }
  return {};
}

// How far the first link's factors are, in all, from where they began or, if the direction is -1, from where
// those of the opposite rows did.
template <Precision Real>
template <int Direction>
Real Mover<Real>::distance() const {
  const std::size_t chains = ledger_.plan.chains;
  Real* const gaps = system_.workspace().weights;
  Real sum = 0;
  for (std::size_t first = 0; first < chains; first += weight_block) {
    const std::size_t length = std::min<std::size_t>(weight_block, chains - first);
    const Real* const then = particles_.spare() + (Direction > 0 ? first : chains - 1 - first);
    detail::for_each_index(length,
                           [gaps, then, now = factors_of(particles_) + first](std::size_t i) KAC_INLINED {
                             gaps[i] = kac::abs(now[i] - then[Direction * static_cast<std::ptrdiff_t>(i)]);
                           });
    std::fill(gaps + length, gaps + round_up(length, padding), 0);
    sum += kernels<Real>().sums(gaps, length).sum;
  }
  return sum;
}

// To stop when the distance is short is to favour particles that happen to be bunched, which leaves Z low. As
// a share of the distance from other particles' starts, it says nothing of their spread.
template <Precision Real>
Real Mover<Real>::drift() const {
  const auto& progress = ledger_.progress;
  const std::uint32_t chains = ledger_.plan.chains;
  const bool varied = chains == particles_.settings.count
                          ? progress.round.sample_size != 0
                          : chains >= least_sample_size_to_halve && !progress.error.sparse;
  return varied ? distance<1>() / distance<-1>() : distance<1>();
}

// While particles remember their start, twice the moves carry them 1.41 times as far or more. Once that adds
// under a tenth, the correlation that further moves could remove is below 0.05.
template <Precision Real>
void Mover<Real>::plan_next_round() const {
  const Plan<Real>& plan = ledger_.plan;
  auto& round = ledger_.progress.round;
  const std::uint32_t links = particles_.settings.count / plan.chains;
  const bool warming = plan.moves == 0 && round.link == 0;
  if (plan.tunes_scale && (warming || round.link + 1 == links)) ledger_.markov().tune(tuning_gain);
  round.tile = 0;
  if (warming) {
    const Real before = std::exchange(round.drift, drift());
    const bool first = round.warmed == 0;
    // Particles also stay put while the scale is far too large, which further rounds will mend.
    const bool stuck = round.acceptances == ledger_.markov().counts.acceptances;
    round.length = round.warmed += round.length;
    if (first || ((stuck || round.drift > Real(1.1) * before) && round.warmed < most_warming)) return;
    ledger_.progress.memory = round.warmed;
    round.length = (memories_a_chain * round.warmed + links - 1) / links;
  }
  if (round.link + 1 == links) {
    round.length = 0;
  } else {
    extend_chains();
  }
}

// Each chain's next particle starts as a copy of its last.
template <Precision Real>
void Mover<Real>::extend_chains() const {
  const std::size_t chains = ledger_.plan.chains;
  const Walkers<Real> last = rows_from(ledger_.progress.round.link++ * chains);
  for (std::size_t k = 0; k < particles_.settings.columns(); ++k) {
    Real* const column = last.state + k * last.stride;
    std::copy_n(column, chains, column + chains);
  }
  const std::size_t bytes = chains * particles_.settings.payload_bytes;
  std::copy_n(last.payloads, bytes, last.payloads + bytes);
}

template <Precision Real>
Outcome Mover<Real>::move_tile(const Target<Real>& target) const {
  auto& round = ledger_.progress.round;
  const std::size_t chains = ledger_.plan.chains;
  const std::size_t first = round.tile * ledger_.markov().tile_rows();
  const std::size_t row = round.link * chains + first;
  Run<Real> run{round.tile, rows_from(row), std::min(ledger_.markov().tile_rows(), chains - first), 0, {}, 0};
  while (round.made != round.length) {
    // Annealing looks at every state on the way.
    const std::uint32_t asked = ledger_.plan.form == KAC_ANNEALING ? 1 : round.length - round.made;
    run.transitions = asked;
    const Outcome outcome = ledger_.markov().run(target, run);
    round.made += asked - static_cast<std::uint32_t>(run.transitions);
    if (outcome.status == KAC_BOUND_EXCEEDED)
      ledger_.progress.largest = factors_of(particles_)[round.link * chains + outcome.particle];
    if (outcome.failed()) return outcome;
    keep_best(row, run.count);
  }
  round.made = 0;
  ++round.tile;
  return {};
}

// A rejection chain may stop at its cap, and annealing keeps the first of its best states, so they take their
// tiles in order.
template <Precision Real>
Outcome Mover<Real>::move_rows(const Target<Real>& target, std::size_t first, std::size_t end) const {
  const auto& round = ledger_.progress.round;
  Markov<Real>& markov = ledger_.markov();
  if (!ledger_.plan.rejection && ledger_.plan.form != KAC_ANNEALING) {
    return markov.for_each_tile(system_.team(), end - first,
                                [&](Markov<Real>& own, std::size_t offset, std::size_t count) {
                                  const std::size_t chain = first + offset;
                                  Run<Real> run{chain / own.tile_rows(),
                                                rows_from(round.link * ledger_.plan.chains + chain),
                                                count,
                                                round.length,
                                                {},
                                                0};
                                  return own.run(target, run);
                                });
  }
  Outcome outcome;
  while (round.tile * markov.tile_rows() < end && !outcome.failed()) outcome = move_tile(target);
  return outcome;
}

// Each half takes its shape from the other, which stands still meanwhile. A round that is resumed therefore
// finds the same shape again.
template <Precision Real>
Outcome Mover<Real>::move_round(const Target<Real>& target) const {
  const auto& round = ledger_.progress.round;
  const std::size_t chains = ledger_.plan.chains;
  if (round.sample_size == 0 || !ledger_.plan.tunes_shape) return move_rows(target, 0, chains);
  const std::size_t ends[] = {0, middle(), chains};
  Outcome outcome;
  for (std::size_t half = round.tile * ledger_.markov().tile_rows() < ends[1] ? 0 : 1;
       half < 2 && !outcome.failed(); ++half) {
    outcome = fit_shape<Real>({system_, ends[1 - half], ends[2 - half]}, round.sample_size, ledger_.markov(),
                              ledger_.room());
    if (!outcome.failed()) outcome = move_rows(target, ends[half], ends[half + 1]);
  }
  return outcome;
}

template <Precision Real>
Outcome Mover<Real>::move() const {
  auto& progress = ledger_.progress;
  auto& round = progress.round;
  const Aim<Real> aim(binding_, ledger_, {0, progress.temperature, progress.level, ledger_.factor()},
                      particles_.progress.step);
  while (round.length != 0) {
    if (const Outcome outcome = move_round(aim.target()); outcome.failed()) {
      // The links still to be made hold leftovers, which a host or a snapshot could read.
      const std::size_t made = (round.link + std::size_t{1}) * ledger_.plan.chains;
      for (std::size_t k = 0; k < particles_.settings.columns(); ++k)
        std::fill(particles_.column(k) + made, particles_.column(k) + particles_.settings.count, Real(0));
      return outcome;
    }
    plan_next_round();
  }
  return {};
}

template class Mover<float>;
template class Mover<double>;

}  // namespace kac::core
