// Options, structs, handles and statuses.
#include <set>
#include <string>

#include "kac/series.hpp"
#include "kac/system.hpp"
#include "support/walk.hpp"

namespace {

using support::Walk;
using support::Walking;

// The arguments of an init that would succeed.
struct Request {
  kac_shape shape = {sizeof(kac_shape), 1, 1, 0, 0};
  kac_options options = support::c_options(100);
  std::size_t offset = 0;
  std::size_t shortfall = 0;
};

struct Mistake {
  kac_status status;
  void (*make)(Request&);
};

constexpr Mistake mistakes[] = {
    {KAC_BAD_COUNT, [](Request& r) { r.options.count = 0; }},
    {KAC_BAD_THRESHOLD, [](Request& r) { r.options.threshold = kac::not_a_number<float>; }},
    {KAC_BAD_THRESHOLD, [](Request& r) { r.options.threshold = -0.1F; }},
    {KAC_BAD_THRESHOLD, [](Request& r) { r.options.threshold = 1.1F; }},
    {KAC_BAD_SCHEME, [](Request& r) { r.options.scheme = -1; }},
    {KAC_BAD_SCHEME, [](Request& r) { r.options.scheme = 5; }},
    {KAC_BAD_SCHEME, [](Request& r) { r.options.when = 3; }},
    {KAC_BAD_BLOCK, [](Request& r) { r.options.block = 100; }},
    {KAC_BAD_DIMENSION, [](Request& r) { r.shape.dimension = 0; }},
    {KAC_BAD_STRUCT_SIZE, [](Request& r) { r.options.size = 0; }},
    {KAC_BAD_STRUCT_SIZE, [](Request& r) { r.options.size = UINT32_MAX; }},
    {KAC_BAD_STRUCT_SIZE, [](Request& r) { r.shape.size = 0; }},
    {KAC_TOO_LARGE, [](Request& r) { r.options.count = KAC_MAX_COUNT + 1; }},
    {KAC_TOO_LARGE, [](Request& r) { r.options.block = UINT32_MAX - 31; }},
    {KAC_TOO_LARGE, [](Request& r) { r.shape.dimension = UINT32_MAX - 1; }},
    {KAC_TOO_LARGE, [](Request& r) { r.shape.uniforms = UINT32_MAX; }},
    {KAC_TOO_LARGE, [](Request& r) { r.shape.payload_bytes = UINT32_MAX; }},
    {KAC_BUFFER_TOO_SMALL, [](Request& r) { r.shortfall = 1; }},
    {KAC_BUFFER_MISALIGNED, [](Request& r) { r.offset = 1; }},
    {KAC_BUFFER_MISALIGNED, [](Request& r) { r.offset = 4; }},
};

bool is_untouched(support::Memory& memory) {
  return std::ranges::all_of(memory.buffer(), [](std::byte byte) { return byte == std::byte{0xff}; });
}

}  // namespace

TEST_CASE_TEMPLATE("Bad options", Real, float, double) {
  const std::size_t bytes = Walking<Real>::bytes(Request().options, Request().shape);
  support::Memory memory(bytes + 8);
  std::byte* const buffer = memory.buffer().data();
  KAC_TYPE(Real, system)* system = nullptr;
  const auto init = KAC_FUNCTION(Real, system_init);
  for (const Mistake& mistake : mistakes) {
    INFO("mistake ", &mistake - mistakes);
    Request request;
    mistake.make(request);
    CHECK(init(&system, buffer + request.offset, bytes - request.shortfall, &request.shape,
               &request.options) == mistake.status);
    CHECK(Walking<Real>::bytes(request.options, request.shape) ==
          (request.offset + request.shortfall == 0 ? 0 : bytes));
  }
  const Request good;
  CHECK(init(nullptr, buffer, bytes, &good.shape, &good.options) == KAC_NULL_ARGUMENT);
  CHECK(init(&system, nullptr, bytes, &good.shape, &good.options) == KAC_NULL_ARGUMENT);
  CHECK(init(&system, buffer, bytes, nullptr, &good.options) == KAC_NULL_ARGUMENT);
  CHECK(init(&system, buffer, bytes, &good.shape, nullptr) == KAC_NULL_ARGUMENT);

  using Resampler = kac::Resampler<Real>;
  CHECK(Resampler(memory.buffer(), 0).status() == KAC_BAD_COUNT);
  CHECK(Resampler(memory.buffer(), SIZE_MAX / 2 + 2).status() == KAC_TOO_LARGE);
  CHECK(Resampler(memory.buffer().first(Resampler::bytes(9) - 1), 9).status() == KAC_BUFFER_TOO_SMALL);
  CHECK(Resampler(memory.buffer().subspan(4), 9).status() == KAC_BUFFER_MISALIGNED);
  CHECK(system == nullptr);
  CHECK(is_untouched(memory));
  CHECK(init(&system, buffer, bytes, &good.shape, &good.options) == KAC_OK);
}

