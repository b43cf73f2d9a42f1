#include "anydice/vm/operators.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace pipsum::anydice {
namespace {

bool is_empty_die(const Value& value) { return value.die && is_empty(value.die); }

// So that long sequences meet the clock.
void check_deadline_for(const Value& value, Runtime& runtime) {
  if (value.sequence) runtime.budget.check_deadline(2 * value.sequence->size());
}

Roll make_die(const Value& faces, Runtime& runtime) {
  if (faces.die) return faces.die;
  return faces.sequence ? runtime.with_faces(*faces.sequence) : Runtime::standard(faces.number);
}

Roll make_dice(const Value& count, const Value& faces, Runtime& runtime) {
  const Roll die = apply_prefix(Operator::dice, faces, runtime).die;
  if (!count.die) return is_empty(die) ? runtime.empty : runtime.pool(count.sum(), die);
  return is_empty(count.die) || is_empty(die) ? runtime.empty_single
                                              : runtime.rolled_times(count.die, die);
}

std::span<const Number> positions_in(const Value& positions) {
  if (positions.die) throw Error(ErrorCode::invalid, Phrase("die-as-position"));
  return positions.sequence ? std::span(positions.sequence->elements())
                            : std::span(&positions.number, 1);
}

Number select_elements(std::span<const Number> positions, const Sequence& sequence) {
  Number sum = 0;
  for (const Number position : positions)
    sum = calculate(Operator::plus, sum, sequence.at(position));
  return sum;
}

Number select_from_partial(std::span<const Number> positions, const Sequence& roll,
                           Cursor& cursor) {
  for (const Number position : positions) {
    cursor.subtotal = calculate(Operator::plus, cursor.subtotal, roll.at(position));
    cursor.next_position();
  }
  return cursor.take_subtotal();
}

Number select_digits(std::span<const Number> positions, Number number, const Settings& settings) {
  std::vector<Number> digits = digits_of(number);
  if (!settings.highest_first) std::ranges::reverse(digits);
  return select_elements(positions, Sequence(std::move(digits)));
}

Roll select_members(std::span<const Number> positions, const Roll& pool, Runtime& runtime) {
  if (count_of(pool) == 0) return pool;
  // From 0, and from the highest.
  std::vector<Number> places;
  for (const Number position : positions) {
    if (position >= 1 && position <= count_of(pool))
      places.push_back(runtime.settings.highest_first ? position - 1 : count_of(pool) - position);
  }
  if (places.empty()) return Runtime::constant(0);
  if (is_empty(pool)) return runtime.empty;
  const auto [first, last] = std::ranges::minmax(places);
  check_sequence_length(last - first);
  std::vector<int> times(static_cast<std::size_t>(last - first + 1));
  for (const Number place : places) ++times[static_cast<std::size_t>(place - first)];
  const Number take = std::ssize(times);
  if (std::ranges::count(times, 1) == take) {
    if (take == count_of(pool)) return runtime.flatten(pool);
    times.clear();
  }
  return runtime.kept({&pool, 1}, first, take, std::move(times));
}

Number compare_without_dice(Operator comparison, const Value& left, const Value& right,
                            Cursor& cursor) {
  if (!right.sequence) return left.sequence->count(comparison, right.number);
  if (!left.sequence) return right.sequence->count(mirrored(comparison), left.number);
  // Element by element, so that a partial roll is asked for no more than decides it.
  const auto shared = static_cast<Number>(std::min(left.sequence->size(), right.sequence->size()));
  Number a = 0;
  Number b = 0;
  for (; a == b && cursor.positions_done < shared; cursor.next_position()) {
    a = left.sequence->at(cursor.positions_done + 1);
    b = right.sequence->at(cursor.positions_done + 1);
  }
  cursor.positions_done = 0;
  if (a != b) return calculate(comparison, a, b);
  return calculate(comparison, static_cast<Number>(left.sequence->size()),
                   static_cast<Number>(right.sequence->size()));
}

Value with_empty_die(Operator op, const Value& left, const Value& right, Runtime& runtime) {
  const Value& other = is_empty_die(left) ? right : left;
  if (is_empty_die(other)) return runtime.empty;
  if (op == Operator::either) return apply_binary(op, Runtime::constant(0), other, runtime);
  if (op != Operator::plus && op != Operator::minus) return runtime.empty;
  if (op == Operator::minus && is_empty_die(left)) return apply_prefix(op, other, runtime);
  return other.die ? other : other.sum();
}

Value with_dice(Operator op, const Value& left, const Value& right, Runtime& runtime) {
  runtime.budget.check_deadline(1000);
  if (op == Operator::dice) return make_dice(left, right, runtime);
  if (op == Operator::select) return select_members(positions_in(left), right.die, runtime);
  if (is_empty_die(left) || is_empty_die(right)) return with_empty_die(op, left, right, runtime);
  return runtime.combined(op, as_die(left), as_die(right));
}

Value prefix_with_dice(Operator op, const Value& value, Runtime& runtime) {
  if (op == Operator::dice) return make_die(value, runtime);
  if (is_empty(value.die)) return runtime.empty;
  if (op == Operator::minus) return runtime.negated(value.die);
  return runtime.changed(
      value.die, [](Number outcome) { return calculate(Operator::equal, outcome, 0); }, {0, 1});
}

// Whether a partial number and a plain one can be added or subtracted, whatever the die shows.
bool is_far_from_overflow(const Value& partial, const Value& plain) {
  return partial.sequence->partial()->magnitude() + std::abs(static_cast<double>(partial.number)) +
             std::abs(static_cast<double>(plain.number)) <
         0x1p62;
}

Number number_for(const char* if_die, const Value& value, Runtime& runtime) {
  if (value.die) throw Error(ErrorCode::invalid, Phrase(if_die));
  check_deadline_for(value, runtime);
  return value.sum();
}

void append_range(std::vector<Number>& elements, Number first, Number last) {
  if (first > last) return;
  check_sequence_length(Int128{last} - first + 1 + std::ssize(elements));
  const std::size_t start = elements.size();
  elements.resize(start + static_cast<std::size_t>(last - first) + 1);
  for (std::size_t i = start; i < elements.size(); ++i)
    elements[i] = first + static_cast<Number>(i - start);
}

void append(std::vector<Number>& elements, const Value& value, Runtime& runtime) {
  if (value.sequence) {
    const std::vector<Number>& more = value.sequence->elements();
    check_sequence_length(elements.size() + more.size());
    elements.insert(elements.end(), more.begin(), more.end());
  } else if (!value.die) {
    check_sequence_length(elements.size() + 1);
    elements.push_back(value.number);
  } else if (const FairSum* fair = fair_dice_of(runtime.flatten(value.die))) {
    append_range(elements, fair->lowest(), fair->highest());
  } else if (!is_empty(value.die)) {
    for (const Rational& outcome : runtime.evaluator.distribution_of(value.die).totals())
      append_range(elements, outcome.numerator(), outcome.numerator());
  }
}

void repeat_from(std::vector<Number>& elements, std::size_t start, Number times) {
  const std::size_t length = elements.size() - start;
  check_sequence_length(Int128{start} + Int128{length} * times);
  elements.resize(start + length * static_cast<std::size_t>(length == 0 ? 0 : times));
  for (std::size_t i = start + length; i < elements.size(); ++i) elements[i] = elements[i - length];
}

}  // namespace

