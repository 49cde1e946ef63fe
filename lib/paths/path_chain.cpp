#include "paths/path_chain.hpp"

#include <cstring>
#include <new>

#include "kac/math/exp.hpp"
#include "kac/random/lazy.hpp"
#include "smoothing/backward.hpp"
#include "weights/fixed.hpp"

namespace kac::core {

template <Precision Real>
Outcome PathChain<Real>::prepare(Host& host, const PathOptions<Real>& options, Settings& settings) {
  const kac_path_method method = options.method;
  if (method < KAC_PARTICLE_GIBBS || method > KAC_PRIOR_PATHS) return refusal(KAC_BAD_KERNEL, "method");
  if (options.update != nullptr && !is_gibbs(method)) return refusal(KAC_BAD_KERNEL, "update");
  if (host.series.length == 0) return refusal(KAC_BAD_COUNT, "series");
  if (options.track != nullptr && options.quantities == 0) return refusal(KAC_BAD_COUNT, "quantities");
  if (options.track == nullptr && options.quantities != 0) return refusal(KAC_NULL_ARGUMENT, "track");
  if (host.series.length > KAC_MAX_COUNT / std::max<std::size_t>(settings.dimension, 1) ||
      options.quantities > KAC_MAX_COUNT) {
    return refusal(KAC_TOO_LARGE, "series");
  }
  host.update = options.update;
  host.track = options.track;
  if (method == KAC_PIMH) return {};
  settings.when = method == KAC_PRIOR_PATHS ? KAC_NEVER : KAC_EVERY_STEP;
  settings.scheme = KAC_SYSTEMATIC;
  host.model.propose_start = nullptr;
  host.model.propose = host.model.look_ahead = nullptr;
  return method == KAC_BACKWARD_GIBBS || method == KAC_ANCESTOR_GIBBS ? check_transition_density(host.model)
                                                                      : Outcome{};
}

template <Precision Real>
PathChain<Real>::PathChain(const Settings& settings, std::size_t length, const PathOptions<Real>& options)
    : method_(options.method),
      length_(static_cast<std::uint32_t>(length)),
      tracked_(options.quantities),
      quantities_(tracked_ != 0 ? tracked_ : length_ * settings.dimension),
      burn_in_(options.burn_in) {
  static_assert(sizeof(PathChain) <= archive_offset);
  Layout layout(this);
  layout.take<std::byte>(archive_offset + Archive<Real>(settings, length_, false).bytes());
  monitor_offset_ = layout.take<std::byte>(Monitor<Real>(1, quantities_).bytes());
  tracked_offset_ = layout.take<Real>(tracked_);
  bytes_ = layout.bytes();
}

template <Precision Real>
void PathChain<Real>::build(const Settings& settings) {
  new (&archive()) Archive<Real>(settings, length_, false);
  new (&monitor()) Monitor<Real>(1, quantities_);
}

template <Precision Real>
void PathChain<Real>::reset(std::uint64_t seed) {
  progress_ = {.key = seed};
  monitor().reset();
}

template <Precision Real>
Path<Real> PathChain<Real>::path(const Host& host) {
  const auto line = archive().line();
  return {
      0, length_, line.indices, line.states, host.model.dimension, line.payloads, host.model.payload_bytes};
}

template <Precision Real>
Outcome PathChain<Real>::set_path(const Host& host, const Real* states, const std::byte* payloads) {
  if (!is_gibbs(method_)) return refusal(KAC_BAD_KERNEL, "method");
  const std::size_t reals = std::size_t{length_} * host.model.dimension;
  const std::size_t bytes = std::size_t{length_} * host.model.payload_bytes;
  if (std::any_of(states, states + reals, [](Real value) { return is_nan(value); }))
    return refusal(KAC_BAD_STATE, "states");
  // The host may hand back a part of the path itself.
  const auto line = archive().line();
  if (reals != 0) std::memmove(line.states, states, reals * sizeof(Real));
  if (bytes != 0) std::memmove(line.payloads, payloads, bytes);
  std::fill_n(line.indices, length_, 0);
  progress_.has_path = true;
  return {};
}

template <Precision Real>
void PathChain<Real>::count(std::uint64_t proposals, std::uint64_t acceptances) {
  if (!progress_.has_path || progress_.sweeps < burn_in_) return;
  progress_.proposals += proposals;
  progress_.acceptances += acceptances;
}

template <Precision Real>
Real PathChain<Real>::acceptance_rate() const {
  return to_real<Real>(progress_.acceptances) / to_real<Real>(progress_.proposals);
}

template <Precision Real>
Outcome PathChain<Real>::gibbs(const System<Real>& system, const Sweep<Real>& sweep, std::uint64_t key,
                               Generator& generator) {
  const kac_path_method method = progress_.has_path ? method_ : kac_path_method{KAC_PARTICLE_GIBBS};
  Outcome outcome =
      progress_.has_path ? sweep.condition(key, method != KAC_PARTICLE_GIBBS) : sweep.filter(key);
  if (!outcome.failed()) outcome = sweep.trace(system.pick(generator), method, generator);
  if (outcome.failed()) return outcome;
  const std::uint32_t* const indices = archive().line().indices;
  count(length_, length_ - static_cast<std::uint64_t>(std::count(indices, indices + length_, 0U)));
  sweep.adopt();
  return {};
}

template <Precision Real>
Outcome PathChain<Real>::metropolis(const System<Real>& system, const Sweep<Real>& sweep, std::uint64_t key,
                                    Generator& generator) {
  const Particles<Real>& particles = system.particles();
  const bool from_prior = method_ == KAC_PRIOR_PATHS;
  if (progress_.unused == 0) {
    const Outcome outcome = sweep.filter(key);
    if (outcome.failed() && (outcome.status != KAC_EXTINCT || !progress_.has_path)) return outcome;
    progress_.unused = from_prior ? particles.settings.count : 1;
  }
  std::uint32_t particle = --progress_.unused;
  Real proposed = particles.log_z();
  if (proposed > -infinity<Real>) {
    // The first path is any that is possible, and the choice must not colour the proposals after it.
    if (!from_prior || !progress_.has_path) {
      particle = system.pick(generator);
      progress_.unused = 0;
    }
    if (from_prior) proposed = system.particles().log_weight(particle);
  }
  // It is NaN if both likelihoods have overflowed.
  const Real chance = kac::exp(std::min(proposed - progress_.log_likelihood, Real(0)));
  const bool accepted = !progress_.has_path || (chance > 0 && detail::happens(generator, chance));
  count(1, accepted ? 1 : 0);
  if (!accepted) return {};
  (void)sweep.trace(particle, method_, generator);
  sweep.adopt();
  progress_.log_likelihood = proposed;
  return {};
}

template <Precision Real>
Outcome PathChain<Real>::record(const Host& host, Generator& generator) {
  const Path<Real> current = path(host);
  Real* const tracked = at_offset<Real>(this, tracked_offset_);
  const bool counts = progress_.sweeps++ >= burn_in_;
  std::int32_t code = host.update != nullptr ? host.update(host.model.context, &current, &generator) : 0;
  if (code == 0 && counts && host.track != nullptr) code = host.track(host.model.context, &current, tracked);
  if (code != 0 || !counts) return callback_outcome(code, KAC_NO_PARTICLE);
  monitor().add_row(host.track != nullptr ? tracked : current.states);
  return {};
}

template <Precision Real>
Outcome PathChain<Real>::run(const System<Real>& system, const Host& host, std::uint64_t sweeps) {
  const Sweep<Real> sweep(system, archive(), host.model, host.series);
  for (std::uint64_t done = 0; done < sweeps; ++done) {
    const std::uint64_t key = derive_key(progress_.key, progress_.attempts++);
    Generator generator(key, UINT64_MAX);
    Outcome outcome =
        is_gibbs(method_) ? gibbs(system, sweep, key, generator) : metropolis(system, sweep, key, generator);
    if (outcome.failed()) return outcome;
    progress_.has_path = true;
    if (outcome = record(host, generator); outcome.failed()) return outcome;
  }
  return {};
}

template class PathChain<float>;
template class PathChain<double>;

}  // namespace kac::core
