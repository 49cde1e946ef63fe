// Backward sampling: paths of a filter's state given all the observations.
#pragma once

#include "hidden_markov.hpp"
#include "history.hpp"

namespace kac {

enum class BackwardMethod : kac_backward_method { mcmc = KAC_BACKWARD_MCMC, exact = KAC_BACKWARD_EXACT };

struct BackwardOptions {
  BackwardMethod method = BackwardMethod::mcmc;
  std::uint32_t moves = 0;  // of the first method; 0 for the default
};

// Draws `Paths` paths through a history of `Count` particles and at most `Capacity` steps. The model must
// give log_transition. The history's buffer must last, unchanged, for as long as the paths are used.
template <class M, std::size_t Count = dynamic, std::size_t Capacity = dynamic, std::size_t Paths = Count>
class BackwardSampler : public detail::PathSource<M> {
  static_assert((Count == dynamic) == (Capacity == dynamic) && (Count == dynamic) == (Paths == dynamic),
                "give both the count and the capacity, or neither");
  static constexpr kac_shape shape = detail::Traits<M>::shape;

 public:
  using Real = detail::RealOf<M>;
  using Path = typename detail::PathSource<M>::Path;

  static constexpr std::size_t bytes(std::size_t count = Count, std::size_t capacity = Capacity,
                                     std::size_t paths = Paths) {
    if (capacity == 0 || capacity > KAC_MAX_COUNT || paths == 0 || paths > KAC_MAX_COUNT) return 0;
    if (KAC_ROUND_UP_(std::uint64_t{paths} * 4, 64) > KAC_MAX_HISTORY_BYTES_ / capacity) return 0;
    return detail::checked_bytes(count, KAC_BACKWARD_BYTES_FOR(sizeof(Real), count, shape.dimension,
                                                               shape.payload_bytes, capacity, paths));
  }
  using Buffer = typename detail::FixedBuffer<Count, bytes(Count, Capacity, Paths)>::Type;

  explicit BackwardSampler(Buffer& memory, const BackwardOptions& options = {})
      : BackwardSampler(memory.bytes, Count, Capacity, Paths, options) {}
  BackwardSampler(std::span<std::byte> memory, std::size_t count, std::size_t capacity, std::size_t paths,
                  const BackwardOptions& options = {}) {
    // To C, no paths would mean the default.
    const kac_backward_options c_options = {.size = sizeof(kac_backward_options),
                                            .count = paths == 0 ? 0 : detail::narrow(count),
                                            .dimension = shape.dimension,
                                            .payload_bytes = shape.payload_bytes,
                                            .capacity = detail::narrow(capacity),
                                            .paths = detail::narrow(paths),
                                            .method = static_cast<kac_backward_method>(options.method),
                                            .moves = options.moves};
    this->make(KAC_FUNCTION(Real, backward_init), memory, &c_options);
  }

  // Draws whole paths: a start, and then a run with these arguments.
  template <class Stored, std::size_t N, std::size_t T, class... Controls>
  Status sample(const History<Stored, N, T>& history, std::uint64_t seed, const M& model,
                const Controls&... controls) {
    const Status status = start(history, seed);
    return status.ok() ? run(model, controls...) : status;
  }

  // Draws the paths' ends.
  template <class Stored, std::size_t N, std::size_t T>
  Status start(const History<Stored, N, T>& history, std::uint64_t seed) {
    return this->call(KAC_FUNCTION(Real, backward_start),
                      static_cast<KAC_TYPE(Real, history)*>(history.handle()), seed);
  }

  // After a restore, says which history the paths go through.
  template <class Stored, std::size_t N, std::size_t T>
  Status set_history(const History<Stored, N, T>& history) {
    return this->call(KAC_FUNCTION(Real, backward_set_history),
                      static_cast<KAC_TYPE(Real, history)*>(history.handle()));
  }

  // Takes them one step back. The control is that of the move into the step that they had reached.
  template <class... Control>
  Status step(const M& model, const Control&... control) {
    const auto c_model = bound<Control...>(model);
    return this->call(KAC_FUNCTION(Real, backward_step), &c_model, detail::address_of(control...));
  }

  // Takes all the steps that are left. A model that has controls needs their series, whose entry 0 is of step
  // `series_step`.
  Status run(const M& model) {
    const auto c_model = bound<>(model);
    return this->call(KAC_FUNCTION(Real, backward_run), &c_model, nullptr, 0U);
  }
  template <class Observation, class... Control>
  Status run(const M& model, const Series<Observation, Control...>& series, std::uint64_t series_step = 0) {
    const auto c_model = bound<Control...>(model);
    return this->call(KAC_FUNCTION(Real, backward_run), &c_model, series.c_series(), series_step);
  }

  // The oldest step that the paths have reached, and the densities that this has taken.
  [[nodiscard]] std::uint64_t reached() const { return this->read(KAC_FUNCTION(Real, backward_reached)); }
  [[nodiscard]] std::uint64_t densities() const { return this->read(KAC_FUNCTION(Real, backward_densities)); }

  // The law of a step that they have reached: at(step).mean(), and so on. Use it at once, since the next call
  // may turn it to another step.
  detail::CloudView<M> at(std::uint64_t step) {
    return this->cloud_by(KAC_FUNCTION(Real, backward_at), step);
  }

  // How many different particles they pass through there; 0 after a failure.
  std::size_t distinct(std::uint64_t step) {
    return this->count_by(KAC_FUNCTION(Real, backward_distinct), step);
  }

  // Valid until the next path of the sampler or of the history.
  Path path(std::size_t index) {
    return this->path_by(KAC_FUNCTION(Real, backward_path), detail::narrow(index));
  }

  // The mean of function(path); NaN after a failure.
  template <std::invocable<Path> Function>
  Real expectation(Function function) {
    return this->expectation_by(KAC_FUNCTION(Real, backward_expectation), function);
  }

 private:
  // The callbacks only read their context.
  template <class... Control>
  static detail::FilterModelOf<M> bound(const M& model) {
    static_assert(sizeof...(Control) <= 1, "a step has one control: put several in a struct");
    auto c_model = detail::unbound_model(const_cast<M*>(&model));
    detail::bind_transition<M, Control...>(c_model);
    return c_model;
  }
};

}  // namespace kac
