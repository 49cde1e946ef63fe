// Twisted systems, confinements, spectra, self-avoiding walks and splitting.

class Twisted : public Particles {
 public:
  explicit Twisted(Workshop& shop) {
    model.shape = read_shape(shop.input);
    callbacks_ = shaped<KAC_(twisted_model)>(shop.input, model);
    callbacks_.move = shop.input.needed(move<>);
    callbacks_.twist = shop.input.needed(value<same>);
    options = read_options(shop.input);
    place(shop, KAC_(twisted_bytes)(&callbacks_, &options),
          BYTES_FOR(TWISTED, SHAPE(options.count), options.block),
          with(KAC_(twisted_init), &callbacks_, &options));
  }

  kac_status advance() override { return KAC_(twisted_run)(self(), nullptr, 1); }

  kac_status take(Call& call, Input& input) override {
    const auto other = replacement(call, callbacks_);
    const auto event = call.given(value<within>);
    const auto expectation = call.a % 2 == 0 ? KAC_(twisted_expectation) : KAC_(twisted_log_expectation);
    switch (call.which % 6) {
      case 0: return KAC_(twisted_run)(self(call), call.given(&other), call.a % 4 ^ 1);
      case 1: return KAC_(twisted_reset)(self(call), call.given(&other), call.a);
      case 2: return call.weighting(KAC_(twisted_condition)(self(call), event, &model));
      case 3: return call.reading(expectation(self(call), event, &model, call.output<Real>()));
      case 4:
        return call.reading(KAC_(twisted_conditional_expectation)(self(call), value<same>, &model, event,
                                                                  &model, call.output<Real>()));
      default: return estimate(call, input);
    }
  }

 private:
  KAC_(twisted_model) callbacks_;
};

// Sometimes enough for an estimate after the least burn-in.
std::uint64_t steps_of(const Call& call, std::uint32_t count) {
  return call.a >= 240 && count <= 16 ? 400 : call.a % 4 ^ 1;
}

class Confinement : public Particles {
 public:
  explicit Confinement(Workshop& shop) : own_(shop.input.sized<KAC_(confinement_options)>()) {
    Input& input = shop.input;
    model.shape = read_shape(input, 1);
    auto callbacks = shaped<KAC_(confinement_model)>(input, model);
    callbacks.move = input.needed(move<>);
    callbacks.inside = input.needed(value<within>);
    callbacks.log_staying = input.optional(value<bell>);
    callbacks.observable = input.optional(value<same>);
    options = read_options(input);
    own_.burn_in = input.size(32, 33);
    own_.bins = input.size(0, 9);
    own_.coordinate = input.size(0, 0);
    own_.low = input.setting<Real>(-1);
    own_.high = input.setting<Real>(1);
    place(shop, KAC_(confinement_bytes)(&callbacks, &options, &own_),
          BYTES_FOR(CONFINEMENT, SHAPE(options.count), own_.bins, options.block),
          with(KAC_(confinement_init), &callbacks, &options, &own_));
  }

  kac_status advance() override { return KAC_(confinement_run)(self(), 1); }

  kac_status take(Call& call, Input& input) override {
    switch (call.which % 6) {
      case 0:
      case 1: return KAC_(confinement_run)(self(call), steps_of(call, options.count));
      case 2: return KAC_(confinement_reset)(self(call), call.a);
      case 3: return KAC_(confinement_set_context)(self(call), &model);
      case 4:
        return call.reading(KAC_(confinement_stationary_histogram)(self(call), call.output<Real>(own_.bins),
                                                                   call.output<Real>(own_.bins, 1),
                                                                   call.about(own_.bins)));
      default: return estimate(call, input);
    }
  }

  void read(Reading& digest) override {
    Particles::read(digest);
    for (const auto get :
         {KAC_(confinement_eigenvalue), KAC_(confinement_log_eigenvalue), KAC_(confinement_stationary_mean)})
      read_estimate(digest, get, self());
    read_reals(digest, own_.bins, [&](Real* masses) {
      return KAC_(confinement_stationary_histogram)(self(), masses, nullptr, own_.bins);
    });
  }

 private:
  KAC_(confinement_options) own_;
};

class Spectrum : public Particles {
 public:
  explicit Spectrum(Workshop& shop) : matrix_(shop.input.sized<KAC_(matrix)>()) {
    Input& input = shop.input;
    model.shape.payload_bytes = sizeof(std::uint32_t);
    matrix_.states = input.size(1, 6);
    std::vector<Real> dense;
    if (matrix_.states > 100 || input.flag()) {
      matrix_.row_length = input.size(1, 4);
      matrix_.tracked = tracked_ = input.size(0, std::min(matrix_.states, 6U));
      matrix_.row = input.needed(row);
      matrix_.context = &matrix_;
    } else {
      tracked_ = matrix_.states;
      dense.resize(std::size_t{tracked_} * tracked_);
      for (Real& entry : dense) entry = input.setting(static_cast<Real>(input.between(0, 3) ^ 1));
      matrix_.dense = dense.data();
      matrix_.transpose = input.between(0, 1);
    }
    options = read_options(input);
    auto own = input.sized<kac_spectrum_options>();
    own.burn_in = input.size(32, 33);
    own.first_start = input.size(0, 0);
    own.starts = input.size(0, 1);
    place(shop, KAC_(spectrum_bytes)(&matrix_, &options, &own),
          matrix_.dense != nullptr
              ? BYTES_FOR(DENSE_SPECTRUM, sizeof(Real), options.count, tracked_, options.block)
              : BYTES_FOR(SPECTRUM, sizeof(Real), options.count, matrix_.row_length, tracked_, options.block),
          with(KAC_(spectrum_init), &matrix_, &options, &own));
  }

