#pragma once

#include "roll/roll.h"

// How the error bounds of a result follow from those of its inputs. Cutoffs add up, since a result
// is wrong only if some die in it was stopped; and the coarsest resolution wins.

namespace pipsum::roll {

// Of a result that depends on two independent ones, and whose stopped rolls end in `range`.
[[nodiscard]] ErrorBounds of_both(const ErrorBounds& a, const ErrorBounds& b, Interval range = {});

// The same for `times` rolls of one.
[[nodiscard]] ErrorBounds of_many(const ErrorBounds& each, double times, Interval range = {});

// Of a roll that another chose. Had that one been stopped, it could have chosen any at all.
[[nodiscard]] ErrorBounds when_chosen_by(const ErrorBounds& chosen, const ErrorBounds& chooser);

[[nodiscard]] ErrorBounds bounds_of_map(const Distribution& roll, const Change& change);
[[nodiscard]] ErrorBounds bounds_of_combination(
    const Distribution& a, const Distribution& b,
    const std::function<Interval(Interval, Interval)>& of_ranges);

// Of adding up `die` as many times as some number in `counts`, and `mean` times on average.
[[nodiscard]] ErrorBounds bounds_of_repeat(const Distribution& die, Interval counts, double mean);

[[nodiscard]] ErrorBounds bounds_of_explosion(const Explosion& explosion, const Change& change);

// For chances that were rescaled from a part of all rolls, which had the chance `share`.
// Throws: a limit error when they would be no better than noise.
void magnify_bounds(Distribution& result, double share);

}  // namespace pipsum::roll
