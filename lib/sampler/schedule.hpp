// Temperatures and levels that are chosen from the particles, to leave the share that their threshold gives.
#pragma once

#include "system/system.hpp"

namespace kac::core {

template <Precision Real>
struct Schedule {
  // Above `current`, and at most `end`. The search starts from the latest rise, unless that is zero.
  static Real next_temperature(const System<Real>& system, const Real* factors, Real current, Real end,
                               Real latest_rise);

  // Adds to log Z what it lacks, in the mean, because the particles chose the rise that has just weighted
  // them. They lie on so many independent chains.
  static void correct_log_z(const System<Real>& system, const Real* factors, std::size_t chains);

  // The weights must be equal. Fails with KAC_STALLED.
  static Outcome next_level(const System<Real>& system, const Real* scores, Real end, Real& level);

  // Whether so many share the largest factor that no temperature would thin them out.
  static bool is_frozen(const System<Real>& system, const Real* factors, Real first_temperature);
};

}  // namespace kac::core
