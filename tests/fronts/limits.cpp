// Asks for every kind of object at every mix of least, middling and largest sizes, and just past each limit.
#include "limits.hpp"

#include "../abi/request.hpp"

namespace limits {
namespace {

// Beside a shape, an object has up to three sizes of its own.
enum Field : std::uint8_t { count, dimension, noises, payload, first, second, third, fields };
using Sizes = std::array<std::uint32_t, fields>;

// A size must be accepted at `most` if the others are 1, and refused at `past`. One that is unused has zeros.
struct Limit {
  std::uint32_t most = 0;
  std::uint32_t past = most + 1;
};

constexpr Limit unused = {0, 0}, many = {KAC_MAX_COUNT}, wide = {KAC_MAX_DIMENSION},
                heavy = {KAC_MAX_PAYLOAD_BYTES}, linear = {KAC_MAX_LINEAR};
// An inner filter must fit in a payload.
constexpr Limit inner_count = {30'000'000, 70'000'000},
                inner_payload = {KAC_MAX_PAYLOAD_BYTES / 2, KAC_MAX_PAYLOAD_BYTES};
// A draw of PMMH has a parameter, the likelihood and a state at least.
constexpr Limit in_a_draw = {KAC_MAX_DIMENSION - 2};

struct Answer {
  std::size_t bytes;
  kac_status status;  // of init, on a buffer of one word
  std::uint64_t macro;
};

template <class Handle, class... Structs>
kac_status attempt(kac_status (*init)(Handle**, void*, std::size_t, Structs...),
                   std::type_identity_t<Structs>... structs) {
  std::uint64_t word = 0;
  Handle* handle = nullptr;
  const kac_status status = init(&handle, &word, sizeof word, structs...);
  return word == 0 && handle == nullptr ? status : kac_status{KAC_FAILED};
}

template <class Real>
abi_test::Request<Real> request_for(const Sizes& s) {
  abi_test::Request<Real> r;
  const auto lay = [&](auto&... each) {
    ((each.dimension = s[dimension], each.payload_bytes = s[payload]), ...);
  };
  const auto shape = [&](auto&... each) { ((lay(each), each.normals = s[noises], each.uniforms = 0), ...); };
  const auto number = [&](auto&... each) { ((each.count = s[count]), ...); };
  shape(r.shape, r.filter_model, r.regime_model, r.chains_model, r.rejuvenation_target, r.sampler_model,
        r.twisted_model, r.confinement_model, r.splitting_model);
  lay(r.history_options, r.fixed_lag_options, r.backward_options);
  number(r.options, r.chains_options, r.history_options, r.fixed_lag_options, r.backward_options,
         r.rejuvenation_options, r.lineage_options, r.path_chain_options, r.pmmh_options, r.sampler_options);
  r.options.block = 0;
  r.kernel.deviations = nullptr;
  r.series.length = r.history_options.capacity = r.fixed_lag_options.lag = r.backward_options.capacity =
      s[first];
  r.sampler_options.capacity = r.confinement_options.bins = r.lattice.most_steps = r.lineage_options.sums =
      s[first];
  r.linear_model.states = r.kalman_model.states = s[first];
  r.linear_model.observed = r.kalman_model.observed = r.backward_options.paths = r.pmmh_options.chains =
      s[second];
  r.parameters.dimension = s[third];
  r.rejuvenation_target.moved = s[dimension];
  return r;
}

template <class Real>
struct Kind {
  const char* name;
  Limit limits[fields];
  Answer (*ask)(abi_test::Request<Real>& r, const Sizes& s);
};

#define F(name) KAC_FUNCTION(Real, name)
#define ASK(kind, ...) F(kind##_bytes)(__VA_ARGS__), attempt(F(kind##_init), __VA_ARGS__)
#define ASKING [](abi_test::Request<Real> & r [[maybe_unused]], const Sizes& s) -> Answer
#define BYTES(macro, ...) macro(sizeof(Real), __VA_ARGS__)
#define SHAPE s[count], s[dimension], s[noises], s[payload]
#define LAYOUT s[count], s[dimension], s[payload]

// clang-format off
template <class Real>
constexpr Kind<Real> kinds[] = {
  {"resampler", {many}, ASKING { return {ASK(resampler, s[count]), BYTES(KAC_RESAMPLER_BYTES_FOR, s[count])}; }},
  {"system", {many, wide, wide, heavy}, ASKING {
    return {ASK(system, &r.shape, &r.options), BYTES(KAC_SYSTEM_BYTES_FOR, SHAPE, 0)}; }},
  {"filter", {many, wide, wide, heavy}, ASKING {
    return {ASK(filter, &r.filter_model, &r.options), BYTES(KAC_FILTER_BYTES_FOR, SHAPE, 0)}; }},
  {"twisted", {many, wide, wide, heavy}, ASKING {
    return {ASK(twisted, &r.twisted_model, &r.options), BYTES(KAC_TWISTED_BYTES_FOR, SHAPE, 0)}; }},
  {"splitting", {many, wide, wide, heavy}, ASKING {
    return {ASK(splitting, &r.splitting_model, &r.options, nullptr), BYTES(KAC_SPLITTING_BYTES_FOR, SHAPE, 0)}; }},
  {"confinement", {many, wide, wide, heavy, wide}, ASKING {
    return {ASK(confinement, &r.confinement_model, &r.options, &r.confinement_options),
            BYTES(KAC_CONFINEMENT_BYTES_FOR, SHAPE, s[first], 0)}; }},
  {"walks", {many, unused, unused, unused, {KAC_MAX_WALK_STEPS}}, ASKING {
    return {ASK(walks, &r.lattice, &r.options), BYTES(KAC_WALKS_BYTES_FOR, s[count], 3, s[first], 0)}; }},
  {"dense spectrum", {many, wide}, ASKING {
    r.matrix.states = s[dimension];
    return {ASK(spectrum, &r.matrix, &r.options, nullptr), BYTES(KAC_DENSE_SPECTRUM_BYTES_FOR, s[count], s[dimension], 0)}; }},
  {"spectrum", {many, unused, unused, unused, many, many}, ASKING {
    r.matrix = {.size = sizeof r.matrix, .states = UINT32_MAX, .row_length = s[first], .tracked = s[second],
                .row = [](void*, std::uint32_t, std::uint32_t*, Real*, std::uint32_t*) { return std::int32_t{1}; }};
    return {ASK(spectrum, &r.matrix, &r.options, nullptr), BYTES(KAC_SPECTRUM_BYTES_FOR, s[count], s[first], s[second], 0)}; }},
  {"sampler", {many, wide, wide, heavy, many}, ASKING {
    return {F(sampler_bytes)(&r.sampler_model, &r.sampler_options),
            attempt(F(sampler_init), &r.sampler_model, nullptr, &r.sampler_options), BYTES(KAC_SAMPLER_BYTES_FOR, SHAPE, s[first])}; }},
  {"chains", {many, wide, wide, heavy, wide}, ASKING {
    r.chains_model.quantities = s[first];
    r.chains_model.track = [](void*, const KAC_TYPE(Real, block)*, Real*, std::size_t) { return std::int32_t{1}; };
    return {F(chains_bytes)(&r.chains_model, &r.chains_options),
            attempt(F(chains_init), &r.chains_model, &r.kernel, &r.chains_options), BYTES(KAC_CHAINS_BYTES_FOR, SHAPE, s[first])}; }},
  {"rejuvenator", {many, wide, wide, heavy}, ASKING {
    return {F(rejuvenator_bytes)(&r.rejuvenation_target, &r.rejuvenation_options),
            attempt(F(rejuvenator_init), &r.rejuvenation_target, nullptr, &r.rejuvenation_options),
            BYTES(KAC_REJUVENATOR_BYTES_FOR, s[count], s[dimension], s[dimension], s[noises], s[payload])}; }},
  {"refresher", {many, wide, wide, heavy}, ASKING {
    return {ASK(refresher, &r.shape, &r.rejuvenation_options), BYTES(KAC_REFRESHER_BYTES_FOR, SHAPE)}; }},
  {"history", {many, wide, unused, heavy, many}, ASKING {
    return {ASK(history, &r.history_options), BYTES(KAC_HISTORY_BYTES_FOR, LAYOUT, s[first])}; }},
  {"fixed lag", {many, wide, unused, heavy, many}, ASKING {
    return {ASK(fixed_lag, &r.fixed_lag_options), BYTES(KAC_FIXED_LAG_BYTES_FOR, LAYOUT, s[first])}; }},
  {"backward", {many, wide, unused, heavy, many, many}, ASKING {
    return {ASK(backward, &r.backward_options), BYTES(KAC_BACKWARD_BYTES_FOR, LAYOUT, s[first], s[second])}; }},
  {"lineage", {many, unused, unused, unused, wide}, ASKING {
    return {ASK(lineage, &r.lineage_options), BYTES(KAC_LINEAGE_BYTES_FOR, s[count], s[first])}; }},
  {"path chain", {many, wide, wide, heavy, many}, ASKING {
    return {ASK(path_chain, &r.filter_model, &r.series, &r.path_chain_options),
            BYTES(KAC_PATH_CHAIN_BYTES_FOR, s[count], s[first], s[dimension], s[noises], s[payload], 0)}; }},
  {"correlated PMMH", {many, in_a_draw, wide, heavy, many, many, in_a_draw}, ASKING {
    r.pmmh_options.scheme = KAC_SYSTEMATIC, r.pmmh_options.paths = 0, r.pmmh_options.correlation = 0.5;
    return {ASK(pmmh, &r.parameters, &r.filter_model, &r.series, &r.pmmh_options),
            BYTES(KAC_PMMH_BYTES_FOR, s[second], s[third], 1, 0, s[count], s[dimension], s[noises], s[payload], s[first], 0)}; }},
  {"PMMH with paths", {many, in_a_draw, unused, heavy, in_a_draw, many}, ASKING {
    return {ASK(pmmh, &r.parameters, &r.filter_model, &r.series, &r.pmmh_options),
            BYTES(KAC_PMMH_BYTES_FOR, s[second], 1, 1, 0, s[count], s[dimension], 1, s[payload], 0, s[first])}; }},
  {"islands", {inner_count, wide, wide, inner_payload, many}, ASKING {
    const kac_options outer = {.size = sizeof outer, .count = s[first]};
    return {ASK(islands, &r.filter_model, &outer, &r.options), BYTES(KAC_ISLANDS_BYTES_FOR, s[first], s[count], s[dimension], s[noises], s[payload])}; }},
  {"SMC^2", {inner_count, wide, unused, inner_payload, many, {KAC_MAX_INSTANCE_BYTES}, wide}, ASKING {
    const kac_options outer = {.size = sizeof outer, .count = s[first]};
    r.parameters.instance_bytes = s[second];
    return {F(smc2_bytes)(&r.parameters, &r.filter_model, &outer, &r.options),
            attempt(F(smc2_init), &r.parameters, &r.filter_model, &outer, &r.options, nullptr),
            BYTES(KAC_SMC2_BYTES_FOR, s[first], s[third], 1, s[second], s[count], s[dimension], 1, s[payload])}; }},
  {"Kalman", {many, linear, unused, unused, linear, linear}, ASKING {
    r.kalman_model.controls = s[dimension], r.kalman_model.control_matrix = r.kalman_model.initial_mean;
    return {ASK(kalman, &r.kalman_model, s[count]), BYTES(KAC_KALMAN_BYTES_FOR, s[first], s[second], s[dimension], s[count])}; }},
  {"interacting", {many, wide, wide, heavy, linear, linear}, ASKING {
    return {ASK(interacting, &r.regime_model, &r.linear_model, &r.options),
            BYTES(KAC_INTERACTING_BYTES_FOR, s[count], s[dimension], s[noises], s[payload], s[first], s[second], 0)}; }},
  {"Kalman sampler", {many, unused, unused, unused, linear, linear, wide}, ASKING {
    return {F(kalman_sampler_bytes)(&r.parameters, &r.linear_model, &r.options),
            attempt(F(kalman_sampler_init), &r.parameters, &r.linear_model, &r.options, nullptr),
            BYTES(KAC_KALMAN_SAMPLER_BYTES_FOR, s[count], s[third], 1, s[first], s[second])}; }},
};
// clang-format on

#undef LAYOUT
#undef SHAPE
#undef BYTES
#undef ASKING
#undef ASK
#undef F

template <class Real>
class Probe {
 public:
  explicit Probe(const Kind<Real>& kind) : kind_(kind) {}

