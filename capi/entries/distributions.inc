// Draws from distributions, and their log-densities.
#include "../borrow.hpp"
#include "platform/environment.hpp"
#include "random/categorical.hpp"
#include "random/densities.hpp"
#include "random/fills.hpp"
#include "random/multivariate_normal.hpp"

namespace {

using Reals = core::Stepped<Real>;
using Counts = core::Stepped<Count<Real>>;

// The arrays of a call for no elements may be null, so it stops here.
template <class Work>
kac_status for_elements(size_t count, const Work& work) {
  if (count == 0) return KAC_OK;
  return core::in_default_environment(work);
}

template <class Work>
kac_status with_generator(kac_generator* generator, size_t count, const Work& work) {
  return for_elements(count, [&]() -> kac_status {
    if (generator == nullptr) return KAC_NULL_ARGUMENT;
    Borrowed borrowed(generator);
    return work(borrowed);
  });
}

// Flattened, so that the generator stays in registers.
template <class Law, class Value, class... Parameters>
[[gnu::flatten]] kac_status draw_one(kac_generator* generator, Value* value, Parameters... parameters) {
  if (generator == nullptr || value == nullptr) return KAC_NULL_ARGUMENT;
  const Law law{parameters...};
  if (!law.valid()) return core::refusal(law);
  Borrowed borrowed(generator);
  *value = law.draw(static_cast<Generator&>(borrowed));
  return KAC_OK;
}

template <template <class> class Law, class Value, class... Parameters>
kac_status draw_from(kac_generator* generator, Value* value, Parameters... parameters) {
  return core::in_default_environment<draw_one<Law<Real>, Value, Parameters...>>(generator, value,
                                                                                 parameters...);
}

template <template <class> class Law, class Value, class... Arguments>
kac_status fill_from(kac_generator* generator, Value* values, size_t count, const Arguments&... arguments) {
  return with_generator(generator, count, [&](Generator& source) {
    return core::fill<Law, Real>(source, values, count, arguments...);
  });
}

template <template <class> class Law, class... Arguments>
kac_status log_densities_of(Real* results, size_t count, const Arguments&... arguments) {
  return for_elements(count, [&] { return core::log_densities<Law<Real>>(results, count, arguments...); });
}

}  // namespace

kac_status KAC_(uniform_draw)(kac_generator* generator, Real low, Real high, Real* value) {
  return draw_from<Uniform>(generator, value, low, high);
}
kac_status KAC_(uniform_fill)(kac_generator* generator, const Real* low, size_t low_step, const Real* high,
                              size_t high_step, Real* values, size_t count) {
  return fill_from<Uniform>(generator, values, count, Reals{low, low_step}, Reals{high, high_step});
}
kac_status KAC_(uniform_log_density)(const Real* x, size_t x_step, const Real* low, size_t low_step,
                                     const Real* high, size_t high_step, Real* results, size_t count) {
  return log_densities_of<Uniform>(results, count, Reals{x, x_step}, Reals{low, low_step},
                                   Reals{high, high_step});
}

kac_status KAC_(normal_draw)(kac_generator* generator, Real mean, Real sd, Real* value) {
  return draw_from<Normal>(generator, value, mean, sd);
}
kac_status KAC_(normal_fill)(kac_generator* generator, const Real* mean, size_t mean_step, const Real* sd,
                             size_t sd_step, Real* values, size_t count) {
  return fill_from<Normal>(generator, values, count, Reals{mean, mean_step}, Reals{sd, sd_step});
}
kac_status KAC_(normal_log_density)(const Real* x, size_t x_step, const Real* mean, size_t mean_step,
                                    const Real* sd, size_t sd_step, Real* results, size_t count) {
  return log_densities_of<Normal>(results, count, Reals{x, x_step}, Reals{mean, mean_step},
                                  Reals{sd, sd_step});
}

