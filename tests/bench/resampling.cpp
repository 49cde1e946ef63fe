// From normal log-weights to ancestor indices. The value is the middle ancestor's relative place, near 1/2.
#include "baseline/baseline.hpp"
#include "c_api.hpp"
#include "kac/resampler.hpp"
#include "plain/cloud.hpp"

namespace bench {
namespace {

template <class Real>
void resample_in(const char* workload, kac::Scheme scheme, int count) {
  // Several sets of weights take turns, so that no branch predictor learns them.
  kac::Generator generator(1);
  std::vector<Real> log_weights(std::max(4 * count, 1 << 18));
  KAC_FUNCTION(Real, fill_normal)(&generator, log_weights.data(), log_weights.size());
  std::vector<std::byte> memory(kac::Resampler<Real>::bytes(count));
  kac::Resampler<Real> resampler(memory, count);
  std::vector<std::uint32_t> ancestors(count);
  const auto units = static_cast<double>(log_weights.size());
  const auto from_cpp = [&] {
    double middles = 0;
    for (std::size_t first = 0; first < log_weights.size(); first += count) {
      require(resampler.set_log_weights(std::span(log_weights).subspan(first, count)));
      require(resampler.draw(generator, ancestors, scheme));
      middles += ancestors[count / 2];
    }
    return middles / units;
  };
  compare<Real>(workload, count, units,
                baseline::resampling(log_weights, count, scheme == kac::Scheme::multinomial),
                {{"cpp", from_cpp}});
}

void headline(const char* workload, kac::Scheme scheme) {
  for (const int count : {1024, 1 << 18}) {
    resample_in<float>(workload, scheme, count);
    resample_in<double>(workload, scheme, count);
  }
}

template <class Real>
struct PlainResampler {
  int count;
  plain::Random<Real> random{};
  std::vector<Real> weights = std::vector<Real>(count);
  std::vector<Real> spacings = std::vector<Real>(count + 1);
  std::vector<int> ancestors = std::vector<int>(count + 1);
  std::vector<int> ends = ancestors;
  plain::Table table{};

  void draw(const Real* log_weights, kac_scheme scheme) {
    const double sum = baseline::normalise(count, log_weights, weights.data()).sum;
    if (scheme == KAC_SYSTEMATIC) {
      baseline::systematic(count, weights.data(), sum, random.uniform(), ancestors.data());
    } else if (scheme == KAC_STRATIFIED) {
      plain::merge(count, weights.data(), sum, count, ancestors.data(),
                   [&](int i) { return i + double{random.uniform()}; });
    } else if (scheme == KAC_RESIDUAL) {
      residual(sum);
    } else if (scheme == KAC_MULTINOMIAL) {
      baseline::multinomial(random, count, count, weights.data(), sum, spacings.data(), ancestors.data());
    } else {
      table.set(count, weights.data());
      for (int i = 0; i < count; ++i)
        ancestors[i] = random.uniform() < weights[i] ? i : table.draw(random.uniform());
    }
  }

  void residual(double sum) {
    int rest = count;
    for (int i = 0; i < count; ++i) {
      const double expected = weights[i] * (count / sum);
      rest -= ends[i] = static_cast<int>(expected);
      weights[i] = static_cast<Real>(expected - ends[i]);
    }
    baseline::multinomial(random, count, rest, weights.data(), rest, spacings.data(), ancestors.data());
    for (int i = 0; i < rest; ++i) ++ends[ancestors[i]];
    std::fill(ancestors.begin(), ancestors.end(), 0);
    for (int i = 0, end = 0; i + 1 < count; ++i) ancestors[end += ends[i]] = i + 1;
    for (int i = 1; i < count; ++i) ancestors[i] = std::max(ancestors[i], ancestors[i - 1]);
  }
};

template <class Real>
void every_scheme(const std::string& variant, Real sd, int count) {
  if (!is_selected("resample", count)) return;
  PlainResampler<Real> by_hand{count};
  std::vector<Real> log_weights(std::max(count, 1 << 16));
  for (Real& value : log_weights) value = sd * by_hand.random.normal();
  const auto resampler = MAKE(resampler, count);
  kac::Generator generator(1);
  std::vector<std::uint32_t> ancestors(count);
  const auto units = static_cast<double>(log_weights.size());
  const auto each_set = [&](auto middle) {
    return [&, middle] {
      double middles = 0;
      for (std::size_t first = 0; first < log_weights.size(); first += count)
        middles += middle(&log_weights[first]);
      return middles / units;
    };
  };
  const std::string names[] = {"systematic", "stratified", "residual", "multinomial", "recycle"};
  for (kac_scheme scheme = KAC_SYSTEMATIC; scheme <= KAC_ACCEPT_OR_RECYCLE; ++scheme) {
    const auto reference = each_set([&](const Real* set) {
      by_hand.draw(set, scheme);
      return by_hand.ancestors[count / 2];
    });
    const auto from_c = each_set([&](const Real* set) {
      require(C(resampler_set_log_weights)(resampler, set, count));
      require(C(resampler_draw)(resampler, scheme, &generator, ancestors.data(), count));
      return ancestors[count / 2];
    });
    against_plain<Real>("resample-" + names[scheme] + variant, count, units, reference, {{"c", from_c}});
  }
}

}  // namespace

void resample() {
  for (const int count : {32, 1024, 1 << 20}) {
    every_scheme("-even", 0.3F, count);
    every_scheme("-even", 0.3, count);
    every_scheme("-uneven", 6.0F, count);
    every_scheme("-uneven", 6.0, count);
  }
}

void systematic() { headline("systematic", kac::Scheme::systematic); }
void multinomial() { headline("multinomial", kac::Scheme::multinomial); }

}  // namespace bench
