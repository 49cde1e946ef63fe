// The models of models.h in C++, written as the manual's are, with no thought for speed.
#pragma once

#include <array>
#include <span>

#include "kac/math.hpp"
#include "kac/particle.hpp"
#include "kac/random.hpp"
#include "models.h"

namespace bench {

template <class R>
struct Robot {
  using Real = R;
  static constexpr int dimension = 3, normals = 3;
  static constexpr Real landmark_x[] = LANDMARK_X, landmark_y[] = LANDMARK_Y;

  struct Control {
    Real distance, turn;
  };
  struct Sighting {
    Real range, bearing;
  };
  using Sightings = std::array<Sighting, LANDMARKS>;

  Real distance_sd = Real(DISTANCE_SD), turn_sd = Real(TURN_SD);
  Real range_sd = Real(RANGE_SD), bearing_sd = Real(BEARING_SD);

  void start(kac::State<Real> x, kac::Noise<Real> noise) const {
    for (int k = 0; k < 3; ++k) x[k] = noise.normal(k) / 10;
  }
  void move(kac::State<Real> x, kac::Noise<Real> noise, Control control) const {
    const Real travelled = control.distance + distance_sd * noise.normal(0);
    x[2] = kac::wrap_angle(x[2] + control.turn + turn_sd * noise.normal(1));
    x[0] += travelled * kac::cos(x[2]);
    x[1] += travelled * kac::sin(x[2]);
  }
  Real log_potential(kac::ConstState<Real> x, const Sightings& seen) const {
    Real sum = 0;
    for (int k = 0; k < LANDMARKS; ++k) {
      const Real east = landmark_x[k] - x[0];
      const Real north = landmark_y[k] - x[1];
      const Real error = kac::wrap_angle(kac::atan2(north, east) - x[2] - seen[k].bearing);
      sum += kac::Normal<Real>{kac::sqrt(east * east + north * north), range_sd}.log_density(seen[k].range);
      sum += kac::Normal<Real>{0, bearing_sd}.log_density(error);
    }
    return sum;
  }
};

// The same after the manual's advice on speed: moderate angles, and an unrolled loop.
template <class Real>
struct VectorisedRobot : Robot<Real> {
  using Base = Robot<Real>;

  void move(kac::State<Real> x, kac::Noise<Real> noise, typename Base::Control control) const {
    const Real travelled = control.distance + this->distance_sd * noise.normal(0);
    x[2] = kac::moderate::wrap_angle(x[2] + control.turn + this->turn_sd * noise.normal(1));
    x[0] += travelled * kac::moderate::cos(x[2]);
    x[1] += travelled * kac::moderate::sin(x[2]);
  }
  Real log_potential(kac::ConstState<Real> x, const typename Base::Sightings& seen) const {
    Real sum = 0;
#pragma GCC unroll 16
    for (int k = 0; k < LANDMARKS; ++k) {
      const Real east = Base::landmark_x[k] - x[0];
      const Real north = Base::landmark_y[k] - x[1];
      const Real error = kac::moderate::wrap_angle(kac::atan2(north, east) - x[2] - seen[k].bearing);
      sum += kac::Normal<Real>{kac::sqrt(east * east + north * north), this->range_sd}.log_density(
          seen[k].range);
      sum += kac::Normal<Real>{0, this->bearing_sd}.log_density(error);
    }
    return sum;
  }
};

template <class R>
struct Epidemic {
  using Real = R;
  using Count = kac::Count<Real>;
  static constexpr int dimension = 3;
  Real contacts = Real(CONTACTS), recovery = Real(RECOVERY), imports = Real(IMPORTS);

  void start(kac::State<Real> x, kac::Noise<Real> /*noise*/) const {
    x[0] = POPULATION - FIRST_CASES;
    x[1] = x[2] = FIRST_CASES;
  }
  void move(kac::State<Real> x, kac::Noise<Real> noise) const {
    kac::Generator generator = noise.generator();
    const Real risk = -kac::expm1(-contacts * x[1] / POPULATION);
    const Count infected = kac::Binomial<Real>{static_cast<Count>(x[0]), risk}.draw(generator);
    const Count recovered = kac::Binomial<Real>{static_cast<Count>(x[1]), recovery}.draw(generator);
    const Count imported = kac::Poisson<Real>{imports}.draw(generator);
    x[2] = static_cast<Real>(infected);
    x[0] -= x[2];
    x[1] += static_cast<Real>(infected + imported - recovered);
  }
  Real log_potential(kac::ConstState<Real> x, Count reports) const {
    return kac::Poisson<Real>{Real(REPORTED) * x[2] + Real(FALSE_REPORTS)}.log_density(reports);
  }
};

template <class R>
struct Logistic {
  using Real = R;
  static constexpr int dimension = COVARIATES, normals = COVARIATES;

  struct Row {
    std::array<Real, COVARIATES> covariates;
    Real outcome;
  };
  std::span<const Row> rows;

  void start(kac::State<Real> x, kac::Noise<Real> noise) const {
    for (int k = 0; k < dimension; ++k) x[k] = noise.normal(k);
  }
  Real log_base(kac::ConstState<Real> x) const {
    Real squares = 0;
    for (int k = 0; k < dimension; ++k) squares += x[k] * x[k];
    return -squares / 2;
  }
  Real log_factor(kac::ConstState<Real> x) const {
    Real sum = 0;
    for (const Row& row : rows) sum += log_chance(x, row);
    return sum;
  }
  Real log_density(kac::ConstState<Real> x) const { return log_base(x) + log_factor(x); }

  static Real log_chance(kac::ConstState<Real> x, const Row& row) {
    Real log_odds = 0;
    for (int k = 0; k < dimension; ++k) log_odds += row.covariates[k] * x[k];
    return row.outcome * log_odds - kac::log_add_exp(Real(0), log_odds);
  }
};

// The same after the manual's advice on speed.
template <class Real>
struct VectorisedLogistic : Logistic<Real> {
  Real log_factor(kac::ConstState<Real> x) const {
    return kac::sum_over(this->rows, [=](const auto& row) { return Logistic<Real>::log_chance(x, row); });
  }
  Real log_density(kac::ConstState<Real> x) const { return this->log_base(x) + log_factor(x); }
};

}  // namespace bench