kac_status KAC_(exponential_draw)(kac_generator* generator, Real rate, Real* value) {
  return draw_from<Exponential>(generator, value, rate);
}
kac_status KAC_(exponential_fill)(kac_generator* generator, const Real* rate, size_t rate_step, Real* values,
                                  size_t count) {
  return fill_from<Exponential>(generator, values, count, Reals{rate, rate_step});
}
kac_status KAC_(exponential_log_density)(const Real* x, size_t x_step, const Real* rate, size_t rate_step,
                                         Real* results, size_t count) {
  return log_densities_of<Exponential>(results, count, Reals{x, x_step}, Reals{rate, rate_step});
}

kac_status KAC_(gamma_draw)(kac_generator* generator, Real shape, Real scale, Real* value) {
  return draw_from<Gamma>(generator, value, shape, scale);
}
kac_status KAC_(gamma_fill)(kac_generator* generator, const Real* shape, size_t shape_step, const Real* scale,
                            size_t scale_step, Real* values, size_t count) {
  return fill_from<Gamma>(generator, values, count, Reals{shape, shape_step}, Reals{scale, scale_step});
}
kac_status KAC_(gamma_log_density)(const Real* x, size_t x_step, const Real* shape, size_t shape_step,
                                   const Real* scale, size_t scale_step, Real* results, size_t count) {
  return log_densities_of<Gamma>(results, count, Reals{x, x_step}, Reals{shape, shape_step},
                                 Reals{scale, scale_step});
}

kac_status KAC_(beta_draw)(kac_generator* generator, Real alpha, Real beta, Real* value) {
  return draw_from<Beta>(generator, value, alpha, beta);
}
kac_status KAC_(beta_fill)(kac_generator* generator, const Real* alpha, size_t alpha_step, const Real* beta,
                           size_t beta_step, Real* values, size_t count) {
  return fill_from<Beta>(generator, values, count, Reals{alpha, alpha_step}, Reals{beta, beta_step});
}
kac_status KAC_(beta_log_density)(const Real* x, size_t x_step, const Real* alpha, size_t alpha_step,
                                  const Real* beta, size_t beta_step, Real* results, size_t count) {
  return log_densities_of<Beta>(results, count, Reals{x, x_step}, Reals{alpha, alpha_step},
                                Reals{beta, beta_step});
}

kac_status KAC_(student_t_draw)(kac_generator* generator, Real degrees, Real location, Real scale,
                                Real* value) {
  return draw_from<StudentT>(generator, value, degrees, location, scale);
}
kac_status KAC_(student_t_fill)(kac_generator* generator, const Real* degrees, size_t degrees_step,
                                const Real* location, size_t location_step, const Real* scale,
                                size_t scale_step, Real* values, size_t count) {
  return fill_from<StudentT>(generator, values, count, Reals{degrees, degrees_step},
                             Reals{location, location_step}, Reals{scale, scale_step});
}
kac_status KAC_(student_t_log_density)(const Real* x, size_t x_step, const Real* degrees, size_t degrees_step,
                                       const Real* location, size_t location_step, const Real* scale,
                                       size_t scale_step, Real* results, size_t count) {
  return log_densities_of<StudentT>(results, count, Reals{x, x_step}, Reals{degrees, degrees_step},
                                    Reals{location, location_step}, Reals{scale, scale_step});
}

// It computes with no reals, so the host's modes are nothing to it.
kac_status KAC_(integer_draw)(kac_generator* generator, Count<Real> bound, Count<Real>* value) {
  return draw_one<Integer<Real>>(generator, value, bound);
}
kac_status KAC_(integer_fill)(kac_generator* generator, const Count<Real>* bound, size_t bound_step,
                              Count<Real>* values, size_t count) {
  return fill_from<Integer>(generator, values, count, Counts{bound, bound_step});
}
kac_status KAC_(integer_log_density)(const Count<Real>* x, size_t x_step, const Count<Real>* bound,
                                     size_t bound_step, Real* results, size_t count) {
  return log_densities_of<Integer>(results, count, Counts{x, x_step}, Counts{bound, bound_step});
}

kac_status KAC_(bernoulli_draw)(kac_generator* generator, Real probability, Count<Real>* value) {
  return draw_from<Bernoulli>(generator, value, probability);
}
kac_status KAC_(bernoulli_fill)(kac_generator* generator, const Real* probability, size_t probability_step,
                                Count<Real>* values, size_t count) {
  return fill_from<Bernoulli>(generator, values, count, Reals{probability, probability_step});
}
kac_status KAC_(bernoulli_log_density)(const Count<Real>* x, size_t x_step, const Real* probability,
                                       size_t probability_step, Real* results, size_t count) {
  return log_densities_of<Bernoulli>(results, count, Counts{x, x_step}, Reals{probability, probability_step});
}

