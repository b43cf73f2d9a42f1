#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "core/budget.h"
#include "core/distribution.h"
#include "notation/modifier_order.h"
#include "ops/sums/fair_sum.h"

namespace pipsum::notation {

// A sum in which fair dice are kept apart, since they are far quicker to add up all at once.
struct Value {
  FairSum fair;
  std::optional<Distribution> rest;
};

// What the evaluators of the different kinds of term share.
struct Context {
  [[nodiscard]] Value value_of(const Node& node);
  [[nodiscard]] Distribution distribution_of(const Node& node);
  [[nodiscard]] Distribution distribution_of(Value value);

  // A number of dice or of repeats.
  // Throws: an invalid error if it can be negative or fractional.
  [[nodiscard]] Distribution count_of(const Node& node);

  using Score = std::function<std::int64_t(Rational)>;
  // Rolls the targets of the counts in `rules`, and then the roll that `roll_for` gives for the way
  // they score a die.
  [[nodiscard]] Distribution with_scores(const OrderedModifiers& rules,
                                         const std::function<Distribution(const Score&)>& roll_for);

  Budget& budget;
  std::optional<std::int64_t> explode_depth;
  // Found on the way, for the notes: the divisions that gave fractions.
  std::vector<Span> fractions;
};

// dice.cpp
[[nodiscard]] Value value_of_dice(const DiceTerm& dice, Context& context);
// The die before any modifier, if its number of sides is not rolled.
[[nodiscard]] std::optional<Distribution> plain_die(const DiceTerm& dice, Budget& budget);
// Throws: the invalid error that the modifiers would give, without rolling anything.
void check_modifiers(const DiceTerm& dice, Context& context);

// groups.cpp
[[nodiscard]] Distribution distribution_of_group(const Group& group, Context& context);
[[nodiscard]] Distribution extreme_of(const std::vector<Node>& rolls, bool highest,
                                      Context& context);

// So many independent rolls of one kind, in a group.
struct Member {
  const Node* count;  // Null for one.
  Distribution roll;
};
[[nodiscard]] std::vector<Member> members_of(const Group& group, Context& context);

}  // namespace pipsum::notation
