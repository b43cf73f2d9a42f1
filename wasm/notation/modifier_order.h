#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "notation/syntax.h"

namespace pipsum::notation {

// A term's modifiers, sorted into the order in which they apply. It views them.
struct OrderedModifiers {
  // `value_of` gives the number in a bracket, as in kh(k). Without it, keeps take that to be 1, and
  // such bounds are left out.
  // Throws: an invalid error for modifiers that contradict one another, or for such a number.
  explicit OrderedModifiers(const Modifiers& modifiers,
                            const std::function<Rational(const Node&)>& value_of = {});

  [[nodiscard]] bool explodes_after_keeping() const {
    return !explosions.empty() && !keeps.empty() && explosions[0] > first_keep;
  }

  std::vector<const Modifier*> rerolls;
  std::vector<const Modifier*> explosions;
  std::optional<std::int64_t> at_least;
  std::optional<std::int64_t> at_most;
  std::vector<KeepStep> keeps;
  const Modifier* first_keep = nullptr;
  const Modifier* advantage = nullptr;
  std::vector<const Modifier*> counts;
  std::vector<const Modifier*> failures;
};

}  // namespace pipsum::notation
