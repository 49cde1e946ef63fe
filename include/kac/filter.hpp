// The particle filter for a hidden Markov model: bootstrap, guided or auxiliary, as the model chooses.
#pragma once

#include "cloud.hpp"
#include "hidden_markov.hpp"
#include "options.hpp"

namespace kac {

// The model is as hidden_markov.hpp describes. It may overload its functions, for each kind of control and
// each sensor. The constructor draws the state at time 0.
template <class M, std::size_t Count = dynamic, std::size_t Block = 0>
class Filter : public Cloud<M> {
  using Traits = detail::Traits<M>;

 public:
  using Real = detail::RealOf<M>;

  static constexpr std::size_t bytes(std::size_t count = Count) {
    return detail::checked_bytes(
        count, KAC_FILTER_BYTES_FOR(sizeof(Real), count, Traits::shape.dimension, Traits::noises,
                                    Traits::shape.payload_bytes, Block));
  }
  static constexpr std::size_t scratch_bytes(std::size_t count = Count) {
    return static_cast<std::size_t>(KAC_SYSTEM_SCRATCH_BYTES_FOR(sizeof(Real), count, Traits::noises, Block));
  }
  using Buffer = typename detail::FixedBuffer<Count, bytes(Count)>::Type;

  // Both are inlined, so that a scheme which is a constant decides what is linked.
  KAC_INLINE Filter(Buffer& memory, const M& model, const Options& options = {})
      : Filter(init_for(options), memory.bytes, Count, model, options) {}
  KAC_INLINE Filter(std::span<std::byte> memory, std::size_t count, const M& model,
                    const Options& options = {})
      : Filter(init_for(options), memory, count, model, options) {}

  // The filter's own copy, whose parameters can be changed between calls.
  M& model() { return model_; }

  // Of all the observations so far.
  [[nodiscard]] Real log_likelihood() const { return this->log_z(); }

  // Starts again from time 0.
  Status reset(std::uint64_t seed) {
    const CModel c_model = detail::unbound_model(&model_);
    return this->call(KAC_FUNCTION(Real, filter_reset), &c_model, seed);
  }

  // Moves to the next time.
  template <class... Control>
  Status predict(const Control&... control) {
    CModel c_model = detail::unbound_model(&model_);
    detail::bind_move<M, Control...>(c_model);
    return call_with(c_model, KAC_FUNCTION(Real, filter_predict), detail::address_of(control...));
  }

  // Takes in an observation of the current time.
  template <class Observation>
  Status update(const Observation& observation) {
    CModel c_model = detail::unbound_model(&model_);
    if constexpr (!detail::is_missing<Observation>) detail::bind_potential<M, Observation>(c_model);
    return call_with(c_model, KAC_FUNCTION(Real, filter_update), detail::unless_missing(observation));
  }

  // Takes in the next observation of a series. It predicts first, unless this is the first, which is of time
  // 0.
  template <class Observation, class... Control>
  Status step(const Observation& observation, const Control&... control) {
    const auto bound = detail::bind_step(&model_, observation, control...);
    return call_with(bound.model, KAC_FUNCTION(Real, filter_step), bound.observation, bound.control);
  }

  // Steps through a Series or any range of observations, and stops at a failure.
  template <class Observations>
  Status run(const Observations& observations) {
    if constexpr (requires { detail::as_series(observations); }) {
      const auto& series = detail::as_series(observations);
      CModel c_model = detail::unbound_model(&model_);
      detail::bind_series<M>(c_model, series);
      return call_with(c_model, KAC_FUNCTION(Real, filter_run), series.c_series());
    } else {
      const kac_series none = {sizeof(kac_series), 0, nullptr, 0, nullptr, nullptr, nullptr, 0};
      Status status = this->call(KAC_FUNCTION(Real, filter_run), &none);
      for (const auto& observation : observations) {
        if (!(status = step(observation)).ok()) break;
      }
      return status;
    }
  }

 private:
  using CModel = detail::FilterModelOf<M>;
  using Init = decltype(KAC_FUNCTION(Real, filter_init));

  KAC_INLINE static Init init_for(const Options& options) {
    return detail::Bootstrap<M> && options.scheme == Scheme::systematic
               ? KAC_FUNCTION(Real, filter_bootstrap_init)
               : KAC_FUNCTION(Real, filter_init);
  }

  Filter(Init init, std::span<std::byte> memory, std::size_t count, const M& model, const Options& options)
      : model_(model) {
    const CModel c_model = detail::unbound_model(&model_);
    const kac_options c_options = detail::c_options(options, count, Block);
    this->make(init, memory, &c_model, &c_options);
  }

  // The types of a control and an observation are known only at each call, so each binds the model anew.
  template <class Function, class... Arguments>
  Status call_with(const CModel& c_model, Function function, Arguments... arguments) {
    const Status status = this->call(KAC_FUNCTION(Real, filter_set_model), &c_model);
    return status.ok() ? this->call(function, arguments...) : status;
  }

  M model_;
};

}  // namespace kac
