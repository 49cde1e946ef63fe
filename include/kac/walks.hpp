// Self-avoiding walks on the square or the cubic lattice.
#pragma once

#include "system.hpp"

namespace kac {

// `Count` walks of up to `Steps` steps. The cloud's coordinates are their ends.
template <Precision Real, std::size_t Dimension, std::size_t Count = dynamic, std::size_t Steps = dynamic,
          std::size_t Block = 0>
class Walks : public Cloud<HostModel<Real, Dimension, void>> {
  static_assert(Dimension == 2 || Dimension == 3, "the lattice has 2 or 3 dimensions");
  static_assert((Count == dynamic) == (Steps == dynamic), "give both the count and the steps, or neither");

 public:
  using Site = std::array<std::int32_t, Dimension>;

  static constexpr std::size_t bytes(std::size_t count = Count, std::size_t most_steps = Steps) {
    if (most_steps == 0 || most_steps > KAC_MAX_WALK_STEPS) return 0;
    return detail::checked_bytes(count,
                                 KAC_WALKS_BYTES_FOR(sizeof(Real), count, Dimension, most_steps, Block));
  }
  using Buffer = typename detail::FixedBuffer<Count, bytes(Count, Steps)>::Type;

  explicit Walks(Buffer& memory, const Options& options = {}) : Walks(memory.bytes, Count, Steps, options) {}
  Walks(std::span<std::byte> memory, std::size_t count, std::size_t most_steps, const Options& options = {}) {
    const kac_lattice lattice = {sizeof lattice, detail::narrow(most_steps), Dimension};
    const kac_options c_options = detail::c_options(options, count, Block);
    this->make(KAC_FUNCTION(Real, walks_init), memory, &lattice, &c_options);
  }

  Status reset(std::uint64_t seed) { return this->call(KAC_FUNCTION(Real, walks_reset), seed); }
  Status run(std::uint64_t steps) { return this->call(KAC_FUNCTION(Real, walks_run), steps); }

  // Leaves every walk self-avoiding and of equal weight.
  Status resample() { return this->call(KAC_FUNCTION(Real, walks_resample)); }

  // Of the number of walks that have as many steps as these.
  [[nodiscard]] Real log_count() const { return this->log_z(); }

  // The mean squared distance from the origin: of the end, and of all the sites after the first.
  Real end_to_end() { return mean_by(KAC_FUNCTION(Real, walks_end_to_end)); }
  Real path_average() { return mean_by(KAC_FUNCTION(Real, walks_path_average)); }

  // Needs room for exactly time() + 1 sites.
  Status sites(std::size_t walk, std::span<Site> sites) {
    return this->call(KAC_FUNCTION(Real, walks_sites), detail::narrow(walk),
                      reinterpret_cast<std::int32_t*>(sites.data()), sites.size() * Dimension);
  }

 private:
  template <class Function>
  Real mean_by(Function function) {
    Real mean = not_a_number<Real>;
    (void)this->call(function, &mean);
    return mean;
  }
};

}  // namespace kac
