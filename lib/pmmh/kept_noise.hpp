// All the noise of one run of a filter, for the correlated PMMH (Deligiannidis, Doucet and Pitt 2018).
#pragma once

#include "filter/filter.hpp"

namespace kac::core {

class Keeper;

// A view of KAC_KEPT_NOISE_BYTES_. Each step has a key for the particles' own streams, a normal for its
// resampling, and a column of normals for each of the model's normals and uniforms.
template <Precision Real>
class KeptNoise {
 public:
  // `settings` are the model's own.
  KeptNoise(void* bytes, const Settings& settings, std::size_t steps)
      : keys_(static_cast<std::uint64_t*>(bytes)),
        steps_(steps),
        stride_(round_up(settings.count, noise_group)),
        columns_(std::size_t{settings.normals} + settings.uniforms) {}

  // Becomes a proposal from `source`, which may be itself. It is reversible for the law of the noise: a
  // Crank-Nicolson step of the normals, and a fresh draw of each key with probability 1 - correlation. With
  // no correlation the source is not read.
  void propose(const KeptNoise& source, Real correlation, Generator& generator,
               Workspace<Real>& workspace) const;

  // Of `count` particles.
  void keep(Keeper& keeper, std::size_t count) const;

  [[nodiscard]] std::size_t stride() const { return stride_; }
  [[nodiscard]] std::uint64_t key(std::size_t step) const { return keys_[step]; }
  [[nodiscard]] Real resampling_normal(std::size_t step) const { return normals()[step]; }
  [[nodiscard]] Real* columns(std::size_t step) const {
    return normals() + round_up(steps_, noise_group) + step * columns_ * stride_;
  }

 private:
  [[nodiscard]] Real* normals() const {
    return reinterpret_cast<Real*>(keys_ + round_up(steps_, noise_group));
  }

  std::uint64_t* keys_;
  std::size_t steps_;
  std::size_t stride_;
  std::size_t columns_;
};

// Makes a filter read kept noise, and resample in order. Its particles must be set to draw none.
template <Precision Real>
class Replay {
 public:
  // `room` is scratch: a column for each of the model's noises, and KAC_ORDER_BYTES_.
  Replay(System<Real> system, const FilterModel<Real>& model, KeptNoise<Real> noise, void* room);
  Replay(const Replay&) = delete;
  Replay& operator=(const Replay&) = delete;

  // As those of a filter.
  Outcome reset();
  Outcome step(std::size_t t, const void* observation, const void* control);

 private:
  void turn_to(std::size_t t);
  [[nodiscard]] Filter<Real> filter() {
    return {{system_.particles(), &system_.workspace(), &selector_}, fed_};
  }

  // Points fed_'s callback at one that passes the model's own the kept noise.
  template <auto Callback>
  void feed();

  System<Real> system_;
  const FilterModel<Real>& model_;
  FilterModel<Real> fed_;
  KeptNoise<Real> noise_;
  Selector selector_;
  Real* columns_;  // the step's normals and then its uniforms, if it has any of those
  const Real* current_ = nullptr;
  std::size_t step_ = 0;
};

}  // namespace kac::core
