#include "chains/chains.hpp"

#include <cstring>

namespace kac::core {

template <Precision Real>
Target<Real> Chains<Real>::target_of(const Host& host, KernelDescription<Real>& callbacks) const {
  const ChainsModel<Real>& model = host.model;
  callbacks.move = host.move;
  callbacks.log_proposal = host.log_proposal;
  callbacks.inside = host.inside;
  const bool relative = model.log_density == nullptr;
  const bool over_density = model.log_target != nullptr;
  return {.kernel = &callbacks,
          .context = model.context,
          .stage = {.scale = 0, .temperature = 1, .level = -infinity<Real>, .factor = 0},
          .step = 0,
          .evaluate = {relative ? model.log_likelihood : model.log_density, model.context},
          .values = 1,
          .relative = relative,
          .log_coin = {over_density ? model.log_target : model.log_coin, model.context},
          .log_bound = model.log_bound,
          .coin_over_density = over_density,
          .most_steps = most_steps_,
          .counts_steps = true};
}

template <Precision Real>
Outcome Chains<Real>::reset(const Host& host, std::uint64_t seed) {
  markov().restart(seed);
  tuner().reset(markov());
  monitor().reset();
  transitions_ = 0;
  capped_ = false;
  stale_ = true;
  broken_ = false;
  std::fill_n(walkers().state, (shape_.dimension + 1) * walkers().stride, Real(0));
  std::memset(walkers().payloads, 0, std::size_t{count_} * shape_.payload_bytes);
  if (host.model.start == nullptr) return {};
  const Outcome outcome =
      markov().for_each_tile(host.team, count_, [&](Markov<Real>& own, std::size_t first, std::size_t count) {
        return own.start({host.model.start, host.model.context}, walkers(first), first, count);
      });
  broken_ = outcome.failed();
  return broken_ ? outcome : refresh(host);
}

template <Precision Real>
Outcome Chains<Real>::refresh(const Host& host) {
  KernelDescription<Real> callbacks{};
  return evaluate(target_of(host, callbacks), host.team);
}

template <Precision Real>
Outcome Chains<Real>::evaluate(const Target<Real>& target, Team* team) {
  if (broken_) return {.status = KAC_FAILED};
  stale_ = true;
  const Outcome outcome =
      markov().for_each_tile(team, count_, [&](Markov<Real>& own, std::size_t first, std::size_t count) {
        return own.evaluate(target, walkers(first), first, count);
      });
  if (outcome.failed()) return outcome;
  const Real* const densities = walkers().state + shape_.dimension * walkers().stride;
  const auto zero =
      static_cast<std::size_t>(std::find(densities, densities + count_, -infinity<Real>) - densities);
  stale_ = zero != count_;
  return stale_ ? fault_at(KAC_BAD_DENSITY, zero) : Outcome{};
}

// Takes every chain through the transitions, or through fewer.
template <Precision Real>
Outcome Chains<Real>::move(const Target<Real>& target, Team* team, std::uint64_t transitions,
                           const Trace& trace) {
  const std::size_t tile_rows = markov().tile_rows();
  const bool one_tile = count_ <= tile_rows;
  // Where a run can stop at its cap, tiles stay within a transition of each other.
  if (!one_tile && target.log_coin.function != nullptr) transitions = 1;
  std::uint64_t left = transitions;
  const Outcome outcome =
      markov().for_each_tile(team, count_, [&](Markov<Real>& own, std::size_t first, std::size_t count) {
        if (capped_ && !own.is_pending(first, count)) return Outcome{};
        Run<Real> run = {first / tile_rows, walkers(first), count, transitions, trace.rows, trace.pitch};
        const Outcome of_tile = own.run(target, run);
        if (one_tile) left = run.transitions;
        return of_tile;
      });
  capped_ = outcome.status == KAC_CAP_REACHED;
  broken_ = outcome.failed() && !capped_;
  transitions_ += outcome.failed() ? transitions - left : transitions;
  return outcome;
}

template <Precision Real>
Outcome Chains<Real>::warm_up(const Host& host, std::uint64_t transitions) {
  KernelDescription<Real> callbacks{};
  return prepare(target_of(host, callbacks), host.team, transitions);
}

// Brings the log-densities up to date, and takes up to that many transitions of the warm-up and burn-in.
template <Precision Real>
Outcome Chains<Real>::prepare(const Target<Real>& target, Team* team, std::uint64_t transitions) {
  if (stale_ || broken_) {
    if (const Outcome outcome = evaluate(target, team); outcome.failed()) return outcome;
  }
  for (const std::uint64_t end = transitions_ + std::min(transitions, warm_up_left()); transitions_ < end;) {
    const bool tuning = transitions_ < tuner().length();
    const std::uint64_t pause = tuning ? transitions_ + tuner().round_left(transitions_) : dropped_;
    if (const Outcome outcome = move(target, team, std::min(pause, end) - transitions_, {}); outcome.failed())
      return outcome;
    if (tuning && transitions_ == pause) tuner().end_round(markov(), walkers(), count_, transitions_);
    if (transitions_ == dropped_) markov().counts = {};
  }
  return {};
}

// Its rows are null if each draw is to be recorded from the chains themselves. Where no callback needs
// columns, a lone chain's draws are copied whole, as many as stay in the cache.
template <Precision Real>
auto Chains<Real>::trace() -> Trace {
  if (thinning_ == 1 && count_ == 1 && quantities_ == 0 && shape_.payload_bytes == 0)
    return {{markov().idle_scratch(), 1, nullptr}, shape_.dimension, markov().cached_steps(shape_.dimension)};
  if (thinning_ != 1 || trace_.count == 0) return {{}, count_, 1};
  return {rows(trace_, 0), count_, static_cast<std::size_t>(trace_.count) / count_};
}

template <Precision Real>
Outcome Chains<Real>::run(const Host& host, std::uint64_t draws, Output<Real> output) {
  KernelDescription<Real> callbacks{};
  const Target<Real> target = target_of(host, callbacks);
  Outcome outcome = prepare(target, host.team, UINT64_MAX);
  const Trace trace = this->trace();
  while (draws != 0 && !outcome.failed()) {
    const std::uint64_t recorded = dropped_ + monitor().draws() * thinning_;
    const std::uint64_t wanted = std::min<std::uint64_t>(draws, trace.draws);
    outcome = move(target, host.team, recorded + wanted * thinning_ - transitions_, trace);
    const std::uint64_t fresh = transitions_ - recorded;
    const auto drawn = static_cast<std::size_t>(fresh / thinning_);
    if (drawn == 0) continue;
    if (const Outcome recording = record(host, trace, drawn, output); recording.failed()) {
      broken_ = true;
      return recording;
    }
    draws -= drawn;
  }
  return outcome;
}

// Several draws come only from the trace, which is no longer than a tile.
template <Precision Real>
Outcome Chains<Real>::record(const Host& host, const Trace& trace, std::size_t draws, Output<Real>& output) {
  const std::size_t tile_rows = markov().tile_rows();
  for (std::size_t first = 0; first < count_; first += tile_rows) {
    const std::size_t count = tile_count(first);
    const Walkers<Real> drawn = trace.rows.state != nullptr ? trace.rows : walkers(first);
    Walkers<Real> values = drawn;
    if (quantities_ != 0) {
      values = {at_offset<Real>(this, tracked_offset_), tile_rows, nullptr};
      const Block<Real> block = block_of(drawn, 0, draws * count, shape_.payload_bytes);
      const std::int32_t code = host.model.track(host.model.context, &block, values.state, values.stride);
      if (code != 0) return callback_outcome(code, first);
    }
    monitor().add({values.state, values.stride, trace.pitch, first, count, draws});
    write(drawn, draws * count, output);
  }
  return {};
}

template <Precision Real>
void Chains<Real>::write(Walkers<Real> drawn, std::size_t count, Output<Real>& output) const {
  if (output.payloads != nullptr)
    output.payloads = std::copy_n(drawn.payloads, count * shape_.payload_bytes, output.payloads);
  if (output.states == nullptr) return;
  if (drawn.stride == 1) {
    output.states = std::copy_n(drawn.state, count * shape_.dimension, output.states);
    return;
  }
  for (std::size_t i = 0; i < count; ++i) {
    for (std::size_t k = 0; k < shape_.dimension; ++k) *output.states++ = drawn.state[k * drawn.stride + i];
  }
}

template class Chains<float>;
template class Chains<double>;

}  // namespace kac::core
