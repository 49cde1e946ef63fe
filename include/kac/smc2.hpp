// SMC^2: the static parameters of a hidden Markov model, by particles that each carry a particle filter.
#pragma once

#include "nest.hpp"
#include "parameters.hpp"

namespace kac {

// kac/c/smc2.h describes each. The first four are of the parameter particles.
template <Precision Real>
struct Smc2Options {
  std::uint64_t seed = 0;
  Scheme scheme = Scheme::systematic;
  When when = When::below_threshold;
  float threshold = 0.5F;
  std::uint32_t moves = 0;
  std::uint32_t most_moves = 0;
  std::span<const Real> deviations = {};  // none, or one for each parameter
  InnerOptions inner = {};                // which Kalman filters have no use for
};

namespace detail {

// What SMC^2 and the Kalman sampler share. As a cloud, it is the posterior of the parameters.
template <class P, auto report>
class ParameterSampler : public Cloud<P> {
 public:
  using Real = RealOf<P>;

  // Of all the observations so far.
  [[nodiscard]] Real log_evidence() const { return this->log_z(); }

  [[nodiscard]] kac_smc2_progress progress() const {
    const kac_smc2_progress* const counts = this->read(report);
    return counts != nullptr ? *counts : kac_smc2_progress{};
  }

  // Of the latest stage's moves; NaN before the first.
  [[nodiscard]] Real acceptance_rate() const {
    const kac_smc2_progress counts = progress();
    if (counts.latest_moves == 0) return not_a_number<Real>;
    return static_cast<Real>(counts.latest_acceptances) /
           static_cast<Real>(counts.latest_moves * this->count());
  }

 protected:
  explicit ParameterSampler(const P& parameters) : parameters_(parameters) {
    constexpr bool starts = Starts<P>;
    static_assert(starts || !Model<P>,
                  "the parameters need: void start(kac::State<Real> theta, kac::Noise<Real> noise) const");
  }

  // Calls init(parameters, outer options, moves).
  template <class Init>
  void describe(std::size_t count, const Smc2Options<Real>& options, Init init) {
    auto prior = c_parameters(parameters_);
    // The library refuses this with KAC_BAD_DIMENSION, and so tells any other ranks.
    if (!options.deviations.empty() && options.deviations.size() != this->dimension) prior.dimension = 0;
    const kac_options outer =
        c_options({options.seed, options.scheme, options.when, options.threshold}, count, 0);
    const KAC_TYPE(Real, smc2_moves) moves = {
        sizeof moves, options.moves, options.most_moves,
        options.deviations.empty() ? nullptr : options.deviations.data()};
    init(&prior, &outer, &moves);
  }

  // The types of a series are known only at each call, and this object may have moved, so each binds anew.
  template <class SetModel, class CModel, class Function, class Argument>
  Status call_with(SetModel set_model, const CModel& model, Function function, Argument argument) {
    const auto prior = c_parameters(parameters_);
    const Status status = this->call(set_model, &prior, &model);
    return status.ok() ? this->call(function, argument) : status;
  }

  P& parameters() { return parameters_; }

 private:
  P parameters_;
};

}  // namespace detail

// P is as parameters.hpp describes. The constructor draws the prior.
template <class P, std::size_t Count = dynamic, std::size_t Particles = dynamic>
class Smc2 : public detail::ParameterSampler<P, KAC_FUNCTION(detail::RealOf<P>, smc2_report)> {
  using M = detail::InstanceOf<P>;
  using Outer = detail::Traits<P>;
  using Inner = detail::Traits<M>;

 public:
  using Real = detail::RealOf<P>;

  // For each of `ranks`.
  static constexpr std::size_t bytes(Counts counts = {Count, Particles}, std::size_t ranks = 1) {
    return detail::checked_nest_bytes<M>(
        counts, ranks, KAC_SMC2_COLUMNS_(Outer::shape.dimension),
        KAC_SMC2_BYTES_FOR(sizeof(Real), counts.outer, Outer::shape.dimension, Outer::noises, sizeof(M),
                           counts.inner, Inner::shape.dimension, Inner::noises, Inner::shape.payload_bytes));
  }
  static constexpr std::size_t scratch_bytes(Counts counts = {Count, Particles}) {
    return static_cast<std::size_t>(
        KAC_SMC2_SCRATCH_BYTES_FOR(sizeof(Real), Outer::shape.dimension, sizeof(M), counts.inner,
                                   Inner::shape.dimension, Inner::noises, Inner::shape.payload_bytes));
  }
  using Buffer = typename detail::FixedBuffer<Count, bytes({Count, Particles}, 1)>::Type;

  Smc2(Buffer& memory, const P& parameters, const Smc2Options<Real>& options = {})
      : Smc2(memory.bytes, {Count, Particles}, parameters, options) {}

  // A transport spreads the filters over its ranks, as kac/c/transport.h describes.
  Smc2(std::span<std::byte> memory, Counts counts, const P& parameters, const Smc2Options<Real>& options = {},
       const kac_transport* transport = nullptr)
      : Smc2::ParameterSampler(parameters) {
    const kac_options inner = detail::c_options(options.inner, counts.inner);
    const auto model = detail::unbound_model<M>(nullptr);
    this->describe(counts.outer, options, [&](auto* prior, auto* outer, auto* moves) {
      this->make(KAC_FUNCTION(Real, smc2_spread_init), memory, prior, &model, outer, &inner, moves,
                 transport);
    });
  }

  // The law of the state, with the parameters integrated out.
  Nest<M> state() { return Nest<M>(*this); }

  Status reset(std::uint64_t seed) {
    return this->call_with(KAC_FUNCTION(Real, smc2_set_model), detail::unbound_model<M>(nullptr),
                           KAC_FUNCTION(Real, smc2_reset), seed);
  }

  // Each takes the whole series so far, as a Series or an array. The first takes in its next observation, and
  // the second all that are new.
  Status step(const auto& observations) {
    return take(KAC_FUNCTION(Real, smc2_step), detail::as_series(observations));
  }
  Status run(const auto& observations) {
    return take(KAC_FUNCTION(Real, smc2_run), detail::as_series(observations));
  }

 private:
  template <class Function, class... Types>
  Status take(Function function, const Series<Types...>& series) {
    return this->call_with(KAC_FUNCTION(Real, smc2_set_model), detail::instance_model<P>(series), function,
                           series.c_series());
  }
};

}  // namespace kac
