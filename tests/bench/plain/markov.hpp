// Hand-written Markov chains and SMC samplers, which start from N(0, I).
#pragma once

#include "../timing.hpp"
#include "cloud.hpp"

namespace plain {

template <class Real, std::size_t Size>
Real log_standard_normal(const std::array<Real, Size>& x) {
  Real squares = 0;
  for (const Real value : x) squares += value * value;
  return -squares / 2;
}

template <class Real>
bool accepts(Random<Real>& random, Real log_ratio) {
  return std::log(random.uniform()) < log_ratio;
}

// A state, and the log-density there.
template <class Real, std::size_t Size>
struct Walker {
  std::array<Real, Size> x;
  Real log_density;

  bool offer(Random<Real>& random, const std::array<Real, Size>& proposal, Real proposed) {
    const bool accepted = accepts(random, proposed - log_density);
    if (accepted) *this = {proposal, proposed};
    return accepted;
  }
};

// Runs each chain in turn, and keeps the first two moments of every coordinate. Returns the mean of |x|^2
// over the dimension.
template <std::size_t Size, class Real, class Density, class Transition>
double chains(Random<Real>& random, std::size_t count, std::size_t steps, Density log_density,
              Transition transition) {
  double total = 0;
  for (std::size_t i = 0; i < count; ++i) {
    Walker<Real, Size> walker;
    for (Real& value : walker.x) value = random.normal();
    walker.log_density = log_density(walker.x);
    std::array<Real, Size> sums{};
    std::array<Real, Size> squares{};
    for (std::size_t t = 0; t < steps; ++t) {
      transition(walker);
      for (std::size_t k = 0; k < Size; ++k) {
        sums[k] += walker.x[k];
        squares[k] += walker.x[k] * walker.x[k];
      }
    }
    // Keeps the means alive, which a user would read.
    asm volatile("" : : "m"(sums));
    for (const Real sum : squares) total += sum;
  }
  return total / static_cast<double>(count * steps * Size);
}

// As the fields of kac_sampler_options.
template <class Real>
struct Plan {
  kac_form form = KAC_TEMPERING;
  Real end = 1;  // the final temperature or level
  int factors = 1;
  int stages = 0;  // of an even schedule, under which the walk is fixed at `scale`; 0 to adapt both
  Real scale = 0;
  int chains = 0;  // if waste-free
  int moves = 10;
};

// Its moves are a random walk with the particles' covariance. log_factor(x, k) gives factor k.
template <class Real, std::size_t Size, class Factor>
class Sampler {
  using Point = std::array<Real, Size>;
  struct Particle {
    Point x;
    Real base;  // with the factors that are complete
    Real factor;
  };

 public:
  Sampler(std::uint32_t count, const Plan<Real>& plan, Factor log_factor)
      : cloud_(count), plan_(plan), log_factor_(log_factor), scratch_(count) {
    cloud_.threshold = plan.form == KAC_ANNEALING ? 0.9 : 0.5;
  }

  // Gives log Z, and the number of moves.
  bench::Outcome run() {
    cloud_.reset();
    moves_ = 0;
    for (Particle& particle : cloud_.x) {
      for (Real& value : particle.x) value = cloud_.random.normal();
      particle.base = log_standard_normal(particle.x);
      particle.factor = 0;
    }
    for (factor_ = 0; factor_ < plan_.factors; ++factor_) {
      for (Particle& particle : cloud_.x) {
        particle.base += particle.factor;
        particle.factor = log_factor_(particle.x, factor_);
      }
      for (reached_ = plan_.form == KAC_LEVELS ? -kac::infinity<Real> : 0; reached_ < plan_.end;) {
        plan_.form == KAC_LEVELS ? raise_level() : raise_temperature();
        if (plan_.form != KAC_DATA || reached_ < plan_.end || cloud_.due) resample_and_move();
      }
    }
    return {cloud_.log_z, moves_};
  }

 private:
  void raise_level() {
    for (int i = 0; i < cloud_.count; ++i) scratch_[i] = cloud_.x[i].factor;
    std::nth_element(scratch_.begin(), scratch_.begin() + cloud_.count / 2, scratch_.end());
    reached_ = std::min(std::nextafter(scratch_[cloud_.count / 2], plan_.end), plan_.end);
    for (int i = 0; i < cloud_.count; ++i) cloud_.log_weights[i] = cut(cloud_.x[i].factor);
    cloud_.weigh();
  }

