// What the cases share. They run on bare metal too, so they use no heap, no stdio and no libm.
#pragma once

#include <array>
#include <initializer_list>
#include <kac/object.hpp>
#include <span>

#include "hash.h"

namespace determinism {

// The areas, each in its own file.
void hash_generator();
void hash_maths();
void hash_distributions();
void hash_resampling();
void hash_engine();
void hash_sampler();
void hash_nested();
void hash_chains();
void hash_paths();
void hash_pmmh();
void hash_path_chains();
void hash_genealogy();
void hash_smoothing();
void hash_kalman();
void hash_snapshots();

class Hash {
 public:
  void add(std::span<const float> values) { hash_floats(&value_, values.data(), values.size()); }
  void add(std::span<const double> values) { hash_doubles(&value_, values.data(), values.size()); }
  void add(std::span<const std::uint32_t> words) { hash_indices(&value_, words.data(), words.size()); }
  void add(kac::Precision auto value) { add(std::span(&value, 1)); }
  void add(std::integral auto word) { hash_word(&value_, static_cast<std::uint64_t>(word)); }

  [[nodiscard]] std::uint64_t value() const { return value_; }

 private:
  std::uint64_t value_ = 0;
};

// Prints the hash of the case whose name has these parts. A case may be reached by several routes, such as a
// C host and a C++ one, and all must give its one golden hash.
void report(std::initializer_list<const char*> name, const char* route, std::uint64_t hash);

inline void require(kac::Status status) { ::require(status.code()); }

// A buffer for one object at a time.
std::span<std::byte> memory();

template <kac::Precision Real>
inline constexpr const char* precision = std::same_as<Real, float> ? "float" : "double";

// In the order of their values.
inline constexpr std::array scheme_names = {"systematic", "stratified", "residual", "multinomial",
                                            "accept-or-recycle"};

}  // namespace determinism
