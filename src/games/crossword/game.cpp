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
  // A single tile that makes two words is one play, however it is typed. Remember the typed
  // direction, so that `words` lists the typed word first.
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

Position view(const Rules& rules, const Position& position, Player viewer) {
  Position seen = positionOf(rules, viewOf(boardOf(position), viewer - 1));
  // Keep the real winner: a tie is broken by the racks, which the view hides.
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

std::string_view choiceIn(const Values& options, std::string_view name) {
  return std::get<std::string_view>(mangala::valueOf(options, name));
}

const TileSet& tilesIn(const Values& options) {
  return choiceIn(options, "tiles") == "turkish" ? turkish : english;
}

/// Caches the word lists, because the checks create a game under many sets of options.
class Library {
public:
  explicit Library(FileReader files) : files_(std::move(files)) {}

  Result<std::shared_ptr<const Lexicon>> open(const Values& options) {
    const std::string_view file = choiceIn(options, "words");
    const TileSet& tiles = tilesIn(options);
    const std::scoped_lock held(guard_);
    auto& lexicon = opened_[{std::string(file), &tiles}];
    if (!lexicon) {
      const auto text = files_.read(file);
      if (!text) {
        return text.failure();
      }
      WordList list = readWordList(*text, tiles);
      if (list.words.empty()) {
        return Failure{quote(file) + " has no word that these tiles can spell",
                       "write a word a line, as UTF-8" +
                           (list.notes.empty() ? "" : "; it has " + list.notes[0].text.help)};
      }
      lexicon = std::make_shared<Lexicon>(std::move(list), files_.cache);
    }
    return lexicon;
  }

private:
  FileReader files_;
  std::mutex guard_;
  std::map<std::pair<std::string, const TileSet*>, std::shared_ptr<const Lexicon>> opened_;
};

Result<std::shared_ptr<const Game>> create(const std::shared_ptr<Library>& library,
                                           const Values& options) {
  const auto word = std::bind_front(choiceIn, options);
  const auto opened = library->open(options);
  if (!opened) {
    return opened.failure();
  }
  const auto& lexicon = *opened;
  const Rules rules{
      &tilesIn(options), std::get<int>(mangala::valueOf(options, "players")),
      word("judge") == "challenge",
      Penalty(std::ranges::find(penaltyNames, word("failedChallenge")) - penaltyNames.begin()),
      [lexicon](std::span<const Tile> letters) { return lexicon->list().has(letters); }};
  const auto with = [&](auto function) { return std::bind_front(function, rules); };
  Description description = describe(rules, word("tiles"));
  for (const FileNote& note : lexicon->list().notes) {
    description.fileNotes.push_back({note.text, "words"});
  }
  return makeGame(
      {.description = std::move(description),
       .rules = {[rules] { return positionOf(rules, {.phase = Phase::deal}); },
                 [rules](const Json& board, auto /*mover*/) { return readBoard(rules, board); },
                 with(writeBoard),
                 [rules, lexicon](const Position& position) {
                   return listMoves(rules, lexicon->graph(), boardOf(position));
                 },
                 with(play)},
       .chance = Chance{with(listDraws), with(sampleDraw)},
       .secrets = Secrets{with(view)},
       .manyMoves =
           ManyMoves{
               .bluff = rules.hasChallenges ? std::optional(playOfUnknownWord()) : std::nullopt,
               .forms = "8H ABC →, H8 ABC ↓, swap ABC, pass",
               .isComposed =
                   [](const Position& position) { return boardOf(position).phase == Phase::turn; }},
       .scoring = Scoring{with(scoresOf)},
       .drawing = {with(pieces), with(details), with(draw), with(summarise)},
       .search = {.next = with(next), .mayWinAtOnce = with(mayEnd)},
       .samples = {.edgeCases = with(edgeCases),
                   .simplerPositions = with(simplerPositions),
                   .checkMaterial = checkJoined},
       .bans = {.find = with(banOn)}});
}

Json clientData(const std::shared_ptr<Library>& library, const Values& options) {
  const auto lexicon = library->open(options).orRefuse();
  Json data{{"notice", lexicon->list().notice}, {"tiles", choiceIn(options, "tiles")}};
  data.update(compactGraph(forwardGraph(lexicon->list())));
  return data;
}

} // namespace

Engine engine(const FileReader& files) {
  const auto library = std::make_shared<Library>(files);
  return {.name = "crossword",
          .options = {numberField("players", 2, mostPlayers, "How many play"),
                      choiceField("tiles", {"english", "turkish"}, "The letters and their values"),
                      fileField("words", "The word list, with a word a line"),
                      choiceField("judge", {"list", "challenge"},
                                  "An unknown word is illegal, or stands unless it is challenged"),
                      choiceField("failedChallenge", penaltyNames, "What a wrong challenge costs")},
          .create = std::bind_front(create, library),
          .extras = {.clientData = std::bind_front(clientData, library)}};
}

} // namespace mangala::crossword
