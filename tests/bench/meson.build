# The baseline is built as an expert would build it for this one machine. The hosts and the plain loops get only the
# flags that users get.
baseline = static_library(
  'baseline', files('baseline/chains.cpp', 'baseline/filter.cpp', 'baseline/kalman.cpp', 'baseline/resampling.cpp', 'baseline/tempering.cpp'),
  cpp_args: ['-DBUILD=tuned', cpp.get_supported_arguments('-O3', '-march=native', '-mprefer-vector-width=512', '-ffast-math')],
  override_options: ['cpp_std=gnu++20'],
  dependencies: pcg_dep,
)

executable(
  'bench',
  files(
    'chains.cpp', 'chains_host.c', 'conditional.cpp', 'distributions.cpp', 'estimates.cpp', 'filter.cpp', 'filter_host.c',
    'filters.cpp', 'kalman.cpp', 'main.cpp', 'markov.cpp', 'maths.cpp', 'models.cpp', 'models_host.c', 'nested.cpp', 'paths.cpp',
    'pmmh.cpp', 'rare.cpp', 'resampling.cpp', 'smc2.cpp', 'smoothing.cpp', 'snapshots.cpp', 'tempering.cpp', 'tempering_host.c', 'threads.cpp',
    'timing.cpp',
  ),
  cpp_args: [
    '-DBUILD=portable', '-DDATA="@0@"'.format(meson.current_source_dir()),
    '-Wno-missing-field-initializers',  # a field that is left out of a C struct takes its default
  ],
  link_with: baseline,
  dependencies: [kac_dep, pcg_dep, dependency('openmp')],
)

executable('scaling', 'scaling.cpp', dependencies: kac_dep, build_by_default: false)
