// The top of the spectrum of a non-negative matrix Q: a particle system whose potential G(i) is the sum of
// row i, and whose move is Q(i, j) / G(i) (Hetherington 1984; Del Moral and Miclo 2003).
#pragma once

#include <optional>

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
      plan_ahead();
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

  // A row from a callback is dear, so the pass that weights a particle also draws its next state, just as the
  // move would. That serves unless a resampling comes between, so it is not tried straight after one. The
  // states wait in the array of ancestors, which is then out of date.
  void plan_ahead() {
    Particles<Real>& particles = system_.particles();
    ahead_.reset();
    if (problem_->matrix.row == nullptr || particles.progress.ancestors_stored) return;
    particles.progress.ancestors_drawn = false;
    ahead_.emplace(particles, particles.progress.step + 1);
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
    Spectrum& self = *static_cast<Spectrum*>(context);
    Particles<Real>& particles = self.system_.particles();
    Block<Real> noisy = *block;
    if (self.ahead_) add_noise<Real>(noisy, particles.settings, *self.ahead_, &self.system_.workspace());
    const std::int32_t code = self.for_each_row(
        *block, [values, uniforms = noisy.uniforms, next = particles.ancestors() + block->first](
                    std::size_t i, std::uint32_t, const Row<Real>& row) {
          values[i] = row.mass();
          if (uniforms != nullptr && row.mass() > 0) next[i] = row.draw(uniforms[i]);
        });
    detail::for_each_index(block->count, [=](std::size_t i) KAC_INLINED { values[i] = kac::log(values[i]); });
    return code;
  }

  // The ancestors are stored if there has just been a resampling.
  static std::int32_t move(void* context, const Block<Real>* block) {
    Spectrum& self = *static_cast<Spectrum*>(context);
    Particles<Real>& particles = self.system_.particles();
    const std::span states(static_cast<std::uint32_t*>(block->payloads), block->count);
    if (self.problem_->matrix.row == nullptr) {
      self.rows().draw_dense(self.problem_->matrix.states, block->uniforms, states);
    } else if (self.ahead_ && !particles.progress.ancestors_stored) {
      std::copy_n(particles.ancestors() + block->first, states.size(), states.begin());
    } else {
      return self.for_each_row(*block, [=](std::size_t i, std::uint32_t& state, const Row<Real>& row) {
        if (row.mass() > 0) state = row.draw(block->uniforms[i]);
      });
    }
    return 0;
  }

  System<Real> system_;
  Growth<Real>* growth_;
  const SpectrumProblem<Real>* problem_;
  Outcome fault_;
  std::optional<MoveStreams> ahead_;  // of the next move, if its states are drawn ahead
};

}  // namespace kac::core
