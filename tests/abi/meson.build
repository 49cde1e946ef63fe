test_programs += [['abi', files('refusals.cpp', 'shorter.cpp')]]
