// Backward sampling.
#include "../hidden_markov.hpp"
#include "../history_object.hpp"
#include "smoothing/backward_sampler.hpp"

namespace {

using Trellis = core::Trellis<Real>;
using BackwardSampler = core::BackwardSampler<Real>;
using FilterModel = KAC_(filter_model);

struct BackwardBinding {
  KAC_(history)* history;
  KAC_(path) path;
};

// Runs work(sampler) while the history is busy too.
template <class Work>
Outcome with_history(Handle& handle, KAC_(history)* history, Work work) {
  return with_other_cloud<Real>(
      history,
      [&](const core::System<Real>&) {
        return work(BackwardSampler(system_of<Real>(handle), own_part<Trellis, Real>(handle),
                                    history_of<Real>(*Handle::of(history))));
      },
      history_kind, "history");
}

// The same, if the paths were started on that history as it now is.
template <class Work>
Outcome with_own_history(Handle& handle, KAC_(history)* history, Work work) {
  if (!own_part<Trellis, Real>(handle).position.is_set()) return {.status = KAC_TOO_EARLY};
  KAC_REQUIRE(history);
  return with_history(handle, history, [&](const BackwardSampler& self) {
    const Outcome outcome = self.check_history();
    return outcome.failed() ? outcome : work(self);
  });
}

template <class Work>
kac_status on_started(KAC_(backward)* sampler, Work work) {
  return call_on_particles<Real>(sampler, backward_kind, [&](Handle& handle, const core::System<Real>&) {
    return with_own_history(handle, handle.binding<BackwardBinding>().history, work);
  });
}

template <class Work>
kac_status with_model(KAC_(backward)* sampler, const FilterModel* model, Work work) {
  return on_started(sampler, [&](const BackwardSampler& self) {
    FilterModel copy;
    const Outcome outcome = read_filter_model(model, copy);
    return outcome.failed() ? outcome : work(self, copy);
  });
}

const Trellis* trellis_of(const KAC_(backward)* sampler) {
  return find_own_part<Trellis, Real>(sampler, backward_kind);
}

struct BackwardPlan : SystemPlan<Real> {
  static constexpr std::uint32_t default_moves = 2;

  SystemPlan<Real> room;
  kac_backward_options options{};

  Outcome read(const kac_backward_options* host_options) {
    Outcome outcome = read_sized(host_options, options, "options");
    if (!outcome.failed()) outcome = check_count(options.capacity, KAC_MAX_COUNT, "capacity");
    if (outcome.failed()) return outcome;
    if (options.method != KAC_BACKWARD_MCMC && options.method != KAC_BACKWARD_EXACT)
      return refusal(KAC_BAD_PARAMETER, "method");
    if (options.paths == 0) options.paths = options.count;
    if (options.moves == 0) options.moves = default_moves;
    outcome = room.read_mirror(options.count, options.dimension, options.payload_bytes);
    if (!outcome.failed())
      outcome = blaming(read_mirror(options.paths, options.dimension, options.payload_bytes).status, "paths");
    if (!outcome.failed()) own_bytes = Trellis(room.settings, options).bytes();
    return outcome;
  }
};

}  // namespace

size_t KAC_(backward_bytes)(const kac_backward_options* options) { return bytes_of<BackwardPlan>(options); }

kac_status KAC_(backward_init)(KAC_(backward)** sampler, void* buffer, size_t bytes,
                               const kac_backward_options* options) {
  BackwardPlan plan;
  kac_status status = read_plan(plan, options).status;
  if (status == KAC_OK) status = plan.place(backward_kind, sampler, buffer, bytes);
  if (status != KAC_OK) return status;
  Handle& handle = *Handle::of(buffer);
  handle.binding<BackwardBinding>() = {};
  auto* const trellis = new (&own_part<Trellis, Real>(handle)) Trellis(plan.room.settings, plan.options);
  new (&trellis->room()) core::Particles<Real>(plan.room.settings);
  return call_on_particles<Real>(buffer, backward_kind, [](Handle&, const core::System<Real>& mirror) {
    mirror.reset(0);
    return Outcome{};
  });
}

const char* KAC_(backward_refusal)(const void* buffer, size_t bytes, const kac_backward_options* options) {
  return refusal_of<BackwardPlan>(buffer, bytes, options);
}

kac_status KAC_(backward_start)(KAC_(backward)* sampler, KAC_(history)* history, uint64_t seed) {
  return call_on_particles<Real>(sampler, backward_kind, [=](Handle& handle, const core::System<Real>&) {
    const Outcome outcome =
        with_history(handle, history, [=](const BackwardSampler& self) { return self.start(seed); });
    if (!outcome.failed()) handle.binding<BackwardBinding>().history = history;
    return outcome;
  });
}

kac_status KAC_(backward_set_history)(KAC_(backward)* sampler, KAC_(history)* history) {
  return call_on_particles<Real>(sampler, backward_kind, [=](Handle& handle, const core::System<Real>&) {
    return with_own_history(handle, history, [&](const BackwardSampler&) {
      handle.binding<BackwardBinding>().history = history;
      return Outcome{};
    });
  });
}

uint64_t KAC_(backward_reached)(const KAC_(backward)* sampler) {
  const Trellis* const trellis = trellis_of(sampler);
  return trellis == nullptr ? 0 : trellis->reached;
}

uint64_t KAC_(backward_densities)(const KAC_(backward)* sampler) {
  const Trellis* const trellis = trellis_of(sampler);
  return trellis == nullptr ? 0 : trellis->densities;
}

kac_status KAC_(backward_step)(KAC_(backward)* sampler, const FilterModel* model, const void* control) {
  return with_model(sampler, model, [=](const BackwardSampler& self, const FilterModel& copy) {
    return self.step(copy, control);
  });
}

kac_status KAC_(backward_run)(KAC_(backward)* sampler, const FilterModel* model, const kac_series* series,
                              uint64_t series_step) {
  return with_model(sampler, model, [=](const BackwardSampler& self, const FilterModel& copy) {
    core::Series controls{};
    const Outcome outcome = series != nullptr ? read_series(series, controls) : Outcome{};
    return outcome.failed() ? outcome : self.run(copy, controls, series_step);
  });
}

kac_status KAC_(backward_at)(KAC_(backward)* sampler, uint64_t step, KAC_(cloud)** cloud) {
  return on_started(sampler,
                    [=](const BackwardSampler& self) { return show_step(self, step, sampler, cloud); });
}

kac_status KAC_(backward_distinct)(KAC_(backward)* sampler, uint64_t step, uint32_t* distinct) {
  return on_started(sampler, [=](const BackwardSampler& self) {
    KAC_REQUIRE(distinct);
    return self.distinct(step, *distinct);
  });
}

kac_status KAC_(backward_path)(KAC_(backward)* sampler, uint32_t index, const KAC_(path)** path) {
  return on_started(sampler, [=](const BackwardSampler& self) {
    KAC_REQUIRE(path);
    KAC_(path)& found = Handle::of(sampler)->binding<BackwardBinding>().path;
    const Outcome outcome = self.trace(index, found);
    if (!outcome.failed()) *path = &found;
    return outcome;
  });
}

kac_status KAC_(backward_expectation)(KAC_(backward)* sampler, KAC_(path_callback) function, void* context,
                                      Real* expectation) {
  return on_started(sampler, [=](const BackwardSampler& self) {
    KAC_REQUIRE(function);
    KAC_REQUIRE(expectation);
    return self.expectation({function, context}, *expectation);
  });
}
