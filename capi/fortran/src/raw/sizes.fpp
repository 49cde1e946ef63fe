! Written from kac.h by capi/bindings/generate.py. Do not edit.
#define KAC_ROUND_UP_(value,unit) ((((int(value, kac_word) + (int(unit, kac_word) - 1_kac_word)) - mod((int(value, \
  kac_word) + (int(unit, kac_word) - 1_kac_word)), int(unit, kac_word))) / int(unit, kac_word)) * int(unit, kac_word))
#define KAC_LARGER_(a,b) merge(int(a, kac_word), int(b, kac_word), merge(1_kac_word, 0_kac_word, int(a, kac_word) > \
  int(b, kac_word)) /= 0)
#define KAC_SMALLER_(a,b) merge(int(a, kac_word), int(b, kac_word), merge(1_kac_word, 0_kac_word, int(a, kac_word) < \
  int(b, kac_word)) /= 0)
#define KAC_WORKSPACE_BYTES_(real) (512_kac_word * int(real, kac_word))
#define KAC_SUMS_BYTES_(real,count) KAC_ROUND_UP_((((KAC_ROUND_UP_(count, 256_kac_word) - mod(KAC_ROUND_UP_(count, \
  256_kac_word), 256_kac_word)) / 256_kac_word) * (8_kac_word + (4_kac_word * int(real, kac_word)))), 64_kac_word)
#define KAC_STRIDE_(count) ior(KAC_ROUND_UP_(count, 16_kac_word), 16_kac_word)
#define KAC_TEAM_BYTES(workers,scratch) ((512_kac_word + 64_kac_word) + (int(workers, kac_word) * (128_kac_word + \
  KAC_ROUND_UP_(scratch, 128_kac_word))))
#define KAC_RESAMPLER_BYTES(capacity) KAC_RESAMPLER_BYTES_FOR(8_kac_word, capacity)
#define KACF_RESAMPLER_BYTES(capacity) KAC_RESAMPLER_BYTES_FOR(4_kac_word, capacity)
#define KAC_RESAMPLER_BYTES_FOR(real,capacity) ((((512_kac_word + 64_kac_word) + KAC_SUMS_BYTES_(real, capacity)) + \
  (KAC_STRIDE_(capacity) * int(real, kac_word))) + KAC_WORKSPACE_BYTES_(real))
#define KAC_RESAMPLER_SCRATCH_BYTES_FOR(real) KAC_WORKSPACE_BYTES_(real)
#define KAC_SYSTEM_BYTES(count,dimension,noises,payload_bytes) KAC_SYSTEM_BYTES_FOR(8_kac_word, count, dimension, \
  noises, payload_bytes, 0_kac_word)
#define KACF_SYSTEM_BYTES(count,dimension,noises,payload_bytes) KAC_SYSTEM_BYTES_FOR(4_kac_word, count, dimension, \
  noises, payload_bytes, 0_kac_word)
#define KAC_SYSTEM_BYTES_FOR(real,count,dimension,noises,payload_bytes,block) ((512_kac_word + \
  KAC_PARTICLES_BYTES_(real, count, dimension, payload_bytes)) + KAC_SCRATCH_BYTES_(real, count, noises, block))
#define KAC_SYSTEM_SCRATCH_BYTES_FOR(real,count,noises,block) KAC_SCRATCH_BYTES_(real, count, noises, block)
#define KAC_BLOCK_(count,noises,block) KAC_SMALLER_((int(block, kac_word) + (merge(1_kac_word, 0_kac_word, int(block, \
  kac_word) == 0_kac_word) * (512_kac_word - (merge(1_kac_word, 0_kac_word, int(noises, kac_word) > 15_kac_word) * \
  32_kac_word)))), KAC_ROUND_UP_(count, 32_kac_word))
#define KAC_PARTICLES_BYTES_(real,count,dimension,payload_bytes) (((256_kac_word + KAC_SUMS_BYTES_(real, count)) + \
  (KAC_STRIDE_(count) * (((int(dimension, kac_word) + 2_kac_word) * int(real, kac_word)) + 4_kac_word))) + \
  KAC_ROUND_UP_((int(count, kac_word) * int(payload_bytes, kac_word)), 64_kac_word))
#define KAC_SCRATCH_BYTES_(real,count,noises,block) KAC_LARGER_(KAC_WORKSPACE_BYTES_(real), ((KAC_BLOCK_(count, \
  noises, block) * int(noises, kac_word)) * int(real, kac_word)))
#define KAC_FILTER_BYTES(count,dimension,noises,payload_bytes) KAC_FILTER_BYTES_FOR(8_kac_word, count, dimension, \
  noises, payload_bytes, 0_kac_word)
#define KACF_FILTER_BYTES(count,dimension,noises,payload_bytes) KAC_FILTER_BYTES_FOR(4_kac_word, count, dimension, \
  noises, payload_bytes, 0_kac_word)
#define KAC_FILTER_BYTES_FOR(real,count,dimension,noises,payload_bytes,block) KAC_SYSTEM_BYTES_FOR(real, count, \
  dimension, noises, payload_bytes, block)
