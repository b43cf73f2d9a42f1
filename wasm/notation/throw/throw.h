#pragma once

#include <string_view>

#include "notation/syntax.h"

namespace pipsum::notation {

// What a die, a name or a roll came to. A pool of symbols has no total, and so comes to neither.
struct Thrown {
  Thrown() = default;
  explicit Thrown(Rational total);

  std::optional<double> number;
  // Its place among the roll's texts.
  std::optional<std::size_t> text;
};

struct ThrownDie {
  Thrown face;
  bool is_kept = true;
};

// Something that happened in a throw: a name got its value, dice fell outside any definition, an
// `if` chose, a round of `repeat` began, or its `until` was tested.
struct ThrowStep {
  enum class Kind : std::uint8_t { name, dice, branch, round, until };

  Kind kind = Kind::name;
  // Of the name, the dice, the condition or the loop.
  Span span;
  // For a condition, 1 if it holds; for a round, its number.
  Thrown value;
  // The first few, and how many more there were.
  std::vector<ThrownDie> dice;
  std::int64_t more_dice = 0;
  // Of a branch. It is empty for a missing else.
  Span taken;
};

struct ThrowReport {
  Thrown total;
  // Of `joint`.
  Thrown second;
  // The first few, and how many more there were.
  std::vector<ThrowStep> steps;
  std::int64_t more_steps = 0;
  std::vector<std::u16string> texts;
};

// Throws the dice of the roll written in `text`, once. The same seed gives the same throw.
// Throws: an error of the roll that this throw meets; a limit error when it has too many dice, or
//   what is `given` is too rare to come up.
[[nodiscard]] ThrowReport throw_roll(std::u16string_view text, std::uint32_t seed,
                                     std::optional<std::int64_t> explode_depth, Budget& budget);

}  // namespace pipsum::notation
