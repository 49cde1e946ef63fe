#include "twisting/twisted.hpp"

#include <utility>

#include "kac/math.hpp"

namespace kac::core {
namespace {

// What an event's indicator adds to a log-weight. A NaN is kept, to be refused.
template <Precision Real>
KAC_INLINE Real log_indicator(Real value) {
  const Real outside = value == 0 ? -infinity<Real> : 0;
  return is_nan(value) ? value : outside;
}

// Moves the size of an extreme value into its log-weight. So no sum of terms overflows, and a weight that
// underflows beside the largest has a term that is negligible too.
template <Precision Real>
void absorb_if_extreme(Real& value, Real& log_weight) {
  constexpr Real extreme = detail::power_of_two<Real>(std::numeric_limits<Real>::max_exponent / 4);
  const Real size = kac::abs(value);
  if (log_weight == -infinity<Real> || (size <= extreme && size >= 1 / extreme)) return;
  log_weight += kac::log(size);
  value = value < 0 ? -1 : 1;
}

}  // namespace

template <Precision Real>
Outcome Twisted<Real>::reset(std::uint64_t key) const {
  system_.reset(key);
  const Outcome outcome = system_.start({model_->start, model_->context});
  return outcome.failed() ? outcome : step();
}

template <Precision Real>
Outcome Twisted<Real>::run(std::uint64_t steps) const {
  Outcome outcome = Cloud<Real>::check(system_, KAC_AFTER_WEIGHTING);
  for (std::uint64_t done = 0; done < steps && !outcome.failed(); ++done) outcome = step();
  return outcome;
}

template <Precision Real>
Outcome Twisted<Real>::step() const {
  const auto log_potential = [](void* context, const Block<Real>* block, Real* values) {
    const auto& self = *static_cast<const Twisted*>(context);
    const std::int32_t code = self.model_->twist(self.model_->context, block, values);
    detail::for_each_index(block->count,
                           [values, old = self.twists() + block->first](std::size_t i) KAC_INLINED {
                             const Real twist = values[i];
                             const Real change = twist - old[i];
                             // A particle killed by V = -inf would take its share of the original law with
                             // it.
                             values[i] = is_finite(twist) ? change : not_a_number<Real>;
                             old[i] = twist;
                           });
    return code;
  };
  Twisted self = *this;
  const Outcome outcome = system_.step({model_->move, model_->context}, {log_potential, &self});
  // The weights were kept, but the twists that go with them were not.
  return break_on_failure(system_.particles(), outcome);
}

template <Precision Real>
Outcome Twisted<Real>::condition(Values<Real> event) const {
  struct Context {
    Values<Real> event;
    const Real* twists;
  } context = {event, twists()};
  const auto log_potential = [](void* bound, const Block<Real>* block, Real* values) {
    const Context& self = *static_cast<Context*>(bound);
    const std::int32_t code = self.event.function(self.event.context, block, values);
    detail::for_each_index(block->count,
                           [values, twists = self.twists + block->first](std::size_t i)
                               KAC_INLINED { values[i] = log_indicator(values[i]) - twists[i]; });
    return code;
  };
  const Outcome outcome = system_.weight({log_potential, &context});
  if (!outcome.failed()) std::fill_n(twists(), system_.particles().settings.count, Real(0));
  return outcome;
}

// Leaves each particle's term as a value in the workspace's spare, and an untwisted log-weight in its
// weights, which is -inf wherever a particle adds nothing. It works in logarithms throughout, since the
// weight that is too small to hold may be the one that e^-V makes the largest.
template <Precision Real>
Outcome Twisted<Real>::read_block(Values<Real> function, Values<Real> event, std::size_t first,
                                  std::size_t length) const {
  const Cloud<Real> cloud(system_, KAC_AFTER_WEIGHTING);
  Real* const log_weights = system_.workspace().weights;
  Real* const values = cloud.room();
  cloud.write_log_weights(first, length, log_weights);
  for (std::size_t i = 0; i < length; ++i) log_weights[i] -= twists()[first + i];
  for (const Values<Real> factor : {event, function}) {
    if (factor.function == nullptr) {
      std::fill_n(values, length, Real(1));
      continue;
    }
    if (const Outcome outcome = cloud.evaluate(factor, first, length, values); outcome.failed())
      return outcome;
    for (std::size_t i = 0; i < length; ++i) {
      if (log_weights[i] == -infinity<Real>) continue;
      if (!is_finite(values[i])) return fault_at(KAC_BAD_STATE, first + i);
      log_weights[i] += log_indicator(values[i]);
    }
  }
  for (std::size_t i = 0; i < length; ++i) absorb_if_extreme(values[i], log_weights[i]);
  return {};
}

template <Precision Real>
Outcome Twisted<Real>::integrate(Values<Real> function, Values<Real> event, Scaled<Real>& integral) const {
  if (const Outcome outcome = Cloud<Real>::check(system_, KAC_AFTER_WEIGHTING); outcome.failed())
    return outcome;
  const Cloud<Real> cloud(system_, KAC_AFTER_WEIGHTING);
  Real* const weights = system_.workspace().weights;
  Compensated<Real> sum;
  Real peak = -infinity<Real>;
  for (std::size_t first = 0; first < cloud.count(); first += weight_block) {
    const std::size_t length = std::min(weight_block, cloud.count() - first);
    if (const Outcome outcome = read_block(function, event, first, length); outcome.failed()) return outcome;
    const Real block_peak = kernels<Real>().peak(weights, length);
    if (block_peak == -infinity<Real>) continue;
    if (block_peak > peak) sum.scale(kac::exp(std::exchange(peak, block_peak) - block_peak));
    kernels<Real>().exponentiate(weights, length, peak, weights);
    sum.add(cloud.weighted_sum(weights, length,
                               [values = cloud.room()](std::size_t i) KAC_INLINED { return values[i]; }));
  }
  integral = {sum.value(), peak};
  return {.status = peak == -infinity<Real> ? KAC_EXTINCT : KAC_OK};
}

template <Precision Real>
Outcome Twisted<Real>::expectation(Values<Real> function, Real& expectation) const {
  Scaled<Real> integral = {0, -infinity<Real>};
  const Outcome outcome = integrate(function, {}, integral);
  if (outcome.failed() && outcome.status != KAC_EXTINCT) return outcome;
  const Real size = kac::exp(log_size(integral));
  expectation = integral.value < 0 ? -size : size;
  return outcome;
}

template <Precision Real>
Outcome Twisted<Real>::log_expectation(Values<Real> function, Real& log_expectation) const {
  Scaled<Real> integral = {0, -infinity<Real>};
  const Outcome outcome = integrate(function, {}, integral);
  if (outcome.failed() && outcome.status != KAC_EXTINCT) return outcome;
  if (integral.value < 0) return refusal(KAC_BAD_PARAMETER, "function");
  log_expectation = log_size(integral);
  return outcome;
}

template <Precision Real>
Outcome Twisted<Real>::conditional_expectation(Values<Real> function, Values<Real> event,
                                               Real& expectation) const {
  Scaled<Real> mass{};
  Scaled<Real> integral{};
  if (const Outcome outcome = integrate({}, event, mass); outcome.failed()) return outcome;
  const Outcome outcome = integrate(function, event, integral);
  if (outcome.failed() && outcome.status != KAC_EXTINCT) return outcome;
  expectation = integral.value / mass.value * kac::exp(integral.log_unit - mass.log_unit);
  return {};
}

template <Precision Real>
Real Twisted<Real>::log_size(Scaled<Real> integral) const {
  return (system_.particles().log_z() + integral.log_unit) + kac::log(kac::abs(integral.value));
}

template class Twisted<float>;
template class Twisted<double>;

}  // namespace kac::core
