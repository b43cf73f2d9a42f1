#include "notation/parse/grammar.h"

namespace pipsum::notation {

bool Parser::take_keyword(std::u16string_view keyword) {
  if (!reads_rules_) return false;
  const bool is_found = next_operator([&] {
    // A name may start like a keyword, as "if_hit" does.
    const Span name = scanner_.sees(keyword) ? name_at(0) : Span{};
    return name.end == name.start && scanner_.peek(keyword.size()) != u'_' &&
           scanner_.take_word({keyword});
  });
  roll_.has_rules = roll_.has_rules || is_found;
  return is_found;
}

void Parser::expect(std::u16string_view keyword, const char* if_missing, Span opening) {
  if (take_keyword(keyword)) return;
  scanner_.skip_spaces();
  throw Error(ErrorCode::syntax, Phrase(if_missing), Span{opening.start, scanner_.position});
}

Node Parser::logical(Function function, std::u16string_view keyword, Node (Parser::*operand)()) {
  Node first = (this->*operand)();
  if (!take_keyword(keyword)) return first;
  // "d20 > 10 and d6 > 3 fire" has a rule that must not pass for a label; "1d8 or 1d10 versatile"
  // has none.
  scanner_.skip_spaces();
  if (first.as<Comparison>() != nullptr && sees_term()) is_surely_rule_ = true;
  const std::size_t start = first.span.start;
  Call call{function, {}};
  call.arguments.push_back(std::move(first));
  do {
    call.arguments.push_back((this->*operand)());
    refuse_quoted_label(call.arguments.back());
  } while (take_keyword(keyword));
  const Span span{start, call.arguments.back().span.end};
  return {std::move(call), span};
}

Node Parser::negation() {
  if (!take_keyword(u"not")) return comparison();
  const Span keyword = previous_;
  Node inner = nested(keyword, &Parser::negation);
  const Span span{keyword.start, inner.span.end};
  return call_of(Function::opposite, std::move(inner), span);
}

// `value` with the "in" or "is" that follows it, if one does.
Node Parser::test_of(Node value) {
  const std::size_t start = value.span.start;
  const bool asks_kind = take_keyword(u"is");
  const bool is_negated = take_keyword(u"not");
  if (!asks_kind && !take_keyword(u"in")) {
    if (is_negated) throw Error(ErrorCode::syntax, Phrase("not-without-in"), previous_);
    return value;
  }
  const Span keyword = previous_;
  Call call{Function::among, {}};
  call.arguments.push_back(std::move(value));
  if (!asks_kind) {
    scanner_.skip_spaces();
    if (scanner_.peek() != u'{') throw Error(ErrorCode::syntax, Phrase("in-without-list"), keyword);
    is_surely_rule_ = true;
    call.arguments.push_back(number_list());
  } else if (take_keyword(u"even")) {
    call.function = Function::even;
  } else if (take_keyword(u"odd")) {
    call.function = Function::odd;
  } else if (take_keyword(u"prime")) {
    call.function = Function::prime;
  } else {
    throw Error(ErrorCode::syntax, Phrase("is-what"), keyword);
  }
  is_surely_rule_ = true;
  const Span span = scanner_.since(start);
  take_words_after_term();
  Node test{std::move(call), span};
  return is_negated ? call_of(Function::opposite, std::move(test), span) : std::move(test);
}

Node Parser::choice(Span keyword) {
  roll_.has_steps = true;
  Call call{Function::choice, {}};
  call.arguments.push_back(nested(keyword, &Parser::expression));
  expect(u"then", "if-without-then", keyword);
  call.arguments.push_back(nested(previous_, &Parser::expression));
  if (take_keyword(u"else")) call.arguments.push_back(nested(previous_, &Parser::expression));
  const Span span{keyword.start, call.arguments.back().span.end};
  return {std::move(call), span};
}

Node Parser::number_list() {
  const std::size_t start = scanner_.position;
  scanner_.take(u"{");
  Call call{Function::list, list(scanner_.since(start), u"}", &Parser::list_item)};
  return {std::move(call), scanner_.since(start)};
}

Node Parser::list_item() { return range_from(sum()); }

}  // namespace pipsum::notation
