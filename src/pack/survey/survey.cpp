#include "pack/survey/survey.h"

#include "base/random.h"
#include "engine/external/answers.h"
#include "pack/yaml/limits.h"

#include <fmt/format.h>

namespace mangala {
namespace {

/// Bounds what an engine can make the survey hold.
constexpr std::size_t mostNames = 1000;

void noteField(const SortedJson& value, SeenField& field) {
  if (const auto number = wholeNumberIn(value)) {
    ++field.numbers;
    field.least = std::min(field.least, *number);
    field.most = std::max(field.most, *number);
  } else if (value.is_string()) {
    ++field.words;
    if (field.choices.size() <= mostChoices) {
      field.choices.insert(value.get<std::string>());
    }
  } else {
    ++(value.is_boolean() ? field.flags : field.others);
  }
}

void noteOutcome(const SortedJson& outcome, Survey& survey) {
  const auto notePlayer = [&](const SortedJson& value) {
    survey.players =
        std::clamp(wholeNumberIn(value).value_or(1), survey.players, int{limits::players});
  };
  ++survey.moves;
  for (const auto& [name, value] : outcome.items()) {
    if (name == "nextPlayer") {
      // An engine that counts its players from 0 is not for one player. The game reports the 0.
      notePlayer(value == 0 ? SortedJson(2) : value);
    } else if (name == "winner" && value.is_array()) {
      std::set<Player> team;
      for (const SortedJson& member : value) {
        notePlayer(member);
        team.insert(std::clamp(wholeNumberIn(member).value_or(1), 1, survey.players));
      }
      survey.winners.insert(team.begin(), team.end());
      if (team.size() > 1 && survey.sharedWins.size() < mostNames) {
        survey.sharedWins.insert(team);
      }
    } else if (name == "winner") {
      notePlayer(value);
      if (const auto winner = wholeNumberIn(value)) {
        survey.winners.insert(std::clamp(*winner, 0, survey.players));
      }
    } else if (!value.is_null() &&
               (survey.fields.size() < mostNames || survey.fields.contains(name))) {
      noteField(value, survey.fields[name]);
    }
  }
}

void notePiece(const SortedJson& piece, Survey& survey) {
  if (piece.contains("kind") && piece["kind"].is_string() && survey.kinds.size() < mostNames) {
    const auto has = [&](const char* key) { return !piece.value(key, SortedJson()).is_null(); };
    SeenKind& kind = survey.kinds[piece["kind"]];
    kind = {std::move(kind.arrivals), has("count"), has("numeral"), has("letter")};
    if (!has("cell") && has("zone") && piece["zone"].is_string() &&
        survey.zones.size() < mostNames) {
      SeenZone& zone = survey.zones[piece["zone"]];
      zone.isPerPlayer = zone.isPerPlayer && has("ofPlayer");
      zone.kinds.insert(piece["kind"]);
    } else {
      survey.cells.insert(wholeNumberIn(piece.value("cell", SortedJson())).value_or(0));
    }
  } else {
    // A piece that is wrong must still lead to a layout, or nothing would report it.
    survey.cells.insert(0);
  }
}

using KindsByCell = std::map<int, std::string>;

KindsByCell kindsIn(const SortedJson& pieces) {
  KindsByCell kinds;
  for (const SortedJson& piece : pieces.is_array() ? pieces : SortedJson::array()) {
    if (piece.contains("cell") && piece.contains("kind") && piece["kind"].is_string() &&
        piece.value("count", SortedJson()) != 0) {
      kinds.emplace(wholeNumberIn(piece["cell"]).value_or(0), piece["kind"]);
    }
  }
  return kinds;
}

class Surveyor {
public:
  Surveyor(Calls& calls, bool isModule, Survey& survey)
      : calls_(&calls), isModule_(isModule), survey_(&survey) {}

