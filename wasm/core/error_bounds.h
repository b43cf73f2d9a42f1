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

// Leaves room for `kMinChance` to have been added up over every pair of totals.
inline constexpr double kFinestResolution = 1e-120;

// A method that can make chances too low, as well as too high, resolves nothing finer than this.
inline constexpr double kFinestNoise = 1e-20;

// How far a distribution may be from the truth. An operation sets only the resolution that its own
// method loses; roll/bounds.h adds what its inputs bring.
struct ErrorBounds {
  // Approximate chances below this are not resolved.
  double resolution = 0;
  // A bound on the chance that an explosion or a game was stopped.
  double cutoff = 0;
  // Where the totals of the rolls that were stopped might really have ended.
  Interval truncated_range{};

  bool operator==(const ErrorBounds&) const = default;
};

}  // namespace pipsum
