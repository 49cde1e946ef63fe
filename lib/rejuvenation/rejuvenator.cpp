#include "rejuvenation/rejuvenator.hpp"

#include <new>

#include "sampler/shape.hpp"
#include "weights/fixed.hpp"

namespace kac::core {
namespace {

constexpr std::uint32_t default_moves = 2;

template <Precision Real>
void copy_columns(const Real* from, std::size_t from_stride, Walkers<Real> to, std::size_t columns,
                  std::size_t rows) {
  for (std::size_t k = 0; k < columns; ++k)
    std::copy_n(from + k * from_stride, rows, to.state + k * to.stride);
}

// Shows the host whole particles, when the kernel's walkers are only their first coordinates.
template <Precision Real>
struct Widening {
  const Invariant<Real>& invariant;
  Walkers<Real> whole;  // whose other coordinates are in place
  std::size_t moved;

  std::int32_t call(KAC_TYPE(Real, value_callback) callback, Block<Real> block, Real* values) const {
    copy_columns(block.state, block.stride, whole, moved, block.count);
    block.state = whole.state;
    block.stride = whole.stride;
    return callback(invariant.context, &block, values);
  }

  static std::int32_t log_density(void* context, const Block<Real>* block, Real* values) {
    const Widening& self = *static_cast<Widening*>(context);
    return self.call(self.invariant.log_density, *block, values);
  }