  /// Returns the number of moves that it played.
  int playGame() {
    constexpr int longestGame = 300;
    survey_->initialBoard = ask("initialBoard", "", "").result();
    if (survey_->initialBoard.is_null()) {
      return 0;
    }
    std::string board = canonicalBoard(survey_->initialBoard);
    std::optional<int> player = wholeNumberIn(askIfDefined("getPlayer", board, "")).value_or(1);
    survey_->hasSecrets = !askIfDefined("getView", board, "1,").is_null();
    KindsByCell pieces = kindsIn(askIfDefined("getPieces", board, ""));
    int played = 0;
    for (; played < longestGame && player && !board.empty(); ++played) {
      askIfDefined("getScore", board, "");
      const auto move = pickMove(board, *player);
      if (!move) {
        break;
      }
      survey_->areMovesCells =
          survey_->areMovesCells && pieces.contains(wholeNumberIn(*move).value_or(-1));
      const Reply reply =
          ask("applyMove", board, fmt::format("{},{},", canonicalBoard(*move), *player));
      board = reply.board();
      if (!board.empty()) {
        notePieces(std::exchange(pieces, kindsIn(askIfDefined("getPieces", board, ""))), pieces,
                   *player);
      }
      if (const Player opponent = *player % 2 + 1;
          !board.empty() && reply["nextPlayer"] != opponent) {
        survey_->mindsTheTurn = survey_->mindsTheTurn || !listsMovesFor(board, opponent);
      }
      player = wholeNumberIn(reply["nextPlayer"]);
    }
    return played;
  }

private:
  Reply ask(std::string_view name, const std::string& board, const std::string& others) {
    const Call call{name, board, others + "{}"};
    return {call, calls_->answer(call)};
  }

  /// Null if the engine lacks the function.
  SortedJson askIfDefined(std::string_view name, const std::string& board,
                          const std::string& others) {
    const Call has{"has", "", fmt::format("\"{}\"", name)};
    return isModule_ && calls_->answer(has)->result != true ? SortedJson()
                                                            : ask(name, board, others).result();
  }

  bool listsMovesFor(const std::string& board, Player opponent) {
    bool lists = false;
    recoverableFailureOf([&] {
      const int player = wholeNumberIn(askIfDefined("getPlayer", board, "")).value_or(opponent);
      lists = (player == 1 || player == 2) &&
              ask("getValidMoves", board, fmt::format("{},", player)).result().is_array();
    });
    return lists;
  }

  std::optional<SortedJson> pickMove(const std::string& board, Player player) {
    const SortedJson chances = askIfDefined("getChances", board, "");
    if (chances == SortedJson::array()) {
      return askIfDefined("sampleChance", board,
                          fmt::format("{},", 1 + random_.below(Chance::lastSeed)));
    }
    const SortedJson listed = chances.is_null()
                                  ? ask("getValidMoves", board, fmt::format("{},", player)).result()
                                  : chances;
    if (!listed.is_array() || listed.empty()) {
      return std::nullopt;
    }
    const SortedJson& item = listed[random_.below(listed.size())];
    const SortedJson& move = !chances.is_null() && item.contains("move") ? item["move"] : item;
    return moveIn(move) ? std::optional<SortedJson>(std::in_place, move) : std::nullopt;
  }

  void notePieces(const KindsByCell& before, const KindsByCell& after, Player mover) {
    std::set<int>& occupied = survey_->occupied.emplace_back();
    std::vector<int> reached;
    for (const auto& [cell, kind] : after) {
      occupied.insert(cell);
      const auto seen = survey_->kinds.find(kind);
      if (seen != survey_->kinds.end() && (!before.contains(cell) || before.at(cell) != kind)) {
        ++seen->second.arrivals[mover];
        reached.push_back(cell);
      }
    }
    for (const auto& [cell, kind] : before) {
      if (reached.size() == 1 && !after.contains(cell) && after.at(reached.front()) == kind) {
        survey_->steps.emplace(cell, reached.front());
      }
    }
  }

  Calls* calls_;
  bool isModule_;
  Survey* survey_;
  Random random_{1};
};

} // namespace

void Survey::note(const Call& call, const Answer& answer) {
  const SortedJson& result = answer.result;
  if (call.name == "applyMove" && result.is_object()) {
    noteOutcome(result, *this);
  } else if (call.name == "getScore" && result.is_array()) {
    hasScore = true;
  } else if (call.name == "getChances" && !result.is_null()) {
    hasChance = true;
  } else if (call.name == "getPieces" && result.is_array()) {
    std::ranges::for_each(result, [&](const SortedJson& piece) { notePiece(piece, *this); });
  }
}

void surveyByPlay(Calls& calls, bool isModule, Survey& survey) {
  Surveyor surveyor(calls, isModule, survey);
  for (int left = 1500; left > 0;) {
    left -= 1 + surveyor.playGame();
  }
}

} // namespace mangala
