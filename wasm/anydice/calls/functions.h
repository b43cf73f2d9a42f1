#pragma once

#include <cstdint>
#include <vector>

#include "anydice/calls/built_ins.h"
#include "anydice/program.h"

namespace pipsum::anydice {

// What a pattern means at this point of the run.
struct Definition {
  const Function* function = nullptr;
  const BuiltIn* built_in = nullptr;

  // The variables from outside that a call may read, through the functions that it calls too. With
  // its arguments and the settings, they decide its result.
  std::vector<std::size_t> inputs;
  // It assigns one of them, so one case of an expansion may see what the last one left.
  bool carries_state = false;
  // The two above hold until any function is defined again.
  std::uint64_t analysed_after = 0;

  // A tree of cases has lost to a listing of this many.
  double cases_listed = 0;

  std::uint64_t remembered = 0;
  std::uint64_t recalled = 0;
};

class Functions {
 public:
  Functions(const Program& program, Budget& budget);

  void define(const Function& function);

  // Both throw an invalid error when nothing has that pattern.
  void check_defined(std::size_t pattern) const;
  Definition& operator[](std::size_t pattern) {
    Definition& definition = definitions_[pattern];
    if (definition.built_in == nullptr && definition.analysed_after != definitions_made_)
      analyse(pattern);
    return definition;
  }

 private:
  void analyse(std::size_t pattern);
  [[nodiscard]] Error unknown(std::u16string_view pattern) const;

  const Program& program_;
  Budget& budget_;
  std::vector<Definition> definitions_;
  std::uint64_t definitions_made_ = 1;
};

}  // namespace pipsum::anydice
