// Chains that start from exact draws of an asymmetric target still have its law after some steps.
#include "models.hpp"

namespace {

enum class Variant { plain, restricted, tossed };

template <class Real>
KAC_INLINE Real gumbel(Real uniform) {
  return -kac::log(-kac::log(uniform));
}
template <class Real>
KAC_INLINE Real log_gumbel(Real x) {
  return -x - kac::exp(-x);
}
double gumbel_cdf(double x) { return std::exp(-std::exp(-x)); }

// x0 and x1 - x0 / 2 are independent Gumbel variables, with distribution functions u and v. The set is
// u > 1/e and v < 0.9. The coin has probability u, which makes u^2 uniform.
template <class R, Variant V>
struct Skewed {
  using Real = R;
  using State = kac::State<Real>;
  using ConstState = kac::ConstState<Real>;
  static constexpr int dimension = 2, normals = 2, uniforms = 2;
  static constexpr Real least_u = V == Variant::restricted ? Real(0.36787944117144233) : 0;
  static constexpr Real most_v = V == Variant::restricted ? Real(0.9) : 1;

  static void start(State x, kac::Noise<Real> noise) {
    const Real u = least_u + (1 - least_u) * noise.uniform(0) * Real(0.9999999);
    x[0] = gumbel(V == Variant::tossed ? kac::sqrt(u) * Real(0.9999999) : u);
    x[1] = x[0] / 2 + gumbel(most_v * noise.uniform(1));
  }
  static Real log_density(ConstState x) { return log_gumbel(x[0]) + log_gumbel(x[1] - x[0] / 2); }

  // With a drift of 1/2 along x0, which the ratio must undo.
  static Real propose(State x, kac::Noise<Real> noise, const kac::Stage<Real>& stage) {
    const Real jump = Real(0.5) + noise.normal(0);
    x[0] += jump;
    x[1] += stage.scale * noise.normal(1);
    return -jump;
  }
  static void draw(State x, kac::Noise<Real> noise) {
    x[0] = 1 + 2 * noise.normal(0);
    x[1] = 2 * noise.normal(1);
  }
  static Real log_proposal(ConstState x) { return -((x[0] - 1) * (x[0] - 1) + x[1] * x[1]) / 8; }

  // A random scan of the two independent variables.
  static void gibbs(State x, kac::Noise<Real> noise) {
    const Real fresh = gumbel(noise.uniform(0));
    const bool first = noise.uniform(1) < Real(0.5);
    const Real rest = first ? x[1] - x[0] / 2 : fresh;
    x[0] = first ? fresh : x[0];
    x[1] = x[0] / 2 + rest;
  }

  static std::size_t cell(double x0, double x1) {
    const double u = (gumbel_cdf(x0) - least_u) / (1 - least_u);
    const double v = gumbel_cdf(x1 - x0 / 2) / most_v;
    if (u < -1e-6 || v > 1 + 1e-6) return 25;
    const auto fifth = [](double p) { return std::min<std::size_t>(static_cast<std::size_t>(5 * p), 4); };
    return 5 * fifth(V == Variant::tossed ? u * u : u) + fifth(v);
  }
};

template <class Real>
struct Restricted : Skewed<Real, Variant::restricted> {
  static bool inside(kac::ConstState<Real> x) { return x[0] >= 0 && x[1] - x[0] / 2 <= Real(2.2503675); }
};

template <class Real>
struct Tossed : Skewed<Real, Variant::tossed> {
  static Real log_coin(kac::ConstState<Real> x) { return -kac::exp(-x[0]); }
};

// A label from 0 to 3 has probability (label + 1) / 10, and x0 - label is Gumbel. Label 1 is outside the set.
template <class R>
struct Labelled {
  using Real = R;
  using Payload = int;
  using State = kac::State<Real, int>;
  using ConstState = kac::ConstState<Real, int>;
  static constexpr int dimension = 1, uniforms = 2;
  bool restricted;

  static void relabel(State x, int label) {
    x[0] += static_cast<Real>(label - x.payload());
    x.payload() = label;
  }
  static int label_of(Real tenths) { return tenths < 1 ? 0 : tenths < 3 ? 1 : tenths < 6 ? 2 : 3; }

  void start(State x, kac::Noise<Real> noise) const {
    const Real tenths = noise.uniform(0) * (restricted ? 8 : 10);
    x[0] = gumbel(noise.uniform(1));
    relabel(x, label_of(restricted && tenths >= 1 ? tenths + 2 : tenths));
  }
  static Real log_density(ConstState x) {
    const auto label = static_cast<Real>(x.payload());
    return kac::log(label + 1) + log_gumbel(x[0] - label);
  }
  [[nodiscard]] bool inside(ConstState x) const { return !restricted || x.payload() != 1; }

