// Checks a description of chains, and lays them out.
#include <new>

#include "chains/chains.hpp"

namespace kac::core {

template <Precision Real>
Outcome Chains<Real>::check(const ChainsModel<Real>& model) {
  kac_options one{};
  one.count = 1;
  Settings unused;
  if (const Outcome outcome = make_settings(shape_of(model), one, unused); outcome.failed()) return outcome;
  if (model.quantities > KAC_MAX_DIMENSION) return refusal(KAC_TOO_LARGE, "quantities");
  if (model.quantities != 0 && model.track == nullptr) return refusal(KAC_NULL_ARGUMENT, "track");
  if (model.quantities == 0 && model.track != nullptr) return refusal(KAC_BAD_COUNT, "quantities");
  if (model.log_density != nullptr && model.log_likelihood != nullptr)
    return refusal(KAC_BAD_PARAMETER, "log_likelihood");
  if (model.log_target != nullptr && model.log_coin != nullptr) return refusal(KAC_BAD_PARAMETER, "log_coin");
  if (model.log_target != nullptr && model.log_density == nullptr)
    return refusal(KAC_NULL_ARGUMENT, "log_density");
  return is_finite(model.log_bound) ? Outcome{} : refusal(KAC_BAD_PARAMETER, "log_bound");
}

template <Precision Real>
Outcome Chains<Real>::check(const kac_chains_options& options) {
  constexpr std::uint64_t longest = std::uint64_t{1} << 56;
  if (options.count > KAC_MAX_COUNT) return refusal(KAC_TOO_LARGE, "count");
  if (options.warm_up > longest && options.warm_up != KAC_NO_WARM_UP)
    return refusal(KAC_TOO_LARGE, "warm_up");
  if (options.burn_in > longest) return refusal(KAC_TOO_LARGE, "burn_in");
  return options.thinning > longest ? refusal(KAC_TOO_LARGE, "thinning") : Outcome{};
}

template <Precision Real>
Outcome Chains<Real>::check(const ChainsModel<Real>& model, const KernelDescription<Real>& kernel) {
  // A walk is reversible for no law, so a likelihood would be taken for the whole density.
  if (model.log_likelihood != nullptr && kernel.kind <= KAC_GUIDED_WALK)
    return refusal(KAC_BAD_KERNEL, "kind");
  return Markov<Real>::check(kernel, shape_of(model), model.log_density != nullptr);
}

template <Precision Real>
Chains<Real>::Chains(const ChainsModel<Real>& model, const kac_chains_options& options)
    : shape_(shape_of(model)),
      count_(std::max(options.count, std::uint32_t{1})),
      quantities_(model.quantities),
      thinning_(std::max(options.thinning, std::uint64_t{1})),
      most_steps_(options.most_steps != 0 ? options.most_steps : 1000000) {
  static_assert(sizeof(Chains) <= markov_offset);
  const Markov<Real> markov(shape_, count_, KAC_RANDOM_WALK);
  Layout layout(this);
  const auto take_rows = [&](std::uint64_t count) {
    return Rows{count, layout.take<Real>(KAC_ROWS_(count) * (shape_.dimension + 1)),
                layout.take<std::byte>(count * shape_.payload_bytes)};
  };
  layout.take<std::byte>(markov_offset);
  layout.take<std::byte>(markov.bytes());
  warm_up_offset_ = layout.take<std::byte>(WarmUp<Real>(shape_.dimension).bytes());
  monitor_offset_ = layout.take<std::byte>(
      Monitor<Real>(count_, quantities_ != 0 ? quantities_ : shape_.dimension).bytes());
  states_ = take_rows(count_);
  trace_ = take_rows(KAC_TRACE_(sizeof(Real), count_, shape_.dimension, shape_.payload_bytes));
  tracked_offset_ = layout.take<Real>(std::uint64_t{quantities_} * markov.tile_rows());
  bytes_ = layout.bytes();
}

template <Precision Real>
Outcome Chains<Real>::build(const KernelDescription<Real>& kernel, const kac_chains_options& options) {
  new (&markov()) Markov<Real>(shape_, count_, kernel.kind);
  new (&tuner()) WarmUp<Real>(shape_.dimension);
  new (&monitor()) Monitor<Real>(count_, quantities_ != 0 ? quantities_ : shape_.dimension);
  if (const Outcome outcome = markov().reset(kernel, options.seed); outcome.failed()) return outcome;

  std::uint64_t length = options.warm_up == KAC_NO_WARM_UP ? 0 : options.warm_up;
  if (options.warm_up == 0) length = WarmUp<Real>::default_length(kernel.kind, shape_.dimension, count_);
  // The other Gaussian kernels' shape is a prior or a proposal that the user chose.
  const bool learns =
      kernel.kind <= KAC_GUIDED_WALK && kernel.deviations == nullptr && kernel.covariance == nullptr;
  tuner().plan(markov(), length, learns);
  dropped_ = length + options.burn_in;
  return {};
}

#define KAC_INSTANTIATE(Real)                                                                     \
  template Outcome Chains<Real>::check(const ChainsModel<Real>&);                                 \
  template Outcome Chains<Real>::check(const kac_chains_options&);                                \
  template Outcome Chains<Real>::check(const ChainsModel<Real>&, const KernelDescription<Real>&); \
  template Chains<Real>::Chains(const ChainsModel<Real>&, const kac_chains_options&);             \
  template Outcome Chains<Real>::build(const KernelDescription<Real>&, const kac_chains_options&);
KAC_INSTANTIATE(float)
KAC_INSTANTIATE(double)
#undef KAC_INSTANTIATE

}  // namespace kac::core
