// How many bytes an object needs, and that it keeps within them.
#include "kac/filter.hpp"
#include "kac/system.hpp"
#include "limits.hpp"
#include "static_buffers.h"
#include "support/isa.hpp"
#include "support/walk.hpp"

namespace {

using support::c_options;
using support::Walk;
using support::Walking;

constexpr std::uint32_t counts[] = {1,   2,   15,  16,   17,      31,         32,           33,
                                    255, 256, 257, 1000, 1 << 20, 16'777'219, KAC_MAX_COUNT};

template <class R, int Dimension, int Normals, int Uniforms, class P>
struct Shaped {
  using Real = R;
  using Payload = P;
  static constexpr int dimension = Dimension, normals = Normals, uniforms = Uniforms;
};

template <class Real>
KAC_TYPE(Real, filter_model) filter_model(const kac_shape& shape) {
  using Block = KAC_TYPE(Real, block);
  KAC_TYPE(Real, filter_model) model{};
  model.size = sizeof model;
  model.dimension = shape.dimension;
  model.normals = shape.normals;
  model.uniforms = shape.uniforms;
  model.payload_bytes = shape.payload_bytes;
  model.start = Walk<Real>::move;
  model.move = [](void*, const Block* block, const void*) { return Walk<Real>::move(nullptr, block); };
  model.log_potential = [](void*, const Block* block, const void*, Real* values) {
    return Walk<Real>::log_potential(nullptr, block, values);
  };
  return model;
}

template <class Model, std::uint32_t Block>
void check_sizes(std::uint32_t payload_bytes) {
  using Real = typename Model::Real;
  static_assert(sizeof(typename kac::Filter<Model, 257, Block>::Buffer) ==
                kac::Filter<Model, kac::dynamic, Block>::bytes(257));
  static_assert(sizeof(typename kac::System<Model, 257, Block>::Buffer) ==
                kac::System<Model, kac::dynamic, Block>::bytes(257));
  const kac_shape shape = {sizeof shape, Model::dimension, Model::normals, Model::uniforms, payload_bytes};
  const auto model = filter_model<Real>(shape);
  for (const std::uint32_t count : counts) {
    kac_options options = c_options(count);
    options.block = Block;
    const std::uint32_t noises = shape.normals + shape.uniforms;
    const std::uint64_t forms[] = {
        KAC_SYSTEM_BYTES_FOR(sizeof(Real), count, shape.dimension, noises, payload_bytes, options.block),
        KAC_FILTER_BYTES_FOR(sizeof(Real), count, shape.dimension, noises, payload_bytes, options.block),
        kac::System<Model, kac::dynamic, Block>::bytes(count),
        kac::Filter<Model, kac::dynamic, Block>::bytes(count),
        KAC_FUNCTION(Real, filter_bytes)(&model, &options)};
    CHECK(std::ranges::count(forms, KAC_FUNCTION(Real, system_bytes)(&shape, &options)) == 5);
  }
}

// Runs use(buffer) on `bytes` between guards, at each place that a buffer can have in a cache line.
template <class Use>
void between_guards(std::size_t bytes, Use use) {
  constexpr std::size_t guard = 512;
  constexpr std::byte pattern{0xa5};
  support::Memory memory(bytes + 2 * guard + 64);
  const std::span<std::byte> all = memory.buffer();
  for (std::size_t start = guard; start < guard + 64; start += KAC_ALIGNMENT) {
    std::ranges::fill(all, pattern);
    use(all.subspan(start, bytes));
    const auto touched = [=](std::byte byte) { return byte != pattern; };
    REQUIRE(std::ranges::none_of(all.first(start), touched));
    REQUIRE(std::ranges::none_of(all.subspan(start + bytes), touched));
  }
}

}  // namespace

TEST_CASE_TEMPLATE("macros, constexpr sizes and size functions agree", Real, float, double) {
  check_sizes<Shaped<Real, 1, 0, 0, void>, 0>(0);
  check_sizes<Shaped<Real, 1, 1, 0, void>, 32>(0);
  check_sizes<Shaped<Real, 0, 0, 3, char>, 0>(1);
  check_sizes<Shaped<Real, 4, 4, 1, std::array<short, 37>>, 96>(74);
  check_sizes<Shaped<Real, 1000, 999, 2, double>, 4096>(8);
  static_assert(sizeof(typename kac::Resampler<Real, 257>::Buffer) == kac::Resampler<Real>::bytes(257));
  for (const std::uint32_t count : counts) {
    const std::size_t bytes = KAC_FUNCTION(Real, resampler_bytes)(count);
    CHECK(bytes == KAC_RESAMPLER_BYTES_FOR(sizeof(Real), count));
    CHECK(bytes == kac::Resampler<Real>::bytes(count));
  }
  for (const std::uint32_t count : {0U, KAC_MAX_COUNT + 1, UINT32_MAX}) {
    CHECK(KAC_FUNCTION(Real, resampler_bytes)(count) == 0);
    CHECK(kac::Resampler<Real>::bytes(count) == 0);
    CHECK(kac::HostSystem<Real, 1>::bytes(count) == 0);
  }
}

