#pragma once

#include <array>
#include <span>
#include <string_view>

#include "anydice/program.h"
#include "anydice/vm/runtime.h"

namespace pipsum::anydice {

struct BuiltIn {
  std::u16string_view pattern;
  // A parameter whose dice have a quicker way than expansion is `Type::any` here.
  std::array<Type, 4> types;
  Value (*body)(std::span<const Value> arguments, Runtime& runtime);
  // Null, or a way round conversions for the arguments that loops mostly give it: numbers, and a
  // sequence to search. It gives false for any others.
  bool (*short_cut)(const Value* arguments, Number& result) = nullptr;
};

[[nodiscard]] std::span<const BuiltIn> built_ins();

// Converts and expands `arguments`, as for any function.
[[nodiscard]] Value call_built_in(const BuiltIn& built_in, std::span<Value> arguments,
                                  Runtime& runtime);

}  // namespace pipsum::anydice
