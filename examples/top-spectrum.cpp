// The top eigenvalue of a non-negative matrix, with its left and right eigenvectors.
#include <kac/kac.hpp>
#include <string>

#include "support/example.hpp"

int main(int argc, char** argv) {
  std::uint64_t seed = 1;
  add_seed(&seed);
  parse_options(argc, argv, "Estimates the top of the spectrum of a 4 x 4 matrix that is not symmetric.");

  constexpr double entries[] = {1, 4, 0, 0, 0, 2, 3, 1, 1, 0, 1, 6, 2, 0, 0, 1};

  // By eigendecomposition.
  constexpr double eigenvalue = 5.15864538;
  constexpr double left[] = {0.208226647, 0.263691073, 0.190223774, 0.337858506};
  constexpr double right[] = {0.289442380, 0.300922055, 0.270435247, 0.139200318};

  using Spectrum = kac::DenseSpectrum<double, 4, 1000>;
  static Spectrum::Buffer memory;
  for (const bool transpose : {false, true}) {
    Spectrum spectrum(memory, {4, entries, transpose}, {.seed = seed}, {.burn_in = 64});
    require(spectrum.run(8192));
    report(transpose ? "eigenvalue of the transpose" : "eigenvalue", spectrum.eigenvalue(), eigenvalue);

    double vector[4];
    double errors[4];
    require(spectrum.eigenvector(vector, errors));
    for (int i = 0; i < 4; ++i) {
      const std::string name = (transpose ? "right eigenvector " : "left eigenvector ") + std::to_string(i);
      report(name.c_str(), vector[i], errors[i], transpose ? right[i] : left[i]);
    }
  }
  return exit_status();
}
