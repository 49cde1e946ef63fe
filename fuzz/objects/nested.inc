// Objects that run whole filters: islands, the samplers of parameters, and PMMH.

// The context of a prior, whose instances are copies of the inner model.
struct Prior {
  Model own;
  Model inner;
  std::vector<Real> lower;
  std::vector<Real> upper;

  static std::int32_t instantiate(void* context, const Real* parameters, void* instance) {
    const Prior& prior = *static_cast<Prior*>(context);
    auto* const made = new (instance) Model(prior.inner);
    made->centre = std::accumulate(parameters, parameters + prior.own.shape.dimension, Real{0});
    return finish(&made->centre, 1, true);
  }

  KAC_(parameters) read(Input& input) {
    own.shape = read_shape(input, 1);
    own.shape.payload_bytes = 0;
    auto made = shaped<KAC_(parameters)>(input, own);
    made.instance_bytes =
        input.strays() ? std::max<std::uint32_t>(input.size(0, 0), sizeof inner) : sizeof inner;
    made.log_prior = input.needed(value<bell>);
    made.instantiate = input.needed(instantiate);
    if (made.dimension > 100) return made;
    lower.assign(made.dimension, input.setting<Real>(-30));
    upper.assign(made.dimension, input.setting<Real>(30));
    made.lower = input.optional(lower.data());
    made.upper = input.optional(upper.data());
    return made;
  }

  [[nodiscard]] std::uint64_t noises() const { return std::uint64_t{own.shape.normals} + own.shape.uniforms; }
};

// Its own cloud has no payloads that the host may read.
class Nest : public Particles {
 public:
  void read(Reading& digest) override {
    Particles::read(digest);
    read_gaussian(digest, inner_model_.shape.dimension, [&](Real* mean, Real* covariance) {
      return KAC_(nest_covariance)(self(), mean, covariance);
    });
    for (std::uint32_t index = 0; index < std::min(options.count, 16U); ++index) {
      KAC_(cloud)* member = nullptr;
      if (KAC_(nest_member)(self(), index, &member) == KAC_OK)
        read_cloud(digest, member, inner_model_.shape.payload_bytes);
    }
  }

 protected:
  explicit Nest(Input& input)
      : callbacks_(read_filter_model(input, inner_model_)), inner_(read_options(input, 40)) {
    options = read_options(input, 12);
    inner_.block = 0;
  }

  kac_status estimate_nest(Call& call, Input& input) {
    const std::size_t size = inner_model_.shape.dimension;
    KAC_(cloud)* member = nullptr;
    switch (input.between(0, 4)) {
      case 0: return call.reading(KAC_(nest_mean)(self(call), call.output<Real>(size)));
      case 1:
        return call.reading(
            KAC_(nest_variance)(self(call), call.output<Real>(size), call.output<Real>(size, 1)));
      case 2:
        return call.reading(
            KAC_(nest_expectation)(self(call), call.given(value<same>), &inner_model_, call.output<Real>()));
      case 3:
        if (const kac_status status =
                KAC_(nest_member)(self(call), call.index(options.count), call.given(&member)))
          return call.reading(status);
        mischief.pry = nullptr;  // which would ask for other members
        return estimate_cloud(call, input, member, inner_model_.shape.payload_bytes);
      default: return estimate(call, input);
    }
  }

#define INNER                                                                                  \
  inner_.count, callbacks_.dimension, std::uint64_t{callbacks_.normals} + callbacks_.uniforms, \
      callbacks_.payload_bytes

  Model inner_model_;
  KAC_(filter_model) callbacks_;
  kac_options inner_;
};

class Islands : public Nest {
 public:
  explicit Islands(Workshop& shop) : Nest(shop.input) {
    place(shop, KAC_(islands_bytes)(&callbacks_, &options, &inner_),
          BYTES_FOR(ISLANDS, sizeof(Real), options.count, INNER),
          with(KAC_(islands_init), &callbacks_, &options, &inner_));
  }

  kac_status advance() override { return KAC_(islands_step)(self(), &Filter::observed, nullptr); }

