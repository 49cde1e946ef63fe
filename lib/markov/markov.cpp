#include "markov/markov.hpp"

#include <cstring>
#include <new>
#include <utility>

#include "kac/random/cholesky.hpp"
#include "random/noise.hpp"
#include "weights/fixed.hpp"

namespace kac::core {
namespace {

template <Precision Real>
bool is_gaussian(const KernelDescription<Real>& kernel) {
  return kernel.kind <= KAC_PCN || (kernel.kind == KAC_INDEPENDENCE && kernel.move == nullptr);
}

template <Precision Real>
Outcome check_callbacks(const KernelDescription<Real>& kernel, const kac_shape& shape, bool has_density) {
  if (kernel.kind < KAC_RANDOM_WALK || kernel.kind > KAC_GIBBS) return refusal(KAC_BAD_KERNEL, "kind");
  if (is_gaussian<Real>(kernel) != (kernel.move == nullptr)) return refusal(KAC_BAD_KERNEL, "move");
  if (is_gaussian<Real>(kernel) && shape.dimension == 0) return refusal(KAC_BAD_KERNEL, "dimension");
  // No law is its own under a walk.
  if (kernel.kind <= KAC_GUIDED_WALK && !has_density && kernel.inside == nullptr)
    return refusal(KAC_BAD_KERNEL, "kind");
  const bool needs_log_proposal = kernel.kind == KAC_INDEPENDENCE && kernel.move != nullptr && has_density;
  if (needs_log_proposal != (kernel.log_proposal != nullptr)) return refusal(KAC_BAD_KERNEL, "log_proposal");
  return {};
}

template <Precision Real>
bool all_within(const Real* values, std::size_t count, Real above) {
  return values == nullptr ||
         std::all_of(values, values + count, [=](Real x) { return x > above && is_finite(x); });
}

}  // namespace

template <Precision Real>
Outcome Markov<Real>::check(const KernelDescription<Real>& kernel, const kac_shape& shape, bool has_density) {
  if (const Outcome outcome = check_callbacks<Real>(kernel, shape, has_density); outcome.failed())
    return outcome;
  if (!(kernel.scale >= 0 && is_finite(kernel.scale)) || (kernel.kind == KAC_PCN && kernel.scale > 1)) {
    return refusal(KAC_BAD_PARAMETER, "scale");
  }
  if (!(kernel.acceptance >= 0 && kernel.acceptance < 1)) return refusal(KAC_BAD_PROBABILITY, "acceptance");
  if (!all_within(kernel.mean, shape.dimension, -infinity<Real>)) return refusal(KAC_BAD_PARAMETER, "mean");
  if (!all_within(kernel.deviations, shape.dimension, Real(0)))
    return refusal(KAC_BAD_PARAMETER, "deviations");
  if (kernel.covariance == nullptr) return {};
  if (kernel.deviations != nullptr) return refusal(KAC_BAD_KERNEL, "deviations");
  return shape.dimension > KAC_MAX_DENSE_DIMENSION ? refusal(KAC_TOO_LARGE, "covariance") : Outcome{};
}

template <Precision Real>
Markov<Real>::Markov(const kac_shape& shape, std::uint32_t count, kac_kernel_kind kind)
    : shape_(shape),
      count_(count),
      tile_rows_(static_cast<std::uint32_t>(KAC_TILE_(count, shape.dimension))),
      kind_(kind) {
  static_assert(sizeof(Markov) <= shape_offset);
  const std::uint64_t dimension = shape.dimension;
  Layout layout(this);
  layout.take<std::byte>(shape_offset);
  layout.take<Real>(2 * dimension + KAC_DENSE_(dimension));
  // Halved tiles can number three, however few the walkers.
  ticks_offset_ = layout.take<std::uint64_t>(std::max<std::uint64_t>(KAC_ROUND_UP_(count, 128) / 128, 3));
  flags_offset_ = layout.take<std::uint8_t>(count * (dimension + 1));
  scratch_offset_ = layout.take<Real>((noise_columns() + dimension + 4) * tile_rows_);
  layout.take<std::byte>(std::uint64_t{shape.payload_bytes} * std::min(count, tile_rows_));
  bytes_ = layout.bytes();
}

template <Precision Real>
Outcome Markov<Real>::reset(const KernelDescription<Real>& kernel, std::uint64_t key) {
  Poison::lift(this, bytes_);
  std::memset(at_offset<std::byte>(this, shape_offset), 0, static_cast<std::size_t>(bytes_ - shape_offset));
  restart(key);

  // Roberts, Gelman and Gilks 1997, bent to meet the optimum of 0.44 in one dimension.
  const auto dimension = static_cast<Real>(std::max(shape_.dimension, std::uint32_t{1}));
  const Real walk_aim = Real(0.234) + Real(0.206) / dimension;
  const Real aims[] = {walk_aim, Real(0.55), walk_aim, 0, 0, 0};
  scale_ = kernel.scale != 0 ? kernel.scale : default_scale();
  aim_ = kernel.acceptance != 0 && kind_ != KAC_INDEPENDENCE && kind_ != KAC_GIBBS ? kernel.acceptance
                                                                                   : aims[kind_];

  forget_spread();
  if (kernel.mean != nullptr) std::copy_n(kernel.mean, shape_.dimension, mean().data());
  if (kernel.deviations != nullptr) {
    std::copy_n(kernel.deviations, shape_.dimension, deviations().data());
    adopt_deviations();
  }
  if (kernel.covariance == nullptr) return {};
  std::copy_n(kernel.covariance, shape_.dimension * shape_.dimension, matrix());
  return adopt_covariance() ? Outcome{} : refusal(KAC_NOT_POSITIVE_DEFINITE, "covariance");
}

template <Precision Real>
Markov<Real>& Markov<Real>::lend(void* scratch) {
  Markov& copy = *new (scratch) Markov(*this);
  copy.lender_ = this;
  copy.scratch_offset_ = shape_offset;
  copy.epoch_ = no_epoch;
  copy.counts = {};
  return copy;
}

template <Precision Real>
void Markov<Real>::take_back(const Markov& copy) {
  counts.steps += copy.counts.steps;
  counts.proposals += copy.counts.proposals;
  counts.acceptances += copy.counts.acceptances;
  largest_log_coin = std::max(largest_log_coin, copy.largest_log_coin);
}

template <Precision Real>
Real Markov<Real>::default_scale() const {
  switch (kind_) {
    case KAC_RANDOM_WALK: return Real(2.38) / kac::sqrt(static_cast<Real>(shape_.dimension));
    case KAC_GUIDED_WALK: return Real(1.7);
    case KAC_PCN: return Real(0.5);
    default: return 1;
  }
}

template <Precision Real>
void Markov<Real>::restart(std::uint64_t key) {
  key_ = key;
  epoch_ = no_epoch;
  counts = tuned_at_ = {};
  largest_log_coin = -infinity<Real>;
  std::fill_n(&ticks(0), (count_ + tile_rows_ - 1) / tile_rows_, 0);
  std::fill_n(pending(), count_, 0);
  draw_directions(0);
}

template <Precision Real>
void Markov<Real>::draw_directions(std::uint64_t counter) {
  if (kind_ != KAC_GUIDED_WALK) return;
  Generator generator(~key_, counter);
  for (std::int8_t& direction : std::span(directions(0), std::size_t{count_} * shape_.dimension)) {
    direction = generator() >> 31 != 0 ? 1 : -1;
  }
}

template <Precision Real>
Outcome Markov<Real>::start(Move<Real> start, Walkers<Real> walkers, std::size_t first, std::size_t count) {
  epoch_ = no_epoch;
  Block<Real> block = block_of(walkers, first, count, shape_.payload_bytes);
  block.key = derive_key(key_, start_label);
  Generator generator(block.key + 1, first);
  Real* const uniforms = noise() + std::size_t{shape_.normals} * tile_rows_;
  fill_columns<NoiseKind::normal, Real>(generator, {noise(), shape_.normals, tile_rows_}, count);
  fill_columns<NoiseKind::uniform, Real>(generator, {uniforms, shape_.uniforms, tile_rows_}, count);
  block.normals = if_declared(noise(), shape_.normals);
  block.uniforms = if_declared(uniforms, shape_.uniforms);
  block.noise_stride = tile_rows_;
  return callback_outcome(start.function(start.context, &block), first);
}

template <Precision Real>
void Markov<Real>::forget_spread() {
  std::ranges::fill(deviations(), 1);
  spread_ = Spread::unit;
  epoch_ = no_epoch;
}

template <Precision Real>
void Markov<Real>::adopt_deviations() {
  spread_ = Spread::diagonal;
  epoch_ = no_epoch;
}

template <Precision Real>
bool Markov<Real>::adopt_covariance() {
  const std::size_t dimension = shape_.dimension;
  for (std::size_t k = 0; k < dimension; ++k) {
    // A coordinate that has collapsed keeps the spread that it had.
    const Real variance = matrix()[k * dimension + k];
    if (variance > 0 && is_finite(variance)) deviations()[k] = kac::sqrt(variance);
  }
  adopt_deviations();
  if (!cholesky(matrix(), dimension, matrix())) return false;
  if (kind_ != KAC_GUIDED_WALK && dimension > 1) spread_ = Spread::dense;
  return true;
}

template <Precision Real>
void Markov<Real>::tune(Real gain) {
  const Counts before = std::exchange(tuned_at_, counts);
  if (aim_ == 0 || counts.proposals == before.proposals) return;
  const Real rate = to_real<Real>(counts.acceptances - before.acceptances) /
                    to_real<Real>(counts.proposals - before.proposals);
  const Real largest = kind_ == KAC_PCN ? 1 : Real(0x1p100);
  scale_ = std::clamp(scale_ * kac::exp(gain * (rate - aim_)), Real(0x1p-100), largest);
}

template class Markov<float>;
template class Markov<double>;

}  // namespace kac::core
