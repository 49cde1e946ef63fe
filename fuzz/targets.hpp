// The fuzz targets. Each throws std::logic_error, naming the property, if its input breaks one.
#pragma once

#include "checks.hpp"
#include "input.hpp"

namespace fuzz {

void buffers(Input& input);
void calls(Input& input);
void distributions(Input& input);
void kalman(Input& input);
void resampling(Input& input);
void snapshots(Input& input);

struct Target {
  const char* name;  // also of its corpus
  void (*run)(Input&);
};

inline constexpr Target targets[] = {
    {"buffers", buffers}, {"calls", calls},           {"distributions", distributions},
    {"kalman", kalman},   {"resampling", resampling}, {"snapshots", snapshots},
};

}  // namespace fuzz
