// Standard errors from one run of a waste-free sampler. Its chains are nearly independent once they are long
// beside their memory, so the spread of their sums gives the variance of the whole (Dau and Chopin 2022).
#pragma once

#include "estimates/cloud.hpp"
#include "estimates/repeats.hpp"
#include "sampler/plan.hpp"
#include "sampler/strands.hpp"

namespace kac::core {

// Each resampling closes a term of the variance of log Z.
template <Precision Real>
struct LogZError {
  Real variance = 0;
  Real remembered = 0;  // the same sum, with each term times the chains' memory as a share of their length
  Real inherited = 0;   // twice the terms' covariances, which chains that stay in a mode give rise to
  bool sparse = false;  // a term rested on too few chains or particles

  [[nodiscard]] Real total() const { return variance + std::max(inherited, Real(0)); }
  [[nodiscard]] bool is_sound() const {
    return !sparse && 2 * remembered <= variance && inherited <= variance && total() <= 1;
  }
};

// The particles must pass Cloud::check.
template <Precision Real>
class Errors {
 public:
  Errors(const System<Real>& system, std::size_t chains) : system_(system), chains_(chains) {}

  // Adds the term of the weights as they stand. Just before a resampling, `bequeath` passes it on too.
  void add_to(LogZError<Real>& error, bool bequeath) const;

  Outcome expectation(Values<Real> function, Estimate<Real>& estimate) const;

 private:
  struct Spread {
    Real variance;
    Real memory;  // the autocorrelation time, as a share of a chain's length
    bool sparse;
  };

  template <class Terms, class Visit>
  Spread spread_of(Terms write_terms, Visit visit_sums) const;

  System<Real> system_;
  std::size_t chains_;
};

}  // namespace kac::core
