// The structs that several kinds of object take, and what is read from a cloud.

class RealPart : public Part {
 public:
  // Outputs are reals but for indices and payloads, whose NaN patterns it does no harm to merge.
  void read_output(Digest& digest, const Memory& output) const override {
    digest.add(reinterpret_cast<const Real*>(output.data()), output.size() / sizeof(Real));
    const std::size_t rest = output.size() % sizeof(Real);
    if (rest != 0) digest.add_bytes(output.data() + output.size() - rest, rest);
  }

  [[nodiscard]] const kac_shape& shape() const { return model.shape; }
  [[nodiscard]] std::uint64_t noises() const { return std::uint64_t{shape().normals} + shape().uniforms; }

  Model model;
};

// Adds the status of get(results), and as many results if it wrote them.
template <class Get>
kac_status read_reals(Digest& digest, std::size_t count, Get get) {
  std::vector<Real> results(count + 1);
  const kac_status status = get(results.data());
  digest.add_each(status);
  digest.add(results.data(), count);
  return status;
}

template <class Handle, class... Arguments>
void read_estimate(Digest& digest, kac_status (*get)(Handle*, Arguments...), Part::Handle handle,
                   auto... arguments) {
  Estimate estimate{};
  const kac_status status = get(handle, arguments..., &estimate);
  digest.add_each(status, estimate.value, estimate.error);
}

kac_shape read_shape(Input& input, std::uint32_t least_dimension = 0) {
  auto shape = input.sized<kac_shape>();
  shape.dimension = input.size(1, 3);
  shape.normals = input.size(0, 2) ^ 1;
  shape.uniforms = input.size(0, 1);
  shape.payload_bytes = input.flag() ? input.size(1, 12) : 0;
  if (least_dimension == 0 && shape.payload_bytes != 0 && input.rarely()) shape.dimension = 0;
  return shape;
}

// Mostly few, and sometimes more than a block of sums.
std::uint32_t read_count(Input& input, std::uint32_t most = 600) {
  return input.rarely() ? input.size(1, most) : (input.between(0, 39) + 7) % std::min(most, 40U) + 1;
}

template <class Options>
Options read_resampling(Input& input, std::uint32_t most) {
  auto options = input.sized<Options>();
  options.count = read_count(input, most);
  options.seed = input.byte();
  options.scheme = input.choice(KAC_ACCEPT_OR_RECYCLE);
  options.threshold = input.default_or(0.9F);
  if constexpr (requires { options.when; }) options.when = input.choice(KAC_NEVER);
  return options;
}

kac_options read_options(Input& input, std::uint32_t most = 600) {
  auto options = read_resampling<kac_options>(input, most);
  options.block = input.strays() ? input.size(1, 64) : input.between(0, 2) * 32;
  return options;
}

// One of the structs that begin as a shape does.
template <class Struct>
Struct shaped(Input& input, Model& model) {
  auto made = input.sized<Struct>();
  made.dimension = model.shape.dimension;
  made.normals = model.shape.normals;
  made.uniforms = model.shape.uniforms;
  if constexpr (requires { made.payload_bytes; }) made.payload_bytes = model.shape.payload_bytes;
  made.context = &model;
  if constexpr (requires { made.start; }) made.start = input.needed(start<>);
  return made;
}

KAC_(filter_model) read_filter_model(Input& input, Model& model) {
  model.shape = read_shape(input);
  auto made = shaped<KAC_(filter_model)>(input, model);
  made.move = input.needed(move<const void*>);
  made.log_potential = input.needed(likelihood<>);
  made.log_transition = input.needed(log_transition);
  const std::uint8_t extras = input.byte();
  if ((extras & 1) != 0) made.propose = propose<const void*>;
  if ((extras & 2) != 0) made.propose_start = propose<>;
  if ((extras & 4) != 0) made.look_ahead = likelihood<const void*>;
  if (extras >= 224) made.injection = input.setting<Real>(0.25);
  if (extras >= 240) made.inject = start<const void*>;
  return made;
}

// Observations of `width` reals each, which serve as controls too. One may be of any value.
class Series {
 public:
  Series() = default;
  Series(Input& input, std::size_t length, std::size_t width = 1)
      : values_(length * width), missing_(length), width_(width) {
    for (std::size_t i = 0; i < values_.size(); ++i) values_[i] = static_cast<Real>(i % 3) - 1;
    if (values_.empty()) return;
    if (input.rarely()) missing_[input.byte() % length] = 1;
    if (input.rarely()) {
      const Real odd = input.real<Real>();
      values_[input.byte() % values_.size()] = odd;
    }
  }

