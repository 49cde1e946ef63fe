// Small models of any shape. They touch every byte that the headers promise them, and misbehave on demand.

using Block = KAC_(block);
using Path = KAC_(path);
using Estimate = KAC_(estimate);
using Limits = std::numeric_limits<Real>;
constexpr Real infinity = Limits::infinity();

// The context of every callback. It holds no pointer, so it can be an instance too.
struct Model {
  kac_shape shape{};
  std::uint32_t columns = 0;  // quantities or sums
  std::uint32_t states = 0;   // these two of a linear model
  std::uint32_t observed = 0;
  Real centre = 0;
};

const Model& model_of(void* context) { return *static_cast<const Model*>(context); }

// Every callback ends here, with some of what it wrote.
std::int32_t finish(Real* values, std::size_t count, bool are_states = false) {
  if (const auto pry = std::exchange(mischief.pry, nullptr)) pry();
  const std::uint32_t number = mischief.callbacks++;
  const bool due = mischief.lasting ? number >= mischief.after : number == mischief.after;
  if (mischief.effect == Mischief::none || !due || (are_states && mischief.spares_states)) return 0;
  if (mischief.effect == Mischief::fail) return 7;
  const Real spoilt[Mischief::effects] = {
      0, 0, Limits::quiet_NaN(), infinity, -infinity, Limits::max(), Limits::lowest(), -3};
  for (std::size_t i = 0; i < count; ++i) {
    if (mischief.row == 0 || mischief.row % count == i) values[i] = spoilt[mischief.effect];
  }
  return 0;
}

Real noise_of(const Model& model, const Block& block, std::size_t i) {
  kac_generator stream;
  if (model.shape.normals + model.shape.uniforms == 0) {
    kac_generator_open(&stream, block.key, block.first + i);
    return static_cast<Real>(kac_generator_next(&stream) % 1025) / 256 - 2;
  }
  Real sum = 0;
  for (std::size_t k = 0; k < model.shape.normals; ++k) sum += block.normals[k * block.noise_stride + i];
  for (std::size_t k = 0; k < model.shape.uniforms; ++k)
    sum += block.uniforms[k * block.noise_stride + i] * 2 - 1;
  return sum;
}

Real position_of(const Model& model, const Block& block, std::size_t i) {
  Real sum = 0;
  for (std::size_t k = 0; k < model.shape.dimension; ++k) sum += block.state[k * block.stride + i];
  const std::size_t bytes = model.shape.payload_bytes;
  if (bytes != 0)
    sum += static_cast<Real>(static_cast<std::uint8_t*>(block.payloads)[(i + 1) * bytes - 1] % 4) / 4;
  return sum / static_cast<Real>(std::max(model.shape.dimension, 1U));
}

std::int32_t draw(void* context, const Block* block, bool afresh) {
  const Model& model = model_of(context);
  for (std::size_t i = 0; i < block->count; ++i) {
    Real noise = noise_of(model, *block, i);
    for (std::size_t k = 0; k < model.shape.payload_bytes; ++k) {
      std::uint8_t& byte = static_cast<std::uint8_t*>(block->payloads)[i * block->payload_bytes + k];
      byte = (afresh ? static_cast<int>(k) : byte * 2) + (noise > 0 ? 1 : 0);
    }
    for (std::size_t k = 0; k < model.shape.dimension; ++k, noise = noise * noise / (1 + noise * noise)) {
      Real& x = block->state[k * block->stride + i];
      x = (afresh ? 0 : x / 2) + noise;
    }
  }
  return finish(block->state, model.shape.dimension != 0 ? block->count : 0, true);
}

// Some take a control too, or an observation and a control.
template <class... Unused>
std::int32_t start(void* context, const Block* block, Unused... /*unused*/) {
  return draw(context, block, true);
}

template <class... Unused>
std::int32_t move(void* context, const Block* block, Unused... /*unused*/) {
  return draw(context, block, false);
}

std::int32_t evaluate(void* context, const Block* block, Real* values, Real (*function)(Real),
                      Real shift = 0) {
  const Model& model = model_of(context);
  for (std::size_t i = 0; i < block->count; ++i) {
    values[i] = function(position_of(model, *block, i) - model.centre - shift);
  }
  return finish(values, block->count);
}

template <Real (*Function)(Real)>
std::int32_t value(void* context, const Block* block, Real* values) {
  return evaluate(context, block, values, Function);
}

Real bell(Real x) { return -x * x / 2; }
Real same(Real x) { return x; }
Real within(Real x) { return x > -2 && x < 2 ? 1 : 0; }

Real real_at(const void* observation) {
  return observation != nullptr ? *static_cast<const Real*>(observation) : 0;
}

// Of an observation, or of an observation and a control.
template <class... Unused>
std::int32_t likelihood(void* context, const Block* block, const void* observation, Unused... /*unused*/,
                        Real* values) {
  return evaluate(context, block, values, bell, real_at(observation));
}

template <class... Control>
std::int32_t propose(void* context, const Block* block, const void* observation, Control... /*control*/,
                     Real* log_ratios) {
  const std::int32_t code = draw(context, block, sizeof...(Control) == 0);
  std::fill_n(log_ratios, block->count, real_at(observation) / 8);
  return code != 0 ? code : finish(log_ratios, block->count);
}

std::int32_t log_transition(void* context, const Block* from, const Block* to, const void* /*control*/,
                            Real* values) {
  const Model& model = model_of(context);
  for (std::size_t i = 0; i < to->count; ++i) {
    values[i] = bell(position_of(model, *to, i) - position_of(model, *from, i) / 2);
  }
  return finish(values, to->count);
}

// Writes the model's columns, `stride` apart.
std::int32_t track(void* context, const Block* block, Real* values, std::size_t stride) {
  const Model& model = model_of(context);
  for (std::size_t k = 0; k < model.columns; ++k) {
    for (std::size_t i = 0; i < block->count; ++i) values[k * stride + i] = position_of(model, *block, i);
  }
  return finish(values, model.columns != 0 ? block->count : 0);
}

void read_path(Digest& digest, const Path* path) {
  if (path == nullptr) return;
  digest.add_each(path->first_step, path->length);
  digest.add(path->states, path->length * path->dimension);
  digest.add_bytes(path->payloads, path->length * path->payload_bytes);
}

std::int32_t path_value(void* /*context*/, const Path* path, Real* value) {
  Digest digest;
  read_path(digest, path);
  *value = static_cast<Real>(digest.value() % 16);
  return finish(value, 1);
}
