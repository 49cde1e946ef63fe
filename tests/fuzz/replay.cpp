// The fuzz targets as ordinary tests: on their corpora, and on seeded random inputs.
#include <doctest/doctest.h>

#include <fstream>
#include <pcg_random.hpp>

#include "../../fuzz/objects.hpp"
#include "../../fuzz/targets.hpp"
#include "fuzz/corpus.h"

namespace {

using Bytes = std::vector<std::uint8_t>;

void check_on(const fuzz::Target& target, const Bytes& bytes) {
  const kac_isa original = kac_isa_in_use();
  fuzz::Input input(bytes);
  CHECK_NOTHROW(target.run(input));
  kac_use_isa(original);
}

void check_on_random_inputs(std::uint64_t first_seed, std::uint64_t count) {
  for (const fuzz::Target& target : fuzz::targets) {
    for (std::uint64_t seed = first_seed; seed < first_seed + count; ++seed) {
      INFO(std::string(target.name), ", seed ", seed);
      pcg32 generator(seed);
      Bytes bytes(256);
      for (std::uint8_t& byte : bytes) byte = generator() >> 24;
      check_on(target, bytes);
    }
  }
}

}  // namespace

TEST_CASE("each target's properties hold on its corpus") {
  for (const fuzz::Target& target : fuzz::targets) {
    std::ifstream corpus(std::string(KAC_FUZZ_CORPUS "/") + target.name + ".txt");
    std::size_t inputs = 0;
    for (std::string line; std::getline(corpus, line); ++inputs) {
      INFO(std::string(target.name), ": ", line);
      Bytes bytes;
      for (std::size_t i = 0; i < line.size(); i += 2)
        bytes.push_back(std::stoi(line.substr(i, 2), nullptr, 16));
      check_on(target, bytes);
    }
    CHECK(inputs != 0);
  }
}

TEST_CASE("each target's properties hold on random inputs") { check_on_random_inputs(0, 50); }

TEST_CASE("each target's properties hold on many more" * doctest::test_suite("long")) {
  check_on_random_inputs(50, 1000);
}

TEST_CASE("the plainest input makes an object of each kind, which a step changes") {
  for (std::size_t kind = 0; kind < fuzz::kind_count; ++kind) {
    for (const bool is_float : {false, true}) {
      INFO(std::string(name_of(static_cast<fuzz::Kind>(kind))));
      fuzz::Input input({});
      fuzz::Object object(static_cast<fuzz::Kind>(kind), is_float, input);
      REQUIRE(object.made());
      const std::uint64_t first = object.digest();
      CHECK(object.digest() == first);
      CHECK(object.advance() == KAC_OK);
      CHECK(object.digest() != first);
    }
  }
}
