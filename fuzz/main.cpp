// libFuzzer's way in. One program holds every target, and KAC_FUZZ_TARGET names the one to run.
#include <cstdlib>
#include <string_view>

#include "targets.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const fuzz::Target& target = []() -> const fuzz::Target& {
    const char* const name = std::getenv("KAC_FUZZ_TARGET");
    for (const fuzz::Target& known : fuzz::targets) {
      if (name != nullptr && std::string_view(name) == known.name) return known;
    }
    throw std::invalid_argument("KAC_FUZZ_TARGET names no target");
  }();
  fuzz::Input input({data, size});
  target.run(input);
  return 0;
}
