// A sampler's options, checked and with defaults filled in.
#pragma once

#include "sampler/shape.hpp"

namespace kac::core {

template <Precision Real>
using SamplerModel = KAC_TYPE(Real, sampler_model);
template <Precision Real>
using SamplerOptions = KAC_TYPE(Real, sampler_options);

// The columns after a particle's coordinates.
inline constexpr std::uint32_t hidden_columns = 3;

// The log-density that the kernel aims at.
template <Precision Real>
Real* densities_of(Particles<Real>& particles) {
  return particles.column(particles.settings.dimension);
}

// The current log-factor.
template <Precision Real>
Real* factors_of(Particles<Real>& particles) {
  return particles.column(particles.settings.dimension + 1);
}

// By how much the chains that it descends from had more than their share of the weight, in all.
template <Precision Real>
Real* legacies_of(Particles<Real>& particles) {
  return particles.column(particles.settings.dimension + 2);
}

template <Precision Real>
struct Plan {
  kac_form form;
  Real end;                // the final temperature or level; infinite if annealing is to freeze
  std::uint32_t given;     // the schedule's length, or 0 to adapt
  std::uint32_t capacity;  // of the schedule
  std::uint32_t chains;
  std::uint32_t moves;  // 0 to adapt
  bool tunes_scale;
  bool tunes_shape;
  bool rejection;
  std::uint32_t most_steps;
  Real log_bound;
  Real scale;  // where tuning starts

  // Whether the particles are many enough, and independent enough, for each half to stand in for the other.
  [[nodiscard]] bool has_halves(std::uint32_t count) const {
    return chains == count && count >= least_count_to_halve;
  }

  // Also completes the settings, which make_settings has filled in.
  Outcome read(const SamplerOptions<Real>& options, Settings& settings);
  Outcome read_kernel(const KernelDescription<Real>& kernel, const kac_shape& shape, bool has_base);

 private:
  Outcome read_schedule(const SamplerOptions<Real>& options);
};

}  // namespace kac::core
