/* The C hosts, once for each precision. As the manual advises, they use the array calls on whole columns. */

static int32_t KAC_(place_robot)(void* context, const KAC_(block)* block) {
  (void)context;
  for (size_t k = 0; k < 3; ++k) {
    for (size_t i = 0; i < block->count; ++i)
      block->state[k * block->stride + i] = block->normals[k * block->noise_stride + i] / 10;
  }
  return 0;
}

static int32_t KAC_(drive)(void* context, const KAC_(block)* block, const void* control) {
  const REAL distance = ((const REAL*)control)[0];
  const REAL turn = ((const REAL*)control)[1];
  const size_t count = block->count;
  REAL* x = block->state;
  REAL* y = x + block->stride;
  REAL* heading = y + block->stride;
  REAL sines[BLOCK];
  REAL cosines[BLOCK];
  (void)context;
  for (size_t i = 0; i < count; ++i)
    heading[i] += turn + (REAL)TURN_SD * block->normals[block->noise_stride + i];
  KAC_(wrap_angle_array)(heading, heading, count);
  KAC_(sin_array)(heading, sines, count);
  KAC_(cos_array)(heading, cosines, count);
  for (size_t i = 0; i < count; ++i) {
    const REAL travelled = distance + (REAL)DISTANCE_SD * block->normals[i];
    x[i] += travelled * cosines[i];
    y[i] += travelled * sines[i];
  }
  return 0;
}

static int32_t KAC_(sight)(void* context, const KAC_(block)* block, const void* observation, REAL* values) {
  const REAL landmark_x[] = LANDMARK_X;
  const REAL landmark_y[] = LANDMARK_Y;
  const REAL constant = -KAC_(log)((REAL)(6.283185307179586 * RANGE_SD * BEARING_SD));
  const REAL* seen = observation;
  const size_t count = block->count;
  REAL east[BLOCK];
  REAL north[BLOCK];
  REAL ranges[BLOCK];
  REAL bearings[BLOCK];
  (void)context;
  if (count == 0) return 0;
  for (size_t i = 0; i < count; ++i) values[i] = LANDMARKS * constant;
  for (size_t k = 0; k < LANDMARKS; ++k) {
    for (size_t i = 0; i < count; ++i) {
      east[i] = landmark_x[k] - block->state[i];
      north[i] = landmark_y[k] - block->state[block->stride + i];
      ranges[i] = east[i] * east[i] + north[i] * north[i];
    }
    KAC_(sqrt_array)(ranges, ranges, count);
    KAC_(atan2_array)(north, east, bearings, count);
    for (size_t i = 0; i < count; ++i) bearings[i] -= block->state[2 * block->stride + i] + seen[2 * k + 1];
    KAC_(wrap_angle_array)(bearings, bearings, count);
    for (size_t i = 0; i < count; ++i) {
      const REAL range = (ranges[i] - seen[2 * k]) / (REAL)RANGE_SD;
      const REAL bearing = bearings[i] / (REAL)BEARING_SD;
      values[i] -= (range * range + bearing * bearing) / 2;
    }
  }
  return 0;
}

KAC_(filter_model) KAC_(bench_robot)(void) {
  return (KAC_(filter_model)){.size = sizeof(KAC_(filter_model)),
                              .dimension = 3,
                              .normals = 3,
                              .start = KAC_(place_robot),
                              .move = KAC_(drive),
                              .log_potential = KAC_(sight)};
}

static int32_t KAC_(break_out)(void* context, const KAC_(block)* block) {
  (void)context;
  for (size_t i = 0; i < block->count; ++i) {
    block->state[i] = POPULATION - FIRST_CASES;
    block->state[block->stride + i] = block->state[2 * block->stride + i] = FIRST_CASES;
  }
  return 0;
}

