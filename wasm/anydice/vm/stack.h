#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "anydice/vm/value.h"

namespace pipsum::anydice {

// The values being worked on. Places above the top hold plain numbers, so that pushing or popping
// one constructs and destroys nothing.
class Stack {
 public:
  Stack() = default;
  Stack(const Stack&) = delete;
  Stack& operator=(const Stack&) = delete;
  ~Stack() = default;

  [[nodiscard]] std::size_t size() const { return static_cast<std::size_t>(end_ - values_.data()); }
  [[nodiscard]] Value& top(std::size_t below = 0) { return *(end_ - 1 - below); }
  [[nodiscard]] std::span<Value> from(std::size_t first) { return {values_.data() + first, end_}; }

  [[gnu::always_inline]] void push(Number number) { grow().number = number; }
  // Requires: `value` is not on the stack.
  [[gnu::always_inline]] void push(const Value& value) {
    assert(std::less()(&value, values_.data()) || !std::less()(&value, end_));
    grow() = value;
  }

  [[gnu::always_inline]] void pop() {
    Value& value = *--end_;
    if (!value.is_number()) let_go(value);
  }
  [[gnu::always_inline]] void shrink(std::size_t size) {
    while (end_ > values_.data() + size) pop();
  }

 private:
  [[gnu::always_inline]] Value& grow() {
    if (end_ == values_.data() + values_.size()) widen();
    return *end_++;
  }
  [[gnu::noinline]] void widen() {
    const std::size_t size = values_.size();
    values_.resize(2 * size + 16);
    end_ = values_.data() + size;
  }
  [[gnu::noinline]] static void let_go(Value& value) {
    value.sequence = nullptr;
    value.die = nullptr;
  }

  std::vector<Value> values_;
  Value* end_ = nullptr;
};

}  // namespace pipsum::anydice
