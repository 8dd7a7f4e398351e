#include "check/recording/special_moves.h"

#include <algorithm>

namespace mangala {
namespace {

std::string_view stackAt(const FoundTurn& turn, const std::string& place) {
  const auto found = turn.sight().pieces.find(place);
  return found != turn.sight().pieces.end() ? found->second : std::string_view();
}

/// A bit for each of the places that has held something else earlier in the game.
unsigned placesDisturbed(const FoundTurn& turn, const SeenPieces& places) {
  unsigned bits = 0;
  for (const auto& [place, stack] : places) {
    const FoundTurn* earlier = &turn;
    while (earlier != nullptr && stackAt(*earlier, place) == stack) {
      earlier = earlier->parent.get();
    }
    bits = bits << 1 | (earlier != nullptr && !stack.empty() ? 1 : 0);
  }
  return bits;
}

bool wasLatelyLegal(const FoundTurn& turn, const Move& move) {
  const FoundTurn* earlier = &turn;
  for (int turns = 0; turns < 2 && (earlier = earlier->sameMoverBefore()) != nullptr; ++turns) {
    if (std::ranges::binary_search(earlier->sight().choices.moves, move)) {
      return true;
    }
  }
  return false;
}

std::optional<SpecialMoves::Setting> pickSetting(const std::vector<SpecialMoves::Setting>& settings,
                                                 Random& random) {
  // Play is less likely to come upon a setting of more places by itself.
  constexpr std::size_t ticketsOfALargeSetting = 16;
  std::vector<const SpecialMoves::Setting*> tickets;
  for (const auto& setting : settings) {
    tickets.insert(tickets.end(), setting.pieces.size() > 3 ? ticketsOfALargeSetting : 1, &setting);
  }
  return tickets.empty() ? std::nullopt : std::optional(*random.pick(tickets));
}

/// Flips the rows, and with `turnsRound` the columns too.
std::map<std::string, std::string> oppositesIn(const CellLayout& layout, bool turnsRound) {
  std::map<std::pair<int, int>, std::string> places;
  std::pair<int, int> last;
  for (const FixedCell& cell : layout.cells) {
    places[{cell.column, cell.row}] = std::to_string(&cell - layout.cells.data());
    last = {std::max(last.first, cell.column), std::max(last.second, cell.row)};
  }
  std::map<std::string, std::string> opposites;
  for (const auto& [at, place] : places) {
    const auto other =
        places.find({turnsRound ? last.first - at.first : at.first, last.second - at.second});
    opposites[place] = other != places.end() ? other->second : place;
  }
  return opposites;
}

} // namespace

SpecialMoves::SpecialMoves(const Game& game) {
  const SeenPieces start = seenPieces(game, game.start());
  for (const bool turnsRound : {false, true}) {
    oppositePlaces_ = oppositesIn(game.layout(), turnsRound);
    oppositeStacks_ = {{"", ""}};
    if (game.players() == 2 && std::ranges::all_of(start, [&](const auto& each) {
          const auto other = oppositePlaces_.contains(each.first)
                                 ? start.find(oppositePlaces_.at(each.first))
                                 : start.end();
          return other != start.end() &&
                 oppositeStacks_.emplace(each.second, other->second).first->second == other->second;
        })) {
      return;
    }
  }
  oppositePlaces_.clear();
}

std::optional<SpecialMoves::Setting> SpecialMoves::pickMirrored(Random& random) const {
  std::vector<Setting> settings;
  for (const auto& [key, needed] : needs_) {
    Setting mirrored{3 - key.first};
    for (const auto& [place, stack] : needed) {
      if (oppositePlaces_.contains(place) && oppositeStacks_.contains(stack)) {
        mirrored.pieces[oppositePlaces_.at(place)] = oppositeStacks_.at(stack);
      }
    }
    const auto isSame = [&](const auto& each) { return each.second == mirrored.pieces; };
    if (mirrored.pieces.size() == needed.size() && std::ranges::none_of(needs_, isSame)) {
      settings.push_back(std::move(mirrored));
    }
  }
  return pickSetting(settings, random);
}

std::optional<SpecialMoves::Setting> SpecialMoves::pickSeen(Random& random) const {
  std::vector<Setting> settings;
  for (const auto& [key, needed] : needs_) {
    settings.push_back({key.first, needed, hashOfParts("special", key.first, key.second)});
  }
  return pickSetting(settings, random);
}

int placesAmiss(const FoundTurn& turn, const SeenPieces& wanted) {
  return static_cast<int>(std::ranges::count_if(
      wanted, [&](const auto& each) { return stackAt(turn, each.first) != each.second; }));
}

void SpecialMoves::learnFrom(const FoundTurn& turn, Features& features) {
  constexpr std::size_t mostKnown = 40;
  constexpr int movesToASpecialOne = 20;
  // These are the places that the move changes, with what they held before it.
  SeenPieces needed = piecesChanged(turn.sight().pieces, turn.parent->sight().pieces);
  ++moves_;
  if (needed.size() < 3 || needed.size() > 6) {
    return;
  }
  const std::pair key(turn.parent->position.mover, turn.record.move);
  if (++specialMoves_ * movesToASpecialOne <= moves_ && needs_.size() < mostKnown) {
    needs_.emplace(key, std::move(needed));
  }
  if (needs_.contains(key)) {
    features.add(Worth::high, "special", key.first, key.second);
  }
}

void SpecialMoves::add(const FoundTurn& turn, Features& features) {
  if (turn.parent) {
    learnFrom(turn, features);
  }
  for (const auto& [key, needed] : needs_) {
    const auto& [player, move] = key;
    if (player != turn.position.mover ||
        std::ranges::binary_search(turn.sight().choices.moves, move)) {
      continue;
    }
    const int amiss = placesAmiss(turn, needed);
    if (amiss > (needed.size() > 3 ? 1 : 0)) {
      continue;
    }
    // A turn tells most where the move was legal a moment ago, and only one piece has been touched.
    const unsigned disturbed = placesDisturbed(turn, needed);
    const bool wasLegal = wasLatelyLegal(turn, move);
    const auto obstacle = std::ranges::find_if(
        needed, [&](auto& each) { return stackAt(turn, each.first) != each.second; });
    const std::string place = amiss > 0 ? obstacle->first : "";
    const bool isTelling = needed.size() > 3 && std::popcount(disturbed) <=
                                                    (amiss > 0 && obstacle->second.empty() ? 0 : 1);
    features.add(!isTelling               ? Worth::low
                 : wasLegal && amiss == 0 ? Worth::vital
                                          : Worth::high,
                 "withheld", player, move, place, isTelling ? stackAt(turn, place) : "", disturbed,
                 isTelling && wasLegal);
  }
}

} // namespace mangala