  kac_status take(Call& call, Input& input) override {
    Series series(input, call.a % 3 + 1);
    const auto other = replacement(call, callbacks_);
    switch (call.which % 7) {
      case 0: return KAC_(islands_step)(self(call), series.first(), nullptr);
      case 1: return KAC_(islands_run)(self(call), call.given(series.view()));
      case 2: return KAC_(islands_iterate)(self(call), call.a % 3);
      case 3: return KAC_(islands_reset)(self(call), call.given(&other), call.a);
      case 4: return KAC_(islands_set_model)(self(call), call.given(&other));
      default: return estimate_nest(call, input);
    }
  }

  void read(Reading& digest) override {
    Nest::read(digest);
    read_estimate(digest, KAC_(islands_log_z), self());
  }
};

// It points into `deviations`.
KAC_(smc2_moves) read_moves(Input& input, std::uint32_t dimension, std::vector<Real>& deviations) {
  auto moves = input.sized<KAC_(smc2_moves)>();
  moves.moves = input.between(0, 2);
  moves.most_moves = input.between(1, 3);
  if (dimension <= 100 && input.flag()) deviations.assign(dimension, input.setting<Real>(0.5));
  moves.deviations = deviations.data();
  return moves;
}

void read_progress(Digest& digest, const kac_smc2_progress* progress) {
  digest.add_bytes(progress, sizeof *progress);
}

constexpr std::size_t series_length = 8;

class Smc2 : public Nest {
 public:
  explicit Smc2(Workshop& shop)
      : Nest(shop.input), parameters_(prior_.read(shop.input)), series_(shop.input, series_length) {
    prior_.inner = inner_model_;
    model = prior_.own;
    std::vector<Real> deviations;
    const auto moves = read_moves(shop.input, parameters_.dimension, deviations);
    place(shop, KAC_(smc2_bytes)(&parameters_, &callbacks_, &options, &inner_),
          BYTES_FOR(SMC2, sizeof(Real), options.count, parameters_.dimension, prior_.noises(),
                    parameters_.instance_bytes, INNER),
          with(KAC_(smc2_init), &parameters_, &callbacks_, &options, &inner_, &moves));
  }

  kac_status advance() override { return KAC_(smc2_step)(self(), series_.view()); }

  kac_status take(Call& call, Input& input) override {
    const auto other = replacement(call, parameters_);
    switch (call.which % 7) {
      case 0:
      case 1: return KAC_(smc2_step)(self(call), call.given(series_.view()));
      case 2: return KAC_(smc2_run)(self(call), call.given(series_.view(call.a % 4)));
      case 3: return KAC_(smc2_reset)(self(call), call.a);
      case 4: return KAC_(smc2_set_model)(self(call), &other, call.given(&callbacks_));
      default: return estimate_nest(call, input);
    }
  }

  void read(Reading& digest) override {
    Nest::read(digest);
    read_progress(digest, KAC_(smc2_report)(self()));
  }

 private:
  Prior prior_;
  KAC_(parameters) parameters_;
  Series series_;
};

class KalmanSampler : public Particles {
 public:
  explicit KalmanSampler(Workshop& shop) : parameters_(prior_.read(shop.input)) {
    model = prior_.own;
    linear_ = read_linear_model(shop.input, model);
    options = read_options(shop.input, 70);
    series_ = Series(shop.input, series_length, std::min(model.observed, 100U));
    std::vector<Real> deviations;
    const auto moves = read_moves(shop.input, parameters_.dimension, deviations);
    place(shop, KAC_(kalman_sampler_bytes)(&parameters_, &linear_, &options),
          BYTES_FOR(KALMAN_SAMPLER, sizeof(Real), options.count, parameters_.dimension, prior_.noises(),
                    model.states, model.observed),
          with(KAC_(kalman_sampler_init), &parameters_, &linear_, &options, &moves));
  }

  kac_status advance() override { return KAC_(kalman_sampler_step)(self(), series_.view()); }

  kac_status take(Call& call, Input& input) override {
    const auto other = replacement(call, parameters_);
    switch (call.which % 6) {
      case 0:
      case 1: return KAC_(kalman_sampler_step)(self(call), call.given(series_.view()));
      case 2: return call.partial(KAC_(kalman_sampler_run)(self(call), call.given(series_.view(call.a % 4))));
      case 3: return KAC_(kalman_sampler_reset)(self(call), call.a);
      case 4: return KAC_(kalman_sampler_set_model)(self(call), &other, call.given(&linear_));
      default: return estimate(call, input);
    }
  }