static int32_t KAC_(spread)(void* context, const KAC_(block)* block, const void* control) {
  REAL* susceptible = block->state;
  REAL* infectious = susceptible + block->stride;
  REAL* fresh = infectious + block->stride;
  (void)context;
  (void)control;
  for (size_t i = 0; i < block->count; ++i) fresh[i] = (REAL)(-CONTACTS / POPULATION) * infectious[i];
  KAC_(expm1_array)(fresh, fresh, block->count);
  for (size_t i = 0; i < block->count; ++i) {
    kac_generator generator;
    KAC_(count) infected = 0;
    KAC_(count) recovered = 0;
    KAC_(count) imported = 0;
    kac_generator_open(&generator, block->key, block->first + i);
    if (KAC_(binomial_draw)(&generator, (KAC_(count))susceptible[i], -fresh[i], &infected) != KAC_OK ||
        KAC_(binomial_draw)(&generator, (KAC_(count))infectious[i], (REAL)RECOVERY, &recovered) != KAC_OK ||
        KAC_(poisson_draw)(&generator, (REAL)IMPORTS, &imported) != KAC_OK)
      return 1;
    susceptible[i] -= (REAL)infected;
    infectious[i] += (REAL)(infected + imported - recovered);
    fresh[i] = (REAL)infected;
  }
  return 0;
}

static int32_t KAC_(report)(void* context, const KAC_(block)* block, const void* observation, REAL* values) {
  (void)context;
  for (size_t i = 0; i < block->count; ++i)
    values[i] = (REAL)REPORTED * block->state[2 * block->stride + i] + (REAL)FALSE_REPORTS;
  return KAC_(poisson_log_density)(observation, 0, values, 1, values, block->count);
}

KAC_(filter_model) KAC_(bench_epidemic)(void) {
  return (KAC_(filter_model)){.size = sizeof(KAC_(filter_model)),
                              .dimension = 3,
                              .start = KAC_(break_out),
                              .move = KAC_(spread),
                              .log_potential = KAC_(report)};
}

static int32_t KAC_(draw_prior)(void* context, const KAC_(block)* block) {
  (void)context;
  for (size_t k = 0; k < COVARIATES; ++k) {
    for (size_t i = 0; i < block->count; ++i)
      block->state[k * block->stride + i] = block->normals[k * block->noise_stride + i];
  }
  return 0;
}

static REAL KAC_(log_prior_of)(const KAC_(block)* block, size_t i) {
  REAL squares = 0;
  for (size_t k = 0; k < COVARIATES; ++k)
    squares += block->state[k * block->stride + i] * block->state[k * block->stride + i];
  return -squares / 2;
}

static int32_t KAC_(log_prior)(void* context, const KAC_(block)* block, REAL* values) {
  (void)context;
  for (size_t i = 0; i < block->count; ++i) values[i] = KAC_(log_prior_of)(block, i);
  return 0;
}

/* The arrays run over the data, so that one chain gains from them too. */
static int32_t KAC_(log_likelihood)(void* context, const KAC_(block)* block, uint32_t factor, REAL* values) {
  static const REAL zeros[ROWS];
  const regression* data = context;
  const REAL* rows = (const REAL*)data->rows + factor * data->batch * (COVARIATES + 1);
  REAL odds[ROWS] = {0};
  for (size_t i = 0; i < block->count; ++i) {
    REAL sum = 0;
    for (size_t j = 0; j < data->batch; ++j) {
      const REAL* row = rows + j * (COVARIATES + 1);
      REAL log_odds = 0;
      for (size_t k = 0; k < COVARIATES; ++k) log_odds += row[k] * block->state[k * block->stride + i];
      odds[j] = log_odds;
      sum += row[COVARIATES] * log_odds;
    }
    KAC_(log_add_exp_array)(zeros, odds, odds, data->batch);
    for (size_t j = 0; j < data->batch; ++j) sum -= odds[j];
    values[i] = sum;
  }
  return 0;
}

static int32_t KAC_(log_posterior)(void* context, const KAC_(block)* block, REAL* values) {
  KAC_(log_likelihood)(context, block, 0, values);
  for (size_t i = 0; i < block->count; ++i) values[i] += KAC_(log_prior_of)(block, i);
  return 0;
}

KAC_(sampler_model) KAC_(bench_logistic)(regression* data) {
  return (KAC_(sampler_model)){.size = sizeof(KAC_(sampler_model)),
                               .dimension = COVARIATES,
                               .normals = COVARIATES,
                               .context = data,
                               .start = KAC_(draw_prior),
                               .log_base = KAC_(log_prior),
                               .log_factor = KAC_(log_likelihood)};
}

KAC_(chains_model) KAC_(bench_logistic_posterior)(regression* data) {
  return (KAC_(chains_model)){.size = sizeof(KAC_(chains_model)),
                              .dimension = COVARIATES,
                              .normals = COVARIATES,
                              .context = data,
                              .start = KAC_(draw_prior),
                              .log_density = KAC_(log_posterior)};
}
