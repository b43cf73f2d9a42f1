#include "anydice/parse/expression_parser.h"

#include <array>
#include <span>

#include "core/limits.h"

namespace pipsum::anydice {
namespace {

using Kind = Token::Kind;

struct Spelling {
  std::u16string_view text;
  Operator op;
  int level = 0;
};

constexpr auto kBinary = std::to_array<Spelling>({
    {u"d", Operator::dice, 6},
    {u"@", Operator::select, 5},
    {u"^", Operator::power, 4},
    {u"*", Operator::times, 3},
    {u"/", Operator::divide, 3},
    {u"+", Operator::plus, 2},
    {u"-", Operator::minus, 2},
    {u"=", Operator::equal, 1},
    {u"!=", Operator::unequal, 1},
    {u"<", Operator::less, 1},
    {u"<=", Operator::at_most, 1},
    {u">", Operator::greater, 1},
    {u">=", Operator::at_least, 1},
    {u"&", Operator::both, 0},
    {u"|", Operator::either, 0},
});

constexpr auto kPrefix = std::to_array<Spelling>({
    {u"d", Operator::dice},
    {u"+", Operator::plus},
    {u"-", Operator::minus},
    {u"!", Operator::negation},
    {u"#", Operator::length},
});

const Spelling* spelt(std::span<const Spelling> spellings, const Token& token) {
  for (const Spelling& spelling : spellings) {
    if (token.is(spelling.text)) return &spelling;
  }
  return nullptr;
}

[[noreturn]] void refuse_nesting(Span span) {
  throw Error(ErrorCode::limit, Phrase("nested-too-deeply", {kMaxNesting}), span);
}

}  // namespace

void extend_pattern(std::u16string& pattern, std::u16string_view part) {
  if (!pattern.empty()) pattern += u' ';
  pattern += part;
}

Span ExpressionParser::expression(int loosest_level) {
  const std::size_t start = lexer.peek().span.start;
  operand();
  for (;;) {
    const Spelling* const binary = spelt(kBinary, lexer.peek());
    if (binary == nullptr || binary->level < loosest_level) return lexer.since(start);
    lexer.next();
    expression(binary->level + 1);
    emitter.emit_operator(Action::binary, binary->op, lexer.since(start));
  }
}

bool ExpressionParser::sees_expression() const {
  const Token& token = lexer.peek();
  return token.kind == Kind::integer || token.kind == Kind::variable || token.is(u"(") ||
         token.is(u"[") || token.is(u"{") || spelt(kPrefix, token) != nullptr;
}

void ExpressionParser::operand() {
  std::vector<const Token*> prefixes;
  while (spelt(kPrefix, lexer.peek()) != nullptr) {
    prefixes.push_back(&lexer.next());
    if (std::ssize(prefixes) > kMaxNesting) refuse_nesting(prefixes.back()->span);
  }
  primary();
  for (; !prefixes.empty(); prefixes.pop_back()) {
    const Token& prefix = *prefixes.back();
    emitter.emit_operator(Action::prefix, spelt(kPrefix, prefix)->op,
                          lexer.since(prefix.span.start));
  }
}

void ExpressionParser::primary() {
  const Token& token = lexer.peek();
  if (token.kind == Kind::integer) {
    integer();
  } else if (token.kind == Kind::variable) {
    emitter.emit_load(token.text, lexer.next().span);
  } else if (token.is(u"(")) {
    const Span opening = open(u"(");
    expression();
    close(u")", opening);
  } else if (token.is(u"[")) {
    call();
  } else if (token.is(u"{")) {
    sequence();
  } else {
    fail(Wanted::operand, Phrase("missing-value", {lexer.quote(lexer.peek(-1).span)}));
  }
}

void ExpressionParser::integer() {
  const Token& token = lexer.next();
  const Number number = with_error_span(token.span, [&] {
    Number value = 0;
    for (const char16_t digit : token.text)
      value = calculate(Operator::plus, calculate(Operator::times, value, 10), digit - u'0');
    return value;
  });
  emitter.emit(Action::number, token.span, 0, number);
}

void ExpressionParser::call() {
  const Span opening = open(u"[");
  std::u16string pattern;
  Number arguments = 0;
  while (sees_expression() || lexer.peek().kind == Kind::word) {
    if (sees_expression()) {
      expression();
      extend_pattern(pattern, u"?");
      ++arguments;
    } else {
      extend_pattern(pattern, lexer.next().text);
    }
  }
  // Keywords are words too, so a call that is never closed swallows the statements after it.
  if (lexer.peek().is(u":") || (lexer.peek(-1).is(u"named") && lexer.peek().kind == Kind::string))
    throw Error(ErrorCode::syntax, Phrase("unclosed-bracket"), opening);
  emitter.emit_call(pattern, arguments, close(u"]", opening));
}

void ExpressionParser::sequence() {
  const Span opening = open(u"{");
  Literal literal;
  for (bool has_item = !lexer.peek().is(u"}"); has_item; has_item = lexer.take(u",")) {
    Item item{.span = expression()};
    item.is_range = take_dots();
    if (item.is_range) item.span.end = expression().end;
    item.is_repeated = lexer.take(u":");
    if (item.is_repeated) item.span.end = expression().end;
    literal.parts += 1U + (item.is_range ? 1U : 0U) + (item.is_repeated ? 1U : 0U);
    literal.items.push_back(item);
  }
  if (sees_expression()) fail(Wanted::other, Phrase("missing-comma"));
  emitter.emit(Action::sequence, close(u"}", opening), program.literals.size());
  program.literals.push_back(std::move(literal));
}

bool ExpressionParser::take_dots() {
  if (lexer.take(u"…")) return true;
  return lexer.peek(1).is(u".") && lexer.take(u".") && lexer.take(u".");
}

Span ExpressionParser::open(std::u16string_view bracket) {
  expect(bracket);
  const Span opening = lexer.peek(-1).span;
  if (++nesting_ > kMaxNesting) refuse_nesting(opening);
  return opening;
}

Span ExpressionParser::close(std::u16string_view bracket, Span opening) {
  if (lexer.peek().kind == Kind::end)
    throw Error(ErrorCode::syntax, Phrase("unclosed-bracket"), opening);
  expect(bracket);
  --nesting_;
  return lexer.since(opening.start);
}

void ExpressionParser::expect(std::u16string_view wanted) {
  if (lexer.take(wanted)) return;
  fail(Wanted::other,
       Phrase("missing-part", {std::u16string(wanted), lexer.quote(lexer.peek(-1).span)}));
}

void ExpressionParser::fail(Wanted wanted, Phrase plain) const {
  throw explain_mistake(lexer, wanted, std::move(plain));
}

}  // namespace pipsum::anydice
