// A Markov chain on whole paths: its path, the sweeps that renew it, and its running estimates.
#pragma once

#include "chains/monitor.hpp"
#include "paths/sweep.hpp"

namespace kac::core {

template <Precision Real>
using PathOptions = KAC_TYPE(Real, path_chain_options);

constexpr bool is_gibbs(kac_path_method method) { return method <= KAC_ANCESTOR_GIBBS; }

// The host's side, which comes with each call.
template <Precision Real>
struct PathHost {
  FilterModel<Real> model;
  Series series;
  decltype(PathOptions<Real>::update) update;
  decltype(PathOptions<Real>::track) track;
};

// Lives at the start of its own bytes, and finds its parts by their offsets from there.
template <Precision Real>
class PathChain {
 public:
  using Host = PathHost<Real>;

  // Checks the arguments, and sets how the system resamples and what it takes from the model.
  static Outcome prepare(Host& host, const PathOptions<Real>& options, Settings& settings);

  // Its parts are still to be built, and it is then to be reset.
  PathChain(const Settings& settings, std::size_t length, const PathOptions<Real>& options);
  void build(const Settings& settings);

  void reset(std::uint64_t seed);
  Outcome set_path(const Host& host, const Real* states, const std::byte* payloads);
  Outcome run(const System<Real>& system, const Host& host, std::uint64_t sweeps);
  void keep(Keeper& keeper, const System<Real>& system);

  [[nodiscard]] std::uint64_t bytes() const { return bytes_; }
  [[nodiscard]] bool has_path() const { return progress_.has_path; }
  [[nodiscard]] std::uint64_t sweeps() const { return progress_.sweeps; }
  [[nodiscard]] Real log_likelihood() const { return progress_.log_likelihood; }
  [[nodiscard]] Real acceptance_rate() const;
  Path<Real> path(const Host& host);
  Monitor<Real>& monitor() { return *at_offset<Monitor<Real>>(this, monitor_offset_); }

 private:
  static constexpr std::size_t archive_offset = 256;

  // All that a reset clears.
  struct Progress {
    std::uint64_t key = 0;
    std::uint64_t attempts = 0;  // which number the keys of sweeps
    std::uint64_t sweeps = 0;
    std::uint64_t proposals = 0;
    std::uint64_t acceptances = 0;
    Real log_likelihood = not_a_number<Real>;
    std::uint32_t unused = 0;  // of the paths that were last drawn from the prior
    bool has_path = false;
  };

  Archive<Real>& archive() { return *at_offset<Archive<Real>>(this, archive_offset); }

  Outcome gibbs(const System<Real>& system, const Sweep<Real>& sweep, std::uint64_t key,
                Generator& generator);
  Outcome metropolis(const System<Real>& system, const Sweep<Real>& sweep, std::uint64_t key,
                     Generator& generator);
  Outcome record(const Host& host, Generator& generator);
  void count(std::uint64_t proposals, std::uint64_t acceptances);

  kac_path_method method_;
  std::uint32_t length_;
  std::uint32_t tracked_;     // by the host
  std::uint32_t quantities_;  // in the estimates
  std::uint64_t burn_in_;
  std::uint64_t monitor_offset_;
  std::uint64_t tracked_offset_;
  std::uint64_t bytes_;
  Progress progress_;
};

}  // namespace kac::core
