// A long run of chains that saves as it goes, is killed, and resumes with the same bits.
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstring>
#include <kac/kac.hpp>
#include <string>

#include "support/example.hpp"

namespace {

// x is N(0, 1), and y is N(x^2, 1). So y has a mean of 1.
struct Banana {
  using Real = double;
  static constexpr int dimension = 2;

  static Real log_density(kac::ConstState<Real> x) {
    const Real gap = x[1] - x[0] * x[0];
    return -(x[0] * x[0] + gap * gap) / 2;
  }
};

using Chains = kac::Chains<Banana, 64>;
constexpr std::uint64_t draws_between_saves = 5000;

// A snapshot never needs more than its object.
Chains::Buffer storage;

// The old file is replaced only once the new one is whole and on the disk, so a kill at any time leaves one.
void save_to(const std::string& path, const Chains& chains) {
  const kac::Saved saved = kac::save(chains, storage.bytes);
  require(saved);
  const std::string draft = path + ".part";
  FILE* const file = fopen(draft.c_str(), "wb");
  if (file == nullptr || fwrite(saved.bytes.data(), saved.bytes.size(), 1, file) != 1 || fflush(file) != 0 ||
      fsync(fileno(file)) != 0 || fclose(file) != 0 || rename(draft.c_str(), path.c_str()) != 0)
    fail("cannot write %s: %s", path.c_str(), strerror(errno));
}

void resume_from(const std::string& path, Chains& chains) {
  FILE* const file = fopen(path.c_str(), "rb");
  if (file == nullptr && errno == ENOENT) return;
  const std::size_t length = file == nullptr ? 0 : fread(storage.bytes, 1, sizeof storage, file);
  if (file == nullptr || ferror(file) != 0 || fclose(file) != 0)
    fail("cannot read %s: %s", path.c_str(), strerror(errno));
  const kac::SnapshotInfo info = kac::restore(chains, std::span(storage.bytes, length));
  if (!info.ok())
    fail("cannot resume from %s: %s (%s)", path.c_str(), info.message(), chains.fault().argument);
  printf("resumed after %ju draws%s\n", std::uintmax_t{chains.draws()},
         info.same_streams != 0 ? "" : ", on the streams of another release");
}

// With no path it saves nothing. It kills its own process after `fatal` draws.
kac::Estimate<double> run(const char* path, std::uint64_t seed, std::uint64_t draws,
                          std::uint64_t fatal = UINT64_MAX) {
  static Chains::Buffer memory;
  Chains chains(memory, Banana{}, {.seed = seed});
  if (path != nullptr) resume_from(path, chains);
  while (chains.draws() < draws) {
    require(chains.run(std::min(draws_between_saves, draws - chains.draws())));
    if (chains.draws() > fatal) (void)raise(SIGKILL);
    if (path != nullptr) save_to(path, chains);
  }
  return chains.estimate(1);
}

// Runs half way in a process that is killed, and the rest in this one.
kac::Estimate<double> run_with_a_kill(std::uint64_t seed, std::uint64_t draws) {
  char folder[] = "/tmp/kac-checkpoint-XXXXXX";
  if (mkdtemp(folder) == nullptr) fail("cannot make a temporary folder: %s", strerror(errno));
  const std::string path = folder + std::string("/chains.kac");
  const pid_t child = fork();
  if (child == 0) (void)run(path.c_str(), seed, draws, draws / 2);
  int ending = 0;
  if (child <= 0 || waitpid(child, &ending, 0) != child || !WIFSIGNALED(ending))
    fail("the first half did not run");
  printf("the first process was killed by signal %d\n", WTERMSIG(ending));
  const kac::Estimate<double> estimate = run(path.c_str(), seed, draws);
  (void)remove(path.c_str());
  (void)remove(folder);
  return estimate;
}

}  // namespace

int main(int argc, char** argv) {
  std::uint64_t seed = 1;
  std::uint64_t draws = 100000;
  const char* path = nullptr;
  add_integer("seed", &seed, 0, UINT64_MAX,
              "the same seed gives the same results; a resumed run keeps its own");
  add_integer("draws", &draws, 1, UINT64_MAX >> 8, "of each of the 64 chains, in all");
  add_file(&path);
  parse_options(
      argc, argv,
      "Saves to FILE as it goes, and resumes from it if it is there: stop it and run it again.\n"
      "With no FILE it kills a run itself, resumes it, and compares it with one that never stopped.");

  const kac::Estimate<double> estimate =
      path != nullptr ? run(path, seed, draws) : run_with_a_kill(seed, draws);
  report("mean of y", estimate, 1);
  if (path != nullptr) return exit_status();
  const kac::Estimate<double> unbroken = run(nullptr, seed, draws);
  if (unbroken.value != estimate.value || unbroken.error != estimate.error) {
    distrust("a run that never stopped gives %a, and not %a", unbroken.value, estimate.value);
  } else {
    printf("a run that never stopped gives the same bits: %a\n", unbroken.value);
  }
  return exit_status();
}
