// Exact steps, failures, bad options, sizes and resuming.
#include <cstring>

#include "models.hpp"

namespace models {
namespace {

// Particle i has a given log-factor and never moves.
template <class R>
struct Table {
  using Real = R;
  static constexpr int dimension = 1;
  std::array<Real, 4> values;

  void start(State<Real> x, Noise<Real>) const { x[0] = values[x.index() % 4]; }
  static void gibbs(State<Real>, Noise<Real>) {}
  static Real log_factor(ConstState<Real> x) { return x[0]; }
};

template <class Real>
Sampler<Table<Real>> table(std::array<Real, 4> values, Options<Real> options = {}, std::size_t count = 4) {
  options.kernel.kind = Kind::gibbs;
  return Sampler<Table<Real>>(count, Table<Real>{values}, options);
}

TEST_CASE_TEMPLATE("an adaptive step meets its target at any scale", Real, float, double) {
  for (const Real unit : {Real(1), Real(1e20)}) {
    auto sampler = table<Real>({0, 0, 0, -10 * unit}, {.threshold = 3.5F / 4});
    REQUIRE(sampler.step().ok());
    CHECK(support::near(sampler.temperature() * unit, 0.126060, 2e-6));
  }
}

TEST_CASE_TEMPLATE("tempering ends though most factors are zero", Real, float, double) {
  constexpr Real zero = -kac::infinity<Real>;
  auto sampler = table<Real>({0, zero, zero, zero});
  REQUIRE(sampler.run(1).ok());
  CHECK(support::near(sampler.log_z(), std::log(0.25), 4 * support::epsilon<Real>));
  CHECK(table<Real>({zero, zero, zero, zero}).run() == KAC_EXTINCT);
}

TEST_CASE_TEMPLATE("a NaN names its particle, and at first loses nothing", Real, float, double) {
  for (const Real bad : {kac::not_a_number<Real>, kac::infinity<Real>}) {
    for (const kac::Form form : {kac::Form::tempering, kac::Form::levels}) {
      auto sampler = table<Real>({0, bad, 0, 0}, {.form = form});
      CHECK(sampler.step() == KAC_BAD_DENSITY);
      CHECK((sampler.fault().particle == 1 && sampler.time() == 0 && sampler.log_z() == 0));
      sampler.column(0)[1] = 0;
      CHECK(sampler.run().ok());
    }
  }
}

TEST_CASE_TEMPLATE("a history follows the ancestors, of waste-free chains too", Real, float, double) {
  for (const std::size_t chains : {0, 10}) {
    const Real schedule[] = {0.25, 0.5, 1};
    auto sampler = table<Real>({0, -1, -2, -3}, {.schedule = schedule, .chains = chains}, 100);
    support::Memory memory(kac::History<Table<Real>>::bytes(100, 4));
    kac::History<Table<Real>> history(memory.buffer(), 100, 4);
    REQUIRE(history.record(sampler).ok());
    while (!sampler.done()) REQUIRE((sampler.step().ok() && history.record(sampler).ok()));
    for (std::size_t i = 0; i < 100; ++i) CHECK(history.line(i)[0][0] == sampler.column(0)[i]);
  }
}

// The C interface, on theta ~ N(0, 1) seen through unit noise. The context holds the observations.
template <class Real>
struct Host {
  using Block = KAC_TYPE(Real, block);
  using Handle = KAC_TYPE(Real, sampler);

  std::array<Real, 6> observations = {3, 1, 4, 1, 5, 9};
  KAC_TYPE(Real, sampler_model) model = {
      sizeof model,
      1,
      1,
      0,
      0,
      observations.data(),
      [](void*, const Block* block) {
        std::copy_n(block->normals, block->count, block->state);
        return 0;
      },
      [](void*, const Block* block, Real* values) {
        for (std::size_t i = 0; i < block->count; ++i) values[i] = -block->state[i] * block->state[i] / 2;
        return 0;
      },
      [](void* context, const Block* block, std::uint32_t k, Real* values) {
        const Real y = static_cast<Real*>(context)[k];
        for (std::size_t i = 0; i < block->count; ++i)
          values[i] = -(block->state[i] - y) * (block->state[i] - y) / 2;
        return y < 0 ? 7 : 0;
      },
      nullptr};
  KAC_TYPE(Real, kernel) kernel{};
  KAC_TYPE(Real, sampler_options) options{};
  support::Memory memory{KAC_SAMPLER_BYTES_FOR(sizeof(Real), 300, 1, 1, 0, 0)};
  Handle* sampler = nullptr;

