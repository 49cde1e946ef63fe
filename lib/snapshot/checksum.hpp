// A snapshot's checksum.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <span>

namespace kac::core {

// Reads from the front of some bytes, and drops what it read.
template <class Word>
Word take_word(std::span<const std::byte>& bytes) {
  Word word;
  std::memcpy(&word, bytes.data(), sizeof word);
  bytes = bytes.subspan(sizeof word);
  return word;
}

// XXH64 with a seed of zero (Collet 2012).
inline std::uint64_t checksum(std::span<const std::byte> bytes) {
  constexpr std::uint64_t p1 = 0x9e3779b185ebca87;
  constexpr std::uint64_t p2 = 0xc2b2ae3d27d4eb4f;
  constexpr std::uint64_t p3 = 0x165667b19e3779f9;
  constexpr std::uint64_t p4 = 0x85ebca77c2b2ae63;
  constexpr std::uint64_t p5 = 0x27d4eb2f165667c5;
  const auto round = [](std::uint64_t lane, std::uint64_t word) {
    return std::rotl(lane + word * p2, 31) * p1;
  };
  const std::uint64_t length = bytes.size();
  std::uint64_t hash = p5;
  if (length >= 32) {
    std::uint64_t lanes[] = {p1 + p2, p2, 0, 0 - p1};
    while (bytes.size() >= sizeof lanes) {
      for (std::uint64_t& lane : lanes) lane = round(lane, take_word<std::uint64_t>(bytes));
    }
    hash =
        std::rotl(lanes[0], 1) + std::rotl(lanes[1], 7) + std::rotl(lanes[2], 12) + std::rotl(lanes[3], 18);
    for (const std::uint64_t lane : lanes) hash = (hash ^ round(0, lane)) * p1 + p4;
  }
  hash += length;
  while (bytes.size() >= 8) hash = std::rotl(hash ^ round(0, take_word<std::uint64_t>(bytes)), 27) * p1 + p4;
  if (bytes.size() >= 4) hash = std::rotl(hash ^ take_word<std::uint32_t>(bytes) * p1, 23) * p2 + p3;
  while (!bytes.empty()) hash = std::rotl(hash ^ take_word<std::uint8_t>(bytes) * p5, 11) * p1;
  hash = (hash ^ hash >> 33) * p2;
  hash = (hash ^ hash >> 29) * p3;
  return hash ^ hash >> 32;
}

}  // namespace kac::core
