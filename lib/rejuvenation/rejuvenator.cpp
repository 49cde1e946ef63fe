#include "rejuvenation/rejuvenator.hpp"

#include <new>
#include <utility>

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

// Shows the host its own particles, when the kernel's walkers are only their first coordinates or are
// numbered from a later one.
template <Precision Real>
struct Widening {
  const Invariant<Real>& invariant;
  Walkers<Real> whole;  // whose other coordinates are in place; or null, if there are none
  std::size_t moved;
  std::size_t first;

  std::int32_t call(KAC_TYPE(Real, value_callback) callback, Block<Real> block, Real* values) const {
    block.first += first;
    if (whole.state != nullptr) {
      copy_columns(block.state, block.stride, whole, moved, block.count);
      block.state = whole.state;
      block.stride = whole.stride;
    }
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
  tunes_shape_ = tunes_scale_ && shaped && !was_given_shape(kernel);
  const Outcome outcome =
      (new (&markov()) Markov<Real>(kernel_shape(), count_, kernel.kind))->reset(kernel, 0);
  first_scale_ = markov().scale();
  return outcome;
}

template <Precision Real>
void Rejuvenator<Real>::reset() {
  markov().set_scale(first_scale_);
  acceptance_ = not_a_number<Real>;
  if (tunes_shape_) forget_shape(markov());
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

// `sample_size` is the effective one of all the particles, before any resampling.
template <Precision Real>
void Rejuvenator<Real>::fit(const System<Real>& cloud, Subset rows, Real sample_size) {
  fit_to_rows(cloud, rows, sample_size, markov(), at_offset<Real>(this, walkers_offset_));
}

template <Precision Real>
Outcome Rejuvenator<Real>::prepare(const System<Real>& cloud) {
  const Real sample_size = sample_size_of(cloud.particles());
  const bool fits = tunes_shape_ && gives_deviations(sample_size);
  Outcome outcome = fits ? check_coordinates(cloud, markov()) : Outcome{};
  if (outcome.failed()) return outcome;
  const bool halves = fits && count_ >= least_count_to_halve && sample_size >= least_sample_size_to_halve;
  if (fits && !halves) fit(cloud, {0, count_}, sample_size);
  if (needs_resampling(cloud)) outcome = cloud.resample();
  if (halves && !outcome.failed()) halved_sample_size_ = sample_size;
  return outcome;
}

template <Precision Real>
Outcome Rejuvenator<Real>::move_tile(Particles<Real>& particles, const Invariant<Real>& invariant,
                                     Subset part, std::size_t tile) {
  const std::size_t rows = markov().tile_rows();
  const std::size_t first = part.first + tile * rows;
  const Walkers<Real> own = {particles.column(0) + first, particles.stride(),
                             particles.payloads() + first * shape_.payload_bytes};
  Run<Real> run{tile,
                {at_offset<Real>(this, walkers_offset_), rows, own.payloads},
                std::min<std::size_t>(rows, part.end - first),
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
  Widening<Real> widening = {invariant, {nullptr, rows, nullptr}, moved_, part.first};
  if (moved_ < shape_.dimension) {
    widening.whole.state = at_offset<Real>(this, whole_offset_);
    copy_columns(own.state, own.stride, widening.whole, shape_.dimension, run.count);
  }
  if (moved_ < shape_.dimension || part.first != 0) {
    target.context = &widening;
    if (invariant.log_density != nullptr) target.evaluate = {Widening<Real>::log_density, &widening};
    if (kernel.inside != nullptr) kernel.inside = Widening<Real>::inside;
  }

  Outcome outcome = markov().evaluate(target, run.walkers, tile * rows, run.count);
  if (!outcome.failed()) outcome = markov().run(target, run);
  copy_columns(run.walkers.state, rows, own, moved_, run.count);
  if (outcome.particle != KAC_NO_PARTICLE) outcome.particle += static_cast<std::uint32_t>(part.first);
  return outcome;
}

// To the kernel they are all the walkers that there are, so that a half may end within a tile.
template <Precision Real>
Outcome Rejuvenator<Real>::move_rows(Particles<Real>& particles, const Invariant<Real>& invariant,
                                     Subset part) {
  const auto& progress = particles.progress;
  const auto earlier = markov().counts;
  markov().restart(derive_key(particles.key(Purpose::revision, progress.step),
                              progress.revisions + (std::uint64_t{part.first} << 32)));
  if (part.first != 0) markov().counts = earlier;
  Outcome outcome;
  for (std::size_t tile = 0; part.first + tile * markov().tile_rows() < part.end && !outcome.failed(); ++tile)
    outcome = move_tile(particles, invariant, part, tile);
  return outcome;
}

template <Precision Real>
Outcome Rejuvenator<Real>::move(const System<Real>& cloud, const Invariant<Real>& invariant, Origin origin) {
  const Real sample_size = std::exchange(halved_sample_size_, 0);
  Particles<Real>& particles = cloud.particles();
  auto& progress = particles.progress;
  progress.origin = origin;
  // The kernel keeps only the law after weighting.
  progress.before = progress.after;
  const std::size_t middle = sample_size != 0 ? count_ / 2 : count_;
  const Subset halves[] = {{0, middle}, {middle, count_}};
  Outcome outcome;
  for (std::size_t half = 0; half < 2 && halves[half].first != count_ && !outcome.failed(); ++half) {
    if (sample_size != 0) fit(cloud, halves[1 - half], sample_size);
    outcome = move_rows(particles, invariant, halves[half]);
  }
  ++progress.revisions;
  progress.broken = outcome.failed();
  if (outcome.failed()) return outcome;
  acceptance_ = to_real<Real>(markov().counts.acceptances) / to_real<Real>(markov().counts.proposals);
  if (tunes_scale_) markov().tune(1);
  return {};
}

template class Rejuvenator<float>;
template class Rejuvenator<double>;

}  // namespace kac::core
