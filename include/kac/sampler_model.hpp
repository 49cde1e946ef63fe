// The functions that a sampler's model may have, as callbacks for a block.
#pragma once

#include "callbacks.hpp"
#include "kernel.hpp"

namespace kac::detail {

template <class M, class Code>
inline constexpr bool reads_particle = std::invocable<Code, const M&, typename Traits<M>::ConstState>;
template <class M, class Code>
inline constexpr bool reads_numbered =
    std::invocable<Code, const M&, typename Traits<M>::ConstState, std::size_t>;

template <class M>
struct SamplerTraits {
  using Real = RealOf<M>;
  using Block = typename Traits<M>::Block;
  using CModel = KAC_TYPE(Real, sampler_model);

  static constexpr auto log_factor = KAC_MEMBER(log_factor);
  static constexpr auto log_product = KAC_MEMBER(log_product);
  static constexpr auto energy = KAC_MEMBER(energy);
  static constexpr auto score = KAC_MEMBER(score);

  static constexpr bool has_one = reads_particle<M, decltype(log_factor)>;
  static constexpr bool has_many = reads_numbered<M, decltype(log_factor)>;
  static constexpr bool has_energy = reads_particle<M, decltype(energy)>;
  static constexpr bool has_score = reads_particle<M, decltype(score)>;

  static constexpr kac_form form = has_many ? KAC_DATA : has_score ? KAC_LEVELS : KAC_TEMPERING;

  // The callback for a captureless `Code` that maps a model, a particle and a factor's number to a value.
  template <class Code>
  static constexpr decltype(CModel::log_factor) numbered(Code /*code*/) {
    if constexpr (reads_numbered<M, Code>) {
      return [](void* model, const Block* block, std::uint32_t factor, Real* values) {
        auto code = [held = Held(*static_cast<const M*>(model)), factor](auto x)
                        KAC_FLATTENED { return Code{}(*held, x, std::size_t{factor}); };
        return value_each<M, decltype(code)>(&code, block, values);
      };
    } else {
      return nullptr;
    }
  }

  static CModel bind(M& model) {
    constexpr int factors =
        (has_one ? 1 : 0) + (has_many ? 1 : 0) + (has_energy ? 1 : 0) + (has_score ? 1 : 0);
    static_assert(
        factors == 1 || !Model<M>,
        "the model needs just one of: Real log_factor(kac::ConstState<Real> x[, std::size_t k]) const; "
        "energy(x); score(x)");
    constexpr auto log_base = optional_values<M>(KAC_MEMBER(log_base));
    KAC_CHECK_OPTIONAL(M, log_base, is_set(log_base), "Real log_base(kac::ConstState<Real> x) const");
    KAC_CHECK_OPTIONAL(M, log_product, (reads_numbered<M, decltype(log_product)>),
                       "Real log_product(kac::ConstState<Real> x, std::size_t k) const");
    const auto current = []([[maybe_unused]] const auto& self, [[maybe_unused]] auto x,
                            [[maybe_unused]] std::size_t k) KAC_FLATTENED -> Real {
      if constexpr (has_many) {
        return static_cast<Real>(self.log_factor(x, k));
      } else if constexpr (has_one) {
        return static_cast<Real>(self.log_factor(x));
      } else if constexpr (has_energy) {
        return -static_cast<Real>(self.energy(x));
      } else if constexpr (has_score) {
        return static_cast<Real>(self.score(x));
      } else {
        return 0;
      }
    };
    auto c_model = shaped_model<M, CModel>(&model);
    c_model.log_base = log_base;
    c_model.log_factor = numbered(current);
    c_model.log_product = numbered(log_product);
    return c_model;
  }
};

}  // namespace kac::detail
