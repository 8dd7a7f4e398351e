#include "check/drafting/sentences.h"

#include "check/drafting/phrases.h"
#include "check/tutorial/text_slots.h"
#include "pack/text/explanation.h"

#include <algorithm>
#include <fmt/format.h>

namespace mangala {
namespace {

constexpr std::string_view you = "you ";

/// Whether the phrase is "you" and a verb that can be given as an order.
bool isDeed(const std::string& phrase) {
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
  return isDeed(phrase) ? capitalised(phrase.substr(you.size())) + "."
                        : "Find a move where " + phrase + ".";
}

/// What brings the subject about is said first, and a law that only turns another round is left
/// out.
std::vector<Law> lawsToState(const DraftedRule& rule, std::vector<Law> laws) {
  std::ranges::stable_partition(laws, [&](const Law& law) {
    return law.kind == Law::Kind::everyMove && law.then == rule.subject &&
           law.when.kind != Condition::Kind::any;
  });
  std::ranges::stable_partition(laws,
                                [](const Law& law) { return law.kind != Law::Kind::optional; });
  std::vector<Law> stated;
  for (const Law& law : laws) {
    const auto isConverse = [&](const Law& other) {
      const Condition given =
          law.when.kind == Condition::Kind::any ? allOf(law.when.parts) : law.when;
      return law.then == other.when && canonicalText(given) == canonicalText(other.then);
    };
    const auto isTurnedRound = [&](const Law& other) {
      return law.when == other.then && canonicalText(law.then) == canonicalText(other.when);
    };
    if (std::ranges::none_of(stated, isConverse) && std::ranges::none_of(stated, isTurnedRound)) {
      stated.push_back(law);
    }
  }
  return stated;
}

/// The sentence of a rule for which no law was found.
std::string introductionOf(const Game& game, const Condition& subject) {
  static const std::map<std::string, std::string> setSentences{
      {"anything", "On your turn, choose a legal move."},
      {"result is win", "Some moves win the game."},
      {"result is loss", "Some moves lose the game."},
      {"result is draw", "Some moves end the game in a draw."}};
  const auto set = setSentences.find(conditionText(subject));
  return set != setSentences.end() ? set->second
                                   : fmt::format("On some moves, {}.", phraseOf(game, subject));
}

std::string titleOf(const Game& game, const DraftedRule& rule) {
  // An id cannot keep the case of a piece's letter.
  const std::string phrase = rule.subject != Condition() ? phraseOf(game, rule.subject) : "";
  const auto marked = phrase.find("piece marked");
  return marked != std::string::npos ? "The " + phrase.substr(marked)
                                     : capitalised(wordsOfName(rule.id));
}

std::string saidOfTheBot(const std::string& phrase) {
  if (!isDeed(phrase)) {
    return replaceAll(replaceAll(phrase, "you were", "the bot was"), "you have", "the bot has");
  }
  const auto verbEnd = std::min(phrase.find(' ', you.size()), phrase.size());
  return "the bot " + std::string(phrase).insert(verbEnd, "s").substr(you.size());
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
  switch (law.kind) {
  case Law::Kind::compulsory:
    return law.then.kind == Condition::Kind::negation && law.then.parts.front().value != Value(none)
               ? fmt::format("A move where {} is allowed only if you have no other move.",
                             phrase(law.then.parts.front()))
               : fmt::format("If you have a move where {}, you must make such a move.",
                             phrase(law.then));
  case Law::Kind::optional: return fmt::format("You may choose a move where {}.", phrase(law.then));
  case Law::Kind::possible:
    return law.when == Condition()
               ? fmt::format("Each player can have a move where {}.", phrase(law.then))
               : fmt::format("When {}, it can be that {}.", phrase(law.when), phrase(law.then));
  case Law::Kind::everyMove: break;
  }
  return law.when == Condition()
             ? fmt::format("On every move, {}.", phrase(law.then))
             : fmt::format("If {}, then {}.", phrase(law.when), phrase(law.then));
}

DraftedTexts textsOfRule(const Game& game, const DraftedRule& rule, const std::vector<Law>& laws) {
  Names sentences =
      namesOf(lawsToState(rule, laws), [&](const Law& law) { return sentenceOf(game, law); });
  if (sentences.empty()) {
    sentences.push_back(introductionOf(game, rule.subject));
  }
  const Rule named{rule.id};
  DraftedTexts texts{{ruleTitleKey(named), titleOf(game, rule)}};
  for (int i = 0; i < std::min<int>(mostTextsOfARule, std::ssize(sentences)); ++i) {
    texts.emplace_back(ruleTextKey(named, i + 1), sentences[i]);
  }
  if (rule.boards.lesson) {
    texts.emplace_back(lessonTaskKey({rule.id}), taskOf(game, rule.task));
  }
  return texts;
}

DraftedTexts explanationsOfRule(const Game& game, const DraftedRule& rule) {
  const Remark remark{capitalised(rule.id), rule.subject};
  const std::string phrase = phraseOf(game, rule.subject);
  return {{explanationKey(Speaker::you, remark), capitalised(phrase) + "."},
          {explanationKey(Speaker::bot, remark), capitalised(saidOfTheBot(phrase)) + "."}};
}

} // namespace mangala
