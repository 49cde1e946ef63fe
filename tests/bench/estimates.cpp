// Estimates from a weighted cloud, for each particle. The plain loop starts from its weights, which its last
// step left at hand.
#include "c_api.hpp"
#include "plain/cloud.hpp"

namespace bench {
namespace {

template <class Real, std::size_t Size>
class Estimates {
  using Point = std::array<Real, Size>;
  using Block = C_TYPE(block);
  static constexpr kac_law law = KAC_AFTER_WEIGHTING;

 public:
  // The coordinates are N(1, 1), and the log-weights N(0, sd^2).
  Estimates(std::uint32_t count, Real sd, const char* variant)
      : plain_(count), options_(with_count(count)), variant_(variant) {
    plain_.advance([&](Point& x) {
      for (Real& value : x) value = 1 + plain_.random.normal();
      return sd * plain_.random.normal();
    });
    for (Real& weight : plain_.weights) weight = static_cast<Real>(weight / plain_.total.sum);
    for (std::uint32_t k = 0; k < Size; ++k) {
      Real* const column = C(cloud_column)(cloud_, k);
      for (std::size_t i = 0; i < count; ++i) column[i] = plain_.x[i][k];
    }
    require(C(system_add_log_weights)(system_, plain_.log_weights.data(), count));
  }

  void moments() {
    Point means;
    const auto name = [](const char* moment) { return in_dimension(moment, Size); };
    time(
        name("mean"), [&] { store(mean()); }, [&] { return C(cloud_mean)(cloud_, law, results_.data()); });
    time(
        name("variance"), [&] { variance(); },
        [&] { return C(cloud_variance)(cloud_, law, means.data(), results_.data()); });
    if (Size == 1) return;
    time(
        name("covariance"), [&] { covariance(); },
        [&] { return C(cloud_covariance)(cloud_, law, means.data(), results_.data()); });
  }

  void others() {
    const Real probabilities[] = {Real(0.05), Real(0.5), Real(0.95)};
    time(
        "quantiles", [&] { quantiles(probabilities); },
        [&] { return C(cloud_quantiles)(cloud_, law, 0, probabilities, 3, results_.data()); });
    time(
        "circular", [&] { circular(); },
        [&] { return C(cloud_circular_mean)(cloud_, law, 0, results_.data(), &results_[1]); });
    for (const int bins : {20, 1000}) {
      time(
          "histogram-b" + std::to_string(bins), [&] { histogram(bins); },
          [&] { return C(cloud_histogram)(cloud_, law, 0, low, high, bins, results_.data()); });
    }
    const auto square = [](void*, const Block* block, Real* values) {
      for (std::size_t i = 0; i < block->count; ++i) values[i] = block->state[i] * block->state[i];
      return 0;
    };
    time(
        "expectation",
        [&] {
          results_[0] =
              static_cast<Real>(plain_.mean([](const Point& x) { return x[0] * x[0]; }) * plain_.total.sum);
        },
        [&] { return C(cloud_expectation)(cloud_, law, square, nullptr, results_.data()); });
  }

 private:
  static constexpr Real low = -1, high = 4;

  // The value is the first result.
  template <class Plain, class Call>
  void time(const std::string& name, Plain by_hand, Call call) {
    const std::size_t repeats = 16384 / Size / plain_.count + 1;
    const auto repeated = [&](auto once) {
      return [&, once] {
        for (std::size_t i = 0; i < repeats; ++i) {
          once();
          asm volatile("" : : : "memory");
        }
        return results_[0];
      };
    };
    against_plain<Real>("estimate-" + name + variant_, plain_.count,
                        static_cast<double>(repeats) * plain_.count, repeated(by_hand),
                        {{"c", repeated([&] { require(call()); })}});
  }

  void store(const Point& x) { std::copy(x.begin(), x.end(), results_.begin()); }

  // The weighted mean of a function of each coordinate, summed in double.
  template <class Function>
  Point sums(Function function) const {
    std::array<double, Size> sums{};
    for (int i = 0; i < plain_.count; ++i) {
      for (std::size_t k = 0; k < Size; ++k) sums[k] += plain_.weights[i] * function(plain_.x[i][k], k);
    }
    Point rounded;
    std::copy(sums.begin(), sums.end(), rounded.begin());
    return rounded;
  }

