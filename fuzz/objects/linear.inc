// Kalman filters, alone and interacting.

// A diagonal map that depends on the particle.
std::int32_t write_map(void* context, const Block* block, const KAC_(linear_map)* map, std::size_t rows) {
  const Model& model = model_of(context);
  for (std::size_t i = 0; i < block->count; ++i) {
    const Real x = position_of(model, *block, i);
    for (std::size_t row = 0; row < rows; ++row) {
      if (map->matrix != nullptr)
        map->matrix[(row * model.states + row % model.states) * KAC_LINEAR_BLOCK + i] = x / 2;
      map->offset[row * KAC_LINEAR_BLOCK + i] = x;
      map->covariance[row * (rows + 1) * KAC_LINEAR_BLOCK + i] = x > 2 ? 0 : 1;
    }
  }
  Real* const targets[] = {map->covariance, map->offset, map->matrix != nullptr ? map->matrix : map->offset};
  return finish(targets[mischief.row % 3], block->count);
}

template <class... Control>
std::int32_t state_map(void* context, const Block* block, Control... /*control*/,
                       const KAC_(linear_map)* map) {
  return write_map(context, block, map, model_of(context).states);
}

std::int32_t sensor_map(void* context, const Block* block, const KAC_(linear_map)* map) {
  return write_map(context, block, map, model_of(context).observed);
}

KAC_(linear_model) read_linear_model(Input& input, Model& model) {
  auto made = input.sized<KAC_(linear_model)>();
  made.states = model.states = input.size(1, 3);
  made.observed = model.observed = input.size(1, 3);
  made.context = &model;
  made.initial = input.needed(state_map<>);
  made.transition = input.needed(state_map<const void*>);
  made.sensor = input.needed(sensor_map);
  return made;
}

// Adds what get(mean, covariance) writes.
template <class Get>
void read_gaussian(Digest& digest, std::size_t size, Get get) {
  read_reals(digest, size * (size + 1), [&](Real* results) { return get(results, results + size); });
}

class Interacting : public Particles {
 public:
  explicit Interacting(Workshop& shop) {
    model.shape = read_shape(shop.input);
    regime_ = shaped<KAC_(regime_model)>(shop.input, model);
    regime_.move = shop.input.needed(move<const void*>);
    linear_ = read_linear_model(shop.input, model);
    options = read_options(shop.input, 100);
    place(shop, KAC_(interacting_bytes)(&regime_, &linear_, &options),
          BYTES_FOR(INTERACTING, SHAPE(options.count), model.states, model.observed, options.block),
          with(KAC_(interacting_init), &regime_, &linear_, &options));
  }

  kac_status advance() override {
    return KAC_(interacting_step)(self(), std::vector<Real>(model.observed, 1).data(), nullptr);
  }

  kac_status take(Call& call, Input& input) override {
    Series series(input, call.a % 3 + 1, model.observed);
    const auto other = replacement(call, regime_);
    const std::size_t states = model.states;
    switch (call.which % 8) {
      case 0: return KAC_(interacting_step)(self(call), series.first(), nullptr);
      case 1: return KAC_(interacting_predict)(self(call), nullptr);
      case 2: return call.weighting(KAC_(interacting_update)(self(call), series.first()));
      case 3: return KAC_(interacting_run)(self(call), call.given(series.view()));
      case 4: return KAC_(interacting_reset)(self(call), call.a);
      case 5: return KAC_(interacting_set_model)(self(call), &other, call.given(&linear_));
      case 6:
        return call.reading(KAC_(interacting_particle)(self(call), call.law(), call.index(options.count),
                                                       call.output<Real>(states),
                                                       call.output<Real>(states * states, 1)));
      default: return estimate(call, input);
    }
  }

  void read(Reading& digest) override {
    Particles::read(digest);
    for (const kac_law law : {KAC_AFTER_WEIGHTING, KAC_BEFORE_WEIGHTING}) {
      read_gaussian(digest.of(law), model.states, [&](Real* mean, Real* covariance) {
        return KAC_(interacting_state)(self(), law, mean, covariance);
      });
    }
  }

 private:
  KAC_(regime_model) regime_;
  KAC_(linear_model) linear_;
};

constexpr std::size_t largest_matrix = 128;

