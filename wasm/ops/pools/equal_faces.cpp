#include "ops/pools/equal_faces.h"

#include "core/long_arithmetic.h"

namespace pipsum {
namespace {

// With more, a walk takes longer even in rounded numbers.
constexpr std::int64_t kManyDice = 100;

// Whether the short cut applies, and if so takes its cost from the budget.
bool can_afford(const Distribution& die, std::int64_t count, double products, Budget& budget) {
  if (!die.is_exact() || budget.uses_plain_methods) return false;
  const std::vector<BigInt>& counts = die.weights<BigInt>();
  if (std::ranges::count(counts, counts[0]) != std::ssize(counts)) return false;
  const auto dice = static_cast<double>(count);
  const double bits = dice * die.bits();
  const Estimate estimate{
      {products * (200 + product_steps(bits / 2, dice / 4)), 3 * dice * big_bytes(bits)}};
  if (!budget.can_be_exact(true, estimate))
    return count > kManyDice && !budget.forbids(estimate.exact);
  budget.reserve(true, estimate);
  return true;
}

// The rolls of n dice over f faces in which none shows more than `most` times are A(f, n). One more
// die may show any face, but for those rolls in which the others show that face `most` times:
//
//   A(f, n+1) = f * A(f, n) - f * C(n, most) * A(f-1, n-most)
//
// With c cards of each face, a hand arises once for each of its cards that might have come last:
//
//   (n+1) * A(f, n+1) = (f*c - n) * A(f, n) - f * (c-most) * C(c, most) * A(f-1, n-most)
BigInt rolls_within(std::int64_t most, std::int64_t faces, std::int64_t count,
                    std::optional<std::int64_t> cards, Budget& budget) {
  // By n, what multiplies f * A(f-1, n-most).
  std::vector<BigInt> full(static_cast<std::size_t>(count));
  BigInt choices = 1;
  for (std::int64_t k = 0; cards && k < most; ++k) choices = choices * (*cards - k) / (k + 1);
  for (std::int64_t n = most; n < count; ++n) {
    full[static_cast<std::size_t>(n)] = cards ? choices * (*cards - most) : choices;
    if (!cards) choices = choices * (n + 1) / (n + 1 - most);
  }

  // Each face fewer is needed for `most` + 1 dice fewer.
  std::vector<BigInt> fewer;
  for (std::int64_t lost = std::min(faces, count / (most + 1)); lost >= 0; --lost) {
    const std::int64_t f = faces - lost;
    std::vector<BigInt> rolls{1};
    for (std::int64_t n = 0; n < count - lost * (most + 1); ++n) {
      BigInt next = rolls.back() * (cards ? f * *cards - n : f);
      if (n >= most && f > 0)
        next -= full[static_cast<std::size_t>(n)] * fewer[static_cast<std::size_t>(n - most)] * f;
      if (cards) next /= n + 1;
      budget.check_deadline(200 + 20 * next.backend().size());
      rolls.push_back(std::move(next));
    }
    fewer = std::move(rolls);
  }
  return fewer.back();
}

}  // namespace

std::optional<Distribution> try_largest_match(const Distribution& die, std::int64_t count,
                                              bool is_deck, Budget& budget) {
  const auto dice = static_cast<double>(count);
  const double products = dice * dice * (1 + std::log(std::min(dice, die.size()) + 1) / 2);
  if (count == 0 || !can_afford(die, count, products, budget)) return {};
  const BigInt& weight = die.weights<BigInt>()[0];
  const std::int64_t faces = std::ssize(die.totals());
  const auto cards = is_deck ? std::optional(static_cast<std::int64_t>(weight)) : std::nullopt;
  const BigInt scale = is_deck ? 1 : power(weight, count, budget);
  Terms<BigInt> terms;
  BigInt below;
  for (std::int64_t most = (count + faces - 1) / faces;
       most <= std::min(count, cards.value_or(count)); ++most) {
    BigInt within = rolls_within(most, faces, count, cards, budget);
    terms.emplace_back(most, (within - below) * scale);
    below = std::move(within);
  }
  return Distribution::of(std::move(terms));
}

// The rolls that show each of j given faces, and no other, are the j-th difference of the powers
// 0^count, 1^count, 2^count...
std::optional<PoolContents> try_faces_showing(const Distribution& die, std::int64_t count,
                                              Budget& budget) {
  const std::int64_t most = std::min<std::int64_t>(count, std::ssize(die.totals()));
  const auto sizes = static_cast<double>(most);
  if (count == 0 || !can_afford(die, count, sizes * (sizes / 8 + 10), budget)) return {};
  std::vector<BigInt> differences;
  for (std::int64_t faces = 0; faces <= most; ++faces)
    differences.push_back(power(die.weights<BigInt>()[0] * faces, count, budget));
  PoolContents hands{{{die.totals(), std::vector<BigInt>(die.totals().size(), 1)}}};
  for (std::int64_t faces = 1; faces <= most; ++faces) {
    for (std::size_t i = 0; i + 1 < differences.size(); ++i)
      differences[i] = differences[i + 1] - differences[i];
    differences.pop_back();
    hands.compositions.push_back({{faces}, differences[0]});
    budget.check_deadline(differences.size() * (50 + differences[0].backend().size()));
  }
  return hands;
}

}  // namespace pipsum
