// Runs a Markov kernel on the particles of a cloud, after any resampling (Gilks and Berzuini 2001).
#pragma once

#include "estimates/cloud_part.hpp"
#include "markov/markov.hpp"

namespace kac::core {

// The host's side of a call. Each callback sees whole particles.
template <Precision Real>
struct Invariant {
  const KernelDescription<Real>* kernel;  // only its callbacks are read
  void* context;
  KAC_TYPE(Real, value_callback) log_density;
};

// Lives at the start of its own bytes, and finds its arrays by their offsets from there.
template <Precision Real>
class Rejuvenator {
 public:
  // The shape is a particle's, with the kernel's noise. The kernel changes the first `moved` coordinates.
  Rejuvenator(const kac_shape& shape, std::uint32_t moved, const kac_rejuvenation_options& options);

  [[nodiscard]] std::uint64_t bytes() const { return bytes_; }
  [[nodiscard]] Real acceptance() const { return acceptance_; }

  // Once it is in place. The kernel must have passed Markov::check.
  Outcome furnish(const KernelDescription<Real>& kernel, bool has_density);
  void reset();
  void keep(Keeper& keeper);

  // Changes nothing. A move needs it to have passed.
  Outcome check(const System<Real>& cloud) const;

  // Moves that wait for a low sample size do not keep Z unbiased, as resampling that waits does: a kernel
  // keeps the law of the particles, but not their law given that event.
  [[nodiscard]] bool is_wanted(const System<Real>& cloud) const {
    return !sparing_ || needs_resampling(cloud);
  }
  [[nodiscard]] static bool needs_resampling(const System<Real>& cloud);

  // Resamples the particles if that is due, and settles how the next move is to take their shape.
  Outcome prepare(const System<Real>& cloud);

  // `origin` is what the moved particles then owe their law to.
  Outcome move(const System<Real>& cloud, const Invariant<Real>& invariant, Origin origin);

 private:
  static constexpr std::size_t markov_offset = 192;

  Markov<Real>& markov() { return *at_offset<Markov<Real>>(this, markov_offset); }
  [[nodiscard]] kac_shape kernel_shape() const;
  void fit(const System<Real>& cloud, Subset rows, Real sample_size);
  Outcome move_rows(Particles<Real>& particles, const Invariant<Real>& invariant, Subset part);
  Outcome move_tile(Particles<Real>& particles, const Invariant<Real>& invariant, Subset part,
                    std::size_t tile);

  kac_shape shape_;
  std::uint32_t moved_;
  std::uint32_t count_;
  std::uint32_t moves_;
  bool sparing_;
  bool tunes_scale_;
  bool tunes_shape_ = false;
  Real first_scale_ = 1;
  Real acceptance_ = not_a_number<Real>;

  // From `prepare` to `move`: the effective sample size, if each half is to take its shape from the other.
  Real halved_sample_size_ = 0;

  // A tile of walkers, with their densities; and of whole particles, if those have more coordinates.
  std::uint64_t walkers_offset_;
  std::uint64_t whole_offset_;
  std::uint64_t bytes_;
};

}  // namespace kac::core