#define KAC_TRIANGLE_(size) (((int(size, kac_word) * (int(size, kac_word) + 1_kac_word)) - mod((int(size, kac_word) * \
  (int(size, kac_word) + 1_kac_word)), 2_kac_word)) / 2_kac_word)
#define KAC_GAUSSIAN_(states) (KAC_TRIANGLE_(states) + int(states, kac_word))
#define KAC_LINEAR_SCRATCH_BYTES_(real,states,observed) ((KAC_LINEAR_COLUMNS_(states, KAC_LINEAR_ROWS_(states, \
  observed)) * 32_kac_word) * int(real, kac_word))
#define KAC_LINEAR_ROWS_(states,observed) (int(states, kac_word) + (merge(1_kac_word, 0_kac_word, int(observed, \
  kac_word) > int(states, kac_word)) * (int(observed, kac_word) - int(states, kac_word))))
#define KAC_LINEAR_COLUMNS_(states,rows) ((KAC_GAUSSIAN_(states) + KAC_TRIANGLE_(rows)) + (int(rows, kac_word) * \
  ((int(rows, kac_word) + (3_kac_word * int(states, kac_word))) + 6_kac_word)))
#define KAC_KALMAN_BYTES(states,observed,controls,window) KAC_KALMAN_BYTES_FOR(8_kac_word, states, observed, controls, \
  window)
#define KACF_KALMAN_BYTES(states,observed,controls,window) KAC_KALMAN_BYTES_FOR(4_kac_word, states, observed, \
  controls, window)
#define KAC_KALMAN_BYTES_FOR(real,states,observed,controls,window) ((512_kac_word + 256_kac_word) + (int(real, \
  kac_word) * (((KAC_KALMAN_MODEL_(states, observed, controls) + (KAC_GAUSSIAN_(states) * merge(1_kac_word, \
  0_kac_word, merge(1_kac_word, 0_kac_word, int(window, kac_word) == 0_kac_word) /= 0))) + (KAC_GAUSSIAN_((2_kac_word \
  * int(states, kac_word))) * int(window, kac_word))) + KAC_KALMAN_SCRATCH_(KAC_LINEAR_ROWS_(states, observed)))))
#define KAC_KALMAN_MODEL_(n,m,controls) ((((2_kac_word * KAC_GAUSSIAN_(n)) + (int(n, kac_word) * (int(n, kac_word) + \
  int(controls, kac_word)))) + KAC_GAUSSIAN_(m)) + (int(m, kac_word) * ((2_kac_word * int(n, kac_word)) + int(m, \
  kac_word))))
#define KAC_KALMAN_SCRATCH_(rows) (int(rows, kac_word) * ((6_kac_word * int(rows, kac_word)) + 10_kac_word))
#define KAC_INTERACTING_BYTES(count,dimension,noises,payload_bytes,states,observed) \
  KAC_INTERACTING_BYTES_FOR(8_kac_word, count, dimension, noises, payload_bytes, states, observed, 0_kac_word)
#define KACF_INTERACTING_BYTES(count,dimension,noises,payload_bytes,states,observed) \
  KAC_INTERACTING_BYTES_FOR(4_kac_word, count, dimension, noises, payload_bytes, states, observed, 0_kac_word)
#define KAC_INTERACTING_BYTES_FOR(real,count,dimension,noises,payload_bytes,states,observed,block) \
  ((KAC_SYSTEM_BYTES_FOR(real, count, (KAC_GAUSSIAN_(states) + int(dimension, kac_word)), noises, payload_bytes, \
  block) + ((KAC_STRIDE_(count) * KAC_GAUSSIAN_(states)) * int(real, kac_word))) + KAC_LINEAR_SCRATCH_BYTES_(real, \
  states, observed))
#define KAC_KERNEL_BYTES_(real,count,dimension,noises,payload_bytes) (((KAC_ROUND_UP_((((int(dimension, kac_word) * \
  2_kac_word) + KAC_DENSE_(dimension)) * int(real, kac_word)), 64_kac_word) + KAC_ROUND_UP_((((KAC_ROUND_UP_(count, \
  128_kac_word) - mod(KAC_ROUND_UP_(count, 128_kac_word), 128_kac_word)) / 128_kac_word) * 8_kac_word), 64_kac_word)) \
  + KAC_ROUND_UP_((int(count, kac_word) * (int(dimension, kac_word) + 1_kac_word)), 64_kac_word)) + \
  KAC_KERNEL_SCRATCH_BYTES_(real, count, dimension, noises, payload_bytes))
#define KAC_KERNEL_SCRATCH_BYTES_(real,count,dimension,noises,payload_bytes) ((192_kac_word + ((KAC_TILE_(count, \
  dimension) * ((KAC_NOISE_COLUMNS_(dimension, noises) + int(dimension, kac_word)) + 4_kac_word)) * int(real, \
  kac_word))) + KAC_ROUND_UP_((KAC_SMALLER_(KAC_TILE_(count, dimension), count) * int(payload_bytes, kac_word)), \
  64_kac_word))
#define KAC_DENSE_(dimension) ((merge(1_kac_word, 0_kac_word, int(dimension, kac_word) <= 256_kac_word) * \
  int(dimension, kac_word)) * int(dimension, kac_word))
