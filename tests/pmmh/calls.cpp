// What each call does: the filters that it runs, its sizes, and the same bits by every route.
#include "request.hpp"
#include "support/relocation.hpp"

namespace pmmh_tests {

TEST_CASE_TEMPLATE("a chain keeps its estimate, and runs one filter a proposal", Real, float, double) {
  const auto ys = observations<Real>("unknown_coefficient", 6);
  for (const Real correlation : {0.0F, 0.9F}) {
    std::vector<Real> filtered;
    Sampler<Linear<Real>> pmmh(8, 1, {.filtered = &filtered}, ys,
                               {.warm_up = 80, .burn_in = 5, .correlation = correlation});
    CHECK(filtered.size() == 1);
    CHECK(pmmh.warm_up_left() == 85);
    REQUIRE(pmmh.warm_up().ok());
    CHECK(filtered.size() == 1 + 85 + 80 / 8);

    const Real step = pmmh.scale() * pmmh.deviation(0);
    auto last = pmmh.take(1);
    int moves = 0;
    for (int t = 0; t < 200; ++t) {
      filtered.clear();
      const auto row = pmmh.take(1);
      REQUIRE(filtered.size() == 1);
      CHECK(filtered[0] != last[0]);
      CHECK((row == last || row[0] == filtered[0]));
      moves += row == last ? 0 : 1;
      last = row;
    }
    CHECK(moves > 10);
    CHECK(std::abs(pmmh.acceptance_rate() * 201 - static_cast<Real>(moves)) < 1.01);
    CHECK(pmmh.scale() * pmmh.deviation(0) == step);
  }
}

TEST_CASE("a proposal that the prior rules out runs no filter") {
  const auto ys = observations<double>("unknown_coefficient", 6);
  std::vector<double> filtered;
  Sampler<Linear<double>> pmmh(8, 1, {.ceiling = 0, .filtered = &filtered}, ys, {.warm_up = 0});
  REQUIRE(pmmh.run(200).ok());
  CHECK(filtered.size() < 160);
  CHECK(std::ranges::max(filtered) <= 0);
}

TEST_CASE("chains start where they are told, with the proposal that they are given") {
  const auto ys = observations<double>("unknown_coefficient", 6);
  const std::array start = {0.25, 0.5};
  const std::array deviations = {1e-6};
  for (const std::size_t rows : {1, 2}) {
    Sampler<Linear<double>> pmmh(8, 2, {.lower = {0}, .upper = {1}}, ys,
                                 {.warm_up = 0,
                                  .start = std::span(start).first(rows),
                                  .kernel = {.scale = 1, .deviations = deviations}});
    const auto draws = pmmh.take(1);
    CHECK(std::abs(draws[0] - start[0]) < 1e-5);
    CHECK(std::abs(draws[3] - start[rows - 1]) < 1e-5);
  }
}

TEST_CASE("draws depend on no cut, thinning, measurement or earlier run") {
  const auto ys = observations<float>("unknown_coefficient", 6);
  for (const float correlation : {0.0F, 0.9F}) {
    kac::PmmhOptions<float> options = {.seed = 4, .warm_up = 20, .correlation = correlation, .paths = true};
    const auto whole = Sampler<Halves>(40, 1, {}, ys, options).take(12);
    options.seed = 5;
    options.thinning = 3;
    Sampler<Halves> pmmh(40, 1, {}, ys, options);
    REQUIRE(pmmh.run(2).ok());
    REQUIRE(pmmh.reset(4).ok());
    while (pmmh.warm_up_left() != 0) REQUIRE(pmmh.warm_up(3).ok());
    for (std::size_t t = 2; t < 12; t += 3) {
      REQUIRE(pmmh.measure_noise({}, 10).status.ok());
      CHECK(std::ranges::equal(pmmh.take(1),
                               std::span(whole).subspan(t * pmmh.quantities(), pmmh.quantities())));
    }
    CHECK(pmmh.draws() == 4);
  }
}

TEST_CASE("a draw's payloads are those of its states, and its estimates those of its rows") {
  const auto ys = observations<float>("unknown_coefficient", 3);
  // More chains than one tile holds.
  constexpr std::size_t chains = 515;
  for (const bool paths : {false, true}) {
    Sampler<Halves> pmmh(4, chains, {}, ys, {.warm_up = 0, .correlation = 0.5F, .paths = paths});
    const std::size_t states = paths ? 3 : 1;
    std::vector<float> rows(2 * chains * pmmh.quantities());
    std::vector<float> payloads(2 * chains * states);
    REQUIRE(pmmh.sample(rows, payloads).ok());
    double sum = 0;
    for (std::size_t i = 0; i < payloads.size(); ++i) {
      const float* const state = &rows[i / states * pmmh.quantities() + 2 + i % states * 2];
      REQUIRE(payloads[i] == state[0] + state[1]);
      if (i % states == states - 1) sum += state[1];
    }
    CHECK(support::near(pmmh.mean(pmmh.last_state(1)), sum / (2 * chains), 1e-5));
  }
}

TEST_CASE("a C host gives the draws of C++, and its buffer can move") {
  for (const double correlation : {0.0, 0.9}) {
    Request request;
    request.options.correlation = correlation;
    request.options.paths = 1;
    std::size_t bytes = 0;
    auto* const buffer = static_cast<std::byte*>(pmmh_host_buffer(&bytes));
    REQUIRE(request.init({buffer, bytes}) == KAC_OK);
    REQUIRE(kac_pmmh_quantities(request.pmmh) == 8);
    std::vector<double> rows(std::size_t{20} * 8);
    REQUIRE(kac_pmmh_sample(request.pmmh, 10, rows.data(), nullptr) == KAC_OK);
    support::Relocated moved({buffer, bytes});
    REQUIRE(kac_pmmh_sample(moved.as<kac_pmmh>(), 10, rows.data() + 80, nullptr) == KAC_OK);

    using Pmmh = kac::Pmmh<Prior<Linear<double>>, 40, 2, 6, 6>;
    static Pmmh::Buffer memory;
    std::optional<Pmmh> first(std::in_place, memory, Prior<Linear<double>>{}, request.ys,
                              Pmmh::Options{.warm_up = 20, .correlation = correlation, .paths = true});
    Pmmh pmmh = std::move(*first);
    first.emplace(std::span<std::byte>(), 1, 1, Prior<Linear<double>>{.mean = 9}, request.ys);
    std::vector<double> same(rows.size());
    REQUIRE(pmmh.sample(same).ok());
    CHECK(same == rows);
  }
}

TEST_CASE("the constant size is zero just where the function's is") {
  constexpr std::uint32_t sizes[] = {1, 70001, KAC_MAX_DIMENSION, KAC_MAX_COUNT, KAC_MAX_COUNT + 1};
  for (std::size_t mix = 0; mix < 500; ++mix) {
    const bool noise = mix / 125 % 2 == 1;
    const bool paths = mix >= 250;
    Request request;
    request.options.count = sizes[mix % 5];
    request.options.chains = sizes[mix / 5 % 5];
    request.options.correlation = noise ? 0.5 : 0;
    request.options.paths = paths ? 1 : 0;
    const std::size_t length = request.series.length = sizes[mix / 25 % 5];
    CAPTURE(mix);
    CHECK(request.bytes() == kac::Pmmh<Prior<Linear<double>>>::bytes(request.options.count,
                                                                     request.options.chains,
                                                                     noise ? length : 0, paths ? length : 0));
  }
}

TEST_CASE("the macro, the constant and the function give one size") {
  Request request;
  CHECK(request.bytes() == kac::Pmmh<Prior<Linear<double>>, 40, 2>::bytes());
  request.parameters.dimension = 5;
  request.parameters.uniforms = 30;
  request.parameters.instance_bytes = 100;
  request.model.dimension = 3;
  request.model.uniforms = 2;
  request.model.payload_bytes = 7;
  request.series.length = 45;
  for (const std::uint32_t count : {1, 33, 1000}) {
    for (std::uint32_t bits = 0; bits < 8; ++bits) {
      const std::uint32_t noise = bits & 1;
      const std::uint32_t paths = bits >> 1 & 1;
      const std::uint32_t chains = 1 + 300 * (bits >> 2);
      request.options.count = count;
      request.options.chains = chains;
      request.options.correlation = 0.5 * noise;
      request.options.paths = paths;
      CHECK(request.bytes() == pmmh_host_wide_bytes(chains, count, 45 * noise, 45 * paths));
    }
  }
}

}  // namespace pmmh_tests
