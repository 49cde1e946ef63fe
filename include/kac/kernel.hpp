// Markov kernels, for chains and for samplers. kac/c/kernel.h says what each kind does.
#pragma once

#include <span>

#include "model.hpp"

namespace kac {

// What a user's move is aiming at: its scale, temperature, level and factor.
template <Precision Real>
using Stage = KAC_TYPE(Real, stage);

// The last three use the model's own code. Each of these may take a `const kac::Stage<Real>&` after the
// noise.
enum class KernelKind : kac_kernel_kind {
  random_walk = KAC_RANDOM_WALK,
  guided_walk = KAC_GUIDED_WALK,
  pcn = KAC_PCN,
  independence = KAC_INDEPENDENCE,  // void draw(x, noise) and Real log_proposal(x), or else Gaussian
  proposal = KAC_PROPOSAL,  // void propose(x, noise) if symmetric; or it returns log q(x | y) - log q(y | x)
  gibbs = KAC_GIBBS,        // void gibbs(x, noise)
};

// A model that has `bool inside(x)` is restricted to that set, under any kind.
template <Precision Real>
struct Kernel {
  KernelKind kind = KernelKind::random_walk;
  Real scale = 0;       // 0 for the kind's default
  Real acceptance = 0;  // the rate that tuning aims at; 0 for the kind's default

  // Optional, and copied: the Gaussian shape, with either deviations or a covariance, row after row.
  std::span<const Real> mean = {};
  std::span<const Real> deviations = {};
  std::span<const Real> covariance = {};
};

namespace detail {

template <class M, class Code>
[[gnu::noinline]] std::int32_t block_values(void* model, const typename Traits<M>::Block* block,
                                            RealOf<M>* values) noexcept {
  auto code = [held = Held(*static_cast<const M*>(model))](auto x) KAC_FLATTENED { return Code{}(*held, x); };
  return value_each<M, decltype(code)>(&code, block, values);
}

// The value callback, whose context is the model, for a captureless `Code` that maps a model and a particle
// to a value.
template <class M, class Code>
constexpr KAC_TYPE(RealOf<M>, value_callback) model_values(Code /*code*/) {
  return [](void* model, const typename Traits<M>::Block* block, RealOf<M>* values) noexcept {
    // A single chain calls this at every step, and has no use for a loop or a choice of instruction set.
    if (block->count != 1) return block_values<M, Code>(model, block, values);
    const typename Traits<M>::ConstState x = Traits<M>::state(*block, 0);
    *values = static_cast<RealOf<M>>(Code{}(*static_cast<const M*>(model), x));
    return std::int32_t{0};
  };
}

// Calls a move with the stage if it takes one.
template <class Code, class M, class X, class Real>
KAC_FLATTENED inline auto move_at_stage(const M& model, X x, Noise<Real> noise, const Stage<Real>& stage) {
  if constexpr (std::invocable<Code, const M&, X, Noise<Real>, const Stage<Real>&>) {
    return Code{}(model, x, noise, stage);
  } else {
    return Code{}(model, x, noise);
  }
}

// A kernel's move callback, or null if the model has no function that `Code` can call.
template <class M, class Code, class Real = RealOf<M>>
constexpr auto model_move(Code /*code*/) {
  using State = typename Traits<M>::State;
  if constexpr (std::invocable<Code, const M&, State, Noise<Real>> ||
                std::invocable<Code, const M&, State, Noise<Real>, const Stage<Real>&>) {
    return +[](void* model, const typename Traits<M>::Block* block, const Stage<Real>* stage,
               Real* log_ratios) noexcept {
      vectorised([=]() KAC_FLATTENED {
        each_index(block->count, [held = Held(*static_cast<const M*>(model)), block = *block, stage = *stage,
                                  log_ratios](std::size_t i) KAC_FLATTENED {
          (void)log_ratios;
          const auto move = [&]() KAC_FLATTENED {
            return move_at_stage<Code>(*held, Traits<M>::state(block, i), Traits<M>::noise(block, i), stage);
          };
          if constexpr (std::is_void_v<decltype(move())>) {
            move();
          } else {
            log_ratios[i] = move();
          }
        });
      });
      return std::int32_t{0};
    };
  } else {
    return nullptr;
  }
}

// A captureless lambda that calls the model's function of this name, if the arguments suit it.
#define KAC_MEMBER(name)                          \
  [](const auto& model, const auto&... arguments) \
      KAC_FLATTENED -> decltype(model.name(arguments...)) { return model.name(arguments...); }

// The value callback for `Code`, or null if the model has no function that it can call.
template <class M, class Code>
constexpr auto optional_values(Code code) {
  if constexpr (std::invocable<Code, const M&, typename Traits<M>::ConstState>) {
    return model_values<M>(code);
  } else {
    return nullptr;
  }
}

// Goes by the type, since under g++'s sanitizers no function's address can be compared at compile time.
template <class Callback>
constexpr bool is_set(Callback /*callback*/) {
  return !std::is_null_pointer_v<Callback>;
}

// The C form of a kernel, whose callbacks take the model as their context. A span of the wrong length makes
// it one that the library refuses.
template <class M, class Real = RealOf<M>>
KAC_TYPE(Real, kernel) c_kernel(const Kernel<Real>& kernel,
                                std::size_t dimension = Traits<M>::shape.dimension) {
  constexpr auto draw = model_move<M>(KAC_MEMBER(draw));
  constexpr auto propose = model_move<M>(KAC_MEMBER(propose));
  constexpr auto gibbs = model_move<M>(KAC_MEMBER(gibbs));
  constexpr auto log_proposal = optional_values<M>(KAC_MEMBER(log_proposal));
  constexpr auto inside = optional_values<M>(KAC_MEMBER(inside));
  KAC_CHECK_OPTIONAL(M, draw, is_set(draw), "void draw(kac::State<Real> x, kac::Noise<Real> noise) const");
  KAC_CHECK_OPTIONAL(M, propose, is_set(propose),
                     "void propose(kac::State<Real> x, kac::Noise<Real> noise) const");
  KAC_CHECK_OPTIONAL(M, gibbs, is_set(gibbs), "void gibbs(kac::State<Real> x, kac::Noise<Real> noise) const");
  KAC_CHECK_OPTIONAL(M, log_proposal, is_set(log_proposal),
                     "Real log_proposal(kac::ConstState<Real> x) const");
  KAC_CHECK_OPTIONAL(M, inside, is_set(inside), "bool inside(kac::ConstState<Real> x) const");

  const auto fits = [](std::span<const Real> values, std::size_t size) {
    return values.empty() || values.size() == size;
  };
  const auto data = [](std::span<const Real> values) { return values.empty() ? nullptr : values.data(); };
  const bool fit = fits(kernel.mean, dimension) && fits(kernel.deviations, dimension) &&
                   fits(kernel.covariance, dimension * dimension);
  const KernelKind kind = kernel.kind;
  return {.size = sizeof(KAC_TYPE(Real, kernel)),
          .kind = fit ? static_cast<kac_kernel_kind>(kind) : -1,
          .scale = kernel.scale,
          .acceptance = kernel.acceptance,
          .mean = data(kernel.mean),
          .deviations = data(kernel.deviations),
          .covariance = data(kernel.covariance),
          .move = kind == KernelKind::independence ? draw
                  : kind == KernelKind::proposal   ? propose
                  : kind == KernelKind::gibbs      ? gibbs
                                                   : nullptr,
          .log_proposal = kind == KernelKind::independence ? log_proposal : nullptr,
          .inside = inside};
}

}  // namespace detail
}  // namespace kac