Roll as_die(const Value& value) { return value.die ? value.die : Runtime::constant(value.sum()); }

Value apply_prefix(Operator op, const Value& value, Runtime& runtime) {
  if (op == Operator::plus || (op == Operator::dice && value.die)) return value;
  if (op == Operator::length) {
    if (value.die) return count_of(value.die);
    return static_cast<Number>(value.sequence ? value.sequence->size()
                                              : digits_of(value.number).size());
  }
  check_deadline_for(value, runtime);
  if (!value.die && op != Operator::dice)
    return calculate(op == Operator::minus ? op : Operator::equal, 0, value.sum());
  return runtime.memo.result_of({Memo::Operation::Kind::op, static_cast<std::size_t>(op)},
                                {&value, 1}, [&] { return prefix_with_dice(op, value, runtime); });
}

Value apply_binary(Operator op, const Value& left, const Value& right, Runtime& runtime) {
  check_deadline_for(left, runtime);
  if (op == Operator::select && right.is_partial() && left.is_number())
    return partial_element(*right.sequence, left.number);
  if (op == Operator::select && right.is_partial() && !left.is_partial())
    return select_from_partial(positions_in(left), *right.sequence, runtime.cursor);
  if (op == Operator::select && right.sequence)
    return select_elements(positions_in(left), *right.sequence);
  if (op == Operator::select && !right.die)
    return select_digits(positions_in(left), right.number, runtime.settings);
  check_deadline_for(right, runtime);
  if (left.die || right.die || op == Operator::dice) {
    // Summed first, so that all the rolls with one total get the very same die.
    const auto summed = [](const Value& value) { return value.die ? value : value.sum(); };
    const std::array operands{op == Operator::select ? left : summed(left),
                              op == Operator::dice ? right : summed(right)};
    return runtime.memo.result_of({Memo::Operation::Kind::op, static_cast<std::size_t>(op)},
                                  operands,
                                  [&] { return with_dice(op, operands[0], operands[1], runtime); });
  }
  if (is_comparison(op) && (left.sequence || right.sequence))
    return compare_without_dice(op, left, right, runtime.cursor);
  return calculate(op, left.sum(), right.sum());
}

