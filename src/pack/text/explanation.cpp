#include "pack/text/explanation.h"

namespace mangala {

Speaker speakerOf(const Game& game, Player mover, Player listener) {
  return mover == listener                           ? Speaker::you
         : game.teams().areTogether(mover, listener) ? Speaker::partner
                                                     : Speaker::bot;
}

std::string explanationKey(Speaker speaker, const Remark& remark) {
  const char* stem = speaker == Speaker::you   ? "MoveExplainYou"
                     : speaker == Speaker::bot ? "MoveExplainBot"
                                               : "MoveExplainPartner";
  return stem + std::string(remark.name);
}

std::string hintKey(const Remark& remark) {
  return "Hint" + std::string(remark.name);
}

std::string banKey(std::string_view ban) {
  return "Forbidden" + capitalised(ban);
}

Arguments moveArguments(const Game& game, const Outcome& outcome) {
  Arguments arguments = argumentsOf(outcome.facts);
  arguments.merge(argumentsOf(game.description().constants));
  for (auto& [name, phrase] : game.phrasesOf(outcome)) {
    arguments.emplace(name, std::move(phrase));
  }
  return arguments;
}

std::string moveName(const Game& game, const Move& move, const Translator& t) {
  const std::string name = game.nameMove(move, Audience::player);
  const auto space = std::min(name.find(' '), name.size());
  return t("MoveName", {{"move", name},
                        {"verb", name.substr(0, space)},
                        {"rest", std::string(trim(name.substr(space)))}});
}

std::string explainMove(const Game& game, const Outcome& outcome, Speaker speaker,
                        const Translator& t) {
  return explainMove(game, outcome, speaker, t, moveArguments(game, outcome));
}

std::string explainMove(const Game& game, const Outcome& outcome, Speaker speaker,
                        const Translator& t, const Arguments& arguments) {
  const auto say = [&](const std::string& key) { return t(key, arguments); };
  Names keys = explanationKeys(game, outcome, speaker);
  std::erase_if(keys, [&](auto& key) { return speaker == Speaker::partner && !t.has(key); });
  return join(namesOf(keys, say), " ");
}

Names explanationKeys(const Game& game, const Outcome& outcome, Speaker speaker) {
  Names keys;
  for (const auto& remark : game.description().explanations) {
    if (remark.possible && holds(remark.when, outcome.facts) &&
        (speaker == Speaker::you || !testsSecret(game.description(), remark.when))) {
      keys.push_back(explanationKey(speaker, remark));
    }
  }
  return keys;
}

std::optional<std::size_t> hintRank(const Game& game, const Outcome& outcome) {
  const auto& hints = game.description().hints;
  for (std::size_t rank = 0; rank < hints.size(); ++rank) {
    if (hints[rank].possible && holds(hints[rank].when, outcome.facts)) {
      return rank;
    }
  }
  return std::nullopt;
}

std::optional<std::string> hintFor(const Game& game, const Outcome& outcome, const Translator& t) {
  if (const auto rank = hintRank(game, outcome)) {
    return t(hintKey(game.description().hints[*rank]), moveArguments(game, outcome));
  }
  return std::nullopt;
}

} // namespace mangala
