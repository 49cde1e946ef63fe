// Particle marginal Metropolis-Hastings: the posterior of a hidden Markov model's static parameters.
#pragma once

#include "kernel.hpp"
#include "options.hpp"
#include "parameters.hpp"
#include "repeats.hpp"

namespace kac {

// kac/c/pmmh.h describes each.
template <Precision Real>
struct PmmhOptions {
  std::uint64_t seed = 0;
  std::optional<std::uint64_t> warm_up = {};  // by default, a length that suits the kernel; 0 for none
  std::uint64_t burn_in = 0;
  std::uint64_t thinning = 1;
  std::span<const Real> start = {};  // the parameters of all chains, or of each; by default, from the prior
  Kernel<Real> kernel = {};          // a Gaussian one, on the free scale
  Real correlation = 0;              // above 0, it needs room for the noise
  bool paths = false;                // and this needs room for the paths
  Scheme scheme = Scheme::systematic;
  When when = When::below_threshold;
  float threshold = 0.5F;
};

// All NaN or 0 unless the status is ok.
template <Precision Real>
struct PmmhNoise : KAC_TYPE(Real, pmmh_noise) {
  Status status;
};

// P is as parameters.hpp describes, and needs no `start` if the options have one. The filter has `Count`
// particles. A correlation needs `NoiseSteps`, and paths need `PathSteps`, to be at least the length of the
// series, which must outlive this. The constructor starts the chains. An estimate that fails is NaN, and
// status() then says why.
template <class P, std::size_t Count = dynamic, std::size_t ChainCount = 1, std::size_t NoiseSteps = 0,
          std::size_t PathSteps = 0>
class Pmmh : public detail::Monitored {
  using Instance = detail::InstanceOf<P>;
  using Traits = detail::Traits<Instance>;

 public:
  using Real = detail::RealOf<P>;
  using Payload = typename Traits::Payload;
  using Options = PmmhOptions<Real>;
  static constexpr std::size_t dimension = detail::Traits<P>::shape.dimension;

  static constexpr std::size_t bytes(std::size_t count = Count, std::size_t chains = ChainCount,
                                     std::size_t noise_steps = NoiseSteps,
                                     std::size_t path_steps = PathSteps) {
    if (chains == 0 || std::max({count, chains, noise_steps, path_steps}) > KAC_MAX_COUNT) return 0;
    if (KAC_PMMH_QUANTITIES(dimension, Traits::shape.dimension, path_steps) > KAC_MAX_DIMENSION) return 0;
    // These three products could overflow.
    constexpr std::uint64_t most = KAC_MAX_HISTORY_BYTES_;
    const std::uint64_t frame =
        KAC_FRAME_BYTES_(sizeof(Real), count, Traits::shape.dimension, Traits::shape.payload_bytes);
    if (path_steps != 0 && frame > most / path_steps) return 0;
    if (noise_steps != 0 && KAC_ROUND_UP_(count, 32) * Traits::noises * sizeof(Real) > most / noise_steps)
      return 0;
    const std::uint64_t record = KAC_PMMH_DRAW_BYTES_(sizeof(Real), dimension, Traits::shape.dimension,
                                                      Traits::shape.payload_bytes, path_steps) +
                                 KAC_KEPT_NOISE_BYTES_(sizeof(Real), count, Traits::noises, noise_steps);
    if (record > most / chains) return 0;
    return detail::checked_bytes(
        count, KAC_PMMH_BYTES_FOR(sizeof(Real), chains, dimension, detail::Traits<P>::noises,
                                  sizeof(Instance), count, Traits::shape.dimension, Traits::noises,
                                  Traits::shape.payload_bytes, noise_steps, path_steps));
  }
  using Buffer = typename detail::FixedBuffer<Count, bytes(Count, ChainCount, NoiseSteps, PathSteps)>::Type;

  template <class Observations>
  Pmmh(Buffer& memory, const P& prior, Observations&& observations, const Options& options = {})
      : Pmmh(memory.bytes, Count, ChainCount, prior, std::forward<Observations>(observations), options) {}

  template <class Observations>
  Pmmh(std::span<std::byte> memory, std::size_t count, std::size_t chains, const P& prior,
       Observations&& observations, const Options& options = {})
      : prior_(prior), paths_(options.paths) {
    detail::check_declarations<P>();
    detail::check_declarations<Instance>();
    const auto series = detail::lasting_series(std::forward<Observations>(observations));
    const auto c_parameters = detail::c_parameters(prior_);
    const auto c_model = detail::instance_model<P>(series);
    const auto c_kernel = detail::c_kernel<Walker>(options.kernel);
    const kac_options filter =
        detail::c_options({options.seed, options.scheme, options.when, options.threshold}, count, 0);
    const KAC_TYPE(Real, pmmh_options) c_options = {
        .size = sizeof c_options,
        .count = filter.count,
        .seed = filter.seed,
        .scheme = filter.scheme,
        .when = filter.when,
        .threshold = filter.threshold,
        .chains = detail::narrow(chains),
        .warm_up = options.warm_up == 0U ? KAC_NO_WARM_UP : options.warm_up.value_or(0),
        .burn_in = options.burn_in,
        .thinning = options.thinning,
        .kernel = &c_kernel,
        .start = options.start.empty() ? nullptr : options.start.data(),
        .start_rows = detail::narrow(options.start.size() / dimension),
        .paths = options.paths ? 1U : 0U,
        .correlation = options.correlation};
    states_ = options.paths ? series.size() : 1;
    if (chains == 0 || options.start.size() % dimension != 0) {
      refuse(KAC_BAD_COUNT, chains == 0 ? "chains" : "start");
    } else {
      make(KAC_FUNCTION(Real, pmmh_init), memory, &c_parameters, &c_model, series.c_series(), &c_options);
    }
  }

