! kac for Fortran 2008: docs/fortran.md. This one file builds every module. A program uses one of the last three.

module kac_constants
  use, intrinsic :: iso_c_binding, only: c_int32_t, c_int64_t
  implicit none
  private :: c_int32_t, c_int64_t
  include 'raw/constants.fi'
end module

! kac.h as it is, with c_name for kac_name and kacf_name.
module kac_raw
  use, intrinsic :: iso_c_binding
  use kac_constants
  implicit none
  include 'raw/common.fi'
end module

module kac_raw_double
  use kac_raw
  implicit none
  include 'raw/double.fi'
end module

module kac_raw_single
  use kac_raw
  implicit none
  include 'raw/single.fi'
end module

! The C structs that serve as they are. Their `size` is set for the user.
module kac_structs
  use kac_raw, only: kac_generator => c_generator, kac_options => c_options, kac_chains_options => c_chains_options, &
    kac_history_options => c_history_options, kac_lineage_options => c_lineage_options, &
    kac_fixed_lag_options => c_fixed_lag_options, kac_backward_options => c_backward_options, &
    kac_rejuvenation_options => c_rejuvenation_options, kac_smc2_progress => c_smc2_progress
  implicit none
end module

module kac_structs_double
  use kac_structs
  use kac_raw_double, only: kac_real => wp, kac_count => count_kind, kac_estimate => c_estimate, &
    kac_sampler_options => c_sampler_options, kac_path_chain_options => c_path_chain_options, &
    kac_pmmh_options => c_pmmh_options, kac_pmmh_noise => c_pmmh_noise
  implicit none
end module

module kac_structs_single
  use kac_structs
  use kac_raw_single, only: kac_real => wp, kac_count => count_kind, kac_estimate => c_estimate, &
    kac_sampler_options => c_sampler_options, kac_path_chain_options => c_path_chain_options, &
    kac_pmmh_options => c_pmmh_options, kac_pmmh_noise => c_pmmh_noise
  implicit none
end module

module kac_objects
  use, intrinsic :: iso_fortran_env, only: error_unit
  use kac_raw
  implicit none
  private
  include 'common/objects.fi'
end module

module kac_common
  use kac_objects
  use kac_raw
  use kac_structs
  implicit none
  private
  include 'common/library.fi'
end module

module kac_layer_double
  use kac_common
  use kac_objects
  use kac_raw_double
  use kac_structs_double
  implicit none
  private
  include 'layer.fi'
end module

module kac_layer_single
  use kac_common
  use kac_objects
  use kac_raw_single
  use kac_structs_single
  implicit none
  private
  include 'layer.fi'
end module

! These two have the same names, so a program changes its precision by changing its `use`.
module kac_double
  use kac_common
  use kac_constants
  use kac_layer_double
  use kac_structs_double
  implicit none
end module

module kac_single
  use kac_common
  use kac_constants
  use kac_layer_single
  use kac_structs_single
  implicit none
end module

! Both precisions. Procedures are generic, and the types of single precision are named kacf_.
module kac
  use kac_double
  use kac_single, kacf_real => kac_real, kacf_count => kac_count, kacf_minus_infinity => kac_minus_infinity, &
    kacf_estimate => kac_estimate, kacf_sampler_options => kac_sampler_options, &
    kacf_path_chain_options => kac_path_chain_options, kacf_pmmh_options => kac_pmmh_options, &
    kacf_pmmh_noise => kac_pmmh_noise, kacf_block => kac_block, kacf_model => kac_model, &
    kacf_markov_model => kac_markov_model, kacf_function => kac_function, kacf_series => kac_series, &
    kacf_cloud => kac_cloud, kacf_system_model => kac_system_model, kacf_system => kac_system, &
    kacf_resampler => kac_resampler, kacf_filter_model => kac_filter_model, kacf_filter => kac_filter, &
    kacf_path => kac_path, kacf_path_function => kac_path_function, kacf_history => kac_history, &
    kacf_fixed_lag => kac_fixed_lag, kacf_backward => kac_backward, kacf_path_sums => kac_path_sums, &
    kacf_lineage => kac_lineage, kacf_experiment => kac_experiment, kacf_kernel => kac_kernel, &
    kacf_target_model => kac_target_model, kacf_chains_model => kac_chains_model, &
    kacf_chains => kac_chains, kacf_sampler_model => kac_sampler_model, &
    kacf_sampler => kac_sampler, kacf_rejuvenator => kac_rejuvenator, &
    kacf_refresher => kac_refresher, kacf_twisted_model => kac_twisted_model, &
    kacf_twisted => kac_twisted, kacf_splitting_model => kac_splitting_model, &
    kacf_splitting => kac_splitting, kacf_confinement_model => kac_confinement_model, &
    kacf_confinement => kac_confinement, kacf_walks => kac_walks, &
    kacf_sparse_matrix => kac_sparse_matrix, kacf_spectrum => kac_spectrum, &
    kacf_kalman_map => kac_kalman_map, kacf_kalman_model => kac_kalman_model, &
    kacf_kalman => kac_kalman, kacf_linear_model => kac_linear_model, &
    kacf_interacting => kac_interacting, kacf_path_model => kac_path_model, &
    kacf_path_chain => kac_path_chain, kacf_parameters => kac_parameters, &
    kacf_pmmh => kac_pmmh, kacf_nest => kac_nest, &
    kacf_islands => kac_islands, kacf_smc2 => kac_smc2, &
    kacf_kalman_sampler => kac_kalman_sampler, kacf_saveable => kac_saveable
  implicit none
end module
