#include "base/percent.h"
#include "pack/migrate/migrate.h"
#include "pack/rules_lock.h"
#include "pack/yaml/encoding.h"

#include <algorithm>

namespace mangala {
namespace {

/// Thrown at a line that cannot be read.
struct DamagedLine {
  std::string message = "this line of the lock cannot be read";
};

void expectInLock(bool holds) {
  if (!holds) {
    throw DamagedLine();
  }
}

/// A part of a line between bars: a name, and the text after it.
struct LockField {
  std::string_view name;
  std::string_view rest;

  explicit LockField(std::string_view text)
      : name(trim(text).substr(0, trim(text).find(' '))),
        rest(trim(trim(text).substr(name.size()))) {}

  Names items() const { return namesOf(splitJoined(rest), percentDecoded); }

  Names sortedItems() const {
    Names sorted = items();
    std::ranges::sort(sorted);
    return sorted;
  }

  std::vector<int> numbers() const {
    std::vector<int> numbers;
    for (const std::string& item : items()) {
      expectInLock(parseInteger(item).has_value());
      numbers.push_back(parseInteger(item).value_or(0));
    }
    return numbers;
  }

  Player player(Player least) const {
    const int number = parseInteger(rest).value_or(-1);
    expectInLock(number >= least && number <= limits::players);
    return number;
  }

  /// Reads items such as `a=b`. An item without `=` is a flag that is true.
  std::map<std::string, std::string> assignments() const {
    std::map<std::string, std::string> values;
    for (const std::string& item : items()) {
      const auto sign = item.find('=');
      values[item.substr(0, sign)] = sign == std::string::npos ? "true" : item.substr(sign + 1);
    }
    return values;
  }
};

using LockFields = std::vector<LockField>;

/// Returns false for a field that is not about the position.
bool readPositionField(const LockField& field, Sight& sight) {
  if (field.name == "pieces") {
    for (const auto& [places, stack] : field.assignments()) {
      // Each place gets its own copy of the stack.
      expectInLock(places.size() * stack.size() <= limits::recordedBytes);
      for (const auto place : split(places, " ")) {
        sight.pieces.erase(std::string(place));
        if (!stack.empty()) {
          sight.pieces.emplace(place, stack);
        }
      }
    }
  } else if (field.name == "score") {
    sight.score = field.numbers();
  } else if (field.name == "winner") {
    sight.winner = field.player(nobody);
  } else if (field.name == "next" || field.name == "chance") {
    sight.mover = field.player(1);
    sight.awaitsChance = field.name == "chance";
  } else {
    return false;
  }
  return true;
}

void readChoicesField(const LockField& field, const Choices* earlier, Choices& choices) {
  if (field.name == "same" || field.name == "gains" || field.name == "loses") {
    expectInLock(earlier != nullptr);
    const Names old = choices.moves.empty() ? earlier->moves : std::exchange(choices.moves, {});
    const Names changed = field.name == "same" ? Names() : field.sortedItems();
    std::ranges::set_symmetric_difference(old, changed, std::back_inserter(choices.moves));
  } else if (field.name == "moves") {
    choices.moves = field.sortedItems();
  } else if (field.name == "weights") {
    choices.weights = field.numbers();
    expectInLock(choices.weights.size() == choices.moves.size() &&
                 std::ranges::all_of(choices.weights, [](int weight) { return weight > 0; }));
  } else if (field.name == "many") {
    choices.digest = field.rest;
  } else {
    expectInLock(field.name == "accepts" || field.name == "refuses");
    (field.name == "accepts" ? choices.accepted : choices.refused) = field.sortedItems();
  }
}

class RulesLockReader {
public:
  void readLine(std::string_view line) {
    if (line.starts_with("<<<<<<<")) {
      throw DamagedLine{"the lock has a merge conflict"};
    }
    const auto parts = split(line, "|");
    const LockFields fields(parts.begin(), parts.end());
    expectInLock(!fields.empty() && !hasEnded_);
    const auto [name, rest] = fields.front();
    if (name == "laws") {
      readHeading(fields);
    } else if (name == "changed") {
      expectInLock(fields.size() == 3);
      lock_.acceptedChanges.add(
          {std::string(rest), std::string(fields[1].rest), percentDecoded(fields[2].rest)});
    } else if (name == "start" || name == "board") {
      lock_.trees.push_back({percentDecoded(rest), name == "start"});
    } else if (name == "end") {
      hasEnded_ = true;
      if (parseInteger(rest) != turns_ || lock_.lawsHash.empty() ||
          std::ranges::any_of(lock_.trees, [](auto& tree) { return tree.turns.empty(); })) {
        throw DamagedLine{"lines have been added to the lock or removed from it"};
      }
    } else {
      readTurn(fields);
    }
  }

