#include "notation/parse/parser.h"

#include <array>
#include <utility>

#include "core/limits.h"
#include "notation/parse/die_parser.h"
#include "notation/parse/modifier_parser.h"
#include "notation/parse/pasted.h"
#include "notation/parse/scanner.h"

namespace pipsum::notation {
namespace {

constexpr std::array<std::pair<std::u16string_view, Function>, 7> kFunctions{{
    {u"floor", Function::floor},
    {u"ceil", Function::ceil},
    {u"round", Function::round},
    {u"trunc", Function::trunc},
    {u"abs", Function::abs},
    {u"min", Function::min},
    {u"max", Function::max},
}};

bool rises(Comparator comparator) {
  return comparator == Comparator::below || comparator == Comparator::at_most;
}
bool falls(Comparator comparator) {
  return comparator == Comparator::above || comparator == Comparator::at_least;
}

Node call_of(Function function, Node argument, Span span) {
  Call call{function, {}};
  call.arguments.push_back(std::move(argument));
  return {std::move(call), span};
}

class Parser {
 public:
  Parser(std::u16string_view text, Budget& budget) : scanner_(text, budget), length_(text.size()) {}

  ParsedText roll() && {
    roll_.average = skip_preamble(scanner_);
    if (scanner_.at_end()) throw Error(ErrorCode::syntax, Phrase("empty"), Span{0, length_});
    roll_.root = expression();
    take_trailing_words(scanner_, roll_);
    for (const auto& [highest, word] : advantages_) apply_advantage(roll_.root, highest, word);
    return std::move(roll_);
  }

 private:
  // Reads something one level further in; `opening` is blamed if that is too far.
  template <class Read>
  Node nested(Span opening, const Read& read) {
    if (++depth_ > kMaxNesting)
      throw Error(ErrorCode::limit, Phrase("nested-too-deeply", {kMaxNesting}), opening);
    previous_ = opening;
    Node node = read();
    --depth_;
    return node;
  }

  // What `take` finds after any spaces, which stay where they are if it finds nothing.
  template <class Take>
  std::invoke_result_t<Take> next_operator(const Take& take) {
    const std::size_t end = scanner_.position;
    scanner_.skip_spaces();
    const std::size_t start = scanner_.position;
    const auto found = take();
    if (found) previous_ = scanner_.since(start);
    if (!found) scanner_.position = end;
    return found;
  }

  Node expression() {
    Node first = comparison();
    const auto* call = first.as<Call>();
    const bool can_repeat =
        first.as<Number>() != nullptr || (call != nullptr && call->function == Function::brackets);
    const std::size_t end = scanner_.position;
    if (!can_repeat || !scanner_.take_spaced(u"#")) return first;
    const Span sign{scanner_.position - 1, scanner_.position};
    scanner_.skip_spaces();
    if (!sees_term() && !scanner_.at_end()) {
      scanner_.position = end;
      return first;
    }
    const std::size_t start = first.span.start;
    auto body = std::make_unique<Node>(nested(sign, [&] { return expression(); }));
    const Span span{start, body->span.end};
    return {Repeat{std::make_unique<Node>(std::move(first)), std::move(body)}, span};
  }

  Node comparison() {
    Comparison result;
    result.operands.push_back(sum());
    while (const auto comparator = next_operator([&] { return scanner_.take_comparator(); })) {
      if (result.comparators.empty()) {
        result.first_comparator = previous_;
      } else if (const Comparator first = result.comparators[0];
                 result.comparators.size() > 1 ||
                 !(rises(first) ? rises(*comparator) : falls(first) && falls(*comparator))) {
        throw Error(ErrorCode::syntax, Phrase("comparison-chain"), previous_);
      }
      result.comparators.push_back(*comparator);
      result.operands.push_back(sum());
    }
    return joined(std::move(result));
  }

  template <class Joined>
  static Node joined(Joined all) {
    if (all.operands.size() == 1) return std::move(all.operands[0]);
    const Span span{all.operands.front().span.start, all.operands.back().span.end};
    return {std::move(all), span};
  }

  Node chain(Node (Parser::*operand)(), std::optional<Operator> (Parser::*take_operator)()) {
    Chain result;
    result.operands.push_back((this->*operand)());
    while (const auto with = next_operator([&] { return (this->*take_operator)(); })) {
      result.links.push_back({*with, previous_});
      result.operands.push_back((this->*operand)());
    }
    return joined(std::move(result));
  }