  bool passes() {
    for (std::size_t k = 0; k < fields; ++k) {
      if (kind_.limits[k].most != 0) try_alone(k);
    }
    for (Sizes sizes = ones; try_mix(sizes);) continue;
    return sound_;
  }

 private:
  static constexpr Sizes ones = {1, 1, 1, 1, 1, 1, 1};
  static constexpr std::uint64_t refused = UINT64_MAX;

  // The size function, the macro and init must agree. The macro is 64-bit on every machine.
  Answer ask(const Sizes& sizes) {
    abi_test::Request<Real> request = request_for<Real>(sizes);
    const Answer answer = kind_.ask(request, sizes);
    sound_ &= answer.bytes == 0 ? answer.status == KAC_TOO_LARGE
                                : answer.status == KAC_BUFFER_TOO_SMALL && answer.bytes == answer.macro;
    return answer;
  }

  std::uint64_t bytes(const Sizes& sizes) {
    const std::size_t bytes = ask(sizes).bytes;
    return bytes == 0 ? refused : bytes;
  }

  void try_alone(std::size_t k) {
    Sizes sizes = ones;
    sizes[k] = kind_.limits[k].most;
    const Answer answer = ask(sizes);
    sound_ &= (answer.bytes != 0) == (answer.macro <= PTRDIFF_MAX);
    for (const std::uint32_t past :
         {kind_.limits[k].past, std::uint32_t{1} << 31, std::uint32_t{UINT32_MAX}}) {
      sizes[k] = past;
      sound_ &= bytes(sizes) == refused;
    }
  }

