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

// cs1cs6 lists two faces. With a comparison, a second count could as well mean counting twice.
void add_count(std::vector<const Modifier*>& counts, const Modifier& modifier) {
  if (!counts.empty() && (counts[0]->counts_failures != modifier.counts_failures ||
                          counts[0]->test.comparator != Comparator::equal ||
                          modifier.test.comparator != Comparator::equal))
    refuse("two-counts", modifier);
  counts.push_back(&modifier);
}

void add_bound(OrderedModifiers& rules, const Modifier& modifier, std::int64_t bound) {
  std::optional<std::int64_t>& at_least = rules.at_least;
  std::optional<std::int64_t>& at_most = rules.at_most;
  if (modifier.kind == Kind::at_least) at_least = std::max(at_least.value_or(bound), bound);
  if (modifier.kind == Kind::at_most) at_most = std::min(at_most.value_or(bound), bound);
  if (at_least && at_most && *at_least > *at_most) refuse("min-above-max", modifier);
}

std::int64_t amount_of(const Modifier& modifier,
                       const std::function<Rational(const Node&)>& value_of) {
  if (!modifier.amount || !value_of) return modifier.keeps() ? modifier.step.count : modifier.bound;
  const Rational amount = value_of(*modifier.amount);
  if (modifier.keeps() && (amount < 0 || !amount.is_whole()))
    throw Error(ErrorCode::invalid, Phrase("not-a-size"), modifier.amount->span);
  if (!amount.is_whole())
    throw Error(ErrorCode::invalid, Phrase("fractional-modifier"), modifier.amount->span);
  return amount.numerator();
}

}  // namespace

OrderedModifiers::OrderedModifiers(const Modifiers& modifiers,
                                   const std::function<Rational(const Node&)>& value_of) {
  for (const Modifier& modifier : modifiers) {
    const std::int64_t amount = amount_of(modifier, value_of);
    if (modifier.rerolls()) add_of_one_kind(rerolls, modifier, "two-rerolls");
    if (modifier.explodes()) add_of_one_kind(explosions, modifier, "two-explosions");
    if (!modifier.amount || value_of) add_bound(*this, modifier, amount);
    if (modifier.kind == Kind::count) add_count(counts, modifier);
    if (modifier.kind == Kind::fail) failures.push_back(&modifier);
    if (modifier.is_advantage) set_once(advantage, modifier, "advantage-needs-one-die");
    if (!modifier.keeps()) continue;
    if (keeps.empty()) first_keep = &modifier;
    keeps.push_back({modifier.step.keeps, modifier.step.highest, amount});
  }
  if (counts.empty() && !failures.empty()) refuse("failures-without-count", *failures[0]);
}

}  // namespace pipsum::notation
