// One of each struct that starts with its size, all describing small problems on the line. Where it can, a
// field differs from its default, so that leaving it out changes the result.
#pragma once

#include "kac/kac.hpp"

namespace abi_test {

template <class Real>
struct Callbacks {
  using Block = KAC_TYPE(Real, block);
  using Map = KAC_TYPE(Real, linear_map);

  template <class... Unused>
  static std::int32_t move(void* /*context*/, const Block* block, Unused... /*unused*/) {
    for (std::size_t i = 0; i < block->count; ++i) {
      block->state[i] = (block->step == 0 ? 0 : block->state[i] / 2) + block->normals[i];
    }
    return 0;
  }

  static std::int32_t bell(void* /*context*/, const Block* block, Real* values) {
    for (std::size_t i = 0; i < block->count; ++i) values[i] = -block->state[i] * block->state[i] / 2;
    return 0;
  }

  template <class Unused>
  static std::int32_t bell_given(void* context, const Block* block, Unused /*unused*/, Real* values) {
    return bell(context, block, values);
  }

  // A start for a shape with no noise.
  static std::int32_t spread(void* /*context*/, const Block* block) {
    for (std::size_t i = 0; i < block->count; ++i) block->state[i] = static_cast<Real>(block->first + i);
    return 0;
  }

  static std::int32_t positive(void* /*context*/, const Block* block, Real* values) {
    for (std::size_t i = 0; i < block->count; ++i) values[i] = block->state[i] > 0;
    return 0;
  }

  static std::int32_t score(void* /*context*/, const Block* block, Real* values) {
    for (std::size_t i = 0; i < block->count; ++i) {
      const Real x = block->state[i];
      values[i] = x < -1 || x > 2 ? x * kac::infinity<Real> : x;
    }
    return 0;
  }

  static std::int32_t identity(void* /*context*/, const Block* block, const Map* map) {
    if (map->matrix != nullptr) std::fill_n(map->matrix, block->count, 1);
    std::fill_n(map->covariance, block->count, 1);
    return 0;
  }

  static std::int32_t transition(void* context, const Block* block, const void* /*control*/, const Map* map) {
    return identity(context, block, map);
  }

  static std::int32_t instantiate(void* /*context*/, const Real* /*parameters*/, void* /*instance*/) {
    return 0;
  }

  static std::int32_t draw(void* /*context*/, std::uint64_t seed, Real* values) {
    values[0] = static_cast<Real>(seed % 100);
    return 0;
  }
};

// A host leaves out the fields that it does not need.
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"

template <class Real>
struct Request {
  using C = Callbacks<Real>;
  static constexpr std::uint32_t count = 64, steps = 3;
  static constexpr Real one[] = {1}, observations[steps] = {0, 1, -1}, dense[] = {1, 2, 3, 4};
  static constexpr std::uint8_t missing[steps] = {0, 1, 0};

