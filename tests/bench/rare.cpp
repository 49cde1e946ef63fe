// The methods for rare events and growth rates. The unit is a move of one particle, and the value log Z.
#include <bit>
#include <numeric>

#include "c_api.hpp"
#include "plain/cloud.hpp"

namespace bench {
namespace {

template <class R>
struct Drift {
  using Real = R;
  static constexpr int dimension = 1, normals = 1;
  static constexpr Real mean = Real(-0.1), sd = Real(0.4), low = 0, high = 3, goal = 8, slope = 2;

  static void start(kac::State<Real> x, kac::Noise<Real> /*noise*/) { x[0] = 1; }
  static void move(kac::State<Real> x, kac::Noise<Real> noise) { x[0] += mean + sd * noise.normal(0); }
  static Real twist(kac::ConstState<Real> x) { return slope * (x[0] - 1); }
  static Real inside(kac::ConstState<Real> x) { return x[0] > low && x[0] < high ? 1 : 0; }
  static Real score(kac::ConstState<Real> x) {
    return x[0] <= low ? -kac::infinity<Real> : x[0] >= goal ? kac::infinity<Real> : x[0];
  }
};

template <class Real>
struct Rare {
  using M = Drift<Real>;
  using Calls = Callbacks<M>;
  using Block = C_TYPE(block);
  static constexpr std::size_t steps = 100;

  std::uint32_t count;
  kac_options options = with_count(count);

  template <class Model>
  static Model moving() {
    Model model = Calls::template model<Model>();
    model.move = Calls::template moves<M::move>;
    return model;
  }

  // Times `length` steps of a plain loop whose particles start as start(random).
  template <class Particle, class Start, class Step>
  void time(const std::string& name, std::size_t length, double threshold, Start start, Step step,
            const Run& from_c) {
    if (!is_selected(name, count)) return;
    plain::Cloud<Real, Particle> cloud(count);
    cloud.threshold = threshold;
    const auto by_hand = [&] {
      cloud.reset();
      for (Particle& x : cloud.x) x = start(cloud.random);
      for (std::size_t t = 0; t < length; ++t)
        cloud.advance([&](Particle& x) { return step(x, cloud.random); });
      return cloud.log_z;
    };
    against_plain<Real>(name, count, static_cast<double>(length * count), by_hand, {{"c", from_c}});
  }
  static constexpr auto at_one = [](auto&) { return Real(1); };

  void twisted() {
    auto model = moving<C_TYPE(twisted_model)>();
    model.twist = Calls::template values<M::twist>;
    const auto twisted = MAKE(twisted, &model, &options);
    const auto step = [](Real& x, auto& random) {
      const Real change = M::mean + M::sd * random.normal();
      return x += change, M::slope * change;
    };
    time<Real>("twisted", steps, 0.5, at_one, step, [&] {
      require(C(twisted_reset)(twisted, nullptr, fresh_seed()));
      require(C(twisted_run)(twisted, nullptr, steps));
      return C(cloud_log_z)(C(twisted_cloud)(twisted));
    });
  }

  template <class Step>
  void confine(const char* name, const C_TYPE(confinement_model) & model, double threshold, Step step) {
    const auto confinement = MAKE(confinement, &model, &options, nullptr);
    time<Real>(name, steps, threshold, at_one, step, [&] {
      require(C(confinement_reset)(confinement, fresh_seed()));
      require(C(confinement_run)(confinement, steps));
      return C(cloud_log_z)(C(confinement_cloud)(confinement));
    });
  }

  void confinement() {
    auto model = moving<C_TYPE(confinement_model)>();
    model.inside = Calls::template values<M::inside>;
    confine("confinement-killing", model, 1, [](Real& x, auto& random) {
      x += M::mean + M::sd * random.normal();
      return x > M::low && x < M::high ? 0 : -kac::infinity<Real>;
    });

    // With no drift.
    model.normals = 0;
    model.uniforms = 1;
    model.move = [](void*, const Block* block) {
      return C(truncated_normal_quantile)(block->uniforms, 1, block->state, 1, &M::sd, 0, &M::low, 0,
                                          &M::high, 0, block->state, block->count);
    };
    model.log_staying = [](void*, const Block* block, Real* values) {
      return C(truncated_normal_log_mass)(block->state, 1, &M::sd, 0, &M::low, 0, &M::high, 0, values,
                                          block->count);
    };
    confine("confinement-conditioned", model, 0.5, [](Real& x, auto& random) {
      const Real below = plain::normal_cdf((M::low - x) / M::sd);
      const Real mass = plain::normal_cdf((M::high - x) / M::sd) - below;
      x += M::sd * plain::normal_quantile(std::min(below + mass * random.uniform(), Real(0.9999999)));
      return std::log(mass);
    });
  }

  void splitting() {
    plain::Cloud<Real, Real> cloud(count);
    cloud.threshold = 1;
    std::vector<Real> scores;
    const auto by_hand = [&] {
      cloud.reset();
      std::fill(cloud.x.begin(), cloud.x.end(), Real(1));
      double moves = 0;
      for (Real level = 0; level < M::goal; cloud.resample()) {
        scores = cloud.x;
        std::nth_element(scores.begin(), scores.begin() + count / 2, scores.end());
        level = std::min(scores[count / 2], M::goal);
        cloud.advance([&](Real& x) {
          for (; x > M::low && x <= level; ++moves) x += M::mean + M::sd * cloud.random.normal();
          return x > M::low ? 0 : -kac::infinity<Real>;
        });
      }
      return Outcome{cloud.log_z, moves};
    };
    auto model = moving<C_TYPE(splitting_model)>();
    model.score = Calls::template values<M::score>;
    const auto splitting = MAKE(splitting, &model, &options, nullptr);
    const auto from_c = [&] {
      require(C(splitting_reset)(splitting, fresh_seed()));
      require(C(splitting_run)(splitting, 1000000000));
      return Outcome{C(splitting_log_probability)(splitting),
                     static_cast<double>(C(splitting_moves)(splitting))};
    };
    against_plain<Real>("splitting", count, 0, by_hand, {{"c", from_c}});
  }