  Host() {
    kernel.size = sizeof kernel;
    options.size = sizeof options;
    options.count = 300;
    options.form = KAC_DATA;
  }
  kac_status init(std::size_t missing = 0) {
    return KAC_FUNCTION(Real, sampler_init)(&sampler, memory.buffer().data(),
                                            memory.buffer().size() - missing, &model, &kernel, &options);
  }
  static kac_status take(Handle* from, std::uint32_t count) {
    REQUIRE(KAC_FUNCTION(Real, sampler_add)(from, count) == KAC_OK);
    return KAC_FUNCTION(Real, sampler_run)(from, 0);
  }
};

TEST_CASE_TEMPLATE("a copy carries on, and a reset starts over, with the same bytes", Real, float, double) {
  for (const kac_kernel_kind kind : {KAC_RANDOM_WALK, KAC_GUIDED_WALK, KAC_INDEPENDENCE}) {
    Host<Real> host;
    host.kernel.kind = kind;
    host.options.chains = kind == KAC_RANDOM_WALK ? KAC_WASTE_FREE : 0;
    REQUIRE((host.init() == KAC_OK && host.take(host.sampler, 6) == KAC_OK));
    const support::Bytes whole = support::snapshot<Real>(host.sampler);

    REQUIRE((KAC_FUNCTION(Real, sampler_reset)(host.sampler, 0) == KAC_OK &&
             host.take(host.sampler, 3) == KAC_OK));
    support::Memory elsewhere(host.memory.buffer().size() + 8);
    auto* const copy = reinterpret_cast<typename Host<Real>::Handle*>(elsewhere.buffer().data() + 8);
    std::memcpy(elsewhere.buffer().data() + 8, host.memory.buffer().data(), host.memory.buffer().size());
    std::ranges::fill(host.memory.buffer(), std::byte{0xff});
    REQUIRE(host.take(copy, 3) == KAC_OK);
    CHECK(support::snapshot<Real>(copy) == whole);
  }
}

TEST_CASE_TEMPLATE("a bad datum can be mended, but a failed move needs a reset", Real, float, double) {
  Host<Real> host;
  REQUIRE((host.init() == KAC_OK && host.take(host.sampler, 2) == KAC_OK));
  const support::Bytes before = support::snapshot<Real>(host.sampler);
  host.observations[2] = kac::not_a_number<Real>;
  CHECK(host.take(host.sampler, 1) == KAC_BAD_DENSITY);
  host.observations[2] = -1;
  CHECK(host.take(host.sampler, 0) == KAC_CALLBACK_FAILED);
  CHECK(kac_last_fault(host.sampler)->code == 7);
  CHECK(support::snapshot<Real>(host.sampler) == before);
  host.observations[2] = 4;
  CHECK(host.take(host.sampler, 0) == KAC_OK);

  host.observations[0] = kac::not_a_number<Real>;
  CHECK(host.take(host.sampler, 3) == KAC_BAD_DENSITY);
  CHECK(host.take(host.sampler, 0) == KAC_FAILED);
  CHECK(KAC_FUNCTION(Real, sampler_done)(host.sampler) == 0);
}

TEST_CASE_TEMPLATE("bad options are refused, and nothing is written", Real, float, double) {
  const auto refused = [](auto change, std::size_t missing = 0) {
    Host<Real> host;
    change(host);
    const kac_status status = host.init(missing);
    CHECK(std::ranges::count(host.memory.buffer(), std::byte{0xff}) == std::ssize(host.memory.buffer()));
    return status;
  };
  CHECK(refused([](auto&) {}, 1) == KAC_BUFFER_TOO_SMALL);
  CHECK(refused([](auto& host) { host.options.count = 0; }) == KAC_BAD_COUNT);
  CHECK(refused([](auto& host) { host.options.chains = 7; }) == KAC_BAD_COUNT);
  CHECK(refused([](auto& host) { host.options.form = 4; }) == KAC_BAD_SCHEDULE);
  CHECK(refused([](auto& host) { host.options.temperature = 2; }) == KAC_BAD_SCHEDULE);
  CHECK(refused([](auto& host) { host.options.level = 2; }) == KAC_BAD_SCHEDULE);
  CHECK(refused([](auto& host) { host.options.threshold = 1; }) == KAC_BAD_THRESHOLD);
  CHECK(refused([](auto& host) { host.options.threshold = kac::not_a_number<float>; }) == KAC_BAD_THRESHOLD);
  CHECK(refused([](auto& host) { host.options.schedule_length = 1; }) == KAC_NULL_ARGUMENT);
  CHECK(refused([](auto& host) { host.model.log_factor = nullptr; }) == KAC_NULL_ARGUMENT);
  CHECK(refused([](auto& host) { host.model.log_base = nullptr; }) == KAC_BAD_KERNEL);

  const std::vector<Real> schedules[] = {{0}, {-1, 1}, {0.5, 0.5, 1}, {kac::not_a_number<Real>, 1}};
  for (const auto& schedule : schedules)
    CHECK(table<Real>({}, {.schedule = schedule}).status() == KAC_BAD_SCHEDULE);
  CHECK(table<Real>({}, {.temperature = -1}).status() == KAC_BAD_SCHEDULE);
  CHECK(table<Real>({}, {.schedule = std::vector<Real>(257)}).status() == KAC_TOO_LARGE);
  CHECK(table<Real>({}).add() == KAC_BAD_SCHEDULE);
}

TEST_CASE_TEMPLATE("the size macro agrees with the function", Real, float, double) {
  Host<Real> host;
  for (const std::uint32_t count : {1, 129, 5000}) {
    for (const std::uint32_t size : {1, 9, 300}) {
      host.options.count = count;
      host.model.dimension = host.options.capacity = size;
      host.model.normals = host.model.payload_bytes = count / 3;
      CHECK(KAC_FUNCTION(Real, sampler_bytes)(&host.model, &host.options) ==
            KAC_SAMPLER_BYTES_FOR(sizeof(Real), count, size, count / 3, count / 3, size));
    }
  }
  static_assert(kac::Sampler<Table<float>, 100>::bytes() == KACF_SAMPLER_BYTES(100, 1, 0, 0));
  static_assert(kac::Sampler<Table<double>, 100>::bytes() == KAC_SAMPLER_BYTES(100, 1, 0, 0));
}

}  // namespace
}  // namespace models
