// The Kalman prediction on factored covariances, by weighted Gram-Schmidt (Thornton 1976). No variance is
// found by subtraction, so none can turn negative.
#pragma once

#include "kalman/lanes.hpp"

namespace kac::core {

// The next state is matrix x + offset + noise.
template <class L>
struct Transition {
  typename L::Matrix matrix;
  typename L::Vector offset;
  typename L::Factors noise;
};

// A Gaussian is its mean plus U e, where e has independent components with variances D. A smoother asks for
// `carried` components ahead of the next state: the old state's e. Otherwise that count is zero.
template <class L>
class Prediction {
  using Real = typename L::Real;
  using Lane = typename L::Lane;
  using Stack = typename L::Stack;
  using Gaussian = typename L::Gaussian;

 public:
  // In stacks. A filter that stacks its rows carries nothing.
  static constexpr std::size_t work_entries(std::size_t states, std::size_t carried) {
    return states * (2 * ((states + carried + L::height - 1) / L::height) + 5);
  }

  KAC_INLINE Prediction(std::size_t states, std::size_t carried, Stack* work)
      : states_(states), carried_(carried), work_(work) {}

  // The two may be one.
  KAC_INLINE void operator()(Gaussian from, const Transition<L>& transition, Gaussian to) const {
    L::each_stack(states_, [&](std::size_t i) KAC_INLINED { load(from, transition, i); });
    L::repeat(0, states_, [&](std::size_t i) KAC_INLINED {
      spread(variance(i), from.factors(i, i));
      spread(variance(2 * states_ - 1 - i), transition.noise(i, i));
    });
    for (std::size_t i = 0; i < carried_; ++i) {
      for (std::size_t k = 0; k < 2 * states_; ++k)
        L::put(rows(i, k), [=](Lane) KAC_INLINED { return Stack{} + (k == i ? Real(1) : 0); });
      L::fill(to.mean[i], 0);
    }
    L::repeat(0, states_, [&](std::size_t i) KAC_INLINED { extract(to.mean[carried_ + i], mean(i), i); });
    const std::size_t size = carried_ + states_;
    L::repeat(0, size, [&](std::size_t j) KAC_INLINED { orthogonalise(size - 1 - j, to.factors); });
  }

 private:
  // The parts of the work. Those of row i give its whole stack, and the others have one value in every row.
  KAC_INLINE Stack* mean(std::size_t i) const { return work_ + i / L::height * L::width; }
  KAC_INLINE Stack* variance(std::size_t k) const { return work_ + (states_ + k) * L::width; }
  KAC_INLINE Stack* scaled(std::size_t k) const { return variance(2 * states_ + k); }
  KAC_INLINE Stack* rows(std::size_t i, std::size_t k) const {
    return scaled((i / L::height + 1) * 2 * states_ + k);
  }

  KAC_INLINE static void spread(Stack* target, const Real* value) {
    L::put(target, [=](Lane p) KAC_INLINED {
      return L::stack(0, L::height, [=](std::size_t) KAC_INLINED { return value[p]; });
    });
  }

  KAC_INLINE static void extract(Real* target, const Stack* stack, std::size_t row) {
    L::put(target, [=](Lane p) KAC_INLINED { return L::row_of(stack[p], row); });
  }

  // A row writes one new component as a sum of independent variables: the old e, and then the noise's in
  // reverse, so that the zeros of its triangle come last.
  KAC_INLINE void load(Gaussian from, const Transition<L>& transition, std::size_t i) const {
    const auto given = [&](std::size_t k, Lane p) KAC_INLINED {
      return L::stack(i, states_, [&](std::size_t row) KAC_INLINED { return transition.matrix[row][k][p]; });
    };
    const auto offset = [&](Lane p) KAC_INLINED {
      return L::stack(i, states_, [&](std::size_t row) KAC_INLINED { return transition.offset[row][p]; });
    };
    L::sum(mean(i), offset, 0, states_,
           [&](std::size_t k, Lane p) KAC_INLINED { return given(k, p) * from.mean[k][p]; });
    L::load(given, from.factors, states_, rows(carried_ + i, 0));
    L::repeat(i, states_, [&](std::size_t j) KAC_INLINED {
      L::put(rows(carried_ + i, 2 * states_ - 1 - j), [&](Lane p) KAC_INLINED {
        return L::stack(i, j + 1, [&](std::size_t row) KAC_INLINED {
          const Real entry = transition.noise(row, j)[p];
          return row == j ? 1 : entry;
        });
      });
    });
  }

  // Takes row j out of the rows above it. What that does to the rest of its own stack is never read.
  KAC_INLINE void orthogonalise(std::size_t j, typename L::Factors to) const {
    const std::size_t width = 2 * states_ - (j > carried_ ? j - carried_ : 0);
    const auto pivot = [&](std::size_t k, Lane p) KAC_INLINED { return L::row_of(rows(j, k)[p], j); };
    L::repeat(0, width, [&](std::size_t k) KAC_INLINED {
      L::set(scaled(k), [&](Lane p) KAC_INLINED { return variance(k)[p] * pivot(k, p); });
    });
    Stack own[L::width];
    covariance(j, width, own);
    extract(to(j, j), own, j);
    if (j == 0) return;
    Real inverse[L::width];
    L::set(inverse, [&](Lane p) KAC_INLINED { return L::reciprocal(L::row_of(own[p], j)); });
    L::each_stack(j, [&](std::size_t i) KAC_INLINED {
      Stack share[L::width];
      covariance(i, width, share);
      L::each([&](Lane p) KAC_INLINED { share[p] *= inverse[p]; });
      L::repeat(i, std::min(i + L::height, j),
                [&](std::size_t row) KAC_INLINED { extract(to(row, j), share, row); });
      L::repeat(0, width, [&](std::size_t k) KAC_INLINED {
        L::each([&](Lane p) KAC_INLINED { rows(i, k)[p] -= share[p] * pivot(k, p); });
      });
    });
  }

  // Of row i with the pivot's. Two sums halve the chain of additions, which bounds a single filter's speed.
  KAC_INLINE void covariance(std::size_t i, std::size_t width, Stack* result) const {
    const auto term = [&](std::size_t k, Lane p) KAC_INLINED { return rows(i, k)[p] * scaled(k)[p]; };
    const std::size_t half = width / 2;
    Stack rest[L::width];
    L::sum(
        result, [&](Lane p) KAC_INLINED { return term(0, p); }, 1, half, term);
    L::sum(
        rest, [&](Lane p) KAC_INLINED { return term(half, p); }, half + 1, width, term);
    L::each([&](Lane p) KAC_INLINED { result[p] += rest[p]; });
  }

  std::size_t states_;
  std::size_t carried_;
  Stack* work_;
};

}  // namespace kac::core
