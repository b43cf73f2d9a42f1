#pragma once

#include <cstdint>
#include <vector>

#include "core/distribution.h"
#include "core/index_map.h"

namespace pipsum {

// How much of a sorted roll matters: the faces of its first `places` dice, and of the others only
// which run of neighbouring faces they lie in. For d6s from the highest, with one place and the
// runs 6..5 and 4..1, the rolls 6 5 3 and 6 6 1 are alike: a six first, and one more of each run.
struct RollPartition {
  std::size_t places = 0;
  // By face, in the order of sorting: whether a run starts there. The first face always starts one.
  std::vector<bool> starts_run;

  // An upper bound on how many rolls of `count` dice it tells apart.
  [[nodiscard]] double rolls(std::int64_t count) const;
  // The same if every die mattered.
  [[nodiscard]] double all_rolls(std::int64_t count) const;
};

// By face, in the order of sorting: its own weight, that with the rest of its run, and with all
// after it.
template <class Weight>
struct FaceWeights {
  std::vector<Weight> own;
  std::vector<Weight> in_run;
  std::vector<Weight> onward;
};

// Lists the sorted rolls of `count` dice, from the one in which all show the first face: 33, 32,
// 31, 22, 21, 11. Of the rolls that `partition` does not tell apart, one stands for all.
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
  SortedRolls(const Distribution& die, std::int64_t count, bool highest_first,
              const RollPartition& partition, bool as_counts, Budget& budget);

  [[nodiscard]] const std::vector<std::int64_t>& roll() const { return roll_; }
  [[nodiscard]] const Weight& weight() const { return blocks_[depth_ - 1].weight; }

  // After the last roll it gives false, and is back at the first.
  bool advance();

 private:
  // The dice that show one face or, once the places are full, one run.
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
  [[nodiscard]] std::size_t places_left(const Block& block) const;
  [[nodiscard]] bool is_last(const Block& block) const;
  void add_ways(const Block& block);

  Budget& budget_;
  std::vector<std::int64_t> faces_;
  // One of these is empty.
  FaceWeights<BigInt> counts_;
  FaceWeights<double> chances_;
  // By face: where the next run starts.
  std::vector<std::size_t> next_run_;
  std::size_t places_;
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
