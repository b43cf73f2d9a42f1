#pragma once

#include <span>

#include "anydice/program.h"
#include "anydice/vm/runtime.h"

// What operators and sequence literals do to each kind of value.
namespace pipsum::anydice {

[[nodiscard]] Value apply_prefix(Operator op, const Value& value, Runtime& runtime);
[[nodiscard]] Value apply_binary(Operator op, const Value& left, const Value& right,
                                 Runtime& runtime);
// Requires: one or both are partial numbers, which `apply_binary` does not take.
[[nodiscard, gnu::noinline]] Value apply_to_partial_number(Operator op, Value left, Value right,
                                                           Runtime& runtime);

// `parts` are the values of the literal's items, bounds and counts, as they were written.
[[nodiscard]] Value join(const Literal& literal, std::span<Value> parts, Runtime& runtime);

// A die as it is, and anything else as one that always shows its sum.
[[nodiscard]] Roll as_die(const Value& value);

}  // namespace pipsum::anydice
