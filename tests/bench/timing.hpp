// Times kac beside a reference, and prints the rows.
#pragma once

#include <algorithm>
#include <ctime>
#include <initializer_list>
#include <stdexcept>
#include <string>
#include <vector>

#include "kac/object.hpp"

namespace bench {

// A run's estimate and, if that varies between runs, its units of work.
struct Outcome {
  double value;
  double units = 0;
};

// Does the work once, on fresh random numbers, and returns its estimate or an Outcome. It refers to a
// function that it does not own, which is far cheaper to compile than std::function. So make one only as an
// argument.
class Run {
 public:
  template <class Function>
  Run(const Function& function)  // NOLINT(google-explicit-constructor)
      : function_(&function),
        call_([](const void* f) { return Outcome{(*static_cast<const Function*>(f))()}; }) {}

  Outcome operator()() const { return call_(function_); }

 private:
  const void* function_;
  Outcome (*call_)(const void*);
};

struct Host {
  const char* interface;
  Run run;
  const char* variant = "";  // added to the workload's name
};
using Hosts = std::initializer_list<Host>;

inline void require(kac_status status) {
  if (status != KAC_OK) throw std::runtime_error(kac_status_message(status));
}
inline void require(kac::Status status) { require(status.code()); }

// Later measurements are skipped unless their name starts with `prefix`, and their size is `n` or that is 0.
void select(const std::string& prefix, std::size_t n);

// Lets a workload skip a costly set-up.
bool is_selected(const std::string& name, std::size_t n);

struct Measurement {
  std::string name;
  std::size_t real_bytes;
  std::size_t n;
  double units;
  double seconds;
  int least_repeats;
  bool same_value;  // whether the reference estimates what the hosts do
  clockid_t clock;
};

// The reference and the hosts take turns, and each keeps its fastest run.
void measure(const Measurement& measurement, const Run& reference, Hosts hosts);

// Against the tuned baseline, or the cost of a method's parts. The default clock is the processor time of
// this thread, which other jobs on its core do not add to.
template <class Real>
void compare(const char* name, std::size_t n, double units, const Run& baseline, Hosts hosts,
             clockid_t clock = CLOCK_THREAD_CPUTIME_ID) {
  measure({name, sizeof(Real), n, units, 0.6, 1, false, clock}, baseline, hosts);
}

// Against a plain loop. There are hundreds of these, so each is brief.
template <class Real>
void against_plain(const std::string& name, std::size_t n, double units, const Run& plain, Hosts hosts) {
  measure({name, sizeof(Real), n, units, 0.06, 3, true, CLOCK_THREAD_CPUTIME_ID}, plain, hosts);
}

// As "walk-d10".
inline std::string in_dimension(const std::string& name, std::size_t dimension) {
  return name + "-d" + std::to_string(dimension);
}

// Each times one workload, in both precisions.
void filter();
void kalman();
void interacting();
void systematic();
void multinomial();
void tempering();
void smc2();
void chain();
void chains();
void smoothing();
void pmmh();
void conditional();
void threads();
void maths();
void noise();
void draw();
void density();
void resample();
void estimate();
void kernel();
void sampler();
void bootstrap();
void guided();
void hosted();
void payload();
void snapshot();
void islands();
void parameters();
void genealogy();
void smoother();
void rejuvenation();
void path();
void twisted();
void confinement();
void splitting();
void walks();
void spectrum();
void robot();
void epidemic();
void logistic();

}  // namespace bench
