#pragma once

#include <vector>

#include "core/distribution.h"
#include "core/row_index.h"
#include "core/ways.h"
#include "ops/pools/roll_set.h"

namespace pipsum {

// Counts the rolls in sets of one pool.
//
// It goes up through the cuts, with the ways to have placed each number of dice below the latest.
// For 3d6 whose highest die is a 5:
//
//   below 5   0, 1 or 2 dice   1, 3·4 and 3·4² ways
//   below 6   3 dice           1 + 12 + 48 = 61 ways, as the others must show 5
//
// A cut that allows most numbers is quicker counted by those that it forbids: 5³ − 4³.
class RollCounter {
 public:
  // Requires: `die` is exact if the counts are to be.
  RollCounter(const Distribution& die, std::int64_t dice, bool is_exact, Budget& budget);

  // At most so many cuts are counted by subtraction, as each can triple the work.
  // Cost: a few terms for each cut, and about `pairs_in(rolls)` more.
  [[nodiscard]] Ways count(const RollSet& rolls, int subtractions = 2);

  // Of neighbouring cuts that are both loose, how many pairs of numbers are to be gone through.
  [[nodiscard]] static double pairs_in(const RollSet& rolls);

  // How many products have been added up so far.
  double terms = 0;

 private:
  [[nodiscard]] Ways count_allowed(const RollSet& rolls);
  [[nodiscard]] const Ways& choices(int dice, int chosen);
  [[nodiscard]] const Ways& throws(IndexRange faces, int dice);
  [[nodiscard]] Ways weight_of(IndexRange faces);
  [[nodiscard]] Ways& kept(int first, int last, int dice);

  bool is_exact_;
  Budget& budget_;
  std::uint64_t term_steps_;
  // One of these is empty.
  std::vector<BigInt> counts_below_;
  std::vector<double> chances_;

  // By the number of dice placed, from the least that the cut allows.
  std::vector<Ways> before_;
  std::vector<Ways> after_;

  // Binomials and powers, made on first use and zero until then.
  RowIndex keys_{3};
  std::vector<Ways> kept_;
  std::size_t most_kept_;
};

}  // namespace pipsum
