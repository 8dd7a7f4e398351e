#include "check/drafting/sentences.h"

#include "check/drafting/phrases.h"
#include "check/tutorial/text_slots.h"
#include "engine/measured/facts.h"
#include "pack/text/explanation.h"

#include <algorithm>
#include <fmt/format.h>

namespace mangala {
namespace {

constexpr std::string_view you = "you ";

/// Whether the phrase is "you" and a verb that can be given as an order.
bool canBeAnOrder(const std::string& phrase) {
  return phrase.starts_with(you) && !phrase.starts_with("you were") &&
         !phrase.starts_with("you have") && phrase.find(" you ") == std::string::npos;
}

std::string taskOf(const Game& game, const Condition& task) {
  if (task == Condition()) {
    return "Make any move.";
  }
  const std::string phrase = phraseOf(game, task);
  if (phrase == "you win" || phrase == "you move again") {
    return phrase == "you win" ? "Win the game." : "Earn another move.";
  }
  for (const auto& [start, instead] : {std::pair("there is ", "with "), {"the move ", "that "}}) {
    if (phrase.starts_with(start)) {
      return "Find a move " + (instead + phrase.substr(std::string_view(start).size())) + ".";
    }
  }
  return canBeAnOrder(phrase) ? capitalised(phrase.substr(you.size())) + "."
                              : "Find a move where " + phrase + ".";
}

/// Whether the law only says that the engine's word for a deed agrees with the measured one.
bool isSynonym(const Game& game, const Law& law) {
  const auto isMeasuredDeed = [&](const Condition& side) {
    const Condition& part = side.kind == Condition::Kind::negation ? side.parts.front() : side;
    return measures(game, part.fact) &&
           (part.fact == "newKind" || part.fact == "playsAgain" ||
            (roleOf(*findNamed(game.facts(), part.fact)) == Role::deed &&
             part.kind == Condition::Kind::atLeast && part.value == Value(1)));
  };
  const auto isEnginesFact = [&](const Condition& side) {
    const auto facts = factsTested(side);
    const Field* fact = facts.size() == 1 ? findNamed(game.facts(), facts.front()) : nullptr;
    return fact != nullptr && !fact->isMeasured &&
           (fact->kind == Field::Kind::flag || side.kind != Condition::Kind::equals);
  };
  return (isMeasuredDeed(law.when) && isEnginesFact(law.then)) ||
         (isEnginesFact(law.when) && isMeasuredDeed(law.then));
}

/// Whether one law says "if A then B", and the other "if B then A" or "if B then possibly A".
bool areConverses(const Law& one, const Law& other) {
  const auto textOf = [](const Condition& side) {
    return replaceAll(canonicalText(side), " or ", " and ");
  };
  return textOf(one.when) == textOf(other.then) && textOf(one.then) == textOf(other.when);
}

/// What brings the subject about is said first. A law that adds little is said only if no other is.
std::vector<Law> lawsToState(const Game& game, const DraftedRule& rule, std::vector<Law> laws) {
  constexpr int addsLittle = 3;
  const auto rankOf = [&](const Law& law) {
    if (law.kind == Law::Kind::optional || isSynonym(game, law) ||
        (law.when == Condition() && testsFact(law.then, "result"))) {
      return addsLittle;
    }
    const bool isTrigger = law.kind == Law::Kind::everyMove && law.then == rule.subject &&
                           law.when.kind != Condition::Kind::any;
    // A player picks a piece and then moves it, so "if it goes so, it is a horse" reads backward.
    if (isTrigger && measures(game, "movedKind") && testsFact(law.then, "movedKind")) {
      return addsLittle;
    }
    return law.kind == Law::Kind::possible ? 0 : isTrigger ? 1 : 2;
  };
  const auto isOfEveryPiece = [&](const Law& law) {
    const std::string_view fact = factsTested(law.then).front();
    return law.kind == Law::Kind::everyMove && law.when == Condition() && measures(game, fact) &&
           isReadOffPieces(fact);
  };
  std::ranges::stable_sort(laws, {}, rankOf);
  std::vector<Law> stated;
  for (const Law& law : laws) {
    // A rule has few texts, so one sentence says all that every move does with the pieces.
    if (const auto first = std::ranges::find_if(stated, isOfEveryPiece);
        first != stated.end() && isOfEveryPiece(law)) {
      auto parts = conjunctsOf(first->then);
      parts.push_back(law.then);
      first->then = allOf(std::move(parts));
    } else if ((stated.empty() || rankOf(law) < addsLittle) &&
               std::ranges::none_of(stated, std::bind_front(areConverses, law))) {
      stated.push_back(law);
    }
  }
  return stated;
}

/// The sentence of a rule for which no law was found.
std::string introductionOf(const Game& game, const DraftedRule& rule) {
  static const std::map<std::string, std::string> setSentences{
      {"anything", "On your turn, choose a legal move."},
      {"result is win", "Some moves win the game."},
      {"result is loss", "Some moves lose the game."},
      {"result is draw", "Some moves end the game in a draw."}};
  if (const auto set = setSentences.find(conditionText(rule.subject)); set != setSentences.end()) {
    return set->second;
  }
  // A way to win can be too rare for a law to be confirmed, but the example shows it.
  const bool wins = holds(is("result", std::string_view("win")), rule.boards.example.facts);
  return fmt::format("Sometimes {}{}.", phraseOf(game, rule.subject), wins ? " and you win" : "");
}

std::string titleOf(const Game& game, const DraftedRule& rule) {
  // An id cannot keep the case of a piece's letter.
  const std::string phrase = rule.subject != Condition() ? phraseOf(game, rule.subject) : "";
  const auto marked = phrase.find("piece marked");
  return marked != std::string::npos ? "The " + phrase.substr(marked)
                                     : capitalised(wordsOfName(rule.id));
}

std::string saidOfTheBot(const std::string& phrase) {
  if (!canBeAnOrder(phrase) || phrase.starts_with("you can")) {
    return replaceAll(
        replaceAll(replaceAll(phrase, "you were", "the bot was"), "you have", "the bot has"),
        "you can", "the bot can");
  }
  const auto verbEnd = std::min(phrase.find(' ', you.size()), phrase.size());
  const char* ending = phrase[verbEnd - 1] == 's' ? "es" : "s";
  return "the bot " + std::string(phrase).insert(verbEnd, ending).substr(you.size());
}

} // namespace

std::string sentenceOf(const Game& game, const Law& law) {
  const auto phrase = [&](const Condition& each) {
    return phraseOf(game, each, law.recollections);
  };
  static const std::map<std::string, std::string> setSentences{
      {"playsAgain is false", "The players take turns."},
      {"not (result is loss)", "You cannot lose by your own move."},
      {"not (result is draw)", "The game never ends in a draw."},
      {"not (result is draw or result is loss)", "The game ends only when a move wins it."}};
  if (const auto set = setSentences.find(conditionText(law.then));
      set != setSentences.end() && law.when == Condition() && law.kind == Law::Kind::everyMove) {
    return set->second;
  }
  if (law.when == is("endsGame", true) && law.then == is("result", std::string_view("win"))) {
    return setSentences.at("not (result is draw or result is loss)");
  }
  switch (law.kind) {
  case Law::Kind::compulsory:
    return law.then.kind == Condition::Kind::negation && law.then.parts.front().value != Value(none)
               ? fmt::format("A move where {} is allowed only if you have no other move.",
                             phrase(law.then.parts.front()))
               : fmt::format("If you have a move where {}, you must make such a move.",
                             phrase(law.then));
  case Law::Kind::optional: return fmt::format("You may choose a move where {}.", phrase(law.then));
  case Law::Kind::possible:
    if (law.when != Condition()) {
      return fmt::format("When {}, {}.", phrase(law.when),
                         replaceAll(phrase(law.then), " goes ", " may go "));
    }
    return law.then.fact == "takenBy" && measures(game, "takenBy")
               ? fmt::format("Here is one way to take a piece: {}.", phrase(law.then))
               : fmt::format("Each player can have a move where {}.", phrase(law.then));
  case Law::Kind::everyMove: break;
  }
  return law.when == Condition()
             ? fmt::format("On every move, {}.", phrase(law.then))
             : fmt::format("If {}, then {}.", phrase(law.when), phrase(law.then));
}

DraftedTexts textsOfRule(const Game& game, const DraftedRule& rule, const std::vector<Law>& laws) {
  Names sentences =
      namesOf(lawsToState(game, rule, laws), [&](const Law& law) { return sentenceOf(game, law); });
  if (sentences.empty()) {
    sentences.push_back(introductionOf(game, rule));
  }
  const Rule named{rule.id};
  DraftedTexts texts{{ruleTitleKey(named), titleOf(game, rule)}};
  for (int i = 0; i < mostTextsOfARule && i < std::ssize(sentences); ++i) {
    texts.emplace_back(ruleTextKey(named, i + 1), sentences[i]);
  }
  if (rule.boards.lesson) {
    texts.emplace_back(lessonTaskKey({rule.id}), taskOf(game, rule.task));
  }
  return texts;
}

DraftedTexts explanationsOfRule(const Game& game, const DraftedRule& rule) {
  const Remark remark{capitalised(rule.id), rule.subject};
  std::string phrase = phraseOf(game, rule.subject);
  // The move has been made, so its count is known.
  for (const std::string_view unit : {"piece", "point"}) {
    phrase = replaceAll(
        phrase, fmt::format("at least one {}", unit),
        fmt::format("{{{0}, plural, one {{# {1}}} other {{# {1}s}}}}", rule.subject.fact, unit));
  }
  return {{explanationKey(Speaker::you, remark), capitalised(phrase) + "."},
          {explanationKey(Speaker::bot, remark), capitalised(saidOfTheBot(phrase)) + "."}};
}

} // namespace mangala
