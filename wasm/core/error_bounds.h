#pragma once

#include <algorithm>
#include <limits>

namespace pipsum {

inline constexpr double kInfinity = std::numeric_limits<double>::infinity();

// The numbers from `low` to `high`; none, to begin with.
struct Interval {
  double low = kInfinity;
  double high = -kInfinity;

  [[nodiscard]] bool is_empty() const { return low > high; }

  bool operator==(const Interval&) const = default;

  friend Interval hull(Interval a, Interval b) {
    return {std::min(a.low, b.low), std::max(a.high, b.high)};
  }
  friend Interval operator+(Interval a, Interval b) {
    return a.is_empty() || b.is_empty() ? Interval{} : Interval{a.low + b.low, a.high + b.high};
  }
  friend Interval operator*(Interval a, Interval b) {
    if (a.is_empty() || b.is_empty()) return {};
    const auto times = [](double x, double y) { return x == 0 || y == 0 ? 0 : x * y; };
    const auto [least, most] = std::minmax(
        {times(a.low, b.low), times(a.low, b.high), times(a.high, b.low), times(a.high, b.high)});
    return {least, most};
  }
};

inline constexpr Interval kEverything{-kInfinity, kInfinity};

// A method that can make chances too low, as well as too high, resolves nothing finer than this.
inline constexpr double kFinestNoise = 1e-20;

// How far a distribution may be from the truth.
struct Doubt {
  // Approximate chances below this are not resolved.
  double resolution = 0;
  // A bound on the chance that an explosion was stopped.
  double cutoff = 0;
  // Where the totals of the rolls that were stopped might really have ended.
  Interval beyond;

  bool operator==(const Doubt&) const = default;

  // Of a result that depends on two independent ones.
  [[nodiscard]] static Doubt of_both(const Doubt& a, const Doubt& b, Interval beyond) {
    const double cutoff = std::min(1.0, a.cutoff + b.cutoff);
    return {std::max(a.resolution, b.resolution), cutoff, cutoff > 0 ? beyond : Interval{}};
  }

  // Of a roll that another chose. Had that one been stopped, it could have asked for any at all.
  [[nodiscard]] Doubt when_chosen_by(const Doubt& chooser) const {
    return of_both(*this, chooser, chooser.cutoff > 0 ? kEverything : beyond);
  }

  [[nodiscard]] Doubt repeated(double times, Interval new_beyond) const {
    return of_both({resolution, cutoff * times, {}}, {}, new_beyond);
  }
};

}  // namespace pipsum
