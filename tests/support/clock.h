#pragma once

#include "core/budget.h"

namespace pipsum::testing {

// A budget whose time is up after `readings` of its clock, which is read about once in a million
// steps. It ends work at the same place on a machine of any speed.
inline Budget budget_of_readings(int readings, Precision precision = Precision::automatic) {
  return {
      precision, Milliseconds(readings), {}, [time = 0]() mutable { return Milliseconds(++time); }};
}

}  // namespace pipsum::testing
