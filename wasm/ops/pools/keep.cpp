#include "ops/pools/keep.h"

#include "ops/arithmetic.h"
#include "ops/pools/keep_methods.h"
#include "ops/sums/repeated_sum.h"

namespace pipsum {
namespace {

// The methods count dice in 32 bits.
constexpr std::int64_t kMostDice = 1'000'000'000;

std::int64_t dice_in(const Pool::Composition& composition) {
  std::int64_t dice = 0;
  for (const std::int64_t count : composition.counts) {
    dice += count;
    if (dice > kMostDice) Budget::refuse();
  }
  return dice;
}

bool are_fair_from_one_face(const Pool& pool) {
  return std::ranges::all_of(pool.kinds, [&](const Distribution& kind) {
    return as_fair_sum(kind, 1) && kind.min() == pool.kinds[0].min();
  });
}

// Horner's rule multiplies by a whole die for each kept place, which pays for a fair die, or for a
// short one when many are kept.
bool suits_horner(const Distribution& die, std::int64_t take) {
  const bool is_dense = (die.max() - die.min()).to_double() < 4 * die.size();
  return take > 1 && is_dense &&
         (as_fair_sum(die, 1) || 2 * die.size() < static_cast<double>(take));
}

Distribution from_the_top(const Pool& pool, const std::vector<Window>& windows,
                          const FaceScore& worth, std::span<const std::int32_t> times,
                          Budget& budget) {
  const auto [skip, take] = windows[0];
  if (!worth && times.empty() && !budget.uses_plain_methods && windows.size() == 1 && skip == 0 &&
      take > 0 && take < dice_in(pool.compositions[0])) {
    const Distribution& first = pool.kinds[0];
    check_totals(Int128{first.min().numerator()} * take, Int128{first.max().numerator()} * take,
                 static_cast<double>(take) * (first.size() - 1));
    if (pool.kinds.size() == 1 && suits_horner(first, take))
      return keep_highest_by_horner(first, pool.compositions[0].counts[0], take, budget);
    if (pool.kinds.size() > 1 && take > 1 && are_fair_from_one_face(pool) &&
        budget.reserve(true, cost_of_fair_kinds(pool, take), {})) {
      return keep_highest_of_fair_kinds(pool, take, budget);
    }
  }
  return keep_face_by_face(
      pool, windows, worth ? worth : [](std::int64_t face) { return Distribution(face); }, times,
      budget);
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

Distribution keep(const Pool& pool, const std::vector<KeepStep>& steps, const FaceScore& worth,
                  Budget& budget, std::vector<std::int32_t> times) {
  std::vector<Window> windows;
  std::vector<Window> mirrored;
  std::int64_t lean = 0;
  for (const Pool::Composition& composition : pool.compositions) {
    const std::int64_t dice = dice_in(composition);
    const auto [skip, take] = windows.emplace_back(window_of(steps, dice));
    lean += skip - mirrored.emplace_back(Window{dice - skip - take, take}).skip;
    budget.check_deadline(10 * steps.size());
  }
  // The walk ends once the kept places are full, so it starts from the end that they are nearer.
  if (lean <= 0) return from_the_top(pool, windows, worth, times, budget);

  std::ranges::reverse(times);
  Pool turned{{}, pool.compositions, pool.has_exact_weights};
  for (const Distribution& kind : pool.kinds) turned.kinds.push_back(negate(kind, budget));
  if (!worth) return negate(from_the_top(turned, mirrored, {}, times, budget), budget);
  return from_the_top(
      turned, mirrored, [&](std::int64_t face) { return worth(-face); }, times, budget);
}

}  // namespace pipsum
