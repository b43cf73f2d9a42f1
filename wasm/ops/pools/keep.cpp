#include "ops/pools/keep.h"

#include <array>
#include <cmath>
#include <numeric>

#include "core/long_fractions.h"
#include "ops/arithmetic.h"
#include "ops/pools/dense_keep.h"
#include "ops/pools/drop_lowest.h"
#include "ops/pools/face_walk.h"
#include "ops/pools/fair_keep.h"
#include "ops/pools/horner_keep.h"

namespace pipsum {
namespace {

// The walk counts dice in 32 bits.
constexpr std::int64_t kMostDice = 1'000'000'000;

std::int64_t dice_in(const PoolContents::Composition& composition) {
  std::int64_t dice = 0;
  for (const std::int64_t count : composition.counts) {
    dice += count;
    if (dice > kMostDice) Budget::refuse();
  }
  return dice;
}

// Keeping, as a fold for `walk_faces`. To drop the highest of 6, 6, 4, 1 and keep the next two, it
// goes {skip 1, take 2}, then {0, 1} having scored one six, then {0, 0} having scored the four.
struct KeepFold : Fold {
  struct State {
    int skip = 0;
    int take = 0;
    auto operator<=>(const State&) const = default;
  };

  static constexpr bool kTakesCopiesInParts = true;

  KeepFold(const std::vector<Window>& all_windows, const FaceScore& face_score,
           const std::vector<int>& times)
      : windows(all_windows), times_of_last(times.size() + 1) {
    if (face_score) score = face_score;
    std::partial_sum(times.rbegin(), times.rend(), times_of_last.begin() + 1);
    const auto most = static_cast<int>(std::ranges::max(windows, {}, &Window::take).take);
    most_dice_scored = most;
    most_times_scored = times_scored({0, most}, {});
  }

  [[nodiscard]] State start(std::size_t composition) const {
    const auto [skip, take] = windows[composition];
    return {take > 0 ? static_cast<int>(skip) : 0, static_cast<int>(take)};
  }

  static State next(State state, std::int64_t /*face*/, int copies) {
    const int skipped = std::min(copies, state.skip);
    return {state.skip - skipped, state.take - (copies - skipped)};
  }

  static int copies_to_finish(State state) { return state.skip + state.take; }

  [[nodiscard]] int times_scored(State before, State after) const {
    if (times_of_last.size() == 1) return before.take - after.take;
    return times_of_last[static_cast<std::size_t>(before.take)] -
           times_of_last[static_cast<std::size_t>(after.take)];
  }

