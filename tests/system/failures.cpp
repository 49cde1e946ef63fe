// Callbacks that fail or call back in, and calls at the wrong time.
#include <string>

#include "support/walk.hpp"

namespace {

using support::Walk;
using support::Walking;

// The walk, in blocks of 64, with a callback that can be made to fail.
template <class Real>
struct Troubled {
  using Block = KAC_TYPE(Real, block);

  static kac_options options() {
    kac_options options = support::c_options(700);
    options.block = 64;
    return options;
  }

  // Each fails on the block that holds particle 400, at step 3.
  static std::int32_t trouble(const Block* block) { return block->step == 3 && block->first == 384 ? -7 : 0; }
  static std::int32_t bad_move(void* context, const Block* block) {
    return Walk<Real>::move(context, block) + trouble(block);
  }
  static std::int32_t bad_potential(void* context, const Block* block, Real* values) {
    return Walk<Real>::log_potential(context, block, values) + trouble(block);
  }
  static std::int32_t nan_potential(void* context, const Block* block, Real* values) {
    Walk<Real>::log_potential(context, block, values);
    if (trouble(block) != 0) values[16] = kac::not_a_number<Real>;
    return 0;
  }

  [[nodiscard]] kac_status run(KAC_TYPE(Real, move_callback) move,
                               KAC_TYPE(Real, value_callback) potential) const {
    return KAC_FUNCTION(Real, system_run)(walking.system(), move, potential, nullptr, 10);
  }

  void check_fault(kac_status status, std::int32_t code, std::uint32_t particle, const char* argument = "") {
    const kac_fault fault = *kac_last_fault(walking.system());
    CHECK(fault.status == status);
    CHECK(fault.code == code);
    CHECK(fault.step == 3);
    CHECK(fault.particle == particle);
    CHECK(std::string(fault.argument) == argument);
  }

  support::Memory memory{Walking<Real>::bytes(options())};
  Walking<Real> walking{memory.buffer(), options()};
};

}  // namespace

TEST_CASE_TEMPLATE("a potential that fails leaves the particles moved, unweighted and usable", Real, float,
                   double) {
  using Case = Troubled<Real>;
  for (const bool by_nan : {false, true}) {
    Case troubled;
    const kac_status expected = by_nan ? KAC_BAD_WEIGHT : KAC_CALLBACK_FAILED;
    CHECK(troubled.run(Walk<Real>::move, by_nan ? Case::nan_potential : Case::bad_potential) == expected);
    troubled.check_fault(expected, by_nan ? 0 : -7, by_nan ? 400 : 384);

    Case calm;
    calm.walking.run(3);
    REQUIRE(KAC_FUNCTION(Real, system_move)(calm.walking.system(), Walk<Real>::move, nullptr) == KAC_OK);
    CHECK(troubled.walking.snapshot() == calm.walking.snapshot());
    troubled.check_fault(KAC_OK, 0, KAC_NO_PARTICLE);
    CHECK(troubled.walking.run(4) == calm.walking.run(4));
  }
}

TEST_CASE_TEMPLATE("a move that fails stops the system until a reset", Real, float, double) {
  Troubled<Real> troubled;
  auto* const system = troubled.walking.system();
  CHECK(troubled.run(Troubled<Real>::bad_move, Walk<Real>::log_potential) == KAC_CALLBACK_FAILED);
  troubled.check_fault(KAC_CALLBACK_FAILED, -7, 384);

  Real mean[2] = {};
  CHECK(troubled.run(Walk<Real>::move, Walk<Real>::log_potential) == KAC_FAILED);
  CHECK(KAC_FUNCTION(Real, system_start)(system, Walk<Real>::move, nullptr) == KAC_FAILED);
  CHECK(KAC_FUNCTION(Real, system_move)(system, nullptr, nullptr) == KAC_FAILED);
  CHECK(KAC_FUNCTION(Real, system_weight)(system, Walk<Real>::log_potential, nullptr) == KAC_FAILED);
  CHECK(KAC_FUNCTION(Real, system_resample)(system) == KAC_FAILED);
  CHECK(KAC_FUNCTION(Real, cloud_mean)(troubled.walking.cloud(), KAC_BEFORE_WEIGHTING, mean) == KAC_FAILED);

  REQUIRE(KAC_FUNCTION(Real, system_reset)(system, 0) == KAC_OK);
  REQUIRE(KAC_FUNCTION(Real, system_start)(system, Walk<Real>::move, nullptr) == KAC_OK);
  CHECK(troubled.walking.run(5) == Troubled<Real>().walking.run(5));
}

TEST_CASE_TEMPLATE("a callback that calls its own system is told that it is busy", Real, float, double) {
  using Block = KAC_TYPE(Real, block);
  Troubled<Real> troubled;
  const auto meddle = [](void* context, const Block* block, Real* values) {
    const auto& walking = *static_cast<Walking<Real>*>(context);
    Real mean[2] = {};
    CHECK(KAC_FUNCTION(Real, system_reset)(walking.system(), 1) == KAC_BUSY);
    CHECK(KAC_FUNCTION(Real, system_move)(walking.system(), nullptr, nullptr) == KAC_BUSY);
    CHECK(KAC_FUNCTION(Real, system_resample)(walking.system()) == KAC_BUSY);
    CHECK(KAC_FUNCTION(Real, cloud_mean)(walking.cloud(), KAC_AFTER_WEIGHTING, mean) == KAC_BUSY);
    CHECK(KAC_FUNCTION(Real, cloud_time)(walking.cloud()) == block->step);
    CHECK(block->count == std::min<std::size_t>(64, 700 - block->first));
    CHECK((block->normals == nullptr && block->uniforms == nullptr));
    return Walk<Real>::log_potential(nullptr, block, values);
  };
  REQUIRE(KAC_FUNCTION(Real, system_run)(troubled.walking.system(), Walk<Real>::move, meddle,
                                         &troubled.walking, 4) == KAC_OK);
  CHECK(troubled.walking.snapshot() == Troubled<Real>().walking.run(4));
}

TEST_CASE_TEMPLATE("a refused call names its argument, and changes nothing", Real, float, double) {
  Troubled<Real> troubled;
  auto* const system = troubled.walking.system();
  const support::Bytes before = troubled.walking.run(4);
  const auto check = [&](kac_status status, kac_status expected, const char* argument) {
    CHECK(status == expected);
    troubled.check_fault(expected, 0, KAC_NO_PARTICLE, argument);
    CHECK(troubled.walking.snapshot() == before);
  };
  const std::vector<Real> zeros(701);
  check(KAC_FUNCTION(Real, system_start)(system, nullptr, nullptr), KAC_NULL_ARGUMENT, "start");
  check(KAC_FUNCTION(Real, system_start)(system, Walk<Real>::move, nullptr), KAC_ALREADY_STARTED, "");
  check(KAC_FUNCTION(Real, system_weight)(system, nullptr, nullptr), KAC_NULL_ARGUMENT, "log_potential");
  check(KAC_FUNCTION(Real, system_add_log_weights)(system, nullptr, 700), KAC_NULL_ARGUMENT,
        "log_potentials");
  check(KAC_FUNCTION(Real, system_add_log_weights)(system, zeros.data(), 699), KAC_BAD_COUNT, "count");
  check(KAC_FUNCTION(Real, system_add_log_weights)(system, zeros.data(), 701), KAC_BAD_COUNT, "count");
  check(troubled.run(nullptr, Walk<Real>::log_potential), KAC_NULL_ARGUMENT, "move");
  check(troubled.run(Walk<Real>::move, nullptr), KAC_NULL_ARGUMENT, "log_potential");
}
