// An object of any kind and either precision, with small fuzzed options, that takes fuzzed calls through the
// C interface. All that it does follows from the input. Between calls the host keeps no state of its own, so
// two objects that were made from one input, and hold the same state, answer alike.
#pragma once

#include <memory>

#include "checks.hpp"
#include "input.hpp"
#include "memory.hpp"

namespace fuzz {

// Those of capi/handle.hpp. A cloud and a nest's member are reached through the objects that own them.
enum class Kind : std::uint8_t {
  system,
  filter,
  resampler,
  interacting,
  twisted,
  confinement,
  spectrum,
  walks,
  sampler,
  islands,
  smc2,
  kalman_sampler,
  chains,
  path_chain,
  pmmh,
  splitting,
  kalman,
  history,
  fixed_lag,
  lineage,
  backward,
  rejuvenator,
  refresher,
  team
};
inline constexpr std::size_t kind_count = static_cast<std::size_t>(Kind::team) + 1;
const char* name_of(Kind kind);

// What a call promises if it fails.
enum class Promise : std::uint8_t {
  refusal,    // a refusal that came before any callback has changed nothing
  none,       // it may keep what it did until then
  whole,      // any failure but an extinction has changed nothing
  weighting,  // the same, but that the law before weighting becomes the law after
  reading     // it changes nothing, even if it succeeds
};

struct Result {
  kac_status status;
  std::uint64_t digest;  // of the status, the fault record and whatever it wrote
  Promise held_to;       // `none`, unless by its promise the object must be as it was
  bool mischief;         // a callback was set to misbehave
};

// A digest that keeps the laws before weighting apart from the rest.
struct Reading : Digest {
  Digest before_weighting;

  Digest& of(kac_law law) { return law == KAC_BEFORE_WEIGHTING ? before_weighting : *this; }
  [[nodiscard]] std::uint64_t whole() const { return value() + 3 * before_weighting.value(); }
};

class Part;

class Object {
 public:
  // A wild input gives options that may be invalid or huge, and tries bad buffers first.
  Object(Kind kind, bool is_float, Input& input, Placement placement = {});
  ~Object();

  // False if init refused it or a companion, or one needs over a megabyte. It then takes no calls.
  [[nodiscard]] bool made() const;

  // Part 0 is the object itself. The rest are its companions, each followed by its own: a backward sampler,
  // then its history, then that one's filter.
  [[nodiscard]] std::size_t parts() const { return parts_.size(); }
  [[nodiscard]] Kind kind(std::size_t part = 0) const;
  [[nodiscard]] void* handle(std::size_t part = 0) const;
  [[nodiscard]] std::size_t bytes(std::size_t part = 0) const;

  // One ordinary step, with good arguments and callbacks.
  kac_status advance();

  // Any call on any part. Arguments may be bad, and callbacks may fail or give NaN and infinities. With
  // `prying`, a callback also reads all that it can of the object, which must change nothing.
  Result call(Input& input, bool prying = false);

  // All that can be read of every part, but for the record of the latest fault, which this overwrites. It
  // checks what must always hold, such as that indices are in range.
  Reading read();
  std::uint64_t digest() { return read().whole(); }

  // Copies each part that no other points to into a new buffer, and frees the old.
  void relocate(Placement placement);

  // Adds a team as a last part, and gives it to each part that can use one.
  void share(std::uint32_t workers);

 private:
  std::vector<std::unique_ptr<Part>> parts_;
};

}  // namespace fuzz
