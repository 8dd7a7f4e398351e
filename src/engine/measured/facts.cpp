#include "engine/measured/facts.h"

#include "base/strings.h"
#include "engine/measured/lines.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

namespace mangala {
namespace {

std::set<int> occupiedCells(const std::vector<Piece>& pieces) {
  std::set<int> held;
  for (const Piece& piece : pieces) {
    if (piece.count != 0) {
      held.insert(std::get<int>(piece.cell));
    }
  }
  return held;
}

int leadInPieces(const Game& game, const std::vector<Piece>& pieces, Player player) {
  const Sides& sides = game.sides();
  int lead = 0;
  for (const Piece& piece : pieces) {
    const Player owner = sides.ownerOf(piece);
    lead += owner == nobody
                ? 0
                : (game.teams().areTogether(owner, player) ? 1 : -1) * piece.count.value_or(1);
  }
  return lead;
}

/// The reading of one move. It compares the pieces only if some fact needs them.
class Reading {
public:
  Reading(const Game& game, const Outcome& outcome)
      : game_(&game), before_(&outcome.before), after_(&outcome.after), move_(outcome.move) {}

  Value of(std::string_view fact) { return isReadOffPieces(fact) ? ofPieces(fact) : ofTurn(fact); }

private:
  int movesAt(const Position& position) const {
    return static_cast<int>(position.awaitsChance ? game_->chanceOutcomes(position).size()
                                                  : game_->legalMoves(position).size());
  }

  Value ofTurn(std::string_view fact) const {
    const Player mover = before_->mover;
    if (fact == "playsAgain") {
      return !before_->awaitsChance && after_->mover == mover;
    }
    if (fact == "isPass") {
      return isPass(Move(move_));
    }
    if (fact == "opponentStuck") {
      // A board without moves is read as a game that is over.
      const Player opponent = mover % game_->players() + 1;
      return after_->mover != opponent && !game_->teams().arePartners(opponent, mover) &&
             game_->readBoard(game_->writeBoard(*after_), opponent)->isOver();
    }
    if (fact == "choices" || fact == "replies") {
      return movesAt(fact == "choices" ? *before_ : *after_);
    }
    const std::vector<int> score = game_->score(*after_);
    return fact == "scoreGain" ? score.at(mover - 1) - game_->score(*before_).at(mover - 1)
                               : game_->teams().leadIn(score, mover);
  }

  Value ofPieces(std::string_view fact) {
    const CellLayout& layout = game_->layout();
    if (!changes_) {
      pieces_ = piecesOnBoard(game_->pieces(*after_));
      sides_ = &game_->sides();
      piecesBefore_ = piecesOnBoard(game_->pieces(*before_));
      changes_ = changesBetween(layout, *sides_, piecesBefore_, pieces_, before_->mover);
    }
    const auto& [moved, placed, taken, turned, movedKind, newKind, takenKind, from, to, victims] =
        *changes_;
    if (fact == "inLine") {
      return to ? longestLineThrough(layout, pieces_, *to) : 0;
    }
    if (fact == "passedOver") {
      return from ? piecesBetween(layout, piecesBefore_, *from, *to) : 0;
    }
    if (fact == "atBottom") {
      return to && isAtBottom(layout, occupiedCells(pieces_), *to);
    }
    if (fact == "emptyCells") {
      return static_cast<int>(layout.cells.size() - occupiedCells(pieces_).size());
    }
    const Sides& sides = *sides_;
    const Player mover = before_->mover;
    if (fact == "takenBy") {
      return mannerOfTaking(layout, sides, *changes_, pieces_);
    }
    if (fact == "pieceLead") {
      return leadInPieces(*game_, pieces_, mover);
    }
    if (fact == "farRow") {
      const int farthest =
          mover == sides.atTop ? std::ranges::max(layout.cells, {}, &FixedCell::row).row : 0;
      return from && layout.cells[*to].row == farthest;
    }
    const Way way = from ? wayBetween(layout, *from, *to) : Way();
    return valueOf({{"moved", moved},
                    {"placed", placed},
                    {"taken", taken},
                    {"turned", turned},
                    {"movedKind", movedKind},
                    {"newKind", newKind},
                    {"takenKind", takenKind},
                    {"direction", from ? way.direction() : none},
                    {"distance", way.length()},
                    {"forward", mover == sides.atTop ? way.down : -way.down}},
                   fact);
  }