#define KAC_TILE_(count,dimension) KAC_SMALLER_(KAC_ROUND_UP_(count, 128_kac_word), shiftl(128_kac_word, \
  (merge(1_kac_word, 0_kac_word, int(dimension, kac_word) <= 8_kac_word) + merge(1_kac_word, 0_kac_word, \
  int(dimension, kac_word) <= 2_kac_word))))
#define KAC_NOISE_COLUMNS_(dimension,noises) (KAC_LARGER_((int(dimension, kac_word) * 2_kac_word), (int(noises, \
  kac_word) + 1_kac_word)) + 1_kac_word)
#define KAC_NEST_BYTES_(real,count,columns,outer_noises,particles,dimension,noises,payload_bytes) \
  (KAC_SYSTEM_BYTES_FOR(real, count, columns, outer_noises, KAC_PARTICLES_BYTES_(real, particles, dimension, \
  payload_bytes), 32_kac_word) + KAC_SYSTEM_BYTES_FOR(real, particles, dimension, noises, payload_bytes, 0_kac_word))
#define KAC_SPREAD_BYTES_(whole,real,ranks,count,columns,filter_bytes) ((int(whole, kac_word) + (merge(1_kac_word, \
  0_kac_word, int(ranks, kac_word) > 1_kac_word) * KAC_PLACES_BYTES_(real, ranks, count, columns))) - ((int(count, \
  kac_word) - KAC_RANK_SHARE_(count, ranks)) * int(filter_bytes, kac_word)))
#define KAC_RANK_SHARE_(count,ranks) ((((int(count, kac_word) + int(ranks, kac_word)) - 1_kac_word) - mod(((int(count, \
  kac_word) + int(ranks, kac_word)) - 1_kac_word), int(ranks, kac_word))) / int(ranks, kac_word))
#define KAC_PLACES_BYTES_(real,ranks,count,columns) (((2_kac_word * KAC_ROUND_UP_((4_kac_word * int(count, kac_word)), \
  64_kac_word)) + KAC_ROUND_UP_((4_kac_word * (KAC_RANK_SHARE_(count, ranks) + int(ranks, kac_word))), 64_kac_word)) + \
  KAC_ROUND_UP_((((KAC_RANK_SHARE_(count, ranks) * (int(ranks, kac_word) + 1_kac_word)) * int(columns, kac_word)) * \
  int(real, kac_word)), 64_kac_word))
#define KAC_ISLANDS_BYTES(islands,particles,dimension,noises,payload_bytes) KAC_ISLANDS_BYTES_FOR(8_kac_word, islands, \
  particles, dimension, noises, payload_bytes)
#define KACF_ISLANDS_BYTES(islands,particles,dimension,noises,payload_bytes) KAC_ISLANDS_BYTES_FOR(4_kac_word, \
  islands, particles, dimension, noises, payload_bytes)
#define KAC_ISLANDS_BYTES_FOR(real,islands,particles,dimension,noises,payload_bytes) KAC_NEST_BYTES_(real, islands, \
  1_kac_word, 0_kac_word, particles, dimension, noises, payload_bytes)
#define KAC_SPREAD_ISLANDS_BYTES_FOR(real,ranks,islands,particles,dimension,noises,payload_bytes) \
  KAC_SPREAD_BYTES_(KAC_ISLANDS_BYTES_FOR(real, islands, particles, dimension, noises, payload_bytes), real, ranks, \
  islands, 1_kac_word, KAC_PARTICLES_BYTES_(real, particles, dimension, payload_bytes))
#define KAC_ISLANDS_SCRATCH_BYTES_FOR(real,particles,noises) KAC_SCRATCH_BYTES_(real, particles, noises, 0_kac_word)
#define KAC_SMC2_BYTES(count,parameters,prior_noises,instance_bytes,particles,dimension,noises,payload_bytes) \
  KAC_SMC2_BYTES_FOR(8_kac_word, count, parameters, prior_noises, instance_bytes, particles, dimension, noises, \
  payload_bytes)
#define KACF_SMC2_BYTES(count,parameters,prior_noises,instance_bytes,particles,dimension,noises,payload_bytes) \
  KAC_SMC2_BYTES_FOR(4_kac_word, count, parameters, prior_noises, instance_bytes, particles, dimension, noises, \
  payload_bytes)
#define KAC_SMC2_BYTES_FOR(real,count,parameters,prior_noises,instance_bytes,particles,dimension,noises,payload_bytes) \
  (((KAC_NEST_BYTES_(real, count, KAC_SMC2_COLUMNS_(parameters), prior_noises, particles, dimension, noises, \
  payload_bytes) + KAC_SMC2_LEDGER_BYTES_(real, parameters, KAC_SMC2_COLUMNS_(parameters))) + \
  KAC_ROUND_UP_(instance_bytes, 64_kac_word)) + KAC_ROUND_UP_((int(parameters, kac_word) * int(real, kac_word)), \
  64_kac_word))
