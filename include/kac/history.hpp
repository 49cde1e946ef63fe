// The stored past of a cloud, for ancestral lines and the laws of paths.
#pragma once

#include "cloud.hpp"

namespace kac {

// A view of a particle and its ancestors, oldest first. It is empty after a call that failed.
template <Precision Real, class Payload = void>
class Path {
 public:
  Path() = default;
  explicit Path(const KAC_TYPE(Real, path)& path) : path_(path) {}

  [[nodiscard]] std::size_t size() const { return path_.length; }
  [[nodiscard]] std::uint64_t first_step() const { return path_.first_step; }

  // The ancestor at step first_step() + t, with the index that it had then.
  ConstState<Real, Payload> operator[](std::size_t t) const {
    const void* payload = static_cast<const std::byte*>(path_.payloads) + t * path_.payload_bytes;
    return {path_.states + t * path_.dimension, 1, static_cast<const Payload*>(payload), path_.indices[t],
            path_.first_step + t};
  }
  [[nodiscard]] ConstState<Real, Payload> back() const { return (*this)[size() - 1]; }

 private:
  KAC_TYPE(Real, path) path_{};
};

// Stands for M in a History or a FixedLag that stores the noise that drove each particle, in place of its
// state. The coordinates are the normals and then the uniforms.
template <class M>
struct NoiseOf {
  using Real = detail::RealOf<M>;
  static constexpr std::uint32_t dimension = detail::Traits<M>::noises;
  static_assert(dimension != 0, "filtering the noise needs a model that declares normals or uniforms");

  // The coordinate that holds uniform k.
  static constexpr std::size_t uniform(std::size_t k) { return detail::Traits<M>::shape.normals + k; }
};

namespace detail {

template <class M>
inline constexpr std::uint32_t stores_noise = 0;
template <class M>
inline constexpr std::uint32_t stores_noise<NoiseOf<M>> = 1;

// What the objects that hold paths share.
template <class M>
class PathSource : public Object {
 public:
  using Real = RealOf<M>;
  using Payload = typename Traits<M>::Payload;
  using Path = kac::Path<Real, Payload>;

 protected:
  using CCloud = KAC_TYPE(Real, cloud);
  using CPath = KAC_TYPE(Real, path);

  template <class Function>
  CloudView<M> cloud_by(Function function, std::uint64_t step) {
    CCloud* cloud = nullptr;
    const Status status = call(function, step, &cloud);
    return {cloud, status};
  }

  template <class Function>
  std::size_t count_by(Function function, std::uint64_t step) {
    std::uint32_t count = 0;
    (void)call(function, step, &count);
    return count;
  }

  template <class Function, class Argument>
  Path path_by(Function function, Argument argument) {
    const CPath* path = nullptr;
    return call(function, argument, &path).ok() && path != nullptr ? Path(*path) : Path();
  }

  template <class Function, class Code>
  Real expectation_by(Function function, Code& code) {
    const auto callback = [](void* context, const CPath* path, Real* value) noexcept {
      *value = static_cast<Real>((*static_cast<Code*>(context))(Path(*path)));
      return std::int32_t{0};
    };
    Real expectation = not_a_number<Real>;
    (void)call(function, +callback, &code, &expectation);
    return expectation;
  }
};

}  // namespace detail

// What a full history does with another step.
enum class Overflow : std::uint8_t { refuse, drop_oldest };

// Follows a cloud of `Count` particles of the model M, for `Capacity` steps. Step 0 is one of them.
template <class M, std::size_t Count = dynamic, std::size_t Capacity = dynamic>
class History : public detail::PathSource<M> {
  static_assert((Count == dynamic) == (Capacity == dynamic),
                "give both the count and the capacity, or neither");
  static constexpr kac_shape shape = detail::Traits<M>::shape;

 public:
  using Real = detail::RealOf<M>;
  using Payload = typename detail::Traits<M>::Payload;
  using Path = kac::Path<Real, Payload>;

