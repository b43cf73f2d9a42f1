#pragma once

#include <cstdint>
#include <vector>

#include "core/distribution.h"
#include "core/index_map.h"

namespace pipsum {

// How much of a sorted roll matters: the faces of its first `places` dice, and of the others only
// which run of neighbouring faces they lie in.
struct RollPartition {
  std::size_t places = 0;
  // By face, in the order of sorting: whether a run starts there. The first face always starts one.
  std::vector<bool> starts_run;

  // An upper bound on how many rolls of `count` dice differ in this much detail.
  [[nodiscard]] double rolls(std::int64_t count) const;
  // The same if every die mattered.
  [[nodiscard]] double all_rolls(std::int64_t count) const;
};

// By face, in the order of sorting: its own, with the rest of its run, and with all after it.
template <class Weight>
struct FaceWeights {
  std::vector<Weight> own;
  std::vector<Weight> in_run;
  std::vector<Weight> onward;
};

// Lists the sorted rolls of `count` dice, from the one in which all show the first face: 33, 32,
// 31, 22, 21, 11. Of the rolls that `partition` does not tell apart, one stands for all.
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
  [[nodiscard]] const Weight& weight() const { return groups_[depth_ - 1].weight; }

  // After the last roll it gives false, and is back at the first.
  bool advance();

 private:
  // The dice that show one face, or one run.
  struct Group {
    std::size_t face = 0;
    std::size_t left = 0;  // These dice and all after them.
    std::size_t taken = 0;
    std::size_t ways = 0;  // Its place in `ways_`.
    Weight before = 0;
    Weight weight = 0;
  };

  void start();
  void take_all(Group& group);
  [[nodiscard]] std::size_t places_left(const Group& group) const;
  [[nodiscard]] bool is_last(const Group& group) const;
  void add_row(const Group& group);

  Budget& budget_;
  std::vector<std::int64_t> faces_;
  // One of these is empty.
  FaceWeights<BigInt> counts_;
  FaceWeights<double> chances_;
  std::vector<std::size_t> next_run_;
  std::size_t places_;
  std::vector<std::int64_t> roll_;
  std::vector<Group> groups_;
  std::size_t depth_ = 0;
  // For each face and number of dice left, the weight of each number taken; made on first use.
  IndexMap rows_;
  std::vector<Weight> ways_;
};

extern template class SortedRolls<BigInt>;
extern template class SortedRolls<double>;

}  // namespace pipsum
