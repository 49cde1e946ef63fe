#include "kalman/interacting.hpp"

#include "kalman/single.hpp"

namespace kac::core {

// The callbacks of one call on the system. The system knows only that one failed, so the cause is kept here.
template <Precision Real>
class Interacting<Real>::Call {
 public:
  Call(const Interacting& owner, const Real* observation, const void* control)
      : owner_(owner),
        batch_(owner.model_->linear, owner.scratch_),
        observation_(observation),
        control_(control) {}

  Move<Real> start() {
    return {[](void* context, const Block<Real>* block) {
              Call& self = *static_cast<Call*>(context);
              const auto& regime = self.owner_.model_->regime;
              const std::int32_t code = regime.start(regime.context, block);
              return self.note(code != 0 ? callback_outcome(code, block->first)
                                         : self.batch_.start(*block, self.filters(*block)));
            },
            this};
  }

  Move<Real> move() {
    return {[](void* context, const Block<Real>* block) {
              Call& self = *static_cast<Call*>(context);
              const auto& regime = self.owner_.model_->regime;
              const std::int32_t code = regime.move(regime.context, block, self.control_);
              return self.note(code != 0 ? callback_outcome(code, block->first)
                                         : self.batch_.predict(*block, self.filters(*block), self.control_));
            },
            this};
  }

  Values<Real> potential() {
    if (observation_ == nullptr || Rows::present(observation_, owner_.model_->linear.observed).count == 0)
      return {};
    return {[](void* context, const Block<Real>* block, Real* values) {
              Call& self = *static_cast<Call*>(context);
              const Gaussians<Real> earlier = self.owner_.earlier_;
              self.copy(self.filters(*block), {earlier.columns + block->first, earlier.stride}, block->count);
              self.updated_ = block->first + block->count;
              return self.note(self.batch_.update(*block, self.filters(*block), self.observation_, values));
            },
            this};
  }

  // A weighting that was refused is taken back from the filters too.
  Outcome finish(Outcome outcome) const {
    if (outcome.failed() && outcome.status != KAC_EXTINCT)
      copy(owner_.earlier_, owner_.filters(KAC_AFTER_WEIGHTING), updated_);
    return cause_.failed() ? cause_ : outcome;
  }

 private:
  [[nodiscard]] const Settings& settings() const { return owner_.system_.particles().settings; }
  [[nodiscard]] Gaussians<Real> filters(const Block<Real>& block) const {
    return Gaussians<Real>::in(block, settings().dimension);
  }

  void copy(Gaussians<Real> from, Gaussians<Real> to, std::size_t count) const {
    for (std::size_t k = 0; k < settings().hidden; ++k)
      std::copy_n(from.columns + k * from.stride, count, to.columns + k * to.stride);
  }

  // A failed move follows a refused weighting of an earlier block, if anything, and matters more.
  std::int32_t note(Outcome outcome) {
    if (!outcome.failed()) return 0;
    cause_ = outcome;
    return 1;
  }

  const Interacting& owner_;
  KalmanBatch<Real> batch_;
  const Real* observation_;
  const void* control_;
  std::size_t updated_ = 0;
  Outcome cause_;
};

template <Precision Real>
Outcome Interacting<Real>::reset(std::uint64_t key) const {
  system_.reset(key);
  Call call(*this, nullptr, nullptr);
  return call.finish(system_.start(call.start()));
}

template <Precision Real>
Outcome Interacting<Real>::predict(const void* control) const {
  Call call(*this, nullptr, control);
  return call.finish(system_.move(call.move()));
}

template <Precision Real>
Outcome Interacting<Real>::update(const Real* observation) const {
  if (const Outcome outcome = check_observation(observation, model_->linear.observed); outcome.failed())
    return outcome;
  Call call(*this, observation, nullptr);
  return call.finish(system_.weight(call.potential()));
}

template <Precision Real>
Outcome Interacting<Real>::step(const Real* observation, const void* control) const {
  if (const Outcome outcome = check_observation(observation, model_->linear.observed); outcome.failed())
    return outcome;
  Call call(*this, observation, control);
  return call.finish(system_.step(call.move(), call.potential()));
}

template <Precision Real>
Outcome Interacting<Real>::run(const Series& series) const {
  return series.for_each([&](const void* observation, const void* control) {
    return step(static_cast<const Real*>(observation), control);
  });
}

// The two laws have their weights in different places exactly when a weighting lies between them.
template <Precision Real>
Gaussians<Real> Interacting<Real>::filters(kac_law law) const {
  Particles<Real>& particles = system_.particles();
  if (law == KAC_BEFORE_WEIGHTING && particles.progress.before.slot != particles.progress.after.slot)
    return earlier_;
  return {particles.column(particles.settings.dimension), particles.stride()};
}

template <Precision Real>
Outcome Interacting<Real>::state(kac_law law, Real* mean, Real* covariance) const {
  if (const Outcome outcome = Cloud<Real>::check(system_, law); outcome.failed()) return outcome;
  return mixture_moments(Cloud<Real>(system_, law), filters(law), model_->linear.states, mean, covariance);
}

template <Precision Real>
Outcome Interacting<Real>::particle(kac_law law, std::size_t index, Real* mean, Real* covariance) const {
  if (const Outcome outcome = Cloud<Real>::check(system_, law); outcome.failed()) return outcome;
  const Settings& settings = system_.particles().settings;
  if (index >= settings.count) return refusal(KAC_BAD_PARAMETER, "particle");
  const Gaussians<Real> all = filters(law);
  for (std::size_t k = 0; k < settings.hidden; ++k) scratch_[k] = all.columns[k * all.stride + index];
  const std::size_t states = model_->linear.states;
  return write_moments<Real>(Single<Real>::Gaussian::at(scratch_, states), states, mean, covariance);
}

template class Interacting<float>;
template class Interacting<double>;

}  // namespace kac::core
