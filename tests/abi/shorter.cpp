// A host that was compiled when a struct had fewer fields. The suite `abi` sees that no sized struct is left
// out.
#include <cstring>
#include <string>

#include "methods.hpp"

namespace abi_test {
namespace {

// Runs a method with the bytes of one struct overwritten from `size` on.
template <class Real, class T>
Trial cut(void (*method)(const Request<Real>&, Trial&), T Request<Real>::*member, std::size_t size,
          int filling, std::size_t stated_size) {
  Request<Real> request;
  std::memset(reinterpret_cast<unsigned char*>(&(request.*member)) + size, filling, sizeof(T) - size);
  (request.*member).size = static_cast<std::uint32_t>(stated_size);
  Trial trial;
  method(request, trial);
  return trial;
}

// At any length, a struct means what today's does with the other fields zero. What lies past its end is all
// ones: NaNs, wild pointers and huge counts. Once it has the fields before `optional`, the method must
// succeed.
template <class Real, class T>
void check_shorter(const std::string& name, T Request<Real>::*member, std::size_t optional,
                   std::initializer_list<void (*)(const Request<Real>&, Trial&)> methods) {
  for (const auto& method : methods) {
    for (std::size_t size = 8; size <= sizeof(T); size += alignof(T)) {
      INFO(name, " of ", size, " bytes, in method ", &method - methods.begin());
      const Trial older = cut(method, member, size, 0xff, size);
      const Trial current = cut(method, member, size, 0, sizeof(T));
      CHECK(older.status == current.status);
      CHECK(older.values == current.values);
      if (size >= std::min(optional, sizeof(T))) CHECK(older.status == KAC_OK);
    }
  }
}

#define FROM(name, field) offsetof(decltype(R::name), field)

TEST_CASE_TEMPLATE("every sized struct works when it is shorter than today's", Real, float, double) {
  using R = Request<Real>;
  using M = Methods<Real>;
  constexpr std::size_t none = SIZE_MAX;  // the last field is needed
  check_shorter("shape", &R::shape, FROM(shape, normals), {M::system});
  check_shorter("options", &R::options, FROM(options, seed),
                {M::system, M::filter, M::interacting, M::smc2, M::twisted, M::spectrum, M::confinement,
                 M::walks, M::splitting});
  check_shorter("options", &R::inner, FROM(inner, seed), {M::islands, M::smc2});
  check_shorter("series", &R::series, FROM(series, missing),
                {M::filter, M::kalman, M::interacting, M::smc2, M::path_chain, M::pmmh});
  check_shorter("filter_model", &R::filter_model, FROM(filter_model, propose_start),
                {M::filter, M::smc2, M::path_chain, M::pmmh});
  check_shorter("kalman_model", &R::kalman_model, FROM(kalman_model, control_matrix), {M::kalman});
  check_shorter("regime_model", &R::regime_model, none, {M::interacting});
  check_shorter("linear_model", &R::linear_model, none, {M::interacting});
  check_shorter("repeat_options", &R::repeat_options, none, {M::repeat});
  check_shorter("parameters", &R::parameters, none, {M::smc2, M::pmmh});
  check_shorter("smc2_moves", &R::smc2_moves, FROM(smc2_moves, most_moves), {M::smc2});
  check_shorter("transport", &R::transport, FROM(transport, context), {M::islands});
  check_shorter("kernel", &R::kernel, FROM(kernel, scale), {M::chains, M::rejuvenator, M::sampler});
  check_shorter("chains_model", &R::chains_model, FROM(chains_model, log_likelihood), {M::chains});
  check_shorter("chains_options", &R::chains_options, FROM(chains_options, seed), {M::chains});
  check_shorter("history_options", &R::history_options, FROM(history_options, ring), {M::history});
  check_shorter("path_chain_options", &R::path_chain_options, FROM(path_chain_options, seed),
                {M::path_chain});
  check_shorter("fixed_lag_options", &R::fixed_lag_options, FROM(fixed_lag_options, noise), {M::fixed_lag});
  check_shorter("backward_options", &R::backward_options, FROM(backward_options, method), {M::backward});
  check_shorter("rejuvenation_target", &R::rejuvenation_target, none, {M::rejuvenator});
  check_shorter("rejuvenation_options", &R::rejuvenation_options, FROM(rejuvenation_options, moves),
                {M::rejuvenator});
  check_shorter("pmmh_options", &R::pmmh_options, FROM(pmmh_options, seed), {M::pmmh});
  check_shorter("sampler_model", &R::sampler_model, FROM(sampler_model, log_product), {M::sampler});
  check_shorter("sampler_options", &R::sampler_options, FROM(sampler_options, seed), {M::sampler});
  check_shorter("lineage_options", &R::lineage_options, FROM(lineage_options, sums), {M::lineage});
  check_shorter("twisted_model", &R::twisted_model, none, {M::twisted});
  check_shorter("matrix", &R::matrix, FROM(matrix, transpose), {M::spectrum});
  check_shorter("spectrum_options", &R::spectrum_options, FROM(spectrum_options, first_start), {M::spectrum});
  check_shorter("confinement_model", &R::confinement_model, FROM(confinement_model, log_staying),
                {M::confinement});
  check_shorter("confinement_options", &R::confinement_options, FROM(confinement_options, high),
                {M::confinement});
  check_shorter("lattice", &R::lattice, FROM(lattice, dimension), {M::walks});
  check_shorter("splitting_model", &R::splitting_model, none, {M::splitting});
  check_shorter("splitting_options", &R::splitting_options, none, {M::splitting});
}

}  // namespace
}  // namespace abi_test
