#include "estimates/tallies.hpp"

#include "estimates/bins.hpp"
#include "estimates/selection.hpp"
#include "weights/compensated.hpp"

namespace kac::core {
namespace {

// The bins that one reading of a column serves, which changes no bit. Firmware has little stack.
constexpr std::size_t bins_a_reading = has_vector_kernels ? 1024 : weight_block;
constexpr std::size_t binning_chunk = 64;

// The masses of some of a histogram's bins, and what their sums have lost to rounding.
template <Precision Real>
struct BinMasses {
  Bins<Real> bins;
  std::uint32_t first;
  std::uint32_t count;
  Real* masses;
  Real* lost;

  void fill(const Cloud<Real>& cloud, const Real* column) const {
    // A few particles among many bins clear only the losses that they use.
    const bool sparse =
        count == bins.count && cloud.count() <= std::min<std::size_t>(binning_chunk, count / 8);
    std::fill_n(masses, count, Real(0));
    if (!sparse) std::fill_n(lost, count, Real(0));
    cloud.for_each_unscaled([&](std::size_t start, std::size_t length, const BlockWeights<Real>& weights) {
      detail::vectorised([&]() KAC_INLINED {
        // The loops know that their stores leave a copy alone.
        const BinMasses own = {{bins.low, bins.high, bins.count}, first, count, masses, lost};
        for (std::size_t done = 0; done < length; done += binning_chunk)
          own.add(column + start + done, weights.unscaled + done, weights.scale,
                  std::min(binning_chunk, length - done), sparse);
      });
    });
  }

  // Up to a chunk of particles. One that is outside adds zero to some bin, which saves a branch. Neighbours
  // take different bins, so that they need not wait for each other.
  KAC_INLINE void add(const Real* values, const Real* weights, Real scale, std::size_t size,
                      bool sparse) const {
    std::uint32_t places[binning_chunk];
    Real terms[binning_chunk];
    const std::uint32_t spread = std::bit_floor(bins.count) - 1;
    const auto padded = static_cast<std::int32_t>(round_up(size, padding));
    KAC_INDEPENDENT
    for (std::int32_t i = 0; i < padded; ++i) {
      const Real value = values[i];
      places[i] = bins.place(value, static_cast<std::uint32_t>(i) & spread) - first;
      terms[i] = bins.choose(value, weights[i] * scale, 0);
    }
    const auto add_term = [&](std::size_t i) KAC_INLINED {
      const std::uint32_t place = places[i];
      PositiveSum<Real>::add(terms[i], masses[place], lost[place]);
    };
    if (count != bins.count) {
      each_that<std::uint32_t>(
          size, [&](std::size_t i) KAC_INLINED { return mask_if<std::uint32_t>(places[i] < count); },
          add_term);
      return;
    }
    for (std::size_t i = 0; sparse && i < size; ++i) lost[places[i]] = 0;
#pragma GCC unroll 4
    for (std::size_t i = 0; i < size; ++i) add_term(i);
  }
};

constexpr std::size_t searches_together = 8;

// They share the first pass, which is the longest.
template <Precision Real>
void find_quantiles(const Cloud<Real>& cloud, const Real* column, std::span<const Real> probabilities,
                    Real* quantiles) {
  using namespace selection;
  Search<Real> searches[searches_together];
  const Pass<Real> whole(cloud, column, {});
  const std::uint64_t total = whole.total();
  for (std::size_t k = 0; k < probabilities.size(); ++k) {
    const Real probability = probabilities[k];
    // Fixed point could not resolve a far tail, so there the probability itself is the unit, and sums
    // saturate.
    if (probability > 0 && probability * static_cast<Real>(cloud.count()) < Real(0.5)) {
      searches[k] = {.unit = probability, .wanted = unit_weight};
    } else {
      searches[k].wanted = weight_wanted(probability, total);
      whole.narrow(searches[k]);
    }
  }
  for (Search<Real>& search : std::span(searches, probabilities.size())) {
    while (search.width != 0) Pass<Real>(cloud, column, search).narrow(search);
    *quantiles++ = from_rank<Real>(search.low);
  }
}

}  // namespace

template <Precision Real>
Outcome Tallies<Real>::histogram(const Cloud<Real>& cloud, const Real* column, Real low, Real high,
                                 std::span<Real> masses) {
  if (masses.empty()) return refusal(KAC_BAD_COUNT, "bins");
  if (masses.size() > KAC_MAX_DIMENSION) return refusal(KAC_TOO_LARGE, "bins");
  const auto count = static_cast<std::uint32_t>(masses.size());
  if (!(low < high && is_finite((high - low) * static_cast<Real>(count))))
    return refusal(KAC_BAD_RANGE, "high");
  if (const Outcome outcome = cloud.check_column(column); outcome.failed()) return outcome;
  Real stack[has_vector_kernels ? bins_a_reading : 1];
  Real* const lost = has_vector_kernels ? stack : cloud.room();
  for (std::uint32_t first = 0; first < count; first += bins_a_reading) {
    const std::uint32_t size = std::min<std::uint32_t>(bins_a_reading, count - first);
    BinMasses<Real>{{low, high, count}, first, size, &masses[first], lost}.fill(cloud, column);
  }
  return {};
}

template <Precision Real>
Outcome Tallies<Real>::quantiles(const Cloud<Real>& cloud, const Real* column,
                                 std::span<const Real> probabilities, Real* quantiles) {
  if (!std::ranges::all_of(probabilities, [](Real p) { return p >= 0 && p <= 1; })) {
    return refusal(KAC_BAD_PROBABILITY, "probabilities");
  }
  if (const Outcome outcome = cloud.check_column(column); outcome.failed()) return outcome;
  for (std::size_t done = 0; done < probabilities.size(); done += searches_together) {
    const std::size_t size = std::min(searches_together, probabilities.size() - done);
    find_quantiles(cloud, column, probabilities.subspan(done, size), quantiles + done);
  }
  return {};
}

template struct Tallies<float>;
template struct Tallies<double>;

}  // namespace kac::core