  static Real propose(State x, kac::Noise<Real> noise) {
    const bool up = noise.uniform(0) < Real(0.75);
    relabel(x, (x.payload() + (up ? 1 : 3)) % 4);
    return kac::log(up ? Real(1) / 3 : Real(3));
  }
  static void draw(State x, kac::Noise<Real> noise) {
    x[0] = static_cast<Real>(x.payload()) + gumbel(noise.uniform(1));
    relabel(x, 3 - label_of(10 * noise.uniform(0)));
  }
  static Real log_proposal(ConstState x) {
    const auto label = static_cast<Real>(x.payload());
    return kac::log(4 - label) + log_gumbel(x[0] - label);
  }
  static void gibbs(State x, kac::Noise<Real> noise) { relabel(x, label_of(10 * noise.uniform(0))); }
};

template <class Real>
std::vector<kac::Kernel<Real>> every_kind() {
  return {{.kind = Kind::random_walk},  {.kind = Kind::guided_walk}, {.kind = Kind::pcn},
          {.kind = Kind::independence}, {.kind = Kind::proposal},    {.kind = Kind::gibbs}};
}

// Counts the cells that chains are in after 6 transitions, and checks that they have really moved.
template <class Model, class Real, class Cell>
void check_law(const Model& model, const kac::Kernel<Real>& kernel, const std::vector<double>& law,
               Cell cell) {
  for (const unsigned count : {1, 10001}) {
    const unsigned replicas = count == 1 ? 10000 : 2;
    INFO("kind ", static_cast<int>(kernel.kind), ", chains ", count);
    Chains<Model> chains(count, model, Options<Real>{.kernel = kernel, .warm_up = 0});
    std::vector<double> counts(law.size());
    double moved = 0;
    bool ok = true;
    for (std::uint64_t seed = 0; seed < replicas; ++seed) {
      ok = chains.reset(seed).ok() && ok;
      const std::vector<Real> before(chains.column(0).begin(), chains.column(0).end());
      ok = chains.run(6).ok() && ok;
      for (std::size_t i = 0; i < count; ++i) {
        ++counts[cell(chains, i)];
        moved += chains.column(0)[i] != before[i] ? 1 : 0;
      }
    }
    CHECK(ok);
    CHECK(moved > 0.5 * count * replicas);
    support::check_counts(counts, law);
  }
}

template <class Model, class Real>
void check_skewed(const Model& model, const kac::Kernel<Real>& kernel) {
  std::vector<double> law(25, 0.04);
  law.push_back(0);
  check_law(model, kernel, law, [](auto& chains, std::size_t i) {
    return Model::cell(chains.column(0)[i], chains.column(1)[i]);
  });
}

template <class Real>
constexpr Real centre[] = {1, 0.5};
template <class Real>
constexpr Real covariance[] = {3, 1.5, 1.5, 4};

// With no `draw` of its own, so that independent proposals are Gaussian.
template <class Base>
struct WithoutDraw : Base {
  using Base::Base;

 private:
  using Base::draw;
  using Base::log_proposal;
};

// The target relative to N(centre, covariance).
template <class Real>
struct Relative : WithoutDraw<Skewed<Real, Variant::plain>> {
  using Base = Skewed<Real, Variant::plain>;
  static Real log_likelihood(kac::ConstState<Real> x) {
    const Real a = x[0] - 1;
    const Real b = x[1] - Real(0.5);
    return Base::log_density(x) + (4 * a * a - 3 * a * b + 3 * b * b) / Real(19.5);
  }

 private:
  using Base::log_density;
};

}  // namespace

TEST_CASE_TEMPLATE("Every kernel keeps its target: plain, within a set, and under a coin", Real, float,
                   double) {
  for (const auto& kernel : every_kind<Real>()) {
    check_skewed(Skewed<Real, Variant::plain>{}, kernel);
    check_skewed(Restricted<Real>{}, kernel);
    check_skewed(Tossed<Real>{}, kernel);
  }
}

TEST_CASE_TEMPLATE("Gaussian kernels keep the target whatever their mean and spread", Real, float, double) {
  const Real deviations[] = {1.5, 2.5};
  for (const Kind kind : {Kind::random_walk, Kind::guided_walk, Kind::pcn, Kind::independence}) {
    const kac::Kernel<Real> dense = {
        .kind = kind, .scale = Real(0.8), .mean = centre<Real>, .covariance = covariance<Real>};
    check_skewed(WithoutDraw<Skewed<Real, Variant::plain>>{}, dense);
    check_skewed(WithoutDraw<Restricted<Real>>{}, dense);
    check_skewed(
        WithoutDraw<Skewed<Real, Variant::plain>>{},
        kac::Kernel<Real>{.kind = kind, .scale = Real(0.8), .mean = centre<Real>, .deviations = deviations});
    if (kind >= Kind::pcn) check_skewed(Relative<Real>{}, dense);
  }
}

TEST_CASE_TEMPLATE("Every kernel keeps a target that has a payload", Real, float, double) {
  for (const bool restricted : {false, true}) {
    std::vector<double> law;
    for (const double tenths : {1.0, restricted ? 0.0 : 2.0, 3.0, 4.0})
      law.insert(law.end(), 4, tenths / (restricted ? 32 : 40));
    for (auto kernel : every_kind<Real>()) {
      const Real shape[] = {2};
      kernel.mean = kernel.deviations = shape;
      check_law(Labelled<Real>{restricted}, kernel, law, [](auto& chains, std::size_t i) {
        const int label = chains.payloads()[i];
        const double u = gumbel_cdf(static_cast<double>(chains.column(0)[i]) - label);
        return 4 * label + std::min(static_cast<int>(4 * u), 3);
      });
    }
  }
}