  Node sum() { return chain(&Parser::product, &Parser::take_sum_operator); }
  Node product() { return chain(&Parser::signed_term, &Parser::take_product_operator); }

  std::optional<Operator> take_sum_operator() {
    if (scanner_.take(u"+")) return Operator::add;
    if (scanner_.take(u"-")) return Operator::subtract;
    return {};
  }

  std::optional<Operator> take_product_operator() {
    if (scanner_.take(u"*") || take_times_letter()) return Operator::multiply;
    if (scanner_.take(u"//")) return Operator::divide_down;
    if (scanner_.take(u"/")) return Operator::divide;
    if (scanner_.take(u"%")) return Operator::remainder;
    return {};
  }

  // "x" multiplies a bare number. Before dice it could as well mean "roll that many times".
  bool take_times_letter() {
    const Span letter{scanner_.position, scanner_.position + 1};
    if (!scanner_.take(u"x")) return false;
    scanner_.skip_spaces();
    const bool has_number = scanner_.take_number().has_value();
    if (scanner_.sees_die()) throw Error(ErrorCode::syntax, Phrase("x-before-dice"), letter);
    scanner_.position = has_number ? letter.end : letter.start;
    return has_number;
  }

  Node signed_term() {
    scanner_.skip_spaces();
    const std::size_t start = scanner_.position;
    if (const auto sign = take_sum_operator()) {
      Node inner = nested(scanner_.since(start), [&] { return signed_term(); });
      const Span span{start, inner.span.end};
      return sign == Operator::add ? std::move(inner)
                                   : call_of(Function::negative, std::move(inner), span);
    }
    Chain power;
    power.operands.push_back(term());
    take_words_after_term();
    const std::size_t end = scanner_.position;
    if (scanner_.take_spaced(u"^") || scanner_.take_spaced(u"**")) {
      power.links.push_back({Operator::power, scanner_.since(end)});
      power.operands.push_back(nested(scanner_.since(end), [&] { return signed_term(); }));
    }
    return joined(std::move(power));
  }

  void take_words_after_term() {
    for (;;) {
      take_bracketed_labels(scanner_, roll_);
      const std::size_t end = scanner_.position;
      const bool may_follow = scanner_.skip_spaces() || !is_letter(scanner_.peek());
      const std::size_t start = scanner_.position;
      const auto highest =
          may_follow ? take_advantage(scanner_, /*as_whole_word=*/true) : std::nullopt;
      if (!highest) {
        scanner_.position = end;
        return;
      }
      // Each is applied by searching the whole roll, and a second is already an error.
      if (advantages_.size() < 2) advantages_.emplace_back(*highest, scanner_.since(start));
    }
  }

  [[nodiscard]] bool sees_term() const {
    const char16_t next = scanner_.peek();
    return is_digit(next) || next == u'(' || next == u'{' || next == u'-' || next == u'+' ||
           scanner_.sees(u"[[") || sees_dice() ||
           std::ranges::any_of(kFunctions, [&](const auto& function) {
             return scanner_.sees(function.first) && scanner_.peek(function.first.size()) == u'(';
           });
  }

  // Also a lone letter, whose faces are then missing or stand apart.
  [[nodiscard]] bool sees_dice() const {
    return scanner_.sees(u"df") ||
           ((scanner_.peek() == u'd' || scanner_.peek() == u'w') && !is_letter(scanner_.peek(1)));
  }

  Node term() {
    const std::size_t start = scanner_.position;
    if (sees_dice()) return dice(nullptr, start);
    if (const auto number = scanner_.take_number()) return after_number(*number);
    if (scanner_.peek() == u'(' || scanner_.sees(u"[[")) {
      Node inside = brackets();
      return sees_dice() ? dice(std::make_unique<Node>(std::move(inside)), start)
                         : std::move(inside);
    }
    if (scanner_.take(u"{")) {
      Group group{list(scanner_.since(start), u"}"), {}};
      group.modifiers = parse_modifiers(scanner_, [this] { return brackets(); });
      return {std::move(group), scanner_.since(start)};
    }
    for (const auto& [name, function] : kFunctions) {
      if (scanner_.take_word({name})) return call(function, scanner_.since(start));
    }
    const bool ends_early = scanner_.at_end() || std::u16string_view(u")]},").find(
                                                     scanner_.peek()) != std::u16string_view::npos;
    if (!ends_early || previous_.end == 0) throw scanner_.unreadable();
    throw Error(ErrorCode::syntax, Phrase("missing-term", {scanner_.quote(previous_)}), previous_);
  }

