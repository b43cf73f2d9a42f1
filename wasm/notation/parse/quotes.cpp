#include "notation/parse/grammar.h"

namespace pipsum::notation {

// Keyboards and editors mix up straight and curly quotes, and left and right ones.
std::optional<Text> Parser::text() {
  constexpr std::u16string_view quotes = u"\"“”„";
  const Span opening{scanner_.position, scanner_.position + 1};
  const char16_t mark = scanner_.peek();
  if (!reads_rules_ || scanner_.at_end()) return {};
  if (std::u16string_view(u"'‘’").find(mark) != std::u16string_view::npos)
    throw Error(ErrorCode::syntax, Phrase("single-quotes"), opening);
  std::u16string_view closing = quotes;
  if (mark == u'「' || mark == u'｢') {
    closing = u"」｣";
  } else if (mark == u'『') {
    closing = u"』";
  } else if (quotes.find(mark) == std::u16string_view::npos) {
    return {};
  }
  roll_.has_rules = true;
  const std::size_t length = scanner_.folded({opening.end, scanner_.end()}).find_first_of(closing);
  if (length == std::u16string_view::npos)
    throw Error(ErrorCode::syntax, Phrase("unclosed-quote"), opening);
  std::u16string spelling = scanner_.quote({opening.end, opening.end + length});
  scanner_.position = opening.end + length + 1;
  const Rational value = with_error_span(scanner_.since(opening.start),
                                         [&] { return roll_.texts.add(spelling, budget_); });
  return Text{value, std::move(spelling)};
}

}  // namespace pipsum::notation
