// Sizes, and the arguments that the nested methods refuse.
#include "c_host.h"
#include "models.hpp"

namespace nested {
namespace {

using Prior = Unknown<Scalar<double>>;

static_assert(sizeof(kac::Islands<Scalar<float>, 3, 700>::Buffer) == KACF_ISLANDS_BYTES(3, 700, 1, 1, 0));
static_assert(sizeof(kac::Smc2<Prior, 5, 9>::Buffer) ==
              KAC_SMC2_BYTES(5, 1, 1, sizeof(Scalar<double>), 9, 1, 1, 0));
static_assert(sizeof(kac::KalmanSampler<Unknown<Scalar<float>>, 70>::Buffer) ==
              KACF_KALMAN_SAMPLER_BYTES(70, 1, 1, 1, 1));
static_assert(kac::Smc2<Prior>::bytes({0, 1}) == 0 && kac::Smc2<Prior>::bytes({1, 0}) == 0);
static_assert(kac::Islands<Scalar<double>>::bytes({1, KAC_MAX_COUNT}) == 0);

// The arguments of smc2_init, all of them valid.
struct Arguments {
  kac_parameters parameters = nested_parameters();
  kac_filter_model model = nested_filter_model();
  kac_options outer = kac::detail::c_options(kac::Options{}, 40, 0);
  kac_options inner = kac::detail::c_options(kac::Options{}, 4, 0);
  kac_smc2_moves moves = {sizeof moves, 0, 0, nullptr};
  support::Memory memory{KAC_SMC2_BYTES(40, 1, 1, sizeof(double), 4, 1, 1, 0)};
  std::size_t bytes = memory.buffer().size();
  kac_smc2* smc2 = nullptr;

