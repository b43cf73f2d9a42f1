#pragma once

#include "notation/evaluate.h"
#include "notation/program/runner.h"

namespace pipsum::notation {

// Works out a roll that has been parsed, or each member of its sweep, and sends on the results.
class ResultWriter {
 public:
  ResultWriter(ParsedText& roll, Translator& translator);

  // Gives what the totals stand for.
  // Throws: an invalid error if some are texts and others are numbers. In a sweep, any error names
  //   the member that has it.
  std::vector<ResultKind> write_all(DistributionSink& sink);

  // Requires: it has no range.
  [[nodiscard]] Roll roll() { return translator_.outcome_of(roll_.root); }

 private:
  void write_sweep(Runner& runner, DistributionSink& sink);
  void write_member(DistributionSink& sink);
  void write_pairs(const Distribution& pairs, DistributionSink& sink);
  void write_turns(Distribution turns, DistributionSink& sink);
  void write_side(std::size_t side, Distribution result, DistributionSink& sink);

  ParsedText& roll_;
  Translator& translator_;
  Budget& budget_;
  Program program_;
  std::optional<Runner> runner_;
  // The result, or the two of `joint`; and whether each is a text, once that is known.
  std::span<const Node> sides_;
  std::array<std::optional<bool>, 2> is_text_;
};

}  // namespace pipsum::notation