  kac_shape shape = {.size = sizeof shape, .dimension = 1, .normals = 1, .uniforms = 1, .payload_bytes = 4};
  kac_options options = {.size = sizeof options,
                         .count = count,
                         .seed = 7,
                         .scheme = KAC_STRATIFIED,
                         .threshold = 0.9F,
                         .block = 32};
  kac_options inner = options;
  kac_series series = {.size = sizeof series,
                       .length = steps,
                       .observations = observations,
                       .stride = sizeof(Real),
                       .missing = missing};
  kac_repeat_options repeat_options = {.size = sizeof repeat_options, .repeats = 5, .seed = 7, .means = 1};
  kac_chains_options chains_options = {
      .size = sizeof chains_options, .count = 4, .seed = 7, .warm_up = 50, .burn_in = 3, .thinning = 2};
  kac_history_options history_options = {
      .size = sizeof history_options, .count = count, .dimension = 1, .capacity = steps, .ring = 1};
  kac_fixed_lag_options fixed_lag_options = {
      .size = sizeof fixed_lag_options, .count = count, .dimension = 1, .lag = 1};
  kac_backward_options backward_options = {.size = sizeof backward_options,
                                           .count = count,
                                           .dimension = 1,
                                           .capacity = steps,
                                           .paths = 5,
                                           .moves = 2};
  kac_rejuvenation_options rejuvenation_options = {
      .size = sizeof rejuvenation_options, .count = count, .moves = 2, .fixed = 1};
  kac_lineage_options lineage_options = {.size = sizeof lineage_options, .count = count, .sums = 1};
  kac_spectrum_options spectrum_options = {
      .size = sizeof spectrum_options, .burn_in = 32, .first_start = 1, .starts = 1};
  kac_splitting_options splitting_options = {.size = sizeof splitting_options, .quantile = 0.25F};
  kac_transport transport = {.size = sizeof transport, .ranks = 1};
  kac_lattice lattice = {.size = sizeof lattice, .most_steps = 8, .dimension = 3};
  KAC_TYPE(Real, filter_model) filter_model = {.size = sizeof filter_model,
                                               .dimension = 1,
                                               .normals = 1,
                                               .start = C::move,
                                               .move = C::move,
                                               .log_potential = C::bell_given};
  KAC_TYPE(Real, regime_model) regime_model = {
      .size = sizeof regime_model, .dimension = 1, .normals = 1, .start = C::move, .move = C::move};
  KAC_TYPE(Real, linear_model) linear_model = {.size = sizeof linear_model,
                                               .states = 1,
                                               .observed = 1,
                                               .initial = C::identity,
                                               .transition = C::transition,
                                               .sensor = C::identity};
  KAC_TYPE(Real, kalman_model) kalman_model = {.size = sizeof kalman_model,
                                               .states = 1,
                                               .observed = 1,
                                               .initial_mean = one,
                                               .initial_covariance = one,
                                               .transition = {one, one, one},
                                               .sensor = {one, one, one}};
  KAC_TYPE(Real, parameters) parameters = {.size = sizeof parameters,
                                           .dimension = 1,
                                           .normals = 1,
                                           .start = C::move,
                                           .log_prior = C::bell,
                                           .instantiate = C::instantiate};
  KAC_TYPE(Real, smc2_moves) smc2_moves = {
      .size = sizeof smc2_moves, .moves = 2, .most_moves = 3, .deviations = one};
  KAC_TYPE(Real, kernel) kernel = {
      .size = sizeof kernel, .kind = KAC_RANDOM_WALK, .scale = 2, .acceptance = 0.25, .deviations = one};
  KAC_TYPE(Real, chains_model) chains_model = {
      .size = sizeof chains_model, .dimension = 1, .normals = 1, .start = C::move, .log_density = C::bell};
  KAC_TYPE(Real, path_chain_options) path_chain_options = {.size = sizeof path_chain_options,
                                                           .count = count,
                                                           .seed = 7,
                                                           .method = KAC_PIMH,
                                                           .scheme = KAC_STRATIFIED,
                                                           .burn_in = 1};
  KAC_TYPE(Real, rejuvenation_target) rejuvenation_target = {
      .size = sizeof rejuvenation_target, .dimension = 1, .normals = 1, .moved = 1, .log_density = C::bell};
  KAC_TYPE(Real, pmmh_options) pmmh_options = {.size = sizeof pmmh_options,
                                               .count = count,
                                               .seed = 7,
                                               .chains = 2,
                                               .warm_up = KAC_NO_WARM_UP,
                                               .thinning = 2,
                                               .paths = 1};
  KAC_TYPE(Real, sampler_model) sampler_model = {.size = sizeof sampler_model,
                                                 .dimension = 1,
                                                 .normals = 1,
                                                 .start = C::move,
                                                 .log_base = C::bell,
                                                 .log_factor = C::bell_given};
  KAC_TYPE(Real, sampler_options) sampler_options = {.size = sizeof sampler_options,
                                                     .count = count,
                                                     .seed = 7,
                                                     .scheme = KAC_STRATIFIED,
                                                     .temperature = 8,
                                                     .moves = 2};
  KAC_TYPE(Real, twisted_model) twisted_model = {.size = sizeof twisted_model,
                                                 .dimension = 1,
                                                 .normals = 1,
                                                 .start = C::move,
                                                 .move = C::move,
                                                 .twist = C::bell};
  KAC_TYPE(Real, matrix) matrix = {.size = sizeof matrix, .states = 2, .dense = dense, .transpose = 1};
  KAC_TYPE(Real, confinement_model) confinement_model = {.size = sizeof confinement_model,
                                                         .dimension = 1,
                                                         .normals = 1,
                                                         .start = C::move,
                                                         .move = C::move,
                                                         .inside = C::positive,
                                                         .observable = C::bell};
  KAC_TYPE(Real, confinement_options) confinement_options = {
      .size = sizeof confinement_options, .burn_in = 32, .bins = 4, .low = -1, .high = 3};
  KAC_TYPE(Real, splitting_model) splitting_model = {.size = sizeof splitting_model,
                                                     .dimension = 1,
                                                     .normals = 1,
                                                     .start = C::move,
                                                     .move = C::move,
                                                     .score = C::score};
};

}  // namespace abi_test