  static std::int32_t inside(void* context, const Block<Real>* block, Real* values) {
    const Widening& self = *static_cast<Widening*>(context);
    return self.call(self.invariant.kernel->inside, *block, values);
  }
};

}  // namespace

template <Precision Real>
Rejuvenator<Real>::Rejuvenator(const kac_shape& shape, std::uint32_t moved,
                               const kac_rejuvenation_options& options)
    : shape_(shape),
      moved_(moved),
      count_(options.count),
      moves_(options.moves != 0 ? options.moves : default_moves),
      sparing_(options.sparing != 0),
      tunes_scale_(options.fixed == 0) {
  static_assert(sizeof(Rejuvenator) <= markov_offset);
  const Markov<Real> markov(kernel_shape(), count_, KAC_RANDOM_WALK);
  const std::uint64_t rows = markov.tile_rows();
  Layout layout(this);
  layout.take<std::byte>(markov_offset + markov.bytes());
  walkers_offset_ = layout.take<Real>(rows * (moved + 1));
  whole_offset_ = layout.take<Real>(moved < shape.dimension ? rows * shape.dimension : 0);
  bytes_ = layout.bytes();
}

template <Precision Real>
kac_shape Rejuvenator<Real>::kernel_shape() const {
  return {sizeof(kac_shape), moved_, shape_.normals, shape_.uniforms, shape_.payload_bytes};
}

template <Precision Real>
Outcome Rejuvenator<Real>::furnish(const KernelDescription<Real>& kernel, bool has_density) {
  // With no density, the shape of any kernel but a walk is the target itself.
  const bool shaped = kernel.move == nullptr && (has_density || kernel.kind <= KAC_GUIDED_WALK);
  tunes_shape_ = tunes_scale_ && shaped && kernel.mean == nullptr && kernel.deviations == nullptr &&
                 kernel.covariance == nullptr;
  const Outcome outcome =
      (new (&markov()) Markov<Real>(kernel_shape(), count_, kernel.kind))->reset(kernel, 0);
  first_scale_ = markov().scale();
  return outcome;
}

template <Precision Real>
void Rejuvenator<Real>::reset() {
  markov().set_scale(first_scale_);
  acceptance_ = not_a_number<Real>;
  if (!tunes_shape_) return;
  markov().forget_spread();
  std::ranges::fill(markov().mean(), 0);
}

template <Precision Real>
Outcome Rejuvenator<Real>::check(const System<Real>& cloud) const {
  const Settings& settings = cloud.particles().settings;
  if (settings.count != count_) return refusal(KAC_BAD_COUNT, "cloud");
  if (settings.dimension != shape_.dimension || settings.payload_bytes != shape_.payload_bytes)
    return refusal(KAC_BAD_DIMENSION, "cloud");
  return Cloud<Real>::check(cloud, KAC_AFTER_WEIGHTING);
}

template <Precision Real>
bool Rejuvenator<Real>::needs_resampling(const System<Real>& cloud) {
  return cloud.particles().progress.after.slot != Slot::none && cloud.is_due();
}

template <Precision Real>
Outcome Rejuvenator<Real>::prepare(const System<Real>& cloud) {
  if (tunes_shape_) {
    // The fit is to see only the coordinates that move, so the others are hidden meanwhile.
    Settings& settings = cloud.particles().settings;
    const Settings whole = settings;
    settings.hidden += settings.dimension - moved_;
    settings.dimension = moved_;
    const Outcome outcome = fit_shape(cloud, markov(), at_offset<Real>(this, walkers_offset_));
    settings = whole;
    if (outcome.failed()) return outcome;
  }
  return needs_resampling(cloud) ? cloud.resample() : Outcome{};
}

template <Precision Real>
Outcome Rejuvenator<Real>::move_tile(Particles<Real>& particles, const Invariant<Real>& invariant,
                                     std::size_t tile) {
  const std::size_t rows = markov().tile_rows();
  const std::size_t first = tile * rows;
  const Walkers<Real> own = {particles.column(0) + first, particles.stride(),
                             particles.payloads() + first * shape_.payload_bytes};
  Run<Real> run{tile,
                {at_offset<Real>(this, walkers_offset_), rows, own.payloads},
                std::min<std::size_t>(rows, count_ - first),
                moves_,
                {},
                0};
  copy_columns(own.state, own.stride, run.walkers, moved_, run.count);

  KernelDescription<Real> kernel = *invariant.kernel;
  Target<Real> target{};
  target.kernel = &kernel;
  target.context = invariant.context;
  target.stage = {0, 1, -infinity<Real>, 0};
  target.step = particles.progress.step;
  target.values = 1;
  target.relative = invariant.log_density == nullptr;
  target.evaluate = {invariant.log_density, invariant.context};
  Widening<Real> widening = {invariant, {at_offset<Real>(this, whole_offset_), rows, nullptr}, moved_};
  if (moved_ < shape_.dimension) {
    copy_columns(own.state, own.stride, widening.whole, shape_.dimension, run.count);
    target.context = &widening;
    if (invariant.log_density != nullptr) target.evaluate = {Widening<Real>::log_density, &widening};
    if (kernel.inside != nullptr) kernel.inside = Widening<Real>::inside;
  }

  Outcome outcome = markov().evaluate(target, run.walkers, first, run.count);
  if (!outcome.failed()) outcome = markov().run(target, run);
  copy_columns(run.walkers.state, rows, own, moved_, run.count);
  return outcome;
}

template <Precision Real>
Outcome Rejuvenator<Real>::move(const System<Real>& cloud, const Invariant<Real>& invariant, Origin origin) {
  Particles<Real>& particles = cloud.particles();
  auto& progress = particles.progress;
  markov().restart(derive_key(particles.key(Purpose::revision, progress.step), progress.revisions++));
  progress.origin = origin;
  // The kernel keeps only the law after weighting.
  progress.before = progress.after;
  for (std::size_t tile = 0; tile * markov().tile_rows() < count_; ++tile) {
    const Outcome outcome = move_tile(particles, invariant, tile);
    progress.broken = outcome.failed();
    if (outcome.failed()) return outcome;
  }
  acceptance_ = to_real<Real>(markov().counts.acceptances) / to_real<Real>(markov().counts.proposals);
  if (tunes_scale_) markov().tune(1);
  return {};
}

template class Rejuvenator<float>;
template class Rejuvenator<double>;

}  // namespace kac::core