  Status reset(std::uint64_t seed) { return with_prior(KAC_FUNCTION(Real, pmmh_reset), seed); }

  // Takes up to that many transitions of the warm-up and burn-in. The two calls below finish those first.
  Status warm_up(std::uint64_t transitions = UINT64_MAX) {
    return with_prior(KAC_FUNCTION(Real, pmmh_warm_up), transitions);
  }

  // Adds that many draws of each chain to the estimates.
  Status run(std::uint64_t draws) { return with_prior(KAC_FUNCTION(Real, pmmh_run), draws); }

  // Also fills `draws` with whole rows of quantities(). Draw t of chain i is row t * chains() + i. `payloads`
  // is empty, or has one for each state of each row.
  using Payloads = std::span<std::conditional_t<std::is_void_v<Payload>, std::byte, Payload>>;
  Status sample(std::span<Real> draws, Payloads payloads = {}) {
    const std::size_t rows = draws.size() / quantities();
    const bool fits = payloads.empty() || (payloads.size() == rows * states_ && !std::is_void_v<Payload>);
    if (!fits || draws.size() % quantities() != 0) return Status(KAC_BAD_COUNT);
    return with_prior(KAC_FUNCTION(Real, pmmh_sample), rows, draws.data(),
                      payloads.empty() ? nullptr : payloads.data());
  }

  // The spread of log Z at some parameters, or else at the first chain's, and the count that would suit them.
  PmmhNoise<Real> measure_noise(std::span<const Real> parameters = {}, std::size_t repeats = 200) {
    PmmhNoise<Real> noise = {{not_a_number<Real>, not_a_number<Real>, 0, 0}, Status(KAC_BAD_DIMENSION)};
    if (!parameters.empty() && parameters.size() != dimension) return noise;
    noise.status =
        with_prior(KAC_FUNCTION(Real, pmmh_measure_noise), parameters.empty() ? nullptr : parameters.data(),
                   detail::narrow(repeats), &noise);
    return noise;
  }

  // Quantity k is parameter k. These number the rest: the log-likelihood, a coordinate of the last state,
  // and, with paths, of the state at time t.
  static constexpr std::size_t log_likelihood = dimension;
  [[nodiscard]] std::size_t last_state(std::size_t coordinate = 0) const {
    return state_at(states_ - 1, coordinate);
  }
  [[nodiscard]] std::size_t state(std::size_t t, std::size_t coordinate = 0) const {
    return paths_ ? state_at(t, coordinate) : SIZE_MAX;
  }
  [[nodiscard]] std::size_t quantities() const { return dimension + 1 + states_ * Traits::shape.dimension; }

  [[nodiscard]] std::size_t chains() const { return read(KAC_FUNCTION(Real, pmmh_chains)); }
  [[nodiscard]] std::uint64_t warm_up_left() const { return read(KAC_FUNCTION(Real, pmmh_warm_up_left)); }
  [[nodiscard]] std::uint64_t draws() const { return read(KAC_FUNCTION(Real, pmmh_draws)); }
  [[nodiscard]] Real acceptance_rate() const { return read(KAC_FUNCTION(Real, pmmh_acceptance_rate)); }
  [[nodiscard]] Real scale() const { return read(KAC_FUNCTION(Real, pmmh_scale)); }
  [[nodiscard]] Real deviation(std::size_t parameter) const {
    return read(KAC_FUNCTION(Real, pmmh_deviation), detail::narrow(parameter));
  }

  Estimate<Real> estimate(std::size_t quantity = 0) {
    return estimate_of<Real>(KAC_FUNCTION(Real, pmmh_estimate), quantity);
  }
  Real mean(std::size_t quantity = 0) { return number(KAC_FUNCTION(Real, pmmh_mean), quantity); }
  Real variance(std::size_t quantity = 0) { return number(KAC_FUNCTION(Real, pmmh_variance), quantity); }
  Real effective_sample_size(std::size_t quantity = 0) {
    return number(KAC_FUNCTION(Real, pmmh_effective_sample_size), quantity);
  }
  Real r_hat(std::size_t quantity = 0) { return number(KAC_FUNCTION(Real, pmmh_r_hat), quantity); }

 private:
  // What the kernel moves: the parameters' shape, with none of their code.
  struct Walker {
    using Real = Pmmh::Real;
    static constexpr std::size_t dimension = Pmmh::dimension;
  };

  // Past the quantities if there is no such state, so that an estimate refuses it.
  [[nodiscard]] std::size_t state_at(std::size_t t, std::size_t coordinate) const {
    const std::size_t width = Traits::shape.dimension;
    return t < states_ && coordinate < width ? dimension + 1 + t * width + coordinate : SIZE_MAX;
  }

  // This object may have moved since the last call, and its prior with it.
  template <class Function, class... Arguments>
  Status with_prior(Function function, Arguments... arguments) {
    const Status status = call(KAC_FUNCTION(Real, pmmh_set_context), &prior_);
    return status.ok() ? call(function, arguments...) : status;
  }

  P prior_;
  bool paths_;
  std::size_t states_ = 1;  // in a draw
};

}  // namespace kac
