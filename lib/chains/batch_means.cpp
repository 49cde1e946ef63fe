// A monitor's estimates: an analysis of variance, whose groups are batches of consecutive draws. Batches
// of unequal length are weighted by it, so every draw counts.
#include <algorithm>

#include "chains/monitor.hpp"
#include "weights/fixed.hpp"

namespace kac::core {

// One quantity's draws. Its variances are population ones, so those within and between batches add up.
template <Precision Real>
class BatchMeans {
 public:
  enum class Need : std::uint8_t { mean, variance, batches };

  BatchMeans(Monitor<Real>& monitor, std::size_t quantity)
      : monitor_(monitor),
        quantity_(quantity),
        chains_(static_cast<Real>(monitor.chains_)),
        count_(to_real<Real>(monitor.draws_) * chains_),
        finest_(monitor.pieces_ / 2),
        // At least 32 batches in all. Whole chains are the best, since they are independent.
        per_chain_(monitor.chains_ >= 32 ? 1 : finest_) {}

  // Finds the mean and the variance. It comes before all else.
  Outcome prepare(Need need) {
    if (quantity_ >= monitor_.quantities_) return refusal(KAC_BAD_COORDINATE, "quantity");
    if (need == Need::batches ? monitor_.draws_ < 8 * finest_ : count_ < (need == Need::mean ? 1 : 2))
      return {.status = KAC_TOO_EARLY};
    Compensated<Real> sum;
    Compensated<Real> squares = monitor_.totals(quantity_).squares;
    for (std::size_t i = 0; i < monitor_.chains_; ++i) {
      sum.add(batch_sum(i, 0, 1));
      squares.add(monitor_.squares(quantity_)[i]);
    }
    offset_ = sum.value() / count_;
    variance_ = detail::at_least(squares.value() / count_ - offset_ * offset_, Real(0));
    if (!is_finite(need == Need::mean ? offset_ : variance_)) return {.status = KAC_BAD_STATE};
    const bool constant = variance_ < std::numeric_limits<Real>::min();
    return {.status = need == Need::batches && constant ? KAC_DEGENERATE : KAC_OK};
  }

  [[nodiscard]] Real mean() const { return monitor_.totals(quantity_).centre + offset_; }
  [[nodiscard]] Real sample_variance() const { return variance_ * (count_ / (count_ - 1)); }

  [[nodiscard]] Real effective_sample_size() const {
    return (batches(per_chain_) - 1) / between(per_chain_).share;
  }

  // It is never less than the rounding of the mean.
  [[nodiscard]] Real error() const {
    return std::max(kac::sqrt(variance_) / kac::sqrt(effective_sample_size()),
                    kac::abs(mean()) * (std::numeric_limits<Real>::epsilon() / 2));
  }

  [[nodiscard]] Real r_hat() const {
    const Real share = between(2).share;
    const Real within = detail::at_least(1 - share, Real(0)) / (1 - batches(2) / count_);
    return kac::sqrt(1 - batches(2) / count_ + share * (batches(2) / (batches(2) - 1)) / within);
  }

  // Each of the last three tests rejects about one sound run in 100,000 or fewer.
  [[nodiscard]] bool is_trusted() const {
    const auto [share, contributors] = between(per_chain_);
    const Real finest = between(finest_).share;
    const Real drifting = drift();
    if (!(share <= Real(0.2) && contributors >= 3)) return false;
    if (drifting > 30 * (finest - drifting) / (batches(finest_) - 2)) return false;
    if (monitor_.chains_ == 1 || per_chain_ == 1) return true;
    const Real apart = between(1).share;
    return apart <= (10 * (chains_ - 1) + 20) * (finest - apart) / (batches(finest_) - chains_);
  }

 private:
  struct Between {
    Real share;         // of the variance, that lies between the batches' means
    Real contributors;  // the effective number of batches that make it up
  };

  [[nodiscard]] Real batches(std::size_t per_chain) const { return static_cast<Real>(per_chain) * chains_; }

  // Batch j of a chain's `parts` starts at this piece. The last takes the open piece too.
  [[nodiscard]] std::size_t first_piece(std::size_t j, std::size_t parts) const {
    return j == parts ? monitor_.full_pieces() + 1 : (j * monitor_.full_pieces() + parts / 2) / parts;
  }

  [[nodiscard]] Real batch_length(std::size_t j, std::size_t parts) const {
    const auto draw = [&](std::size_t index) {
      return std::min(std::uint64_t{first_piece(index, parts)} << monitor_.log_length_, monitor_.draws_);
    };
    return to_real<Real>(draw(j + 1) - draw(j));
  }

