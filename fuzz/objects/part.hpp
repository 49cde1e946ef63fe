// One of the library's objects in a buffer of its exact size, and the arguments of a call on it.
#pragma once

#include <array>
#include <functional>

#include "../objects.hpp"

namespace fuzz {

// How callbacks misbehave in the current call. It is global, since some callbacks' contexts are copies.
struct Mischief {
  enum Effect : std::uint8_t { none, fail, nan, infinite, zero, huge, tiny, wrong, effects };

  Effect effect = none;
  std::uint32_t after = 0;  // so many callbacks behave
  bool lasting = false;     // all that follow misbehave, rather than one
  bool spares_states = false;
  std::uint8_t row = 0;       // 0 is every row
  std::function<void()> pry;  // run by the first callback

  std::uint32_t callbacks = 0;
  bool inside = false;
};
inline Mischief mischief;

// The choices of one call. They are read beforehand, so that using them has no order.
class Call {
 public:
  // Which pointer is null, or which handle is none.
  enum Misuse : std::uint8_t { nothing, own_handle, first_output, second_output, argument, other_handle };

  Call() = default;
  explicit Call(Input& input) : which(input.byte()), a(input.byte()), b(input.byte()) {
    if (input.rarely()) misuse = static_cast<Misuse>(input.between(own_handle, other_handle));
  }

  // Mostly below `count`.
  [[nodiscard]] std::uint32_t index(std::uint64_t count) const {
    return a == 255 ? UINT32_MAX : a == 254 || count == 0 ? count : a % count;
  }
  // Mostly `count` itself.
  [[nodiscard]] std::uint32_t about(std::uint32_t count) const {
    return b < 250 ? count : count + b % 2 * 2 - 1;
  }
  [[nodiscard]] kac_law law() const { return b == 255 ? 2 : b % 2; }

  template <class T>
  T* given(T* pointer) const {
    return misuse == argument ? nullptr : pointer;
  }

  // Room for just so many results.
  template <class T>
  T* output(std::size_t count = 1, std::size_t slot = 0) {
    if (misuse == first_output + slot) return nullptr;
    outputs[slot] = Memory(count * sizeof(T), {});
    return reinterpret_cast<T*>(outputs[slot].data());
  }

  // Marks a call with its promise.
  kac_status reading(kac_status status) { return promise = Promise::reading, status; }
  kac_status whole(kac_status status) { return promise = Promise::whole, status; }
  kac_status weighting(kac_status status) { return promise = Promise::weighting, status; }
  kac_status partial(kac_status status) { return promise = Promise::none, status; }

  std::uint8_t which = 0;
  std::uint8_t a = 0;
  std::uint8_t b = 0;
  Misuse misuse = nothing;
  Promise promise = Promise::refusal;
  std::array<Memory, 2> outputs;
  Digest results;  // that came by pointer
};

// What a constructor is given.
struct Workshop {
  Input& input;
  Placement placement;
};

class Part {
 public:
  virtual ~Part() = default;

  virtual kac_status advance() = 0;
  virtual kac_status take(Call& call, Input& input) = 0;
  virtual void read(Reading& digest) = 0;
  virtual void read_output(Digest& digest, const Memory& output) const {
    digest.add_bytes(output.data(), output.size());
  }

  // Converts to any type of handle.
  struct Handle {
    void* address;
    template <class T>
    operator T*() const {  // NOLINT(google-explicit-constructor)
      return static_cast<T*>(address);
    }
  };
  [[nodiscard]] Handle self() const { return {memory.data()}; }
  [[nodiscard]] Handle self(const Call& call) const {
    return call.misuse == Call::own_handle ? Handle{} : self();
  }

  Kind kind{};
  Memory memory;
  bool made = false;
  bool pinned = false;  // another object keeps its address

 protected:
  // Gives init(handle, buffer, bytes) the `bytes` of its size function, which its size macro must equal.
  using Init = std::function<kac_status(void**, void*, std::size_t)>;
  void place(Workshop& shop, std::size_t bytes, std::uint64_t by_macro, const Init& init);

  template <class Made, class... Arguments>
  static Init with(kac_status (*init)(Made**, void*, std::size_t, Arguments...),
                   std::type_identity_t<Arguments>... arguments) {
    return [=](void** handle, void* buffer, std::size_t bytes) {
      return init(reinterpret_cast<Made**>(handle), buffer, bytes, arguments...);
    };
  }
};

// For what holds between calls, but need not in a callback.
inline void expect_at_rest(bool holds, const char* property) { expect(holds || mischief.inside, property); }

}  // namespace fuzz
