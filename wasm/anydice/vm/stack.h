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
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] Value& top(std::size_t below = 0) { return values_[size_ - 1 - below]; }
  [[nodiscard]] std::span<Value> from(std::size_t first) {
    return {values_.data() + first, size_ - first};
  }

  [[gnu::always_inline]] void push(Number number) { grow().number = number; }
  // Requires: `value` is not on the stack.
  [[gnu::always_inline]] void push(const Value& value) {
    assert(std::less()(&value, values_.data()) || !std::less()(&value, values_.data() + size_));
    grow() = value;
  }

  [[gnu::always_inline]] void pop() {
    Value& value = values_[--size_];
    if (!value.is_number()) let_go(value);
  }
  void shrink(std::size_t size) {
    while (size_ > size) pop();
  }

 private:
  [[gnu::always_inline]] Value& grow() {
    if (size_ == values_.size()) widen();
    return values_[size_++];
  }
  [[gnu::noinline]] void widen() { values_.resize(2 * size_ + 16); }
  [[gnu::noinline]] static void let_go(Value& value) { value = {}; }

  std::vector<Value> values_;
  std::size_t size_ = 0;
};

}  // namespace pipsum::anydice
