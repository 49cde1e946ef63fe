// Twisted importance sampling, for rare events of a Markov chain.
#pragma once

#include "callbacks.hpp"
#include "cloud.hpp"
#include "options.hpp"

namespace kac {

template <class M>
concept Twists = requires(const M& model, typename detail::Traits<M>::ConstState x) {
  { model.twist(x) } -> std::floating_point;
};

// The model gives start(x, noise), move(x, noise) and twist(x), which is V at step x.step(). The constructor
// draws step 0. An estimate that fails is NaN, and status() then says why.
template <class M, std::size_t Count = dynamic, std::size_t Block = 0>
class Twisted : public detail::Object {
  using Traits = detail::Traits<M>;
  using ConstState = typename Traits::ConstState;

 public:
  using Real = detail::RealOf<M>;

  static constexpr std::size_t bytes(std::size_t count = Count) {
    return detail::checked_bytes(
        count, KAC_TWISTED_BYTES_FOR(sizeof(Real), count, Traits::shape.dimension, Traits::noises,
                                     Traits::shape.payload_bytes, Block));
  }
  using Buffer = typename detail::FixedBuffer<Count, bytes(Count)>::Type;

  Twisted(Buffer& memory, const M& model, const Options& options = {})
      : Twisted(memory.bytes, Count, model, options) {}
  Twisted(std::span<std::byte> memory, std::size_t count, const M& model, const Options& options = {})
      : model_(model) {
    detail::check_declarations<M>();
    const CModel c_model = bind();
    const kac_options c_options = detail::c_options(options, count, Block);
    make(KAC_FUNCTION(Real, twisted_init), memory, &c_model, &c_options);
  }

  // The system's own copy, whose parameters can be changed between calls.
  M& model() { return model_; }

  // The particles under the twisted law, or after condition() under the conditional one.
  detail::CloudView<M> cloud() { return {handle(), status()}; }

  Status reset(std::uint64_t seed) {
    const CModel c_model = bind();
    return call(KAC_FUNCTION(Real, twisted_reset), &c_model, seed);
  }

  // Makes that many moves.
  Status run(std::uint64_t steps) {
    const CModel c_model = bind();
    return call(KAC_FUNCTION(Real, twisted_run), &c_model, steps);
  }

  // Of function(x) under the original law. A function that returns bool gives a probability.
  template <std::invocable<ConstState> Function>
  Real expectation(const Function& function) {
    return estimate(KAC_FUNCTION(Real, twisted_expectation), function);
  }
  template <std::invocable<ConstState> Function>
  Real log_expectation(const Function& function) {
    return estimate(KAC_FUNCTION(Real, twisted_log_expectation), function);
  }

  template <std::predicate<ConstState> Event>
  Real probability(const Event& event) {
    return expectation(event);
  }
  template <std::predicate<ConstState> Event>
  Real log_probability(const Event& event) {
    return log_expectation(event);
  }

  template <std::invocable<ConstState> Function, std::predicate<ConstState> Event>
  Real conditional_expectation(const Function& function, const Event& event) {
    auto code = detail::function_code(event);
    return estimate(KAC_FUNCTION(Real, twisted_conditional_expectation), function,
                    &detail::value_each<M, decltype(code)>, &code);
  }

  // Gives the cloud the original law given the event, and makes its Z the event's probability.
  template <std::predicate<ConstState> Event>
  Status condition(const Event& event) {
    auto code = detail::function_code(event);
    return call(KAC_FUNCTION(Real, twisted_condition), &detail::value_each<M, decltype(code)>, &code);
  }

 private:
  using CModel = KAC_TYPE(Real, twisted_model);

  CModel bind() {
    constexpr bool valid = Moves<M> && Twists<M>;
    static_assert(valid || !Model<M>,
                  "the model needs: void move(x, noise) const and Real twist(kac::ConstState<Real> x) const");
    auto c_model = detail::shaped_model<M, CModel>(&model_);
    if constexpr (valid) {
      c_model.move =
          detail::move_by<M>([](const M& model, auto x, auto noise) KAC_FLATTENED { model.move(x, noise); });
      c_model.twist =
          detail::value_by<M>([](const M& model, auto x) KAC_FLATTENED { return model.twist(x); });
    }
    return c_model;
  }

  template <class Call, class Function, class... More>
  Real estimate(Call c_function, const Function& function, More... more) {
    auto code = detail::function_code(function);
    Real result = not_a_number<Real>;
    (void)call(c_function, &detail::value_each<M, decltype(code)>, &code, more..., &result);
    return result;
  }

  M model_;
};

}  // namespace kac
