// Rejection for a group of draws at once. Each stage is done for all that need it before the next, so that
// vectors can do the common stage, and no branch waits on a coin toss.
#pragma once

#include "kac/random/counting.hpp"
#include "kac/random/gamma.hpp"
#include "random/noise.hpp"
#include "random/tiles.hpp"

namespace kac::core {

template <class Value>
using Group = std::array<Value, noise_group>;

// Gamma draws of unit scale, whose shapes are `share` times the given ones.
template <Precision Real>
class GammaGroup {
  using Trial = detail::GammaTrial<Real>;
  using Height = detail::LazyUniform<Real>;

 public:
  [[gnu::noinline]] GammaGroup(Generator& generator, Stepped<Real> given, Real share) {
    for (std::size_t i = 0; i < noise_group; ++i) shapes_[i] = share * given[i];
    fill_array<NoiseKind::normal>(generator, normals_.data(), noise_group);
    kernels<Real>().fill_words(generator, words_.data(), noise_group);
    detail::for_each_index(noise_group, [this](std::size_t i) KAC_INLINED { squeezed_[i] = if_squeezed(i); });
  }

  // To be taken once for each i.
  KAC_INLINE detail::GammaParts<Real> parts(Generator& generator, std::size_t i) const {
    const Real factor = squeezed_[i] != 0 ? squeezed_[i] : settle(generator, i);
    return {factor, detail::gamma_exponential(generator, shapes_[i])};
  }

 private:
  [[nodiscard]] KAC_INLINE Real if_squeezed(std::size_t i) const {
    Trial trial(shapes_[i], normals_[i]);
    return trial.is_squeezed(Height(words_[i])) ? trial.value() : 0;
  }

  [[gnu::noinline]] Real settle(Generator& generator, std::size_t i) const {
    const Trial trial(shapes_[i], normals_[i]);
    return trial.passes(generator, Height(words_[i])) ? trial.value()
                                                      : detail::marsaglia_tsang(generator, shapes_[i]);
  }

  Group<Real> shapes_;
  Group<Real> normals_;
  Group<std::uint32_t> words_;
  Group<Real> squeezed_;  // the value of each first trial that the squeeze accepts, and otherwise zero
};

// Calls `visit(i)` for each member of a set of elements, and returns the set of those for which it is false.
template <class Visit>
KAC_INLINE std::uint32_t those_failing(std::uint32_t members, Visit visit) {
  static_assert(noise_group == 32, "a word holds a set");
  std::uint32_t failing = 0;
  for (; members != 0; members &= members - 1) {
    const int i = std::countr_zero(members);
    failing |= static_cast<std::uint32_t>(!visit(static_cast<std::size_t>(i))) << i;
  }
  return failing;
}

// A group of counts. `Counts` is as detail::draw_count takes it.
template <class Counts, class Value, class... Parameters>
void draw_count_group(Generator& generator, Value* values, Stepped<Parameters>... parameters) {
  Generator local = generator;
  Group<detail::CountProposal<typename Counts::Real>> proposals;
  std::uint32_t waiting = those_failing(UINT32_MAX, [&](std::size_t i) KAC_INLINED {
    const Counts counts{parameters[i]...};
    if (counts.mean >= detail::least_rejection_mean) return false;
    proposals[i].k = counts.by_inversion(local);
    return true;
  });
  for (int attempt = 0; attempt < detail::most_attempts && waiting != 0; ++attempt) {
    const std::uint32_t doubtful = those_failing(waiting, [&](std::size_t i) KAC_INLINED {
      proposals[i] = Counts{parameters[i]...}.proposer()(local);
      return proposals[i].squeezed;
    });
    waiting = those_failing(
        doubtful, [&](std::size_t i) KAC_INLINED { return proposals[i].passes(Counts{parameters[i]...}); });
  }
  for (std::size_t i = 0; i < noise_group; ++i)
    values[i] = (waiting >> i & 1) != 0 ? no_count : Counts{parameters[i]...}.outcome(proposals[i].k);
  generator.state = local.state;
}

}  // namespace kac::core
