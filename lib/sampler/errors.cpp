#include "sampler/errors.hpp"

#include "estimates/moments.hpp"

namespace kac::core {
namespace {

constexpr std::size_t least_chains = 16;
constexpr int least_error_sample_size = 10;

}  // namespace

// The variance of the sum of some terms over the sum of the weights. write_terms(first, count, terms) turns
// the weights of some particles into their terms, which must add up to zero in all. visit_sums(first, count,
// sums) sees the sums of some chains.
template <Precision Real>
template <class Terms, class Visit>
typename Errors<Real>::Spread Errors<Real>::spread_of(Terms write_terms, Visit visit_sums) const {
  const Particles<Real>& particles = system_.particles();
  const std::size_t count = particles.settings.count;
  const Totals<Real>& totals = particles.progress.after.totals;
  PositiveSum<Real> between;
  PositiveSum<Real> within;
  const auto add_terms = [&](std::size_t first, std::size_t width, Real* terms, Real* sums, Real* squares) {
    write_terms(first, width, terms);
    detail::for_each_index(width, [=](std::size_t i) KAC_INLINED {
      sums[i] += terms[i];
      squares[i] += terms[i] * terms[i];
    });
  };
  const auto add_chains = [&](std::size_t chain, std::size_t width, Real* sums, Real* squares) {
    visit_sums(chain, width, sums);
    detail::for_each_index(width, [=](std::size_t i) KAC_INLINED { sums[i] *= sums[i]; });
    between.add(padded_sum(sums, width));
    within.add(padded_sum(squares, width));
  };
  Strands<Real>(system_, chains_).sum_chains(add_terms, add_chains);

  const bool independent = particles.progress.resamplings == 0;
  const auto units = static_cast<Real>(independent ? count : chains_);
  const Real sum = independent ? within.value() : between.value();
  if (within.value() == 0) return {0, 0, false};
  const auto links = static_cast<Real>(count) / static_cast<Real>(chains_);
  return {.variance = sum / totals.sum / totals.sum * (units / std::max(units - 1, Real(1))),
          .memory = independent ? 0 : sum / within.value() / links,
          .sparse = units < least_chains || totals.effective_sample_size(count) < least_error_sample_size};
}

template <Precision Real>
void Errors<Real>::add_to(LogZError<Real>& error, bool bequeath) const {
  Particles<Real>& particles = system_.particles();
  if (particles.progress.after.slot == Slot::none) return;
  const std::size_t count = particles.settings.count;
  const Real total = particles.progress.after.totals.sum;
  const auto centre = [mean = total / static_cast<Real>(count)](std::size_t, std::size_t width, Real* terms) {
    detail::for_each_index(width, [=](std::size_t i) KAC_INLINED { terms[i] -= mean; });
  };
  const auto inherit = [&](std::size_t chain, std::size_t width, const Real* sums) {
    Real* const legacies = legacies_of(particles) + chain;
    Real* const products = system_.workspace().weights;
    detail::for_each_index(width, [=, unit = 1 / total](std::size_t i) KAC_INLINED {
      products[i] = sums[i] * unit * legacies[i];
      legacies[i] += bequeath ? sums[i] * unit : 0;
    });
    error.inherited += 2 * padded_sum(products, width);
    for (std::size_t row = chains_; bequeath && row < count; row += chains_)
      std::copy_n(legacies, width, legacies + row);
  };
  const Spread spread = spread_of(centre, inherit);
  error.variance += spread.variance;
  error.remembered += spread.variance * spread.memory;
  error.sparse = error.sparse || spread.sparse;
}

template <Precision Real>
Outcome Errors<Real>::expectation(Values<Real> function, Estimate<Real>& estimate) const {
  Particles<Real>& particles = system_.particles();
  Real mean = 0;
  Outcome outcome = Moments<Real>::expectation({system_, KAC_AFTER_WEIGHTING}, function, mean);
  if (outcome.failed()) return outcome;
  const std::uint64_t key = particles.key(Purpose::expectation, particles.progress.step);
  const auto centre = [&](std::size_t first, std::size_t count, Real* terms) {
    const Block<Real> block = particles.block(first, count, key);
    Real* const values = terms + Strands<Real>::group;
    if (!outcome.failed())
      outcome = callback_outcome(function.function(function.context, &block, values), first);
    detail::for_each_index(count, [=](std::size_t i) KAC_INLINED {
      const Real term = terms[i] * (values[i] - mean);
      terms[i] = terms[i] > 0 ? term : 0;
    });
  };
  const Spread spread = spread_of(centre, [](std::size_t, std::size_t, const Real*) {});
  if (outcome.failed()) return outcome;
  estimate = {mean, kac::sqrt(spread.variance)};
  return {.status = !spread.sparse && 2 * spread.memory <= 1 ? KAC_OK : KAC_DEGENERATE};
}

template class Errors<float>;
template class Errors<double>;

}  // namespace kac::core