  [[nodiscard]] Real batch_sum(std::size_t chain, std::size_t j, std::size_t parts) const {
    Real sum = j + 1 == parts ? monitor_.sums(quantity_)[chain] : 0;
    for (std::size_t piece = first_piece(j, parts); piece < first_piece(j + 1, parts); ++piece)
      sum += monitor_.piece(quantity_, piece)[chain];
    return sum;
  }

  // Of a batch's mean from the grand mean, in standard deviations.
  [[nodiscard]] Real distance(std::size_t chain, std::size_t j, std::size_t parts) const {
    return (batch_sum(chain, j, parts) / batch_length(j, parts) - offset_) / kac::sqrt(variance_);
  }

  [[nodiscard]] Between between(std::size_t parts) const {
    PositiveSum<Real> sum;
    PositiveSum<Real> squares;
    for (std::size_t j = 0; j < parts; ++j) {
      for (std::size_t i = 0; i < monitor_.chains_; ++i) {
        const Real away = distance(i, j, parts);
        const Real term = batch_length(j, parts) * away * away;
        sum.add(term);
        squares.add(term * term);
      }
    }
    return {sum.value() / count_, sum.value() * (sum.value() / squares.value())};
  }

  // The share of the variance that lies between the first parts of all chains and their second parts.
  [[nodiscard]] Real drift() const {
    Compensated<Real> sum;
    for (std::size_t i = 0; i < monitor_.chains_; ++i) sum.add(distance(i, 0, 2));
    const Real away = sum.value() / chains_;
    return away * away * batch_length(0, 2) / batch_length(1, 2);
  }

  Monitor<Real>& monitor_;
  std::size_t quantity_;
  Real chains_;
  Real count_;
  std::size_t finest_;  // the most batches that a chain can always be cut into, which is even
  std::size_t per_chain_;
  Real offset_ = 0;  // of the mean from the centre
  Real variance_ = 0;
};

namespace {

template <Precision Real>
Outcome read(BatchMeans<Real> batches, typename BatchMeans<Real>::Need need,
             Real (BatchMeans<Real>::*get)() const, Real& result) {
  const Outcome outcome = batches.prepare(need);
  if (!outcome.failed()) result = (batches.*get)();
  return outcome;
}

}  // namespace

template <Precision Real>
Outcome Monitor<Real>::mean(std::size_t quantity, Real& mean) {
  return read<Real>({*this, quantity}, BatchMeans<Real>::Need::mean, &BatchMeans<Real>::mean, mean);
}

template <Precision Real>
Outcome Monitor<Real>::variance(std::size_t quantity, Real& variance) {
  return read<Real>({*this, quantity}, BatchMeans<Real>::Need::variance, &BatchMeans<Real>::sample_variance,
                    variance);
}

template <Precision Real>
Outcome Monitor<Real>::effective_sample_size(std::size_t quantity, Real& size) {
  return read<Real>({*this, quantity}, BatchMeans<Real>::Need::batches,
                    &BatchMeans<Real>::effective_sample_size, size);
}

template <Precision Real>
Outcome Monitor<Real>::r_hat(std::size_t quantity, Real& r_hat) {
  return read<Real>({*this, quantity}, BatchMeans<Real>::Need::batches, &BatchMeans<Real>::r_hat, r_hat);
}

template <Precision Real>
Outcome Monitor<Real>::estimate(std::size_t quantity, KAC_TYPE(Real, estimate)& estimate) {
  BatchMeans<Real> batches(*this, quantity);
  const Outcome outcome = batches.prepare(BatchMeans<Real>::Need::batches);
  // A quantity that never varied has no spread to measure the batches by.
  if (outcome.status == KAC_DEGENERATE) estimate = {batches.mean(), 0};
  if (outcome.failed()) return outcome;
  estimate = {batches.mean(), batches.error()};
  return {.status = batches.is_trusted() ? KAC_OK : KAC_DEGENERATE};
}

#define KAC_INSTANTIATE(Real)                                                                            \
  template Outcome Monitor<Real>::mean(std::size_t, std::add_lvalue_reference_t<Real>);                  \
  template Outcome Monitor<Real>::variance(std::size_t, std::add_lvalue_reference_t<Real>);              \
  template Outcome Monitor<Real>::effective_sample_size(std::size_t, std::add_lvalue_reference_t<Real>); \
  template Outcome Monitor<Real>::r_hat(std::size_t, std::add_lvalue_reference_t<Real>);                 \
  template Outcome Monitor<Real>::estimate(std::size_t, KAC_TYPE(Real, estimate)&);
KAC_INSTANTIATE(float)
KAC_INSTANTIATE(double)
#undef KAC_INSTANTIATE

}  // namespace kac::core
