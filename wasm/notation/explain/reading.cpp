#include "notation/explain/reading.h"

#include <algorithm>
#include <array>
#include <utility>

#include "notation/modifier_order.h"

namespace pipsum::notation {
namespace {

// Each in the order of its enumeration.
constexpr std::array kComparators{"equal", "unequal", "below", "at-most", "above", "at-least"};
constexpr std::array kOperators{"add",         "subtract",  "multiply", "divide",
                                "divide-down", "remainder", "power"};
constexpr std::array kFunctionKeys{"brackets", "negative", "floor", "ceil", "round",
                                   "trunc",    "abs",      "min",   "max"};
constexpr std::array kModifiers{"reroll",   "reroll-once", "explode",
                                "compound", "penetrate",   "explode-once"};

// No one reads further, and half a million terms would take seconds to put into words.
constexpr std::size_t kFurthestPlace = 10'000;

// Ends `list` if its next item has too far a place, in the text or in the list.
bool breaks_off(Phrase& list, std::size_t place = 0) {
  if (std::max(place, list.arguments.size()) < kFurthestPlace) return false;
  list.arguments.emplace_back(Phrase("and-so-on"));
  return true;
}

template <class Names, class Enumeration>
Phrase phrase_for(const Names& names, Enumeration value, std::vector<Argument> arguments) {
  return {names.at(static_cast<std::size_t>(value)), std::move(arguments)};
}

// In brackets, if it has steps of its own.
Phrase part(const Node& node) {
  Phrase phrase = reading_of(node);
  const bool has_steps = (phrase.key == "steps" && phrase.arguments.size() > 1) ||
                         node.as<Comparison>() != nullptr || node.as<Repeat>() != nullptr;
  if (has_steps) return {"brackets", {std::move(phrase)}};
  return phrase;
}

Phrase list_of(const std::vector<Node>& nodes) {
  Phrase list("list");
  for (const Node& node : nodes) {
    if (breaks_off(list, node.span.start)) break;
    list.arguments.emplace_back(part(node));
  }
  return list;
}

Phrase either(const std::vector<const Modifier*>& modifiers, const char* default_face) {
  Phrase tests("either");
  for (const Modifier* modifier : modifiers) {
    if (breaks_off(tests, modifier->span.start)) break;
    const auto& [comparator, target, span] = modifier->test;
    tests.arguments.emplace_back(target ? phrase_for(kComparators, comparator, {part(*target)})
                                        : Phrase(default_face));
  }
  return tests;
}

Phrase with_steps(Phrase subject, const Modifiers& modifiers) {
  const OrderedModifiers rules(modifiers);
  Phrase steps("steps", {std::move(subject)});
  const auto add = [&](Phrase step) { steps.arguments.emplace_back(std::move(step)); };
  const auto add_keeps = [&] {
    for (const auto& [keeps, highest, count] : rules.keeps) {
      if (breaks_off(steps)) break;
      add({std::string(keeps ? "keep-" : "drop-") + (highest ? "highest" : "lowest"), {count}});
    }
  };
  if (!rules.rerolls.empty())
    add(phrase_for(kModifiers, rules.rerolls[0]->kind, {either(rules.rerolls, "lowest-face")}));
  if (rules.explodes_after_keeping()) add_keeps();
  if (!rules.explosions.empty())
    add(phrase_for(kModifiers, rules.explosions[0]->kind,
                   {either(rules.explosions, "highest-face")}));
  if (rules.at_least) add({"raise", {*rules.at_least}});
  if (rules.at_most) add({"lower", {*rules.at_most}});
  if (!rules.explodes_after_keeping()) add_keeps();
  if (rules.count != nullptr) add({"count", {either({rules.count}, "")}});
  if (!rules.failures.empty()) add({"less-failures", {either(rules.failures, "")}});
  return steps;
}

Phrase faces_of(const DiceTerm& dice) {
  Phrase list("list");
  for (const auto& [low, high, copies] : dice.faces) {
    if (breaks_off(list)) break;
    list.arguments.emplace_back(Phrase("faces", {low, high, copies}));
  }
  return list;
}

Phrase subject_of(const DiceTerm& dice) {
  const auto written = dice.count->whole_number();
  const std::int64_t count =
      OrderedModifiers(dice.modifiers).advantage != nullptr ? 2 : written.value_or(1);
  Phrase die("digit-dice");
  if (dice.shape == DiceTerm::Shape::digits) die.arguments = {count};
  if (dice.shape == DiceTerm::Shape::fate) die = {"fate-dice", {count}};
  if (dice.shape == DiceTerm::Shape::listed) die = {"listed-dice", {count, faces_of(dice)}};
  if (dice.sides) {
    const auto sides = dice.sides->whole_number();
    die = sides ? Phrase("dice", {count, *sides})
                : Phrase("dice-of-rolled-sides", {count, part(*dice.sides)});
  }
  if (written) return die;
  return {"rolled-count", {part(*dice.count), std::move(die)}};
}

struct Reader {
  Phrase operator()(const Number& number) const {
    return {"number", {number.value.numerator(), number.value.denominator()}};
  }
  Phrase operator()(const DiceTerm& dice) const {
    return with_steps(subject_of(dice), dice.modifiers);
  }

  Phrase operator()(const Group& group) const {
    const bool is_pool = group.members.size() == 1 && group.members[0].as<Repeat>() == nullptr;
    const auto* sum = is_pool ? group.members[0].as<Chain>() : nullptr;
    Phrase members("list");
    for (const Node& member : sum != nullptr ? sum->operands : group.members) {
      if (breaks_off(members, member.span.start)) break;
      const auto* repeat = member.as<Repeat>();
      members.arguments.emplace_back(
          repeat != nullptr ? Phrase("rolls-of", {part(*repeat->times), part(*repeat->body)})
                            : part(member));
    }
    return with_steps({is_pool ? "pool" : "group", {std::move(members)}}, group.modifiers);
  }

  Phrase operator()(const Chain& chain) const {
    const Node& first = chain.operands[0];
    Phrase steps("steps", {reading_of(first)});
    for (std::size_t i = 0; i < chain.links.size(); ++i) {
      if (breaks_off(steps, chain.links[i].span.start)) break;
      steps.arguments.emplace_back(
          phrase_for(kOperators, chain.links[i].with, {part(chain.operands[i + 1])}));
    }
    return steps;
  }

  Phrase operator()(const Comparison& comparison) const {
    const auto& [operands, comparators, span] = comparison;
    const auto test = [&](Comparator comparator, std::size_t other) {
      return phrase_for(kComparators, comparator, {part(operands[other])});
    };
    if (operands.size() == 2) return {"compare", {part(operands[0]), test(comparators[0], 1)}};
    // "5 <= x" is said of x, as "at least 5".
    const bool is_strict = !holds(comparators[0], 0, 0);
    const Comparator from_below = is_strict ? Comparator::above : Comparator::at_least;
    const Comparator from_above = is_strict ? Comparator::below : Comparator::at_most;
    return {"between",
            {part(operands[1]), test(holds(comparators[0], 0, 1) ? from_below : from_above, 0),
             test(comparators[1], 2)}};
  }

  Phrase operator()(const Call& call) const {
    if (call.function == Function::brackets) return part(call.arguments[0]);
    return phrase_for(kFunctionKeys, call.function, {list_of(call.arguments)});
  }

  Phrase operator()(const Repeat& repeat) const {
    return {"repeat", {part(*repeat.times), part(*repeat.body)}};
  }
};

}  // namespace

Phrase reading_of(const Node& node) { return std::visit(Reader(), node.value); }

}  // namespace pipsum::notation
