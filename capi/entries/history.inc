// The stored past of a cloud.
#include "../borrow.hpp"
#include "../history_object.hpp"

namespace {

using Archive = core::Archive<Real>;
using History = core::History<Real>;
using Path = KAC_(path);

template <class Work>
kac_status on_history(KAC_(history)* history, Work work) {
  return call_on_particles<Real>(history, history_kind, [&](Handle& handle, const core::System<Real>&) {
    return work(history_of<Real>(handle));
  });
}

// find(history, path) fills in the handle's one path.
template <class Find>
kac_status give_path(KAC_(history)* history, const Path** path, Find find) {
  return on_history(history, [&](const History& self) {
    KAC_REQUIRE(path);
    Path& found = Handle::of(history)->binding<Path>();
    const Outcome outcome = find(self, found);
    if (!outcome.failed()) *path = &found;
    return outcome;
  });
}

const Archive* archive_of(const KAC_(history)* history) {
  return find_own_part<Archive, Real>(history, history_kind);
}

// All null if there is none.
Archive::Frame frame_of(KAC_(history)* history, uint64_t step) {
  const Archive* const archive = archive_of(history);
  if (archive == nullptr || !archive->ring.holds(step)) return {};
  return history_of<Real>(*Handle::of(history)).archive().frame(step);
}

struct HistoryPlan : SystemPlan<Real> {
  kac_history_options options{};

  Outcome read(const kac_history_options* host_options) {
    Outcome outcome = read_follower(host_options, options, *this);
    if (!outcome.failed()) outcome = check_count(options.capacity, KAC_MAX_COUNT, "capacity");
    if (!outcome.failed()) own_bytes = archive().bytes();
    return outcome;
  }

  [[nodiscard]] Archive archive() const {
    return {settings, options.capacity, options.ring != 0, options.noise != 0};
  }
};

}  // namespace

size_t KAC_(history_bytes)(const kac_history_options* options) { return bytes_of<HistoryPlan>(options); }

kac_status KAC_(history_init)(KAC_(history)** history, void* buffer, size_t bytes,
                              const kac_history_options* options) {
  HistoryPlan plan;
  kac_status status = read_plan(plan, options).status;
  if (status == KAC_OK) status = plan.place(history_kind, history, buffer, bytes);
  if (status != KAC_OK) return status;
  new (&own_part<Archive, Real>(*Handle::of(buffer))) Archive(plan.archive());
  return KAC_(history_reset)(*history);
}

const char* KAC_(history_refusal)(const void* buffer, size_t bytes, const kac_history_options* options) {
  return refusal_of<HistoryPlan>(buffer, bytes, options);
}

kac_status KAC_(history_reset)(KAC_(history)* history) {
  return on_history(history, [](const History& self) {
    self.reset();
    return Outcome{};
  });
}

kac_status KAC_(history_record)(KAC_(history)* history, KAC_(cloud)* cloud) {
  return on_history(
      history, [=](const History& self) { return record_cloud<Real>(self, cloud, self.archive().noise); });
}

uint64_t KAC_(history_first_step)(const KAC_(history)* history) {
  const Archive* const archive = archive_of(history);
  return archive == nullptr ? 0 : archive->ring.first_step();
}

uint32_t KAC_(history_length)(const KAC_(history)* history) {
  const Archive* const archive = archive_of(history);
  return archive == nullptr ? 0 : archive->ring.length();
}

const Real* KAC_(history_column)(KAC_(history)* history, uint64_t step, uint32_t coordinate) {
  const Real* const columns = frame_of(history, step).columns;
  if (columns == nullptr) return nullptr;
  const auto& mirror = history_of<Real>(*Handle::of(history)).mirror();
  return coordinate < mirror.settings.dimension ? columns + coordinate * mirror.stride() : nullptr;
}

const void* KAC_(history_payloads)(KAC_(history)* history, uint64_t step) {
  const void* const payloads = frame_of(history, step).payloads;
  if (payloads == nullptr) return nullptr;
  return history_of<Real>(*Handle::of(history)).mirror().settings.payload_bytes != 0 ? payloads : nullptr;
}

const Real* KAC_(history_log_weights)(KAC_(history)* history, uint64_t step) {
  return frame_of(history, step).log_weights;
}

const uint32_t* KAC_(history_parents)(KAC_(history)* history, uint64_t step) {
  return frame_of(history, step).parents;
}

kac_status KAC_(history_at)(KAC_(history)* history, uint64_t step, KAC_(cloud)** cloud) {
  return on_history(history, [=](const History& self) { return show_step(self, step, history, cloud); });
}

kac_status KAC_(history_distinct)(KAC_(history)* history, uint64_t step, uint32_t* distinct) {
  return on_history(history, [=](const History& self) { return count_at_step(self, step, distinct); });
}

kac_status KAC_(history_line)(KAC_(history)* history, uint32_t particle, const Path** path) {
  return give_path(history, path,
                   [=](const History& self, Path& found) { return self.trace(particle, found); });
}

kac_status KAC_(history_draw)(KAC_(history)* history, kac_generator* generator, const Path** path) {
  return give_path(history, path, [=](const History& self, Path& found) {
    KAC_REQUIRE(generator);
    Borrowed borrowed(generator);
    return self.draw(borrowed, found);
  });
}

kac_status KAC_(history_expectation)(KAC_(history)* history, KAC_(path_callback) function, void* context,
                                     Real* expectation) {
  return on_history(history, [=](const History& self) {
    KAC_REQUIRE(function);
    KAC_REQUIRE(expectation);
    return self.expectation({function, context}, *expectation);
  });
}
