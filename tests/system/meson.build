test_programs += [['system', files('failures.cpp', 'genealogy.cpp', 'sameness.cpp', 'streams.cpp', 'sum_over.cpp', 'weights.cpp')]]
