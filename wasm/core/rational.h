#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>
#include <span>
#include <vector>

#include "core/budget.h"

namespace pipsum {

// Holds any product of two totals.
using Int128 = __int128_t;

struct BigFraction;

// A whole number or a fraction in lowest terms, within `kMaxTotal`. Whatever would make a larger
// one throws a limit error. A fraction with a part beyond that is long: see long_fractions.h.
//
// It may also stand for a text, so that the faces of symbol dice are counted like any others. Texts
// sort above all numbers. Arithmetic on one throws an invalid error.
class Rational {
 public:
  Rational() = default;
  Rational(Int128 numerator, Int128 denominator = 1);
  explicit Rational(const BigFraction& fraction);

  // A whole number that may be beyond `kMaxTotal`, as a step on the way to a result. It can be
  // compared, and changed by a caller's own arithmetic; all else refuses it.
  [[nodiscard]] static Rational unchecked(std::int64_t whole) {
    Rational total;
    total.numerator_ = whole;
    return total;
  }

  // The text that has this place among those of a roll.
  [[nodiscard]] static Rational text(std::size_t place) {
    Rational total = unchecked(static_cast<std::int64_t>(place));
    total.denominator_ = -1;
    return total;
  }

  // A long fraction gives its place in the table, and 0; a text gives its place, and -1.
  [[nodiscard]] std::int64_t numerator() const { return numerator_; }
  [[nodiscard]] std::int64_t denominator() const { return denominator_; }
  [[nodiscard]] bool is_whole() const { return denominator_ == 1; }
  [[nodiscard]] bool is_long() const { return denominator_ == 0; }
  [[nodiscard]] bool is_text() const { return denominator_ < 0; }
  [[nodiscard]] BigFraction to_fraction() const;
  [[nodiscard]] double to_double() const;

  bool operator==(const Rational&) const = default;
  std::strong_ordering operator<=>(const Rational& other) const {
    return is_whole() && other.is_whole() ? numerator_ <=> other.numerator_
                                          : compare_fractions(other);
  }

 private:
  [[nodiscard]] std::strong_ordering compare_fractions(const Rational& other) const;

  std::int64_t numerator_ = 0;
  std::int64_t denominator_ = 1;
};

[[nodiscard]] Rational operator-(Rational a);
[[nodiscard]] Rational operator+(Rational a, Rational b);
[[nodiscard]] Rational operator-(Rational a, Rational b);
[[nodiscard]] Rational operator*(Rational a, Rational b);
// Requires: `b` is not zero.
[[nodiscard]] Rational operator/(Rational a, Rational b);
[[nodiscard]] Rational floor(Rational a);
// Requires: `exponent` is not negative. 0^0 is 1.
[[nodiscard]] Rational raised(Rational base, std::int64_t exponent);

// The positions of `totals` from the lowest total up; equal ones keep their order.
[[nodiscard]] std::vector<std::uint32_t> ascending_order(std::span<const Rational> totals,
                                                         Budget& budget);

// Everything sorts through `ascending_order`, because each copy of std::sort adds to the download.
template <class Item, class TotalOf>
void sort_by_total(std::vector<Item>& items, const TotalOf& total_of, Budget& budget) {
  std::vector<Rational> totals;
  totals.reserve(items.size());
  for (const Item& item : items) totals.push_back(total_of(item));
  std::vector<Item> sorted;
  sorted.reserve(items.size());
  for (const std::uint32_t position : ascending_order(totals, budget))
    sorted.push_back(std::move(items[position]));
  items = std::move(sorted);
}

// The same from the highest total down.
template <class Item, class TotalOf>
void sort_from_highest(std::vector<Item>& items, const TotalOf& total_of, Budget& budget) {
  std::ranges::reverse(items);
  sort_by_total(items, total_of, budget);
  std::ranges::reverse(items);
}

// Gives it back. Throws: an invalid error if it is a text.
Rational require_number(Rational total);

// Throws: the limit errors, when totals from `lowest` to `highest`, or `count` of them, are too
// many.
void check_totals(Int128 lowest, Int128 highest, double count);

// For a whole number that may pass `kMaxTotal`, but has outgrown even 64 bits.
[[noreturn]] void refuse_overflow();

}  // namespace pipsum
