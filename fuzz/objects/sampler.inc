// The SMC sampler, in all its forms.

class Sampler : public Particles {
 public:
  explicit Sampler(Workshop& shop) {
    Input& input = shop.input;
    model.shape = read_shape(input, 1);
    auto callbacks = shaped<KAC_(sampler_model)>(input, model);
    callbacks.log_base = input.needed(value<bell>);
    callbacks.log_factor = input.needed(log_factor);
    callbacks.log_product = input.optional(log_factor);
    const KAC_(sampler_options) own = read_plan(input);
    options.count = own.count;
    const Kernel kernel(input, shape().dimension);
    place(shop, KAC_(sampler_bytes)(&callbacks, &own), BYTES_FOR(SAMPLER, SHAPE(own.count), own.capacity),
          with(KAC_(sampler_init), &callbacks, kernel.get(), &own));
  }

  kac_status advance() override {
    if (KAC_(sampler_done)(self()) != 0) KAC_(sampler_add)(self(), 1);
    return KAC_(sampler_step)(self());
  }

  kac_status take(Call& call, Input& input) override {
    switch (call.which % 8) {
      case 0:
      case 1: return KAC_(sampler_step)(self(call));
      case 2: return KAC_(sampler_run)(self(call), call.a % 4 + 1);
      case 3: return KAC_(sampler_add)(self(call), call.index(3));
      case 4:
        return call.b % 2 == 0 ? KAC_(sampler_reset)(self(call), call.a)
                               : KAC_(sampler_set_context)(self(call), &model);
      case 5:
        return call.reading(
            KAC_(sampler_expectation)(self(call), call.given(value<same>), &model, call.output<Estimate>()));
      default: return estimate(call, input);
    }
  }

  void read(Reading& digest) override {
    Particles::read(digest);
    digest.add_each(KAC_(sampler_done)(self()), KAC_(sampler_factor)(self()),
                    KAC_(sampler_temperature)(self()), KAC_(sampler_level)(self()),
                    KAC_(sampler_scale)(self()), KAC_(sampler_chains)(self()),
                    KAC_(sampler_kernel_steps)(self()), KAC_(sampler_acceptance_rate)(self()),
                    KAC_(sampler_largest_log_factor)(self()));
    expect_at_rest(KAC_(sampler_temperature)(self()) >= 0, "a temperature is a number from 0");
    digest.add(KAC_(sampler_schedule)(self()), KAC_(sampler_schedule_length)(self()));
    digest.add(KAC_(sampler_best_state)(self()), shape().dimension);
    digest.add_bytes(KAC_(sampler_best_payload)(self()), shape().payload_bytes);
    for (const auto get : {KAC_(sampler_log_z), KAC_(sampler_probability)})
      read_estimate(digest, get, self());
  }

 private:
  static std::int32_t log_factor(void* context, const Block* block, std::uint32_t factor, Real* values) {
    return evaluate(
        context, block, values, [](Real x) { return 8 * bell(x); }, static_cast<Real>(factor % 2));
  }

  KAC_(sampler_options) read_plan(Input& input) {
    auto own = read_resampling<KAC_(sampler_options)>(input, 300);
    own.form = input.choice(KAC_LEVELS);
    const bool levels = own.form == KAC_LEVELS;
    own.level = input.setting<Real>(levels ? -0.125 : 0);
    own.temperature = input.setting<Real>(0);
    if (input.between(0, 3) == 3) {
      for (Real& stage : schedule_) stage = input.setting(levels ? -1 / (8 * stage) : stage);
      own.schedule = input.needed(schedule_.data());
      own.schedule_length = schedule_.size();
    }
    own.capacity = input.flag() ? input.size(3, 5) : 0;
    if (input.flag())
      own.chains = input.strays() ? input.size(1, 8) : input.pick({KAC_WASTE_FREE, 1U, own.count});
    // By default a stage may take thousands of moves.
    own.moves = own.count <= 8 && input.rarely() ? 0 : input.between(1, 3);
    own.fixed = input.between(0, 1);
    if (input.between(0, 3) == 3) {
      own.rejection = 1;
      own.most_steps = input.between(1, 30);
      own.log_bound = input.setting<Real>(0);
    }
    return own;
  }

  std::array<Real, 3> schedule_ = {0.25, 0.5, 1};
};
