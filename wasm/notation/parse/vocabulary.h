#pragma once

#include <string_view>

#include "notation/syntax.h"

// The words that cannot be names. All are in small letters.
namespace pipsum::notation {

struct FunctionName {
  std::u16string_view word;
  Function function;
  std::size_t fewest_arguments;
  std::size_t most_arguments;
  // A whole roll that uses it, for errors.
  std::u16string_view example;
};

// Null if there is none.
[[nodiscard]] const FunctionName* function_named(std::u16string_view word);
[[nodiscard]] bool is_keyword(std::u16string_view word);

}  // namespace pipsum::notation
