// Saving and restoring a weighted filter of four coordinates, for each particle. The reference is their
// parts: a copy of as many bytes, and its checksum.
#include "../../lib/snapshot/checksum.hpp"
#include "level.hpp"

namespace bench {
namespace {

template <class Real>
void snapshot_of(std::uint32_t count) {
  const auto model = c_filter_model<Level<Real, 4>>();
  const kac_options options = with_count(count);
  const auto filter = MAKE(filter, &model, &options);
  const Readings<Real> readings(2);
  require(C(filter_run)(filter, &readings.series));
  std::vector<std::byte> saved(C(snapshot_bytes)(filter));
  std::vector<std::byte> copy(saved.size());

  const std::uint32_t repeats = std::max(1U, (1U << 16) / count);
  const auto repeated = [&](auto work) {
    return [&, work] {
      for (std::uint32_t done = 0; done < repeats; ++done) require(work());
      return static_cast<double>(saved.size()) / count;
    };
  };
  const auto parts = repeated([&] {
    std::ranges::copy(saved, copy.begin());
    asm volatile("" : : "r"(kac::core::checksum(copy)) : "memory");
    return KAC_OK;
  });
  const auto save = repeated([&] { return C(save)(filter, saved.data(), saved.size(), nullptr); });
  const auto restore = repeated([&] { return C(restore)(filter, saved.data(), saved.size(), nullptr); });
  save();
  against_plain<Real>("snapshot", count, static_cast<double>(count) * repeats, parts,
                      {{"c", save, "-save"}, {"c", restore, "-restore"}});
}

}  // namespace

void snapshot() {
  for (const std::uint32_t count : {32, 1024, 1 << 20}) {
    snapshot_of<float>(count);
    snapshot_of<double>(count);
  }
}

}  // namespace bench
