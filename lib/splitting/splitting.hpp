// Adaptive multilevel splitting (Cerou and Guyader 2007), with the rules that keep it unbiased under ties
// (Brehier, Gazeau, Goudenege, Lelievre and Rousset 2016): every replica whose path stays at or below the
// level is killed, and a copy branches at its parent's first state strictly above it.
//
// No path is stored, since none is run further than is needed: a replica waits at that first state until the
// level reaches its score. Each level is a quantile of the waiting scores, so it is fixed before the moves
// that it judges, and Z times the replicas' mean chance of reaching B is a martingale. At the least score
// this is their algorithm with k = 1.
#pragma once

#include <utility>

#include "estimates/tallies.hpp"

namespace kac::core {

template <Precision Real>
using SplittingModel = KAC_TYPE(Real, splitting_model);

// What lasts beside the particles.
template <Precision Real>
struct Ascent {
  Real quantile;
  Real level = -infinity<Real>;
  std::uint32_t running = 0;  // the replicas at or below the level, which come first
  bool finished = false;
  std::uint64_t levels = 0;
  std::uint64_t moves = 0;
};

template <Precision Real>
class Splitting {
 public:
  // The scores, which are -inf in A and +inf in B.
  static constexpr std::uint32_t hidden_columns = 1;

  Splitting(System<Real> system, Ascent<Real>& ascent, const SplittingModel<Real>& model)
      : system_(system), ascent_(&ascent), model_(&model) {}

  Outcome reset(std::uint64_t key) const {
    system_.reset(key);
    *ascent_ = {.quantile = ascent_->quantile};
    const Outcome outcome = system_.start({model_->start, model_->context});
    return outcome.failed() ? outcome : score_all();
  }

  Outcome run(std::uint64_t budget) const {
    if (const Outcome outcome = Cloud<Real>::check(system_, KAC_AFTER_WEIGHTING); outcome.failed())
      return outcome;
    Noise noise;
    for (const std::uint64_t before = ascent_->moves;;) {
      if (ascent_->running == 0 && !ascent_->finished) {
        noise.number = 0;
        const Outcome outcome = replace_killed();
        if (!outcome.failed()) raise_level();
        ascent_->finished = ascent_->running == 0;
        if (outcome.failed()) return outcome;
      }
      if (ascent_->finished) return {};
      if (ascent_->moves - before >= budget) return {.status = KAC_CAP_REACHED};
      if (const Outcome outcome = step(noise); outcome.failed())
        return break_on_failure(particles(), outcome);
    }
  }

 private:
  // Noise comes a group at a time, so a few replicas share one for an epoch of steps, and use this many of
  // its rows in each, or more.
  static constexpr std::size_t least_rows = 4;

  // What the scratch holds.
  struct Noise {
    std::uint64_t number = 0;  // of its epoch, or 0
    Block<Real> block{};
  };

  [[nodiscard]] Particles<Real>& particles() const { return system_.particles(); }
  [[nodiscard]] Real* scores() const { return particles().column(model_->dimension); }

  // An epoch's steps are a power of two, which divides its first. So no two have one number.
  [[nodiscard]] static std::uint64_t epoch_number(std::uint64_t step, std::uint64_t steps) {
    return 2 * (step & ~(steps - 1)) + steps;
  }

  Outcome score_all() const {
    const std::uint32_t count = particles().settings.count;
    const Outcome outcome =
        for_each_part(particles(), 0, count, 0, [&](Block<Real>& block) { return score(block); });
    return break_on_failure(particles(), outcome.failed() ? outcome : gather_running(count));
  }

  Outcome step(Noise& noise) const {
    const std::uint32_t running = ascent_->running;
    ++particles().progress.step;
    ascent_->moves += running;
    const Outcome outcome = running <= noise_group / 2 ? move_few(noise) : move_many(noise);
    return outcome.failed() ? outcome : gather_running(running);
  }

  Outcome move_many(Noise& noise) const {
    noise.number = 0;
    MoveStreams streams(particles(), epoch_number(particles().progress.step, 1));
    return for_each_part(particles(), 0, ascent_->running, 0, [&](Block<Real>& block) {
      add_noise<Real>(block, particles().settings, streams, &system_.workspace());
      return move_and_score(block);
    });
  }

