// Snapshots of every kind of object, taken after any calls: as they were saved, and altered past the
// checksum.
#include "../lib/snapshot/checksum.hpp"
#include "objects.hpp"
#include "targets.hpp"

namespace fuzz {
namespace {

using Snapshot = std::vector<std::byte>;
constexpr std::size_t header_bytes = 32;
constexpr std::size_t checksum_bytes = 8;

class Saver {
 public:
  explicit Saver(bool is_float) : is_float_(is_float) {}

  // Empty if the part has failed.
  [[nodiscard]] Snapshot save(const Object& object, std::size_t part) const {
    void* const handle = object.handle(part);
    Snapshot saved((is_float_ ? kacf_snapshot_bytes : kac_snapshot_bytes)(handle));
    std::size_t written = 0;
    const kac_status status =
        (is_float_ ? kacf_save : kac_save)(handle, saved.data(), saved.size(), &written);
    expect(status == (saved.empty() ? KAC_FAILED : KAC_OK) && written == saved.size(),
           "an object that has not failed saves the stated bytes");
    expect(saved.size() <= object.bytes(part), "a snapshot is no longer than its object");
    return saved;
  }

  [[nodiscard]] kac_status restore(const Object& object, std::size_t part, const Snapshot& saved) const {
    return (is_float_ ? kacf_restore : kac_restore)(object.handle(part), saved.data(), saved.size(), nullptr);
  }

  // False if a backward sampler's history has changed, so that it has none to be given.
  [[nodiscard]] bool bind(const Object& object) const {
    if (object.kind() != Kind::backward) return true;
    void* const sampler = object.handle(0);
    void* const history = object.handle(1);
    return (is_float_ ? kacf_backward_set_history(static_cast<kacf_backward*>(sampler),
                                                  static_cast<kacf_history*>(history))
                      : kac_backward_set_history(static_cast<kac_backward*>(sampler),
                                                 static_cast<kac_history*>(history))) != KAC_OUT_OF_STEP;
  }

 private:
  bool is_float_;
};

template <class T>
void overwrite(Snapshot& snapshot, std::size_t offset, T value) {
  std::memcpy(&snapshot[offset], &value, std::min(sizeof value, snapshot.size() - offset));
}

// Changes some values, or the length, and mends the envelope. Counters and flags lie near either end.
void forge(Snapshot& snapshot, bool is_float, Input& input) {
  for (std::uint32_t changes = input.between(1, 4); changes != 0; --changes) {
    const std::uint8_t form = input.byte();
    const std::size_t state_bytes = snapshot.size() - header_bytes - checksum_bytes;
    const std::size_t distance = (form % 4 == 0 ? input.bits<std::uint16_t>() : input.byte()) % state_bytes;
    const std::size_t offset = header_bytes + (form % 2 == 0 ? distance : state_bytes - 1 - distance);
    switch (form / 4 % 8) {
      case 0: snapshot[offset] = static_cast<std::byte>(static_cast<int>(snapshot[offset]) + 1); break;
      case 1: snapshot[offset] = static_cast<std::byte>(static_cast<int>(snapshot[offset]) - 1); break;
      case 2: overwrite(snapshot, offset, input.byte()); break;
      case 3:
        overwrite(snapshot, offset, input.pick<std::uint64_t>({0, UINT32_MAX, UINT64_MAX >> 2, UINT64_MAX}));
        break;
      case 4: snapshot.resize(std::max(offset + input.byte(), header_bytes + checksum_bytes + 1)); break;
      default:
        is_float ? overwrite(snapshot, offset, input.real<float>())
                 : overwrite(snapshot, offset, input.real<double>());
    }
  }
  overwrite(snapshot, 8, std::uint64_t{snapshot.size()});
  const std::size_t summed = snapshot.size() - checksum_bytes;
  overwrite(snapshot, summed, kac::core::checksum({snapshot.data(), summed}));
}

void take_calls(Object& object, Input& input, std::uint32_t calls) {
  for (; calls != 0; --calls) object.call(input);
}

// The target takes the original's state, and then both take the same calls.
void check_resuming(const Saver& saver, Object& original, Object& target, Input& input) {
  for (std::size_t part = 0; part < original.parts(); ++part) {
    const Snapshot saved = saver.save(original, part);
    if (saved.empty()) return;
    expect(saver.restore(target, part, saved) == KAC_OK, "whatever was saved can be restored");
    expect(saver.save(target, part) == saved, "a restored object saves the same bytes");
  }
  if (!saver.bind(target)) return;
  expect(target.digest() == original.digest(), "a restored object reads as the original does");
  for (std::uint32_t calls = input.between(1, 8); calls != 0; --calls) {
    Input again = input;
    expect(original.call(input).digest == target.call(again).digest,
           "a restored object answers as the original does");
  }
  expect(original.advance() == target.advance() && target.digest() == original.digest(),
         "a restored object carries on as the original does");
}

// A forged state may give any numbers, but every call on it must be safe, and end.
void check_forgery(const Saver& saver, Object& object, bool is_float, Input& input) {
  const std::size_t part = input.byte() % object.parts();
  Snapshot forged = saver.save(object, part);
  if (forged.empty()) return;
  forge(forged, is_float, input);
  const Snapshot before(static_cast<std::byte*>(object.handle(part)) + 64,
                        static_cast<std::byte*>(object.handle(part)) + object.bytes(part));
  const kac_status status = saver.restore(object, part, forged);
  if (status != KAC_OK) {
    expect(status == KAC_SNAPSHOT_DAMAGED || status == KAC_SNAPSHOT_MISMATCH, "a refusal gives its cause");
    return expect(std::equal(before.begin(), before.end(), static_cast<std::byte*>(object.handle(part)) + 64),
                  "a refused snapshot changes no byte but the fault's");
  }
  take_calls(object, input, input.between(0, 6));
  object.advance();
  object.advance();
}

}  // namespace

void snapshots(Input& input) {
  const auto kind = static_cast<Kind>(input.between(0, kind_count - 2));
  const std::uint8_t form = input.byte();
  const bool is_float = form % 2 != 0;
  const Saver saver(is_float);
  Input again = input;
  Object original(kind, is_float, input);
  Object target(kind, is_float, again, {KAC_ALIGNMENT, form});
  if (!original.made()) return;

  for (std::uint32_t steps = input.between(0, 5); steps != 0; --steps) original.advance();
  take_calls(original, input, input.between(0, 7));
  if ((form & 2) != 0) return check_forgery(saver, original, is_float, input);
  if ((form & 4) != 0) take_calls(target, input, input.between(1, 4));
  check_resuming(saver, original, target, input);
}

}  // namespace fuzz
