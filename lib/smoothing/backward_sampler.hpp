// Paths drawn backwards through a history. Its mirror holds their states at one step, with equal weights.
#pragma once

#include "smoothing/parent_picker.hpp"

namespace kac::core {

// The lasting state, which finds its arrays by their offsets from itself.
template <Precision Real>
class Trellis {
 public:
  // `candidates` are the settings of a system of the history's shape.
  Trellis(const Settings& candidates, const kac_backward_options& options);

  [[nodiscard]] std::uint64_t bytes() const { return bytes_; }

  // Particles for the weights and the proposals of one step. Init must construct them.
  Particles<Real>& room() { return *at_offset<Particles<Real>>(this, room_offset); }

  // Each path's index in the history at a step.
  std::uint32_t* indices(std::uint64_t step) { return row(position.step() - step); }
  std::uint32_t* row(std::uint64_t age) {
    return at_offset<std::uint32_t>(this, rows_offset_ + age * row_bytes_);
  }

  // Of the history, when the paths were started. Z tells apart two runs of one seed on different data.
  Position position;
  Real log_z = 0;

  std::uint64_t key = 0;
  std::uint64_t first_step = 0;
  std::uint64_t reached = 0;
  std::uint64_t densities = 0;
  std::uint32_t capacity;
  std::uint32_t moves;  // or 0 for the exact method

 private:
  static constexpr std::size_t room_offset = 192;

  std::uint64_t rows_offset_;
  std::uint64_t row_bytes_;
  std::uint64_t bytes_;
};

template <Precision Real>
class BackwardSampler {
 public:
  BackwardSampler(System<Real> mirror, Trellis<Real>& trellis, History<Real> history)
      : mirror_(mirror), room_(trellis.room(), &mirror.workspace()), trellis_(&trellis), history_(history) {}

  Outcome start(std::uint64_t seed) const;

  // Whether the history is as it was at the start. The rest need that.
  Outcome check_history() const;

  Outcome step(const FilterModel<Real>& model, const void* control) const;
  Outcome run(const FilterModel<Real>& model, const Series& series, std::uint64_t series_step) const;

  // Turns the mirror to a step.
  Outcome look_back(std::uint64_t step) const;
  Outcome distinct(std::uint64_t step, std::uint32_t& distinct) const;

  Outcome trace(std::uint32_t index, Path<Real>& path) const;
  Outcome expectation(PathFunction<Real> function, Real& expectation) const;

 private:
  [[nodiscard]] Particles<Real>& mirror() const { return mirror_.particles(); }
  [[nodiscard]] std::size_t paths() const { return mirror().settings.count; }
  [[nodiscard]] Archive<Real>& archive() const { return history_.archive(); }

  Outcome check_shape() const;
  Outcome check_model(const FilterModel<Real>& model) const;
  Outcome check_reached(std::uint64_t step) const;
  Outcome check_whole() const;
  ParentPicker<Real> picker(std::uint64_t step) const;
  Path<Real> path_of(std::uint32_t index) const;

  System<Real> mirror_;
  System<Real> room_;
  Trellis<Real>* trellis_;
  History<Real> history_;
};

}  // namespace kac::core
