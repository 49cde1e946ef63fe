// Sequences of C calls on every kind of object, after ordinary options or after any.
#include <utility>

#include "objects.hpp"
#include "targets.hpp"

namespace fuzz {
namespace {

// One object runs on the scalar path, and is read after every call. Its twin takes the same calls on another
// path, from a buffer that held other bytes and that keeps moving, and perhaps on a team.
void run_twins(Input& input, std::size_t most_calls) {
  const auto kind = static_cast<Kind>(input.between(0, kind_count - 1));
  const std::uint8_t form = input.byte();
  const bool is_float = form % 2 != 0;
  const kac_isa isa = vector_isas[form / 2 % 4];
  const auto use_vectors = [&] {
    return kac_use_isa(isa) == KAC_OK || kac_use_isa(KAC_ISA_AVX2) == KAC_OK ||
           kac_use_isa(KAC_ISA_NEON) == KAC_OK;
  };
  const bool shared = form >= 192 && kind != Kind::team;
  Placement placement = {std::size_t{form} / 8 % 8 * KAC_ALIGNMENT, input.byte()};

  Input again = input;
  kac_use_isa(KAC_ISA_SCALAR);
  Object object(kind, is_float, input);
  use_vectors();
  Object twin(kind, is_float, again, placement);
  expect(object.made() == twin.made(), "options are judged alike wherever the buffer is");
  if (!object.made()) return;
  if (shared) twin.share(3);

  Reading state = object.read();
  bool alike = true;
  for (std::size_t done = 0; done < most_calls && !input.empty(); ++done) {
    kac_use_isa(KAC_ISA_SCALAR);
    const Result result = object.call(input, done % 4 == 3);
    const Reading before = std::exchange(state, object.read());
    const bool unchanged = result.held_to == Promise::weighting ? state.value() == before.value()
                                                                : state.whole() == before.whole();
    expect(result.held_to == Promise::none || unchanged, "refusals and estimates change nothing");

    use_vectors();
    const Result other = twin.call(again);
    // Workers meet the callback that misbehaves in another order, and finish their shares after a failure.
    if (shared && (result.mischief || result.status > KAC_EXTINCT)) alike = false;
    expect(!alike || other.digest == result.digest, "a call gives the same on any path, at any address");
    placement.offset = (placement.offset + KAC_ALIGNMENT) % 64;
    if (done % 4 == 0) twin.relocate(placement);
  }
  expect(twin.digest() == state.whole() || !alike, "calls leave the same on any path, at any address");
}

}  // namespace

void calls(Input& input) { run_twins(input, 40); }

void buffers(Input& input) {
  input.wild = true;
  run_twins(input, 2);
}

}  // namespace fuzz
