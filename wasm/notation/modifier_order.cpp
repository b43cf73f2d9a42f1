#include "notation/modifier_order.h"

#include <algorithm>

namespace pipsum::notation {
namespace {

using Kind = Modifier::Kind;

[[noreturn]] void refuse(const char* reason, const Modifier& modifier) {
  throw Error(ErrorCode::invalid, Phrase(reason), modifier.span);
}

void add_of_one_kind(std::vector<const Modifier*>& list, const Modifier& modifier,
                     const char* if_mixed) {
  if (!list.empty() && list[0]->kind != modifier.kind) refuse(if_mixed, modifier);
  list.push_back(&modifier);
}

void set_once(const Modifier*& slot, const Modifier& modifier, const char* if_twice) {
  if (std::exchange(slot, &modifier) != nullptr) refuse(if_twice, modifier);
}

}  // namespace

OrderedModifiers::OrderedModifiers(const Modifiers& modifiers) {
  for (const Modifier& modifier : modifiers) {
    if (modifier.rerolls()) add_of_one_kind(rerolls, modifier, "two-rerolls");
    if (modifier.explodes()) add_of_one_kind(explosions, modifier, "two-explosions");
    if (modifier.kind == Kind::at_least)
      at_least = std::max(at_least.value_or(modifier.bound), modifier.bound);
    if (modifier.kind == Kind::at_most)
      at_most = std::min(at_most.value_or(modifier.bound), modifier.bound);
    if (at_least && at_most && *at_least > *at_most) refuse("min-above-max", modifier);
    if (modifier.kind == Kind::count) set_once(count, modifier, "two-counts");
    if (modifier.kind == Kind::fail) failures.push_back(&modifier);
    if (modifier.is_advantage) set_once(advantage, modifier, "advantage-needs-one-die");
    if (!modifier.keeps()) continue;
    if (keeps.empty()) first_keep = &modifier;
    keeps.push_back(modifier.step);
  }
  if (count == nullptr && !failures.empty()) refuse("failures-without-count", *failures[0]);
}

}  // namespace pipsum::notation