  void raise_temperature() {
    scratch_ = cloud_.log_weights;
    const auto is_too_far = [&](Real temperature) {
      for (int i = 0; i < cloud_.count; ++i)
        cloud_.log_weights[i] = scratch_[i] + (temperature - reached_) * cloud_.x[i].factor;
      cloud_.weigh();
      return cloud_.due;
    };
    Real next = plan_.stages == 0 ? plan_.end : reached_ + plan_.end / static_cast<Real>(plan_.stages);
    if (is_too_far(next) && plan_.stages == 0) {
      Real low = reached_;
      for (Real high = next; high - low > (high - reached_) / 64;) {
        next = (low + high) / 2;
        (is_too_far(next) ? high : low) = next;
      }
    }
    reached_ = next;
  }

  void shape_the_walk() {
    Point mean{};
    std::fill(shape_.begin(), shape_.end(), Real(0));
    const auto share = static_cast<Real>(1 / cloud_.total.sum);
    for (int i = 0; i < cloud_.count; ++i) {
      for (std::size_t k = 0; k < Size; ++k) mean[k] += cloud_.weights[i] * share * cloud_.x[i].x[k];
    }
    for (int i = 0; i < cloud_.count; ++i) {
      Point gap;
      for (std::size_t k = 0; k < Size; ++k) gap[k] = cloud_.x[i].x[k] - mean[k];
      const Real weight = cloud_.weights[i] * share * Real(2.38 * 2.38 / Size);
      for (std::size_t j = 0; j < Size; ++j) {
        for (std::size_t k = 0; k <= j; ++k) shape_[j * Size + k] += weight * gap[j] * gap[k];
      }
    }
    cholesky(Size, shape_.data());
    shape_ = transposed(Size, std::move(shape_));
  }

  void resample_and_move() {
    if (plan_.stages == 0) shape_the_walk();
    cloud_.resample();
    if (plan_.chains == 0) {
      for (Particle& particle : cloud_.x) move(particle);
      return;
    }
    // Every so many of a systematic sample are a smaller one.
    const int length = cloud_.count / plan_.chains;
    const auto offset = static_cast<int>(cloud_.random.word() % length);
    for (int first = 0; first < cloud_.count; first += length) {
      cloud_.x[first] = cloud_.x[first + offset];
      for (int i = first + 1; i < first + length; ++i) move(cloud_.x[i] = cloud_.x[i - 1]);
    }
  }

  [[nodiscard]] Real cut(Real score) const { return score >= reached_ ? 0 : -kac::infinity<Real>; }
  [[nodiscard]] Real log_target(const Particle& particle) const {
    return particle.base + (plan_.form == KAC_LEVELS ? cut(particle.factor) : reached_ * particle.factor);
  }

  void move(Particle& particle) {
    for (int m = 0; m < plan_.moves; ++m) {
      Particle proposal = particle;
      if (plan_.stages == 0) {
        add_correlated(cloud_.random, shape_.data(), proposal.x);
      } else {
        for (Real& value : proposal.x) value += plan_.scale * cloud_.random.normal();
      }
      proposal.base = log_standard_normal(proposal.x);
      for (int k = 0; k < factor_; ++k) proposal.base += log_factor_(proposal.x, k);
      proposal.factor = log_factor_(proposal.x, factor_);
      if (accepts(cloud_.random, log_target(proposal) - log_target(particle))) particle = proposal;
      if (plan_.form == KAC_ANNEALING && particle.factor > best_.factor) best_ = particle;
    }
    moves_ += plan_.moves;
  }

  Cloud<Real, Particle> cloud_;
  Plan<Real> plan_;
  Factor log_factor_;
  std::vector<Real> scratch_;
  std::vector<Real> shape_ = std::vector<Real>(Size * Size);
  Particle best_ = {{}, 0, -kac::infinity<Real>};
  int factor_ = 0;
  Real reached_ = 0;
  double moves_ = 0;
};

}  // namespace plain