Value apply_to_partial_number(Operator op, Value left, Value right, Runtime& runtime) {
  const bool can_swap = op == Operator::plus || is_comparison(op);
  if (left.is_partial_number() && right.is_partial_number()) {
    // Asking for the one that is better known makes the fewer cases.
    const bool is_left_better_known = left.possible_faces().size() < right.possible_faces().size();
    (can_swap && is_left_better_known ? left : right).resolve();
  }
  if (can_swap && left.is_number()) {
    std::swap(left, right);
    op = mirrored(op);
  }
  if ((can_swap || op == Operator::minus) && right.is_number() &&
      is_far_from_overflow(left, right)) {
    if (is_comparison(op)) return left.sequence->count(op, right.number - left.number);
    left.number = calculate(op, left.number, right.number);
    return left;
  }
  left.resolve();
  right.resolve();
  return apply_binary(op, left, right, runtime);
}

Value join(const Literal& literal, std::span<Value> parts, Runtime& runtime) {
  const bool is_plain_list = literal.parts == literal.items.size();
  if (SequenceRef joined = is_plain_list ? join_partial(parts) : nullptr) return joined;
  for (Value& part : parts) part.resolve();
  std::vector<Number> elements;
  elements.reserve(std::max<std::size_t>(literal.items.size(), 8));
  const Value* part = parts.data();
  for (const Item& item : literal.items) {
    with_error_span(item.span, [&] {
      const std::size_t start = elements.size();
      const Value& first = *part++;
      const Number low = item.is_range ? number_for("die-in-range", first, runtime) : 0;
      const Number high = item.is_range ? number_for("die-in-range", *part++, runtime) : 0;
      const Number times = item.is_repeated ? number_for("die-as-repeat", *part++, runtime) : 1;
      if (times <= 0) return;
      if (item.is_range) {
        append_range(elements, low, high);
      } else {
        append(elements, first, runtime);
      }
      if (times > 1) repeat_from(elements, start, times);
    });
  }
  runtime.budget.check_deadline(4 * elements.size());
  return make_sequence(std::move(elements));
}

}  // namespace pipsum::anydice
