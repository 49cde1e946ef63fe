// A Markov chain conditioned to stay in a set.
#pragma once

#include "callbacks.hpp"
#include "growth.hpp"
#include "options.hpp"

namespace kac {

template <Precision Real>
struct ConfinementOptions {
  std::uint32_t burn_in = KAC_DEFAULT_BURN_IN;

  // What the bins of the quasi-stationary histogram cover.
  std::size_t coordinate = 0;
  Real low = 0;
  Real high = 0;
};

template <class M>
concept TellsInside = requires(const M& model, typename detail::Traits<M>::ConstState x) {
  { model.inside(x) } -> std::same_as<bool>;
};

template <class M>
concept MovesInside = requires(const M& model, typename detail::Traits<M>::State x,
                               typename detail::Traits<M>::ConstState y, Noise<detail::RealOf<M>> noise) {
  { model.move_inside(x, noise) } -> std::same_as<void>;
  { model.log_staying(y) } -> std::floating_point;
};

// The model gives start(x, noise) and then either move(x, noise) and inside(x), for killing, or
// move_inside(x, noise) and log_staying(x), for conditioned moves, which are preferred. It may give
// observable(x), for stationary_mean(). The constructor draws step 0.
template <class M, std::size_t Count = dynamic, std::size_t Bins = 0, std::size_t Block = 0>
class Confinement : public detail::LongRun<M> {
  using Traits = detail::Traits<M>;

 public:
  using Real = detail::RealOf<M>;

  static constexpr std::size_t bytes(std::size_t count = Count, std::size_t bins = Bins) {
    if (bins > KAC_MAX_DIMENSION) return 0;
    return detail::checked_bytes(
        count, KAC_CONFINEMENT_BYTES_FOR(sizeof(Real), count, Traits::shape.dimension, Traits::noises,
                                         Traits::shape.payload_bytes, bins, Block));
  }
  using Buffer = typename detail::FixedBuffer<Count, bytes(Count, Bins)>::Type;

  Confinement(Buffer& memory, const M& model, const Options& options = {},
              const ConfinementOptions<Real>& own = {})
      : Confinement(memory.bytes, Count, model, options, own) {}
  Confinement(std::span<std::byte> memory, std::size_t count, const M& model, const Options& options = {},
              const ConfinementOptions<Real>& own = {}, std::size_t bins = Bins)
      : model_(model) {
    const CModel c_model = bind();
    const kac_options c_options = detail::c_options(options, count, Block);
    const KAC_TYPE(Real, confinement_options) c_own = {
        sizeof c_own, own.burn_in, detail::narrow(bins), detail::narrow(own.coordinate), own.low, own.high};
    this->make(KAC_FUNCTION(Real, confinement_init), memory, &c_model, &c_options, &c_own);
  }

  // The confinement's own copy, whose parameters can be changed between calls.
  M& model() { return model_; }

  Status reset(std::uint64_t seed) { return with_model(KAC_FUNCTION(Real, confinement_reset), seed); }
  Status run(std::uint64_t steps) { return with_model(KAC_FUNCTION(Real, confinement_run), steps); }

  // Of the chance that every state so far is inside.
  [[nodiscard]] Real log_survival() const { return this->log_z(); }

  Estimate<Real> eigenvalue() { return this->long_run(KAC_FUNCTION(Real, confinement_eigenvalue)); }
  Estimate<Real> log_eigenvalue() { return this->long_run(KAC_FUNCTION(Real, confinement_log_eigenvalue)); }
  Estimate<Real> stationary_mean() { return this->long_run(KAC_FUNCTION(Real, confinement_stationary_mean)); }

  // `errors` is empty, or as long as `masses`.
  Status stationary_histogram(std::span<Real> masses, std::span<Real> errors = {}) {
    return this->write_masses(KAC_FUNCTION(Real, confinement_stationary_histogram), masses, errors);
  }

 private:
  using CModel = KAC_TYPE(Real, confinement_model);

  CModel bind() {
    using namespace detail;
    constexpr bool valid = MovesInside<M> || (Moves<M> && TellsInside<M>);
    static_assert(valid || !Model<M>,
                  "the model needs: void move(x, noise) const and bool inside(x) const, or "
                  "void move_inside(x, noise) const and Real log_staying(x) const");
    constexpr bool observes = requires(const M& model, typename Traits::ConstState x) {
      model.observable(x);
    };
    KAC_CHECK_OPTIONAL(M, observable, observes, "Real observable(kac::ConstState<Real> x) const");
    KAC_CHECK_OPTIONAL(M, inside, TellsInside<M> || !valid, "bool inside(kac::ConstState<Real> x) const");
    auto c_model = shaped_model<M, CModel>(&model_);
    if constexpr (MovesInside<M>) {
      c_model.move =
          move_by<M>([](const M& model, auto x, auto noise) KAC_FLATTENED { model.move_inside(x, noise); });
      c_model.log_staying =
          value_by<M>([](const M& model, auto x) KAC_FLATTENED { return model.log_staying(x); });
    } else if constexpr (valid) {
      c_model.move =
          move_by<M>([](const M& model, auto x, auto noise) KAC_FLATTENED { model.move(x, noise); });
    }
    if constexpr (TellsInside<M>) {
      c_model.inside = value_by<M>([](const M& model, auto x)
                                       KAC_FLATTENED { return model.inside(x) ? Real(1) : Real(0); });
    }
    if constexpr (observes) {
      c_model.observable =
          value_by<M>([](const M& model, auto x) KAC_FLATTENED { return model.observable(x); });
    }
    return c_model;
  }

  // This object may have moved since the last call.
  template <class Function>
  Status with_model(Function function, std::uint64_t argument) {
    const Status status =
        this->call(KAC_FUNCTION(Real, confinement_set_context), static_cast<void*>(&model_));
    return status.ok() ? this->call(function, argument) : status;
  }

  M model_;
};

}  // namespace kac
