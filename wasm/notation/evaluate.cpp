#include "notation/evaluate.h"

#include "core/long_fractions.h"
#include "notation/explain/notes.h"
#include "notation/explain/reading.h"
#include "notation/names.h"
#include "notation/parse/parser.h"
#include "notation/program/compile.h"
#include "notation/program/runner.h"

namespace pipsum::notation {
namespace {

Roll roll_of(ParsedText& parsed, Translator& translator) {
  if (!parsed.has_rules) return translator.roll_of(parsed.root);
  const Program program = compile(parsed, translator.evaluator.budget);
  const Runner runner(program, parsed.variables.size(), translator);
  return translator.roll_of(parsed.root);
}

}  // namespace

Interpretation evaluate(std::u16string_view text, std::optional<std::int64_t> explode_depth,
                        Budget& budget, DistributionSink& sink) {
  const LongFractionScope long_fractions;
  ParsedText parsed = with_error_span({0, text.size()}, [&] { return parse(text, budget); });
  Translator translator(budget, explode_depth);
  return with_error_span(parsed.root.span, [&] {
    translator.evaluator.write(roll_of(parsed, translator), sink);
    std::u16string label;
    for (const std::u16string& part : parsed.labels) label += (label.empty() ? u"" : u", ") + part;
    return Interpretation{reading_of_roll(parsed.root), label, notes_on(parsed, text, translator),
                          is_condition(parsed.root, parsed.variables), parsed.has_steps};
  });
}

void compare_pairs(const std::vector<std::u16string>& texts, Budget& budget,
                   DistributionSink& sink) {
  const LongFractionScope long_fractions;
  Translator translator(budget, {});
  std::vector<Roll> rolls;
  rolls.reserve(texts.size());
  for (const std::u16string& text : texts) {
    budget.renew_exact_allowance();
    ParsedText parsed = parse(text, budget);
    rolls.push_back(with_error_span(parsed.root.span, [&] {
      return translator.evaluator.evaluate(roll_of(parsed, translator));
    }));
  }
  for (std::size_t first = 0; first < rolls.size(); ++first) {
    for (std::size_t second = first + 1; second < rolls.size(); ++second) {
      budget.renew_exact_allowance();
      const auto sign = [](int of_first, int) { return of_first; };
      translator.evaluator.write(
          make(roll::Comparison{rolls[first], rolls[second], nullptr, sign, {-1, 1}}), sink);
    }
  }
}

}  // namespace pipsum::notation
