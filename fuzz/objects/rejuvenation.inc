// Objects that move another's particles.

kac_rejuvenation_options read_rejuvenation(Input& input, std::uint32_t count) {
  auto options = input.sized<kac_rejuvenation_options>();
  options.count = input.strays() ? input.size(1, 40) : count;
  options.moves = input.between(0, 3);
  options.sparing = input.between(0, 1);
  options.fixed = input.between(0, 1);
  return options;
}

class Rejuvenator : public Follower {
 public:
  Rejuvenator(Workshop& shop, Particles& source) : Follower(source) {
    Input& input = shop.input;
    target_ = shaped<KAC_(rejuvenation_target)>(input, model);
    target_.log_density = input.needed(value<bell>);
    const std::uint32_t moved = input.flag() ? input.size(1, 1) : 0;
    const Kernel kernel(input, moved != 0 ? moved : shape().dimension,
                        moved != 0 ? KAC_INDEPENDENCE : KAC_GIBBS);
    target_.moved = moved;
    const auto options = read_rejuvenation(input, count_);
    place(shop, KAC_(rejuvenator_bytes)(&target_, &options),
          BYTES_FOR(REJUVENATOR, sizeof(Real), options.count, shape().dimension,
                    moved != 0 ? moved : shape().dimension, noises(), shape().payload_bytes),
          with(KAC_(rejuvenator_init), &target_, kernel.get(), &options));
  }

  kac_status advance() override {
    source_.advance();
    return KAC_(rejuvenator_move)(self(), source_.self());
  }

  kac_status take(Call& call, Input& /*input*/) override {
    const auto other = replacement(call, target_);
    switch (call.which % 6) {
      case 2:
      case 3: return KAC_(rejuvenator_move)(self(call), cloud(call));
      case 4: return KAC_(rejuvenator_reset)(self(call));
      case 5: return KAC_(rejuvenator_set_target)(self(call), call.given(&other));
      default: return call.partial(advance());
    }
  }

  void read(Reading& digest) override { digest.add_each(KAC_(rejuvenator_acceptance_rate)(self())); }

 private:
  KAC_(rejuvenation_target) target_;
};

class Refresher : public Follower {
 public:
  Refresher(Workshop& shop, Filter& filter) : Follower(filter) {
    const auto options = read_rejuvenation(shop.input, count_);
    place(shop, KAC_(refresher_bytes)(&shape(), &options), BYTES_FOR(REFRESHER, SHAPE(options.count)),
          with(KAC_(refresher_init), &shape(), &options));
  }

  kac_status advance() override {
    return KAC_(refresher_step)(self(), source_.self(), &Filter::observed, nullptr);
  }

  kac_status take(Call& call, Input& input) override {
    Series series(input, call.a % 3 + 1);
    return call.which % 2 == 0 ? KAC_(refresher_step)(self(call), cloud(call), series.first(), nullptr)
                               : KAC_(refresher_run)(self(call), cloud(call), series.view());
  }

  void read(Reading& digest) override { digest.add_each(KAC_(refresher_acceptance_rate)(self())); }
};
