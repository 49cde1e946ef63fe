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

Outcome check_dense(const Matrix& matrix) {
  KAC_REQUIRE_FIELD(matrix, dense);
  if (matrix.row_length != 0) return refusal(KAC_BAD_PARAMETER, "row_length");
  if (matrix.tracked != 0) return refusal(KAC_BAD_PARAMETER, "tracked");
  return matrix.states > KAC_MAX_DIMENSION ? refusal(KAC_TOO_LARGE, "states") : Outcome{};
}

Outcome check_by_rows(const Matrix& matrix) {
  if (matrix.dense != nullptr) return refusal(KAC_BAD_PARAMETER, "dense");
  if (matrix.transpose != 0) return refusal(KAC_BAD_PARAMETER, "transpose");
  if (matrix.tracked > matrix.states) return refusal(KAC_BAD_PARAMETER, "tracked");
  if (matrix.tracked > KAC_MAX_COUNT) return refusal(KAC_TOO_LARGE, "tracked");
  if (matrix.row_length > KAC_MAX_COUNT) return refusal(KAC_TOO_LARGE, "row_length");
  return matrix.row_length == 0 ? refusal(KAC_BAD_DIMENSION, "row_length") : Outcome{};
}

struct SpectrumPlan : SystemPlan<Real> {
  Matrix matrix{};
  kac_spectrum_options own{};

  Outcome read(const Matrix* host_matrix, const kac_options* options, const kac_spectrum_options* host_own) {
    Outcome outcome = read_sized(host_matrix, matrix, "matrix");
    if (!outcome.failed() && matrix.states == 0) outcome = refusal(KAC_BAD_DIMENSION, "states");
    if (!outcome.failed()) outcome = is_dense() ? check_dense(matrix) : check_by_rows(matrix);
    if (!outcome.failed()) outcome = read_optional(host_own, own, "spectrum_options");
    if (!outcome.failed()) outcome = Growth::check(own.burn_in);
    if (outcome.failed()) return outcome;
    if (own.first_start >= matrix.states) return refusal(KAC_BAD_PARAMETER, "first_start");
    if (own.starts > matrix.states - own.first_start) return refusal(KAC_BAD_PARAMETER, "starts");
    if (own.starts == 0) own.starts = matrix.states - own.first_start;
    own_bytes = growth().bytes() + RowSums(matrix).bytes();
    return read_system(Spectrum::shape, options);
  }

  [[nodiscard]] Outcome check_entries() const {
    return !is_dense() || RowSums::add_up_dense(matrix, nullptr) ? Outcome{}
                                                                 : refusal(KAC_BAD_WEIGHT, "dense");
  }

  [[nodiscard]] bool is_dense() const { return matrix.row == nullptr; }
  [[nodiscard]] Growth growth() const { return {own.burn_in, is_dense() ? matrix.states : matrix.tracked}; }
};

}  // namespace

size_t KAC_(spectrum_bytes)(const Matrix* matrix, const kac_options* options,
                            const kac_spectrum_options* spectrum_options) {
  return bytes_of<SpectrumPlan>(matrix, options, spectrum_options);
}

kac_status KAC_(spectrum_init)(KAC_(spectrum)** spectrum, void* buffer, size_t bytes, const Matrix* matrix,
                               const kac_options* options, const kac_spectrum_options* spectrum_options) {
  SpectrumPlan plan;
  kac_status status = admit(plan, buffer, bytes, matrix, options, spectrum_options).status;
  if (status == KAC_OK) status = plan.place(spectrum_kind, spectrum, buffer, bytes);
  if (status != KAC_OK) return status;
  Handle& handle = *Handle::of(buffer);
  handle.binding<Problem>() = {plan.matrix, plan.own.first_start, plan.own.starts};
  new (&growth_of<Real>(handle)) Growth(plan.growth());
  return on_spectrum(*spectrum, [&](Spectrum self) {
    RowSums& rows = *new (&self.rows()) RowSums(plan.matrix);
    if (plan.is_dense()) RowSums::add_up_dense(plan.matrix, rows.sums());
    return self.reset(plan.seed);
  });
}

const char* KAC_(spectrum_refusal)(const void* buffer, size_t bytes, const Matrix* matrix,
                                   const kac_options* options, const kac_spectrum_options* spectrum_options) {
  return refusal_of<SpectrumPlan>(buffer, bytes, matrix, options, spectrum_options);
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
