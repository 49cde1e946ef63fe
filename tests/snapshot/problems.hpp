// A run of each kind of object. The fixtures were saved from these, so their options stay.
#pragma once

#include "run.hpp"

namespace snapshot_test {

#define F(name) KAC_FUNCTION(Real, name)
#define OPTIONS(type, ...) (type{.size = sizeof(type), __VA_ARGS__})

template <class Real>
struct Problems {
  using R = Run<Real>;
  using M = Models<Real>;
  using Kernel = KAC_TYPE(Real, kernel);
  using SamplerOptions = KAC_TYPE(Real, sampler_options);
  using PathOptions = KAC_TYPE(Real, path_chain_options);
  using PmmhOptions = KAC_TYPE(Real, pmmh_options);
  using ConfinementOptions = KAC_TYPE(Real, confinement_options);
  using Turn = std::uint32_t;

  static void make_filter(R& r) { r.add(F(filter_init), M::filter, r.options()); }
  static kac_status step(R& r, Turn t) { return F(filter_step)(r[0], M::observations + t, nullptr); }
  static Real log_z(R& r) { return F(cloud_log_z)(r[0]); }

  static void make_history(R& r) {
    make_filter(r);
    r.add(F(history_init), OPTIONS(kac_history_options, .count = r.count, .dimension = 2, .payload_bytes = 1,
                                   .capacity = 3, .ring = 1));
  }
  static kac_status step_and_record(R& r, Turn t) {
    r.note(step(r, t));
    return F(history_record)(r[1], r[0]);
  }

  static Real mean_of(R& r, KAC_TYPE(Real, cloud)* cloud) {
    Real mean[2] = {};
    r.note(F(cloud_mean)(cloud, KAC_AFTER_WEIGHTING, mean));
    return mean[0];
  }
  template <class Handle>
  static Real mean_at(R& r, std::size_t index, std::uint64_t step,
                      kac_status (*at)(Handle*, std::uint64_t, KAC_TYPE(Real, cloud)**)) {
    KAC_TYPE(Real, cloud)* cloud = nullptr;
    r.note(at(r[index], step, &cloud));
    return mean_of(r, cloud);
  }
  template <class Handle>
  static Real running_mean(R& r, kac_status (*read)(Handle*, std::uint32_t, Real*)) {
    Real mean = 0;
    r.note(read(r[0], 0, &mean));
    return mean;
  }
  template <class Handle>
  static Real long_run(R& r, kac_status (*read)(Handle*, KAC_TYPE(Real, estimate)*)) {
    KAC_TYPE(Real, estimate) estimate{};
    r.note(trusting(read(r[0], &estimate)));
    return estimate.value + estimate.error;
  }

  // These runs are too small to be trusted, and some stop at a cap on purpose.
  static kac_status trusting(kac_status status) {
    return status == KAC_DEGENERATE || status == KAC_CAP_REACHED ? kac_status{KAC_OK} : status;
  }

