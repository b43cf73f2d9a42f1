#include "notation/reading.h"

#include <string>
#include <utility>

namespace pipsum::notation {
namespace {

Phrase reading_of(const Term& term) {
  if (const auto* number = std::get_if<Number>(&term.value)) {
    return Phrase("number", {number->value});
  }
  if (const auto* dice = std::get_if<Dice>(&term.value)) {
    return dice->fate ? Phrase("fate-dice", {dice->count})
                      : Phrase("dice", {dice->count, dice->faces});
  }
  return Phrase("brackets", {notation::reading_of(std::get<Sum>(term.value))});
}

const Number* as_number(const Term& term, bool subtracted) {
  return term.subtracted == subtracted ? std::get_if<Number>(&term.value) : nullptr;
}

std::u16string widen(const std::string& ascii) { return {ascii.begin(), ascii.end()}; }

}  // namespace

Phrase reading_of(const Sum& roll) {
  Phrase steps("steps");
  for (const Term& term : roll.terms) {
    Phrase step = reading_of(term);
    if (!steps.arguments.empty()) {
      step = Phrase(term.subtracted ? "subtract" : "add", {std::move(step)});
    } else if (term.subtracted) {
      step = Phrase("negative", {std::move(step)});
    }
    steps.arguments.emplace_back(std::move(step));
  }
  return steps;
}

std::vector<Note> notes_on(const Sum& roll) {
  const Number* const first = as_number(roll.terms.front(), /*subtracted=*/false);
  if (first == nullptr) return {};
  if (roll.terms.size() == 1) {
    return {{Phrase("lone-number", {first->value}), widen(std::to_string(first->value) + "d6")}};
  }
  const Number* const second = as_number(roll.terms[1], /*subtracted=*/true);
  if (roll.terms.size() > 2 || second == nullptr || second->value <= first->value) return {};

  const std::string die = "1d" + std::to_string(second->value - first->value + 1);
  const std::int64_t shift = first->value - 1;
  const std::string modifier = shift == 0 ? "" : (shift > 0 ? "+" : "") + std::to_string(shift);
  return {{Phrase("range", {first->value, second->value}), widen(die + modifier)}};
}

}  // namespace pipsum::notation
