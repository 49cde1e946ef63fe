// Random-walk Metropolis on N(0, 1) from 0, with a fixed step, by one chain and by many. The value is the
// mean of x^2.
#include "baseline/baseline.hpp"
#include "chains_host.h"
#include "kac/kac.hpp"
#include "timing.hpp"

namespace bench {
namespace {

constexpr double scale = 2.4;

template <class R>
struct Gaussian {
  using Real = R;
  static constexpr int dimension = 1;

  [[nodiscard]] static Real log_density(kac::ConstState<Real> x) { return -x[0] * x[0] / 2; }
  [[nodiscard]] static Real track(kac::ConstState<Real> x) { return x[0] * x[0]; }
};

template <class Real>
void chains_in(const char* workload, int count, int steps, baseline::Run (*tuned)(Real, int)) {
  using Chains = kac::Chains<Gaussian<Real>>;
  std::vector<std::byte> memory(Chains::bytes(count));
  std::uint64_t seed = 0;
  const auto from_cpp = [&] {
    Chains chains(memory, count, {}, {.kernel = {.scale = Real(scale)}, .seed = ++seed, .warm_up = 0});
    require(chains.run(steps));
    return chains.mean();
  };
  const auto from_c = [&] {
    return KAC_FUNCTION(Real, bench_chains)(memory.data(), memory.size(), count, ++seed, Real(scale), steps);
  };
  compare<Real>(workload, count, static_cast<double>(steps) * count, tuned(Real(scale), steps),
                {{"cpp", from_cpp}, {"c", from_c}});
}

}  // namespace

void chain() {
  chains_in<float>("chain", 1, 1000000, baseline::chain);
  chains_in<double>("chain", 1, 1000000, baseline::chain);
}

void chains() {
  chains_in<float>("chains", baseline::batch, 1000, baseline::chains);
  chains_in<double>("chains", baseline::batch, 1000, baseline::chains);
}

}  // namespace bench
