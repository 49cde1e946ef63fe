// Residual resampling: whole copies first, and multinomial draws for the rest.
#pragma once

#include "resampling/offspring.hpp"
#include "resampling/points.hpp"

namespace kac::core {

// Splits each stretch of a segment into whole draws and a rest. One that rounding may have left just short of
// a whole number counts as reaching it. All such allowances together are under half a draw.
template <Precision Real>
class Split {
 public:
  Split(const Line<Real>& line, Segment<Real>& segment, std::size_t particles)
      : bits_(std::min(line.draw_bits() - segment.shift, tick_bits<Real>)),
        allowance_(
            std::min<Tick<Real>>(1024, (Tick<Real>{1} << bits_) / 2 / static_cast<Tick<Real>>(particles))) {
    line.measure(segment);
    // Rounding may not leave the span unfilled, nor overfill it by more than its part of a quarter of a draw.
    const std::span ticks(segment.ticks, segment.last + 1);
    const auto span = static_cast<Tick<Real>>(segment.span >> segment.shift);
    const Tick<Real> most = span + (Tick<Real>{1} << bits_) / 4 / static_cast<Tick<Real>>(line.segments());
    const Tick<Real> missing = std::clamp(segment.total, span, most) - segment.total;
    const auto [copies, rests] = detail::vectorised([&]() KAC_INLINED { return add_up(ticks, missing); });
    copies_ = static_cast<std::size_t>(copies);
    span_of_rests_ =
        segment.span - (std::uint64_t{span} << segment.shift) + (std::uint64_t{rests} << segment.shift);
  }

  [[nodiscard]] Tick<Real> whole(Tick<Real> ticks) const { return (ticks + allowance_) >> bits_; }
  [[nodiscard]] Tick<Real> rest(Tick<Real> ticks) const {
    return ticks - std::min(ticks, whole(ticks) << bits_);
  }
  [[nodiscard]] std::size_t copies() const { return copies_; }
  [[nodiscard]] std::uint64_t span_of_rests() const { return span_of_rests_; }

 private:
  // Gives the longest stretch what is missing, and returns the sums of the whole draws and of the rests.
  [[nodiscard]] KAC_INLINE std::pair<Tick<Real>, Tick<Real>> add_up(std::span<Tick<Real>> ticks,
                                                                    Tick<Real> missing) const {
    const std::span padded(ticks.data(), round_up(ticks.size(), padding));
    Tick<Real> longest = 0;
    Tick<Real> copies = 0;
    Tick<Real> rests = 0;
    for (const Tick<Real> stretch : padded) {
      longest = std::max(longest, stretch);
      copies += whole(stretch);
      rests += rest(stretch);
    }
    *std::ranges::find(padded, longest) += missing;
    return {copies - whole(longest) + whole(longest + missing),
            rests - rest(longest) + rest(longest + missing)};
  }

  int bits_;
  Tick<Real> allowance_;
  std::size_t copies_ = 0;
  std::uint64_t span_of_rests_ = 0;
};

// Draws for what whole copies leave of the weights, into the end of `ancestors`. Returns those draws.
template <Precision Real>
Ancestors draw_rests(const Line<Real>& line, const Draw<Real>& draw, Ancestors ancestors) {
  std::size_t left = ancestors.size();
  std::uint64_t length = 0;
  for (std::size_t block = 0; block < line.segments(); ++block) {
    Segment<Real> segment = line.segment(block);
    if (segment.span == 0) continue;
    const Split split(line, segment, draw.weights.count);
    left -= split.copies();
    length += split.span_of_rests();
  }
  const Ancestors drawn = ancestors.last(left);
  const IndependentPoints points(
      *draw.generator, IndependentPoints::draw_spacings(*draw.generator, drawn.data(), left), length);
  PointWalk<Real, IndependentPoints> walk(points, drawn.data(), left, *draw.workspace);
  std::uint64_t start = 0;
  for (std::size_t block = 0; block < line.segments(); ++block) {
    Segment<Real> segment = line.segment(block);
    if (segment.span == 0) continue;
    const Split split(line, segment, draw.weights.count);
    for (Tick<Real>& ticks : std::span(segment.ticks, segment.last + 1)) ticks = split.rest(ticks);
    segment.start = start;
    segment.span = split.span_of_rests();
    start += segment.span;
    walk.cross(segment);
  }
  return drawn;
}

// Liu and Chen 1998. The slots being filled never overtake the draws being read.
template <Precision Real>
void residual(const Draw<Real>& draw, Ancestors ancestors) {
  const Line<Real> line(draw.weights, draw.total, ancestors.size(), *draw.workspace);
  const Ancestors drawn = draw_rests(line, draw, ancestors);
  auto next = drawn.begin();
  Offspring<Real> offspring(ancestors);
  for (std::size_t block = 0; block < line.segments(); ++block) {
    Segment<Real> segment = line.segment(block);
    if (segment.span == 0) continue;
    const Split split(line, segment, draw.weights.count);
    for (Tick<Real>& ticks : std::span(segment.ticks, segment.last + 1)) ticks = split.whole(ticks);
    std::size_t count = split.copies();
    for (; next != drawn.end() && *next <= segment.first + segment.last; ++next, ++count) {
      ++segment.ticks[*next - segment.first];
    }
    segment.total = static_cast<Tick<Real>>(count);
    if (count != 0) offspring.add(segment, 0, 0, count);
  }
  offspring.finish();
}

}  // namespace kac::core