  std::optional<RulesLock> finish() && {
    return hasEnded_ ? std::optional(std::move(lock_)) : std::nullopt;
  }

private:
  void readHeading(const LockFields& fields) {
    lock_.lawsHash = fields.front().rest;
    for (const LockField& field : std::span(fields).subspan(1)) {
      if (field.name == "facts") {
        lock_.facts = field.items();
      } else if (field.name == "omits") {
        lock_.boardsLeftOut = parseInteger(field.rest).value_or(0);
      } else if (field.name == "options") {
        lock_.options = field.assignments();
      } else if (field.name == "teams") {
        lock_.teams = field.rest;
      } else {
        expectInLock(field.name == "boards");
        lock_.hasTextBoards = true;
      }
    }
  }

  void readTurn(const LockFields& fields) {
    const auto [number, move] = fields.front();
    const int depth = parseInteger(number.substr(0, number.size() - 1)).value_or(-1);
    expectInLock(number.ends_with('.') && !lock_.trees.empty() && move.empty() == (depth == 0));
    auto& turns = lock_.trees.back().turns;
    expectInLock(turns.empty() ? depth == 0 : depth > 0 && depth <= turns.back().depth + 1);
    indices_.resize(depth);
    std::vector<const Sight*> line;
    std::ranges::for_each(indices_, [&](std::size_t i) { line.push_back(&turns[i].after); });

    RecordedTurn turn{depth, percentDecoded(move)};
    if (depth > 0) {
      turn.after = {.score = line.back()->score, .pieces = line.back()->pieces};
    }
    for (const LockField& field : std::span(fields).subspan(1)) {
      if (field.name == "facts") {
        turn.facts = field.assignments();
      } else if (!readPositionField(field, turn.after)) {
        readChoicesField(field, earlierChoices(turn.after, line), turn.after.choices);
      }
    }
    expectInLock(turn.after.winner.has_value() == (turn.after.mover == nobody));
    countSize(turn);
    indices_.push_back(turns.size());
    turns.push_back(std::move(turn));
    ++turns_;
  }

  /// A short line can repeat a long one, so the file's size alone does not limit the memory.
  void countSize(const RecordedTurn& turn) {
    constexpr std::size_t bytesOfAnItem = 32;
    for (const auto& [place, stack] : turn.after.pieces) {
      bytes_ += 2 * bytesOfAnItem + place.size() + stack.size();
    }
    for (const Move& move : turn.after.choices.moves) {
      bytes_ += bytesOfAnItem + move.size();
    }
    bytes_ += sizeof(int) * (turn.depth + turn.after.score.size());
    if (bytes_ > limits::recordedBytes) {
      throw DamagedLine{"the lock's games are larger than any that mangala records"};
    }
  }

  RulesLock lock_;
  /// The turns that lead to the last turn that was read.
  std::vector<std::size_t> indices_;
  int turns_ = 0;
  std::size_t bytes_ = 0;
  bool hasEnded_ = false;
};

} // namespace

std::optional<RulesLock> parseRulesLock(const std::string& name, std::string_view bytes,
                                        Diagnostics& diagnostics) {
  const std::string help = "restore the file, or keep one whole side of a conflict\n"
                           "failing that, no change of rule can be found, so reread all the texts "
                           "and run `mangala accept --all`";
  const auto source = decodeSource(name, bytes, diagnostics, limits::rulesLockBytes);
  if (!source) {
    return std::nullopt;
  }
  RulesLockReader reader;
  bool hasFormat = false;
  for (std::size_t number = 1; number <= source->lineCount(); ++number) {
    const auto line = trim(source->lineText(number));
    const Span span(source, source->lineStart(number), source->lineText(number).size());
    try {
      if (lockFormatOn(line)) {
        hasFormat = true;
        if (refuseNewerRulesLock(span, diagnostics)) {
          return std::nullopt;
        }
      } else if (!line.empty() && !line.starts_with('#')) {
        reader.readLine(line);
      }
    } catch (const DamagedLine& damage) {
      diagnostics.push_back({codes::badLock, span, damage.message, help});
      return std::nullopt;
    }
  }
  auto lock = hasFormat ? std::move(reader).finish() : std::nullopt;
  if (!lock) {
    diagnostics.push_back({codes::badLock, Span(source),
                           hasFormat ? "the lock is cut short" : "the lock has no `format` line",
                           help});
  }
  return lock;
}

} // namespace mangala
