#include "core/json.h"
#include "notation/evaluate.h"

namespace pipsum::notation {

using pipsum::to_json;

std::string to_json(const Interpretation& interpretation) {
  const auto& [reading, label, notes, kinds, texts, ranges, has_steps, has_repeat] = interpretation;
  std::string json;
  const auto add = [&](std::initializer_list<std::string_view> parts) {
    for (const std::string_view part : parts) json += part;
  };
  add({R"({"reading":)", to_json(reading), R"(,"label":)", to_json(label), R"(,"notes":)",
       to_json_array(notes), R"(,"texts":)", to_json_array(texts), R"(,"hasSteps":)",
       to_json_flag(has_steps), R"(,"hasRepeat":)", to_json_flag(has_repeat), R"(,"kinds":[)"});
  for (const auto& [is_condition, is_text] : kinds) {
    add({json.back() == '[' ? "" : ",", R"({"isCondition":)", to_json_flag(is_condition),
         R"(,"isText":)", to_json_flag(is_text), "}"});
  }
  json += R"(],"ranges":[)";
  for (const auto& [name, first, step, count, span] : ranges) {
    add({json.back() == '[' ? "" : ",", R"({"name":)", to_json(name.text), R"(,"first":)",
         std::to_string(first), R"(,"step":)", std::to_string(step), R"(,"count":)",
         std::to_string(count), place_of(span), "}"});
  }
  return json += "]}";
}

}  // namespace pipsum::notation
