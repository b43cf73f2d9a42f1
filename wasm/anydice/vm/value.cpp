#include "anydice/vm/value.h"

#include <algorithm>

#include "core/diagnostic.h"
#include "core/limits.h"

namespace pipsum::anydice {

Sequence::Sequence(std::vector<Number> elements)
    : elements_(std::move(elements)), size_(elements_.size()) {}

Sequence::Sequence(JoinedRolls joined)
    : joined_(std::make_unique<JoinedRolls>(std::move(joined))),
      size_(joined_->size()),
      view_(View::joined) {}

SequenceRef Sequence::view(PartialRoll& roll, View view, int place) {
  auto* const sequence = new Sequence(std::vector<Number>());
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

JoinedRolls::Element Sequence::partial_at(Number position) const {
  assert(view_ != View::number);
  const auto index = static_cast<std::size_t>(position - 1);
  if (joined_) return joined_->at(index);
  return {0, partial_, partial_->place_of(view_ == View::reversed ? size_ - 1 - index : index)};
}

Number Sequence::ask_at(Number position) const {
  const auto [number, roll, place] = partial_at(position);
  return roll != nullptr ? number + roll->at(place) : number;
}

void Sequence::read_partial() const {
  assert(view_ != View::number);
  if (joined_) {
    joined_->read_all(elements_);
    return;
  }
  partial_->read_all(elements_);
  if (view_ == View::reversed) std::ranges::reverse(elements_);
}

Number Sequence::count(Operator comparison, Number number) const {
  if (is_partial()) {
    if (joined_) return joined_->count(comparison, number);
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

void Value::resolve_joined() {
  resolve();
  if (sequence && sequence->joined() != nullptr) sequence = make_sequence(sequence->elements());
}

Value partial_element(const Sequence& roll, Number position) {
  if (!roll.has(position)) return 0;
  const auto [number, pool, place] = roll.partial_at(position);
  if (pool == nullptr || pool->possible_faces(place).size() == 1) return roll.at(position);
  Value element = Sequence::view(*pool, Sequence::View::number, place);
  element.number = number;
  return element;
}

SequenceRef join_partial(std::span<Value> parts) {
  std::size_t length = 0;
  bool is_partial = false;
  for (Value& part : parts) {
    part.resolve_if_known();
    length += part.sequence ? part.sequence->size() : 1;
    if (part.die || length > JoinedRolls::kLongest) return nullptr;
    is_partial = is_partial || part.is_partial();
  }
  if (!is_partial) return nullptr;
  std::vector<JoinedRolls::Element> elements(length);
  auto next = elements.begin();
  for (const Value& part : parts) {
    const Sequence* const sequence = part.sequence.get();
    if (sequence == nullptr) {
      *next++ = {part.number};
    } else if (part.is_partial_number()) {
      *next++ = {part.number, sequence->partial(), sequence->place()};
    } else {
      for (Number i = 1; sequence->has(i); ++i, ++next)
        *next = part.is_partial() ? sequence->partial_at(i) : JoinedRolls::Element{sequence->at(i)};
    }
  }
  return new Sequence(JoinedRolls(std::move(elements)));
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
