#include "pmmh/plan.hpp"

#include <new>

namespace kac::core {
namespace {

// No part is larger, so that their sum cannot overflow.
constexpr std::uint64_t most_bytes = std::uint64_t{1} << 60;

template <Precision Real>
kac_chains_options chains_options(const PmmhOptions<Real>& options) {
  return {.size = sizeof(kac_chains_options),
          .count = std::max(options.chains, std::uint32_t{1}),
          .seed = 0,
          .warm_up = options.warm_up,
          .burn_in = options.burn_in,
          .thinning = options.thinning,
          .most_steps = 0};
}

template <Precision Real>
Outcome check_start(const Parameters<Real>& parameters, const PmmhOptions<Real>& options) {
  if (options.start == nullptr) {
    return parameters.start == nullptr || options.start_rows != 0 ? refusal(KAC_NULL_ARGUMENT, "start")
                                                                  : Outcome{};
  }
  if (options.start_rows != 1 && options.start_rows != chains_options<Real>(options).count)
    return refusal(KAC_BAD_COUNT, "start_rows");
  for (std::size_t i = 0; i < std::size_t{options.start_rows} * parameters.dimension; ++i) {
    if (!Bounds<Real>::of(parameters.lower, parameters.upper, i % parameters.dimension)
             .holds(options.start[i]))
      return refusal(KAC_BAD_RANGE, "start");
  }
  return {};
}

}  // namespace

template <Precision Real>
Outcome PmmhPlan<Real>::read_filter(const PmmhHost<Real>& host, const PmmhOptions<Real>& options) {
  const FilterModel<Real>& model = host.family.model;
  const kac_shape shape = shape_of(model);
  const kac_options filter = {sizeof filter, options.count,     0, options.scheme,
                              options.when,  options.threshold, 0};
  if (const Outcome outcome = make_settings(shape, filter, settings); outcome.failed()) return outcome;
  if (!(options.correlation >= 0 && options.correlation < 1))
    return refusal(KAC_BAD_PROBABILITY, "correlation");
  correlation = options.correlation;
  if (correlation > 0) {
    // Two runs that resampled at different steps would give the same noise to unlike particles.
    if (settings.scheme != KAC_SYSTEMATIC || settings.when == KAC_NEVER)
      return refusal(KAC_BAD_SCHEME, "scheme");
    settings.when = KAC_EVERY_STEP;
  }
  paths = options.paths != 0;
  if (host.series.length == 0) return refusal(KAC_BAD_COUNT, "series");
  if (!paths && correlation == 0) return {};
  if (host.series.length > KAC_MAX_COUNT) return refusal(KAC_TOO_LARGE, "series");
  steps = static_cast<std::uint32_t>(host.series.length);
  return {};
}

template <Precision Real>
Outcome PmmhPlan<Real>::read(const PmmhHost<Real>& host, const PmmhOptions<Real>& options,
                             const KernelDescription<Real>& kernel) {
  const Parameters<Real>& description = host.family.parameters;
  if (kernel.move != nullptr || kernel.inside != nullptr) return refusal(KAC_BAD_KERNEL, "kernel");
  parameters = description.dimension;
  given_start = options.start != nullptr;
  Outcome outcome = read_filter(host, options);
  if (!outcome.failed()) outcome = Chains<Real>::check(chains_options<Real>(options));
  if (!outcome.failed())
    outcome = Markov<Real>::check(kernel, {sizeof(kac_shape), parameters, 0, 0, 0}, true);
  if (!outcome.failed()) outcome = check_start<Real>(description, options);
  return outcome.failed() ? outcome : lay_out(description, chains_options<Real>(options));
}

template <Precision Real>
ChainsModel<Real> PmmhPlan<Real>::chains_model() const {
  ChainsModel<Real> model{};
  model.dimension = parameters;
  model.quantities = static_cast<std::uint32_t>(quantities());
  return model;
}

template <Precision Real>
Settings PmmhPlan<Real>::noiseless() const {
  Settings quiet = settings;
  quiet.normals = quiet.uniforms = 0;
  return quiet;
}

template <Precision Real>
Outcome PmmhPlan<Real>::lay_out(const Parameters<Real>& description, const kac_chains_options& options) {
  static_assert(sizeof(PmmhPlan) <= chains_offset && sizeof(Ledger) <= 32);
  const std::uint64_t noises = std::uint64_t{settings.normals} + settings.uniforms;
  const std::uint64_t step_noise_bytes = KAC_ROUND_UP_(settings.count, noise_group) * noises * sizeof(Real);
  if (KAC_PMMH_QUANTITIES(parameters, settings.dimension, paths ? steps : 0) > KAC_MAX_DIMENSION ||
      (correlation > 0 && step_noise_bytes > most_bytes / steps)) {
    return refusal(KAC_TOO_LARGE, "series");
  }
  Layout record;
  record.take<Real>(quantities());
  payloads_offset_ = record.take<std::byte>(std::uint64_t{settings.payload_bytes} * states());
  noise_offset_ = record.take<std::byte>(
      KAC_KEPT_NOISE_BYTES_(sizeof(Real), settings.count, noises, correlation > 0 ? steps : 0));
  record_bytes_ = record.bytes();
  const std::uint64_t archive_bytes = paths ? Archive<Real>(settings, steps, false).bytes() : 0;
  if (record_bytes_ > most_bytes / options.count || archive_bytes > most_bytes)
    return refusal(KAC_TOO_LARGE, "count");

  Layout layout(this);
  const auto take_system = [&](const Particles<Real>& particles) {
    return layout.take<std::byte>(particles.bytes() + particles.scratch_bytes());
  };
  layout.take<std::byte>(chains_offset + Chains<Real>(chains_model(), options).bytes());
  bounds_offset_ = layout.take<Real>((std::uint64_t{options.count} + 2) * parameters);
  ledgers_offset_ = layout.take<std::byte>(std::uint64_t{options.count} * 32);
  records_offset_ = layout.take<std::byte>(2 * record_bytes_ * options.count);
  prior_noise_offset_ = layout.take<Real>(std::uint64_t{description.normals} + description.uniforms);
  instance_offset_ = layout.take<std::byte>(description.instance_bytes);
  particles_offset_ = take_system(Particles<Real>(settings));
  if (correlation > 0) {
    replay_offset_ = layout.take<std::byte>(
        step_noise_bytes + KAC_ORDER_BYTES_(sizeof(Real), settings.count, settings.payload_bytes));
  }
  if (paths) {
    mirror_offset_ = take_system(Particles<Real>(noiseless()));
    archive_offset_ = layout.take<std::byte>(archive_bytes);
  }
  bytes_ = layout.bytes();
  return {};
}

template <Precision Real>
Outcome PmmhPlan<Real>::build(const PmmhHost<Real>& host, const PmmhOptions<Real>& options,
                              const KernelDescription<Real>& kernel) {
  new (&chains()) Chains<Real>(chains_model(), chains_options<Real>(options));
  if (const Outcome outcome = chains().build(kernel, chains_options<Real>(options)); outcome.failed())
    return outcome;
  aim = chains().markov().aim();
  for (std::size_t k = 0; k < parameters; ++k)
    bounds()[k] = Bounds<Real>::of(host.family.parameters.lower, host.family.parameters.upper, k);
  for (std::size_t chain = 0; given_start && chain < chains().count(); ++chain)
    std::copy_n(options.start + chain % options.start_rows * parameters, parameters, start(chain));
  new (at_offset<std::byte>(this, particles_offset_))
      Particles<Real>(correlation > 0 ? noiseless() : settings);
  if (paths) {
    new (at_offset<std::byte>(this, mirror_offset_)) Particles<Real>(noiseless());
    new (at_offset<std::byte>(this, archive_offset_)) Archive<Real>(settings, steps, false);
  }
  return {};
}

template <Precision Real>
typename PmmhPlan<Real>::Record PmmhPlan<Real>::record(std::size_t chain, std::uint32_t which) {
  Real* const first = at_offset<Real>(this, records_offset_ + (2 * chain + which) * record_bytes_);
  return {first, at_offset<std::byte>(first, payloads_offset_), at_offset<std::byte>(first, noise_offset_)};
}

template class PmmhPlan<float>;
template class PmmhPlan<double>;

}  // namespace kac::core
