#include "check/drafting/phrases.h"

#include "check/mining/choice_groups.h"
#include "check/mining/roles.h"

#include <algorithm>
#include <fmt/format.h>

namespace mangala {
namespace {

using Kind = Condition::Kind;

/// How to speak of a measured number. `{}` in `counting` stands for an amount such as "2 pieces".
struct WaysToCount {
  std::string_view counting;
  std::string_view unit;
  std::string_view noun;
};

const std::map<std::string_view, WaysToCount> measuredNumbers{
    {"scoreGain", {"you score {}", "point", "the number of points that you score"}},
    {"lead", {"you lead by {}", "point", "your lead"}},
    {"choices", {"you have {}", "legal move", "the number of your legal moves"}},
    {"replies", {"the next player has {}", "legal move", "the number of replies"}},
    {"placed", {"you put down {}", "piece", "the number of pieces put down"}},
    {"moved", {"you move {}", "piece", "the number of pieces moved"}},
    {"distance", {"the piece goes {}", "square", "the number of squares that the piece goes"}},
    {"forward", {"the piece advances {}", "row", "the number of rows that the piece advances"}},
    {"passedOver", {"the piece jumps over {}", "piece", "the number of pieces jumped over"}},
    {"taken", {"you take {}", "piece", "the number of pieces taken"}},
    {"turned", {"you turn over {}", "piece", "the number of pieces turned over"}},
    {"pieceLead", {"you have {} more than your opponent", "piece", "your lead in pieces"}},
    {"inLine", {"you have {} in a line", "piece", "the length of your line"}},
    {"emptyCells", {"you leave {} empty", "square", "the number of empty squares"}}};

/// Whole phrases by `conditionText`, each followed by its opposite.
const std::map<std::string, std::pair<std::string, std::string>> setPhrases{
    {"endsGame is true", {"the game ends", "the game goes on"}},
    {"result is none", {"the game goes on", "the game ends"}},
    {"result is win", {"you win", "you do not win"}},
    {"result is loss", {"you lose", "you do not lose"}},
    {"result is draw", {"you draw the game", "you do not draw the game"}},
    {"playsAgain is true", {"you move again", "you do not move again"}},
    {"isPass is true", {"you pass", "you do not pass"}},
    {"opponentStuck is true",
     {"your opponent has no legal move", "your opponent has a legal move"}},
    {"farRow is true", {"the piece reaches the far row", "the piece does not reach the far row"}},
    {"atBottom is true",
     {"the piece falls to the lowest empty square of its column",
      "the piece has an empty square below it"}},
    {"takenBy is none", {"you take no piece", "you take a piece"}},
    {"takenBy is landing",
     {"you take by landing on the piece", "you do not take by landing on a piece"}},
    {"takenBy is jumping", {"you take by jumping over each piece", "you do not take by jumping"}},
    {"takenBy is enclosing",
     {"you enclose a line of your opponent’s pieces between the piece that you play and another of "
      "yours",
      "you enclose no pieces"}},
    {"takenBy is surrounding",
     {"you surround the pieces that you take by filling the last empty square beside them",
      "you surround no pieces"}},
    {"takenBy is otherwise", {"you take a piece from afar", "you take no piece from afar"}},
    {"pieceLead is at least 1",
     {"you have more pieces than your opponent", "you do not have more pieces"}},
    {"pieceLead is at most -1",
     {"you have fewer pieces than your opponent", "you do not have fewer pieces"}},
    {"pieceLead is 0", {"both players have as many pieces", "one player has more pieces"}},
    {"lead is at least 1", {"you have the most points", "you do not have the most points"}},
    {"lead is at most -1", {"you have fewer points", "you do not have fewer points"}},
    {"lead is 0", {"the points are level", "the points are not level"}},
    {"forward is at least 1", {"the piece goes forward", "the piece does not go forward"}},
    {"forward is at most -1", {"the piece goes backward", "the piece does not go backward"}},
    {"forward is at least 0", {"the piece does not go backward", "the piece goes backward"}},
    {"passedOver is 0", {"the piece does not jump over another", "the piece jumps over another"}},
    {"passedOver is 1",
     {"the piece jumps over exactly one piece", "the piece does not jump over exactly one piece"}},
    {"forward is 0", {"the piece stays on its row", "the piece leaves its row"}},
    {"emptyCells is 0", {"the board is full", "the board is not full"}},
    {"movedKind is none", {"you move no piece", "you move a piece"}},
    {"takenKind is none", {"you take no piece", "you take a piece"}},
    {"newKind is none", {"the piece is not promoted", "the piece is promoted"}},
    {"direction is none", {"no piece changes its place", "a piece changes its place"}},
    {"direction is straight",
     {"the piece goes along a row or a column", "the piece does not go along a row or a column"}},
    {"direction is diagonal", {"the piece goes diagonally", "the piece does not go diagonally"}},
    {"direction is straight or direction is diagonal",
     {"the piece goes along a row, a column or a diagonal",
      "the piece goes neither straight nor diagonally"}},
    {"direction is leap",
     {"the piece goes neither straight nor diagonally",
      "the piece goes along a row, a column or a diagonal"}}};

bool isParticiple(const std::string& words) {
  if (words.find(' ') != std::string::npos) {
    return false;
  }
  return (words.ends_with("ed") && !words.ends_with("eed") && words.size() > 4) ||
         isOneOf(words, "taken sown drawn thrown eaten left won lost dealt laid hit");
}

/// Whether the word ends as a plural or a verb does: `stones` and `wins`, but not `bonus` or
/// `pass`.
bool hasEndingS(std::string_view word) {
  return word.ends_with('s') && !word.ends_with("ss") && !word.ends_with("us") &&
         !word.ends_with("is");
}

std::string withArticle(const std::string& words) {
  return (std::string_view("aeiou").find(words.front()) != std::string::npos ? "an " : "a ") +
         words;
}

/// "a or b", and "a, b, or c". The last comma keeps items of several words apart.
std::string listOf(const Names& items, std::string_view conjunction) {
  return joinWithLast(items, fmt::format("{} {} ", items.size() > 2 ? "," : "", conjunction));
}

/// The fact's `about` as the middle of a sentence, or an empty text if it has none. Nothing in it
/// is special to ICU.
std::string aboutOf(const Field& fact) {
  std::string about(fact.meaning == fact.name ? ""
                                              : fact.meaning.substr(0, fact.meaning.find(';')));
  std::erase_if(about,
                [](char c) { return std::string_view("{}#`<>").find(c) != std::string::npos; });
  return about.empty() ? "" : replaceAll(lowerCase(about.substr(0, 1)) + about.substr(1), "'", "’");
}

std::string nounOf(const Field& fact) {
  if (const auto measured = measuredNumbers.find(fact.name);
      fact.isMeasured && measured != measuredNumbers.end()) {
    return std::string(measured->second.noun);
  }
  const std::string about = aboutOf(fact);
  const std::string words = about.empty() ? wordsOfName(fact.name) : about;
  if (isOneOf(words.substr(0, words.find(' ')),
              "the what how its whose who where which your a an")) {
    return words;
  }
  if (fact.kind == Field::Kind::number && about.empty() && isParticiple(words)) {
    return "the number " + words;
  }
  const bool isPlural =
      !about.empty() || hasEndingS(words) || words.find("s ") != std::string::npos;
  return (fact.kind == Field::Kind::number && isPlural ? "the number of " : "the ") + words;
}

std::string phraseOfFlag(const Field& fact, bool isSo) {
  if (const std::string about = aboutOf(fact); !about.empty()) {
    return isSo ? about : "it is not so that " + about;
  }
  const std::string words = wordsOfName(fact.name);
  const std::string first = words.substr(0, words.find(' '));
  const std::string rest = words.substr(first.size());
  const char* negative = isSo ? "" : " not";
  if (first == "is" || first == "onto" || first == "from" || first == "in") {
    return fmt::format("the move is{}{}", negative, first == "is" ? rest : " " + words);
  }
  if (first == "was") {
    return fmt::format("you were{}{}", negative, rest);
  }
  if (first == "has") {
    return fmt::format("the move has{}{}", isSo ? "" : " no", rest);
  }
  if (first == "can") {
    return fmt::format("{} can{}{}", rest == " reply" ? "your opponent" : "you", isSo ? "" : "not",
                       rest);
  }
  if (isParticiple(words)) {
    return (isSo ? "something is " : "nothing is ") + words;
  }
  if (hasEndingS(first)) {
    return isSo ? "the move " + words : "it is not so that the move " + words;
  }
  return isSo ? "there is " + withArticle(words) : "there is no " + words;
}

std::string phraseOfChoice(const Field& fact, const ChoiceGroup& values, bool isSo) {
  const std::string name = wordsOfName(fact.name);
  const bool isPassive = isParticiple(name) && aboutOf(fact).empty();
  if (values.front() == none) {
    return isPassive ? (isSo ? "nothing is " : "something is ") + name
           : isSo    ? "there is no " + name
                     : "there is " + withArticle(name);
  }
  if (fact.isMeasured) {
    const Names kinds = namesOfGroup(values);
    const auto inWords = [](const std::string& kind) { return withArticle(wordsOfName(kind)); };
    const std::string piece = kinds.front().size() > 2 ? listOf(namesOf(kinds, inWords), "or")
                                                       : "a piece marked " + listOf(kinds, "or");
    return fact.name == "newKind"
               ? fmt::format("the piece {} {}", isSo ? "becomes" : "does not become", piece)
               : fmt::format("you {}{} {}", isSo ? "" : "do not ",
                             fact.name == "movedKind" ? "move" : "take", piece);
  }
  const std::string words = listOf(namesOf(values, wordsOfName), "or");
  return isPassive ? fmt::format("{} is {}", isSo ? withArticle(words) : "no " + words, name)
                   : fmt::format("{} is {}{}", nounOf(fact), isSo ? "" : "not ", words);
}

/// A number of pieces or of squares, such as "no pieces" or "at least one piece".
std::string amountOf(const std::string& relation, const std::string& number,
                     std::string_view unit) {
  if (number == "zero") {
    return fmt::format("no {}s", unit);
  }
  return fmt::format("{}{} {}{}", relation, number, unit, number == "one" ? "" : "s");
}

std::string boundInWords(const Condition& comparison) {
  const int bound = std::get<int>(comparison.value);
  if (bound == 0 && comparison.kind == Kind::equals) {
    return "zero";
  }
  if (bound == 1) {
    return "one";
  }
  return comparison.boundText.empty() ? std::to_string(bound) : "{" + comparison.boundText + "}";
}

std::string phraseOfNumber(const Game& game, const Field& fact, const Condition& comparison,
                           bool isSo) {
  static const std::map<Kind, std::string> relations{{Kind::equals, ""},
                                                     {Kind::atLeast, "at least "},
                                                     {Kind::atMost, "at most "},
                                                     {Kind::above, "more than "},
                                                     {Kind::below, "less than "}};
  const int bound = std::get<int>(comparison.value);
  const char* negative = isSo ? "" : "not ";
  if (comparison.kind == Kind::multipleOf) {
    return fmt::format("{} is {}", nounOf(fact), isSo ? "even" : "odd");
  }
  if (comparison.isExtreme) {
    const auto& [counting, unit, noun] = measuredNumbers.at(fact.name);
    return fmt::format(fmt::runtime(counting), fmt::format("as many {}s as possible", unit));
  }
  const std::string& relation = relations.at(comparison.kind);
  if (!comparison.addedFact.empty()) {
    return fmt::format("{} is {}{}{}{}", nounOf(fact), negative, relation,
                       bound == 0  ? ""
                       : bound > 0 ? "one more than "
                                   : "one less than ",
                       nounOf(*findNamed(game.facts(), comparison.addedFact)));
  }
  const std::string number = boundInWords(comparison);
  const bool isNone = bound == 0 && comparison.kind == Kind::equals;
  const bool isSome = bound == 1 && comparison.kind == Kind::atLeast;
  if (fact.isMeasured && isSo) {
    const auto& [counting, unit, noun] = measuredNumbers.at(fact.name);
    return fmt::format(fmt::runtime(counting), amountOf(relation, number, unit));
  }
  const std::string name = wordsOfName(fact.name);
  if ((isNone || isSome) && isParticiple(name) && aboutOf(fact).empty()) {
    return (isSome == isSo ? "something is " : "nothing is ") + name;
  }
  return fmt::format("{} is {}{}{}", nounOf(fact), negative, relation, number);
}

/// `what` is the phrase for the move that is recalled.
std::string phraseOfPast(const Recollection& recalled, const std::string& what, bool isSo) {
  if (!recalled.isPrevious) {
    return fmt::format("you have {} made a move where {}", isSo ? "already" : "not yet", what);
  }
  return fmt::format("the move before was {}{}", isSo ? "" : "not ",
                     recalled.of == is("isPass", true)
                         ? "a pass"
                         : "one where " + replaceAll(what, "you ", "they "));
}

std::string phrase(const Game& game, const Condition& condition, bool isSo,
                   const std::vector<Recollection>& recollections) {
  if (condition.kind == Kind::negation) {
    return phrase(game, condition.parts.front(), !isSo, recollections);
  }
  if (const Recollection* recalled = findNamed(recollections, condition.fact)) {
    return phraseOfPast(*recalled, phrase(game, recalled->of, true, recollections), isSo);
  }
  const auto facts = factsTested(condition);
  const Field* fact = facts.size() == 1 || !condition.fact.empty()
                          ? findNamed(game.facts(), facts.front())
                          : nullptr;
  if (condition.value == Value(false) && !condition.fact.empty()) {
    return phrase(game, is(condition.fact, true), !isSo, recollections);
  }
  const bool hasKnownMeaning =
      fact != nullptr && (fact->isMeasured || fact->name == "result" || fact->name == "endsGame");
  if (const auto set = setPhrases.find(conditionText(condition));
      hasKnownMeaning && set != setPhrases.end()) {
    return isSo ? set->second.first : set->second.second;
  }
  if (!condition.fact.empty()) {
    return fact->kind == Field::Kind::flag ? phraseOfFlag(*fact, isSo)
           : fact->kind == Field::Kind::number
               ? phraseOfNumber(game, *fact, condition, isSo)
               : phraseOfChoice(*fact, {std::get<std::string_view>(condition.value)}, isSo);
  }
  const auto isValue = [](const Condition& part) {
    return std::holds_alternative<std::string_view>(part.value);
  };
  if (fact != nullptr && condition.kind == Kind::any && fact->name != "result" &&
      roleOf(*fact) != Role::manner && std::ranges::all_of(condition.parts, isValue)) {
    return phraseOfChoice(*fact, groupTestedBy(condition), isSo);
  }
  Names parts = namesOf(condition.parts, [&](const Condition& part) {
    return phrase(game, part, isSo, recollections);
  });
  // In "either A or B and C", nobody could tell where the "or" ends.
  std::ranges::stable_partition(parts, [](auto& part) { return !part.starts_with("either "); });
  return (condition.kind == Kind::all) == isSo ? listOf(parts, "and")
                                               : "either " + listOf(parts, "or");
}

} // namespace

std::string wordsOfName(std::string_view name) {
  const std::string words = lowerCase(join(splitName(name), " "));
  const auto plain = split(words, " {}'#");
  return plain.empty() ? "it" : join({plain.begin(), plain.end()}, " ");
}

std::string phraseOf(const Game& game, const Condition& condition,
                     const std::vector<Recollection>& recollections) {
  return phrase(game, condition, true, recollections);
}

} // namespace mangala
