#include "own/remote.h"

#include "core/unicode.h"
#include "core/words.h"
#include "game/reading.h"
#include "own/steps.h"

#include <cstring>
#include <fmt/format.h>

namespace mangala {
namespace {

/// A board's text, packed into the numbers that a position holds. JSON has no zero byte.
std::vector<int> stateOf(std::string_view board) {
  std::vector<int> state(board.size() / sizeof(int) + 1);
  std::memcpy(state.data(), board.data(), board.size());
  return state;
}

SortedJson unlistedJson(const Move& move) {
  const auto number = parseInteger(move);
  return number && std::to_string(*number) == move ? SortedJson(*number) : SortedJson(move);
}

const SortedJson* findMove(const SortedJson& list, std::string_view move) {
  for (std::size_t i = 0; list.is_array() && i < list.size(); ++i) {
    // An outcome of chance has its weight beside it.
    const SortedJson& each =
        list[i].contains("weight") && list[i].contains("move") ? list[i]["move"] : list[i];
    if (each.is_string() ? each.get_ref<const std::string&>() == move : moveIn(each) == move) {
      return &each;
    }
  }
  return nullptr;
}

} // namespace

Remote::Remote(std::shared_ptr<Calls> calls, const Values& options, Description description,
               std::shared_ptr<const Game> model, bool isModule)
    : calls_(std::move(calls)), options_(compactJson(valuesJson(options))),
      description_(std::move(description)), model_(std::move(model)), isModule_(isModule) {}

std::string Remote::boardOf(const Position& position) const {
  return model_ ? compactJson(model_->rules.writeBoard(position))
                : reinterpret_cast<const char*>(position.state.data());
}

Json Remote::writeBoard(const Position& position) const {
  return model_ ? model_->rules.writeBoard(position) : Json(SortedJson::parse(boardOf(position)));
}

Call Remote::callOn(std::string_view name, const std::string& board,
                    const std::string& others) const {
  return {name, board, others + options_};
}

Call Remote::listing(const Position& position) const {
  return position.awaitsChance
             ? callOn("getChances", boardOf(position), "")
             : callOn("getValidMoves", boardOf(position), fmt::format("{},", position.mover));
}

bool Remote::awaitsChance(const std::string& board) const {
  if (!description_.hasChance && (model_ || !isModule_ || !has("getChances"))) {
    return false;
  }
  const Reply reply = ask(callOn("getChances", board, ""));
  if (!description_.hasChance && !reply.result().is_null()) {
    throw reply.wrong("outcomes, in a game without chance", "write `chance: true` in game.yaml");
  }
  return !reply.result().is_null();
}

Call Remote::moving(std::string_view name, const std::string& board, const SortedJson& move,
                    Player player) const {
  return callOn(name, board, fmt::format("{},{},", canonicalBoard(move), player));
}

Reply Remote::ask(const Call& call) const {
  return {call, calls_->answer(call)};
}

bool Remote::has(std::string_view name) const {
  if (const std::scoped_lock held(guard_); functions_.contains(name)) {
    return functions_.at(name);
  }
  const bool isThere = isModule_ ? ask({"has", "", fmt::format("\"{}\"", name)}).result() == true
                                 : answersAtTheStart(name);
  const std::scoped_lock held(guard_);
  return functions_[name] = isThere;
}

/// A command gives null for a function that it lacks. Elsewhere that could mean "nobody".
bool Remote::answersAtTheStart(std::string_view name) const {
  const std::string board = canonicalBoard(ask(callOn("initialBoard", "", "")).result());
  Call call = callOn(name, board, "");
  if (name == "isValidMove" || name == "getForbiddenMoves") {
    const Position first = start();
    const Move move = someMoves(first).front();
    call = name == "isValidMove"
               ? moving(name, board, listed(first, move).value_or(unlistedJson(move)), first.mover)
               : callOn(name, board, fmt::format("{},", first.mover));
  }
  return !ask(call).result().is_null();
}

std::optional<Player> Remote::playerOn(const std::string& board) const {
  if (!has("getPlayer")) {
    return std::nullopt;
  }
  const Reply reply = ask(callOn("getPlayer", board, ""));
  return reply.result().is_null()
             ? std::nullopt
             : std::optional(playerIn(reply, reply.result(), "player", 1, description_.players));
}

Position Remote::positionIn(const Reply& reply, const SortedJson& board, Position turn) const {
  const std::string text = !model_ || description_.hasChance ? canonicalBoard(board) : "";
  turn.awaitsChance = !turn.isOver() && awaitsChance(text);
  if (!model_) {
    turn.state = stateOf(text);
    return turn;
  }
  auto read = parseBoardJson(*model_, Json(board));
  if (!read) {
    throw reply.wrong(fmt::format("the board {}: {}", shown(board), read.failure().message),
                      "with `like`, boards are written as the built-in engine writes them\n" +
                          read.failure().help);
  }
  return {std::move((*read).state), turn.mover, turn.winner, std::move((*read).history),
          turn.awaitsChance};
}

Position Remote::start() const {
  const Reply reply = ask(callOn("initialBoard", "", ""));
  if (reply.result().is_null()) {
    throw reply.wrong("no board", "it must give the board that a game starts with");
  }
  const Player mover = playerOn(canonicalBoard(reply.result())).value_or(1);
  Position position = positionIn(reply, reply.result(), {{}, mover});
  if (description_.hasChance && isModule_ && !has("getChances")) {
    throw EngineFailure(EngineFailure::Report{
        .what = "it lacks `getChances`", .details = "game.yaml says that the game has chance"});
  }
  if (!description_.hasSecrets && !model_ && isModule_ && has("getView")) {
    throw EngineFailure(EngineFailure::Report{.what = "it has `getView`, in a game without secrets",
                                              .details = "write `secrets: true` in game.yaml"});
  }
  if (!position.awaitsChance && listMoves(position).empty()) {
    throw ask(listing(position))
        .wrong("no move at the start",
               "players count from 1; if chance moves first, write `chance: true` in game.yaml");
  }
  return position;
}

Result<Position> Remote::readBoard(const Json& given, std::optional<Player> mover) const {
  if (model_) {
    return model_->rules.readBoard(given, mover);
  }
  if (given.is_null()) {
    return Failure{"there is no board here", "write `start`, or a board as the engine has it"};
  }
  const std::string board = canonicalBoard(given);
  Position position{stateOf(board), playerOn(board).value_or(mover.value_or(1))};
  position.awaitsChance = awaitsChance(board);
  if (!position.awaitsChance && listMoves(position).empty()) {
    // Only `applyMove` names a winner, so here the points must do.
    const auto points = score(position);
    const auto most = std::ranges::max_element(points);
    position.mover = nobody;
    position.winner = std::ranges::count(points, *most) == 1
                          ? static_cast<Player>(most - points.begin()) + 1
                          : nobody;
  }
  return position;
}

std::vector<Move> Remote::listMoves(const Position& position) const {
  return movesIn(ask(listing(position)), description_.layout);
}

std::vector<WeightedMove> Remote::outcomes(const Position& position) const {
  const Reply reply = ask(listing(position));
  auto listed = chancesIn(reply, description_.layout);
  if (!listed) {
    throw reply.wrong("null where chance moves",
                      "it must list the outcomes, or give an empty list");
  }
  return std::move(*listed);
}

Move Remote::sample(const Position& position, int seed) const {
  const Reply reply = ask(callOn("sampleChance", boardOf(position), fmt::format("{},", seed)));
  if (reply.result().is_null()) {
    throw reply.wrong("nothing, or the engine lacks it",
                      "`getChances` gave an empty list, which means too many to list; where a "
                      "player moves, it must give null");
  }
  return checkedMove(reply, reply.result(), description_.layout);
}

std::vector<Move> Remote::someMoves(const Position& position) const {
  if (!position.awaitsChance) {
    return listMoves(position);
  }
  const auto listed = outcomes(position);
  return listed.empty() ? std::vector{sample(position, 1)} : namesOf(listed, &WeightedMove::move);
}

bool Remote::isSampled(const Position& position) const {
  return position.awaitsChance && outcomes(position).empty();
}

bool Remote::acceptsUnlisted(const Position& position, const Move& move) const {
  // An outcome that is missing from a list would have no weight.
  if (position.awaitsChance && !isSampled(position)) {
    return false;
  }
  if (position.awaitsChance && !has("isValidMove")) {
    throw EngineFailure(
        EngineFailure::Report{.what = "it lacks `isValidMove`",
                              .details = "that judges the outcomes that are not listed"});
  }
  return moveIn(move) && !description_.layout.movesAreCells && has("isValidMove") &&
         ask(moving("isValidMove", boardOf(position), unlistedJson(move), position.mover))
                 .result() == true;
}

std::optional<SortedJson> Remote::listed(const Position& position, std::string_view move) const {
  const Reply reply = ask(listing(position));
  const SortedJson* found = findMove(reply.result(), move);
  // Judging the whole list for each of its moves would take too long.
  if (found != nullptr) {
    checkedMove(reply, *found, description_.layout);
  } else if (!position.awaitsChance) {
    movesIn(reply, description_.layout);
  }
  return found != nullptr ? std::optional<SortedJson>(std::in_place, *found) : std::nullopt;
}

Reply Remote::applied(const Position& position, const Move& move) const {
  const std::string board = boardOf(position);
  const Reply moves = ask(listing(position));
  const SortedJson* own = findMove(moves.result(), move);
  return ask(
      moving("applyMove", board, own != nullptr ? *own : unlistedJson(move), position.mover));
}

Position Remote::next(const Position& position, const Move& move) const {
  const Reply reply = applied(position, move);
  return positionIn(reply, reply["board"], turnIn(reply, description_.players));
}

void Remote::prepare(std::span<const Search::Query> queries) const {
  std::vector<Call> calls;
  for (const auto& query : queries) {
    calls.push_back(listing(query.position));
  }
  calls_->prefetch(calls);
  std::vector<Call> moves;
  for (std::size_t i = 0; i < queries.size(); ++i) {
    const auto& [position, wanted, isShown] = queries[i];
    // A fault here counts only once the answer is needed.
    const auto answer = calls_->answer(calls[i]);
    for (const Move& move : wanted) {
      if (const SortedJson* own = findMove(answer->result, move)) {
        moves.push_back(moving("applyMove", calls[i].board, *own, position.mover));
        if (isShown && has("isValidMove")) {
          moves.push_back(moving("isValidMove", calls[i].board, *own, position.mover));
        }
      }
    }
  }
  calls_->prefetch(moves);
  prepareChance(moves);
  prepareShowing(queries);
}

void Remote::prepareChance(const std::vector<Call>& moves) const {
  std::vector<Call> calls;
  for (std::size_t i = 0; description_.hasChance && i < moves.size(); ++i) {
    const auto answer = calls_->answer(moves[i]);
    if (answer->result.contains("board") && answer->result.contains("nextPlayer")) {
      calls.push_back(callOn("getChances", canonicalBoard(answer->result["board"]), ""));
    }
  }
  calls_->prefetch(std::move(calls));
}

void Remote::prepareShowing(std::span<const Search::Query> queries) const {
  std::vector<Call> calls;
  for (const auto& [position, moves, isShown] : queries) {
    for (std::size_t i = 0; isShown && i < moves.size(); ++i) {
      const Position after = next(position, moves[i]);
      const std::string board = boardOf(after);
      if (!after.isOver() && has("getPlayer")) {
        calls.push_back(callOn("getPlayer", board, ""));
      }
      if (!model_ && has("getScore")) {
        calls.push_back(callOn("getScore", board, ""));
      }
      if (!description_.layout.isText && !(model_ && model_->measure)) {
        calls.insert(calls.end(),
                     {callOn("getPieces", boardOf(position), ""), callOn("getPieces", board, "")});
      }
    }
  }
  calls_->prefetch(std::move(calls));
}

std::optional<Measures> Remote::measured(const Reply& reply, const Outcome& bare) const {
  if (!model_ || !model_->measure) {
    return std::nullopt;
  }
  std::vector<int> path;
  for (const auto& cell : reply["path"]) {
    path.push_back(std::get<int>(cellIn(reply, cell, "cell in `path`", description_.layout)));
  }
  auto measures = model_->measure(bare, path);
  if (!measures) {
    throw reply.wrong(
        fmt::format("the board {}, and {}", shown(reply["board"]), measures.failure().message),
        measures.failure().help);
  }
  return std::move(*measures);
}

Outcome Remote::outcomeOf(const Position& position, const Move& move) const {
  const Reply reply = applied(position, move);
  Outcome outcome{position, move,
                  positionIn(reply, reply["board"], turnIn(reply, description_.players))};
  if (const SortedJson& said = reply["awaitsChance"];
      said.is_boolean() && said != outcome.after.awaitsChance) {
    throw reply.wrong(shown(said) + " as `awaitsChance`",
                      description_.hasChance
                          ? "`getChances` says otherwise of " + shown(reply["board"])
                          : "write `chance: true` in game.yaml");
  }
  const auto measures = measured(reply, outcome);
  outcome.facts = factsIn(reply, description_.facts, measures ? measures->facts : Values());
  return outcome;
}

Result<Outcome> Remote::play(const Position& position, std::string_view typed) const {
  const Move move(trim(typed));
  if (!position.isOver() && listed(position, move)) {
    return outcomeOf(position, move);
  }
  if (model_) {
    // It knows other spellings of a move, and whose move it is.
    const auto theirs = model_->rules.play(position, typed);
    if (theirs && (listed(theirs->before, theirs->move) ||
                   ((position.awaitsChance || description_.hasManyMoves) &&
                    acceptsUnlisted(position, theirs->move)))) {
      return outcomeOf(theirs->before, theirs->move);
    }
    return theirs ? refusal(theirs->before, theirs->move) : theirs.failure();
  }
  if (position.isOver()) {
    return Failure{"the game is over on this board, or this player has no move",
                   "choose a board where play goes on"};
  }
  for (const Move& each : isSampled(position) ? std::vector<Move>() : someMoves(position)) {
    if (plainTyping(each) == move) {
      return outcomeOf(position, each);
    }
  }
  if (acceptsUnlisted(position, move)) {
    return outcomeOf(position, move);
  }
  return refusal(position, move);
}

Failure Remote::refusal(const Position& position, std::string_view typed) const {
  constexpr std::size_t mostListed = 40;
  Names moves = someMoves(position);
  if (moves.size() > mostListed) {
    moves.resize(mostListed);
    moves.emplace_back("…");
  }
  std::string why = "is not a legal move";
  for (const ForbiddenMove& each : forbiddenMoves(position)) {
    why = each.move == typed ? "is forbidden by the ban " + quote(each.ban) : why;
  }
  if (const auto forbidden = banOn(position, typed)) {
    why = "is forbidden by the ban " + quote(forbidden->ban);
  }
  return {quote(typed) + " " + why,
          position.awaitsChance
              ? "chance moves here, and can play " + join(moves)
              : fmt::format("player {} can play {}", position.mover, join(moves))};
}

Position Remote::view(const Position& position, Player viewer) const {
  const Reply reply = ask(callOn("getView", boardOf(position), fmt::format("{},", viewer)));
  if (reply.result().is_null()) {
    throw reply.wrong("nothing, or the engine lacks it",
                      "the game has secrets, so it must give the board as that player knows it");
  }
  return positionIn(reply, reply.result(), {{}, position.mover, position.winner});
}

std::optional<ForbiddenMove> Remote::banOn(const Position& position, std::string_view typed) const {
  const Move move(trim(typed));
  if (!description_.hasManyMoves || position.isOver() || position.awaitsChance || !moveIn(move) ||
      (isModule_ && !has("getBan"))) {
    return std::nullopt;
  }
  const Reply reply = ask(moving("getBan", boardOf(position), unlistedJson(move), position.mover));
  if (reply.result().is_null()) {
    return std::nullopt;
  }
  if (listed(position, move) || acceptsUnlisted(position, move)) {
    throw reply.wrong("a ban on a legal move", "a move is legal or forbidden, not both");
  }
  return banIn(reply, reply.result(), move, description_);
}

std::vector<Piece> Remote::pieces(const Position& position) const {
  if (model_ && model_->measure) {
    return model_->drawing.pieces(position);
  }
  if (description_.layout.isText) {
    return {};
  }
  const Reply reply = ask(callOn("getPieces", boardOf(position), ""));
  if (reply.result().is_null()) {
    throw reply.wrong("nothing, or the engine lacks it",
                      "the look has a layout, and so needs to know what stands where");
  }
  auto pieces = piecesIn(reply, reply.result(), description_.layout);
  for (const Piece& piece : pieces) {
    if (piece.ofPlayer != nobody) {
      playerIn(reply, piece.ofPlayer, "`ofPlayer`", 1, description_.players);
    }
  }
  return pieces;
}

Json Remote::details(const Outcome& outcome) const {
  const Reply reply = applied(outcome.before, outcome.move);
  // Whatever is recorded may be played in a client, which trusts each of these functions.
  const Position& after = outcome.after;
  if (const auto told = after.isOver() ? std::nullopt : playerOn(boardOf(after));
      told && told != after.mover) {
    throw reply.wrong(fmt::format("`nextPlayer` {}, but `getPlayer` says {}", after.mover, *told),
                      "the board afterwards is " + shown(reply["board"]));
  }
  if (description_.hasUnlistedMoves && !has("isValidMove")) {
    throw EngineFailure(
        EngineFailure::Report{.what = "it lacks `isValidMove`",
                              .details = "game.yaml says that some moves are unlisted"});
  }
  if (const auto own = has("isValidMove") ? listed(outcome.before, outcome.move) : std::nullopt) {
    const Reply valid =
        ask(moving("isValidMove", boardOf(outcome.before), *own, outcome.before.mover));
    if (valid.result() != true) {
      throw valid.wrong(shown(valid.result()) + " for a move that it lists", "");
    }
  }
  const auto measures = measured(reply, outcome);
  Json details = measures ? measures->details() : Json::object();
  details.update(detailsIn(reply, description_));
  if (!details.contains("steps") && !description_.layout.cells.empty()) {
    details["steps"] =
        stepsBetween(pieces(outcome.before), pieces(after), details.value("path", Json()));
  }
  if (const Json steps = details.value("steps", Json::array()); !steps.empty()) {
    details.emplace("path", Json(steps[0]["cells"]));
  }
  return details;
}

std::vector<int> Remote::score(const Position& position) const {
  if (model_) {
    return model_->scoring.score(position);
  }
  if (has("getScore")) {
    if (const Reply reply = ask(callOn("getScore", boardOf(position), ""));
        !reply.result().is_null()) {
      return scoreIn(reply, description_.players);
    }
  }
  std::vector<int> points(description_.players);
  if (position.winner > nobody) {
    points.at(*position.winner - 1) = 1;
  }
  return points;
}

std::vector<ForbiddenMove> Remote::forbiddenMoves(const Position& position) const {
  if (position.isOver() || position.awaitsChance || !has("getForbiddenMoves")) {
    return {};
  }
  const Reply reply =
      ask(callOn("getForbiddenMoves", boardOf(position), fmt::format("{},", position.mover)));
  auto moves =
      reply.result().is_null() ? std::vector<ForbiddenMove>() : forbiddenIn(reply, description_);
  for (const ForbiddenMove& each : moves) {
    if (listed(position, each.move)) {
      throw reply.wrong(quote(each.move) + ", which `getValidMoves` lists too",
                        "a move is legal or forbidden, not both");
    }
  }
  return moves;
}

} // namespace mangala
