// The pooled law of a nest's filters.
#include "../nest_object.hpp"
#include "nested/pooled.hpp"

namespace {

using Nest = core::Nest<Real>;
using Pooled = core::Pooled<Real>;

template <class Work>
kac_status on_nest(KAC_(nest)* nest, Work work) {
  return call_on_nest<Real>(nest, Handle::of<Real>(nest, islands_kind) != nullptr ? islands_kind : smc2_kind,
                            work);
}

// Calls work(nest) if check(the dimension of the state) passes on every rank.
template <class Check, class Work>
kac_status on_pooled_law(KAC_(nest)* nest, NestTask task, Check check, Work work) {
  return on_nest(nest, [&](Handle&, const Nest& self) {
    Outcome outcome = self.agree(task, 0, check(self.spare().particles().settings.dimension));
    if (!outcome.failed()) outcome = core::Cloud<Real>::check(self.outer(), KAC_AFTER_WEIGHTING);
    return outcome.failed() ? outcome : work(self);
  });
}

// For the arrays of a mean and of a second moment.
auto check_moments(const Real* mean, const Real* second, const char* name) {
  return [=](uint32_t dimension) {
    KAC_REQUIRE_ARRAY(mean, dimension);
    return dimension == 0 ? Outcome{} : required(second, name);
  };
}

}  // namespace

kac_status KAC_(nest_mean)(KAC_(nest)* nest, Real* mean) {
  return on_pooled_law(nest, NestTask::mean, check_moments(mean, mean, "mean"),
                       [=](const Nest& self) { return Pooled::mean(self, mean); });
}

kac_status KAC_(nest_variance)(KAC_(nest)* nest, Real* mean, Real* variance) {
  return on_pooled_law(nest, NestTask::variance, check_moments(mean, variance, "variance"),
                       [=](const Nest& self) { return Pooled::variance(self, mean, variance); });
}

kac_status KAC_(nest_covariance)(KAC_(nest)* nest, Real* mean, Real* covariance) {
  return on_pooled_law(nest, NestTask::covariance, check_moments(mean, covariance, "covariance"),
                       [=](const Nest& self) { return Pooled::covariance(self, mean, covariance); });
}

kac_status KAC_(nest_expectation)(KAC_(nest)* nest, KAC_(value_callback) function, void* context,
                                  Real* expectation) {
  const auto check = [=](uint32_t) {
    KAC_REQUIRE(function);
    return required(expectation, "expectation");
  };
  return on_pooled_law(nest, NestTask::expectation, check, [=](const Nest& self) {
    return Pooled::expectation(self, {function, context}, *expectation);
  });
}

kac_status KAC_(nest_member)(KAC_(nest)* nest, uint32_t index, KAC_(cloud)** cloud) {
  return on_nest(nest, [=](Handle& handle, const Nest& self) {
    if (const Outcome outcome = self.agree(NestTask::member, index, required(cloud, "cloud"));
        outcome.failed())
      return outcome;
    if (index >= self.count()) return refusal(KAC_BAD_PARAMETER, "index");
    if (self.outer().particles().progress.broken) return Outcome{.status = KAC_FAILED};
    const Outcome outcome = self.copy_to_spare(index);
    if (!outcome.failed()) *cloud = reinterpret_cast<KAC_(cloud)*>(&spare_of<Real>(handle));
    return outcome;
  });
}