  kac_status advance() override { return KAC_(spectrum_run)(self(), 1); }

  kac_status take(Call& call, Input& input) override {
    switch (call.which % 6) {
      case 0:
      case 1: return KAC_(spectrum_run)(self(call), steps_of(call, options.count));
      case 2: return KAC_(spectrum_reset)(self(call), call.a);
      case 3: return KAC_(spectrum_set_context)(self(call), &matrix_);
      case 4:
        return call.reading(KAC_(spectrum_eigenvector)(self(call), call.output<Real>(tracked_),
                                                       call.output<Real>(tracked_, 1), call.about(tracked_)));
      default: return estimate(call, input);
    }
  }

  void read(Reading& digest) override {
    Particles::read(digest);
    for (const auto get : {KAC_(spectrum_eigenvalue), KAC_(spectrum_log_eigenvalue)})
      read_estimate(digest, get, self());
    read_reals(digest, tracked_,
               [&](Real* entries) { return KAC_(spectrum_eigenvector)(self(), entries, nullptr, tracked_); });
  }

 private:
  static std::int32_t row(void* context, std::uint32_t state, std::uint32_t* columns, Real* values,
                          std::uint32_t* length) {
    const auto& matrix = *static_cast<KAC_(matrix)*>(context);
    *length = state == 4 ? 0 : matrix.row_length;
    for (std::uint32_t k = 0; k < *length; ++k) {
      columns[k] = (state + k + 1) % matrix.states;
      values[k] = static_cast<Real>(k + 1);
    }
    const std::int32_t code = finish(values, *length);
    if (*length != 0 && values[0] == -3) {
      values[0] = 1;
      ++(mischief.row == 0 ? *length : columns[0] = matrix.states - 1);
    }
    return code;
  }

  KAC_(matrix) matrix_;
  std::uint32_t tracked_ = 0;
};

class Walks : public Particles {
 public:
  explicit Walks(Workshop& shop) : lattice_(shop.input.sized<kac_lattice>()) {
    lattice_.most_steps = shop.input.size(20, 70);
    lattice_.dimension = shop.input.size(2, 3);
    options = read_options(shop.input, 100);
    model.shape.dimension = lattice_.dimension == 0 ? 2 : lattice_.dimension;
    place(
        shop, KAC_(walks_bytes)(&lattice_, &options),
        BYTES_FOR(WALKS, sizeof(Real), options.count, shape().dimension, lattice_.most_steps, options.block),
        with(KAC_(walks_init), &lattice_, &options));
  }

  kac_status advance() override { return KAC_(walks_run)(self(), 1); }

  kac_status take(Call& call, Input& input) override {
    switch (call.which % 6) {
      case 0:
      case 1: return KAC_(walks_run)(self(call), call.a == 255 ? UINT64_MAX : call.a % 16 ^ 1);
      case 2: return KAC_(walks_reset)(self(call), call.a);
      case 3: return KAC_(walks_resample)(self(call));
      case 4:
        return call.reading(KAC_(walks_sites)(self(call), call.index(options.count),
                                              call.output<std::int32_t>(sites()), call.about(sites())));
      default: return estimate(call, input);
    }
  }

  void read(Reading& digest) override {
    Particles::read(digest);
    for (const auto get : {KAC_(walks_end_to_end), KAC_(walks_path_average)})
      read_reals(digest, 1, [&](Real* mean) { return get(self(), mean); });
    std::vector<std::int32_t> last(sites());
    digest.add_each(KAC_(walks_sites)(self(), options.count - 1, last.data(), last.size()));
    digest.add(last.data(), last.size());
  }

 private:
  [[nodiscard]] std::size_t sites() const { return (KAC_(cloud_time)(self()) + 1) * shape().dimension; }

  kac_lattice lattice_;
};

class Splitting : public RealPart {
 public:
  explicit Splitting(Workshop& shop) {
    Input& input = shop.input;
    model.shape = read_shape(input);
    auto callbacks = shaped<KAC_(splitting_model)>(input, model);
    callbacks.move = input.needed(move<>);
    callbacks.score = input.needed(value<score>);
    const kac_options options = read_options(input);
    count_ = options.count;
    auto own = input.sized<kac_splitting_options>();
    own.quantile = input.default_or(0.01F);
    place(shop, KAC_(splitting_bytes)(&callbacks, &options, &own),
          BYTES_FOR(SPLITTING, SHAPE(count_), options.block),
          with(KAC_(splitting_init), &callbacks, &options, &own));
  }

  kac_status advance() override {
    const kac_status status = KAC_(splitting_run)(self(), count_);
    return status == KAC_CAP_REACHED ? KAC_OK : status;
  }

  kac_status take(Call& call, Input& /*input*/) override {
    switch (call.which % 6) {
      case 4: return KAC_(splitting_reset)(self(call), call.a);
      case 5: return KAC_(splitting_set_context)(self(call), &model);
      default: return KAC_(splitting_run)(self(call), (call.a ^ 8U) << call.b % 3);
    }
  }

  void read(Reading& digest) override {
    digest.add_each(KAC_(splitting_log_probability)(self()), KAC_(splitting_level)(self()),
                    KAC_(splitting_levels)(self()), KAC_(splitting_moves)(self()));
    expect_at_rest(!(KAC_(splitting_log_probability)(self()) > 1e-4), "a probability is at most 1");
    for (std::uint32_t k = 0; k < shape().dimension; ++k)
      digest.add(KAC_(splitting_column)(self(), k), count_);
    digest.add_bytes(KAC_(splitting_payloads)(self()), std::size_t{count_} * shape().payload_bytes);
  }

 private:
  static Real score(Real x) { return x < -1 || x > 2 ? x * infinity : x; }

  std::uint32_t count_;
};
