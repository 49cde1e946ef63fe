// Steps a Kalman filter with arbitrary matrices and observations.
#include <cmath>

#include "kac/precision.hpp"
#include "memory.hpp"
#include "targets.hpp"

#define F(name) KAC_FUNCTION(Real, name)

namespace fuzz {
namespace {

// Mostly ordinary, so that one odd entry is met among good ones.
template <class Real>
std::vector<Real> read_entries(Input& input, std::size_t count) {
  std::vector<Real> entries(count);
  for (Real& entry : entries) {
    const std::uint8_t form = input.byte();
    entry = form >= 248 ? input.real<Real>() : static_cast<Real>((form + 4) % 9 - 4) / 2;
  }
  return entries;
}

// A root times its transpose, so it is often singular; or rarely no covariance at all.
template <class Real>
std::vector<Real> read_covariance(Input& input, std::size_t size) {
  std::vector<Real> root = read_entries<Real>(input, size * size);
  if (input.rarely()) return root;
  std::vector<Real> covariance(size * size);
  for (std::size_t entry = 0; entry < size * size; ++entry) {
    for (std::size_t k = 0; k < size; ++k)
      covariance[entry] += root[entry / size * size + k] * root[entry % size * size + k];
  }
  return covariance;
}

template <class Real>
struct Gaussian {
  std::vector<Real> mean;
  std::vector<Real> covariance;

  explicit Gaussian(std::size_t size) : mean(size), covariance(size * size) {}
  bool operator==(const Gaussian&) const = default;

  [[nodiscard]] long double at(std::size_t i, std::size_t j) const { return covariance[i * mean.size() + j]; }

  void check() const {
    constexpr long double least = std::numeric_limits<Real>::min();
    for (std::size_t i = 0; i < mean.size(); ++i) {
      expect(std::isfinite(mean[i]) && std::isfinite(at(i, i)), "a law that is given is finite");
      expect(at(i, i) >= 0, "no variance is negative");
      for (std::size_t j = 0; j < i; ++j) {
        expect(at(i, j) == at(j, i), "a covariance is symmetric");
        expect(std::abs(at(i, j)) <= 1.001 * std::sqrt((at(i, i) + least) * (at(j, j) + least)),
               "no correlation is above 1");
      }
    }
  }
};

template <class Real>
class Trial {
 public:
  explicit Trial(Input& input) : states_(input.between(1, 4)), observed_(input.between(1, 3)) {
    const std::vector<Real> arrays[] = {read_entries<Real>(input, states_),
                                        read_covariance<Real>(input, states_),
                                        read_entries<Real>(input, states_ * states_),
                                        read_covariance<Real>(input, states_),
                                        read_entries<Real>(input, observed_ * states_),
                                        read_covariance<Real>(input, observed_)};
    const KAC_TYPE(Real, kalman_model) model = {sizeof model,
                                                static_cast<std::uint32_t>(states_),
                                                static_cast<std::uint32_t>(observed_),
                                                0,
                                                arrays[0].data(),
                                                arrays[1].data(),
                                                {arrays[2].data(), nullptr, arrays[3].data()},
                                                {arrays[4].data(), nullptr, arrays[5].data()},
                                                nullptr};
    memory_ = Memory(F(kalman_bytes)(&model, window), {});
    digest_.add_each(F(kalman_init)(&filter_, memory_.data(), memory_.size(), &model, window));
  }

  std::uint64_t run(Input& input) {
    for (int calls = 0; filter_ != nullptr && calls < 12 && !input.empty(); ++calls) call(input);
    if (filter_ != nullptr) {
      Gaussian<Real> smoothed(states_);
      take(F(kalman_smoothed)(filter_, F(kalman_first_time)(filter_), 1, smoothed.mean.data(),
                              smoothed.covariance.data(), 0),
           smoothed);
      Gaussian<Real> next(observed_);
      take(F(kalman_forecast)(filter_, next.mean.data(), next.covariance.data()), next);
    }
    return digest_.value();
  }

 private:
  static constexpr std::uint32_t window = 3;

  void take(kac_status status, const Gaussian<Real>& law) {
    digest_.add_each(status);
    if (status != KAC_OK) return;
    law.check();
    digest_.add(law.mean.data(), law.mean.size());
    digest_.add(law.covariance.data(), law.covariance.size());
  }

  // Zeros if it is refused.
  Gaussian<Real> state() {
    Gaussian<Real> law(states_);
    const kac_status status = F(kalman_state)(filter_, law.mean.data(), law.covariance.data());
    take(status, law);
    known_ = status == KAC_OK;
    return known_ ? law : Gaussian<Real>(states_);
  }

  void call(Input& input) {
    const std::uint8_t form = input.byte();
    std::vector<Real> observation = read_entries<Real>(input, observed_);
    if (form >= 192) observation[form / 4 % observed_] = std::numeric_limits<Real>::quiet_NaN();
    const Gaussian<Real> before = state();
    const bool was_known = known_;
    const Real log_likelihood = F(kalman_log_likelihood)(filter_);
    const bool updates = form % 4 == 0;
    const kac_status status = updates         ? F(kalman_update)(filter_, observation.data())
                              : form % 4 == 1 ? F(kalman_predict)(filter_, nullptr)
                                              : F(kalman_step)(filter_, observation.data(), nullptr);
    const Gaussian<Real> after = state();
    const Real now = F(kalman_log_likelihood)(filter_);
    digest_.add_each(status, now);
    expect(!std::isnan(now), "the log-likelihood is a number");
    const bool unchanged = after == before && now == log_likelihood;
    expect(status == KAC_OK || unchanged, "a call that fails changes nothing");
    if (!updates || !was_known || !known_) return;
    expect(unchanged || !std::ranges::all_of(observation, [](Real y) { return std::isnan(y); }),
           "a missing observation changes nothing");
    long double total = std::numeric_limits<Real>::min();
    for (std::size_t i = 0; i < states_; ++i) total += before.at(i, i);
    for (std::size_t i = 0; i < states_; ++i)
      expect(after.at(i, i) <= before.at(i, i) + 1e-3 * total, "an update raises no variance");
  }

  std::size_t states_;
  std::size_t observed_;
  Memory memory_;
  KAC_TYPE(Real, kalman)* filter_ = nullptr;
  bool known_ = false;
  Digest digest_;
};

}  // namespace

void kalman(Input& input) {
  const bool is_float = input.flag();
  expect_same_on_every_isa([&] {
    Input own = input;
    return is_float ? Trial<float>(own).run(own) : Trial<double>(own).run(own);
  });
}

}  // namespace fuzz
