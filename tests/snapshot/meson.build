test_programs += [['snapshot', files('fixtures.cpp', 'ranks.cpp', 'refusals.cpp', 'resuming.cpp')]]
