#pragma once

#include "core/diagnostic.h"
#include "core/row_index.h"
#include "ops/tally.h"

namespace pipsum {

// What a name can hold, in one word, so that a case is a plain row of them. A whole number is
// itself. A fraction, a text or an error stands for its place in `Values`, and so does a pool,
// which only its reader can tell from a number.
using Value = std::int64_t;

struct Shown {
  Value face;
  std::int64_t copies;
};

// A pool that has been thrown, from its highest face.
using Faces = std::vector<Shown>;

inline constexpr Value kEmptyPool = 0;

// Gives equal things the same `Value`.
//
// An error is a value because a case may work out more than it goes on to read. In
// "if r = 0 then 0 else 6/r", the quotient is an error where r is 0, and is then never raised.
class Values {
 public:
  Values();

  [[nodiscard]] static bool is_whole(Value value) { return value <= kMaxTotal; }
  [[nodiscard]] static bool is_error(Value value) { return value >= kFirstError; }

  [[nodiscard]] bool is_text(Value value) const {
    return !is_whole(value) && !is_error(value) && number(value).is_text();
  }

  Value of(Rational number);
  // Errors with one reason and span are equal.
  Value of(const Error& error);
  Value of(const Faces& faces);

  // Each throws the error, if `value` is one.
  void check(Value value) const;
  [[nodiscard]] Rational number(Value value) const;

  // `total` and `times` the `term`; or the error that either is.
  Value sum(Value total, Value term, std::int64_t times = 1);
  [[nodiscard]] bool is_above(Value a, Value b) const;

  [[nodiscard]] Faces faces(Value pool) const;
  // `pool` with more dice; or the error that it or their face is.
  Value with(Value pool, Shown more);

 private:
  static constexpr Value kFirstFraction = Value{1} << 60;
  static constexpr Value kFirstError = Value{1} << 61;

  Value with_lowest(Value pool, Shown lowest);

  TotalIndex fractions_;
  RowIndex error_places_{3};
  std::vector<Error> errors_;
  // A pool is its lowest face, the copies of that, and the pool of all the rest.
  RowIndex pools_{3};
};

}  // namespace pipsum
