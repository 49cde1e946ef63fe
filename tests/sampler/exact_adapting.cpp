// What adapts to the particles leaves Z right over many stages.
#include "models.hpp"

namespace models {
namespace {

// The first coordinate is seen at 60 with unit noise, which takes some forty stages.
template <int Dimension>
struct Outlier : Prior<float, Dimension> {
  static float log_factor(ConstState<float> x) { return -(60 - x[0]) * (60 - x[0]) / 2; }
};

template <class Model>
void check_outlier(std::size_t count, const Options<float>& options, int runs, double largest_error) {
  constexpr double log_z = -900.346573590;  // -60^2 / 4 - log(2) / 2
  Sampler<Model> sampler(count, Model{}, options);
  support::Sample z;
  each_run(sampler, runs, [&] { z.add(std::exp(sampler.log_z() - log_z)); });
  support::check_mean(z, 1, largest_error);
}

// At temperature t its mean is 60 t / (1 + t), which these raise by equal steps.
std::vector<float> even_schedule() {
  std::vector<float> schedule(40);
  for (std::size_t k = 0; k < schedule.size(); ++k) schedule[k] = float(k + 1) / float(79 - k);
  return schedule;
}

// A shape fitted to the particles that it moves would leave Z 60% low here.
TEST_CASE("a fitted shape leaves Z right over many stages") {
  check_outlier<Outlier<12>>(1000, {.kernel = {.kind = Kind::independence}}, 40, 0.045);
}

// The temperatures and the rule that stops the moves would each leave it some 7% low.
TEST_CASE("the defaults leave Z right over many stages") { check_outlier<Outlier<1>>(1000, {}, 400, 0.012); }

// One fitted to all the chains would leave it 30% low.
TEST_CASE("a fitted shape leaves a waste-free sampler's Z right") {
  const auto schedule = even_schedule();
  check_outlier<Outlier<12>>(4096, {.schedule = schedule, .chains = 64, .moves = 2}, 150, 0.08);
}

// To stop when the chains happen to be bunched would leave it 7% low.
TEST_CASE("the length of waste-free chains leaves Z right") {
  const auto schedule = even_schedule();
  const float deviation[] = {1};
  check_outlier<Outlier<1>>(256, {.kernel = {.deviations = deviation}, .schedule = schedule, .chains = 16},
                            1000, 0.02);
}

// One move in four is a fresh draw of the target, so seven of a chain's particles are worth one.
struct Sticky : Gaussian<float, 1> {
  static constexpr int uniforms = 1;
  static float log_factor(ConstState<float> x) { return Outlier<1>::log_factor(x); }
  static void gibbs(State<float> x, Noise<float> noise, kac::Stage<float> stage) {
    const float precision = 1 + stage.temperature;
    const float fresh = 60 * stage.temperature / precision + noise.normal(0) / kac::sqrt(precision);
    x[0] = noise.uniform(0) < 0.25F ? fresh : x[0];
  }
};

// A correction for independent particles would leave it 5% low.
TEST_CASE("the temperatures that waste-free chains choose leave Z right") {
  check_outlier<Sticky>(8192, {.kernel = {.kind = Kind::gibbs}, .chains = 128, .moves = 1}, 500, 0.01);
}

}  // namespace
}  // namespace models
