#pragma once

#include <cstddef>
#include <cstdint>

#include "anydice/numbers.h"
#include "anydice/vm/cursor.h"
#include "ops/pools/roll_counter.h"
#include "roll/cases.h"

namespace pipsum::anydice {

class CaseTree;

// The questions that some part of a run has put to a roll.
struct Reads {
  // It asked how many dice lie below these,
  IndexRange faces;
  // and what the dice in these show.
  IndexRange places;

  [[nodiscard]] bool is_empty() const { return faces.last < 0 && places.last < 0; }
  void include(const Reads& other) {
    faces.include(other.faces);
    places.include(other.places);
  }
};

// A pool's roll in one case of a `CaseTree`. It is settled only as far as the function has asked:
// where its rolls differ on a question, the tree chooses the answer, and only those that give it
// remain.
class PartialRoll {
 public:
  PartialRoll(const roll::SortedPool& pool, bool is_exact, CaseTree& tree, const Cursor& cursor,
              Budget& budget);

  [[nodiscard]] std::size_t size() const { return static_cast<std::size_t>(pool_.count); }
  // From 0, in the order of sorting.
  [[nodiscard]] Number at(std::size_t position);
  // How many dice compare with `number` so.
  [[nodiscard]] Number count(Operator comparison, Number number);
  // Sets `roll` to all of it.
  void read_all(std::vector<Number>& roll);
  // For a caller that uses an earlier answer, and cannot say what that one asked.
  void note_all_read() { note({{0, 0}, {0, static_cast<int>(pool_.count) - 1}}); }

  // The greatest magnitude of any face.
  [[nodiscard]] double magnitude() const {
    const Interval faces = pool_.faces->range();
    return std::max(-faces.low, faces.high);
  }
  // How many faces its lowest die may yet show. This asks nothing.
  [[nodiscard]] int possible_faces() const { return rolls_.faces_at(0).size(); }
  // No two cases of a run share one.
  [[nodiscard]] std::uint64_t case_number() const { return case_number_; }

  // The rest is for the tree.

  void start_case();
  // Keeps the rolls that give `answer`. A question is a place, for the face that it shows, or the
  // negative of a face, for how many dice lie below it.
  void settle(int question, int answer);
  [[nodiscard]] const RollSet& rolls() const { return rolls_; }
  // Those of the current step.
  [[nodiscard]] Reads reads_of_step() const;
  // Those since it was last called, but for any that only repeated an earlier case.
  [[nodiscard]] Reads take_reads();

  // Makes the rolls that remain now those that `ways` counts. Gives the pairs that this will take.
  double mark();
  [[nodiscard]] const Ways& ways();
  [[nodiscard]] double terms_counted() const { return counter_.terms; }

  // How many cases there would be, if each asked all that any has asked so far.
  [[nodiscard]] double most_cases() const { return most_cases_; }
  // Whether some case has needed every die.
  [[nodiscard]] bool is_read_whole() const { return is_read_whole_; }

 private:
  [[nodiscard]] int dice_below(std::size_t face);
  [[nodiscard]] int answer(int question);
  void count_question(int question);
  void note(const Reads& reads);

  roll::SortedPool pool_;
  CaseTree& tree_;
  const Cursor& cursor_;
  RollSet rolls_;
  std::uint64_t case_number_ = 0;

  Reads reads_;
  Reads reads_of_step_;
  std::uint64_t step_ = 0;

  RollCounter counter_;
  RollSet marked_;
  // Of `marked_`; zero until they are counted.
  Ways ways_;

  // The questions on which rolls have differed.
  IndexMap questions_;
  std::size_t places_asked_ = 0;
  std::size_t faces_asked_ = 0;
  double most_cases_ = 1;
  bool is_read_whole_ = false;
};

}  // namespace pipsum::anydice
