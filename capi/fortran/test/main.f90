! Runs every test in one precision, and prints the golden hashes.
program main
  use golden
  use test_filters
  use test_markov
  use test_nested
  use test_numbers
  use test_paths
  use test_rare
  use test_snapshots
  implicit none
  ys = real(series, wp)
  call print_hashes()
  call test_library()
  call test_maths()
  call test_distributions()
  call test_vectors()
  call test_filter()
  call test_system()
  call test_team()
  call test_failures()
  call test_genealogy()
  call test_moves()
  call test_path_chain()
  call test_chains()
  call test_sampler()
  call test_negative_amounts()
  call test_twisting()
  call test_splitting()
  call test_confinement()
  call test_spectrum()
  call test_kalman()
  call test_islands()
  call test_parameters()
  call test_pmmh()
  call test_resuming()
  call test_refusals()
  call test_fixtures()
  call print_snapshot_hashes()
  print '(i0, a, i0, a)', passed, ' checks passed, ', failed, ' failed'
  if (failed > 0) error stop 1
end program
