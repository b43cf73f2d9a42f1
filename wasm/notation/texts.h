#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/rational.h"

namespace pipsum::notation {

// The texts of one roll, in the order in which it first has them. Two are the same if they differ
// only in letter case, in full-width forms, or in how much space they have between words.
class Texts {
 public:
  // Throws: a limit error when there are too many.
  Rational add(const std::u16string& written, Budget& budget);

  // How many of the symbols on `face` are among `targets`. Symbols are the words of a text.
  [[nodiscard]] std::int64_t count_symbols(Rational face, std::span<const Rational> targets,
                                           Budget& budget) const;

  // Each as it was first written.
  std::vector<std::u16string> spellings;

 private:
  [[nodiscard]] std::u16string_view key_of(Rational text) const {
    return keys_[static_cast<std::size_t>(text.numerator())];
  }

  std::vector<std::u16string> keys_;
};

}  // namespace pipsum::notation
