#include "ops/pools/sorted_rolls.h"

#include <algorithm>

#include "core/long_arithmetic.h"
#include "ops/binomial.h"

namespace pipsum {

template <class Weight>
SortedRolls<Weight>::SortedRolls(const Distribution& die, std::int64_t count, bool highest_first,
                                 bool as_counts, Budget& budget)
    : budget_(budget),
      roll_(static_cast<std::size_t>(count)),
      blocks_(std::min(roll_.size(), die.totals().size())) {
  assert(die.is_whole() && count >= 1 &&
         (as_counts ? kIsExact<Weight> || static_cast<double>(count) * die.bits() < 53
                    : !kIsExact<Weight>));
  for (const Rational& face : die.totals()) faces_.push_back(face.numerator());
  if (highest_first) std::ranges::reverse(faces_);
  if (kIsExact<Weight> || as_counts) {
    counts_ = die.weights<BigInt>();
    if (highest_first) std::ranges::reverse(counts_);
  } else {
    chances_ = die.weights<double>();
    if (highest_first) std::ranges::reverse(chances_);
    chances_onward_ = chances_;
    ChanceSum onward;
    for (std::size_t face = faces_.size(); face-- > 0;)
      chances_onward_[face] = onward += chances_[face];
  }
  start();
}

template <class Weight>
void SortedRolls<Weight>::start() {
  depth_ = 1;
  blocks_[0] = {.left = roll_.size(), .before = 1};
  take_all(blocks_[0]);
}

template <class Weight>
bool SortedRolls<Weight>::advance() {
  if (blocks_[depth_ - 1].face + 1 == faces_.size()) --depth_;
  if (depth_ == 0) {
    start();
    return false;
  }
  Block& block = blocks_[depth_ - 1];
  --block.taken;
  set_product(block.weight, block.before, ways_[++block.ways]);
  Block& rest = block.taken == 0 ? block : blocks_[depth_++];
  rest.left = block.left - block.taken;
  rest.face = block.face + 1;
  rest.before = block.weight;
  take_all(rest);
  return true;
}

template <class Weight>
void SortedRolls<Weight>::take_all(Block& block) {
  const auto key = static_cast<std::int64_t>(block.face) * (std::ssize(roll_) + 1) +
                   static_cast<std::int64_t>(block.left);
  block.ways = ways_positions_.find_or_add(key, ways_.size());
  if (block.ways == ways_.size()) add_ways(block);
  block.taken = block.left;
  set_product(block.weight, block.before, ways_[block.ways]);
  std::fill_n(roll_.rbegin(), block.left, faces_[block.face]);
}

// The weight of each size that the block can have, from the largest down. The last face must take
// every die that is left.
template <class Weight>
void SortedRolls<Weight>::add_ways(const Block& block) {
  const std::size_t face = block.face;
  const auto left = static_cast<std::int64_t>(block.left);
  const bool is_last = face + 1 == faces_.size();
  if (!counts_.empty()) {
    const std::vector<BigInt> by_size =
        is_last ? std::vector{power(counts_[face], left, budget_)}
                : Binomial<BigInt>(counts_[face], 1, budget_).exactly(left, left);
    for (std::size_t size = by_size.size(); size-- > 0;) {
      if constexpr (kIsExact<Weight>) {
        ways_.push_back(by_size[size]);
      } else {
        ways_.push_back(ratio(by_size[size], 1));
      }
    }
  } else if constexpr (!kIsExact<Weight>) {
    const std::vector<double> by_size =
        is_last ? std::vector{1.0}
                : Binomial<double>(chances_[face], chances_onward_[face + 1], budget_)
                      .exactly(left, left);
    for (std::size_t size = by_size.size(); size-- > 0;) ways_.push_back(by_size[size]);
  }
}

template class SortedRolls<BigInt>;
template class SortedRolls<double>;

}  // namespace pipsum
