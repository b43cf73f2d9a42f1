#pragma once

#include <cstddef>
#include <limits>
#include <span>
#include <utility>
#include <vector>

#include "anydice/vm/value.h"

namespace pipsum::anydice {

// Dynamic scope. Each variable has one place, for the value that the newest call sees; what a call
// covers up is put back when it ends. So reading never searches through the callers.
class Variables {
 public:
  static constexpr std::size_t kUnassigned = std::numeric_limits<std::size_t>::max();

  struct Binding {
    Value value;
    std::size_t depth = kUnassigned;
  };
  struct Covered {
    std::size_t id;
    Binding binding;
  };

  explicit Variables(std::size_t count) : bindings_(count) {}

  // Null when it has not been assigned.
  [[nodiscard]] const Value* find(std::size_t id) const {
    return id < bindings_.size() && bindings_[id].depth != kUnassigned ? &bindings_[id].value
                                                                       : nullptr;
  }

  void assign(std::size_t id, const Value& value, std::size_t depth) {
    Binding& binding = bindings_[id];
    if (binding.depth != depth) cover(id, depth);
    binding.value = value;
  }

  // `restore` undoes the assignments of every call that starts after `mark`.
  [[nodiscard]] std::size_t mark() const { return covered_.size(); }
  [[nodiscard]] std::span<const Covered> covered_since(std::size_t mark) const {
    return std::span(covered_).subspan(mark);
  }
  void restore(std::size_t mark) {
    for (; covered_.size() > mark; covered_.pop_back())
      bindings_[covered_.back().id] = std::move(covered_.back().binding);
  }

 private:
  [[gnu::noinline]] void cover(std::size_t id, std::size_t depth) {
    covered_.push_back({id, std::exchange(bindings_[id], {{}, depth})});
  }

  std::vector<Binding> bindings_;
  std::vector<Covered> covered_;
};

}  // namespace pipsum::anydice
