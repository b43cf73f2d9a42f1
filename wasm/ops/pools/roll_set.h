#pragma once

#include <cstddef>
#include <limits>
#include <vector>

namespace pipsum {

// The whole numbers from `first` to `last`; none, to begin with.
struct IndexRange {
  int first = std::numeric_limits<int>::max();
  int last = -1;

  [[nodiscard]] int size() const { return last - first + 1; }
  void include(IndexRange other);
  bool operator==(const IndexRange&) const = default;
};

// Some of the sorted rolls of a pool: those that agree with what is known of it. Faces, and the
// places of the sorted dice, are counted from 0 and from the lowest.
//
// All that can be known is held in one form, as bounds on how many dice lie below some faces. Of
// 5d6, "the highest is a 5, and two dice show less than 3" is
//
//   below the face shown as   1    3    5      6    7
//   lie this many dice        0    2    2..4   5    5
//
// The bounds are tight: every number between them is that of some roll in the set.
class RollSet {
 public:
  struct Cut {
    int face;
    int least;
    int most;

    [[nodiscard]] bool is_fixed() const { return least == most; }
    bool operator==(const Cut&) const = default;
  };

  // Every roll.
  RollSet(int faces, int dice) : cuts_{{0, 0, 0}, {faces, dice, dice}} {}
  void reset() { cuts_.erase(cuts_.begin() + 1, cuts_.end() - 1); }

  // By rising face. The first has no die below it, and the last has all.
  [[nodiscard]] const std::vector<Cut>& cuts() const { return cuts_; }

  // The answers that the rolls in the set give.
  [[nodiscard]] IndexRange dice_below(int face) const;
  [[nodiscard]] IndexRange faces_at(int place) const;

  // Each keeps only the rolls that give such an answer.
  // Requires: some do.
  void bound_dice_below(int face, IndexRange dice);
  void fix_face_at(int place, int face);

  // Lets in the rolls that only this cut kept out.
  // Requires: it is neither the first nor the last.
  void remove_cut(std::size_t cut) { cuts_.erase(cuts_.begin() + static_cast<int>(cut)); }

  // The cuts that bear on questions about some `faces` and `places`. A fixed cut makes the dice on
  // its two sides independent, so these reach to the nearest one each way. Two sets that have the
  // same such cuts give the same answers to those questions, with the same chances.
  // Requires: `faces` or `places` has a member.
  [[nodiscard]] std::vector<Cut> cuts_around(IndexRange faces, IndexRange places) const;

 private:
  // The first cut whose `field` is greater than `value`. All three fields rise from cut to cut.
  [[nodiscard]] std::size_t first_past(int Cut::* field, int value) const;

  std::vector<Cut> cuts_;
};

}  // namespace pipsum
