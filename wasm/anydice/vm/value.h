#pragma once

#include <boost/smart_ptr/intrusive_ptr.hpp>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "anydice/calls/partial_roll.h"
#include "anydice/numbers.h"
#include "roll/roll.h"

namespace pipsum::anydice {

class Sequence {
 public:
  // With `partial`, it is a roll that stands for others too, and any question may throw
  // `NeedsFinerPartition`.
  explicit Sequence(std::vector<Number> elements, PartialRoll* partial = nullptr);

  // Spares an expansion a new sequence for each case.
  // Requires: it has one owner.
  void refill(const std::vector<Number>& elements);

  [[nodiscard]] bool is_partial() const { return partial_ != nullptr; }
  [[nodiscard]] std::size_t size() const { return elements_.size(); }
  [[nodiscard]] const std::vector<Number>& elements() const {
    if (is_partial()) partial_->need_places(size());
    return elements_;
  }
  // From 1; 0 where there is no such element.
  [[nodiscard]] Number at(Number position) const {
    if (position < 1 || position > std::ssize(elements_)) return 0;
    if (is_partial()) partial_->need_places(static_cast<std::size_t>(position));
    return elements_[static_cast<std::size_t>(position - 1)];
  }
  // How many elements compare with `number` so.
  [[nodiscard]] Number count(Operator comparison, Number number) const;
  [[nodiscard]] Number sum() const;
  [[nodiscard]] std::uint64_t hash() const;

  // Values are copied on every instruction, so a sequence carries its own count of owners.
  mutable std::uint32_t owners = 0;

 private:
  std::vector<Number> elements_;
  PartialRoll* partial_;
  mutable std::uint64_t hash_ = 0;
};

inline void intrusive_ptr_add_ref(const Sequence* sequence) { ++sequence->owners; }
// Out of line, which leaves so little to dropping a number that the compiler inlines it.
[[gnu::noinline]] void intrusive_ptr_release(const Sequence* sequence);

using SequenceRef = boost::intrusive_ptr<Sequence>;

// A die is a simplified roll, or a pool: a `roll::Pool` of one member, which is such a roll.
using roll::Roll;

// One of a pool's dice; any other die is its own.
[[nodiscard]] inline const Roll& member_of(const Roll& die [[clang::lifetimebound]]) {
  const auto* pool = die->as<roll::Pool>();
  return pool != nullptr ? pool->members[0].die : die;
}

[[nodiscard]] inline bool is_empty(const Roll& die) {
  return member_of(die)->as<roll::Impossible>() != nullptr;
}

[[nodiscard]] inline Number count_of(const Roll& die) {
  if (const auto* pool = die->as<roll::Pool>()) return pool->members[0].count;
  return is_empty(die) ? 0 : 1;
}

// A number, unless it holds a sequence or a die.
struct Value {
  Value() = default;
  Value(Number value) : number(value) {}
  Value(SequenceRef value) : sequence(std::move(value)) {}
  Value(Roll value) : die(std::move(value)) {}

  Value(const Value&) = default;
  Value(Value&&) = default;
  Value& operator=(Value&&) = default;
  ~Value() = default;
  // Numbers mostly replace numbers, and then no owner changes.
  [[gnu::always_inline]] Value& operator=(const Value& other) {
    number = other.number;
    if (sequence != other.sequence) sequence = other.sequence;
    if (die != other.die) die = other.die;
    return *this;
  }

  [[nodiscard]] bool is_number() const { return !sequence && !die; }
  // Requires: it is no die.
  [[nodiscard]] Number sum() const {
    assert(!die);
    return sequence ? sequence->sum() : number;
  }

  Number number = 0;
  SequenceRef sequence;
  Roll die;
};

[[nodiscard]] SequenceRef make_sequence(std::vector<Number> elements);

// Throws: a limit error when a sequence may not have this many elements.
void check_sequence_length(Int128 length);

[[nodiscard]] inline std::uint64_t mixed(std::uint64_t hash, std::uint64_t more) {
  hash = (hash ^ more) * 0x9E3779B97F4A7C15;
  return hash ^ (hash >> 29);
}

}  // namespace pipsum::anydice
