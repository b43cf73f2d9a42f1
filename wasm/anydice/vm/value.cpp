#include "anydice/vm/value.h"

#include <algorithm>

#include "core/diagnostic.h"
#include "core/limits.h"

namespace pipsum::anydice {

Sequence::Sequence(std::vector<Number> elements)
    : elements_(std::move(elements)), size_(elements_.size()) {}

SequenceRef Sequence::view(PartialRoll& roll, View view, int place) {
  auto* const sequence = new Sequence({});
  sequence->partial_ = &roll;
  sequence->size_ = view == View::number ? 1 : roll.size();
  sequence->view_ = view;
  sequence->place_ = place;
  return sequence;
}

void intrusive_ptr_release(const Sequence* sequence) {
  if (--sequence->owners == 0) delete sequence;
}

void Sequence::refill(const std::vector<Number>& elements) {
  assert(owners == 1 && elements.size() == size_);
  elements_ = elements;
  hash_ = 0;
}

int Sequence::place_at(Number position) const {
  assert(view_ != View::number);
  const auto index = static_cast<std::size_t>(position - 1);
  return partial_->place_of(view_ == View::reversed ? size_ - 1 - index : index);
}

void Sequence::read_partial() const {
  assert(view_ != View::number);
  partial_->read_all(elements_);
  if (view_ == View::reversed) std::ranges::reverse(elements_);
}

Number Sequence::count(Operator comparison, Number number) const {
  if (is_partial()) {
    return partial_->count(
        view_ == View::number ? IndexRange{place_, place_} : partial_->all_places(), comparison,
        number);
  }
  Number count = 0;
  for (const Number element : elements_) count += compare(comparison, element, number);
  return count;
}

Number Sequence::sum() const {
  Number sum = 0;
  for (const Number element : elements()) {
    if (__builtin_add_overflow(sum, element, &sum)) refuse_overflow();
  }
  return sum;
}

std::uint64_t Sequence::hash() const {
  if (hash_ != 0 && !is_partial()) return hash_;
  std::uint64_t hash = size() + 1;
  for (const Number element : elements()) hash = mixed(hash, static_cast<std::uint64_t>(element));
  return hash_ = hash;
}

void Value::ask_for_number() {
  number += sequence->partial()->at(sequence->place());
  sequence = nullptr;
}

Value partial_element(const Sequence& roll, Number position) {
  if (!roll.has(position)) return 0;
  const int place = roll.place_at(position);
  if (roll.partial()->possible_faces(place).size() == 1) return roll.partial()->at(place);
  return Sequence::view(*roll.partial(), Sequence::View::number, place);
}

void sum_if_partial(Value& value, Cursor& cursor) {
  if (!value.is_partial_roll()) return;
  for (; value.sequence->has(cursor.positions_done + 1); cursor.next_position()) {
    cursor.subtotal =
        calculate(Operator::plus, cursor.subtotal, value.sequence->at(cursor.positions_done + 1));
  }
  value = cursor.take_subtotal();
}

SequenceRef make_sequence(std::vector<Number> elements) {
  return new Sequence(std::move(elements));
}

void check_sequence_length(Int128 length) {
  if (length > kMaxOutcomes)
    throw Error(ErrorCode::limit, Phrase("sequence-too-long", {kMaxOutcomes}));
}

}  // namespace pipsum::anydice
