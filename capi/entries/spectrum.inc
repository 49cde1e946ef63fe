// The top of the spectrum of a non-negative matrix.
#include "../growth_object.hpp"
#include "spectrum/spectrum.hpp"

namespace {

using Growth = core::Growth<Real>;
using Matrix = KAC_(matrix);
using Problem = core::SpectrumProblem<Real>;
using RowSums = core::RowSums<Real>;
using Spectrum = core::Spectrum<Real>;

template <class Work>
kac_status on_spectrum(KAC_(spectrum)* spectrum, Work work) {
  return call_on_particles<Real>(
      spectrum, spectrum_kind, [&](Handle& handle, const core::System<Real>& system) {
        return work(Spectrum(system, growth_of<Real>(handle), handle.binding<Problem>()));
      });
}

kac_status check_matrix(const Matrix& matrix) {
  if (matrix.states == 0) return KAC_BAD_DIMENSION;
  if (matrix.row == nullptr) {
    if (matrix.dense == nullptr) return KAC_NULL_ARGUMENT;
    if (matrix.row_length != 0 || matrix.tracked != 0) return KAC_BAD_PARAMETER;
    return matrix.states > KAC_MAX_DIMENSION ? KAC_TOO_LARGE : KAC_OK;
  }
  if (matrix.dense != nullptr || matrix.transpose != 0 || matrix.tracked > matrix.states)
    return KAC_BAD_PARAMETER;
  if (std::max(matrix.row_length, matrix.tracked) > KAC_MAX_COUNT) return KAC_TOO_LARGE;
  return matrix.row_length == 0 ? KAC_BAD_DIMENSION : KAC_OK;
}

struct SpectrumPlan {
  Matrix matrix{};
  kac_spectrum_options own{};
  SystemPlan<Real> system;

  kac_status read(const Matrix* host_matrix, const kac_options* options,
                  const kac_spectrum_options* host_own) {
    kac_status status = read_sized(host_matrix, matrix);
    if (status == KAC_OK) status = check_matrix(matrix);
    if (status == KAC_OK && host_own != nullptr) status = read_sized(host_own, own);
    if (status == KAC_OK) status = Growth::check(own.burn_in).status;
    if (status != KAC_OK) return status;
    if (own.first_start >= matrix.states || own.starts > matrix.states - own.first_start)
      return KAC_BAD_PARAMETER;
    if (own.starts == 0) own.starts = matrix.states - own.first_start;
    return system.read(Spectrum::shape, options);
  }

  [[nodiscard]] Growth growth() const {
    return {own.burn_in, matrix.row == nullptr ? matrix.states : matrix.tracked};
  }
  [[nodiscard]] std::uint64_t body_bytes() const {
    return system.body_bytes() + growth().bytes() + RowSums(matrix).bytes();
  }
};

}  // namespace

size_t KAC_(spectrum_bytes)(const Matrix* matrix, const kac_options* options,
                            const kac_spectrum_options* spectrum_options) {
  SpectrumPlan plan;
  return plan.read(matrix, options, spectrum_options) == KAC_OK ? Handle::bytes_for(plan.body_bytes()) : 0;
}

kac_status KAC_(spectrum_init)(KAC_(spectrum)** spectrum, void* buffer, size_t bytes, const Matrix* matrix,
                               const kac_options* options, const kac_spectrum_options* spectrum_options) {
  SpectrumPlan plan;
  kac_status status = plan.read(matrix, options, spectrum_options);
  // A dense matrix is long to read, so its size is refused first.
  if (status == KAC_OK) status = Handle::check_buffer(buffer, bytes, plan.body_bytes());
  if (status != KAC_OK) return status;
  const bool dense = plan.matrix.row == nullptr;
  if (dense && !core::in_default_environment([&] { return RowSums::add_up_dense(plan.matrix, nullptr); }))
    return KAC_BAD_WEIGHT;
  status = place_with_growth(plan.system, plan.growth(), spectrum_kind, spectrum, buffer, bytes,
                             plan.body_bytes());
  if (status != KAC_OK) return status;
  Handle::of(buffer)->binding<Problem>() = {plan.matrix, plan.own.first_start, plan.own.starts};
  return on_spectrum(*spectrum, [&](Spectrum self) {
    RowSums& rows = *new (&self.rows()) RowSums(plan.matrix);
    if (dense) RowSums::add_up_dense(plan.matrix, rows.sums());
    return self.reset(plan.system.seed);
  });
}

kac_status KAC_(spectrum_reset)(KAC_(spectrum)* spectrum, uint64_t seed) {
  return on_spectrum(spectrum, [=](Spectrum self) { return self.reset(seed); });
}

kac_status KAC_(spectrum_set_context)(KAC_(spectrum)* spectrum, void* context) {
  return call_on_particles<Real>(spectrum, spectrum_kind, [=](Handle& handle, const core::System<Real>&) {
    handle.binding<Problem>().matrix.context = context;
    return Outcome{};
  });
}

KAC_(cloud)* KAC_(spectrum_cloud)(KAC_(spectrum)* spectrum) {
  return reinterpret_cast<KAC_(cloud)*>(spectrum);
}

kac_status KAC_(spectrum_run)(KAC_(spectrum)* spectrum, uint64_t steps) {
  return on_spectrum(spectrum, [=](Spectrum self) { return self.run(steps); });
}

kac_status KAC_(spectrum_eigenvalue)(KAC_(spectrum)* spectrum, KAC_(estimate)* eigenvalue) {
  return read_growth<Real>(spectrum, spectrum_kind, &Growth::eigenvalue, eigenvalue);
}

kac_status KAC_(spectrum_log_eigenvalue)(KAC_(spectrum)* spectrum, KAC_(estimate)* log_eigenvalue) {
  return read_growth<Real>(spectrum, spectrum_kind, &Growth::log_eigenvalue, log_eigenvalue);
}

kac_status KAC_(spectrum_eigenvector)(KAC_(spectrum)* spectrum, Real* entries, Real* errors, uint32_t count) {
  return read_masses(spectrum, spectrum_kind, entries, errors, count);
}
