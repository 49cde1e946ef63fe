test_programs += [['chains', files(
  'c_chains.cpp', 'c_host.c', 'calls.cpp', 'estimates.cpp', 'lone.cpp', 'exact_invariance.cpp', 'exact_walks.cpp',
  'rejection.cpp',
)]]
