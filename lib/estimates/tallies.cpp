#include "estimates/tallies.hpp"

#include <numeric>

#include "weights/compensated.hpp"
#include "weights/fixed.hpp"

namespace kac::core {
namespace {

using detail::Bits;

constexpr int bin_bits = 7;
constexpr std::size_t bins_a_pass = std::size_t{1} << bin_bits;
constexpr int weight_point = 62;
constexpr std::uint64_t unit_weight = std::uint64_t{1} << weight_point;

constexpr std::size_t binning_chunk = 128;

// Calls visit(bin, weight, value) for each of up to a chunk of particles that has weight and whose
// bin_of(value) is below `bins`. They are picked out with no branch that depends on one of them.
template <Precision Real, class BinOf, class Visit>
KAC_INLINE void visit_binned(std::span<const Real> weights, const Real* values, std::uint32_t bins,
                             BinOf bin_of, Visit visit) {
  std::uint32_t places[binning_chunk];
  const std::size_t found = detail::vectorised([=, to = +places, size = weights.size()]() KAC_INLINED {
    std::uint32_t some = 0;
#pragma omp simd reduction(+ : some)
    for (std::size_t i = 0; i < size; ++i) {
      const std::uint32_t place = bin_of(values[i]);
      to[i] = weights[i] > 0 ? place : bins;
      some += to[i] < bins ? 1 : 0;
    }
    return some;
  });
  if (found == weights.size()) {
    for (std::size_t i = 0; i < found; ++i) visit(places[i], weights[i], values[i]);
    return;
  }
  std::uint8_t inside[binning_chunk];
  std::size_t count = 0;
  for (std::size_t i = 0; count < found; ++i) {
    inside[count] = static_cast<std::uint8_t>(i);
    count += static_cast<std::size_t>(places[i] < bins);
  }
  for (const std::size_t i : std::span(inside, count)) visit(places[i], weights[i], values[i]);
}

template <Precision Real, class BinOf, class Visit>
void for_each_binned(const Cloud<Real>& cloud, const Real* column, std::size_t bins, BinOf bin_of,
                     Visit visit) {
  cloud.for_each_block([&](std::size_t first, std::size_t length, const Real* weights) {
    for (std::size_t done = 0; done < length; done += binning_chunk) {
      visit_binned<Real>({weights + done, std::min(binning_chunk, length - done)}, column + first + done,
                         static_cast<std::uint32_t>(bins), bin_of, visit);
    }
  });
}

// Integers in the same order as the reals that they stand for.
template <Precision Real>
KAC_INLINE Bits<Real> to_rank(Real value) {
  const Bits<Real> bits = detail::to_bits(value);
  return bits ^ ((0 - (bits >> (8 * sizeof(Real) - 1))) | detail::sign_mask<Real>);
}

template <Precision Real>
Real from_rank(Bits<Real> rank) {
  return detail::from_bits<Real>(rank >= detail::sign_mask<Real> ? rank ^ detail::sign_mask<Real> : ~rank);
}

// The weight that must lie at or below a quantile. It allows for the rounding of the probability itself, so
// that 0.1 of ten equal weights is the first of them.
template <Precision Real>
std::uint64_t weight_wanted(Real probability, std::uint64_t total) {
  if (probability == 1) return total;
  const std::uint64_t wanted = multiply_high(to_fixed(probability, 64), total);
  return std::max<std::uint64_t>(wanted - (wanted >> std::numeric_limits<Real>::digits), 1);
}

// A radix selection. Each pass narrows the range of ranks by 7 bits or more, so it needs neither a sort nor a
// copy. Its sums are in fixed point, so that every pass agrees with the last.
template <Precision Real>
struct Search {
  Real unit = 1;  // of weight
  std::uint64_t wanted = 0;
  Bits<Real> low = 0;
  Bits<Real> width = ~Bits<Real>{0};
};

// The weight in each part of a search's range. It lasts until the cloud's room is next used.
template <Precision Real>
class Pass {
 public:
  Pass(const Cloud<Real>& cloud, const Real* column, const Search<Real>& search)
      : masses_(reinterpret_cast<std::uint64_t*>(cloud.room()), bins_a_pass),
        shift_(std::max(static_cast<int>(std::bit_width(search.width)) - bin_bits, 0)) {
    static_assert(bins_a_pass * sizeof(std::uint64_t) <= weight_block * sizeof(Real));
    std::ranges::fill(masses_, 0);
    const auto bin_of = [search, shift = shift_](Real value) KAC_INLINED {
      const Bits<Real> offset = to_rank(value) - search.low;
      return static_cast<std::uint32_t>(offset <= search.width ? offset >> shift : Bits<Real>{bins_a_pass});
    };
    Bits<Real> least = search.width;
    Bits<Real> most = 0;
    for_each_binned(
        cloud, column, bins_a_pass, bin_of,
        [&least, &most, search, masses = masses_](std::size_t bin, Real weight, Real value) {
          const std::uint64_t units = to_fixed(std::min(weight / search.unit, Real(1)), weight_point);
          masses[bin] = std::min(masses[bin] + std::max<std::uint64_t>(units, 1), 2 * unit_weight);
          least = std::min<Bits<Real>>(least, to_rank(value) - search.low);
          most = std::max<Bits<Real>>(most, to_rank(value) - search.low);
        });
    least_ = least;
    most_ = most;
  }

  [[nodiscard]] std::uint64_t total() const {
    return std::accumulate(masses_.begin(), masses_.end(), std::uint64_t{0});
  }

  void narrow(Search<Real>& search) const {
    Bits<Real> bin = least_ >> shift_;
    for (; masses_[bin] < search.wanted; ++bin) search.wanted -= masses_[bin];
    const Bits<Real> least = std::max<Bits<Real>>(least_, bin << shift_);
    search.low += least;
    search.width = std::min<Bits<Real>>(most_, ((bin + 1) << shift_) - 1) - least;
  }

 private:
  std::span<std::uint64_t> masses_;
  int shift_;
  Bits<Real> least_;  // of the ranks that have weight, from the range's start
  Bits<Real> most_;
};

constexpr std::size_t searches_together = 8;

// They share the first pass, which is the longest.
template <Precision Real>
void find_quantiles(const Cloud<Real>& cloud, const Real* column, std::span<const Real> probabilities,
                    Real* quantiles) {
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
  const auto bins = static_cast<Real>(masses.size());
  if (!(low < high && is_finite((high - low) * bins))) return refusal(KAC_BAD_RANGE, "high");
  if (const Outcome outcome = cloud.check_column(column); outcome.failed()) return outcome;
  for (std::size_t done = 0; done < masses.size(); done += weight_block) {
    const auto bin_of = [=, before = static_cast<std::int32_t>(done)](Real value) KAC_INLINED {
      // Dividing last puts whole numbers on whole edges exactly.
      const Real place = detail::at_most((value - low) * bins / (high - low), bins - 1);
      const Real below_high = value <= high ? place : -1;
      return static_cast<std::uint32_t>(static_cast<std::int32_t>(value >= low ? below_high : -1) - before);
    };
    // The cloud's room holds what the sums have lost to rounding.
    const std::size_t size = std::min(weight_block, masses.size() - done);
    std::fill_n(&masses[done], size, Real(0));
    std::fill_n(cloud.room(), size, Real(0));
    for_each_binned(cloud, column, size, bin_of,
                    [sums = &masses[done], lost = cloud.room()](std::size_t bin, Real weight, Real) {
                      PositiveSum<Real>::add(weight, sums[bin], lost[bin]);
                    });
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
