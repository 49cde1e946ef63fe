// Running estimates from the draws of some chains, in fixed memory.
//
// Each chain's draws are summed in pieces of one length. When the pieces are all full, neighbours merge and
// the length doubles. Errors come from the means of batches of whole pieces.
#pragma once

#include "kac/precision.hpp"
#include "platform/layout.hpp"
#include "platform/outcome.hpp"
#include "weights/compensated.hpp"

namespace kac::core {

class Keeper;

// Lives at the start of its own KAC_MONITOR_BYTES_, and finds its arrays by their offsets from there.
template <Precision Real>
class Monitor {
 public:
  // It is still to be reset.
  Monitor(std::uint32_t chains, std::uint32_t quantities);

  [[nodiscard]] std::uint64_t bytes() const { return bytes_; }
  [[nodiscard]] std::uint32_t quantities() const { return quantities_; }
  [[nodiscard]] std::uint64_t draws() const { return draws_; }

  void reset();

  // Returns the draws that the snapshot has.
  std::uint64_t keep(Keeper& keeper);

  // Takes in one draw of some chains, which come in turn from chain 0 on, or any number of draws of them all.
  // The sums are rounded at fixed draws, so it does not matter how many come at a time.
  struct Values {
    const Real* values;  // quantity k in draw t of chain first + i is at k * stride + t * pitch + i
    std::size_t stride;
    std::size_t pitch;
    std::size_t first;
    std::size_t count;
    std::size_t draws;
  };
  void add(Values values);

  // Takes in one draw of a single chain, with a value for each quantity.
  void add_row(const Real* values);

  // As chains.h describes them.
  Outcome mean(std::size_t quantity, Real& mean);
  Outcome variance(std::size_t quantity, Real& variance);
  Outcome estimate(std::size_t quantity, KAC_TYPE(Real, estimate)& estimate);
  Outcome effective_sample_size(std::size_t quantity, Real& size);
  Outcome r_hat(std::size_t quantity, Real& r_hat);

 private:
  template <Precision>
  friend class BatchMeans;

  // All sums are of deviations from the centre, which follows the mean. So a quantity far from the origin
  // keeps its digits, and the sum of a long piece stays small.
  struct Totals {
    Real centre;
    Compensated<Real> squares;
  };

  static constexpr std::size_t totals_offset = 64;

  // The most draws that are summed plainly, before they join their piece or the total of squares.
  static constexpr std::uint64_t stretch = 256;

  [[nodiscard]] std::size_t full_pieces() const { return static_cast<std::size_t>(draws_ >> log_length_); }
  Totals& totals(std::size_t quantity) { return at_offset<Totals>(this, totals_offset)[quantity]; }

  // Each has a value for each chain. The first two are of the open stretch. Those of all the quantities lie
  // together, so that even one chain's make a long array.
  Real* sums(std::size_t quantity) { return at_offset<Real>(this, columns_offset_) + quantity * rows_; }
  Real* squares(std::size_t quantity) { return sums(quantity) + stride_; }
  Real* piece(std::size_t quantity, std::size_t index) { return sums(quantity) + (index + 2) * stride_; }

  // The draws that can be added before they must be committed. It is never 0.
  [[nodiscard]] std::size_t room() const;
  void commit(std::size_t draws);

  void add_many(const Values& values);
  template <std::size_t Width, bool Adjacent>
  std::size_t add_abreast(const Values& values, std::size_t chain, std::size_t quantity);
  void add_few(const Values& values);
  void close_sums();
  void close_squares();
  void merge_pieces();
  void recentre();

  std::uint32_t chains_;
  std::uint32_t quantities_;
  std::uint32_t pieces_;
  std::uint32_t rows_;            // the chains, and any padding
  std::uint32_t log_length_ = 0;  // of a piece
  std::uint64_t draws_ = 0;
  std::size_t stride_;  // from one piece to the next
  std::uint64_t columns_offset_;
  std::uint64_t bytes_;
};

}  // namespace kac::core
