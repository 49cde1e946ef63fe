// Objects that follow a cloud.

class Follower : public RealPart {
 protected:
  explicit Follower(Particles& source) : source_(source), count_(source.options.count) {
    model.shape = source.shape();
  }

  // In a misuse it is the follower's own handle, which is busy or of another kind.
  [[nodiscard]] Handle cloud(const Call& call) const {
    return call.misuse == Call::other_handle ? self() : Handle{call.given(source_.self().address)};
  }

  // The options of a history or of a fixed-lag smoother.
  template <class Options>
  Options read_storing(Input& input) {
    auto options = input.sized<Options>();
    options.count = input.strays() ? input.size(1, 40) : count_;
    options.noise = input.rarely() && noises() != 0 ? 1 : 0;
    if (options.noise != 0) model.shape = {0, static_cast<std::uint32_t>(noises()), 0, 0, 0};
    options.dimension = shape().dimension;
    options.payload_bytes = shape().payload_bytes;
    return options;
  }

  // Estimates from the cloud that `at` gives for a step about the stored ones.
  template <class Own>
  kac_status estimate_at(Call& call, Input& input, kac_status (*at)(Own*, std::uint64_t, KAC_(cloud)**),
                         std::uint64_t step) {
    KAC_(cloud)* shown = nullptr;
    const kac_status status = at(self(call), step, call.given(&shown));
    return status != KAC_OK ? call.reading(status)
                            : estimate_cloud(call, input, shown, shape().payload_bytes);
  }

  template <class Own>
  void read_steps(Reading& digest, kac_status (*at)(Own*, std::uint64_t, KAC_(cloud)**), std::uint64_t first,
                  std::uint32_t length) {
    digest.add_each(first, length);
    for (std::uint64_t step = first + length; step-- > first;) {
      KAC_(cloud)* shown = nullptr;
      if (at(self(), step, &shown) == KAC_OK) read_cloud(digest, shown, shape().payload_bytes, count_);
    }
  }

  Particles& source_;
  std::uint32_t count_;
};

class History : public Follower {
 public:
  History(Workshop& shop, Particles& source)
      : Follower(source), options(read_storing<kac_history_options>(shop.input)) {
    options.capacity = shop.input.flag() ? shop.input.size(1, 4) : 6;
    options.ring = shop.input.between(0, 1) ^ 1;
    place(shop, KAC_(history_bytes)(&options),
          BYTES_FOR(HISTORY, sizeof(Real), options.count, options.dimension, options.payload_bytes,
                    options.capacity),
          with(KAC_(history_init), &options));
  }

  kac_status advance() override {
    source_.advance();
    return KAC_(history_record)(self(), source_.self());
  }

  kac_status take(Call& call, Input& input) override {
    const std::uint64_t step = KAC_(history_first_step)(self()) + call.index(KAC_(history_length)(self()));
    kac_generator generator = {call.a, 1};
    const Path* path = nullptr;
    kac_status status = KAC_OK;
    switch (call.which % 10) {
      case 3: return call.whole(KAC_(history_record)(self(call), cloud(call)));
      case 4: return KAC_(history_reset)(self(call));
      case 5: return estimate_at(call, input, KAC_(history_at), step);
      case 6: return call.reading(KAC_(history_distinct)(self(call), step, call.output<std::uint32_t>()));
      case 7:
        return call.reading(
            KAC_(history_expectation)(self(call), call.given(path_value), nullptr, call.output<Real>()));
      case 8: status = KAC_(history_line)(self(call), call.index(count_), call.given(&path)); break;
      case 9: status = KAC_(history_draw)(self(call), call.given(&generator), &path); break;
      default: return call.partial(advance());
    }
    read_path(call.results, path);
    return call.reading(status);
  }

  void read(Reading& digest) override {
    const std::uint64_t first = KAC_(history_first_step)(self());
    const std::uint32_t length = KAC_(history_length)(self());
    read_steps(digest, KAC_(history_at), first, length);
    for (std::uint64_t step = first; step < first + length; ++step) {
      for (std::uint32_t k = 0; k < options.dimension; ++k)
        digest.add(KAC_(history_column)(self(), step, k), count_);
      digest.add_bytes(KAC_(history_payloads)(self(), step), std::size_t{count_} * options.payload_bytes);
      digest.add(KAC_(history_log_weights)(self(), step), count_);
      digest.add(KAC_(history_parents)(self(), step), count_);
    }
  }

  kac_history_options options;
};

class FixedLag : public Follower {
 public:
  FixedLag(Workshop& shop, Particles& source) : Follower(source) {
    auto options = read_storing<kac_fixed_lag_options>(shop.input);
    options.lag = shop.input.size(0, 7) ^ 2;
    place(shop, KAC_(fixed_lag_bytes)(&options),
          BYTES_FOR(FIXED_LAG, sizeof(Real), options.count, options.dimension, options.payload_bytes,
                    options.lag),
          with(KAC_(fixed_lag_init), &options));
  }

  kac_status advance() override {
    source_.advance();
    return KAC_(fixed_lag_record)(self(), source_.self());
  }

  kac_status take(Call& call, Input& input) override {
    const std::uint64_t step =
        KAC_(fixed_lag_first_step)(self()) + call.index(KAC_(fixed_lag_length)(self()));
    switch (call.which % 8) {
      case 4: return call.whole(KAC_(fixed_lag_record)(self(call), cloud(call)));
      case 5: return KAC_(fixed_lag_reset)(self(call));
      case 6: return estimate_at(call, input, KAC_(fixed_lag_at), step);
      case 7: return call.reading(KAC_(fixed_lag_distinct)(self(call), step, call.output<std::uint32_t>()));
      default: return call.partial(advance());
    }
  }

