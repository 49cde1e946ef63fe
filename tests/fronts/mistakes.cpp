// A model with the one mistake that a macro chooses, for mistakes.sh.
#include "kac/kac.hpp"

struct Fix {
  float position;
};

struct Model {
#ifndef NO_REAL
  using Real = float;
#endif
#if defined(VARIABLE_DIMENSION)
  int dimension = 1;
#elif !defined(NO_DIMENSION)
  static constexpr int dimension = 1;
#endif
#ifdef VARIABLE_NORMALS
  int normals = 1;
#else
  static constexpr int normals = 1;
#endif
#ifdef OWNING_PAYLOAD
  struct Payload {
    ~Payload();
  };
#endif

#ifndef NO_START
  void start(kac::State<float> x, kac::Noise<float> noise) const { x[0] = noise.normal(0); }
#endif
#if defined(MUTABLE_MOVE)
  void move(kac::State<float> x, kac::Noise<float> noise) { x[0] += noise.normal(0); }
#elif !defined(NO_MOVE)
  void move(kac::State<float> x, kac::Noise<float> noise) const { x[0] += noise.normal(0); }
#endif
  float log_potential(kac::ConstState<float> x, Fix fix = {}) const { return x[0] * fix.position; }
#ifndef NO_TRANSITION
  float log_transition(kac::ConstState<float> from, kac::ConstState<float> to) const {
    return from[0] * to[0];
  }
#endif
#ifdef BLIND_PROPOSAL
  float propose(kac::State<float> x, kac::Noise<float> noise) const;
#endif
#ifdef START_WITHOUT_RATIO
  void propose_start(kac::State<float> x, kac::Noise<float> noise, Fix fix) const;
#endif
#ifdef MUTABLE_LOOK_AHEAD
  float look_ahead(kac::ConstState<float> x, Fix fix);
#endif
#ifdef NOISELESS_INJECT
  void inject(kac::State<float> x) const;
#endif
#ifdef NOISELESS_GENERIC_INJECT
  void inject(auto x) const;
#endif
#ifdef UPDATED_INJECTION
  float injection;
  void update(kac::Path<float> path, kac::Generator& generator);
#endif
};

double run_filter() {
  static kac::Filter<Model, 64>::Buffer memory;
  kac::Filter<Model, 64> filter(memory, Model{});
#ifdef WRONG_OBSERVATION
  const float observation = 1;
#else
  const Fix observation = {1};
#endif
  return filter.step(observation).ok() && filter.predict().ok() ? filter.mean()[0] : 0;
}

double run_system() {
  static kac::System<Model, 64>::Buffer memory;
  kac::System<Model, 64> system(memory, Model{});
  return system.run(3).ok() ? system.log_z() : 0;
}

bool sample_backward(const kac::History<Model, 64, 4>& history) {
  static kac::BackwardSampler<Model, 64, 4>::Buffer memory;
  return kac::BackwardSampler<Model, 64, 4>(memory).sample(history, 1, Model{}).ok();
}

#ifdef UPDATED_INJECTION
bool make_chain(std::span<const Fix> fixes) {
  using Gibbs = kac::PathChain<Model, kac::PathMethod::particle_gibbs, 8, 4>;
  static Gibbs::Buffer memory;
  return Gibbs(memory, Model{}, fixes).status().ok();
}
#endif

struct Target {
  using Real = float;
  static constexpr int dimension = 1;
#ifdef TOO_MANY_MOVED
  static constexpr int moved = 2;
#endif
#ifdef MUTABLE_DENSITY
  float log_density(kac::ConstState<float> x);
#else
  float log_density(kac::ConstState<float> x) const { return -x[0] * x[0]; }
#endif
#ifdef MUTABLE_GENERIC_INSIDE
  bool inside(auto x) { return x[0] > 0; }
#endif
#ifdef MUTABLE_GENERIC_START
  void start(auto x, auto /*noise*/) { x[0] = 1; }
#endif
};

bool make_rejuvenator() {
  static kac::Rejuvenator<Target, 64>::Buffer memory;
  return kac::Rejuvenator<Target, 64>(memory, Target{}).status().ok();
}

#ifdef MUTABLE_GENERIC_START
bool make_chains() {
  static kac::Chains<Target, 64>::Buffer memory;
  return kac::Chains<Target, 64>(memory, Target{}).status().ok();
}
#endif

#if defined(FRACTIONAL_COUNT) || defined(FRACTIONAL_CONTROL)
struct Counts {
  using Real = float;
  static constexpr int dimension = 1;
  static void start(kac::State<float> x, kac::Noise<float> noise);
  static void move(kac::State<float> x, kac::Noise<float> noise, const int& days);
  float log_potential(kac::ConstState<float> x, unsigned count) const noexcept;
};

bool take_count(kac::Filter<Counts, 64>& filter) {
#ifdef FRACTIONAL_COUNT
  return filter.update(0.9).ok();
#else
  return filter.predict(0.5F).ok();
#endif
}
#endif

#ifdef MUTABLE_OBSERVABLE
struct Confined : Model {
  bool inside(kac::ConstState<float> x) const;
  float observable(kac::ConstState<float> x);
};

bool confine() {
  static kac::Confinement<Confined, 64>::Buffer memory;
  return kac::Confinement<Confined, 64>(memory, Confined{}).status().ok();
}
#endif
