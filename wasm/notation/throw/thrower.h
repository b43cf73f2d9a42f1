#pragma once

#include "notation/throw/dice_cup.h"

namespace pipsum::notation {

// Behind `throw_roll`: it goes through the syntax tree as a player would, with real dice.
class Thrower {
 public:
  Thrower(const ParsedText& roll, std::uint32_t seed, Translator& translator)
      : texts_(roll.texts),
        translator_(translator),
        cup_(seed, translator),
        names_(roll.variables.size()) {}

  ThrowReport run(Node& root) &&;

 private:
  struct Result {
    [[nodiscard]] Thrown thrown() const { return total ? Thrown(*total) : Thrown(); }

    // Several dice have none if one shows a text.
    std::optional<Rational> total;
    // Of a pool.
    std::optional<std::vector<Rational>> members;
  };

  // throw.cpp
  Result value_of(Node& node);
  // A number or a text; and only a number.
  Rational outcome(Node& node);
  Rational number(Node& node) {
    return with_error_span(node.span, [&] { return require_number(outcome(node)); });
  }
  bool holds(Node& node);
  std::int64_t whole(Node& node, int least, const char* if_not);
  Result of(Node& node, Chain& chain);
  Result of(Node& node, Comparison& comparison);
  Result of(Node& node, Call& call);
  Result of(Node& node, Repeat& repeat);
  Result of(Node& node, Definition& definition);
  Result of(Node& node, Loop& loop);
  Result of(Node& node, Block& block);
  static Result of(Node& /*node*/, Number& number) { return {number.value}; }
  static Result of(Node& /*node*/, Text& text) { return {text.value}; }
  Result of(Node& /*node*/, Name& name) { return names_[name.variable]; }
  Result choose(Node& node, Call& choice);
  // Rolls a list, or one target. Gives how much a face then counts, as it is or has one of them.
  std::function<std::int64_t(Rational)> counter_for(Node& targets, bool counts_symbols);
  void report(ThrowStep step);

  // pools.cpp
  Result of(Node& node, DiceTerm& dice);
  Result of(Node& node, Group& group);
  Result of_pools(Node& node, Call& call);
  std::int64_t count_in(const std::vector<Rational>& pool, Call& call);
  Result mapped(Call& call, const Faces& pool);
  Result drawn(Node& node, Call& call);
  // Gives each of the node's numbers a slot, so that `Translator` knows it.
  void fix(Node& node);
  void fix_modifiers(const Modifiers& modifiers);
  // The pool's total, or its count of successes.
  Result scored(std::vector<Rational> kept, const Modifiers& modifiers);
  std::vector<Rational> members(Node& node);
  Faces faces_of(std::vector<Rational> members);
  [[nodiscard]] Result pool_of(const Faces& faces) const;
  static Result pool_of(std::vector<Rational> members);
  // Reports the dice that have fallen from `first` on, unless they belong to something larger.
  void report_dice(Span span, std::size_t first, const Result& result);

  const Texts& texts_;
  Translator& translator_;
  DiceCup cup_;
  std::vector<Result> names_;
  ThrowReport report_;
  // How many definitions are being thrown.
  int definitions_ = 0;
};

}  // namespace pipsum::notation
