#pragma once

#include "anydice/program.h"
#include "anydice/vm/value.h"

namespace pipsum::anydice {

// What `set` changes.
struct Settings {
  // Both throw an invalid error for a setting or a value that there is not.
  void set(const String& name, const String& value);
  void set(const String& name, const Value& value);

  bool highest_first = true;
  Number function_depth = 10;
  Number explode_depth = 2;
};

}  // namespace pipsum::anydice
