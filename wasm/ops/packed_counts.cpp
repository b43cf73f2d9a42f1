#include "ops/packed_counts.h"

#include <bit>

#include "ops/sums/word_division.h"

namespace pipsum {
namespace {

int digit_bits_for(double most) {
  return kWordBits - 2 - std::bit_width(static_cast<Word>(std::min(most, 0x1p30)));
}

// What is carried out of a row's last digit is dropped, so a negative row wraps around.
[[gnu::noinline]] void add_each_row_to_next(Word* row, std::size_t stride, std::size_t rows,
                                            int digit_bits) {
  const Word mask = (Word{1} << digit_bits) - 1;
  for (; rows > 0; --rows) {
    std::int64_t carry = 0;
    for (const Word* const end = row + stride; row != end; ++row) {
      carry += static_cast<std::int64_t>(*row + row[stride]);
      row[stride] = static_cast<Word>(carry) & mask;
      carry >>= digit_bits;
    }
  }
}

}  // namespace

PackedCounts::PackedCounts(std::size_t rows, double bits, double most)
    : rows_(rows),
      digit_bits_(digit_bits_for(most)),
      stride_(static_cast<std::size_t>(words_for(bits, most))),
      digits_((rows + 2) * stride_) {
  assert(most < 0x1p30);
}

double PackedCounts::words_for(double bits, double most) {
  return std::ceil((bits + 1) / digit_bits_for(most));
}

PackedCounts::Divisor::Divisor(std::int64_t divisor)
    : value(divisor),
      twos(std::countr_zero(static_cast<Word>(divisor))),
      inverse_of_odd_part(modular_inverse(static_cast<Word>(divisor >> twos))) {}

void PackedCounts::reserve_terms(std::size_t count) {
  terms_.reserve(terms_.size() + count * (stride_ + 2) + 1);
}

PackedCounts::HeldTerms PackedCounts::hold(const Terms<BigInt>& terms, std::int64_t shift,
                                           const BigInt& factor, double bits) {
  const std::size_t start = terms_.size();
  const std::size_t stride =
      std::min(static_cast<std::size_t>(bits / digit_bits_) + 1, stride_) + 2;
  // With a word more, for the zeros that `copy_digits` may write.
  terms_.resize(start + terms.size() * stride + 1);
  std::size_t digits = 0;
  Word* term = &terms_[start];
  for (const auto& [row, value] : terms) {
    assert(row + shift >= 0 && row + shift < kNowhere);
    *term = static_cast<Word>(row + shift);
    set_product(product_, value, factor);
    digits = std::max(digits, copy_digits(product_, digit_bits_, term + 1));
    assert(digits + 2 <= stride);
    term += stride;
  }
  terms_.pop_back();
  return {start, terms.size(), stride, digits};
}

// The division is Jebelean's, as in `OddDivision`. The twos of the divisor that the factor lacks
// must be in the values, and are shifted out of them first.
[[gnu::noinline]] void PackedCounts::move_and_scale(HeldTerms& terms, std::int64_t from,
                                                    std::int64_t to, std::int64_t factor,
                                                    const Divisor& divisor) {
  assert(from >= 0 && to >= 0 && from <= kNowhere && to <= kNowhere);
  const int bits = digit_bits_;
  const Word mask = (Word{1} << bits) - 1;
  const int shared_twos = std::countr_zero(static_cast<Word>(factor | divisor.value));
  const int shift = divisor.twos - shared_twos;
  const Word inverse = divisor.inverse_of_odd_part;
  const std::int64_t odd_part = divisor.value >> divisor.twos;
  factor >>= shared_twos;

  std::int64_t any_carry = 0;
  Word* term = terms_.data() + terms.start;
  for (std::size_t left = terms.count; left > 0; --left, term += terms.stride) {
    const auto row_at = [&](std::int64_t offset) {
      const std::size_t row = static_cast<std::size_t>(*term) + static_cast<std::size_t>(offset);
      return &digits_[((row < rows_ ? row : rows_) + 1) * stride_];
    };
    Word* less = row_at(from);
    Word* more = row_at(to);
    Word* digit = term + 1;
    std::int64_t carry = 0;
#pragma clang loop unroll(disable)
    for (const Word* const top = digit + terms.digits; digit != top; ++digit, ++less, ++more) {
      const Word own = *digit;
      *less -= own;
      *more += own;
      const Word shifted = own >> shift | digit[1] << (bits - shift);
      carry += factor * static_cast<std::int64_t>(shifted & mask);
      *digit = static_cast<Word>(carry) * inverse & mask;
      carry = (carry - static_cast<std::int64_t>(*digit) * odd_part) >> bits;
    }
    *digit = static_cast<Word>(carry) * inverse;
    any_carry |= carry;
  }
  terms.digits += any_carry != 0 ? 1 : 0;
  assert(terms.digits + 2 <= terms.stride);
}

void PackedCounts::accumulate(Progress& progress) {
  constexpr std::size_t rows_at_once = 1024;
  for (std::size_t row = 0; row < rows_; row += rows_at_once) {
    const std::size_t rows = std::min(rows_at_once, rows_ - row);
    add_each_row_to_next(&digits_[row * stride_], stride_, rows, digit_bits_);
    progress.advance(rows);
  }
}

Distribution PackedCounts::to_distribution(std::int64_t lowest, Budget& budget) const {
  std::vector<BigInt> counts(rows_);
  for (std::size_t row = 0; row < rows_; ++row) {
    set_digits(counts[row], std::span(digits_).subspan((row + 1) * stride_, stride_), digit_bits_);
    budget.check_deadline(100 + 10 * stride_);
  }
  return Distribution::from(lowest, std::move(counts));
}

}  // namespace pipsum
