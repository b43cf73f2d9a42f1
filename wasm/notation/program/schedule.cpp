#include "notation/program/schedule.h"

#include "roll/questions/ask.h"

namespace pipsum::notation {
namespace {

constexpr std::size_t kNever = std::numeric_limits<std::size_t>::max();

class Scheduler {
 public:
  Scheduler(const std::vector<Instruction>& instructions, const std::vector<Slot>& own,
            Scope& scope, Budget& budget)
      : instructions_(instructions), own_(own), scope_(scope), budget_(budget), tasks_(own.size()) {
    for (const Slot slot : own) link(slot);
    gather_throws();
    for (const Slot slot : own)
      if (task_of(slot)->waits_for == 0 && is_prompt(slot)) ready_.push_back(slot);
    do_what_is_ready();
  }

  // Depth first, on a stack of its own: a chain of names can be as long as the text.
  void require(Slot wanted) {
    std::vector<Slot> path{wanted};
    while (!path.empty()) {
      budget_.check_deadline(100);
      const Slot slot = path.back();
      const Task* task = task_of(slot);
      if (task == nullptr || task->is_done) {
        path.pop_back();
        continue;
      }
      Job& job = jobs_[task->job];
      if (job.next_input < job.step.inputs.size()) {
        path.push_back(job.step.inputs[job.next_input++]);
        continue;
      }
      if (instructions_[slot].op != Op::filter) scope_.steps.push_back(job.step);
      ready_ = job.slots;
      do_what_is_ready();
    }
  }

  // From the last step back, a slot is kept from the step that fills it to the last that reads it.
  void find_columns() {
    std::vector<Slot> kept = scope_.results;
    for (std::size_t i = scope_.steps.size(); i-- > 0;) {
      Step& step = scope_.steps[i];
      step.kept = std::exchange(kept, {});
      const auto keep = [&](const std::vector<Slot>& slots) {
        for (const Slot slot : slots) {
          Task* task = task_of(slot);
          if (task == nullptr || task->step >= i || std::exchange(task->kept_for, i) == i) continue;
          kept.push_back(slot);
        }
      };
      keep(step.kept);
      keep(step.inputs);
      for (const Slot formula : step.formulas) keep(instructions_[formula].inputs);
      budget_.check_deadline(200 * (kept.size() + step.formulas.size()));
      if (kept.size() > 2 * kMaxNames) Budget::refuse();
    }
  }

 private:
  struct Task {
    std::vector<Slot> readers;
    std::size_t waits_for = 0;
    // How many questions lie on the longest path to it.
    std::size_t level = 0;
    // Another slot with dice of the same pools; itself, for one of them.
    Slot shares_dice_with = 0;
    std::size_t job = 0;
    bool is_done = false;
    std::size_t step = kNever;
    std::size_t kept_for = kNever;
  };

  // The slots that are filled together.
  struct Job {
    std::vector<Slot> slots;
    Step step;
    std::size_t next_input = 0;
  };

  // Null for a slot of another scope.
  Task* task_of(Slot slot) {
    const auto found = std::ranges::lower_bound(own_, slot);
    if (found == own_.end() || *found != slot) return nullptr;
    return &tasks_[static_cast<std::size_t>(found - own_.begin())];
  }

  // A filter waits until it is required, since errors in the cases that it leaves out still count.
  [[nodiscard]] bool is_prompt(Slot slot) const {
    return instructions_[slot].op < Op::question && instructions_[slot].op != Op::filter;
  }

  Slot dice_of(Slot slot) {
    while (task_of(slot)->shares_dice_with != slot) {
      Slot& next = task_of(slot)->shares_dice_with;
      slot = next = task_of(next)->shares_dice_with;
    }
    return slot;
  }

  void link(Slot slot) {
    Task& task = *task_of(slot);
    task.shares_dice_with = slot;
    const Instruction& instruction = instructions_[slot];
    for (const Slot input : instruction.inputs) {
      budget_.check_deadline(200);
      Task* source = task_of(input);
      if (source == nullptr) continue;
      source->readers.push_back(slot);
      ++task.waits_for;
      task.level = std::max(task.level, source->level);
      if (instructions_[input].is_plan) task_of(dice_of(input))->shares_dice_with = slot;
    }
    if (instruction.op == Op::question) ++task.level;
  }

