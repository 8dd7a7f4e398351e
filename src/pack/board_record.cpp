#include "pack/board_record.h"

#include "base/hash.h"
#include "base/percent.h"
#include "engine/outcome_json.h"
#include "engine/sight.h"

#include <algorithm>
#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <set>

namespace mangala {
namespace {

/// A declared fact cannot have this name.
constexpr const char* nextPlayerKey = "nextPlayer";

std::string piecesText(const SeenPieces& pieces) {
  return join(namesOf(pieces,
                      [](const auto& each) {
                        return percentEncoded(each.first + "=" + each.second, " ;");
                      }),
              " ");
}

SeenPieces piecesFromText(std::string_view text) {
  SeenPieces pieces;
  for (const auto item : split(text, " ")) {
    const std::string each = percentDecoded(item);
    const auto sign = std::min(each.find('='), each.size() - 1);
    pieces[each.substr(0, sign)] = each.substr(sign + 1);
  }
  return pieces;
}

/// Lists the places that each move changes, with `;` between the moves. The record is repeated for
/// every text of a rule, so a long list is shortened to a hash for each move, or to one hash.
std::string changesText(const Game& game, const std::vector<const Outcome*>& outcomes) {
  constexpr std::size_t longest = 160;
  Names changes = namesOf(outcomes, [&](const Outcome* outcome) {
    const auto changed =
        piecesChanged(seenPieces(game, outcome->before), seenPieces(game, outcome->after));
    return changed.empty() ? "-" : piecesText(changed);
  });
  const auto hashed = [](const std::string& text) { return hashMark + shortHash(text); };
  if (join(changes, ";").size() > longest) {
    changes = namesOf(changes, hashed);
  }
  return join(changes, ";").size() > longest ? hashed(join(changes, ";")) : join(changes, ";");
}

/// A sentence may be about the roll that this move is, or about the roll that follows it.
std::string oddsText(const Game& game, const Outcome& outcome) {
  const Position& due = outcome.before.awaitsChance ? outcome.before : outcome.after;
  if (!due.awaitsChance) {
    return "none";
  }
  Choices choices = choicesAt(game, due);
  abridge(choices);
  return hashMark + shortHash(choices.digest);
}

/// Says which move leaves other pieces, and which pieces if the records are readable.
std::string piecesChange(const CellLayout& layout, const std::string& name, const BoardRecord& old,
                         const BoardRecord& now) {
  const auto olds = split(old.after, ";");
  const auto nows = split(now.after, ";");
  const auto at = std::ranges::mismatch(olds, nows).in1 - olds.begin();
  if (olds.size() != nows.size() || at == std::ssize(olds)) {
    return fmt::format("the moves of {} now leave other pieces on the board", name);
  }
  const auto moves = splitJoined(now.moves);
  const std::string move =
      moves.size() == olds.size() ? fmt::format("{} in {}", moves[at], name) : name;
  if (olds[at].starts_with(hashMark) || nows[at].starts_with(hashMark)) {
    return fmt::format("after {}, other pieces stand on the board than before", move);
  }
  const auto was = piecesFromText(olds[at] == "-" ? "" : olds[at]);
  const auto is = piecesFromText(nows[at] == "-" ? "" : nows[at]);
  return fmt::format("after {}, {}", move, describeMoveChanges(layout, was, is));
}

std::string factChange(const std::string& name, const std::string& fact, const std::string& old,
                       const std::string& now) {
  const bool isHashed = old.starts_with(hashMark) || now.starts_with(hashMark);
  if (fact == nextPlayerKey) {
    return isHashed ? fmt::format("in {}, another player moves next", name)
                    : fmt::format("after {}, player {} moved next, now player {}", name, old, now);
  }
  return isHashed ? fmt::format("{} differs in `{}`", name, fact)
                  : fmt::format("in {}, `{}` was {}, now {}", name, fact, old, now);
}

/// A lesson can have many passing moves, so a list that has only lost moves, or only gained some,
/// is described by those moves.
std::string passingMovesChange(const std::string& name, const std::string& old,
                               const std::string& now) {
  const auto onlyIn = [](const std::string& moves, const std::string& others) {
    const Names listed = splitJoined(others);
    const std::set<std::string> shared(listed.begin(), listed.end());
    Names only = splitJoined(moves);
    std::erase_if(only, [&](const std::string& move) { return shared.contains(move); });
    return join(only);
  };
  const auto [lost, gained] = std::pair(onlyIn(old, now), onlyIn(now, old));
  if (lost.empty() != gained.empty()) {
    return lost.empty() ? fmt::format("{} now also accepts {}", name, gained)
                        : fmt::format("{} no longer accepts {}", name, lost);
  }
  return fmt::format("{} played {}, now {}", name, lost.empty() ? old : lost,
                     gained.empty() ? now : gained);
}

/// A hash of the pieces and of who moves. Its first letter tells pieces from a board of text.
std::string piecesHash(const Game& game, const Position& position) {
  return (game.layout().isText ? "t" : "p") +
         shortHash(fmt::format("{}@{}", piecesText(seenPieces(game, position)), position.mover));
}

} // namespace

void addFactTexts(const Game& game, const Outcome& outcome, std::map<std::string, Names>& values) {
  // The proved facts come last, and the record leaves them out.
  for (const auto& [name, value] : std::span(outcome.facts).first(game.facts().size())) {
    values[std::string(name)].push_back(valueText(value));
  }
  // For an external engine, record only the declared facts, because its other fields could be
  // anything.
  const Json details = game.isDeclaredByPack() ? Json::object() : game.details(outcome);
  for (const auto& field : details.items()) {
    if (field.value().is_string() &&
        split(field.key(), " \r\n") == std::vector{std::string_view(field.key())}) {
      values[field.key()].push_back(hashMark + shortHash(field.value().get<std::string>()));
    }
  }
}

std::map<std::string, std::string> sharedOrHashed(const std::map<std::string, Names>& values) {
  std::map<std::string, std::string> facts;
  for (const auto& [name, each] : values) {
    const bool isShared = std::ranges::count(each, each.front()) == std::ssize(each);
    facts[name] = isShared ? each.front() : hashMark + shortHash(join(each));
  }
  return facts;
}

std::string recordedMoves(const Game& game, const Names& moves) {
  constexpr std::size_t mostNamed = 4;
  return game.hasManyMoves() && moves.size() > mostNamed
             ? fmt::format("{} moves ({})", moves.size(), shortHash(join(moves)))
             : join(moves);
}

std::string recordedScore(const Game& game, const Position& position) {
  // If points are only for display, they can matter to a sentence only at the end of the game.
  return game.scoreDecides() || position.isOver() ? scoreText(game, position) : "";
}

BoardRecord boardRecordOf(const Game& game, const PlayedBoard& board) {
  const auto& [position, everyPass, firstOfProof, forbidden] = board;
  if (forbidden != nullptr) {
    return {piecesHash(game, *position), shortHash(forbidden->ban), forbidden->move,
            recordedScore(game, *position)};
  }
  auto outcomes = firstOfProof.empty() ? everyPass : firstOfProof;
  std::vector<PlannedMoves> planned;
  std::map<const Outcome*, std::tuple<bool, std::string, Move>> order;
  for (const Outcome* outcome : outcomes) {
    const bool isLater = outcome->before != *position;
    order[outcome] = {isLater, isLater ? piecesHash(game, outcome->before) : "", outcome->move};
    planned.push_back(
        {outcome->before, {outcome->move}, game.hasSecrets() ? MoveUse::played : MoveUse::drawn});
  }
  game.prefetch(planned);
  std::ranges::stable_sort(outcomes, [&](auto* a, auto* b) { return order.at(a) < order.at(b); });

  std::map<std::string, Names> values;
  for (const Outcome* outcome : outcomes) {
    addFactTexts(game, *outcome, values);
    values[nextPlayerKey].push_back(std::to_string(outcome->after.mover));
    if (game.hasChance()) {
      values["odds"].push_back(oddsText(game, *outcome));
    }
  }
  const Position& first = outcomes.front()->after;
  return {piecesHash(game, *position),
          changesText(game, outcomes),
          recordedMoves(game, namesOf(outcomes, &Outcome::move)),
          recordedScore(game, first),
          first.isOver(),
          sharedOrHashed(values)};
}

std::string boardChange(const CellLayout& layout, const std::string& name, const BoardRecord& old,
                        const BoardRecord& now) {
  // Giving a game pieces in place of a board of text, or the reverse, changes no rule.
  const bool areComparable = old.board.starts_with('t') == now.board.starts_with('t') ||
                             old.board.size() != now.board.size();
  if (old.ends != now.ends) {
    return name + (old.ends ? " no longer ends the game" : " now ends the game");
  }
  if (old.ends && old.score != now.score) {
    return fmt::format("{} ended {}, now {}", name, old.score, now.score);
  }
  if (areComparable && old.board != now.board) {
    return name + " has another board";
  }
  if (old.moves != now.moves) {
    return passingMovesChange(name, old.moves, now.moves);
  }
  if (old.score != now.score) {
    return fmt::format("{} left the score at {}, now {}", name, old.score, now.score);
  }
  for (const auto& [fact, value] : old.facts) {
    if (const auto other = now.facts.find(fact);
        other != now.facts.end() && other->second != value) {
      return factChange(name, fact, value, other->second);
    }
  }
  if (old.after == now.after || !areComparable) {
    return "";
  }
  return now.facts.empty() ? name + " is forbidden by another ban"
                           : piecesChange(layout, name, old, now);
}

} // namespace mangala