  // The next size up, or 0 after the largest. Products of the middling one pass 2^32.
  [[nodiscard]] std::uint32_t after(std::size_t k, std::uint32_t size) const {
    const std::uint32_t most = kind_.limits[k].most;
    return size >= most ? 0 : size == 1 ? std::min<std::uint32_t>(70001, most) : most;
  }

  // A formula that wrapped round would give fewer bytes for a larger size. Moves to the next mix, if any.
  bool try_mix(Sizes& sizes) {
    const std::uint64_t here = bytes(sizes);
    for (std::size_t k = 0; k < fields; ++k) {
      Sizes larger = sizes;
      larger[k] = after(k, sizes[k]);
      // A kernel's tile is up to four times shorter in more dimensions.
      const bool shortens = k == dimension && here != refused;
      sound_ &= larger[k] == 0 || bytes(larger) >= (shortens ? here / 4 : here);
    }
    for (std::size_t k = 0; k < fields; ++k) {
      sizes[k] = after(k, sizes[k]);
      if (sizes[k] != 0) return true;
      sizes[k] = 1;
    }
    return false;
  }

  const Kind<Real>& kind_;
  bool sound_ = true;
};

template <class Real>
const char* first_breach_in() {
  for (const Kind<Real>& kind : kinds<Real>) {
    if (!Probe<Real>(kind).passes()) return kind.name;
  }
  return nullptr;
}

}  // namespace

extern "C" const char* first_breach_of_limits() {
  const char* const name = first_breach_in<float>();
  return name != nullptr ? name : first_breach_in<double>();
}

}  // namespace limits
