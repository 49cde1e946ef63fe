// Estimates from independent repeats.
#include "../sized.hpp"
#include "estimates/repeats.hpp"
#include "platform/environment.hpp"

kac_status KAC_(pool_means)(const Real* estimates, size_t count, KAC_(estimate)* pooled) {
  if ((estimates == nullptr && count != 0) || pooled == nullptr) return KAC_NULL_ARGUMENT;
  return core::in_default_environment([=] { return core::pool_means<Real>({estimates, count}, *pooled); });
}

kac_status KAC_(pool_log_z)(const Real* log_z, size_t count, KAC_(estimate)* pooled) {
  if ((log_z == nullptr && count != 0) || pooled == nullptr) return KAC_NULL_ARGUMENT;
  return core::in_default_environment([=] { return core::pool_log_z<Real>({log_z, count}, *pooled); });
}

kac_status KAC_(repeat)(KAC_(repeat_callback) run, void* context, const kac_repeat_options* options,
                        KAC_(estimate)* pooled, kac_status* statuses) {
  if (run == nullptr || pooled == nullptr) return KAC_NULL_ARGUMENT;
  kac_repeat_options copy;
  if (const Outcome outcome = read_sized(options, copy, "options"); outcome.failed()) return outcome.status;
  const auto bound = [=](uint64_t seed, Real* values) { return run(context, seed, values); };
  return core::in_default_environment([&] { return core::repeat<Real>(copy, bound, pooled, statuses); });
}
