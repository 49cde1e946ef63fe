// Runs the workloads that the arguments name, or all of them. docs/benchmarks.md describes the names.
#include <cstdio>

#include "timing.hpp"

namespace bench {
namespace {

struct Workload {
  const char* family;
  const char* name;  // with which the names of its rows start
  void (*run)();
};

constexpr Workload workloads[] = {
    {"headline", "filter", filter},
    {"headline", "systematic", systematic},
    {"headline", "multinomial", multinomial},
    {"headline", "tempering", tempering},
    {"headline", "chain", chain},
    {"headline", "chains", chains},
    {"headline", "conditional", conditional},
    {"models", "robot", robot},
    {"models", "epidemic", epidemic},
    {"models", "logistic", logistic},
    {"arrays", "maths", maths},
    {"arrays", "resample", resample},
    {"arrays", "estimate", estimate},
    {"distributions", "noise", noise},
    {"distributions", "draw", draw},
    {"distributions", "density", density},
    {"markov", "kernel", kernel},
    {"markov", "sampler", sampler},
    {"filters", "bootstrap", bootstrap},
    {"filters", "guided", guided},
    {"filters", "hosted", hosted},
    {"filters", "payload", payload},
    {"filters", "snapshot", snapshot},
    {"filters", "rejuvenation", rejuvenation},
    {"filters", "kalman", kalman},
    {"filters", "interacting", interacting},
    {"paths", "genealogy", genealogy},
    {"paths", "smoother", smoother},
    {"paths", "smoothing", smoothing},
    {"paths", "path", path},
    {"rare", "twisted", twisted},
    {"rare", "confinement", confinement},
    {"rare", "splitting", splitting},
    {"rare", "walks", walks},
    {"rare", "spectrum", spectrum},
    {"nested", "islands", islands},
    {"nested", "parameters", parameters},
    {"nested", "pmmh", pmmh},
    {"nested", "smc2", smc2},
    {"teams", "threads", threads},
};

struct Choice {
  const Workload* workload;
  std::string prefix;
  std::size_t n;
};

// Adds what NAME or NAME@N selects, and returns whether there was any.
bool choose(const std::string& argument, std::vector<Choice>& chosen) {
  const std::size_t at = argument.find('@');
  const std::string name = argument.substr(0, at);
  const std::size_t n = at == std::string::npos ? 0 : std::strtoul(&argument[at + 1], nullptr, 10);
  if (at != std::string::npos && n == 0) return false;
  const std::size_t before = chosen.size();
  for (const Workload& workload : workloads) {
    if (name.empty() || name == workload.family) chosen.push_back({&workload, workload.name, n});
    if (name.substr(0, name.find('-')) == workload.name) chosen.push_back({&workload, name, n});
  }
  return chosen.size() != before;
}

void list() {
  std::string family;
  for (const Workload& workload : workloads) {
    if (family != workload.family) std::printf("%s%s:", family.empty() ? "" : "\n", workload.family);
    family = workload.family;
    std::printf(" %s", workload.name);
  }
  std::puts("");
}

}  // namespace
}  // namespace bench

int main(int argc, char** argv) {
  std::vector<std::string> arguments(argv + 1, argv + argc);
  if (arguments.empty()) arguments.emplace_back();
  std::vector<bench::Choice> chosen;
  for (const std::string& argument : arguments) {
    if (argument == "--list") return bench::list(), 0;
    if (!bench::choose(argument, chosen))
      return std::fprintf(stderr, "no workload is called '%s': --list names them\n", argument.c_str()), 2;
  }

  std::fprintf(stderr, "instruction set: %s\n", kac_isa_name(kac_isa_in_use()));
  std::puts("workload,interface,precision,n,ns_per_unit,baseline_ns_per_unit,value");
  for (const auto& [workload, prefix, n] : chosen) {
    bench::select(prefix, n);
    workload->run();
  }
}
