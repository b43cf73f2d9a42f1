#include "ops/digit_planes.h"

#include <array>

#include "core/two_doubles.h"

namespace pipsum {
namespace {

constexpr double kBase = 1 << DigitPlanes::kDigitBits;
constexpr std::size_t kFactorDigitsAtOnce = 32;

// Adds to `sums` the planes from `digits` on, `pitch` apart, each times its one of `factors`.
[[gnu::noinline]] void add_multiples(double* sums, const double* digits, std::size_t rows,
                                     std::size_t pitch, const double* factors,
                                     const double* factors_end) {
  for (std::size_t row = 0; row < rows; row += DigitPlanes::kRowsAtOnce) {
    double* const out = sums + row;
    std::array pairs{load_two(out), load_two(out + 2), load_two(out + 4), load_two(out + 6)};
    static_assert(2 * pairs.size() == DigitPlanes::kRowsAtOnce);
    const double* plane = digits + row;
    for (const double* factor = factors; factor != factors_end; ++factor, plane += pitch) {
#pragma unroll
      for (std::size_t i = 0; i < pairs.size(); ++i) pairs[i] += load_two(plane + 2 * i) * *factor;
    }
#pragma unroll
    for (std::size_t i = 0; i < pairs.size(); ++i) store_two(out + 2 * i, pairs[i]);
  }
}

// Gives whether any of the `higher` digits is then too large.
[[gnu::noinline]] bool carry_plane(double* digits, double* higher, std::size_t rows) {
  decltype(TwoDoubles{} < 0) are_too_large{};
  for (std::size_t row = 0; row < rows; row += 2) {
    const TwoDoubles two = load_two(digits + row);
    const TwoDoubles carry = __builtin_elementwise_floor(two * (1 / kBase));
    const TwoDoubles next = load_two(higher + row) + carry;
    store_two(digits + row, two - carry * kBase);
    store_two(higher + row, next);
    are_too_large |= next >= kBase;
  }
  return (are_too_large[0] | are_too_large[1]) != 0;
}

}  // namespace

[[gnu::noinline]] void DigitPlanes::prepare(std::size_t row, std::size_t planes,
                                            std::size_t products) {
  if (products_since_tidied_ + products > kMostProducts) tidy();
  products_since_tidied_ += products;
  first_ = std::min(first_, row);
  if (planes > planes_) digits_.resize((planes_ = planes) * pitch());
}

[[clang::minsize]] void DigitPlanes::add(std::size_t row, const BigInt& count) {
  const std::vector<Word> digits = to_digits(count, kDigitBits);
  prepare(row, digits.size(), 1);
  for (std::size_t i = 0; i < digits.size(); ++i)
    digits_[i * pitch() + row] += static_cast<std::int32_t>(digits[i]);
}

[[gnu::noinline]] void DigitPlanes::add(const DigitPlanes& other, std::size_t shift,
                                        std::span<const Word> factor, Budget& budget) {
  assert(other.products_since_tidied_ == 0 && other.rows_ + shift <= rows_);
  const std::size_t rows = other.rows_ - other.first_;
  const std::size_t first = other.first_ + shift;
  for (std::size_t low = 0; low < factor.size() && rows > 0; low += kFactorDigitsAtOnce) {
    const std::size_t size = std::min(factor.size() - low, kFactorDigitsAtOnce);
    // From the highest, since higher planes of `other` meet lower digits in each plane of the sum.
    std::array<double, kFactorDigitsAtOnce> digits;
    for (std::size_t i = 0; i < size; ++i)
      digits[size - 1 - i] = static_cast<std::int32_t>(factor[low + i]);
    const std::size_t planes = other.planes_ + size - 1;
    prepare(first, low + planes, std::min(size, other.planes_));
    for (std::size_t plane = 0; plane < planes; ++plane) {
      const std::size_t lowest = plane < size ? 0 : plane - (size - 1);
      add_multiples(&digits_[(low + plane) * pitch() + first],
                    &other.digits_[lowest * other.pitch() + other.first_], rows, other.pitch(),
                    digits.data() + (size - 1 + lowest - plane),
                    digits.data() + std::min(size, planes - plane));
    }
    budget.check_deadline(rows * other.planes_ * size / 4);
  }
}

[[clang::minsize]] void DigitPlanes::tidy() {
  products_since_tidied_ = 0;
  // No lower plane's carry tells of a single one.
  bool is_top_too_large =
      planes_ == 1 && std::ranges::max(std::span(digits_).subspan(first_)) >= kBase;
  for (std::size_t plane = 0; plane + 1 < planes_ || is_top_too_large; ++plane) {
    prepare(first_, plane + 2, 0);
    double* const digits = &digits_[plane * pitch() + first_];
    is_top_too_large = carry_plane(digits, digits + pitch(), rows_ - first_);
  }
}

[[clang::minsize]] Distribution DigitPlanes::to_distribution(std::int64_t lowest, Budget& budget) {
  tidy();
  std::vector<BigInt> counts(rows_);
  std::vector<Word> digits(planes_);
  for (std::size_t row = 0; row < rows_; ++row) {
    for (std::size_t i = 0; i < planes_; ++i)
      digits[i] = static_cast<Word>(static_cast<std::int32_t>(digits_[i * pitch() + row]));
    set_digits(counts[row], digits, kDigitBits);
    budget.check_deadline(100 + 10 * planes_);
  }
  return Distribution::from(lowest, std::move(counts));
}

}  // namespace pipsum