  static constexpr std::size_t bytes(std::size_t count = Count, std::size_t capacity = Capacity) {
    const std::uint64_t frame = KAC_FRAME_BYTES_(sizeof(Real), count, shape.dimension, shape.payload_bytes);
    if (capacity == 0 || capacity > KAC_MAX_COUNT || frame > KAC_MAX_HISTORY_BYTES_ / capacity) return 0;
    return detail::checked_bytes(
        count, KAC_HISTORY_BYTES_FOR(sizeof(Real), count, shape.dimension, shape.payload_bytes, capacity));
  }
  using Buffer = typename detail::FixedBuffer<Count, bytes(Count, Capacity)>::Type;

  explicit History(Buffer& memory, Overflow overflow = Overflow::refuse)
      : History(memory.bytes, Count, Capacity, overflow) {}
  History(std::span<std::byte> memory, std::size_t count, std::size_t capacity,
          Overflow overflow = Overflow::refuse) {
    const kac_history_options options = {
        sizeof(kac_history_options), detail::narrow(count),    shape.dimension,
        shape.payload_bytes,         detail::narrow(capacity), overflow == Overflow::drop_oldest ? 1U : 0U,
        detail::stores_noise<M>};
    this->make(KAC_FUNCTION(Real, history_init), memory, &options);
  }

  Status reset() { return this->call(KAC_FUNCTION(Real, history_reset)); }

  // Call it after every step of the cloud.
  template <class Other>
  Status record(const Cloud<Other>& cloud) {
    return this->call(KAC_FUNCTION(Real, history_record), static_cast<CCloud*>(cloud.handle()));
  }

  [[nodiscard]] std::uint64_t first_step() const {
    return this->read(KAC_FUNCTION(Real, history_first_step));
  }
  [[nodiscard]] std::size_t length() const { return this->read(KAC_FUNCTION(Real, history_length)); }

  // The particles of a step as they were recorded. Each is empty if there is no such step.
  std::span<const Real> column(std::uint64_t step, std::size_t coordinate) {
    return whole(this->read(KAC_FUNCTION(Real, history_column), step, detail::narrow(coordinate)));
  }
  auto payloads(std::uint64_t step) {
    return whole(static_cast<const Payload*>(this->read(KAC_FUNCTION(Real, history_payloads), step)));
  }
  std::span<const Real> log_weights(std::uint64_t step) {
    return whole(this->read(KAC_FUNCTION(Real, history_log_weights), step));
  }
  std::span<const std::uint32_t> parents(std::uint64_t step) {
    return whole(this->read(KAC_FUNCTION(Real, history_parents), step));
  }

  // The law of a step given everything recorded: at(step).mean(), and so on. Use it at once, since the next
  // call may turn it to another step. Going from the newest step to the oldest is the quick order.
  detail::CloudView<M> at(std::uint64_t step) { return this->cloud_by(KAC_FUNCTION(Real, history_at), step); }

  // How many particles of a step are ancestors of the newest; 0 after a failure.
  std::size_t distinct(std::uint64_t step) {
    return this->count_by(KAC_FUNCTION(Real, history_distinct), step);
  }

  // A path is valid until the next of these three calls.
  Path line(std::size_t particle) {
    return this->path_by(KAC_FUNCTION(Real, history_line), detail::narrow(particle));
  }
  Path draw(Generator& generator) { return this->path_by(KAC_FUNCTION(Real, history_draw), &generator); }

  // The weighted mean of function(path); NaN after a failure.
  template <std::invocable<Path> Function>
  Real expectation(Function function) {
    return this->expectation_by(KAC_FUNCTION(Real, history_expectation), function);
  }

 private:
  using CCloud = KAC_TYPE(Real, cloud);

  template <class T>
  std::span<T> whole(T* values) const {
    return {values, values == nullptr ? 0 : this->read(KAC_FUNCTION(Real, cloud_count))};
  }
};

}  // namespace kac
