#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/diagnostic.h"

namespace pipsum::notation {

enum class TokenKind : std::uint8_t {
  whole_number,
  decimal,
  word,    // A run of Latin letters.
  symbol,  // Any other one character.
  end,
};

struct Token {
  TokenKind kind = TokenKind::end;
  std::u16string_view text;  // Folded to plain, small ASCII where it has such a form.
  Span span;

  [[nodiscard]] bool is(std::u16string_view wanted) const { return text == wanted; }
  [[nodiscard]] bool is_number() const {
    return kind == TokenKind::whole_number || kind == TokenKind::decimal;
  }
};

// Splits a roll into tokens as the parser asks for them. It views `source`, and its tokens view it.
class Lexer {
 public:
  // Throws: a limit error when `source` is too long.
  explicit Lexer(std::u16string_view source);

  // After the last token, gives `end` for ever.
  // Throws: a syntax error for a number written as 1e3 or 1,000.
  Token next();

  // The text of `span` as the user wrote it.
  [[nodiscard]] std::u16string quote(Span span) const;

 private:
  [[nodiscard]] char16_t at(std::size_t position) const;
  [[nodiscard]] std::size_t end_of_digits(std::size_t position) const;
  TokenKind scan_token();
  TokenKind scan_number();

  std::u16string_view source_;
  std::u16string folded_;
  std::size_t position_ = 0;
};

}  // namespace pipsum::notation
