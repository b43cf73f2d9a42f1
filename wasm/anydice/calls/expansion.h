#pragma once

#include <memory>
#include <span>
#include <vector>

#include "anydice/calls/case_tree.h"
#include "anydice/program.h"
#include "anydice/vm/runtime.h"

namespace pipsum::anydice {

// Turns an argument into what a parameter of `type` takes. Gives whether it is a die to expand.
bool convert(Value& argument, Type type, Runtime& runtime);

enum class Conversion : std::uint8_t { one_case, expands, no_cases };

// The same for all of a call's arguments. There are no cases when a die to expand is empty.
[[nodiscard]] Conversion convert_all(std::span<Value> arguments, std::span<const Type> types,
                                     Runtime& runtime);

// The cases of a call: every combination of its expanded arguments.
class Expansion {
 public:
  // Requires: converted arguments, of which one or more are to expand, and none of those is empty.
  Expansion(std::span<const Value> arguments, std::span<const Type> types, Runtime& runtime);

  [[nodiscard]] double all_cases() const;

  // One of these starts it. A listing has every case, the leftmost argument changing fastest.
  // Throws: a limit error when there are too many.
  void start_listing();
  // In a tree, a case stands for all that the function does not tell apart.
  void start_tree(CaseTree::StateReader read_state);
  [[nodiscard]] bool is_tree() const { return tree_ != nullptr; }

  // Whether the rest of the current case makes no difference, nor does its result.
  [[nodiscard]] bool has_matched() const { return tree_ && tree_->has_matched(); }

  // Those of the current case.
  [[nodiscard]] std::span<const Value> arguments() const { return arguments_; }

  enum class Next : std::uint8_t { another_case, done, needs_listing };

  // Takes the case's result.
  // Requires: in a tree, that is a number or a die.
  [[nodiscard]] Next advance(const Value& result);
  [[nodiscard]] Roll finish();

 private:
  // An argument that is expanded.
  struct Expanded {
    std::size_t position;
    Roll die;  // It owns the faces of its pool.
    bool is_sequence;
  };

  void plant_tree(bool may_be_exact);
  // Puts the listing's current rolls of the first `pools` into their arguments.
  void show(std::size_t pools);

  Runtime& runtime_;
  std::vector<Value> arguments_;
  std::vector<Expanded> expanded_;
  std::vector<roll::SortedPool> pools_;
  CaseTree::StateReader read_state_;
  // One of these is null.
  std::unique_ptr<roll::ListedCases> listing_;
  std::unique_ptr<CaseTree> tree_;
};

}  // namespace pipsum::anydice
