// Every kind of object in one precision. Like the library's entry points, it is read once for each.
// clang-format off
#include "callbacks.inc"
#include "models.inc"
#include "filters.inc"
#include "linear.inc"
#include "rare_events.inc"
#include "chains.inc"
#include "sampler.inc"
#include "nested.inc"
#include "followers.inc"
#include "rejuvenation.inc"
// clang-format on

// For the kinds that need no companion.
Part& add_alone(Parts& parts, Workshop& shop, Kind kind) {
  switch (kind) {
    case Kind::system: return add<System>(parts, kind, shop);
    case Kind::filter: return add<Filter>(parts, kind, shop);
    case Kind::resampler: return add<Resampler>(parts, kind, shop);
    case Kind::interacting: return add<Interacting>(parts, kind, shop);
    case Kind::twisted: return add<Twisted>(parts, kind, shop);
    case Kind::confinement: return add<Confinement>(parts, kind, shop);
    case Kind::spectrum: return add<Spectrum>(parts, kind, shop);
    case Kind::walks: return add<Walks>(parts, kind, shop);
    case Kind::sampler: return add<Sampler>(parts, kind, shop);
    case Kind::islands: return add<Islands>(parts, kind, shop);
    case Kind::smc2: return add<Smc2>(parts, kind, shop);
    case Kind::kalman_sampler: return add<KalmanSampler>(parts, kind, shop);
    case Kind::chains: return add<Chains>(parts, kind, shop);
    case Kind::path_chain: return add<PathChain>(parts, kind, shop);
    case Kind::pmmh: return add<Pmmh>(parts, kind, shop);
    case Kind::splitting: return add<Splitting>(parts, kind, shop);
    default: return add<Kalman>(parts, kind, shop);
  }
}

void add_with_companions(Parts& parts, Workshop& shop, Kind kind) {
  if (kind < Kind::history) return static_cast<void>(add_alone(parts, shop, kind));
  Kind source_kind = Kind::filter;
  if (kind != Kind::backward && kind != Kind::refresher && shop.input.flag()) {
    source_kind = kind == Kind::rejuvenator
                      ? Kind::system
                      : shop.input.pick({Kind::system, Kind::interacting, Kind::twisted, Kind::confinement,
                                         Kind::spectrum, Kind::sampler, Kind::kalman_sampler});
  }
  auto& source = static_cast<Particles&>(add_alone(parts, shop, source_kind));
  if (!source.made) return;
  switch (kind) {
    case Kind::history: add<History>(parts, kind, shop, source); break;
    case Kind::fixed_lag: add<FixedLag>(parts, kind, shop, source); break;
    case Kind::lineage: add<Lineage>(parts, kind, shop, source); break;
    case Kind::rejuvenator: add<Rejuvenator>(parts, kind, shop, source); break;
    case Kind::refresher: add<Refresher>(parts, kind, shop, static_cast<Filter&>(source)); break;
    default:
      History& history = add<History>(parts, Kind::history, shop, source);
      add<Backward>(parts, kind, shop, history, static_cast<Filter&>(source));
  }
}