  // Questions about the same dice are asked together, unless one needs the answer to another. Those
  // that only look for errors can wait for the last.
  void gather_throws() {
    std::vector<Slot> questions;
    for (const Slot slot : own_) {
      const Instruction& instruction = instructions_[slot];
      if (instruction.op == Op::question) {
        questions.push_back(slot);
        continue;
      }
      if (instruction.op != Op::loop_result)
        jobs_.push_back({.step = {.first = slot, .inputs = instruction.inputs}});
      join(jobs_.size() - 1, slot);
    }
    std::vector<std::size_t> last_level(own_.size());
    const auto last_level_of = [&](Slot slot) -> std::size_t& {
      return last_level[static_cast<std::size_t>(task_of(dice_of(slot)) - tasks_.data())];
    };
    for (const Slot slot : questions)
      last_level_of(slot) = std::max(last_level_of(slot), task_of(slot)->level);
    for (const Slot slot : questions) {
      const auto is_check = [&](Slot reader) { return instructions_[reader].op == Op::check; };
      if (instructions_[slot].detail == static_cast<std::int64_t>(Measure::nothing) &&
          std::ranges::all_of(task_of(slot)->readers, is_check))
        task_of(slot)->level = last_level_of(slot);
    }
    RowIndex batches(2);
    const std::size_t first_job = jobs_.size();
    for (const Slot slot : questions) {
      const std::size_t job =
          first_job + batches.position_of(std::array{static_cast<Value>(dice_of(slot)),
                                                     static_cast<Value>(task_of(slot)->level)});
      if (job == jobs_.size()) jobs_.push_back({.step = {.first = slot}});
      join(job, slot);
    }
    for (std::size_t job = first_job; job < jobs_.size(); ++job)
      find_inputs(jobs_[job].step, questions);
  }

  void join(std::size_t job, Slot slot) {
    task_of(slot)->job = job;
    jobs_[job].slots.push_back(slot);
    if (instructions_[slot].op != Op::loop) jobs_[job].step.outputs.push_back(slot);
  }

  void find_inputs(Step& step, const std::vector<Slot>& questions) {
    for (const Slot slot : questions) {
      budget_.check_deadline(200);
      if (dice_of(slot) == dice_of(step.first) && task_of(slot)->level < task_of(step.first)->level)
        step.answered.push_back(slot);
    }
    if (step.answered.size() + step.outputs.size() > kMaxNames) Budget::refuse();
    for (const auto* asked : {&step.answered, &step.outputs})
      for (const Slot slot : *asked)
        for (const Slot input : instructions_[slot].inputs) step.inputs.push_back(input);
    for (const Slot slot : step.answered) step.inputs.push_back(slot);
  }

  void do_what_is_ready() {
    for (std::size_t i = 0; i < ready_.size(); ++i) {
      const Slot slot = ready_[i];
      Task& task = *task_of(slot);
      task.is_done = true;
      const bool has_thrown = !scope_.steps.empty();
      if (has_thrown) task.step = scope_.steps.size() - 1;
      if (instructions_[slot].op < Op::question && instructions_[slot].op != Op::parameter)
        (has_thrown ? scope_.steps.back().formulas : scope_.formulas).push_back(slot);
      for (const Slot reader : task.readers)
        if (--task_of(reader)->waits_for == 0 && is_prompt(reader)) ready_.push_back(reader);
    }
  }

  const std::vector<Instruction>& instructions_;
  const std::vector<Slot>& own_;
  Scope& scope_;
  Budget& budget_;
  std::vector<Task> tasks_;
  std::vector<Job> jobs_;
  std::vector<Slot> ready_;
};

}  // namespace

void schedule(const std::vector<Instruction>& instructions, const std::vector<Slot>& own,
              const std::vector<Slot>& first, Scope& scope, Budget& budget) {
  Scheduler scheduler(instructions, own, scope, budget);
  for (const auto* wanted : {&first, &std::as_const(scope.results), &own})
    for (const Slot slot : *wanted) scheduler.require(slot);
  scheduler.find_columns();
}

}  // namespace pipsum::notation