#define \
  KAC_SPREAD_SMC2_BYTES_FOR(real,ranks,count,parameters,prior_noises,instance_bytes,particles,dimension,noises,payload_bytes) \
  KAC_SPREAD_BYTES_(KAC_SMC2_BYTES_FOR(real, count, parameters, prior_noises, instance_bytes, particles, dimension, \
  noises, payload_bytes), real, ranks, count, KAC_SMC2_COLUMNS_(parameters), KAC_PARTICLES_BYTES_(real, particles, \
  dimension, payload_bytes))
#define KAC_SMC2_SCRATCH_BYTES_FOR(real,parameters,instance_bytes,particles,dimension,noises,payload_bytes) \
  ((((KAC_SCRATCH_BYTES_(real, particles, noises, 0_kac_word) + KAC_SMC2_TILE_BYTES_(real, \
  KAC_SMC2_COLUMNS_(parameters))) + KAC_ROUND_UP_(instance_bytes, 64_kac_word)) + KAC_ROUND_UP_((int(parameters, \
  kac_word) * int(real, kac_word)), 64_kac_word)) + KAC_PARTICLES_BYTES_(real, particles, dimension, payload_bytes))
#define KAC_SMC2_TILE_BYTES_(real,columns) (((int(columns, kac_word) + 1_kac_word) * 32_kac_word) * int(real, \
  kac_word))
#define KAC_SMC2_COLUMNS_(parameters) ((3_kac_word * int(parameters, kac_word)) + 4_kac_word)
#define KAC_SMC2_LEDGER_BYTES_(real,parameters,columns) ((256_kac_word + KAC_ROUND_UP_(((((2_kac_word * \
  int(parameters, kac_word)) + 5_kac_word) * int(parameters, kac_word)) * int(real, kac_word)), 64_kac_word)) + \
  KAC_SMC2_TILE_BYTES_(real, columns))
#define KAC_KALMAN_SAMPLER_BYTES(count,parameters,prior_noises,states,observed) \
  KAC_KALMAN_SAMPLER_BYTES_FOR(8_kac_word, count, parameters, prior_noises, states, observed)
#define KACF_KALMAN_SAMPLER_BYTES(count,parameters,prior_noises,states,observed) \
  KAC_KALMAN_SAMPLER_BYTES_FOR(4_kac_word, count, parameters, prior_noises, states, observed)
#define KAC_KALMAN_SAMPLER_BYTES_FOR(real,count,parameters,prior_noises,states,observed) ((KAC_SYSTEM_BYTES_FOR(real, \
  count, (KAC_SMC2_COLUMNS_(parameters) + KAC_GAUSSIAN_(states)), prior_noises, 0_kac_word, 32_kac_word) + \
  KAC_SMC2_LEDGER_BYTES_(real, parameters, (KAC_SMC2_COLUMNS_(parameters) + KAC_GAUSSIAN_(states)))) + \
  KAC_LINEAR_SCRATCH_BYTES_(real, states, observed))
#define KAC_KALMAN_SAMPLER_SCRATCH_BYTES_FOR(real,parameters,states,observed) KAC_LARGER_(KAC_WORKSPACE_BYTES_(real), \
  (KAC_SMC2_TILE_BYTES_(real, (KAC_SMC2_COLUMNS_(parameters) + KAC_GAUSSIAN_(states))) + \
  KAC_LINEAR_SCRATCH_BYTES_(real, states, observed)))
#define KAC_CHAINS_BYTES(count,dimension,noises,payload_bytes,quantities) KAC_CHAINS_BYTES_FOR(8_kac_word, count, \
  dimension, noises, payload_bytes, quantities)
#define KACF_CHAINS_BYTES(count,dimension,noises,payload_bytes,quantities) KAC_CHAINS_BYTES_FOR(4_kac_word, count, \
  dimension, noises, payload_bytes, quantities)
#define KAC_CHAINS_BYTES_FOR(real,count,dimension,noises,payload_bytes,quantities) (((((((512_kac_word + 256_kac_word) \
  + KAC_KERNEL_BYTES_(real, count, dimension, noises, payload_bytes)) + KAC_WARM_UP_BYTES_(real, dimension)) + \
  KAC_MONITOR_BYTES_(real, count, (int(quantities, kac_word) + (merge(1_kac_word, 0_kac_word, int(quantities, \
  kac_word) == 0_kac_word) * int(dimension, kac_word))))) + KAC_WALKERS_BYTES_(real, count, dimension, payload_bytes)) \
  + KAC_WALKERS_BYTES_(real, KAC_TRACE_(real, count, dimension, payload_bytes), dimension, payload_bytes)) + \
  ((KAC_TILE_(count, dimension) * int(quantities, kac_word)) * int(real, kac_word)))
#define KAC_CHAINS_SCRATCH_BYTES_FOR(real,count,dimension,noises,payload_bytes) KAC_KERNEL_SCRATCH_BYTES_(real, count, \
  dimension, noises, payload_bytes)
#define KAC_ROWS_(count) (int(count, kac_word) + (merge(1_kac_word, 0_kac_word, int(count, kac_word) >= 256_kac_word) \
  * 16_kac_word))
