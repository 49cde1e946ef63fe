// The top eigenvalue of a non-negative matrix, and its left eigenvector.
#pragma once

#include <optional>

#include "growth.hpp"
#include "system.hpp"

namespace kac {

struct SpectrumOptions {
  std::uint32_t burn_in = KAC_DEFAULT_BURN_IN;
  std::optional<std::uint32_t> start = {};  // the state that every particle starts in; by default, any alike
};

// `states` rows of as many entries, one row after another. The transpose gives the right eigenvector.
template <Precision Real>
struct DenseMatrix {
  std::size_t states;
  std::span<const Real> entries;
  bool transpose = false;
};

// Takes the entries of one row of a sparse matrix.
template <Precision Real>
class SparseRow {
 public:
  SparseRow(std::span<std::uint32_t> columns, Real* values) : columns_(columns), values_(values) {}

  // An entry past the matrix's `row_length` fails the run.
  void add(std::uint32_t column, Real value) {
    if (length_ < columns_.size()) {
      columns_[length_] = column;
      values_[length_] = value;
    }
    ++length_;
  }

  [[nodiscard]] std::size_t length() const { return length_; }

 private:
  std::span<std::uint32_t> columns_;
  Real* values_;
  std::size_t length_ = 0;
};

namespace detail {

// The particles' payloads are their states.
template <Precision Real>
class SpectrumBase : public LongRun<HostModel<Real, 0, std::uint32_t>> {
 public:
  Status reset(std::uint64_t seed) { return this->call(KAC_FUNCTION(Real, spectrum_reset), seed); }

  Estimate<Real> eigenvalue() { return this->long_run(KAC_FUNCTION(Real, spectrum_eigenvalue)); }
  Estimate<Real> log_eigenvalue() { return this->long_run(KAC_FUNCTION(Real, spectrum_log_eigenvalue)); }

  // The left eigenvector, whose entries over all states sum to 1. `errors` is empty, or as long as `entries`.
  Status eigenvector(std::span<Real> entries, std::span<Real> errors = {}) {
    return this->write_masses(KAC_FUNCTION(Real, spectrum_eigenvector), entries, errors);
  }

 protected:
  SpectrumBase(std::span<std::byte> memory, KAC_TYPE(Real, matrix) matrix, const kac_options& options,
               const SpectrumOptions& own) {
    matrix.size = sizeof matrix;
    const kac_spectrum_options c_own = {sizeof c_own, own.burn_in, own.start.value_or(0),
                                        own.start ? 1U : 0U};
    this->make(KAC_FUNCTION(Real, spectrum_init), memory, &matrix, &options, &c_own);
  }
};

}  // namespace detail

// Of a dense matrix, which the constructor copies.
template <Precision Real, std::size_t States = dynamic, std::size_t Count = dynamic, std::size_t Block = 0>
class DenseSpectrum : public detail::SpectrumBase<Real> {
 public:
  static constexpr std::size_t bytes(std::size_t count = Count, std::size_t states = States) {
    if (states == 0 || states > KAC_MAX_DIMENSION) return 0;
    return detail::checked_bytes(count, KAC_DENSE_SPECTRUM_BYTES_FOR(sizeof(Real), count, states, Block));
  }
  using Buffer = typename detail::FixedBuffer<Count, bytes(Count, States)>::Type;

  DenseSpectrum(Buffer& memory, const DenseMatrix<Real>& matrix, const Options& options = {},
                const SpectrumOptions& own = {})
      : DenseSpectrum(memory.bytes, Count, matrix, options, own) {}
  DenseSpectrum(std::span<std::byte> memory, std::size_t count, const DenseMatrix<Real>& matrix,
                const Options& options = {}, const SpectrumOptions& own = {})
      : detail::SpectrumBase<Real>(memory, c_matrix(matrix), detail::c_options(options, count, Block), own) {}

  Status run(std::uint64_t steps) { return this->call(KAC_FUNCTION(Real, spectrum_run), steps); }

 private:
  // Entries of the wrong number make a matrix of no states, which is refused.
  static KAC_TYPE(Real, matrix) c_matrix(const DenseMatrix<Real>& matrix) {
    const std::uint32_t states = detail::narrow(matrix.states);
    KAC_TYPE(Real, matrix) c_form{};
    c_form.states = matrix.entries.size() == std::uint64_t{states} * states ? states : 0;
    c_form.dense = matrix.entries.data();
    c_form.transpose = matrix.transpose ? 1 : 0;
    return c_form;
  }
};

template <class M>
concept GivesRows = detail::HasReal<M> &&
    requires(const M& matrix, std::uint32_t state, SparseRow<detail::RealOf<M>>& row) {
  typename detail::Constant<M::row_length>;
  { matrix.states } -> std::convertible_to<std::uint32_t>;
  { matrix.row(state, row) } -> std::same_as<void>;
};

// Of a matrix that gives `Real`, a constant `row_length`, `states` and row(state, row). The eigenvector is
// kept for the first `Tracked` states.
template <class M, std::size_t Count = dynamic, std::size_t Tracked = 0, std::size_t Block = 0>
class Spectrum : public detail::SpectrumBase<detail::RealOf<M>> {
  static constexpr bool valid = GivesRows<M>;
  static_assert(valid,
                "the matrix needs: using Real, static constexpr int row_length, std::uint32_t states, and "
                "void row(std::uint32_t state, kac::SparseRow<Real>& row) const");

 public:
  using Real = detail::RealOf<M>;

  static constexpr std::size_t bytes(std::size_t count = Count, std::size_t tracked = Tracked) {
    if (tracked > KAC_MAX_COUNT) return 0;
    std::uint32_t row_length = 1;
    if constexpr (valid) row_length = M::row_length;
    return detail::checked_bytes(count,
                                 KAC_SPECTRUM_BYTES_FOR(sizeof(Real), count, row_length, tracked, Block));
  }
  using Buffer = typename detail::FixedBuffer<Count, bytes(Count, Tracked)>::Type;

  Spectrum(Buffer& memory, const M& matrix, const Options& options = {}, const SpectrumOptions& own = {})
      : Spectrum(memory.bytes, Count, Tracked, matrix, options, own) {}
  Spectrum(std::span<std::byte> memory, std::size_t count, std::size_t tracked, const M& matrix,
           const Options& options = {}, const SpectrumOptions& own = {})
      : detail::SpectrumBase<Real>(memory, c_matrix(matrix, tracked),
                                   detail::c_options(options, count, Block), own),
        matrix_(matrix) {}

  Status run(std::uint64_t steps) {
    const Status status = this->call(KAC_FUNCTION(Real, spectrum_set_context), static_cast<void*>(&matrix_));
    return status.ok() ? this->call(KAC_FUNCTION(Real, spectrum_run), steps) : status;
  }

 private:
  static KAC_TYPE(Real, matrix) c_matrix(const M& matrix, std::size_t tracked) {
    KAC_TYPE(Real, matrix) c_form{};
    c_form.tracked = detail::narrow(tracked);
    if constexpr (valid) {
      c_form.states =
          std::in_range<std::uint32_t>(matrix.states) ? static_cast<std::uint32_t>(matrix.states) : 0;
      c_form.row_length = M::row_length;
      c_form.row = [](void* context, std::uint32_t state, std::uint32_t* columns, Real* values,
                      std::uint32_t* length) noexcept -> std::int32_t {
        SparseRow<Real> row({columns, std::size_t{M::row_length}}, values);
        static_cast<const M*>(context)->row(state, row);
        *length = detail::narrow(row.length());
        return 0;
      };
    }
    return c_form;
  }

  M matrix_;
};

}  // namespace kac
