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
    return outcome.failed() ? outcome : sweep(particles().settings.count, nullptr);
  }

  Outcome run(std::uint64_t budget) const {
    if (const Outcome outcome = Cloud<Real>::check(system_, KAC_AFTER_WEIGHTING); outcome.failed())
      return outcome;
    for (const std::uint64_t before = ascent_->moves;;) {
      if (ascent_->running == 0 && !ascent_->finished) {
        const Outcome outcome = replace_killed();
        if (!outcome.failed()) raise_level();
        ascent_->finished = ascent_->running == 0;
        if (outcome.failed()) return outcome;
      }
      if (ascent_->finished) return {};
      if (ascent_->moves - before >= budget) return {.status = KAC_CAP_REACHED};
      ++particles().progress.step;
      ascent_->moves += ascent_->running;
      if (const Outcome outcome = sweep(ascent_->running, model_->move); outcome.failed()) return outcome;
      gather_running(ascent_->running);
    }
  }

 private:
  [[nodiscard]] Particles<Real>& particles() const { return system_.particles(); }
  [[nodiscard]] Real* scores() const { return particles().column(model_->dimension); }

  // Moves the first `count` replicas, unless `move` is null, and scores them.
  Outcome sweep(std::size_t count, KAC_TYPE(Real, move_callback) move) const {
    const Settings& settings = particles().settings;
    const std::uint64_t step = particles().progress.step;
    const std::uint64_t key = particles().key(Purpose::move, step);
    Generator normals(key, settings.count);
    Generator uniforms(key, std::uint64_t{settings.count} + 1);
    Outcome outcome;
    for (std::size_t first = 0; first < count && !outcome.failed(); first += settings.block) {
      Block<Real> block = particles().block(first, std::min<std::size_t>(settings.block, count - first), key);
      if (move != nullptr) {
        const Block<Real> noisy = with_noise(block, normals, uniforms);
        outcome = callback_outcome(move(model_->context, &noisy), first);
      }
      block.key = particles().key(Purpose::potential, step);
      if (!outcome.failed()) outcome = score(block);
    }
    particles().progress.broken = outcome.failed();
    return outcome;
  }

  Block<Real> with_noise(Block<Real> block, Generator& normals, Generator& uniforms) const {
    const Settings& settings = particles().settings;
    auto* const scratch = reinterpret_cast<Real*>(&system_.workspace());
    const NoiseColumns<Real> normal = {scratch, settings.normals, settings.block};
    const NoiseColumns<Real> uniform = {scratch + normal.columns * normal.stride, settings.uniforms,
                                        settings.block};
    if (normal.columns != 0) fill_columns<NoiseKind::normal>(normals, normal, block.count);
    if (uniform.columns != 0) fill_columns<NoiseKind::uniform>(uniforms, uniform, block.count);
    block.normals = normal.values;
    block.uniforms = uniform.values;
    block.noise_stride = settings.block;
    return block;
  }

  Outcome score(const Block<Real>& block) const {
    Real* const values = scores() + block.first;
    Real* const end = values + block.count;
    if (const std::int32_t code = model_->score(model_->context, &block, values); code != 0)
      return callback_outcome(code, block.first);
    if (detail::vectorised([=]() KAC_INLINED {
          return std::count_if(values, end, [](Real x) KAC_INLINED { return is_nan(x); });
        }) == 0)
      return {};
    return fault_at(KAC_BAD_DENSITY,
                    static_cast<std::size_t>(std::find_if(values, end, is_nan<Real>) - scores()));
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
