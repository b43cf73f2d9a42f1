#pragma once

#include <boost/smart_ptr/intrusive_ptr.hpp>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

#include "anydice/calls/partial_roll.h"
#include "anydice/numbers.h"
#include "anydice/vm/joined_rolls.h"
#include "roll/roll.h"

namespace pipsum::anydice {

class Sequence {
 public:
  explicit Sequence(std::vector<Number> elements);
  explicit Sequence(JoinedRolls joined);

  // How partial rolls are seen, if it has any. As a number, a roll is just the die in one place:
  // see `Value`.
  enum class View : std::uint8_t { none, sorted, reversed, number, joined };
  // Its elements are settled only by the questions put to it.
  [[nodiscard]] static boost::intrusive_ptr<Sequence> view(PartialRoll& roll, View view,
                                                           int place = 0);

  // Spares an expansion a new sequence for each case.
  // Requires: it has one owner, and as many elements.
  void refill(const std::vector<Number>& elements);

  [[nodiscard]] bool is_partial() const { return view_ != View::none; }
  // A partial sequence has one of these.
  [[nodiscard]] PartialRoll* partial() const { return partial_; }
  [[nodiscard]] JoinedRolls* joined() const { return joined_.get(); }
  [[nodiscard]] View view() const { return view_; }
  [[nodiscard]] int place() const { return place_; }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] const std::vector<Number>& elements() const {
    if (is_partial()) read_partial();
    return elements_;
  }
  // From 1; 0 where there is no such element.
  [[nodiscard]] Number at(Number position) const {
    if (!has(position)) return 0;
    return is_partial() ? ask_at(position) : elements_[static_cast<std::size_t>(position - 1)];
  }
  [[nodiscard]] bool has(Number position) const {
    return position >= 1 && std::cmp_less_equal(position, size_);
  }
  // Requires: it is partial, not viewed as a number, and has that position.
  [[nodiscard]] JoinedRolls::Element partial_at(Number position) const;
  // How many elements compare with `number` so.
  [[nodiscard]] Number count(Operator comparison, Number number) const;
  [[nodiscard]] Number sum() const;
  [[nodiscard]] std::uint64_t hash() const;

  // Values are copied on every instruction, so a sequence carries its own count of owners.
  mutable std::uint32_t owners = 0;

 private:
  void read_partial() const;
  [[nodiscard]] Number ask_at(Number position) const;

  mutable std::vector<Number> elements_;
  PartialRoll* partial_ = nullptr;
  std::unique_ptr<JoinedRolls> joined_;
  std::size_t size_;
  View view_ = View::none;
  int place_ = 0;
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
//
// A partial number is an expanded argument, or an element of one, whose value has not been asked
// for: `number`, plus the die of a `sequence` that is viewed as a number. It can be stored, shifted
// and compared as it is, and the machine resolves it before any other use.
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

  [[nodiscard, gnu::always_inline]] bool is_number() const { return !sequence && !die; }
  [[nodiscard]] bool is_partial() const { return sequence && sequence->is_partial(); }
  [[nodiscard, gnu::always_inline]] bool is_partial_number() const {
    return sequence && sequence->view() == Sequence::View::number;
  }
  [[nodiscard]] bool is_partial_roll() const { return is_partial() && !is_partial_number(); }
  // Makes a partial number a plain one, and leaves any other value as it is.
  void resolve() {
    if (is_partial_number()) ask_for_number();
  }

  // As `resolve`, and makes joined rolls a plain sequence.
  void resolve_joined();

  // Whether it is a partial number whose die is one of several.
  [[nodiscard]] bool is_die_of_pool() const {
    return is_partial_number() && sequence->partial()->size() > 1;
  }
  // Those that its die may yet show. This asks nothing.
  // Requires: it is a partial number.
  [[nodiscard]] IndexRange possible_faces() const {
    return sequence->partial()->possible_faces(sequence->place());
  }
  [[nodiscard]] bool is_open_die_of_pool() const {
    return is_die_of_pool() && possible_faces().size() > 1;
  }
  // The same as `resolve`, unless that would divide the case.
  void resolve_if_known() {
    if (is_partial_number() && possible_faces().size() == 1) ask_for_number();
  }

  // Requires: it is no die, and no partial number.
  [[nodiscard]] Number sum() const {
    assert(!die && !is_partial_number());
    return sequence ? sequence->sum() : number;
  }

  Number number = 0;
  SequenceRef sequence;
  Roll die;

 private:
  [[gnu::noinline]] void ask_for_number();
};

// As `roll.at(position)`, but a die that is not yet known stays a partial number.
// Requires: `roll` is partial.
[[nodiscard]] Value partial_element(const Sequence& roll, Number position);

// The sequence of `parts` one after another, if some are partial and can stay so. Else null.
[[nodiscard]] SequenceRef join_partial(std::span<Value> parts);

// Makes a partial roll its sum, with a step for each die, so that cases with the same subtotal can
// match. Any other value is left as it is.
// Requires: all else that the instruction has read of a partial roll is on the stack; and so is
//   `value`, if it reads any more.
void sum_if_partial(Value& value, Cursor& cursor);

[[nodiscard]] SequenceRef make_sequence(std::vector<Number> elements);

// Throws: a limit error when a sequence may not have this many elements.
void check_sequence_length(Int128 length);

[[nodiscard]] inline std::uint64_t mixed(std::uint64_t hash, std::uint64_t more) {
  hash = (hash ^ more) * 0x9E3779B97F4A7C15;
  return hash ^ (hash >> 29);
}

}  // namespace pipsum::anydice
