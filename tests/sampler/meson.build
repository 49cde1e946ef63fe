test_programs += [[
  'sampler', files(
    'annealing.cpp', 'calls.cpp', 'data.cpp', 'exact_adapting.cpp', 'kernels.cpp', 'levels.cpp', 'tempering.cpp',
  ),
]]
