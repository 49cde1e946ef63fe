// Draws from the scalar distributions, over arrays of parameters that are checked first.
#pragma once

#include "kac/random.hpp"
#include "random/noise.hpp"
#include "random/tiles.hpp"

namespace kac::core {

// Why a law that is not valid is refused.
template <class Law>
kac_status refusal(Law /*law*/) {
  return KAC_BAD_PARAMETER;
}
template <Precision Real>
kac_status refusal(Uniform<Real> /*law*/) {
  return KAC_BAD_RANGE;
}
template <Precision Real>
kac_status refusal(Integer<Real> /*law*/) {
  return KAC_BAD_RANGE;
}
template <Precision Real>
kac_status refusal(Bernoulli<Real> /*law*/) {
  return KAC_BAD_PROBABILITY;
}
template <Precision Real>
kac_status refusal(Binomial<Real> law) {
  return law.trials < 0 ? KAC_BAD_PARAMETER : KAC_BAD_PROBABILITY;
}

// g++ keeps in memory any object that is made in the very body of a loop marked independent, and then cannot
// vectorise it. So the law is made in here.
template <class Law, class... Parameters>
KAC_INLINE bool is_valid(Parameters... parameters) {
  return Law{parameters...}.valid();
}

template <class Law, class... Parameters>
bool all_valid(std::size_t count, Stepped<Parameters>... parameters) {
  if (detail::all(parameters.step == 0 ...)) return Law{parameters[0]...}.valid();
  return all_satisfy<is_valid<Law, Parameters...>>(count, parameters...);
}

template <class Law, class... Parameters>
kac_status check_parameters(std::size_t count, Stepped<Parameters>... parameters) {
  if (!detail::all(parameters.first != nullptr...)) return KAC_NULL_ARGUMENT;
  if (all_valid<Law>(count, parameters...)) return KAC_OK;
  std::size_t fault = 0;
  while (fault + 1 < count && Law{parameters[fault]...}.valid()) ++fault;
  return refusal(Law{parameters[fault]...});
}

template <class Law, class Value>
kac_status draw_one(Generator& generator, Law law, Value* value) {
  if (value == nullptr) return KAC_NULL_ARGUMENT;
  if (!law.valid()) return refusal(law);
  *value = law.draw(generator);
  return KAC_OK;
}

// Some draws are a function of the parameters and of one standard value, which `source` writes in bulk.
template <class Law>
struct Transformed;

template <Precision Real, Real (*Draw)(Generator&)>
void fill_singly(Generator& generator, Real* values, std::size_t count) {
  Generator local = generator;
  for (std::size_t i = 0; i < count; ++i) values[i] = Draw(local);
  generator = local;
}

// For the noise whose whole groups are the single draws, which is all but normals in float.
template <NoiseKind Kind, Precision Real, Real (*Draw)(Generator&)>
void fill_by_groups(Generator& generator, Real* values, std::size_t count) {
  constexpr bool same = Kind == NoiseKind::uniform || !detail::is_float<Real>;
  const std::size_t whole = same ? count / noise_group * noise_group : 0;
  if (whole != 0) fill_array<Kind>(generator, values, whole);
  fill_singly<Real, Draw>(generator, values + whole, count - whole);
}

template <Precision Real>
struct Transformed<Uniform<Real>> {
  static constexpr auto source = fill_by_groups<NoiseKind::uniform, Real, uniform<Real, Generator>>;
  static constexpr auto function = detail::uniform_draw<Real>;
};
template <Precision Real>
struct Transformed<Normal<Real>> {
  static constexpr auto source = fill_by_groups<NoiseKind::normal, Real, normal<Real, Generator>>;
  static constexpr auto function = detail::normal_draw<Real>;
};
template <Precision Real>
struct Transformed<Exponential<Real>> {
  static constexpr auto source = fill_singly<Real, detail::folded_uniform<Real, Generator>>;
  static constexpr auto function = detail::exponential_draw<Real>;
};

template <class Law, class Value, class... Parameters>
kac_status fill(Generator& generator, Value* values, std::size_t count, Stepped<Parameters>... parameters) {
  if (values == nullptr) return KAC_NULL_ARGUMENT;
  if (const kac_status status = check_parameters<Law>(count, parameters...); status != KAC_OK) return status;
  if constexpr (has_wide_tiles && requires { Transformed<Law>::source; }) {
    for_each_run<stretch_length>(count, [&](std::size_t start, std::size_t used) {
      alignas(64) Stretch<Value> standard;
      Transformed<Law>::source(generator, standard.data(), used);
      map_stepped<Transformed<Law>::function>(values + start, used, Stepped<Value>{standard.data(), 1},
                                              parameters.from(start)...);
    });
  } else {
    Generator local = generator;
    for (std::size_t i = 0; i < count; ++i) values[i] = Law{parameters[i]...}.draw(local);
    generator = local;
  }
  return KAC_OK;
}

}  // namespace kac::core
