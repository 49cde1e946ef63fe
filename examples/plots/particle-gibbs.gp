method = 'particle Gibbs'
load 'shared/posterior.gp'
