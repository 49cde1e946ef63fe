// Log-densities of the scalar distributions, over arrays of parameters that are checked first.
#pragma once

#include "random/parameters.hpp"

namespace kac::detail {

template <Precision Real>
struct TruncatedTerms {
  KAC_INLINE static Real log_scale(Real mean, Real sd, Real low, Real high) {
    return TruncatedNormal<Real>{mean, sd, low, high}.log_scale();
  }
  KAC_INLINE static Real log_density(Real x, Real mean, Real sd, Real low, Real high, Real log_scale) {
    return TruncatedNormal<Real>{mean, sd, low, high}.log_density_given(x, log_scale);
  }
  KAC_INLINE static Real quantile(Real p, Real mean, Real sd, Real low, Real high) {
    return TruncatedNormal<Real>{mean, sd, low, high}.quantile(p);
  }
  KAC_INLINE static Real log_mass(Real mean, Real sd, Real low, Real high) {
    return TruncatedNormal<Real>{mean, sd, low, high}.log_mass();
  }
};

}  // namespace kac::detail

namespace kac::core {

// A term of a log-density, over a stretch of elements. It is found once if they share all its arguments.
template <auto Function, Precision Real>
class Term : public Stepped<Real> {
 public:
  template <class... Values>
  explicit Term(std::size_t count, const Stepped<Values>&... arguments) {
    const bool shared = detail::all(arguments.step == 0 ...);
    // Firmware has the one copy of the function.
    if (has_wide_tiles && shared) {
      values_[0] = once(arguments[0]...);
    } else {
      map_stepped<Function>(values_.data(), shared ? 1 : count, arguments...);
    }
    this->first = values_.data();
    this->step = shared ? 0 : 1;
  }
  Term(const Term&) = delete;
  Term& operator=(const Term&) = delete;

 private:
  [[gnu::noinline]] static Real once(auto... arguments) { return Function(arguments...); }

  alignas(stretch_alignment) Stretch<Real> values_;
};

// Each writes the log-densities of one stretch.
template <Precision Real>
class Densities {
  using Reals = const Stepped<Real>&;
  using Counts = const Stepped<Count<Real>>&;
  template <template <class> class Law>
  using Of = std::type_identity<Law<Real>>;
  static constexpr bool long_chain = true;
  using Log = Term<kac::log<Real>, Real>;

 public:
  static void write(Of<Uniform> /*law*/, Real* to, std::size_t count, Reals x, Reals low, Reals high) {
    map_stepped<detail::uniform_log_density<Real>>(to, count, x, low, high,
                                                   Term<detail::log_width<Real>, Real>(count, low, high));
  }
  static void write(Of<Normal> /*law*/, Real* to, std::size_t count, Reals x, Reals mean, Reals sd) {
    map_stepped<detail::normal_log_density<Real>>(to, count, x, mean, sd, Log(count, sd));
  }
  static void write(Of<Exponential> /*law*/, Real* to, std::size_t count, Reals x, Reals rate) {
    map_stepped<detail::exponential_log_density<Real>>(to, count, x, rate, Log(count, rate));
  }
  static void write(Of<Gamma> /*law*/, Real* to, std::size_t count, Reals x, Reals shape, Reals scale) {
    map_stepped<detail::gamma_log_density<Real>, long_chain>(
        to, count, x, shape, scale, Term<detail::log_peak<Real>, Real>(count, shape), Log(count, scale));
  }
  static void write(Of<Beta> /*law*/, Real* to, std::size_t count, Reals x, Reals alpha, Reals beta) {
    map_stepped<detail::beta_log_density<Real>>(to, count, x, alpha, beta,
                                                Term<detail::beta_constant<Real>, Real>(count, alpha, beta));
  }
  static void write(Of<StudentT> /*law*/, Real* to, std::size_t count, Reals x, Reals degrees, Reals location,
                    Reals scale) {
    map_stepped<detail::student_log_density<Real>, long_chain>(
        to, count, x, degrees, location, scale, Term<detail::student_constant<Real>, Real>(count, degrees),
        Log(count, scale));
  }
  static void write(Of<TruncatedNormal> /*law*/, Real* to, std::size_t count, Reals x, Reals mean, Reals sd,
                    Reals low, Reals high) {
    using Terms = detail::TruncatedTerms<Real>;
    map_stepped<Terms::log_density>(to, count, x, mean, sd, low, high,
                                    Term<Terms::log_scale, Real>(count, mean, sd, low, high));
  }
  static void write(Of<Integer> /*law*/, Real* to, std::size_t count, Counts x, Counts bound) {
    map_stepped<detail::integer_log_density<Real>>(to, count, x, bound,
                                                   Term<detail::log_count<Real>, Real>(count, bound));
  }
  static void write(Of<Bernoulli> /*law*/, Real* to, std::size_t count, Counts x, Reals probability) {
    map_stepped<detail::bernoulli_log_density<Real>>(
        to, count, x, Log(count, probability), Term<detail::log_complement<Real>, Real>(count, probability));
  }
  static void write(Of<Binomial> /*law*/, Real* to, std::size_t count, Counts x, Counts trials,
                    Reals probability) {
    map_stepped<detail::binomial_log_density<Real>, long_chain>(
        to, count, x, trials, probability, Term<detail::binomial_peak<Real>, Real>(count, x, trials));
  }
  static void write(Of<Poisson> /*law*/, Real* to, std::size_t count, Counts x, Reals mean) {
    map_stepped<detail::poisson_log_density<Real>, long_chain>(
        to, count, x, mean, Term<detail::poisson_peak<Real>, Real>(count, x));
  }
};

template <class Law, Precision Real, class Value, class... Parameters>
kac_status log_densities(Real* results, std::size_t count, const Stepped<Value>& x,
                         const Stepped<Parameters>&... parameters) {
  if (results == nullptr || x.first == nullptr) return KAC_NULL_ARGUMENT;
  if (const kac_status status = check_parameters<Law>(count, parameters...); status != KAC_OK) return status;
  for_each_run<stretch_length>(count, [&](std::size_t start, std::size_t used) {
    Densities<Real>::write(std::type_identity<Law>(), results + start, used, x.from(start),
                           parameters.from(start)...);
  });
  return KAC_OK;
}

}  // namespace kac::core
