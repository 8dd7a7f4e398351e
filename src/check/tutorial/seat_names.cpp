#include "check/tutorial/seat_names.h"

namespace mangala {

std::string seatNameKey(int player) {
  return "SeatName" + std::to_string(player);
}

std::map<std::string, Message> wordsWithSeatNames(const Translator& t) {
  if (!hasSeatNames(t)) {
    return {};
  }
  const auto forEachSeat = [&](const std::string& sentenceKey) {
    Part choice{Part::Kind::plural, "player"};
    for (int player = 1; t.has(seatNameKey(player)); ++player) {
      const std::string name = t(seatNameKey(player));
      choice.branches.push_back(
          {"=" + std::to_string(player),
           {{Part::Kind::text, sentenceKey.empty() ? name : t(sentenceKey, {{"name", name}})}}});
    }
    choice.branches.back().name = "other";
    return Message{choice};
  };
  const Message name = forEachSeat("");
  const Message turn = forEachSeat("SeatsTurn");
  return {{"PictureOpponent", name},
          {"PicturePartner", name},
          {"PlayerName", name},
          {"SideName", name},
          {"PlayersTurn", turn},
          {"PartnersTurn", turn},
          {"PlayerWins", forEachSeat("SeatWins")}};
}

} // namespace mangala
