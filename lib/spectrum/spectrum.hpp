// The top of the spectrum of a non-negative matrix Q: a particle system whose potential G(i) is the sum of
// row i, and whose move is Q(i, j) / G(i) (Hetherington 1984; Del Moral and Miclo 2003).
#pragma once

#include "growth/growth.hpp"
#include "growth/survival.hpp"
#include "kac/random/lazy.hpp"
#include "spectrum/rows.hpp"

namespace kac::core {

// What the host asked for, with defaults filled in.
template <Precision Real>
struct SpectrumProblem {
  Matrix<Real> matrix;
  std::uint32_t first_start;
  std::uint32_t starts;
};

template <Precision Real>
class Spectrum {
 public:
  // A state is a payload, since a float would round it.
  static constexpr kac_shape shape = {sizeof(kac_shape), 0, 0, 1, sizeof(std::uint32_t)};

  Spectrum(System<Real> system, Growth<Real>& growth, const SpectrumProblem<Real>& problem)
      : system_(system), growth_(&growth), problem_(&problem) {}

  [[nodiscard]] Growth<Real>& growth() const { return *growth_; }
  [[nodiscard]] RowSums<Real>& rows() const { return *at_offset<RowSums<Real>>(growth_, growth_->bytes()); }

  Outcome reset(std::uint64_t key) {
    system_.reset(key);
    growth_->reset();
    return system_.start({start, this});
  }

  Outcome run(std::uint64_t steps) {
    rows().forget();
    const auto* const states = reinterpret_cast<const std::uint32_t*>(system_.particles().payloads());
    for (std::uint64_t done = 0; done < steps; ++done) {
      Real log_growth = 0;
      const Outcome outcome = weight_then_move(system_, {log_masses, this}, {move, this}, log_growth);
      if (outcome.failed()) return fault_.failed() ? fault_ : outcome;
      growth_->observe(log_growth, Cloud(system_, KAC_AFTER_WEIGHTING), 0,
                       [=](std::size_t i) { return states[i]; });
    }
    return {};
  }

 private:
  static std::int32_t start(void* context, const Block<Real>* block) {
    const SpectrumProblem<Real>& problem = *static_cast<Spectrum*>(context)->problem_;
    for (std::size_t i = 0; i < block->count; ++i) {
      Generator generator(block->key, block->first + i);
      static_cast<std::uint32_t*>(block->payloads)[i] =
          problem.first_start + static_cast<std::uint32_t>(detail::integer_below(generator, problem.starts));
    }
    return 0;
  }

  // Calls visit(i, state, row) for each particle. A bad row fails the block, and is kept as the true cause.
  template <class Visit>
  std::int32_t for_each_row(const Block<Real>& block, Visit visit) {
    auto* const states = static_cast<std::uint32_t*>(block.payloads);
    const Matrix<Real> matrix = problem_->matrix;
    RowSums<Real>& table = rows();
    for (std::size_t i = 0; i < block.count; ++i) {
      Row<Real> row{};
      if (const Outcome outcome = table.read(matrix, states[i], row); outcome.failed()) {
        fault_ = outcome;
        fault_.particle = static_cast<std::uint32_t>(block.first + i);
        return 1;
      }
      visit(i, states[i], row);
    }
    return 0;
  }

  static std::int32_t log_masses(void* context, const Block<Real>* block, Real* values) {
    const std::int32_t code = static_cast<Spectrum*>(context)->for_each_row(
        *block, [=](std::size_t i, std::uint32_t, const Row<Real>& row) { values[i] = row.mass(); });
    detail::for_each_index(block->count, [=](std::size_t i) KAC_INLINED { values[i] = kac::log(values[i]); });
    return code;
  }

  static std::int32_t move(void* context, const Block<Real>* block) {
    return static_cast<Spectrum*>(context)->for_each_row(
        *block, [=](std::size_t i, std::uint32_t& state, const Row<Real>& row) {
          if (row.mass() > 0) state = row.draw(block->uniforms[i]);
        });
  }

  System<Real> system_;
  Growth<Real>* growth_;
  const SpectrumProblem<Real>* problem_;
  Outcome fault_;
};

}  // namespace kac::core
