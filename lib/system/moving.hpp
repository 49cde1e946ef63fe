// The noise of one move, drawn a block at a time and in order.
#pragma once

#include "random/noise.hpp"
#include "system/particles.hpp"

namespace kac::core {

// A move's key numbers the particles' own streams from 0, and these past them.
inline constexpr std::uint64_t normals_stream = std::uint64_t{1} << 32;
inline constexpr std::uint64_t uniforms_stream = normals_stream + 1;
inline constexpr std::uint64_t first_injection_stream = normals_stream * 2;

// The streams of the move into a step.
struct MoveStreams {
  template <Precision Real>
  MoveStreams(const Particles<Real>& particles, std::uint64_t step)
      : key(particles.key(Purpose::move, step)),
        normals(open(particles.settings.normals, normals_stream)),
        uniforms(open(particles.settings.uniforms, uniforms_stream)) {}

  // Passes over the noise of some whole groups of particles, which take `words` for each column of it.
  void skip(const Settings& settings, std::uint64_t words) {
    normals.advance(words * settings.normals);
    uniforms.advance(words * settings.uniforms);
  }

  std::uint64_t key;
  Generator normals;
  Generator uniforms;

 private:
  // Firmware would rather hash a stream that nothing reads than keep the code to avoid it.
  [[nodiscard]] Generator open(std::uint32_t columns, std::uint64_t stream) const {
    return columns != 0 || !has_vector_kernels ? Generator(key, stream) : Generator(kac_generator{});
  }
};

// Gives a block the noise that is next in the streams, which goes in the scratch.
template <Precision Real>
void add_noise(Block<Real>& block, const Settings& settings, MoveStreams& streams, void* scratch) {
  Real* const normals = static_cast<Real*>(scratch);
  Real* const uniforms = normals + std::size_t{settings.normals} * settings.block;
  if (settings.normals != 0)
    fill_columns<NoiseKind::normal, Real>(streams.normals, {normals, settings.normals, settings.block},
                                          block.count);
  if (settings.uniforms != 0)
    fill_columns<NoiseKind::uniform, Real>(streams.uniforms, {uniforms, settings.uniforms, settings.block},
                                           block.count);
  block.normals = if_declared(normals, settings.normals);
  block.uniforms = if_declared(uniforms, settings.uniforms);
  block.noise_stride = settings.block;
  block.key = streams.key;
}

// Some of the particles of a block that has noise.
template <class Block>
Block part_of(Block block, std::size_t offset, std::size_t count) {
  block.count = count;
  block.first += offset;
  block.state += offset;
  block.payloads = static_cast<std::byte*>(block.payloads) + offset * block.payload_bytes;
  block.normals += offset;
  block.uniforms += offset;
  return block;
}

}  // namespace kac::core
