// Independent Markov chains: their states, their kernel, its warm-up and the running estimates.
#pragma once

#include "chains/monitor.hpp"
#include "chains/warm_up.hpp"
#include "weights/fixed.hpp"

namespace kac::core {

template <Precision Real>
using ChainsModel = KAC_TYPE(Real, chains_model);

// The host's side, which comes with each call.
template <Precision Real>
struct ChainsHost {
  ChainsModel<Real> model;
  decltype(KernelDescription<Real>::move) move;
  KAC_TYPE(Real, value_callback) log_proposal;
  KAC_TYPE(Real, value_callback) inside;
  Team* team = nullptr;
};

// Where draws go, row after row. Either may be null.
template <Precision Real>
struct Output {
  Real* states = nullptr;
  std::byte* payloads = nullptr;
};

// Lives at the start of its own bytes, and finds its parts by their offsets from there.
template <Precision Real>
class Chains {
 public:
  using Host = ChainsHost<Real>;

  static Outcome check(const ChainsModel<Real>& model);
  static Outcome check(const kac_chains_options& options);
  static Outcome check(const ChainsModel<Real>& model, const KernelDescription<Real>& kernel);

  // From a checked model and options. Its parts are still to be built, and it is then to be reset.
  Chains(const ChainsModel<Real>& model, const kac_chains_options& options);
  Outcome build(const KernelDescription<Real>& kernel, const kac_chains_options& options);

  Outcome reset(const Host& host, std::uint64_t seed);
  Outcome refresh(const Host& host);
  Outcome warm_up(const Host& host, std::uint64_t transitions);
  Outcome run(const Host& host, std::uint64_t draws, Output<Real> output);
  void keep(Keeper& keeper);

  [[nodiscard]] std::uint64_t bytes() const { return bytes_; }
  [[nodiscard]] const kac_shape& shape() const { return shape_; }
  [[nodiscard]] std::uint32_t count() const { return count_; }
  [[nodiscard]] std::uint64_t transitions() const { return transitions_; }
  [[nodiscard]] std::uint64_t warm_up_left() const { return dropped_ - std::min(transitions_, dropped_); }
  [[nodiscard]] bool broken() const { return broken_; }

  Real acceptance_rate() {
    return to_real<Real>(markov().counts.acceptances) / to_real<Real>(markov().counts.proposals);
  }
  Real deviation(std::size_t coordinate) {
    return coordinate < shape_.dimension ? markov().deviations()[coordinate] : not_a_number<Real>;
  }

  // Whether the kernel is tuned after the next transition.
  bool tunes_next() { return transitions_ < tuner().length() && tuner().round_left(transitions_) == 1; }

  Markov<Real>& markov() { return *at_offset<Markov<Real>>(this, markov_offset); }
  Monitor<Real>& monitor() { return *at_offset<Monitor<Real>>(this, monitor_offset_); }

  // The chains from `first` on. After an edit, their log-densities are stale.
  Walkers<Real> walkers(std::size_t first = 0) { return rows(states_, first); }
  void mark_edited() { stale_ = true; }

 private:
  static constexpr std::size_t markov_offset = 256;

  // Where some walkers lie.
  struct Rows {
    std::uint64_t count;
    std::uint64_t state_offset;
    std::uint64_t payloads_offset;
  };

  // Where draws wait to be recorded. Draw t of chain i starts at t * pitch + i.
  struct Trace {
    Walkers<Real> rows;
    std::size_t pitch;
    std::size_t draws;  // that it can hold
  };

  Trace trace();
  Walkers<Real> rows(const Rows& place, std::size_t first) {
    return {at_offset<Real>(this, place.state_offset) + first,
            static_cast<std::size_t>(KAC_ROWS_(place.count)),
            at_offset<std::byte>(this, place.payloads_offset) + first * shape_.payload_bytes};
  }
  WarmUp<Real>& tuner() { return *at_offset<WarmUp<Real>>(this, warm_up_offset_); }
  std::size_t tile_count(std::size_t first) {
    return std::min<std::size_t>(markov().tile_rows(), count_ - first);
  }

  Target<Real> target_of(const Host& host, KernelDescription<Real>& callbacks) const;
  Outcome evaluate(const Target<Real>& target, Team* team);
  Outcome prepare(const Target<Real>& target, Team* team, std::uint64_t transitions);
  Outcome move(const Target<Real>& target, Team* team, std::uint64_t transitions, const Trace& trace);
  Outcome record(const Host& host, const Trace& trace, std::size_t draws, Output<Real>& output);
  // Rows with a stride of 1 lie one after another.
  void write(Walkers<Real> drawn, std::size_t count, Output<Real>& output) const;

  kac_shape shape_;
  std::uint32_t count_;
  std::uint32_t quantities_;  // that the host tracks
  std::uint64_t thinning_;
  std::uint64_t most_steps_;
  std::uint64_t dropped_ = 0;  // transitions, of warm-up and burn-in

  std::uint64_t transitions_ = 0;  // that every chain has finished
  bool capped_ = false;            // tiles with no pending walker have finished one more
  bool stale_ = true;
  bool broken_ = true;

  std::uint64_t warm_up_offset_;
  std::uint64_t monitor_offset_;
  Rows states_;
  Rows trace_;  // where a few small chains gather many draws, to be recorded together
  std::uint64_t tracked_offset_;
  std::uint64_t bytes_;
};

}  // namespace kac::core
