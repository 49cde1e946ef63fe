method = 'PMMH'
load 'shared/posterior.gp'
