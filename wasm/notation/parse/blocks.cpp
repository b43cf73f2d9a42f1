#include "notation/parse/grammar.h"

namespace pipsum::notation {

Node Parser::block() {
  Block result;
  while (std::optional<Node> next = item(/*is_in_loop=*/false, result.items.empty())) {
    const Span defined = next->span;
    const auto* definition = next->as<Definition>();
    if (!next_operator([&] { return scanner_.take(u","); })) {
      scanner_.skip_spaces();
      if (!scanner_.at_end() && scanner_.peek() != u')' && scanner_.peek() != u'#') throw stray();
      throw Error(ErrorCode::syntax,
                  definition != nullptr
                      ? Phrase("definition-without-result", {definition->name.text})
                      : Phrase("repeat-without-result"),
                  defined);
    }
    result.items.push_back(*std::move(next));
  }
  scanner_.skip_spaces();
  const std::optional<Span> compared = sees_definition();
  Node value = expression();
  if (compared && (scanner_.take_spaced(u",") || scanner_.take_spaced(u"..")))
    throw defined_again(*compared);
  if (take_keyword(u"given")) result.condition = std::make_unique<Node>(given(value, previous_));
  if (result.items.empty()) return value;
  const Span span{result.items[0].span.start,
                  result.condition ? result.condition->span.end : value.span.end};
  result.result = std::make_unique<Node>(std::move(value));
  return {std::move(result), span};
}

// A word and one "=". Whether that defines or compares depends on the word, and on what follows.
std::optional<Span> Parser::sees_definition() const {
  const Span word = scanner_.word();
  std::size_t sign = word.end;
  while (scanner_.at(sign) == u' ') ++sign;
  const char16_t next = scanner_.at(sign + 1);
  const bool is_found = reads_rules_ && word.end > word.start && scanner_.at(sign) == u'=' &&
                        next != u'=' && next != u'<' && next != u'>';
  return is_found ? std::optional(word) : std::nullopt;
}

std::optional<Node> Parser::item(bool is_in_loop, bool is_first) {
  scanner_.skip_spaces();
  const std::optional<Span> word = sees_definition();
  const std::optional<std::size_t> known = word ? names_.find(*word) : std::nullopt;
  if (!word && !take_keyword(u"repeat")) return {};
  if (word && !is_in_loop && (known || reads_as_dice(*word))) return {};
  roll_.has_rules = roll_.has_steps = true;
  // Its names make the bracket something that is rolled afresh.
  if (is_first) names_.enter_repetition();
  if (!word) return nested(previous_, &Parser::loop);

  if (known ? !names_.is_of_this_block(*known) : reads_as_dice(*word)) throw defined_again(*word);
  refuse_reserved(*word);
  scanner_.position = word->end;
  next_operator([&] { return scanner_.take(u"="); });
  ++lists_;
  Node first = nested(previous_, &Parser::expression);
  Name defined{known ? *known : roll_.variables.size(), scanner_.quote(*word)};
  auto value = std::make_unique<Node>(sweep(std::move(first), defined, depth_ == top_depth_));
  --lists_;
  if (!known) defined.variable = names_.add(scanner_.folded(*word), *word);
  if (is_in_loop) roll_.variables[defined.variable].is_repeated = true;
  const Span span{word->start, value->span.end};
  return Node{Definition{std::move(defined), std::move(value)}, span};
}

// As d6 and dFcs1 do, and nd6 where n is a name.
bool Parser::reads_as_dice(Span word) {
  std::vector<Span> counts = names_.prefixes_of(word);
  counts.push_back({word.start, word.start});
  const bool is_dice = std::ranges::any_of(counts, [&](Span count) {
    scanner_.position = count.end;
    if (count == word) return false;
    if (scanner_.sees_die()) return true;
    return scanner_.take(u"df") && !parse_modifiers(scanner_, *this).empty() &&
           scanner_.position >= word.end;
  });
  scanner_.position = word.start;
  return is_dice;
}

Node Parser::loop() {
  const Span keyword = previous_;
  const NamesInReach::Part outside = names_.enter_repetition();
  Loop result{.turns = names_.add(u"turns", keyword)};
  roll_.has_repeat = true;
  do {
    std::optional<Node> next = item(/*is_in_loop=*/true, /*is_first=*/false);
    if (!next) {
      throw Error(
          ErrorCode::syntax,
          Phrase(result.items.empty() ? "repeat-without-definition" : "repeat-without-until"),
          keyword);
    }
    result.items.push_back(*std::move(next));
  } while (scanner_.take_spaced(u","));
  expect(u"until", "repeat-without-until", keyword);
  names_.bring_back(result.turns);
  ++lists_;
  result.condition = std::make_unique<Node>(nested(previous_, &Parser::expression));
  --lists_;
  names_.leave(outside, /*forgets_names=*/false);
  const Span span{keyword.start, result.condition->span.end};
  return {std::move(result), span};
}

Node Parser::given(const Node& result, Span keyword) {
  Node condition = nested(keyword, &Parser::expression);
  refuse_quoted_label(condition);
  if (names_.has_read_own_since(keyword.end)) return condition;
  scanner_.skip_spaces();
  const bool has_ended = scanner_.at_end() || std::u16string_view(u")]#").find(scanner_.peek()) !=
                                                  std::u16string_view::npos;
  throw has_ended ? given_without_names(result, condition) : stray();
}

// A name, or the one in front of its dice, as in "nd6".
std::optional<Node> Parser::name() {
  if (names_.empty()) return {};
  const Span word = scanner_.word();
  for (const Span name : names_.prefixes_of(word)) {
    if (name != word && (scanner_.sees_die() || !has_dice_after(name))) continue;
    const std::size_t variable = names_.find(name).value_or(0);
    names_.note_read(variable, name);
    scanner_.position = name.end;
    return Node{Name{variable, scanner_.quote(name)}, name};
  }
  return {};
}

// Modifiers may follow dF, as in ndFkh2.
bool Parser::has_dice_after(Span name) const {
  return scanner_.sees_die(name.end - scanner_.position) ||
         scanner_.folded({name.end, scanner_.end()}).starts_with(u"df");
}

Span Parser::name_at(std::size_t ahead) const {
  if (names_.empty()) return {};
  const Span word = scanner_.word(ahead);
  return names_.find(word) ? word : Span{};
}

std::optional<Node> Parser::modifier_number(bool may_be_list) {
  const bool is_list = may_be_list && scanner_.peek() == u'{';
  if (!reads_rules_ || (!is_list && scanner_.peek() != u'(')) return {};
  roll_.has_rules = true;
  Node number = is_list ? number_list() : brackets();
  is_surely_rule_ = true;
  return number;
}

}  // namespace pipsum::notation
