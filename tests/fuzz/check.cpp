#include "fuzz/check.h"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <map>
#include <string>

#include "core/big_int.h"
#include "notation/throw/throw.h"
#include "support/clock.h"

namespace pipsum::testing {
namespace {

// Slow inputs would starve the search; libFuzzer's own timeout finds work that ignores the clock.
constexpr int kReadings = 4;
// The other ways to an answer may be slower, and each one that gives up is a comparison lost.
constexpr int kReadingsToCompare = 10 * kReadings;
constexpr double kTolerance = 1e-9;

// Bytes past ASCII stand for these, so that one changed byte reaches any of them.
constexpr std::u16string_view kUnusual =
    u"「」“”„…×÷−–。、【】（）｛｝：，！＼＂３ｄＤ\u00A0\u00AD\u200B\uFEFF\u3000\xD83C\xDFB2优劣势"
    u"个面"
    u"骰≥≤";

void require(bool holds, const char* what) {
  if (holds) return;
  std::fprintf(stderr, "Wrong: %s\n", what);
  std::abort();
}

// How often each thing happened. It is printed at the end, so that a run that compared little shows
// it.
struct Counts {
  ~Counts() {
    for (const auto& [what, times] : of)
      std::fprintf(stderr, "Counted %s: %d\n", what.c_str(), times);
  }

  std::map<std::string, int> of;
};

void count(const std::string& what) {
  static Counts counts;
  ++counts.of[what];
}

double chance_at(const Collector& result, std::size_t index) {
  const ScaledDouble chance = result.chances.at(result.row_of(index));
  return std::ldexp(chance.mantissa, chance.exponent);
}

void check_alone(const Collector& result) {
  const Summary& summary = result.summary;
  require(result.chances.size() == summary.rows(), "the number of rows");
  if (summary.size == 0) return;
  require(std::ranges::adjacent_find(summary.totals, std::greater_equal()) == summary.totals.end(),
          "the order of totals");
  require(std::isfinite(summary.mean) && summary.variance >= 0, "the figures");
  require(summary.bounds.cutoff >= 0 && summary.bounds.cutoff <= 1, "the cut-off");
  long double chances = 0;
  BigInt counts;
  for (std::size_t index = 0; index < summary.size; ++index) {
    require(result.chances[result.row_of(index)].mantissa > 0, "a possible total has no chance");
    chances += chance_at(result, index);
    if (!result.counts.empty()) counts += from_words(result.counts.at(result.row_of(index)));
  }
  require(std::abs(chances - 1) < kTolerance, "the sum of the chances");
  require(counts == from_words(summary.all_rolls), "the sum of the counts");
}

void check_alone(const Answer& answer, std::size_t length) {
  const auto check_span = [&](std::optional<Span> span) {
    require(!span || (span->start <= span->end && span->end <= length), "a span");
  };
  if (answer.error) check_span(answer.error->span);
  for (const Note& note : answer.notes) check_span(note.span);
  for (const Collector& result : answer.results) check_alone(result);
}

void check_same(const Answer& one, const Answer& other) {
  if (other.error && other.error->code == ErrorCode::limit) {
    count("skipped for " + std::string(other.error->reason.key));
    return;
  }
  count("compared");
  require(!other.error && one.results.size() == other.results.size(), "the number of results");
  require(one.words == other.words, "the words");
  for (std::size_t i = 0; i < one.results.size(); ++i) {
    const Summary& a = one.results[i].summary;
    const Summary& b = other.results[i].summary;
    require(a.size == b.size && a.totals == b.totals && (a.size == 0 || a.lowest == b.lowest),
            "the totals");
    for (std::size_t index = 0; index < a.size; ++index) {
      require(std::abs(chance_at(one.results[i], index) - chance_at(other.results[i], index)) <
                  1e-12 + a.bounds.resolution + b.bounds.resolution,
              "a chance");
    }
  }
}

// A throw with real dice shares no method with the chances, and must give one of their totals.
void check_throw(const Collector& result, std::u16string_view text, std::uint32_t seed) {
  Budget budget = budget_of_readings(kReadings);
  try {
    const notation::ThrowReport report = notation::throw_roll(text, seed, {}, budget);
    const Summary& summary = result.summary;
    const auto& [number, named] = report.total;
    const double total = named ? static_cast<double>(*named) : number.value_or(std::nan(""));
    const double place = total - summary.lowest;
    require(summary.totals.empty() ? place == std::floor(place) && place >= 0 &&
                                         place < static_cast<double>(summary.size)
                                   : std::ranges::binary_search(summary.totals, total),
            "a thrown total");
    for (const notation::ThrowStep& step : report.steps)
      require(std::max(step.span.end, step.taken.end) <= text.size(), "the span of a step");
    count("thrown");
  } catch (const Error& error) {
    require(error.code == ErrorCode::limit, "a throw of a roll that has an answer");
  }
}

}  // namespace

void check(Language language, std::span<const std::uint8_t> bytes) {
  std::u16string text;
  for (const std::uint8_t byte : bytes)
    text += byte < 128 ? char16_t{byte} : kUnusual[byte % kUnusual.size()];
  const auto answer_by = [&](int readings, Precision precision, bool plain_methods) {
    Budget budget = budget_of_readings(readings, precision);
    budget.uses_plain_methods = plain_methods;
    Answer answer(language, text, budget);
    check_alone(answer, text.size());
    return answer;
  };
  const Answer usual = answer_by(kReadings, Precision::automatic, false);
  count(usual.error ? "refused" : "answered");
  if (usual.error) return;
  check_same(usual, answer_by(kReadingsToCompare, Precision::approximate, false));
  check_same(usual, answer_by(kReadingsToCompare, Precision::automatic, true));
  if (language == Language::roll && !usual.is_sweep)
    check_throw(usual.results.at(0), text, static_cast<std::uint32_t>(bytes.size()));
}

}  // namespace pipsum::testing
