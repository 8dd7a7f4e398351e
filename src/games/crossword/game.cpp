#include "base/strings.h"
#include "games/crossword/parts.h"
#include "games/crossword/words/lexicon.h"

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>

namespace mangala::crossword {
namespace {

Position next(const Rules& rules, const Position& position, const Move& move) {
  const Board board = boardOf(position);
  const Action action = actionOf(rules, board.squares, move).orRefuse();
  return positionOf(rules, apply(rules, board, action, judgementOf(rules, board, action)));
}

Result<Outcome> play(const Rules& rules, const Position& position, std::string_view typed) {
  const Board board = boardOf(position);
  const auto action = actionOf(rules, board.squares, typed);
  if (const auto fault = action ? whyIllegal(rules, board, *action) : action.failure()) {
    return *fault;
  }
  const Judgement judged = judgementOf(rules, board, *action);
  if (judged.fault) {
    return failureOf(rules, judged);
  }
  const Board after = apply(rules, board, *action, judged);
  Outcome outcome{position, moveOf(rules, board.squares, *action), positionOf(rules, after),
                  factsOf(rules, board, *action, judged, after)};
  // A single tile with a word each way is one play, whose `words` start with the one typed.
  if (action->isTypedDown && judged.words.size() == 2 && judged.words[0].step == 1) {
    outcome.after.history = "down";
  }
  return outcome;
}

std::optional<ForbiddenMove> banOn(const Rules& rules, const Position& position,
                                   std::string_view typed, DrawingStyle style) {
  Board board = boardOf(position);
  const auto action = actionOf(rules, board.squares, typed);
  if (!action || whyIllegal(rules, board, *action)) {
    return std::nullopt;
  }
  const Judgement judged = judgementOf(rules, board, *action);
  if (!judged.fault) {
    return std::nullopt;
  }
  ForbiddenMove forbidden{Move(trim(typed)), banNames[static_cast<std::size_t>(judged.fault->ban)],
                          judged.fault->square, failureOf(rules, judged).message};
  for (const Laid& laid : action->placement) {
    board.squares[laid.square] = laid.tile;
    forbidden.pieces.push_back(tilePiece(*rules.tiles, laid));
  }
  forbidden.drawing = drawBoard(rules, viewOf(board, board.player), action->placement, style);
  return forbidden;
}

std::string draw(const Rules& rules, const Position& position, const Outcome* marked,
                 DrawingStyle style) {
  const Action action =
      marked != nullptr ? actionOf(rules, boardOf(marked->before).squares, marked->move).orRefuse()
                        : Action();
  return drawBoard(rules, boardOf(position), action.placement, style);
}

std::string offer(const Position& position) {
  return boardOf(position).phase == Phase::challenge ? "accept, challenge"
                                                     : "8H ABC →, H8 ABC ↓, swap ABC, pass";
}

Position view(const Rules& rules, const Position& position, Player viewer) {
  Position seen = positionOf(rules, viewOf(boardOf(position), viewer - 1));
  // A tie is broken by the racks, which the view hides.
  seen.winner = position.winner;
  return seen;
}

std::vector<int> scoresOf(const Rules& rules, const Position& position) {
  const auto scores = boardOf(position).scores;
  return {scores.begin(), scores.begin() + rules.players};
}

bool mayEnd(const Rules& rules, const Position& position) {
  const Board board = boardOf(position);
  return bagSize(rules, board) == 0 || board.scoreless + 2 >= scorelessTurns * rules.players;
}

bool mayBluff(const Rules& rules, const Position& position) {
  return rules.hasChallenges && boardOf(position).phase == Phase::turn;
}

/// Reads each list once, since the checks try a game under many sets of options.
class Library {
public:
  explicit Library(Shelf shelf) : shelf_(std::move(shelf)) {}

  Result<std::shared_ptr<const Lexicon>> open(std::string_view file, const TileSet& tiles) {
    const std::scoped_lock held(guard_);
    auto& lexicon = opened_[{std::string(file), &tiles}];
    if (!lexicon) {
      const auto text = shelf_.read(file);
      if (!text) {
        return text.failure();
      }
      WordList list = readWordList(*text, tiles);
      if (list.words.empty()) {
        return Failure{quote(file) + " has no word that these tiles can spell",
                       "write a word a line, as UTF-8" +
                           (list.notes.empty() ? "" : "; it has " + list.notes[0].text.help)};
      }
      lexicon = std::make_shared<Lexicon>(std::move(list), shelf_.cache);
    }
    return lexicon;
  }

private:
  Shelf shelf_;
  std::mutex guard_;
  std::map<std::pair<std::string, const TileSet*>, std::shared_ptr<const Lexicon>> opened_;
};

Result<Definition> define(const std::shared_ptr<Library>& library, const Values& options) {
  const auto word = [&](std::string_view name) {
    return std::get<std::string_view>(mangala::valueOf(options, name));
  };
  const TileSet& tiles = word("tiles") == "turkish" ? turkish : english;
  const auto opened = library->open(word("words"), tiles);
  if (!opened) {
    return opened.failure();
  }
  const auto& lexicon = *opened;
  const Rules rules{
      &tiles, std::get<int>(mangala::valueOf(options, "players")), word("judge") == "challenge",
      Penalty(std::ranges::find(penaltyNames, word("failedChallenge")) - penaltyNames.begin()),
      [lexicon](std::span<const Tile> letters) { return lexicon->list().has(letters); }};
  const auto with = [&](auto function) { return std::bind_front(function, rules); };
  Definition definition{
      .description = describe(rules, word("tiles")),
      .rules = {[rules] { return positionOf(rules, {.phase = Phase::deal}); },
                [rules](const Json& board, auto /*mover*/) { return readBoard(rules, board); },
                with(writeBoard),
                [rules, lexicon](const Position& position) {
                  return listMoves(rules, lexicon->graph(), boardOf(position));
                },
                with(play)},
      .chance = {with(listDraws), with(sampleDraw)},
      .secrets = {with(view)},
      .drawing = {with(pieces), with(details)},
      .samples = {with(edgeCases), with(simplerPositions)},
      .scoring = {.score = with(scoresOf), .checkMaterial = checkJoined},
      .search = {.next = with(next), .mayEnd = with(mayEnd), .mayBluff = with(mayBluff)},
      .terminal = {with(draw), with(summarise), offer},
      .banOn = with(banOn),
      .fileNotes = lexicon->list().notes,
      .clientData = [lexicon, name = word("tiles")] {
        Json data{{"notice", lexicon->list().notice}, {"tiles", name}};
        data.update(compactGraph(forwardGraph(lexicon->list())));
        return data;
      }};
  for (FileNote& note : definition.fileNotes) {
    note.option = "words";
  }
  return definition;
}

} // namespace

Engine engine() {
  return {.name = "crossword",
          .options = {numberField("players", 2, mostPlayers, "How many play"),
                      choiceField("tiles", {"english", "turkish"}, "The letters and their values"),
                      fileField("words", "The word list, with a word a line"),
                      choiceField("judge", {"list", "challenge"},
                                  "An unknown word is illegal, or stands unless it is challenged"),
                      choiceField("failedChallenge", penaltyNames, "What a wrong challenge costs")},
          .defineWith = [](Shelf shelf) -> Engine::Define {
            return std::bind_front(define, std::make_shared<Library>(std::move(shelf)));
          }};
}

} // namespace mangala::crossword
