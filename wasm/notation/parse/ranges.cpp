#include "notation/parse/grammar.h"

namespace pipsum::notation {
namespace {

// A number as it stands, with or without a minus sign.
std::optional<Rational> written(const Node& node) {
  const Call* minus = node.call_of(Function::negative);
  const auto* number = (minus != nullptr ? minus->arguments[0] : node).as<Number>();
  if (number == nullptr) return {};
  return minus != nullptr ? -number->value : number->value;
}

std::int64_t whole_in_sweep(const Node& node) {
  const std::optional<Rational> number = written(node);
  if (!number || !number->is_whole())
    throw Error(ErrorCode::invalid, Phrase("range-needs-numbers"), node.span);
  return number->numerator();
}

}  // namespace

Node Parser::range_from(Node low) {
  // Phones and editors make one character of three dots.
  if (!next_operator([&] { return scanner_.take_any({u"...", u"..", u"……", u"…"}); })) return low;
  Call range{Function::range, {}};
  range.arguments.push_back(std::move(low));
  range.arguments.push_back(sum());
  const Span span{range.arguments[0].span.start, range.arguments[1].span.end};
  const auto [first, last] = std::pair(written(range.arguments[0]), written(range.arguments[1]));
  if (first && last && *first > *last)
    throw Error(ErrorCode::invalid, Phrase("backward-range"), span);
  return {std::move(range), span};
}

// The value of a definition, which is swept if it is a range.
Node Parser::sweep(Node low, const Name& name, bool is_allowed) {
  Node node = range_from(std::move(low));
  if (node.call_of(Function::range) == nullptr) return node;
  std::vector<Node>& parts = std::get<Call>(node.value).arguments;
  if (next_operator([&] { return scanner_.take_word({u"step"}); })) parts.push_back(sum());
  node.span.end = parts.back().span.end;
  if (!is_allowed) throw Error(ErrorCode::invalid, Phrase("range-inside"), node.span);
  if (roll_.ranges.size() == 2)
    throw Error(ErrorCode::invalid, Phrase("too-many-ranges"), node.span);

  Range range{name, whole_in_sweep(parts[0]), parts.size() > 2 ? whole_in_sweep(parts[2]) : 1};
  if (range.step < 1) throw Error(ErrorCode::invalid, Phrase("bad-step"), parts.back().span);
  range.count = (whole_in_sweep(parts[1]) - range.first) / range.step + 1;
  range.span = node.span;
  if (range.count > kMaxMembers / (roll_.ranges.empty() ? 1 : roll_.ranges[0].count))
    throw Error(ErrorCode::limit, Phrase("too-many-members", {kMaxMembers}), node.span);
  roll_.ranges.push_back(std::move(range));
  return node;
}

}  // namespace pipsum::notation
