<abi-corpus version='2.1' soname='libkac.so.0'>
<elf-function-symbols>
<elf-symbol name='kac_abi_version' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_atan2' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_atan2_array' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_backward_at' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_backward_bytes' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_backward_densities' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_backward_distinct' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_backward_expectation' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_backward_init' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_backward_path' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_backward_reached' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_backward_refusal' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_backward_run' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_backward_set_history' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_backward_start' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_backward_step' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_bernoulli_draw' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_bernoulli_fill' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_bernoulli_log_density' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_beta_draw' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_beta_fill' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_beta_log_density' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_binomial_draw' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_binomial_fill' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_binomial_log_density' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_categorical_draw' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_categorical_fill' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_categorical_log_density' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_chains_acceptance_rate' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_chains_bytes' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_chains_column' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_chains_count' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_chains_deviation' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_chains_draws' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_chains_edit_column' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_chains_edit_payloads' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_chains_effective_sample_size' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_chains_estimate' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_chains_init' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_chains_largest_log_coin' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_chains_mean' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_chains_payloads' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_chains_r_hat' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_chains_refresh' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_chains_refusal' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_chains_reset' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_chains_run' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_chains_sample' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_chains_scale' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_chains_set_model' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_chains_steps' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_chains_variance' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_chains_warm_up' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_chains_warm_up_left' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_cholesky' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_cloud_ancestors' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_cloud_circular_mean' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_cloud_column' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_cloud_count' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_cloud_covariance' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_cloud_dimension' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_cloud_effective_sample_size' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_cloud_expectation' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_cloud_histogram' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_cloud_key' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_cloud_log_weights' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_cloud_log_z' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_cloud_log_z_increment' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_cloud_mean' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_cloud_payloads' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_cloud_quantiles' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_cloud_resamplings' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_cloud_time' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_cloud_variance' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_cloud_weights' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_confinement_bytes' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_confinement_cloud' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_confinement_eigenvalue' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_confinement_init' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_confinement_log_eigenvalue' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_confinement_refusal' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_confinement_reset' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_confinement_run' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_confinement_set_context' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_confinement_stationary_histogram' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_confinement_stationary_mean' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_cos' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_cos_array' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_derive_key' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_describe_snapshot' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_exp' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_exp_array' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_expm1' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_expm1_array' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_exponential_draw' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_exponential_fill' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_exponential_log_density' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_fill_normal' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_fill_uniform' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_filter_bootstrap_init' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_filter_bootstrap_refusal' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_filter_bytes' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_filter_cloud' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_filter_init' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_filter_predict' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_filter_refusal' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_filter_reset' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_filter_run' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_filter_set_model' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_filter_step' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_filter_update' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_fixed_lag_at' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_fixed_lag_bytes' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_fixed_lag_distinct' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_fixed_lag_first_step' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_fixed_lag_init' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_fixed_lag_length' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_fixed_lag_record' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_fixed_lag_refusal' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_fixed_lag_reset' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_gamma_draw' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_gamma_fill' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_gamma_log_density' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_generator_advance' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_generator_fill' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_generator_next' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_generator_open' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_generator_seed_pcg32' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_history_at' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_history_bytes' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_history_column' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_history_distinct' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_history_draw' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_history_expectation' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_history_first_step' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_history_init' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_history_length' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_history_line' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_history_log_weights' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_history_parents' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_history_payloads' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_history_record' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_history_refusal' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_history_reset' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_integer_draw' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_integer_fill' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_integer_log_density' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_interacting_bytes' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_interacting_cloud' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_interacting_init' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_interacting_particle' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_interacting_predict' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_interacting_refusal' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_interacting_reset' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_interacting_run' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_interacting_set_model' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_interacting_state' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_interacting_step' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_interacting_update' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_isa_in_use' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_isa_name' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_islands_bytes' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_islands_cloud' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_islands_init' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_islands_iterate' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_islands_log_z' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_islands_nest' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_islands_refusal' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_islands_reset' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_islands_run' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_islands_set_model' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_islands_spread_bytes' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_islands_spread_init' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_islands_spread_refusal' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_islands_step' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_kalman_bytes' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_kalman_filtered' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_kalman_first_time' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_kalman_forecast' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_kalman_init' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_kalman_log_likelihood' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_kalman_log_likelihood_increment' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_kalman_predict' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_kalman_refusal' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_kalman_reset' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_kalman_run' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_kalman_sampler_bytes' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_kalman_sampler_cloud' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_kalman_sampler_init' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_kalman_sampler_refusal' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_kalman_sampler_report' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_kalman_sampler_reset' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_kalman_sampler_run' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_kalman_sampler_set_model' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_kalman_sampler_state' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_kalman_sampler_step' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_kalman_set_sensor' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_kalman_set_transition' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_kalman_smoothed' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_kalman_state' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_kalman_step' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_kalman_time' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_kalman_update' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_last_fault' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_lgamma' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_lgamma_array' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_lineage_add' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_lineage_bytes' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_lineage_cloud' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_lineage_eves' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_lineage_expectation' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_lineage_follow' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_lineage_init' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_lineage_log_z' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_lineage_mean' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_lineage_refusal' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_lineage_relative_variance' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_lineage_reset' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_lineage_sum' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_log' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_log1p' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_log1p_array' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_log_add_exp' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_log_add_exp_array' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_log_array' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_log_sum_exp' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_multivariate_normal_draw' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_multivariate_normal_fill' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_multivariate_normal_log_density' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_nest_covariance' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_nest_expectation' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_nest_mean' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_nest_member' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_nest_variance' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_normal_cdf' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_normal_cdf_array' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_normal_draw' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_normal_fill' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_normal_log_density' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_normal_quantile' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_normal_quantile_array' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_path_chain_acceptance_rate' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_path_chain_bytes' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_path_chain_draws' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_path_chain_effective_sample_size' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_path_chain_estimate' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_path_chain_init' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_path_chain_log_likelihood' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_path_chain_mean' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_path_chain_path' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_path_chain_r_hat' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_path_chain_refusal' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_path_chain_reset' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_path_chain_run' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_path_chain_set_context' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_path_chain_set_path' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_path_chain_sweeps' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_path_chain_variance' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_pmmh_acceptance_rate' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_pmmh_bytes' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_pmmh_chains' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_pmmh_deviation' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_pmmh_draws' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_pmmh_effective_sample_size' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_pmmh_estimate' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_pmmh_init' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_pmmh_mean' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_pmmh_measure_noise' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_pmmh_quantities' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_pmmh_r_hat' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_pmmh_refusal' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_pmmh_reset' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_pmmh_run' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_pmmh_sample' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_pmmh_scale' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_pmmh_set_context' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_pmmh_variance' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_pmmh_warm_up' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_pmmh_warm_up_left' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_poisson_draw' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_poisson_fill' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_poisson_log_density' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_pool_log_z' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_pool_means' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_pow' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_pow_array' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_refresher_acceptance_rate' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_refresher_bytes' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_refresher_init' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_refresher_refusal' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_refresher_run' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_refresher_step' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_rejuvenator_acceptance_rate' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_rejuvenator_bytes' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_rejuvenator_init' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_rejuvenator_move' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_rejuvenator_refusal' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_rejuvenator_reset' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_rejuvenator_set_target' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_repeat' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_resampler_bytes' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_resampler_draw' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_resampler_effective_sample_size' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_resampler_init' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_resampler_log_mean_weight' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_resampler_refusal' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_resampler_set_log_weights' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_resampler_set_weights' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_restore' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_sampler_acceptance_rate' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_sampler_add' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_sampler_best_payload' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_sampler_best_state' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_sampler_bytes' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_sampler_chains' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_sampler_cloud' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_sampler_done' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_sampler_expectation' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_sampler_factor' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_sampler_init' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_sampler_kernel_steps' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_sampler_largest_log_factor' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_sampler_level' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_sampler_log_z' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_sampler_probability' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_sampler_refusal' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_sampler_reset' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_sampler_run' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_sampler_scale' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_sampler_schedule' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_sampler_schedule_length' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_sampler_set_context' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_sampler_step' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_sampler_temperature' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_save' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_scratch_bytes' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_set_team' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_sin' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_sin_array' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_smc2_bytes' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_smc2_cloud' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_smc2_init' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_smc2_nest' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_smc2_refusal' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_smc2_report' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_smc2_reset' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_smc2_run' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_smc2_set_model' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_smc2_spread_bytes' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_smc2_spread_init' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_smc2_spread_refusal' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_smc2_step' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_snapshot_bytes' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_spectrum_bytes' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_spectrum_cloud' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_spectrum_eigenvalue' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_spectrum_eigenvector' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_spectrum_init' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_spectrum_log_eigenvalue' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_spectrum_refusal' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_spectrum_reset' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_spectrum_run' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_spectrum_set_context' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_splitting_bytes' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_splitting_column' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_splitting_init' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_splitting_level' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_splitting_levels' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_splitting_log_probability' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_splitting_moves' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_splitting_payloads' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_splitting_refusal' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_splitting_reset' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_splitting_run' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_splitting_set_context' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_sqrt' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_sqrt_array' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_status_message' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_stream_version' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_student_t_draw' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_student_t_fill' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_student_t_log_density' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_system_add_log_weights' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_system_bytes' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_system_cloud' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_system_init' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_system_move' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_system_refusal' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_system_resample' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_system_reset' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_system_run' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_system_start' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_system_weight' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_team_bytes' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_team_init' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_team_refusal' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_truncated_normal_draw' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_truncated_normal_fill' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_truncated_normal_log_density' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_truncated_normal_log_mass' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_truncated_normal_quantile' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_twisted_bytes' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_twisted_cloud' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_twisted_condition' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_twisted_conditional_expectation' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_twisted_expectation' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_twisted_init' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_twisted_log_expectation' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_twisted_refusal' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_twisted_reset' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_twisted_run' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_uniform_draw' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_uniform_fill' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_uniform_log_density' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_use_isa' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_version' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_walks_bytes' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_walks_cloud' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_walks_end_to_end' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_walks_init' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_walks_path_average' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_walks_refusal' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_walks_resample' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_walks_reset' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_walks_run' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_walks_sites' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_wrap_angle' type='func-type' is-defined='yes'/>
<elf-symbol name='kac_wrap_angle_array' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_atan2' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_atan2_array' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_backward_at' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_backward_bytes' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_backward_densities' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_backward_distinct' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_backward_expectation' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_backward_init' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_backward_path' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_backward_reached' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_backward_refusal' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_backward_run' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_backward_set_history' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_backward_start' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_backward_step' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_bernoulli_draw' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_bernoulli_fill' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_bernoulli_log_density' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_beta_draw' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_beta_fill' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_beta_log_density' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_binomial_draw' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_binomial_fill' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_binomial_log_density' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_categorical_draw' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_categorical_fill' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_categorical_log_density' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_chains_acceptance_rate' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_chains_bytes' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_chains_column' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_chains_count' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_chains_deviation' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_chains_draws' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_chains_edit_column' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_chains_edit_payloads' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_chains_effective_sample_size' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_chains_estimate' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_chains_init' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_chains_largest_log_coin' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_chains_mean' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_chains_payloads' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_chains_r_hat' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_chains_refresh' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_chains_refusal' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_chains_reset' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_chains_run' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_chains_sample' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_chains_scale' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_chains_set_model' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_chains_steps' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_chains_variance' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_chains_warm_up' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_chains_warm_up_left' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_cholesky' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_cloud_ancestors' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_cloud_circular_mean' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_cloud_column' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_cloud_count' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_cloud_covariance' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_cloud_dimension' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_cloud_effective_sample_size' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_cloud_expectation' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_cloud_histogram' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_cloud_key' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_cloud_log_weights' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_cloud_log_z' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_cloud_log_z_increment' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_cloud_mean' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_cloud_payloads' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_cloud_quantiles' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_cloud_resamplings' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_cloud_time' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_cloud_variance' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_cloud_weights' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_confinement_bytes' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_confinement_cloud' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_confinement_eigenvalue' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_confinement_init' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_confinement_log_eigenvalue' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_confinement_refusal' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_confinement_reset' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_confinement_run' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_confinement_set_context' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_confinement_stationary_histogram' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_confinement_stationary_mean' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_cos' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_cos_array' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_exp' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_exp_array' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_expm1' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_expm1_array' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_exponential_draw' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_exponential_fill' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_exponential_log_density' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_fill_normal' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_fill_uniform' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_filter_bootstrap_init' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_filter_bootstrap_refusal' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_filter_bytes' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_filter_cloud' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_filter_init' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_filter_predict' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_filter_refusal' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_filter_reset' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_filter_run' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_filter_set_model' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_filter_step' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_filter_update' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_fixed_lag_at' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_fixed_lag_bytes' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_fixed_lag_distinct' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_fixed_lag_first_step' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_fixed_lag_init' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_fixed_lag_length' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_fixed_lag_record' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_fixed_lag_refusal' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_fixed_lag_reset' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_gamma_draw' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_gamma_fill' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_gamma_log_density' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_history_at' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_history_bytes' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_history_column' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_history_distinct' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_history_draw' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_history_expectation' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_history_first_step' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_history_init' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_history_length' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_history_line' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_history_log_weights' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_history_parents' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_history_payloads' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_history_record' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_history_refusal' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_history_reset' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_integer_draw' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_integer_fill' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_integer_log_density' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_interacting_bytes' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_interacting_cloud' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_interacting_init' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_interacting_particle' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_interacting_predict' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_interacting_refusal' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_interacting_reset' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_interacting_run' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_interacting_set_model' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_interacting_state' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_interacting_step' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_interacting_update' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_islands_bytes' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_islands_cloud' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_islands_init' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_islands_iterate' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_islands_log_z' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_islands_nest' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_islands_refusal' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_islands_reset' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_islands_run' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_islands_set_model' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_islands_spread_bytes' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_islands_spread_init' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_islands_spread_refusal' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_islands_step' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_kalman_bytes' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_kalman_filtered' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_kalman_first_time' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_kalman_forecast' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_kalman_init' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_kalman_log_likelihood' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_kalman_log_likelihood_increment' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_kalman_predict' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_kalman_refusal' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_kalman_reset' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_kalman_run' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_kalman_sampler_bytes' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_kalman_sampler_cloud' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_kalman_sampler_init' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_kalman_sampler_refusal' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_kalman_sampler_report' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_kalman_sampler_reset' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_kalman_sampler_run' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_kalman_sampler_set_model' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_kalman_sampler_state' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_kalman_sampler_step' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_kalman_set_sensor' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_kalman_set_transition' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_kalman_smoothed' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_kalman_state' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_kalman_step' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_kalman_time' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_kalman_update' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_lgamma' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_lgamma_array' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_lineage_add' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_lineage_bytes' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_lineage_cloud' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_lineage_eves' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_lineage_expectation' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_lineage_follow' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_lineage_init' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_lineage_log_z' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_lineage_mean' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_lineage_refusal' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_lineage_relative_variance' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_lineage_reset' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_lineage_sum' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_log' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_log1p' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_log1p_array' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_log_add_exp' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_log_add_exp_array' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_log_array' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_log_sum_exp' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_multivariate_normal_draw' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_multivariate_normal_fill' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_multivariate_normal_log_density' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_nest_covariance' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_nest_expectation' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_nest_mean' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_nest_member' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_nest_variance' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_normal_cdf' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_normal_cdf_array' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_normal_draw' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_normal_fill' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_normal_log_density' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_normal_quantile' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_normal_quantile_array' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_path_chain_acceptance_rate' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_path_chain_bytes' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_path_chain_draws' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_path_chain_effective_sample_size' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_path_chain_estimate' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_path_chain_init' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_path_chain_log_likelihood' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_path_chain_mean' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_path_chain_path' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_path_chain_r_hat' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_path_chain_refusal' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_path_chain_reset' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_path_chain_run' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_path_chain_set_context' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_path_chain_set_path' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_path_chain_sweeps' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_path_chain_variance' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_pmmh_acceptance_rate' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_pmmh_bytes' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_pmmh_chains' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_pmmh_deviation' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_pmmh_draws' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_pmmh_effective_sample_size' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_pmmh_estimate' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_pmmh_init' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_pmmh_mean' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_pmmh_measure_noise' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_pmmh_quantities' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_pmmh_r_hat' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_pmmh_refusal' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_pmmh_reset' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_pmmh_run' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_pmmh_sample' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_pmmh_scale' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_pmmh_set_context' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_pmmh_variance' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_pmmh_warm_up' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_pmmh_warm_up_left' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_poisson_draw' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_poisson_fill' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_poisson_log_density' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_pool_log_z' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_pool_means' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_pow' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_pow_array' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_refresher_acceptance_rate' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_refresher_bytes' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_refresher_init' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_refresher_refusal' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_refresher_run' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_refresher_step' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_rejuvenator_acceptance_rate' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_rejuvenator_bytes' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_rejuvenator_init' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_rejuvenator_move' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_rejuvenator_refusal' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_rejuvenator_reset' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_rejuvenator_set_target' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_repeat' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_resampler_bytes' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_resampler_draw' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_resampler_effective_sample_size' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_resampler_init' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_resampler_log_mean_weight' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_resampler_refusal' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_resampler_set_log_weights' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_resampler_set_weights' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_restore' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_sampler_acceptance_rate' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_sampler_add' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_sampler_best_payload' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_sampler_best_state' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_sampler_bytes' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_sampler_chains' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_sampler_cloud' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_sampler_done' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_sampler_expectation' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_sampler_factor' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_sampler_init' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_sampler_kernel_steps' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_sampler_largest_log_factor' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_sampler_level' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_sampler_log_z' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_sampler_probability' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_sampler_refusal' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_sampler_reset' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_sampler_run' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_sampler_scale' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_sampler_schedule' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_sampler_schedule_length' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_sampler_set_context' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_sampler_step' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_sampler_temperature' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_save' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_sin' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_sin_array' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_smc2_bytes' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_smc2_cloud' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_smc2_init' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_smc2_nest' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_smc2_refusal' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_smc2_report' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_smc2_reset' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_smc2_run' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_smc2_set_model' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_smc2_spread_bytes' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_smc2_spread_init' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_smc2_spread_refusal' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_smc2_step' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_snapshot_bytes' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_spectrum_bytes' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_spectrum_cloud' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_spectrum_eigenvalue' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_spectrum_eigenvector' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_spectrum_init' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_spectrum_log_eigenvalue' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_spectrum_refusal' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_spectrum_reset' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_spectrum_run' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_spectrum_set_context' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_splitting_bytes' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_splitting_column' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_splitting_init' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_splitting_level' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_splitting_levels' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_splitting_log_probability' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_splitting_moves' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_splitting_payloads' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_splitting_refusal' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_splitting_reset' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_splitting_run' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_splitting_set_context' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_sqrt' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_sqrt_array' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_student_t_draw' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_student_t_fill' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_student_t_log_density' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_system_add_log_weights' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_system_bytes' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_system_cloud' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_system_init' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_system_move' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_system_refusal' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_system_resample' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_system_reset' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_system_run' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_system_start' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_system_weight' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_truncated_normal_draw' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_truncated_normal_fill' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_truncated_normal_log_density' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_truncated_normal_log_mass' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_truncated_normal_quantile' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_twisted_bytes' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_twisted_cloud' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_twisted_condition' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_twisted_conditional_expectation' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_twisted_expectation' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_twisted_init' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_twisted_log_expectation' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_twisted_refusal' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_twisted_reset' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_twisted_run' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_uniform_draw' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_uniform_fill' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_uniform_log_density' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_walks_bytes' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_walks_cloud' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_walks_end_to_end' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_walks_init' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_walks_path_average' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_walks_refusal' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_walks_resample' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_walks_reset' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_walks_run' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_walks_sites' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_wrap_angle' type='func-type' is-defined='yes'/>
<elf-symbol name='kacf_wrap_angle_array' type='func-type' is-defined='yes'/>
</elf-function-symbols>
<abi-instr address-size='64' path='&lt;stdin&gt;' language='LANG_C11'>
<type-decl name='char' size-in-bits='8' id='a84c031d'/>
<type-decl name='double' size-in-bits='64' id='a0eb0f08'/>
<type-decl name='float' size-in-bits='32' id='a6c45d85'/>
<type-decl name='int' size-in-bits='32' id='95e97e5e'/>
<type-decl name='long int' size-in-bits='64' id='95e97e5f'/>
<class-decl name='kac_backward_options' size-in-bits='256' is-struct='yes' id='2cb4325f'><data-member layout-offset-in-bits='0'><var-decl name='size' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='32'><var-decl name='count' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='64'><var-decl name='dimension' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='96'><var-decl name='payload_bytes' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='128'><var-decl name='capacity' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='160'><var-decl name='paths' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='192'><var-decl name='method' type-id='a2ef7e9d'/></data-member><data-member layout-offset-in-bits='224'><var-decl name='moves' type-id='8f92235e'/></data-member></class-decl>
<class-decl name='kac_block' size-in-bits='704' is-struct='yes' id='2c7b75ec'><data-member layout-offset-in-bits='0'><var-decl name='count' type-id='b59d7dce'/></data-member><data-member layout-offset-in-bits='64'><var-decl name='first' type-id='b59d7dce'/></data-member><data-member layout-offset-in-bits='128'><var-decl name='step' type-id='9c313c2d'/></data-member><data-member layout-offset-in-bits='192'><var-decl name='state' type-id='7408d286'/></data-member><data-member layout-offset-in-bits='256'><var-decl name='stride' type-id='b59d7dce'/></data-member><data-member layout-offset-in-bits='320'><var-decl name='payloads' type-id='eaa32e2f'/></data-member><data-member layout-offset-in-bits='384'><var-decl name='payload_bytes' type-id='b59d7dce'/></data-member><data-member layout-offset-in-bits='448'><var-decl name='normals' type-id='a6370261'/></data-member><data-member layout-offset-in-bits='512'><var-decl name='uniforms' type-id='a6370261'/></data-member><data-member layout-offset-in-bits='576'><var-decl name='noise_stride' type-id='b59d7dce'/></data-member><data-member layout-offset-in-bits='640'><var-decl name='key' type-id='9c313c2d'/></data-member></class-decl>
<class-decl name='kac_chains_model' size-in-bits='704' is-struct='yes' id='40088ea7'><data-member layout-offset-in-bits='0'><var-decl name='size' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='32'><var-decl name='dimension' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='64'><var-decl name='normals' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='96'><var-decl name='uniforms' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='128'><var-decl name='payload_bytes' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='160'><var-decl name='quantities' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='192'><var-decl name='context' type-id='eaa32e2f'/></data-member><data-member layout-offset-in-bits='256'><var-decl name='start' type-id='a5ea4b6f'/></data-member><data-member layout-offset-in-bits='320'><var-decl name='log_density' type-id='ab3a7b73'/></data-member><data-member layout-offset-in-bits='384'><var-decl name='log_likelihood' type-id='ab3a7b73'/></data-member><data-member layout-offset-in-bits='448'><var-decl name='track' type-id='57776dfc'/></data-member><data-member layout-offset-in-bits='512'><var-decl name='log_target' type-id='ab3a7b73'/></data-member><data-member layout-offset-in-bits='576'><var-decl name='log_coin' type-id='ab3a7b73'/></data-member><data-member layout-offset-in-bits='640'><var-decl name='log_bound' type-id='a0eb0f08'/></data-member></class-decl>
<class-decl name='kac_chains_options' size-in-bits='384' is-struct='yes' id='1cd11144'><data-member layout-offset-in-bits='0'><var-decl name='size' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='32'><var-decl name='count' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='64'><var-decl name='seed' type-id='9c313c2d'/></data-member><data-member layout-offset-in-bits='128'><var-decl name='warm_up' type-id='9c313c2d'/></data-member><data-member layout-offset-in-bits='192'><var-decl name='burn_in' type-id='9c313c2d'/></data-member><data-member layout-offset-in-bits='256'><var-decl name='thinning' type-id='9c313c2d'/></data-member><data-member layout-offset-in-bits='320'><var-decl name='most_steps' type-id='9c313c2d'/></data-member></class-decl>
<class-decl name='kac_confinement_model' size-in-bits='576' is-struct='yes' id='1d40f6d7'><data-member layout-offset-in-bits='0'><var-decl name='size' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='32'><var-decl name='dimension' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='64'><var-decl name='normals' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='96'><var-decl name='uniforms' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='128'><var-decl name='payload_bytes' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='192'><var-decl name='context' type-id='eaa32e2f'/></data-member><data-member layout-offset-in-bits='256'><var-decl name='start' type-id='a5ea4b6f'/></data-member><data-member layout-offset-in-bits='320'><var-decl name='move' type-id='a5ea4b6f'/></data-member><data-member layout-offset-in-bits='384'><var-decl name='inside' type-id='ab3a7b73'/></data-member><data-member layout-offset-in-bits='448'><var-decl name='log_staying' type-id='ab3a7b73'/></data-member><data-member layout-offset-in-bits='512'><var-decl name='observable' type-id='ab3a7b73'/></data-member></class-decl>
<class-decl name='kac_confinement_options' size-in-bits='256' is-struct='yes' id='52717914'><data-member layout-offset-in-bits='0'><var-decl name='size' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='32'><var-decl name='burn_in' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='64'><var-decl name='bins' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='96'><var-decl name='coordinate' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='128'><var-decl name='low' type-id='a0eb0f08'/></data-member><data-member layout-offset-in-bits='192'><var-decl name='high' type-id='a0eb0f08'/></data-member></class-decl>
<class-decl name='kac_estimate' size-in-bits='128' is-struct='yes' id='fa9443d1'><data-member layout-offset-in-bits='0'><var-decl name='value' type-id='a0eb0f08'/></data-member><data-member layout-offset-in-bits='64'><var-decl name='error' type-id='a0eb0f08'/></data-member></class-decl>
<class-decl name='kac_fault' size-in-bits='256' is-struct='yes' id='9296d465'><data-member layout-offset-in-bits='0'><var-decl name='status' type-id='23895f88'/></data-member><data-member layout-offset-in-bits='32'><var-decl name='code' type-id='3ff5601b'/></data-member><data-member layout-offset-in-bits='64'><var-decl name='step' type-id='9c313c2d'/></data-member><data-member layout-offset-in-bits='128'><var-decl name='particle' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='192'><var-decl name='argument' type-id='80f4b756'/></data-member></class-decl>
<class-decl name='kac_filter_model' size-in-bits='832' is-struct='yes' id='0d5bf813'><data-member layout-offset-in-bits='0'><var-decl name='size' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='32'><var-decl name='dimension' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='64'><var-decl name='normals' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='96'><var-decl name='uniforms' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='128'><var-decl name='payload_bytes' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='192'><var-decl name='context' type-id='eaa32e2f'/></data-member><data-member layout-offset-in-bits='256'><var-decl name='start' type-id='4903d69b'/></data-member><data-member layout-offset-in-bits='320'><var-decl name='move' type-id='91bd0417'/></data-member><data-member layout-offset-in-bits='384'><var-decl name='log_potential' type-id='4f285f42'/></data-member><data-member layout-offset-in-bits='448'><var-decl name='propose_start' type-id='4f285f42'/></data-member><data-member layout-offset-in-bits='512'><var-decl name='propose' type-id='49ea061e'/></data-member><data-member layout-offset-in-bits='576'><var-decl name='look_ahead' type-id='49ea061e'/></data-member><data-member layout-offset-in-bits='640'><var-decl name='log_transition' type-id='a828c140'/></data-member><data-member layout-offset-in-bits='704'><var-decl name='injection' type-id='a0eb0f08'/></data-member><data-member layout-offset-in-bits='768'><var-decl name='inject' type-id='91bd0417'/></data-member></class-decl>
<class-decl name='kac_fixed_lag_options' size-in-bits='192' is-struct='yes' id='0b0ec3f5'><data-member layout-offset-in-bits='0'><var-decl name='size' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='32'><var-decl name='count' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='64'><var-decl name='dimension' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='96'><var-decl name='payload_bytes' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='128'><var-decl name='lag' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='160'><var-decl name='noise' type-id='8f92235e'/></data-member></class-decl>
<class-decl name='kac_generator' size-in-bits='128' is-struct='yes' id='5c07dd78'><data-member layout-offset-in-bits='0'><var-decl name='state' type-id='9c313c2d'/></data-member><data-member layout-offset-in-bits='64'><var-decl name='increment' type-id='9c313c2d'/></data-member></class-decl>
<class-decl name='kac_history_options' size-in-bits='224' is-struct='yes' id='4b5e7018'><data-member layout-offset-in-bits='0'><var-decl name='size' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='32'><var-decl name='count' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='64'><var-decl name='dimension' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='96'><var-decl name='payload_bytes' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='128'><var-decl name='capacity' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='160'><var-decl name='ring' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='192'><var-decl name='noise' type-id='8f92235e'/></data-member></class-decl>
<class-decl name='kac_kalman_map' size-in-bits='192' is-struct='yes' id='bc057306'><data-member layout-offset-in-bits='0'><var-decl name='matrix' type-id='a6370261'/></data-member><data-member layout-offset-in-bits='64'><var-decl name='offset' type-id='a6370261'/></data-member><data-member layout-offset-in-bits='128'><var-decl name='covariance' type-id='a6370261'/></data-member></class-decl>
<class-decl name='kac_kalman_model' size-in-bits='704' is-struct='yes' id='ccb0aa9d'><data-member layout-offset-in-bits='0'><var-decl name='size' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='32'><var-decl name='states' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='64'><var-decl name='observed' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='96'><var-decl name='controls' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='128'><var-decl name='initial_mean' type-id='a6370261'/></data-member><data-member layout-offset-in-bits='192'><var-decl name='initial_covariance' type-id='a6370261'/></data-member><data-member layout-offset-in-bits='256'><var-decl name='transition' type-id='f307a9ab'/></data-member><data-member layout-offset-in-bits='448'><var-decl name='sensor' type-id='f307a9ab'/></data-member><data-member layout-offset-in-bits='640'><var-decl name='control_matrix' type-id='a6370261'/></data-member></class-decl>
<class-decl name='kac_kernel' size-in-bits='576' is-struct='yes' id='df36827a'><data-member layout-offset-in-bits='0'><var-decl name='size' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='32'><var-decl name='kind' type-id='5175f512'/></data-member><data-member layout-offset-in-bits='64'><var-decl name='scale' type-id='a0eb0f08'/></data-member><data-member layout-offset-in-bits='128'><var-decl name='acceptance' type-id='a0eb0f08'/></data-member><data-member layout-offset-in-bits='192'><var-decl name='mean' type-id='a6370261'/></data-member><data-member layout-offset-in-bits='256'><var-decl name='deviations' type-id='a6370261'/></data-member><data-member layout-offset-in-bits='320'><var-decl name='covariance' type-id='a6370261'/></data-member><data-member layout-offset-in-bits='384'><var-decl name='move' type-id='c2f5308f'/></data-member><data-member layout-offset-in-bits='448'><var-decl name='log_proposal' type-id='ab3a7b73'/></data-member><data-member layout-offset-in-bits='512'><var-decl name='inside' type-id='ab3a7b73'/></data-member></class-decl>
<class-decl name='kac_lattice' size-in-bits='96' is-struct='yes' id='ba6bcfe3'><data-member layout-offset-in-bits='0'><var-decl name='size' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='32'><var-decl name='most_steps' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='64'><var-decl name='dimension' type-id='8f92235e'/></data-member></class-decl>
<class-decl name='kac_lineage_options' size-in-bits='96' is-struct='yes' id='66db3e75'><data-member layout-offset-in-bits='0'><var-decl name='size' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='32'><var-decl name='count' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='64'><var-decl name='sums' type-id='8f92235e'/></data-member></class-decl>
<class-decl name='kac_linear_map' size-in-bits='192' is-struct='yes' id='c22b1193'><data-member layout-offset-in-bits='0'><var-decl name='matrix' type-id='7408d286'/></data-member><data-member layout-offset-in-bits='64'><var-decl name='offset' type-id='7408d286'/></data-member><data-member layout-offset-in-bits='128'><var-decl name='covariance' type-id='7408d286'/></data-member></class-decl>
<class-decl name='kac_linear_model' size-in-bits='384' is-struct='yes' id='77ebdd00'><data-member layout-offset-in-bits='0'><var-decl name='size' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='32'><var-decl name='states' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='64'><var-decl name='observed' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='128'><var-decl name='context' type-id='eaa32e2f'/></data-member><data-member layout-offset-in-bits='192'><var-decl name='initial' type-id='c07e932c'/></data-member><data-member layout-offset-in-bits='256'><var-decl name='transition' type-id='0b99bcb0'/></data-member><data-member layout-offset-in-bits='320'><var-decl name='sensor' type-id='c07e932c'/></data-member></class-decl>
<class-decl name='kac_matrix' size-in-bits='384' is-struct='yes' id='270041d6'><data-member layout-offset-in-bits='0'><var-decl name='size' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='32'><var-decl name='states' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='64'><var-decl name='dense' type-id='a6370261'/></data-member><data-member layout-offset-in-bits='128'><var-decl name='transpose' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='160'><var-decl name='row_length' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='192'><var-decl name='tracked' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='256'><var-decl name='row' type-id='74e27468'/></data-member><data-member layout-offset-in-bits='320'><var-decl name='context' type-id='eaa32e2f'/></data-member></class-decl>
<class-decl name='kac_options' size-in-bits='256' is-struct='yes' id='0f502167'><data-member layout-offset-in-bits='0'><var-decl name='size' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='32'><var-decl name='count' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='64'><var-decl name='seed' type-id='9c313c2d'/></data-member><data-member layout-offset-in-bits='128'><var-decl name='scheme' type-id='d5e2fb6d'/></data-member><data-member layout-offset-in-bits='160'><var-decl name='when' type-id='e339c3b6'/></data-member><data-member layout-offset-in-bits='192'><var-decl name='threshold' type-id='a6c45d85'/></data-member><data-member layout-offset-in-bits='224'><var-decl name='block' type-id='8f92235e'/></data-member></class-decl>
<class-decl name='kac_parameters' size-in-bits='576' is-struct='yes' id='8d19a32b'><data-member layout-offset-in-bits='0'><var-decl name='size' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='32'><var-decl name='dimension' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='64'><var-decl name='normals' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='96'><var-decl name='uniforms' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='128'><var-decl name='instance_bytes' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='192'><var-decl name='context' type-id='eaa32e2f'/></data-member><data-member layout-offset-in-bits='256'><var-decl name='start' type-id='a5ea4b6f'/></data-member><data-member layout-offset-in-bits='320'><var-decl name='log_prior' type-id='ab3a7b73'/></data-member><data-member layout-offset-in-bits='384'><var-decl name='lower' type-id='a6370261'/></data-member><data-member layout-offset-in-bits='448'><var-decl name='upper' type-id='a6370261'/></data-member><data-member layout-offset-in-bits='512'><var-decl name='instantiate' type-id='88a94623'/></data-member></class-decl>
<class-decl name='kac_path' size-in-bits='448' is-struct='yes' id='fa1c05f4'><data-member layout-offset-in-bits='0'><var-decl name='first_step' type-id='9c313c2d'/></data-member><data-member layout-offset-in-bits='64'><var-decl name='length' type-id='b59d7dce'/></data-member><data-member layout-offset-in-bits='128'><var-decl name='indices' type-id='a6798dcc'/></data-member><data-member layout-offset-in-bits='192'><var-decl name='states' type-id='a6370261'/></data-member><data-member layout-offset-in-bits='256'><var-decl name='dimension' type-id='b59d7dce'/></data-member><data-member layout-offset-in-bits='320'><var-decl name='payloads' type-id='eaa32e2f'/></data-member><data-member layout-offset-in-bits='384'><var-decl name='payload_bytes' type-id='b59d7dce'/></data-member></class-decl>
<class-decl name='kac_path_chain_options' size-in-bits='512' is-struct='yes' id='64b375f3'><data-member layout-offset-in-bits='0'><var-decl name='size' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='32'><var-decl name='count' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='64'><var-decl name='seed' type-id='9c313c2d'/></data-member><data-member layout-offset-in-bits='128'><var-decl name='method' type-id='4ee3ddbb'/></data-member><data-member layout-offset-in-bits='160'><var-decl name='scheme' type-id='d5e2fb6d'/></data-member><data-member layout-offset-in-bits='192'><var-decl name='when' type-id='e339c3b6'/></data-member><data-member layout-offset-in-bits='224'><var-decl name='threshold' type-id='a6c45d85'/></data-member><data-member layout-offset-in-bits='256'><var-decl name='burn_in' type-id='9c313c2d'/></data-member><data-member layout-offset-in-bits='320'><var-decl name='quantities' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='384'><var-decl name='update' type-id='2fc4d740'/></data-member><data-member layout-offset-in-bits='448'><var-decl name='track' type-id='c5f22f52'/></data-member></class-decl>
<class-decl name='kac_pmmh_noise' size-in-bits='192' is-struct='yes' id='e2463794'><data-member layout-offset-in-bits='0'><var-decl name='deviation' type-id='a0eb0f08'/></data-member><data-member layout-offset-in-bits='64'><var-decl name='ratio_deviation' type-id='a0eb0f08'/></data-member><data-member layout-offset-in-bits='128'><var-decl name='recommended_count' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='160'><var-decl name='extinctions' type-id='8f92235e'/></data-member></class-decl>
<class-decl name='kac_pmmh_options' size-in-bits='704' is-struct='yes' id='8a5aab64'><data-member layout-offset-in-bits='0'><var-decl name='size' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='32'><var-decl name='count' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='64'><var-decl name='seed' type-id='9c313c2d'/></data-member><data-member layout-offset-in-bits='128'><var-decl name='scheme' type-id='d5e2fb6d'/></data-member><data-member layout-offset-in-bits='160'><var-decl name='when' type-id='e339c3b6'/></data-member><data-member layout-offset-in-bits='192'><var-decl name='threshold' type-id='a6c45d85'/></data-member><data-member layout-offset-in-bits='224'><var-decl name='chains' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='256'><var-decl name='warm_up' type-id='9c313c2d'/></data-member><data-member layout-offset-in-bits='320'><var-decl name='burn_in' type-id='9c313c2d'/></data-member><data-member layout-offset-in-bits='384'><var-decl name='thinning' type-id='9c313c2d'/></data-member><data-member layout-offset-in-bits='448'><var-decl name='kernel' type-id='e791ce8f'/></data-member><data-member layout-offset-in-bits='512'><var-decl name='start' type-id='a6370261'/></data-member><data-member layout-offset-in-bits='576'><var-decl name='start_rows' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='608'><var-decl name='paths' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='640'><var-decl name='correlation' type-id='a0eb0f08'/></data-member></class-decl>
<class-decl name='kac_regime_model' size-in-bits='384' is-struct='yes' id='00d1b5ea'><data-member layout-offset-in-bits='0'><var-decl name='size' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='32'><var-decl name='dimension' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='64'><var-decl name='normals' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='96'><var-decl name='uniforms' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='128'><var-decl name='payload_bytes' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='192'><var-decl name='context' type-id='eaa32e2f'/></data-member><data-member layout-offset-in-bits='256'><var-decl name='start' type-id='4903d69b'/></data-member><data-member layout-offset-in-bits='320'><var-decl name='move' type-id='91bd0417'/></data-member></class-decl>
<class-decl name='kac_rejuvenation_options' size-in-bits='160' is-struct='yes' id='c1632464'><data-member layout-offset-in-bits='0'><var-decl name='size' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='32'><var-decl name='count' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='64'><var-decl name='moves' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='96'><var-decl name='sparing' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='128'><var-decl name='fixed' type-id='8f92235e'/></data-member></class-decl>
<class-decl name='kac_rejuvenation_target' size-in-bits='320' is-struct='yes' id='738a51ab'><data-member layout-offset-in-bits='0'><var-decl name='size' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='32'><var-decl name='dimension' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='64'><var-decl name='normals' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='96'><var-decl name='uniforms' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='128'><var-decl name='payload_bytes' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='160'><var-decl name='moved' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='192'><var-decl name='context' type-id='eaa32e2f'/></data-member><data-member layout-offset-in-bits='256'><var-decl name='log_density' type-id='ab3a7b73'/></data-member></class-decl>
<class-decl name='kac_repeat_options' size-in-bits='192' is-struct='yes' id='2406d3f9'><data-member layout-offset-in-bits='0'><var-decl name='size' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='32'><var-decl name='repeats' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='64'><var-decl name='seed' type-id='9c313c2d'/></data-member><data-member layout-offset-in-bits='128'><var-decl name='log_zs' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='160'><var-decl name='means' type-id='8f92235e'/></data-member></class-decl>
<class-decl name='kac_sampler_model' size-in-bits='512' is-struct='yes' id='5f2c83d7'><data-member layout-offset-in-bits='0'><var-decl name='size' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='32'><var-decl name='dimension' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='64'><var-decl name='normals' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='96'><var-decl name='uniforms' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='128'><var-decl name='payload_bytes' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='192'><var-decl name='context' type-id='eaa32e2f'/></data-member><data-member layout-offset-in-bits='256'><var-decl name='start' type-id='a5ea4b6f'/></data-member><data-member layout-offset-in-bits='320'><var-decl name='log_base' type-id='ab3a7b73'/></data-member><data-member layout-offset-in-bits='384'><var-decl name='log_factor' type-id='fa513edc'/></data-member><data-member layout-offset-in-bits='448'><var-decl name='log_product' type-id='fa513edc'/></data-member></class-decl>
<class-decl name='kac_sampler_options' size-in-bits='704' is-struct='yes' id='b7404e14'><data-member layout-offset-in-bits='0'><var-decl name='size' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='32'><var-decl name='count' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='64'><var-decl name='seed' type-id='9c313c2d'/></data-member><data-member layout-offset-in-bits='128'><var-decl name='form' type-id='f2c795b0'/></data-member><data-member layout-offset-in-bits='160'><var-decl name='scheme' type-id='d5e2fb6d'/></data-member><data-member layout-offset-in-bits='192'><var-decl name='temperature' type-id='a0eb0f08'/></data-member><data-member layout-offset-in-bits='256'><var-decl name='level' type-id='a0eb0f08'/></data-member><data-member layout-offset-in-bits='320'><var-decl name='schedule' type-id='a6370261'/></data-member><data-member layout-offset-in-bits='384'><var-decl name='schedule_length' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='416'><var-decl name='capacity' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='448'><var-decl name='threshold' type-id='a6c45d85'/></data-member><data-member layout-offset-in-bits='480'><var-decl name='chains' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='512'><var-decl name='moves' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='544'><var-decl name='fixed' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='576'><var-decl name='rejection' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='608'><var-decl name='most_steps' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='640'><var-decl name='log_bound' type-id='a0eb0f08'/></data-member></class-decl>
<class-decl name='kac_series' size-in-bits='512' is-struct='yes' id='18a72e7a'><data-member layout-offset-in-bits='0'><var-decl name='size' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='64'><var-decl name='length' type-id='b59d7dce'/></data-member><data-member layout-offset-in-bits='128'><var-decl name='observations' type-id='eaa32e2f'/></data-member><data-member layout-offset-in-bits='192'><var-decl name='stride' type-id='b59d7dce'/></data-member><data-member layout-offset-in-bits='256'><var-decl name='missing' type-id='9f7200cf'/></data-member><data-member layout-offset-in-bits='320'><var-decl name='is_missing' type-id='b9b212f5'/></data-member><data-member layout-offset-in-bits='384'><var-decl name='controls' type-id='eaa32e2f'/></data-member><data-member layout-offset-in-bits='448'><var-decl name='control_stride' type-id='b59d7dce'/></data-member></class-decl>
<class-decl name='kac_shape' size-in-bits='160' is-struct='yes' id='a55d1e9c'><data-member layout-offset-in-bits='0'><var-decl name='size' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='32'><var-decl name='dimension' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='64'><var-decl name='normals' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='96'><var-decl name='uniforms' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='128'><var-decl name='payload_bytes' type-id='8f92235e'/></data-member></class-decl>
<class-decl name='kac_smc2_moves' size-in-bits='192' is-struct='yes' id='34aa41ef'><data-member layout-offset-in-bits='0'><var-decl name='size' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='32'><var-decl name='moves' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='64'><var-decl name='most_moves' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='128'><var-decl name='deviations' type-id='a6370261'/></data-member></class-decl>
<class-decl name='kac_smc2_progress' size-in-bits='448' is-struct='yes' id='034b02f0'><data-member layout-offset-in-bits='0'><var-decl name='observations' type-id='9c313c2d'/></data-member><data-member layout-offset-in-bits='64'><var-decl name='stages' type-id='9c313c2d'/></data-member><data-member layout-offset-in-bits='128'><var-decl name='moves' type-id='9c313c2d'/></data-member><data-member layout-offset-in-bits='192'><var-decl name='acceptances' type-id='9c313c2d'/></data-member><data-member layout-offset-in-bits='256'><var-decl name='latest_moves' type-id='9c313c2d'/></data-member><data-member layout-offset-in-bits='320'><var-decl name='latest_acceptances' type-id='9c313c2d'/></data-member><data-member layout-offset-in-bits='384'><var-decl name='inner_steps' type-id='9c313c2d'/></data-member></class-decl>
<class-decl name='kac_snapshot_info' size-in-bits='256' is-struct='yes' id='2bccf018'><data-member layout-offset-in-bits='0'><var-decl name='bytes' type-id='9c313c2d'/></data-member><data-member layout-offset-in-bits='64'><var-decl name='format_version' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='96'><var-decl name='stream_version' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='128'><var-decl name='real_bytes' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='160'><var-decl name='same_streams' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='192'><var-decl name='kind' type-id='80f4b756'/></data-member></class-decl>
<class-decl name='kac_spectrum_options' size-in-bits='128' is-struct='yes' id='bc671b11'><data-member layout-offset-in-bits='0'><var-decl name='size' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='32'><var-decl name='burn_in' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='64'><var-decl name='first_start' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='96'><var-decl name='starts' type-id='8f92235e'/></data-member></class-decl>
<class-decl name='kac_splitting_model' size-in-bits='448' is-struct='yes' id='96b0a7e7'><data-member layout-offset-in-bits='0'><var-decl name='size' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='32'><var-decl name='dimension' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='64'><var-decl name='normals' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='96'><var-decl name='uniforms' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='128'><var-decl name='payload_bytes' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='192'><var-decl name='context' type-id='eaa32e2f'/></data-member><data-member layout-offset-in-bits='256'><var-decl name='start' type-id='a5ea4b6f'/></data-member><data-member layout-offset-in-bits='320'><var-decl name='move' type-id='a5ea4b6f'/></data-member><data-member layout-offset-in-bits='384'><var-decl name='score' type-id='ab3a7b73'/></data-member></class-decl>
<class-decl name='kac_splitting_options' size-in-bits='64' is-struct='yes' id='e71db784'><data-member layout-offset-in-bits='0'><var-decl name='size' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='32'><var-decl name='quantile' type-id='a6c45d85'/></data-member></class-decl>
<class-decl name='kac_stage' size-in-bits='256' is-struct='yes' id='77f6027f'><data-member layout-offset-in-bits='0'><var-decl name='scale' type-id='a0eb0f08'/></data-member><data-member layout-offset-in-bits='64'><var-decl name='temperature' type-id='a0eb0f08'/></data-member><data-member layout-offset-in-bits='128'><var-decl name='level' type-id='a0eb0f08'/></data-member><data-member layout-offset-in-bits='192'><var-decl name='factor' type-id='8f92235e'/></data-member></class-decl>
<class-decl name='kac_transport' size-in-bits='384' is-struct='yes' id='d1c9f768'><data-member layout-offset-in-bits='0'><var-decl name='size' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='32'><var-decl name='rank' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='64'><var-decl name='ranks' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='128'><var-decl name='context' type-id='eaa32e2f'/></data-member><data-member layout-offset-in-bits='192'><var-decl name='all_gather' type-id='24966f97'/></data-member><data-member layout-offset-in-bits='256'><var-decl name='send' type-id='b55de369'/></data-member><data-member layout-offset-in-bits='320'><var-decl name='receive' type-id='b55de369'/></data-member></class-decl>
<class-decl name='kac_twisted_model' size-in-bits='448' is-struct='yes' id='39a23539'><data-member layout-offset-in-bits='0'><var-decl name='size' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='32'><var-decl name='dimension' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='64'><var-decl name='normals' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='96'><var-decl name='uniforms' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='128'><var-decl name='payload_bytes' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='192'><var-decl name='context' type-id='eaa32e2f'/></data-member><data-member layout-offset-in-bits='256'><var-decl name='start' type-id='a5ea4b6f'/></data-member><data-member layout-offset-in-bits='320'><var-decl name='move' type-id='a5ea4b6f'/></data-member><data-member layout-offset-in-bits='384'><var-decl name='twist' type-id='ab3a7b73'/></data-member></class-decl>
<class-decl name='kacf_block' size-in-bits='704' is-struct='yes' id='f3675bd2'><data-member layout-offset-in-bits='0'><var-decl name='count' type-id='b59d7dce'/></data-member><data-member layout-offset-in-bits='64'><var-decl name='first' type-id='b59d7dce'/></data-member><data-member layout-offset-in-bits='128'><var-decl name='step' type-id='9c313c2d'/></data-member><data-member layout-offset-in-bits='192'><var-decl name='state' type-id='361f7a7d'/></data-member><data-member layout-offset-in-bits='256'><var-decl name='stride' type-id='b59d7dce'/></data-member><data-member layout-offset-in-bits='320'><var-decl name='payloads' type-id='eaa32e2f'/></data-member><data-member layout-offset-in-bits='384'><var-decl name='payload_bytes' type-id='b59d7dce'/></data-member><data-member layout-offset-in-bits='448'><var-decl name='normals' type-id='bc47ccdc'/></data-member><data-member layout-offset-in-bits='512'><var-decl name='uniforms' type-id='bc47ccdc'/></data-member><data-member layout-offset-in-bits='576'><var-decl name='noise_stride' type-id='b59d7dce'/></data-member><data-member layout-offset-in-bits='640'><var-decl name='key' type-id='9c313c2d'/></data-member></class-decl>
<class-decl name='kacf_chains_model' size-in-bits='704' is-struct='yes' id='f8008a1d'><data-member layout-offset-in-bits='0'><var-decl name='size' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='32'><var-decl name='dimension' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='64'><var-decl name='normals' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='96'><var-decl name='uniforms' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='128'><var-decl name='payload_bytes' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='160'><var-decl name='quantities' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='192'><var-decl name='context' type-id='eaa32e2f'/></data-member><data-member layout-offset-in-bits='256'><var-decl name='start' type-id='d7f42ae3'/></data-member><data-member layout-offset-in-bits='320'><var-decl name='log_density' type-id='ae00129f'/></data-member><data-member layout-offset-in-bits='384'><var-decl name='log_likelihood' type-id='ae00129f'/></data-member><data-member layout-offset-in-bits='448'><var-decl name='track' type-id='6514628f'/></data-member><data-member layout-offset-in-bits='512'><var-decl name='log_target' type-id='ae00129f'/></data-member><data-member layout-offset-in-bits='576'><var-decl name='log_coin' type-id='ae00129f'/></data-member><data-member layout-offset-in-bits='640'><var-decl name='log_bound' type-id='a6c45d85'/></data-member></class-decl>
<class-decl name='kacf_confinement_model' size-in-bits='576' is-struct='yes' id='d661cd1d'><data-member layout-offset-in-bits='0'><var-decl name='size' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='32'><var-decl name='dimension' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='64'><var-decl name='normals' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='96'><var-decl name='uniforms' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='128'><var-decl name='payload_bytes' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='192'><var-decl name='context' type-id='eaa32e2f'/></data-member><data-member layout-offset-in-bits='256'><var-decl name='start' type-id='d7f42ae3'/></data-member><data-member layout-offset-in-bits='320'><var-decl name='move' type-id='d7f42ae3'/></data-member><data-member layout-offset-in-bits='384'><var-decl name='inside' type-id='ae00129f'/></data-member><data-member layout-offset-in-bits='448'><var-decl name='log_staying' type-id='ae00129f'/></data-member><data-member layout-offset-in-bits='512'><var-decl name='observable' type-id='ae00129f'/></data-member></class-decl>
<class-decl name='kacf_confinement_options' size-in-bits='192' is-struct='yes' id='956bd7ee'><data-member layout-offset-in-bits='0'><var-decl name='size' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='32'><var-decl name='burn_in' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='64'><var-decl name='bins' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='96'><var-decl name='coordinate' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='128'><var-decl name='low' type-id='a6c45d85'/></data-member><data-member layout-offset-in-bits='160'><var-decl name='high' type-id='a6c45d85'/></data-member></class-decl>
<class-decl name='kacf_estimate' size-in-bits='64' is-struct='yes' id='fba427a7'><data-member layout-offset-in-bits='0'><var-decl name='value' type-id='a6c45d85'/></data-member><data-member layout-offset-in-bits='32'><var-decl name='error' type-id='a6c45d85'/></data-member></class-decl>
<class-decl name='kacf_filter_model' size-in-bits='832' is-struct='yes' id='9c761855'><data-member layout-offset-in-bits='0'><var-decl name='size' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='32'><var-decl name='dimension' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='64'><var-decl name='normals' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='96'><var-decl name='uniforms' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='128'><var-decl name='payload_bytes' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='192'><var-decl name='context' type-id='eaa32e2f'/></data-member><data-member layout-offset-in-bits='256'><var-decl name='start' type-id='6d8b5ced'/></data-member><data-member layout-offset-in-bits='320'><var-decl name='move' type-id='2618d3b1'/></data-member><data-member layout-offset-in-bits='384'><var-decl name='log_potential' type-id='4c6e7a49'/></data-member><data-member layout-offset-in-bits='448'><var-decl name='propose_start' type-id='4c6e7a49'/></data-member><data-member layout-offset-in-bits='512'><var-decl name='propose' type-id='e770a7ad'/></data-member><data-member layout-offset-in-bits='576'><var-decl name='look_ahead' type-id='e770a7ad'/></data-member><data-member layout-offset-in-bits='640'><var-decl name='log_transition' type-id='03b8d451'/></data-member><data-member layout-offset-in-bits='704'><var-decl name='injection' type-id='a6c45d85'/></data-member><data-member layout-offset-in-bits='768'><var-decl name='inject' type-id='2618d3b1'/></data-member></class-decl>
<class-decl name='kacf_kalman_map' size-in-bits='192' is-struct='yes' id='55cab34c'><data-member layout-offset-in-bits='0'><var-decl name='matrix' type-id='bc47ccdc'/></data-member><data-member layout-offset-in-bits='64'><var-decl name='offset' type-id='bc47ccdc'/></data-member><data-member layout-offset-in-bits='128'><var-decl name='covariance' type-id='bc47ccdc'/></data-member></class-decl>
<class-decl name='kacf_kalman_model' size-in-bits='704' is-struct='yes' id='e784617f'><data-member layout-offset-in-bits='0'><var-decl name='size' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='32'><var-decl name='states' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='64'><var-decl name='observed' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='96'><var-decl name='controls' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='128'><var-decl name='initial_mean' type-id='bc47ccdc'/></data-member><data-member layout-offset-in-bits='192'><var-decl name='initial_covariance' type-id='bc47ccdc'/></data-member><data-member layout-offset-in-bits='256'><var-decl name='transition' type-id='97d10da7'/></data-member><data-member layout-offset-in-bits='448'><var-decl name='sensor' type-id='97d10da7'/></data-member><data-member layout-offset-in-bits='640'><var-decl name='control_matrix' type-id='bc47ccdc'/></data-member></class-decl>
<class-decl name='kacf_kernel' size-in-bits='512' is-struct='yes' id='2854b108'><data-member layout-offset-in-bits='0'><var-decl name='size' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='32'><var-decl name='kind' type-id='5175f512'/></data-member><data-member layout-offset-in-bits='64'><var-decl name='scale' type-id='a6c45d85'/></data-member><data-member layout-offset-in-bits='96'><var-decl name='acceptance' type-id='a6c45d85'/></data-member><data-member layout-offset-in-bits='128'><var-decl name='mean' type-id='bc47ccdc'/></data-member><data-member layout-offset-in-bits='192'><var-decl name='deviations' type-id='bc47ccdc'/></data-member><data-member layout-offset-in-bits='256'><var-decl name='covariance' type-id='bc47ccdc'/></data-member><data-member layout-offset-in-bits='320'><var-decl name='move' type-id='69903c0c'/></data-member><data-member layout-offset-in-bits='384'><var-decl name='log_proposal' type-id='ae00129f'/></data-member><data-member layout-offset-in-bits='448'><var-decl name='inside' type-id='ae00129f'/></data-member></class-decl>
<class-decl name='kacf_linear_map' size-in-bits='192' is-struct='yes' id='85ece209'><data-member layout-offset-in-bits='0'><var-decl name='matrix' type-id='361f7a7d'/></data-member><data-member layout-offset-in-bits='64'><var-decl name='offset' type-id='361f7a7d'/></data-member><data-member layout-offset-in-bits='128'><var-decl name='covariance' type-id='361f7a7d'/></data-member></class-decl>
<class-decl name='kacf_linear_model' size-in-bits='384' is-struct='yes' id='b20ff572'><data-member layout-offset-in-bits='0'><var-decl name='size' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='32'><var-decl name='states' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='64'><var-decl name='observed' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='128'><var-decl name='context' type-id='eaa32e2f'/></data-member><data-member layout-offset-in-bits='192'><var-decl name='initial' type-id='5af2c6f8'/></data-member><data-member layout-offset-in-bits='256'><var-decl name='transition' type-id='6118e6f4'/></data-member><data-member layout-offset-in-bits='320'><var-decl name='sensor' type-id='5af2c6f8'/></data-member></class-decl>
<class-decl name='kacf_matrix' size-in-bits='384' is-struct='yes' id='f6b9ff9c'><data-member layout-offset-in-bits='0'><var-decl name='size' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='32'><var-decl name='states' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='64'><var-decl name='dense' type-id='bc47ccdc'/></data-member><data-member layout-offset-in-bits='128'><var-decl name='transpose' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='160'><var-decl name='row_length' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='192'><var-decl name='tracked' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='256'><var-decl name='row' type-id='ac7b4dfb'/></data-member><data-member layout-offset-in-bits='320'><var-decl name='context' type-id='eaa32e2f'/></data-member></class-decl>
<class-decl name='kacf_parameters' size-in-bits='576' is-struct='yes' id='7cc837c9'><data-member layout-offset-in-bits='0'><var-decl name='size' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='32'><var-decl name='dimension' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='64'><var-decl name='normals' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='96'><var-decl name='uniforms' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='128'><var-decl name='instance_bytes' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='192'><var-decl name='context' type-id='eaa32e2f'/></data-member><data-member layout-offset-in-bits='256'><var-decl name='start' type-id='d7f42ae3'/></data-member><data-member layout-offset-in-bits='320'><var-decl name='log_prior' type-id='ae00129f'/></data-member><data-member layout-offset-in-bits='384'><var-decl name='lower' type-id='bc47ccdc'/></data-member><data-member layout-offset-in-bits='448'><var-decl name='upper' type-id='bc47ccdc'/></data-member><data-member layout-offset-in-bits='512'><var-decl name='instantiate' type-id='28d22b2a'/></data-member></class-decl>
<class-decl name='kacf_path' size-in-bits='448' is-struct='yes' id='a19a56c6'><data-member layout-offset-in-bits='0'><var-decl name='first_step' type-id='9c313c2d'/></data-member><data-member layout-offset-in-bits='64'><var-decl name='length' type-id='b59d7dce'/></data-member><data-member layout-offset-in-bits='128'><var-decl name='indices' type-id='a6798dcc'/></data-member><data-member layout-offset-in-bits='192'><var-decl name='states' type-id='bc47ccdc'/></data-member><data-member layout-offset-in-bits='256'><var-decl name='dimension' type-id='b59d7dce'/></data-member><data-member layout-offset-in-bits='320'><var-decl name='payloads' type-id='eaa32e2f'/></data-member><data-member layout-offset-in-bits='384'><var-decl name='payload_bytes' type-id='b59d7dce'/></data-member></class-decl>
<class-decl name='kacf_path_chain_options' size-in-bits='512' is-struct='yes' id='4a8edb9d'><data-member layout-offset-in-bits='0'><var-decl name='size' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='32'><var-decl name='count' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='64'><var-decl name='seed' type-id='9c313c2d'/></data-member><data-member layout-offset-in-bits='128'><var-decl name='method' type-id='4ee3ddbb'/></data-member><data-member layout-offset-in-bits='160'><var-decl name='scheme' type-id='d5e2fb6d'/></data-member><data-member layout-offset-in-bits='192'><var-decl name='when' type-id='e339c3b6'/></data-member><data-member layout-offset-in-bits='224'><var-decl name='threshold' type-id='a6c45d85'/></data-member><data-member layout-offset-in-bits='256'><var-decl name='burn_in' type-id='9c313c2d'/></data-member><data-member layout-offset-in-bits='320'><var-decl name='quantities' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='384'><var-decl name='update' type-id='29c2ee3a'/></data-member><data-member layout-offset-in-bits='448'><var-decl name='track' type-id='3c708ef5'/></data-member></class-decl>
<class-decl name='kacf_pmmh_noise' size-in-bits='128' is-struct='yes' id='4a1adece'><data-member layout-offset-in-bits='0'><var-decl name='deviation' type-id='a6c45d85'/></data-member><data-member layout-offset-in-bits='32'><var-decl name='ratio_deviation' type-id='a6c45d85'/></data-member><data-member layout-offset-in-bits='64'><var-decl name='recommended_count' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='96'><var-decl name='extinctions' type-id='8f92235e'/></data-member></class-decl>
<class-decl name='kacf_pmmh_options' size-in-bits='704' is-struct='yes' id='2bbeee22'><data-member layout-offset-in-bits='0'><var-decl name='size' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='32'><var-decl name='count' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='64'><var-decl name='seed' type-id='9c313c2d'/></data-member><data-member layout-offset-in-bits='128'><var-decl name='scheme' type-id='d5e2fb6d'/></data-member><data-member layout-offset-in-bits='160'><var-decl name='when' type-id='e339c3b6'/></data-member><data-member layout-offset-in-bits='192'><var-decl name='threshold' type-id='a6c45d85'/></data-member><data-member layout-offset-in-bits='224'><var-decl name='chains' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='256'><var-decl name='warm_up' type-id='9c313c2d'/></data-member><data-member layout-offset-in-bits='320'><var-decl name='burn_in' type-id='9c313c2d'/></data-member><data-member layout-offset-in-bits='384'><var-decl name='thinning' type-id='9c313c2d'/></data-member><data-member layout-offset-in-bits='448'><var-decl name='kernel' type-id='c65667db'/></data-member><data-member layout-offset-in-bits='512'><var-decl name='start' type-id='bc47ccdc'/></data-member><data-member layout-offset-in-bits='576'><var-decl name='start_rows' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='608'><var-decl name='paths' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='640'><var-decl name='correlation' type-id='a6c45d85'/></data-member></class-decl>
<class-decl name='kacf_regime_model' size-in-bits='384' is-struct='yes' id='31ae4eac'><data-member layout-offset-in-bits='0'><var-decl name='size' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='32'><var-decl name='dimension' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='64'><var-decl name='normals' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='96'><var-decl name='uniforms' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='128'><var-decl name='payload_bytes' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='192'><var-decl name='context' type-id='eaa32e2f'/></data-member><data-member layout-offset-in-bits='256'><var-decl name='start' type-id='6d8b5ced'/></data-member><data-member layout-offset-in-bits='320'><var-decl name='move' type-id='2618d3b1'/></data-member></class-decl>
<class-decl name='kacf_rejuvenation_target' size-in-bits='320' is-struct='yes' id='181dbe75'><data-member layout-offset-in-bits='0'><var-decl name='size' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='32'><var-decl name='dimension' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='64'><var-decl name='normals' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='96'><var-decl name='uniforms' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='128'><var-decl name='payload_bytes' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='160'><var-decl name='moved' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='192'><var-decl name='context' type-id='eaa32e2f'/></data-member><data-member layout-offset-in-bits='256'><var-decl name='log_density' type-id='ae00129f'/></data-member></class-decl>
<class-decl name='kacf_sampler_model' size-in-bits='512' is-struct='yes' id='930440ad'><data-member layout-offset-in-bits='0'><var-decl name='size' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='32'><var-decl name='dimension' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='64'><var-decl name='normals' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='96'><var-decl name='uniforms' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='128'><var-decl name='payload_bytes' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='192'><var-decl name='context' type-id='eaa32e2f'/></data-member><data-member layout-offset-in-bits='256'><var-decl name='start' type-id='d7f42ae3'/></data-member><data-member layout-offset-in-bits='320'><var-decl name='log_base' type-id='ae00129f'/></data-member><data-member layout-offset-in-bits='384'><var-decl name='log_factor' type-id='c4204e43'/></data-member><data-member layout-offset-in-bits='448'><var-decl name='log_product' type-id='c4204e43'/></data-member></class-decl>
<class-decl name='kacf_sampler_options' size-in-bits='640' is-struct='yes' id='57a5d85e'><data-member layout-offset-in-bits='0'><var-decl name='size' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='32'><var-decl name='count' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='64'><var-decl name='seed' type-id='9c313c2d'/></data-member><data-member layout-offset-in-bits='128'><var-decl name='form' type-id='f2c795b0'/></data-member><data-member layout-offset-in-bits='160'><var-decl name='scheme' type-id='d5e2fb6d'/></data-member><data-member layout-offset-in-bits='192'><var-decl name='temperature' type-id='a6c45d85'/></data-member><data-member layout-offset-in-bits='224'><var-decl name='level' type-id='a6c45d85'/></data-member><data-member layout-offset-in-bits='256'><var-decl name='schedule' type-id='bc47ccdc'/></data-member><data-member layout-offset-in-bits='320'><var-decl name='schedule_length' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='352'><var-decl name='capacity' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='384'><var-decl name='threshold' type-id='a6c45d85'/></data-member><data-member layout-offset-in-bits='416'><var-decl name='chains' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='448'><var-decl name='moves' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='480'><var-decl name='fixed' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='512'><var-decl name='rejection' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='544'><var-decl name='most_steps' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='576'><var-decl name='log_bound' type-id='a6c45d85'/></data-member></class-decl>
<class-decl name='kacf_smc2_moves' size-in-bits='192' is-struct='yes' id='54171dd5'><data-member layout-offset-in-bits='0'><var-decl name='size' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='32'><var-decl name='moves' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='64'><var-decl name='most_moves' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='128'><var-decl name='deviations' type-id='bc47ccdc'/></data-member></class-decl>
<class-decl name='kacf_splitting_model' size-in-bits='448' is-struct='yes' id='7f40fb19'><data-member layout-offset-in-bits='0'><var-decl name='size' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='32'><var-decl name='dimension' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='64'><var-decl name='normals' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='96'><var-decl name='uniforms' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='128'><var-decl name='payload_bytes' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='192'><var-decl name='context' type-id='eaa32e2f'/></data-member><data-member layout-offset-in-bits='256'><var-decl name='start' type-id='d7f42ae3'/></data-member><data-member layout-offset-in-bits='320'><var-decl name='move' type-id='d7f42ae3'/></data-member><data-member layout-offset-in-bits='384'><var-decl name='score' type-id='ae00129f'/></data-member></class-decl>
<class-decl name='kacf_stage' size-in-bits='128' is-struct='yes' id='72edc89d'><data-member layout-offset-in-bits='0'><var-decl name='scale' type-id='a6c45d85'/></data-member><data-member layout-offset-in-bits='32'><var-decl name='temperature' type-id='a6c45d85'/></data-member><data-member layout-offset-in-bits='64'><var-decl name='level' type-id='a6c45d85'/></data-member><data-member layout-offset-in-bits='96'><var-decl name='factor' type-id='8f92235e'/></data-member></class-decl>
<class-decl name='kacf_twisted_model' size-in-bits='448' is-struct='yes' id='d906cfe7'><data-member layout-offset-in-bits='0'><var-decl name='size' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='32'><var-decl name='dimension' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='64'><var-decl name='normals' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='96'><var-decl name='uniforms' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='128'><var-decl name='payload_bytes' type-id='8f92235e'/></data-member><data-member layout-offset-in-bits='192'><var-decl name='context' type-id='eaa32e2f'/></data-member><data-member layout-offset-in-bits='256'><var-decl name='start' type-id='d7f42ae3'/></data-member><data-member layout-offset-in-bits='320'><var-decl name='move' type-id='d7f42ae3'/></data-member><data-member layout-offset-in-bits='384'><var-decl name='twist' type-id='ae00129f'/></data-member></class-decl>
<typedef-decl name='int32_t' type-id='95e97e5e' id='3ff5601b'/>
<typedef-decl name='int64_t' type-id='95e97e5f' id='9da381c4'/>
<typedef-decl name='kac_backward' type-id='5fd521a6' id='e0ae06a3'/>
<typedef-decl name='kac_backward_method' type-id='3ff5601b' id='a2ef7e9d'/>
<typedef-decl name='kac_backward_options' type-id='2cb4325f' id='5f0093ea'/>
<typedef-decl name='kac_block' type-id='2c7b75ec' id='afdec9c3'/>
<typedef-decl name='kac_chains' type-id='858868b1' id='0032e680'/>
<typedef-decl name='kac_chains_model' type-id='40088ea7' id='108f78a2'/>
<typedef-decl name='kac_chains_options' type-id='1cd11144' id='4f16d01d'/>
<typedef-decl name='kac_cloud' type-id='b1237f68' id='58ed42b3'/>
<typedef-decl name='kac_confinement' type-id='342b80c1' id='fff39dda'/>
<typedef-decl name='kac_confinement_model' type-id='1d40f6d7' id='b3e1da1c'/>
<typedef-decl name='kac_confinement_options' type-id='52717914' id='89995f7b'/>
<typedef-decl name='kac_count' type-id='9da381c4' id='4c5fe7b5'/>
<typedef-decl name='kac_estimate' type-id='fa9443d1' id='27da4d38'/>
<typedef-decl name='kac_fault' type-id='9296d465' id='4788f72a'/>
<typedef-decl name='kac_filter' type-id='52c575dd' id='7bf81800'/>
<typedef-decl name='kac_filter_model' type-id='0d5bf813' id='259f1e22'/>
<typedef-decl name='kac_fixed_lag' type-id='f45de5a8' id='cd846e63'/>
<typedef-decl name='kac_fixed_lag_options' type-id='0b0ec3f5' id='a467b8aa'/>
<typedef-decl name='kac_form' type-id='3ff5601b' id='f2c795b0'/>
<typedef-decl name='kac_generator' type-id='5c07dd78' id='85a1d2fb'/>
<typedef-decl name='kac_history' type-id='bd8bf06d' id='ae94abae'/>
<typedef-decl name='kac_history_options' type-id='4b5e7018' id='e9b90ab7'/>
<typedef-decl name='kac_interacting' type-id='2c794697' id='5083ef20'/>
<typedef-decl name='kac_isa' type-id='3ff5601b' id='f414a2b1'/>
<typedef-decl name='kac_islands' type-id='da4c67ab' id='92992b20'/>
<typedef-decl name='kac_kalman' type-id='cb339c6f' id='56b98026'/>
<typedef-decl name='kac_kalman_map' type-id='bc057306' id='f307a9ab'/>
<typedef-decl name='kac_kalman_model' type-id='ccb0aa9d' id='e8918dd8'/>
<typedef-decl name='kac_kalman_sampler' type-id='6127ca20' id='dcf9feb9'/>
<typedef-decl name='kac_kernel' type-id='df36827a' id='c7369def'/>
<typedef-decl name='kac_kernel_kind' type-id='3ff5601b' id='5175f512'/>
<typedef-decl name='kac_lattice' type-id='ba6bcfe3' id='6fa32c38'/>
<typedef-decl name='kac_law' type-id='3ff5601b' id='e51ca62e'/>
<typedef-decl name='kac_lineage' type-id='4d2f9028' id='f396886f'/>
<typedef-decl name='kac_lineage_options' type-id='66db3e75' id='42a81d6e'/>
<typedef-decl name='kac_linear_map' type-id='c22b1193' id='238c8816'/>
<typedef-decl name='kac_linear_model' type-id='77ebdd00' id='4f2e504d'/>
<typedef-decl name='kac_matrix' type-id='270041d6' id='aa293423'/>
<typedef-decl name='kac_move_callback' type-id='4903d69b' id='a5ea4b6f'/>
<typedef-decl name='kac_nest' type-id='299241c1' id='79cad118'/>
<typedef-decl name='kac_options' type-id='0f502167' id='e5844ce8'/>
<typedef-decl name='kac_parallel_for' type-id='5ca57221' id='d718cbe9'/>
<typedef-decl name='kac_parameters' type-id='8d19a32b' id='7fcefa16'/>
<typedef-decl name='kac_path' type-id='fa1c05f4' id='ce8dd8ed'/>
<typedef-decl name='kac_path_callback' type-id='c5f22f52' id='c9cd4869'/>
<typedef-decl name='kac_path_chain' type-id='bb3eaec2' id='68b2e003'/>
<typedef-decl name='kac_path_chain_options' type-id='64b375f3' id='c3e7868a'/>
<typedef-decl name='kac_path_method' type-id='3ff5601b' id='4ee3ddbb'/>
<typedef-decl name='kac_pmmh' type-id='23963091' id='d97f9288'/>
<typedef-decl name='kac_pmmh_noise' type-id='e2463794' id='1ba28041'/>
<typedef-decl name='kac_pmmh_options' type-id='8a5aab64' id='811db415'/>
<typedef-decl name='kac_refresher' type-id='ba0374a1' id='cfcdd7de'/>
<typedef-decl name='kac_regime_model' type-id='00d1b5ea' id='06edf577'/>
<typedef-decl name='kac_rejuvenation_options' type-id='c1632464' id='22896129'/>
<typedef-decl name='kac_rejuvenation_target' type-id='738a51ab' id='79bd2344'/>
<typedef-decl name='kac_rejuvenator' type-id='71cb6418' id='257eaec7'/>
<typedef-decl name='kac_repeat_callback' type-id='5d917ca2' id='075a5055'/>
<typedef-decl name='kac_repeat_options' type-id='2406d3f9' id='20734f6c'/>
<typedef-decl name='kac_resampler' type-id='0815835e' id='7d04d239'/>
<typedef-decl name='kac_sampler' type-id='dda8b5c1' id='55818f72'/>
<typedef-decl name='kac_sampler_model' type-id='5f2c83d7' id='fcb96c94'/>
<typedef-decl name='kac_sampler_options' type-id='b7404e14' id='13d95123'/>
<typedef-decl name='kac_scheme' type-id='3ff5601b' id='d5e2fb6d'/>
<typedef-decl name='kac_series' type-id='18a72e7a' id='16a610bf'/>
<typedef-decl name='kac_shape' type-id='a55d1e9c' id='d62bd2a3'/>
<typedef-decl name='kac_smc2' type-id='b3a8c78a' id='8daf8497'/>
<typedef-decl name='kac_smc2_moves' type-id='34aa41ef' id='604235a2'/>
<typedef-decl name='kac_smc2_progress' type-id='034b02f0' id='0239460b'/>
<typedef-decl name='kac_snapshot_info' type-id='2bccf018' id='947b420b'/>
<typedef-decl name='kac_spectrum' type-id='a3d518ec' id='7c364921'/>
<typedef-decl name='kac_spectrum_options' type-id='bc671b11' id='a5f29834'/>
<typedef-decl name='kac_splitting' type-id='a80731f1' id='f56315e2'/>
<typedef-decl name='kac_splitting_model' type-id='96b0a7e7' id='cc192b64'/>
<typedef-decl name='kac_splitting_options' type-id='e71db784' id='72cc64d3'/>
<typedef-decl name='kac_stage' type-id='77f6027f' id='404e0420'/>
<typedef-decl name='kac_status' type-id='3ff5601b' id='23895f88'/>
<typedef-decl name='kac_sums_callback' type-id='0473c8fe' id='365c3d4c'/>
<typedef-decl name='kac_system' type-id='f34ac21a' id='c9a41407'/>
<typedef-decl name='kac_task' type-id='76794904' id='a0899a1b'/>
<typedef-decl name='kac_team' type-id='6910f7ba' id='edd49f2f'/>
<typedef-decl name='kac_transport' type-id='d1c9f768' id='ebb8e923'/>
<typedef-decl name='kac_twisted' type-id='ee01265b' id='7a457760'/>
<typedef-decl name='kac_twisted_model' type-id='39a23539' id='f69e9242'/>
<typedef-decl name='kac_value_callback' type-id='0473c8fe' id='ab3a7b73'/>
<typedef-decl name='kac_walks' type-id='1e87e857' id='a358f1b4'/>
<typedef-decl name='kac_when' type-id='3ff5601b' id='e339c3b6'/>
<typedef-decl name='kacf_backward' type-id='f3b4f1d4' id='557a5517'/>
<typedef-decl name='kacf_block' type-id='f3675bd2' id='8b41d3df'/>
<typedef-decl name='kacf_chains' type-id='a72d57ef' id='98435aac'/>
<typedef-decl name='kacf_chains_model' type-id='f8008a1d' id='b5bab37e'/>
<typedef-decl name='kacf_cloud' type-id='13e9724e' id='d32e261f'/>
<typedef-decl name='kacf_confinement' type-id='10b772ef' id='16ec7b3e'/>
<typedef-decl name='kacf_confinement_model' type-id='d661cd1d' id='86e91130'/>
<typedef-decl name='kacf_confinement_options' type-id='956bd7ee' id='ee67bc07'/>
<typedef-decl name='kacf_count' type-id='3ff5601b' id='1f7eef51'/>
<typedef-decl name='kacf_estimate' type-id='fba427a7' id='dbd9a824'/>
<typedef-decl name='kacf_filter' type-id='825c5c07' id='c3d34e34'/>
<typedef-decl name='kacf_filter_model' type-id='9c761855' id='324d4d46'/>
<typedef-decl name='kacf_fixed_lag' type-id='a7c90de2' id='daa5bc8f'/>
<typedef-decl name='kacf_history' type-id='fa3b428f' id='c257c98a'/>
<typedef-decl name='kacf_interacting' type-id='06c348b9' id='14f7486c'/>
<typedef-decl name='kacf_islands' type-id='350fdf7d' id='73aaf174'/>
<typedef-decl name='kacf_kalman' type-id='138d83c9' id='3819ce22'/>
<typedef-decl name='kacf_kalman_map' type-id='55cab34c' id='97d10da7'/>
<typedef-decl name='kacf_kalman_model' type-id='e784617f' id='24341da4'/>
<typedef-decl name='kacf_kalman_sampler' type-id='1bd7b61e' id='4bf79045'/>
<typedef-decl name='kacf_kernel' type-id='2854b108' id='1ef17583'/>
<typedef-decl name='kacf_lineage' type-id='e45c640e' id='c1d58fe3'/>
<typedef-decl name='kacf_linear_map' type-id='85ece209' id='86e91162'/>
<typedef-decl name='kacf_linear_model' type-id='b20ff572' id='6df945e9'/>
<typedef-decl name='kacf_matrix' type-id='f6b9ff9c' id='d7347857'/>
<typedef-decl name='kacf_move_callback' type-id='6d8b5ced' id='d7f42ae3'/>
<typedef-decl name='kacf_nest' type-id='fc94119b' id='4ed7f1e4'/>
<typedef-decl name='kacf_parameters' type-id='7cc837c9' id='5044ac1a'/>
<typedef-decl name='kacf_path' type-id='a19a56c6' id='3b9bfb69'/>
<typedef-decl name='kacf_path_callback' type-id='3c708ef5' id='cbbdb1f5'/>
<typedef-decl name='kacf_path_chain' type-id='0df30200' id='dd6f601f'/>
<typedef-decl name='kacf_path_chain_options' type-id='4a8edb9d' id='16d2545e'/>
<typedef-decl name='kacf_pmmh' type-id='86cf936b' id='020406ec'/>
<typedef-decl name='kacf_pmmh_noise' type-id='4a1adece' id='b25225b5'/>
<typedef-decl name='kacf_pmmh_options' type-id='2bbeee22' id='78c5c911'/>
<typedef-decl name='kacf_refresher' type-id='92edc9d3' id='120d17aa'/>
<typedef-decl name='kacf_regime_model' type-id='31ae4eac' id='3ede372b'/>
<typedef-decl name='kacf_rejuvenation_target' type-id='181dbe75' id='be2842d8'/>
<typedef-decl name='kacf_rejuvenator' type-id='cbe6f8c6' id='05c2d0db'/>
<typedef-decl name='kacf_repeat_callback' type-id='e61423ab' id='bc3ceee1'/>
<typedef-decl name='kacf_resampler' type-id='46cb3f50' id='32e57545'/>
<typedef-decl name='kacf_sampler' type-id='00e6641f' id='52ea6f06'/>
<typedef-decl name='kacf_sampler_model' type-id='930440ad' id='b31e41f8'/>
<typedef-decl name='kacf_sampler_options' type-id='57a5d85e' id='942551ff'/>
<typedef-decl name='kacf_smc2' type-id='6e14bae8' id='9949a323'/>
<typedef-decl name='kacf_smc2_moves' type-id='54171dd5' id='3c0b5bd6'/>
<typedef-decl name='kacf_spectrum' type-id='a79fa45a' id='50ce8da5'/>
<typedef-decl name='kacf_splitting' type-id='e413c97b' id='666a68c6'/>
<typedef-decl name='kacf_splitting_model' type-id='7f40fb19' id='9d67bbb8'/>
<typedef-decl name='kacf_stage' type-id='72edc89d' id='29640bf4'/>
<typedef-decl name='kacf_sums_callback' type-id='d82f466d' id='a31a4c30'/>
<typedef-decl name='kacf_system' type-id='1d0faa2c' id='801630a3'/>
<typedef-decl name='kacf_twisted' type-id='9aa899f1' id='0f220e44'/>
<typedef-decl name='kacf_twisted_model' type-id='d906cfe7' id='5c63f2b6'/>
<typedef-decl name='kacf_value_callback' type-id='d82f466d' id='ae00129f'/>
<typedef-decl name='kacf_walks' type-id='e44b5609' id='8af92f00'/>
<typedef-decl name='size_t' type-id='f0981eeb' id='b59d7dce'/>
<typedef-decl name='uint32_t' type-id='f0981eec' id='8f92235e'/>
<typedef-decl name='uint64_t' type-id='f0981eeb' id='9c313c2d'/>
<typedef-decl name='uint8_t' type-id='002ac4a6' id='b96825af'/>
<type-decl name='unsigned char' size-in-bits='8' id='002ac4a6'/>
<type-decl name='unsigned int' size-in-bits='32' id='f0981eec'/>
<type-decl name='unsigned long int' size-in-bits='64' id='f0981eeb'/>
<qualified-type-def type-id='a84c031d' const='yes' id='9b45d938'/>
<pointer-type-def type-id='9b45d938' size-in-bits='64' id='80f4b756'/>
<qualified-type-def type-id='a0eb0f08' const='yes' id='c80c3491'/>
<pointer-type-def type-id='c80c3491' size-in-bits='64' id='a6370261'/>
<qualified-type-def type-id='a6c45d85' const='yes' id='73f3791e'/>
<pointer-type-def type-id='73f3791e' size-in-bits='64' id='bc47ccdc'/>
<qualified-type-def type-id='e0ae06a3' const='yes' id='68129593'/>
<pointer-type-def type-id='68129593' size-in-bits='64' id='8e41b23b'/>
<qualified-type-def type-id='5f0093ea' const='yes' id='d3d14c5a'/>
<pointer-type-def type-id='d3d14c5a' size-in-bits='64' id='e27b5450'/>
<qualified-type-def type-id='afdec9c3' const='yes' id='a29d7153'/>
<pointer-type-def type-id='a29d7153' size-in-bits='64' id='76d9a17b'/>
<qualified-type-def type-id='0032e680' const='yes' id='98ff0d10'/>
<pointer-type-def type-id='98ff0d10' size-in-bits='64' id='1381d24e'/>
<qualified-type-def type-id='108f78a2' const='yes' id='e9266052'/>
<pointer-type-def type-id='e9266052' size-in-bits='64' id='7f69dce8'/>
<qualified-type-def type-id='4f16d01d' const='yes' id='96d475ad'/>
<pointer-type-def type-id='96d475ad' size-in-bits='64' id='f7750385'/>
<qualified-type-def type-id='58ed42b3' const='yes' id='a1bfcb23'/>
<pointer-type-def type-id='a1bfcb23' size-in-bits='64' id='a9ec9f2b'/>
<qualified-type-def type-id='b3e1da1c' const='yes' id='545dd16c'/>
<pointer-type-def type-id='545dd16c' size-in-bits='64' id='15b07132'/>
<qualified-type-def type-id='89995f7b' const='yes' id='d99d036b'/>
<pointer-type-def type-id='d99d036b' size-in-bits='64' id='d32c1f53'/>
<qualified-type-def type-id='4c5fe7b5' const='yes' id='d4f44d85'/>
<pointer-type-def type-id='d4f44d85' size-in-bits='64' id='eb964a7d'/>
<qualified-type-def type-id='4788f72a' const='yes' id='a38420ba'/>
<pointer-type-def type-id='a38420ba' size-in-bits='64' id='f8ff42b0'/>
<qualified-type-def type-id='259f1e22' const='yes' id='39dfa672'/>
<pointer-type-def type-id='39dfa672' size-in-bits='64' id='7312dc88'/>
<qualified-type-def type-id='cd846e63' const='yes' id='5ca094f3'/>
<pointer-type-def type-id='5ca094f3' size-in-bits='64' id='a9ca519b'/>
<qualified-type-def type-id='a467b8aa' const='yes' id='a491837a'/>
<pointer-type-def type-id='a491837a' size-in-bits='64' id='6111b6f0'/>
<qualified-type-def type-id='ae94abae' const='yes' id='3648a53e'/>
<pointer-type-def type-id='3648a53e' size-in-bits='64' id='885bde7c'/>
<qualified-type-def type-id='e9b90ab7' const='yes' id='16df2607'/>
<pointer-type-def type-id='16df2607' size-in-bits='64' id='2e4918d7'/>
<qualified-type-def type-id='56b98026' const='yes' id='b9a10796'/>
<pointer-type-def type-id='b9a10796' size-in-bits='64' id='f47f2cf4'/>
<qualified-type-def type-id='f307a9ab' const='yes' id='df3753db'/>
<pointer-type-def type-id='df3753db' size-in-bits='64' id='55192463'/>
<qualified-type-def type-id='e8918dd8' const='yes' id='55860268'/>
<pointer-type-def type-id='55860268' size-in-bits='64' id='e3f58de6'/>
<qualified-type-def type-id='dcf9feb9' const='yes' id='6cadcda9'/>
<pointer-type-def type-id='6cadcda9' size-in-bits='64' id='989a8539'/>
<qualified-type-def type-id='c7369def' const='yes' id='6a4a0cbf'/>
<pointer-type-def type-id='6a4a0cbf' size-in-bits='64' id='e791ce8f'/>
<qualified-type-def type-id='6fa32c38' const='yes' id='a5aa9688'/>
<pointer-type-def type-id='a5aa9688' size-in-bits='64' id='6d8b2106'/>
<qualified-type-def type-id='42a81d6e' const='yes' id='ef57d93e'/>
<pointer-type-def type-id='ef57d93e' size-in-bits='64' id='db4aba7c'/>
<qualified-type-def type-id='238c8816' const='yes' id='f8d28626'/>
<pointer-type-def type-id='f8d28626' size-in-bits='64' id='bf6904e4'/>
<qualified-type-def type-id='4f2e504d' const='yes' id='8440a1bd'/>
<pointer-type-def type-id='8440a1bd' size-in-bits='64' id='c8be60b5'/>
<qualified-type-def type-id='aa293423' const='yes' id='78ebc833'/>
<pointer-type-def type-id='78ebc833' size-in-bits='64' id='742bff5b'/>
<qualified-type-def type-id='e5844ce8' const='yes' id='4cbbdb58'/>
<pointer-type-def type-id='4cbbdb58' size-in-bits='64' id='3dba7476'/>
<qualified-type-def type-id='7fcefa16' const='yes' id='13fa28a6'/>
<pointer-type-def type-id='13fa28a6' size-in-bits='64' id='fecdd464'/>
<qualified-type-def type-id='ce8dd8ed' const='yes' id='d81c26dd'/>
<pointer-type-def type-id='d81c26dd' size-in-bits='64' id='2b5156d5'/>
<pointer-type-def type-id='2b5156d5' size-in-bits='64' id='300bf36d'/>
<qualified-type-def type-id='68b2e003' const='yes' id='e70bd113'/>
<pointer-type-def type-id='e70bd113' size-in-bits='64' id='f09a5cbb'/>
<qualified-type-def type-id='c3e7868a' const='yes' id='ba8677da'/>
<pointer-type-def type-id='ba8677da' size-in-bits='64' id='91aeced0'/>
<qualified-type-def type-id='d97f9288' const='yes' id='e5389798'/>
<pointer-type-def type-id='e5389798' size-in-bits='64' id='8a16cd36'/>
<qualified-type-def type-id='811db415' const='yes' id='03035a25'/>
<pointer-type-def type-id='03035a25' size-in-bits='64' id='cd46c59d'/>
<qualified-type-def type-id='cfcdd7de' const='yes' id='251e0dae'/>
<pointer-type-def type-id='251e0dae' size-in-bits='64' id='f24f46cc'/>
<qualified-type-def type-id='06edf577' const='yes' id='8785a7e7'/>
<pointer-type-def type-id='8785a7e7' size-in-bits='64' id='246727b7'/>
<qualified-type-def type-id='22896129' const='yes' id='ffcd7659'/>
<pointer-type-def type-id='ffcd7659' size-in-bits='64' id='23717709'/>
<qualified-type-def type-id='79bd2344' const='yes' id='cd5cf114'/>
<pointer-type-def type-id='cd5cf114' size-in-bits='64' id='874fc49a'/>
<qualified-type-def type-id='257eaec7' const='yes' id='3fbe5ef7'/>
<pointer-type-def type-id='3fbe5ef7' size-in-bits='64' id='35af55e7'/>
<qualified-type-def type-id='20734f6c' const='yes' id='b68166fc'/>
<pointer-type-def type-id='b68166fc' size-in-bits='64' id='23b4e2e2'/>
<qualified-type-def type-id='7d04d239' const='yes' id='b0c6f7c9'/>
<pointer-type-def type-id='b0c6f7c9' size-in-bits='64' id='2c383a59'/>
<qualified-type-def type-id='55818f72' const='yes' id='bc0c59e2'/>
<pointer-type-def type-id='bc0c59e2' size-in-bits='64' id='cf7155d8'/>
<qualified-type-def type-id='fcb96c94' const='yes' id='eb584f64'/>
<pointer-type-def type-id='eb584f64' size-in-bits='64' id='ca04d7ca'/>
<qualified-type-def type-id='13d95123' const='yes' id='a2da28d3'/>
<pointer-type-def type-id='a2da28d3' size-in-bits='64' id='566e7ffb'/>
<qualified-type-def type-id='16a610bf' const='yes' id='d6314e0f'/>
<pointer-type-def type-id='d6314e0f' size-in-bits='64' id='549e043f'/>
<qualified-type-def type-id='d62bd2a3' const='yes' id='55a8e8b3'/>
<pointer-type-def type-id='55a8e8b3' size-in-bits='64' id='71e628db'/>
<qualified-type-def type-id='8daf8497' const='yes' id='ba081fc7'/>
<pointer-type-def type-id='ba081fc7' size-in-bits='64' id='c7ca4217'/>
<qualified-type-def type-id='604235a2' const='yes' id='12841db2'/>
<pointer-type-def type-id='12841db2' size-in-bits='64' id='bdfa9648'/>
<qualified-type-def type-id='0239460b' const='yes' id='28b1df9b'/>
<pointer-type-def type-id='28b1df9b' size-in-bits='64' id='c10323a3'/>
<qualified-type-def type-id='a5f29834' const='yes' id='da36f4c4'/>
<pointer-type-def type-id='da36f4c4' size-in-bits='64' id='728392aa'/>
<qualified-type-def type-id='f56315e2' const='yes' id='f31bdb72'/>
<pointer-type-def type-id='f31bdb72' size-in-bits='64' id='0cda4b88'/>
<qualified-type-def type-id='cc192b64' const='yes' id='63215894'/>
<pointer-type-def type-id='63215894' size-in-bits='64' id='cb7eb31a'/>
<qualified-type-def type-id='72cc64d3' const='yes' id='72f11d23'/>
<pointer-type-def type-id='72f11d23' size-in-bits='64' id='fa90b52b'/>
<qualified-type-def type-id='404e0420' const='yes' id='8045e9f0'/>
<pointer-type-def type-id='8045e9f0' size-in-bits='64' id='c80f222e'/>
<qualified-type-def type-id='ebb8e923' const='yes' id='b3ae8773'/>
<pointer-type-def type-id='b3ae8773' size-in-bits='64' id='34bf111b'/>
<qualified-type-def type-id='f69e9242' const='yes' id='ebd92df2'/>
<pointer-type-def type-id='ebd92df2' size-in-bits='64' id='1ee32b08'/>
<qualified-type-def type-id='557a5517' const='yes' id='3c0e2567'/>
<pointer-type-def type-id='3c0e2567' size-in-bits='64' id='d744b837'/>
<qualified-type-def type-id='8b41d3df' const='yes' id='6402054f'/>
<pointer-type-def type-id='6402054f' size-in-bits='64' id='d42e7dff'/>
<qualified-type-def type-id='98435aac' const='yes' id='6483f59c'/>
<pointer-type-def type-id='6483f59c' size-in-bits='64' id='f1bbcd82'/>
<qualified-type-def type-id='b5bab37e' const='yes' id='2c301b4e'/>
<pointer-type-def type-id='2c301b4e' size-in-bits='64' id='f3bb1e6c'/>
<qualified-type-def type-id='d32e261f' const='yes' id='849e2cef'/>
<pointer-type-def type-id='849e2cef' size-in-bits='64' id='8a007a1f'/>
<qualified-type-def type-id='86e91130' const='yes' id='e5f20160'/>
<pointer-type-def type-id='e5f20160' size-in-bits='64' id='45f8077e'/>
<qualified-type-def type-id='ee67bc07' const='yes' id='5708bc17'/>
<pointer-type-def type-id='5708bc17' size-in-bits='64' id='3fc05407'/>
<qualified-type-def type-id='1f7eef51' const='yes' id='4eb3de01'/>
<pointer-type-def type-id='4eb3de01' size-in-bits='64' id='1026bdb1'/>
<qualified-type-def type-id='324d4d46' const='yes' id='12e13d36'/>
<pointer-type-def type-id='12e13d36' size-in-bits='64' id='d4933314'/>
<qualified-type-def type-id='daa5bc8f' const='yes' id='54efb53f'/>
<pointer-type-def type-id='54efb53f' size-in-bits='64' id='ca5a100f'/>
<qualified-type-def type-id='c257c98a' const='yes' id='819b093a'/>
<pointer-type-def type-id='819b093a' size-in-bits='64' id='170f4430'/>
<qualified-type-def type-id='3819ce22' const='yes' id='dea7a172'/>
<pointer-type-def type-id='dea7a172' size-in-bits='64' id='d9e2fd88'/>
<qualified-type-def type-id='97d10da7' const='yes' id='a317f477'/>
<pointer-type-def type-id='a317f477' size-in-bits='64' id='1bb5ae67'/>
<qualified-type-def type-id='24341da4' const='yes' id='181eee94'/>
<pointer-type-def type-id='181eee94' size-in-bits='64' id='b6b1d51a'/>
<qualified-type-def type-id='4bf79045' const='yes' id='fcf41f95'/>
<pointer-type-def type-id='fcf41f95' size-in-bits='64' id='f34df9ad'/>
<qualified-type-def type-id='1ef17583' const='yes' id='aa5b0db3'/>
<pointer-type-def type-id='aa5b0db3' size-in-bits='64' id='c65667db'/>
<qualified-type-def type-id='86e91162' const='yes' id='8f8f2512'/>
<pointer-type-def type-id='8f8f2512' size-in-bits='64' id='36579728'/>
<qualified-type-def type-id='6df945e9' const='yes' id='c3b06bf9'/>
<pointer-type-def type-id='c3b06bf9' size-in-bits='64' id='e1b9bd29'/>
<qualified-type-def type-id='d7347857' const='yes' id='192fa107'/>
<pointer-type-def type-id='192fa107' size-in-bits='64' id='d2fab9d7'/>
<qualified-type-def type-id='5044ac1a' const='yes' id='3dba8fca'/>
<pointer-type-def type-id='3dba8fca' size-in-bits='64' id='0cb07da0'/>
<qualified-type-def type-id='3b9bfb69' const='yes' id='19f66df9'/>
<pointer-type-def type-id='19f66df9' size-in-bits='64' id='b1eee329'/>
<pointer-type-def type-id='b1eee329' size-in-bits='64' id='1e0f5db9'/>
<qualified-type-def type-id='dd6f601f' const='yes' id='47571d4f'/>
<pointer-type-def type-id='47571d4f' size-in-bits='64' id='b32345ff'/>
<qualified-type-def type-id='16d2545e' const='yes' id='4d0b9f8e'/>
<pointer-type-def type-id='4d0b9f8e' size-in-bits='64' id='ed4c4f2c'/>
<qualified-type-def type-id='020406ec' const='yes' id='2327661c'/>
<pointer-type-def type-id='2327661c' size-in-bits='64' id='8d05e702'/>
<qualified-type-def type-id='78c5c911' const='yes' id='8a7e4041'/>
<pointer-type-def type-id='8a7e4041' size-in-bits='64' id='6fbf6871'/>
<qualified-type-def type-id='120d17aa' const='yes' id='6deed55a'/>
<pointer-type-def type-id='6deed55a' size-in-bits='64' id='7ef9ff50'/>
<qualified-type-def type-id='3ede372b' const='yes' id='c3c8cf3b'/>
<pointer-type-def type-id='c3c8cf3b' size-in-bits='64' id='461df7c3'/>
<qualified-type-def type-id='be2842d8' const='yes' id='dae69d48'/>
<pointer-type-def type-id='dae69d48' size-in-bits='64' id='fb09c146'/>
<qualified-type-def type-id='05c2d0db' const='yes' id='788cf86b'/>
<pointer-type-def type-id='788cf86b' size-in-bits='64' id='06eace53'/>
<qualified-type-def type-id='32e57545' const='yes' id='900de275'/>
<pointer-type-def type-id='900de275' size-in-bits='64' id='24db5b8d'/>
<qualified-type-def type-id='52ea6f06' const='yes' id='3b2d5ad6'/>
<pointer-type-def type-id='3b2d5ad6' size-in-bits='64' id='24663ab4'/>
<qualified-type-def type-id='b31e41f8' const='yes' id='ac3feea8'/>
<pointer-type-def type-id='ac3feea8' size-in-bits='64' id='aaa476a6'/>
<qualified-type-def type-id='942551ff' const='yes' id='7658b64f'/>
<pointer-type-def type-id='7658b64f' size-in-bits='64' id='b2a720ff'/>
<qualified-type-def type-id='9949a323' const='yes' id='d23dd3f3'/>
<pointer-type-def type-id='d23dd3f3' size-in-bits='64' id='d0547e9b'/>
<qualified-type-def type-id='3c0b5bd6' const='yes' id='215c2306'/>
<pointer-type-def type-id='215c2306' size-in-bits='64' id='b00b5e44'/>
<qualified-type-def type-id='666a68c6' const='yes' id='fb087936'/>
<pointer-type-def type-id='fb087936' size-in-bits='64' id='4a56a714'/>
<qualified-type-def type-id='9d67bbb8' const='yes' id='2b10dac8'/>
<pointer-type-def type-id='2b10dac8' size-in-bits='64' id='ad8891c6'/>
<qualified-type-def type-id='29640bf4' const='yes' id='9ab81ae4'/>
<pointer-type-def type-id='9ab81ae4' size-in-bits='64' id='5dd2324a'/>
<qualified-type-def type-id='5c63f2b6' const='yes' id='0ae63ec6'/>
<pointer-type-def type-id='0ae63ec6' size-in-bits='64' id='14750d84'/>
<qualified-type-def type-id='8f92235e' const='yes' id='b9930aae'/>
<pointer-type-def type-id='b9930aae' size-in-bits='64' id='a6798dcc'/>
<qualified-type-def type-id='b96825af' const='yes' id='2b61797f'/>
<pointer-type-def type-id='2b61797f' size-in-bits='64' id='9f7200cf'/>
<pointer-type-def type-id='a0eb0f08' size-in-bits='64' id='7408d286'/>
<pointer-type-def type-id='a6c45d85' size-in-bits='64' id='361f7a7d'/>
<pointer-type-def type-id='3ff5601b' size-in-bits='64' id='4aafb922'/>
<pointer-type-def type-id='e0ae06a3' size-in-bits='64' id='f04be70c'/>
<pointer-type-def type-id='f04be70c' size-in-bits='64' id='6d7ce0d2'/>
<pointer-type-def type-id='0032e680' size-in-bits='64' id='7483d089'/>
<pointer-type-def type-id='7483d089' size-in-bits='64' id='0e817099'/>
<pointer-type-def type-id='58ed42b3' size-in-bits='64' id='fc92720e'/>
<pointer-type-def type-id='fc92720e' size-in-bits='64' id='be89aeac'/>
<pointer-type-def type-id='fff39dda' size-in-bits='64' id='798f19b9'/>
<pointer-type-def type-id='798f19b9' size-in-bits='64' id='ef454269'/>
<pointer-type-def type-id='4c5fe7b5' size-in-bits='64' id='5e1f5630'/>
<pointer-type-def type-id='27da4d38' size-in-bits='64' id='1d78a079'/>
<pointer-type-def type-id='7bf81800' size-in-bits='64' id='a58a3d8d'/>
<pointer-type-def type-id='a58a3d8d' size-in-bits='64' id='3f9f0de5'/>
<pointer-type-def type-id='cd846e63' size-in-bits='64' id='33c828ae'/>
<pointer-type-def type-id='33c828ae' size-in-bits='64' id='0817c7cc'/>
<pointer-type-def type-id='85a1d2fb' size-in-bits='64' id='a49ef9de'/>
<pointer-type-def type-id='ae94abae' size-in-bits='64' id='6937374d'/>
<pointer-type-def type-id='6937374d' size-in-bits='64' id='08ec3725'/>
<pointer-type-def type-id='5083ef20' size-in-bits='64' id='12b5f1af'/>
<pointer-type-def type-id='12b5f1af' size-in-bits='64' id='f96b345f'/>
<pointer-type-def type-id='92992b20' size-in-bits='64' id='b5ba2eeb'/>
<pointer-type-def type-id='b5ba2eeb' size-in-bits='64' id='d51799d3'/>
<pointer-type-def type-id='56b98026' size-in-bits='64' id='d7b4a6b7'/>
<pointer-type-def type-id='d7b4a6b7' size-in-bits='64' id='2e624927'/>
<pointer-type-def type-id='dcf9feb9' size-in-bits='64' id='04380546'/>
<pointer-type-def type-id='04380546' size-in-bits='64' id='10308904'/>
<pointer-type-def type-id='f396886f' size-in-bits='64' id='5e5727be'/>
<pointer-type-def type-id='5e5727be' size-in-bits='64' id='17334dfc'/>
<pointer-type-def type-id='79cad118' size-in-bits='64' id='f8648779'/>
<pointer-type-def type-id='68b2e003' size-in-bits='64' id='5afd1a80'/>
<pointer-type-def type-id='5afd1a80' size-in-bits='64' id='e670f99e'/>
<pointer-type-def type-id='d97f9288' size-in-bits='64' id='181818a9'/>
<pointer-type-def type-id='181818a9' size-in-bits='64' id='70ee9639'/>
<pointer-type-def type-id='1ba28041' size-in-bits='64' id='82ad9f02'/>
<pointer-type-def type-id='cfcdd7de' size-in-bits='64' id='7421fa29'/>
<pointer-type-def type-id='7421fa29' size-in-bits='64' id='d47c92b9'/>
<pointer-type-def type-id='257eaec7' size-in-bits='64' id='97b5764e'/>
<pointer-type-def type-id='97b5764e' size-in-bits='64' id='36a95f6c'/>
<pointer-type-def type-id='7d04d239' size-in-bits='64' id='f657d1c4'/>
<pointer-type-def type-id='f657d1c4' size-in-bits='64' id='ba3f79aa'/>
<pointer-type-def type-id='55818f72' size-in-bits='64' id='81cbe419'/>
<pointer-type-def type-id='81cbe419' size-in-bits='64' id='86f83c49'/>
<pointer-type-def type-id='8daf8497' size-in-bits='64' id='d4f9cf08'/>
<pointer-type-def type-id='d4f9cf08' size-in-bits='64' id='67411286'/>
<pointer-type-def type-id='947b420b' size-in-bits='64' id='58ae458e'/>
<pointer-type-def type-id='7c364921' size-in-bits='64' id='9b68a1fa'/>
<pointer-type-def type-id='9b68a1fa' size-in-bits='64' id='75b6ba70'/>
<pointer-type-def type-id='f56315e2' size-in-bits='64' id='2429fdc9'/>
<pointer-type-def type-id='2429fdc9' size-in-bits='64' id='d11aac59'/>
<pointer-type-def type-id='23895f88' size-in-bits='64' id='932f1735'/>
<pointer-type-def type-id='c9a41407' size-in-bits='64' id='7e9a6508'/>
<pointer-type-def type-id='7e9a6508' size-in-bits='64' id='6f0d3486'/>
<pointer-type-def type-id='edd49f2f' size-in-bits='64' id='822a56d8'/>
<pointer-type-def type-id='822a56d8' size-in-bits='64' id='daa6def6'/>
<pointer-type-def type-id='7a457760' size-in-bits='64' id='7fcbf8bb'/>
<pointer-type-def type-id='7fcbf8bb' size-in-bits='64' id='bf184c43'/>
<pointer-type-def type-id='a358f1b4' size-in-bits='64' id='18b873ef'/>
<pointer-type-def type-id='18b873ef' size-in-bits='64' id='af5e3f1f'/>
<pointer-type-def type-id='557a5517' size-in-bits='64' id='460be612'/>
<pointer-type-def type-id='460be612' size-in-bits='64' id='7cbb6a28'/>
<pointer-type-def type-id='98435aac' size-in-bits='64' id='27bcd877'/>
<pointer-type-def type-id='27bcd877' size-in-bits='64' id='eb489a67'/>
<pointer-type-def type-id='d32e261f' size-in-bits='64' id='00bf4924'/>
<pointer-type-def type-id='00bf4924' size-in-bits='64' id='3b20010a'/>
<pointer-type-def type-id='16ec7b3e' size-in-bits='64' id='d7a570d7'/>
<pointer-type-def type-id='d7a570d7' size-in-bits='64' id='7670de47'/>
<pointer-type-def type-id='1f7eef51' size-in-bits='64' id='ba21b1e2'/>
<pointer-type-def type-id='dbd9a824' size-in-bits='64' id='a50cecff'/>
<pointer-type-def type-id='c3d34e34' size-in-bits='64' id='bb3267df'/>
<pointer-type-def type-id='bb3267df' size-in-bits='64' id='a559a6af'/>
<pointer-type-def type-id='daa5bc8f' size-in-bits='64' id='40b38870'/>
<pointer-type-def type-id='40b38870' size-in-bits='64' id='349fa5ae'/>
<pointer-type-def type-id='c257c98a' size-in-bits='64' id='10d3e197'/>
<pointer-type-def type-id='10d3e197' size-in-bits='64' id='3a8c5c87'/>
<pointer-type-def type-id='14f7486c' size-in-bits='64' id='5e6ab9e1'/>
<pointer-type-def type-id='5e6ab9e1' size-in-bits='64' id='6d027a91'/>
<pointer-type-def type-id='73aaf174' size-in-bits='64' id='321c33fd'/>
<pointer-type-def type-id='321c33fd' size-in-bits='64' id='b9659b75'/>
<pointer-type-def type-id='3819ce22' size-in-bits='64' id='451d7a21'/>
<pointer-type-def type-id='451d7a21' size-in-bits='64' id='d8671f51'/>
<pointer-type-def type-id='4bf79045' size-in-bits='64' id='2940ee74'/>
<pointer-type-def type-id='2940ee74' size-in-bits='64' id='4f373dfa'/>
<pointer-type-def type-id='c1d58fe3' size-in-bits='64' id='3aca2bd4'/>
<pointer-type-def type-id='3aca2bd4' size-in-bits='64' id='8a4340da'/>
<pointer-type-def type-id='4ed7f1e4' size-in-bits='64' id='838a4d7b'/>
<pointer-type-def type-id='dd6f601f' size-in-bits='64' id='71768396'/>
<pointer-type-def type-id='71768396' size-in-bits='64' id='599160f4'/>
<pointer-type-def type-id='020406ec' size-in-bits='64' id='44b3590b'/>
<pointer-type-def type-id='44b3590b' size-in-bits='64' id='47554ef3'/>
<pointer-type-def type-id='b25225b5' size-in-bits='64' id='c4c30aa4'/>
<pointer-type-def type-id='120d17aa' size-in-bits='64' id='2df0ca63'/>
<pointer-type-def type-id='2df0ca63' size-in-bits='64' id='9b0e70eb'/>
<pointer-type-def type-id='05c2d0db' size-in-bits='64' id='b51e7e2c'/>
<pointer-type-def type-id='b51e7e2c' size-in-bits='64' id='25006372'/>
<pointer-type-def type-id='32e57545' size-in-bits='64' id='0a8cd786'/>
<pointer-type-def type-id='0a8cd786' size-in-bits='64' id='47b783c4'/>
<pointer-type-def type-id='52ea6f06' size-in-bits='64' id='9b1543e7'/>
<pointer-type-def type-id='9b1543e7' size-in-bits='64' id='ef79bbb7'/>
<pointer-type-def type-id='9949a323' size-in-bits='64' id='38f3241e'/>
<pointer-type-def type-id='38f3241e' size-in-bits='64' id='dac1fddc'/>
<pointer-type-def type-id='50ce8da5' size-in-bits='64' id='1eef4368'/>
<pointer-type-def type-id='1eef4368' size-in-bits='64' id='f4a6e0e6'/>
<pointer-type-def type-id='666a68c6' size-in-bits='64' id='2449c77b'/>
<pointer-type-def type-id='2449c77b' size-in-bits='64' id='7124c483'/>
<pointer-type-def type-id='801630a3' size-in-bits='64' id='6dec6a9a'/>
<pointer-type-def type-id='6dec6a9a' size-in-bits='64' id='bb2bf310'/>
<pointer-type-def type-id='0f220e44' size-in-bits='64' id='043548e9'/>
<pointer-type-def type-id='043548e9' size-in-bits='64' id='62e18af9'/>
<pointer-type-def type-id='8af92f00' size-in-bits='64' id='5e216dd1'/>
<pointer-type-def type-id='5e216dd1' size-in-bits='64' id='29a02221'/>
<pointer-type-def type-id='b59d7dce' size-in-bits='64' id='78c01427'/>
<pointer-type-def type-id='9efbfb11' size-in-bits='64' id='b9b212f5'/>
<pointer-type-def type-id='4f9c86f7' size-in-bits='64' id='88a94623'/>
<pointer-type-def type-id='455dcb30' size-in-bits='64' id='28d22b2a'/>
<pointer-type-def type-id='493feddf' size-in-bits='64' id='4903d69b'/>
<pointer-type-def type-id='b5298bfe' size-in-bits='64' id='a828c140'/>
<pointer-type-def type-id='b40d7ab2' size-in-bits='64' id='c07e932c'/>
<pointer-type-def type-id='05cbdf63' size-in-bits='64' id='c2f5308f'/>
<pointer-type-def type-id='2c75fec4' size-in-bits='64' id='0473c8fe'/>
<pointer-type-def type-id='b96b6a3a' size-in-bits='64' id='57776dfc'/>
<pointer-type-def type-id='d6c3ec2a' size-in-bits='64' id='fa513edc'/>
<pointer-type-def type-id='ffa6745b' size-in-bits='64' id='91bd0417'/>
<pointer-type-def type-id='40a32bb6' size-in-bits='64' id='0b99bcb0'/>
<pointer-type-def type-id='b776fd18' size-in-bits='64' id='4f285f42'/>
<pointer-type-def type-id='522946e4' size-in-bits='64' id='49ea061e'/>
<pointer-type-def type-id='a0223050' size-in-bits='64' id='c5f22f52'/>
<pointer-type-def type-id='7c5100f6' size-in-bits='64' id='2fc4d740'/>
<pointer-type-def type-id='47bada11' size-in-bits='64' id='6d8b5ced'/>
<pointer-type-def type-id='50533305' size-in-bits='64' id='03b8d451'/>
<pointer-type-def type-id='07f8b0e6' size-in-bits='64' id='5af2c6f8'/>
<pointer-type-def type-id='4ba23fd2' size-in-bits='64' id='69903c0c'/>
<pointer-type-def type-id='119ece09' size-in-bits='64' id='d82f466d'/>
<pointer-type-def type-id='39f5c44b' size-in-bits='64' id='6514628f'/>
<pointer-type-def type-id='10ffc647' size-in-bits='64' id='c4204e43'/>
<pointer-type-def type-id='ad36c9a5' size-in-bits='64' id='2618d3b1'/>
<pointer-type-def type-id='95668512' size-in-bits='64' id='6118e6f4'/>
<pointer-type-def type-id='44bc3c05' size-in-bits='64' id='4c6e7a49'/>
<pointer-type-def type-id='6c864309' size-in-bits='64' id='e770a7ad'/>
<pointer-type-def type-id='ab98e8f1' size-in-bits='64' id='3c708ef5'/>
<pointer-type-def type-id='97626b40' size-in-bits='64' id='29c2ee3a'/>
<pointer-type-def type-id='39bc65c6' size-in-bits='64' id='74e27468'/>
<pointer-type-def type-id='1adf3857' size-in-bits='64' id='ac7b4dfb'/>
<pointer-type-def type-id='9750b835' size-in-bits='64' id='b55de369'/>
<pointer-type-def type-id='0cbdade0' size-in-bits='64' id='5d917ca2'/>
<pointer-type-def type-id='96e81f47' size-in-bits='64' id='e61423ab'/>
<pointer-type-def type-id='ce1aacf3' size-in-bits='64' id='24966f97'/>
<pointer-type-def type-id='8f92235e' size-in-bits='64' id='90421557'/>
<pointer-type-def type-id='609191f2' size-in-bits='64' id='76794904'/>
<pointer-type-def type-id='550a35bd' size-in-bits='64' id='5ca57221'/>
<pointer-type-def type-id='48b5725f' size-in-bits='64' id='eaa32e2f'/>
<class-decl name='kac_backward' is-struct='yes' is-declaration-only='yes' id='5fd521a6'/>
<class-decl name='kac_chains' is-struct='yes' is-declaration-only='yes' id='858868b1'/>
<class-decl name='kac_cloud' is-struct='yes' is-declaration-only='yes' id='b1237f68'/>
<class-decl name='kac_confinement' is-struct='yes' is-declaration-only='yes' id='342b80c1'/>
<class-decl name='kac_filter' is-struct='yes' is-declaration-only='yes' id='52c575dd'/>
<class-decl name='kac_fixed_lag' is-struct='yes' is-declaration-only='yes' id='f45de5a8'/>
<class-decl name='kac_history' is-struct='yes' is-declaration-only='yes' id='bd8bf06d'/>
<class-decl name='kac_interacting' is-struct='yes' is-declaration-only='yes' id='2c794697'/>
<class-decl name='kac_islands' is-struct='yes' is-declaration-only='yes' id='da4c67ab'/>
<class-decl name='kac_kalman' is-struct='yes' is-declaration-only='yes' id='cb339c6f'/>
<class-decl name='kac_kalman_sampler' is-struct='yes' is-declaration-only='yes' id='6127ca20'/>
<class-decl name='kac_lineage' is-struct='yes' is-declaration-only='yes' id='4d2f9028'/>
<class-decl name='kac_nest' is-struct='yes' is-declaration-only='yes' id='299241c1'/>
<class-decl name='kac_path_chain' is-struct='yes' is-declaration-only='yes' id='bb3eaec2'/>
<class-decl name='kac_pmmh' is-struct='yes' is-declaration-only='yes' id='23963091'/>
<class-decl name='kac_refresher' is-struct='yes' is-declaration-only='yes' id='ba0374a1'/>
<class-decl name='kac_rejuvenator' is-struct='yes' is-declaration-only='yes' id='71cb6418'/>
<class-decl name='kac_resampler' is-struct='yes' is-declaration-only='yes' id='0815835e'/>
<class-decl name='kac_sampler' is-struct='yes' is-declaration-only='yes' id='dda8b5c1'/>
<class-decl name='kac_smc2' is-struct='yes' is-declaration-only='yes' id='b3a8c78a'/>
<class-decl name='kac_spectrum' is-struct='yes' is-declaration-only='yes' id='a3d518ec'/>
<class-decl name='kac_splitting' is-struct='yes' is-declaration-only='yes' id='a80731f1'/>
<class-decl name='kac_system' is-struct='yes' is-declaration-only='yes' id='f34ac21a'/>
<class-decl name='kac_team' is-struct='yes' is-declaration-only='yes' id='6910f7ba'/>
<class-decl name='kac_twisted' is-struct='yes' is-declaration-only='yes' id='ee01265b'/>
<class-decl name='kac_walks' is-struct='yes' is-declaration-only='yes' id='1e87e857'/>
<class-decl name='kacf_backward' is-struct='yes' is-declaration-only='yes' id='f3b4f1d4'/>
<class-decl name='kacf_chains' is-struct='yes' is-declaration-only='yes' id='a72d57ef'/>
<class-decl name='kacf_cloud' is-struct='yes' is-declaration-only='yes' id='13e9724e'/>
<class-decl name='kacf_confinement' is-struct='yes' is-declaration-only='yes' id='10b772ef'/>
<class-decl name='kacf_filter' is-struct='yes' is-declaration-only='yes' id='825c5c07'/>
<class-decl name='kacf_fixed_lag' is-struct='yes' is-declaration-only='yes' id='a7c90de2'/>
<class-decl name='kacf_history' is-struct='yes' is-declaration-only='yes' id='fa3b428f'/>
<class-decl name='kacf_interacting' is-struct='yes' is-declaration-only='yes' id='06c348b9'/>
<class-decl name='kacf_islands' is-struct='yes' is-declaration-only='yes' id='350fdf7d'/>
<class-decl name='kacf_kalman' is-struct='yes' is-declaration-only='yes' id='138d83c9'/>
<class-decl name='kacf_kalman_sampler' is-struct='yes' is-declaration-only='yes' id='1bd7b61e'/>
<class-decl name='kacf_lineage' is-struct='yes' is-declaration-only='yes' id='e45c640e'/>
<class-decl name='kacf_nest' is-struct='yes' is-declaration-only='yes' id='fc94119b'/>
<class-decl name='kacf_path_chain' is-struct='yes' is-declaration-only='yes' id='0df30200'/>
<class-decl name='kacf_pmmh' is-struct='yes' is-declaration-only='yes' id='86cf936b'/>
<class-decl name='kacf_refresher' is-struct='yes' is-declaration-only='yes' id='92edc9d3'/>
<class-decl name='kacf_rejuvenator' is-struct='yes' is-declaration-only='yes' id='cbe6f8c6'/>
<class-decl name='kacf_resampler' is-struct='yes' is-declaration-only='yes' id='46cb3f50'/>
<class-decl name='kacf_sampler' is-struct='yes' is-declaration-only='yes' id='00e6641f'/>
<class-decl name='kacf_smc2' is-struct='yes' is-declaration-only='yes' id='6e14bae8'/>
<class-decl name='kacf_spectrum' is-struct='yes' is-declaration-only='yes' id='a79fa45a'/>
<class-decl name='kacf_splitting' is-struct='yes' is-declaration-only='yes' id='e413c97b'/>
<class-decl name='kacf_system' is-struct='yes' is-declaration-only='yes' id='1d0faa2c'/>
<class-decl name='kacf_twisted' is-struct='yes' is-declaration-only='yes' id='9aa899f1'/>
<class-decl name='kacf_walks' is-struct='yes' is-declaration-only='yes' id='e44b5609'/>
<type-decl name='void' id='48b5725f'/>
<function-decl name='kac_version' elf-symbol-id='kac_version'><return type-id='8f92235e'/></function-decl>
<function-decl name='kac_abi_version' elf-symbol-id='kac_abi_version'><return type-id='8f92235e'/></function-decl>
<function-decl name='kac_stream_version' elf-symbol-id='kac_stream_version'><return type-id='8f92235e'/></function-decl>
<function-decl name='kac_status_message' elf-symbol-id='kac_status_message'><parameter type-id='23895f88'/><return type-id='80f4b756'/></function-decl>
<function-decl name='kac_isa_in_use' elf-symbol-id='kac_isa_in_use'><return type-id='f414a2b1'/></function-decl>
<function-decl name='kac_use_isa' elf-symbol-id='kac_use_isa'><parameter type-id='f414a2b1'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_isa_name' elf-symbol-id='kac_isa_name'><parameter type-id='f414a2b1'/><return type-id='80f4b756'/></function-decl>
<function-decl name='kac_generator_open' elf-symbol-id='kac_generator_open'><parameter type-id='a49ef9de'/><parameter type-id='9c313c2d'/><parameter type-id='9c313c2d'/><return type-id='48b5725f'/></function-decl>
<function-decl name='kac_derive_key' elf-symbol-id='kac_derive_key'><parameter type-id='9c313c2d'/><parameter type-id='9c313c2d'/><return type-id='9c313c2d'/></function-decl>
<function-decl name='kac_generator_seed_pcg32' elf-symbol-id='kac_generator_seed_pcg32'><parameter type-id='a49ef9de'/><parameter type-id='9c313c2d'/><parameter type-id='9c313c2d'/><return type-id='48b5725f'/></function-decl>
<function-decl name='kac_generator_next' elf-symbol-id='kac_generator_next'><parameter type-id='a49ef9de'/><return type-id='8f92235e'/></function-decl>
<function-decl name='kac_generator_fill' elf-symbol-id='kac_generator_fill'><parameter type-id='a49ef9de'/><parameter type-id='90421557'/><parameter type-id='b59d7dce'/><return type-id='48b5725f'/></function-decl>
<function-decl name='kac_generator_advance' elf-symbol-id='kac_generator_advance'><parameter type-id='a49ef9de'/><parameter type-id='9c313c2d'/><return type-id='48b5725f'/></function-decl>
<function-decl name='kac_last_fault' elf-symbol-id='kac_last_fault'><parameter type-id='eaa32e2f'/><return type-id='f8ff42b0'/></function-decl>
<function-decl name='kac_team_bytes' elf-symbol-id='kac_team_bytes'><parameter type-id='8f92235e'/><parameter type-id='b59d7dce'/><return type-id='b59d7dce'/></function-decl>
<function-decl name='kac_team_init' elf-symbol-id='kac_team_init'><parameter type-id='daa6def6'/><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='8f92235e'/><parameter type-id='d718cbe9'/><parameter type-id='eaa32e2f'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_team_refusal' elf-symbol-id='kac_team_refusal'><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='8f92235e'/><parameter type-id='d718cbe9'/><parameter type-id='eaa32e2f'/><return type-id='80f4b756'/></function-decl>
<function-decl name='kac_scratch_bytes' elf-symbol-id='kac_scratch_bytes'><parameter type-id='eaa32e2f'/><return type-id='b59d7dce'/></function-decl>
<function-decl name='kac_set_team' elf-symbol-id='kac_set_team'><parameter type-id='eaa32e2f'/><parameter type-id='822a56d8'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_exp' elf-symbol-id='kac_exp'><parameter type-id='a0eb0f08'/><return type-id='a0eb0f08'/></function-decl>
<function-decl name='kac_exp_array' elf-symbol-id='kac_exp_array'><parameter type-id='a6370261'/><parameter type-id='7408d286'/><parameter type-id='b59d7dce'/><return type-id='48b5725f'/></function-decl>
<function-decl name='kac_expm1' elf-symbol-id='kac_expm1'><parameter type-id='a0eb0f08'/><return type-id='a0eb0f08'/></function-decl>
<function-decl name='kac_expm1_array' elf-symbol-id='kac_expm1_array'><parameter type-id='a6370261'/><parameter type-id='7408d286'/><parameter type-id='b59d7dce'/><return type-id='48b5725f'/></function-decl>
<function-decl name='kac_log' elf-symbol-id='kac_log'><parameter type-id='a0eb0f08'/><return type-id='a0eb0f08'/></function-decl>
<function-decl name='kac_log_array' elf-symbol-id='kac_log_array'><parameter type-id='a6370261'/><parameter type-id='7408d286'/><parameter type-id='b59d7dce'/><return type-id='48b5725f'/></function-decl>
<function-decl name='kac_log1p' elf-symbol-id='kac_log1p'><parameter type-id='a0eb0f08'/><return type-id='a0eb0f08'/></function-decl>
<function-decl name='kac_log1p_array' elf-symbol-id='kac_log1p_array'><parameter type-id='a6370261'/><parameter type-id='7408d286'/><parameter type-id='b59d7dce'/><return type-id='48b5725f'/></function-decl>
<function-decl name='kac_pow' elf-symbol-id='kac_pow'><parameter type-id='a0eb0f08'/><parameter type-id='a0eb0f08'/><return type-id='a0eb0f08'/></function-decl>
<function-decl name='kac_pow_array' elf-symbol-id='kac_pow_array'><parameter type-id='a6370261'/><parameter type-id='a6370261'/><parameter type-id='7408d286'/><parameter type-id='b59d7dce'/><return type-id='48b5725f'/></function-decl>
<function-decl name='kac_sqrt' elf-symbol-id='kac_sqrt'><parameter type-id='a0eb0f08'/><return type-id='a0eb0f08'/></function-decl>
<function-decl name='kac_sqrt_array' elf-symbol-id='kac_sqrt_array'><parameter type-id='a6370261'/><parameter type-id='7408d286'/><parameter type-id='b59d7dce'/><return type-id='48b5725f'/></function-decl>
<function-decl name='kac_sin' elf-symbol-id='kac_sin'><parameter type-id='a0eb0f08'/><return type-id='a0eb0f08'/></function-decl>
<function-decl name='kac_sin_array' elf-symbol-id='kac_sin_array'><parameter type-id='a6370261'/><parameter type-id='7408d286'/><parameter type-id='b59d7dce'/><return type-id='48b5725f'/></function-decl>
<function-decl name='kac_cos' elf-symbol-id='kac_cos'><parameter type-id='a0eb0f08'/><return type-id='a0eb0f08'/></function-decl>
<function-decl name='kac_cos_array' elf-symbol-id='kac_cos_array'><parameter type-id='a6370261'/><parameter type-id='7408d286'/><parameter type-id='b59d7dce'/><return type-id='48b5725f'/></function-decl>
<function-decl name='kac_wrap_angle' elf-symbol-id='kac_wrap_angle'><parameter type-id='a0eb0f08'/><return type-id='a0eb0f08'/></function-decl>
<function-decl name='kac_wrap_angle_array' elf-symbol-id='kac_wrap_angle_array'><parameter type-id='a6370261'/><parameter type-id='7408d286'/><parameter type-id='b59d7dce'/><return type-id='48b5725f'/></function-decl>
<function-decl name='kac_atan2' elf-symbol-id='kac_atan2'><parameter type-id='a0eb0f08'/><parameter type-id='a0eb0f08'/><return type-id='a0eb0f08'/></function-decl>
<function-decl name='kac_atan2_array' elf-symbol-id='kac_atan2_array'><parameter type-id='a6370261'/><parameter type-id='a6370261'/><parameter type-id='7408d286'/><parameter type-id='b59d7dce'/><return type-id='48b5725f'/></function-decl>
<function-decl name='kac_lgamma' elf-symbol-id='kac_lgamma'><parameter type-id='a0eb0f08'/><return type-id='a0eb0f08'/></function-decl>
<function-decl name='kac_lgamma_array' elf-symbol-id='kac_lgamma_array'><parameter type-id='a6370261'/><parameter type-id='7408d286'/><parameter type-id='b59d7dce'/><return type-id='48b5725f'/></function-decl>
<function-decl name='kac_normal_cdf' elf-symbol-id='kac_normal_cdf'><parameter type-id='a0eb0f08'/><return type-id='a0eb0f08'/></function-decl>
<function-decl name='kac_normal_cdf_array' elf-symbol-id='kac_normal_cdf_array'><parameter type-id='a6370261'/><parameter type-id='7408d286'/><parameter type-id='b59d7dce'/><return type-id='48b5725f'/></function-decl>
<function-decl name='kac_normal_quantile' elf-symbol-id='kac_normal_quantile'><parameter type-id='a0eb0f08'/><return type-id='a0eb0f08'/></function-decl>
<function-decl name='kac_normal_quantile_array' elf-symbol-id='kac_normal_quantile_array'><parameter type-id='a6370261'/><parameter type-id='7408d286'/><parameter type-id='b59d7dce'/><return type-id='48b5725f'/></function-decl>
<function-decl name='kac_log_add_exp' elf-symbol-id='kac_log_add_exp'><parameter type-id='a0eb0f08'/><parameter type-id='a0eb0f08'/><return type-id='a0eb0f08'/></function-decl>
<function-decl name='kac_log_add_exp_array' elf-symbol-id='kac_log_add_exp_array'><parameter type-id='a6370261'/><parameter type-id='a6370261'/><parameter type-id='7408d286'/><parameter type-id='b59d7dce'/><return type-id='48b5725f'/></function-decl>
<function-decl name='kac_log_sum_exp' elf-symbol-id='kac_log_sum_exp'><parameter type-id='a6370261'/><parameter type-id='b59d7dce'/><return type-id='a0eb0f08'/></function-decl>
<function-decl name='kac_fill_uniform' elf-symbol-id='kac_fill_uniform'><parameter type-id='a49ef9de'/><parameter type-id='7408d286'/><parameter type-id='b59d7dce'/><return type-id='48b5725f'/></function-decl>
<function-decl name='kac_fill_normal' elf-symbol-id='kac_fill_normal'><parameter type-id='a49ef9de'/><parameter type-id='7408d286'/><parameter type-id='b59d7dce'/><return type-id='48b5725f'/></function-decl>
<function-decl name='kac_uniform_draw' elf-symbol-id='kac_uniform_draw'><parameter type-id='a49ef9de'/><parameter type-id='a0eb0f08'/><parameter type-id='a0eb0f08'/><parameter type-id='7408d286'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_uniform_fill' elf-symbol-id='kac_uniform_fill'><parameter type-id='a49ef9de'/><parameter type-id='a6370261'/><parameter type-id='b59d7dce'/><parameter type-id='a6370261'/><parameter type-id='b59d7dce'/><parameter type-id='7408d286'/><parameter type-id='b59d7dce'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_uniform_log_density' elf-symbol-id='kac_uniform_log_density'><parameter type-id='a6370261'/><parameter type-id='b59d7dce'/><parameter type-id='a6370261'/><parameter type-id='b59d7dce'/><parameter type-id='a6370261'/><parameter type-id='b59d7dce'/><parameter type-id='7408d286'/><parameter type-id='b59d7dce'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_normal_draw' elf-symbol-id='kac_normal_draw'><parameter type-id='a49ef9de'/><parameter type-id='a0eb0f08'/><parameter type-id='a0eb0f08'/><parameter type-id='7408d286'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_normal_fill' elf-symbol-id='kac_normal_fill'><parameter type-id='a49ef9de'/><parameter type-id='a6370261'/><parameter type-id='b59d7dce'/><parameter type-id='a6370261'/><parameter type-id='b59d7dce'/><parameter type-id='7408d286'/><parameter type-id='b59d7dce'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_normal_log_density' elf-symbol-id='kac_normal_log_density'><parameter type-id='a6370261'/><parameter type-id='b59d7dce'/><parameter type-id='a6370261'/><parameter type-id='b59d7dce'/><parameter type-id='a6370261'/><parameter type-id='b59d7dce'/><parameter type-id='7408d286'/><parameter type-id='b59d7dce'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_exponential_draw' elf-symbol-id='kac_exponential_draw'><parameter type-id='a49ef9de'/><parameter type-id='a0eb0f08'/><parameter type-id='7408d286'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_exponential_fill' elf-symbol-id='kac_exponential_fill'><parameter type-id='a49ef9de'/><parameter type-id='a6370261'/><parameter type-id='b59d7dce'/><parameter type-id='7408d286'/><parameter type-id='b59d7dce'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_exponential_log_density' elf-symbol-id='kac_exponential_log_density'><parameter type-id='a6370261'/><parameter type-id='b59d7dce'/><parameter type-id='a6370261'/><parameter type-id='b59d7dce'/><parameter type-id='7408d286'/><parameter type-id='b59d7dce'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_gamma_draw' elf-symbol-id='kac_gamma_draw'><parameter type-id='a49ef9de'/><parameter type-id='a0eb0f08'/><parameter type-id='a0eb0f08'/><parameter type-id='7408d286'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_gamma_fill' elf-symbol-id='kac_gamma_fill'><parameter type-id='a49ef9de'/><parameter type-id='a6370261'/><parameter type-id='b59d7dce'/><parameter type-id='a6370261'/><parameter type-id='b59d7dce'/><parameter type-id='7408d286'/><parameter type-id='b59d7dce'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_gamma_log_density' elf-symbol-id='kac_gamma_log_density'><parameter type-id='a6370261'/><parameter type-id='b59d7dce'/><parameter type-id='a6370261'/><parameter type-id='b59d7dce'/><parameter type-id='a6370261'/><parameter type-id='b59d7dce'/><parameter type-id='7408d286'/><parameter type-id='b59d7dce'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_beta_draw' elf-symbol-id='kac_beta_draw'><parameter type-id='a49ef9de'/><parameter type-id='a0eb0f08'/><parameter type-id='a0eb0f08'/><parameter type-id='7408d286'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_beta_fill' elf-symbol-id='kac_beta_fill'><parameter type-id='a49ef9de'/><parameter type-id='a6370261'/><parameter type-id='b59d7dce'/><parameter type-id='a6370261'/><parameter type-id='b59d7dce'/><parameter type-id='7408d286'/><parameter type-id='b59d7dce'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_beta_log_density' elf-symbol-id='kac_beta_log_density'><parameter type-id='a6370261'/><parameter type-id='b59d7dce'/><parameter type-id='a6370261'/><parameter type-id='b59d7dce'/><parameter type-id='a6370261'/><parameter type-id='b59d7dce'/><parameter type-id='7408d286'/><parameter type-id='b59d7dce'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_student_t_draw' elf-symbol-id='kac_student_t_draw'><parameter type-id='a49ef9de'/><parameter type-id='a0eb0f08'/><parameter type-id='a0eb0f08'/><parameter type-id='a0eb0f08'/><parameter type-id='7408d286'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_student_t_fill' elf-symbol-id='kac_student_t_fill'><parameter type-id='a49ef9de'/><parameter type-id='a6370261'/><parameter type-id='b59d7dce'/><parameter type-id='a6370261'/><parameter type-id='b59d7dce'/><parameter type-id='a6370261'/><parameter type-id='b59d7dce'/><parameter type-id='7408d286'/><parameter type-id='b59d7dce'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_student_t_log_density' elf-symbol-id='kac_student_t_log_density'><parameter type-id='a6370261'/><parameter type-id='b59d7dce'/><parameter type-id='a6370261'/><parameter type-id='b59d7dce'/><parameter type-id='a6370261'/><parameter type-id='b59d7dce'/><parameter type-id='a6370261'/><parameter type-id='b59d7dce'/><parameter type-id='7408d286'/><parameter type-id='b59d7dce'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_integer_draw' elf-symbol-id='kac_integer_draw'><parameter type-id='a49ef9de'/><parameter type-id='4c5fe7b5'/><parameter type-id='5e1f5630'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_integer_fill' elf-symbol-id='kac_integer_fill'><parameter type-id='a49ef9de'/><parameter type-id='eb964a7d'/><parameter type-id='b59d7dce'/><parameter type-id='5e1f5630'/><parameter type-id='b59d7dce'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_integer_log_density' elf-symbol-id='kac_integer_log_density'><parameter type-id='eb964a7d'/><parameter type-id='b59d7dce'/><parameter type-id='eb964a7d'/><parameter type-id='b59d7dce'/><parameter type-id='7408d286'/><parameter type-id='b59d7dce'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_bernoulli_draw' elf-symbol-id='kac_bernoulli_draw'><parameter type-id='a49ef9de'/><parameter type-id='a0eb0f08'/><parameter type-id='5e1f5630'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_bernoulli_fill' elf-symbol-id='kac_bernoulli_fill'><parameter type-id='a49ef9de'/><parameter type-id='a6370261'/><parameter type-id='b59d7dce'/><parameter type-id='5e1f5630'/><parameter type-id='b59d7dce'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_bernoulli_log_density' elf-symbol-id='kac_bernoulli_log_density'><parameter type-id='eb964a7d'/><parameter type-id='b59d7dce'/><parameter type-id='a6370261'/><parameter type-id='b59d7dce'/><parameter type-id='7408d286'/><parameter type-id='b59d7dce'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_binomial_draw' elf-symbol-id='kac_binomial_draw'><parameter type-id='a49ef9de'/><parameter type-id='4c5fe7b5'/><parameter type-id='a0eb0f08'/><parameter type-id='5e1f5630'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_binomial_fill' elf-symbol-id='kac_binomial_fill'><parameter type-id='a49ef9de'/><parameter type-id='eb964a7d'/><parameter type-id='b59d7dce'/><parameter type-id='a6370261'/><parameter type-id='b59d7dce'/><parameter type-id='5e1f5630'/><parameter type-id='b59d7dce'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_binomial_log_density' elf-symbol-id='kac_binomial_log_density'><parameter type-id='eb964a7d'/><parameter type-id='b59d7dce'/><parameter type-id='eb964a7d'/><parameter type-id='b59d7dce'/><parameter type-id='a6370261'/><parameter type-id='b59d7dce'/><parameter type-id='7408d286'/><parameter type-id='b59d7dce'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_poisson_draw' elf-symbol-id='kac_poisson_draw'><parameter type-id='a49ef9de'/><parameter type-id='a0eb0f08'/><parameter type-id='5e1f5630'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_poisson_fill' elf-symbol-id='kac_poisson_fill'><parameter type-id='a49ef9de'/><parameter type-id='a6370261'/><parameter type-id='b59d7dce'/><parameter type-id='5e1f5630'/><parameter type-id='b59d7dce'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_poisson_log_density' elf-symbol-id='kac_poisson_log_density'><parameter type-id='eb964a7d'/><parameter type-id='b59d7dce'/><parameter type-id='a6370261'/><parameter type-id='b59d7dce'/><parameter type-id='7408d286'/><parameter type-id='b59d7dce'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_categorical_draw' elf-symbol-id='kac_categorical_draw'><parameter type-id='a49ef9de'/><parameter type-id='b59d7dce'/><parameter type-id='a6370261'/><parameter type-id='5e1f5630'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_categorical_fill' elf-symbol-id='kac_categorical_fill'><parameter type-id='a49ef9de'/><parameter type-id='b59d7dce'/><parameter type-id='a6370261'/><parameter type-id='b59d7dce'/><parameter type-id='5e1f5630'/><parameter type-id='b59d7dce'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_categorical_log_density' elf-symbol-id='kac_categorical_log_density'><parameter type-id='eb964a7d'/><parameter type-id='b59d7dce'/><parameter type-id='b59d7dce'/><parameter type-id='a6370261'/><parameter type-id='b59d7dce'/><parameter type-id='7408d286'/><parameter type-id='b59d7dce'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_cholesky' elf-symbol-id='kac_cholesky'><parameter type-id='b59d7dce'/><parameter type-id='a6370261'/><parameter type-id='7408d286'/><parameter type-id='7408d286'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_multivariate_normal_draw' elf-symbol-id='kac_multivariate_normal_draw'><parameter type-id='a49ef9de'/><parameter type-id='b59d7dce'/><parameter type-id='a6370261'/><parameter type-id='a6370261'/><parameter type-id='7408d286'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_multivariate_normal_fill' elf-symbol-id='kac_multivariate_normal_fill'><parameter type-id='a49ef9de'/><parameter type-id='b59d7dce'/><parameter type-id='a6370261'/><parameter type-id='b59d7dce'/><parameter type-id='a6370261'/><parameter type-id='7408d286'/><parameter type-id='b59d7dce'/><parameter type-id='b59d7dce'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_multivariate_normal_log_density' elf-symbol-id='kac_multivariate_normal_log_density'><parameter type-id='a6370261'/><parameter type-id='b59d7dce'/><parameter type-id='b59d7dce'/><parameter type-id='a6370261'/><parameter type-id='b59d7dce'/><parameter type-id='a6370261'/><parameter type-id='7408d286'/><parameter type-id='7408d286'/><parameter type-id='b59d7dce'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_truncated_normal_draw' elf-symbol-id='kac_truncated_normal_draw'><parameter type-id='a49ef9de'/><parameter type-id='a0eb0f08'/><parameter type-id='a0eb0f08'/><parameter type-id='a0eb0f08'/><parameter type-id='a0eb0f08'/><parameter type-id='7408d286'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_truncated_normal_fill' elf-symbol-id='kac_truncated_normal_fill'><parameter type-id='a49ef9de'/><parameter type-id='a6370261'/><parameter type-id='b59d7dce'/><parameter type-id='a6370261'/><parameter type-id='b59d7dce'/><parameter type-id='a6370261'/><parameter type-id='b59d7dce'/><parameter type-id='a6370261'/><parameter type-id='b59d7dce'/><parameter type-id='7408d286'/><parameter type-id='b59d7dce'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_truncated_normal_log_density' elf-symbol-id='kac_truncated_normal_log_density'><parameter type-id='a6370261'/><parameter type-id='b59d7dce'/><parameter type-id='a6370261'/><parameter type-id='b59d7dce'/><parameter type-id='a6370261'/><parameter type-id='b59d7dce'/><parameter type-id='a6370261'/><parameter type-id='b59d7dce'/><parameter type-id='a6370261'/><parameter type-id='b59d7dce'/><parameter type-id='7408d286'/><parameter type-id='b59d7dce'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_truncated_normal_quantile' elf-symbol-id='kac_truncated_normal_quantile'><parameter type-id='a6370261'/><parameter type-id='b59d7dce'/><parameter type-id='a6370261'/><parameter type-id='b59d7dce'/><parameter type-id='a6370261'/><parameter type-id='b59d7dce'/><parameter type-id='a6370261'/><parameter type-id='b59d7dce'/><parameter type-id='a6370261'/><parameter type-id='b59d7dce'/><parameter type-id='7408d286'/><parameter type-id='b59d7dce'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_truncated_normal_log_mass' elf-symbol-id='kac_truncated_normal_log_mass'><parameter type-id='a6370261'/><parameter type-id='b59d7dce'/><parameter type-id='a6370261'/><parameter type-id='b59d7dce'/><parameter type-id='a6370261'/><parameter type-id='b59d7dce'/><parameter type-id='a6370261'/><parameter type-id='b59d7dce'/><parameter type-id='7408d286'/><parameter type-id='b59d7dce'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_resampler_bytes' elf-symbol-id='kac_resampler_bytes'><parameter type-id='8f92235e'/><return type-id='b59d7dce'/></function-decl>
<function-decl name='kac_resampler_init' elf-symbol-id='kac_resampler_init'><parameter type-id='ba3f79aa'/><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='8f92235e'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_resampler_refusal' elf-symbol-id='kac_resampler_refusal'><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='8f92235e'/><return type-id='80f4b756'/></function-decl>
<function-decl name='kac_resampler_set_weights' elf-symbol-id='kac_resampler_set_weights'><parameter type-id='f657d1c4'/><parameter type-id='a6370261'/><parameter type-id='8f92235e'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_resampler_set_log_weights' elf-symbol-id='kac_resampler_set_log_weights'><parameter type-id='f657d1c4'/><parameter type-id='a6370261'/><parameter type-id='8f92235e'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_resampler_log_mean_weight' elf-symbol-id='kac_resampler_log_mean_weight'><parameter type-id='2c383a59'/><return type-id='a0eb0f08'/></function-decl>
<function-decl name='kac_resampler_effective_sample_size' elf-symbol-id='kac_resampler_effective_sample_size'><parameter type-id='2c383a59'/><return type-id='a0eb0f08'/></function-decl>
<function-decl name='kac_resampler_draw' elf-symbol-id='kac_resampler_draw'><parameter type-id='f657d1c4'/><parameter type-id='d5e2fb6d'/><parameter type-id='a49ef9de'/><parameter type-id='90421557'/><parameter type-id='8f92235e'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_cloud_count' elf-symbol-id='kac_cloud_count'><parameter type-id='a9ec9f2b'/><return type-id='8f92235e'/></function-decl>
<function-decl name='kac_cloud_dimension' elf-symbol-id='kac_cloud_dimension'><parameter type-id='a9ec9f2b'/><return type-id='8f92235e'/></function-decl>
<function-decl name='kac_cloud_time' elf-symbol-id='kac_cloud_time'><parameter type-id='a9ec9f2b'/><return type-id='9c313c2d'/></function-decl>
<function-decl name='kac_cloud_key' elf-symbol-id='kac_cloud_key'><parameter type-id='a9ec9f2b'/><return type-id='9c313c2d'/></function-decl>
<function-decl name='kac_cloud_log_z' elf-symbol-id='kac_cloud_log_z'><parameter type-id='a9ec9f2b'/><return type-id='a0eb0f08'/></function-decl>
<function-decl name='kac_cloud_log_z_increment' elf-symbol-id='kac_cloud_log_z_increment'><parameter type-id='a9ec9f2b'/><return type-id='a0eb0f08'/></function-decl>
<function-decl name='kac_cloud_effective_sample_size' elf-symbol-id='kac_cloud_effective_sample_size'><parameter type-id='a9ec9f2b'/><return type-id='a0eb0f08'/></function-decl>
<function-decl name='kac_cloud_resamplings' elf-symbol-id='kac_cloud_resamplings'><parameter type-id='a9ec9f2b'/><return type-id='9c313c2d'/></function-decl>
<function-decl name='kac_cloud_column' elf-symbol-id='kac_cloud_column'><parameter type-id='fc92720e'/><parameter type-id='8f92235e'/><return type-id='7408d286'/></function-decl>
<function-decl name='kac_cloud_payloads' elf-symbol-id='kac_cloud_payloads'><parameter type-id='fc92720e'/><return type-id='eaa32e2f'/></function-decl>
<function-decl name='kac_cloud_ancestors' elf-symbol-id='kac_cloud_ancestors'><parameter type-id='fc92720e'/><return type-id='a6798dcc'/></function-decl>
<function-decl name='kac_cloud_weights' elf-symbol-id='kac_cloud_weights'><parameter type-id='fc92720e'/><parameter type-id='e51ca62e'/><parameter type-id='7408d286'/><parameter type-id='8f92235e'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_cloud_log_weights' elf-symbol-id='kac_cloud_log_weights'><parameter type-id='fc92720e'/><parameter type-id='e51ca62e'/><parameter type-id='7408d286'/><parameter type-id='8f92235e'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_cloud_mean' elf-symbol-id='kac_cloud_mean'><parameter type-id='fc92720e'/><parameter type-id='e51ca62e'/><parameter type-id='7408d286'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_cloud_variance' elf-symbol-id='kac_cloud_variance'><parameter type-id='fc92720e'/><parameter type-id='e51ca62e'/><parameter type-id='7408d286'/><parameter type-id='7408d286'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_cloud_covariance' elf-symbol-id='kac_cloud_covariance'><parameter type-id='fc92720e'/><parameter type-id='e51ca62e'/><parameter type-id='7408d286'/><parameter type-id='7408d286'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_cloud_quantiles' elf-symbol-id='kac_cloud_quantiles'><parameter type-id='fc92720e'/><parameter type-id='e51ca62e'/><parameter type-id='8f92235e'/><parameter type-id='a6370261'/><parameter type-id='b59d7dce'/><parameter type-id='7408d286'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_cloud_circular_mean' elf-symbol-id='kac_cloud_circular_mean'><parameter type-id='fc92720e'/><parameter type-id='e51ca62e'/><parameter type-id='8f92235e'/><parameter type-id='7408d286'/><parameter type-id='7408d286'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_cloud_histogram' elf-symbol-id='kac_cloud_histogram'><parameter type-id='fc92720e'/><parameter type-id='e51ca62e'/><parameter type-id='8f92235e'/><parameter type-id='a0eb0f08'/><parameter type-id='a0eb0f08'/><parameter type-id='8f92235e'/><parameter type-id='7408d286'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_cloud_expectation' elf-symbol-id='kac_cloud_expectation'><parameter type-id='fc92720e'/><parameter type-id='e51ca62e'/><parameter type-id='ab3a7b73'/><parameter type-id='eaa32e2f'/><parameter type-id='7408d286'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_system_bytes' elf-symbol-id='kac_system_bytes'><parameter type-id='71e628db'/><parameter type-id='3dba7476'/><return type-id='b59d7dce'/></function-decl>
<function-decl name='kac_system_init' elf-symbol-id='kac_system_init'><parameter type-id='6f0d3486'/><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='71e628db'/><parameter type-id='3dba7476'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_system_refusal' elf-symbol-id='kac_system_refusal'><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='71e628db'/><parameter type-id='3dba7476'/><return type-id='80f4b756'/></function-decl>
<function-decl name='kac_system_reset' elf-symbol-id='kac_system_reset'><parameter type-id='7e9a6508'/><parameter type-id='9c313c2d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_system_cloud' elf-symbol-id='kac_system_cloud'><parameter type-id='7e9a6508'/><return type-id='fc92720e'/></function-decl>
<function-decl name='kac_system_start' elf-symbol-id='kac_system_start'><parameter type-id='7e9a6508'/><parameter type-id='a5ea4b6f'/><parameter type-id='eaa32e2f'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_system_move' elf-symbol-id='kac_system_move'><parameter type-id='7e9a6508'/><parameter type-id='a5ea4b6f'/><parameter type-id='eaa32e2f'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_system_weight' elf-symbol-id='kac_system_weight'><parameter type-id='7e9a6508'/><parameter type-id='ab3a7b73'/><parameter type-id='eaa32e2f'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_system_add_log_weights' elf-symbol-id='kac_system_add_log_weights'><parameter type-id='7e9a6508'/><parameter type-id='a6370261'/><parameter type-id='8f92235e'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_system_run' elf-symbol-id='kac_system_run'><parameter type-id='7e9a6508'/><parameter type-id='a5ea4b6f'/><parameter type-id='ab3a7b73'/><parameter type-id='eaa32e2f'/><parameter type-id='9c313c2d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_system_resample' elf-symbol-id='kac_system_resample'><parameter type-id='7e9a6508'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_filter_bytes' elf-symbol-id='kac_filter_bytes'><parameter type-id='7312dc88'/><parameter type-id='3dba7476'/><return type-id='b59d7dce'/></function-decl>
<function-decl name='kac_filter_init' elf-symbol-id='kac_filter_init'><parameter type-id='3f9f0de5'/><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='7312dc88'/><parameter type-id='3dba7476'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_filter_refusal' elf-symbol-id='kac_filter_refusal'><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='7312dc88'/><parameter type-id='3dba7476'/><return type-id='80f4b756'/></function-decl>
<function-decl name='kac_filter_bootstrap_init' elf-symbol-id='kac_filter_bootstrap_init'><parameter type-id='3f9f0de5'/><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='7312dc88'/><parameter type-id='3dba7476'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_filter_bootstrap_refusal' elf-symbol-id='kac_filter_bootstrap_refusal'><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='7312dc88'/><parameter type-id='3dba7476'/><return type-id='80f4b756'/></function-decl>
<function-decl name='kac_filter_reset' elf-symbol-id='kac_filter_reset'><parameter type-id='a58a3d8d'/><parameter type-id='7312dc88'/><parameter type-id='9c313c2d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_filter_set_model' elf-symbol-id='kac_filter_set_model'><parameter type-id='a58a3d8d'/><parameter type-id='7312dc88'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_filter_cloud' elf-symbol-id='kac_filter_cloud'><parameter type-id='a58a3d8d'/><return type-id='fc92720e'/></function-decl>
<function-decl name='kac_filter_predict' elf-symbol-id='kac_filter_predict'><parameter type-id='a58a3d8d'/><parameter type-id='eaa32e2f'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_filter_update' elf-symbol-id='kac_filter_update'><parameter type-id='a58a3d8d'/><parameter type-id='eaa32e2f'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_filter_step' elf-symbol-id='kac_filter_step'><parameter type-id='a58a3d8d'/><parameter type-id='eaa32e2f'/><parameter type-id='eaa32e2f'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_filter_run' elf-symbol-id='kac_filter_run'><parameter type-id='a58a3d8d'/><parameter type-id='549e043f'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_kalman_bytes' elf-symbol-id='kac_kalman_bytes'><parameter type-id='e3f58de6'/><parameter type-id='8f92235e'/><return type-id='b59d7dce'/></function-decl>
<function-decl name='kac_kalman_init' elf-symbol-id='kac_kalman_init'><parameter type-id='2e624927'/><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='e3f58de6'/><parameter type-id='8f92235e'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_kalman_refusal' elf-symbol-id='kac_kalman_refusal'><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='e3f58de6'/><parameter type-id='8f92235e'/><return type-id='80f4b756'/></function-decl>
<function-decl name='kac_kalman_reset' elf-symbol-id='kac_kalman_reset'><parameter type-id='d7b4a6b7'/><parameter type-id='e3f58de6'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_kalman_set_transition' elf-symbol-id='kac_kalman_set_transition'><parameter type-id='d7b4a6b7'/><parameter type-id='55192463'/><parameter type-id='a6370261'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_kalman_set_sensor' elf-symbol-id='kac_kalman_set_sensor'><parameter type-id='d7b4a6b7'/><parameter type-id='55192463'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_kalman_predict' elf-symbol-id='kac_kalman_predict'><parameter type-id='d7b4a6b7'/><parameter type-id='a6370261'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_kalman_update' elf-symbol-id='kac_kalman_update'><parameter type-id='d7b4a6b7'/><parameter type-id='a6370261'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_kalman_step' elf-symbol-id='kac_kalman_step'><parameter type-id='d7b4a6b7'/><parameter type-id='a6370261'/><parameter type-id='a6370261'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_kalman_run' elf-symbol-id='kac_kalman_run'><parameter type-id='d7b4a6b7'/><parameter type-id='549e043f'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_kalman_time' elf-symbol-id='kac_kalman_time'><parameter type-id='f47f2cf4'/><return type-id='9c313c2d'/></function-decl>
<function-decl name='kac_kalman_first_time' elf-symbol-id='kac_kalman_first_time'><parameter type-id='f47f2cf4'/><return type-id='9c313c2d'/></function-decl>
<function-decl name='kac_kalman_log_likelihood' elf-symbol-id='kac_kalman_log_likelihood'><parameter type-id='f47f2cf4'/><return type-id='a0eb0f08'/></function-decl>
<function-decl name='kac_kalman_log_likelihood_increment' elf-symbol-id='kac_kalman_log_likelihood_increment'><parameter type-id='f47f2cf4'/><return type-id='a0eb0f08'/></function-decl>
<function-decl name='kac_kalman_state' elf-symbol-id='kac_kalman_state'><parameter type-id='d7b4a6b7'/><parameter type-id='7408d286'/><parameter type-id='7408d286'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_kalman_forecast' elf-symbol-id='kac_kalman_forecast'><parameter type-id='d7b4a6b7'/><parameter type-id='7408d286'/><parameter type-id='7408d286'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_kalman_filtered' elf-symbol-id='kac_kalman_filtered'><parameter type-id='d7b4a6b7'/><parameter type-id='9c313c2d'/><parameter type-id='b59d7dce'/><parameter type-id='7408d286'/><parameter type-id='7408d286'/><parameter type-id='b59d7dce'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_kalman_smoothed' elf-symbol-id='kac_kalman_smoothed'><parameter type-id='d7b4a6b7'/><parameter type-id='9c313c2d'/><parameter type-id='b59d7dce'/><parameter type-id='7408d286'/><parameter type-id='7408d286'/><parameter type-id='b59d7dce'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_interacting_bytes' elf-symbol-id='kac_interacting_bytes'><parameter type-id='246727b7'/><parameter type-id='c8be60b5'/><parameter type-id='3dba7476'/><return type-id='b59d7dce'/></function-decl>
<function-decl name='kac_interacting_init' elf-symbol-id='kac_interacting_init'><parameter type-id='f96b345f'/><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='246727b7'/><parameter type-id='c8be60b5'/><parameter type-id='3dba7476'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_interacting_refusal' elf-symbol-id='kac_interacting_refusal'><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='246727b7'/><parameter type-id='c8be60b5'/><parameter type-id='3dba7476'/><return type-id='80f4b756'/></function-decl>
<function-decl name='kac_interacting_set_model' elf-symbol-id='kac_interacting_set_model'><parameter type-id='12b5f1af'/><parameter type-id='246727b7'/><parameter type-id='c8be60b5'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_interacting_reset' elf-symbol-id='kac_interacting_reset'><parameter type-id='12b5f1af'/><parameter type-id='9c313c2d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_interacting_cloud' elf-symbol-id='kac_interacting_cloud'><parameter type-id='12b5f1af'/><return type-id='fc92720e'/></function-decl>
<function-decl name='kac_interacting_predict' elf-symbol-id='kac_interacting_predict'><parameter type-id='12b5f1af'/><parameter type-id='eaa32e2f'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_interacting_update' elf-symbol-id='kac_interacting_update'><parameter type-id='12b5f1af'/><parameter type-id='a6370261'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_interacting_step' elf-symbol-id='kac_interacting_step'><parameter type-id='12b5f1af'/><parameter type-id='a6370261'/><parameter type-id='eaa32e2f'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_interacting_run' elf-symbol-id='kac_interacting_run'><parameter type-id='12b5f1af'/><parameter type-id='549e043f'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_interacting_state' elf-symbol-id='kac_interacting_state'><parameter type-id='12b5f1af'/><parameter type-id='e51ca62e'/><parameter type-id='7408d286'/><parameter type-id='7408d286'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_interacting_particle' elf-symbol-id='kac_interacting_particle'><parameter type-id='12b5f1af'/><parameter type-id='e51ca62e'/><parameter type-id='8f92235e'/><parameter type-id='7408d286'/><parameter type-id='7408d286'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_pool_means' elf-symbol-id='kac_pool_means'><parameter type-id='a6370261'/><parameter type-id='b59d7dce'/><parameter type-id='1d78a079'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_pool_log_z' elf-symbol-id='kac_pool_log_z'><parameter type-id='a6370261'/><parameter type-id='b59d7dce'/><parameter type-id='1d78a079'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_repeat' elf-symbol-id='kac_repeat'><parameter type-id='075a5055'/><parameter type-id='eaa32e2f'/><parameter type-id='23b4e2e2'/><parameter type-id='1d78a079'/><parameter type-id='932f1735'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_nest_mean' elf-symbol-id='kac_nest_mean'><parameter type-id='f8648779'/><parameter type-id='7408d286'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_nest_variance' elf-symbol-id='kac_nest_variance'><parameter type-id='f8648779'/><parameter type-id='7408d286'/><parameter type-id='7408d286'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_nest_covariance' elf-symbol-id='kac_nest_covariance'><parameter type-id='f8648779'/><parameter type-id='7408d286'/><parameter type-id='7408d286'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_nest_expectation' elf-symbol-id='kac_nest_expectation'><parameter type-id='f8648779'/><parameter type-id='ab3a7b73'/><parameter type-id='eaa32e2f'/><parameter type-id='7408d286'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_nest_member' elf-symbol-id='kac_nest_member'><parameter type-id='f8648779'/><parameter type-id='8f92235e'/><parameter type-id='be89aeac'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_islands_bytes' elf-symbol-id='kac_islands_bytes'><parameter type-id='7312dc88'/><parameter type-id='3dba7476'/><parameter type-id='3dba7476'/><return type-id='b59d7dce'/></function-decl>
<function-decl name='kac_islands_init' elf-symbol-id='kac_islands_init'><parameter type-id='d51799d3'/><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='7312dc88'/><parameter type-id='3dba7476'/><parameter type-id='3dba7476'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_islands_refusal' elf-symbol-id='kac_islands_refusal'><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='7312dc88'/><parameter type-id='3dba7476'/><parameter type-id='3dba7476'/><return type-id='80f4b756'/></function-decl>
<function-decl name='kac_islands_reset' elf-symbol-id='kac_islands_reset'><parameter type-id='b5ba2eeb'/><parameter type-id='7312dc88'/><parameter type-id='9c313c2d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_islands_set_model' elf-symbol-id='kac_islands_set_model'><parameter type-id='b5ba2eeb'/><parameter type-id='7312dc88'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_islands_spread_bytes' elf-symbol-id='kac_islands_spread_bytes'><parameter type-id='7312dc88'/><parameter type-id='3dba7476'/><parameter type-id='3dba7476'/><parameter type-id='8f92235e'/><return type-id='b59d7dce'/></function-decl>
<function-decl name='kac_islands_spread_init' elf-symbol-id='kac_islands_spread_init'><parameter type-id='d51799d3'/><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='7312dc88'/><parameter type-id='3dba7476'/><parameter type-id='3dba7476'/><parameter type-id='34bf111b'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_islands_spread_refusal' elf-symbol-id='kac_islands_spread_refusal'><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='7312dc88'/><parameter type-id='3dba7476'/><parameter type-id='3dba7476'/><parameter type-id='34bf111b'/><return type-id='80f4b756'/></function-decl>
<function-decl name='kac_islands_cloud' elf-symbol-id='kac_islands_cloud'><parameter type-id='b5ba2eeb'/><return type-id='fc92720e'/></function-decl>
<function-decl name='kac_islands_nest' elf-symbol-id='kac_islands_nest'><parameter type-id='b5ba2eeb'/><return type-id='f8648779'/></function-decl>
<function-decl name='kac_islands_step' elf-symbol-id='kac_islands_step'><parameter type-id='b5ba2eeb'/><parameter type-id='eaa32e2f'/><parameter type-id='eaa32e2f'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_islands_run' elf-symbol-id='kac_islands_run'><parameter type-id='b5ba2eeb'/><parameter type-id='549e043f'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_islands_iterate' elf-symbol-id='kac_islands_iterate'><parameter type-id='b5ba2eeb'/><parameter type-id='9c313c2d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_islands_log_z' elf-symbol-id='kac_islands_log_z'><parameter type-id='b5ba2eeb'/><parameter type-id='1d78a079'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_smc2_bytes' elf-symbol-id='kac_smc2_bytes'><parameter type-id='fecdd464'/><parameter type-id='7312dc88'/><parameter type-id='3dba7476'/><parameter type-id='3dba7476'/><return type-id='b59d7dce'/></function-decl>
<function-decl name='kac_smc2_init' elf-symbol-id='kac_smc2_init'><parameter type-id='67411286'/><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='fecdd464'/><parameter type-id='7312dc88'/><parameter type-id='3dba7476'/><parameter type-id='3dba7476'/><parameter type-id='bdfa9648'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_smc2_refusal' elf-symbol-id='kac_smc2_refusal'><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='fecdd464'/><parameter type-id='7312dc88'/><parameter type-id='3dba7476'/><parameter type-id='3dba7476'/><parameter type-id='bdfa9648'/><return type-id='80f4b756'/></function-decl>
<function-decl name='kac_smc2_spread_bytes' elf-symbol-id='kac_smc2_spread_bytes'><parameter type-id='fecdd464'/><parameter type-id='7312dc88'/><parameter type-id='3dba7476'/><parameter type-id='3dba7476'/><parameter type-id='8f92235e'/><return type-id='b59d7dce'/></function-decl>
<function-decl name='kac_smc2_spread_init' elf-symbol-id='kac_smc2_spread_init'><parameter type-id='67411286'/><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='fecdd464'/><parameter type-id='7312dc88'/><parameter type-id='3dba7476'/><parameter type-id='3dba7476'/><parameter type-id='bdfa9648'/><parameter type-id='34bf111b'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_smc2_spread_refusal' elf-symbol-id='kac_smc2_spread_refusal'><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='fecdd464'/><parameter type-id='7312dc88'/><parameter type-id='3dba7476'/><parameter type-id='3dba7476'/><parameter type-id='bdfa9648'/><parameter type-id='34bf111b'/><return type-id='80f4b756'/></function-decl>
<function-decl name='kac_smc2_reset' elf-symbol-id='kac_smc2_reset'><parameter type-id='d4f9cf08'/><parameter type-id='9c313c2d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_smc2_set_model' elf-symbol-id='kac_smc2_set_model'><parameter type-id='d4f9cf08'/><parameter type-id='fecdd464'/><parameter type-id='7312dc88'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_smc2_cloud' elf-symbol-id='kac_smc2_cloud'><parameter type-id='d4f9cf08'/><return type-id='fc92720e'/></function-decl>
<function-decl name='kac_smc2_nest' elf-symbol-id='kac_smc2_nest'><parameter type-id='d4f9cf08'/><return type-id='f8648779'/></function-decl>
<function-decl name='kac_smc2_report' elf-symbol-id='kac_smc2_report'><parameter type-id='c7ca4217'/><return type-id='c10323a3'/></function-decl>
<function-decl name='kac_smc2_step' elf-symbol-id='kac_smc2_step'><parameter type-id='d4f9cf08'/><parameter type-id='549e043f'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_smc2_run' elf-symbol-id='kac_smc2_run'><parameter type-id='d4f9cf08'/><parameter type-id='549e043f'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_kalman_sampler_bytes' elf-symbol-id='kac_kalman_sampler_bytes'><parameter type-id='fecdd464'/><parameter type-id='c8be60b5'/><parameter type-id='3dba7476'/><return type-id='b59d7dce'/></function-decl>
<function-decl name='kac_kalman_sampler_init' elf-symbol-id='kac_kalman_sampler_init'><parameter type-id='10308904'/><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='fecdd464'/><parameter type-id='c8be60b5'/><parameter type-id='3dba7476'/><parameter type-id='bdfa9648'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_kalman_sampler_refusal' elf-symbol-id='kac_kalman_sampler_refusal'><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='fecdd464'/><parameter type-id='c8be60b5'/><parameter type-id='3dba7476'/><parameter type-id='bdfa9648'/><return type-id='80f4b756'/></function-decl>
<function-decl name='kac_kalman_sampler_reset' elf-symbol-id='kac_kalman_sampler_reset'><parameter type-id='04380546'/><parameter type-id='9c313c2d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_kalman_sampler_set_model' elf-symbol-id='kac_kalman_sampler_set_model'><parameter type-id='04380546'/><parameter type-id='fecdd464'/><parameter type-id='c8be60b5'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_kalman_sampler_cloud' elf-symbol-id='kac_kalman_sampler_cloud'><parameter type-id='04380546'/><return type-id='fc92720e'/></function-decl>
<function-decl name='kac_kalman_sampler_report' elf-symbol-id='kac_kalman_sampler_report'><parameter type-id='989a8539'/><return type-id='c10323a3'/></function-decl>
<function-decl name='kac_kalman_sampler_step' elf-symbol-id='kac_kalman_sampler_step'><parameter type-id='04380546'/><parameter type-id='549e043f'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_kalman_sampler_run' elf-symbol-id='kac_kalman_sampler_run'><parameter type-id='04380546'/><parameter type-id='549e043f'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_kalman_sampler_state' elf-symbol-id='kac_kalman_sampler_state'><parameter type-id='04380546'/><parameter type-id='7408d286'/><parameter type-id='7408d286'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_chains_bytes' elf-symbol-id='kac_chains_bytes'><parameter type-id='7f69dce8'/><parameter type-id='f7750385'/><return type-id='b59d7dce'/></function-decl>
<function-decl name='kac_chains_init' elf-symbol-id='kac_chains_init'><parameter type-id='0e817099'/><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='7f69dce8'/><parameter type-id='e791ce8f'/><parameter type-id='f7750385'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_chains_refusal' elf-symbol-id='kac_chains_refusal'><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='7f69dce8'/><parameter type-id='e791ce8f'/><parameter type-id='f7750385'/><return type-id='80f4b756'/></function-decl>
<function-decl name='kac_chains_reset' elf-symbol-id='kac_chains_reset'><parameter type-id='7483d089'/><parameter type-id='9c313c2d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_chains_set_model' elf-symbol-id='kac_chains_set_model'><parameter type-id='7483d089'/><parameter type-id='7f69dce8'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_chains_column' elf-symbol-id='kac_chains_column'><parameter type-id='1381d24e'/><parameter type-id='8f92235e'/><return type-id='a6370261'/></function-decl>
<function-decl name='kac_chains_payloads' elf-symbol-id='kac_chains_payloads'><parameter type-id='1381d24e'/><return type-id='eaa32e2f'/></function-decl>
<function-decl name='kac_chains_edit_column' elf-symbol-id='kac_chains_edit_column'><parameter type-id='7483d089'/><parameter type-id='8f92235e'/><return type-id='7408d286'/></function-decl>
<function-decl name='kac_chains_edit_payloads' elf-symbol-id='kac_chains_edit_payloads'><parameter type-id='7483d089'/><return type-id='eaa32e2f'/></function-decl>
<function-decl name='kac_chains_refresh' elf-symbol-id='kac_chains_refresh'><parameter type-id='7483d089'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_chains_warm_up' elf-symbol-id='kac_chains_warm_up'><parameter type-id='7483d089'/><parameter type-id='9c313c2d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_chains_run' elf-symbol-id='kac_chains_run'><parameter type-id='7483d089'/><parameter type-id='9c313c2d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_chains_sample' elf-symbol-id='kac_chains_sample'><parameter type-id='7483d089'/><parameter type-id='b59d7dce'/><parameter type-id='7408d286'/><parameter type-id='eaa32e2f'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_chains_count' elf-symbol-id='kac_chains_count'><parameter type-id='1381d24e'/><return type-id='8f92235e'/></function-decl>
<function-decl name='kac_chains_warm_up_left' elf-symbol-id='kac_chains_warm_up_left'><parameter type-id='1381d24e'/><return type-id='9c313c2d'/></function-decl>
<function-decl name='kac_chains_draws' elf-symbol-id='kac_chains_draws'><parameter type-id='1381d24e'/><return type-id='9c313c2d'/></function-decl>
<function-decl name='kac_chains_steps' elf-symbol-id='kac_chains_steps'><parameter type-id='1381d24e'/><return type-id='9c313c2d'/></function-decl>
<function-decl name='kac_chains_acceptance_rate' elf-symbol-id='kac_chains_acceptance_rate'><parameter type-id='1381d24e'/><return type-id='a0eb0f08'/></function-decl>
<function-decl name='kac_chains_scale' elf-symbol-id='kac_chains_scale'><parameter type-id='1381d24e'/><return type-id='a0eb0f08'/></function-decl>
<function-decl name='kac_chains_deviation' elf-symbol-id='kac_chains_deviation'><parameter type-id='1381d24e'/><parameter type-id='8f92235e'/><return type-id='a0eb0f08'/></function-decl>
<function-decl name='kac_chains_largest_log_coin' elf-symbol-id='kac_chains_largest_log_coin'><parameter type-id='1381d24e'/><return type-id='a0eb0f08'/></function-decl>
<function-decl name='kac_chains_mean' elf-symbol-id='kac_chains_mean'><parameter type-id='7483d089'/><parameter type-id='8f92235e'/><parameter type-id='7408d286'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_chains_variance' elf-symbol-id='kac_chains_variance'><parameter type-id='7483d089'/><parameter type-id='8f92235e'/><parameter type-id='7408d286'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_chains_estimate' elf-symbol-id='kac_chains_estimate'><parameter type-id='7483d089'/><parameter type-id='8f92235e'/><parameter type-id='1d78a079'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_chains_effective_sample_size' elf-symbol-id='kac_chains_effective_sample_size'><parameter type-id='7483d089'/><parameter type-id='8f92235e'/><parameter type-id='7408d286'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_chains_r_hat' elf-symbol-id='kac_chains_r_hat'><parameter type-id='7483d089'/><parameter type-id='8f92235e'/><parameter type-id='7408d286'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_history_bytes' elf-symbol-id='kac_history_bytes'><parameter type-id='2e4918d7'/><return type-id='b59d7dce'/></function-decl>
<function-decl name='kac_history_init' elf-symbol-id='kac_history_init'><parameter type-id='08ec3725'/><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='2e4918d7'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_history_refusal' elf-symbol-id='kac_history_refusal'><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='2e4918d7'/><return type-id='80f4b756'/></function-decl>
<function-decl name='kac_history_reset' elf-symbol-id='kac_history_reset'><parameter type-id='6937374d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_history_record' elf-symbol-id='kac_history_record'><parameter type-id='6937374d'/><parameter type-id='fc92720e'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_history_first_step' elf-symbol-id='kac_history_first_step'><parameter type-id='885bde7c'/><return type-id='9c313c2d'/></function-decl>
<function-decl name='kac_history_length' elf-symbol-id='kac_history_length'><parameter type-id='885bde7c'/><return type-id='8f92235e'/></function-decl>
<function-decl name='kac_history_column' elf-symbol-id='kac_history_column'><parameter type-id='6937374d'/><parameter type-id='9c313c2d'/><parameter type-id='8f92235e'/><return type-id='a6370261'/></function-decl>
<function-decl name='kac_history_payloads' elf-symbol-id='kac_history_payloads'><parameter type-id='6937374d'/><parameter type-id='9c313c2d'/><return type-id='eaa32e2f'/></function-decl>
<function-decl name='kac_history_log_weights' elf-symbol-id='kac_history_log_weights'><parameter type-id='6937374d'/><parameter type-id='9c313c2d'/><return type-id='a6370261'/></function-decl>
<function-decl name='kac_history_parents' elf-symbol-id='kac_history_parents'><parameter type-id='6937374d'/><parameter type-id='9c313c2d'/><return type-id='a6798dcc'/></function-decl>
<function-decl name='kac_history_at' elf-symbol-id='kac_history_at'><parameter type-id='6937374d'/><parameter type-id='9c313c2d'/><parameter type-id='be89aeac'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_history_distinct' elf-symbol-id='kac_history_distinct'><parameter type-id='6937374d'/><parameter type-id='9c313c2d'/><parameter type-id='90421557'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_history_line' elf-symbol-id='kac_history_line'><parameter type-id='6937374d'/><parameter type-id='8f92235e'/><parameter type-id='300bf36d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_history_draw' elf-symbol-id='kac_history_draw'><parameter type-id='6937374d'/><parameter type-id='a49ef9de'/><parameter type-id='300bf36d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_history_expectation' elf-symbol-id='kac_history_expectation'><parameter type-id='6937374d'/><parameter type-id='c9cd4869'/><parameter type-id='eaa32e2f'/><parameter type-id='7408d286'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_path_chain_bytes' elf-symbol-id='kac_path_chain_bytes'><parameter type-id='7312dc88'/><parameter type-id='549e043f'/><parameter type-id='91aeced0'/><return type-id='b59d7dce'/></function-decl>
<function-decl name='kac_path_chain_init' elf-symbol-id='kac_path_chain_init'><parameter type-id='e670f99e'/><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='7312dc88'/><parameter type-id='549e043f'/><parameter type-id='91aeced0'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_path_chain_refusal' elf-symbol-id='kac_path_chain_refusal'><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='7312dc88'/><parameter type-id='549e043f'/><parameter type-id='91aeced0'/><return type-id='80f4b756'/></function-decl>
<function-decl name='kac_path_chain_reset' elf-symbol-id='kac_path_chain_reset'><parameter type-id='5afd1a80'/><parameter type-id='9c313c2d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_path_chain_set_context' elf-symbol-id='kac_path_chain_set_context'><parameter type-id='5afd1a80'/><parameter type-id='eaa32e2f'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_path_chain_set_path' elf-symbol-id='kac_path_chain_set_path'><parameter type-id='5afd1a80'/><parameter type-id='a6370261'/><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_path_chain_run' elf-symbol-id='kac_path_chain_run'><parameter type-id='5afd1a80'/><parameter type-id='9c313c2d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_path_chain_path' elf-symbol-id='kac_path_chain_path'><parameter type-id='5afd1a80'/><return type-id='2b5156d5'/></function-decl>
<function-decl name='kac_path_chain_sweeps' elf-symbol-id='kac_path_chain_sweeps'><parameter type-id='f09a5cbb'/><return type-id='9c313c2d'/></function-decl>
<function-decl name='kac_path_chain_draws' elf-symbol-id='kac_path_chain_draws'><parameter type-id='f09a5cbb'/><return type-id='9c313c2d'/></function-decl>
<function-decl name='kac_path_chain_acceptance_rate' elf-symbol-id='kac_path_chain_acceptance_rate'><parameter type-id='f09a5cbb'/><return type-id='a0eb0f08'/></function-decl>
<function-decl name='kac_path_chain_log_likelihood' elf-symbol-id='kac_path_chain_log_likelihood'><parameter type-id='f09a5cbb'/><return type-id='a0eb0f08'/></function-decl>
<function-decl name='kac_path_chain_mean' elf-symbol-id='kac_path_chain_mean'><parameter type-id='5afd1a80'/><parameter type-id='8f92235e'/><parameter type-id='7408d286'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_path_chain_variance' elf-symbol-id='kac_path_chain_variance'><parameter type-id='5afd1a80'/><parameter type-id='8f92235e'/><parameter type-id='7408d286'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_path_chain_estimate' elf-symbol-id='kac_path_chain_estimate'><parameter type-id='5afd1a80'/><parameter type-id='8f92235e'/><parameter type-id='1d78a079'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_path_chain_effective_sample_size' elf-symbol-id='kac_path_chain_effective_sample_size'><parameter type-id='5afd1a80'/><parameter type-id='8f92235e'/><parameter type-id='7408d286'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_path_chain_r_hat' elf-symbol-id='kac_path_chain_r_hat'><parameter type-id='5afd1a80'/><parameter type-id='8f92235e'/><parameter type-id='7408d286'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_fixed_lag_bytes' elf-symbol-id='kac_fixed_lag_bytes'><parameter type-id='6111b6f0'/><return type-id='b59d7dce'/></function-decl>
<function-decl name='kac_fixed_lag_init' elf-symbol-id='kac_fixed_lag_init'><parameter type-id='0817c7cc'/><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='6111b6f0'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_fixed_lag_refusal' elf-symbol-id='kac_fixed_lag_refusal'><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='6111b6f0'/><return type-id='80f4b756'/></function-decl>
<function-decl name='kac_fixed_lag_reset' elf-symbol-id='kac_fixed_lag_reset'><parameter type-id='33c828ae'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_fixed_lag_record' elf-symbol-id='kac_fixed_lag_record'><parameter type-id='33c828ae'/><parameter type-id='fc92720e'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_fixed_lag_first_step' elf-symbol-id='kac_fixed_lag_first_step'><parameter type-id='a9ca519b'/><return type-id='9c313c2d'/></function-decl>
<function-decl name='kac_fixed_lag_length' elf-symbol-id='kac_fixed_lag_length'><parameter type-id='a9ca519b'/><return type-id='8f92235e'/></function-decl>
<function-decl name='kac_fixed_lag_at' elf-symbol-id='kac_fixed_lag_at'><parameter type-id='33c828ae'/><parameter type-id='9c313c2d'/><parameter type-id='be89aeac'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_fixed_lag_distinct' elf-symbol-id='kac_fixed_lag_distinct'><parameter type-id='33c828ae'/><parameter type-id='9c313c2d'/><parameter type-id='90421557'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_backward_bytes' elf-symbol-id='kac_backward_bytes'><parameter type-id='e27b5450'/><return type-id='b59d7dce'/></function-decl>
<function-decl name='kac_backward_init' elf-symbol-id='kac_backward_init'><parameter type-id='6d7ce0d2'/><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='e27b5450'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_backward_refusal' elf-symbol-id='kac_backward_refusal'><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='e27b5450'/><return type-id='80f4b756'/></function-decl>
<function-decl name='kac_backward_start' elf-symbol-id='kac_backward_start'><parameter type-id='f04be70c'/><parameter type-id='6937374d'/><parameter type-id='9c313c2d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_backward_set_history' elf-symbol-id='kac_backward_set_history'><parameter type-id='f04be70c'/><parameter type-id='6937374d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_backward_reached' elf-symbol-id='kac_backward_reached'><parameter type-id='8e41b23b'/><return type-id='9c313c2d'/></function-decl>
<function-decl name='kac_backward_densities' elf-symbol-id='kac_backward_densities'><parameter type-id='8e41b23b'/><return type-id='9c313c2d'/></function-decl>
<function-decl name='kac_backward_step' elf-symbol-id='kac_backward_step'><parameter type-id='f04be70c'/><parameter type-id='7312dc88'/><parameter type-id='eaa32e2f'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_backward_run' elf-symbol-id='kac_backward_run'><parameter type-id='f04be70c'/><parameter type-id='7312dc88'/><parameter type-id='549e043f'/><parameter type-id='9c313c2d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_backward_at' elf-symbol-id='kac_backward_at'><parameter type-id='f04be70c'/><parameter type-id='9c313c2d'/><parameter type-id='be89aeac'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_backward_distinct' elf-symbol-id='kac_backward_distinct'><parameter type-id='f04be70c'/><parameter type-id='9c313c2d'/><parameter type-id='90421557'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_backward_path' elf-symbol-id='kac_backward_path'><parameter type-id='f04be70c'/><parameter type-id='8f92235e'/><parameter type-id='300bf36d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_backward_expectation' elf-symbol-id='kac_backward_expectation'><parameter type-id='f04be70c'/><parameter type-id='c9cd4869'/><parameter type-id='eaa32e2f'/><parameter type-id='7408d286'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_rejuvenator_bytes' elf-symbol-id='kac_rejuvenator_bytes'><parameter type-id='874fc49a'/><parameter type-id='23717709'/><return type-id='b59d7dce'/></function-decl>
<function-decl name='kac_rejuvenator_init' elf-symbol-id='kac_rejuvenator_init'><parameter type-id='36a95f6c'/><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='874fc49a'/><parameter type-id='e791ce8f'/><parameter type-id='23717709'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_rejuvenator_refusal' elf-symbol-id='kac_rejuvenator_refusal'><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='874fc49a'/><parameter type-id='e791ce8f'/><parameter type-id='23717709'/><return type-id='80f4b756'/></function-decl>
<function-decl name='kac_rejuvenator_reset' elf-symbol-id='kac_rejuvenator_reset'><parameter type-id='97b5764e'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_rejuvenator_set_target' elf-symbol-id='kac_rejuvenator_set_target'><parameter type-id='97b5764e'/><parameter type-id='874fc49a'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_rejuvenator_move' elf-symbol-id='kac_rejuvenator_move'><parameter type-id='97b5764e'/><parameter type-id='fc92720e'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_rejuvenator_acceptance_rate' elf-symbol-id='kac_rejuvenator_acceptance_rate'><parameter type-id='35af55e7'/><return type-id='a0eb0f08'/></function-decl>
<function-decl name='kac_refresher_bytes' elf-symbol-id='kac_refresher_bytes'><parameter type-id='71e628db'/><parameter type-id='23717709'/><return type-id='b59d7dce'/></function-decl>
<function-decl name='kac_refresher_init' elf-symbol-id='kac_refresher_init'><parameter type-id='d47c92b9'/><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='71e628db'/><parameter type-id='23717709'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_refresher_refusal' elf-symbol-id='kac_refresher_refusal'><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='71e628db'/><parameter type-id='23717709'/><return type-id='80f4b756'/></function-decl>
<function-decl name='kac_refresher_step' elf-symbol-id='kac_refresher_step'><parameter type-id='7421fa29'/><parameter type-id='a58a3d8d'/><parameter type-id='eaa32e2f'/><parameter type-id='eaa32e2f'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_refresher_run' elf-symbol-id='kac_refresher_run'><parameter type-id='7421fa29'/><parameter type-id='a58a3d8d'/><parameter type-id='549e043f'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_refresher_acceptance_rate' elf-symbol-id='kac_refresher_acceptance_rate'><parameter type-id='f24f46cc'/><return type-id='a0eb0f08'/></function-decl>
<function-decl name='kac_pmmh_bytes' elf-symbol-id='kac_pmmh_bytes'><parameter type-id='fecdd464'/><parameter type-id='7312dc88'/><parameter type-id='549e043f'/><parameter type-id='cd46c59d'/><return type-id='b59d7dce'/></function-decl>
<function-decl name='kac_pmmh_init' elf-symbol-id='kac_pmmh_init'><parameter type-id='70ee9639'/><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='fecdd464'/><parameter type-id='7312dc88'/><parameter type-id='549e043f'/><parameter type-id='cd46c59d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_pmmh_refusal' elf-symbol-id='kac_pmmh_refusal'><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='fecdd464'/><parameter type-id='7312dc88'/><parameter type-id='549e043f'/><parameter type-id='cd46c59d'/><return type-id='80f4b756'/></function-decl>
<function-decl name='kac_pmmh_reset' elf-symbol-id='kac_pmmh_reset'><parameter type-id='181818a9'/><parameter type-id='9c313c2d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_pmmh_set_context' elf-symbol-id='kac_pmmh_set_context'><parameter type-id='181818a9'/><parameter type-id='eaa32e2f'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_pmmh_warm_up' elf-symbol-id='kac_pmmh_warm_up'><parameter type-id='181818a9'/><parameter type-id='9c313c2d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_pmmh_run' elf-symbol-id='kac_pmmh_run'><parameter type-id='181818a9'/><parameter type-id='9c313c2d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_pmmh_sample' elf-symbol-id='kac_pmmh_sample'><parameter type-id='181818a9'/><parameter type-id='b59d7dce'/><parameter type-id='7408d286'/><parameter type-id='eaa32e2f'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_pmmh_measure_noise' elf-symbol-id='kac_pmmh_measure_noise'><parameter type-id='181818a9'/><parameter type-id='a6370261'/><parameter type-id='8f92235e'/><parameter type-id='82ad9f02'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_pmmh_chains' elf-symbol-id='kac_pmmh_chains'><parameter type-id='8a16cd36'/><return type-id='8f92235e'/></function-decl>
<function-decl name='kac_pmmh_quantities' elf-symbol-id='kac_pmmh_quantities'><parameter type-id='8a16cd36'/><return type-id='8f92235e'/></function-decl>
<function-decl name='kac_pmmh_warm_up_left' elf-symbol-id='kac_pmmh_warm_up_left'><parameter type-id='8a16cd36'/><return type-id='9c313c2d'/></function-decl>
<function-decl name='kac_pmmh_draws' elf-symbol-id='kac_pmmh_draws'><parameter type-id='8a16cd36'/><return type-id='9c313c2d'/></function-decl>
<function-decl name='kac_pmmh_acceptance_rate' elf-symbol-id='kac_pmmh_acceptance_rate'><parameter type-id='8a16cd36'/><return type-id='a0eb0f08'/></function-decl>
<function-decl name='kac_pmmh_scale' elf-symbol-id='kac_pmmh_scale'><parameter type-id='8a16cd36'/><return type-id='a0eb0f08'/></function-decl>
<function-decl name='kac_pmmh_deviation' elf-symbol-id='kac_pmmh_deviation'><parameter type-id='8a16cd36'/><parameter type-id='8f92235e'/><return type-id='a0eb0f08'/></function-decl>
<function-decl name='kac_pmmh_mean' elf-symbol-id='kac_pmmh_mean'><parameter type-id='181818a9'/><parameter type-id='8f92235e'/><parameter type-id='7408d286'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_pmmh_variance' elf-symbol-id='kac_pmmh_variance'><parameter type-id='181818a9'/><parameter type-id='8f92235e'/><parameter type-id='7408d286'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_pmmh_estimate' elf-symbol-id='kac_pmmh_estimate'><parameter type-id='181818a9'/><parameter type-id='8f92235e'/><parameter type-id='1d78a079'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_pmmh_effective_sample_size' elf-symbol-id='kac_pmmh_effective_sample_size'><parameter type-id='181818a9'/><parameter type-id='8f92235e'/><parameter type-id='7408d286'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_pmmh_r_hat' elf-symbol-id='kac_pmmh_r_hat'><parameter type-id='181818a9'/><parameter type-id='8f92235e'/><parameter type-id='7408d286'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_sampler_bytes' elf-symbol-id='kac_sampler_bytes'><parameter type-id='ca04d7ca'/><parameter type-id='566e7ffb'/><return type-id='b59d7dce'/></function-decl>
<function-decl name='kac_sampler_init' elf-symbol-id='kac_sampler_init'><parameter type-id='86f83c49'/><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='ca04d7ca'/><parameter type-id='e791ce8f'/><parameter type-id='566e7ffb'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_sampler_refusal' elf-symbol-id='kac_sampler_refusal'><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='ca04d7ca'/><parameter type-id='e791ce8f'/><parameter type-id='566e7ffb'/><return type-id='80f4b756'/></function-decl>
<function-decl name='kac_sampler_reset' elf-symbol-id='kac_sampler_reset'><parameter type-id='81cbe419'/><parameter type-id='9c313c2d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_sampler_set_context' elf-symbol-id='kac_sampler_set_context'><parameter type-id='81cbe419'/><parameter type-id='eaa32e2f'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_sampler_cloud' elf-symbol-id='kac_sampler_cloud'><parameter type-id='81cbe419'/><return type-id='fc92720e'/></function-decl>
<function-decl name='kac_sampler_add' elf-symbol-id='kac_sampler_add'><parameter type-id='81cbe419'/><parameter type-id='8f92235e'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_sampler_step' elf-symbol-id='kac_sampler_step'><parameter type-id='81cbe419'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_sampler_run' elf-symbol-id='kac_sampler_run'><parameter type-id='81cbe419'/><parameter type-id='9c313c2d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_sampler_done' elf-symbol-id='kac_sampler_done'><parameter type-id='cf7155d8'/><return type-id='3ff5601b'/></function-decl>
<function-decl name='kac_sampler_factor' elf-symbol-id='kac_sampler_factor'><parameter type-id='cf7155d8'/><return type-id='8f92235e'/></function-decl>
<function-decl name='kac_sampler_temperature' elf-symbol-id='kac_sampler_temperature'><parameter type-id='cf7155d8'/><return type-id='a0eb0f08'/></function-decl>
<function-decl name='kac_sampler_level' elf-symbol-id='kac_sampler_level'><parameter type-id='cf7155d8'/><return type-id='a0eb0f08'/></function-decl>
<function-decl name='kac_sampler_scale' elf-symbol-id='kac_sampler_scale'><parameter type-id='cf7155d8'/><return type-id='a0eb0f08'/></function-decl>
<function-decl name='kac_sampler_schedule' elf-symbol-id='kac_sampler_schedule'><parameter type-id='cf7155d8'/><return type-id='a6370261'/></function-decl>
<function-decl name='kac_sampler_schedule_length' elf-symbol-id='kac_sampler_schedule_length'><parameter type-id='cf7155d8'/><return type-id='8f92235e'/></function-decl>
<function-decl name='kac_sampler_chains' elf-symbol-id='kac_sampler_chains'><parameter type-id='cf7155d8'/><return type-id='8f92235e'/></function-decl>
<function-decl name='kac_sampler_kernel_steps' elf-symbol-id='kac_sampler_kernel_steps'><parameter type-id='cf7155d8'/><return type-id='9c313c2d'/></function-decl>
<function-decl name='kac_sampler_acceptance_rate' elf-symbol-id='kac_sampler_acceptance_rate'><parameter type-id='cf7155d8'/><return type-id='a0eb0f08'/></function-decl>
<function-decl name='kac_sampler_largest_log_factor' elf-symbol-id='kac_sampler_largest_log_factor'><parameter type-id='cf7155d8'/><return type-id='a0eb0f08'/></function-decl>
<function-decl name='kac_sampler_best_state' elf-symbol-id='kac_sampler_best_state'><parameter type-id='cf7155d8'/><return type-id='a6370261'/></function-decl>
<function-decl name='kac_sampler_best_payload' elf-symbol-id='kac_sampler_best_payload'><parameter type-id='cf7155d8'/><return type-id='eaa32e2f'/></function-decl>
<function-decl name='kac_sampler_log_z' elf-symbol-id='kac_sampler_log_z'><parameter type-id='81cbe419'/><parameter type-id='1d78a079'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_sampler_expectation' elf-symbol-id='kac_sampler_expectation'><parameter type-id='81cbe419'/><parameter type-id='ab3a7b73'/><parameter type-id='eaa32e2f'/><parameter type-id='1d78a079'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_sampler_probability' elf-symbol-id='kac_sampler_probability'><parameter type-id='81cbe419'/><parameter type-id='1d78a079'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_lineage_bytes' elf-symbol-id='kac_lineage_bytes'><parameter type-id='db4aba7c'/><return type-id='b59d7dce'/></function-decl>
<function-decl name='kac_lineage_init' elf-symbol-id='kac_lineage_init'><parameter type-id='17334dfc'/><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='db4aba7c'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_lineage_refusal' elf-symbol-id='kac_lineage_refusal'><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='db4aba7c'/><return type-id='80f4b756'/></function-decl>
<function-decl name='kac_lineage_reset' elf-symbol-id='kac_lineage_reset'><parameter type-id='5e5727be'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_lineage_follow' elf-symbol-id='kac_lineage_follow'><parameter type-id='5e5727be'/><parameter type-id='fc92720e'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_lineage_add' elf-symbol-id='kac_lineage_add'><parameter type-id='5e5727be'/><parameter type-id='fc92720e'/><parameter type-id='365c3d4c'/><parameter type-id='eaa32e2f'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_lineage_cloud' elf-symbol-id='kac_lineage_cloud'><parameter type-id='5e5727be'/><return type-id='fc92720e'/></function-decl>
<function-decl name='kac_lineage_eves' elf-symbol-id='kac_lineage_eves'><parameter type-id='5e5727be'/><parameter type-id='90421557'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_lineage_log_z' elf-symbol-id='kac_lineage_log_z'><parameter type-id='5e5727be'/><parameter type-id='fc92720e'/><parameter type-id='1d78a079'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_lineage_mean' elf-symbol-id='kac_lineage_mean'><parameter type-id='5e5727be'/><parameter type-id='fc92720e'/><parameter type-id='8f92235e'/><parameter type-id='1d78a079'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_lineage_expectation' elf-symbol-id='kac_lineage_expectation'><parameter type-id='5e5727be'/><parameter type-id='fc92720e'/><parameter type-id='ab3a7b73'/><parameter type-id='eaa32e2f'/><parameter type-id='1d78a079'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_lineage_sum' elf-symbol-id='kac_lineage_sum'><parameter type-id='5e5727be'/><parameter type-id='fc92720e'/><parameter type-id='8f92235e'/><parameter type-id='1d78a079'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_lineage_relative_variance' elf-symbol-id='kac_lineage_relative_variance'><parameter type-id='5e5727be'/><parameter type-id='fc92720e'/><parameter type-id='7408d286'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_twisted_bytes' elf-symbol-id='kac_twisted_bytes'><parameter type-id='1ee32b08'/><parameter type-id='3dba7476'/><return type-id='b59d7dce'/></function-decl>
<function-decl name='kac_twisted_init' elf-symbol-id='kac_twisted_init'><parameter type-id='bf184c43'/><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='1ee32b08'/><parameter type-id='3dba7476'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_twisted_refusal' elf-symbol-id='kac_twisted_refusal'><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='1ee32b08'/><parameter type-id='3dba7476'/><return type-id='80f4b756'/></function-decl>
<function-decl name='kac_twisted_reset' elf-symbol-id='kac_twisted_reset'><parameter type-id='7fcbf8bb'/><parameter type-id='1ee32b08'/><parameter type-id='9c313c2d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_twisted_cloud' elf-symbol-id='kac_twisted_cloud'><parameter type-id='7fcbf8bb'/><return type-id='fc92720e'/></function-decl>
<function-decl name='kac_twisted_run' elf-symbol-id='kac_twisted_run'><parameter type-id='7fcbf8bb'/><parameter type-id='1ee32b08'/><parameter type-id='9c313c2d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_twisted_expectation' elf-symbol-id='kac_twisted_expectation'><parameter type-id='7fcbf8bb'/><parameter type-id='ab3a7b73'/><parameter type-id='eaa32e2f'/><parameter type-id='7408d286'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_twisted_log_expectation' elf-symbol-id='kac_twisted_log_expectation'><parameter type-id='7fcbf8bb'/><parameter type-id='ab3a7b73'/><parameter type-id='eaa32e2f'/><parameter type-id='7408d286'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_twisted_conditional_expectation' elf-symbol-id='kac_twisted_conditional_expectation'><parameter type-id='7fcbf8bb'/><parameter type-id='ab3a7b73'/><parameter type-id='eaa32e2f'/><parameter type-id='ab3a7b73'/><parameter type-id='eaa32e2f'/><parameter type-id='7408d286'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_twisted_condition' elf-symbol-id='kac_twisted_condition'><parameter type-id='7fcbf8bb'/><parameter type-id='ab3a7b73'/><parameter type-id='eaa32e2f'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_spectrum_bytes' elf-symbol-id='kac_spectrum_bytes'><parameter type-id='742bff5b'/><parameter type-id='3dba7476'/><parameter type-id='728392aa'/><return type-id='b59d7dce'/></function-decl>
<function-decl name='kac_spectrum_init' elf-symbol-id='kac_spectrum_init'><parameter type-id='75b6ba70'/><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='742bff5b'/><parameter type-id='3dba7476'/><parameter type-id='728392aa'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_spectrum_refusal' elf-symbol-id='kac_spectrum_refusal'><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='742bff5b'/><parameter type-id='3dba7476'/><parameter type-id='728392aa'/><return type-id='80f4b756'/></function-decl>
<function-decl name='kac_spectrum_reset' elf-symbol-id='kac_spectrum_reset'><parameter type-id='9b68a1fa'/><parameter type-id='9c313c2d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_spectrum_set_context' elf-symbol-id='kac_spectrum_set_context'><parameter type-id='9b68a1fa'/><parameter type-id='eaa32e2f'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_spectrum_cloud' elf-symbol-id='kac_spectrum_cloud'><parameter type-id='9b68a1fa'/><return type-id='fc92720e'/></function-decl>
<function-decl name='kac_spectrum_run' elf-symbol-id='kac_spectrum_run'><parameter type-id='9b68a1fa'/><parameter type-id='9c313c2d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_spectrum_eigenvalue' elf-symbol-id='kac_spectrum_eigenvalue'><parameter type-id='9b68a1fa'/><parameter type-id='1d78a079'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_spectrum_log_eigenvalue' elf-symbol-id='kac_spectrum_log_eigenvalue'><parameter type-id='9b68a1fa'/><parameter type-id='1d78a079'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_spectrum_eigenvector' elf-symbol-id='kac_spectrum_eigenvector'><parameter type-id='9b68a1fa'/><parameter type-id='7408d286'/><parameter type-id='7408d286'/><parameter type-id='8f92235e'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_confinement_bytes' elf-symbol-id='kac_confinement_bytes'><parameter type-id='15b07132'/><parameter type-id='3dba7476'/><parameter type-id='d32c1f53'/><return type-id='b59d7dce'/></function-decl>
<function-decl name='kac_confinement_init' elf-symbol-id='kac_confinement_init'><parameter type-id='ef454269'/><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='15b07132'/><parameter type-id='3dba7476'/><parameter type-id='d32c1f53'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_confinement_refusal' elf-symbol-id='kac_confinement_refusal'><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='15b07132'/><parameter type-id='3dba7476'/><parameter type-id='d32c1f53'/><return type-id='80f4b756'/></function-decl>
<function-decl name='kac_confinement_reset' elf-symbol-id='kac_confinement_reset'><parameter type-id='798f19b9'/><parameter type-id='9c313c2d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_confinement_set_context' elf-symbol-id='kac_confinement_set_context'><parameter type-id='798f19b9'/><parameter type-id='eaa32e2f'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_confinement_cloud' elf-symbol-id='kac_confinement_cloud'><parameter type-id='798f19b9'/><return type-id='fc92720e'/></function-decl>
<function-decl name='kac_confinement_run' elf-symbol-id='kac_confinement_run'><parameter type-id='798f19b9'/><parameter type-id='9c313c2d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_confinement_eigenvalue' elf-symbol-id='kac_confinement_eigenvalue'><parameter type-id='798f19b9'/><parameter type-id='1d78a079'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_confinement_log_eigenvalue' elf-symbol-id='kac_confinement_log_eigenvalue'><parameter type-id='798f19b9'/><parameter type-id='1d78a079'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_confinement_stationary_mean' elf-symbol-id='kac_confinement_stationary_mean'><parameter type-id='798f19b9'/><parameter type-id='1d78a079'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_confinement_stationary_histogram' elf-symbol-id='kac_confinement_stationary_histogram'><parameter type-id='798f19b9'/><parameter type-id='7408d286'/><parameter type-id='7408d286'/><parameter type-id='8f92235e'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_walks_bytes' elf-symbol-id='kac_walks_bytes'><parameter type-id='6d8b2106'/><parameter type-id='3dba7476'/><return type-id='b59d7dce'/></function-decl>
<function-decl name='kac_walks_init' elf-symbol-id='kac_walks_init'><parameter type-id='af5e3f1f'/><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='6d8b2106'/><parameter type-id='3dba7476'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_walks_refusal' elf-symbol-id='kac_walks_refusal'><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='6d8b2106'/><parameter type-id='3dba7476'/><return type-id='80f4b756'/></function-decl>
<function-decl name='kac_walks_reset' elf-symbol-id='kac_walks_reset'><parameter type-id='18b873ef'/><parameter type-id='9c313c2d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_walks_cloud' elf-symbol-id='kac_walks_cloud'><parameter type-id='18b873ef'/><return type-id='fc92720e'/></function-decl>
<function-decl name='kac_walks_run' elf-symbol-id='kac_walks_run'><parameter type-id='18b873ef'/><parameter type-id='9c313c2d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_walks_resample' elf-symbol-id='kac_walks_resample'><parameter type-id='18b873ef'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_walks_end_to_end' elf-symbol-id='kac_walks_end_to_end'><parameter type-id='18b873ef'/><parameter type-id='7408d286'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_walks_path_average' elf-symbol-id='kac_walks_path_average'><parameter type-id='18b873ef'/><parameter type-id='7408d286'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_walks_sites' elf-symbol-id='kac_walks_sites'><parameter type-id='18b873ef'/><parameter type-id='8f92235e'/><parameter type-id='4aafb922'/><parameter type-id='b59d7dce'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_splitting_bytes' elf-symbol-id='kac_splitting_bytes'><parameter type-id='cb7eb31a'/><parameter type-id='3dba7476'/><parameter type-id='fa90b52b'/><return type-id='b59d7dce'/></function-decl>
<function-decl name='kac_splitting_init' elf-symbol-id='kac_splitting_init'><parameter type-id='d11aac59'/><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='cb7eb31a'/><parameter type-id='3dba7476'/><parameter type-id='fa90b52b'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_splitting_refusal' elf-symbol-id='kac_splitting_refusal'><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='cb7eb31a'/><parameter type-id='3dba7476'/><parameter type-id='fa90b52b'/><return type-id='80f4b756'/></function-decl>
<function-decl name='kac_splitting_reset' elf-symbol-id='kac_splitting_reset'><parameter type-id='2429fdc9'/><parameter type-id='9c313c2d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_splitting_set_context' elf-symbol-id='kac_splitting_set_context'><parameter type-id='2429fdc9'/><parameter type-id='eaa32e2f'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_splitting_run' elf-symbol-id='kac_splitting_run'><parameter type-id='2429fdc9'/><parameter type-id='9c313c2d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_splitting_log_probability' elf-symbol-id='kac_splitting_log_probability'><parameter type-id='0cda4b88'/><return type-id='a0eb0f08'/></function-decl>
<function-decl name='kac_splitting_level' elf-symbol-id='kac_splitting_level'><parameter type-id='0cda4b88'/><return type-id='a0eb0f08'/></function-decl>
<function-decl name='kac_splitting_levels' elf-symbol-id='kac_splitting_levels'><parameter type-id='0cda4b88'/><return type-id='9c313c2d'/></function-decl>
<function-decl name='kac_splitting_moves' elf-symbol-id='kac_splitting_moves'><parameter type-id='0cda4b88'/><return type-id='9c313c2d'/></function-decl>
<function-decl name='kac_splitting_column' elf-symbol-id='kac_splitting_column'><parameter type-id='0cda4b88'/><parameter type-id='8f92235e'/><return type-id='a6370261'/></function-decl>
<function-decl name='kac_splitting_payloads' elf-symbol-id='kac_splitting_payloads'><parameter type-id='0cda4b88'/><return type-id='eaa32e2f'/></function-decl>
<function-decl name='kac_describe_snapshot' elf-symbol-id='kac_describe_snapshot'><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='58ae458e'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_snapshot_bytes' elf-symbol-id='kac_snapshot_bytes'><parameter type-id='eaa32e2f'/><return type-id='b59d7dce'/></function-decl>
<function-decl name='kac_save' elf-symbol-id='kac_save'><parameter type-id='eaa32e2f'/><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='78c01427'/><return type-id='23895f88'/></function-decl>
<function-decl name='kac_restore' elf-symbol-id='kac_restore'><parameter type-id='eaa32e2f'/><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='58ae458e'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_exp' elf-symbol-id='kacf_exp'><parameter type-id='a6c45d85'/><return type-id='a6c45d85'/></function-decl>
<function-decl name='kacf_exp_array' elf-symbol-id='kacf_exp_array'><parameter type-id='bc47ccdc'/><parameter type-id='361f7a7d'/><parameter type-id='b59d7dce'/><return type-id='48b5725f'/></function-decl>
<function-decl name='kacf_expm1' elf-symbol-id='kacf_expm1'><parameter type-id='a6c45d85'/><return type-id='a6c45d85'/></function-decl>
<function-decl name='kacf_expm1_array' elf-symbol-id='kacf_expm1_array'><parameter type-id='bc47ccdc'/><parameter type-id='361f7a7d'/><parameter type-id='b59d7dce'/><return type-id='48b5725f'/></function-decl>
<function-decl name='kacf_log' elf-symbol-id='kacf_log'><parameter type-id='a6c45d85'/><return type-id='a6c45d85'/></function-decl>
<function-decl name='kacf_log_array' elf-symbol-id='kacf_log_array'><parameter type-id='bc47ccdc'/><parameter type-id='361f7a7d'/><parameter type-id='b59d7dce'/><return type-id='48b5725f'/></function-decl>
<function-decl name='kacf_log1p' elf-symbol-id='kacf_log1p'><parameter type-id='a6c45d85'/><return type-id='a6c45d85'/></function-decl>
<function-decl name='kacf_log1p_array' elf-symbol-id='kacf_log1p_array'><parameter type-id='bc47ccdc'/><parameter type-id='361f7a7d'/><parameter type-id='b59d7dce'/><return type-id='48b5725f'/></function-decl>
<function-decl name='kacf_pow' elf-symbol-id='kacf_pow'><parameter type-id='a6c45d85'/><parameter type-id='a6c45d85'/><return type-id='a6c45d85'/></function-decl>
<function-decl name='kacf_pow_array' elf-symbol-id='kacf_pow_array'><parameter type-id='bc47ccdc'/><parameter type-id='bc47ccdc'/><parameter type-id='361f7a7d'/><parameter type-id='b59d7dce'/><return type-id='48b5725f'/></function-decl>
<function-decl name='kacf_sqrt' elf-symbol-id='kacf_sqrt'><parameter type-id='a6c45d85'/><return type-id='a6c45d85'/></function-decl>
<function-decl name='kacf_sqrt_array' elf-symbol-id='kacf_sqrt_array'><parameter type-id='bc47ccdc'/><parameter type-id='361f7a7d'/><parameter type-id='b59d7dce'/><return type-id='48b5725f'/></function-decl>
<function-decl name='kacf_sin' elf-symbol-id='kacf_sin'><parameter type-id='a6c45d85'/><return type-id='a6c45d85'/></function-decl>
<function-decl name='kacf_sin_array' elf-symbol-id='kacf_sin_array'><parameter type-id='bc47ccdc'/><parameter type-id='361f7a7d'/><parameter type-id='b59d7dce'/><return type-id='48b5725f'/></function-decl>
<function-decl name='kacf_cos' elf-symbol-id='kacf_cos'><parameter type-id='a6c45d85'/><return type-id='a6c45d85'/></function-decl>
<function-decl name='kacf_cos_array' elf-symbol-id='kacf_cos_array'><parameter type-id='bc47ccdc'/><parameter type-id='361f7a7d'/><parameter type-id='b59d7dce'/><return type-id='48b5725f'/></function-decl>
<function-decl name='kacf_wrap_angle' elf-symbol-id='kacf_wrap_angle'><parameter type-id='a6c45d85'/><return type-id='a6c45d85'/></function-decl>
<function-decl name='kacf_wrap_angle_array' elf-symbol-id='kacf_wrap_angle_array'><parameter type-id='bc47ccdc'/><parameter type-id='361f7a7d'/><parameter type-id='b59d7dce'/><return type-id='48b5725f'/></function-decl>
<function-decl name='kacf_atan2' elf-symbol-id='kacf_atan2'><parameter type-id='a6c45d85'/><parameter type-id='a6c45d85'/><return type-id='a6c45d85'/></function-decl>
<function-decl name='kacf_atan2_array' elf-symbol-id='kacf_atan2_array'><parameter type-id='bc47ccdc'/><parameter type-id='bc47ccdc'/><parameter type-id='361f7a7d'/><parameter type-id='b59d7dce'/><return type-id='48b5725f'/></function-decl>
<function-decl name='kacf_lgamma' elf-symbol-id='kacf_lgamma'><parameter type-id='a6c45d85'/><return type-id='a6c45d85'/></function-decl>
<function-decl name='kacf_lgamma_array' elf-symbol-id='kacf_lgamma_array'><parameter type-id='bc47ccdc'/><parameter type-id='361f7a7d'/><parameter type-id='b59d7dce'/><return type-id='48b5725f'/></function-decl>
<function-decl name='kacf_normal_cdf' elf-symbol-id='kacf_normal_cdf'><parameter type-id='a6c45d85'/><return type-id='a6c45d85'/></function-decl>
<function-decl name='kacf_normal_cdf_array' elf-symbol-id='kacf_normal_cdf_array'><parameter type-id='bc47ccdc'/><parameter type-id='361f7a7d'/><parameter type-id='b59d7dce'/><return type-id='48b5725f'/></function-decl>
<function-decl name='kacf_normal_quantile' elf-symbol-id='kacf_normal_quantile'><parameter type-id='a6c45d85'/><return type-id='a6c45d85'/></function-decl>
<function-decl name='kacf_normal_quantile_array' elf-symbol-id='kacf_normal_quantile_array'><parameter type-id='bc47ccdc'/><parameter type-id='361f7a7d'/><parameter type-id='b59d7dce'/><return type-id='48b5725f'/></function-decl>
<function-decl name='kacf_log_add_exp' elf-symbol-id='kacf_log_add_exp'><parameter type-id='a6c45d85'/><parameter type-id='a6c45d85'/><return type-id='a6c45d85'/></function-decl>
<function-decl name='kacf_log_add_exp_array' elf-symbol-id='kacf_log_add_exp_array'><parameter type-id='bc47ccdc'/><parameter type-id='bc47ccdc'/><parameter type-id='361f7a7d'/><parameter type-id='b59d7dce'/><return type-id='48b5725f'/></function-decl>
<function-decl name='kacf_log_sum_exp' elf-symbol-id='kacf_log_sum_exp'><parameter type-id='bc47ccdc'/><parameter type-id='b59d7dce'/><return type-id='a6c45d85'/></function-decl>
<function-decl name='kacf_fill_uniform' elf-symbol-id='kacf_fill_uniform'><parameter type-id='a49ef9de'/><parameter type-id='361f7a7d'/><parameter type-id='b59d7dce'/><return type-id='48b5725f'/></function-decl>
<function-decl name='kacf_fill_normal' elf-symbol-id='kacf_fill_normal'><parameter type-id='a49ef9de'/><parameter type-id='361f7a7d'/><parameter type-id='b59d7dce'/><return type-id='48b5725f'/></function-decl>
<function-decl name='kacf_uniform_draw' elf-symbol-id='kacf_uniform_draw'><parameter type-id='a49ef9de'/><parameter type-id='a6c45d85'/><parameter type-id='a6c45d85'/><parameter type-id='361f7a7d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_uniform_fill' elf-symbol-id='kacf_uniform_fill'><parameter type-id='a49ef9de'/><parameter type-id='bc47ccdc'/><parameter type-id='b59d7dce'/><parameter type-id='bc47ccdc'/><parameter type-id='b59d7dce'/><parameter type-id='361f7a7d'/><parameter type-id='b59d7dce'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_uniform_log_density' elf-symbol-id='kacf_uniform_log_density'><parameter type-id='bc47ccdc'/><parameter type-id='b59d7dce'/><parameter type-id='bc47ccdc'/><parameter type-id='b59d7dce'/><parameter type-id='bc47ccdc'/><parameter type-id='b59d7dce'/><parameter type-id='361f7a7d'/><parameter type-id='b59d7dce'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_normal_draw' elf-symbol-id='kacf_normal_draw'><parameter type-id='a49ef9de'/><parameter type-id='a6c45d85'/><parameter type-id='a6c45d85'/><parameter type-id='361f7a7d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_normal_fill' elf-symbol-id='kacf_normal_fill'><parameter type-id='a49ef9de'/><parameter type-id='bc47ccdc'/><parameter type-id='b59d7dce'/><parameter type-id='bc47ccdc'/><parameter type-id='b59d7dce'/><parameter type-id='361f7a7d'/><parameter type-id='b59d7dce'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_normal_log_density' elf-symbol-id='kacf_normal_log_density'><parameter type-id='bc47ccdc'/><parameter type-id='b59d7dce'/><parameter type-id='bc47ccdc'/><parameter type-id='b59d7dce'/><parameter type-id='bc47ccdc'/><parameter type-id='b59d7dce'/><parameter type-id='361f7a7d'/><parameter type-id='b59d7dce'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_exponential_draw' elf-symbol-id='kacf_exponential_draw'><parameter type-id='a49ef9de'/><parameter type-id='a6c45d85'/><parameter type-id='361f7a7d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_exponential_fill' elf-symbol-id='kacf_exponential_fill'><parameter type-id='a49ef9de'/><parameter type-id='bc47ccdc'/><parameter type-id='b59d7dce'/><parameter type-id='361f7a7d'/><parameter type-id='b59d7dce'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_exponential_log_density' elf-symbol-id='kacf_exponential_log_density'><parameter type-id='bc47ccdc'/><parameter type-id='b59d7dce'/><parameter type-id='bc47ccdc'/><parameter type-id='b59d7dce'/><parameter type-id='361f7a7d'/><parameter type-id='b59d7dce'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_gamma_draw' elf-symbol-id='kacf_gamma_draw'><parameter type-id='a49ef9de'/><parameter type-id='a6c45d85'/><parameter type-id='a6c45d85'/><parameter type-id='361f7a7d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_gamma_fill' elf-symbol-id='kacf_gamma_fill'><parameter type-id='a49ef9de'/><parameter type-id='bc47ccdc'/><parameter type-id='b59d7dce'/><parameter type-id='bc47ccdc'/><parameter type-id='b59d7dce'/><parameter type-id='361f7a7d'/><parameter type-id='b59d7dce'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_gamma_log_density' elf-symbol-id='kacf_gamma_log_density'><parameter type-id='bc47ccdc'/><parameter type-id='b59d7dce'/><parameter type-id='bc47ccdc'/><parameter type-id='b59d7dce'/><parameter type-id='bc47ccdc'/><parameter type-id='b59d7dce'/><parameter type-id='361f7a7d'/><parameter type-id='b59d7dce'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_beta_draw' elf-symbol-id='kacf_beta_draw'><parameter type-id='a49ef9de'/><parameter type-id='a6c45d85'/><parameter type-id='a6c45d85'/><parameter type-id='361f7a7d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_beta_fill' elf-symbol-id='kacf_beta_fill'><parameter type-id='a49ef9de'/><parameter type-id='bc47ccdc'/><parameter type-id='b59d7dce'/><parameter type-id='bc47ccdc'/><parameter type-id='b59d7dce'/><parameter type-id='361f7a7d'/><parameter type-id='b59d7dce'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_beta_log_density' elf-symbol-id='kacf_beta_log_density'><parameter type-id='bc47ccdc'/><parameter type-id='b59d7dce'/><parameter type-id='bc47ccdc'/><parameter type-id='b59d7dce'/><parameter type-id='bc47ccdc'/><parameter type-id='b59d7dce'/><parameter type-id='361f7a7d'/><parameter type-id='b59d7dce'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_student_t_draw' elf-symbol-id='kacf_student_t_draw'><parameter type-id='a49ef9de'/><parameter type-id='a6c45d85'/><parameter type-id='a6c45d85'/><parameter type-id='a6c45d85'/><parameter type-id='361f7a7d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_student_t_fill' elf-symbol-id='kacf_student_t_fill'><parameter type-id='a49ef9de'/><parameter type-id='bc47ccdc'/><parameter type-id='b59d7dce'/><parameter type-id='bc47ccdc'/><parameter type-id='b59d7dce'/><parameter type-id='bc47ccdc'/><parameter type-id='b59d7dce'/><parameter type-id='361f7a7d'/><parameter type-id='b59d7dce'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_student_t_log_density' elf-symbol-id='kacf_student_t_log_density'><parameter type-id='bc47ccdc'/><parameter type-id='b59d7dce'/><parameter type-id='bc47ccdc'/><parameter type-id='b59d7dce'/><parameter type-id='bc47ccdc'/><parameter type-id='b59d7dce'/><parameter type-id='bc47ccdc'/><parameter type-id='b59d7dce'/><parameter type-id='361f7a7d'/><parameter type-id='b59d7dce'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_integer_draw' elf-symbol-id='kacf_integer_draw'><parameter type-id='a49ef9de'/><parameter type-id='1f7eef51'/><parameter type-id='ba21b1e2'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_integer_fill' elf-symbol-id='kacf_integer_fill'><parameter type-id='a49ef9de'/><parameter type-id='1026bdb1'/><parameter type-id='b59d7dce'/><parameter type-id='ba21b1e2'/><parameter type-id='b59d7dce'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_integer_log_density' elf-symbol-id='kacf_integer_log_density'><parameter type-id='1026bdb1'/><parameter type-id='b59d7dce'/><parameter type-id='1026bdb1'/><parameter type-id='b59d7dce'/><parameter type-id='361f7a7d'/><parameter type-id='b59d7dce'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_bernoulli_draw' elf-symbol-id='kacf_bernoulli_draw'><parameter type-id='a49ef9de'/><parameter type-id='a6c45d85'/><parameter type-id='ba21b1e2'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_bernoulli_fill' elf-symbol-id='kacf_bernoulli_fill'><parameter type-id='a49ef9de'/><parameter type-id='bc47ccdc'/><parameter type-id='b59d7dce'/><parameter type-id='ba21b1e2'/><parameter type-id='b59d7dce'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_bernoulli_log_density' elf-symbol-id='kacf_bernoulli_log_density'><parameter type-id='1026bdb1'/><parameter type-id='b59d7dce'/><parameter type-id='bc47ccdc'/><parameter type-id='b59d7dce'/><parameter type-id='361f7a7d'/><parameter type-id='b59d7dce'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_binomial_draw' elf-symbol-id='kacf_binomial_draw'><parameter type-id='a49ef9de'/><parameter type-id='1f7eef51'/><parameter type-id='a6c45d85'/><parameter type-id='ba21b1e2'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_binomial_fill' elf-symbol-id='kacf_binomial_fill'><parameter type-id='a49ef9de'/><parameter type-id='1026bdb1'/><parameter type-id='b59d7dce'/><parameter type-id='bc47ccdc'/><parameter type-id='b59d7dce'/><parameter type-id='ba21b1e2'/><parameter type-id='b59d7dce'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_binomial_log_density' elf-symbol-id='kacf_binomial_log_density'><parameter type-id='1026bdb1'/><parameter type-id='b59d7dce'/><parameter type-id='1026bdb1'/><parameter type-id='b59d7dce'/><parameter type-id='bc47ccdc'/><parameter type-id='b59d7dce'/><parameter type-id='361f7a7d'/><parameter type-id='b59d7dce'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_poisson_draw' elf-symbol-id='kacf_poisson_draw'><parameter type-id='a49ef9de'/><parameter type-id='a6c45d85'/><parameter type-id='ba21b1e2'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_poisson_fill' elf-symbol-id='kacf_poisson_fill'><parameter type-id='a49ef9de'/><parameter type-id='bc47ccdc'/><parameter type-id='b59d7dce'/><parameter type-id='ba21b1e2'/><parameter type-id='b59d7dce'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_poisson_log_density' elf-symbol-id='kacf_poisson_log_density'><parameter type-id='1026bdb1'/><parameter type-id='b59d7dce'/><parameter type-id='bc47ccdc'/><parameter type-id='b59d7dce'/><parameter type-id='361f7a7d'/><parameter type-id='b59d7dce'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_categorical_draw' elf-symbol-id='kacf_categorical_draw'><parameter type-id='a49ef9de'/><parameter type-id='b59d7dce'/><parameter type-id='bc47ccdc'/><parameter type-id='ba21b1e2'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_categorical_fill' elf-symbol-id='kacf_categorical_fill'><parameter type-id='a49ef9de'/><parameter type-id='b59d7dce'/><parameter type-id='bc47ccdc'/><parameter type-id='b59d7dce'/><parameter type-id='ba21b1e2'/><parameter type-id='b59d7dce'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_categorical_log_density' elf-symbol-id='kacf_categorical_log_density'><parameter type-id='1026bdb1'/><parameter type-id='b59d7dce'/><parameter type-id='b59d7dce'/><parameter type-id='bc47ccdc'/><parameter type-id='b59d7dce'/><parameter type-id='361f7a7d'/><parameter type-id='b59d7dce'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_cholesky' elf-symbol-id='kacf_cholesky'><parameter type-id='b59d7dce'/><parameter type-id='bc47ccdc'/><parameter type-id='361f7a7d'/><parameter type-id='361f7a7d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_multivariate_normal_draw' elf-symbol-id='kacf_multivariate_normal_draw'><parameter type-id='a49ef9de'/><parameter type-id='b59d7dce'/><parameter type-id='bc47ccdc'/><parameter type-id='bc47ccdc'/><parameter type-id='361f7a7d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_multivariate_normal_fill' elf-symbol-id='kacf_multivariate_normal_fill'><parameter type-id='a49ef9de'/><parameter type-id='b59d7dce'/><parameter type-id='bc47ccdc'/><parameter type-id='b59d7dce'/><parameter type-id='bc47ccdc'/><parameter type-id='361f7a7d'/><parameter type-id='b59d7dce'/><parameter type-id='b59d7dce'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_multivariate_normal_log_density' elf-symbol-id='kacf_multivariate_normal_log_density'><parameter type-id='bc47ccdc'/><parameter type-id='b59d7dce'/><parameter type-id='b59d7dce'/><parameter type-id='bc47ccdc'/><parameter type-id='b59d7dce'/><parameter type-id='bc47ccdc'/><parameter type-id='361f7a7d'/><parameter type-id='361f7a7d'/><parameter type-id='b59d7dce'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_truncated_normal_draw' elf-symbol-id='kacf_truncated_normal_draw'><parameter type-id='a49ef9de'/><parameter type-id='a6c45d85'/><parameter type-id='a6c45d85'/><parameter type-id='a6c45d85'/><parameter type-id='a6c45d85'/><parameter type-id='361f7a7d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_truncated_normal_fill' elf-symbol-id='kacf_truncated_normal_fill'><parameter type-id='a49ef9de'/><parameter type-id='bc47ccdc'/><parameter type-id='b59d7dce'/><parameter type-id='bc47ccdc'/><parameter type-id='b59d7dce'/><parameter type-id='bc47ccdc'/><parameter type-id='b59d7dce'/><parameter type-id='bc47ccdc'/><parameter type-id='b59d7dce'/><parameter type-id='361f7a7d'/><parameter type-id='b59d7dce'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_truncated_normal_log_density' elf-symbol-id='kacf_truncated_normal_log_density'><parameter type-id='bc47ccdc'/><parameter type-id='b59d7dce'/><parameter type-id='bc47ccdc'/><parameter type-id='b59d7dce'/><parameter type-id='bc47ccdc'/><parameter type-id='b59d7dce'/><parameter type-id='bc47ccdc'/><parameter type-id='b59d7dce'/><parameter type-id='bc47ccdc'/><parameter type-id='b59d7dce'/><parameter type-id='361f7a7d'/><parameter type-id='b59d7dce'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_truncated_normal_quantile' elf-symbol-id='kacf_truncated_normal_quantile'><parameter type-id='bc47ccdc'/><parameter type-id='b59d7dce'/><parameter type-id='bc47ccdc'/><parameter type-id='b59d7dce'/><parameter type-id='bc47ccdc'/><parameter type-id='b59d7dce'/><parameter type-id='bc47ccdc'/><parameter type-id='b59d7dce'/><parameter type-id='bc47ccdc'/><parameter type-id='b59d7dce'/><parameter type-id='361f7a7d'/><parameter type-id='b59d7dce'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_truncated_normal_log_mass' elf-symbol-id='kacf_truncated_normal_log_mass'><parameter type-id='bc47ccdc'/><parameter type-id='b59d7dce'/><parameter type-id='bc47ccdc'/><parameter type-id='b59d7dce'/><parameter type-id='bc47ccdc'/><parameter type-id='b59d7dce'/><parameter type-id='bc47ccdc'/><parameter type-id='b59d7dce'/><parameter type-id='361f7a7d'/><parameter type-id='b59d7dce'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_resampler_bytes' elf-symbol-id='kacf_resampler_bytes'><parameter type-id='8f92235e'/><return type-id='b59d7dce'/></function-decl>
<function-decl name='kacf_resampler_init' elf-symbol-id='kacf_resampler_init'><parameter type-id='47b783c4'/><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='8f92235e'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_resampler_refusal' elf-symbol-id='kacf_resampler_refusal'><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='8f92235e'/><return type-id='80f4b756'/></function-decl>
<function-decl name='kacf_resampler_set_weights' elf-symbol-id='kacf_resampler_set_weights'><parameter type-id='0a8cd786'/><parameter type-id='bc47ccdc'/><parameter type-id='8f92235e'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_resampler_set_log_weights' elf-symbol-id='kacf_resampler_set_log_weights'><parameter type-id='0a8cd786'/><parameter type-id='bc47ccdc'/><parameter type-id='8f92235e'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_resampler_log_mean_weight' elf-symbol-id='kacf_resampler_log_mean_weight'><parameter type-id='24db5b8d'/><return type-id='a6c45d85'/></function-decl>
<function-decl name='kacf_resampler_effective_sample_size' elf-symbol-id='kacf_resampler_effective_sample_size'><parameter type-id='24db5b8d'/><return type-id='a6c45d85'/></function-decl>
<function-decl name='kacf_resampler_draw' elf-symbol-id='kacf_resampler_draw'><parameter type-id='0a8cd786'/><parameter type-id='d5e2fb6d'/><parameter type-id='a49ef9de'/><parameter type-id='90421557'/><parameter type-id='8f92235e'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_cloud_count' elf-symbol-id='kacf_cloud_count'><parameter type-id='8a007a1f'/><return type-id='8f92235e'/></function-decl>
<function-decl name='kacf_cloud_dimension' elf-symbol-id='kacf_cloud_dimension'><parameter type-id='8a007a1f'/><return type-id='8f92235e'/></function-decl>
<function-decl name='kacf_cloud_time' elf-symbol-id='kacf_cloud_time'><parameter type-id='8a007a1f'/><return type-id='9c313c2d'/></function-decl>
<function-decl name='kacf_cloud_key' elf-symbol-id='kacf_cloud_key'><parameter type-id='8a007a1f'/><return type-id='9c313c2d'/></function-decl>
<function-decl name='kacf_cloud_log_z' elf-symbol-id='kacf_cloud_log_z'><parameter type-id='8a007a1f'/><return type-id='a6c45d85'/></function-decl>
<function-decl name='kacf_cloud_log_z_increment' elf-symbol-id='kacf_cloud_log_z_increment'><parameter type-id='8a007a1f'/><return type-id='a6c45d85'/></function-decl>
<function-decl name='kacf_cloud_effective_sample_size' elf-symbol-id='kacf_cloud_effective_sample_size'><parameter type-id='8a007a1f'/><return type-id='a6c45d85'/></function-decl>
<function-decl name='kacf_cloud_resamplings' elf-symbol-id='kacf_cloud_resamplings'><parameter type-id='8a007a1f'/><return type-id='9c313c2d'/></function-decl>
<function-decl name='kacf_cloud_column' elf-symbol-id='kacf_cloud_column'><parameter type-id='00bf4924'/><parameter type-id='8f92235e'/><return type-id='361f7a7d'/></function-decl>
<function-decl name='kacf_cloud_payloads' elf-symbol-id='kacf_cloud_payloads'><parameter type-id='00bf4924'/><return type-id='eaa32e2f'/></function-decl>
<function-decl name='kacf_cloud_ancestors' elf-symbol-id='kacf_cloud_ancestors'><parameter type-id='00bf4924'/><return type-id='a6798dcc'/></function-decl>
<function-decl name='kacf_cloud_weights' elf-symbol-id='kacf_cloud_weights'><parameter type-id='00bf4924'/><parameter type-id='e51ca62e'/><parameter type-id='361f7a7d'/><parameter type-id='8f92235e'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_cloud_log_weights' elf-symbol-id='kacf_cloud_log_weights'><parameter type-id='00bf4924'/><parameter type-id='e51ca62e'/><parameter type-id='361f7a7d'/><parameter type-id='8f92235e'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_cloud_mean' elf-symbol-id='kacf_cloud_mean'><parameter type-id='00bf4924'/><parameter type-id='e51ca62e'/><parameter type-id='361f7a7d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_cloud_variance' elf-symbol-id='kacf_cloud_variance'><parameter type-id='00bf4924'/><parameter type-id='e51ca62e'/><parameter type-id='361f7a7d'/><parameter type-id='361f7a7d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_cloud_covariance' elf-symbol-id='kacf_cloud_covariance'><parameter type-id='00bf4924'/><parameter type-id='e51ca62e'/><parameter type-id='361f7a7d'/><parameter type-id='361f7a7d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_cloud_quantiles' elf-symbol-id='kacf_cloud_quantiles'><parameter type-id='00bf4924'/><parameter type-id='e51ca62e'/><parameter type-id='8f92235e'/><parameter type-id='bc47ccdc'/><parameter type-id='b59d7dce'/><parameter type-id='361f7a7d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_cloud_circular_mean' elf-symbol-id='kacf_cloud_circular_mean'><parameter type-id='00bf4924'/><parameter type-id='e51ca62e'/><parameter type-id='8f92235e'/><parameter type-id='361f7a7d'/><parameter type-id='361f7a7d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_cloud_histogram' elf-symbol-id='kacf_cloud_histogram'><parameter type-id='00bf4924'/><parameter type-id='e51ca62e'/><parameter type-id='8f92235e'/><parameter type-id='a6c45d85'/><parameter type-id='a6c45d85'/><parameter type-id='8f92235e'/><parameter type-id='361f7a7d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_cloud_expectation' elf-symbol-id='kacf_cloud_expectation'><parameter type-id='00bf4924'/><parameter type-id='e51ca62e'/><parameter type-id='ae00129f'/><parameter type-id='eaa32e2f'/><parameter type-id='361f7a7d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_system_bytes' elf-symbol-id='kacf_system_bytes'><parameter type-id='71e628db'/><parameter type-id='3dba7476'/><return type-id='b59d7dce'/></function-decl>
<function-decl name='kacf_system_init' elf-symbol-id='kacf_system_init'><parameter type-id='bb2bf310'/><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='71e628db'/><parameter type-id='3dba7476'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_system_refusal' elf-symbol-id='kacf_system_refusal'><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='71e628db'/><parameter type-id='3dba7476'/><return type-id='80f4b756'/></function-decl>
<function-decl name='kacf_system_reset' elf-symbol-id='kacf_system_reset'><parameter type-id='6dec6a9a'/><parameter type-id='9c313c2d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_system_cloud' elf-symbol-id='kacf_system_cloud'><parameter type-id='6dec6a9a'/><return type-id='00bf4924'/></function-decl>
<function-decl name='kacf_system_start' elf-symbol-id='kacf_system_start'><parameter type-id='6dec6a9a'/><parameter type-id='d7f42ae3'/><parameter type-id='eaa32e2f'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_system_move' elf-symbol-id='kacf_system_move'><parameter type-id='6dec6a9a'/><parameter type-id='d7f42ae3'/><parameter type-id='eaa32e2f'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_system_weight' elf-symbol-id='kacf_system_weight'><parameter type-id='6dec6a9a'/><parameter type-id='ae00129f'/><parameter type-id='eaa32e2f'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_system_add_log_weights' elf-symbol-id='kacf_system_add_log_weights'><parameter type-id='6dec6a9a'/><parameter type-id='bc47ccdc'/><parameter type-id='8f92235e'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_system_run' elf-symbol-id='kacf_system_run'><parameter type-id='6dec6a9a'/><parameter type-id='d7f42ae3'/><parameter type-id='ae00129f'/><parameter type-id='eaa32e2f'/><parameter type-id='9c313c2d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_system_resample' elf-symbol-id='kacf_system_resample'><parameter type-id='6dec6a9a'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_filter_bytes' elf-symbol-id='kacf_filter_bytes'><parameter type-id='d4933314'/><parameter type-id='3dba7476'/><return type-id='b59d7dce'/></function-decl>
<function-decl name='kacf_filter_init' elf-symbol-id='kacf_filter_init'><parameter type-id='a559a6af'/><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='d4933314'/><parameter type-id='3dba7476'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_filter_refusal' elf-symbol-id='kacf_filter_refusal'><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='d4933314'/><parameter type-id='3dba7476'/><return type-id='80f4b756'/></function-decl>
<function-decl name='kacf_filter_bootstrap_init' elf-symbol-id='kacf_filter_bootstrap_init'><parameter type-id='a559a6af'/><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='d4933314'/><parameter type-id='3dba7476'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_filter_bootstrap_refusal' elf-symbol-id='kacf_filter_bootstrap_refusal'><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='d4933314'/><parameter type-id='3dba7476'/><return type-id='80f4b756'/></function-decl>
<function-decl name='kacf_filter_reset' elf-symbol-id='kacf_filter_reset'><parameter type-id='bb3267df'/><parameter type-id='d4933314'/><parameter type-id='9c313c2d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_filter_set_model' elf-symbol-id='kacf_filter_set_model'><parameter type-id='bb3267df'/><parameter type-id='d4933314'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_filter_cloud' elf-symbol-id='kacf_filter_cloud'><parameter type-id='bb3267df'/><return type-id='00bf4924'/></function-decl>
<function-decl name='kacf_filter_predict' elf-symbol-id='kacf_filter_predict'><parameter type-id='bb3267df'/><parameter type-id='eaa32e2f'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_filter_update' elf-symbol-id='kacf_filter_update'><parameter type-id='bb3267df'/><parameter type-id='eaa32e2f'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_filter_step' elf-symbol-id='kacf_filter_step'><parameter type-id='bb3267df'/><parameter type-id='eaa32e2f'/><parameter type-id='eaa32e2f'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_filter_run' elf-symbol-id='kacf_filter_run'><parameter type-id='bb3267df'/><parameter type-id='549e043f'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_kalman_bytes' elf-symbol-id='kacf_kalman_bytes'><parameter type-id='b6b1d51a'/><parameter type-id='8f92235e'/><return type-id='b59d7dce'/></function-decl>
<function-decl name='kacf_kalman_init' elf-symbol-id='kacf_kalman_init'><parameter type-id='d8671f51'/><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='b6b1d51a'/><parameter type-id='8f92235e'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_kalman_refusal' elf-symbol-id='kacf_kalman_refusal'><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='b6b1d51a'/><parameter type-id='8f92235e'/><return type-id='80f4b756'/></function-decl>
<function-decl name='kacf_kalman_reset' elf-symbol-id='kacf_kalman_reset'><parameter type-id='451d7a21'/><parameter type-id='b6b1d51a'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_kalman_set_transition' elf-symbol-id='kacf_kalman_set_transition'><parameter type-id='451d7a21'/><parameter type-id='1bb5ae67'/><parameter type-id='bc47ccdc'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_kalman_set_sensor' elf-symbol-id='kacf_kalman_set_sensor'><parameter type-id='451d7a21'/><parameter type-id='1bb5ae67'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_kalman_predict' elf-symbol-id='kacf_kalman_predict'><parameter type-id='451d7a21'/><parameter type-id='bc47ccdc'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_kalman_update' elf-symbol-id='kacf_kalman_update'><parameter type-id='451d7a21'/><parameter type-id='bc47ccdc'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_kalman_step' elf-symbol-id='kacf_kalman_step'><parameter type-id='451d7a21'/><parameter type-id='bc47ccdc'/><parameter type-id='bc47ccdc'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_kalman_run' elf-symbol-id='kacf_kalman_run'><parameter type-id='451d7a21'/><parameter type-id='549e043f'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_kalman_time' elf-symbol-id='kacf_kalman_time'><parameter type-id='d9e2fd88'/><return type-id='9c313c2d'/></function-decl>
<function-decl name='kacf_kalman_first_time' elf-symbol-id='kacf_kalman_first_time'><parameter type-id='d9e2fd88'/><return type-id='9c313c2d'/></function-decl>
<function-decl name='kacf_kalman_log_likelihood' elf-symbol-id='kacf_kalman_log_likelihood'><parameter type-id='d9e2fd88'/><return type-id='a6c45d85'/></function-decl>
<function-decl name='kacf_kalman_log_likelihood_increment' elf-symbol-id='kacf_kalman_log_likelihood_increment'><parameter type-id='d9e2fd88'/><return type-id='a6c45d85'/></function-decl>
<function-decl name='kacf_kalman_state' elf-symbol-id='kacf_kalman_state'><parameter type-id='451d7a21'/><parameter type-id='361f7a7d'/><parameter type-id='361f7a7d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_kalman_forecast' elf-symbol-id='kacf_kalman_forecast'><parameter type-id='451d7a21'/><parameter type-id='361f7a7d'/><parameter type-id='361f7a7d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_kalman_filtered' elf-symbol-id='kacf_kalman_filtered'><parameter type-id='451d7a21'/><parameter type-id='9c313c2d'/><parameter type-id='b59d7dce'/><parameter type-id='361f7a7d'/><parameter type-id='361f7a7d'/><parameter type-id='b59d7dce'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_kalman_smoothed' elf-symbol-id='kacf_kalman_smoothed'><parameter type-id='451d7a21'/><parameter type-id='9c313c2d'/><parameter type-id='b59d7dce'/><parameter type-id='361f7a7d'/><parameter type-id='361f7a7d'/><parameter type-id='b59d7dce'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_interacting_bytes' elf-symbol-id='kacf_interacting_bytes'><parameter type-id='461df7c3'/><parameter type-id='e1b9bd29'/><parameter type-id='3dba7476'/><return type-id='b59d7dce'/></function-decl>
<function-decl name='kacf_interacting_init' elf-symbol-id='kacf_interacting_init'><parameter type-id='6d027a91'/><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='461df7c3'/><parameter type-id='e1b9bd29'/><parameter type-id='3dba7476'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_interacting_refusal' elf-symbol-id='kacf_interacting_refusal'><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='461df7c3'/><parameter type-id='e1b9bd29'/><parameter type-id='3dba7476'/><return type-id='80f4b756'/></function-decl>
<function-decl name='kacf_interacting_set_model' elf-symbol-id='kacf_interacting_set_model'><parameter type-id='5e6ab9e1'/><parameter type-id='461df7c3'/><parameter type-id='e1b9bd29'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_interacting_reset' elf-symbol-id='kacf_interacting_reset'><parameter type-id='5e6ab9e1'/><parameter type-id='9c313c2d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_interacting_cloud' elf-symbol-id='kacf_interacting_cloud'><parameter type-id='5e6ab9e1'/><return type-id='00bf4924'/></function-decl>
<function-decl name='kacf_interacting_predict' elf-symbol-id='kacf_interacting_predict'><parameter type-id='5e6ab9e1'/><parameter type-id='eaa32e2f'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_interacting_update' elf-symbol-id='kacf_interacting_update'><parameter type-id='5e6ab9e1'/><parameter type-id='bc47ccdc'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_interacting_step' elf-symbol-id='kacf_interacting_step'><parameter type-id='5e6ab9e1'/><parameter type-id='bc47ccdc'/><parameter type-id='eaa32e2f'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_interacting_run' elf-symbol-id='kacf_interacting_run'><parameter type-id='5e6ab9e1'/><parameter type-id='549e043f'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_interacting_state' elf-symbol-id='kacf_interacting_state'><parameter type-id='5e6ab9e1'/><parameter type-id='e51ca62e'/><parameter type-id='361f7a7d'/><parameter type-id='361f7a7d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_interacting_particle' elf-symbol-id='kacf_interacting_particle'><parameter type-id='5e6ab9e1'/><parameter type-id='e51ca62e'/><parameter type-id='8f92235e'/><parameter type-id='361f7a7d'/><parameter type-id='361f7a7d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_pool_means' elf-symbol-id='kacf_pool_means'><parameter type-id='bc47ccdc'/><parameter type-id='b59d7dce'/><parameter type-id='a50cecff'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_pool_log_z' elf-symbol-id='kacf_pool_log_z'><parameter type-id='bc47ccdc'/><parameter type-id='b59d7dce'/><parameter type-id='a50cecff'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_repeat' elf-symbol-id='kacf_repeat'><parameter type-id='bc3ceee1'/><parameter type-id='eaa32e2f'/><parameter type-id='23b4e2e2'/><parameter type-id='a50cecff'/><parameter type-id='932f1735'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_nest_mean' elf-symbol-id='kacf_nest_mean'><parameter type-id='838a4d7b'/><parameter type-id='361f7a7d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_nest_variance' elf-symbol-id='kacf_nest_variance'><parameter type-id='838a4d7b'/><parameter type-id='361f7a7d'/><parameter type-id='361f7a7d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_nest_covariance' elf-symbol-id='kacf_nest_covariance'><parameter type-id='838a4d7b'/><parameter type-id='361f7a7d'/><parameter type-id='361f7a7d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_nest_expectation' elf-symbol-id='kacf_nest_expectation'><parameter type-id='838a4d7b'/><parameter type-id='ae00129f'/><parameter type-id='eaa32e2f'/><parameter type-id='361f7a7d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_nest_member' elf-symbol-id='kacf_nest_member'><parameter type-id='838a4d7b'/><parameter type-id='8f92235e'/><parameter type-id='3b20010a'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_islands_bytes' elf-symbol-id='kacf_islands_bytes'><parameter type-id='d4933314'/><parameter type-id='3dba7476'/><parameter type-id='3dba7476'/><return type-id='b59d7dce'/></function-decl>
<function-decl name='kacf_islands_init' elf-symbol-id='kacf_islands_init'><parameter type-id='b9659b75'/><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='d4933314'/><parameter type-id='3dba7476'/><parameter type-id='3dba7476'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_islands_refusal' elf-symbol-id='kacf_islands_refusal'><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='d4933314'/><parameter type-id='3dba7476'/><parameter type-id='3dba7476'/><return type-id='80f4b756'/></function-decl>
<function-decl name='kacf_islands_reset' elf-symbol-id='kacf_islands_reset'><parameter type-id='321c33fd'/><parameter type-id='d4933314'/><parameter type-id='9c313c2d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_islands_set_model' elf-symbol-id='kacf_islands_set_model'><parameter type-id='321c33fd'/><parameter type-id='d4933314'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_islands_spread_bytes' elf-symbol-id='kacf_islands_spread_bytes'><parameter type-id='d4933314'/><parameter type-id='3dba7476'/><parameter type-id='3dba7476'/><parameter type-id='8f92235e'/><return type-id='b59d7dce'/></function-decl>
<function-decl name='kacf_islands_spread_init' elf-symbol-id='kacf_islands_spread_init'><parameter type-id='b9659b75'/><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='d4933314'/><parameter type-id='3dba7476'/><parameter type-id='3dba7476'/><parameter type-id='34bf111b'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_islands_spread_refusal' elf-symbol-id='kacf_islands_spread_refusal'><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='d4933314'/><parameter type-id='3dba7476'/><parameter type-id='3dba7476'/><parameter type-id='34bf111b'/><return type-id='80f4b756'/></function-decl>
<function-decl name='kacf_islands_cloud' elf-symbol-id='kacf_islands_cloud'><parameter type-id='321c33fd'/><return type-id='00bf4924'/></function-decl>
<function-decl name='kacf_islands_nest' elf-symbol-id='kacf_islands_nest'><parameter type-id='321c33fd'/><return type-id='838a4d7b'/></function-decl>
<function-decl name='kacf_islands_step' elf-symbol-id='kacf_islands_step'><parameter type-id='321c33fd'/><parameter type-id='eaa32e2f'/><parameter type-id='eaa32e2f'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_islands_run' elf-symbol-id='kacf_islands_run'><parameter type-id='321c33fd'/><parameter type-id='549e043f'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_islands_iterate' elf-symbol-id='kacf_islands_iterate'><parameter type-id='321c33fd'/><parameter type-id='9c313c2d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_islands_log_z' elf-symbol-id='kacf_islands_log_z'><parameter type-id='321c33fd'/><parameter type-id='a50cecff'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_smc2_bytes' elf-symbol-id='kacf_smc2_bytes'><parameter type-id='0cb07da0'/><parameter type-id='d4933314'/><parameter type-id='3dba7476'/><parameter type-id='3dba7476'/><return type-id='b59d7dce'/></function-decl>
<function-decl name='kacf_smc2_init' elf-symbol-id='kacf_smc2_init'><parameter type-id='dac1fddc'/><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='0cb07da0'/><parameter type-id='d4933314'/><parameter type-id='3dba7476'/><parameter type-id='3dba7476'/><parameter type-id='b00b5e44'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_smc2_refusal' elf-symbol-id='kacf_smc2_refusal'><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='0cb07da0'/><parameter type-id='d4933314'/><parameter type-id='3dba7476'/><parameter type-id='3dba7476'/><parameter type-id='b00b5e44'/><return type-id='80f4b756'/></function-decl>
<function-decl name='kacf_smc2_spread_bytes' elf-symbol-id='kacf_smc2_spread_bytes'><parameter type-id='0cb07da0'/><parameter type-id='d4933314'/><parameter type-id='3dba7476'/><parameter type-id='3dba7476'/><parameter type-id='8f92235e'/><return type-id='b59d7dce'/></function-decl>
<function-decl name='kacf_smc2_spread_init' elf-symbol-id='kacf_smc2_spread_init'><parameter type-id='dac1fddc'/><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='0cb07da0'/><parameter type-id='d4933314'/><parameter type-id='3dba7476'/><parameter type-id='3dba7476'/><parameter type-id='b00b5e44'/><parameter type-id='34bf111b'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_smc2_spread_refusal' elf-symbol-id='kacf_smc2_spread_refusal'><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='0cb07da0'/><parameter type-id='d4933314'/><parameter type-id='3dba7476'/><parameter type-id='3dba7476'/><parameter type-id='b00b5e44'/><parameter type-id='34bf111b'/><return type-id='80f4b756'/></function-decl>
<function-decl name='kacf_smc2_reset' elf-symbol-id='kacf_smc2_reset'><parameter type-id='38f3241e'/><parameter type-id='9c313c2d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_smc2_set_model' elf-symbol-id='kacf_smc2_set_model'><parameter type-id='38f3241e'/><parameter type-id='0cb07da0'/><parameter type-id='d4933314'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_smc2_cloud' elf-symbol-id='kacf_smc2_cloud'><parameter type-id='38f3241e'/><return type-id='00bf4924'/></function-decl>
<function-decl name='kacf_smc2_nest' elf-symbol-id='kacf_smc2_nest'><parameter type-id='38f3241e'/><return type-id='838a4d7b'/></function-decl>
<function-decl name='kacf_smc2_report' elf-symbol-id='kacf_smc2_report'><parameter type-id='d0547e9b'/><return type-id='c10323a3'/></function-decl>
<function-decl name='kacf_smc2_step' elf-symbol-id='kacf_smc2_step'><parameter type-id='38f3241e'/><parameter type-id='549e043f'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_smc2_run' elf-symbol-id='kacf_smc2_run'><parameter type-id='38f3241e'/><parameter type-id='549e043f'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_kalman_sampler_bytes' elf-symbol-id='kacf_kalman_sampler_bytes'><parameter type-id='0cb07da0'/><parameter type-id='e1b9bd29'/><parameter type-id='3dba7476'/><return type-id='b59d7dce'/></function-decl>
<function-decl name='kacf_kalman_sampler_init' elf-symbol-id='kacf_kalman_sampler_init'><parameter type-id='4f373dfa'/><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='0cb07da0'/><parameter type-id='e1b9bd29'/><parameter type-id='3dba7476'/><parameter type-id='b00b5e44'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_kalman_sampler_refusal' elf-symbol-id='kacf_kalman_sampler_refusal'><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='0cb07da0'/><parameter type-id='e1b9bd29'/><parameter type-id='3dba7476'/><parameter type-id='b00b5e44'/><return type-id='80f4b756'/></function-decl>
<function-decl name='kacf_kalman_sampler_reset' elf-symbol-id='kacf_kalman_sampler_reset'><parameter type-id='2940ee74'/><parameter type-id='9c313c2d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_kalman_sampler_set_model' elf-symbol-id='kacf_kalman_sampler_set_model'><parameter type-id='2940ee74'/><parameter type-id='0cb07da0'/><parameter type-id='e1b9bd29'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_kalman_sampler_cloud' elf-symbol-id='kacf_kalman_sampler_cloud'><parameter type-id='2940ee74'/><return type-id='00bf4924'/></function-decl>
<function-decl name='kacf_kalman_sampler_report' elf-symbol-id='kacf_kalman_sampler_report'><parameter type-id='f34df9ad'/><return type-id='c10323a3'/></function-decl>
<function-decl name='kacf_kalman_sampler_step' elf-symbol-id='kacf_kalman_sampler_step'><parameter type-id='2940ee74'/><parameter type-id='549e043f'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_kalman_sampler_run' elf-symbol-id='kacf_kalman_sampler_run'><parameter type-id='2940ee74'/><parameter type-id='549e043f'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_kalman_sampler_state' elf-symbol-id='kacf_kalman_sampler_state'><parameter type-id='2940ee74'/><parameter type-id='361f7a7d'/><parameter type-id='361f7a7d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_chains_bytes' elf-symbol-id='kacf_chains_bytes'><parameter type-id='f3bb1e6c'/><parameter type-id='f7750385'/><return type-id='b59d7dce'/></function-decl>
<function-decl name='kacf_chains_init' elf-symbol-id='kacf_chains_init'><parameter type-id='eb489a67'/><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='f3bb1e6c'/><parameter type-id='c65667db'/><parameter type-id='f7750385'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_chains_refusal' elf-symbol-id='kacf_chains_refusal'><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='f3bb1e6c'/><parameter type-id='c65667db'/><parameter type-id='f7750385'/><return type-id='80f4b756'/></function-decl>
<function-decl name='kacf_chains_reset' elf-symbol-id='kacf_chains_reset'><parameter type-id='27bcd877'/><parameter type-id='9c313c2d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_chains_set_model' elf-symbol-id='kacf_chains_set_model'><parameter type-id='27bcd877'/><parameter type-id='f3bb1e6c'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_chains_column' elf-symbol-id='kacf_chains_column'><parameter type-id='f1bbcd82'/><parameter type-id='8f92235e'/><return type-id='bc47ccdc'/></function-decl>
<function-decl name='kacf_chains_payloads' elf-symbol-id='kacf_chains_payloads'><parameter type-id='f1bbcd82'/><return type-id='eaa32e2f'/></function-decl>
<function-decl name='kacf_chains_edit_column' elf-symbol-id='kacf_chains_edit_column'><parameter type-id='27bcd877'/><parameter type-id='8f92235e'/><return type-id='361f7a7d'/></function-decl>
<function-decl name='kacf_chains_edit_payloads' elf-symbol-id='kacf_chains_edit_payloads'><parameter type-id='27bcd877'/><return type-id='eaa32e2f'/></function-decl>
<function-decl name='kacf_chains_refresh' elf-symbol-id='kacf_chains_refresh'><parameter type-id='27bcd877'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_chains_warm_up' elf-symbol-id='kacf_chains_warm_up'><parameter type-id='27bcd877'/><parameter type-id='9c313c2d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_chains_run' elf-symbol-id='kacf_chains_run'><parameter type-id='27bcd877'/><parameter type-id='9c313c2d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_chains_sample' elf-symbol-id='kacf_chains_sample'><parameter type-id='27bcd877'/><parameter type-id='b59d7dce'/><parameter type-id='361f7a7d'/><parameter type-id='eaa32e2f'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_chains_count' elf-symbol-id='kacf_chains_count'><parameter type-id='f1bbcd82'/><return type-id='8f92235e'/></function-decl>
<function-decl name='kacf_chains_warm_up_left' elf-symbol-id='kacf_chains_warm_up_left'><parameter type-id='f1bbcd82'/><return type-id='9c313c2d'/></function-decl>
<function-decl name='kacf_chains_draws' elf-symbol-id='kacf_chains_draws'><parameter type-id='f1bbcd82'/><return type-id='9c313c2d'/></function-decl>
<function-decl name='kacf_chains_steps' elf-symbol-id='kacf_chains_steps'><parameter type-id='f1bbcd82'/><return type-id='9c313c2d'/></function-decl>
<function-decl name='kacf_chains_acceptance_rate' elf-symbol-id='kacf_chains_acceptance_rate'><parameter type-id='f1bbcd82'/><return type-id='a6c45d85'/></function-decl>
<function-decl name='kacf_chains_scale' elf-symbol-id='kacf_chains_scale'><parameter type-id='f1bbcd82'/><return type-id='a6c45d85'/></function-decl>
<function-decl name='kacf_chains_deviation' elf-symbol-id='kacf_chains_deviation'><parameter type-id='f1bbcd82'/><parameter type-id='8f92235e'/><return type-id='a6c45d85'/></function-decl>
<function-decl name='kacf_chains_largest_log_coin' elf-symbol-id='kacf_chains_largest_log_coin'><parameter type-id='f1bbcd82'/><return type-id='a6c45d85'/></function-decl>
<function-decl name='kacf_chains_mean' elf-symbol-id='kacf_chains_mean'><parameter type-id='27bcd877'/><parameter type-id='8f92235e'/><parameter type-id='361f7a7d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_chains_variance' elf-symbol-id='kacf_chains_variance'><parameter type-id='27bcd877'/><parameter type-id='8f92235e'/><parameter type-id='361f7a7d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_chains_estimate' elf-symbol-id='kacf_chains_estimate'><parameter type-id='27bcd877'/><parameter type-id='8f92235e'/><parameter type-id='a50cecff'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_chains_effective_sample_size' elf-symbol-id='kacf_chains_effective_sample_size'><parameter type-id='27bcd877'/><parameter type-id='8f92235e'/><parameter type-id='361f7a7d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_chains_r_hat' elf-symbol-id='kacf_chains_r_hat'><parameter type-id='27bcd877'/><parameter type-id='8f92235e'/><parameter type-id='361f7a7d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_history_bytes' elf-symbol-id='kacf_history_bytes'><parameter type-id='2e4918d7'/><return type-id='b59d7dce'/></function-decl>
<function-decl name='kacf_history_init' elf-symbol-id='kacf_history_init'><parameter type-id='3a8c5c87'/><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='2e4918d7'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_history_refusal' elf-symbol-id='kacf_history_refusal'><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='2e4918d7'/><return type-id='80f4b756'/></function-decl>
<function-decl name='kacf_history_reset' elf-symbol-id='kacf_history_reset'><parameter type-id='10d3e197'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_history_record' elf-symbol-id='kacf_history_record'><parameter type-id='10d3e197'/><parameter type-id='00bf4924'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_history_first_step' elf-symbol-id='kacf_history_first_step'><parameter type-id='170f4430'/><return type-id='9c313c2d'/></function-decl>
<function-decl name='kacf_history_length' elf-symbol-id='kacf_history_length'><parameter type-id='170f4430'/><return type-id='8f92235e'/></function-decl>
<function-decl name='kacf_history_column' elf-symbol-id='kacf_history_column'><parameter type-id='10d3e197'/><parameter type-id='9c313c2d'/><parameter type-id='8f92235e'/><return type-id='bc47ccdc'/></function-decl>
<function-decl name='kacf_history_payloads' elf-symbol-id='kacf_history_payloads'><parameter type-id='10d3e197'/><parameter type-id='9c313c2d'/><return type-id='eaa32e2f'/></function-decl>
<function-decl name='kacf_history_log_weights' elf-symbol-id='kacf_history_log_weights'><parameter type-id='10d3e197'/><parameter type-id='9c313c2d'/><return type-id='bc47ccdc'/></function-decl>
<function-decl name='kacf_history_parents' elf-symbol-id='kacf_history_parents'><parameter type-id='10d3e197'/><parameter type-id='9c313c2d'/><return type-id='a6798dcc'/></function-decl>
<function-decl name='kacf_history_at' elf-symbol-id='kacf_history_at'><parameter type-id='10d3e197'/><parameter type-id='9c313c2d'/><parameter type-id='3b20010a'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_history_distinct' elf-symbol-id='kacf_history_distinct'><parameter type-id='10d3e197'/><parameter type-id='9c313c2d'/><parameter type-id='90421557'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_history_line' elf-symbol-id='kacf_history_line'><parameter type-id='10d3e197'/><parameter type-id='8f92235e'/><parameter type-id='1e0f5db9'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_history_draw' elf-symbol-id='kacf_history_draw'><parameter type-id='10d3e197'/><parameter type-id='a49ef9de'/><parameter type-id='1e0f5db9'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_history_expectation' elf-symbol-id='kacf_history_expectation'><parameter type-id='10d3e197'/><parameter type-id='cbbdb1f5'/><parameter type-id='eaa32e2f'/><parameter type-id='361f7a7d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_path_chain_bytes' elf-symbol-id='kacf_path_chain_bytes'><parameter type-id='d4933314'/><parameter type-id='549e043f'/><parameter type-id='ed4c4f2c'/><return type-id='b59d7dce'/></function-decl>
<function-decl name='kacf_path_chain_init' elf-symbol-id='kacf_path_chain_init'><parameter type-id='599160f4'/><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='d4933314'/><parameter type-id='549e043f'/><parameter type-id='ed4c4f2c'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_path_chain_refusal' elf-symbol-id='kacf_path_chain_refusal'><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='d4933314'/><parameter type-id='549e043f'/><parameter type-id='ed4c4f2c'/><return type-id='80f4b756'/></function-decl>
<function-decl name='kacf_path_chain_reset' elf-symbol-id='kacf_path_chain_reset'><parameter type-id='71768396'/><parameter type-id='9c313c2d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_path_chain_set_context' elf-symbol-id='kacf_path_chain_set_context'><parameter type-id='71768396'/><parameter type-id='eaa32e2f'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_path_chain_set_path' elf-symbol-id='kacf_path_chain_set_path'><parameter type-id='71768396'/><parameter type-id='bc47ccdc'/><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_path_chain_run' elf-symbol-id='kacf_path_chain_run'><parameter type-id='71768396'/><parameter type-id='9c313c2d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_path_chain_path' elf-symbol-id='kacf_path_chain_path'><parameter type-id='71768396'/><return type-id='b1eee329'/></function-decl>
<function-decl name='kacf_path_chain_sweeps' elf-symbol-id='kacf_path_chain_sweeps'><parameter type-id='b32345ff'/><return type-id='9c313c2d'/></function-decl>
<function-decl name='kacf_path_chain_draws' elf-symbol-id='kacf_path_chain_draws'><parameter type-id='b32345ff'/><return type-id='9c313c2d'/></function-decl>
<function-decl name='kacf_path_chain_acceptance_rate' elf-symbol-id='kacf_path_chain_acceptance_rate'><parameter type-id='b32345ff'/><return type-id='a6c45d85'/></function-decl>
<function-decl name='kacf_path_chain_log_likelihood' elf-symbol-id='kacf_path_chain_log_likelihood'><parameter type-id='b32345ff'/><return type-id='a6c45d85'/></function-decl>
<function-decl name='kacf_path_chain_mean' elf-symbol-id='kacf_path_chain_mean'><parameter type-id='71768396'/><parameter type-id='8f92235e'/><parameter type-id='361f7a7d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_path_chain_variance' elf-symbol-id='kacf_path_chain_variance'><parameter type-id='71768396'/><parameter type-id='8f92235e'/><parameter type-id='361f7a7d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_path_chain_estimate' elf-symbol-id='kacf_path_chain_estimate'><parameter type-id='71768396'/><parameter type-id='8f92235e'/><parameter type-id='a50cecff'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_path_chain_effective_sample_size' elf-symbol-id='kacf_path_chain_effective_sample_size'><parameter type-id='71768396'/><parameter type-id='8f92235e'/><parameter type-id='361f7a7d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_path_chain_r_hat' elf-symbol-id='kacf_path_chain_r_hat'><parameter type-id='71768396'/><parameter type-id='8f92235e'/><parameter type-id='361f7a7d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_fixed_lag_bytes' elf-symbol-id='kacf_fixed_lag_bytes'><parameter type-id='6111b6f0'/><return type-id='b59d7dce'/></function-decl>
<function-decl name='kacf_fixed_lag_init' elf-symbol-id='kacf_fixed_lag_init'><parameter type-id='349fa5ae'/><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='6111b6f0'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_fixed_lag_refusal' elf-symbol-id='kacf_fixed_lag_refusal'><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='6111b6f0'/><return type-id='80f4b756'/></function-decl>
<function-decl name='kacf_fixed_lag_reset' elf-symbol-id='kacf_fixed_lag_reset'><parameter type-id='40b38870'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_fixed_lag_record' elf-symbol-id='kacf_fixed_lag_record'><parameter type-id='40b38870'/><parameter type-id='00bf4924'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_fixed_lag_first_step' elf-symbol-id='kacf_fixed_lag_first_step'><parameter type-id='ca5a100f'/><return type-id='9c313c2d'/></function-decl>
<function-decl name='kacf_fixed_lag_length' elf-symbol-id='kacf_fixed_lag_length'><parameter type-id='ca5a100f'/><return type-id='8f92235e'/></function-decl>
<function-decl name='kacf_fixed_lag_at' elf-symbol-id='kacf_fixed_lag_at'><parameter type-id='40b38870'/><parameter type-id='9c313c2d'/><parameter type-id='3b20010a'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_fixed_lag_distinct' elf-symbol-id='kacf_fixed_lag_distinct'><parameter type-id='40b38870'/><parameter type-id='9c313c2d'/><parameter type-id='90421557'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_backward_bytes' elf-symbol-id='kacf_backward_bytes'><parameter type-id='e27b5450'/><return type-id='b59d7dce'/></function-decl>
<function-decl name='kacf_backward_init' elf-symbol-id='kacf_backward_init'><parameter type-id='7cbb6a28'/><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='e27b5450'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_backward_refusal' elf-symbol-id='kacf_backward_refusal'><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='e27b5450'/><return type-id='80f4b756'/></function-decl>
<function-decl name='kacf_backward_start' elf-symbol-id='kacf_backward_start'><parameter type-id='460be612'/><parameter type-id='10d3e197'/><parameter type-id='9c313c2d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_backward_set_history' elf-symbol-id='kacf_backward_set_history'><parameter type-id='460be612'/><parameter type-id='10d3e197'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_backward_reached' elf-symbol-id='kacf_backward_reached'><parameter type-id='d744b837'/><return type-id='9c313c2d'/></function-decl>
<function-decl name='kacf_backward_densities' elf-symbol-id='kacf_backward_densities'><parameter type-id='d744b837'/><return type-id='9c313c2d'/></function-decl>
<function-decl name='kacf_backward_step' elf-symbol-id='kacf_backward_step'><parameter type-id='460be612'/><parameter type-id='d4933314'/><parameter type-id='eaa32e2f'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_backward_run' elf-symbol-id='kacf_backward_run'><parameter type-id='460be612'/><parameter type-id='d4933314'/><parameter type-id='549e043f'/><parameter type-id='9c313c2d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_backward_at' elf-symbol-id='kacf_backward_at'><parameter type-id='460be612'/><parameter type-id='9c313c2d'/><parameter type-id='3b20010a'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_backward_distinct' elf-symbol-id='kacf_backward_distinct'><parameter type-id='460be612'/><parameter type-id='9c313c2d'/><parameter type-id='90421557'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_backward_path' elf-symbol-id='kacf_backward_path'><parameter type-id='460be612'/><parameter type-id='8f92235e'/><parameter type-id='1e0f5db9'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_backward_expectation' elf-symbol-id='kacf_backward_expectation'><parameter type-id='460be612'/><parameter type-id='cbbdb1f5'/><parameter type-id='eaa32e2f'/><parameter type-id='361f7a7d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_rejuvenator_bytes' elf-symbol-id='kacf_rejuvenator_bytes'><parameter type-id='fb09c146'/><parameter type-id='23717709'/><return type-id='b59d7dce'/></function-decl>
<function-decl name='kacf_rejuvenator_init' elf-symbol-id='kacf_rejuvenator_init'><parameter type-id='25006372'/><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='fb09c146'/><parameter type-id='c65667db'/><parameter type-id='23717709'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_rejuvenator_refusal' elf-symbol-id='kacf_rejuvenator_refusal'><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='fb09c146'/><parameter type-id='c65667db'/><parameter type-id='23717709'/><return type-id='80f4b756'/></function-decl>
<function-decl name='kacf_rejuvenator_reset' elf-symbol-id='kacf_rejuvenator_reset'><parameter type-id='b51e7e2c'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_rejuvenator_set_target' elf-symbol-id='kacf_rejuvenator_set_target'><parameter type-id='b51e7e2c'/><parameter type-id='fb09c146'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_rejuvenator_move' elf-symbol-id='kacf_rejuvenator_move'><parameter type-id='b51e7e2c'/><parameter type-id='00bf4924'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_rejuvenator_acceptance_rate' elf-symbol-id='kacf_rejuvenator_acceptance_rate'><parameter type-id='06eace53'/><return type-id='a6c45d85'/></function-decl>
<function-decl name='kacf_refresher_bytes' elf-symbol-id='kacf_refresher_bytes'><parameter type-id='71e628db'/><parameter type-id='23717709'/><return type-id='b59d7dce'/></function-decl>
<function-decl name='kacf_refresher_init' elf-symbol-id='kacf_refresher_init'><parameter type-id='9b0e70eb'/><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='71e628db'/><parameter type-id='23717709'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_refresher_refusal' elf-symbol-id='kacf_refresher_refusal'><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='71e628db'/><parameter type-id='23717709'/><return type-id='80f4b756'/></function-decl>
<function-decl name='kacf_refresher_step' elf-symbol-id='kacf_refresher_step'><parameter type-id='2df0ca63'/><parameter type-id='bb3267df'/><parameter type-id='eaa32e2f'/><parameter type-id='eaa32e2f'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_refresher_run' elf-symbol-id='kacf_refresher_run'><parameter type-id='2df0ca63'/><parameter type-id='bb3267df'/><parameter type-id='549e043f'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_refresher_acceptance_rate' elf-symbol-id='kacf_refresher_acceptance_rate'><parameter type-id='7ef9ff50'/><return type-id='a6c45d85'/></function-decl>
<function-decl name='kacf_pmmh_bytes' elf-symbol-id='kacf_pmmh_bytes'><parameter type-id='0cb07da0'/><parameter type-id='d4933314'/><parameter type-id='549e043f'/><parameter type-id='6fbf6871'/><return type-id='b59d7dce'/></function-decl>
<function-decl name='kacf_pmmh_init' elf-symbol-id='kacf_pmmh_init'><parameter type-id='47554ef3'/><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='0cb07da0'/><parameter type-id='d4933314'/><parameter type-id='549e043f'/><parameter type-id='6fbf6871'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_pmmh_refusal' elf-symbol-id='kacf_pmmh_refusal'><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='0cb07da0'/><parameter type-id='d4933314'/><parameter type-id='549e043f'/><parameter type-id='6fbf6871'/><return type-id='80f4b756'/></function-decl>
<function-decl name='kacf_pmmh_reset' elf-symbol-id='kacf_pmmh_reset'><parameter type-id='44b3590b'/><parameter type-id='9c313c2d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_pmmh_set_context' elf-symbol-id='kacf_pmmh_set_context'><parameter type-id='44b3590b'/><parameter type-id='eaa32e2f'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_pmmh_warm_up' elf-symbol-id='kacf_pmmh_warm_up'><parameter type-id='44b3590b'/><parameter type-id='9c313c2d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_pmmh_run' elf-symbol-id='kacf_pmmh_run'><parameter type-id='44b3590b'/><parameter type-id='9c313c2d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_pmmh_sample' elf-symbol-id='kacf_pmmh_sample'><parameter type-id='44b3590b'/><parameter type-id='b59d7dce'/><parameter type-id='361f7a7d'/><parameter type-id='eaa32e2f'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_pmmh_measure_noise' elf-symbol-id='kacf_pmmh_measure_noise'><parameter type-id='44b3590b'/><parameter type-id='bc47ccdc'/><parameter type-id='8f92235e'/><parameter type-id='c4c30aa4'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_pmmh_chains' elf-symbol-id='kacf_pmmh_chains'><parameter type-id='8d05e702'/><return type-id='8f92235e'/></function-decl>
<function-decl name='kacf_pmmh_quantities' elf-symbol-id='kacf_pmmh_quantities'><parameter type-id='8d05e702'/><return type-id='8f92235e'/></function-decl>
<function-decl name='kacf_pmmh_warm_up_left' elf-symbol-id='kacf_pmmh_warm_up_left'><parameter type-id='8d05e702'/><return type-id='9c313c2d'/></function-decl>
<function-decl name='kacf_pmmh_draws' elf-symbol-id='kacf_pmmh_draws'><parameter type-id='8d05e702'/><return type-id='9c313c2d'/></function-decl>
<function-decl name='kacf_pmmh_acceptance_rate' elf-symbol-id='kacf_pmmh_acceptance_rate'><parameter type-id='8d05e702'/><return type-id='a6c45d85'/></function-decl>
<function-decl name='kacf_pmmh_scale' elf-symbol-id='kacf_pmmh_scale'><parameter type-id='8d05e702'/><return type-id='a6c45d85'/></function-decl>
<function-decl name='kacf_pmmh_deviation' elf-symbol-id='kacf_pmmh_deviation'><parameter type-id='8d05e702'/><parameter type-id='8f92235e'/><return type-id='a6c45d85'/></function-decl>
<function-decl name='kacf_pmmh_mean' elf-symbol-id='kacf_pmmh_mean'><parameter type-id='44b3590b'/><parameter type-id='8f92235e'/><parameter type-id='361f7a7d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_pmmh_variance' elf-symbol-id='kacf_pmmh_variance'><parameter type-id='44b3590b'/><parameter type-id='8f92235e'/><parameter type-id='361f7a7d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_pmmh_estimate' elf-symbol-id='kacf_pmmh_estimate'><parameter type-id='44b3590b'/><parameter type-id='8f92235e'/><parameter type-id='a50cecff'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_pmmh_effective_sample_size' elf-symbol-id='kacf_pmmh_effective_sample_size'><parameter type-id='44b3590b'/><parameter type-id='8f92235e'/><parameter type-id='361f7a7d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_pmmh_r_hat' elf-symbol-id='kacf_pmmh_r_hat'><parameter type-id='44b3590b'/><parameter type-id='8f92235e'/><parameter type-id='361f7a7d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_sampler_bytes' elf-symbol-id='kacf_sampler_bytes'><parameter type-id='aaa476a6'/><parameter type-id='b2a720ff'/><return type-id='b59d7dce'/></function-decl>
<function-decl name='kacf_sampler_init' elf-symbol-id='kacf_sampler_init'><parameter type-id='ef79bbb7'/><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='aaa476a6'/><parameter type-id='c65667db'/><parameter type-id='b2a720ff'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_sampler_refusal' elf-symbol-id='kacf_sampler_refusal'><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='aaa476a6'/><parameter type-id='c65667db'/><parameter type-id='b2a720ff'/><return type-id='80f4b756'/></function-decl>
<function-decl name='kacf_sampler_reset' elf-symbol-id='kacf_sampler_reset'><parameter type-id='9b1543e7'/><parameter type-id='9c313c2d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_sampler_set_context' elf-symbol-id='kacf_sampler_set_context'><parameter type-id='9b1543e7'/><parameter type-id='eaa32e2f'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_sampler_cloud' elf-symbol-id='kacf_sampler_cloud'><parameter type-id='9b1543e7'/><return type-id='00bf4924'/></function-decl>
<function-decl name='kacf_sampler_add' elf-symbol-id='kacf_sampler_add'><parameter type-id='9b1543e7'/><parameter type-id='8f92235e'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_sampler_step' elf-symbol-id='kacf_sampler_step'><parameter type-id='9b1543e7'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_sampler_run' elf-symbol-id='kacf_sampler_run'><parameter type-id='9b1543e7'/><parameter type-id='9c313c2d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_sampler_done' elf-symbol-id='kacf_sampler_done'><parameter type-id='24663ab4'/><return type-id='3ff5601b'/></function-decl>
<function-decl name='kacf_sampler_factor' elf-symbol-id='kacf_sampler_factor'><parameter type-id='24663ab4'/><return type-id='8f92235e'/></function-decl>
<function-decl name='kacf_sampler_temperature' elf-symbol-id='kacf_sampler_temperature'><parameter type-id='24663ab4'/><return type-id='a6c45d85'/></function-decl>
<function-decl name='kacf_sampler_level' elf-symbol-id='kacf_sampler_level'><parameter type-id='24663ab4'/><return type-id='a6c45d85'/></function-decl>
<function-decl name='kacf_sampler_scale' elf-symbol-id='kacf_sampler_scale'><parameter type-id='24663ab4'/><return type-id='a6c45d85'/></function-decl>
<function-decl name='kacf_sampler_schedule' elf-symbol-id='kacf_sampler_schedule'><parameter type-id='24663ab4'/><return type-id='bc47ccdc'/></function-decl>
<function-decl name='kacf_sampler_schedule_length' elf-symbol-id='kacf_sampler_schedule_length'><parameter type-id='24663ab4'/><return type-id='8f92235e'/></function-decl>
<function-decl name='kacf_sampler_chains' elf-symbol-id='kacf_sampler_chains'><parameter type-id='24663ab4'/><return type-id='8f92235e'/></function-decl>
<function-decl name='kacf_sampler_kernel_steps' elf-symbol-id='kacf_sampler_kernel_steps'><parameter type-id='24663ab4'/><return type-id='9c313c2d'/></function-decl>
<function-decl name='kacf_sampler_acceptance_rate' elf-symbol-id='kacf_sampler_acceptance_rate'><parameter type-id='24663ab4'/><return type-id='a6c45d85'/></function-decl>
<function-decl name='kacf_sampler_largest_log_factor' elf-symbol-id='kacf_sampler_largest_log_factor'><parameter type-id='24663ab4'/><return type-id='a6c45d85'/></function-decl>
<function-decl name='kacf_sampler_best_state' elf-symbol-id='kacf_sampler_best_state'><parameter type-id='24663ab4'/><return type-id='bc47ccdc'/></function-decl>
<function-decl name='kacf_sampler_best_payload' elf-symbol-id='kacf_sampler_best_payload'><parameter type-id='24663ab4'/><return type-id='eaa32e2f'/></function-decl>
<function-decl name='kacf_sampler_log_z' elf-symbol-id='kacf_sampler_log_z'><parameter type-id='9b1543e7'/><parameter type-id='a50cecff'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_sampler_expectation' elf-symbol-id='kacf_sampler_expectation'><parameter type-id='9b1543e7'/><parameter type-id='ae00129f'/><parameter type-id='eaa32e2f'/><parameter type-id='a50cecff'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_sampler_probability' elf-symbol-id='kacf_sampler_probability'><parameter type-id='9b1543e7'/><parameter type-id='a50cecff'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_lineage_bytes' elf-symbol-id='kacf_lineage_bytes'><parameter type-id='db4aba7c'/><return type-id='b59d7dce'/></function-decl>
<function-decl name='kacf_lineage_init' elf-symbol-id='kacf_lineage_init'><parameter type-id='8a4340da'/><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='db4aba7c'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_lineage_refusal' elf-symbol-id='kacf_lineage_refusal'><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='db4aba7c'/><return type-id='80f4b756'/></function-decl>
<function-decl name='kacf_lineage_reset' elf-symbol-id='kacf_lineage_reset'><parameter type-id='3aca2bd4'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_lineage_follow' elf-symbol-id='kacf_lineage_follow'><parameter type-id='3aca2bd4'/><parameter type-id='00bf4924'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_lineage_add' elf-symbol-id='kacf_lineage_add'><parameter type-id='3aca2bd4'/><parameter type-id='00bf4924'/><parameter type-id='a31a4c30'/><parameter type-id='eaa32e2f'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_lineage_cloud' elf-symbol-id='kacf_lineage_cloud'><parameter type-id='3aca2bd4'/><return type-id='00bf4924'/></function-decl>
<function-decl name='kacf_lineage_eves' elf-symbol-id='kacf_lineage_eves'><parameter type-id='3aca2bd4'/><parameter type-id='90421557'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_lineage_log_z' elf-symbol-id='kacf_lineage_log_z'><parameter type-id='3aca2bd4'/><parameter type-id='00bf4924'/><parameter type-id='a50cecff'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_lineage_mean' elf-symbol-id='kacf_lineage_mean'><parameter type-id='3aca2bd4'/><parameter type-id='00bf4924'/><parameter type-id='8f92235e'/><parameter type-id='a50cecff'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_lineage_expectation' elf-symbol-id='kacf_lineage_expectation'><parameter type-id='3aca2bd4'/><parameter type-id='00bf4924'/><parameter type-id='ae00129f'/><parameter type-id='eaa32e2f'/><parameter type-id='a50cecff'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_lineage_sum' elf-symbol-id='kacf_lineage_sum'><parameter type-id='3aca2bd4'/><parameter type-id='00bf4924'/><parameter type-id='8f92235e'/><parameter type-id='a50cecff'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_lineage_relative_variance' elf-symbol-id='kacf_lineage_relative_variance'><parameter type-id='3aca2bd4'/><parameter type-id='00bf4924'/><parameter type-id='361f7a7d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_twisted_bytes' elf-symbol-id='kacf_twisted_bytes'><parameter type-id='14750d84'/><parameter type-id='3dba7476'/><return type-id='b59d7dce'/></function-decl>
<function-decl name='kacf_twisted_init' elf-symbol-id='kacf_twisted_init'><parameter type-id='62e18af9'/><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='14750d84'/><parameter type-id='3dba7476'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_twisted_refusal' elf-symbol-id='kacf_twisted_refusal'><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='14750d84'/><parameter type-id='3dba7476'/><return type-id='80f4b756'/></function-decl>
<function-decl name='kacf_twisted_reset' elf-symbol-id='kacf_twisted_reset'><parameter type-id='043548e9'/><parameter type-id='14750d84'/><parameter type-id='9c313c2d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_twisted_cloud' elf-symbol-id='kacf_twisted_cloud'><parameter type-id='043548e9'/><return type-id='00bf4924'/></function-decl>
<function-decl name='kacf_twisted_run' elf-symbol-id='kacf_twisted_run'><parameter type-id='043548e9'/><parameter type-id='14750d84'/><parameter type-id='9c313c2d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_twisted_expectation' elf-symbol-id='kacf_twisted_expectation'><parameter type-id='043548e9'/><parameter type-id='ae00129f'/><parameter type-id='eaa32e2f'/><parameter type-id='361f7a7d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_twisted_log_expectation' elf-symbol-id='kacf_twisted_log_expectation'><parameter type-id='043548e9'/><parameter type-id='ae00129f'/><parameter type-id='eaa32e2f'/><parameter type-id='361f7a7d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_twisted_conditional_expectation' elf-symbol-id='kacf_twisted_conditional_expectation'><parameter type-id='043548e9'/><parameter type-id='ae00129f'/><parameter type-id='eaa32e2f'/><parameter type-id='ae00129f'/><parameter type-id='eaa32e2f'/><parameter type-id='361f7a7d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_twisted_condition' elf-symbol-id='kacf_twisted_condition'><parameter type-id='043548e9'/><parameter type-id='ae00129f'/><parameter type-id='eaa32e2f'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_spectrum_bytes' elf-symbol-id='kacf_spectrum_bytes'><parameter type-id='d2fab9d7'/><parameter type-id='3dba7476'/><parameter type-id='728392aa'/><return type-id='b59d7dce'/></function-decl>
<function-decl name='kacf_spectrum_init' elf-symbol-id='kacf_spectrum_init'><parameter type-id='f4a6e0e6'/><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='d2fab9d7'/><parameter type-id='3dba7476'/><parameter type-id='728392aa'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_spectrum_refusal' elf-symbol-id='kacf_spectrum_refusal'><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='d2fab9d7'/><parameter type-id='3dba7476'/><parameter type-id='728392aa'/><return type-id='80f4b756'/></function-decl>
<function-decl name='kacf_spectrum_reset' elf-symbol-id='kacf_spectrum_reset'><parameter type-id='1eef4368'/><parameter type-id='9c313c2d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_spectrum_set_context' elf-symbol-id='kacf_spectrum_set_context'><parameter type-id='1eef4368'/><parameter type-id='eaa32e2f'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_spectrum_cloud' elf-symbol-id='kacf_spectrum_cloud'><parameter type-id='1eef4368'/><return type-id='00bf4924'/></function-decl>
<function-decl name='kacf_spectrum_run' elf-symbol-id='kacf_spectrum_run'><parameter type-id='1eef4368'/><parameter type-id='9c313c2d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_spectrum_eigenvalue' elf-symbol-id='kacf_spectrum_eigenvalue'><parameter type-id='1eef4368'/><parameter type-id='a50cecff'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_spectrum_log_eigenvalue' elf-symbol-id='kacf_spectrum_log_eigenvalue'><parameter type-id='1eef4368'/><parameter type-id='a50cecff'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_spectrum_eigenvector' elf-symbol-id='kacf_spectrum_eigenvector'><parameter type-id='1eef4368'/><parameter type-id='361f7a7d'/><parameter type-id='361f7a7d'/><parameter type-id='8f92235e'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_confinement_bytes' elf-symbol-id='kacf_confinement_bytes'><parameter type-id='45f8077e'/><parameter type-id='3dba7476'/><parameter type-id='3fc05407'/><return type-id='b59d7dce'/></function-decl>
<function-decl name='kacf_confinement_init' elf-symbol-id='kacf_confinement_init'><parameter type-id='7670de47'/><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='45f8077e'/><parameter type-id='3dba7476'/><parameter type-id='3fc05407'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_confinement_refusal' elf-symbol-id='kacf_confinement_refusal'><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='45f8077e'/><parameter type-id='3dba7476'/><parameter type-id='3fc05407'/><return type-id='80f4b756'/></function-decl>
<function-decl name='kacf_confinement_reset' elf-symbol-id='kacf_confinement_reset'><parameter type-id='d7a570d7'/><parameter type-id='9c313c2d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_confinement_set_context' elf-symbol-id='kacf_confinement_set_context'><parameter type-id='d7a570d7'/><parameter type-id='eaa32e2f'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_confinement_cloud' elf-symbol-id='kacf_confinement_cloud'><parameter type-id='d7a570d7'/><return type-id='00bf4924'/></function-decl>
<function-decl name='kacf_confinement_run' elf-symbol-id='kacf_confinement_run'><parameter type-id='d7a570d7'/><parameter type-id='9c313c2d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_confinement_eigenvalue' elf-symbol-id='kacf_confinement_eigenvalue'><parameter type-id='d7a570d7'/><parameter type-id='a50cecff'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_confinement_log_eigenvalue' elf-symbol-id='kacf_confinement_log_eigenvalue'><parameter type-id='d7a570d7'/><parameter type-id='a50cecff'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_confinement_stationary_mean' elf-symbol-id='kacf_confinement_stationary_mean'><parameter type-id='d7a570d7'/><parameter type-id='a50cecff'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_confinement_stationary_histogram' elf-symbol-id='kacf_confinement_stationary_histogram'><parameter type-id='d7a570d7'/><parameter type-id='361f7a7d'/><parameter type-id='361f7a7d'/><parameter type-id='8f92235e'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_walks_bytes' elf-symbol-id='kacf_walks_bytes'><parameter type-id='6d8b2106'/><parameter type-id='3dba7476'/><return type-id='b59d7dce'/></function-decl>
<function-decl name='kacf_walks_init' elf-symbol-id='kacf_walks_init'><parameter type-id='29a02221'/><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='6d8b2106'/><parameter type-id='3dba7476'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_walks_refusal' elf-symbol-id='kacf_walks_refusal'><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='6d8b2106'/><parameter type-id='3dba7476'/><return type-id='80f4b756'/></function-decl>
<function-decl name='kacf_walks_reset' elf-symbol-id='kacf_walks_reset'><parameter type-id='5e216dd1'/><parameter type-id='9c313c2d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_walks_cloud' elf-symbol-id='kacf_walks_cloud'><parameter type-id='5e216dd1'/><return type-id='00bf4924'/></function-decl>
<function-decl name='kacf_walks_run' elf-symbol-id='kacf_walks_run'><parameter type-id='5e216dd1'/><parameter type-id='9c313c2d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_walks_resample' elf-symbol-id='kacf_walks_resample'><parameter type-id='5e216dd1'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_walks_end_to_end' elf-symbol-id='kacf_walks_end_to_end'><parameter type-id='5e216dd1'/><parameter type-id='361f7a7d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_walks_path_average' elf-symbol-id='kacf_walks_path_average'><parameter type-id='5e216dd1'/><parameter type-id='361f7a7d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_walks_sites' elf-symbol-id='kacf_walks_sites'><parameter type-id='5e216dd1'/><parameter type-id='8f92235e'/><parameter type-id='4aafb922'/><parameter type-id='b59d7dce'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_splitting_bytes' elf-symbol-id='kacf_splitting_bytes'><parameter type-id='ad8891c6'/><parameter type-id='3dba7476'/><parameter type-id='fa90b52b'/><return type-id='b59d7dce'/></function-decl>
<function-decl name='kacf_splitting_init' elf-symbol-id='kacf_splitting_init'><parameter type-id='7124c483'/><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='ad8891c6'/><parameter type-id='3dba7476'/><parameter type-id='fa90b52b'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_splitting_refusal' elf-symbol-id='kacf_splitting_refusal'><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='ad8891c6'/><parameter type-id='3dba7476'/><parameter type-id='fa90b52b'/><return type-id='80f4b756'/></function-decl>
<function-decl name='kacf_splitting_reset' elf-symbol-id='kacf_splitting_reset'><parameter type-id='2449c77b'/><parameter type-id='9c313c2d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_splitting_set_context' elf-symbol-id='kacf_splitting_set_context'><parameter type-id='2449c77b'/><parameter type-id='eaa32e2f'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_splitting_run' elf-symbol-id='kacf_splitting_run'><parameter type-id='2449c77b'/><parameter type-id='9c313c2d'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_splitting_log_probability' elf-symbol-id='kacf_splitting_log_probability'><parameter type-id='4a56a714'/><return type-id='a6c45d85'/></function-decl>
<function-decl name='kacf_splitting_level' elf-symbol-id='kacf_splitting_level'><parameter type-id='4a56a714'/><return type-id='a6c45d85'/></function-decl>
<function-decl name='kacf_splitting_levels' elf-symbol-id='kacf_splitting_levels'><parameter type-id='4a56a714'/><return type-id='9c313c2d'/></function-decl>
<function-decl name='kacf_splitting_moves' elf-symbol-id='kacf_splitting_moves'><parameter type-id='4a56a714'/><return type-id='9c313c2d'/></function-decl>
<function-decl name='kacf_splitting_column' elf-symbol-id='kacf_splitting_column'><parameter type-id='4a56a714'/><parameter type-id='8f92235e'/><return type-id='bc47ccdc'/></function-decl>
<function-decl name='kacf_splitting_payloads' elf-symbol-id='kacf_splitting_payloads'><parameter type-id='4a56a714'/><return type-id='eaa32e2f'/></function-decl>
<function-decl name='kacf_snapshot_bytes' elf-symbol-id='kacf_snapshot_bytes'><parameter type-id='eaa32e2f'/><return type-id='b59d7dce'/></function-decl>
<function-decl name='kacf_save' elf-symbol-id='kacf_save'><parameter type-id='eaa32e2f'/><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='78c01427'/><return type-id='23895f88'/></function-decl>
<function-decl name='kacf_restore' elf-symbol-id='kacf_restore'><parameter type-id='eaa32e2f'/><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><parameter type-id='58ae458e'/><return type-id='23895f88'/></function-decl>
<function-type size-in-bits='64' id='9efbfb11'><parameter type-id='eaa32e2f'/><return type-id='3ff5601b'/></function-type>
<function-type size-in-bits='64' id='4f9c86f7'><parameter type-id='eaa32e2f'/><parameter type-id='a6370261'/><parameter type-id='eaa32e2f'/><return type-id='3ff5601b'/></function-type>
<function-type size-in-bits='64' id='455dcb30'><parameter type-id='eaa32e2f'/><parameter type-id='bc47ccdc'/><parameter type-id='eaa32e2f'/><return type-id='3ff5601b'/></function-type>
<function-type size-in-bits='64' id='493feddf'><parameter type-id='eaa32e2f'/><parameter type-id='76d9a17b'/><return type-id='3ff5601b'/></function-type>
<function-type size-in-bits='64' id='b5298bfe'><parameter type-id='eaa32e2f'/><parameter type-id='76d9a17b'/><parameter type-id='76d9a17b'/><parameter type-id='eaa32e2f'/><parameter type-id='7408d286'/><return type-id='3ff5601b'/></function-type>
<function-type size-in-bits='64' id='b40d7ab2'><parameter type-id='eaa32e2f'/><parameter type-id='76d9a17b'/><parameter type-id='bf6904e4'/><return type-id='3ff5601b'/></function-type>
<function-type size-in-bits='64' id='05cbdf63'><parameter type-id='eaa32e2f'/><parameter type-id='76d9a17b'/><parameter type-id='c80f222e'/><parameter type-id='7408d286'/><return type-id='3ff5601b'/></function-type>
<function-type size-in-bits='64' id='2c75fec4'><parameter type-id='eaa32e2f'/><parameter type-id='76d9a17b'/><parameter type-id='7408d286'/><return type-id='3ff5601b'/></function-type>
<function-type size-in-bits='64' id='b96b6a3a'><parameter type-id='eaa32e2f'/><parameter type-id='76d9a17b'/><parameter type-id='7408d286'/><parameter type-id='b59d7dce'/><return type-id='3ff5601b'/></function-type>
<function-type size-in-bits='64' id='d6c3ec2a'><parameter type-id='eaa32e2f'/><parameter type-id='76d9a17b'/><parameter type-id='8f92235e'/><parameter type-id='7408d286'/><return type-id='3ff5601b'/></function-type>
<function-type size-in-bits='64' id='ffa6745b'><parameter type-id='eaa32e2f'/><parameter type-id='76d9a17b'/><parameter type-id='eaa32e2f'/><return type-id='3ff5601b'/></function-type>
<function-type size-in-bits='64' id='40a32bb6'><parameter type-id='eaa32e2f'/><parameter type-id='76d9a17b'/><parameter type-id='eaa32e2f'/><parameter type-id='bf6904e4'/><return type-id='3ff5601b'/></function-type>
<function-type size-in-bits='64' id='b776fd18'><parameter type-id='eaa32e2f'/><parameter type-id='76d9a17b'/><parameter type-id='eaa32e2f'/><parameter type-id='7408d286'/><return type-id='3ff5601b'/></function-type>
<function-type size-in-bits='64' id='522946e4'><parameter type-id='eaa32e2f'/><parameter type-id='76d9a17b'/><parameter type-id='eaa32e2f'/><parameter type-id='eaa32e2f'/><parameter type-id='7408d286'/><return type-id='3ff5601b'/></function-type>
<function-type size-in-bits='64' id='a0223050'><parameter type-id='eaa32e2f'/><parameter type-id='2b5156d5'/><parameter type-id='7408d286'/><return type-id='3ff5601b'/></function-type>
<function-type size-in-bits='64' id='7c5100f6'><parameter type-id='eaa32e2f'/><parameter type-id='2b5156d5'/><parameter type-id='a49ef9de'/><return type-id='3ff5601b'/></function-type>
<function-type size-in-bits='64' id='47bada11'><parameter type-id='eaa32e2f'/><parameter type-id='d42e7dff'/><return type-id='3ff5601b'/></function-type>
<function-type size-in-bits='64' id='50533305'><parameter type-id='eaa32e2f'/><parameter type-id='d42e7dff'/><parameter type-id='d42e7dff'/><parameter type-id='eaa32e2f'/><parameter type-id='361f7a7d'/><return type-id='3ff5601b'/></function-type>
<function-type size-in-bits='64' id='07f8b0e6'><parameter type-id='eaa32e2f'/><parameter type-id='d42e7dff'/><parameter type-id='36579728'/><return type-id='3ff5601b'/></function-type>
<function-type size-in-bits='64' id='4ba23fd2'><parameter type-id='eaa32e2f'/><parameter type-id='d42e7dff'/><parameter type-id='5dd2324a'/><parameter type-id='361f7a7d'/><return type-id='3ff5601b'/></function-type>
<function-type size-in-bits='64' id='119ece09'><parameter type-id='eaa32e2f'/><parameter type-id='d42e7dff'/><parameter type-id='361f7a7d'/><return type-id='3ff5601b'/></function-type>
<function-type size-in-bits='64' id='39f5c44b'><parameter type-id='eaa32e2f'/><parameter type-id='d42e7dff'/><parameter type-id='361f7a7d'/><parameter type-id='b59d7dce'/><return type-id='3ff5601b'/></function-type>
<function-type size-in-bits='64' id='10ffc647'><parameter type-id='eaa32e2f'/><parameter type-id='d42e7dff'/><parameter type-id='8f92235e'/><parameter type-id='361f7a7d'/><return type-id='3ff5601b'/></function-type>
<function-type size-in-bits='64' id='ad36c9a5'><parameter type-id='eaa32e2f'/><parameter type-id='d42e7dff'/><parameter type-id='eaa32e2f'/><return type-id='3ff5601b'/></function-type>
<function-type size-in-bits='64' id='95668512'><parameter type-id='eaa32e2f'/><parameter type-id='d42e7dff'/><parameter type-id='eaa32e2f'/><parameter type-id='36579728'/><return type-id='3ff5601b'/></function-type>
<function-type size-in-bits='64' id='44bc3c05'><parameter type-id='eaa32e2f'/><parameter type-id='d42e7dff'/><parameter type-id='eaa32e2f'/><parameter type-id='361f7a7d'/><return type-id='3ff5601b'/></function-type>
<function-type size-in-bits='64' id='6c864309'><parameter type-id='eaa32e2f'/><parameter type-id='d42e7dff'/><parameter type-id='eaa32e2f'/><parameter type-id='eaa32e2f'/><parameter type-id='361f7a7d'/><return type-id='3ff5601b'/></function-type>
<function-type size-in-bits='64' id='ab98e8f1'><parameter type-id='eaa32e2f'/><parameter type-id='b1eee329'/><parameter type-id='361f7a7d'/><return type-id='3ff5601b'/></function-type>
<function-type size-in-bits='64' id='97626b40'><parameter type-id='eaa32e2f'/><parameter type-id='b1eee329'/><parameter type-id='a49ef9de'/><return type-id='3ff5601b'/></function-type>
<function-type size-in-bits='64' id='0cbdade0'><parameter type-id='eaa32e2f'/><parameter type-id='9c313c2d'/><parameter type-id='7408d286'/><return type-id='3ff5601b'/></function-type>
<function-type size-in-bits='64' id='96e81f47'><parameter type-id='eaa32e2f'/><parameter type-id='9c313c2d'/><parameter type-id='361f7a7d'/><return type-id='3ff5601b'/></function-type>
<function-type size-in-bits='64' id='39bc65c6'><parameter type-id='eaa32e2f'/><parameter type-id='8f92235e'/><parameter type-id='90421557'/><parameter type-id='7408d286'/><parameter type-id='90421557'/><return type-id='3ff5601b'/></function-type>
<function-type size-in-bits='64' id='1adf3857'><parameter type-id='eaa32e2f'/><parameter type-id='8f92235e'/><parameter type-id='90421557'/><parameter type-id='361f7a7d'/><parameter type-id='90421557'/><return type-id='3ff5601b'/></function-type>
<function-type size-in-bits='64' id='9750b835'><parameter type-id='eaa32e2f'/><parameter type-id='8f92235e'/><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><return type-id='3ff5601b'/></function-type>
<function-type size-in-bits='64' id='ce1aacf3'><parameter type-id='eaa32e2f'/><parameter type-id='eaa32e2f'/><parameter type-id='eaa32e2f'/><parameter type-id='b59d7dce'/><return type-id='3ff5601b'/></function-type>
<function-type size-in-bits='64' id='609191f2'><parameter type-id='eaa32e2f'/><parameter type-id='8f92235e'/><return type-id='48b5725f'/></function-type>
<function-type size-in-bits='64' id='550a35bd'><parameter type-id='eaa32e2f'/><parameter type-id='8f92235e'/><parameter type-id='a0899a1b'/><parameter type-id='eaa32e2f'/><return type-id='48b5725f'/></function-type>
</abi-instr>
</abi-corpus>
