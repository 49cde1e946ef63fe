#include "resampling/resampler.hpp"

#include "kac/vectorise.hpp"
#include "platform/layout.hpp"

namespace kac::core {
namespace {

constexpr std::size_t sums_offset = cache_line;

}  // namespace

template <Precision Real>
Resampler<Real>::Resampler(std::uint32_t capacity) : capacity_(capacity) {
  static_assert(sizeof(Resampler) <= sums_offset);
  Layout layout(this);
  layout.take<std::byte>(sums_offset);
  layout.take<BlockSums<Real>>(block_count(capacity));
  cache_offset_ = layout.take<Real>(KAC_STRIDE_(capacity));
  layout.take<Workspace<Real>>(1);
  bytes_ = layout.bytes();
}

template <Precision Real>
Weights<Real> Resampler<Real>::view(const Real* log_weights) {
  return {count_, log_weights, at_offset<Real>(this, cache_offset_),
          at_offset<BlockSums<Real>>(this, sums_offset)};
}

template <Precision Real>
Workspace<Real>& Resampler<Real>::workspace() {
  return *at_offset<Workspace<Real>>(this, bytes_ - sizeof(Workspace<Real>));
}

template <Precision Real>
Outcome Resampler<Real>::check_count(std::size_t count) const {
  return count == 0 || count > capacity_ ? refusal(KAC_BAD_COUNT, "count") : Outcome{};
}

template <Precision Real>
Outcome Resampler<Real>::add_up() {
  view(nullptr).add_up(totals_);
  return {.status = totals_.is_extinct() ? KAC_EXTINCT : KAC_OK};
}

template <Precision Real>
Outcome Resampler<Real>::set_log_weights(std::span<const Real> log_weights, Team* team) {
  if (const Outcome outcome = check_count(log_weights.size()); outcome.failed()) return outcome;
  Weights<Real> weights = view(log_weights.data());
  weights.count = log_weights.size();
  // Until all have passed, the peaks wait in place of the blocks' squares, which the old weights no longer
  // need.
  BlockSums<Real>* const blocks = weights.blocks;
  const Crew crew(team, &workspace(), block_count(weights.count), 1, least_quick_share / weight_block);
  const Outcome refused = crew.attempt([&](const Share& share) {
    Outcome outcome;
    for (std::size_t block = share.first; block < share.end && !outcome.failed(); ++block)
      outcome = weights.find_peak(block, blocks[block].squares);
    return outcome;
  });
  if (refused.failed()) return refused;
  count_ = static_cast<std::uint32_t>(weights.count);
  crew.run([&](const Share& share) {
    for (std::size_t block = share.first; block < share.end; ++block)
      weights.sum_block(block, blocks[block].squares, *static_cast<Workspace<Real>*>(share.scratch));
  });
  return add_up();
}

template <Precision Real>
Outcome Resampler<Real>::set_weights(std::span<const Real> weights) {
  if (const Outcome outcome = check_count(weights.size()); outcome.failed()) return outcome;
  const auto is_bad = [](Real weight) KAC_INLINED { return !(weight >= 0) || weight == infinity<Real>; };
  if (detail::vectorised([=]() KAC_INLINED { return std::ranges::count_if(weights, is_bad); }) != 0) {
    return fault_at(KAC_BAD_WEIGHT, std::ranges::find_if(weights, is_bad) - weights.begin());
  }
  count_ = static_cast<std::uint32_t>(weights.size());
  const Real largest = kernels<Real>().peak(weights.data(), count_);
  const Real log_largest = kac::log(largest);
  const Real unit = largest > 0 ? largest : 1;
  const Weights<Real> copy = view(nullptr);
  detail::for_each_index(count_, [from = weights.data(), to = copy.cache, unit](std::size_t i)
                                     KAC_INLINED { to[i] = from[i] / unit; });
  std::fill(copy.cache + count_, copy.cache + round_up(count_, padding), 0);
  for (std::size_t block = 0; block < block_count(count_); ++block) {
    copy.record_block(block, kernels<Real>().sums(copy.cache + block * weight_block, copy.length_of(block)),
                      log_largest);
  }
  return add_up();
}

template <Precision Real>
Outcome Resampler<Real>::draw(kac_scheme scheme, Generator& generator, std::span<std::uint32_t> ancestors,
                              Team* team) {
  if (!is_scheme(scheme)) return refusal(KAC_BAD_SCHEME, "scheme");
  if (ancestors.size() > KAC_MAX_COUNT) return refusal(KAC_TOO_LARGE, "draws");
  if (totals_.is_extinct()) return {.status = KAC_EXTINCT};
  if (ancestors.empty() || (scheme == KAC_ACCEPT_OR_RECYCLE && ancestors.size() != count_)) {
    return refusal(KAC_BAD_COUNT, "draws");
  }
  draw_ancestors<Real>(scheme, {view(nullptr), totals_.sum, &generator, &workspace(), team}, ancestors);
  return {};
}

template class Resampler<float>;
template class Resampler<double>;

}  // namespace kac::core
