// Each form of the sampler, with and without waste-free chains.
#include <kac/sampler.hpp>

#include "cases.hpp"

namespace determinism {
namespace {

template <class R>
struct Banana {
  using Real = R;
  static constexpr int dimension = 3, normals = 3;

  KAC_INLINE static void start(kac::State<Real> x, kac::Noise<Real> noise) {
    for (int k = 0; k < dimension; ++k) x[k] = noise.normal(k);
  }
  KAC_INLINE static Real log_base(kac::ConstState<Real> x) {
    return -(x[0] * x[0] + x[1] * x[1] + x[2] * x[2]) / 2;
  }
  KAC_INLINE static Real log_factor(kac::ConstState<Real> x, std::size_t k) {
    const Real miss = x[1] - x[0] * x[0] + x[2] - static_cast<Real>(static_cast<int>(k));
    return -8 * miss * miss;
  }
};

template <class Real>
void hash_run(const char* name, const kac::SamplerOptions<Real>& options) {
  kac::Sampler<Banana<Real>> sampler(memory(), 300, {}, options);
  if (options.form == kac::Form::data) require(sampler.add(3));
  require(sampler.run());
  Hash hash;
  for (std::size_t k = 0; k < 3; ++k) hash.add(sampler.column(k));
  hash.add(sampler.schedule());
  hash.add(sampler.best_state());
  hash.add(sampler.kernel_steps());
  for (const auto& estimate :
       {sampler.estimate_log_z(), sampler.estimate_expectation([](auto x) { return x[0]; })}) {
    hash.add(std::array{estimate.value, estimate.error});
    hash.add(estimate.status.code());
  }
  report({"sampler", name, precision<Real>}, "c++", hash.value());
}

template <class Real>
void hash_forms() {
  using kac::Form;
  using Kind = kac::KernelKind;
  hash_run<Real>("tempering", {.seed = 1, .form = Form::tempering});
  hash_run<Real>("data",
                 {.seed = 2, .form = Form::data, .kernel = {.kind = Kind::independence}, .chains = 20});
  hash_run<Real>("annealing", {.seed = 3,
                               .form = Form::annealing,
                               .kernel = {.kind = Kind::guided_walk},
                               .temperature = 9,
                               .moves = 2});
  hash_run<Real>("levels", {.seed = 4, .form = Form::levels, .kernel = {.kind = Kind::pcn}, .level = -0.125});
  hash_run<Real>("rejection",
                 {.seed = 5, .form = Form::tempering, .chains = 150, .moves = 1, .rejection = true});
}

}  // namespace

void hash_sampler() {
  hash_forms<float>();
  hash_forms<double>();
}

}  // namespace determinism
