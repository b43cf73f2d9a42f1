#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "anydice/calls/expansion.h"
#include "anydice/calls/functions.h"
#include "anydice/vm/stack.h"
#include "anydice/vm/variables.h"

namespace pipsum::anydice {

// The calls that are under way. Each method works on the evaluator's stack, and gives the position
// of the instruction to go on with.
class Calls {
 public:
  Calls(const Program& program, Stack& stack, Variables& variables, Runtime& runtime)
      : functions(program, runtime.budget),
        program_(program),
        stack_(stack),
        variables_(variables),
        runtime_(runtime) {}

  [[nodiscard]] std::size_t depth() const { return frames_.size(); }
  [[nodiscard]] const Function& running() const { return *frames_.back().definition->function; }

  // `call` is the instruction before `next`. Its arguments are on the stack, and give way to its
  // result.
  std::size_t enter(const Instruction& call, std::size_t next);
  // The body has ended, with its result on the stack: on to the next case, or back to the caller.
  std::size_t leave();
  // Ends the case that has matched an earlier one, and the calls within it.
  [[gnu::noinline]] std::size_t skip_matched_case();

  Functions functions;
  // Counts the calls, cases and turns of loops so far. A call is remembered only if it took enough.
  std::uint64_t effort = 0;
  // The first call that the depth setting stopped, and that setting.
  std::optional<std::pair<Span, Number>> first_cut;

 private:
  struct Frame {
    Definition* definition;
    std::size_t next;
    std::size_t arguments;  // Where they start on the stack.
    std::size_t mark;
    std::uint64_t effort;
    Number deepest_before;
    std::unique_ptr<Expansion> expansion;
  };

  // calls.cpp
  std::size_t enter_function(Definition& definition, std::size_t base, std::size_t next);
  std::size_t start_case();
  [[nodiscard]] bool advance_expansion(const Value& result);
  std::size_t give(const Value& result, std::size_t arguments, std::size_t next);

  // tree_calls.cpp
  [[gnu::noinline]] void start_expansion();
  [[gnu::noinline]] void list_instead();
  [[nodiscard]] bool read_state(std::size_t frame, std::vector<Value>& state) const;

  // remembered_calls.cpp
  [[nodiscard, gnu::noinline]] const Value* recall(Definition& definition, std::size_t arguments);
  [[gnu::noinline]] void remember(const Frame& frame, const Value& result);
  void make_key(const Definition& definition, std::size_t arguments);
  void add_to_key(Value value);
  void add_name(const Value& value, std::vector<Value>& key) const;

  const Program& program_;
  Stack& stack_;
  Variables& variables_;
  Runtime& runtime_;
  std::vector<Frame> frames_;
  // The greatest depth from which a call was tried, since the newest frame began.
  Number deepest_ = 0;
  std::vector<Value> key_;
  // The partial rolls that `key_` names.
  std::vector<PartialRoll*> partials_in_key_;
  // Stands in a key for a variable that has no value.
  const Roll unassigned_ = make(roll::Impossible{});
  // Marks a number in a key as one that identifies a partial roll.
  const Roll partial_ = make(roll::Impossible{});
};

}  // namespace pipsum::anydice
