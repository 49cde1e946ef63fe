example_flags = ['-DBUNDLED_DIRECTORY="@0@"'.format(meson.project_source_root() / 'tests' / 'reference')]

example_dep = declare_dependency(
  compile_args: example_flags,
  dependencies: kac_dep,
  link_with: static_library(
    'example_support',
    files(
      'support/filtering.c', 'support/options.c', 'support/report.c', 'support/rows.c', 'support/series.c',
      'support/table.c', 'support/cities.c',
      'support/picture.c', 'support/posterior.c',
    ),
    c_args: ['-D_POSIX_C_SOURCE=200809L', '-DPLOT_DIRECTORY="@0@"'.format(meson.current_source_dir() / 'plots')],
    dependencies: [kac_dep, meson.get_compiler('c').find_library('m', required: false)],
  ),
)

# An example is named after its file, whose first line describes it in `examples/run --list`.
foreach source : [
  'checkpoint.cpp',
  'confinement.cpp',
  'evidence.cpp',
  'guided-walk.cpp',
  'ising.cpp',
  'islands.cpp',
  'late-measurement.cpp',
  'level-restriction.cpp',
  'local-level.c',
  'noise-filtering.cpp',
  'radar.cpp',
  'particle-gibbs.cpp',
  'radar-parameters.cpp',
  'pmmh.cpp',
  'rejection-chain.cpp',
  'salesman.cpp',
  'self-avoiding-walk.cpp',
  'smoothing.cpp',
  'splitting.cpp',
  'switching.cpp',
  'top-spectrum.cpp',
  'tube.cpp',
  'twisted-tail.cpp',
  'unknown-parameter.cpp',
  'volatility.cpp',
]
  executable(source.split('.')[0], source, dependencies: example_dep)
endforeach

# The desktop's half of `examples/run firmware`.
executable(
  'firmware', files('firmware/desktop.c', 'firmware/main.c', 'firmware/tracker.c'),
  dependencies: [kac_dep, meson.get_compiler('c').find_library('m', required: false)],
)
