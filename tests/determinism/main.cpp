// Runs every case on each instruction set that the machine has, and prints lines of ISA ROUTE CASE HASH.
#include "../fronts/limits.hpp"
#include "../targets/machine.h"
#include "cases.hpp"

namespace determinism {
namespace {

constexpr std::array areas = {hash_generator, hash_maths,       hash_distributions, hash_resampling,
                              hash_engine,    hash_chains,      hash_genealogy,     hash_smoothing,
                              hash_paths,     hash_path_chains, hash_sampler,       hash_kalman,
                              hash_pmmh,      hash_nested,      hash_snapshots};

bool failed = false;

void print(std::initializer_list<const char*> texts) {
  for (const char* text : texts) machine_print(text);
}

// Ends a line with the number, padded with zeros to the width.
void print_number(std::uint64_t number, unsigned base, std::size_t width) {
  std::array<char, 21> digits{};
  std::size_t length = 0;
  for (; number != 0 || length < width; number /= base)
    digits[19 - length++] = "0123456789abcdef"[number % base];
  print({" ", &digits[20 - length], "\n"});
}

void report_version(const char* route, std::uint32_t version) {
  print({kac_isa_name(kac_isa_in_use()), " ", route, " stream-version"});
  print_number(version, 10, 1);
}

// Sizes have no hash, since they depend on the width of size_t.
void check_limits() {
  const char* const breach = first_breach_of_limits();
  if (breach == nullptr) return;
  print({"This object breaks its limits: ", breach, "\n"});
  failed = true;
}

}  // namespace

void report(std::initializer_list<const char*> name, const char* route, std::uint64_t hash) {
  print({kac_isa_name(kac_isa_in_use()), " ", route});
  const char* separator = " ";
  for (const char* part : name) print({std::exchange(separator, "/"), part});
  print_number(hash, 16, 16);
}

std::span<std::byte> memory() {
  static kac::Buffer<std::size_t{256} * 1024> buffer;
  return buffer.bytes;
}

}  // namespace determinism

void require(kac_status status) {
  if (status == KAC_OK) return;
  determinism::print({"A call in the next case failed: ", kac_status_message(status), "\n"});
  determinism::failed = true;
}

int main() {
  for (kac_isa isa = machine_first_isa; isa <= KAC_ISA_NEON; ++isa) {
    if (kac_use_isa(isa) != KAC_OK) continue;
    if (isa == KAC_ISA_SCALAR) determinism::check_limits();
    determinism::report_version("header", KAC_STREAM_VERSION);
    determinism::report_version("library", kac_stream_version());
    for (const auto area : determinism::areas) area();
  }
  return determinism::failed ? 1 : 0;
}
