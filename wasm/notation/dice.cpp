#include "notation/face_tests.h"

namespace pipsum::notation {
namespace {

using Kind = Modifier::Kind;

// With more, the copies of a face would outgrow 64 bits.
constexpr std::int64_t kMostAddedTens = 15;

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

Roll die_with_texts(const DiceTerm& dice, roll::Evaluator& evaluator) {
  Tally<BigInt> faces;
  if (std::ranges::any_of(dice.faces, [](const FaceRange& range) { return range.copies > 0; })) {
    const Roll numbers = die_of(dice.faces, evaluator.budget);
    for (const auto& [face, copies] : evaluator.distribution_of(numbers).terms<BigInt>())
      faces.at(face) = copies;
  }
  for (const auto& [text, copies] : dice.texts)
    if (copies > 0) faces.at(text.value) += copies;
  if (faces.size() == 0) throw Error(ErrorCode::invalid, Phrase("zero-faces"));
  return evaluator.result_of(std::move(faces).to_distribution(evaluator.budget));
}

bool are_sides(const Distribution& sides) { return sides.is_whole() && sides.min() > 0; }

Roll numbered_die(Rational sides, Budget& budget) {
  if (!sides.is_whole()) throw Error(ErrorCode::invalid, Phrase("fractional-faces"));
  if (sides <= 0)
    throw Error(ErrorCode::invalid, Phrase(sides == 0 ? "zero-faces" : "negative-faces"));
  return die_of({{1, sides.numerator()}}, budget);
}

// Whatever the units die shows, each tens die picks one of 1..10, 11..20 and so on, since 00 with 0
// is 100. Of n such picks, the highest is the kth in k^n - (k-1)^n ways.
Roll percentile_die(const DiceTerm& dice, Rational added, Budget& budget) {
  const Span span = dice.added_tens->span;
  if (!added.is_whole()) throw Error(ErrorCode::invalid, Phrase("fractional-count"), span);
  const std::int64_t tens_dice = 1 + std::abs(added.numerator());
  if (tens_dice > 1 + kMostAddedTens)
    throw Error(ErrorCode::limit, Phrase("too-many-tens", {kMostAddedTens}), span);
  const bool keeps_highest = (dice.shape == DiceTerm::Shape::penalty) == (added > 0);
  std::vector<FaceRange> faces;
  std::int64_t ways_below = 0;
  for (std::int64_t rank = 1; rank <= 10; ++rank) {
    std::int64_t ways = 1;
    for (std::int64_t die = 0; die < tens_dice; ++die) ways *= rank;
    const std::int64_t top = 10 * (keeps_highest ? rank : 11 - rank);
    faces.push_back({top - 9, top, ways - std::exchange(ways_below, ways)});
  }
  return die_of(faces, budget);
}

FaceTest any_of(const std::vector<const Modifier*>& modifiers, Rational default_face,
                Translator& translator) {
  FaceTests tests(translator.evaluator.budget);
  for (const Modifier* modifier : modifiers) {
    const NodePointer& target = modifier->test.target;
    tests.add(modifier->test, target ? translator.known_value(*target).value_or(0) : default_face,
              translator);
  }
  return tests;
}

bool is_rolled(const NodePointer& number) {
  return number && (number->has_dice || number->reads_names);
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

// One die under the modifiers that act on it alone: reroll, explode and clamp.
roll::ModifiedDie modified(const Roll& plain, const DiceTerm& dice,
                           const OrderedModifiers& modifiers, Translator& translator) {
  roll::Evaluator& evaluator = translator.evaluator;
  const Distribution& faces = evaluator.distribution_of(plain);
  roll::ModifiedDie die{plain, {}, clamp_of(modifiers)};
  if (!modifiers.rerolls.empty()) {
    const Modifier& first = *modifiers.rerolls[0];
    const Roll rerolled =
        make(roll::Reroll{plain, any_of(modifiers.rerolls, faces.min(), translator),
                          first.kind == Kind::reroll_once});
    die.plain = with_error_span(first.span, [&] { return evaluator.simplify(rerolled); });
  }
  if (!modifiers.explosions.empty()) {
    const Modifier& first = *modifiers.explosions[0];
    const bool penetrates = first.kind == Kind::penetrate || first.kind == Kind::compound_penetrate;
    const ExplosionRule rule{.triggers = any_of(modifiers.explosions, faces.max(), translator),
                             .depth = translator.explode_depth,
                             .compounds = first.compounds(),
                             .only_once = first.kind == Kind::explode_once,
                             .may_end_on_trigger = first.kind == Kind::explode_once,
                             .penalty = penetrates ? 1 : 0};
    // Where the sides or the trigger are rolled, it need not be able to explode in every case.
    const bool must_trigger = (!dice.sides || dice.sides->whole_number()) &&
                              std::ranges::none_of(modifiers.explosions, [](const Modifier* each) {
                                return is_rolled(each->test.target);
                              });
    if (with_error_span(first.span, [&] { return evaluator.check_explosion(die.plain, rule); })) {
      die.explosion = rule;
    } else if (must_trigger) {
      throw Error(ErrorCode::invalid, Phrase("nothing-triggers"), first.span);
    }
  }
  return die;
}

roll::Pool pool_of(roll::ModifiedDie die, roll::Pool::Member member,
                   const OrderedModifiers& modifiers) {
  const bool explodes_after_keeping = die.explosion && modifiers.explodes_after_keeping();
  member.die = make(std::move(die));
  if (modifiers.advantage != nullptr) member.count = 2;
  return {.members = {std::move(member)},
          .keeps = modifiers.keeps,
          .explodes_after_keeping = explodes_after_keeping};
}

void check_counts(const DiceTerm& dice, const OrderedModifiers& modifiers) {
  if (!dice.texts.empty() && !dice.modifiers.empty())
    throw Error(ErrorCode::invalid, Phrase("modifier-on-texts"), dice.modifiers[0].span);
  const auto count = dice.count->whole_number();
  if (modifiers.advantage != nullptr && count != 1)
    throw Error(ErrorCode::invalid, Phrase("advantage-needs-one-die"), modifiers.advantage->span);
  if (!count) return;
  std::int64_t survivors = modifiers.advantage != nullptr ? 2 : *count;
  for (const Modifier& modifier : dice.modifiers) {
    if (!modifier.keeps()) continue;
    if (modifier.amount) return;
    survivors = window_of({modifier.step}, survivors).take;
    const bool is_plain_d = modifier.name.end - modifier.name.start == 1 && !modifier.step.keeps;
    if (is_plain_d && survivors == 0)
      throw Error(ErrorCode::invalid, Phrase("drops-every-die"), modifier.span);
  }
}

}  // namespace

Roll plain_die(const DiceTerm& dice, Translator& translator) {
  Budget& budget = translator.evaluator.budget;
  if (!dice.texts.empty()) return die_with_texts(dice, translator.evaluator);
  if (dice.added_tens) {
    const std::optional<Rational> added = translator.known_value(*dice.added_tens);
    return added ? percentile_die(dice, *added, budget) : nullptr;
  }
  if (!dice.sides) return die_of(dice.faces, budget);
  const std::optional<Rational> sides = translator.known_value(*dice.sides);
  return sides ? numbered_die(*sides, budget) : nullptr;
}

void check_modifiers(const DiceTerm& dice, Translator& translator) {
  const OrderedModifiers modifiers(dice.modifiers);
  check_counts(dice, modifiers);
  if (const Roll plain = plain_die(dice, translator)) modified(plain, dice, modifiers, translator);
}

roll::Pool pool_of_dice(const DiceTerm& dice, Translator& translator) {
  const OrderedModifiers modifiers = translator.ordered(dice.modifiers);
  check_counts(dice, modifiers);
  const Roll plain = plain_die(dice, translator);
  if (!dice.texts.empty()) return {.members = {translator.member_of(*dice.count, plain)}};
  roll::ModifiedDie die = modified(plain, dice, modifiers, translator);
  return pool_of(std::move(die), translator.member_of(*dice.count, nullptr), modifiers);
}

Roll roll_of_dice(const DiceTerm& dice, Translator& translator) {
  if (!dice.texts.empty()) {
    roll::Pool pool = pool_of_dice(dice, translator);
    const Roll text = translator.try_lone_text(pool);
    return text ? text : make(std::move(pool));
  }
  const auto count = translator.known_value(*dice.count);
  const auto sides = dice.sides ? translator.known_value(*dice.sides) : std::nullopt;
  // Without listing the faces, of which there may be millions.
  if (count && sides && count->is_whole() && *count >= 0 && sides->is_whole() &&
      dice.modifiers.empty())
    return make(roll::Sum{FairSum::dice(count->numerator(), sides->numerator()), {}});

  const OrderedModifiers modifiers = translator.ordered(dice.modifiers);
  check_counts(dice, modifiers);
  const Roll plain = plain_die(dice, translator);
  const Roll rolled_sides = plain ? nullptr : translator.evaluated(*dice.sides);
  const roll::ModifiedDie fixed_die =
      plain ? modified(plain, dice, modifiers, translator) : roll::ModifiedDie{};
  const roll::Pool::Member member = translator.member_of(*dice.count, nullptr);
  const std::vector<Roll> targets = targets_of(modifiers, translator);

  // Here and now, as the descriptions view this function's variables.
  if (!plain && dice.modifiers.empty() && are_sides(translator.evaluator.distribution_of(rolled_sides))) {
    const auto with_count = [&](Rational dice_count) {
      return dice_count == 0 ? roll::number(0)
                             : make(roll::RolledFaces{dice_count.numerator(), rolled_sides});
    };
    return translator.evaluator.simplify(member.rolled_count
                                             ? make(roll::Mixture{member.rolled_count, with_count})
                                             : with_count(member.count));
  }
  const auto with_die = [&](const roll::ModifiedDie& die) {
    return with_score(pool_of(die, member, modifiers), modifiers, targets, translator);
  };
  const auto with_sides = [&](Rational faces) {
    return with_die(
        modified(numbered_die(faces, translator.evaluator.budget), dice, modifiers, translator));
  };
  return translator.evaluator.simplify(plain ? with_die(fixed_die)
                                             : make(roll::Mixture{rolled_sides, with_sides}));
}

}  // namespace pipsum::notation
