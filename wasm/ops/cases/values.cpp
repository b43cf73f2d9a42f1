#include "ops/cases/values.h"

namespace pipsum {

Values::Values() { with_lowest(kEmptyPool, {0, 0}); }

Value Values::of(Rational number) {
  if (number.is_whole()) return number.numerator();
  return kFirstFraction + static_cast<Value>(fractions_.position_of(number));
}

Value Values::of(const Error& error) {
  const auto [start, end] = error.span.value_or(Span{});
  const std::size_t position = error_places_.position_of(
      std::array{static_cast<Value>(start), static_cast<Value>(end),
                 static_cast<Value>(std::hash<std::string>()(error.reason.key))});
  if (position == errors_.size()) errors_.push_back(error);
  return kFirstError + static_cast<Value>(position);
}

Value Values::of(const Faces& faces) {
  Value pool = kEmptyPool;
  for (const Shown& shown : faces) pool = with_lowest(pool, shown);
  return pool;
}

void Values::check(Value value) const {
  if (is_error(value)) throw Error(errors_[static_cast<std::size_t>(value - kFirstError)]);
}

Rational Values::number(Value value) const {
  if (is_whole(value)) return Rational::unchecked(value);
  check(value);
  return fractions_.totals[static_cast<std::size_t>(value - kFirstFraction)];
}

Value Values::sum(Value total, Value term, std::int64_t times) {
  if (is_whole(total) && is_whole(term)) return Rational(total + Int128{term} * times).numerator();
  if (is_error(total) || is_error(term)) return is_error(total) ? total : term;
  return of(number(total) + number(term) * times);
}

bool Values::is_above(Value a, Value b) const {
  return is_whole(a) && is_whole(b) ? a > b : number(a) > number(b);
}

Faces Values::faces(Value pool) const {
  Faces faces;
  while (pool != kEmptyPool) {
    const Row cell = pools_[static_cast<std::size_t>(pool)];
    faces.push_back({cell[0], cell[1]});
    pool = cell[2];
  }
  std::ranges::reverse(faces);
  return faces;
}

Value Values::with(Value pool, Shown more) {
  if (is_error(pool) || is_error(more.face)) return is_error(pool) ? pool : more.face;
  Faces lower;
  while (pool != kEmptyPool) {
    const Row cell = pools_[static_cast<std::size_t>(pool)];
    if (is_above(cell[0], more.face)) break;
    if (cell[0] == more.face) {
      more.copies = sum(more.copies, cell[1]);
    } else {
      lower.push_back({cell[0], cell[1]});
    }
    pool = cell[2];
  }
  pool = with_lowest(pool, more);
  for (std::size_t i = lower.size(); i-- > 0;) pool = with_lowest(pool, lower[i]);
  return pool;
}

Value Values::with_lowest(Value pool, Shown lowest) {
  return static_cast<Value>(pools_.position_of(std::array{lowest.face, lowest.copies, pool}));
}

}  // namespace pipsum
