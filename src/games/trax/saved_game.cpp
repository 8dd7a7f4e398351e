#include "games/trax/notation.h"
#include "games/trax/reading.h"

#include <fmt/format.h>

namespace mangala::trax {
namespace {

using Words = std::vector<std::string_view>;

constexpr std::string_view separators = " \t\r\n,|";

/// Checks the move numbers of a pasted game, so that a lost move is detected.
class Numbering {
public:
  bool accepts(int number, int movesBefore) {
    countsMoves_ = countsMoves_ && number == movesBefore + 1;
    countsPairs_ = countsPairs_ && 2 * (number - 1LL) == movesBefore;
    return countsMoves_ || countsPairs_;
  }

private:
  bool countsMoves_ = true;
  bool countsPairs_ = true;
};

bool isMove(std::string_view word) {
  return static_cast<bool>(parsePlacement(word));
}

Result<Words> wordsOutsideComments(std::string_view text) {
  const auto lines = split(text, "\r\n");
  Words words;
  for (const auto line : lines) {
    const auto comment = std::min(line.find(';'), line.size());
    const Words lineWords = split(line.substr(0, comment), separators);
    // On a single line, the `;` may be meant to separate moves, or the line breaks may be lost.
    const Words hidden = split(line.substr(comment), fmt::format("{};", separators));
    if (lines.size() == 1 && !hidden.empty() &&
        (isMove(hidden.front()) || (hidden.size() > 1 && isMove(hidden.back())))) {
      return Failure{"`;` starts a comment, and what follows it here looks like moves",
                     "end the line after a comment (in YAML, use a `|` block), and put only "
                     "spaces between moves"};
    }
    const bool namesPlayers =
        std::ranges::any_of(lineWords,
                            [](auto word) { return isOneOf(lowerCase(word), "vs vs."); }) &&
        std::ranges::none_of(lineWords, isMove);
    if (!namesPlayers && !trim(line).starts_with('#')) {
      words.insert(words.end(), lineWords.begin(), lineWords.end());
    }
  }
  return words;
}

/// Removes the variant's name from the front, and rejects a variant that these rules do not play.
std::optional<Failure> takeVariant(const Rules& rules, Words& words) {
  const auto end = std::ranges::find_if_not(words, [](auto word) {
    return isOneOf(lowerCase(word),
                   "trax supertrax standard unlimited loop looptrax traxloop 8x8 8×8 "
                   "8x8trax trax8 trax8x8");
  });
  const std::string name = join({words.begin(), end}, " ");
  words.erase(words.begin(), end);
  const bool isLoop = lowerCase(name).find("loop") != std::string::npos;
  const bool isBounded = name.find('8') != std::string::npos;
  if (name.empty() || (isLoop != rules.linesWin && isBounded == rules.isBounded)) {
    return std::nullopt;
  }
  const char* other = isLoop ? "traxloop" : "trax";
  return Failure{.message = fmt::format("this is a game of {}, and the pack plays another variant",
                                        quote(name)),
                 .help = fmt::format("it needs `variant: {}`", isBounded ? "trax8" : other),
                 .word = name};
}

Result<Names> withoutNumbers(const Words& words) {
  Names moves;
  Numbering numbering;
  bool awaitsMove = false;
  for (std::string_view word : words) {
    const auto number = word.substr(0, word.find_first_not_of("0123456789"));
    const auto rest = word.substr(number.size());
    if (!number.empty() && (rest.empty() || isOneOf(rest.substr(0, 1), ". ) :"))) {
      if (awaitsMove ||
          !numbering.accepts(parseInteger(number).value_or(0), static_cast<int>(moves.size()))) {
        // An invalid move also breaks the numbering. Let the caller report the invalid move.
        if (!std::ranges::all_of(moves, isMove)) {
          return moves;
        }
        return Failure{fmt::format("move {} is numbered {}", moves.size() + 1, quote(number)),
                       "a move is missing or repeated, or the numbers are wrong"};
      }
      awaitsMove = true;
      word = rest.substr(rest.empty() ? 0 : 1);
    }
    if (!word.empty()) {
      moves.emplace_back(word);
      awaitsMove = false;
    }
  }
  if (awaitsMove) {
    return Failure{fmt::format("move {} is missing after its number", moves.size() + 1),
                   "add the move, or remove the number"};
  }
  // A closing word that stands alone is more likely a mistake than a game of no moves.
  if (words.size() > 1 &&
      isOneOf(lowerCase(moves.back()), "resign resigns resigned time timeout puzzled draw win")) {
    moves.pop_back();
  }
  return moves;
}

} // namespace

Result<Names> movesOfRecord(const Rules& rules, std::string_view text) {
  const auto found = wordsOutsideComments(text);
  if (!found) {
    return found.failure();
  }
  Words words = *found;
  if (const auto failure = takeVariant(rules, words)) {
    return *failure;
  }
  return withoutNumbers(words);
}

} // namespace mangala::trax