#define KAC_WALKERS_BYTES_(real,count,dimension,payload_bytes) (KAC_ROUND_UP_(((KAC_ROWS_(count) * (int(dimension, \
  kac_word) + 1_kac_word)) * int(real, kac_word)), 64_kac_word) + KAC_ROUND_UP_((int(count, kac_word) * \
  int(payload_bytes, kac_word)), 64_kac_word))
#define KAC_TRACE_(real,count,dimension,payload_bytes) (128_kac_word * merge(1_kac_word, 0_kac_word, merge(1_kac_word, \
  0_kac_word, int(count, kac_word) <= 64_kac_word) /= 0 .and. merge(1_kac_word, 0_kac_word, ((int(dimension, kac_word) \
  * int(real, kac_word)) + int(payload_bytes, kac_word)) <= 128_kac_word) /= 0))
#define KAC_LEARNED_(dimension) ((merge(1_kac_word, 0_kac_word, int(dimension, kac_word) <= 32_kac_word) * \
  int(dimension, kac_word)) * int(dimension, kac_word))
#define KAC_WARM_UP_BYTES_(real,dimension) (64_kac_word + KAC_ROUND_UP_((((int(dimension, kac_word) * 3_kac_word) + \
  (2_kac_word * KAC_LEARNED_(dimension))) * int(real, kac_word)), 64_kac_word))
#define KAC_PIECES_(count) (4_kac_word * (((15_kac_word - mod(15_kac_word, KAC_LARGER_(count, 1_kac_word))) / \
  KAC_LARGER_(count, 1_kac_word)) + 1_kac_word))
#define KAC_MONITOR_BYTES_(real,count,quantities) ((64_kac_word + KAC_ROUND_UP_(((int(quantities, kac_word) * \
  3_kac_word) * int(real, kac_word)), 64_kac_word)) + KAC_ROUND_UP_((((KAC_ROWS_(count) * (KAC_PIECES_(count) + \
  2_kac_word)) * int(quantities, kac_word)) * int(real, kac_word)), 64_kac_word))
#define KAC_HISTORY_BYTES(count,dimension,payload_bytes,capacity) KAC_HISTORY_BYTES_FOR(8_kac_word, count, dimension, \
  payload_bytes, capacity)
#define KACF_HISTORY_BYTES(count,dimension,payload_bytes,capacity) KAC_HISTORY_BYTES_FOR(4_kac_word, count, dimension, \
  payload_bytes, capacity)
#define KAC_HISTORY_BYTES_FOR(real,count,dimension,payload_bytes,capacity) (KAC_SYSTEM_BYTES_FOR(real, count, \
  dimension, 0_kac_word, payload_bytes, 0_kac_word) + KAC_ARCHIVE_BYTES_(real, count, dimension, payload_bytes, \
  capacity))
#define KAC_ARCHIVE_BYTES_(real,count,dimension,payload_bytes,capacity) ((((192_kac_word + (KAC_FRAME_BYTES_(real, \
  count, dimension, payload_bytes) * int(capacity, kac_word))) + KAC_ROUND_UP_((int(capacity, kac_word) * 4_kac_word), \
  64_kac_word)) + KAC_ROUND_UP_(((int(capacity, kac_word) * int(dimension, kac_word)) * int(real, kac_word)), \
  64_kac_word)) + KAC_ROUND_UP_((int(capacity, kac_word) * int(payload_bytes, kac_word)), 64_kac_word))
#define KAC_FRAME_BYTES_(real,count,dimension,payload_bytes) ((KAC_STRIDE_(count) * (((int(dimension, kac_word) + \
  1_kac_word) * int(real, kac_word)) + 4_kac_word)) + KAC_ROUND_UP_((int(count, kac_word) * int(payload_bytes, \
  kac_word)), 64_kac_word))
#define KAC_PATH_CHAIN_BYTES(count,length,dimension,noises,payload_bytes,quantities) \
  KAC_PATH_CHAIN_BYTES_FOR(8_kac_word, count, length, dimension, noises, payload_bytes, quantities)
#define KACF_PATH_CHAIN_BYTES(count,length,dimension,noises,payload_bytes,quantities) \
  KAC_PATH_CHAIN_BYTES_FOR(4_kac_word, count, length, dimension, noises, payload_bytes, quantities)
#define KAC_PATH_CHAIN_BYTES_FOR(real,count,length,dimension,noises,payload_bytes,quantities) \
  ((((KAC_SYSTEM_BYTES_FOR(real, count, dimension, noises, payload_bytes, 0_kac_word) + 256_kac_word) + \
  KAC_ARCHIVE_BYTES_(real, count, dimension, payload_bytes, length)) + KAC_MONITOR_BYTES_(real, 1_kac_word, \
  (int(quantities, kac_word) + ((merge(1_kac_word, 0_kac_word, int(quantities, kac_word) == 0_kac_word) * int(length, \
  kac_word)) * int(dimension, kac_word))))) + KAC_ROUND_UP_((int(quantities, kac_word) * int(real, kac_word)), \
  64_kac_word))
#define KAC_FIXED_LAG_BYTES(count,dimension,payload_bytes,lag) KAC_FIXED_LAG_BYTES_FOR(8_kac_word, count, dimension, \
  payload_bytes, lag)
