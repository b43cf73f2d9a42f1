#include "notation/translator.h"

namespace pipsum::notation {
namespace {

using Members = std::vector<std::pair<Roll, const Node*>>;

// The dice of a sum such as 4d6+3d8, if that is all that it is.
bool collect_plain_dice(const Node& node, Members& members, Budget& budget) {
  if (const auto* chain = node.as<Chain>()) {
    return std::ranges::all_of(
               chain->links, [](const Chain::Link& link) { return link.with == Operator::add; }) &&
           std::ranges::all_of(chain->operands, [&](const Node& operand) {
             return collect_plain_dice(operand, members, budget);
           });
  }
  const auto* dice = node.as<DiceTerm>();
  if (dice == nullptr || !dice->modifiers.empty()) return false;
  members.emplace_back(with_error_span(node.span, [&] { return plain_die(*dice, budget); }),
                       dice->count.get());
  return members.back().first != nullptr;
}

}  // namespace

Members members_of(const Group& group, Translator& translator) {
  Members members;
  if (group.members.size() == 1 && group.members[0].as<Repeat>() == nullptr) {
    if (collect_plain_dice(group.members[0], members, translator.evaluator.budget)) return members;
    throw Error(ErrorCode::invalid, Phrase("lone-member"), group.members[0].span);
  }
  for (const Node& member : group.members) {
    const auto* repeat = member.as<Repeat>();
    members.emplace_back(translator.evaluated(repeat != nullptr ? *repeat->body : member),
                         repeat != nullptr ? repeat->times.get() : nullptr);
  }
  return members;
}

Roll roll_of_group(const Group& group, Translator& translator) {
  for (const Modifier& modifier : group.modifiers) {
    if (modifier.kind < Modifier::Kind::keep || modifier.is_advantage)
      throw Error(ErrorCode::invalid, Phrase("modifier-on-group"), modifier.span);
  }
  const OrderedModifiers modifiers(group.modifiers);
  const Members written = members_of(group, translator);
  const std::vector<Roll> targets = translator.targets_of(modifiers);
  std::vector<roll::Pool::Member> members;
  for (const auto& [die, count] : written)
    members.push_back(count != nullptr ? translator.member_of(*count, die)
                                       : roll::Pool::Member{.die = die});
  // Here and now, as the description views this function's variables.
  return translator.evaluator.evaluate(with_score(modifiers, targets, [&](const auto& score) {
    return make(roll::Pool{.members = members, .keeps = modifiers.keeps, .score = score});
  }));
}

}  // namespace pipsum::notation
