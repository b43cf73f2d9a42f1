#pragma once

#include "ops/pools/joint/questions.h"

namespace pipsum {

// The general method for `answers_to`. Like `walk_faces` it goes through the faces from the
// highest, but its folds are put together as the roll is read, and it knows cards and pools that
// are set against each other.
//
// Cost: for each face of each kind, the states times the dice left.
[[nodiscard]] Table walk_jointly(const Questions& asked, Values& values, Budget& budget);

}  // namespace pipsum