  static constexpr typename R::Problem all[] = {
      {"resampler", [](R& r) { r.add(F(resampler_init), r.count); },
       [](R& r, Turn t) {
         return t == 0 ? F(resampler_set_log_weights)(r[0], M::observations, 9) : kac_status{KAC_OK};
       },
       [](R& r) { return F(resampler_log_mean_weight)(r[0]) + F(resampler_effective_sample_size)(r[0]); }},
      {"system", [](R& r) { r.add(F(system_init), M::shape, r.options()); },
       [](R& r, Turn) {
         r.note(F(system_run)(r[0], M::move, M::bell, nullptr, 1));
         return F(system_weight)(r[0], M::bell, nullptr);
       },
       log_z},
      {"filter", make_filter, step, log_z},
      {"history", make_history, step_and_record,
       [](R& r) { return mean_at(r, 1, F(history_first_step)(r[1]), F(history_at)); }},
      {"fixed_lag",
       [](R& r) {
         make_filter(r);
         r.add(F(fixed_lag_init), OPTIONS(kac_fixed_lag_options, .count = r.count, .dimension = 2,
                                          .payload_bytes = 1, .lag = 5));
       },
       [](R& r, Turn t) {
         r.note(step(r, t));
         return F(fixed_lag_record)(r[1], r[0]);
       },
       [](R& r) { return mean_at(r, 1, F(fixed_lag_first_step)(r[1]), F(fixed_lag_at)); }},
      {"lineage",
       [](R& r) {
         make_filter(r);
         r.add(F(lineage_init), OPTIONS(kac_lineage_options, .count = r.count, .sums = 1));
       },
       [](R& r, Turn t) {
         r.note(step(r, t));
         return F(lineage_add)(r[1], r[0], M::add_state, nullptr);
       },
       [](R& r) { return mean_of(r, r[1]); }},
      {"backward",
       [](R& r) {
         make_history(r);
         r.add(F(backward_init), OPTIONS(kac_backward_options, .count = r.count, .dimension = 2,
                                         .payload_bytes = 1, .capacity = 3, .paths = 5));
       },
       [](R& r, Turn t) {
         if (t < 2) return step_and_record(r, t);
         if (t == 2) {
           r.note(step_and_record(r, t));
           return F(backward_start)(r[2], r[1], 7);
         }
         r.note(F(backward_set_history)(r[2], r[1]));
         return t < 5 ? F(backward_step)(r[2], &M::filter, nullptr) : kac_status{KAC_OK};
       },
       [](R& r) {
         r.note(F(backward_set_history)(r[2], r[1]));
         return mean_at(r, 2, F(backward_reached)(r[2]), F(backward_at));
       }},
      {"rejuvenator",
       [](R& r) {
         make_filter(r);
         r.add(F(rejuvenator_init), M::target, nullptr, OPTIONS(kac_rejuvenation_options, .count = r.count));
       },
       [](R& r, Turn t) {
         r.note(step(r, t));
         return F(rejuvenator_move)(r[1], r[0]);
       },
       [](R& r) { return F(rejuvenator_acceptance_rate)(r[1]); }},
      {"refresher",
       [](R& r) {
         make_filter(r);
         r.add(F(refresher_init), M::shape, OPTIONS(kac_rejuvenation_options, .count = r.count));
       },
       [](R& r, Turn t) { return F(refresher_step)(r[1], r[0], M::observations + t, nullptr); },
       [](R& r) { return F(refresher_acceptance_rate)(r[1]); }},
      {"kalman", [](R& r) { r.add(F(kalman_init), M::kalman, r.count / 4); },
       [](R& r, Turn t) {
         const KAC_TYPE(Real, kalman_map) still = {M::identity, nullptr, M::identity};
         if (t == 1) r.note(F(kalman_set_transition)(r[0], &still, nullptr));
         return F(kalman_step)(r[0], M::observations + t, nullptr);
       },
       [](R& r) {
         Real mean[2] = {};
         r.note(F(kalman_smoothed)(r[0], F(kalman_first_time)(r[0]), 1, mean, nullptr, 0));
         return F(kalman_log_likelihood)(r[0]) + mean[0];
       }},
      {"interacting", [](R& r) { r.add(F(interacting_init), M::regime, M::linear_model, r.options()); },
       [](R& r, Turn t) { return F(interacting_step)(r[0], M::observations + t, nullptr); },
       [](R& r) {
         Real mean = 0;
         r.note(F(interacting_state)(r[0], KAC_BEFORE_WEIGHTING, &mean, nullptr));
         return log_z(r) + mean;
       }},
      // Chains that are saved as they warm up, and a guided walk with its directions.
      {"warm_up",
       [](R& r) {
         r.add(F(chains_init), M::chains, OPTIONS(Kernel, .kind = KAC_RANDOM_WALK),
               OPTIONS(kac_chains_options, .count = r.count / 4, .seed = r.seed, .warm_up = 500));
       },
       [](R& r, Turn t) { return t < 5 ? F(chains_warm_up)(r[0], 75) : F(chains_run)(r[0], 9); },
       [](R& r) { return F(chains_scale)(r[0]); }},
      {"chains",
       [](R& r) {
         r.add(
             F(chains_init), M::chains, OPTIONS(Kernel, .kind = KAC_GUIDED_WALK),
             OPTIONS(kac_chains_options, .count = r.count / 4, .seed = r.seed, .warm_up = 20, .thinning = 2));
       },
       [](R& r, Turn) { return F(chains_run)(r[0], 13); },
       [](R& r) { return running_mean(r, F(chains_mean)); }},
      {"sampler",
       [](R& r) {
         r.add(F(sampler_init), M::sampler, nullptr,
               OPTIONS(SamplerOptions, .count = r.count, .seed = r.seed, .form = KAC_ANNEALING, .moves = 2));
       },
       [](R& r, Turn) { return F(sampler_step)(r[0]); },
       [](R& r) { return log_z(r) + F(sampler_best_state)(r[0])[0] + F(sampler_schedule)(r[0])[0]; }},
      // It is saved half way through a stage.
      {"rejection",
       [](R& r) {
         r.add(F(sampler_init), M::sampler, nullptr,
               OPTIONS(SamplerOptions, .count = r.count, .seed = r.seed, .rejection = 1, .most_steps = 2));
       },
       [](R& r, Turn) { return trusting(F(sampler_step)(r[0])); },
       [](R& r) { return F(sampler_acceptance_rate)(r[0]); }},
      {"path_chain",
       [](R& r) {
         r.add(F(path_chain_init), M::filter, M::short_series,
               OPTIONS(PathOptions, .count = r.count, .seed = r.seed, .method = KAC_BACKWARD_GIBBS));
       },
       [](R& r, Turn) { return F(path_chain_run)(r[0], 1); },
       [](R& r) { return running_mean(r, F(path_chain_mean)); }},
      {"prior_paths",
       [](R& r) {
         r.add(F(path_chain_init), M::filter, M::short_series,
               OPTIONS(PathOptions, .count = r.count, .seed = r.seed, .method = KAC_PRIOR_PATHS));
       },
       [](R& r, Turn) { return F(path_chain_run)(r[0], 2); },
       [](R& r) { return running_mean(r, F(path_chain_mean)); }},
      {"pmmh",
       [](R& r) {
         r.add(F(pmmh_init), M::parameters, M::filter, M::short_series,
               OPTIONS(PmmhOptions, .count = r.count, .seed = r.seed, .chains = 2, .warm_up = 8,
                       .correlation = 0.5F));
       },
       [](R& r, Turn) { return F(pmmh_run)(r[0], 2); }, [](R& r) { return running_mean(r, F(pmmh_mean)); }},
      {"islands",
       [](R& r) {
         r.add(F(islands_init), M::filter,
               OPTIONS(kac_options, .count = 3, .seed = r.seed, .when = KAC_EVERY_STEP), r.options());
       },
       [](R& r, Turn t) { return F(islands_step)(r[0], M::observations + t, nullptr); }, log_z},
      {"smc2",
       [](R& r) {
         r.add(F(smc2_init), M::parameters, M::filter, r.options(), OPTIONS(kac_options, .count = 2),
               nullptr);
       },
       [](R& r, Turn) { return trusting(F(smc2_step)(r[0], &M::series)); }, log_z},
      {"kalman_sampler",
       [](R& r) { r.add(F(kalman_sampler_init), M::parameters, M::linear_model, r.options(), nullptr); },
       [](R& r, Turn) { return trusting(F(kalman_sampler_step)(r[0], &M::series)); }, log_z},
      {"twisted", [](R& r) { r.add(F(twisted_init), M::twisted, r.options()); },
       [](R& r, Turn) { return F(twisted_run)(r[0], nullptr, 1); }, log_z},
      {"spectrum",
       [](R& r) {
         r.add(F(spectrum_init), M::dense, r.options(), OPTIONS(kac_spectrum_options, .burn_in = 32));
       },
       [](R& r, Turn t) { return F(spectrum_run)(r[0], t == 0 ? 384 : 15); },
       [](R& r) { return long_run(r, F(spectrum_log_eigenvalue)); }},
      {"confinement",
       [](R& r) {
         r.add(F(confinement_init), M::confinement, r.options(),
               OPTIONS(ConfinementOptions, .burn_in = 32, .bins = 2, .low = -2, .high = 2));
       },
       [](R& r, Turn t) { return F(confinement_run)(r[0], t == 0 ? 384 : 15); },
       [](R& r) { return long_run(r, F(confinement_stationary_mean)); }},
      {"walks", [](R& r) { r.add(F(walks_init), OPTIONS(kac_lattice, .most_steps = 15), r.options()); },
       [](R& r, Turn) { return F(walks_run)(r[0], 2); }, log_z},
      {"splitting", [](R& r) { r.add(F(splitting_init), M::splitting, r.options(), nullptr); },
       [](R& r, Turn) { return trusting(F(splitting_run)(r[0], 20)); },
       [](R& r) { return F(splitting_level)(r[0]); }},
  };
};

#undef OPTIONS
#undef F

}  // namespace snapshot_test
