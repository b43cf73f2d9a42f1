#include "notation/program/emitter.h"

#include "notation/program/schedule.h"

namespace pipsum::notation {

Emitter::Emitter(Budget& run_budget) : budget(run_budget) {
  formula({.detail = 0});
  formula({.detail = 1});
}

Slot Emitter::formula(Instruction instruction) {
  for (const Slot input : instruction.inputs)
    instruction.depth = std::max(instruction.depth, (*this)[input].depth);
  return add(std::move(instruction));
}

Slot Emitter::here(Instruction instruction) {
  instruction.depth = depth();
  instruction.latest = program.instructions.size();
  return add(std::move(instruction));
}

Slot Emitter::add(Instruction instruction) {
  budget.check_deadline(1000);
  bool reads_plan = false;
  for (Slot& input : instruction.inputs) {
    // An inner scope runs many times for one throw of an outer pool, so it must know every face.
    if ((*this)[input].depth < instruction.depth) input = thrown(input, instruction.span);
    reads_plan = reads_plan || (*this)[input].is_plan;
    instruction.latest = std::max(instruction.latest, (*this)[input].latest);
  }
  if (instruction.op == Op::measure && reads_plan) {
    instruction.op = Op::question;
    open_[instruction.depth - 1].has_asked = true;
  }
  if (instruction.op < Op::measure && reads_plan) instruction.is_plan = true;
  const Slot slot = program.instructions.size();
  (instruction.depth == 0 ? program.constants : open_[instruction.depth - 1].own).push_back(slot);
  program.instructions.push_back(std::move(instruction));
  return slot;
}

Slot Emitter::question(Measure measure, Span span, Slot pool, Slot other, Slot least_copies) {
  return formula(
      {Op::measure, {pool, other, least_copies}, span, static_cast<std::int64_t>(measure)});
}

Slot Emitter::thrown(Slot pool, Span span) {
  return (*this)[pool].is_plan ? question(Measure::faces, span, pool) : pool;
}

void Emitter::open() {
  if (nesting() == kMaxScopes)
    throw Error(ErrorCode::limit, Phrase("nested-too-deeply", {kMaxScopes}));
  open_.push_back({.nesting = nesting() + 1});
}

std::size_t Emitter::close(std::vector<Slot> results, const std::vector<Slot>& first) {
  Scope& closed = scope();
  closed.results = std::move(results);
  IndexMap seen;
  const auto read = [&](const std::vector<Slot>& slots) {
    for (const Slot slot : slots) {
      const std::size_t at = (*this)[slot].depth;
      if (at > 0 && at < depth() &&
          seen.find_or_add(static_cast<Value>(slot), closed.reads.size()) == closed.reads.size())
        closed.reads.push_back(slot);
    }
  };
  read(closed.results);
  for (const Slot slot : open_.back().own) read((*this)[slot].inputs);
  schedule(program.instructions, open_.back().own, first, closed, budget);
  program.scopes.push_back(std::move(closed));
  open_.pop_back();
  return program.scopes.size() - 1;
}

}  // namespace pipsum::notation
