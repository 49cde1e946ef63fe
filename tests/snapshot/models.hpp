// Small models for the runs that are saved. The fixtures were saved from these, so their shapes stay.
#pragma once

#include <algorithm>
#include <kac/precision.hpp>

namespace snapshot_test {

#pragma GCC diagnostic ignored "-Wmissing-field-initializers"

// A state has two coordinates, and its payload counts how often it has been above zero.
template <class Real>
struct Models {
  using Block = KAC_TYPE(Real, block);
  using Map = KAC_TYPE(Real, linear_map);

  template <class... Unused>
  static std::int32_t move(void* /*context*/, const Block* block, Unused... /*unused*/) {
    for (std::size_t i = 0; i < block->count; ++i) {
      const Real x = block->state[i] = block->state[i] / 2 + block->normals[i];
      block->state[block->stride + i] = x / 2 + block->normals[block->noise_stride + i];
      if (block->payload_bytes != 0 && x > 0) ++static_cast<std::uint8_t*>(block->payloads)[i];
    }
    return 0;
  }

  static std::int32_t near(void* /*context*/, const Block* block, const void* observation, Real* values) {
    for (std::size_t i = 0; i < block->count; ++i) {
      const Real gap = block->state[i] - *static_cast<const Real*>(observation);
      const Real other = block->state[block->stride + i];
      values[i] = -gap * gap / 2 - other * other / 8;
    }
    return 0;
  }

  static std::int32_t bell(void* context, const Block* block, Real* values) {
    return near(context, block, observations, values);
  }

  static std::int32_t factor(void* context, const Block* block, std::uint32_t /*index*/, Real* values) {
    return near(context, block, observations + 3, values);
  }

  static std::int32_t transition(void* /*context*/, const Block* from, const Block* to,
                                 const void* /*control*/, Real* values) {
    for (std::size_t i = 0; i < from->count; ++i) values[i] = -kac::abs(to->state[i] - from->state[i] / 2);
    return 0;
  }

  static std::int32_t inside(void* /*context*/, const Block* block, Real* values) {
    for (std::size_t i = 0; i < block->count; ++i) values[i] = block->state[i] > -2 ? 1 : 0;
    return 0;
  }

  static std::int32_t score(void* /*context*/, const Block* block, Real* values) {
    for (std::size_t i = 0; i < block->count; ++i) {
      const Real x = block->state[i];
      values[i] = x < -2 || x > 3 ? x * kac::infinity<Real> : x;
    }
    return 0;
  }

  static std::int32_t add_state(void* /*context*/, const Block* block, Real* sums) {
    for (std::size_t i = 0; i < block->count; ++i) sums[i] += block->state[i];
    return 0;
  }

  static std::int32_t linear(void* /*context*/, const Block* block, const Map* map) {
    if (map->matrix != nullptr) std::fill_n(map->matrix, block->count, Real(0.5F));
    for (std::size_t i = 0; i < block->count; ++i) map->covariance[i] = 1 + kac::abs(block->state[i]);
    return 0;
  }

  static std::int32_t linear_move(void* context, const Block* block, const void* /*control*/,
                                  const Map* map) {
    return linear(context, block, map);
  }

  static std::int32_t instantiate(void* /*context*/, const Real* /*parameters*/, void* /*instance*/) {
    return 0;
  }

  static constexpr Real observations[] = {0, 1, -1, 2, 0.5F, -2, 1.5F, 0, 1};
  static constexpr Real matrix[] = {1, 0.5F, 0.25F, 1};
  static constexpr Real identity[] = {1, 0, 0, 1};

  static constexpr kac_shape shape = {sizeof(kac_shape), 2, 2, 0, 1};
  static constexpr kac_series series = {
      .size = sizeof(kac_series), .length = 8, .observations = observations, .stride = sizeof(Real)};
  static constexpr kac_series short_series = {
      .size = sizeof(kac_series), .length = 3, .observations = observations, .stride = sizeof(Real)};
  static constexpr KAC_TYPE(Real, filter_model) filter = {.size = sizeof(KAC_TYPE(Real, filter_model)),
                                                          .dimension = 2,
                                                          .normals = 2,
                                                          .payload_bytes = 1,
                                                          .start = move,
                                                          .move = move,
                                                          .log_potential = near,
                                                          .log_transition = transition};
  static constexpr KAC_TYPE(Real, regime_model) regime = {.size = sizeof(KAC_TYPE(Real, regime_model)),
                                                          .dimension = 2,
                                                          .normals = 2,
                                                          .start = move,
                                                          .move = move};
  static constexpr KAC_TYPE(Real, linear_model) linear_model = {.size = sizeof(KAC_TYPE(Real, linear_model)),
                                                                .states = 1,
                                                                .observed = 1,
                                                                .initial = linear,
                                                                .transition = linear_move,
                                                                .sensor = linear};
  static constexpr KAC_TYPE(Real, kalman_model) kalman = {.size = sizeof(KAC_TYPE(Real, kalman_model)),
                                                          .states = 2,
                                                          .observed = 2,
                                                          .initial_covariance = identity,
                                                          .transition = {matrix, nullptr, identity},
                                                          .sensor = {matrix, nullptr, identity}};
  static constexpr KAC_TYPE(Real, parameters) parameters = {.size = sizeof(KAC_TYPE(Real, parameters)),
                                                            .dimension = 2,
                                                            .normals = 2,
                                                            .start = move,
                                                            .log_prior = bell,
                                                            .instantiate = instantiate};
  static constexpr KAC_TYPE(Real, chains_model) chains = {.size = sizeof(KAC_TYPE(Real, chains_model)),
                                                          .dimension = 2,
                                                          .normals = 2,
                                                          .start = move,
                                                          .log_density = bell};
  static constexpr KAC_TYPE(Real, rejuvenation_target) target = {
      .size = sizeof(KAC_TYPE(Real, rejuvenation_target)),
      .dimension = 2,
      .payload_bytes = 1,
      .log_density = bell};
  static constexpr KAC_TYPE(Real, sampler_model) sampler = {.size = sizeof(KAC_TYPE(Real, sampler_model)),
                                                            .dimension = 2,
                                                            .normals = 2,
                                                            .payload_bytes = 1,
                                                            .start = move,
                                                            .log_base = bell,
                                                            .log_factor = factor};
  static constexpr KAC_TYPE(Real, twisted_model) twisted = {.size = sizeof(KAC_TYPE(Real, twisted_model)),
                                                            .dimension = 2,
                                                            .normals = 2,
                                                            .start = move,
                                                            .move = move,
                                                            .twist = bell};
  static constexpr KAC_TYPE(Real, matrix) dense = {
      .size = sizeof(KAC_TYPE(Real, matrix)), .states = 2, .dense = matrix};
  static constexpr KAC_TYPE(Real, confinement_model) confinement = {
      .size = sizeof(KAC_TYPE(Real, confinement_model)),
      .dimension = 2,
      .normals = 2,
      .start = move,
      .move = move,
      .inside = inside,
      .observable = bell};
  static constexpr KAC_TYPE(Real, splitting_model) splitting = {
      .size = sizeof(KAC_TYPE(Real, splitting_model)),
      .dimension = 2,
      .normals = 2,
      .start = move,
      .move = move,
      .score = score};
};

}  // namespace snapshot_test
