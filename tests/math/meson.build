math_functions = files('functions.cpp')
test_programs += [['math', math_functions + files('accuracy.cpp', 'arrays.cpp', 'log_sum_exp.cpp', 'special.cpp')]]