  Outcome move_few(Noise& noise) const {
    const Settings& settings = particles().settings;
    const std::uint64_t step = particles().progress.step;
    const std::size_t rows = std::bit_ceil(std::max<std::size_t>(ascent_->running, least_rows));
    const std::uint64_t number = epoch_number(step, noise_group >> std::countr_zero(rows));
    if (std::exchange(noise.number, number) != number) {
      MoveStreams streams(particles(), number);
      noise.block.count = noise_group;
      add_noise<Real>(noise.block, settings, streams, &system_.workspace());
    }
    Block<Real> block =
        particles().block(0, ascent_->running, particles().key(Purpose::move, epoch_number(step, 1)));
    const auto row = static_cast<std::size_t>(step * rows % noise_group);
    block.normals = noise.block.normals + (settings.normals != 0 ? row : 0);
    block.uniforms = noise.block.uniforms + (settings.uniforms != 0 ? row : 0);
    block.noise_stride = noise.block.noise_stride;
    return move_and_score(block);
  }

  KAC_INLINE_FOR_SPEED Outcome move_and_score(Block<Real>& block) const {
    if (const std::int32_t code = model_->move(model_->context, &block); code != 0)
      return callback_outcome(code, block.first);
    block.normals = block.uniforms = nullptr;
    block.noise_stride = 0;
    return score(block);
  }

  KAC_INLINE_FOR_SPEED Outcome score(Block<Real>& block) const {
    block.key = particles().key(Purpose::potential, block.step);
    return callback_outcome(model_->score(model_->context, &block, scores() + block.first), block.first);
  }

  Outcome replace_killed() const {
    Real* const end = scores() + particles().settings.count;
    if (std::find(scores(), end, -infinity<Real>) == end) return {};
    const auto log_alive = [](void* context, const Block<Real>* block, Real* values) {
      const Real* const score = static_cast<const Real*>(context) + block->first;
      detail::for_each_index(block->count, [=](std::size_t i) KAC_INLINED {
        values[i] = score[i] > -infinity<Real> ? 0 : -infinity<Real>;
      });
      return std::int32_t{0};
    };
    const Outcome outcome = system_.weight({log_alive, scores()});
    return outcome.failed() ? outcome : system_.resample();
  }

  // A replica in B is above every level, so the last level leaves none running.
  void raise_level() const {
    Real level = 0;
    (void)Tallies<Real>::quantiles({system_, KAC_AFTER_WEIGHTING}, scores(), {&ascent_->quantile, 1}, &level);
    ascent_->level = std::min(level, std::numeric_limits<Real>::max());
    (void)gather_running(particles().settings.count);
    if (ascent_->running != 0) ++ascent_->levels;
  }

  // Brings those of the first `count` replicas that must run on to the front, so that blocks stay full. Their
  // weights are equal, so their order is free. It refuses a NaN score.
  KAC_INLINE_FOR_SPEED Outcome gather_running(std::uint32_t count) const {
    const Real* const score = scores();
    const auto runs = [score, level = ascent_->level](std::size_t i) {
      return score[i] <= level && score[i] > -infinity<Real>;
    };
    for (std::uint32_t i = 0; i < count; ++i) {
      if (runs(i)) continue;
      if (is_nan(score[i])) return fault_at(KAC_BAD_DENSITY, i);
      while (--count > i && !runs(count)) {
        if (is_nan(score[count])) return fault_at(KAC_BAD_DENSITY, count);
      }
      if (count > i) swap(i, count);
    }
    ascent_->running = count;
    return {};
  }

  void swap(std::size_t i, std::size_t j) const {
    for (std::size_t k = 0; k < particles().settings.columns(); ++k)
      std::swap(particles().column(k)[i], particles().column(k)[j]);
    const std::size_t bytes = particles().settings.payload_bytes;
    std::byte* const payloads = particles().payloads();
    std::swap_ranges(payloads + i * bytes, payloads + (i + 1) * bytes, payloads + j * bytes);
  }

  System<Real> system_;
  Ascent<Real>* ascent_;
  const SplittingModel<Real>* model_;
};

}  // namespace kac::core
