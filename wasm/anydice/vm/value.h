#pragma once

#include <boost/smart_ptr/intrusive_ptr.hpp>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "anydice/calls/partial_roll.h"
#include "anydice/numbers.h"
#include "core/distribution.h"
#include "ops/sums/fair_sum.h"
#include "ops/sums/pending_sum.h"

namespace pipsum::anydice {

// Values are copied on every instruction, so they carry their own count of owners.
struct Shared {
  mutable std::uint32_t owners = 0;
};

inline void intrusive_ptr_add_ref(const Shared* shared) { ++shared->owners; }

class Sequence : public Shared {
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

 private:
  std::vector<Number> elements_;
  PartialRoll* partial_;
  mutable std::uint64_t hash_ = 0;
};

struct Die;

// Out of line, which leaves so little to dropping a number that the compiler inlines it.
[[gnu::noinline]] void intrusive_ptr_release(const Sequence* sequence);
[[gnu::noinline]] void intrusive_ptr_release(const Die* die);

using SequenceRef = boost::intrusive_ptr<Sequence>;
using DieRef = boost::intrusive_ptr<const Die>;

// A pool, a single die, or a die with no outcomes. `Runtime` fills in the rest on first use.
struct Die : Shared {
  [[nodiscard]] bool is_empty() const { return !member && lowest > highest; }

  Number count = 1;
  // A pool's: single dice.
  DieRef member;
  mutable DieRef flattened;
  // A single die's. Sums stay as they are until their chances are needed.
  Number lowest = 1;
  Number highest = 0;
  std::optional<FairSum> fair;
  mutable PendingSum pending;
  mutable PendingSum::Roll distribution;
};

// A number, unless it holds a sequence or a die.
struct Value {
  Value() = default;
  Value(Number value) : number(value) {}
  Value(SequenceRef value) : sequence(std::move(value)) {}
  Value(DieRef value) : die(std::move(value)) {}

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
  [[nodiscard]] Number sum() const { return sequence ? sequence->sum() : number; }

  Number number = 0;
  SequenceRef sequence;
  DieRef die;
};

[[nodiscard]] SequenceRef make_sequence(std::vector<Number> elements);

// Throws: a limit error when a sequence may not have this many elements.
void check_sequence_length(Int128 length);

[[nodiscard]] inline std::uint64_t mixed(std::uint64_t hash, std::uint64_t more) {
  hash = (hash ^ more) * 0x9E3779B97F4A7C15;
  return hash ^ (hash >> 29);
}

}  // namespace pipsum::anydice
