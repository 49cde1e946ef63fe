/* The C host, once for each precision. */

static int32_t KAC_(start)(void* context, const KAC_(block)* block) {
  (void)context;
  for (size_t k = 0; k < DIMENSION; ++k) {
    for (size_t i = 0; i < block->count; ++i)
      block->state[k * block->stride + i] = block->normals[k * block->noise_stride + i];
  }
  return 0;
}

/* values = weight * |x - centre|^2 */
static int32_t KAC_(quadratic)(const KAC_(block)* block, REAL weight, REAL centre, REAL* restrict values) {
  const REAL* x = block->state;
  for (size_t i = 0; i < block->count; ++i) {
    REAL sum = 0;
    for (size_t k = 0; k < DIMENSION; ++k) {
      const REAL gap = x[k * block->stride + i] - centre;
      sum += gap * gap;
    }
    values[i] = weight * sum;
  }
  return 0;
}

static int32_t KAC_(log_base)(void* context, const KAC_(block)* block, REAL* values) {
  (void)context;
  return KAC_(quadratic)(block, (REAL)-0.5, 0, values);
}

static int32_t KAC_(log_factor)(void* context, const KAC_(block)* block, uint32_t factor, REAL* values) {
  (void)context;
  (void)factor;
  return KAC_(quadratic)(block, -5, 1, values);
}

double KAC_(bench_tempering)(void* memory, size_t bytes, uint64_t seed) {
  const KAC_(sampler_model) model = {.size = sizeof model,
                                     .dimension = DIMENSION,
                                     .normals = DIMENSION,
                                     .start = KAC_(start),
                                     .log_base = KAC_(log_base),
                                     .log_factor = KAC_(log_factor)};
  const KAC_(sampler_options) options = {
      .size = sizeof options, .count = PARTICLES, .seed = seed, .moves = MOVES};
  KAC_(sampler)* sampler = NULL;
  if (KAC_(sampler_init)(&sampler, memory, bytes, &model, NULL, &options) != KAC_OK) return NAN;
  if (KAC_(sampler_run)(sampler, 0) != KAC_OK) return NAN;
  KAC_(cloud)* cloud = KAC_(sampler_cloud)(sampler);
  return KAC_(cloud_time)(cloud) == STAGES ? KAC_(cloud_log_z)(cloud) : NAN;
}
