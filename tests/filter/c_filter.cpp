// The filter through its C interface.
#include <string>

#include "models.hpp"
#include "support/walk.hpp"

namespace {

using support::snapshot;

// The linear Gaussian model as block callbacks, which return `code`. The control is added to the state.
template <class Real>
struct CFilter {
  using Block = KAC_TYPE(Real, block);

  static std::int32_t start(void* context, const Block* block) {
    std::copy_n(block->normals, block->count, block->state);
    return static_cast<CFilter*>(context)->code;
  }

  static std::int32_t move(void* context, const Block* block, const void* control) {
    for (std::size_t i = 0; i < block->count; ++i) {
      block->state[i] = Real(0.9) * block->state[i] + Real(0.7) * block->normals[i];
      if (control != nullptr) block->state[i] += *static_cast<const Real*>(control);
    }
    return static_cast<CFilter*>(context)->code;
  }

  static std::int32_t log_potential(void* context, const Block* block, const void* observation,
                                    Real* values) {
    for (std::size_t i = 0; i < block->count; ++i) {
      const Real miss = *static_cast<const Real*>(observation) - block->state[i];
      values[i] = -(miss * miss / Real(0.64) + kac::log(Real(0.64)) + kac::log_2pi<Real>) / 2;
    }
    return static_cast<CFilter*>(context)->code;
  }

  kac_status init() {
    return KAC_FUNCTION(Real, filter_init)(&filter, memory.buffer().data(), memory.buffer().size(), &model,
                                           &options);
  }

  std::int32_t code = 0;
  KAC_TYPE(Real, filter_model) model = {sizeof model,  1,       1,       0,       0,       this, start,  move,
                                        log_potential, nullptr, nullptr, nullptr, nullptr, 0,    nullptr};
  kac_options options = support::c_options(1001);
  support::Memory memory{KAC_FUNCTION(Real, filter_bytes)(&model, &options)};
  KAC_TYPE(Real, filter)* filter = nullptr;
};

}  // namespace

TEST_CASE_TEMPLATE("C and C++ hosts get the same bytes from a series with gaps", Real, float, double) {
  const Real rows[][2] = {{9, 9}, {1, 9}, {-2, 9}, {9, 9}, {3, 9}, {0, 9}};
  const std::uint8_t missing[] = {1, 0, 0, 200, 0, 0};
  Filter<LinearGaussian<Real>> expected(1001, LinearGaussian<Real>{});
  REQUIRE(expected.run(std::vector<std::optional<Real>>{{}, 1, -2, {}, 3, 0}).ok());

  CFilter<Real> c;
  REQUIRE(c.init() == KAC_OK);
  const kac_series parts[] = {
      {sizeof(kac_series), 0, nullptr, 0, nullptr, nullptr, nullptr, 0},
      {sizeof(kac_series), 4, rows, sizeof rows[0], missing, nullptr, nullptr, 0},
      {sizeof(kac_series), 2, rows + 4, sizeof rows[0], nullptr, nullptr, nullptr, 0}};
  const kac_series strideless[] = {{sizeof(kac_series), 2, rows, 0, nullptr, nullptr, nullptr, 0},
                                   {sizeof(kac_series), 2, rows, sizeof rows[0], nullptr, nullptr, rows, 0}};
  for (const kac_series& refused : strideless)
    CHECK(KAC_FUNCTION(Real, filter_run)(c.filter, &refused) == KAC_BAD_COUNT);
  for (const kac_series& part : parts) REQUIRE(KAC_FUNCTION(Real, filter_run)(c.filter, &part) == KAC_OK);
  CHECK(snapshot<Real>(KAC_FUNCTION(Real, filter_cloud)(c.filter)) == snapshot(expected));
}

TEST_CASE_TEMPLATE("a filter from bootstrap_init is the same one, and refuses all that it does not link",
                   Real, float, double) {
  const Real y = 1;
  CFilter<Real> any;
  CFilter<Real> c;
  const auto init = [&](const auto& model) {
    return KAC_FUNCTION(Real, filter_bootstrap_init)(&c.filter, c.memory.buffer().data(),
                                                     c.memory.buffer().size(), &model, &c.options);
  };
  c.options.scheme = KAC_STRATIFIED;
  CHECK(init(c.model) == KAC_NOT_BOOTSTRAP);
  CHECK(c.filter == nullptr);
  c.options.scheme = KAC_SYSTEMATIC;
  REQUIRE((any.init() == KAC_OK && init(c.model) == KAC_OK));

  std::array models = {c.model, c.model, c.model, c.model};
  models[0].propose_start = c.model.log_potential;
  models[1].propose = models[2].look_ahead = [](auto...) { return 1; };
  models[3].injection = Real(0.5);
  for (const auto& model : models) {
    CHECK(init(model) == KAC_NOT_BOOTSTRAP);
    CHECK(KAC_FUNCTION(Real, filter_set_model)(c.filter, &model) == KAC_NOT_BOOTSTRAP);
    CHECK(KAC_FUNCTION(Real, filter_reset)(c.filter, &model, 1) == KAC_NOT_BOOTSTRAP);
    for (auto* const filter : {any.filter, c.filter}) {
      REQUIRE(KAC_FUNCTION(Real, filter_step)(filter, &y, nullptr) == KAC_OK);
      REQUIRE(KAC_FUNCTION(Real, filter_predict)(filter, &y) == KAC_OK);
    }
  }
  CHECK(KAC_FUNCTION(Real, cloud_resamplings)(KAC_FUNCTION(Real, filter_cloud)(c.filter)) > 0);
  CHECK(snapshot<Real>(c.filter) == snapshot<Real>(any.filter));
}

