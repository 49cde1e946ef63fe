// Linear Gaussian laws, and models whose matrices depend on a particle.
#pragma once

#include <utility>

#include "model.hpp"

namespace kac {

// Whatever is left out of these is zero, and a covariance may be singular.
template <Precision Real, std::size_t Size>
struct Gaussian {
  Real mean[Size]{};
  Real covariance[Size][Size]{};
};

// The law of matrix x + offset + noise.
template <Precision Real, std::size_t Rows, std::size_t Columns = Rows>
struct Linear {
  Real matrix[Rows][Columns]{};
  Real offset[Rows]{};
  Real covariance[Rows][Rows]{};
};

namespace detail {

template <class M>
concept HasLinearSizes = requires {
  requires !std::is_member_pointer_v<decltype(&M::states)> &&
      !std::is_member_pointer_v<decltype(&M::observed)>;
  requires M::states >
  0 && M::states <= KAC_MAX_LINEAR&& M::observed > 0 && M::observed <= KAC_MAX_LINEAR;
};

struct LinearStandIn {
  static constexpr int states = 1;
  static constexpr int observed = 1;
};

// A linear model declares `states` and `observed`, and gives initial(x), transition(x[, control]) and
// sensor(x) for one particle x.
template <class M>
struct LinearTraits {
  using Real = RealOf<M>;
  using Sizes = std::conditional_t<HasLinearSizes<M>, M, LinearStandIn>;
  static constexpr std::size_t states = Sizes::states;
  static constexpr std::size_t observed = Sizes::observed;
  using CModel = KAC_TYPE(Real, linear_model);
  using Map = KAC_TYPE(Real, linear_map);
  using Block = typename Traits<M>::Block;
  using ConstState = typename Traits<M>::ConstState;

  // The C model whose context is `model`. Its controls are the addresses of a Control, if there is one.
  template <class... Control>
  static CModel bind(M& model) {
    CModel c_model = bind_unmoving(model);
    c_model.transition = transition<Control...>;
    return c_model;
  }

  // For calls that make no transition.
  static CModel bind_unmoving(M& model) {
    constexpr bool has_sizes = HasLinearSizes<M>;
    static_assert(has_sizes,
                  "the model needs: static constexpr int states = ..., observed = ...; from 1 to 64");
    const auto refuse = [](void*, const Block*, const void*, const Map*) -> std::int32_t { return 1; };
    return {sizeof(CModel), states, observed, &model, initial, refuse, sensor};
  }

  static std::int32_t initial(void* model, const Block* block, const Map* map) noexcept {
    constexpr bool valid = requires(const M& m, ConstState x) {
      { m.initial(x) } -> std::convertible_to<Gaussian<Real, states>>;
    };
    static_assert(valid || !checkable,
                  "the model needs: kac::Gaussian<Real, states> initial(kac::ConstState<Real> x) const");
    if constexpr (valid)
      write_each(block, map, [m = held(model)](ConstState x) KAC_FLATTENED { return (*m).initial(x); });
    return 0;
  }

  // A transition that takes no control serves for any, since a control may be meant for the move alone.
  template <class... Control>
  static std::int32_t transition(void* model, const Block* block, [[maybe_unused]] const void* control,
                                 const Map* map) noexcept {
    if constexpr (transits<Control...>) {
      write_each(block, map,
                 [m = held(model), ... input = Held<Control>(*static_cast<const Control*>(control))](
                     ConstState x) KAC_FLATTENED { return (*m).transition(x, *input...); });
    } else if constexpr (transits<>) {
      return transition<>(model, block, nullptr, map);
    } else {
      static_assert(
          transits<Control...> || !checkable,
          "the model needs: kac::Linear<Real, states> transition(kac::ConstState<Real> x[, control]) const");
    }
    return 0;
  }

  static std::int32_t sensor(void* model, const Block* block, const Map* map) noexcept {
    constexpr bool valid = requires(const M& m, ConstState x) {
      { m.sensor(x) } -> std::convertible_to<Linear<Real, observed, states>>;
    };
    static_assert(
        valid || !checkable,
        "the model needs: kac::Linear<Real, observed, states> sensor(kac::ConstState<Real> x) const");
    if constexpr (valid)
      write_each(block, map, [m = held(model)](ConstState x) KAC_FLATTENED { return (*m).sensor(x); });
    return 0;
  }

  template <class... Control>
  static constexpr bool transits = requires(const M& m, ConstState x, const Control&... control) {
    { m.transition(x, control...) } -> std::convertible_to<Linear<Real, states>>;
  };

 private:
  // A model whose declarations have had their message gets no more.
  static constexpr bool checkable = Model<M> && HasLinearSizes<M>;

  static Held<M> held(const void* model) { return Held<M>(*static_cast<const M*>(model)); }

  template <class Code>
  static void write_each(const Block* block, const Map* map, const Code& code) {
    vectorised([code, block = *block, map = *map]() KAC_FLATTENED {
      each_index(block.count,
                 [&](std::size_t i) KAC_FLATTENED { write(code(Traits<M>::state(block, i)), map, i); });
    });
  }

  KAC_INLINE static void write(const Gaussian<Real, states>& law, const Map& map, std::size_t i) {
    scatter(law.mean, map.offset + i);
    scatter(law.covariance, map.covariance + i);
  }

  template <std::size_t Rows>
  KAC_INLINE static void write(const Linear<Real, Rows, states>& law, const Map& map, std::size_t i) {
    scatter(law.matrix, map.matrix + i);
    scatter(law.offset, map.offset + i);
    scatter(law.covariance, map.covariance + i);
  }

  // With no loop left inside it, the loop over the particles vectorises.
  template <std::size_t Size>
  KAC_INLINE static void scatter(const Real (&values)[Size], Real* target) {
    [&]<std::size_t... K>(std::index_sequence<K...>) KAC_FLATTENED {
      ((target[K * KAC_LINEAR_BLOCK] = values[K]), ...);
    }
    (std::make_index_sequence<Size>());
  }

  template <std::size_t Rows, std::size_t Columns>
  KAC_INLINE static void scatter(const Real (&rows)[Rows][Columns], Real* target) {
    [&]<std::size_t... K>(std::index_sequence<K...>) KAC_FLATTENED {
      (scatter(rows[K], target + K * Columns * KAC_LINEAR_BLOCK), ...);
    }
    (std::make_index_sequence<Rows>());
  }
};

}  // namespace detail
}  // namespace kac
