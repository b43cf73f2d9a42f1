#pragma once

#include <string_view>

#include "notation/syntax.h"

namespace pipsum::notation {

struct ThrownDie {
  double face = 0;
  bool is_kept = true;
};

// Something that happened in a throw: a name got its value, dice fell outside any definition, or an
// `if` chose.
struct ThrowStep {
  enum class Kind : std::uint8_t { name, dice, branch };

  Kind kind = Kind::name;
  // Of the name, the dice or the condition.
  Span span;
  // Of a branch, 1 if the condition holds.
  double value = 0;
  // The first few, and how many more there were.
  std::vector<ThrownDie> dice;
  std::int64_t more_dice = 0;
  // Of a branch. It is empty for a missing else.
  Span taken;
};

struct ThrowReport {
  double total = 0;
  // The first few, and how many more there were.
  std::vector<ThrowStep> steps;
  std::int64_t more_steps = 0;
};

// Throws the dice of the roll written in `text`, once. The same seed gives the same throw.
// Throws: an error of the roll that this throw meets; a limit error when it has too many dice, or
//   what is `given` is too rare to come up.
[[nodiscard]] ThrowReport throw_roll(std::u16string_view text, std::uint32_t seed,
                                     std::optional<std::int64_t> explode_depth, Budget& budget);

}  // namespace pipsum::notation
