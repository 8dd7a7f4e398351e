#include "games/crossword/words/graph.h"

#include "games/crossword/rules.h"

#include <algorithm>
#include <bit>
#include <map>
#include <nlohmann/json.hpp>
#include <numeric>
#include <utility>

namespace mangala::crossword {
namespace {

/// Builds a minimal graph from the leaves up, by storing each distinct run of children only once.
class GraphBuilder {
public:
  explicit GraphBuilder(std::size_t paths) : runs_(std::bit_ceil(std::max(paths, longestPath))) {}

  /// Builds the node for paths that share their first `depth` letters. Sorts the paths as needed.
  GraphNode add(std::span<Spelling> paths, int depth) {
    if (paths.size() == 1) {
      return addChain(paths[0], depth);
    }
    if (paths.size() > 64) {
      spread(paths, depth);
    } else if (!std::ranges::is_sorted(paths)) {
      std::ranges::sort(paths);
    }
    std::array<GraphNode, asBlank> children; // NOLINT(*-member-init): only `count` are read
    std::size_t count = 0;
    GraphNode node;
    for (std::size_t from = 0, to = 0; from < paths.size(); from = to) {
      const Tile letter = paths[from].at(depth);
      while (to < paths.size() && paths[to].at(depth) == letter) {
        ++to;
      }
      node.letters |= 1U << letter;
      if (letter != 0) {
        children[count++] = add(paths.subspan(from, to - from), depth + 1);
      }
    }
    node.children = keep({children.data(), count});
    return node;
  }

  WordGraph finish(GraphNode root) && {
    graph_.push_back(root);
    return std::move(graph_);
  }

private:
  static constexpr std::size_t longestPath = side + 1;

  struct Run {
    std::uint32_t first = 0;
    /// Part of the run's hash, with its length in the lowest five bits. 0 marks an empty slot.
    std::uint32_t tag = 0;
  };

  GraphNode addChain(const Spelling& path, int depth) {
    int end = depth;
    while (path.at(end) != 0) {
      ++end;
    }
    GraphNode node{endsWord};
    while (end-- > depth) {
      node = {1U << path.at(end), keep({&node, 1})};
    }
    return node;
  }

  /// Sorts the paths by their letter at `depth`, with a counting sort.
  void spread(std::span<Spelling> paths, int depth) {
    std::array<std::size_t, asBlank + 1> starts{};
    for (const Spelling& path : paths) {
      ++starts[path.at(depth) + 1];
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    spare_.assign(paths.begin(), paths.end());
    for (const Spelling& path : spare_) {
      paths[starts[path.at(depth)]++] = path;
    }
  }

  std::uint32_t keep(std::span<const GraphNode> children) {
    if (children.empty()) {
      return 0;
    }
    std::uint64_t hash = 0;
    for (const GraphNode& child : children) {
      hash = (std::rotl(hash, 23) ^ std::bit_cast<std::uint64_t>(child)) * 0x9E3779B97F4A7C15;
    }
    const auto tag = static_cast<std::uint32_t>((hash >> 37 << 5) | children.size());
    Run* run = slotFor(tag, [&](const Run& known) {
      return std::equal(children.begin(), children.end(), graph_.begin() + known.first);
    });
    if (run->tag != 0) {
      return run->first;
    }
    const auto first = static_cast<std::uint32_t>(graph_.size());
    *run = {first, tag};
    graph_.insert(graph_.end(), children.begin(), children.end());
    if (2 * ++runCount_ > runs_.size()) {
      for (const Run& old : std::exchange(runs_, std::vector<Run>(2 * runs_.size()))) {
        if (old.tag != 0) {
          *slotFor(old.tag, [](const Run&) { return false; }) = old;
        }
      }
    }
    return first;
  }

  /// Returns the hash table's slot that holds an equal run, or else a free slot.
  template <class IsEqual> Run* slotFor(std::uint32_t tag, const IsEqual& isEqual) {
    for (std::size_t slot = tag >> 5;; ++slot) {
      Run& run = runs_[slot & (runs_.size() - 1)];
      if (run.tag == 0 || (run.tag == tag && isEqual(run))) {
        return &run;
      }
    }
  }

  WordGraph graph_;
  std::vector<Run> runs_;
  std::size_t runCount_ = 0;
  std::vector<Spelling> spare_;
};

WordGraph graphOf(std::vector<Spelling> paths) {
  GraphBuilder builder(paths.size() / 2);
  const GraphNode root = builder.add(paths, 0);
  return std::move(builder).finish(root);
}

} // namespace

WordGraph forwardGraph(const WordList& list) {
  return graphOf(list.words);
}

WordGraph twoWayGraph(const WordList& list) {
  std::vector<Spelling> paths;
  paths.reserve(10 * list.words.size());
  for (const Spelling& word : list.words) {
    std::array<Tile, side + 1> letters{};
    int length = 0;
    for (; word.at(length) != 0; ++length) {
      letters[length] = word.at(length);
    }
    for (int start = 0; start < length; ++start) {
      Spelling& path = paths.emplace_back();
      for (int place = 0; place <= start; ++place) {
        path.put(place, letters[start - place]);
      }
      path.put(start + 1, start + 1 < length ? turnRound : 0);
      for (int place = start + 1; place < length; ++place) {
        path.put(place + 1, letters[place]);
      }
    }
  }
  return graphOf(std::move(paths));
}

/// Each child is written as a base-64 number. From the highest bits: where its children start (from
/// 1), its letter in five bits, whether it ends a word, and whether it is the last of its run.
Json compactGraph(const WordGraph& graph) {
  constexpr std::string_view digits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  // The letters are part of the key, because two runs may have the same nodes under other letters.
  std::map<std::pair<std::uint32_t, std::uint32_t>, std::size_t> written;
  std::vector<std::uint64_t> arcs;
  const auto write = [&](const auto& self, GraphNode node) -> std::size_t {
    const std::uint32_t letters = node.letters & ~endsWord;
    if (letters == 0 || written.contains({letters, node.children})) {
      return letters == 0 ? 0 : written.at({letters, node.children});
    }
    std::vector<std::uint64_t> run;
    for (std::uint32_t left = letters; left != 0; left &= left - 1) {
      const GraphNode child = graph[node.children + run.size()];
      run.push_back(self(self, child) << 7 | std::countr_zero(left) << 2 |
                    (child.letters & endsWord) << 1 | (std::has_single_bit(left) ? 1 : 0));
    }
    const std::size_t start = written[{letters, node.children}] = arcs.size() + 1;
    arcs.insert(arcs.end(), run.begin(), run.end());
    return start;
  };
  const std::size_t root = write(write, graph.back());
  const auto width = (std::bit_width(arcs.size()) + 7 + 5) / 6;
  std::string text;
  for (const std::uint64_t arc : arcs) {
    for (auto digit = width; digit-- > 0;) {
      text += digits[(arc >> (6 * digit)) & 63];
    }
  }
  return {{"root", root}, {"width", width}, {"arcs", text}};
}

} // namespace mangala::crossword