  kac_status init() {
    return kac_smc2_init(&smc2, memory.buffer().data(), bytes, &parameters, &model, &outer, &inner, &moves);
  }
};

TEST_CASE("the nested methods' macros give their functions' sizes") {
  Arguments a;
  kac_linear_model linear = nested_linear_model();
  for (const std::uint32_t n : {1, 3, 17, 40}) {
    a.outer.count = 1 + 29 * n;
    a.inner.count = 23 * n;
    a.parameters.dimension = a.parameters.uniforms = a.model.dimension = a.model.uniforms = linear.states = n;
    a.parameters.instance_bytes = a.model.payload_bytes = 5 * n;
    linear.observed = 41 - n;
    const std::uint64_t payload = a.model.payload_bytes;
    CHECK(kac_islands_bytes(&a.model, &a.outer, &a.inner) ==
          KAC_ISLANDS_BYTES(a.outer.count, a.inner.count, n, n + 1, payload));
    CHECK(kac_smc2_bytes(&a.parameters, &a.model, &a.outer, &a.inner) ==
          KAC_SMC2_BYTES(a.outer.count, n, n + 1, payload, a.inner.count, n, n + 1, payload));
    CHECK(kac_kalman_sampler_bytes(&a.parameters, &linear, &a.outer) ==
          KAC_KALMAN_SAMPLER_BYTES(a.outer.count, n, n + 1, n, 41 - n));
  }
}

TEST_CASE("SMC^2 refuses bad arguments, and writes nothing") {
  const auto check = [](kac_status expected, void (*spoil)(Arguments&)) {
    Arguments a;
    spoil(a);
    CHECK(a.init() == expected);
    CHECK(a.smc2 == nullptr);
    CHECK(std::ranges::all_of(a.memory.buffer(), [](std::byte byte) { return byte == std::byte{0xff}; }));
  };
  static constexpr double zero = 0;
  check(KAC_BUFFER_TOO_SMALL, [](Arguments& a) { --a.bytes; });
  check(KAC_BAD_COUNT, [](Arguments& a) { a.outer.count = 0; });
  check(KAC_BAD_COUNT, [](Arguments& a) { a.inner.count = 0; });
  check(KAC_TOO_LARGE, [](Arguments& a) { a.inner.count = KAC_MAX_COUNT; });
  check(KAC_BAD_THRESHOLD, [](Arguments& a) { a.inner.threshold = NAN; });
  check(KAC_BAD_THRESHOLD, [](Arguments& a) { a.outer.threshold = 1; });
  check(KAC_BAD_PARAMETER, [](Arguments& a) { a.moves.deviations = &zero; });
  check(KAC_BAD_STRUCT_SIZE, [](Arguments& a) { a.moves.size = 0; });
  check(KAC_BAD_RANGE, [](Arguments& a) { a.parameters.lower = a.parameters.upper = &zero; });
  check(KAC_NULL_ARGUMENT, [](Arguments& a) { a.parameters.log_prior = nullptr; });
  check(KAC_NULL_ARGUMENT, [](Arguments& a) { a.parameters.instantiate = nullptr; });
  const double two[] = {1, 1};
  CHECK(Smc2<double>({4, 4}, Prior{}, kac::Smc2Options<double>{.deviations = two}).status() ==
        KAC_BAD_DIMENSION);
  CHECK(Islands<double>({0, 4}, Scalar<double>{}).state().status() == KAC_BAD_COUNT);
}

TEST_CASE("calls refuse another object, and a model of another shape") {
  Arguments a;
  REQUIRE(a.init() == KAC_OK);
  CHECK(kac_smc2_run(a.smc2, nullptr) == KAC_NULL_ARGUMENT);
  CHECK(kac_nest_mean(kac_smc2_nest(a.smc2), nullptr) == KAC_NULL_ARGUMENT);
  CHECK(kac_islands_iterate(a.memory.as<kac_islands>(), 1) == KAC_BAD_HANDLE);
  CHECK(kacf_smc2_reset(a.memory.as<kacf_smc2>(), 1) == KAC_BAD_HANDLE);
  CHECK(kac_kalman_sampler_report(a.memory.as<kac_kalman_sampler>()) == nullptr);
  ++a.parameters.instance_bytes;
  CHECK(kac_smc2_set_model(a.smc2, &a.parameters, &a.model) == KAC_BAD_DIMENSION);

  KalmanSampler<double> kalman(4, Prior{});
  double mean = 0;
  CHECK(kac_nest_mean(kalman.as<kac_nest>(), &mean) == KAC_BAD_HANDLE);
  kac_linear_model linear = nested_linear_model();
  ++linear.states;
  CHECK(kac_kalman_sampler_set_model(kalman.as<kac_kalman_sampler>(), &a.parameters, &linear) ==
        KAC_BAD_DIMENSION);
}

TEST_CASE("a draw past a bound is an error, and one on it has no weight") {
  static constexpr double zero = 0;
  Arguments a;
  a.parameters.lower = &zero;
  CHECK(a.init() == KAC_BAD_STATE);
  CHECK(kac_smc2_run(a.smc2, kac::Series(std::array{0.0}).c_series()) == KAC_FAILED);

  a.parameters.start = [](void*, const kac_block* block) {
    for (std::size_t i = 0; i < block->count; ++i) block->state[i] = (block->first + i) % 4 == 0 ? 0 : 0.5;
    return std::int32_t{0};
  };
  REQUIRE(a.init() == KAC_OK);
  kac_cloud* const cloud = kac_smc2_cloud(a.smc2);
  CHECK(kac_cloud_log_z(cloud) == doctest::Approx(std::log(0.75)));
  CHECK(std::count(kac_cloud_column(cloud, 0), kac_cloud_column(cloud, 0) + 40, 0.5) == 40);
  CHECK(kac_smc2_run(a.smc2, kac::Series(std::array{0.0}).c_series()) == KAC_OK);
  CHECK(kac_cloud_time(cloud) == 0);

  a.parameters.log_prior = [](void*, const kac_block* block, double* values) {
    std::fill_n(values, block->count, std::nan(""));
    return std::int32_t{0};
  };
  CHECK(a.init() == KAC_BAD_DENSITY);
  CHECK(kac_last_fault(a.smc2)->particle == 1);
}

}  // namespace
}  // namespace nested
