#include "smoothing/parent_picker.hpp"

#include "kac/math/blend.hpp"
#include "kac/random/box_muller.hpp"
#include "kac/random/discrete.hpp"
#include "resampling/schemes.hpp"
#include "weights/densities.hpp"

namespace kac::core {
namespace {

// Fisher and Yates's shuffle, on words from the vector kernel. A word that might favour some places (Lemire
// 2019) is kept only if it passes the full test.
void shuffle(Generator& generator, std::uint32_t* values, std::size_t count, std::uint32_t* words) {
  for (std::size_t first = 0; first < count; first += weight_block) {
    const std::size_t length = std::min(weight_block, count - first);
    kernels<float>().fill_words(generator, words, length);
    for (std::size_t i = 0; i < length; ++i) {
      const auto bound = static_cast<std::uint32_t>(first + i + 1);
      const std::uint64_t product = std::uint64_t{words[i]} * bound;
      const auto low = static_cast<std::uint32_t>(product);
      const bool fair = low >= bound || low >= (0 - bound) % bound;
      std::swap(values[first + i], values[fair ? product >> 32 : detail::integer_below(generator, bound)]);
    }
  }
}

}  // namespace

// Stored weights have passed every check.
template <Precision Real>
void ParentPicker<Real>::load_weights() const {
  room_.particles().forget_weights();
  (void)room_.add_log_weights(candidates_.log_weights);
}

// Multinomial draws come sorted, and are independent once shuffled.
template <Precision Real>
void ParentPicker<Real>::draw(std::uint32_t* indices) {
  Particles<Real>& weighted = room_.particles();
  draw_ancestors<Real>(
      KAC_MULTINOMIAL,
      {weighted.weights(), weighted.progress.after.totals.sum, &generator_, &room_.workspace()},
      {indices, paths()});
  shuffle(generator_, indices, paths(), reinterpret_cast<std::uint32_t*>(room_.workspace().spare));
}

template <Precision Real>
void ParentPicker<Real>::pick_by_weights() {
  load_weights();
  draw(picks_);
}

template <Precision Real>
Outcome ParentPicker<Real>::pick_exactly(TransitionDensity<Real> transition) {
  const Candidates<Real> candidates = {candidates_.columns, candidates_.payloads, candidates_.log_weights,
                                       step_};
  for (std::size_t i = 0; i < paths(); ++i) {
    const Child<Real> child = {children_.column(0) + i, children_.stride(),
                               children_.payloads() + i * children_.settings.payload_bytes,
                               transition.control};
    const Outcome outcome = weigh_parents(room_, *transition.model, candidates, child);
    if (outcome.status == KAC_CALLBACK_FAILED) return outcome;
    if (outcome.failed()) return fault_at(KAC_BAD_DENSITY, i);
    picks_[i] = room_.pick(generator_);
  }
  return {};
}

// The densities of the moves from these parents to the children from `first` on.
template <Precision Real>
Outcome ParentPicker<Real>::evaluate(TransitionDensity<Real> transition,
                                     std::span<const std::uint32_t> parents, std::size_t first,
                                     Real* densities) const {
  const std::size_t count = parents.size();
  const std::uint64_t key = children_.key(Purpose::potential, step_);
  gather_particles(candidates_, parents, room_.particles());
  Block<Real> from = room_.particles().block(0, count, key);
  from.step = step_;
  const Block<Real> to = children_.block(first, count, key);
  const FilterModel<Real>& model = *transition.model;
  const std::int32_t code = model.log_transition(model.context, &from, &to, transition.control, densities);
  return code != 0 ? callback_outcome(code, first) : check_densities(densities, first, count);
}

// A proposal by the weights cancels them from the ratio.
template <Precision Real>
Outcome ParentPicker<Real>::move_once(TransitionDensity<Real> transition, Real* densities) {
  std::uint32_t* const proposals = spare_indices(children_);
  Real* const offered = room_.workspace().weights;
  auto* const words = reinterpret_cast<std::uint32_t*>(room_.workspace().spare);
  draw(proposals);
  for (std::size_t first = 0; first < paths(); first += tile()) {
    const std::size_t count = std::min(tile(), paths() - first);
    if (const Outcome outcome = evaluate(transition, {proposals + first, count}, first, offered);
        outcome.failed())
      return outcome;
    kernels<Real>().fill_words(generator_, words, count);
    detail::for_each_index(count, [offered, words, current = densities + first, proposed = proposals + first,
                                   picks = picks_ + first](std::size_t i) KAC_INLINED {
      const bool accepts =
          offered[i] - current[i] > -static_cast<Real>(detail::exponential_from(words[i], 0.5F));
      current[i] = detail::blend(0 - static_cast<detail::Bits<Real>>(accepts), offered[i], current[i]);
      picks[i] ^= (picks[i] ^ proposed[i]) & (0 - static_cast<std::uint32_t>(accepts));
    });
  }
  return {};
}

template <Precision Real>
Outcome ParentPicker<Real>::pick_by_moves(TransitionDensity<Real> transition, std::uint32_t moves) {
  Real* const densities = children_.reals(Slot::own);
  Outcome outcome;
  for (std::size_t first = 0; first < paths() && !outcome.failed(); first += tile())
    outcome =
        evaluate(transition, {picks_ + first, std::min(tile(), paths() - first)}, first, densities + first);
  load_weights();
  for (std::uint32_t move = 0; move < moves && !outcome.failed(); ++move)
    outcome = move_once(transition, densities);
  if (outcome.failed()) return outcome;
  // The density denies a move that the model made.
  const Real* const orphan = std::find(densities, densities + paths(), -infinity<Real>);
  return orphan == densities + paths()
             ? Outcome{}
             : fault_at(KAC_BAD_DENSITY, static_cast<std::size_t>(orphan - densities));
}

template class ParentPicker<float>;
template class ParentPicker<double>;

}  // namespace kac::core
