// A short run of some objects, that can be saved and restored. It uses no heap, so it runs on bare metal too.
#pragma once

#include <array>
#include <span>

#include "models.hpp"

namespace snapshot_test {

// A run is saved after this many of its turns, and then takes the rest.
inline constexpr std::uint32_t saved_turns = 4;
inline constexpr std::uint32_t all_turns = 7;

template <class Real>
class Run {
 public:
  // Whatever a turn or an estimate needs, it finds in the run. The estimate draws no random number.
  struct Problem {
    const char* name;
    void (*make)(Run&);
    kac_status (*take_turn)(Run&, std::uint32_t turn);
    Real (*estimate)(Run&);
  };

  Run(const Problem& problem, std::span<std::byte> memory, std::uint64_t own_seed,
      std::uint32_t own_count = 12)
      : seed(own_seed), count(own_count), problem_(problem), memory_(memory) {
    problem.make(*this);
  }

  // Makes the next object.
  template <class Handle, class... Parameters, class... Arguments>
  void add(kac_status (*init)(Handle**, void*, std::size_t, Parameters...), const Arguments&... arguments) {
    const std::size_t bytes = memory_.size() / handles_.size() / KAC_ALIGNMENT * KAC_ALIGNMENT;
    Handle* handle = nullptr;
    note(init(&handle, memory_.data() + made_ * bytes, bytes, pass(arguments)...));
    handles_[made_++] = handle;
  }

  void take_turns(std::uint32_t first, std::uint32_t end) {
    for (std::uint32_t turn = first; turn < end; ++turn) note(problem_.take_turn(*this, turn));
  }

  Real estimate() { return problem_.estimate(*this); }

  // The objects' snapshots follow each other. Each returns the bytes that they take.
  std::size_t save(std::span<std::byte> bytes) {
    std::size_t total = 0;
    for (void* const handle : handles()) {
      std::size_t written = 0;
      note(KAC_FUNCTION(Real, save)(handle, bytes.data() + total, bytes.size() - total, &written));
      total += written;
    }
    return total;
  }

  std::size_t restore(std::span<const std::byte> bytes) {
    std::size_t total = 0;
    for (void* const handle : handles()) {
      info = {};
      note(KAC_FUNCTION(Real, restore)(handle, bytes.data() + total, bytes.size() - total, &info));
      total += static_cast<std::size_t>(info.bytes);
    }
    return total;
  }

  [[nodiscard]] std::span<void* const> handles() const { return {handles_.data(), made_}; }

  // A handle, as whatever type is wanted.
  struct Any {
    void* handle;
    template <class Handle>
    operator Handle*() const {  // NOLINT(google-explicit-constructor)
      return static_cast<Handle*>(handle);
    }
  };
  Any operator[](std::size_t index) const { return {handles_[index]}; }

  [[nodiscard]] kac_options options() const {
    return {.size = sizeof(kac_options), .count = count, .seed = seed};
  }

  // Keeps the first failure.
  void note(kac_status latest) {
    if (status == KAC_OK) status = latest;
  }

  std::uint64_t seed;
  std::uint32_t count;
  kac_status status = KAC_OK;
  kac_snapshot_info info{};  // of the latest restore

 private:
  // Structs go by their addresses.
  template <class T>
  static auto pass(const T& argument) {
    if constexpr (std::is_class_v<T>) {
      return &argument;
    } else {
      return argument;
    }
  }

  const Problem& problem_;
  std::span<std::byte> memory_;
  std::array<void*, 3> handles_{};
  std::size_t made_ = 0;
};

}  // namespace snapshot_test
