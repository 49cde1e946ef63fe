#include "resampling/schemes.hpp"

#include <functional>

#include "kac/random/discrete.hpp"
#include "random/noise.hpp"
#include "resampling/residual.hpp"

namespace kac::core {
namespace {

// Settles a share of the points, whose words are in their ancestors' places.
template <Precision Real, class Points>
void drop_points(const Line<Real>& whole, Points points, Ancestors ancestors, const Share& share) {
  const Line<Real> line = whole.on(share.scratch);
  PointWalk<Real, Points> walk(points, ancestors.data() + share.first, share.size(),
                               *static_cast<Workspace<Real>*>(share.scratch));
  for (std::size_t block = 0; block < line.segments(); ++block) {
    Segment<Real> segment = line.segment(block);
    if (!walk.reaches(segment)) continue;
    line.measure(segment);
    walk.cross(segment);
  }
}

// Each point takes one word of the stream, which a worker joins at its share.
class SharedStream {
 public:
  SharedStream(Generator& generator, std::size_t count)
      : start_(generator), rest_(&generator), count_(count) {}

  // Returns use(generator), which must take just the share's words.
  template <class Use>
  std::uint64_t read(const Share& share, Use use) const {
    Generator generator = start_;
    generator.advance(share.first);
    const std::uint64_t result = use(generator);
    if (share.end == count_) *rest_ = generator;
    return result;
  }

