#include <emscripten/bind.h>

#include "anydice/vm/machine.h"
#include "sink.h"
#include "values.h"

namespace pipsum::bindings {
namespace {

std::string run(const std::u16string& text, const CallOptions& options, const val& builder) {
  return reporting_failure([&] {
    Budget budget = options.budget();
    BuilderSink sink(builder);
    const anydice::Report report = anydice::run(text, options.depth(), budget, sink);
    return R"({"names":)" + to_json_array(report.names) + R"(,"notes":)" +
           to_json_array(report.notes) + '}';
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(program) { emscripten::function("run", &run); }

}  // namespace pipsum::bindings
