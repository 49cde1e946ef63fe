// Under AddressSanitizer, the gaps within a buffer are poisoned during a call, and only then.
#include <doctest/doctest.h>
#include <sys/wait.h>
#include <unistd.h>

#include <string>

#include "../../fuzz/objects.hpp"
#include "../../lib/platform/poison.hpp"

#ifdef KAC_POISONS
namespace {

// Runs a system with 15 bytes of payloads, whose start writes this many. It is copied first.
void write_payloads(std::size_t bytes) {
  const kac_shape shape = {sizeof shape, 1, 0, 0, 3};
  const kac_options options = {sizeof options, 5, 0, 0, 0, 0, 0};
  KAC_BUFFER(memory, KAC_SYSTEM_BYTES(5, 1, 0, 3));
  KAC_BUFFER(copy, sizeof memory);
  kac_system* system = nullptr;
  REQUIRE(kac_system_init(&system, memory, sizeof memory, &shape, &options) == KAC_OK);
  std::memcpy(copy, memory, sizeof memory);
  const auto start = [](void* context, const kac_block* block) {
    std::memset(block->payloads, 1, *static_cast<std::size_t*>(context));
    return 0;
  };
  REQUIRE(kac_system_start(reinterpret_cast<kac_system*>(copy), start, &bytes) == KAC_OK);
  CHECK(__asan_region_is_poisoned(copy, sizeof copy) == nullptr);
}

}  // namespace

TEST_CASE("a callback that writes one byte past its payloads is reported") {
  write_payloads(15);
  int ends[2];
  REQUIRE(pipe(ends) == 0);
  const pid_t child = fork();
  if (child == 0) {
    dup2(ends[1], STDERR_FILENO);
    write_payloads(16);
    _exit(0);
  }
  close(ends[1]);
  std::string report;
  for (char next = 0; read(ends[0], &next, 1) == 1;) report += next;
  close(ends[0]);
  int status = 0;
  waitpid(child, &status, 0);
  CHECK(status != 0);
  CHECK(report.find("AddressSanitizer") != std::string::npos);
  CHECK(report.find("WRITE of size 16") != std::string::npos);
}

TEST_CASE("each kind of object that has gaps lists them, and none stays poisoned") {
  for (std::size_t number = 0; number < fuzz::kind_count; ++number) {
    const auto kind = static_cast<fuzz::Kind>(number);
    INFO(std::string(name_of(kind)));
    fuzz::Input input({});
    fuzz::Object object(kind, false, input);
    REQUIRE(object.advance() == KAC_OK);
    CHECK(__asan_region_is_poisoned(object.handle(), object.bytes()) == nullptr);
    // These two have no part that is rounded up.
    if (kind == fuzz::Kind::kalman || kind == fuzz::Kind::team) continue;
    kac::core::Poison::set(object.handle(), true);
    CHECK(__asan_region_is_poisoned(object.handle(), object.bytes()) != nullptr);
    kac::core::Poison::set(object.handle(), false);
  }
}
#endif
