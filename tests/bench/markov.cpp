// Each Markov kernel and each form of the sampler, on Gaussian targets.
#include "plain/markov.hpp"

#include "c_api.hpp"
#include "kac/chains.hpp"

namespace bench {
namespace {

// N(0, I): the chains' target and the samplers' base law.
template <class R, int Size>
struct Standard {
  using Real = R;
  static constexpr int dimension = Size, normals = Size;

  static void start(kac::State<Real> x, kac::Noise<Real> noise) {
    for (int k = 0; k < Size; ++k) x[k] = noise.normal(k);
  }
  static Real squared_distance(kac::ConstState<Real> x, Real centre) {
    Real sum = 0;
    for (int k = 0; k < Size; ++k) sum += (x[k] - centre) * (x[k] - centre);
    return sum;
  }
  static Real log_density(kac::ConstState<Real> x) { return -squared_distance(x, 0) / 2; }
  static Real log_base(kac::ConstState<Real> x) { return log_density(x); }

  // It takes a few stages in any dimension.
  static Real log_factor(kac::ConstState<Real> x) { return squared_distance(x, 1) * (Real(-10) / Size); }
};

// What only the C host uses.
template <class R, int Size>
struct Extras : Standard<R, Size> {
  using Real = R;

  static Real log_likelihood(kac::ConstState<Real> x) { return Extras::log_density(x) / Size; }
  static Real log_coin(kac::ConstState<Real> x) { return -(x[0] - 1) * (x[0] - 1); }
};

// The unit is a transition of one chain, and the value the mean of |x|^2 over the dimension.
template <class Real, int Size>
struct Kernels {
  using M = Extras<Real, Size>;
  using Calls = Callbacks<M>;
  using Model = C_TYPE(chains_model);
  using Kernel = C_TYPE(kernel);
  using Point = plain::Point<M>;
  using Walker = plain::Walker<Real, Size>;

  std::uint32_t count;
  std::size_t steps = 65536 / Size / count + 32;
  plain::Random<Real> random{};

  static Real log_density(Point& x) { return M::log_density(plain::state(x)); }
  static Real log_likelihood(Point& x) { return M::log_likelihood(plain::state(x)); }

  // The move to kept * x + scale * Z, with both in hundredths, a column at a time.
  template <int Kept, int Scale>
  static std::int32_t own_move(void* /*context*/, const C_TYPE(block) * block,
                               const C_TYPE(stage) * /*stage*/, Real* /*log_ratios*/) {
    for (std::size_t k = 0; k < Size; ++k) {
      Real* const x = block->state + k * block->stride;
      const Real* const normals = block->normals + k * block->noise_stride;
      for (std::size_t i = 0; i < block->count; ++i)
        x[i] = Real(Kept / 100.0) * x[i] + Real(Scale / 100.0) * normals[i];
    }
    return 0;
  }

  void time(const char* kind, const Model& model, Kernel kernel, const Run& by_hand) {
    const std::string name = in_dimension(std::string("kernel-") + kind, Size);
    if (!is_selected(name, count)) return;
    kernel.size = sizeof kernel;
    const auto chains = unwarmed_chains<Real>(count, model, kernel);
    const auto from_c = [&] { return run_afresh<Real>(chains, steps, Size); };
    const auto units = static_cast<double>(steps * count);
    if (kernel.kind != KAC_RANDOM_WALK || kernel.covariance != nullptr)
      return against_plain<Real>(name, count, units, by_hand, {{"c", from_c}});

    using Chains = kac::Chains<Standard<Real, Size>>;
    std::vector<std::byte> memory(Chains::bytes(count));
    const auto from_cpp = [&] {
      Chains front(memory, count, {}, {.seed = fresh_seed(), .warm_up = 0});
      require(front.run(steps));
      return second_moment<Real>(static_cast<C_TYPE(chains)*>(front.handle()), Size);
    };
    against_plain<Real>(name, count, units, by_hand, {{"cpp", from_cpp}, {"c", from_c}});
  }

  template <class Transition>
  auto chains(Transition transition) {
    return [this, transition] { return plain::chains<Size>(random, count, steps, log_density, transition); };
  }

  template <auto Density = log_density, class Propose>
  auto metropolis(Propose propose) {
    return [this, propose] {
      return plain::chains<Size>(random, count, steps, Density, [&](Walker& walker) {
        Point proposal = walker.x;
        propose(proposal);
        walker.offer(random, proposal, Density(proposal));
      });
    };
  }

  // The proposal is kept * x + scale * Z.
  auto gaussian(Real kept, Real scale) {
    return [=, this](Point& x) {
      for (Real& value : x) value = kept * value + scale * random.normal();
    };
  }