TEST_CASE_TEMPLATE("a C filter passes controls on, and a copy of it carries on", Real, float, double) {
  const Real control = 50;
  const Real y = 51;
  CFilter<Real> c;
  REQUIRE(c.init() == KAC_OK);
  REQUIRE(KAC_FUNCTION(Real, filter_update)(c.filter, nullptr) == KAC_OK);
  support::Memory other = c.memory;
  auto* const copy = other.as<KAC_TYPE(Real, filter)>();
  REQUIRE(KAC_FUNCTION(Real, filter_step)(copy, &y, &control) == KAC_OK);
  REQUIRE(KAC_FUNCTION(Real, filter_predict)(c.filter, &control) == KAC_OK);
  REQUIRE(KAC_FUNCTION(Real, filter_update)(c.filter, &y) == KAC_OK);
  CHECK(snapshot<Real>(copy) == snapshot<Real>(c.filter));
  CHECK(KAC_FUNCTION(Real, cloud_log_z)(KAC_FUNCTION(Real, filter_cloud)(copy)) > -2);
}

TEST_CASE_TEMPLATE("a C filter survives a failed update, and needs a reset after a failed move", Real, float,
                   double) {
  const Real y = 1;
  CFilter<Real> c;
  c.code = 3;
  CHECK(c.init() == KAC_CALLBACK_FAILED);
  REQUIRE(c.filter != nullptr);
  CHECK(kac_last_fault(c.filter)->code == 3);
  c.code = 0;
  CHECK(KAC_FUNCTION(Real, filter_update)(c.filter, &y) == KAC_FAILED);
  REQUIRE(KAC_FUNCTION(Real, filter_reset)(c.filter, nullptr, 1) == KAC_OK);
  c.code = 4;
  CHECK(KAC_FUNCTION(Real, filter_update)(c.filter, &y) == KAC_CALLBACK_FAILED);
  CHECK(KAC_FUNCTION(Real, filter_predict)(c.filter, nullptr) == KAC_CALLBACK_FAILED);
  c.code = 0;
  CHECK(KAC_FUNCTION(Real, filter_step)(c.filter, &y, nullptr) == KAC_FAILED);
}

TEST_CASE_TEMPLATE("a reset takes another model only if it is whole and of the same shape", Real, float,
                   double) {
  CFilter<Real> c;
  CFilter<Real> other;
  other.code = 5;
  REQUIRE(c.init() == KAC_OK);
  const support::Bytes before = snapshot<Real>(c.filter);
  auto wider = other.model;
  ++wider.uniforms;
  CHECK(KAC_FUNCTION(Real, filter_reset)(c.filter, &wider, 1) == KAC_BAD_DIMENSION);
  CHECK(std::string(kac_last_fault(c.filter)->argument) == "model");
  auto partial = other.model;
  partial.move = nullptr;
  CHECK(KAC_FUNCTION(Real, filter_reset)(c.filter, &partial, 1) == KAC_NULL_ARGUMENT);
  CHECK(KAC_FUNCTION(Real, filter_bytes)(&partial, &c.options) == 0);
  CHECK(snapshot<Real>(c.filter) == before);
  CHECK(KAC_FUNCTION(Real, filter_reset)(c.filter, nullptr, 1) == KAC_OK);
  CHECK(KAC_FUNCTION(Real, filter_reset)(c.filter, &other.model, 1) == KAC_CALLBACK_FAILED);
  CHECK(kac_last_fault(c.filter)->code == 5);
}

TEST_CASE_TEMPLATE("a model that reads normals and declares none is refused at its weighting", Real, float,
                   double) {
  const Real y = 0;
  for (const std::uint32_t uniforms : {0, 1}) {
    CFilter<Real> c;
    c.model.normals = 0;
    c.model.uniforms = uniforms;
    c.options.count = 1;
    REQUIRE(c.init() == KAC_OK);
    CHECK(KAC_FUNCTION(Real, filter_update)(c.filter, &y) == KAC_BAD_WEIGHT);
  }
}
