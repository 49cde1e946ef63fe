/* Part of kac.h: the pcg32 generator and its streams. A generator is a plain value, so a copy repeats it.
 * These functions cannot fail, and their pointers must be valid. */

typedef struct kac_generator {
  uint64_t state;
  uint64_t increment;
} kac_generator;

/* Opens stream `index` of `key`. Streams are independent however alike their keys and indices are, and any
 * seed is a key. */
KAC_API void kac_generator_open(kac_generator* generator, uint64_t key, uint64_t index);

/* The key numbered `label` under `key`, for a family of streams of its own: one per repeat, say. */
KAC_API uint64_t kac_derive_key(uint64_t key, uint64_t label);

/* Seeds as the PCG package's pcg32(seed, sequence) does, to reproduce its output. Such sequences are related
 * to each other: for independent streams use kac_generator_open. */
KAC_API void kac_generator_seed_pcg32(kac_generator* generator, uint64_t seed, uint64_t sequence);

/* The next 32 bits. */
KAC_API uint32_t kac_generator_next(kac_generator* generator);

/* The next `count` outputs, as by that many calls of kac_generator_next, in linear time. */
KAC_API void kac_generator_fill(kac_generator* generator, uint32_t* words, size_t count);

/* Skips `distance` outputs, in time logarithmic in it. */
KAC_API void kac_generator_advance(kac_generator* generator, uint64_t distance);
