#pragma once

#include "notation/parse/scanner.h"

namespace pipsum::notation {

// The names that can be read at the scanner's place. It notes how each is used in `variables`.
class NamesInReach {
 public:
  NamesInReach(const Scanner& scanner, std::vector<Variable>& variables, Budget& budget)
      : scanner_(scanner), variables_(variables), budget_(budget) {}

  // The variable whose name is all of `word`, whatever its case.
  [[nodiscard]] std::optional<std::size_t> find(Span word) const;
  // Those that it starts with, the longest first.
  [[nodiscard]] std::vector<Span> prefixes_of(Span word) const;
  [[nodiscard]] bool empty() const { return names_.empty(); }
  [[nodiscard]] bool is_of_this_block(std::size_t variable) const {
    return variable >= part_.first_variable;
  }

  // `word` is blamed if there are too many.
  std::size_t add(std::u16string_view name, Span word);
  // Its name means this variable again, and no later one of that name.
  void bring_back(std::size_t variable);
  void note_read(std::size_t variable, Span place);

  // Where the scanner is. Each number is something that is rolled afresh whenever it is reached.
  struct Part {
    std::size_t number = 0;
    // Of the innermost bracket.
    std::size_t first_name = 0;
    std::size_t first_variable = 0;
  };
  // Each gives what `leave` takes.
  Part enter_block();
  Part enter_repetition();
  void leave(const Part& outer, bool forgets_names);

  // Whether a name of this block has been read at `place` or later.
  [[nodiscard]] bool has_read_own_since(std::size_t place) const;

 private:
  struct Entry {
    std::u16string key;
    std::size_t variable;
    std::size_t part;
  };

  const Scanner& scanner_;
  std::vector<Variable>& variables_;
  Budget& budget_;
  std::vector<Entry> names_;
  Part part_;
  std::size_t parts_ = 0;
};

}  // namespace pipsum::notation
