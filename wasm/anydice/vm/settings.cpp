#include "anydice/vm/settings.h"

#include <algorithm>

#include "core/text.h"

namespace pipsum::anydice {
namespace {

// Pasted text often has other kinds of space.
bool says(const String& string, std::u16string_view plain) {
  return std::ranges::equal(string.text, plain, {}, narrow);
}

}  // namespace

void Settings::set(const String& name, const String& value) {
  const bool is_highest = says(value, u"highest first");
  if (says(name, u"position order") && (is_highest || says(value, u"lowest first"))) {
    highest_first = is_highest;
  } else {
    // No setting takes this value, so it is refused in the right words.
    set(name, Value(0));
  }
}

void Settings::set(const String& name, const Value& value) {
  if (says(name, u"position order")) throw Error(ErrorCode::invalid, Phrase("bad-position-order"));
  const bool is_explode_depth = says(name, u"explode depth");
  if (!is_explode_depth && !says(name, u"maximum function depth"))
    throw Error(ErrorCode::invalid, Phrase("unknown-setting", {std::u16string(name.text)}),
                name.span);
  if (!value.is_number() || value.number < 1) throw Error(ErrorCode::invalid, Phrase("bad-depth"));
  (is_explode_depth ? explode_depth : function_depth) = value.number;
}

}  // namespace pipsum::anydice
