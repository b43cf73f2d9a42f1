#pragma once

#include <string>
#include <vector>

#include "anydice/program.h"
#include "anydice/vm/runtime.h"
#include "anydice/vm/variables.h"
#include "core/bounded_sink.h"

namespace pipsum::anydice {

// Sends each output on as soon as it is known, and keeps only its name.
class Outputs {
 public:
  Outputs(DistributionSink& sink, Runtime& runtime)
      : sink_(sink, "outputs-too-large"), runtime_(runtime) {}

  // Throws: a limit error for a total, a number of outputs or a size that is too large.
  [[gnu::noinline]] void write(const Value& value, std::u16string name);

  [[nodiscard]] std::u16string default_name() const;
  // `name` with each [VARIABLE] replaced by its value.
  // Throws: an invalid error when one has none.
  [[nodiscard]] std::u16string fill_in(const String& name, Names& ids,
                                       const Variables& variables) const;

  std::vector<std::u16string> names;

 private:
  [[nodiscard]] std::u16string describe(const Value& value) const;

  BoundedSink sink_;
  Runtime& runtime_;
};

}  // namespace pipsum::anydice
