#include "notation/evaluator.h"

#include "notation/parser.h"
#include "notation/reading.h"
#include "ops/fair_sum.h"

namespace pipsum::notation {
namespace {

FairSum value_of(const Sum& sum);

FairSum value_of(const Number& number) { return FairSum::constant(number.value); }

FairSum value_of(const Dice& dice) {
  return FairSum::dice(dice.count, dice.faces, dice.fate ? -1 : 1);
}

FairSum value_of(const Sum& sum) {
  FairSum total;
  for (const Term& term : sum.terms) {
    blaming(term.span, [&] {
      FairSum value = std::visit([](const auto& node) { return value_of(node); }, term.value);
      if (term.subtracted) value.negate();
      total += value;
    });
  }
  return total;
}

}  // namespace

Interpretation evaluate(std::u16string_view text, Budget& budget, DistributionSink& sink) {
  const Sum roll = parse(text);
  blaming({0, text.size()}, [&] { write_distribution(value_of(roll), budget, sink); });
  return {reading_of(roll), notes_on(roll)};
}

}  // namespace pipsum::notation
