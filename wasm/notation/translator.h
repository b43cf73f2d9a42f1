#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "notation/modifier_order.h"
#include "roll/evaluator.h"

namespace pipsum::notation {

using roll::Roll;

// Turns a syntax tree into a roll. Each node's roll is simplified before its parent's is described,
// so that an error can point at the smallest part that has it.
struct Translator {
  Translator(Budget& budget, std::optional<std::int64_t> depth)
      : evaluator(budget), explode_depth(depth) {}

  [[nodiscard]] Roll roll_of(const Node& node);
  // The same with its sum added up, so that `distribution_of` can no longer fail on it.
  [[nodiscard]] Roll evaluated(const Node& node);

  // `count` times `die`, where the count is a number or a roll.
  // Throws: an invalid error if it can be negative or fractional.
  [[nodiscard]] roll::Pool::Member member_of(const Node& count, Roll die);

  // Of the count in `modifiers` and then of each failure, as in cs>=(d4)f1.
  [[nodiscard]] std::vector<Roll> targets_of(const OrderedModifiers& modifiers);

  roll::Evaluator evaluator;
  std::optional<std::int64_t> explode_depth;
  // Found on the way, for the notes: the divisions that gave fractions.
  std::vector<Span> fractions;
};

// Rolls `targets`, and then the roll that `roll_for` gives for the score that they make: 1 for a
// success, less 1 for a failure. With no targets there is no score. The result views `modifiers`.
using ScoredRoll = std::function<Roll(const std::optional<roll::Change>& score)>;
[[nodiscard]] Roll with_score(const OrderedModifiers& modifiers, std::span<const Roll> targets,
                              const ScoredRoll& roll_for, const std::vector<Rational>& rolled = {});

// dice.cpp
[[nodiscard]] Roll roll_of_dice(const DiceTerm& dice, Translator& translator);
// The die before any modifier; null if its number of sides is rolled.
[[nodiscard]] Roll plain_die(const DiceTerm& dice, Budget& budget);
// Throws: the invalid error that the modifiers would give, without rolling anything.
void check_modifiers(const DiceTerm& dice, Translator& translator);

// groups.cpp
[[nodiscard]] Roll roll_of_group(const Group& group, Translator& translator);
// Each member's roll, and how many there are of it: null for one.
[[nodiscard]] std::vector<std::pair<Roll, const Node*>> members_of(const Group& group,
                                                                   Translator& translator);

}  // namespace pipsum::notation
