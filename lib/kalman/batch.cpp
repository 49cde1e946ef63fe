#include "kalman/batch.hpp"

#include "kalman/predict.hpp"
#include "kalman/update.hpp"

namespace kac::core {
namespace {

// The filters that are worked on together, copied into scratch. Lanes past the last filter compute on zeros.
template <Precision Real>
struct KalmanTile {
  using L = Lanes<Real, KAC_LINEAR_BLOCK>;
  using Lane = typename L::Lane;
  using Map = KAC_TYPE(Real, linear_map);

  // For a map with `height` rows.
  KalmanTile(const LinearModel<Real>& model, std::size_t height, Real* scratch)
      : states(model.states),
        law(L::Gaussian::at(scratch, states)),
        matrix{law.mean[columns()], states},
        offset(matrix[height]),
        covariance{offset[height], height},
        noise{covariance[height].entries},
        work{noise(0, height)} {}

  [[nodiscard]] KAC_INLINE std::size_t columns() const { return gaussian_entries(states); }

  KAC_INLINE void load(Gaussians<Real> filters, std::size_t count) const {
    for (std::size_t k = 0; k < columns(); ++k) {
      if (count < L::width) L::fill(law.mean[k], 0);
      copy(law.mean[k], filters.columns + k * filters.stride, count);
    }
  }

  // `faults` comes in as 1 where the covariance was bad, and leaves as NaN wherever anything was.
  KAC_INLINE bool store(Gaussians<Real> filters, std::size_t count, Real* faults) const {
    L::sum(
        faults, [=](Lane p) KAC_INLINED { return faults[p] == 0 ? 0 : not_a_number<Real>; }, 0, columns(),
        [&](std::size_t k, Lane p) KAC_INLINED { return law.mean[k][p] * 0; });
    const bool failed = L::any([=](Lane p) KAC_INLINED { return is_nan(faults[p]); });
    for (std::size_t k = 0; k < columns(); ++k) {
      if (failed)
        L::each([&](Lane p) KAC_INLINED { law.mean[k][p] = is_nan(faults[p]) ? faults[p] : law.mean[k][p]; });
      copy(filters.columns + k * filters.stride, law.mean[k], count);
    }
    return failed;
  }

  KAC_INLINE static void copy(Real* target, const Real* source, std::size_t count) {
    if (count == L::width) {
      L::copy(target, source);
    } else {
      std::copy_n(source, count, target);
    }
  }

  [[nodiscard]] kac_status diagnose(const Rows& rows, const Real* bad_covariance, Lane p) const {
    if (bad_covariance[p] != 0) return KAC_BAD_COVARIANCE;
    for (std::size_t i = 0; i < rows.count; ++i) {
      if (!is_finite(offset[rows[i]][p])) return KAC_BAD_MATRIX;
      for (std::size_t j = 0; j < states; ++j) {
        if (!is_finite(matrix[rows[i]][j][p])) return KAC_BAD_MATRIX;
      }
    }
    return KAC_OVERFLOW;
  }

  // The three kinds of sweep share this one copy.
  void factor(const Rows& rows, Real* bad) const {
    detail::vectorised([given = covariance, factors = noise, &rows, bad]()
                           KAC_INLINED { Factoring<L>::factor(given, rows, factors, bad); });
  }

  // For each tile of the block: ask(part, map) gets the matrices, the covariance of `rows` is factored, and
  // advance(tile, done, count, faults) does the rest. That may mark more faults.
  template <class Ask, class Advance>
  Outcome sweep(const Block<Real>& block, Gaussians<Real> filters, const Rows& rows, const char* name,
                Ask ask, Advance advance) const {
    Outcome outcome;
    for (std::size_t done = 0; done < block.count; done += L::width) {
      const Block<Real> part = part_of(block, done);
      std::fill(matrix.entries, noise.entries, Real(0));
      if (const std::int32_t code = ask(part, Map{matrix.entries, offset.entries, covariance.entries});
          code != 0)
        return callback_outcome(code, part.first);
      Real bad_covariance[L::width];
      factor(rows, bad_covariance);
      Real faults[L::width];
      const bool failed =
          detail::vectorised([&, tile = *this, advance, done, count = part.count]() KAC_INLINED {
            const Gaussians<Real> own = {filters.columns + done, filters.stride};

            L::copy(faults, bad_covariance);
            tile.load(own, count);
            advance(tile, done, count, faults);
            return tile.store(own, count, faults);
          });
      for (Lane p = 0; failed && p < part.count && !outcome.failed(); ++p) {
        if (!is_nan(faults[p])) continue;
        outcome = fault_at(diagnose(rows, bad_covariance, p), part.first + p);
        outcome.cause.argument = name;
      }
    }
    return outcome;
  }

