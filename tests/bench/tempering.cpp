// Adaptive tempering, with random-walk moves that are shaped from the particles.
#include "tempering.h"

#include "baseline/baseline.hpp"
#include "kac/kac.hpp"
#include "timing.hpp"

namespace bench {
namespace {

template <class R>
struct Shifted {
  using Real = R;
  static constexpr int dimension = DIMENSION, normals = DIMENSION;

  static void start(kac::State<Real> x, kac::Noise<Real> noise) {
    for (int k = 0; k < dimension; ++k) x[k] = noise.normal(k);
  }
  static Real squared_distance(kac::ConstState<Real> x, Real centre) {
    Real sum = 0;
    for (int k = 0; k < dimension; ++k) sum += (x[k] - centre) * (x[k] - centre);
    return sum;
  }
  static Real log_base(kac::ConstState<Real> x) { return -squared_distance(x, 0) / 2; }
  static Real log_factor(kac::ConstState<Real> x) { return -5 * squared_distance(x, 1); }
};

template <class Real>
void tempering_in() {
  using Sampler = kac::Sampler<Shifted<Real>>;
  std::vector<std::byte> memory(Sampler::bytes(PARTICLES));
  std::uint64_t seed = 0;
  const auto from_cpp = [&] {
    Sampler sampler(memory, PARTICLES, {}, {.seed = ++seed, .moves = MOVES});
    require(sampler.run());
    return sampler.time() == STAGES ? sampler.log_z() : kac::not_a_number<Real>;
  };
  const auto from_c = [&] {
    return KAC_FUNCTION(Real, bench_tempering)(memory.data(), memory.size(), ++seed);
  };
  compare<Real>("tempering", PARTICLES, STAGES * PARTICLES * MOVES, baseline::tempering<Real>(),
                {{"cpp", from_cpp}, {"c", from_c}});
}

}  // namespace

void tempering() {
  tempering_in<float>();
  tempering_in<double>();
}

}  // namespace bench
