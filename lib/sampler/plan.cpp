#include "sampler/plan.hpp"

#include <functional>

namespace kac::core {
namespace {

// The least divisor from the square root up, so a prime count is not waste-free at all.
std::uint32_t balanced_chains(std::uint32_t count) {
  std::uint32_t length = 1;
  for (std::uint32_t longer = 2; longer * longer <= count; ++longer) {
    if (count % longer == 0) length = longer;
  }
  return count / length;
}

// Whether it rises to `end`, unless that is left zero. Temperatures start at zero or above, and end above it.
template <Precision Real>
bool is_schedule(std::span<const Real> schedule, bool levels, Real end) {
  const bool rises = std::ranges::all_of(schedule, is_finite<Real>) &&
                     std::ranges::adjacent_find(schedule, std::greater_equal()) == schedule.end();
  if (!rises || (end != 0 && end != schedule.back())) return false;
  return levels || (schedule.front() >= 0 && schedule.back() != 0);
}

}  // namespace

template <Precision Real>
Outcome Plan<Real>::read_schedule(const SamplerOptions<Real>& options) {
  const bool levels = form == KAC_LEVELS;
  end = levels ? options.level : options.temperature;
  if (!is_finite(end) || (!levels && end < 0))
    return refusal(KAC_BAD_SCHEDULE, levels ? "level" : "temperature");
  if ((levels ? options.temperature : options.level) != 0) return refusal(KAC_BAD_SCHEDULE, "form");
  if (options.schedule_length != 0 && options.schedule == nullptr)
    return refusal(KAC_NULL_ARGUMENT, "schedule");
  if (options.schedule_length > capacity) return refusal(KAC_TOO_LARGE, "schedule_length");

  const std::span schedule(options.schedule, options.schedule_length);
  given = options.schedule_length;
  if (given != 0) {
    if (!is_schedule(schedule, levels, end)) return refusal(KAC_BAD_SCHEDULE, "schedule");
    // A first temperature of zero is where the particles start.
    if (!levels && schedule.front() == 0) --given;
    end = schedule.back();
  }
  if (!levels && end == 0) end = form == KAC_ANNEALING ? infinity<Real> : 1;
  return form == KAC_DATA && end != 1 ? refusal(KAC_BAD_SCHEDULE, "temperature") : Outcome{};
}

template <Precision Real>
Outcome Plan<Real>::read(const SamplerOptions<Real>& options, Settings& settings) {
  form = options.form;
  if (form < KAC_TEMPERING || form > KAC_LEVELS) return refusal(KAC_BAD_SCHEDULE, "form");
  if (options.capacity > KAC_MAX_COUNT) return refusal(KAC_TOO_LARGE, "capacity");
  capacity = static_cast<std::uint32_t>(KAC_SCHEDULE_CAPACITY_(options.capacity));
  if (const Outcome outcome = read_schedule(options); outcome.failed()) return outcome;
  if (options.threshold == 1) return refusal(KAC_BAD_THRESHOLD, "threshold");
  if (options.threshold == 0 && form == KAC_ANNEALING) settings.threshold = 0.9F;
  if (!is_finite(options.log_bound)) return refusal(KAC_BAD_PARAMETER, "log_bound");

  const std::uint32_t count = settings.count;
  chains = options.chains != 0 ? options.chains : form == KAC_LEVELS ? KAC_WASTE_FREE : count;
  if (chains == KAC_WASTE_FREE) chains = balanced_chains(count);
  if (count % chains != 0) return refusal(KAC_BAD_COUNT, "chains");
  // Evenly spaced points would fall in step with the rows, and so on a few of the chains.
  if (chains != count) settings.scheme = KAC_STRATIFIED;
  settings.when = KAC_NEVER;
  settings.hidden = hidden_columns;

  tunes_scale = options.fixed == 0;
  moves = options.moves != 0 || tunes_scale ? options.moves : chains == count ? 10 : 1;
  rejection = options.rejection != 0;
  most_steps = options.most_steps != 0 ? options.most_steps : 1U << 20;
  log_bound = options.log_bound;
  return {};
}

template <Precision Real>
Outcome Plan<Real>::read_kernel(const KernelDescription<Real>& kernel, const kac_shape& shape,
                                bool has_base) {
  // With no log_base, an independent proposal is the base law itself.
  const bool shaped = kernel.kind <= KAC_GUIDED_WALK ||
                      (kernel.kind == KAC_INDEPENDENCE && kernel.move == nullptr && has_base);
  tunes_shape = tunes_scale && shaped && !was_given_shape(kernel);
  return Markov<Real>::check(kernel, shape, has_base);
}

template struct Plan<float>;
template struct Plan<double>;

}  // namespace kac::core
