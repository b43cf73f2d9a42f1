#pragma once

#include <optional>
#include <vector>

#include "notation/syntax.h"

namespace pipsum::notation {

// A term's modifiers, sorted into the order in which they apply. It views them.
struct OrderedModifiers {
  // Throws: an invalid error for modifiers that contradict one another.
  explicit OrderedModifiers(const Modifiers& modifiers);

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
  const Modifier* count = nullptr;
  std::vector<const Modifier*> failures;
};

}  // namespace pipsum::notation
