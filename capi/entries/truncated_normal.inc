// The truncated normal. It follows distributions.inc, whose helpers it uses.

namespace {

using Truncated = kac::detail::TruncatedTerms<Real>;

// `Function` takes the leading arguments, and then the law's.
template <auto Function, class... Leading>
kac_status of_truncated(Real* results, size_t count, Reals mean, Reals sd, Reals low, Reals high,
                        Leading... leading) {
  return for_elements(count, [&]() -> kac_status {
    if (results == nullptr || ((leading.first == nullptr) || ...)) return KAC_NULL_ARGUMENT;
    const kac_status status = core::check_parameters<TruncatedNormal<Real>>(count, mean, sd, low, high);
    if (status == KAC_OK) core::map_stepped<Function>(results, count, leading..., mean, sd, low, high);
    return status;
  });
}

}  // namespace

kac_status KAC_(truncated_normal_draw)(kac_generator* generator, Real mean, Real sd, Real low, Real high,
                                       Real* value) {
  return draw_from<TruncatedNormal>(generator, value, mean, sd, low, high);
}
kac_status KAC_(truncated_normal_fill)(kac_generator* generator, const Real* mean, size_t mean_step,
                                       const Real* sd, size_t sd_step, const Real* low, size_t low_step,
                                       const Real* high, size_t high_step, Real* values, size_t count) {
  return fill_from<TruncatedNormal>(generator, values, count, Reals{mean, mean_step}, Reals{sd, sd_step},
                                    Reals{low, low_step}, Reals{high, high_step});
}
kac_status KAC_(truncated_normal_log_density)(const Real* x, size_t x_step, const Real* mean,
                                              size_t mean_step, const Real* sd, size_t sd_step,
                                              const Real* low, size_t low_step, const Real* high,
                                              size_t high_step, Real* results, size_t count) {
  return log_densities_of<TruncatedNormal>(results, count, Reals{x, x_step}, Reals{mean, mean_step},
                                           Reals{sd, sd_step}, Reals{low, low_step}, Reals{high, high_step});
}
kac_status KAC_(truncated_normal_quantile)(const Real* p, size_t p_step, const Real* mean, size_t mean_step,
                                           const Real* sd, size_t sd_step, const Real* low, size_t low_step,
                                           const Real* high, size_t high_step, Real* results, size_t count) {
  return of_truncated<Truncated::quantile>(results, count, {mean, mean_step}, {sd, sd_step}, {low, low_step},
                                           {high, high_step}, Reals{p, p_step});
}
kac_status KAC_(truncated_normal_log_mass)(const Real* mean, size_t mean_step, const Real* sd, size_t sd_step,
                                           const Real* low, size_t low_step, const Real* high,
                                           size_t high_step, Real* results, size_t count) {
  return of_truncated<Truncated::log_mass>(results, count, {mean, mean_step}, {sd, sd_step}, {low, low_step},
                                           {high, high_step});
}
