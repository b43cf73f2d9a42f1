#include "notation/parser.h"

#include <utility>

#include "core/limits.h"
#include "notation/lexer.h"

namespace pipsum::notation {
namespace {

bool starts_dice(const Token& token) { return token.is(u"d") || token.is(u"w") || token.is(u"df"); }
bool is_sign(const Token& token) { return token.is(u"+") || token.is(u"-"); }
bool starts_primary(const Token& token) {
  return token.is_number() || starts_dice(token) || token.is(u"(");
}

// `if_decimal` is the reason to give when the number is not whole.
std::int64_t whole_value(const Token& number, ErrorCode code, const char* if_decimal) {
  if (number.kind == TokenKind::decimal) throw Error(code, Phrase(if_decimal), number.span);
  std::int64_t value = 0;
  for (const char16_t digit : number.text) {
    value = value * 10 + (digit - u'0');
    if (value > kMaxTotal) {
      throw Error(ErrorCode::limit, Phrase("number-too-large", {kMaxTotal}), number.span);
    }
  }
  return value;
}

class Parser {
 public:
  explicit Parser(std::u16string_view text) : lexer_(text), token_(lexer_.next()) {}

  Sum roll() {
    if (token_.kind == TokenKind::end) {
      throw Error(ErrorCode::syntax, Phrase("empty"), Span{0, token_.span.end});
    }
    Sum result = sum();
    if (token_.is(u".")) {
      const Token full_stop = take();
      if (token_.kind != TokenKind::end) throw unreadable(full_stop);
    }
    if (token_.is(u")")) throw Error(ErrorCode::syntax, Phrase("unopened-bracket"), token_.span);
    if (token_.kind != TokenKind::end) throw stray_after_term();
    return result;
  }

 private:
  Sum sum() {
    Sum result;
    do {
      result.terms.push_back(term());
    } while (is_sign(token_));
    return result;
  }

  Term term() {
    const std::int64_t outer_depth = depth_;
    bool subtracted = false;
    for (bool first = true; is_sign(token_); first = false) {
      if (!first) deepen();
      if (take().is(u"-")) subtracted = !subtracted;
    }
    const std::size_t start = token_.span.start;
    auto value = primary();
    depth_ = outer_depth;
    return {std::move(value), subtracted, {start, previous_.span.end}};
  }

  decltype(Term::value) primary() {
    if (!starts_primary(token_)) throw missing_term();
    if (token_.is(u"(")) return bracketed();
    if (starts_dice(token_)) return dice(1, /*has_count=*/false);
    const Token number = take();
    if (starts_dice(token_)) {
      return dice(whole_value(number, ErrorCode::invalid, "fractional-count"), /*has_count=*/true);
    }
    return Number{whole_value(number, ErrorCode::syntax, "fractional-number")};
  }

  Sum bracketed() {
    deepen();
    const Token opening = take();
    Sum inside = sum();
    if (token_.kind == TokenKind::end) {
      throw Error(ErrorCode::syntax, Phrase("unclosed-bracket"), opening.span);
    }
    if (!token_.is(u")")) throw stray_after_term();
    take();
    return inside;
  }

  Dice dice(std::int64_t count, bool has_count) {
    const Token letter = take();
    if (letter.is(u"df")) return {.count = count, .faces = 3, .fate = true};
    if (token_.is(u"%")) {
      take();
      return {count, 100};
    }
    if (!token_.is_number()) throw Error(ErrorCode::syntax, Phrase("missing-faces"), letter.span);
    const std::int64_t faces = whole_value(take(), ErrorCode::invalid, "fractional-faces");
    if (faces == 66 && !has_count) {
      throw Error(ErrorCode::syntax, Phrase("ambiguous-d66"),
                  Span{letter.span.start, previous_.span.end});
    }
    return {count, faces};
  }

  Token take() {
    previous_ = std::exchange(token_, lexer_.next());
    return previous_;
  }

  void deepen() {
    if (++depth_ > kMaxNesting) {
      throw Error(ErrorCode::limit, Phrase("nested-too-deeply", {kMaxNesting}), token_.span);
    }
  }

  [[nodiscard]] Error missing_term() const {
    const bool ends_early = token_.kind == TokenKind::end || token_.is(u")");
    if (!ends_early || previous_.text.empty()) return unreadable(token_);
    return {ErrorCode::syntax, Phrase("missing-term", {lexer_.quote(previous_.span)}),
            previous_.span};
  }

  [[nodiscard]] Error stray_after_term() const {
    if (!starts_primary(token_)) return unreadable(token_);
    return {ErrorCode::syntax, Phrase("missing-operator"), token_.span};
  }

  [[nodiscard]] Error unreadable(const Token& token) const {
    const char* const reason = token.kind == TokenKind::word ? "unknown-word" : "unknown-symbol";
    return {ErrorCode::syntax, Phrase(reason, {lexer_.quote(token.span)}), token.span};
  }

  Lexer lexer_;
  Token token_;
  Token previous_;
  std::int64_t depth_ = 0;
};

}  // namespace

Sum parse(std::u16string_view text) { return Parser(text).roll(); }

}  // namespace pipsum::notation
