#include "anydice/vm/outputs.h"

#include <algorithm>
#include <cmath>

#include "anydice/parse/lexer.h"
#include "anydice/vm/operators.h"
#include "core/limits.h"

namespace pipsum::anydice {
namespace {

std::u16string written(Number number) {
  const std::string digits = std::to_string(number);
  return {digits.begin(), digits.end()};
}

template <class Weight>
bool has_equal_weights(const Distribution& die) {
  const auto& weights = die.weights<Weight>();
  return std::ranges::count(weights, weights[0]) == std::ssize(weights);
}

}  // namespace

void Outputs::write(const Value& value, std::u16string name) {
  if (std::ssize(names) == kMaxOutputs)
    throw Error(ErrorCode::limit, Phrase("too-many-outputs", {kMaxOutputs}));
  sink_.hold(2 * name.size());
  names.push_back(std::move(name));
  runtime_.budget.check_deadline(20'000);

  Roll die = value.sequence ? apply_prefix(Operator::dice, value, runtime_).die
                            : runtime_.flatten(as_die(value));
  if (is_empty(die)) {
    const double none = std::nan("");
    sink_.open({.lowest = none,
                .size = 0,
                .mean = none,
                .variance = none,
                .median = none,
                .all_rolls = {0}});
    return;
  }
  if (fair_dice_of(die) == nullptr) {
    const Distribution& chances = runtime_.evaluator.distribution_of(die);
    runtime_.budget.check_deadline(
        static_cast<std::uint64_t>(chances.size() * 3 * product_steps(chances.bits(), 64)));
    // A die that is only listed is exact, but a program's outputs all have the precision asked for.
    if (!runtime_.budget.can_be_exact(true, {}))
      die = roll::known(
          Distribution(chances.totals(), chances.weights<double>()).with(chances.bounds));
  }
  runtime_.evaluator.write(die, sink_);
}

std::u16string Outputs::default_name() const { return u"output " + written(std::ssize(names) + 1); }

std::u16string Outputs::fill_in(const String& name, Names& ids, const Variables& variables) const {
  const std::u16string_view text = name.text;
  runtime_.budget.check_deadline(10 * text.size());
  std::u16string filled;
  for (std::size_t at = 0; at < text.size(); ++at) {
    std::size_t end = at + 1;
    while (text[at] == u'[' && end < text.size() && is_variable_letter(text[end])) ++end;
    if (end == at + 1 || !text.substr(end).starts_with(u']')) {
      if (!text.substr(at).starts_with(u"\r\n")) filled += text[at] == u'\r' ? u'\n' : text[at];
      continue;
    }
    const std::u16string_view variable = text.substr(at + 1, end - at - 1);
    const Value* const value = variables.find(ids.id_of(variable));
    if (value == nullptr) {
      throw Error(ErrorCode::invalid, Phrase("unknown-variable", {std::u16string(variable)}),
                  Span{name.span.start + at + 2, name.span.start + end + 1});
    }
    filled += describe(*value);
    at = end;
  }
  return filled;
}

std::u16string Outputs::describe(const Value& value) const {
  if (!value.die) return value.sequence ? u"{?}" : written(value.number);
  if (is_empty(value.die)) return u"d{?}";
  const Roll& one = member_of(value.die);
  const std::u16string count = one != value.die ? written(count_of(value.die)) : u"";
  const Number highest = ends_of(one).second;
  bool is_standard = false;
  if (const FairSum* fair = fair_dice_of(one)) {
    is_standard = fair->lowest() == 1 && (highest == 1 || fair->kinds().contains(highest));
  } else if (const Distribution& die = runtime_.evaluator.distribution_of(one);
             die.min() == 1 && std::ssize(die.totals()) == highest) {
    is_standard = die.is_exact() ? has_equal_weights<BigInt>(die) : has_equal_weights<double>(die);
  }
  return is_standard ? count + u'd' + written(highest) : u"d{?}";
}

}  // namespace pipsum::anydice
