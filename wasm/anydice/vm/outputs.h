#pragma once

#include <string>
#include <vector>

#include "anydice/program.h"
#include "anydice/vm/runtime.h"
#include "anydice/vm/variables.h"
#include "core/distribution_writer.h"

namespace pipsum::anydice {

// Sends each output on as soon as it is known, and keeps only its name.
class Outputs : DistributionSink {
 public:
  Outputs(DistributionSink& sink, Runtime& runtime) : sink_(sink), runtime_(runtime) {}

  // Throws: a limit error for a total, a number of outputs or a size that is too large.
  void write(const Value& value, std::u16string name);

  [[nodiscard]] std::u16string default_name() const;
  // `name` with each [VARIABLE] replaced by its value.
  // Throws: an invalid error when one has none.
  [[nodiscard]] std::u16string fill_in(const String& name, Names& ids,
                                       const Variables& variables) const;

  std::vector<std::u16string> names;

 private:
  void open(const Summary& summary) override;
  void append(const RowBatch& batch) override;
  void hold(std::size_t bytes);
  [[nodiscard]] std::u16string describe(const Value& value) const;

  DistributionSink& sink_;
  Runtime& runtime_;
  double bytes_ = 0;
};

}  // namespace pipsum::anydice
