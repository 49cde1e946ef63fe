// The chance that a Markov chain reaches B before A, by adaptive multilevel splitting.
#pragma once

#include "callbacks.hpp"
#include "options.hpp"

namespace kac {

struct SplittingOptions {
  std::uint64_t seed = 0;
  Scheme scheme = Scheme::systematic;
  float quantile = 0.5F;  // of the replicas' scores, at which each level is set
};

template <class M>
concept Splits = requires(const M& model, typename detail::Traits<M>::ConstState x) {
  { model.score(x) } -> std::floating_point;
  { model.in_a(x) } -> std::same_as<bool>;
  { model.in_b(x) } -> std::same_as<bool>;
};

// The model gives start(x, noise), move(x, noise), in_a(x), in_b(x) and score(x), which must be finite
// outside the two sets. A state in both counts as in B. The constructor draws the starts.
template <class M, std::size_t Count = dynamic, std::size_t Block = 0>
class Splitting : public detail::Object {
  using Traits = detail::Traits<M>;

 public:
  using Real = detail::RealOf<M>;
  using Payload = typename Traits::Payload;

  static constexpr std::size_t bytes(std::size_t count = Count) {
    return detail::checked_bytes(
        count, KAC_SPLITTING_BYTES_FOR(sizeof(Real), count, Traits::shape.dimension, Traits::noises,
                                       Traits::shape.payload_bytes, Block));
  }
  using Buffer = typename detail::FixedBuffer<Count, bytes(Count)>::Type;

  Splitting(Buffer& memory, const M& model, const SplittingOptions& options = {})
      : Splitting(memory.bytes, Count, model, options) {}
  Splitting(std::span<std::byte> memory, std::size_t count, const M& model,
            const SplittingOptions& options = {})
      : model_(model), count_(count) {
    detail::check_declarations<M>();
    const CModel c_model = bind();
    const kac_options c_options = detail::c_options({options.seed, options.scheme}, count, Block);
    // To C, a quantile of zero means the default.
    const kac_splitting_options c_own = {
        sizeof c_own, options.quantile == 0 ? std::numeric_limits<float>::min() : options.quantile};
    make(KAC_FUNCTION(Real, splitting_init), memory, &c_model, &c_options, &c_own);
  }

  // The splitting's own copy, whose parameters can be changed before a reset.
  M& model() { return model_; }

  Status reset(std::uint64_t seed) { return with_model(KAC_FUNCTION(Real, splitting_reset), seed); }

  // Makes about `budget` moves at most. After KAC_CAP_REACHED another call goes on.
  Status run(std::uint64_t budget) { return with_model(KAC_FUNCTION(Real, splitting_run), budget); }

  // NaN until a run has ended, and -infinity after KAC_EXTINCT.
  [[nodiscard]] Real log_probability() const { return read(KAC_FUNCTION(Real, splitting_log_probability)); }

  [[nodiscard]] Real level() const { return read(KAC_FUNCTION(Real, splitting_level)); }
  [[nodiscard]] std::uint64_t levels() const { return read(KAC_FUNCTION(Real, splitting_levels)); }
  [[nodiscard]] std::uint64_t moves() const { return read(KAC_FUNCTION(Real, splitting_moves)); }

  // After a run that succeeded, the states in which the replicas entered B.
  [[nodiscard]] std::span<const Real> column(std::size_t coordinate) const {
    return whole(read(KAC_FUNCTION(Real, splitting_column), detail::narrow(coordinate)));
  }
  [[nodiscard]] auto payloads() const {
    return whole(static_cast<const Payload*>(read(KAC_FUNCTION(Real, splitting_payloads))));
  }

 private:
  using CModel = KAC_TYPE(Real, splitting_model);

  CModel bind() {
    constexpr bool valid = Moves<M> && Splits<M>;
    static_assert(valid || !Model<M>,
                  "the model needs: void move(x, noise) const, Real score(x) const, bool in_a(x) const and "
                  "bool in_b(x) const");
    auto c_model = detail::shaped_model<M, CModel>(&model_);
    if constexpr (valid) {
      c_model.move =
          detail::move_by<M>([](const M& model, auto x, auto noise) KAC_FLATTENED { model.move(x, noise); });
      c_model.score = detail::value_by<M>([](const M& model, auto x) KAC_FLATTENED {
        // An infinite score would pass for one of the sets.
        const auto score = static_cast<Real>(model.score(x));
        const Real between = is_finite(score) ? score : not_a_number<Real>;
        const Real short_of_b = model.in_a(x) ? -infinity<Real> : between;
        return model.in_b(x) ? infinity<Real> : short_of_b;
      });
    }
    return c_model;
  }

  // This object may have moved since the last call.
  template <class Function>
  Status with_model(Function function, std::uint64_t argument) {
    const Status status = call(KAC_FUNCTION(Real, splitting_set_context), static_cast<void*>(&model_));
    return status.ok() ? call(function, argument) : status;
  }

  template <class T>
  std::span<T> whole(T* values) const {
    return {values, values == nullptr ? 0 : count_};
  }

  M model_;
  std::size_t count_;
};

}  // namespace kac
