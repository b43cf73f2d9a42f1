#include "notation/evaluate.h"

#include "core/long_fractions.h"
#include "notation/context.h"
#include "notation/explain/notes.h"
#include "notation/explain/reading.h"
#include "notation/parse/parser.h"
#include "ops/arithmetic.h"

namespace pipsum::notation {

Interpretation evaluate(std::u16string_view text, std::optional<std::int64_t> explode_depth,
                        Budget& budget, DistributionSink& sink) {
  const LongFractionScope long_fractions;
  const ParsedText roll = with_error_span({0, text.size()}, [&] { return parse(text, budget); });
  Context context{budget, explode_depth, {}};
  return with_error_span(roll.root.span, [&] {
    if (Value value = context.value_of(roll.root); value.rest) {
      write_distribution(context.distribution_of(std::move(value)), budget, sink);
    } else {
      write_distribution(value.fair, budget, sink);
    }
    std::u16string label;
    for (const std::u16string& part : roll.labels) label += (label.empty() ? u"" : u", ") + part;
    return Interpretation{reading_of(roll.root), label, notes_on(roll, text, context)};
  });
}

void compare_pairs(const std::vector<std::u16string>& texts, Budget& budget,
                   DistributionSink& sink) {
  const LongFractionScope long_fractions;
  std::vector<Distribution> rolls;
  rolls.reserve(texts.size());
  for (const std::u16string& text : texts) {
    budget.renew_exact_allowance();
    rolls.push_back(Context{budget, {}, {}}.distribution_of(parse(text, budget).root));
  }
  for (std::size_t first = 0; first < rolls.size(); ++first) {
    for (std::size_t second = first + 1; second < rolls.size(); ++second) {
      budget.renew_exact_allowance();
      write_distribution(compare(rolls[first], rolls[second], budget), budget, sink);
    }
  }
}

}  // namespace pipsum::notation
