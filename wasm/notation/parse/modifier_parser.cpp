#include "notation/parse/modifier_parser.h"

#include <algorithm>
#include <array>

namespace pipsum::notation {
namespace {

using Kind = Modifier::Kind;

enum class Takes : std::uint8_t { nothing, trigger, target, count, needed_count, bound };

struct ModifierName {
  std::u16string_view text;
  Kind kind;
  Takes takes;
  bool keeps = true;
  bool highest = true;
};

// The longest first, since the longest name wins.
constexpr std::array kNames{
    ModifierName{u"min", Kind::at_least, Takes::bound},
    ModifierName{u"max", Kind::at_most, Takes::bound},
    ModifierName{u"mi", Kind::at_least, Takes::bound},
    ModifierName{u"ma", Kind::at_most, Takes::bound},
    ModifierName{u"rr", Kind::reroll, Takes::trigger},
    ModifierName{u"ro", Kind::reroll_once, Takes::trigger},
    ModifierName{u"!!", Kind::compound, Takes::trigger},
    ModifierName{u"!p", Kind::penetrate, Takes::trigger},
    ModifierName{u"xo", Kind::explode_once, Takes::trigger},
    ModifierName{u"kh", Kind::keep, Takes::count},
    ModifierName{u"kl", Kind::keep, Takes::count, true, false},
    ModifierName{u"dh", Kind::keep, Takes::count, false},
    ModifierName{u"ph", Kind::keep, Takes::count, false},
    ModifierName{u"-h", Kind::keep, Takes::count, false},
    ModifierName{u"dl", Kind::keep, Takes::count, false, false},
    ModifierName{u"pl", Kind::keep, Takes::count, false, false},
    ModifierName{u"-l", Kind::keep, Takes::count, false, false},
    ModifierName{u"cs", Kind::count, Takes::target},
    ModifierName{u"cf", Kind::count, Takes::target},
    ModifierName{u"df", Kind::fail, Takes::target},
    ModifierName{u"sa", Kind::keep, Takes::nothing},
    ModifierName{u"sd", Kind::keep, Takes::nothing},
    ModifierName{u"r", Kind::reroll, Takes::trigger},
    ModifierName{u"!", Kind::explode, Takes::trigger},
    ModifierName{u"x", Kind::explode, Takes::trigger},
    ModifierName{u"e", Kind::explode, Takes::trigger},
    ModifierName{u"k", Kind::keep, Takes::count},
    ModifierName{u"d", Kind::keep, Takes::needed_count, false, false},
    ModifierName{u"f", Kind::fail, Takes::target},
    ModifierName{u"s", Kind::keep, Takes::nothing},
};

class ModifierParser {
 public:
  ModifierParser(Scanner& scanner, InnerRolls& inner) : scanner_(scanner), inner_(inner) {}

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
    const ModifierName* const name = next_name();
    return name != nullptr && !is_an_operator(*name) && attempting([&] { return named(*name); });
  }

  // "!=" compares, "x" multiplies whatever it is written before, and "-hp" subtracts a name.
  [[nodiscard]] bool is_an_operator(const ModifierName& name) const {
    if (name.text == u"!") return scanner_.peek(1) == u'=' && scanner_.peek(2) != u'=';
    if (name.text[0] == u'-') return is_name(inner_.name_at(1));
    std::size_t next = 1;
    while (scanner_.peek(next) == u' ') ++next;
    return name.text == u"x" && is_digit(scanner_.peek(next));
  }

  static bool is_name(Span name) { return name.end > name.start; }

  // In 4d6khk and d6ro<=t, a name could be the modifier's number, or start something else.
  void refuse_name(std::size_t modifier_start) const {
    if (const Span name = inner_.name_at(0); is_touching_ && is_name(name))
      throw name_without_brackets(scanner_, modifier_start, name);
  }

  bool named(const ModifierName& name) {
    const std::size_t start = scanner_.position;
    scanner_.take(name.text);
    Modifier modifier{
        .kind = name.kind, .name = scanner_.since(start), .step = {name.keeps, name.highest, 1}};
    modifier.counts_failures = name.text == u"cf";
    if (name.takes == Takes::nothing) return true;
    refuse_name(start);
    if (name.takes == Takes::trigger || name.takes == Takes::target) {
      if (!attempting([&] { return test(modifier.test, name.takes == Takes::target, start); })) {
        if (name.takes == Takes::target) return false;
        modifier.test = {};
      }
    } else if (auto amount = inner_.modifier_number(/*may_be_list=*/false)) {
      modifier.amount = std::make_unique<Node>(*std::move(amount));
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

  [[nodiscard]] const ModifierName* next_name() const {
    for (const ModifierName& name : kNames) {
      if (scanner_.sees(name.text)) return &name;
    }
    return nullptr;
  }

  bool test(Test& result, bool is_count, std::size_t modifier_start) {
    const std::size_t start = scanner_.position;
    const auto comparator = scanner_.take_comparator();
    result = {comparator.value_or(Comparator::equal), nullptr, scanner_.since(start)};
    if (comparator && is_count) scanner_.skip_spaces();
    refuse_name(modifier_start);
    // In d6x(2), the bracket could as well be a factor.
    if (!comparator && scanner_.peek() == u'(' && scanner_.at(start - 1) == u'x' &&
        start == modifier_start + 1)
      return false;
    std::optional<Node> rolled =
        comparator && is_count && scanner_.peek() == u'('
            ? inner_.brackets()
            : inner_.modifier_number(result.comparator == Comparator::equal);
    if (rolled) {
      result.target = std::make_unique<Node>(*std::move(rolled));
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
      if (is_name(inner_.name_at(0))) return false;
      is_touching_ = false;
      while (touching()) {
      }
      is_touching_ = true;
      const std::u16string_view word = scanner_.folded(scanner_.since(start));
      return !is_letter(scanner_.peek()) &&
             (word == u"kh" || word == u"kl" ||
              word.find_first_of(u"0123456789({") != std::u16string_view::npos);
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
  InnerRolls& inner_;
  // After a space, letters that start like a modifier may be any word, such as "else".
  bool is_touching_ = true;
  Modifiers modifiers_;
};

}  // namespace

Modifiers parse_modifiers(Scanner& scanner, InnerRolls& inner) {
  return ModifierParser(scanner, inner).all();
}

Error name_without_brackets(const Scanner& scanner, std::size_t start, Span name) {
  const std::u16string mended =
      scanner.quote({start, name.start}) + u"(" + scanner.quote(name) + u")";
  return {ErrorCode::syntax, Phrase("name-without-brackets", {scanner.quote(name), mended}), name};
}

std::optional<bool> take_advantage(Scanner& scanner, bool as_whole_word) {
  const auto take = as_whole_word ? &Scanner::take_word : &Scanner::take_any;
  if ((scanner.*take)({u"advantage", u"adv", u"优势"})) return true;
  if ((scanner.*take)({u"disadvantage", u"dis", u"劣势"})) return false;
  return {};
}

}  // namespace pipsum::notation
