#pragma once

#include "ops/packed_counts.h"
#include "ops/pools/pool_contents.h"
#include "ops/tally.h"

namespace pipsum {

// The total of the highest `take` of some fair dice, which start at the same face.
//
// For each threshold t, it counts the rolls with j < take dice above t as if the other kept dice
// showed t. That is right where the lowest kept die is t. The rest were counted at an earlier
// threshold, so each threshold takes its rolls away from the next, as that one will count them.
//
// As polynomials, a die's m faces above t are x (1 - x^m) / (1 - x). The numerators of j dice have
// few terms, and every threshold has the same denominator, (1 - x)^j. So the terms of all
// thresholds go into one array, and Horner's rule divides it by 1 - x once for each j. For the
// highest 2 of 3d3, by the totals 2 to 6:
//
//   j = 1   t = 1: 3 x (1 - x^2), less the same a place on      0   3  -3  -3   3
//           t = 2: 12 x (1 - x), likewise                       0   3  -3   9 -21
//           running sums                                        0   3   0   9 -12
//   j = 0   t = 1, 2, 3: 1, 8, 27, less the same two places on  1   3   7   9   7
//
// Requires: one composition, and 0 < take < its number of dice.
// Cost: for one kind, faces * take^2 additions.
class FairKeep {
 public:
  FairKeep(const PoolContents& pool, std::int64_t take);

  // `kUnsuitable` for other dice. Its approximate form rounds the exact one.
  [[nodiscard]] Estimate estimate() const;
  [[nodiscard]] Distribution run(Progress& progress) const;

 private:
  // Thresholds from `first` to `last` have the same kinds of dice above them: all up to this one.
  struct Kind {
    std::int64_t faces;
    std::int64_t count;
    std::int64_t first = 1;
    std::int64_t last = 0;
    // Of this kind and those before it.
    std::int64_t taller = 0;
  };
  struct Group;
  // The ways to choose 0, 1, 2... of the taller dice, by how many times `spacing_` their faces
  // together fall short of as many of the tallest.
  using Choices = std::vector<Tally<BigInt>>;

  [[nodiscard]] std::vector<Group> terms(PackedCounts& counts, Progress& progress) const;
  void add_choices(const Kind& kind, Choices& choices, Budget& budget) const;
  void hold_terms(std::size_t kind, Choices& choices, PackedCounts& counts,
                  std::vector<Group>& all_terms, Progress& progress) const;
  void add_terms(std::span<Group> all_terms, std::int32_t above, PackedCounts& counts,
                 Progress& progress) const;

  std::int64_t take_;
  std::int64_t lowest_face_;
  // From the most faces down, after one of no dice for the threshold that none is above.
  std::vector<Kind> kinds_;
  // Divides the difference between any two kinds' numbers of faces.
  std::int64_t spacing_ = 0;
  // The highest face that the lowest kept die can show, and the number of totals.
  std::int64_t last_threshold_ = 0;
  double length_ = 1;
  double bits_ = 0;
  // As `PackedCounts` needs it.
  double most_ = 0;
};

}  // namespace pipsum