  static Block<Real> part_of(Block<Real> block, std::size_t done) {
    block.count = std::min(L::width, block.count - done);
    block.first += done;
    block.state += done;
    block.payloads = static_cast<std::byte*>(block.payloads) + done * block.payload_bytes;
    block.normals = block.uniforms = nullptr;
    return block;
  }

  std::size_t states;
  typename L::Gaussian law;
  typename L::Matrix matrix;
  typename L::Vector offset;
  typename L::Matrix covariance;
  typename L::Factors noise;
  typename L::Vector work;
};

}  // namespace

template <Precision Real>
Outcome KalmanBatch<Real>::start(const Block<Real>& block, Gaussians<Real> filters) const {
  using Tile = KalmanTile<Real>;
  return Tile(*model_, model_->states, scratch_)
      .sweep(
          block, filters, Rows::all(model_->states), "initial",
          [&](const Block<Real>& part, typename Tile::Map map) {
            map.matrix = nullptr;
            return model_->initial(model_->context, &part, &map);
          },
          [](const Tile& tile, std::size_t, std::size_t, Real*) KAC_INLINED {
            std::copy(tile.offset[0], tile.offset[tile.states], tile.law.mean[0]);
            std::copy(tile.noise(0, 0), tile.noise(0, tile.states), tile.law.factors(0, 0));
          });
}

template <Precision Real>
Outcome KalmanBatch<Real>::predict(const Block<Real>& block, Gaussians<Real> filters,
                                   const void* control) const {
  using Tile = KalmanTile<Real>;
  return Tile(*model_, model_->states, scratch_)
      .sweep(
          block, filters, Rows::all(model_->states), "transition",
          [&](const Block<Real>& part, const typename Tile::Map& map) {
            return model_->transition(model_->context, &part, control, &map);
          },
          [](const Tile& tile, std::size_t, std::size_t, Real*) KAC_INLINED {
            const Prediction<typename Tile::L> prediction(tile.states, 0, tile.work.entries);
            prediction(tile.law, {tile.matrix, tile.offset, tile.noise}, tile.law);
          });
}

template <Precision Real>
Outcome KalmanBatch<Real>::update(const Block<Real>& block, Gaussians<Real> filters, const Real* observation,
                                  Real* log_likelihoods) const {
  using Tile = KalmanTile<Real>;
  using L = typename Tile::L;
  const Rows rows = Rows::present(observation, model_->observed);
  const Outcome outcome =
      Tile(*model_, model_->observed, scratch_)
          .sweep(
              block, filters, rows, "sensor",
              [&](const Block<Real>& part, const typename Tile::Map& map) {
                return rows.count == 0 ? 0 : model_->sensor(model_->context, &part, &map);
              },
              [=, &rows](const Tile& tile, std::size_t done, std::size_t count, Real* faults) KAC_INLINED {
                const Sensor<L> sensor = {tile.noise, {tile.work.entries, tile.states}};
                const auto values = sensor.matrix[rows.count];
                const Update<L> take(tile.states, 0, values[rows.count]);
                sensor.separate_matrix(tile.matrix, rows);
                sensor.separate_values(observation, tile.offset, rows, values);
                Real sums[L::width];
                Real spreads[L::width];
                L::fill(sums, 0);
                L::fill(spreads, 1);
                for (std::size_t i = 0; i < rows.count; ++i)
                  take(tile.law, sensor.matrix[i], sensor.noise(i, i), values[i], observation[rows[i]], sums,
                       spreads);
                L::set(sums, [&](std::size_t p)
                                 KAC_INLINED { return NormalProduct<Real>::logarithm(sums[p], spreads[p]); });
                L::set(faults, [&](std::size_t p) KAC_INLINED { return is_nan(sums[p]) ? 1 : faults[p]; });
                Tile::copy(log_likelihoods + done, sums, count);
              });
  if (!outcome.failed() || outcome.status == KAC_CALLBACK_FAILED) return outcome;
  for (std::size_t i = 0; i < block.count; ++i) {
    if (is_nan(filters.columns[i])) log_likelihoods[i] = not_a_number<Real>;
  }
  return outcome;
}

template class KalmanBatch<float>;
template class KalmanBatch<double>;

}  // namespace kac::core
