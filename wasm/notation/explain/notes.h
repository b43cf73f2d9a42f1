#pragma once

#include <string_view>
#include <vector>

#include "notation/context.h"

namespace pipsum::notation {

// Where another dialect would read `text` differently, or it was probably meant another way.
// Requires: `roll` has been evaluated in `context`.
[[nodiscard]] std::vector<Note> notes_on(const ParsedText& roll, std::u16string_view text,
                                         Context& context);

}  // namespace pipsum::notation