  void run() {
    const Model bare = Calls::template model<Model>();
    Model target = bare;
    target.log_density = Calls::template values<M::log_density>;
    Model relative = bare;
    relative.log_likelihood = Calls::template values<M::log_likelihood>;
    Model rejection = bare;
    rejection.log_coin = Calls::template values<M::log_coin>;

    time("walk", target, {}, metropolis(gaussian(1, Real(2.38) / std::sqrt(Real(Size)))));
    time("pcn", relative, {.kind = KAC_PCN, .scale = Real(0.6)},
         metropolis<log_likelihood>(gaussian(Real(0.8), Real(0.6))));
    time("independent", relative, {.kind = KAC_INDEPENDENCE}, metropolis<log_likelihood>(gaussian(0, 1)));
    time("proposal", target, {.kind = KAC_PROPOSAL, .move = own_move<100, 25>},
         metropolis(gaussian(1, Real(0.25))));
    const auto sweep = gaussian(Real(0.6), Real(0.8));
    const Kernel gibbs = {.kind = KAC_GIBBS, .move = own_move<60, 80>};
    time("gibbs", bare, gibbs, chains([&](Walker& walker) { sweep(walker.x); }));
    time("rejection", rejection, gibbs, chains([&](Walker& walker) {
           do sweep(walker.x);
           while (!plain::accepts(random, M::log_coin(plain::state(walker.x))));
         }));

    Point directions;
    directions.fill(1);
    if (Size <= 10) {
      time("guided", target, {.kind = KAC_GUIDED_WALK}, chains([&](Walker& walker) {
             for (int k = 0; k < Size; ++k) {
               Point proposal = walker.x;
               proposal[k] += directions[k] * Real(1.7) * std::abs(random.normal());
               if (!walker.offer(random, proposal, log_density(proposal))) directions[k] = -directions[k];
             }
           }));
    }
    if (Size == 1) return;
    const std::vector<Real> covariance = plain::correlations<Real>(Size);
    std::vector<Real> factor = covariance;
    for (Real& entry : factor) entry *= Real(2.38 * 2.38 / Size);
    plain::cholesky(Size, factor.data());
    factor = plain::transposed(Size, factor);
    time("dense", target, {.covariance = covariance.data()},
         metropolis([&](Point& x) { plain::add_correlated(random, factor.data(), x); }));
  }
};

// The unit is a move of one particle, and the value log Z.
template <class Real, int Size>
void sample(const char* form, std::uint32_t count, const plain::Plan<Real>& plan) {
  using M = Standard<Real, Size>;
  using Calls = Callbacks<M>;
  const std::string name = in_dimension(std::string("sampler-") + form, Size);
  if (!is_selected(name, count)) return;
  const auto log_factor = [](plain::Point<M>& x, int) { return M::log_factor(plain::state(x)); };
  plain::Sampler<Real, Size, decltype(log_factor)> by_hand(count, plan, log_factor);

  std::vector<Real> schedule;
  for (int k = 1; k <= plan.stages; ++k)
    schedule.push_back(static_cast<Real>(k) / static_cast<Real>(plan.stages));
  const bool levels = plan.form == KAC_LEVELS;
  auto model = Calls::template model<C_TYPE(sampler_model)>();
  model.log_base = Calls::template values<M::log_base>;
  model.log_factor = [](void* context, const C_TYPE(block) * block, std::uint32_t, Real * values) {
    return Calls::template values<M::log_factor>(context, block, values);
  };
  const C_TYPE(kernel) kernel = {.size = sizeof kernel, .scale = plan.scale};
  const C_TYPE(sampler_options) options = {.size = sizeof options,
                                           .count = count,
                                           .form = plan.form,
                                           .temperature = levels ? 0 : plan.end,
                                           .level = levels ? plan.end : 0,
                                           .schedule = schedule.data(),
                                           .schedule_length = static_cast<std::uint32_t>(plan.stages),
                                           .chains = static_cast<std::uint32_t>(plan.chains),
                                           .moves = static_cast<std::uint32_t>(plan.moves),
                                           .fixed = plan.stages != 0};
  const Owned sampler(C(sampler_bytes)(&model, &options), C(sampler_init), &model, &kernel, &options);
  const auto from_c = [&] {
    require(C(sampler_reset)(sampler, fresh_seed()));
    require(C(sampler_run)(sampler, 0));
    return Outcome{C(cloud_log_z)(C(sampler_cloud)(sampler)),
                   static_cast<double>(C(sampler_kernel_steps)(sampler))};
  };
  against_plain<Real>(name, count, 0, [&] { return by_hand.run(); }, {{"c", from_c}});
}

template <class Real, int Size>
void forms(std::uint32_t count) {
  const int chains = count < 1024 ? 8 : 32;
  sample<Real, Size>("adaptive", count, {});
  sample<Real, Size>("schedule", count, {.stages = 8, .scale = 1 / std::sqrt(Real(Size))});
  if (Size == 100) return;
  sample<Real, Size>("wastefree", count, {.chains = chains, .moves = 4});
  sample<Real, Size>("annealing", count, {.form = KAC_ANNEALING, .end = 4, .moves = 4});
  sample<Real, Size>("levels", count,
                     {.form = KAC_LEVELS, .end = Size == 1 ? Real(-0.01) : -2, .chains = chains, .moves = 4});
}

template <class Real>
void kernel_in() {
  for (const std::uint32_t count : {1, 32, 1024}) {
    Kernels<Real, 1>{count}.run();
    Kernels<Real, 10>{count}.run();
    Kernels<Real, 100>{count}.run();
  }
}

template <class Real>
void sampler_in() {
  forms<Real, 1>(32);
  forms<Real, 1>(1024);
  forms<Real, 10>(1024);
  forms<Real, 100>(1024);
  sample<Real, 1>("adaptive", 1 << 20, {.moves = 1});
}

}  // namespace

void kernel() {
  kernel_in<float>();
  kernel_in<double>();
}

void sampler() {
  sampler_in<float>();
  sampler_in<double>();
}

}  // namespace bench
