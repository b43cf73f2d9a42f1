#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/budget.h"
#include "core/text.h"

namespace pipsum::anydice {

struct Token {
  // What cannot be read is a token too, so that a mistake before it is reported first.
  enum class Kind : std::uint8_t {
    integer,
    variable,
    word,
    string,
    symbol,
    stray,
    unclosed_string,
    unclosed_comment,
    end,
  };

  Kind kind = Kind::end;
  Span span;
  // In plain ASCII; for a string, what stands between its quotes, as it was written.
  std::u16string_view text;

  // Whether it is this word or this symbol.
  [[nodiscard]] bool is(std::u16string_view wanted) const {
    return (kind == Kind::word || kind == Kind::symbol) && text == wanted;
  }
};

// A program's tokens, and a place among them. It views `source`.
class Lexer {
 public:
  // Throws: a limit error when `source` is too long; here and on moving on, when the time is up.
  Lexer(std::u16string_view source, Budget& budget);
  Lexer(const Lexer&) = delete;
  Lexer& operator=(const Lexer&) = delete;

  // Before the first token and after the last there are only ends.
  [[nodiscard]] const Token& peek(std::ptrdiff_t ahead = 0) const;
  const Token& next();
  // Moves on only if it finds the word or symbol.
  bool take(std::u16string_view wanted);

  [[nodiscard]] std::span<const Token> tokens() const { return tokens_; }

  // From `start` to the end of the last token taken.
  [[nodiscard]] Span since(std::size_t start) const { return {start, peek(-1).span.end}; }
  // As the user wrote it.
  [[nodiscard]] std::u16string quote(Span span) const { return pipsum::quote(source_, span); }

 private:
  [[nodiscard]] Token token_at(std::size_t start) const;
  [[nodiscard]] Token string_at(std::size_t start) const;

  std::u16string_view source_;
  Budget& budget_;
  std::u16string narrowed_;
  std::vector<Token> tokens_;
  std::ptrdiff_t position_ = 0;
};

[[nodiscard]] inline bool is_small_letter(char16_t unit) { return unit >= u'a' && unit <= u'z'; }
[[nodiscard]] inline bool is_variable_letter(char16_t unit) {
  return (unit >= u'A' && unit <= u'Z') || unit == u'_';
}

}  // namespace pipsum::anydice