kac_status KAC_(binomial_draw)(kac_generator* generator, Count<Real> trials, Real probability,
                               Count<Real>* value) {
  return draw_from<Binomial>(generator, value, trials, probability);
}
kac_status KAC_(binomial_fill)(kac_generator* generator, const Count<Real>* trials, size_t trials_step,
                               const Real* probability, size_t probability_step, Count<Real>* values,
                               size_t count) {
  return fill_from<Binomial>(generator, values, count, Counts{trials, trials_step},
                             Reals{probability, probability_step});
}
kac_status KAC_(binomial_log_density)(const Count<Real>* x, size_t x_step, const Count<Real>* trials,
                                      size_t trials_step, const Real* probability, size_t probability_step,
                                      Real* results, size_t count) {
  return log_densities_of<Binomial>(results, count, Counts{x, x_step}, Counts{trials, trials_step},
                                    Reals{probability, probability_step});
}

kac_status KAC_(poisson_draw)(kac_generator* generator, Real mean, Count<Real>* value) {
  return draw_from<Poisson>(generator, value, mean);
}
kac_status KAC_(poisson_fill)(kac_generator* generator, const Real* mean, size_t mean_step,
                              Count<Real>* values, size_t count) {
  return fill_from<Poisson>(generator, values, count, Reals{mean, mean_step});
}
kac_status KAC_(poisson_log_density)(const Count<Real>* x, size_t x_step, const Real* mean, size_t mean_step,
                                     Real* results, size_t count) {
  return log_densities_of<Poisson>(results, count, Counts{x, x_step}, Reals{mean, mean_step});
}

kac_status KAC_(categorical_draw)(kac_generator* generator, size_t categories, const Real* weights,
                                  Count<Real>* value) {
  return KAC_(categorical_fill)(generator, categories, weights, 0, value, 1);
}
kac_status KAC_(categorical_fill)(kac_generator* generator, size_t categories, const Real* weights,
                                  size_t weights_step, Count<Real>* values, size_t count) {
  return with_generator(generator, count, [&](Generator& source) {
    return core::fill_categorical<Real>(source, values, count, {categories, weights, weights_step});
  });
}
kac_status KAC_(categorical_log_density)(const Count<Real>* x, size_t x_step, size_t categories,
                                         const Real* weights, size_t weights_step, Real* results,
                                         size_t count) {
  return for_elements(count, [&] {
    return core::categorical_log_densities(results, count, {x, x_step}, {categories, weights, weights_step});
  });
}

kac_status KAC_(cholesky)(size_t dimension, const Real* matrix, Real* scratch, Real* factor) {
  return core::in_default_environment(
      [&] { return core::checked_cholesky(dimension, matrix, scratch, factor); });
}

kac_status KAC_(multivariate_normal_draw)(kac_generator* generator, size_t dimension, const Real* mean,
                                          const Real* factor, Real* value) {
  return KAC_(multivariate_normal_fill)(generator, dimension, mean, 0, factor, value, 1, 1);
}
kac_status KAC_(multivariate_normal_fill)(kac_generator* generator, size_t dimension, const Real* mean,
                                          size_t mean_stride, const Real* factor, Real* values,
                                          size_t values_stride, size_t count) {
  return with_generator(generator, count, [&](Generator& source) {
    return core::fill_multivariate_normal(source, values, values_stride, count, {mean, mean_stride},
                                          {factor, dimension});
  });
}
kac_status KAC_(multivariate_normal_log_density)(const Real* x, size_t x_stride, size_t dimension,
                                                 const Real* mean, size_t mean_stride, const Real* factor,
                                                 Real* scratch, Real* results, size_t count) {
  return for_elements(count, [&] {
    return core::multivariate_normal_log_densities(results, scratch, count, {x, x_stride},
                                                   {mean, mean_stride}, {factor, dimension});
  });
}
