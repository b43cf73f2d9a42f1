#include "anydice/vm/value.h"

#include <algorithm>

#include "core/diagnostic.h"
#include "core/limits.h"

namespace pipsum::anydice {

Sequence::Sequence(std::vector<Number> elements)
    : elements_(std::move(elements)), size_(elements_.size()) {}

SequenceRef Sequence::view(PartialRoll& roll, View view) {
  auto* const sequence = new Sequence({});
  sequence->partial_ = &roll;
  sequence->size_ = roll.size();
  sequence->view_ = view;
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

void Sequence::read_partial() const {
  partial_->read_all(elements_);
  if (view_ == View::reversed) std::ranges::reverse(elements_);
}

Number Sequence::count(Operator comparison, Number number) const {
  if (is_partial()) return partial_->count(comparison, number);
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
  number += sequence->at(1);
  sequence = nullptr;
}

SequenceRef make_sequence(std::vector<Number> elements) {
  return new Sequence(std::move(elements));
}

void check_sequence_length(Int128 length) {
  if (length > kMaxOutcomes)
    throw Error(ErrorCode::limit, Phrase("sequence-too-long", {kMaxOutcomes}));
}

}  // namespace pipsum::anydice