  const std::vector<Window>& windows;
  // How many times the last 0, 1, 2... kept dice count together, if some do not count once.
  std::vector<int> times_of_last;
};

// The total of `window`, if the pool suits a method that is quicker than `walk_faces`.
// Requires: one composition, of which some dice are kept and some are not.
std::optional<Distribution> try_keep(const PoolContents& pool, Window window, Budget& budget) {
  assert(pool.compositions.size() == 1 && window.take > 0);
  const Distribution& die = pool.kinds[0];
  const std::int64_t count = pool.compositions[0].counts[0];
  const bool is_one_kind = pool.kinds.size() == 1;
  const bool keeps_highest = window.skip == 0;
  if (is_one_kind) {
    check_totals(Int128{die.min().numerator()} * window.take,
                 Int128{die.max().numerator()} * window.take,
                 static_cast<double>(window.take) * (die.size() - 1));
  }
  const FairKeep fair(pool, window.take);
  const DropLowest drop{die, count, window};
  const HornerKeep horner{die, count, window.take};
  const DenseKeep dense{die, count, window};
  constexpr Estimate unsuitable{kUnsuitable, kUnsuitable};
  std::array estimates{keeps_highest ? fair.estimate() : unsuitable,
                       is_one_kind ? dense.estimate() : unsuitable,
                       is_one_kind && drop.dropped > 0 ? drop.estimate() : unsuitable,
                       is_one_kind && keeps_highest ? horner.estimate() : unsuitable};
  // Unlike counts, the walk's chances cost no more for many dice than for few.
  const auto take = static_cast<double>(window.take);
  const double walk_steps = 4 * walked_totals(die, window.take) *
                            std::pow(take, static_cast<double>(pool.kinds.size() - 1));
  if (estimates[0].approximate.steps > walk_steps) estimates[0].approximate = kUnsuitable;

  const auto quickest = [&](Cost Estimate::* form) {
    return std::ranges::min_element(estimates, {},
                                    [&](const Estimate& each) { return (each.*form).steps; });
  };
  const Cost exact = quickest(&Estimate::exact)->exact;
  if (std::isinf(exact.steps)) return {};
  const bool is_exact = budget.can_be_exact(pool.is_exact(), {exact});
  const Estimate& chosen = *quickest(is_exact ? &Estimate::exact : &Estimate::approximate);
  if (!is_exact && std::isinf(chosen.approximate.steps)) return {};
  // Over two faces, the walk has few states however many dice there are.
  if (!is_exact && die.size() <= 2 && budget.forbids(chosen.approximate)) return {};
  Progress progress = budget.reserve(is_exact, chosen);
  switch (&chosen - estimates.data()) {
    case 0:
      return fair.run(progress);
    case 1:
      return run_method(dense, progress);
    case 2:
      return run_method(drop, progress);
    default:
      return run_method(horner, progress);
  }
}

Distribution keep_windows(const PoolContents& pool, const std::vector<Window>& windows,
                          const FaceScore& score, const std::vector<int>& times, Budget& budget) {
  const std::int64_t take = windows[0].take;
  const bool is_plain_keep = !score && times.empty() && windows.size() == 1 && take > 0 &&
                             take < dice_in(pool.compositions[0]);
  if (is_plain_keep && !budget.uses_plain_methods) {
    if (auto total = try_keep(pool, windows[0], budget)) return *std::move(total);
  }
  return walk_faces(pool, KeepFold(windows, score, times), budget);
}

// Whether a walk from the highest face, which counts nested kinds as one, is less work than one
// from the lowest, which has a state for each mix of them.
bool is_quicker_nested(const PoolContents& pool, Window from_top, Window from_bottom,
                       Budget& budget) {
  const std::size_t kinds = pool.kinds.size();
  if (kinds < 2 || pool.compositions.size() > 1) return false;
  const NestedKinds nested(pool, budget);
  if (nested.kinds.size() + 1 < kinds) return false;
  double mixes = 1;
  double fewest_faces = kInfinity;
  for (std::size_t kind = 0; kind < kinds; ++kind) {
    mixes *= static_cast<double>(pool.compositions[0].counts[kind] + 1);
    fewest_faces = std::min(fewest_faces, pool.kinds[kind].size());
  }
  // From the lowest, most of the kept dice are placed within the shortest kind's faces.
  const double down = static_cast<double>(from_top.skip + from_top.take) *
                      pool.kinds[nested.tallest].size() / fewest_faces;
  const auto up = static_cast<double>(from_bottom.skip + from_bottom.take);
  return down * down < up * std::min(mixes, multisets(static_cast<double>(kinds + 1), up - 1));
}

// The methods need whole faces. Ranks serve where only the order of faces matters, which is when
// one die is kept or scores are added. Otherwise faces are put over a common denominator.
Distribution keep_fractions(PoolContents pool, const std::vector<KeepStep>& steps,
                            const FaceScore& score, Budget& budget) {
  const std::int64_t take = window_of(steps, dice_in(pool.compositions[0])).take;
  std::vector<Rational> faces;
  for (const Distribution& kind : pool.kinds)
    faces.insert(faces.end(), kind.totals().begin(), kind.totals().end());
  sort_by_total(faces, std::identity(), budget);

  Unary to_whole = [&](Rational face) {
    return std::ranges::lower_bound(faces, face) - faces.begin();
  };
  Unary from_whole = [&](Rational rank) {
    return faces[static_cast<std::size_t>(rank.numerator())];
  };
  if (!score && take != 1) {
    const double largest = std::max({1.0, -faces.front().to_double(), faces.back().to_double()}) *
                           static_cast<double>(take);
    Rational scale = 1;
    for (const Rational& face : faces) {
      const std::int64_t missing =
          face.denominator() / std::gcd(scale.numerator(), face.denominator());
      if (face.is_long() || scale.to_double() * static_cast<double>(missing) * largest >
                                static_cast<double>(kMaxTotal))
        refuse_long_fraction();
      scale = scale * missing;
    }
    to_whole = [scale](Rational face) { return face * scale; };
    from_whole = [scale](Rational total) { return total / scale; };
  }

  for (Distribution& kind : pool.kinds) kind.change_totals(to_whole);
  if (score)
    return keep(
        std::move(pool), steps, [&](Rational rank) { return score(from_whole(rank)); }, budget);
  Distribution total = keep(std::move(pool), steps, {}, budget);
  total.change_totals(from_whole);
  return total;
}

}  // namespace

Window window_of(const std::vector<KeepStep>& steps, std::int64_t dice) {
  Window window{0, dice};
  for (const auto& [keeps, highest, count] : steps) {
    const std::int64_t named = std::min(count, window.take);
    const std::int64_t survivors = keeps ? named : window.take - named;
    if (keeps != highest) window.skip += window.take - survivors;
    window.take = survivors;
  }
  return window;
}

double walked_totals(const Distribution& die, std::int64_t take) {
  return die.size() * (die.range().high - die.range().low) *
         std::pow(static_cast<double>(take), 3) / 12;
}

std::optional<Window> lasting_window(const std::vector<KeepStep>& steps) {
  constexpr std::int64_t endless = std::int64_t{1} << 60;
  const Window window = window_of(steps, endless);
  return window.take > endless / 2 ? std::nullopt : std::optional(window);
}

Distribution keep(PoolContents pool, const std::vector<KeepStep>& steps, const FaceScore& score,
                  Budget& budget, std::vector<int> times) {
  if (!std::ranges::all_of(pool.kinds, &Distribution::is_whole))
    return keep_fractions(std::move(pool), steps, score, budget);

  std::vector<Window> from_top;
  std::vector<Window> from_bottom;
  std::int64_t skipped_more_from_top = 0;
  for (const PoolContents::Composition& composition : pool.compositions) {
    const std::int64_t dice = dice_in(composition);
    const auto [skip, take] = from_top.emplace_back(window_of(steps, dice));
    skipped_more_from_top += skip - from_bottom.emplace_back(Window{dice - skip - take, take}).skip;
    budget.check_deadline(10 * steps.size());
  }
  assert(times.empty() || (from_top.size() == 1 && std::ssize(times) == from_top[0].take));
  if (skipped_more_from_top <= 0 || is_quicker_nested(pool, from_top[0], from_bottom[0], budget))
    return keep_windows(pool, from_top, score, times, budget);

  // Every method goes from the highest face, and ends once the kept places are full. So where those
  // are nearer the bottom, it is quicker on the negated dice.
  std::ranges::reverse(times);
  for (Distribution& kind : pool.kinds) kind = negate(kind, budget);
  if (!score) return negate(keep_windows(pool, from_bottom, {}, times, budget), budget);
  return keep_windows(
      pool, from_bottom, [&](Rational face) { return score(-face); }, times, budget);
}

}  // namespace pipsum