  Node after_number(const Scanner::Numeral& number) {
    refuse_other_ways_of_writing(number.span.start);
    scanner_.skip_spaces();
    const bool touches = scanner_.position == number.span.end;
    if (!sees_dice() || (!touches && !scanner_.sees_die() && is_letter(scanner_.peek(1)))) {
      scanner_.position = number.span.end;
      return {Number{number.value}, number.span};
    }
    if (number.has_point) throw Error(ErrorCode::invalid, Phrase("fractional-count"), number.span);
    return dice(std::make_unique<Node>(Node{Number{number.value}, number.span}), number.span.start);
  }

  void refuse_other_ways_of_writing(std::size_t start) {
    const bool has_sign = scanner_.peek(1) == u'+' || scanner_.peek(1) == u'-';
    const bool has_exponent = scanner_.peek() == u'e' && is_digit(scanner_.peek(has_sign ? 2 : 1));
    // In a list a comma separates, unless no one would write the next number so.
    const bool has_comma =
        scanner_.peek() == u',' && is_digit(scanner_.peek(1)) &&
        (lists_ == 0 || (scanner_.peek(1) == u'0' && is_digit(scanner_.peek(2))));
    if (!has_exponent && !has_comma) return;
    scanner_.position += has_sign ? 2 : 1;
    while (is_digit(scanner_.peek()) || (scanner_.peek() == u',' && is_digit(scanner_.peek(1))))
      ++scanner_.position;
    throw Error(ErrorCode::syntax, Phrase(has_comma ? "comma-in-number" : "exponent"),
                scanner_.since(start));
  }

  Node dice(NodePointer count, std::size_t start) {
    DiceTerm result = parse_dice(scanner_, std::move(count), [this] { return brackets(); });
    return {std::move(result), scanner_.since(start)};
  }

  Node brackets() {
    const std::size_t start = scanner_.position;
    const bool is_round = scanner_.take(u"(") || !scanner_.take(u"[[");
    const Span opening = scanner_.since(start);
    Node inside = nested(opening, [&] { return expression(); });
    close(opening, is_round ? u")" : u"]]");
    return call_of(Function::brackets, std::move(inside), scanner_.since(start));
  }

  Node call(Function function, Span name) {
    if (!scanner_.take_spaced(u"("))
      throw Error(ErrorCode::syntax, Phrase("function-without-brackets", {scanner_.quote(name)}),
                  name);
    Call result{function, list({scanner_.position - 1, scanner_.position}, u")")};
    if (result.arguments.size() > 1 && function != Function::min && function != Function::max) {
      throw Error(ErrorCode::syntax, Phrase("one-argument", {scanner_.quote(name)}),
                  result.arguments[1].span);
    }
    return {std::move(result), scanner_.since(name.start)};
  }

  std::vector<Node> list(Span opening, std::u16string_view closing) {
    std::vector<Node> nodes;
    ++lists_;
    for (Span before = opening; nodes.empty() || scanner_.take_spaced(u",");) {
      if (!nodes.empty()) before = {scanner_.position - 1, scanner_.position};
      nodes.push_back(nested(before, [&] { return expression(); }));
    }
    --lists_;
    close(opening, closing);
    return nodes;
  }

  void close(Span opening, std::u16string_view closing) {
    if (scanner_.take_spaced(closing)) return;
    throw scanner_.at_end() ? Error(ErrorCode::syntax, Phrase("unclosed-bracket"), opening)
                            : stray_text(scanner_);
  }

  Scanner scanner_;
  std::size_t length_;
  ParsedText roll_;
  std::vector<std::pair<bool, Span>> advantages_;
  Span previous_;  // The operator or bracket before the term being read.
  std::int64_t depth_ = 0;
  std::int64_t lists_ = 0;
};

}  // namespace

ParsedText parse(std::u16string_view text, Budget& budget) { return Parser(text, budget).roll(); }

}  // namespace pipsum::notation
