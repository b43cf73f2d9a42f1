#pragma once

#include <string_view>
#include <vector>

#include "notation/translator.h"

namespace pipsum::notation {

// Where another dialect would read `text` differently, or it was probably meant another way.
// `translator` is the one that has evaluated `roll`.
[[nodiscard]] std::vector<Note> notes_on(const ParsedText& roll, std::u16string_view text,
                                         Translator& translator);

}  // namespace pipsum::notation
