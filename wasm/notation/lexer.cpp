#include "notation/lexer.h"

#include <algorithm>

#include "core/limits.h"
#include "core/text.h"

namespace pipsum::notation {
namespace {

bool is_digit(char16_t unit) { return unit >= u'0' && unit <= u'9'; }
bool is_letter(char16_t unit) { return unit >= u'a' && unit <= u'z'; }

}  // namespace

Lexer::Lexer(std::u16string_view source) : source_(source) {
  if (source.size() > kMaxTextLength) {
    throw Error(ErrorCode::limit, Phrase("text-too-long", {kMaxTextLength}),
                Span{kMaxTextLength, source.size()});
  }
  folded_.resize(source.size());
  std::ranges::transform(source, folded_.begin(), fold);
}

Token Lexer::next() {
  while (at(position_) == u' ') ++position_;
  const std::size_t start = position_;
  const TokenKind kind = scan_token();
  return {kind, std::u16string_view(folded_).substr(start, position_ - start), {start, position_}};
}

std::u16string Lexer::quote(Span span) const {
  return std::u16string(source_.substr(span.start, span.end - span.start));
}

char16_t Lexer::at(std::size_t position) const {
  return position < folded_.size() ? folded_[position] : u'\0';
}

std::size_t Lexer::end_of_digits(std::size_t position) const {
  while (is_digit(at(position))) ++position;
  return position;
}

TokenKind Lexer::scan_token() {
  if (position_ == folded_.size()) return TokenKind::end;
  if (is_digit(at(position_)) || (at(position_) == u'.' && is_digit(at(position_ + 1)))) {
    return scan_number();
  }
  if (is_letter(at(position_))) {
    while (is_letter(at(position_))) ++position_;
    return TokenKind::word;
  }
  position_ += character_length(source_, position_);
  return TokenKind::symbol;
}

TokenKind Lexer::scan_number() {
  const std::size_t start = position_;
  position_ = end_of_digits(position_);
  const bool has_fraction = at(position_) == u'.' && is_digit(at(position_ + 1));
  if (has_fraction) position_ = end_of_digits(position_ + 1);

  if (at(position_) == u',' && is_digit(at(position_ + 1))) {
    while (at(position_) == u',' && is_digit(at(position_ + 1))) {
      position_ = end_of_digits(position_ + 1);
    }
    throw Error(ErrorCode::syntax, Phrase("comma-in-number"), Span{start, position_});
  }
  if (at(position_) == u'e') {
    const bool has_sign = at(position_ + 1) == u'+' || at(position_ + 1) == u'-';
    const std::size_t digits = position_ + (has_sign ? 2 : 1);
    const bool counts_faces = start > 0 && is_letter(at(start - 1));
    if (is_digit(at(digits)) && !counts_faces) {
      throw Error(ErrorCode::syntax, Phrase("exponent"), Span{start, end_of_digits(digits)});
    }
  }
  return has_fraction ? TokenKind::decimal : TokenKind::whole_number;
}

}  // namespace pipsum::notation
