#pragma once

#include "notation/syntax.h"

// Names, conditions and pool functions are compiled to a program over a table of cases. Each
// instruction fills one slot. Some throw dice, which splits every case; the others are formulas,
// which are worked out as soon as they can be, so that what they read can be forgotten.
//
//   r = d20, if r >= 11 then d8 else 0
//
//   step 1   0: roll d20        1: is slot 0 at least 11?     keep slot 1, in 2 cases
//   step 2   2: roll d8, if 1   3: by slot 1, slot 2 or 0     keep slot 3, in 9 cases

namespace pipsum::notation {

enum class Op : std::uint8_t {
  // The value of `node`, or else `detail`.
  constant,
  // An error, for a number where a pool is needed.
  not_a_pool,
  // Set by whoever runs the scope. `detail` says whether it is read.
  parameter,

  // Formulas. Any but `guard` and `select` gives an error if it reads one.
  // The link `detail` of the chain `node`; and a function or a comparator `detail`.
  link,
  add,
  subtract,
  function,
  compare,
  in_range,
  // Its input; an error if that is not 0 or 1, or not a whole number of at least `detail`.
  condition,
  whole,
  // Its input; an error if that is a text.
  numeric,
  // Of a face: itself or 0 for a text; and one more than its place among the texts, or 0.
  number_part,
  text_part,
  // The total of a pool, from the totals of those two and its size.
  total_with_texts,
  // How many symbols of a face are among the other inputs.
  symbols,
  // The two values of `joint`, as one.
  pair,
  // Whether the first is 1 and the second is `detail`: whether a branch is reached.
  guard,
  select,
  // Raises its input if that is an error. Leaves the case out unless its input is 1.
  check,
  filter,
  // Pools from pools. The `detail` of `keep` is 1 for the highest, and 2 more to drop. `each` reads
  // a guard, the pool and what its body `scope` reads; `draw` reads a guard, the number of cards,
  // the deck and the cards gone.
  pool_sum,
  // A pool of one number.
  member,
  cancel,
  keep,
  each,
  draw,
  // The measure `detail` of pools that have been thrown.
  measure,

  // Throws. The same of pools that have not.
  question,
  // These read a guard first. They give the total of `node`, its pool, or its die as a deck.
  roll,
  pool,
  deck,
  // These run `scope`. A loop reads the first state after its guard, and its results follow; that
  // with `detail` 1 is its `turns`. Its `scope` works out what depends on no more than `turns`, and
  // the scope `detail` is its round.
  block,
  loop,
  loop_result,
};

struct Instruction {
  Op op = Op::constant;
  std::vector<Slot> inputs;
  Span span;
  std::int64_t detail = 0;
  const Node* node = nullptr;
  std::size_t scope = 0;
  // The names without cases that it reads. Their dice count among all rolls even if it is skipped.
  std::vector<std::size_t> inlined;

  // How many scopes it is inside. That is as few as its inputs allow, and 0 for a constant.
  std::size_t depth = 0;
  // The last throw that it depends on.
  Slot latest = 0;
  // It gives a pool that may not have been thrown.
  bool is_plan = false;
};

// One throw, and the formulas that can then be worked out.
struct Step {
  // An instruction, or several questions that share dice.
  Slot first = 0;
  std::vector<Slot> outputs;
  // Questions that were asked of the same dice before. Their answers are the last inputs.
  std::vector<Slot> answered;
  std::vector<Slot> inputs;
  std::vector<Slot> formulas;
  // The columns of the table afterwards.
  std::vector<Slot> kept;
};

// What is rolled afresh each time it is reached: a block, a round of `repeat`, the body of `each`.
struct Scope {
  std::vector<Slot> parameters;
  // The slots of other scopes that it depends on.
  std::vector<Slot> reads;
  // The definitions of its names that need no cases.
  std::vector<const Definition*> inlined;
  // Those that need no throw.
  std::vector<Slot> formulas;
  std::vector<Step> steps;
  // A round gives whether it was the last, the next state, and the loop's results.
  std::vector<Slot> results;
  // Of a round: the parameters that have a say in when it is the last.
  std::vector<std::size_t> deciding;
  // Of its `given`.
  Span condition;
};

struct Program {
  // By slot.
  std::vector<Instruction> instructions;
  // Those that are the same in every case.
  std::vector<Slot> constants;
  std::vector<Scope> scopes;
  // The scope around the roll, whose parameters are its ranges.
  std::optional<std::size_t> sweep;
  // The loop whose `turns` is the roll's result, if there is one.
  std::optional<Slot> counted_loop;
};

}  // namespace pipsum::notation
