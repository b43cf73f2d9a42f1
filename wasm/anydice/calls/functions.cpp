#include "anydice/calls/functions.h"

#include <algorithm>

namespace pipsum::anydice {
namespace {

std::u16string words_in(std::u16string_view pattern) {
  std::u16string words(pattern);
  std::erase_if(words, [](char16_t unit) { return unit == u' ' || unit == u'?'; });
  return words;
}

}  // namespace

Functions::Functions(const Program& program, Budget& budget)
    : program_(program), budget_(budget), definitions_(program.patterns.size()) {
  for (std::size_t id = 0; id < definitions_.size(); ++id) {
    for (const BuiltIn& built_in : built_ins()) {
      if (built_in.pattern == program.patterns[id]) definitions_[id].built_in = &built_in;
    }
  }
}

void Functions::define(const Function& function) {
  definitions_[function.pattern] = {.function = &function};
  ++definitions_made_;
}

void Functions::check_defined(std::size_t pattern) const {
  const Definition& definition = definitions_[pattern];
  if (definition.function == nullptr && definition.built_in == nullptr)
    throw unknown(program_.patterns[pattern]);
}

void Functions::analyse(std::size_t pattern) {
  check_defined(pattern);
  Definition& definition = definitions_[pattern];
  enum class Use : std::uint8_t { none, parameter, input };
  std::vector<Use> uses(program_.variables.size());
  for (const std::size_t id : definition.function->parameters) uses[id] = Use::parameter;

  definition.inputs.clear();
  std::vector<std::uint8_t> is_reached(definitions_.size());
  for (std::vector<std::size_t> waiting{pattern}; !waiting.empty();) {
    const std::size_t next = waiting.back();
    waiting.pop_back();
    const Function* const function = definitions_[next].function;
    if (function == nullptr || std::exchange(is_reached[next], 1) != 0) continue;
    for (const std::size_t id : function->outer_reads) {
      if (uses[id] != Use::none) continue;
      uses[id] = Use::input;
      definition.inputs.push_back(id);
    }
    for (const std::size_t called : function->called_patterns) waiting.push_back(called);
    budget_.check_deadline(10 * (function->end - function->entry));
  }
  definition.carries_state = std::ranges::any_of(
      definition.function->writes, [&](std::size_t id) { return uses[id] == Use::input; });
  definition.analysed_after = definitions_made_;
  budget_.check_deadline(uses.size() + is_reached.size());
}

Error Functions::unknown(std::u16string_view pattern) const {
  const auto error = [&](const char* key, std::u16string_view other) {
    return Error(ErrorCode::invalid, Phrase(key, {std::u16string(pattern), std::u16string(other)}));
  };
  std::vector<std::u16string_view> known;
  for (const Function& function : program_.functions) {
    known.emplace_back(program_.patterns[function.pattern]);
    if (known.back() == pattern) return error("function-defined-later", {});
  }
  for (const BuiltIn& built_in : built_ins()) known.push_back(built_in.pattern);
  const std::u16string words = words_in(pattern);
  for (const std::u16string_view other : known) {
    if (words_in(other) == words) return error("other-arguments", other);
  }
  return error("unknown-function", {});
}

}  // namespace pipsum::anydice
