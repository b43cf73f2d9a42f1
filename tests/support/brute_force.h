#pragma once

#include <cstdint>
#include <map>
#include <numeric>
#include <random>
#include <vector>

namespace pipsum::brute_force {

using Faces = std::vector<std::int64_t>;
using Tally = std::map<std::int64_t, std::uint64_t>;

inline Faces faces_from(std::int64_t lowest, std::int64_t count, std::int64_t sign = 1) {
  Faces faces;
  for (std::int64_t face = lowest; face < lowest + count; ++face) faces.push_back(sign * face);
  return faces;
}

// Lists every roll, as an odometer would.
template <class Visit>
void for_each_roll(const std::vector<Faces>& dice, const Visit& visit) {
  std::vector<std::size_t> shown(dice.size());
  Faces roll(dice.size());
  for (bool more = true; more;) {
    for (std::size_t die = 0; die < dice.size(); ++die) roll[die] = dice[die][shown[die]];
    visit(roll);
    std::size_t die = 0;
    while (die < dice.size() && ++shown[die] == dice[die].size()) shown[die++] = 0;
    more = die < dice.size();
  }
}

inline Tally sum(const std::vector<Faces>& dice) {
  Tally tally;
  for_each_roll(dice, [&](const Faces& roll) {
    ++tally[std::accumulate(roll.begin(), roll.end(), std::int64_t{0})];
  });
  return tally;
}

// The same numbers on every run and every standard library.
class Seeded {
 public:
  explicit Seeded(std::uint64_t seed) : engine_(seed) {}

  std::uint64_t word() { return engine_(); }
  std::int64_t between(std::int64_t low, std::int64_t high) {
    return low + static_cast<std::int64_t>(word() % static_cast<std::uint64_t>(high - low + 1));
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace pipsum::brute_force