#define KACF_FIXED_LAG_BYTES(count,dimension,payload_bytes,lag) KAC_FIXED_LAG_BYTES_FOR(4_kac_word, count, dimension, \
  payload_bytes, lag)
#define KAC_FIXED_LAG_BYTES_FOR(real,count,dimension,payload_bytes,lag) ((KAC_SYSTEM_BYTES_FOR(real, count, dimension, \
  0_kac_word, payload_bytes, 0_kac_word) + 448_kac_word) + (KAC_LAG_FRAME_BYTES_(real, count, dimension, \
  payload_bytes) * (int(lag, kac_word) + 1_kac_word)))
#define KAC_LAG_FRAME_BYTES_(real,count,dimension,payload_bytes) ((64_kac_word + (KAC_STRIDE_(count) * \
  ((int(dimension, kac_word) * int(real, kac_word)) + 4_kac_word))) + KAC_ROUND_UP_((int(count, kac_word) * \
  int(payload_bytes, kac_word)), 64_kac_word))
#define KAC_BACKWARD_BYTES(count,dimension,payload_bytes,capacity,paths) KAC_BACKWARD_BYTES_FOR(8_kac_word, count, \
  dimension, payload_bytes, capacity, paths)
#define KACF_BACKWARD_BYTES(count,dimension,payload_bytes,capacity,paths) KAC_BACKWARD_BYTES_FOR(4_kac_word, count, \
  dimension, payload_bytes, capacity, paths)
#define KAC_BACKWARD_BYTES_FOR(real,count,dimension,payload_bytes,capacity,paths) (((KAC_SYSTEM_BYTES_FOR(real, paths, \
  dimension, 0_kac_word, payload_bytes, 0_kac_word) + 192_kac_word) + KAC_PARTICLES_BYTES_(real, count, dimension, \
  payload_bytes)) + (KAC_ROUND_UP_((int(paths, kac_word) * 4_kac_word), 64_kac_word) * int(capacity, kac_word)))
#define KAC_REJUVENATOR_BYTES(count,dimension,moved,noises,payload_bytes) KAC_REJUVENATOR_BYTES_FOR(8_kac_word, count, \
  dimension, moved, noises, payload_bytes)
#define KACF_REJUVENATOR_BYTES(count,dimension,moved,noises,payload_bytes) KAC_REJUVENATOR_BYTES_FOR(4_kac_word, \
  count, dimension, moved, noises, payload_bytes)
#define KAC_REJUVENATOR_BYTES_FOR(real,count,dimension,moved,noises,payload_bytes) (((512_kac_word + 192_kac_word) + \
  KAC_KERNEL_BYTES_(real, count, moved, noises, payload_bytes)) + ((KAC_TILE_(count, moved) * ((int(moved, kac_word) + \
  1_kac_word) + (merge(1_kac_word, 0_kac_word, int(moved, kac_word) < int(dimension, kac_word)) * int(dimension, \
  kac_word)))) * int(real, kac_word)))
#define KAC_REFRESHER_BYTES(count,dimension,noises,payload_bytes) KAC_REFRESHER_BYTES_FOR(8_kac_word, count, \
  dimension, noises, payload_bytes)
#define KACF_REFRESHER_BYTES(count,dimension,noises,payload_bytes) KAC_REFRESHER_BYTES_FOR(4_kac_word, count, \
  dimension, noises, payload_bytes)
#define KAC_REFRESHER_BYTES_FOR(real,count,dimension,noises,payload_bytes) (((KAC_REJUVENATOR_BYTES_FOR(real, count, \
  dimension, dimension, noises, payload_bytes) + 64_kac_word) + (KAC_STRIDE_(count) * ((int(dimension, kac_word) * \
  int(real, kac_word)) + 4_kac_word))) + KAC_ROUND_UP_((int(count, kac_word) * int(payload_bytes, kac_word)), \
  64_kac_word))
#define \
  KAC_PMMH_BYTES(chains,parameters,prior_noises,instance_bytes,count,dimension,noises,payload_bytes,noise_steps,path_steps) \
  KAC_PMMH_BYTES_FOR(8_kac_word, chains, parameters, prior_noises, instance_bytes, count, dimension, noises, \
  payload_bytes, noise_steps, path_steps)
#define \
  KACF_PMMH_BYTES(chains,parameters,prior_noises,instance_bytes,count,dimension,noises,payload_bytes,noise_steps,path_steps) \
  KAC_PMMH_BYTES_FOR(4_kac_word, chains, parameters, prior_noises, instance_bytes, count, dimension, noises, \
  payload_bytes, noise_steps, path_steps)