  const Game* game_;
  const Position* before_;
  const Position* after_;
  std::string_view move_;
  const Sides* sides_ = nullptr;
  std::vector<Piece> piecesBefore_;
  std::vector<Piece> pieces_;
  std::optional<PieceChanges> changes_;
};

} // namespace

std::vector<Field> measurableFacts(const std::vector<Interned>& kinds) {
  constexpr int most = 2'000'000'000;
  std::vector<Interned> choices{none};
  std::ranges::remove_copy(kinds, std::back_inserter(choices), none);
  std::vector<Field> facts{
      flagField("playsAgain", "The mover has the next turn too"),
      flagField("isPass", "The move is a pass"),
      numberField("scoreGain", -most, most, "The points that the mover gained"),
      numberField("lead", -most, most, "The mover's points less the best opponent's, afterwards"),
      numberField("choices", 0, most, "The legal moves before the move"),
      numberField("replies", 0, most, "The legal moves after the move"),
      flagField("opponentStuck", "The player after the mover has no legal move afterwards"),
      numberField("placed", 0, most, "The pieces that came onto the board"),
      numberField("moved", 0, most, "The pieces that went to another cell"),
      choiceField("movedKind", choices, "The kind of piece that was moved"),
      choiceField("direction", {none, "straight", "diagonal", "leap"},
                  "The way that the piece went"),
      numberField("distance", 0, most, "The rows or columns that the piece crossed"),
      numberField("forward", -most, most, "The rows that the piece advanced"),
      numberField("passedOver", 0, most, "The pieces that stood in the moved piece's way"),
      flagField("farRow", "The moved piece ended on the mover's farthest row"),
      flagField("atBottom", "The piece played has no empty cell below it in its column"),
      choiceField("newKind", choices, "The kind that the moved piece became"),
      numberField("taken", 0, most, "The pieces that left the board"),
      choiceField("takenKind", choices, "The kind of piece that left the board"),
      numberField("turned", 0, most, "The pieces that changed their kind where they stood"),
      choiceField("takenBy", {none, "landing", "jumping", "enclosing", "surrounding", "otherwise"},
                  "How pieces were taken or turned"),
      numberField("pieceLead", -most, most, "The mover's pieces less the opponents', afterwards"),
      numberField("inLine", 0, most, "The longest line of one kind through the piece played"),
      numberField("emptyCells", 0, most, "The cells without a piece, afterwards")};
  std::ranges::for_each(facts, [](Field& fact) { fact.isMeasured = true; });
  return facts;
}

bool needsSquares(std::string_view fact) {
  return fact == "direction" || fact == "distance" || fact == "passedOver" || fact == "atBottom" ||
         fact == "takenBy" || fact == "inLine";
}

bool isReadOffPieces(std::string_view fact) {
  return fact != "playsAgain" && fact != "isPass" && fact != "scoreGain" && fact != "lead" &&
         fact != "choices" && fact != "replies" && fact != "opponentStuck";
}

void addMeasuredFacts(const Game& game, Outcome& outcome) {
  Reading reading(game, outcome);
  for (const Field& fact : game.facts()) {
    if (fact.isMeasured) {
      outcome.facts.push_back({fact.name, reading.of(fact.name)});
    }
  }
}

bool measures(const Game& game, std::string_view fact) {
  const Field* field = findNamed(game.facts(), fact);
  return field != nullptr && field->isMeasured;
}

void mendStepOfPromotion(const Game& game, const Outcome& outcome, Json& details) {
  const Json steps = details.value("steps", Json::array());
  if (!measures(game, "newKind") || valueOf(outcome.facts, "newKind") == Value(none) ||
      steps.empty() || steps[0]["kind"] != "place") {
    return;
  }
  const auto changes =
      changesBetween(game.layout(), game.sides(), piecesOnBoard(game.pieces(outcome.before)),
                     piecesOnBoard(game.pieces(outcome.after)), outcome.before.mover);
  if (changes.from) {
    details["steps"][0] = {
        {"kind", "move"}, {"from", *changes.from}, {"cells", {changes.to.value()}}};
  }
}

MoveUse useForMeasuring(const Game& game) {
  const auto isDrawn = [](const Field& fact) {
    return fact.isMeasured && fact.name != "playsAgain" && fact.name != "isPass" &&
           fact.name != "opponentStuck" && fact.name != "choices";
  };
  return measures(game, "replies")                    ? MoveUse::seen
         : std::ranges::any_of(game.facts(), isDrawn) ? MoveUse::drawn
                                                      : MoveUse::played;
}

} // namespace mangala
