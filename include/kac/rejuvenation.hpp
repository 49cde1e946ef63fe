// Moves after resampling, for a filter. kac/c/rejuvenation.h describes them.
#pragma once

#include "filter.hpp"
#include "kernel.hpp"

namespace kac {

struct RejuvenationOptions {
  std::uint32_t moves = 0;  // of each particle in a call; 0 for the default
  bool sparing = false;     // move only when resampling is due: cheaper, but Z has a bias of order 1 / count
  bool fixed = false;       // never tune the kernel, so that Z is exactly unbiased
};

namespace detail {

inline kac_rejuvenation_options c_rejuvenation_options(const RejuvenationOptions& options,
                                                       std::size_t count) {
  return {sizeof(kac_rejuvenation_options), narrow(count), options.moves, options.sparing ? 1U : 0U,
          options.fixed ? 1U : 0U};
}

template <class Target>
constexpr std::uint32_t moved_coordinates() {
  if constexpr (requires { Target::moved; }) {
    static_assert(Target::moved > 0 && Target::moved <= Traits<Target>::shape.dimension,
                  "the target needs: static constexpr int moved = from 1 to its dimension;");
    return Target::moved;
  } else {
    return Traits<Target>::shape.dimension;
  }
}

}  // namespace detail

// Runs a kernel on a filter's particles. The target is a struct of its own, with the model's Real, dimension
// and Payload, and with `Real log_density(x)` or the moves of kernel.hpp or both. If it declares `moved`, a
// Gaussian kernel changes only that many coordinates, the first ones.
template <class Target, std::size_t Count = dynamic>
class Rejuvenator : public detail::Object {
  using Traits = detail::Traits<Target>;
  static constexpr std::uint32_t moved = detail::moved_coordinates<Target>();

 public:
  using Real = detail::RealOf<Target>;

  static constexpr std::size_t bytes(std::size_t count = Count) {
    return detail::checked_bytes(
        count, KAC_REJUVENATOR_BYTES_FOR(sizeof(Real), count, Traits::shape.dimension, moved, Traits::noises,
                                         Traits::shape.payload_bytes));
  }
  using Buffer = typename detail::FixedBuffer<Count, bytes(Count)>::Type;

  Rejuvenator(Buffer& memory, const Target& target, const Kernel<Real>& kernel = {},
              const RejuvenationOptions& options = {})
      : Rejuvenator(memory.bytes, Count, target, kernel, options) {}
  Rejuvenator(std::span<std::byte> memory, std::size_t count, const Target& target,
              const Kernel<Real>& kernel = {}, const RejuvenationOptions& options = {})
      : target_(target) {
    detail::check_declarations<Target>();
    const auto c_target = bound();
    const auto c_kernel = detail::c_kernel<Target>(kernel, moved);
    const auto c_options = detail::c_rejuvenation_options(options, count);
    make(KAC_FUNCTION(Real, rejuvenator_init), memory, &c_target, &c_kernel, &c_options);
  }

  // The rejuvenator's own copy, which can be told of new data between calls.
  Target& target() { return target_; }

  // Forgets the tuning, for another run.
  Status reset() { return call(KAC_FUNCTION(Real, rejuvenator_reset)); }

  // Call it after each step of a filter or a system. It resamples if that is due, and moves the particles.
  template <class M>
  Status move(Cloud<M>& cloud) {
    const auto c_target = bound();
    const Status status = call(KAC_FUNCTION(Real, rejuvenator_set_target), &c_target);
    if (!status.ok()) return status;
    return call(KAC_FUNCTION(Real, rejuvenator_move), static_cast<KAC_TYPE(Real, cloud)*>(cloud.handle()));
  }

  // In the latest call that moved.
  [[nodiscard]] Real acceptance_rate() const { return read(KAC_FUNCTION(Real, rejuvenator_acceptance_rate)); }

 private:
  KAC_TYPE(Real, rejuvenation_target) bound() {
    constexpr auto log_density = detail::optional_values<Target>(KAC_MEMBER(log_density));
    KAC_CHECK_OPTIONAL(Target, log_density, detail::is_set(log_density),
                       "Real log_density(kac::ConstState<Real> x) const");
    constexpr kac_shape shape = Traits::shape;
    return {sizeof(KAC_TYPE(Real, rejuvenation_target)),
            shape.dimension,
            shape.normals,
            shape.uniforms,
            shape.payload_bytes,
            moved,
            &target_,
            log_density};
  }

  Target target_;
};

// Takes a filter's steps for it. After each it draws each particle's latest transition afresh, and
// accepts by the ratio of the potentials.
template <class M, std::size_t Count = dynamic>
class Refresher : public detail::Object {
  using Traits = detail::Traits<M>;

 public:
  using Real = detail::RealOf<M>;

  static constexpr std::size_t bytes(std::size_t count = Count) {
    return detail::checked_bytes(count, KAC_REFRESHER_BYTES_FOR(sizeof(Real), count, Traits::shape.dimension,
                                                                Traits::noises, Traits::shape.payload_bytes));
  }
  using Buffer = typename detail::FixedBuffer<Count, bytes(Count)>::Type;

  explicit Refresher(Buffer& memory, const RejuvenationOptions& options = {})
      : Refresher(memory.bytes, Count, options) {}
  Refresher(std::span<std::byte> memory, std::size_t count, const RejuvenationOptions& options = {}) {
    const auto c_options = detail::c_rejuvenation_options(options, count);
    make(KAC_FUNCTION(Real, refresher_init), memory, &Traits::shape, &c_options);
  }

  // In place of filter.step(observation, control...).
  template <std::size_t N, std::size_t Block, class Observation, class... Control>
  Status step(Filter<M, N, Block>& filter, const Observation& observation, const Control&... control) {
    if constexpr (std::is_same_v<Observation, std::nullopt_t>) {
      return filter.step(observation, control...);
    } else {
      return run(filter, Series(std::span(&observation, 1), std::span(&control, 1)...));
    }
  }

  // In place of filter.run(observations), for a Series or an array.
  template <std::size_t N, std::size_t Block, class Observations>
  Status run(Filter<M, N, Block>& filter, const Observations& observations) {
    const auto& series = detail::as_series(observations);
    auto c_model = detail::unbound_model(&filter.model());
    detail::bind_series<M>(c_model, series);
    auto* const c_filter = static_cast<KAC_TYPE(Real, filter)*>(filter.handle());
    const Status status(KAC_FUNCTION(Real, filter_set_model)(c_filter, &c_model));
    if (!status.ok()) return c_filter != nullptr ? status : filter.status();
    return call(KAC_FUNCTION(Real, refresher_run), c_filter, series.c_series());
  }

  // In the latest step that moved.
  [[nodiscard]] Real acceptance_rate() const { return read(KAC_FUNCTION(Real, refresher_acceptance_rate)); }
};

}  // namespace kac