  // Of its start.
  const kac_series* view(std::size_t length = SIZE_MAX) {
    const std::size_t stride = width_ * sizeof(Real);
    view_ = {sizeof view_,    std::min(length, missing_.size()),
             values_.data(),  stride,
             missing_.data(), nullptr,
             values_.data(),  stride};
    return &view_;
  }

  [[nodiscard]] const Real* first() const { return missing_[0] != 0 ? nullptr : values_.data(); }

 private:
  std::vector<Real> values_;
  std::vector<std::uint8_t> missing_;
  std::size_t width_ = 1;
  kac_series view_{};
};

void read_cloud(Reading& digest, KAC_(cloud)* cloud, std::size_t payload_bytes,
                std::uint32_t ancestors_among = 0) {
  const std::uint32_t count = KAC_(cloud_count)(cloud);
  const Real size = KAC_(cloud_effective_sample_size)(cloud);
  digest.add_each(count, size, KAC_(cloud_time)(cloud), KAC_(cloud_key)(cloud),
                  KAC_(cloud_resamplings)(cloud), KAC_(cloud_log_z)(cloud),
                  KAC_(cloud_log_z_increment)(cloud));
  for (std::uint32_t k = 0; k < KAC_(cloud_dimension)(cloud); ++k)
    digest.add(KAC_(cloud_column)(cloud, k), count);
  digest.add_bytes(KAC_(cloud_payloads)(cloud), count * payload_bytes);
  const std::uint32_t* const ancestors = KAC_(cloud_ancestors)(cloud);
  digest.add(ancestors, count);
  expect_at_rest(ancestors != nullptr &&
                     *std::max_element(ancestors, ancestors + count) < std::max(ancestors_among, count),
                 "ancestors are in range");
  for (const kac_law law : {KAC_AFTER_WEIGHTING, KAC_BEFORE_WEIGHTING}) {
    read_reals(digest.of(law), count, [&](Real* weights) {
      const kac_status status = KAC_(cloud_weights)(cloud, law, weights, count);
      if (status != KAC_OK) return status;
      expect_at_rest(std::abs(std::accumulate(weights, weights + count, 0.0) - 1) < 1e-3, "weights sum to 1");
      if (law == KAC_BEFORE_WEIGHTING) return status;
      expect_at_rest(size > 0.999 && size < 1.001 * count,
                     "the effective sample size is from 1 to the count");
      expect_at_rest(!std::isnan(KAC_(cloud_log_z)(cloud)), "log Z is a number");
      return status;
    });
  }
}

kac_status estimate_cloud(Call& call, Input& input, KAC_(cloud)* cloud, std::size_t payload_bytes) {
  const std::size_t count = KAC_(cloud_count)(cloud);
  const std::size_t size = KAC_(cloud_dimension)(cloud);
  const kac_law law = call.law();
  const std::uint32_t k = call.index(size);
  Model model = {
      .shape = {0, static_cast<std::uint32_t>(size), 0, 0, static_cast<std::uint32_t>(payload_bytes)}};
  const Real x[] = {input.real<Real>(), input.real<Real>()};
  const auto out = [&](std::size_t reals, std::size_t slot = 0) { return call.output<Real>(reals, slot); };
  switch (size > 64 ? 0 : input.between(0, 7)) {
    case 0: return call.reading(KAC_(cloud_log_weights)(cloud, law, out(count), call.about(count)));
    case 1: return call.reading(KAC_(cloud_mean)(cloud, law, out(size)));
    case 2: return call.reading(KAC_(cloud_variance)(cloud, law, out(size), out(size, 1)));
    case 3: return call.reading(KAC_(cloud_covariance)(cloud, law, out(size), out(size * size, 1)));
    case 4: return call.reading(KAC_(cloud_quantiles)(cloud, law, k, call.given(x), 2, out(2)));
    case 5: return call.reading(KAC_(cloud_circular_mean)(cloud, law, k, out(1), out(1, 1)));
    case 6: return call.reading(KAC_(cloud_histogram)(cloud, law, k, x[0], x[1], call.b, out(call.b)));
    default:
      return call.reading(KAC_(cloud_expectation)(cloud, law, call.given(value<same>), &model, out(1)));
  }
}

// An object that is a cloud, and so can be followed.
class Particles : public RealPart {
 public:
  void read(Reading& digest) override { read_cloud(digest, self(), shape().payload_bytes); }

  kac_options options{};

 protected:
  kac_status estimate(Call& call, Input& input) const {
    return estimate_cloud(call, input, self(call), shape().payload_bytes);
  }
};

// The arguments that most size macros begin with.
#define SHAPE(count) sizeof(Real), count, shape().dimension, noises(), shape().payload_bytes
#define BYTES_FOR(macro, ...) KAC_##macro##_BYTES_FOR(__VA_ARGS__)