  void read(Reading& digest) override {
    read_steps(digest, KAC_(fixed_lag_at), KAC_(fixed_lag_first_step)(self()),
               KAC_(fixed_lag_length)(self()));
  }
};

class Lineage : public Follower {
 public:
  Lineage(Workshop& shop, Particles& source) : Follower(source) {
    auto options = shop.input.sized<kac_lineage_options>();
    options.count = shop.input.strays() ? shop.input.size(1, 40) : count_;
    options.sums = model.columns = shop.input.size(0, 3) ^ 1;
    place(shop, KAC_(lineage_bytes)(&options), BYTES_FOR(LINEAGE, sizeof(Real), options.count, options.sums),
          with(KAC_(lineage_init), &options));
  }

  kac_status advance() override {
    source_.advance();
    return KAC_(lineage_add)(self(), source_.self(), update, &model);
  }

  // Its estimates follow the cloud before they can refuse.
  kac_status take(Call& call, Input& input) override {
    const auto mean = call.b % 2 == 0 ? KAC_(lineage_mean) : KAC_(lineage_sum);
    switch (call.which % 10) {
      case 2: return call.whole(KAC_(lineage_follow)(self(call), cloud(call)));
      case 3: return KAC_(lineage_add)(self(call), cloud(call), call.given(update), &model);
      case 4: return KAC_(lineage_reset)(self(call));
      case 5: return call.partial(KAC_(lineage_log_z)(self(call), cloud(call), call.output<Estimate>()));
      case 6: return call.partial(mean(self(call), cloud(call), call.index(3), call.output<Estimate>()));
      case 7:
        return call.partial(
            KAC_(lineage_expectation)(self(call), cloud(call), value<same>, &model, call.output<Estimate>()));
      case 8:
        return call.partial(KAC_(lineage_relative_variance)(self(call), cloud(call), call.output<Real>()));
      case 9: return estimate_cloud(call, input, self(call), 0);
      default: return call.partial(advance());
    }
  }

  void read(Reading& digest) override {
    read_cloud(digest, self(), 0);
    std::uint32_t eves = 0;
    digest.add_each(KAC_(lineage_eves)(self(), &eves));
    digest.add_each(eves);
  }

 private:
  static std::int32_t update(void* context, const Block* block, Real* sums) {
    return track(context, block, sums, block->stride);
  }
};

class Backward : public Follower {
 public:
  Backward(Workshop& shop, History& history, Filter& filter)
      : Follower(filter), history_(history), filter_(filter) {
    Input& input = shop.input;
    history.pinned = true;
    auto options = input.sized<kac_backward_options>();
    options.count = count_;
    options.dimension = shape().dimension;
    options.payload_bytes = shape().payload_bytes;
    options.capacity = input.strays() ? input.size(1, 4) : history.options.capacity;
    options.paths = input.flag() || count_ > 40 ? input.size(1, 40) : 0;
    options.method = input.choice(KAC_BACKWARD_EXACT);
    options.moves = input.between(0, 3);
    paths_ = options.paths != 0 ? options.paths : count_;
    place(shop, KAC_(backward_bytes)(&options),
          BYTES_FOR(BACKWARD, sizeof(Real), count_, options.dimension, options.payload_bytes,
                    options.capacity, paths_),
          with(KAC_(backward_init), &options));
  }

  // Once the paths are whole, it lengthens the history and starts again.
  kac_status advance() override {
    if (KAC_(backward_step)(self(), &filter_.callbacks, nullptr) == KAC_OK) return KAC_OK;
    for (int step = 0; step < 3; ++step) history_.advance();
    return KAC_(backward_start)(self(), history_.self(), 1);
  }

  kac_status take(Call& call, Input& input) override {
    const auto other = replacement(call, filter_.callbacks);
    const std::uint64_t step = KAC_(backward_reached)(self()) + call.index(3);
    const Path* path = nullptr;
    switch (call.which % 9) {
      case 2:
        return call.whole(KAC_(backward_start)(
            self(call), call.misuse == Call::other_handle ? self() : history_.self(), call.a));
      case 3: return KAC_(backward_step)(self(call), call.given(&other), nullptr);
      case 4:
        return KAC_(backward_run)(self(call), &other, call.given(Series(input, call.a % 16).view()),
                                  call.b % 2);
      case 5: return estimate_at(call, input, KAC_(backward_at), step);
      case 6: return call.reading(KAC_(backward_distinct)(self(call), step, call.output<std::uint32_t>()));
      case 7:
        return call.reading(
            KAC_(backward_expectation)(self(call), call.given(path_value), nullptr, call.output<Real>()));
      case 8: {
        const kac_status status = KAC_(backward_path)(self(call), call.index(paths_), call.given(&path));
        read_path(call.results, path);
        return call.reading(status);
      }
      default: return call.partial(advance());
    }
  }

  void read(Reading& digest) override {
    digest.add_each(KAC_(backward_densities)(self()));
    read_steps(digest, KAC_(backward_at), KAC_(backward_reached)(self()),
               KAC_(history_length)(history_.self()));
  }

 private:
  History& history_;
  Filter& filter_;
  std::uint32_t paths_;
};
