#include "ops/pools/roll_counter.h"

#include <algorithm>
#include <array>

namespace pipsum {
namespace {

constexpr double kMostKeptBytes = 32 << 20;
// In place of the first of some faces, it marks the key of a binomial coefficient.
constexpr int kNoFace = -1;
// Counting a set once more costs as much as this many terms of a sum.
constexpr int kTermsToRecount = 8;
// A difference of rounded counts is trusted if it loses no more than a digit.
constexpr double kMostToSubtract = 0.9;

// How many numbers of dice a cut allows; or how many it forbids, if that is the quicker way.
// Requires: it is not the first.
int numbers_to_count(const RollSet& rolls, std::size_t cut) {
  const auto& cuts = rolls.cuts();
  const int allowed = cuts[cut].most - cuts[cut].least + 1;
  if (allowed == 1) return 1;
  const int forbidden = cuts[cut + 1].most - cuts[cut - 1].least + 1 - allowed;
  return std::min(allowed, forbidden + kTermsToRecount);
}

}  // namespace

RollCounter::RollCounter(const Distribution& die, std::int64_t dice, bool is_exact, Budget& budget)
    : is_exact_(is_exact), budget_(budget) {
  const double bits = is_exact ? static_cast<double>(dice) * die.bits() : 0;
  term_steps_ = static_cast<std::uint64_t>(2 * product_steps(bits / 2, bits / 2));
  most_kept_ = static_cast<std::size_t>(kMostKeptBytes / (100 + big_bytes(bits / 2)));
  if (die.is_exact()) {
    counts_below_ = prefix_sums(die.weights<BigInt>());
  } else {
    chances_ = die.weights<double>();
  }
}

double RollCounter::pairs_in(const RollSet& rolls) {
  double pairs = 0;
  double before = 1;
  for (std::size_t cut = 1; cut < rolls.cuts().size(); ++cut) {
    const double numbers = numbers_to_count(rolls, cut);
    pairs += (before - 1) * (numbers - 1);
    before = numbers;
  }
  return pairs;
}

Ways RollCounter::count(const RollSet& rolls, int subtractions) {
  const auto& cuts = rolls.cuts();
  for (std::size_t cut = 1; subtractions > 0 && cut < cuts.size(); ++cut) {
    const auto [face, least, most] = cuts[cut];
    if (numbers_to_count(rolls, cut) > most - least) continue;
    RollSet wider = rolls;
    wider.remove_cut(cut);
    const IndexRange possible = wider.dice_below(face);
    Ways forbidden;
    for (const IndexRange dice :
         {IndexRange{possible.first, least - 1}, {most + 1, possible.last}}) {
      if (dice.size() == 0) continue;
      RollSet outside = wider;
      outside.bound_dice_below(face, dice);
      forbidden += count(outside, subtractions - 1);
    }
    Ways all = count(wider, subtractions - 1);
    if (forbidden.is_zero()) return all;
    if (is_exact_) return Ways(all.count() - forbidden.count());
    const double share = ratio(forbidden, all);
    if (share <= kMostToSubtract) return product(all, Ways::rounded(1 - share), budget_);
    break;
  }
  return count_allowed(rolls);
}

Ways RollCounter::count_allowed(const RollSet& rolls) {
  const auto& cuts = rolls.cuts();
  const int dice = cuts.back().most;
  before_.clear();
  before_.push_back(one_way(is_exact_));
  for (std::size_t cut = 1; cut < cuts.size(); ++cut) {
    const RollSet::Cut& low = cuts[cut - 1];
    const RollSet::Cut& high = cuts[cut];
    if (low.least == high.most) continue;
    after_.clear();
    for (int placed = high.least; placed <= high.most; ++placed) {
      if (kept_.size() > most_kept_) {
        keys_ = RowIndex(3);
        kept_.clear();
      }
      Ways sum;
      for (int below = low.least; below <= std::min(low.most, placed); ++below) {
        const Ways& start = before_[static_cast<std::size_t>(below - low.least)];
        const int between = placed - below;
        const IndexRange faces{low.face, high.face - 1};
        if (between == 0) {
          sum += start;
        } else if (placed == dice) {
          sum.add_product(start, throws(faces, between));
        } else {
          Ways chosen;
          chosen.add_product(start, choices(dice - below, between));
          sum.add_product(chosen, throws(faces, between));
        }
        ++terms;
        budget_.check_deadline(term_steps_);
      }
      after_.push_back(std::move(sum));
    }
    before_.swap(after_);
  }
  return std::move(before_[0]);
}

// The reference lasts until the next is asked for, here and in `choices` and `throws`.
Ways& RollCounter::kept(int first, int last, int dice) {
  const std::size_t position = keys_.position_of(std::array<std::int64_t, 3>{first, last, dice});
  if (position == kept_.size()) kept_.emplace_back();
  return kept_[position];
}

// A binomial coefficient.
const Ways& RollCounter::choices(int dice, int chosen) {
  const int fewer = std::min(chosen, dice - chosen);
  if (const Ways& known = kept(kNoFace, fewer, dice); !known.is_zero()) return known;
  int last = fewer;
  while (last > 0 && kept(kNoFace, last, dice).is_zero()) --last;
  if (last == 0) kept(kNoFace, 0, dice) = one_way(is_exact_);
  for (; last < fewer; ++last, ++terms) {
    Ways next = next_binomial(kept(kNoFace, last, dice), dice, last, budget_);
    kept(kNoFace, last + 1, dice) = std::move(next);
    budget_.check_deadline(term_steps_);
  }
  return kept(kNoFace, fewer, dice);
}

// The ways for so many dice all to show some of `faces`.
const Ways& RollCounter::throws(IndexRange faces, int dice) {
  if (const Ways& known = kept(faces.first, faces.last, dice); !known.is_zero()) return known;
  Ways ways = dice == 1 ? weight_of(faces) : power(throws(faces, 1), dice, budget_);
  terms += 2;
  return kept(faces.first, faces.last, dice) = std::move(ways);
}

Ways RollCounter::weight_of(IndexRange faces) {
  const auto first = static_cast<std::size_t>(faces.first);
  const auto size = static_cast<std::size_t>(faces.size());
  if (chances_.empty()) {
    const Ways weight(counts_below_[first + size] - counts_below_[first]);
    return is_exact_ ? weight : weight.rounded();
  }
  // A difference of sums would lose the faces that are deep in a tail.
  ChanceSum weight;
  for (const double chance : std::span(chances_).subspan(first, size)) weight += chance;
  terms += static_cast<double>(size) / 30;
  budget_.check_deadline(3 * size);
  return Ways::rounded(weight);
}

}  // namespace pipsum
