#include "notation/face_tests.h"

namespace pipsum::notation {
namespace {

using Members = std::vector<std::pair<Roll, const Node*>>;

// The dice of a sum such as 4d6+3d8, if that is all that it is.
bool collect_plain_dice(const Node& node, Members& members, Translator& translator) {
  if (const auto* chain = node.as<Chain>()) {
    return chain->only_adds() && std::ranges::all_of(chain->operands, [&](const Node& operand) {
             return collect_plain_dice(operand, members, translator);
           });
  }
  const auto* dice = node.as<DiceTerm>();
  if (dice == nullptr || !dice->modifiers.empty()) return false;
  members.emplace_back(with_error_span(node.span, [&] { return plain_die(*dice, translator); }),
                       dice->count.get());
  return members.back().first != nullptr;
}

}  // namespace

Members members_of(const Group& group, Translator& translator) {
  Members members;
  if (group.members.size() == 1 && group.members[0].as<Repeat>() == nullptr) {
    if (collect_plain_dice(group.members[0], members, translator)) return members;
    throw Error(ErrorCode::invalid, Phrase("lone-member"), group.members[0].span);
  }
  for (const Node& member : group.members) {
    const auto* repeat = member.as<Repeat>();
    if (repeat != nullptr && translator.known_value(*repeat->times) == Rational(0)) continue;
    const Node& each = repeat != nullptr ? *repeat->body : member;
    const Roll roll = translator.outcome_of(each);
    members.emplace_back(
        with_error_span(each.span, [&] { return translator.evaluator.evaluate(roll); }),
        repeat != nullptr ? repeat->times.get() : nullptr);
  }
  return members;
}

void check_modifiers(const Group& group) {
  for (const Modifier& modifier : group.modifiers) {
    if (modifier.kind < Modifier::Kind::keep || modifier.is_advantage)
      throw Error(ErrorCode::invalid, Phrase("modifier-on-group"), modifier.span);
  }
}

roll::Pool pool_of_group(const Group& group, Translator& translator) {
  check_modifiers(group);
  roll::Pool pool{.keeps = translator.ordered(group.modifiers).keeps};
  for (const auto& [die, count] : members_of(group, translator)) {
    pool.members.push_back(count != nullptr ? translator.member_of(*count, die)
                                            : roll::Pool::Member{.die = die});
    if (!group.modifiers.empty())
      Translator::refuse_texts(die, "modifier-on-texts", group.modifiers[0].span);
  }
  return pool;
}

Roll roll_of_group(const Group& group, Translator& translator) {
  const roll::Pool pool = pool_of_group(group, translator);
  if (Roll text = translator.try_lone_text(pool)) return text;
  const OrderedModifiers modifiers(group.modifiers);
  // Here and now, as the description views this function's variables.
  return translator.evaluator.evaluate(
      with_score(pool, modifiers, targets_of(modifiers, translator), translator));
}

}  // namespace pipsum::notation
