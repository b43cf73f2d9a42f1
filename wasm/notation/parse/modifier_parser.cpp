#include "notation/parse/modifier_parser.h"

#include <algorithm>
#include <array>

namespace pipsum::notation {
namespace {

using Kind = Modifier::Kind;

enum class Takes : std::uint8_t { nothing, trigger, target, count, needed_count, bound };

struct Name {
  std::u16string_view text;
  Kind kind;
  Takes takes;
  bool keeps = true;
  bool highest = true;
};

// The longest first, since the longest name wins.
constexpr std::array kNames{
    Name{u"min", Kind::at_least, Takes::bound},
    Name{u"max", Kind::at_most, Takes::bound},
    Name{u"mi", Kind::at_least, Takes::bound},
    Name{u"ma", Kind::at_most, Takes::bound},
    Name{u"rr", Kind::reroll, Takes::trigger},
    Name{u"ro", Kind::reroll_once, Takes::trigger},
    Name{u"!!", Kind::compound, Takes::trigger},
    Name{u"!p", Kind::penetrate, Takes::trigger},
    Name{u"xo", Kind::explode_once, Takes::trigger},
    Name{u"kh", Kind::keep, Takes::count},
    Name{u"kl", Kind::keep, Takes::count, true, false},
    Name{u"dh", Kind::keep, Takes::count, false},
    Name{u"ph", Kind::keep, Takes::count, false},
    Name{u"-h", Kind::keep, Takes::count, false},
    Name{u"dl", Kind::keep, Takes::count, false, false},
    Name{u"pl", Kind::keep, Takes::count, false, false},
    Name{u"-l", Kind::keep, Takes::count, false, false},
    Name{u"cs", Kind::count, Takes::target},
    Name{u"cf", Kind::count, Takes::target},
    Name{u"df", Kind::fail, Takes::target},
    Name{u"sa", Kind::keep, Takes::nothing},
    Name{u"sd", Kind::keep, Takes::nothing},
    Name{u"r", Kind::reroll, Takes::trigger},
    Name{u"!", Kind::explode, Takes::trigger},
    Name{u"x", Kind::explode, Takes::trigger},
    Name{u"e", Kind::explode, Takes::trigger},
    Name{u"k", Kind::keep, Takes::count},
    Name{u"d", Kind::keep, Takes::needed_count, false, false},
    Name{u"f", Kind::fail, Takes::target},
    Name{u"s", Kind::keep, Takes::nothing},
};

class ModifierParser {
 public:
  ModifierParser(Scanner& scanner, const std::function<Node()>& bracketed)
      : scanner_(scanner), bracketed_(bracketed) {}

  Modifiers all() && {
    while (touching() || spaced_word() || bare_count()) {
    }
    return std::move(modifiers_);
  }

 private:
  // Undoes `attempt` unless it succeeds.
  template <class Attempt>
  bool attempting(const Attempt& attempt) {
    const std::size_t start = scanner_.position;
    const std::size_t count = modifiers_.size();
    if (attempt()) return true;
    scanner_.position = start;
    modifiers_.resize(count);
    return false;
  }

  bool touching() {
    const std::size_t start = scanner_.position;
    if (const auto highest = take_advantage(scanner_, /*as_whole_word=*/false)) {
      modifiers_.push_back(
          {.span = scanner_.since(start), .step = {true, *highest, 1}, .is_advantage = true});
      return true;
    }
    const Name* const name = next_name();
    return name != nullptr && !is_an_operator(*name) && attempting([&] { return named(*name); });
  }

  // "!=" compares, and "x" multiplies whatever it is written before.
  [[nodiscard]] bool is_an_operator(const Name& name) const {
    if (name.text == u"!") return scanner_.peek(1) == u'=' && scanner_.peek(2) != u'=';
    std::size_t next = 1;
    while (scanner_.peek(next) == u' ') ++next;
    return name.text == u"x" && is_digit(scanner_.peek(next));
  }

