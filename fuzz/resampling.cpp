// Resamples from arbitrary weights, and checks what must hold whatever they are.
#include <cmath>
#include <numeric>

#include "kac/precision.hpp"
#include "memory.hpp"
#include "targets.hpp"

#define F(name) KAC_FUNCTION(Real, name)

namespace fuzz {
namespace {

using Ancestors = std::vector<std::uint32_t>;

// Runs of one value let a short input span several blocks.
template <class Real>
std::vector<Real> read_runs(Input& input, bool logarithms) {
  std::vector<Real> values;
  for (std::uint32_t runs = input.between(1, 16); runs != 0; --runs) {
    const Real value = input.real<Real>();
    const std::uint8_t length = input.byte();
    values.insert(values.end(), length < 192 ? length % 4 + 1 : (length - 191) * 5,
                  logarithms || length == 191 ? value : std::abs(value));
  }
  return values;
}

template <class Real>
std::vector<double> shares_of(const std::vector<Real>& values, bool logarithms) {
  const long double peak = *std::ranges::max_element(values);
  std::vector<double> shares;
  double total = 0;
  for (const Real value : values) {
    total += shares.emplace_back(logarithms ? std::exp(value - peak) : value / peak);
  }
  for (double& share : shares) share /= total;
  return shares;
}

void check_offspring(kac_scheme scheme, const std::vector<double>& shares, const Ancestors& ancestors) {
  std::vector<double> offspring(shares.size());
  for (const std::uint32_t ancestor : ancestors) {
    expect(ancestor < shares.size(), "indices are in range");
    expect(shares[ancestor] > 0, "a weight of zero has no offspring");
    ++offspring[ancestor];
  }
  expect(scheme == KAC_ACCEPT_OR_RECYCLE || std::ranges::is_sorted(ancestors), "ancestors are sorted");
  constexpr double rounding = 0.01;
  for (std::size_t i = 0; i < shares.size(); ++i) {
    const double excess = offspring[i] - shares[i] * static_cast<double>(ancestors.size());
    if (scheme == KAC_SYSTEMATIC) expect(std::abs(excess) < 1 + rounding, "systematic is within 1");
    if (scheme == KAC_STRATIFIED) expect(std::abs(excess) < 2 + rounding, "stratified is within 2");
    if (scheme == KAC_RESIDUAL) expect(excess > -1 - rounding, "residual keeps whole copies");
  }
}

template <class Real>
void check_totals(KAC_TYPE(Real, resampler)* resampler, const std::vector<Real>& values, bool logarithms,
                  const std::vector<double>& shares) {
  const double size = 1 / std::inner_product(shares.begin(), shares.end(), shares.begin(), 0.0);
  expect(std::abs(F(resampler_effective_sample_size)(resampler) / size - 1) < 1e-3,
         "the effective sample size is right");
  const auto peak = std::ranges::max_element(values);
  const double log_mean = (logarithms ? *peak : std::log(double{*peak})) -
                          std::log(shares[peak - values.begin()] * static_cast<double>(shares.size()));
  expect(std::abs(F(resampler_log_mean_weight)(resampler) - log_mean) < 1e-4 * (1 + std::abs(log_mean)),
         "the mean weight is right");
}

// Bad weights are named, and leave the resampler with those that it had.
template <class Real>
kac_status set(KAC_TYPE(Real, resampler)* resampler, const std::vector<Real>& values, bool logarithms) {
  constexpr Real infinity = std::numeric_limits<Real>::infinity();
  const Real zero = logarithms ? -infinity : 0;
  const auto bad = std::ranges::find_if(values, [&](Real x) { return !(x >= zero && x < infinity); });
  const Real earlier = 1;
  F(resampler_set_log_weights)(resampler, &earlier, 1);
  const kac_status status = (logarithms ? F(resampler_set_log_weights) : F(resampler_set_weights))(
      resampler, values.data(), values.size());
  if (bad == values.end()) {
    const bool extinct = std::ranges::all_of(values, [&](Real x) { return x == zero; });
    expect(status == (extinct ? KAC_EXTINCT : KAC_OK), "good weights are taken");
  } else {
    expect(status == KAC_BAD_WEIGHT && kac_last_fault(resampler)->particle == bad - values.begin(),
           "a bad weight is named");
    expect(F(resampler_log_mean_weight)(resampler) == earlier, "refused weights change nothing");
  }
  return status;
}

template <class Real>
void resample(Input& input) {
  const kac_scheme scheme = input.choice(KAC_ACCEPT_OR_RECYCLE);
  const bool logarithms = input.flag();
  const std::uint32_t wanted = input.flag() ? input.between(1, 3000) : 0;
  const kac_generator start = {input.bits<std::uint64_t>(), input.bits<std::uint64_t>()};
  const std::vector<Real> values = read_runs<Real>(input, logarithms);
  const std::uint32_t capacity = values.size() + input.between(0, 1);
  const std::size_t draws = wanted == 0 || scheme == KAC_ACCEPT_OR_RECYCLE ? values.size() : wanted;

  expect_same_on_every_isa([&] {
    const Memory memory(F(resampler_bytes)(capacity), {});
    KAC_TYPE(Real, resampler)* resampler = nullptr;
    F(resampler_init)(&resampler, memory.data(), memory.size(), capacity);
    if (set(resampler, values, logarithms) != KAC_OK) return Ancestors{};
    // Each is in range only if it is written, so the offspring add up to the draws.
    Ancestors ancestors(draws, UINT32_MAX);
    kac_generator generator = start;
    expect(F(resampler_draw)(resampler, scheme, &generator, ancestors.data(), draws) == KAC_OK,
           "a draw succeeds");
    if (kac_isa_in_use() == KAC_ISA_SCALAR) {
      const std::vector<double> shares = shares_of(values, logarithms);
      check_offspring(scheme, shares, ancestors);
      check_totals(resampler, values, logarithms, shares);
    }
    Digest rest;
    rest.add_each(generator.state, F(resampler_log_mean_weight)(resampler),
                  F(resampler_effective_sample_size)(resampler));
    ancestors.push_back(rest.value());
    return ancestors;
  });
}

}  // namespace

void resampling(Input& input) { input.flag() ? resample<float>(input) : resample<double>(input); }

}  // namespace fuzz
