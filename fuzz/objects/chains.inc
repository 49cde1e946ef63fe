// Markov kernels, chains, and chains on paths.

// A kernel, and the arrays that it points to.
class Kernel {
 public:
  Kernel(Input& input, std::size_t dimension, kac_kernel_kind last = KAC_GIBBS)
      : kernel_(input.sized<KAC_(kernel)>()) {
    kernel_.kind = input.choice(last);
    kernel_.scale = input.default_or<Real>(0.25);
    kernel_.acceptance = input.default_or<Real>(0.5);
    const bool by_host =
        last == KAC_GIBBS && kernel_.kind >= (input.flag() ? KAC_INDEPENDENCE : KAC_PROPOSAL);
    if (by_host) kernel_.move = input.needed(propose_move);
    if (by_host && kernel_.kind == KAC_INDEPENDENCE) kernel_.log_proposal = input.needed(value<bell>);
    if (last == KAC_GIBBS && input.rarely()) kernel_.inside = value<within>;
    const std::uint32_t form = input.between(0, 3);
    if ((by_host && !input.strays()) || form == 0 || dimension > largest_matrix) return;
    values_ = matrix_of(dimension, form == 3 ? dimension : 1, input.setting<Real>(2));
    (form == 3 ? kernel_.covariance : form == 2 ? kernel_.deviations : kernel_.mean) = values_.data();
  }

  [[nodiscard]] const KAC_(kernel)* get() const { return &kernel_; }

 private:
  static std::int32_t propose_move(void* context, const Block* block, const KAC_(stage)* stage,
                                   Real* log_ratios) {
    const std::int32_t code = draw(context, block, stage->scale < 0);
    return code != 0 || log_ratios == nullptr ? code : finish(log_ratios, block->count);
  }

  KAC_(kernel) kernel_;
  std::vector<Real> values_;
};

template <class Options>
void read_schedule(Input& input, Options& options, std::uint32_t longest) {
  options.warm_up = input.flag() ? KAC_NO_WARM_UP : (input.between(0, longest) + 3) % longest + 1;
  options.burn_in = input.between(0, 3);
  options.thinning = input.between(0, 2);
}