#define \
  KAC_PMMH_BYTES_FOR(real,chains,parameters,prior_noises,instance_bytes,count,dimension,noises,payload_bytes,noise_steps,path_steps) \
  ((((((((((256_kac_word + KAC_CHAINS_BYTES_FOR(real, chains, parameters, 0_kac_word, 0_kac_word, \
  KAC_PMMH_QUANTITIES(parameters, dimension, path_steps))) + KAC_ROUND_UP_((((int(chains, kac_word) + 2_kac_word) * \
  int(parameters, kac_word)) * int(real, kac_word)), 64_kac_word)) + KAC_ROUND_UP_((int(chains, kac_word) * \
  32_kac_word), 64_kac_word)) + ((int(chains, kac_word) * 2_kac_word) * (KAC_PMMH_DRAW_BYTES_(real, parameters, \
  dimension, payload_bytes, path_steps) + KAC_KEPT_NOISE_BYTES_(real, count, noises, noise_steps)))) + \
  KAC_ROUND_UP_((int(prior_noises, kac_word) * int(real, kac_word)), 64_kac_word)) + KAC_ROUND_UP_(instance_bytes, \
  64_kac_word)) + KAC_PARTICLES_BYTES_(real, count, dimension, payload_bytes)) + KAC_SCRATCH_BYTES_(real, count, \
  noises, 0_kac_word)) + (merge(1_kac_word, 0_kac_word, int(noise_steps, kac_word) /= 0_kac_word) * \
  (((KAC_ROUND_UP_(count, 32_kac_word) * int(noises, kac_word)) * int(real, kac_word)) + KAC_ORDER_BYTES_(real, count, \
  payload_bytes)))) + (merge(1_kac_word, 0_kac_word, int(path_steps, kac_word) /= 0_kac_word) * \
  (KAC_HISTORY_BYTES_FOR(real, count, dimension, payload_bytes, path_steps) - 512_kac_word)))
#define KAC_PMMH_QUANTITIES(parameters,dimension,path_steps) ((int(parameters, kac_word) + 1_kac_word) + \
  (KAC_PMMH_STATES_(path_steps) * int(dimension, kac_word)))
#define KAC_PMMH_STATES_(path_steps) (int(path_steps, kac_word) + merge(1_kac_word, 0_kac_word, int(path_steps, \
  kac_word) == 0_kac_word))
#define KAC_PMMH_DRAW_BYTES_(real,parameters,dimension,payload_bytes,path_steps) \
  (KAC_ROUND_UP_((KAC_PMMH_QUANTITIES(parameters, dimension, path_steps) * int(real, kac_word)), 64_kac_word) + \
  KAC_ROUND_UP_((KAC_PMMH_STATES_(path_steps) * int(payload_bytes, kac_word)), 64_kac_word))
#define KAC_KEPT_NOISE_BYTES_(real,count,noises,steps) ((KAC_ROUND_UP_(steps, 32_kac_word) * (8_kac_word + int(real, \
  kac_word))) + (((KAC_ROUND_UP_(count, 32_kac_word) * int(noises, kac_word)) * int(steps, kac_word)) * int(real, \
  kac_word)))
#define KAC_ORDER_BYTES_(real,count,payload_bytes) (((KAC_STRIDE_(count) * (16_kac_word + int(real, kac_word))) + \
  KAC_SUMS_BYTES_(real, count)) + KAC_ROUND_UP_((int(count, kac_word) * int(payload_bytes, kac_word)), 64_kac_word))
#define KAC_SAMPLER_BYTES(count,dimension,noises,payload_bytes) KAC_SAMPLER_BYTES_FOR(8_kac_word, count, dimension, \
  noises, payload_bytes, 0_kac_word)
#define KACF_SAMPLER_BYTES(count,dimension,noises,payload_bytes) KAC_SAMPLER_BYTES_FOR(4_kac_word, count, dimension, \
  noises, payload_bytes, 0_kac_word)
#define KAC_SAMPLER_BYTES_FOR(real,count,dimension,noises,payload_bytes,capacity) ((((KAC_SYSTEM_BYTES_FOR(real, \
  count, (int(dimension, kac_word) + 3_kac_word), noises, payload_bytes, 0_kac_word) + 384_kac_word) + \
  KAC_ROUND_UP_((((int(dimension, kac_word) * 2_kac_word) + KAC_SCHEDULE_CAPACITY_(capacity)) * int(real, kac_word)), \
  64_kac_word)) + KAC_ROUND_UP_(payload_bytes, 64_kac_word)) + KAC_KERNEL_BYTES_(real, count, dimension, noises, \
  payload_bytes))
#define KAC_SCHEDULE_CAPACITY_(capacity) (int(capacity, kac_word) + (merge(1_kac_word, 0_kac_word, int(capacity, \
  kac_word) == 0_kac_word) * 256_kac_word))
#define KAC_SAMPLER_SCRATCH_BYTES_FOR(real,count,dimension,noises,payload_bytes) KAC_LARGER_(KAC_SCRATCH_BYTES_(real, \
  count, noises, 0_kac_word), KAC_KERNEL_SCRATCH_BYTES_(real, count, dimension, noises, payload_bytes))
#define KAC_LINEAGE_BYTES(count,sums) KAC_LINEAGE_BYTES_FOR(8_kac_word, count, sums)
#define KACF_LINEAGE_BYTES(count,sums) KAC_LINEAGE_BYTES_FOR(4_kac_word, count, sums)
#define KAC_LINEAGE_BYTES_FOR(real,count,sums) (KAC_SYSTEM_BYTES_FOR(real, count, (int(sums, kac_word) + 1_kac_word), \
  0_kac_word, 0_kac_word, 0_kac_word) + 128_kac_word)
