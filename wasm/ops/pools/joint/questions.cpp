#include "ops/pools/joint/questions.h"

#include "ops/pools/equal_faces.h"
#include "ops/pools/joint/joint_walk.h"

namespace pipsum {
namespace {

bool ignores_copies(const WalkedQuestion& question) {
  return question.measure == Measure::straight ||
         (question.measure == Measure::sets && question.least_copies == 1);
}

bool is_one_kind(const PoolContents& contents) {
  return contents.kinds.size() == 1 && contents.compositions.size() == 1 && contents.is_exact() &&
         contents.compositions[0].weight == 1;
}

}  // namespace

Table answers_to(Questions asked, Values& values, Budget& budget) {
  auto& [pools, questions, rank_of] = asked;
  if (pools.size() > 1 || !is_one_kind(pools[0].contents))
    return walk_jointly(asked, values, budget);

  const Distribution& die = pools[0].contents.kinds[0];
  const std::int64_t count = pools[0].contents.compositions[0].counts[0];
  const bool is_deck = pools[0].kind == WalkedPool::Kind::cards;
  if (questions.size() == 1 && questions[0].measure == Measure::match) {
    if (const auto match = try_largest_match(die, count, is_deck, budget)) {
      Table table = Table::of(*match, values);
      if (!budget.can_be_exact(true, {}))
        for (Ways& ways : table.ways) ways = ways.rounded();
      return table;
    }
  }
  if (!is_deck && std::ranges::all_of(questions, ignores_copies)) {
    if (auto showing = try_faces_showing(die, count, budget))
      pools[0] = {WalkedPool::Kind::cards, *std::move(showing)};
  }
  return walk_jointly(asked, values, budget);
}

}  // namespace pipsum
