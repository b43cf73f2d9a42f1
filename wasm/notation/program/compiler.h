#pragma once

#include "notation/program/emitter.h"

namespace pipsum::notation {

// Behind `compile`. Each member gives the slot that will hold its node's value.
class Compiler {
 public:
  Compiler(const std::vector<Variable>& variables, Budget& budget)
      : emit(budget), variables_(variables), bindings_(variables.size()) {}

  // compile.cpp
  Program program_for(ParsedText& roll) &&;

  Emitter emit;

 private:
  // What a name stands for, as a number and as a pool. It has at least one of them.
  struct Binding {
    std::optional<Slot> number;
    std::optional<Slot> pool;
  };

  // Makes a node that reads no names one that `Translator` can roll.
  void prepare(Node& node, std::vector<Slot>& inputs);
  // Has `Translator` roll the node, or runs it as a scope.
  Slot thrown(Node& node, Op op = Op::roll);
  void prepare_parts(Node& node, std::vector<Slot>& inputs, bool is_pool);
  void prepare_part(Node& part, std::vector<Slot>& inputs, bool must_be_known);
  void prepare_members(Group& group, std::vector<Slot>& inputs, bool is_pool);
  static bool needs_cases(const Node& node);
  static bool is_quicker_whole(const Node& node);
  void prepare_operands(Node& node, std::vector<Slot>& inputs);
  std::size_t scope_for(Node& node, bool is_pool = false);
  void add_reads(std::size_t scope, std::vector<Slot>& inputs) const;

  // numbers.cpp
  Slot number(Node& node);
  Slot condition(Node& node) { return emit.formula({Op::condition, {number(node)}, node.span}); }
  // With an error in place of a text.
  Slot without_text(Node& node);
  Slot number_of_chain(Node& node, Chain& chain);
  Slot number_of_sum(Node& node, Chain& chain);
  Slot number_of_comparison(Comparison& comparison);
  Slot number_of_call(Node& node, Call& call);
  // `of_branch` gets null for a missing else.
  Binding choice(Call& call, const std::function<Binding(Node*)>& of_branch);
  Slot logical(Call& call);
  // `items` are the slots of a list's numbers, two for a range.
  std::vector<Slot> items_of(Node& list);
  Slot is_among(Slot value, const Node& list, const std::vector<Slot>& items);
  // Gives the guard that it had, which is to be put back.
  Slot enter_branch(Slot condition, bool holds);
  Slot function(Function function, std::vector<Slot> inputs, Span span = {}) {
    return emit.formula({Op::function, std::move(inputs), span, static_cast<int>(function)});
  }
  Slot compare(Comparator comparator, Slot a, Slot b, Span span = {}) {
    return emit.formula({Op::compare, {a, b}, span, static_cast<int>(comparator)});
  }
  void sort_by_latest(std::vector<std::pair<Slot, bool>>& terms);

  // pools.cpp
  Slot pool(Node& node);
  Slot pool_without_texts(Node& node);
  Slot total_of(Slot of_pool, bool may_hold_texts, Span span);
  Slot size_of(Slot of_pool, Span span);
  static bool is_of_cases(const Node& node);
  Slot pool_of_cases(Node& node, Group& group);
  Slot keep(Slot of_pool, const KeepStep& step, Slot count, Span span) {
    return emit.formula(
        {Op::keep, {of_pool, count}, span, (step.keeps ? 0 : 2) + (step.highest ? 1 : 0)});
  }
  Slot pool_of_call(Node& node, Call& call);
  Slot measure_of_call(Node& node, Call& call);
  Slot count_in(Slot of_pool, Call& call, Span span);
  Slot not_a_pool(const Node& node) { return emit.formula({Op::not_a_pool, {}, node.span}); }
  Slot whole(Node& node, int least) {
    return emit.formula({Op::whole, {number(node)}, node.span, least});
  }
  // Opens the scope of a body, and gives its face. The next slot has the copies of that.
  Slot open_body();
  // The pool with the formula `op` of each face.
  Slot each_with(Op op, Slot of_pool, Span span);
  Slot close_body(Slot result, Slot of_pool, Span span, bool is_by_face = false);

  // blocks.cpp
  std::size_t scope_for_block(Block& block, bool is_pool);
  // Gives the instruction that raises its errors.
  Slot item(Node& node);
  Slot definition(Definition& definition);
  Binding binding_for(Node& value);
  Slot number_in(Binding& binding, bool may_be_text, Span span);
  Binding& read(std::size_t variable);

  // loops.cpp
  Slot loop(Node& node, Loop& loop);
  std::vector<std::size_t> deciding_parameters(const std::vector<Slot>& results);
  // As one value that a round can hand on to the next, and back.
  Slot carried(std::size_t variable, Span span);
  [[nodiscard]] Binding binding_of_carried(std::size_t variable, Slot slot) const;

  const std::vector<Variable>& variables_;
  std::vector<Binding> bindings_;
  // The names without cases that the throw being written reads, and all throws of its scope.
  std::vector<std::size_t> inlined_;
  std::vector<std::size_t> inlined_in_scope_;
  // The node for which the innermost scope was opened.
  const Node* opened_for_ = nullptr;
  // Where the outermost loop of the innermost block starts.
  std::optional<std::size_t> loop_start_;
};

}  // namespace pipsum::notation
