test_programs += [['random', files(
  'c_arguments.cpp',
  'c_interface.cpp',
  'continuous.cpp',
  'counts.cpp',
  'densities.cpp',
  'fills.cpp',
  'generator.cpp',
  'multivariate_normal.cpp',
  'noise.cpp',
  'tails.cpp',
)]]
