// Splitting against exact probabilities.
#include "models.hpp"
#include "support/statistics.hpp"

using namespace models;

namespace {

// Extinct runs count as zeros. Returns how many there were.
template <class M>
int check_unbiased(const M& model, std::size_t count, const kac::SplittingOptions& options, int runs,
                   double largest_error) {
  Split<M> splitting(count, model, options);
  support::Sample ratios;
  int extinct = 0;
  for (int seed = 0; seed < runs; ++seed) {
    REQUIRE(splitting.reset(seed).ok());
    const kac::Status status = splitting.run(ample);
    REQUIRE((status.ok() || status == KAC_EXTINCT));
    extinct += status.ok() ? 0 : 1;
    ratios.add(std::exp(splitting.log_probability() - model.log_exact()));
  }
  support::check_mean(ratios, 1, largest_error);
  return extinct;
}

}  // namespace

TEST_CASE_TEMPLATE("the gambler's ruin is unbiased with few replicas, despite ties and extinction", Real,
                   float, double) {
  for (const std::size_t count : {1, 2, 5}) {
    CAPTURE(count);
    CHECK(check_unbiased(Ruin<Real>{5, Real(0.4)}, count, {}, 30000, 0.025) > 0);
  }
  check_unbiased(Ruin<Real>{8, Real(0.4), 3}, 8, {}, 20000, 0.02);
  check_unbiased(Ruin<Real>{8, Real(0.4)}, 8, {.scheme = kac::Scheme::multinomial}, 20000, 0.02);
}

TEST_CASE_TEMPLATE("the gambler's ruin at 1e-15, and at 1e-48, which is below float's range", Real, float,
                   double) {
  check_unbiased(Ruin<Real>{32}, 1000, {}, 100, 0.035);
  check_unbiased(Ruin<Real>{101}, 2000, {}, 20, 0.12);
}

TEST_CASE_TEMPLATE("a constant score is plain Monte Carlo, over paths of any length", Real, float, double) {
  // A fair game from 20 to 0 or 100 lasts 1600 steps on average, and often ten times that.
  check_unbiased(Ruin<Real>{100, Real(0.5), 1000, 20}, 200, {}, 20, 0.05);
}

TEST_CASE_TEMPLATE("a continuous walk is unbiased at any quantile", Real, float, double) {
  for (const float quantile : {0.0F, 0.5F, 0.9F}) {
    CAPTURE(quantile);
    check_unbiased(Jumps<Real>{{5}}, 6, {.quantile = quantile}, 15000, 0.02);
  }
  // The ratios have a long tail, and with half as many runs one set in five misses this error.
  check_unbiased(Jumps<Real>{{60}}, 1000, {}, 260, 0.05);
}

TEST_CASE_TEMPLATE("the replicas end at their first states in B", Real, float, double) {
  Split<Jumps<Real>> splitting(500, Jumps<Real>{{15}});
  support::Sample overshoot;
  for (int seed = 0; seed < 100; ++seed) {
    REQUIRE((splitting.reset(seed).ok() && splitting.run(ample).ok()));
    REQUIRE(std::ranges::equal(splitting.column(0), splitting.payloads()));
    double sum = 0;
    for (const Real x : splitting.column(0)) sum += x - 15;
    overshoot.add(sum / 500);
  }
  support::check_mean(overshoot, 1, 0.02);
}

// Noise of two kinds from one stream would pair large normals with small uniforms, somewhere in the block.
TEST_CASE_TEMPLATE("a move's normals and uniforms are independent", Real, float, double) {
  using Block = KAC_TYPE(Real, block);
  support::Sample products;
  KAC_TYPE(Real, splitting_model) model{};
  model.size = sizeof model;
  model.dimension = model.normals = model.uniforms = 1;
  model.context = &products;
  model.start = model.move = [](void* context, const Block* block) {
    double squares = 0;
    double uniforms = 0;
    for (std::size_t i = 0; i < block->count; ++i) {
      squares += block->normals[i] * block->normals[i] - 1;
      uniforms += block->uniforms[i] - 0.5;
    }
    static_cast<support::Sample*>(context)->add(squares * uniforms / static_cast<double>(block->count));
    return std::int32_t{0};
  };
  model.score = [](void*, const Block* block, Real* scores) {
    std::fill_n(scores, block->count, Real(0));
    return std::int32_t{0};
  };
  kac_options options{};
  options.size = sizeof options;
  options.count = 32;
  support::Memory memory(KAC_FUNCTION(Real, splitting_bytes)(&model, &options, nullptr));
  KAC_TYPE(Real, splitting)* splitting = nullptr;
  REQUIRE(KAC_FUNCTION(Real, splitting_init)(&splitting, memory.buffer().data(), memory.buffer().size(),
                                             &model, &options, nullptr) == KAC_OK);
  REQUIRE(KAC_FUNCTION(Real, splitting_run)(splitting, 64000) == KAC_CAP_REACHED);
  support::check_mean(products, 0, 0.011);
}