 private:
  Generator start_;
  Generator* rest_;
  std::size_t count_;
};

template <Precision Real>
void stratified(const Draw<Real>& draw, Ancestors ancestors) {
  const Line<Real> line(draw.weights, draw.total, ancestors.size(), *draw.workspace);
  const SharedStream stream(*draw.generator, ancestors.size());
  Crew(draw.team, draw.workspace, ancestors.size(), padding, least_quick_share).run([&](const Share& share) {
    (void)stream.read(share, [&](Generator& generator) {
      kernels<float>().fill_words(generator, ancestors.data() + share.first, share.size());
      return 0U;
    });
    drop_points(line, StratifiedPoints(share.first, line.draw_bits()), ancestors, share);
  });
}

template <Precision Real>
void multinomial(const Draw<Real>& draw, Ancestors ancestors) {
  const Line<Real> line(draw.weights, draw.total, ancestors.size(), *draw.workspace);
  const SharedStream stream(*draw.generator, ancestors.size());
  const Crew crew(draw.team, draw.workspace, ancestors.size(), padding, least_quick_share);
  const auto draw_spacings = [&](const Share& share) {
    return stream.read(share, [&](Generator& generator) {
      return IndependentPoints::draw_spacings(generator, ancestors.data() + share.first, share.size());
    });
  };
  const std::uint64_t total = crew.gather(draw_spacings, std::plus());
  const IndependentPoints all(*draw.generator, total, std::uint64_t{ancestors.size()} << line.draw_bits());
  crew.run([&](const Share& share) {
    IndependentPoints points = all;
    for (std::uint32_t worker = 0; worker < share.worker; ++worker)
      points.skip(crew.report<std::uint64_t>(worker));
    drop_points(line, points, ancestors, share);
  });
}

// The offspring of a share of the segments. Point k is at offset + k * 2^draw_bits.
template <Precision Real>
void space_points(const Line<Real>& line, std::uint64_t offset, Ancestors ancestors, const Share& share) {
  const int bits = line.draw_bits();
  const std::uint64_t start = share.first == 0 ? 0 : line.segment(share.first).start;
  const std::uint64_t before = start <= offset ? 0 : ((start - offset - 1) >> bits) + 1;
  Offspring<Real> offspring(ancestors.subspan(static_cast<std::size_t>(before)));
  for (std::size_t block = share.first; block < share.end; ++block) {
    Segment<Real> segment = line.segment(block);
    const std::uint64_t next_point = offset + ((before + offspring.count()) << bits) - segment.start;
    if (next_point >= segment.span) continue;
    const auto points = static_cast<std::size_t>((segment.span - next_point - 1) >> bits) + 1;
    // Points further apart than the longest segment act as if they were just that far apart.
    const int spacing_bits = std::min(bits - segment.shift, tick_bits<Real>);
    const auto next_tick = static_cast<Tick<Real>>(next_point >> segment.shift);
    line.measure(segment);
    offspring.add(segment, (Tick<Real>{1} << spacing_bits) - 1 - next_tick, spacing_bits, points);
  }
  offspring.finish();
}

// Calls visit(particle, stays) for each particle in turn. One generator gives the same coins each time.
template <Precision Real, class Visit>
void toss_coins(const Draw<Real>& draw, Generator& generator, Visit visit) {
  for (std::size_t block = 0; block < block_count(draw.weights.count); ++block) {
    const std::size_t length = draw.weights.length_of(block);
    const Real* weights = draw.weights.read_block(block, draw.workspace->weights);
    const Real scale = draw.weights.blocks[block].scale;
    Real* const uniforms = draw.workspace->spare;
    fill_columns<NoiseKind::uniform, Real>(generator, {uniforms, 1, 0}, length);
    for (std::size_t i = 0; i < length; ++i)
      visit(block * weight_block + i, uniforms[i] < weights[i] * scale);
  }
}

// Del Moral 2004, section 2.5.3.
template <Precision Real>
void accept_or_recycle(const Draw<Real>& draw, Ancestors ancestors) {
  Generator coins = *draw.generator;
  std::size_t staying = 0;
  toss_coins(draw, *draw.generator, [&](std::size_t, bool stays) { staying += stays ? 1 : 0; });

  const Ancestors drawn = ancestors.subspan(staying);
  if (!drawn.empty()) multinomial(draw, drawn);
  // Shuffled, each slot's replacement is a draw of its own.
  for (auto left = static_cast<std::int32_t>(drawn.size()); left > 1; --left) {
    // A generator that was left zeroed draws `no_count`.
    std::swap(drawn[left - 1], drawn[std::max<std::int32_t>(Integer<float>{left}.draw(*draw.generator), 0)]);
  }

  std::size_t next = staying;
  toss_coins(draw, coins, [&](std::size_t particle, bool stays) {
    const std::uint32_t replacement = ancestors[std::min(next, ancestors.size() - 1)];
    ancestors[particle] = stays ? static_cast<std::uint32_t>(particle) : replacement;
    next += stays ? 0 : 1;
  });
}

}  // namespace

// Kitagawa 1996; Carpenter, Clifford and Fearnhead 1999.
template <Precision Real>
void draw_systematic(const Draw<Real>& draw, std::uint64_t uniform, Ancestors ancestors) {
  const Line<Real> line(draw.weights, draw.total, ancestors.size(), *draw.workspace);
  const std::uint64_t offset = uniform >> (64 - line.draw_bits());
  Crew(draw.team, draw.workspace, line.segments(), 1, least_quick_share / weight_block)
      .run([&](const Share& share) { space_points(line.on(share.scratch), offset, ancestors, share); });
}

template <Precision Real>
void draw_ancestors(kac_scheme scheme, const Draw<Real>& draw, std::span<std::uint32_t> ancestors) {
  switch (scheme) {
    case KAC_STRATIFIED: return stratified(draw, ancestors);
    case KAC_RESIDUAL: return residual(draw, ancestors);
    case KAC_MULTINOMIAL: return multinomial(draw, ancestors);
    case KAC_ACCEPT_OR_RECYCLE: return accept_or_recycle(draw, ancestors);
    default: return draw_systematic(draw, ancestors);
  }
}

// Weights that fit one block are so few that looking each point up beats sorting the points. The sums are
// rounded for that, and not the weights, so any run of particles keeps its share to 2^-29.
template <Precision Real>
void draw_conditionally(const Draw<Real>& draw, std::span<std::uint32_t> ancestors) {
  const std::size_t count = ancestors.size();
  if (count > weight_block) {
    multinomial(draw, ancestors.subspan(1));
  } else {
    const Line<Real> line(draw.weights, draw.total, 1, *draw.workspace);
    Segment<Real> segment = line.segment(0);
    line.measure(segment);
    const Tick<Real>* const ticks = segment.ticks;
    auto* const ends = reinterpret_cast<std::uint32_t*>(segment.ticks);
    constexpr int finer = tick_bits<Real> - 1 - search_bits;
    Tick<Real> end = 0;
    for (std::size_t i = 0, last = segment.last; i < last; ++i)
      ends[i] = static_cast<std::uint32_t>((end += ticks[i]) >> finer);
    std::fill(ends + segment.last, ends + round_up(segment.last + 1, padding), far_tick<float>);
    auto* const words = reinterpret_cast<std::uint32_t*>(draw.workspace->spare);
    kernels<Real>().fill_words(*draw.generator, words, round_up(count, noise_group));
    kernels<Real>().search(ends, segment.last, words, count, ancestors.data());
  }
  ancestors[0] = 0;
}

template <Precision Real>
std::uint32_t draw_one(const Draw<Real>& draw) {
  const Line<Real> line(draw.weights, draw.total, 1, *draw.workspace);
  const std::uint64_t point = detail::draw_bits<std::uint64_t>(*draw.generator) >> (64 - line.draw_bits());
  std::size_t block = 0;
  while (draw.weights.blocks[block].end <= point) ++block;
  Segment<Real> segment = line.segment(block);
  line.measure(segment);
  auto left = static_cast<Tick<Real>>((point - segment.start) >> segment.shift);
  std::size_t particle = 0;
  for (; particle < segment.last && left >= segment.ticks[particle]; ++particle)
    left -= segment.ticks[particle];
  return static_cast<std::uint32_t>(segment.first + particle);
}

template void draw_systematic(const Draw<float>&, std::uint64_t, Ancestors);
template void draw_systematic(const Draw<double>&, std::uint64_t, Ancestors);
template void draw_conditionally(const Draw<float>&, std::span<std::uint32_t>);
template void draw_conditionally(const Draw<double>&, std::span<std::uint32_t>);
template std::uint32_t draw_one(const Draw<float>&);
template std::uint32_t draw_one(const Draw<double>&);
template void draw_ancestors(kac_scheme, const Draw<float>&, std::span<std::uint32_t>);
template void draw_ancestors(kac_scheme, const Draw<double>&, std::span<std::uint32_t>);

void keep_survivors_in_place(std::span<std::uint32_t> ancestors, std::span<std::uint32_t> counts) {
  std::ranges::fill(counts, 0);
  for (const std::uint32_t ancestor : ancestors) ++counts[ancestor];
  std::uint32_t donor = 0;
  for (std::uint32_t slot = 0; slot < ancestors.size(); ++slot) {
    ancestors[slot] = slot;
    if (counts[slot] != 0) continue;
    while (counts[donor] < (donor < ancestors.size() ? 2U : 1U)) ++donor;
    ancestors[slot] = donor;
    --counts[donor];
  }
}

}  // namespace kac::core