#define KAC_TWISTED_BYTES(count,dimension,noises,payload_bytes) KAC_TWISTED_BYTES_FOR(8_kac_word, count, dimension, \
  noises, payload_bytes, 0_kac_word)
#define KACF_TWISTED_BYTES(count,dimension,noises,payload_bytes) KAC_TWISTED_BYTES_FOR(4_kac_word, count, dimension, \
  noises, payload_bytes, 0_kac_word)
#define KAC_TWISTED_BYTES_FOR(real,count,dimension,noises,payload_bytes,block) KAC_SYSTEM_BYTES_FOR(real, count, \
  (int(dimension, kac_word) + 1_kac_word), noises, payload_bytes, block)
#define KAC_GROWTH_BYTES_(real,bins) ((512_kac_word + KAC_ROUND_UP_((8_kac_word * int(bins, kac_word)), 64_kac_word)) \
  + KAC_ROUND_UP_(((8_kac_word * int(real, kac_word)) * int(bins, kac_word)), 64_kac_word))
#define KAC_DENSE_SPECTRUM_BYTES(count,states) KAC_DENSE_SPECTRUM_BYTES_FOR(8_kac_word, count, states, 0_kac_word)
#define KACF_DENSE_SPECTRUM_BYTES(count,states) KAC_DENSE_SPECTRUM_BYTES_FOR(4_kac_word, count, states, 0_kac_word)
#define KAC_DENSE_SPECTRUM_BYTES_FOR(real,count,states,block) (KAC_SPECTRUM_BYTES_FOR(real, count, 0_kac_word, states, \
  block) + KAC_ROUND_UP_(((int(states, kac_word) * int(states, kac_word)) * int(real, kac_word)), 64_kac_word))
#define KAC_SPECTRUM_BYTES(count,row_length,tracked) KAC_SPECTRUM_BYTES_FOR(8_kac_word, count, row_length, tracked, \
  0_kac_word)
#define KACF_SPECTRUM_BYTES(count,row_length,tracked) KAC_SPECTRUM_BYTES_FOR(4_kac_word, count, row_length, tracked, \
  0_kac_word)
#define KAC_SPECTRUM_BYTES_FOR(real,count,row_length,tracked,block) ((((KAC_SYSTEM_BYTES_FOR(real, count, 0_kac_word, \
  1_kac_word, 4_kac_word, block) + KAC_GROWTH_BYTES_(real, tracked)) + 64_kac_word) + KAC_ROUND_UP_((int(row_length, \
  kac_word) * int(real, kac_word)), 64_kac_word)) + KAC_ROUND_UP_((4_kac_word * int(row_length, kac_word)), \
  64_kac_word))
#define KAC_CONFINEMENT_BYTES(count,dimension,noises,payload_bytes,bins) KAC_CONFINEMENT_BYTES_FOR(8_kac_word, count, \
  dimension, noises, payload_bytes, bins, 0_kac_word)
#define KACF_CONFINEMENT_BYTES(count,dimension,noises,payload_bytes,bins) KAC_CONFINEMENT_BYTES_FOR(4_kac_word, count, \
  dimension, noises, payload_bytes, bins, 0_kac_word)
#define KAC_CONFINEMENT_BYTES_FOR(real,count,dimension,noises,payload_bytes,bins,block) (KAC_SYSTEM_BYTES_FOR(real, \
  count, dimension, noises, payload_bytes, block) + KAC_GROWTH_BYTES_(real, bins))
#define KAC_WALKS_BYTES(count,dimension,most_steps) KAC_WALKS_BYTES_FOR(8_kac_word, count, dimension, most_steps, \
  0_kac_word)
#define KACF_WALKS_BYTES(count,dimension,most_steps) KAC_WALKS_BYTES_FOR(4_kac_word, count, dimension, most_steps, \
  0_kac_word)
#define KAC_WALKS_BYTES_FOR(real,count,dimension,most_steps,block) KAC_SYSTEM_BYTES_FOR(real, count, (int(dimension, \
  kac_word) + 2_kac_word), 1_kac_word, ((((int(most_steps, kac_word) - mod(int(most_steps, kac_word), 16_kac_word)) / \
  16_kac_word) + 1_kac_word) * 40_kac_word), block)
#define KAC_SPLITTING_BYTES(count,dimension,noises,payload_bytes) KAC_SPLITTING_BYTES_FOR(8_kac_word, count, \
  dimension, noises, payload_bytes, 0_kac_word)
#define KACF_SPLITTING_BYTES(count,dimension,noises,payload_bytes) KAC_SPLITTING_BYTES_FOR(4_kac_word, count, \
  dimension, noises, payload_bytes, 0_kac_word)
#define KAC_SPLITTING_BYTES_FOR(real,count,dimension,noises,payload_bytes,block) (KAC_SYSTEM_BYTES_FOR(real, count, \
  (int(dimension, kac_word) + 1_kac_word), noises, payload_bytes, block) + 128_kac_word)
