// The long-run growth rate of Z, which is a top eigenvalue, and averages under its left eigenvector.
//
// The unnormalised law after n steps, Z_n eta_n, is the start times Q^n. If Q is periodic, neither eta_n nor
// Z_n / Z_{n-1} converges, and even the time average of eta_n is not the eigenvector. That of Z_n eta_n /
// lambda^n is. So a batch weights each step by Z_n / lambda^n, with a rough lambda from the burn-in, and by a
// smooth window, which cancels the other eigenvalues of modulus lambda.
//
// This state sits at the start of its own bytes, and finds its arrays by their offsets from there.
#pragma once

#include "estimates/cloud.hpp"
#include "growth/batches.hpp"

namespace kac::core {

class Keeper;

template <Precision Real>
class Growth {
 public:
  static Outcome check(std::uint32_t burn_in) {
    if (burn_in > KAC_MAX_DIMENSION) return refusal(KAC_TOO_LARGE, "burn_in");
    return burn_in != 0 && burn_in < least_burn_in ? refusal(KAC_BAD_PARAMETER, "burn_in") : Outcome{};
  }

  Growth(std::uint32_t burn_in, std::uint32_t bins)
      : spacing_(burn_in == 0 ? KAC_DEFAULT_BURN_IN : burn_in), bins_(bins) {
    Layout layout(this);
    layout.take<std::byte>(tallies_offset);
    layout.take<std::uint64_t>(bins);
    masses_offset_ = layout.take<Batches<Real>>(bins);
    bytes_ = layout.bytes();
  }

  [[nodiscard]] std::uint64_t bytes() const { return bytes_; }
  [[nodiscard]] std::uint32_t bins() const { return bins_; }
  [[nodiscard]] bool burning_in() const { return progress_.stretches == 0; }

  void reset();
  void keep(Keeper& keeper);

  // Takes in a step, which multiplied Z by e^log_growth and left `cloud`, where some function has the mean
  // `expectation`. bin_of(i) is the bin of particle i, or bins() or more to leave it out.
  template <class BinOf>
  void observe(Real log_growth, const Cloud<Real>& cloud, Real expectation, BinOf bin_of) {
    if (burning_in()) {
      learn_rate(log_growth);
    } else {
      weigh_step(log_growth);
      add(progress_.expectation, expectation);
      if (bins_ != 0) add_masses(cloud, bin_of);
    }
    end_step();
  }

  Outcome log_eigenvalue(Estimate<Real>& estimate) const;
  Outcome eigenvalue(Estimate<Real>& estimate) const;
  Outcome expectation(Estimate<Real>& estimate) const;

  // `errors` may be null.
  Outcome masses(Real* values, Real* errors);

 private:
  static constexpr std::uint32_t least_burn_in = 32;
  static constexpr std::size_t tallies_offset = 512;

  template <class BinOf>
  void add_masses(const Cloud<Real>& cloud, BinOf bin_of) {
    cloud.for_each_unscaled([&](std::size_t first, std::size_t length, const BlockWeights<Real> weights) {
      for (std::size_t i = 0; i < length; ++i) {
        const std::uint32_t bin = bin_of(first + i);
        if (bin < bins_) tallies()[bin] += to_tally(weights[i]);
      }
    });
    const bool sparse = cloud.count() < bins_;
    for (std::uint32_t i = 0; i < (sparse ? cloud.count() : bins_); ++i) {
      const std::uint32_t bin = sparse ? bin_of(i) : i;
      if (bin >= bins_ || tallies()[bin] == 0) continue;
      const Real mass = to_real<Real>(std::exchange(tallies()[bin], 0));
      add(bin_batches()[bin], mass * detail::power_of_two<Real>(-tally_point));
    }
  }

  void add(Batches<Real>& batches, Real value) const {
    for (std::size_t batch = 0; batch < 2; ++batch) batches.add(batch, progress_.step_weights[batch] * value);
  }

  std::uint64_t* tallies() { return at_offset<std::uint64_t>(this, tallies_offset); }
  Batches<Real>* bin_batches() { return at_offset<Batches<Real>>(this, masses_offset_); }

  template <class Visit>
  void for_each_average(Visit visit);

  void learn_rate(Real log_growth);
  void weigh_step(Real log_growth);
  void end_step();
  void close_batch(std::size_t batch);
  [[nodiscard]] Real fraction(std::uint32_t position) const;
  [[nodiscard]] Real closed() const;
  [[nodiscard]] Real growth_variance() const;
  [[nodiscard]] Real rounding() const;
  [[nodiscard]] Estimate<Real> average(const Batches<Real>& batches) const;
  Outcome check_trust() const;

  // A run is cut into stretches of `spacing_` steps. The first is the burn-in, and a batch spans two.
  struct Progress {
    std::uint64_t stretches;
    std::uint32_t position;

    Compensated<Real> rate;  // log lambda, roughly
    Real largest_growth;
    Real log_weights[2];  // Z_n / lambda^n, in each open batch's own unit
    Real step_weights[2];

    Batches<Real> growth;  // beyond the rough rate
    Batches<Real> total;   // of the steps' weights, in the open batches only
    Batches<Real> expectation;
    Real last_growth;
    Real squared_changes;  // from one batch's growth to the next's
  };

  std::uint32_t spacing_;
  std::uint32_t bins_;
  std::uint64_t masses_offset_;
  std::uint64_t bytes_;
  Progress progress_{};
};

}  // namespace kac::core
