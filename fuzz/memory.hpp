// Buffers of an exact size.
#pragma once

#include <cstdint>
#include <cstring>
#include <memory>
#include <new>

namespace fuzz {

// Where a buffer lies and what it holds beforehand, neither of which may change a result.
struct Placement {
  std::size_t offset = 0;  // within a cache line: a multiple of KAC_ALIGNMENT
  std::uint8_t fill = 0xff;
};

// It ends where its allocation does, so that AddressSanitizer sees one byte too many.
class Memory {
 public:
  Memory() = default;
  Memory(std::size_t bytes, Placement placement)
      : block_(::operator new(placement.offset + bytes, line)), placement_(placement), bytes_(bytes) {
    std::memset(data(), placement.fill, bytes);
  }

  [[nodiscard]] std::uint8_t* data() const {
    return static_cast<std::uint8_t*>(block_.get()) + placement_.offset;
  }
  [[nodiscard]] std::size_t size() const { return bytes_; }
  [[nodiscard]] bool untouched() const {
    return bytes_ == 0 || (*data() == placement_.fill && std::memcmp(data(), data() + 1, bytes_ - 1) == 0);
  }

 private:
  static constexpr std::align_val_t line{64};
  struct Free {
    void operator()(void* block) const { ::operator delete(block, line); }
  };

  std::unique_ptr<void, Free> block_;
  Placement placement_;
  std::size_t bytes_ = 0;
};

}  // namespace fuzz
