#include "anydice/parse/lexer.h"

#include <algorithm>

#include "core/text.h"

namespace pipsum::anydice {
namespace {

using Kind = Token::Kind;

constexpr std::u16string_view kSymbols = u"+-*/^@#!&|=<>()[]{},:?.…";
constexpr std::u16string_view kQuotes = u"\"“”„＂";
constexpr char16_t kSoftHyphen = u'\u00AD';

// To find a token, and again to parse it.
constexpr std::uint64_t kTokenSteps = 300;

bool holds(std::u16string_view units, char16_t unit) {
  return units.find(unit) != std::u16string_view::npos;
}

char16_t plain(char16_t unit) {
  // What a Chinese keyboard gives for square brackets.
  if (unit == u'【' || unit == u'】') return unit == u'【' ? u'[' : u']';
  return unit == kSoftHyphen ? u' ' : narrow(unit);
}

}  // namespace

Lexer::Lexer(std::u16string_view source, Budget& budget) : source_(source), budget_(budget) {
  check_length(source);
  narrowed_.resize(source.size());
  std::ranges::transform(source, narrowed_.begin(), plain);
  for (std::size_t at = 0; at < source.size();) {
    if (narrowed_[at] == u' ') {
      ++at;
    } else if (narrowed_[at] != u'\\') {
      budget.check_deadline(kTokenSteps);
      at = tokens_.emplace_back(token_at(at)).span.end;
    } else if (const std::size_t close = source.find(source[at], at + 1); close < source.size()) {
      at = close + 1;
    } else {
      tokens_.push_back({Kind::unclosed_comment, {at, at + 1}, {}});
      break;
    }
  }
  const std::size_t end = tokens_.empty() ? 0 : tokens_.back().span.end;
  tokens_.push_back({Kind::end, {end, end}, {}});
}

Token Lexer::token_at(std::size_t start) const {
  const std::u16string_view rest = std::u16string_view(narrowed_).substr(start);
  const auto token = [&](Kind kind, std::size_t length) {
    return Token{kind, {start, start + length}, rest.substr(0, length)};
  };
  const auto run_of = [&](Kind kind, bool (*belongs)(char16_t)) {
    return token(kind,
                 static_cast<std::size_t>(std::ranges::find_if_not(rest, belongs) - rest.begin()));
  };
  const char16_t first = rest[0];
  if (is_digit(first)) return run_of(Kind::integer, is_digit);
  if (is_variable_letter(first)) return run_of(Kind::variable, is_variable_letter);
  if (is_small_letter(first)) return run_of(Kind::word, is_small_letter);
  if (holds(kQuotes, first)) return string_at(start);
  if (holds(u"!<>", first) && rest.substr(1).starts_with(u'=')) return token(Kind::symbol, 2);
  if (holds(kSymbols, first)) return token(Kind::symbol, 1);
  return token(Kind::stray, character_length(source_, start));
}

// Between straight quotes, curly ones are text.
Token Lexer::string_at(std::size_t start) const {
  const std::size_t close =
      source_.find_first_of(source_[start] == u'"' ? u"\"" : kQuotes, start + 1);
  if (close == std::u16string_view::npos)
    return {Kind::unclosed_string, {start, source_.size()}, {}};
  return {Kind::string, {start, close + 1}, source_.substr(start + 1, close - start - 1)};
}

const Token& Lexer::peek(std::ptrdiff_t ahead) const {
  const auto index = static_cast<std::size_t>(position_ + ahead);
  return index < tokens_.size() ? tokens_[index] : tokens_.back();
}

const Token& Lexer::next() {
  budget_.check_deadline(kTokenSteps);
  ++position_;
  return peek(-1);
}

bool Lexer::take(std::u16string_view wanted) {
  if (!peek().is(wanted)) return false;
  next();
  return true;
}

}  // namespace pipsum::anydice
