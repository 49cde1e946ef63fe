// Resamplers, systems and filters.

// Mostly ordinary, and all of one value or one of another.
std::vector<Real> read_weights(Input& input, std::size_t count) {
  std::vector<Real> weights(count, input.real<Real>());
  if (input.flag()) {
    for (std::size_t i = 0; i < count; ++i) weights[i] += static_cast<Real>(i % 5);
  }
  const Real odd = input.real<Real>();
  if (count != 0) weights[input.byte() % count] = odd;
  return weights;
}

class Resampler : public RealPart {
 public:
  explicit Resampler(Workshop& shop) : capacity_(read_count(shop.input)) {
    place(shop, KAC_(resampler_bytes)(capacity_), BYTES_FOR(RESAMPLER, sizeof(Real), capacity_),
          with(KAC_(resampler_init), capacity_));
  }

  kac_status advance() override {
    std::vector<Real> weights(capacity_);
    std::iota(weights.begin(), weights.end(), 1);
    return KAC_(resampler_set_weights)(self(), weights.data(), capacity_);
  }

  kac_status take(Call& call, Input& input) override {
    const std::uint32_t count = call.which % 2 == 0 ? call.about(capacity_) : call.a;
    const std::vector<Real> weights = read_weights(input, count);
    kac_generator generator = {call.b, 1};
    switch (call.which / 2 % 3) {
      case 0: return call.whole(KAC_(resampler_set_weights)(self(call), call.given(weights.data()), count));
      case 1:
        return call.whole(KAC_(resampler_set_log_weights)(self(call), call.given(weights.data()), count));
      default:
        return call.reading(KAC_(resampler_draw)(self(call), call.b % 6, call.given(&generator),
                                                 call.output<std::uint32_t>(count), count));
    }
  }

  void read(Reading& digest) override {
    kac_generator generator = {1, 1};
    std::uint32_t ancestors[16] = {};
    digest.add_each(KAC_(resampler_log_mean_weight)(self()), KAC_(resampler_effective_sample_size)(self()),
                    KAC_(resampler_draw)(self(), KAC_MULTINOMIAL, &generator, ancestors, 16));
    digest.add(ancestors, 16);
  }

 private:
  std::uint32_t capacity_;
};

class System : public Particles {
 public:
  explicit System(Workshop& shop) {
    model.shape = read_shape(shop.input);
    options = read_options(shop.input);
    place(shop, KAC_(system_bytes)(&shape(), &options),
          BYTES_FOR(SYSTEM, SHAPE(options.count), options.block),
          with(KAC_(system_init), &shape(), &options));
    if (made) KAC_(system_start)(self(), start<>, &model);
  }

  kac_status advance() override { return KAC_(system_run)(self(), move<>, value<bell>, &model, 1); }

  kac_status take(Call& call, Input& input) override {
    switch (call.which % 10) {
      case 0: return KAC_(system_run)(self(call), move<>, call.given(value<bell>), &model, call.a % 4 ^ 1);
      case 1: return KAC_(system_start)(self(call), call.given(start<>), &model);
      case 2: return KAC_(system_move)(self(call), call.given(move<>), &model);
      case 3: return call.weighting(KAC_(system_weight)(self(call), call.given(value<bell>), &model));
      case 4: {
        const std::vector<Real> weights = read_weights(input, call.about(options.count));
        return call.weighting(
            KAC_(system_add_log_weights)(self(call), call.given(weights.data()), weights.size()));
      }
      case 5: {
        // One that has nothing to do makes the next reading of the ancestors overwrite those that a follower
        // awaits. So read them now, or a digest would change what the follower answers.
        const kac_status status = KAC_(system_resample)(self(call));
        KAC_(cloud_ancestors)(self());
        return status;
      }
      case 6: return KAC_(system_reset)(self(call), call.a);
      case 7:
        if (Real* column = KAC_(cloud_column)(self(call), call.index(shape().dimension)))
          column[call.b % options.count] = input.real<Real>();
        return KAC_OK;
      default: return estimate(call, input);
    }
  }
};

// Another model for an object, which may be of another shape.
template <class Struct>
Struct replacement(const Call& call, Struct model) {
  const std::uint32_t dimension = std::exchange(model.dimension, call.about(model.dimension));
  if constexpr (requires { model.lower; }) {
    if (model.dimension != dimension) model.lower = model.upper = nullptr;
  }
  return model;
}

class Filter : public Particles {
 public:
  explicit Filter(Workshop& shop) : callbacks(read_filter_model(shop.input, model)) {
    options = read_options(shop.input);
    const bool bootstrap = options.scheme == KAC_SYSTEMATIC && options.seed % 2 != 0 &&
                           callbacks.injection == 0 && callbacks.propose == nullptr &&
                           callbacks.propose_start == nullptr && callbacks.look_ahead == nullptr;
    place(shop, KAC_(filter_bytes)(&callbacks, &options),
          BYTES_FOR(FILTER, SHAPE(options.count), options.block),
          with(bootstrap ? KAC_(filter_bootstrap_init) : KAC_(filter_init), &callbacks, &options));
  }

  kac_status advance() override { return KAC_(filter_step)(self(), &observed, nullptr); }

  kac_status take(Call& call, Input& input) override {
    const Real observation = input.real<Real>();
    const auto other = replacement(call, callbacks);
    switch (call.which % 8) {
      case 0:
      case 1: return KAC_(filter_step)(self(call), call.given(&observation), &observation);
      case 2: return KAC_(filter_predict)(self(call), call.given(&observation));
      case 3: return call.weighting(KAC_(filter_update)(self(call), call.given(&observation)));
      case 4: return KAC_(filter_run)(self(call), call.given(Series(input, call.a % 4).view()));
      case 5:
        return call.a % 2 == 0 ? KAC_(filter_reset)(self(call), call.given(&other), call.a)
                               : KAC_(filter_set_model)(self(call), call.given(&other));
      default: return estimate(call, input);
    }
  }

  static constexpr Real observed = 1;
  KAC_(filter_model) callbacks;
};
