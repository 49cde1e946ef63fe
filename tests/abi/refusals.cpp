// What each init names when it refuses, and a series whose length was left out.
#include "methods.hpp"

namespace abi_test {
namespace {

// The entry points are one text for both precisions.
using R = Request<double>;
using M = Methods<double>;
using Method = void (*)(const R&, Trial&);

constexpr double negative[] = {-1, -1, -1, -1};
constexpr double endless[] = {kac::infinity<double>};
constexpr kac_kernel indefinite = {.size = sizeof indefinite, .covariance = negative};

struct Mistake {
  Method method;
  kac_status status;
  const char* argument;
  void (*make)(R&);
};

constexpr Mistake mistakes[] = {
    {M::system, KAC_BAD_STRUCT_SIZE, "shape", [](R& r) { r.shape.size = 0; }},
    {M::system, KAC_BAD_STRUCT_SIZE, "options", [](R& r) { r.options.size = 0; }},
    {M::system, KAC_BAD_COUNT, "count", [](R& r) { r.options.count = 0; }},
    {M::system, KAC_TOO_LARGE, "payload_bytes", [](R& r) { r.shape.payload_bytes = UINT32_MAX; }},
    {M::system, KAC_BAD_SCHEME, "when", [](R& r) { r.options.when = 9; }},
    {M::filter, KAC_BAD_STRUCT_SIZE, "model", [](R& r) { r.filter_model.size = 0; }},
    {M::filter, KAC_NULL_ARGUMENT, "start", [](R& r) { r.filter_model.start = nullptr; }},
    {M::filter, KAC_NULL_ARGUMENT, "move", [](R& r) { r.filter_model.move = nullptr; }},
    {M::filter, KAC_NULL_ARGUMENT, "log_potential", [](R& r) { r.filter_model.log_potential = nullptr; }},
    {M::filter, KAC_BAD_PROBABILITY, "injection", [](R& r) { r.filter_model.injection = 2; }},
    {M::filter, KAC_BAD_BLOCK, "block", [](R& r) { r.options.block = 5; }},
    {M::bootstrap, KAC_NOT_BOOTSTRAP, "scheme", [](R& r) { r.options.scheme = KAC_RESIDUAL; }},
    {M::bootstrap, KAC_NOT_BOOTSTRAP, "model", [](R& r) { r.filter_model.injection = 0.5; }},
    {M::bootstrap, KAC_NULL_ARGUMENT, "move", [](R& r) { r.filter_model.move = nullptr; }},
    {M::resampler, KAC_BAD_COUNT, "capacity", [](R& r) { r.options.count = 0; }},
    {M::kalman, KAC_BAD_DIMENSION, "states", [](R& r) { r.kalman_model.states = 0; }},
    {M::kalman, KAC_TOO_LARGE, "observed", [](R& r) { r.kalman_model.observed = 65; }},
    {M::kalman, KAC_TOO_LARGE, "controls", [](R& r) { r.kalman_model.controls = 65; }},
    {M::kalman, KAC_NULL_ARGUMENT, "control_matrix", [](R& r) { r.kalman_model.controls = 1; }},
    {M::kalman, KAC_NULL_ARGUMENT, "sensor", [](R& r) { r.kalman_model.sensor.matrix = nullptr; }},
    {M::kalman, KAC_BAD_MATRIX, "transition", [](R& r) { r.kalman_model.transition.offset = endless; }},
    {M::kalman, KAC_BAD_COVARIANCE, "initial", [](R& r) { r.kalman_model.initial_covariance = negative; }},
    {M::kalman, KAC_BAD_COVARIANCE, "transition",
     [](R& r) { r.kalman_model.transition.covariance = negative; }},
    {M::kalman, KAC_BAD_COVARIANCE, "sensor", [](R& r) { r.kalman_model.sensor.covariance = negative; }},
    {M::interacting, KAC_BAD_STRUCT_SIZE, "regime", [](R& r) { r.regime_model.size = 0; }},
    {M::interacting, KAC_BAD_STRUCT_SIZE, "linear", [](R& r) { r.linear_model.size = 0; }},
    {M::interacting, KAC_NULL_ARGUMENT, "move", [](R& r) { r.regime_model.move = nullptr; }},
    {M::interacting, KAC_NULL_ARGUMENT, "transition", [](R& r) { r.linear_model.transition = nullptr; }},
    {M::islands, KAC_BAD_COUNT, "count", [](R& r) { r.options.count = 0; }},
    {M::islands, KAC_BAD_COUNT, "inner", [](R& r) { r.inner.count = 0; }},
    {M::islands, KAC_BAD_STRUCT_SIZE, "outer", [](R& r) { r.options.size = 0; }},
    {M::islands, KAC_BAD_DIMENSION, "dimension", [](R& r) { r.filter_model.dimension = 0; }},
    {M::islands, KAC_BAD_TRANSPORT, "rank", [](R& r) { r.transport.rank = 1; }},
    {M::islands, KAC_BAD_TRANSPORT, "ranks", [](R& r) { r.transport.ranks = 0; }},
    {M::islands, KAC_BAD_TRANSPORT, "all_gather", [](R& r) { r.transport.ranks = 2; }},
    {M::smc2, KAC_NULL_ARGUMENT, "parameters.start", [](R& r) { r.parameters.start = nullptr; }},
    {M::smc2, KAC_NULL_ARGUMENT, "start", [](R& r) { r.filter_model.start = nullptr; }},
    {M::smc2, KAC_BAD_DIMENSION, "parameters.dimension", [](R& r) { r.parameters.dimension = 0; }},
    {M::smc2, KAC_NULL_ARGUMENT, "instantiate", [](R& r) { r.parameters.instantiate = nullptr; }},
    {M::smc2, KAC_BAD_RANGE, "lower", [](R& r) { r.parameters.lower = endless; }},
    {M::smc2, KAC_BAD_RANGE, "upper", [](R& r) { r.parameters.lower = r.parameters.upper = R::one; }},
    {M::smc2, KAC_BAD_PARAMETER, "deviations", [](R& r) { r.smc2_moves.deviations = negative; }},
    {M::kalman_sampler, KAC_NULL_ARGUMENT, "log_prior", [](R& r) { r.parameters.log_prior = nullptr; }},
    {M::kalman_sampler, KAC_NULL_ARGUMENT, "sensor", [](R& r) { r.linear_model.sensor = nullptr; }},
    {M::kalman_sampler, KAC_BAD_STRUCT_SIZE, "moves", [](R& r) { r.smc2_moves.size = 0; }},
    {M::chains, KAC_NULL_ARGUMENT, "track", [](R& r) { r.chains_model.quantities = 1; }},
    {M::chains, KAC_BAD_STRUCT_SIZE, "kernel", [](R& r) { r.kernel.size = 0; }},
    {M::chains, KAC_BAD_PARAMETER, "scale", [](R& r) { r.kernel.scale = -1; }},
    {M::chains, KAC_NOT_POSITIVE_DEFINITE, "covariance", [](R& r) { r.kernel = indefinite; }},
    {M::history, KAC_BAD_COUNT, "capacity", [](R& r) { r.history_options.capacity = 0; }},
    {M::history, KAC_BAD_DIMENSION, "payload_bytes",
     [](R& r) { r.history_options.noise = r.history_options.payload_bytes = 1; }},
    {M::fixed_lag, KAC_TOO_LARGE, "lag", [](R& r) { r.fixed_lag_options.lag = UINT32_MAX; }},
    {M::backward, KAC_BAD_PARAMETER, "method", [](R& r) { r.backward_options.method = 9; }},
    {M::backward, KAC_TOO_LARGE, "paths", [](R& r) { r.backward_options.paths = UINT32_MAX; }},
    {M::lineage, KAC_TOO_LARGE, "sums", [](R& r) { r.lineage_options.sums = UINT32_MAX; }},
    {M::path_chain, KAC_BAD_KERNEL, "method", [](R& r) { r.path_chain_options.method = 9; }},
    {M::path_chain, KAC_BAD_COUNT, "stride", [](R& r) { r.series.stride = 0; }},
    {M::path_chain, KAC_BAD_COUNT, "control_stride", [](R& r) { r.series.controls = R::observations; }},
    {M::rejuvenator, KAC_BAD_DIMENSION, "moved", [](R& r) { r.rejuvenation_target.moved = 2; }},
    {M::rejuvenator, KAC_NOT_POSITIVE_DEFINITE, "covariance", [](R& r) { r.kernel = indefinite; }},
    {M::refresher, KAC_BAD_COUNT, "count", [](R& r) { r.rejuvenation_options.count = 0; }},
    {M::pmmh, KAC_NULL_ARGUMENT, "log_prior", [](R& r) { r.parameters.log_prior = nullptr; }},
    {M::pmmh, KAC_BAD_COUNT, "length", [](R& r) { r.series.length = 0; }},
    {M::pmmh, KAC_BAD_PROBABILITY, "correlation", [](R& r) { r.pmmh_options.correlation = 1; }},
    {M::pmmh, KAC_NOT_POSITIVE_DEFINITE, "covariance", [](R& r) { r.pmmh_options.kernel = &indefinite; }},
    {M::sampler, KAC_NULL_ARGUMENT, "log_factor", [](R& r) { r.sampler_model.log_factor = nullptr; }},
    {M::sampler, KAC_BAD_COUNT, "chains", [](R& r) { r.sampler_options.chains = 7; }},
    {M::sampler, KAC_BAD_PROBABILITY, "acceptance", [](R& r) { r.kernel.acceptance = 1; }},
    {M::sampler, KAC_NOT_POSITIVE_DEFINITE, "covariance", [](R& r) { r.kernel = indefinite; }},
    {M::twisted, KAC_NULL_ARGUMENT, "twist", [](R& r) { r.twisted_model.twist = nullptr; }},
    {M::spectrum, KAC_NULL_ARGUMENT, "dense", [](R& r) { r.matrix.dense = nullptr; }},
    {M::spectrum, KAC_BAD_WEIGHT, "dense", [](R& r) { r.matrix.dense = negative; }},
    {M::spectrum, KAC_BAD_PARAMETER, "tracked", [](R& r) { r.matrix.tracked = 1; }},
    {M::spectrum, KAC_BAD_PARAMETER, "starts", [](R& r) { r.spectrum_options.starts = 2; }},
    {M::spectrum, KAC_BAD_PARAMETER, "burn_in", [](R& r) { r.spectrum_options.burn_in = 1; }},
    {M::confinement, KAC_NULL_ARGUMENT, "inside", [](R& r) { r.confinement_model.inside = nullptr; }},
    {M::confinement, KAC_BAD_COORDINATE, "coordinate", [](R& r) { r.confinement_options.coordinate = 1; }},
    {M::confinement, KAC_BAD_RANGE, "high", [](R& r) { r.confinement_options.high = -2; }},
    {M::walks, KAC_BAD_COUNT, "most_steps", [](R& r) { r.lattice.most_steps = 0; }},
    {M::walks, KAC_BAD_DIMENSION, "dimension", [](R& r) { r.lattice.dimension = 4; }},
    {M::splitting, KAC_NULL_ARGUMENT, "score", [](R& r) { r.splitting_model.score = nullptr; }},
    {M::splitting, KAC_BAD_PROBABILITY, "quantile", [](R& r) { r.splitting_options.quantile = 1; }},
};

TEST_CASE("a refused init names the field at fault, and only a covariance overwrites the buffer") {
  for (const Mistake& mistake : mistakes) {
    INFO("mistake ", &mistake - mistakes);
    R request;
    mistake.make(request);
    Trial trial;
    mistake.method(request, trial);
    CHECK(trial.status == mistake.status);
    CHECK(trial.refused == mistake.argument);
    CHECK(trial.overwritten ==
          (trial.status == KAC_BAD_COVARIANCE || trial.status == KAC_NOT_POSITIVE_DEFINITE));
  }
}

TEST_CASE("each init names a buffer that is a byte short") {
  R request;
  request.options.scheme = KAC_SYSTEMATIC;
  for (const Mistake& mistake : mistakes) {
    INFO("the method of mistake ", &mistake - mistakes);
    Trial trial;
    trial.shortfall = 1;
    mistake.method(request, trial);
    CHECK(trial.status == KAC_BUFFER_TOO_SMALL);
    CHECK(trial.refused == "buffer");
  }
}

TEST_CASE("a refusal names null structs and buffers, and nothing that is good") {
  const R r;
  support::Memory memory(1 << 16);
  const auto refusal = [&](const void* buffer, const kac_filter_model* model, const kac_options* options) {
    return std::string(kac_filter_refusal(buffer, 1 << 16, model, options));
  };
  CHECK(refusal(memory.as<void>(), &r.filter_model, &r.options).empty());
  CHECK(refusal(memory.as<char>() + 1, &r.filter_model, &r.options) == "buffer");
  CHECK(refusal(nullptr, &r.filter_model, &r.options) == "buffer");
  CHECK(refusal(nullptr, nullptr, &r.options) == "model");
  CHECK(refusal(nullptr, &r.filter_model, nullptr) == "options");
  CHECK(std::string(kac_kalman_refusal(memory.as<void>(), 1 << 16, &r.kalman_model, 0)).empty());
  CHECK(std::string(kac_kalman_refusal(nullptr, 0, &r.kalman_model, UINT32_MAX)) == "window");
  CHECK(std::string(kac_islands_refusal(nullptr, 0, &r.filter_model, &r.options, nullptr)) == "inner");
  CHECK(std::string(kac_team_refusal(nullptr, 0, 2, nullptr, nullptr)) == "parallel_for");
  CHECK(std::string(kac_team_refusal(
            nullptr, 0, 0, [](void*, std::uint32_t, kac_task, void*) {}, nullptr)) == "workers");
}

TEST_CASE("a series whose length was left out is refused, and an empty one is not") {
  R request;
  request.series.length = 0;
  for (const Method method : {M::filter, M::kalman, M::interacting, M::islands, M::smc2}) {
    request.series.observations = R::observations;
    Trial forgotten;
    method(request, forgotten);
    CHECK(forgotten.status == KAC_BAD_COUNT);

    request.series.observations = nullptr;
    Trial empty;
    method(request, empty);
    CHECK(empty.status == KAC_OK);
  }
}

}  // namespace
}  // namespace abi_test