  void read(Reading& digest) override {
    Particles::read(digest);
    read_progress(digest, KAC_(kalman_sampler_report)(self()));
    read_gaussian(digest, model.states, [&](Real* mean, Real* covariance) {
      return KAC_(kalman_sampler_state)(self(), mean, covariance);
    });
  }

 private:
  Prior prior_;
  KAC_(parameters) parameters_;
  KAC_(linear_model) linear_;
  Series series_;
};

class Pmmh : public RealPart {
 public:
  explicit Pmmh(Workshop& shop)
      : length_((shop.input.between(0, 3) + 1) % 4 + 1), series_(shop.input, length_) {
    Input& input = shop.input;
    const auto callbacks = read_filter_model(input, model);
    const auto parameters = prior_.read(input);
    prior_.inner = model;
    auto options = read_resampling<KAC_(pmmh_options)>(input, 40);
    options.chains = input.size(0, 3);
    read_schedule(input, options, 20);
    const Kernel kernel(input, parameters.dimension, KAC_INDEPENDENCE);
    options.kernel = input.optional(kernel.get());
    const std::vector<Real> first(std::min(parameters.dimension, 100U), input.setting<Real>(1));
    if (first.size() == parameters.dimension && input.flag()) {
      options.start = first.data();
      options.start_rows = 1;
    }
    options.paths = input.between(0, 1);
    options.correlation = input.default_or<Real>(0.9F);
    if (options.correlation != 0 && !input.strays()) options.scheme = options.when = 0;
    states_ = options.paths != 0 ? length_ : 1;
    place(shop, KAC_(pmmh_bytes)(&parameters, &callbacks, series_.view(), &options),
          BYTES_FOR(PMMH, sizeof(Real), std::max(options.chains, 1U), parameters.dimension, prior_.noises(),
                    parameters.instance_bytes, options.count, shape().dimension, noises(),
                    shape().payload_bytes, options.correlation > 0 ? length_ : 0,
                    options.paths != 0 ? length_ : 0),
          with(KAC_(pmmh_init), &parameters, &callbacks, series_.view(), &options));
  }

  kac_status advance() override {
    return KAC_(pmmh_warm_up_left)(self()) != 0 ? KAC_(pmmh_warm_up)(self(), 3) : KAC_(pmmh_run)(self(), 3);
  }

  kac_status take(Call& call, Input& input) override {
    const std::size_t rows = call.about((call.a % 2 + 1) * KAC_(pmmh_chains)(self()));
    const std::vector<Real> parameters(prior_.own.shape.dimension, input.real<Real>());
    KAC_(pmmh_noise) noise{};
    switch (call.which % 7) {
      case 0: return KAC_(pmmh_run)(self(call), call.a % 4 ^ 1);
      case 1: return KAC_(pmmh_warm_up)(self(call), call.a);
      case 2:
        return KAC_(pmmh_sample)(self(call), rows, call.output<Real>(rows * KAC_(pmmh_quantities)(self())),
                                 call.output<std::uint8_t>(rows * states_ * shape().payload_bytes, 1));
      case 3: return KAC_(pmmh_reset)(self(call), call.a);
      case 4: return KAC_(pmmh_set_context)(self(call), &prior_);
      case 5: {
        const kac_status status =
            KAC_(pmmh_measure_noise)(self(call), call.given(parameters.data()), call.about(10), &noise);
        call.results.add_each(noise.deviation, noise.ratio_deviation, noise.recommended_count,
                              noise.extinctions);
        return call.reading(status);
      }
      default: return call.reading(KAC_(pmmh_estimate)(self(call), call.index(3), call.output<Estimate>()));
    }
  }

  void read(Reading& digest) override {
    digest.add_each(KAC_(pmmh_warm_up_left)(self()), KAC_(pmmh_draws)(self()),
                    KAC_(pmmh_acceptance_rate)(self()), KAC_(pmmh_scale)(self()),
                    KAC_(pmmh_deviation)(self(), 0));
    READ_ESTIMATES(pmmh, KAC_(pmmh_quantities)(self()))
  }

 private:
  std::uint32_t length_;
  Series series_;
  Prior prior_;
  std::size_t states_;
};

#undef INNER
