// The weighted particles of a system or a filter, and estimates from them.
#pragma once

#include <array>

#include "model.hpp"
#include "object.hpp"

namespace kac {

enum class Law : kac_law { after_weighting = KAC_AFTER_WEIGHTING, before_weighting = KAC_BEFORE_WEIGHTING };

template <Precision Real>
struct Direction {
  Real mean = not_a_number<Real>;
  Real spread = not_a_number<Real>;
};

namespace detail {

template <Precision Real, std::size_t Size>
std::array<Real, Size> unknown_vector() {
  std::array<Real, Size> vector;
  vector.fill(not_a_number<Real>);
  return vector;
}

}  // namespace detail

// An estimate that fails is NaN, and status() then says why.
template <class M>
class Cloud : public detail::Object {
 public:
  using Real = detail::RealOf<M>;
  using Payload = typename detail::Traits<M>::Payload;
  static constexpr std::size_t dimension = detail::Traits<M>::shape.dimension;
  using Vector = std::array<Real, dimension>;
  using Matrix = std::array<Vector, dimension>;

  [[nodiscard]] std::size_t count() const { return read(KAC_FUNCTION(Real, cloud_count)); }
  [[nodiscard]] std::uint64_t time() const { return read(KAC_FUNCTION(Real, cloud_time)); }
  [[nodiscard]] std::uint64_t resamplings() const { return read(KAC_FUNCTION(Real, cloud_resamplings)); }
  [[nodiscard]] std::uint64_t key() const { return read(KAC_FUNCTION(Real, cloud_key)); }
  [[nodiscard]] Real log_z() const { return read(KAC_FUNCTION(Real, cloud_log_z)); }
  [[nodiscard]] Real log_z_increment() const { return read(KAC_FUNCTION(Real, cloud_log_z_increment)); }
  [[nodiscard]] Real effective_sample_size() const {
    return read(KAC_FUNCTION(Real, cloud_effective_sample_size));
  }

  // A column and the ancestors are valid until the next move or resampling.
  std::span<Real> column(std::size_t coordinate) {
    return whole(read(KAC_FUNCTION(Real, cloud_column), detail::narrow(coordinate)));
  }
  auto payloads() { return whole(static_cast<Payload*>(read(KAC_FUNCTION(Real, cloud_payloads)))); }
  std::span<const std::uint32_t> ancestors() { return whole(read(KAC_FUNCTION(Real, cloud_ancestors))); }

  // Each needs room for exactly count() values.
  Status weights(std::span<Real> weights, Law law = Law::after_weighting) {
    return write_each(KAC_FUNCTION(Real, cloud_weights), weights, law);
  }
  Status log_weights(std::span<Real> log_weights, Law law = Law::after_weighting) {
    return write_each(KAC_FUNCTION(Real, cloud_log_weights), log_weights, law);
  }

  Vector mean(Law law = Law::after_weighting) {
    Vector mean = unknown();
    estimate(KAC_FUNCTION(Real, cloud_mean), law, mean.data());
    return mean;
  }

  Vector variance(Law law = Law::after_weighting) {
    Vector mean;
    Vector variance = unknown();
    estimate(KAC_FUNCTION(Real, cloud_variance), law, mean.data(), variance.data());
    return variance;
  }

  Matrix covariance(Law law = Law::after_weighting) {
    Vector mean;
    Matrix covariance;
    covariance.fill(unknown());
    estimate(KAC_FUNCTION(Real, cloud_covariance), law, mean.data(), reinterpret_cast<Real*>(&covariance));
    return covariance;
  }

  Real quantile(std::size_t coordinate, Real probability, Law law = Law::after_weighting) {
    Real quantile = not_a_number<Real>;
    estimate(KAC_FUNCTION(Real, cloud_quantiles), law, detail::narrow(coordinate), &probability, 1U,
             &quantile);
    return quantile;
  }

  Direction<Real> circular_mean(std::size_t coordinate, Law law = Law::after_weighting) {
    Direction<Real> direction;
    estimate(KAC_FUNCTION(Real, cloud_circular_mean), law, detail::narrow(coordinate), &direction.mean,
             &direction.spread);
    return direction;
  }

  // One equal bin from `low` to `high` for each of the masses.
  Status histogram(std::size_t coordinate, Real low, Real high, std::span<Real> masses,
                   Law law = Law::after_weighting) {
    return call(KAC_FUNCTION(Real, cloud_histogram), static_cast<kac_law>(law), detail::narrow(coordinate),
                low, high, detail::narrow(masses.size()), masses.data());
  }

  // The weighted mean of function(x). A function that returns bool gives a probability.
  template <std::invocable<typename detail::Traits<M>::ConstState> Function>
  Real expectation(const Function& function, Law law = Law::after_weighting) {
    auto code = detail::function_code(function);
    Real expectation = not_a_number<Real>;
    estimate(KAC_FUNCTION(Real, cloud_expectation), law, &detail::value_each<M, decltype(code)>, &code,
             &expectation);
    return expectation;
  }

 protected:
  Cloud() { detail::check_declarations<M>(); }

 private:
  static Vector unknown() { return detail::unknown_vector<Real, dimension>(); }

  template <class T>
  std::span<T> whole(T* values) const {
    return {values, values == nullptr ? 0 : count()};
  }

  template <class Function, class... Arguments>
  void estimate(Function function, Law law, Arguments... arguments) {
    (void)call(function, static_cast<kac_law>(law), arguments...);
  }

  template <class Function>
  Status write_each(Function function, std::span<Real> values, Law law) {
    return call(function, static_cast<kac_law>(law), values.data(), detail::narrow(values.size()));
  }
};

namespace detail {

// A cloud inside another object, or else the reason why there is none.
template <class M>
class CloudView : public Cloud<M> {
 public:
  CloudView(void* cloud, Status status) { this->adopt(cloud, status.code()); }
};

}  // namespace detail

}  // namespace kac
