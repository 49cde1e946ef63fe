#include "pmmh/likelihood.hpp"

#include "pmmh/kept_noise.hpp"
#include "random/noise.hpp"

namespace kac::core {

template <Precision Real>
Outcome Likelihood<Real>::draw_prior(const Record& record, std::size_t chain, std::uint64_t key) const {
  const Parameters<Real>& parameters = host_.family.parameters;
  Real* const normals = plan_.prior_noise();
  Generator generator(key);
  fill_array<NoiseKind::normal>(generator, normals, parameters.normals);
  fill_array<NoiseKind::uniform>(generator, normals + parameters.normals, parameters.uniforms);
  std::fill_n(record.quantities, plan_.parameters, Real(0));
  Block<Real> block = block_of<Real>({record.quantities, 1, nullptr}, chain, 1, 0);
  block.normals = if_declared(normals, parameters.normals);
  block.uniforms = if_declared(normals + parameters.normals, parameters.uniforms);
  block.noise_stride = 1;
  block.key = derive_key(key, 1);
  return callback_outcome(parameters.start(parameters.context, &block), chain);
}

template <Precision Real>
Outcome Likelihood<Real>::log_prior(const Record& record, std::size_t chain, Real& value) const {
  value = -infinity<Real>;
  for (std::size_t k = 0; k < plan_.parameters; ++k) {
    if (!plan_.bounds()[k].holds(record.quantities[k])) return {};
  }
  const Parameters<Real>& parameters = host_.family.parameters;
  const Block<Real> block = block_of<Real>({record.quantities, 1, nullptr}, chain, 1, 0);
  const Outcome outcome = callback_outcome(parameters.log_prior(parameters.context, &block, &value), chain);
  return outcome.failed() || value < infinity<Real> ? outcome : fault_at(KAC_BAD_DENSITY, chain);
}

template <Precision Real>
template <class Step>
Outcome Likelihood<Real>::run(Step step) const {
  if (plan_.paths) plan_.history().reset();
  Outcome outcome;
  for (std::size_t t = 0; t < host_.series.length && !outcome.failed(); ++t) {
    outcome = step(t, host_.series.observation(t), host_.series.control(t));
    if (plan_.paths && !outcome.failed()) outcome = plan_.history().record(plan_.system());
  }
  return outcome;
}

template <Precision Real>
Outcome Likelihood<Real>::run_on_kept_noise(const FilterModel<Real>& model, const Record& record,
                                            const Record* source, Generator& generator) const {
  const KeptNoise<Real> noise(record.noise, plan_.settings, plan_.steps);
  noise.propose({(source != nullptr ? *source : record).noise, plan_.settings, plan_.steps},
                source != nullptr ? plan_.correlation : 0, generator, plan_.system().workspace());
  Replay<Real> replay(plan_.system(), model, noise, plan_.replay_room());
  const Outcome outcome = replay.reset();
  return outcome.failed() ? outcome
                          : run([&](std::size_t t, auto... inputs) { return replay.step(t, inputs...); });
}

template <Precision Real>
Outcome Likelihood<Real>::estimate(const Record& record, const Record* source, std::uint64_t key) const {
  FilterModel<Real> model;
  Outcome outcome = host_.family.instantiate(record.quantities, plan_.instance(), model);
  if (outcome.failed()) return outcome;
  Generator generator(key);
  if (plan_.correlation > 0) {
    outcome = run_on_kept_noise(model, record, source, generator);
  } else {
    const Filter<Real> filter(plan_.system(), model);
    outcome = filter.reset(derive_key(key, 1));
    if (!outcome.failed()) outcome = run([&](std::size_t, auto... inputs) { return filter.step(inputs...); });
  }
  record.quantities[plan_.parameters] = plan_.system().particles().log_z();
  if (outcome.status == KAC_EXTINCT) return {};
  return outcome.failed() ? outcome : draw_states(record, generator);
}

template <Precision Real>
Outcome Likelihood<Real>::draw_states(const Record& record, Generator& generator) const {
  Real* const states = record.quantities + plan_.parameters + 1;
  if (plan_.paths) {
    Path<Real> path{};
    const Outcome outcome = plan_.history().draw(generator, path);
    std::copy_n(path.states, path.length * path.dimension, states);
    std::copy_n(static_cast<const std::byte*>(path.payloads), path.length * path.payload_bytes,
                record.payloads);
    return outcome;
  }
  Particles<Real>& particles = plan_.system().particles();
  const std::size_t picked = plan_.system().pick(generator);
  for (std::size_t k = 0; k < plan_.settings.dimension; ++k) states[k] = particles.column(k)[picked];
  std::copy_n(particles.payloads() + picked * plan_.payload_bytes(), plan_.payload_bytes(), record.payloads);
  return {};
}

template class Likelihood<float>;
template class Likelihood<double>;

}  // namespace kac::core
