#pragma once

#include <cstdint>
#include <variant>
#include <vector>

#include "core/diagnostic.h"

namespace pipsum::notation {

struct Number {
  std::int64_t value = 0;
};

struct Dice {
  std::int64_t count = 1;
  std::int64_t faces = 0;
  bool fate = false;  // Shows -1, 0 and 1.
};

struct Term;

// Kept flat, so that a long sum is no deeper than a short one.
struct Sum {
  std::vector<Term> terms;
};

struct Term {
  std::variant<Number, Dice, Sum> value;
  bool subtracted = false;
  Span span;
};

}  // namespace pipsum::notation
