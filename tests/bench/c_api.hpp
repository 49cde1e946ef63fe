// Lets one template drive the C interface in both precisions, as a host in C would.
#pragma once

#include "kac/traits.hpp"
#include "timing.hpp"

// A function and a type of kac.h, in the precision `Real`.
#define C(name) KAC_FUNCTION(Real, name)
#define C_TYPE(name) KAC_TYPE(Real, name)

// Makes an object whose size and init functions take the same arguments.
#define MAKE(name, ...) bench::Owned(C(name##_bytes)(__VA_ARGS__), C(name##_init), __VA_ARGS__)

namespace bench {

// A handle with its memory.
template <class Handle>
class Owned {
 public:
  template <class... Parameters, class... Arguments>
  Owned(std::size_t bytes, kac_status (*init)(Handle**, void*, std::size_t, Parameters...),
        Arguments... arguments)
      : memory_(bytes) {
    require(init(&handle_, memory_.data(), bytes, arguments...));
  }
  operator Handle*() const { return handle_; }  // NOLINT(google-explicit-constructor)

 private:
  std::vector<std::byte> memory_;
  Handle* handle_ = nullptr;
};

inline std::uint64_t fresh_seed() {
  static std::uint64_t seed = 0;
  return ++seed;
}

inline kac_options with_count(std::uint32_t count) { return {.size = sizeof(kac_options), .count = count}; }

// Callbacks for a model whose functions are static. Each is the plain loop that a host in C writes, compiled
// for the baseline instruction set alone.
template <class M>
struct Callbacks {
  using Real = typename M::Real;
  using Block = C_TYPE(block);

  template <class Body>
  static std::int32_t each(const Block* block, Body body) {
    using Traits = kac::detail::Traits<M>;
    for (std::size_t i = 0; i < block->count; ++i)
      body(i, Traits::state(*block, i), Traits::noise(*block, i));
    return 0;
  }

  template <auto Function>
  static std::int32_t moves(void* /*context*/, const Block* block) {
    return each(block, [](std::size_t, auto x, auto noise) { Function(x, noise); });
  }

  template <auto Function>
  static std::int32_t values(void* /*context*/, const Block* block, Real* results) {
    return each(block, [=](std::size_t i, auto x, auto) { results[i] = Function(x); });
  }

  // The fields that most of kac.h's models share.
  template <class Model>
  static Model model() {
    return {
        .size = sizeof(Model), .dimension = M::dimension, .normals = M::normals, .start = moves<M::start>};
  }
};

template <class Real>
double mean_of(C_TYPE(cloud) * cloud) {
  Real mean = 0;
  require(C(cloud_mean)(cloud, KAC_AFTER_WEIGHTING, &mean));
  return mean;
}

template <class Real>
auto unwarmed_chains(std::uint32_t count, const C_TYPE(chains_model) & model, const C_TYPE(kernel) & kernel) {
  const kac_chains_options options = {.size = sizeof options, .count = count, .warm_up = KAC_NO_WARM_UP};
  return Owned(C(chains_bytes)(&model, &options), C(chains_init), &model, &kernel, &options);
}

// The draws' mean of |x|^2, over the dimension.
template <class Real>
double second_moment(C_TYPE(chains) * chains, std::uint32_t dimension) {
  const auto draws = static_cast<double>(C(chains_draws)(chains) * C(chains_count)(chains));
  double total = 0;
  for (std::uint32_t k = 0; k < dimension; ++k) {
    Real mean = 0;
    Real variance = 0;
    require(C(chains_mean)(chains, k, &mean));
    require(C(chains_variance)(chains, k, &variance));
    total += mean * mean + variance * (1 - 1 / draws);
  }
  return total / dimension;
}

template <class Real>
double run_afresh(C_TYPE(chains) * chains, std::uint64_t steps, std::uint32_t dimension) {
  require(C(chains_reset)(chains, fresh_seed()));
  require(C(chains_run)(chains, steps));
  return second_moment<Real>(chains, dimension);
}

}  // namespace bench
