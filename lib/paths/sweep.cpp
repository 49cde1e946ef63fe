#include "paths/sweep.hpp"

#include "smoothing/backward.hpp"

namespace kac::core {

template <Precision Real>
void Sweep<Real>::store(std::size_t t, bool keep_weights) const {
  Particles<Real>& particles = system_.particles();
  const Settings& settings = particles.settings;
  const auto frame = archive_->slot(t);
  std::copy_n(system_.ancestors(), settings.count, frame.parents);
  std::copy_n(particles.column(0), settings.dimension * particles.stride(), frame.columns);
  std::copy_n(particles.payloads(), std::size_t{settings.count} * settings.payload_bytes, frame.payloads);
  if (const Slot slot = particles.progress.after.slot; keep_weights && slot != Slot::none)
    std::copy_n(particles.reals(slot), settings.count, frame.log_weights);
}

template <Precision Real>
Outcome Sweep<Real>::filter(std::uint64_t key) const {
  const Filter<Real> filter(system_, *model_);
  Outcome outcome = filter.reset(key);
  for (std::size_t t = 0; t < series_->length && !outcome.failed(); ++t) {
    outcome = filter.step(series_->observation(t), series_->control(t));
    store(t, false);
  }
  return outcome;
}

template <Precision Real>
void Sweep<Real>::freeze(const Block<Real>& block) const {
  const auto line = archive_->line();
  const auto t = static_cast<std::size_t>(block.step);
  for (std::size_t k = 0; k < model_->dimension; ++k)
    block.state[k * block.stride] = line.states[t * model_->dimension + k];
  std::copy_n(line.payloads + t * block.payload_bytes, block.payload_bytes,
              static_cast<std::byte*>(block.payloads));
}

template <Precision Real>
Outcome Sweep<Real>::condition(std::uint64_t key, bool keep_weights) const {
  Move<Real> free_move = {model_->start, model_->context};
  auto move = [&](const Block<Real>& block) {
    const std::int32_t code = free_move.function(free_move.context, &block);
    if (block.first == 0) freeze(block);
    return code;
  };
  Step<Real> step = {model_, nullptr, nullptr};
  auto select = [](void* context) {
    const System<Real>& system = *static_cast<System<Real>*>(context);
    const std::size_t count = system.particles().settings.count;
    Generator generator = system.resampling_stream();
    draw_conditionally(system.weights_for(generator), {system.particles().ancestors(), count});
    system.copy_payloads(count);
  };
  System<Real> plain = system_;
  const Selector selector = {select, &plain};
  const System<Real> conditional(plain.particles(), &plain.workspace(), &selector);
  system_.reset(key);
  Outcome outcome = system_.start(move_by<Real>(move));
  free_move = step.move();
  for (std::size_t t = 0; t < series_->length && !outcome.failed(); ++t) {
    step = {model_, series_->observation(t), series_->control(t)};
    outcome = conditional.step(move_by<Real>(move), step.log_potential());
    store(t, keep_weights);
  }
  return outcome;
}

// The frozen particle's ancestors affect nothing but its line, so ancestor sampling draws them only here,
// where the line meets it. No resampling follows a missing observation, and then a particle's one possible
// parent is its own: the backward kernel would not leave the law invariant.
template <Precision Real>
Outcome Sweep<Real>::trace(std::uint32_t particle, kac_path_method method, Generator& generator) const {
  const Particles<Real>& particles = system_.particles();
  std::uint32_t* const indices = archive_->line().indices;
  if (particles.settings.when == KAC_NEVER) {
    std::fill_n(indices, series_->length, particle);
    return {};
  }
  for (std::size_t t = series_->length - 1; t > 0; --t) {
    indices[t] = particle;
    const auto frame = archive_->slot(t);
    const bool draws = method == KAC_BACKWARD_GIBBS || (method == KAC_ANCESTOR_GIBBS && particle == 0);
    if (!draws || series_->observation(t - 1) == nullptr) {
      particle = frame.parents[particle];
      continue;
    }
    const auto before = archive_->slot(t - 1);
    const Outcome outcome = weigh_parents<Real>(
        system_, *model_, {before.columns, before.payloads, before.log_weights, t - 1},
        {frame.columns + particle, particles.stride(),
         frame.payloads + std::size_t{particle} * particles.settings.payload_bytes, series_->control(t)});
    if (outcome.failed()) return outcome;
    particle = system_.pick(generator);
  }
  indices[0] = particle;
  return {};
}

template <Precision Real>
void Sweep<Real>::adopt() const {
  archive_->fill_line(system_.particles().settings, 0, series_->length);
}

template class Sweep<float>;
template class Sweep<double>;

}  // namespace kac::core
