// A walk meets faces in order, so it cannot find the straights among members that `byface` has made
// of them. Such a question takes two stages. The walk finds those members, beside its other
// answers; then the question is asked again of each pool that they can make.
#include "roll/questions/ask.h"

#include "roll/questions/short_cuts.h"
#include "roll/questions/uses.h"
#include "roll/questions/walk_builder.h"

namespace pipsum::roll {
namespace {

// Where an answer comes from: a column, or else a value that is certain.
struct Source {
  std::optional<std::size_t> column;
  Value value = 0;
};

// Counts how deep questions are nested, for as long as it lives.
class Stage {
 public:
  explicit Stage(Plans& plans) : plans_(plans) {
    if (plans.stages == kMaxScopes)
      throw Error(ErrorCode::limit, Phrase("nested-too-deeply", {kMaxScopes}));
    ++plans.stages;
  }
  ~Stage() { --plans_.stages; }
  Stage(const Stage&) = delete;
  Stage& operator=(const Stage&) = delete;

 private:
  Plans& plans_;
};

class TwoStages {
 public:
  TwoStages(const std::vector<Question>& questions, Plans& plans)
      : plans_(plans), uses_(questions, plans), walk_(questions, plans) {
    for (const Question& question : questions) {
      is_walked_.push_back(walk_.add(question));
      if (!is_walked_.back()) later_.push_back(question);
    }
    for (const Question& question : later_) {
      list(question.pool, /*is_needed=*/question.measure != Measure::wins);
      list(question.other, /*is_needed=*/false);
    }
  }

  Table answers() && {
    Table first = std::move(walk_).walk();
    if (later_.empty()) return first;
    Throw second{.width = is_walked_.size()};
    for (std::size_t i = first.width - listed_.size(); i < first.width; ++i)
      second.key.push_back(i);
    second.outcomes_for = [&](Row members) { return shared(ask(later_for(members), plans_)); };
    second.combine = [&](Row walked, Row later, std::span<Value> all) {
      std::size_t of_walked = 0;
      for (std::size_t i = 0; i < all.size(); ++i)
        all[i] = is_walked_[i] ? walked[of_walked++] : later[i - of_walked];
      return true;
    };
    return after(first, second, plans_.evaluator.budget);
  }

 private:
  // Has the walk find the largest parts of `pool` that it can. A part that it could have walked,
  // and that has nothing to do with the others, may as well wait.
  void list(Value pool, bool is_needed) {
    if (!Plans::is_plan(pool)) return;
    const Plan plan = plans_[pool];
    if (plan.is_walkable && !is_needed && uses_.is_independent(pool)) return;
    if (seen_.find(pool)) return;
    seen_.find_or_add(pool, 0);
    if (walk_.add_members(pool)) {
      listed_.push_back(pool);
      return;
    }
    list(plan.first, /*is_needed=*/plan.kind == Plan::Kind::cards);
    list(plan.second, /*is_needed=*/false);
  }

  std::vector<Question> later_for(Row members) {
    Rewriter rewrite(plans_, {});
    for (std::size_t i = 0; i < listed_.size(); ++i) {
      const Plan plan = plans_[listed_[i]];
      rewrite.set(listed_[i], plan.kind == Plan::Kind::mapped
                                  ? plans_.with_members(plan.number, members[i])
                                  : members[i]);
    }
    std::vector<Question> questions = later_;
    for (Question& question : questions) question = rewrite(question);
    return questions;
  }

  Plans& plans_;
  Uses uses_;
  WalkBuilder walk_;
  std::vector<bool> is_walked_;
  std::vector<Question> later_;
  IndexMap seen_;
  std::vector<Value> listed_;
};

// The different questions that need a throw, and where each of `questions` finds its answer.
std::vector<Question> open_among(const std::vector<Question>& questions,
                                 std::vector<Source>& sources, Plans& plans) {
  std::vector<Question> open;
  for (const Question& question : questions) {
    plans.evaluator.budget.check_deadline(200 + 10 * open.size());
    if (const std::optional<Value> answer = known_answer(question, plans.values)) {
      sources.push_back({{}, *answer});
      continue;
    }
    const auto column = static_cast<std::size_t>(std::ranges::find(open, question) - open.begin());
    if (column == open.size()) open.push_back(question);
    sources.push_back({column});
  }
  return open;
}

Table answers_to_open(const std::vector<Question>& open, Plans& plans) {
  if (open.empty()) return Table::certain({});
  if (open.size() == 1) {
    if (auto total = try_plain_total(open[0], plans)) return *std::move(total);
  }
  return TwoStages(open, plans).answers();
}

}  // namespace

std::optional<Value> known_answer(const Question& question, Values& values) {
  const auto& [measure, pool, other, least_copies] = question;
  for (const Value part : {pool, other, least_copies})
    if (Values::is_error(part)) return part;
  if (Plans::is_plan(pool) || Plans::is_plan(other)) return {};
  if (measure == Measure::faces) return pool;
  return measured(measure, values.faces(pool), values.faces(other), least_copies, values);
}

Table ask(const std::vector<Question>& questions, Plans& plans) {
  const Stage stage(plans);
  // Before it is simplified too, since counting exploding dice needs no list of how many there are.
  if (questions.size() == 1) {
    if (auto total = try_plain_total(questions[0], plans)) return *std::move(total);
  }
  std::vector<Source> sources;
  const std::vector<Question> open = open_among(simplified(questions, plans), sources, plans);
  Table table = answers_to_open(open, plans);
  std::vector<Value> cells;
  cells.reserve(table.size() * sources.size());
  for (std::size_t i = 0; i < table.size(); ++i)
    for (const auto& [column, value] : sources) cells.push_back(column ? table[i][*column] : value);
  table.cells = std::move(cells);
  table.width = sources.size();
  return table;
}

}  // namespace pipsum::roll
