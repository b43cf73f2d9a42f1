#pragma once

#include <cstdint>
#include <vector>

#include "core/distribution.h"
#include "core/index_map.h"

namespace pipsum {

// Lists the sorted rolls of `count` dice, from the one in which all show the first face: 33, 32,
// 31, 22, 21, 11.
//
// A roll is held as a stack of blocks of equal dice. To advance, the last block that can do so
// gives up one die, and all the dice after it move to the next face. For 3d3:
//
//   [3 3 3]   [3 3][2]   [3 3][1]   [3][2 2]   [3][2][1]   [3][1 1]   [2 2 2] ...
//   1 way     3          3          3          6           3          1
//
// A block's weight includes those of the blocks before it, so only the last two change.
//
// `Weight` is `BigInt` or `double`. Doubles are chances, or counts if `as_counts`.
// Requires: whole faces; count >= 1; as counts, an exact die, and in doubles under 2^53 rolls.
// Cost: about two multiplications for each roll.
template <class Weight>
class SortedRolls {
 public:
  SortedRolls(const Distribution& die, std::int64_t count, bool highest_first, bool as_counts,
              Budget& budget);

  [[nodiscard]] const std::vector<std::int64_t>& roll() const { return roll_; }
  [[nodiscard]] const Weight& weight() const { return blocks_[depth_ - 1].weight; }

  // After the last roll it gives false, and is back at the first.
  bool advance();

 private:
  // The dice that show one face.
  struct Block {
    std::size_t face = 0;  // Its position, in the order of sorting.
    std::size_t left = 0;  // These dice and all after them.
    std::size_t taken = 0;
    std::size_t ways = 0;  // Where `ways_` has the weight of taking so many.
    Weight before = 0;     // The weight of the blocks before it.
    Weight weight = 0;
  };

  void start();
  void take_all(Block& block);
  void add_ways(const Block& block);

  Budget& budget_;
  std::vector<std::int64_t> faces_;
  // By face. Either `counts_` is empty, or the other two are.
  std::vector<BigInt> counts_;
  std::vector<double> chances_;
  std::vector<double> chances_onward_;
  std::vector<std::int64_t> roll_;
  std::vector<Block> blocks_;
  std::size_t depth_ = 0;
  // For each face and number of dice left, the weight of each number taken; made on first use.
  IndexMap ways_positions_;
  std::vector<Weight> ways_;
};

extern template class SortedRolls<BigInt>;
extern template class SortedRolls<double>;

}  // namespace pipsum
