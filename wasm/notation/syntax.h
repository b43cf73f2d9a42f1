#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/diagnostic.h"
#include "core/rational.h"
#include "roll/roll.h"

namespace pipsum::notation {

struct Node;
using NodePointer = std::unique_ptr<Node>;

enum class Comparator : std::uint8_t { equal, unequal, below, at_most, above, at_least };

[[nodiscard]] inline bool holds(Comparator comparator, Rational a, Rational b) {
  if (a == b)
    return comparator == Comparator::equal || comparator == Comparator::at_most ||
           comparator == Comparator::at_least;
  if (comparator == Comparator::unequal) return true;
  return a < b ? comparator == Comparator::below || comparator == Comparator::at_most
               : comparator == Comparator::above || comparator == Comparator::at_least;
}

// A test of one die. Without a `target` it is the modifier's default face.
struct Test {
  Comparator comparator = Comparator::equal;
  NodePointer target;
  Span comparator_span;
};

// One modifier as written. Several of one kind pass a die that any of them does.
struct Modifier {
  enum class Kind : std::uint8_t {
    reroll,
    reroll_once,
    explode,
    compound,
    penetrate,
    explode_once,
    at_least,
    at_most,
    keep,
    count,
    fail,
  };

  Kind kind = Kind::keep;
  Span span;
  Span name;
  Test test;
  KeepStep step;
  std::int64_t bound = 0;
  // A keep that first doubles the single die.
  bool is_advantage = false;

  [[nodiscard]] bool rerolls() const { return kind <= Kind::reroll_once; }
  [[nodiscard]] bool explodes() const {
    return kind >= Kind::explode && kind <= Kind::explode_once;
  }
  [[nodiscard]] bool keeps() const { return kind == Kind::keep; }
};

using Modifiers = std::vector<Modifier>;

struct Number {
  Rational value;
};

struct DiceTerm {
  enum class Shape : std::uint8_t { numbered, fate, digits, listed };

  NodePointer count;
  Shape shape = Shape::numbered;
  NodePointer sides;             // When numbered.
  std::vector<FaceRange> faces;  // Otherwise.
  Span die;                      // From its letter to the end of its faces.
  Modifiers modifiers;
};

struct Group {
  std::vector<Node> members;
  Modifiers modifiers;
};

enum class Operator : std::uint8_t {
  add,
  subtract,
  multiply,
  divide,
  divide_down,
  remainder,
  power
};

// Operators of one precedence, from left to right. Kept flat, so that a long sum is no deeper than
// a short one.
struct Chain {
  struct Link {
    Operator with = Operator::add;
    Span span;
  };

  std::vector<Node> operands;
  std::vector<Link> links;
};

// One comparison, or two that mean "between".
struct Comparison {
  std::vector<Node> operands;
  std::vector<Comparator> comparators;
  Span first_comparator;
};

enum class Function : std::uint8_t { brackets, negative, floor, ceil, round, trunc, abs, min, max };

struct Call {
  Function function = Function::brackets;
  std::vector<Node> arguments;
};

struct Repeat {
  NodePointer times;
  NodePointer body;
};

struct Node {
  std::variant<Number, DiceTerm, Group, Chain, Comparison, Call, Repeat> value;
  Span span;

  template <class Kind>
  [[nodiscard]] const Kind* as() const {
    return std::get_if<Kind>(&value);
  }

  [[nodiscard]] std::optional<std::int64_t> whole_number() const {
    const auto* number = as<Number>();
    return number != nullptr && number->value.is_whole() ? std::optional(number->value.numerator())
                                                         : std::nullopt;
  }
};

// Calls `visit` for each node directly inside `node`, which may be const.
template <class Self, class Visit>
void for_each_child(Self& node, const Visit& visit) {
  std::visit(
      [&](auto& value) {
        const auto visit_if_set = [&](const NodePointer& child) {
          if (child) visit(static_cast<Self&>(*child));
        };
        if constexpr (requires { value.sides; }) {
          visit_if_set(value.count);
          visit_if_set(value.sides);
        }
        if constexpr (requires { value.body; }) {
          visit_if_set(value.times);
          visit_if_set(value.body);
        }
        if constexpr (requires { value.members; })
          for (auto& child : value.members) visit(child);
        if constexpr (requires { value.operands; })
          for (auto& child : value.operands) visit(child);
        if constexpr (requires { value.arguments; })
          for (auto& child : value.arguments) visit(child);
        if constexpr (requires { value.modifiers; })
          for (auto& modifier : value.modifiers) visit_if_set(modifier.test.target);
      },
      node.value);
}

struct ParsedText {
  Node root;
  std::vector<std::u16string> labels;
  // A stat block's average before the roll, and trailing words that look like a rule.
  std::optional<Span> average;
  std::optional<Span> unapplied;
};

}  // namespace pipsum::notation