// The five estimates that chains of every kind have.
#define READ_ESTIMATES(kind, quantities)                                                                     \
  for (std::uint32_t k = 0; k < (quantities); ++k) {                                                         \
    read_estimate(digest, KAC_(kind##_estimate), self(), k);                                                 \
    for (const auto get :                                                                                    \
         {KAC_(kind##_mean), KAC_(kind##_variance), KAC_(kind##_effective_sample_size), KAC_(kind##_r_hat)}) \
      read_reals(digest, 1, [&](Real* result) { return get(self(), k, result); });                           \
  }

class Chains : public RealPart {
 public:
  explicit Chains(Workshop& shop) {
    Input& input = shop.input;
    model.shape = read_shape(input, 1);
    callbacks_ = shaped<KAC_(chains_model)>(input, model);
    (input.rarely() ? callbacks_.log_likelihood : callbacks_.log_density) = input.needed(value<bell>);
    if (input.flag()) {
      callbacks_.quantities = model.columns = input.size(1, 3);
      callbacks_.track = input.needed(track);
    }
    if (input.between(0, 3) == 3) {
      (callbacks_.log_density != nullptr && input.flag() ? callbacks_.log_target : callbacks_.log_coin) =
          value<bell>;
      callbacks_.log_bound = input.default_or<Real>(1);
    }
    auto options = input.sized<kac_chains_options>();
    options.count = input.flag() ? read_count(input) : 1;
    options.seed = input.byte();
    options.most_steps = input.between(0, 15) + 5;
    read_schedule(input, options, options.count <= 4 ? 250 : 20);
    count_ = std::max(options.count, 1U);
    const Kernel kernel(input, shape().dimension);
    place(shop, KAC_(chains_bytes)(&callbacks_, &options), BYTES_FOR(CHAINS, SHAPE(count_), model.columns),
          with(KAC_(chains_init), &callbacks_, kernel.get(), &options));
  }

  kac_status advance() override {
    return KAC_(chains_warm_up_left)(self()) != 0 ? KAC_(chains_warm_up)(self(), 3)
                                                  : KAC_(chains_run)(self(), 3);
  }

  kac_status take(Call& call, Input& input) override {
    const auto other = replacement(call, callbacks_);
    const std::size_t rows = call.about(call.a % 4 * count_ + count_);
    switch (call.which % 8) {
      case 0: return KAC_(chains_run)(self(call), call.a >= 240 ? 300 / count_ : call.a % 4 ^ 1);
      case 1: return KAC_(chains_warm_up)(self(call), call.a);
      case 2:
        return KAC_(chains_sample)(self(call), rows, call.output<Real>(rows * shape().dimension),
                                   call.output<std::uint8_t>(rows * shape().payload_bytes, 1));
      case 3: return KAC_(chains_reset)(self(call), call.a);
      case 4: return KAC_(chains_set_model)(self(call), call.given(&other));
      case 5: return KAC_(chains_refresh)(self(call));
      case 6:
        if (Real* column = KAC_(chains_edit_column)(self(call), call.index(shape().dimension)))
          column[call.b % count_] = input.real<Real>();
        return KAC_OK;
      default: return call.reading(KAC_(chains_estimate)(self(call), call.index(3), call.output<Estimate>()));
    }
  }

  void read(Reading& digest) override {
    digest.add_each(KAC_(chains_warm_up_left)(self()), KAC_(chains_draws)(self()), KAC_(chains_steps)(self()),
                    KAC_(chains_acceptance_rate)(self()), KAC_(chains_scale)(self()),
                    KAC_(chains_largest_log_coin)(self()));
    expect_at_rest(!(KAC_(chains_acceptance_rate)(self()) > 1), "an acceptance rate is at most 1");
    for (std::uint32_t k = 0; k < shape().dimension; ++k) {
      digest.add(KAC_(chains_column)(self(), k), count_);
      digest.add_each(KAC_(chains_deviation)(self(), k));
    }
    digest.add_bytes(KAC_(chains_payloads)(self()), std::size_t{count_} * shape().payload_bytes);
    READ_ESTIMATES(chains, 3)
  }

 private:
  KAC_(chains_model) callbacks_;
  std::uint32_t count_;
};

class PathChain : public RealPart {
 public:
  explicit PathChain(Workshop& shop)
      : length_((shop.input.between(0, 5) + 2) % 6 + 1), series_(shop.input, length_) {
    Input& input = shop.input;
    const auto callbacks = read_filter_model(input, model);
    auto options = read_resampling<KAC_(path_chain_options)>(input, 70);
    options.method = input.choice(KAC_PRIOR_PATHS);
    options.burn_in = input.between(0, 2);
    if (options.method <= KAC_ANCESTOR_GIBBS || input.strays()) options.update = input.optional(update);
    if (input.flag() || shape().dimension == 0) {
      options.quantities = model.columns = input.size(1, 3);
      options.track = input.needed(track_path);
    }
    small_ = options.count * length_ <= 8;
    place(shop, KAC_(path_chain_bytes)(&callbacks, series_.view(), &options),
          BYTES_FOR(PATH_CHAIN, sizeof(Real), options.count, length_, shape().dimension, noises(),
                    shape().payload_bytes, model.columns),
          with(KAC_(path_chain_init), &callbacks, series_.view(), &options));
  }

  kac_status advance() override { return KAC_(path_chain_run)(self(), 1); }

  kac_status take(Call& call, Input& input) override {
    const std::size_t length = call.about(length_);
    switch (call.which % 6) {
      case 2: return KAC_(path_chain_reset)(self(call), call.a);
      case 3: return KAC_(path_chain_set_context)(self(call), &model);
      case 4: {
        const std::vector<Real> states = read_weights(input, length * shape().dimension);
        const std::vector<std::uint8_t> payloads(length * shape().payload_bytes, call.a);
        return call.whole(
            KAC_(path_chain_set_path)(self(call), call.given(states.data()), payloads.data(), length));
      }
      case 5:
        return call.reading(KAC_(path_chain_estimate)(self(call), call.index(3), call.output<Estimate>()));
      default: return KAC_(path_chain_run)(self(call), call.a >= 240 && small_ ? 260 : call.a % 4 ^ 1);
    }
  }

  void read(Reading& digest) override {
    read_path(digest, KAC_(path_chain_path)(self()));
    digest.add_each(KAC_(path_chain_sweeps)(self()), KAC_(path_chain_draws)(self()),
                    KAC_(path_chain_acceptance_rate)(self()), KAC_(path_chain_log_likelihood)(self()));
    READ_ESTIMATES(path_chain, 3)
  }

 private:
  static std::int32_t update(void* context, const Path* path, kac_generator* generator) {
    auto drawn = static_cast<Real>(kac_generator_next(generator));
    return path_value(context, path, &drawn);
  }

  static std::int32_t track_path(void* context, const Path* path, Real* values) {
    std::fill_n(values, model_of(context).columns, 1);
    return path_value(context, path, values);
  }

  std::uint32_t length_;
  Series series_;
  bool small_;
};
