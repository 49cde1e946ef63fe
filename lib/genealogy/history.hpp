// The particles of every step, or of the latest steps, with their parents.
//
// Its mirror holds the ancestors, at one stored step, of the newest particles. Under the newest weights they
// have the law of that step given everything so far (Kitagawa 1996).
#pragma once

#include "estimates/moments.hpp"
#include "genealogy/recording.hpp"
#include "genealogy/ring.hpp"

namespace kac::core {

template <Precision Real>
using Path = KAC_TYPE(Real, path);

template <Precision Real>
struct PathFunction {
  KAC_TYPE(Real, path_callback) function;
  void* context;
};

// The weighted mean of a function of path_of(i), over the particles i of a cloud.
template <Precision Real, class PathOf>
Outcome expect_over_paths(const System<Real>& cloud, PathOf path_of, PathFunction<Real> function,
                          Real& expectation) {
  auto of_block = [&](const Block<Real>& block, Real* values) {
    std::int32_t code = 0;
    for (std::size_t i = 0; i < block.count && code == 0; ++i) {
      const Path<Real> path = path_of(static_cast<std::uint32_t>(block.first + i));
      code = function.function(function.context, &path, values + i);
    }
    return code;
  };
  return Moments<Real>::expectation({cloud, KAC_AFTER_WEIGHTING}, values_by<Real>(of_block), expectation);
}

// The lasting state, which finds its arrays by their offsets from itself.
template <Precision Real>
class Archive {
 public:
  // One step. Its parents index the step before.
  struct Frame : Stored<Real> {
    Real* log_weights;  // normalised
    std::uint32_t* parents;
  };

  // Room for one particle's line.
  struct Line {
    std::uint32_t* indices;
    Real* states;
    std::byte* payloads;
  };

  Archive(const Settings& settings, std::uint32_t steps, bool is_ring, bool of_noise = false);

  // Past any limit if the frames would overflow.
  [[nodiscard]] std::uint64_t bytes() const { return bytes_; }

  Frame frame(std::uint64_t step) { return slot(ring.slot(ring.age(step))); }
  Frame slot(std::size_t index) {
    Real* const columns = at_offset<Real>(this, frames_offset + index * frame_bytes_);
    return {{columns, stride_, at_offset<std::byte>(columns, payloads_offset_)},
            at_offset<Real>(columns, log_weights_offset_),
            at_offset<std::uint32_t>(columns, parents_offset_)};
  }
  Line line();

  // Copies the line's first `length` entries, at the indices that it holds, from the slots from `first` on.
  void fill_line(const Settings& settings, std::size_t first, std::size_t length);

  Ring ring;
  bool drops_oldest;
  bool noise;
  bool partial = false;  // its cloud has hidden columns, which it does not store

  // The latest steps, or else 0, that a kernel moved without regard to their parents, and whose parents were
  // weighted again after they were stored.
  std::uint64_t detached_step = 0;
  std::uint64_t misweighted_step = 0;

 private:
  static constexpr std::size_t frames_offset = 192;

  // Within a frame.
  std::size_t stride_;
  std::uint64_t log_weights_offset_;
  std::uint64_t parents_offset_;
  std::uint64_t payloads_offset_;
  std::uint64_t frame_bytes_;

  std::uint64_t line_indices_offset_;
  std::uint64_t line_states_offset_;
  std::uint64_t line_payloads_offset_;
  std::uint64_t bytes_;
};

template <Precision Real>
class History {
 public:
  History(System<Real> mirror, Archive<Real>& archive) : mirror_(mirror), archive_(&archive) {}

  [[nodiscard]] Archive<Real>& archive() const { return *archive_; }
  [[nodiscard]] Particles<Real>& mirror() const { return mirror_.particles(); }

  void reset() const;
  Outcome record(const System<Real>& cloud) const;

  // Turns the mirror to a step.
  Outcome look_back(std::uint64_t step) const;

  // The path points into the archive's one line.
  Outcome trace(std::uint32_t particle, Path<Real>& path) const;
  Outcome draw(Generator& generator, Path<Real>& path) const;
  Outcome expectation(PathFunction<Real> function, Real& expectation) const;

  // The path through the particles whose indices the archive's line holds.
  Path<Real> fill_line() const;

  Outcome check_recorded() const { return {.status = archive_->ring.length() == 0 ? KAC_TOO_EARLY : KAC_OK}; }

 private:
  void show_newest() const;
  Path<Real> line_of(std::uint32_t particle) const;

  System<Real> mirror_;
  Archive<Real>* archive_;
};

}  // namespace kac::core