TEST_CASE_TEMPLATE("a C++ object that was refused says why at every call", Real, float, double) {
  support::Memory memory(100);
  kac::HostSystem<Real, 1> system(memory.buffer(), 1000);
  CHECK(system.status() == KAC_BUFFER_TOO_SMALL);
  CHECK(system.advance() == KAC_BUFFER_TOO_SMALL);
  CHECK(system.reset(1) == KAC_BUFFER_TOO_SMALL);
  CHECK((std::isnan(system.log_z()) && std::isnan(system.mean()[0])));
  CHECK((system.count() == 0 && system.column(0).empty() && system.ancestors().empty()));
  CHECK(system.status() == KAC_BUFFER_TOO_SMALL);
  CHECK(std::string(system.fault().argument) == "buffer");
  system = kac::HostSystem<Real, 1>(memory.buffer(), 1000, {.threshold = 2});
  CHECK(std::string(system.fault().argument) == "threshold");
  CHECK(is_untouched(memory));
}

TEST_CASE("an empty range is an empty series, wherever it points") {
  const float values[] = {1};
  CHECK(kac::Series(std::span(values).first(0)).c_series()->observations == nullptr);
  CHECK(kac::Series(values).c_series()->observations == values);
}

TEST_CASE_TEMPLATE("a struct from an older or a newer host means what it would have", Real, float, double) {
  const support::Bytes expected = support::walk<Real>(support::c_options(300));

  // What lies past the stated size is not read.
  kac_options shorter = support::c_options(300);
  shorter.size = offsetof(kac_options, scheme);
  shorter.scheme = shorter.when = 99;
  shorter.block = 1;
  CHECK(support::walk<Real>(shorter) == expected);

  struct {
    kac_options known = support::c_options(300);
    std::uint64_t unknown = 0;
  } longer;
  longer.known.size = sizeof longer;
  CHECK(support::walk<Real>(longer.known) == expected);
  longer.unknown = std::uint64_t{1} << 63;
  support::Memory memory(1 << 16);
  KAC_TYPE(Real, system)* system = nullptr;
  CHECK(KAC_FUNCTION(Real, system_init)(&system, memory.buffer().data(), 1 << 16, &Walk<Real>::shape,
                                        &longer.known) == KAC_BAD_STRUCT_SIZE);
}

TEST_CASE_TEMPLATE("a handle of another kind or precision, or of nothing, is refused", Real, float, double) {
  using Other = std::conditional_t<sizeof(Real) == 4, double, float>;
  support::Owned<kac::HostSystem<Real, 1>> system(10);
  support::Owned<kac::HostSystem<Other, 1>> other_precision(10);
  support::Owned<kac::Resampler<Real>> resampler(10);
  support::Memory nothing(1024);
  std::byte* const handles[] = {system.buffer().data(),          resampler.buffer().data(),
                                other_precision.buffer().data(), nothing.buffer().data(),
                                system.buffer().data() + 1,      nullptr};
  for (std::size_t k = 0; k < std::size(handles); ++k) {
    CAPTURE(k);
    void* const handle = handles[k];
    auto* const cloud = static_cast<KAC_TYPE(Real, cloud)*>(handle);
    const auto ok_for = [k](std::size_t right) { return k == right ? KAC_OK : KAC_BAD_HANDLE; };
    Real value = 1;
    CHECK(KAC_FUNCTION(Real, system_resample)(static_cast<KAC_TYPE(Real, system)*>(handle)) == ok_for(0));
    CHECK(KAC_FUNCTION(Real, resampler_set_weights)(static_cast<KAC_TYPE(Real, resampler)*>(handle), &value,
                                                    1) == ok_for(1));
    CHECK(KAC_FUNCTION(Real, filter_predict)(static_cast<KAC_TYPE(Real, filter)*>(handle), nullptr) ==
          KAC_BAD_HANDLE);
    CHECK(KAC_FUNCTION(Real, cloud_mean)(cloud, KAC_AFTER_WEIGHTING, &value) == ok_for(0));
    CHECK(KAC_FUNCTION(Real, cloud_count)(cloud) == (k == 0 ? 10 : 0));
    CHECK(std::isnan(KAC_FUNCTION(Real, cloud_log_z)(cloud)) == (k != 0));
    CHECK((KAC_FUNCTION(Real, cloud_column)(cloud, 0) == nullptr) == (k != 0));
    CHECK((KAC_FUNCTION(Real, cloud_ancestors)(cloud) == nullptr) == (k != 0));
    CHECK((kac_last_fault(handle) == nullptr) == (k >= 3));
  }
  CHECK(is_untouched(nothing));
}

TEST_CASE("every status has a message of its own") {
  const std::pair<kac_status, kac_status> ranges[] = {
      {KAC_OK, KAC_UNSUPPORTED_ISA}, {KAC_BUSY, KAC_ALREADY_STARTED}, {KAC_EXTINCT, KAC_BAD_STATE}};
  std::set<std::string> messages = {"", kac_status_message(-1)};
  for (const auto& range : ranges) {
    for (kac_status status = range.first; status <= range.second; ++status) {
      CAPTURE(status);
      CHECK(messages.insert(kac_status_message(status)).second);
    }
  }
  CHECK(std::string(kac_status_message(-1)) == "unknown status");
}
