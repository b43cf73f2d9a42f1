#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "anydice/vm/value.h"
#include "core/index_map.h"
#include "roll/evaluator.h"

namespace pipsum::anydice {

// What operators and functions have already given, by their arguments: numbers and sequences by
// their content, dice by their identity. The same operation thus gives the very same die, whose
// chances the evaluator then works out only once.
class Memo {
 public:
  struct Operation {
    enum class Kind : std::uint8_t { op, built_in, function, fork };

    Kind kind;
    std::size_t index;  // Among those of its kind.

    bool operator==(const Operation&) const = default;
  };

  struct Result {
    Value value;
    // Of a call: how much deeper than itself it made calls.
    Number depth_below = 0;
  };

  explicit Memo(const roll::Evaluator& evaluator)
      : evaluator_(evaluator), bytes_made_before_(evaluator.bytes_made) {}

  // The result lasts until the next is remembered. Past a limit of memory, all are forgotten.
  [[nodiscard]] const Result* find(Operation operation, std::span<const Value> values) const;
  void remember(Operation operation, std::span<const Value> values, Result result);
  void forget();

  // What `work` gives, which is called only if that is not known.
  template <class Work>
  Value result_of(Operation operation, std::span<const Value> values, const Work& work) {
    if (const Result* const known = find(operation, values)) return known->value;
    Value value = work();
    remember(operation, values, {value});
    return value;
  }

 private:
  struct Entry {
    Operation operation;
    std::vector<Value> values;
    Result result;
  };

  const roll::Evaluator& evaluator_;
  IndexMap positions_;
  std::vector<Entry> entries_;
  double bytes_ = 0;
  // Any distribution made since may be held by a remembered die.
  double bytes_made_before_;
};

}  // namespace pipsum::anydice
