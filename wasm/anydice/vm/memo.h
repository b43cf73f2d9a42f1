#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "anydice/vm/value.h"
#include "core/index_map.h"

namespace pipsum::anydice {

// Answers already worked out. A question is a number for what was done, and the values that it was
// done to: numbers and sequences by their content, dice by their identity. The same question thus
// gives the very same die, which keeps later questions about that die the same too.
class Memo {
 public:
  // The numbers for what was done: the operators, and from these on the built-ins and the patterns.
  static constexpr std::uint64_t kFirstBuiltIn = 32;
  static constexpr std::uint64_t kFirstPattern = 64;

  struct Answer {
    Value value;
    // Of a call: how much deeper than itself it made calls.
    Number depth_below = 0;
  };

  // The answer lasts until the next is remembered.
  [[nodiscard]] const Answer* find(std::uint64_t what, std::span<const Value> values) const;
  void remember(std::uint64_t what, std::span<const Value> values, Answer answer);

  // What `work` gives, which is called only if the answer is not known.
  template <class Work>
  Value answer(std::uint64_t what, std::span<const Value> values, const Work& work) {
    if (const Answer* const known = find(what, values)) return known->value;
    Value value = work();
    remember(what, values, {value});
    return value;
  }

  // Counts memory that a remembered die may come to hold. Past a limit, all is forgotten.
  void note_bytes(double bytes) { bytes_ += bytes; }
  void forget();

 private:
  struct Entry {
    std::uint64_t what;
    std::vector<Value> values;
    Answer answer;
  };

  IndexMap slots_;
  std::vector<Entry> entries_;
  double bytes_ = 0;
};

}  // namespace pipsum::anydice
