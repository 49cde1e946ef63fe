// One Kalman filter, with its model and the steps that it stores. It sits at the start of its own bytes, and
// its reals follow.
//
// With a window, each step's Gaussian carries the independent parts of the state before it, ahead of its own
// state. Updates condition those too, and that is all the smoother needs.
#pragma once

#include "filter/series.hpp"
#include "kac/precision.hpp"
#include "kalman/likelihood.hpp"
#include "kalman/rows.hpp"
#include "kalman/single.hpp"
#include "platform/layout.hpp"
#include "platform/outcome.hpp"
#include "weights/compensated.hpp"

namespace kac::core {

class Keeper;

template <Precision Real>
class Kalman {
 public:
  using Model = KAC_TYPE(Real, kalman_model);
  using Map = KAC_TYPE(Real, kalman_map);

  // Where the laws of successive times go.
  struct Output {
    std::uint64_t first;
    std::size_t count;
    Real* means;
    Real* covariances;
    std::size_t stride;
  };

  // All that can be told of a model's matrices with no room to factor its covariances.
  static Outcome check_matrices(const Model& model);

  // The sizes are within their limits. It is ready after a reset with a model.
  Kalman(const Model& sizes, std::uint32_t window);

  [[nodiscard]] std::uint64_t bytes() const;

  Outcome reset(const Model* model);
  Outcome set_transition(const Map& transition, const Real* controls);
  Outcome set_sensor(const Map& sensor);

  Outcome predict(const Real* control) { return advance(true, control, nullptr); }
  Outcome update(const Real* observation) { return advance(false, nullptr, observation); }
  Outcome step(const Real* observation, const Real* control) { return advance(begun_, control, observation); }
  Outcome run(const Series& series);
  void keep(Keeper& keeper);

  [[nodiscard]] std::uint64_t time() const { return time_; }
  [[nodiscard]] std::uint64_t first_time() const {
    return time_ - std::min<std::uint64_t>(time_, slots() - 1);
  }
  [[nodiscard]] Real log_likelihood() const {
    return NormalProduct<Real>::logarithm(deviance_.value(), spread_);
  }
  [[nodiscard]] Real log_likelihood_increment() const {
    return NormalProduct<Real>::logarithm(step_deviance_, step_spread_);
  }

  Outcome forecast(Real* mean, Real* covariance);
  Outcome filtered(const Output& output);
  Outcome smoothed(const Output& output);

 private:
  using One = Single<Real>;
  using Gaussian = typename One::Gaussian;

  // The arrays, in their order. The model's noises are factored, and the sensor's matrices are kept both as
  // given and separated for `rows_`.
  enum Part : std::uint8_t {
    initial,
    transition_matrix,
    transition_offset,
    transition_noise,
    control_matrix,
    sensor_matrix,
    sensor_offset,
    sensor_covariance,
    separated_matrix,
    separated_noise,
    scratch,
    steps
  };

  static constexpr std::size_t reals_offset = 256;

  Real* part(Part name) { return at_offset<Real>(this, reals_offset) + offsets_[name]; }
  [[nodiscard]] std::size_t carried() const { return window_ == 0 ? 0 : states_; }
  [[nodiscard]] std::uint32_t slots() const { return window_ == 0 ? 1 : window_; }
  Real* slot(std::size_t index) { return part(steps) + index * gaussian_entries(carried() + states_); }
  Real* slot_of_age(std::uint32_t age) {
    return slot(age <= newest_slot_ ? newest_slot_ - age : slots() - (age - newest_slot_));
  }
  Gaussian stored(std::uint64_t time) {
    return Gaussian::at(slot_of_age(static_cast<std::uint32_t>(time_ - time)), carried() + states_);
  }

  Outcome check(const Map& map, std::size_t rows, const char* name);
  bool factor(const Real* covariance, const Rows& rows, Real* factors);
  void separate(const Rows& rows);
  Outcome prepare(const Real* observation);
  Outcome set_model(const Model& model);

  Outcome advance(bool predicts, const Real* control, const Real* observation);
  template <std::size_t States>
  Outcome advance_with(bool predicts, const Real* control, const Real* observation);
  Real* controlled_offset(const Real* control);

  Outcome check_output(const Output& output) const;
  Outcome write(const Output& output, std::uint64_t time, Gaussian law) const;

  std::uint32_t states_;
  std::uint32_t observed_;
  std::uint32_t controls_;
  std::uint32_t window_;
  std::uint32_t offsets_[steps + 1] = {};
  std::uint32_t newest_slot_ = 0;
  std::uint64_t time_ = 0;

  // The likelihoods of all observations, and of those of the current time.
  Compensated<Real> deviance_;
  Real spread_ = 1;
  Real step_deviance_ = 0;
  Real step_spread_ = 1;

  bool begun_ = false;  // time 0 has been updated, or left behind
  Rows rows_;
};

}  // namespace kac::core
