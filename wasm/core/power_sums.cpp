#include "core/power_sums.h"

#include <array>
#include <map>

#include "core/long_arithmetic.h"
#include "core/long_fractions.h"

namespace pipsum {
namespace {

// Fractional totals get exact moments while their common denominator is within this, as that of
// 1/d1400 is. Twice as much would add 45 ms to 1/d2800, which takes 2.
constexpr double kMostDenominatorBits = 2048;

// A run of whole totals is so narrow that a word holds the sum of all its counts' 32-bit digits,
// each times the square of its total's distance from the first. Nothing is carried until its end.
constexpr std::int64_t kRunWidth = 1024;
constexpr int kRunDigitBits = 32;
constexpr std::size_t kShortestRun = 16;

[[gnu::noinline]] std::span<const Rational> run_from(std::span<const Rational> totals) {
  return {totals.begin(), std::ranges::find_if(totals, [&](Rational total) {
            return !total.is_whole() || total.numerator() - totals[0].numerator() >= kRunWidth;
          })};
}

// To the sums of the counts, and of the counts times the distance and its square, `size` apart.
[[gnu::noinline]] void add_count(Word* sums, std::size_t size, const BigInt& count, Word distance) {
  for (const auto limb : std::span(count.backend().limbs(), count.backend().size())) {
    for (std::size_t bit = 0; bit < 8 * sizeof limb; bit += kRunDigitBits, ++sums) {
      const Word digit = static_cast<std::uint32_t>(limb >> bit);
      sums[0] += digit;
      sums[size] += digit * distance;
      sums[2 * size] += digit * distance * distance;
    }
  }
}

[[gnu::noinline, clang::minsize]] void add_run(PowerSums& sums, std::span<const Rational> totals,
                                               const BigInt* counts, const BigInt& all_rolls) {
  const auto size = static_cast<std::size_t>(bits_of(all_rolls) / kRunDigitBits) + 3;
  std::vector<Word> digits(3 * size);
  for (const Rational& total : totals)
    add_count(digits.data(), size, *counts++,
              static_cast<Word>(total.numerator() - totals[0].numerator()));
  std::array<BigInt, 3> powers;
  for (std::size_t i = 0; i < powers.size(); ++i)
    set_digits(powers.at(i), std::span(digits).subspan(i * size, size), kRunDigitBits);
  const BigInt first = totals[0].numerator();
  const BigInt sum = first * powers[0] + powers[1];
  sums.totals += sum;
  sums.squares += first * (sum + powers[1]) + powers[2];
}

}  // namespace

[[gnu::noinline, clang::minsize]] std::optional<PowerSums> power_sums(
    const Distribution& distribution, Budget& budget) {
  const auto& counts = distribution.weights<BigInt>();
  PowerSums sums;
  // Totals that share a denominator are added up first, so that only their sum is scaled by the
  // long common one.
  std::map<BigInt, PowerSums> by_denominator;
  BigInt common = 1;
  BigInt weighted;  // Kept only for its memory.
  const auto add = [&](PowerSums& to, const BigInt& total, const BigInt& count) {
    if (total.is_zero()) return;
    set_product(weighted, count, total);
    to.totals += weighted;
    add_product(to.squares, weighted, total);
    budget.check_deadline(200 + 4 * weighted.backend().size() * total.backend().size());
  };
  for (std::size_t i = 0; i < counts.size(); ++i) {
    const auto run = run_from(std::span(distribution.totals()).subspan(i));
    if (run.size() >= kShortestRun) {
      add_run(sums, run, &counts[i], distribution.all_rolls());
      budget.check_deadline(4 * run.size() * distribution.all_rolls().backend().size());
      i += run.size() - 1;
      continue;
    }
    const Rational total = distribution.totals()[i];
    if (total.is_whole()) {
      add(sums, total.numerator(), counts[i]);
      continue;
    }
    const auto [numerator, denominator] = total.to_fraction();
    const auto [group, is_new] = by_denominator.try_emplace(denominator);
    add(group->second, numerator, counts[i]);
    if (!is_new || common % denominator == 0) continue;
    common *= denominator / common_divisor(common, denominator, budget);
    if (bits_of(common) > kMostDenominatorBits) return std::nullopt;
  }
  if (common == 1) return sums;

  sums = {sums.totals * common, sums.squares * common * common, common};
  for (const auto& [denominator, group] : by_denominator) {
    const BigInt factor = common / denominator;
    sums.totals += group.totals * factor;
    sums.squares += group.squares * factor * factor;
    budget.check_deadline(
        static_cast<std::uint64_t>(4 * product_steps(bits_of(sums.squares), bits_of(common))));
  }
  return sums;
}

}  // namespace pipsum