TEST_CASE("every object takes sizes up to its limits, and refuses those past them") {
  const char* const breach = first_breach_of_limits();
  CHECK_MESSAGE(breach == nullptr, doctest::String(breach));
}

TEST_CASE_TEMPLATE("static arrays that C99 has sized hold their objects exactly", Real, float, double) {
  const StaticBuffers& buffers = sizeof(Real) == 4 ? float_buffers : double_buffers;
  const kac_options options = c_options(1000);
  const auto model = filter_model<Real>(Walk<Real>::shape);
  CHECK(buffers.resampler.bytes == KAC_FUNCTION(Real, resampler_bytes)(1000));
  CHECK(buffers.system.bytes == Walking<Real>::bytes(options));
  CHECK(buffers.filter.bytes == KAC_FUNCTION(Real, filter_bytes)(&model, &options));

  KAC_TYPE(Real, filter)* filter = nullptr;
  REQUIRE(KAC_FUNCTION(Real, filter_init)(&filter, buffers.filter.memory, buffers.filter.bytes, &model,
                                          &options) == KAC_OK);
  const std::string_view series = "series";
  REQUIRE(KAC_FUNCTION(Real, filter_run)(filter, kac::Series(series).c_series()) == KAC_OK);
  Walking<Real> walking({static_cast<std::byte*>(buffers.system.memory), buffers.system.bytes}, options);
  CHECK(walking.run(6) == support::snapshot<Real>(filter, 5));
}

TEST_CASE_TEMPLATE("a particle takes its state, two reals and an index", Real, float, double) {
  for (const std::uint32_t count : counts) {
    for (const std::uint32_t dimension : {1, 4}) {
      for (const std::uint32_t payload_bytes : {0, 100}) {
        const kac_shape shape = {sizeof shape, dimension, 1, 1, payload_bytes};
        const std::uint64_t columns = (dimension + 2) * sizeof(Real) + sizeof(std::uint32_t);
        const std::uint64_t sums = (count + 255) / 256 * (8 + 4 * sizeof(Real));
        // Headers and rounding, a block of each noise, and up to 31 particles that pad the columns.
        const std::uint64_t fixed = 640 + sizeof(Real) * 2 * 512 + 31 * columns;
        CHECK(Walking<Real>::bytes(c_options(count), shape) <=
              count * (columns + payload_bytes) + sums + fixed);
      }
    }
  }
  static_assert(10 * KACF_FILTER_BYTES(1 << 20, 1, 1, 0) < 161 << 20);
}

TEST_CASE_TEMPLATE("a system writes nothing outside its bytes, and ignores what they held", Real, float,
                   double) {
  support::on_every_isa([] {
    for (const std::uint32_t count : {1, 16, 48, 255, 257, 528}) {
      for (const kac::Scheme scheme : support::schemes) {
        kac_options options = c_options(count, scheme);
        options.block = count % 2 == 0 ? 1024 : 0;
        options.when = KAC_EVERY_STEP;
        support::Memory plain(Walking<Real>::bytes(options));
        const support::Bytes expected = Walking<Real>(plain.buffer(), options).run(3);
        between_guards(plain.buffer().size(), [&](std::span<std::byte> buffer) {
          Walking<Real> walking(buffer, options);
          CHECK(walking.run(3) == expected);
          walking.estimates();
        });
      }
    }
  });
}

TEST_CASE_TEMPLATE("a resampler writes nothing outside its bytes and the ancestors", Real, float, double) {
  kac::Generator generator(1);
  support::on_every_isa([&] {
    for (const std::size_t count : {1, 16, 48, 255, 257, 528}) {
      std::vector<Real> weights(count);
      for (Real& weight : weights) weight = static_cast<Real>(1 + generator() % 4);
      between_guards(kac::Resampler<Real>::bytes(count), [&](std::span<std::byte> buffer) {
        kac::Resampler<Real> resampler(buffer, count);
        REQUIRE((resampler.set_weights(weights).ok() && resampler.set_log_weights(weights).ok()));
        for (const kac::Scheme scheme : support::schemes) {
          between_guards(count * sizeof(std::uint32_t), [&](std::span<std::byte> room) {
            REQUIRE(resampler.draw(generator, {reinterpret_cast<std::uint32_t*>(room.data()), count}, scheme)
                        .ok());
          });
        }
      });
    }
  });
}
