// One Markov chain, or a batch of independent ones, with running estimates.
#pragma once

#include <algorithm>
#include <optional>

#include "chains_model.hpp"
#include "repeats.hpp"

namespace kac {

// kac/c/chains.h describes each.
template <Precision Real>
struct ChainsOptions {
  Kernel<Real> kernel = {};
  std::uint64_t seed = 0;
  std::optional<std::uint64_t> warm_up = {};  // by default, a length that suits the kernel; 0 for none
  std::uint64_t burn_in = 0;
  std::uint64_t thinning = 1;
  std::uint64_t most_steps = 0;  // for one transition of a rejection chain in one call; 0 for the default
};

// chains_model.hpp lists what the model may give. The constructor draws the first states. An estimate that
// fails is NaN, and status() then says why.
template <class M, std::size_t Count = dynamic>
class Chains : public detail::Monitored {
  using Traits = detail::Traits<M>;

 public:
  using Real = detail::RealOf<M>;
  using Payload = typename Traits::Payload;
  using Options = ChainsOptions<Real>;
  static constexpr std::size_t dimension = Traits::shape.dimension;

  static constexpr std::size_t bytes(std::size_t count = Count) {
    return detail::checked_bytes(count,
                                 KAC_CHAINS_BYTES_FOR(sizeof(Real), count, dimension, Traits::noises,
                                                      Traits::shape.payload_bytes, detail::tracked<M>()));
  }
  static constexpr std::size_t scratch_bytes(std::size_t count = Count) {
    return static_cast<std::size_t>(KAC_CHAINS_SCRATCH_BYTES_FOR(
        sizeof(Real), count, Traits::shape.dimension, Traits::noises, Traits::shape.payload_bytes));
  }
  using Buffer = typename detail::FixedBuffer<Count, bytes(Count)>::Type;

  Chains(Buffer& memory, const M& model, const Options& options = {})
      : Chains(memory.bytes, Count, model, options) {}
  Chains(std::span<std::byte> memory, std::size_t count, const M& model, const Options& options = {})
      : model_(model) {
    detail::check_declarations<M>();
    const auto c_model = detail::c_chains_model(model_);
    const auto c_kernel = detail::c_kernel<M>(options.kernel);
    const kac_chains_options c_options = {
        .size = sizeof c_options,
        .count = detail::narrow(count),
        .seed = options.seed,
        .warm_up = options.warm_up == 0U ? KAC_NO_WARM_UP : options.warm_up.value_or(0),
        .burn_in = options.burn_in,
        .thinning = options.thinning,
        .most_steps = options.most_steps};
    // To C, a count of zero means the default.
    if (count == 0) {
      refuse(KAC_BAD_COUNT, "count");
    } else {
      make(KAC_FUNCTION(Real, chains_init), memory, &c_model, &c_kernel, &c_options);
    }
  }

  // The chains' own copy. After a change to its target, refresh or reset them.
  M& model() { return model_; }

  Status reset(std::uint64_t seed) { return with_model(KAC_FUNCTION(Real, chains_reset), seed); }
  Status refresh() { return with_model(KAC_FUNCTION(Real, chains_refresh)); }

  // Takes up to that many transitions of the warm-up and burn-in. The two calls below finish those first.
  Status warm_up(std::uint64_t transitions = UINT64_MAX) {
    return with_model(KAC_FUNCTION(Real, chains_warm_up), transitions);
  }

  // Adds that many draws of each chain to the estimates.
  Status run(std::uint64_t draws) { return with_model(KAC_FUNCTION(Real, chains_run), draws); }

  // Also fills the arrays, either of which may be empty, with whole draws. Draw t of chain i is row
  // t * count() + i, which is `dimension` of the states and one of the payloads.
  using Payloads = std::span<std::conditional_t<std::is_void_v<Payload>, std::byte, Payload>>;
  Status sample(std::span<Real> states, Payloads payloads = {}) {
    const std::size_t rows =
        states.empty() ? payloads.size() : states.size() / std::max<std::size_t>(dimension, 1);
    const bool fit = (states.empty() || states.size() == rows * dimension) &&
                     (payloads.empty() || (payloads.size() == rows && !std::is_void_v<Payload>));
    if (!fit) return Status(KAC_BAD_COUNT);
    return with_model(KAC_FUNCTION(Real, chains_sample), rows, states.empty() ? nullptr : states.data(),
                      payloads.empty() ? nullptr : payloads.data());
  }

  // The current states. What an edit returns may be written until the chains next move.
  [[nodiscard]] std::span<const Real> column(std::size_t coordinate) const {
    return whole(read(KAC_FUNCTION(Real, chains_column), detail::narrow(coordinate)));
  }
  [[nodiscard]] auto payloads() const {
    return whole(static_cast<const Payload*>(read(KAC_FUNCTION(Real, chains_payloads))));
  }
  std::span<Real> edit_column(std::size_t coordinate) {
    return whole(read(KAC_FUNCTION(Real, chains_edit_column), detail::narrow(coordinate)));
  }
  auto edit_payloads() {
    return whole(static_cast<Payload*>(read(KAC_FUNCTION(Real, chains_edit_payloads))));
  }

  [[nodiscard]] std::size_t count() const { return read(KAC_FUNCTION(Real, chains_count)); }
  [[nodiscard]] std::uint64_t warm_up_left() const { return read(KAC_FUNCTION(Real, chains_warm_up_left)); }
  [[nodiscard]] std::uint64_t draws() const { return read(KAC_FUNCTION(Real, chains_draws)); }
  [[nodiscard]] std::uint64_t steps() const { return read(KAC_FUNCTION(Real, chains_steps)); }
  [[nodiscard]] Real acceptance_rate() const { return read(KAC_FUNCTION(Real, chains_acceptance_rate)); }
  [[nodiscard]] Real scale() const { return read(KAC_FUNCTION(Real, chains_scale)); }
  [[nodiscard]] Real deviation(std::size_t coordinate) const {
    return read(KAC_FUNCTION(Real, chains_deviation), detail::narrow(coordinate));
  }
  [[nodiscard]] Real largest_log_coin() const { return read(KAC_FUNCTION(Real, chains_largest_log_coin)); }

  // Of one of the quantities that the model tracks, or else of a coordinate.
  Estimate<Real> estimate(std::size_t quantity = 0) {
    return estimate_of<Real>(KAC_FUNCTION(Real, chains_estimate), quantity);
  }
  Real mean(std::size_t quantity = 0) { return number(KAC_FUNCTION(Real, chains_mean), quantity); }
  Real variance(std::size_t quantity = 0) { return number(KAC_FUNCTION(Real, chains_variance), quantity); }
  Real effective_sample_size(std::size_t quantity = 0) {
    return number(KAC_FUNCTION(Real, chains_effective_sample_size), quantity);
  }
  Real r_hat(std::size_t quantity = 0) { return number(KAC_FUNCTION(Real, chains_r_hat), quantity); }

 private:
  // This object may have moved since the last call, and its model with it.
  template <class Function, class... Arguments>
  Status with_model(Function function, Arguments... arguments) {
    const auto c_model = detail::c_chains_model(model_);
    const Status status = call(KAC_FUNCTION(Real, chains_set_model), &c_model);
    return status.ok() ? call(function, arguments...) : status;
  }

  template <class T>
  std::span<T> whole(T* values) const {
    return {values, values == nullptr ? 0 : count()};
  }

  M model_;
};

template <class M>
using Chain = Chains<M, 1>;

}  // namespace kac
