#pragma once

#include <cstddef>
#include <string_view>

namespace pipsum {

// The plain ASCII character that people mean by `unit`: a small letter for a capital, the narrow
// form of a full-width one, a hyphen for a minus sign, a space for any kind of space or line end.
// Anything else is unchanged. One unit always gives one, so spans hold for the original text.
[[nodiscard]] char16_t fold(char16_t unit);

// How many UTF-16 units the character at `position` takes.
[[nodiscard]] std::size_t character_length(std::u16string_view text, std::size_t position);

}  // namespace pipsum