  [[nodiscard]] Point mean() const {
    return sums([](Real x, std::size_t) { return x; });
  }

  void variance() {
    store(sums([centre = mean()](Real x, std::size_t k) { return (x - centre[k]) * (x - centre[k]); }));
  }

  void covariance() {
    const Point centre = mean();
    Real* __restrict const sums = results_.data();
    std::fill_n(sums, Size * Size, Real(0));
    for (int i = 0; i < plain_.count; ++i) {
      Point gap;
      for (std::size_t k = 0; k < Size; ++k) gap[k] = plain_.x[i][k] - centre[k];
      for (std::size_t j = 0; j < Size; ++j) {
        const Real weighted = plain_.weights[i] * gap[j];
        for (std::size_t k = 0; k <= j; ++k) sums[j * Size + k] += weighted * gap[k];
      }
    }
  }

  // Weighted quickselect, on a copy. Each search starts where the one before ended.
  void quantiles(const Real (&probabilities)[3]) {
    pairs_.resize(plain_.count);
    for (int i = 0; i < plain_.count; ++i) pairs_[i] = {plain_.x[i][0], plain_.weights[i]};
    auto first = pairs_.begin();
    double below = 0;
    for (std::size_t q = 0; q < 3; ++q) {
      for (auto last = pairs_.end(); last - first > 1;) {
        const Real pivot = first[plain_.random.word() % (last - first)][0];
        auto middle = std::partition(first, last, [=](const auto& pair) { return pair[0] < pivot; });
        if (middle == first) std::iter_swap(middle++, std::min_element(first, last));
        double weight = below;
        for (auto pair = first; pair != middle; ++pair) weight += (*pair)[1];
        if (weight >= probabilities[q]) {
          last = middle;
        } else {
          first = middle;
          below = weight;
        }
      }
      results_[q] = (*first)[0];
    }
  }

  void circular() {
    double sine = 0;
    double cosine = 0;
    for (int i = 0; i < plain_.count; ++i) {
      sine += plain_.weights[i] * std::sin(plain_.x[i][0]);
      cosine += plain_.weights[i] * std::cos(plain_.x[i][0]);
    }
    results_[0] = static_cast<Real>(std::atan2(sine, cosine));
    results_[1] = static_cast<Real>(std::sqrt(-std::log(sine * sine + cosine * cosine)));
  }

  void histogram(int bins) {
    std::fill_n(results_.begin(), bins, Real(0));
    const Real scale = static_cast<Real>(bins) / (high - low);
    for (int i = 0; i < plain_.count; ++i) {
      const Real x = plain_.x[i][0];
      if (x >= low && x < high) results_[static_cast<int>((x - low) * scale)] += plain_.weights[i];
    }
  }

  plain::Cloud<Real, Point> plain_;
  kac_shape shape_ = {.size = sizeof(kac_shape), .dimension = Size};
  kac_options options_;
  const char* variant_;
  Owned<C_TYPE(system)> system_ = MAKE(system, &shape_, &options_);
  C_TYPE(cloud) * cloud_ = C(system_cloud)(system_);
  std::vector<Real> results_ = std::vector<Real>(10000);
  std::vector<std::array<Real, 2>> pairs_;
};

template <class Real>
void estimate_in() {
  for (const std::uint32_t count : {32, 4096, 1 << 20}) {
    if (!is_selected("estimate", count)) continue;
    for (const auto& [sd, variant] : {std::pair(Real(0.3), "-even"), {6, "-uneven"}}) {
      Estimates<Real, 1> estimates(count, sd, variant);
      estimates.moments();
      estimates.others();
      if (count > 4096) continue;
      Estimates<Real, 10>(count, sd, variant).moments();
      Estimates<Real, 100>(count, sd, variant).moments();
    }
  }
}

}  // namespace

void estimate() {
  estimate_in<float>();
  estimate_in<double>();
}

}  // namespace bench
