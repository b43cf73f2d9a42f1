#include "ops/pools/thrown_pool.h"

namespace pipsum {
namespace {

// The place of the first face that is not above `face`.
std::size_t place_of(const Faces& pool, Value face, const Values& values) {
  const auto is_above = [&](const Shown& shown) { return values.is_above(shown.face, face); };
  return static_cast<std::size_t>(std::ranges::partition_point(pool, is_above) - pool.begin());
}

// Fractions may lie between the faces of a run, so each face looks for the one above it.
std::int64_t longest_straight(const Faces& pool, Values& values) {
  std::vector<std::int64_t> runs;
  std::int64_t longest = 0;
  for (const auto& [face, copies] : pool) {
    const Value above = runs.empty() ? face : values.sum(face, 1);
    const std::size_t place = place_of(pool, above, values);
    runs.push_back(place < runs.size() && pool[place].face == above ? runs[place] + 1 : 1);
    longest = std::max(longest, runs.back());
  }
  return longest;
}

// A die of `other` loses if more dice of `pool` are above it than dice of its own came before it.
std::int64_t wins(const Faces& pool, const Faces& other, const Values& values) {
  std::int64_t won = 0;
  std::int64_t lead = 0;
  std::size_t next = 0;
  for (const auto& [face, copies] : other) {
    for (; next < pool.size() && values.is_above(pool[next].face, face); ++next)
      lead += pool[next].copies;
    won += std::clamp<std::int64_t>(lead, 0, copies);
    lead -= copies;
  }
  return won;
}

}  // namespace

Value measured(Measure measure, const Faces& pool, const Faces& other, std::int64_t least_copies,
               Values& values) {
  assert(measure != Measure::faces);
  if (measure == Measure::straight) return longest_straight(pool, values);
  if (measure == Measure::wins) return wins(pool, other, values);
  Value result = 0;
  for (const auto& [face, copies] : pool) {
    if (measure == Measure::total) result = values.sum(result, face, copies);
    if (measure == Measure::match) result = std::max(result, copies);
    if (measure == Measure::sets && copies >= least_copies) ++result;
  }
  return result;
}

Faces deck_of(const Distribution& die, Values& values) {
  if (die.all_rolls() > kMaxTotal || die.totals().size() > kMaxCases / 2) Budget::refuse();
  Faces deck;
  for (std::size_t i = die.totals().size(); i-- > 0;)
    deck.push_back(
        {values.of(die.totals()[i]), static_cast<std::int64_t>(die.weights<BigInt>()[i])});
  return deck;
}

std::int64_t size_of(const Faces& pool) {
  Rational size = 0;
  for (const Shown& shown : pool) size = size + shown.copies;
  return size.numerator();
}

Faces kept(Faces pool, const KeepStep& step) {
  auto [skip, take] = window_of({step}, size_of(pool));
  for (auto& [face, copies] : pool) {
    const std::int64_t skipped = std::min(copies, skip);
    copies = std::min(copies - skipped, take);
    skip -= skipped;
    take -= copies;
  }
  std::erase_if(pool, [](const Shown& shown) { return shown.copies == 0; });
  return pool;
}

Faces cancelled(const Faces& pool, const Faces& other, const Values& values) {
  Faces left;
  for (const auto& [face, copies] : pool) {
    const std::size_t place = place_of(other, face, values);
    const bool is_in_both = place < other.size() && other[place].face == face;
    const std::int64_t removed = is_in_both ? other[place].copies : 0;
    if (copies > removed) left.push_back({face, copies - removed});
  }
  return left;
}

Faces joined(const Faces& pool, const Faces& other, const Values& values) {
  check_totals(0, Int128{size_of(pool)} + size_of(other), 0);
  Faces all;
  std::size_t next = 0;
  for (Shown shown : pool) {
    for (; next < other.size() && values.is_above(other[next].face, shown.face); ++next)
      all.push_back(other[next]);
    if (next < other.size() && other[next].face == shown.face) shown.copies += other[next++].copies;
    all.push_back(shown);
  }
  for (; next < other.size(); ++next) all.push_back(other[next]);
  return all;
}

}  // namespace pipsum