// With `diagonal` on its diagonal. A size that is sure to be refused gets no entries.
std::vector<Real> matrix_of(std::size_t rows, std::size_t columns, Real diagonal) {
  if (std::max(rows, columns) > largest_matrix) return {0};
  std::vector<Real> matrix(rows * columns);
  for (std::size_t row = 0; row < rows && columns != 0; ++row)
    matrix[row * columns + row % columns] = diagonal;
  return matrix;
}

class Kalman : public RealPart {
 public:
  explicit Kalman(Workshop& shop) : sizes_(shop.input.sized<KAC_(kalman_model)>()) {
    Input& input = shop.input;
    sizes_.states = input.size(1, 3);
    sizes_.observed = input.size(1, 3);
    sizes_.controls = input.size(0, 2);
    const std::uint32_t window = input.size(0, 7) ^ 4;
    const Real gain = input.setting<Real>(0.5);
    const KAC_(kalman_model) made = with_matrices(gain, input.setting<Real>(1));
    place(shop, KAC_(kalman_bytes)(&made, window),
          BYTES_FOR(KALMAN, sizeof(Real), made.states, made.observed, made.controls, window),
          with(KAC_(kalman_init), &made, window));
  }

  kac_status advance() override {
    return KAC_(kalman_step)(self(), std::vector<Real>(sizes_.observed, 1).data(), nullptr);
  }

  kac_status take(Call& call, Input& input) override {
    Series series(input, call.a % 3 + 1, std::max(sizes_.observed, sizes_.controls));
    const Real gain = input.real<Real>();
    const KAC_(kalman_model) other = with_matrices(gain, input.real<Real>());
    const std::size_t n = sizes_.states;
    const std::size_t count = call.b % 4;
    const auto moments = call.b % 8 < 4 ? KAC_(kalman_filtered) : KAC_(kalman_smoothed);
    switch (call.which % 8) {
      case 0: return call.whole(KAC_(kalman_step)(self(call), series.first(), call.given(series.first())));
      case 1: return call.whole(KAC_(kalman_predict)(self(call), series.first()));
      case 2: return call.whole(KAC_(kalman_update)(self(call), series.first()));
      case 3: return call.partial(KAC_(kalman_run)(self(call), call.given(series.view())));
      case 4: return call.whole(KAC_(kalman_reset)(self(call), call.given(&other)));
      case 5:
        return call.whole(
            KAC_(kalman_set_transition)(self(call), call.given(&other.transition), other.control_matrix));
      case 6: return call.whole(KAC_(kalman_set_sensor)(self(call), call.given(&other.sensor)));
      default:
        return call.reading(moments(self(call), call.index(KAC_(kalman_time)(self()) + 1), count,
                                    call.output<Real>(count * n), call.output<Real>(count * n * n, 1), 0));
    }
  }

  void read(Reading& digest) override {
    const std::uint64_t first = KAC_(kalman_first_time)(self());
    digest.add_each(first, KAC_(kalman_time)(self()), KAC_(kalman_log_likelihood)(self()),
                    KAC_(kalman_log_likelihood_increment)(self()));
    read_gaussian(digest, sizes_.states,
                  [&](Real* mean, Real* covariance) { return KAC_(kalman_state)(self(), mean, covariance); });
    read_gaussian(digest, sizes_.observed, [&](Real* mean, Real* covariance) {
      return KAC_(kalman_forecast)(self(), mean, covariance);
    });
    read_gaussian(digest, sizes_.states, [&](Real* mean, Real* covariance) {
      return KAC_(kalman_smoothed)(self(), first, 1, mean, covariance, 0);
    });
  }

 private:
  // It points into `matrices_`.
  KAC_(kalman_model) with_matrices(Real gain, Real variance) {
    const std::size_t n = sizes_.states;
    const std::size_t m = sizes_.observed;
    matrices_ = {matrix_of(n, n, gain), matrix_of(n, n, variance), matrix_of(m, n, gain),
                 matrix_of(m, m, variance), matrix_of(n, sizes_.controls, 1)};
    KAC_(kalman_model) made = sizes_;
    made.initial_covariance = matrices_[1].data();
    made.transition = {matrices_[0].data(), nullptr, matrices_[1].data()};
    made.sensor = {matrices_[2].data(), nullptr, matrices_[3].data()};
    made.control_matrix = matrices_[4].data();
    return made;
  }

  KAC_(kalman_model) sizes_;
  std::array<std::vector<Real>, 5> matrices_;
};
