// The members of `Calls` that choose between a tree of cases and a listing, and serve a tree.
#include "anydice/calls/calls.h"

namespace pipsum::anydice {
namespace {

// With fewer cases than this, a tree would cost more than it can save.
constexpr double kFewestCasesForTree = 200;
// Up to this many, a function is taken to read as much as it did before, and no tree is tried
// again.
constexpr double kMostCasesListedUntried = 5000;
// A state of more values than this is not worth comparing with others.
constexpr std::size_t kLargestState = 200;

}  // namespace

void Calls::start_expansion() {
  Frame& frame = frames_.back();
  const Definition& definition = *frame.definition;
  frame.expansion =
      std::make_unique<Expansion>(stack_.from(frame.arguments), running().types, runtime_);
  const double cases = frame.expansion->all_cases();
  if (definition.carries_state || runtime_.budget.uses_plain_methods ||
      cases < kFewestCasesForTree || cases <= definition.cases_listed) {
    frame.expansion->start_listing();
  } else {
    frame.expansion->start_tree([this, index = frames_.size() - 1](std::vector<Value>& state) {
      return read_state(index, state);
    });
  }
}

void Calls::list_instead() {
  const Frame& frame = frames_.back();
  frame.definition->cases_listed = std::min(frame.expansion->all_cases(), kMostCasesListedUntried);
  with_error_span(program_.code[frame.next - 1].span, [&] { frame.expansion->start_listing(); });
}

std::size_t Calls::skip_matched_case() {
  for (; !frames_.back().expansion || !frames_.back().expansion->has_matched(); frames_.pop_back())
    deepest_ = std::max(deepest_, frames_.back().deepest_before);
  stack_.push(0);
  return leave();
}

// All that the rest of the current case of `frame` depends on, beside its rolls and what is the
// same for every case. An expansion within it has a state of its own, which is not read.
bool Calls::read_state(std::size_t frame, std::vector<Value>& state) const {
  const std::span values = stack_.from(frames_[frame].arguments);
  const std::span covered = variables_.covered_since(frames_[frame].mark);
  if (frames_.size() - frame + values.size() + covered.size() > kLargestState) return false;
  state.clear();
  const auto add = [&](const Value& value) { add_name(value, state); };
  const auto add_index = [&](std::size_t index) { add(static_cast<Number>(index)); };
  add_index(runtime_.cursor.next);
  add(runtime_.cursor.positions_done);
  add(runtime_.cursor.subtotal);
  add_index(frames_.size());
  add_index(values.size());
  for (const Frame& inner : std::span(frames_).subspan(frame + 1)) {
    if (inner.expansion) return false;
    add_index(inner.next);
    add_index(inner.mark);
  }
  for (const Value& value : values) add(value);
  for (const auto& [id, before] : covered) {
    add_index(id);
    add(before.value);
    add(*variables_.find(id));
  }
  return true;
}

}  // namespace pipsum::anydice
