#include "roll/roll.h"

namespace pipsum::roll {
namespace {

bool fits_fair_sum(Rational total) {
  return total.is_whole() && total >= -kMaxTotal && total <= kMaxTotal;
}

}  // namespace

void intrusive_ptr_release(const Description* description) {
  if (--description->owners_ == 0) delete description;
}

Roll known(Distribution distribution) {
  std::optional<FairSum> fair;
  if (is_fair(distribution) && fits_fair_sum(distribution.min()) &&
      fits_fair_sum(distribution.max()))
    fair = FairSum::dice(1, std::ssize(distribution.totals()), distribution.min().numerator());
  return make(Known{std::move(distribution), std::move(fair)});
}

Roll number(Rational value) {
  return fits_fair_sum(value) ? make(Sum{FairSum::constant(value.numerator()), {}})
                              : known(Distribution(value));
}

const ModifiedDie* die_that_adds_dice(const Pool& pool) {
  const auto* die = pool.members.size() == 1 ? pool.members[0].die->as<ModifiedDie>() : nullptr;
  return die != nullptr && die->explosion && !die->explosion->compounds ? die : nullptr;
}

Pool scored(Pool pool, const Change& score) {
  const auto* die = pool.members.size() == 1 ? pool.members[0].die->as<ModifiedDie>() : nullptr;
  if (die == nullptr || (!pool.keeps.empty() && !pool.explodes_after_keeping)) {
    pool.score = score;
    return pool;
  }
  // Every throw is scored, also those that an explosion adds.
  const auto of_total = [change = die->change.of_total, of_face = score.of_total](Rational face) {
    return of_face(change(face));
  };
  pool.members[0].die = make(ModifiedDie{die->plain, die->explosion, {of_total, score.of_range}});
  return pool;
}

const FairSum* fair_dice_of(const Roll& roll) {
  if (const auto* sum = roll->as<Sum>()) return sum->terms.empty() ? &sum->fair : nullptr;
  const auto* result = roll->as<Known>();
  return result != nullptr && result->fair ? &*result->fair : nullptr;
}

std::pair<std::int64_t, std::int64_t> ends_of(const Roll& roll) {
  if (const auto* result = roll->as<Known>())
    return {result->distribution.min().numerator(), result->distribution.max().numerator()};
  const auto* sum = roll->as<Sum>();
  assert(sum != nullptr);
  std::pair ends(sum->fair.lowest(), sum->fair.highest());
  for (const auto& [term, count] : sum->terms) {
    const auto [lowest, highest] = ends_of(term);
    ends = {ends.first + count * lowest, ends.second + count * highest};
  }
  return ends;
}

}  // namespace pipsum::roll