  bool named(const Name& name) {
    const std::size_t start = scanner_.position;
    scanner_.take(name.text);
    Modifier modifier{
        .kind = name.kind, .name = scanner_.since(start), .step = {name.keeps, name.highest, 1}};
    if (name.takes == Takes::nothing) return true;
    if (name.takes == Takes::trigger || name.takes == Takes::target) {
      if (!attempting([&] { return test(modifier.test, name.takes == Takes::target); })) {
        if (name.takes == Takes::target) return false;
        modifier.test = {};
      }
    } else if (const auto number =
                   scanner_.take_whole("fractional-modifier", name.takes == Takes::bound)) {
      modifier.bound = modifier.step.count = *number;
    } else if (name.takes != Takes::count ||
               (name.text[0] == u'-' && is_letter(scanner_.peek()) && next_name() == nullptr)) {
      return false;
    }
    modifier.span = scanner_.since(start);
    modifiers_.push_back(std::move(modifier));
    return true;
  }

  [[nodiscard]] const Name* next_name() const {
    for (const Name& name : kNames) {
      if (scanner_.sees(name.text)) return &name;
    }
    return nullptr;
  }

  bool test(Test& result, bool may_be_rolled) {
    const std::size_t start = scanner_.position;
    const auto comparator = scanner_.take_comparator();
    result = {comparator.value_or(Comparator::equal), nullptr, scanner_.since(start)};
    if (comparator && may_be_rolled) scanner_.skip_spaces();
    if (comparator && may_be_rolled && scanner_.peek() == u'(') {
      result.target = std::make_unique<Node>(bracketed_());
      return true;
    }
    // Without a comparison, a minus sign is a subtraction.
    const std::size_t number_start = scanner_.position;
    const auto number = scanner_.take_whole("fractional-modifier", comparator.has_value());
    if (number)
      result.target = std::make_unique<Node>(Node{Number{*number}, scanner_.since(number_start)});
    return number.has_value();
  }

  // Only a whole word, and only one that could hardly be a label: "4d6 kh3", but "2d6 red".
  bool spaced_word() {
    return attempting([&] {
      if (!scanner_.skip_spaces() || scanner_.sees_die()) return false;
      const std::size_t start = scanner_.position;
      while (touching()) {
      }
      const std::u16string_view word = scanner_.folded(scanner_.since(start));
      return !is_letter(scanner_.peek()) &&
             (word == u"kh" || word == u"kl" || std::ranges::any_of(word, is_digit));
    });
  }

  // A comparison that another modifier follows can only be a count: "6d10>=8f1".
  bool bare_count() {
    return attempting([&] {
      scanner_.skip_spaces();
      const std::size_t start = scanner_.position;
      Modifier count{.kind = Kind::count};
      const auto comparator = scanner_.take_comparator();
      count.test = {comparator.value_or(Comparator::equal), nullptr, scanner_.since(start)};
      scanner_.skip_spaces();
      const auto number = comparator ? scanner_.take_number() : std::nullopt;
      if (!number || (scanner_.sees_die() && !scanner_.sees(u"df")) || scanner_.peek() == u'-')
        return false;
      count.test.target = std::make_unique<Node>(Node{Number{number->value}, number->span});
      count.span = scanner_.since(start);
      modifiers_.push_back(std::move(count));
      return touching() && !modifiers_.back().is_advantage;
    });
  }

  Scanner& scanner_;
  const std::function<Node()>& bracketed_;
  Modifiers modifiers_;
};

}  // namespace

Modifiers parse_modifiers(Scanner& scanner, const std::function<Node()>& bracketed) {
  return ModifierParser(scanner, bracketed).all();
}

std::optional<bool> take_advantage(Scanner& scanner, bool as_whole_word) {
  const auto take = as_whole_word ? &Scanner::take_word : &Scanner::take_any;
  if ((scanner.*take)({u"advantage", u"adv", u"优势"})) return true;
  if ((scanner.*take)({u"disadvantage", u"dis", u"劣势"})) return false;
  return {};
}

}  // namespace pipsum::notation
