#pragma once

#include <boost/container/small_vector.hpp>
#include <cstdint>
#include <map>
#include <numeric>
#include <span>
#include <vector>

#include "ops/pools/keep.h"

// The moves of the face-by-face method, apart from what is done on each.
namespace pipsum::face_walk {

inline constexpr std::uint64_t kMoveSteps = 250;

// Foreseeing the cost means making every move without its arithmetic, so their number is capped.
inline constexpr double kMostMoves = 3e6;

// Placing dice only ever leads to an earlier state, so one ordered map can be updated in place.
struct State {
  boost::container::small_vector<std::int32_t, 4> left;  // By kind.
  std::int32_t skip = 0;
  std::int32_t take = 0;

  bool operator<(const State& other) const {
    if (const auto [mine, theirs] = std::ranges::mismatch(left, other.left); mine != left.end())
      return *mine < *theirs;
    return std::pair(skip, take) < std::pair(other.skip, other.take);
  }
};

// One face of one kind.
struct Stop {
  std::int64_t face;
  std::size_t kind;
  std::size_t position;  // Among the kind's faces, from the lowest.
};

struct Walk {
  Walk(const Pool& pool, const std::vector<Window>& windows, std::span<const std::int32_t> times,
       Budget& budget)
      : times_last(times.size()) {
    std::partial_sum(times.rbegin(), times.rend(), times_last.begin());
    double faces = 0;
    for (const Distribution& kind : pool.kinds) faces += kind.size();
    if (faces > kMostMoves) Budget::refuse();
    for (std::size_t kind = 0; kind < pool.kinds.size(); ++kind) {
      std::size_t position = 0;
      for (const Rational& face : pool.kinds[kind].totals())
        stops.push_back({face.numerator(), kind, position++});
    }
    sort_by_total(stops, [](const Stop& stop) { return Rational(-Int128{stop.face}); }, budget);
    for (std::size_t i = 0; i < windows.size(); ++i) {
      State& start = starts.emplace_back(State{{},
                                               static_cast<std::int32_t>(windows[i].skip),
                                               static_cast<std::int32_t>(windows[i].take)});
      for (const std::int64_t count : pool.compositions[i].counts)
        start.left.push_back(static_cast<std::int32_t>(count));
    }
  }

  // How many times the last `places` kept dice count, together.
  [[nodiscard]] std::int32_t counted_last(std::int32_t places) const {
    return times_last.empty() || places == 0 ? places
                                             : times_last[static_cast<std::size_t>(places - 1)];
  }

  // Tells `visitor` of every way to place dice, face by face, until the kept places are full.
  template <class Visitor>
  void run(Visitor& visitor, Budget& budget) const {
    std::map<State, typename Visitor::Totals> states;
    const auto totals_of = [&](const State& state) -> auto& {
      budget.check_deadline(kMoveSteps + 10 * state.left.size());
      return states.try_emplace(state, visitor.none()).first->second;
    };
    for (std::size_t composition = 0; composition < starts.size(); ++composition) {
      if (starts[composition].take == 0) {
        visitor.keep_none(composition, starts[composition]);
      } else {
        visitor.start(composition, totals_of(starts[composition]));
      }
    }
    for (const Stop& stop : stops) {
      visitor.arrive(stop);
      budget.check_deadline(1000);
      for (auto entry = states.begin(); entry != states.end();) {
        budget.check_deadline(100);
        const bool stays = place(stop, entry->first, entry->second, visitor, totals_of);
        entry = stays ? std::next(entry) : states.erase(entry);
      }
    }
  }

  // Gives whether the state is still possible with no die on this face.
  template <class Visitor, class TotalsOf>
  bool place(const Stop& stop, const State& state, Visitor::Totals& totals, Visitor& visitor,
             const TotalsOf& totals_of) const {
    const std::int32_t left = state.left[stop.kind];
    if (left == 0) return true;
    const bool is_last_face = stop.position == 0;
    const std::int32_t enough = state.skip + state.take;
    const std::int32_t most = std::min(left, enough - 1);
    visitor.enter(totals, left, most);
    State next = state;
    for (std::int32_t placed = is_last_face ? left : 1; placed <= most; ++placed) {
      const std::int32_t kept = std::max(0, placed - state.skip);
      next.left[stop.kind] = left - placed;
      next.skip = state.skip - (placed - kept);
      next.take = state.take - kept;
      visitor.move(totals_of(next), placed, counted_last(state.take) - counted_last(next.take));
    }
    if (left >= enough) visitor.finish(state, counted_last(state.take));
    if (!is_last_face) visitor.stay(totals);
    return !is_last_face;
  }

  std::vector<Stop> stops;
  std::vector<State> starts;
  std::vector<std::int32_t> times_last;
};

}  // namespace pipsum::face_walk
