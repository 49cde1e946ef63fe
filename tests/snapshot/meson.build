test_programs += [['snapshot', files('fixtures.cpp', 'refusals.cpp', 'resuming.cpp')]]
