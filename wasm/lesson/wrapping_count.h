#pragma once

#include <cstdint>

namespace pipsum::lesson {

// A `long long` that wraps around when it overflows, as Java's `long` does. C++ leaves that
// undefined, so the programs that are meant to go wrong count with this instead.
class WrappingCount {
 public:
  WrappingCount(std::int64_t value = 0) : value_(value) {}
  operator std::int64_t() const { return value_; }

  WrappingCount& operator+=(WrappingCount other) {
    __builtin_add_overflow(value_, other.value_, &value_);
    return *this;
  }

  WrappingCount& operator%=(WrappingCount modulus) {
    value_ %= modulus.value_;
    return *this;
  }

 private:
  std::int64_t value_;
};

}  // namespace pipsum::lesson
