// The Ising and Potts models: partition functions and mean energies, by waste-free tempering.
#include <array>
#include <kac/kac.hpp>
#include <vector>

#include "support/example.hpp"

namespace {

// Sites on a torus, each of some colour. A bond's energy is `alike` if its ends agree, and otherwise
// `unlike`.
template <int Side, int Colours>
struct Lattice {
  using Real = double;
  using Payload = std::array<std::array<std::uint8_t, Side>, Side>;
  using State = kac::State<Real, Payload>;
  static constexpr int dimension = 0;
  Real alike, unlike;

  static void start(State x, kac::Noise<Real> noise) {
    kac::Generator generator = noise.generator();
    for (auto& row : x.payload()) {
      for (auto& site : row) site = static_cast<std::uint8_t>(kac::Integer<Real>{Colours}.draw(generator));
    }
  }

  [[nodiscard]] Real energy(kac::ConstState<Real, Payload> x) const {
    const Payload& sites = x.payload();
    int agreeing = 0;
    for (int i = 0; i < Side; ++i) {
      for (int j = 0; j < Side; ++j)
        agreeing += (sites[i][j] == sites[(i + 1) % Side][j]) + (sites[i][j] == sites[i][(j + 1) % Side]);
    }
    return alike * agreeing + unlike * (2 * Side * Side - agreeing);
  }

  // A sweep that draws each site's colour given its neighbours'.
  void gibbs(State x, kac::Noise<Real> noise, const kac::Stage<Real>& stage) const {
    kac::Generator generator = noise.generator();
    Payload& sites = x.payload();
    const Real gain = kac::exp(stage.temperature * (unlike - alike));
    for (int i = 0; i < Side; ++i) {
      for (int j = 0; j < Side; ++j) {
        std::array<Real, Colours> odds;
        odds.fill(1);
        for (const int step : {1, Side - 1}) {
          odds[sites[(i + step) % Side][j]] *= gain;
          odds[sites[i][(j + step) % Side]] *= gain;
        }
        for (int colour = 1; colour < Colours; ++colour) odds[colour] += odds[colour - 1];
        const Real point = kac::Uniform<Real>{0, odds.back()}.draw(generator);
        sites[i][j] =
            static_cast<std::uint8_t>(std::ranges::count_if(odds, [=](Real end) { return end < point; }));
      }
    }
  }
};

struct Exact {
  double beta, log_z, energy;
};

template <int Side, int Colours>
void temper(const char* name, Lattice<Side, Colours> model, Exact exact, std::size_t particles,
            std::uint64_t seed) {
  using Sampler = kac::Sampler<Lattice<Side, Colours>>;
  std::vector<std::byte> memory(Sampler::bytes(particles));
  Sampler sampler(memory, particles, model,
                  {.seed = seed,
                   .kernel = {.kind = kac::KernelKind::gibbs},
                   .temperature = exact.beta,
                   .chains = kac::waste_free});
  require(sampler.run());
  printf("%s on %d x %d sites at beta %g, in %zu stages\n", name, Side, Side, exact.beta,
         sampler.schedule().size());

  // The sampler's Z is a mean over the configurations, and the partition function is their sum.
  kac::Estimate<double> log_z = sampler.estimate_log_z();
  log_z.value += Side * Side * kac::log(double{Colours});
  report("  log Z", log_z, exact.log_z);
  report("  mean energy", sampler.estimate_expectation([&](auto x) { return model.energy(x); }),
         exact.energy);
}

}  // namespace

int main(int argc, char** argv) {
  std::uint64_t particles = 4096;
  std::uint64_t seed = 1;
  add_integer("particles", &particles, 1, 10000000, "particles; best a square, for the waste-free chains");
  add_seed(&seed);
  parse_options(argc, argv, "Cools the Ising and three-state Potts models from the uniform law.");

  // By Kaufman's formula (1949), above, at and below the critical temperature.
  for (const Exact exact :
       {Exact{0.3, 202.383232263, -180.36036374}, Exact{0.4407, 238.647169418, -372.010690845},
        Exact{0.6, 310.48703859, -488.726060762}})
    temper("Ising", Lattice<16, 2>{-1, 1}, exact, particles,
           kac::derive_key(seed, std::bit_cast<std::uint64_t>(exact.beta)));

  // By a transfer matrix.
  temper("Potts", Lattice<4, 3>{-1, 0}, {1, 34.0346734494, -27.2387316303}, particles, seed);
  return exit_status();
}
