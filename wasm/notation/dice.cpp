#include <algorithm>

#include "notation/context.h"
#include "ops/arithmetic.h"
#include "ops/explosion.h"
#include "ops/sums/repeated_sum.h"
#include "ops/sums/rolled_sum.h"
#include "ops/tally.h"

namespace pipsum::notation {
namespace {

using Kind = Modifier::Kind;

Distribution die_of(const std::vector<FaceRange>& ranges, Budget& budget) {
  double faces = 0;
  Interval untruncated_range;
  for (const auto& [low, high, copies] : ranges) {
    if (copies == 0) continue;
    faces += static_cast<double>(high - low) + 1;
    untruncated_range =
        hull(untruncated_range, {static_cast<double>(low), static_cast<double>(high)});
  }
  if (faces == 0) throw Error(ErrorCode::invalid, Phrase("zero-faces"));
  const double width = untruncated_range.high - untruncated_range.low + 1;
  check_totals(0, 0, std::min(faces, width));
  budget.require({100 * faces, 200 * std::min(faces, width)});
  Tally<BigInt> weights(width > 2 * faces);
  weights.make_room(static_cast<std::int64_t>(untruncated_range.low),
                    static_cast<std::int64_t>(untruncated_range.high));
  for (const auto& [low, high, copies] : ranges) {
    for (std::int64_t face = low; face <= high && copies > 0; ++face) weights.at(face) += copies;
    budget.check_deadline(50 * static_cast<std::uint64_t>(copies > 0 ? high - low + 1 : 1));
  }
  return std::move(weights).to_distribution(budget);
}

Distribution numbered_die(Rational sides, Budget& budget) {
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

// One kind of die under a term's rules, ready to be rolled any number of times.
class Thrower {
 public:
  Thrower(const Distribution& plain, const OrderedModifiers& rules, bool must_trigger,
          Context& context)
      : rules_(rules), budget_(context.budget), die_(plain) {
    if (!rules.rerolls.empty()) {
      const Modifier& first = *rules.rerolls[0];
      die_ = with_error_span(first.span, [&] {
        return reroll(plain, any_of(rules.rerolls, plain.min(), budget_),
                      first.kind == Kind::reroll_once);
      });
    }
    if (rules.explosions.empty()) return;
    const Modifier& first = *rules.explosions[0];
    with_error_span(first.span, [&] {
      const Explosion::Rule rule{any_of(rules.explosions, plain.max(), budget_),
                                 context.explode_depth, first.kind == Kind::explode_once,
                                 first.kind == Kind::penetrate ? 1 : 0};
      if (explosion_.emplace(die_, rule, budget_).can_trigger()) return;
      if (must_trigger) throw Error(ErrorCode::invalid, Phrase("nothing-triggers"));
      explosion_.reset();
    });
  }

  // `score` is empty unless the dice are counted.
  [[nodiscard]] Value roll(std::int64_t count, const Context::Score& score) const {
    const FaceChange worth = worth_by(score);
    if (count == 0) return {};
    if (rules_.keeps.empty()) return summed(whole_die(worth), count);
    if (!explosion_)
      return kept({{change_faces(
                       die_, [&](std::int64_t face) { return clamped(face); }, budget_)},
                   {{{count}}}},
                  score, {});
    if (rules_.explodes_after_keeping()) return exploding_the_kept(*explosion_, count, worth);

    const Distribution one = whole_die([&](std::int64_t face) { return clamped(face); });
    const auto n = static_cast<double>(count);
    if (compounds())
      return kept({{one}, {{{count}}}}, score,
                  one.bounds.repeated(
                      n, (score ? Interval{-1, 1} : one.untruncated_range()) * Interval{0, n}));
    // A stopped die leaves the pool short of dice, which could be any face.
    const PoolContents pool =
        explosion_->pool(count, [&](std::int64_t face) { return clamped(face); });
    Interval face = score ? Interval{-1, 1} : Interval{};
    for (const Distribution& kind : pool.kinds)
      face = score ? face : hull(face, kind.untruncated_range());
    constexpr std::int64_t endless = std::int64_t{1} << 60;
    const std::int64_t most = window_of(rules_.keeps, endless).take;
    return kept(
        pool, score,
        one.bounds.repeated(
            n, face * Interval{0, most > endless / 2 ? kInfinity : static_cast<double>(most)}));
  }

  // For a number of dice that is itself rolled.
  [[nodiscard]] Distribution roll(const Distribution& counts, const Context::Score& score,
                                  Context& context) const {
    if (rules_.keeps.empty() && counts.size() > 1) {
      if (auto sum = rough_rolled_sum(counts, whole_die(worth_by(score)), budget_))
        return *std::move(sum);
    }
    return mix(
        counts,
        [&](Rational count) { return context.distribution_of(roll(count.numerator(), score)); },
        budget_);
  }

 private:
  [[nodiscard]] FaceChange worth_by(const Context::Score& score) const {
    return
        [this, &score](std::int64_t face) { return score ? score(clamped(face)) : clamped(face); };
  }

  [[nodiscard]] bool compounds() const {
    return !rules_.explosions.empty() && rules_.explosions[0]->kind == Kind::compound;
  }

  [[nodiscard]] std::int64_t clamped(std::int64_t face) const {
    face = std::max(face, rules_.at_least.value_or(face));
    return std::min(face, rules_.at_most.value_or(face));
  }

  // One die with all that it adds. A compounding die is clamped and counted as a whole.
  [[nodiscard]] Distribution whole_die(const FaceChange& worth) const {
    if (!explosion_) return change_faces(die_, worth, budget_);
    if (!compounds()) return explosion_->total(worth);
    const Distribution raw = explosion_->total(std::identity());
    Interval truncated_range{-1, 1};
    if (rules_.count == nullptr) {
      const auto clamp = [&](double end) {
        return std::abs(end) < 0x1p53 ? static_cast<double>(clamped(static_cast<std::int64_t>(end)))
                                      : end;
      };
      truncated_range = {clamp(raw.bounds.truncated_range.low),
                         clamp(raw.bounds.truncated_range.high)};
    }
    return change_faces(raw, worth, budget_).with(raw.bounds.repeated(1, truncated_range));
  }

  [[nodiscard]] Value summed(const Distribution& die, std::int64_t count) const {
    if (auto fair = as_fair_sum(die, count)) return {*std::move(fair), {}};
    return {{}, repeat(die, count, budget_)};
  }

  [[nodiscard]] Value kept(const PoolContents& pool, const Context::Score& score,
                           const ErrorBounds& bounds) const {
    const FaceScore worth = [&](Rational face) { return Distribution(score(face)); };
    return {{}, keep(pool, rules_.keeps, score ? worth : FaceScore(), budget_).with(bounds)};
  }

  [[nodiscard]] Value exploding_the_kept(const Explosion& explosion, std::int64_t count,
                                         const FaceChange& worth) const {
    const FaceScore total = [&](Rational shown) {
      const std::int64_t face = shown.numerator();
      return compounds()
                 ? change_faces(explosion.total_after(face, std::identity()), worth, budget_)
                 : explosion.total_after(face, worth);
    };
    // Any of the dice might have been one that goes on too long.
    const Distribution one = whole_die(worth);
    const auto others = static_cast<double>(window_of(rules_.keeps, count).take - 1);
    const ErrorBounds bounds = one.bounds.repeated(
        others < 0 ? 0 : static_cast<double>(count),
        one.bounds.truncated_range + one.untruncated_range() * Interval{others, others});
    return {{}, keep({{die_}, {{{count}}}}, rules_.keeps, total, budget_).with(bounds)};
  }

  const OrderedModifiers& rules_;
  Budget& budget_;
  Distribution die_;
  std::optional<Explosion> explosion_;
};

void check_counts(const DiceTerm& dice, const OrderedModifiers& rules) {
  const auto count = dice.count->whole_number();
  if (rules.advantage != nullptr && count != 1)
    throw Error(ErrorCode::invalid, Phrase("advantage-needs-one-die"), rules.advantage->span);
  if (!count) return;
  std::int64_t survivors = rules.advantage != nullptr ? 2 : *count;
  for (const Modifier& modifier : dice.modifiers) {
    if (!modifier.keeps()) continue;
    survivors = window_of({modifier.step}, survivors).take;
    const bool is_plain_d = modifier.name.end - modifier.name.start == 1 && !modifier.step.keeps;
    if (is_plain_d && survivors == 0)
      throw Error(ErrorCode::invalid, Phrase("drops-every-die"), modifier.span);
  }
}

}  // namespace

std::optional<Distribution> plain_die(const DiceTerm& dice, Budget& budget) {
  if (!dice.sides) return die_of(dice.faces, budget);
  const auto sides = dice.sides->whole_number();
  return sides ? std::optional(numbered_die(*sides, budget)) : std::nullopt;
}

void check_modifiers(const DiceTerm& dice, Context& context) {
  const OrderedModifiers rules(dice.modifiers);
  check_counts(dice, rules);
  if (const auto die = plain_die(dice, context.budget)) Thrower(*die, rules, true, context);
}

Value value_of_dice(const DiceTerm& dice, Context& context) {
  const OrderedModifiers rules(dice.modifiers);
  check_counts(dice, rules);
  const auto fixed_count = rules.advantage != nullptr ? 2 : dice.count->whole_number();
  const auto fixed_sides = dice.sides ? dice.sides->whole_number() : std::nullopt;
  // Without listing the faces, of which there may be millions.
  if (fixed_count && fixed_sides && dice.modifiers.empty())
    return {FairSum::dice(*fixed_count, *fixed_sides), {}};

  const auto roll = [&](const Distribution& die, bool must_trigger) -> Value {
    const Thrower thrower(die, rules, must_trigger, context);
    if (fixed_count && rules.count == nullptr) return thrower.roll(*fixed_count, {});
    const Distribution counts =
        fixed_count ? Distribution(*fixed_count) : context.count_of(*dice.count);
    return {{}, context.with_scores(rules, [&](const Context::Score& score) {
              return thrower.roll(counts, score, context);
            })};
  };
  if (const auto die = plain_die(dice, context.budget)) return roll(*die, true);
  const Distribution sides = context.distribution_of(*dice.sides);
  return {{},
          mix(
              sides,
              [&](Rational faces) {
                return context.distribution_of(roll(numbered_die(faces, context.budget), false));
              },
              context.budget)};
}

}  // namespace pipsum::notation
