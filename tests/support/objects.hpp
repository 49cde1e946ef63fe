// Objects that own their buffers, the options to try them under, and what their results are compared by.
#pragma once

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

#include "kac/cloud.hpp"
#include "kac/options.hpp"

namespace support {

template <class Real>
inline constexpr double epsilon = std::numeric_limits<Real>::epsilon();

inline constexpr kac::Scheme schemes[] = {kac::Scheme::systematic, kac::Scheme::stratified,
                                          kac::Scheme::residual, kac::Scheme::multinomial,
                                          kac::Scheme::accept_or_recycle};

inline constexpr kac::Law laws[] = {kac::Law::after_weighting, kac::Law::before_weighting};

// Aligned bytes that start as NaNs and huge integers, so that nothing can count on zeros.
class Memory {
 public:
  explicit Memory(std::size_t bytes) : words_((bytes + 7) / 8, ~std::uint64_t{0}), bytes_(bytes) {}

  std::span<std::byte> buffer() { return {reinterpret_cast<std::byte*>(words_.data()), bytes_}; }

  // The C handle of the object that lives here.
  template <class Handle>
  Handle* as() {
    return reinterpret_cast<Handle*>(words_.data());
  }

 private:
  std::vector<std::uint64_t> words_;
  std::size_t bytes_;
};

template <class Object>
class Owned : public Memory, public Object {
 public:
  template <class... Arguments>
  explicit Owned(std::size_t count, const Arguments&... arguments)
      : Memory(Object::bytes(count)), Object(buffer(), count, arguments...) {}
};

inline bool near(long double value, long double exact, long double tolerance) {
  if (value == exact || std::abs(value - exact) <= tolerance) return true;
  MESSAGE(value, " is ", value - exact, " from ", exact, ", past ", tolerance);
  return false;
}

// A weight is as good as its logarithm, whose rounding grows with its size.
template <class Real>
bool near_weight(Real value, long double exact) {
  return near(value, exact, epsilon<Real> * (8 - std::log(exact)) * exact);
}

using Bytes = std::vector<unsigned char>;

template <class T>
void append(Bytes& bytes, const T* values, std::size_t count = 1) {
  const auto* first = reinterpret_cast<const unsigned char*>(values);
  const std::size_t size = bytes.size();
  bytes.resize(size + count * sizeof(T));
  std::copy_n(first, count * sizeof(T), bytes.data() + size);
}

// All that can be read of a cloud, through its C handle. It does no arithmetic of its own.
template <class Real>
Bytes snapshot(void* handle, std::size_t payload_bytes = 0) {
  auto* cloud = static_cast<KAC_TYPE(Real, cloud)*>(handle);
  const std::uint32_t count = KAC_FUNCTION(Real, cloud_count)(cloud);
  REQUIRE(count != 0);
  const std::uint64_t counters[] = {KAC_FUNCTION(Real, cloud_time)(cloud),
                                    KAC_FUNCTION(Real, cloud_resamplings)(cloud),
                                    KAC_FUNCTION(Real, cloud_key)(cloud)};
  const Real totals[] = {KAC_FUNCTION(Real, cloud_log_z)(cloud),
                         KAC_FUNCTION(Real, cloud_log_z_increment)(cloud),
                         KAC_FUNCTION(Real, cloud_effective_sample_size)(cloud)};
  Bytes bytes;
  append(bytes, &counters);
  append(bytes, &totals);
  append(bytes, KAC_FUNCTION(Real, cloud_ancestors)(cloud), count);
  append(bytes, static_cast<const char*>(KAC_FUNCTION(Real, cloud_payloads)(cloud)), count * payload_bytes);
  for (std::uint32_t k = 0; k < KAC_FUNCTION(Real, cloud_dimension)(cloud); ++k) {
    append(bytes, KAC_FUNCTION(Real, cloud_column)(cloud, k), count);
  }
  std::vector<Real> weights(count);
  for (const kac_law law : {KAC_AFTER_WEIGHTING, KAC_BEFORE_WEIGHTING}) {
    for (const auto write : {KAC_FUNCTION(Real, cloud_weights), KAC_FUNCTION(Real, cloud_log_weights)}) {
      REQUIRE(write(cloud, law, weights.data(), count) == KAC_OK);
      append(bytes, weights.data(), count);
    }
  }
  return bytes;
}

template <class Object>
Bytes snapshot(Owned<Object>& object) {
  using Payload = typename Object::Payload;
  std::size_t payload_bytes = 0;
  if constexpr (!std::is_void_v<Payload>) payload_bytes = sizeof(Payload);
  return snapshot<typename Object::Real>(object.buffer().data(), payload_bytes);
}

template <class Object>
std::vector<typename Object::Real> weights_of(Object& object, kac::Law law = kac::Law::after_weighting) {
  std::vector<typename Object::Real> weights(object.count());
  REQUIRE(object.weights(weights, law).ok());
  return weights;
}

}  // namespace support

template <>
struct doctest::StringMaker<kac::Status> {
  static String convert(kac::Status status) { return status.message(); }
};
