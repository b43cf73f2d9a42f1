#include "roll/bounds.h"

#include "core/diagnostic.h"

namespace pipsum::roll {
namespace {

constexpr double kCoarsestResolution = 1e-8;
constexpr double kRounding = 1e-17;

}  // namespace

ErrorBounds of_both(const ErrorBounds& a, const ErrorBounds& b, Interval range) {
  const double cutoff = std::min(1.0, a.cutoff + b.cutoff);
  return {std::max(a.resolution, b.resolution), cutoff, cutoff > 0 ? range : Interval{}};
}

ErrorBounds of_many(const ErrorBounds& each, double times, Interval range) {
  return of_both({each.resolution, each.cutoff * times}, {}, range);
}

ErrorBounds when_chosen_by(const ErrorBounds& chosen, const ErrorBounds& chooser) {
  return of_both(chosen, chooser, chooser.cutoff > 0 ? kEverything : chosen.truncated_range);
}

ErrorBounds bounds_of_map(const Distribution& roll, const Change& change) {
  return of_many(roll.bounds, 1, change.of_range(roll.bounds.truncated_range));
}

ErrorBounds bounds_of_combination(const Distribution& a, const Distribution& b,
                                  const std::function<Interval(Interval, Interval)>& of_ranges) {
  const auto if_stopped = [&](Interval x, Interval y) {
    return x.is_empty() || y.is_empty() ? Interval{} : of_ranges(x, y);
  };
  return of_both(a.bounds, b.bounds,
                 hull(if_stopped(a.bounds.truncated_range, b.untruncated_range()),
                      if_stopped(a.untruncated_range(), b.bounds.truncated_range)));
}

// One die was stopped, and the others may show anything.
ErrorBounds bounds_of_repeat(const Distribution& die, Interval counts, double mean) {
  const Interval others{std::max(counts.low - 1, 0.0), counts.high - 1};
  return of_many(die.bounds, mean, die.bounds.truncated_range + die.untruncated_range() * others);
}

ErrorBounds bounds_of_explosion(const Explosion& explosion, const Change& change) {
  const auto& [die, rule, is_trigger, triggers, depth, cutoff] = explosion;
  const auto range_of = [&](bool triggering, bool is_added) {
    Interval range;
    for (std::size_t i = 0; i < is_trigger.size(); ++i) {
      if (is_trigger[i] != triggering) continue;
      const auto value = static_cast<double>(
          explosion.value_of(die.totals()[i].numerator(), is_added, change.of_total));
      range = hull(range, {value, value});
    }
    return range;
  };
  // A stopped die has shown a trigger on every throw; any more triggers follow, and then an end.
  const Interval added = range_of(true, /*is_added=*/true);
  const Interval last =
      hull(range_of(false, /*is_added=*/true), rule.may_end_on_trigger ? added : Interval{});
  const Interval stopped = range_of(true, /*is_added=*/false) +
                           added * Interval{static_cast<double>(depth), kInfinity} + last;
  // Or one of its throws was itself a stopped explosion.
  const Interval range = hull(stopped, added * Interval{0, kInfinity} + die.bounds.truncated_range);
  return of_both(of_many(die.bounds, static_cast<double>(depth) + 1), {0, cutoff},
                 rule.compounds ? change.of_range(range) : range);
}

void magnify_bounds(Distribution& result, double share) {
  auto& [resolution, cutoff, truncated_range] = result.bounds;
  cutoff = std::min(1.0, cutoff / share);
  resolution /= share;
  if (!result.is_exact() && resolution < kFinestNoise) {
    // The only error is then that of chances raised to `kMinChance`, which cannot pass their size.
    double suspect = 0;
    for (const double chance : result.weights<double>())
      suspect += chance * kRounding < resolution ? chance : 0;
    resolution = std::clamp(suspect, kFinestResolution, resolution);
  }
  if (resolution > kCoarsestResolution)
    throw Error(ErrorCode::limit, Phrase("too-rare-to-rescale"));
}

}  // namespace pipsum::roll
