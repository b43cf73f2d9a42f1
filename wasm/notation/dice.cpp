#include "notation/translator.h"

namespace pipsum::notation {
namespace {

using Kind = Modifier::Kind;

Roll die_of(const std::vector<FaceRange>& ranges, Budget& budget) {
  double faces = 0;
  Interval range;
  for (const auto& [low, high, copies] : ranges) {
    if (copies == 0) continue;
    faces += static_cast<double>(high - low) + 1;
    range = hull(range, {static_cast<double>(low), static_cast<double>(high)});
  }
  if (faces == 0) throw Error(ErrorCode::invalid, Phrase("zero-faces"));
  const double different = std::min(faces, range.high - range.low + 1);
  check_totals(0, 0, different);
  budget.require({100 * faces, 200 * different});
  return make(roll::ListedDie{ranges});
}

Roll numbered_die(Rational sides, Budget& budget) {
  if (!sides.is_whole()) throw Error(ErrorCode::invalid, Phrase("fractional-faces"));
  if (sides <= 0)
    throw Error(ErrorCode::invalid, Phrase(sides == 0 ? "zero-faces" : "negative-faces"));
  return die_of({{1, sides.numerator()}}, budget);
}

FaceTest any_of(const std::vector<const Modifier*>& modifiers, Rational default_face,
                Budget& budget) {
  return [&modifiers, default_face, &budget](std::int64_t face) {
    budget.check_deadline(40 * modifiers.size());
    return std::ranges::any_of(modifiers, [&](const Modifier* modifier) {
      const auto& [comparator, target, span] = modifier->test;
      return holds(comparator, face, target ? std::get<Number>(target->value).value : default_face);
    });
  };
}

roll::Change clamp_of(const OrderedModifiers& modifiers) {
  const auto clamp = [low = modifiers.at_least, high = modifiers.at_most](Rational face) {
    if (low && face < *low) return Rational(*low);
    return high && face > *high ? *high : face;
  };
  const auto clamp_end = [=](double end) {
    return std::abs(end) < 0x1p53 ? clamp(static_cast<std::int64_t>(end)).to_double() : end;
  };
  return {clamp,
          [=](Interval range) { return Interval{clamp_end(range.low), clamp_end(range.high)}; }};
}

// One die under the modifiers that act on it alone: reroll, explode and clamp. It views them.
// Where the sides are rolled, an explosion need not be able to trigger on every die.
roll::ModifiedDie modified(const Roll& plain, const OrderedModifiers& modifiers, bool must_trigger,
                           Translator& translator) {
  roll::Evaluator& evaluator = translator.evaluator;
  const Distribution& faces = evaluator.distribution_of(plain);
  roll::ModifiedDie die{plain, {}, clamp_of(modifiers)};
  if (!modifiers.rerolls.empty()) {
    const Modifier& first = *modifiers.rerolls[0];
    const Roll rerolled =
        make(roll::Reroll{plain, any_of(modifiers.rerolls, faces.min(), evaluator.budget),
                          first.kind == Kind::reroll_once});
    die.plain = with_error_span(first.span, [&] { return evaluator.simplify(rerolled); });
  }
  if (!modifiers.explosions.empty()) {
    const Modifier& first = *modifiers.explosions[0];
    const ExplosionRule rule{
        .triggers = any_of(modifiers.explosions, faces.max(), evaluator.budget),
        .depth = translator.explode_depth,
        .compounds = first.kind == Kind::compound,
        .only_once = first.kind == Kind::explode_once,
        .may_end_on_trigger = first.kind == Kind::explode_once,
        .penalty = first.kind == Kind::penetrate ? 1 : 0};
    if (with_error_span(first.span, [&] { return evaluator.check_explosion(die.plain, rule); })) {
      die.explosion = rule;
    } else if (must_trigger) {
      throw Error(ErrorCode::invalid, Phrase("nothing-triggers"), first.span);
    }
  }
  return die;
}

Roll pool_of(roll::ModifiedDie die, roll::Pool::Member member, const OrderedModifiers& modifiers,
             const std::optional<roll::Change>& score) {
  roll::Pool pool{.keeps = modifiers.keeps,
                  .explodes_after_keeping = die.explosion && modifiers.explodes_after_keeping()};
  if (score && (pool.keeps.empty() || pool.explodes_after_keeping)) {
    // Every throw is scored, also those that an explosion adds.
    die.change = {[clamp = die.change.of_total, score = score->of_total](Rational face) {
                    return score(clamp(face));
                  },
                  score->of_range};
  } else {
    pool.score = score;
  }
  member.die = make(std::move(die));
  pool.members = {std::move(member)};
  return make(std::move(pool));
}

void check_counts(const DiceTerm& dice, const OrderedModifiers& modifiers) {
  const auto count = dice.count->whole_number();
  if (modifiers.advantage != nullptr && count != 1)
    throw Error(ErrorCode::invalid, Phrase("advantage-needs-one-die"), modifiers.advantage->span);
  if (!count) return;
  std::int64_t survivors = modifiers.advantage != nullptr ? 2 : *count;
  for (const Modifier& modifier : dice.modifiers) {
    if (!modifier.keeps()) continue;
    survivors = window_of({modifier.step}, survivors).take;
    const bool is_plain_d = modifier.name.end - modifier.name.start == 1 && !modifier.step.keeps;
    if (is_plain_d && survivors == 0)
      throw Error(ErrorCode::invalid, Phrase("drops-every-die"), modifier.span);
  }
}

}  // namespace

Roll plain_die(const DiceTerm& dice, Budget& budget) {
  if (!dice.sides) return die_of(dice.faces, budget);
  const auto sides = dice.sides->whole_number();
  return sides ? numbered_die(*sides, budget) : nullptr;
}

void check_modifiers(const DiceTerm& dice, Translator& translator) {
  const OrderedModifiers modifiers(dice.modifiers);
  check_counts(dice, modifiers);
  if (const Roll plain = plain_die(dice, translator.evaluator.budget))
    modified(plain, modifiers, true, translator);
}

Roll roll_of_dice(const DiceTerm& dice, Translator& translator) {
  const auto count = dice.count->whole_number();
  const auto sides = dice.sides ? dice.sides->whole_number() : std::nullopt;
  // Without listing the faces, of which there may be millions.
  if (count && sides && dice.modifiers.empty())
    return make(roll::Sum{FairSum::dice(*count, *sides), {}});

  const OrderedModifiers modifiers(dice.modifiers);
  check_counts(dice, modifiers);
  Budget& budget = translator.evaluator.budget;
  const Roll plain = plain_die(dice, budget);
  const Roll rolled_sides = plain ? nullptr : translator.evaluated(*dice.sides);
  const roll::ModifiedDie fixed_die =
      plain ? modified(plain, modifiers, true, translator) : roll::ModifiedDie{};
  roll::Pool::Member member = translator.member_of(*dice.count, nullptr);
  if (modifiers.advantage != nullptr) member.count = 2;
  const std::vector<Roll> targets = translator.targets_of(modifiers);

  const auto with_die = [&](const roll::ModifiedDie& die) {
    return with_score(modifiers, targets, [&, die](const auto& score) {
      return pool_of(die, member, modifiers, score);
    });
  };
  const auto with_sides = [&](Rational faces) {
    return with_die(modified(numbered_die(faces, budget), modifiers, false, translator));
  };
  // Here and now, as the description views this function's variables.
  return translator.evaluator.simplify(plain ? with_die(fixed_die)
                                             : make(roll::Mixture{rolled_sides, with_sides}));
}

}  // namespace pipsum::notation
