// Draws from the scalar distributions, over arrays of parameters that are checked first.
#pragma once

#include "random/groups.hpp"
#include "random/parameters.hpp"

namespace kac::core {

// Writes `count` draws, one after another. The laws below have faster ways with whole groups.
template <class Law, class Value, class... Parameters>
void draw_singly(Generator& generator, Value* values, std::size_t count,
                 const Stepped<Parameters>&... parameters) {
  [&](Generator local, Stepped<Parameters>... each) KAC_INLINED {
    for (std::size_t i = 0; i < count; ++i) values[i] = Law{each[i]...}.draw(local);
    generator.state = local.state;
  }(generator, parameters...);
}

// Each writes a whole number of groups, and no more than a stretch.
template <Precision Real>
class Fills {
  using Word = detail::Bits<Real>;
  using Reals = const Stepped<Real>&;
  using Counts = const Stepped<Count<Real>>&;
  template <template <class> class Law>
  using Of = std::type_identity<Law<Real>>;

 public:
  static void write(Of<Uniform> /*law*/, Generator& generator, Real* to, std::size_t count, Reals low,
                    Reals high) {
    alignas(stretch_alignment) Stretch<Word> words;
    kernels<Real>().fill_words(generator, reinterpret_cast<std::uint32_t*>(words.data()),
                               count * sizeof(Word) / 4);
    map_stepped<uniform_of>(to, count, Stepped<Word>{words.data(), 1}, low, high);
  }
  static void write(Of<Normal> /*law*/, Generator& generator, Real* to, std::size_t count, Reals mean,
                    Reals sd) {
    alignas(stretch_alignment) Stretch<Real> normals;
    fill_array<NoiseKind::normal>(generator, normals.data(), count);
    map_stepped<detail::normal_draw<Real>>(to, count, Stepped<Real>{normals.data(), 1}, mean, sd);
  }

  static void write(Of<Gamma> /*law*/, Generator& generator, Real* to, std::size_t count, Reals shape,
                    Reals scale) {
    for (std::size_t start = 0; start < count; start += noise_group) {
      const GammaGroup<Real> gammas(generator, shape.from(start), 1);
      for (std::size_t i = start; i < start + noise_group; ++i)
        to[i] = detail::gamma_draw(gammas.parts(generator, i - start), shape[i], scale[i]);
    }
  }
  static void write(Of<Beta> /*law*/, Generator& generator, Real* to, std::size_t count, Reals alpha,
                    Reals beta) {
    for (std::size_t start = 0; start < count; start += noise_group) {
      const GammaGroup<Real> first(generator, alpha.from(start), 1);
      const GammaGroup<Real> second(generator, beta.from(start), 1);
      for (std::size_t i = start; i < start + noise_group; ++i) {
        const auto x = first.parts(generator, i - start);
        to[i] = detail::beta_draw(x, second.parts(generator, i - start), alpha[i], beta[i]);
      }
    }
  }
  static void write(Of<StudentT> /*law*/, Generator& generator, Real* to, std::size_t count, Reals degrees,
                    Reals location, Reals scale) {
    for (std::size_t start = 0; start < count; start += noise_group) {
      const GammaGroup<Real> gammas(generator, degrees.from(start), Real(0.5));
      Group<Real> normals;
      fill_array<NoiseKind::normal>(generator, normals.data(), noise_group);
      for (std::size_t i = start; i < start + noise_group; ++i)
        to[i] = detail::student_draw(normals[i - start], gammas.parts(generator, i - start), degrees[i],
                                     location[i], scale[i]);
    }
  }

  // The same as single draws. Each takes one word, but for a tie, after which the words are out of step.
  static void write(Of<Bernoulli> /*law*/, Generator& generator, Count<Real>* to, std::size_t count,
                    Reals probability) {
    const Generator before = generator;
    alignas(stretch_alignment) Stretch<std::uint32_t> words;
    kernels<Real>().fill_words(generator, words.data(), count);
    map_stepped<detail::digits_above<Real>>(words.data(), count, Stepped<std::uint32_t>{words.data(), 1},
                                            probability);
    std::uint32_t ties = 0;
    for (std::size_t i = 0; i < count; ++i) ties |= words[i] == 0 ? 1 : 0;
    if (ties != 0) return draw_singly<Bernoulli<Real>>(generator = before, to, count, probability);
    for (std::size_t i = 0; i < count; ++i) to[i] = static_cast<Count<Real>>(words[i] >> 31);
  }

  static void write(Of<Binomial> /*law*/, Generator& generator, Count<Real>* to, std::size_t count,
                    Counts trials, Reals probability) {
    for (std::size_t start = 0; start < count; start += noise_group)
      draw_count_group<detail::BinomialCounts<Real>>(generator, to + start, trials.from(start),
                                                     probability.from(start));
  }
  static void write(Of<Poisson> /*law*/, Generator& generator, Count<Real>* to, std::size_t count,
                    Reals mean) {
    for (std::size_t start = 0; start < count; start += noise_group)
      draw_count_group<detail::PoissonCounts<Real>>(generator, to + start, mean.from(start));
  }

 private:
  KAC_INLINE static Real uniform_of(Word word, Real low, Real high) {
    return detail::uniform_draw(detail::uniform_from<Real>(word), low, high);
  }
};

// Groups take their turns at the stream, so no result depends on the length of a stretch.
template <template <class> class Law, Precision Real, class Value, class... Parameters>
kac_status fill(Generator& generator, Value* values, std::size_t count,
                const Stepped<Parameters>&... parameters) {
  if (values == nullptr) return KAC_NULL_ARGUMENT;
  if (const kac_status status = check_parameters<Law<Real>>(count, parameters...); status != KAC_OK)
    return status;
  constexpr std::type_identity<Law<Real>> law;
  std::size_t grouped = 0;
  if constexpr (requires { Fills<Real>::write(law, generator, values, count, parameters...); }) {
    static_assert(stretch_length % noise_group == 0);
    grouped = count / noise_group * noise_group;
    for_each_run<stretch_length>(grouped, [&](std::size_t start, std::size_t used) {
      Fills<Real>::write(law, generator, values + start, used, parameters.from(start)...);
    });
  }
  if (grouped != count)
    draw_singly<Law<Real>>(generator, values + grouped, count - grouped, parameters.from(grouped)...);
  return KAC_OK;
}

}  // namespace kac::core
