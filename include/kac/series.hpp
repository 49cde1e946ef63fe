// A view of a whole series, with its gaps and its controls.
#pragma once

#include <optional>
#include <span>

#include "kac.h"

namespace kac {

// Stands for an observation that is missing, as an empty std::optional does.
inline constexpr std::nullopt_t missing = std::nullopt;

namespace detail {

template <class T>
inline constexpr bool is_optional = false;
template <class T>
inline constexpr bool is_optional<std::optional<T>> = true;

}  // namespace detail

// Views an array of observations, or of std::optional ones, and perhaps as many controls. Control t is for
// the move that leads to observation t. Wherever a Series is taken, so is the plain array of observations.
template <class Observation, class... Control>
class Series {
 public:
  template <std::ranges::contiguous_range Observations, std::ranges::contiguous_range... Controls>
  explicit Series(const Observations& observations, const Controls&... controls) {
    series_.size = sizeof series_;
    series_.length = std::ranges::size(observations);
    // To C, observations with no length are a mistake.
    if (series_.length != 0)
      series_.observations = static_cast<const Observation*>(std::ranges::data(observations));
    series_.stride = sizeof(Observation);
    if constexpr (detail::is_optional<Observation>) {
      series_.is_missing = [](const void* observation) -> std::int32_t {
        return static_cast<const Observation*>(observation)->has_value() ? 0 : 1;
      };
    }
    ((series_.controls = static_cast<const Control*>(std::ranges::data(controls))), ...);
    ((series_.control_stride = sizeof(Control)), ...);
    // Too few controls make a series that every call refuses.
    if (((std::ranges::size(controls) < series_.length) || ...)) series_.observations = nullptr;
  }

  [[nodiscard]] std::size_t size() const { return series_.length; }
  [[nodiscard]] const kac_series* c_series() const { return &series_; }

 private:
  kac_series series_{};
};

template <std::ranges::contiguous_range... Ranges>
Series(const Ranges&...) -> Series<std::ranges::range_value_t<Ranges>...>;

namespace detail {

template <class... Types>
const Series<Types...>& as_series(const Series<Types...>& series) {
  return series;
}

template <std::ranges::contiguous_range Observations>
Series<std::ranges::range_value_t<Observations>> as_series(const Observations& observations) {
  return Series<std::ranges::range_value_t<Observations>>(observations);
}

// For an object that keeps the view.
template <class Observations>
auto lasting_series(Observations&& observations) {
  constexpr bool lasts =
      std::is_lvalue_reference_v<Observations> || std::ranges::borrowed_range<Observations> || requires {
    observations.c_series();
  };
  static_assert(lasts, "the observations must outlive the object, so they cannot be a temporary");
  return as_series(observations);
}

}  // namespace detail
}  // namespace kac
