// Adaptive multilevel splitting (Cerou and Guyader 2007), with the rules that keep it unbiased under ties
// (Brehier, Gazeau, Goudenege, Lelievre and Rousset 2016): every replica whose path stays at or below the
// level is killed, and a copy branches at its parent's first state strictly above it.
//
// No path is stored, since none is run further than is needed: a replica waits at that first state until the
// level reaches its score. Each level is a quantile of the waiting scores, so it is fixed before the moves
// that it judges, and Z times the replicas' mean chance of reaching B is a martingale. At the least score
// this is their algorithm with k = 1.
#pragma once

#include "estimates/tallies.hpp"
#include "random/noise.hpp"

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
    std::uint64_t epoch = no_epoch;
    for (const std::uint64_t before = ascent_->moves;;) {
      if (ascent_->running == 0 && !ascent_->finished) {
        epoch = no_epoch;
        const Outcome outcome = replace_killed();
        if (!outcome.failed()) raise_level();
        ascent_->finished = ascent_->running == 0;
        if (outcome.failed()) return outcome;
      }
      if (ascent_->finished) return {};
      if (ascent_->moves - before >= budget) return {.status = KAC_CAP_REACHED};
      ++particles().progress.step;
      ascent_->moves += ascent_->running;
      const Outcome outcome = ascent_->running <= few ? move_few(epoch) : move_many(epoch);
      particles().progress.broken = outcome.failed();
      if (outcome.failed()) return outcome;
      gather_running(ascent_->running);
    }
  }

 private:
  // Noise comes a group at a time, so the last few replicas of a level share one for an epoch of steps.
  static constexpr std::size_t few = 4;
  static constexpr std::size_t epoch_steps = noise_group / few;
  static constexpr std::uint64_t no_epoch = UINT64_MAX;

  struct Streams {
    Generator normals;
    Generator uniforms;
  };

  [[nodiscard]] Particles<Real>& particles() const { return system_.particles(); }
  [[nodiscard]] Real* scores() const { return particles().column(model_->dimension); }

  // Calls visit(block) on the first `count` replicas, with the current step's key.
  template <class Visit>
  Outcome for_each_block(std::size_t count, Visit visit) const {
    const std::size_t most = particles().settings.block;
    const std::uint64_t key = particles().key(Purpose::move, particles().progress.step);
    Outcome outcome;
    for (std::size_t first = 0; first < count && !outcome.failed(); first += most) {
      Block<Real> block = particles().block(first, std::min(most, count - first), key);
      outcome = visit(block);
    }
    return outcome;
  }

  Outcome score_all() const {
    const Outcome outcome =
        for_each_block(particles().settings.count, [&](Block<Real>& block) { return score(block); });
    particles().progress.broken = outcome.failed();
    return outcome;
  }

  // In these two, `epoch` is the one whose noise the scratch holds.
  Outcome move_many(std::uint64_t& epoch) const {
    epoch = no_epoch;
    Streams streams = streams_of(particles().progress.step, 0);
    return for_each_block(ascent_->running, [&](Block<Real>& block) {
      draw(streams, block.count);
      return move_and_score(block, 0);
    });
  }

  Outcome move_few(std::uint64_t& epoch) const {
    const std::uint64_t step = particles().progress.step;
    if (epoch != step / epoch_steps) {
      epoch = step / epoch_steps;
      Streams streams = streams_of(epoch * epoch_steps, 2);
      draw(streams, noise_group);
    }
    return for_each_block(ascent_->running, [&](Block<Real>& block) {
      return move_and_score(block, static_cast<std::size_t>(step % epoch_steps) * few);
    });
  }

  // They are numbered after the replicas' own.
  Streams streams_of(std::uint64_t step, std::uint64_t number) const {
    const std::uint64_t key = particles().key(Purpose::move, step);
    const std::uint64_t index = particles().settings.count + number;
    return {Generator(key, index), Generator(key, index + 1)};
  }

  [[nodiscard]] Real* normals() const { return reinterpret_cast<Real*>(&system_.workspace()); }
  [[nodiscard]] Real* uniforms() const {
    return normals() + std::size_t{particles().settings.normals} * particles().settings.block;
  }

  void draw(Streams& streams, std::size_t rows) const {
    const Settings& settings = particles().settings;
    if (settings.normals != 0)
      fill_columns<NoiseKind::normal, Real>(streams.normals, {normals(), settings.normals, settings.block},
                                            rows);
    if (settings.uniforms != 0)
      fill_columns<NoiseKind::uniform, Real>(streams.uniforms,
                                             {uniforms(), settings.uniforms, settings.block}, rows);
  }

  // Its noise starts at that row.
  Outcome move_and_score(Block<Real>& block, std::size_t row) const {
    block.normals = if_declared(normals() + row, particles().settings.normals);
    block.uniforms = if_declared(uniforms() + row, particles().settings.uniforms);
    block.noise_stride = particles().settings.block;
    if (const std::int32_t code = model_->move(model_->context, &block); code != 0)
      return callback_outcome(code, block.first);
    block.normals = block.uniforms = nullptr;
    block.noise_stride = 0;
    return score(block);
  }

  Outcome score(Block<Real>& block) const {
    block.key = particles().key(Purpose::potential, block.step);
    Real* const values = scores() + block.first;
    Real* const end = values + block.count;
    if (const std::int32_t code = model_->score(model_->context, &block, values); code != 0)
      return callback_outcome(code, block.first);
    if (block.count > few && !is_nan(kernels<Real>().peak(values, block.count))) return {};
    const Real* const bad = std::find_if(values, end, [](Real x) { return is_nan(x); });
    return bad == end ? Outcome{} : fault_at(KAC_BAD_DENSITY, static_cast<std::size_t>(bad - scores()));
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
    gather_running(particles().settings.count);
    if (ascent_->running != 0) ++ascent_->levels;
  }

  // Brings those of the first `count` replicas that must run on to the front, so that blocks stay full. Their
  // weights are equal, so their order is free.
  void gather_running(std::uint32_t count) const {
    const auto runs = [score = scores(), level = ascent_->level](std::size_t i) {
      return score[i] <= level && score[i] > -infinity<Real>;
    };
    for (std::uint32_t i = 0; i < count; ++i) {
      if (runs(i)) continue;
      while (--count > i && !runs(count)) continue;
      if (count > i) swap(i, count);
    }
    ascent_->running = count;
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