  // A walk on the square lattice, whose sites are in a hash table. Zero marks a free slot.
  template <std::size_t Length>
  struct Walk {
    static constexpr std::uint32_t slots = std::bit_ceil(2 * Length);
    std::uint32_t end = 0x80008000;
    std::array<std::uint32_t, slots> sites{};

    std::uint32_t& slot_of(std::uint32_t site) {
      std::uint32_t slot = site * 2654435761U >> (32 - std::countr_zero(slots));
      while (sites[slot] != 0 && sites[slot] != site) slot = (slot + 1) % slots;
      return sites[slot];
    }
    Real step(plain::Random<Real>& random) {
      slot_of(end) = end;
      std::uint32_t free[4];
      std::uint32_t ways = 0;
      for (const std::uint32_t site : {end + 1, end - 1, end + 0x10000, end - 0x10000}) {
        free[ways] = site;
        ways += slot_of(site) == 0;
      }
      if (ways != 0) end = free[std::uint64_t{random.word()} * ways >> 32];
      constexpr double logs[] = {-kac::infinity<double>, 0, 0.6931471805599453, 1.0986122886681098,
                                 1.3862943611198906};
      return static_cast<Real>(logs[ways]);
    }
  };

  template <std::size_t Length>
  void walks_of() {
    const kac_lattice lattice = {.size = sizeof lattice, .most_steps = Length};
    const auto walks = MAKE(walks, &lattice, &options);
    time<Walk<Length>>(
        "walks-s" + std::to_string(Length), Length, 0.5, [](auto&) { return Walk<Length>(); },
        [](auto& walk, auto& random) { return walk.step(random); },
        [&] {
          require(C(walks_reset)(walks, fresh_seed()));
          require(C(walks_run)(walks, Length));
          return C(cloud_log_z)(C(walks_cloud)(walks));
        });
  }

  void walks() {
    walks_of<50>();
    if (count == 1024) walks_of<500>();
  }

  template <class Step>
  void spectrum_of(const std::string& name, const C_TYPE(matrix) & matrix, Step step) {
    const auto spectrum = MAKE(spectrum, &matrix, &options, nullptr);
    time<std::uint32_t>(
        name, steps, 0.5, [&](auto& random) { return random.word() % matrix.states; }, step,
        [&] {
          require(C(spectrum_reset)(spectrum, fresh_seed()));
          require(C(spectrum_run)(spectrum, steps));
          return C(cloud_log_z)(C(spectrum_cloud)(spectrum));
        });
  }

  // Strings of 12 bits, each joined to those that differ in one, with a reward for each 1.
  static std::int32_t cube(void* /*context*/, std::uint32_t state, std::uint32_t* columns, Real* values,
                           std::uint32_t* length) {
    for (int bit = 0; bit < 12; ++bit) columns[bit] = state ^ (1U << bit), values[bit] = 1;
    columns[12] = state;
    values[12] = static_cast<Real>(std::popcount(state));
    *length = 13;
    return 0;
  }

  void spectrum() {
    constexpr std::size_t states = 256;
    plain::Random<Real> entries;
    std::vector<Real> dense(states * states);
    for (Real& entry : dense) entry = std::exp(2 * entries.normal());
    std::vector<plain::Table> rows(states);
    std::vector<Real> log_sums(states);
    for (std::size_t i = 0; i < states; ++i) {
      const Real* const row = &dense[i * states];
      rows[i].set(states, row);
      log_sums[i] = std::log(std::accumulate(row, row + states, Real(0)));
    }
    spectrum_of("spectrum-dense", {.size = sizeof(C_TYPE(matrix)), .states = states, .dense = dense.data()},
                [&](std::uint32_t& state, auto& random) {
                  return log_sums[std::exchange(state, rows[state].draw(random.uniform()))];
                });

    spectrum_of("spectrum-rows",
                {.size = sizeof(C_TYPE(matrix)), .states = 1 << 12, .row_length = 13, .row = cube},
                [](std::uint32_t& state, auto& random) {
                  std::uint32_t columns[13];
                  Real values[13];
                  std::uint32_t length = 0;
                  cube(nullptr, state, columns, values, &length);
                  const Real sum = std::accumulate(values, values + length, Real(0));
                  state = columns[plain::categorical(random, static_cast<int>(length), values, sum)];
                  return std::log(sum);
                });
  }
};

void at_each_size(void (Rare<float>::*single)(), void (Rare<double>::*twice)()) {
  for (const std::uint32_t count : {32, 1024, 16384}) {
    (Rare<float>{count}.*single)();
    (Rare<double>{count}.*twice)();
  }
}

}  // namespace

void twisted() { at_each_size(&Rare<float>::twisted, &Rare<double>::twisted); }
void confinement() { at_each_size(&Rare<float>::confinement, &Rare<double>::confinement); }
void splitting() { at_each_size(&Rare<float>::splitting, &Rare<double>::splitting); }
void walks() { at_each_size(&Rare<float>::walks, &Rare<double>::walks); }
void spectrum() { at_each_size(&Rare<float>::spectrum, &Rare<double>::spectrum); }

}  // namespace bench
