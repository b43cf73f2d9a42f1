#pragma once

#include <memory>
#include <span>
#include <vector>

#include "anydice/program.h"
#include "anydice/vm/runtime.h"

namespace pipsum::anydice {

// Turns an argument into what a parameter of `type` takes. Gives whether it is a die to expand.
bool convert(Value& argument, Type type, Runtime& runtime);

enum class Conversion : std::uint8_t { one_case, expands, no_cases };

// The same for all of a call's arguments. There are no cases when a die to expand is empty.
[[nodiscard]] Conversion convert_all(std::span<Value> arguments, std::span<const Type> types,
                                     Runtime& runtime);

// The cases of a call: every combination of its expanded arguments, the leftmost changing fastest.
class Expansion {
 public:
  // `may_be_partial` allows one case to stand for several, if the function cannot tell.
  // Requires: converted arguments, of which one or more are to expand, and none of those is empty.
  // Throws: a limit error when there are too many cases.
  Expansion(std::span<const Value> arguments, std::span<const Type> types, bool may_be_partial,
            Runtime& runtime);

  // Those of the current case.
  [[nodiscard]] std::span<const Value> arguments() const { return arguments_; }

  // Takes the case's result, and gives whether another case follows.
  bool advance(const Value& result);
  [[nodiscard]] Roll finish();

  [[nodiscard]] bool owns(const PartialRoll* partial) const;
  // From the first case, in the detail that has so far turned out to be needed.
  void start();

 private:
  // An argument that is expanded.
  struct Expanded {
    std::size_t position;
    Roll die;  // It owns the faces of its pool.
    bool is_sequence;
    std::unique_ptr<PartialRoll> partial;
  };

  // Puts the current rolls of the first `pools` into their arguments.
  void show(std::size_t pools);

  Runtime& runtime_;
  std::vector<Value> arguments_;
  std::vector<Expanded> expanded_;
  std::vector<roll::Cases::SortedPool> pools_;
  std::unique_ptr<roll::Cases> cases_;
  double cases_run_ = 0;
};

}  // namespace pipsum::anydice
