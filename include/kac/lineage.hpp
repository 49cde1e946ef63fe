// Sums along the ancestral lines, and standard errors from a single run, with no stored history.
#pragma once

#include "repeats.hpp"
#include "system.hpp"

namespace kac {

// Follows a cloud of `Count` particles of the model M, and keeps `Sums` sums for each.
template <class M, std::size_t Count = dynamic, std::size_t Sums = 0>
class Lineage : public detail::Object {
  using Traits = detail::Traits<M>;

 public:
  using Real = detail::RealOf<M>;

  static constexpr std::size_t bytes(std::size_t count = Count) {
    return detail::checked_bytes(count, KAC_LINEAGE_BYTES_FOR(sizeof(Real), count, Sums));
  }
  using Buffer = typename detail::FixedBuffer<Count, bytes(Count)>::Type;

  explicit Lineage(Buffer& memory) : Lineage(memory.bytes, Count) {}
  Lineage(std::span<std::byte> memory, std::size_t count) {
    const kac_lineage_options options = {sizeof options, detail::narrow(count), detail::narrow(Sums)};
    make(KAC_FUNCTION(Real, lineage_init), memory, &options);
  }

  Status reset() { return call(KAC_FUNCTION(Real, lineage_reset)); }

  // Call this, or add, after every step of the cloud.
  Status follow(const Cloud<M>& cloud) { return call(KAC_FUNCTION(Real, lineage_follow), c_cloud(cloud)); }

  // Follows, and then calls update(x, sums) for each particle, as in: sums[0] += x[0].
  template <std::invocable<typename Traits::ConstState, State<Real>> Update>
  Status add(const Cloud<M>& cloud, const Update& update) {
    static_assert(Sums != 0,
                  "the lineage has no sums: give their number, as in kac::Lineage<Model, 1024, 1>");
    detail::Held<Update> code(update);
    return call(KAC_FUNCTION(Real, lineage_add), c_cloud(cloud), &update_each<decltype(code)>, &code);
  }

  // The sums as a cloud, for sums().mean() and the like. Its ancestors are the Eves.
  detail::CloudView<HostModel<Real, Sums>> sums() { return {handle(), status()}; }

  // How many of the first particles have descendants; 0 after a failure.
  std::size_t eves() {
    std::uint32_t eves = 0;
    (void)call(KAC_FUNCTION(Real, lineage_eves), &eves);
    return eves;
  }

  // These need a cloud with Scheme::multinomial.
  Estimate<Real> log_z(const Cloud<M>& cloud) { return estimate(KAC_FUNCTION(Real, lineage_log_z), cloud); }
  Estimate<Real> mean(const Cloud<M>& cloud, std::size_t coordinate) {
    return estimate(KAC_FUNCTION(Real, lineage_mean), cloud, detail::narrow(coordinate));
  }
  Estimate<Real> sum(const Cloud<M>& cloud, std::size_t sum) {
    return estimate(KAC_FUNCTION(Real, lineage_sum), cloud, detail::narrow(sum));
  }

  template <std::invocable<typename Traits::ConstState> Function>
  Estimate<Real> expectation(const Cloud<M>& cloud, const Function& function) {
    auto code = detail::function_code(function);
    return estimate(KAC_FUNCTION(Real, lineage_expectation), cloud, &detail::value_each<M, decltype(code)>,
                    &code);
  }

  // NaN after a failure.
  Real relative_variance(const Cloud<M>& cloud) {
    Real variance = not_a_number<Real>;
    (void)call(KAC_FUNCTION(Real, lineage_relative_variance), c_cloud(cloud), &variance);
    return variance;
  }

 private:
  static auto* c_cloud(const Cloud<M>& cloud) { return static_cast<KAC_TYPE(Real, cloud)*>(cloud.handle()); }

  template <class Code>
  static std::int32_t update_each(void* code, const typename Traits::Block* block, Real* sums) noexcept {
    detail::for_each_index(block->count, [code = *static_cast<const Code*>(code), block = *block,
                                          sums](std::size_t i) KAC_FLATTENED {
      (*code)(typename Traits::ConstState(Traits::state(block, i)),
              State<Real>(sums + i, block.stride, nullptr, block.first + i, block.step));
    });
    return 0;
  }

  template <class Function, class... Arguments>
  Estimate<Real> estimate(Function function, const Cloud<M>& cloud, Arguments... arguments) {
    return detail::estimate_by<Real>(
        [&](auto* result) { return call(function, c_cloud(cloud), arguments..., result).code(); });
  }
};

}  // namespace kac
