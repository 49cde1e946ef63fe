// Resampling from your own weights.
#pragma once

#include "object.hpp"
#include "random/generator.hpp"

namespace kac {

enum class Scheme : kac_scheme {
  systematic = KAC_SYSTEMATIC,
  stratified = KAC_STRATIFIED,
  residual = KAC_RESIDUAL,
  multinomial = KAC_MULTINOMIAL,
  accept_or_recycle = KAC_ACCEPT_OR_RECYCLE,
};

template <Precision R, std::size_t Capacity = dynamic>
class Resampler : public detail::Object {
 public:
  using Real = R;

  static constexpr std::size_t bytes(std::size_t capacity = Capacity) {
    return detail::checked_bytes(capacity, KAC_RESAMPLER_BYTES_FOR(sizeof(Real), capacity));
  }
  static constexpr std::size_t scratch_bytes() { return KAC_RESAMPLER_SCRATCH_BYTES_FOR(sizeof(Real)); }
  using Buffer = typename detail::FixedBuffer<Capacity, bytes(Capacity)>::Type;

  explicit Resampler(Buffer& memory) : Resampler(memory.bytes, Capacity) {}
  Resampler(std::span<std::byte> memory, std::size_t capacity) {
    make(KAC_FUNCTION(Real, resampler_init), memory, detail::narrow(capacity));
  }

  Status set_weights(std::span<const Real> weights) {
    return call(KAC_FUNCTION(Real, resampler_set_weights), weights.data(), detail::narrow(weights.size()));
  }
  Status set_log_weights(std::span<const Real> log_weights) {
    return call(KAC_FUNCTION(Real, resampler_set_log_weights), log_weights.data(),
                detail::narrow(log_weights.size()));
  }

  [[nodiscard]] Real log_mean_weight() const { return read(KAC_FUNCTION(Real, resampler_log_mean_weight)); }
  [[nodiscard]] Real effective_sample_size() const {
    return read(KAC_FUNCTION(Real, resampler_effective_sample_size));
  }

  // Fills `ancestors`, which may be of any length.
  Status draw(Generator& generator, std::span<std::uint32_t> ancestors, Scheme scheme = Scheme::systematic) {
    return call(KAC_FUNCTION(Real, resampler_draw), static_cast<kac_scheme>(scheme), &generator,
                ancestors.data(), detail::narrow(ancestors.size()));
  }
};

}  // namespace kac
