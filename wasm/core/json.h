#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/diagnostic.h"

// Messages as JSON, in ASCII alone, so that a lone surrogate in the user's text survives.
// web/engine/api/wasm-engine.ts gives their shapes.
namespace pipsum {

[[nodiscard]] std::string to_json(std::u16string_view text);
[[nodiscard]] inline const char* to_json_flag(bool flag) { return flag ? "true" : "false"; }
// The fields for a span, after a comma; empty without one.
[[nodiscard]] std::string place_of(std::optional<Span> span);
[[nodiscard]] std::string to_json(const Phrase& phrase);
[[nodiscard]] std::string to_json(const Note& note);
[[nodiscard]] std::string to_json(const Error& error);

template <class Element>
[[nodiscard]] std::string to_json_array(const std::vector<Element>& elements) {
  std::string json = "[";
  for (const Element& element : elements) (json += json.size() > 1 ? "," : "") += to_json(element);
  return json += ']';
}

}  // namespace pipsum
