#pragma once

#include <span>
#include <vector>

#include "anydice/calls/partial_roll.h"

namespace pipsum::anydice {

// The elements of a sequence such as {A, B, 3} or [sort {A, B, 3}], where A and B are partial
// rolls. It asks them no more than it is asked, so it sorts only as far as it is read, from the
// nearer end. With a d6 and a d4, the highest first:
//
//   A = 6?  yes  the first is 6, whatever B shows
//           no   A = 5?  yes  likewise
//                        no   A = 4?  yes  likewise
//                                     no   B = 4?  ...
class JoinedRolls {
 public:
  // Sorting takes time with the square of the length.
  static constexpr std::size_t kLongest = 200;

  // `number`, plus the die in `place` if there is a `roll`.
  struct Element {
    Number number = 0;
    PartialRoll* roll = nullptr;
    int place = 0;
  };

  explicit JoinedRolls(std::vector<Element> elements) : elements_(std::move(elements)) {}

  [[nodiscard]] std::size_t size() const { return elements_.size(); }

  // Neither asks anything.
  void sort(bool highest_first);
  void reverse();

  // From 0.
  [[nodiscard]] const Element& at(std::size_t position);
  // How many elements compare with `number` so.
  [[nodiscard]] Number count(Operator comparison, Number number) const;
  // Sets `numbers` to all of them.
  void read_all(std::vector<Number>& numbers);

  // Two with the same name stand for the same sequence in every roll.
  [[nodiscard]] std::vector<Number> name() const;

 private:
  void sort_one(bool is_at_front);

  std::vector<Element> elements_;
  // Those from the first of these positions, and before the second, have yet to be put in order.
  std::size_t unsorted_ = 0;
  std::size_t unsorted_end_ = 0;
  bool highest_first_ = true;
};

}  // namespace pipsum::anydice
