#include "check/tutorial/sheet.h"

#include "check/tutorial/final_texts.h"
#include "check/tutorial/placeholders.h"
#include "check/tutorial/seat_names.h"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace mangala {
namespace {

/// Whether any picture of this game could show the word. Translators are not asked for words that
/// are never shown.
bool mayBeDrawn(const Tutorial& tutorial, const std::string& key) {
  const Game& game = tutorial.game();
  const Json& look = *tutorial.pack->look;
  const std::string named = compactJson({look["steps"], look["details"]});
  const bool hasSides = std::ranges::any_of(game.layout().cells, &FixedCell::owner) ||
                        std::ranges::any_of(game.layout().zones, &Zone::owner);
  std::map<std::string, bool> drawn{{"PictureYou", hasSides || look.contains("players")},
                                    {"PictureOpponent", hasSides},
                                    {"PicturePlayed", true},
                                    {"PictureLanding", named.find("\"path\"") != std::string::npos},
                                    {"PictureReceiver", !game.layout().scoreCells.empty()},
                                    {"PictureForbidden", !game.description().bans.empty()}};
  for (const auto& mark : look["marks"].items()) {
    drawn[mark.value().value("legend", "")] |=
        named.find(compactJson(mark.key())) != std::string::npos;
  }
  return !drawn.contains(key) || drawn[key];
}

/// Some words are only for one kind of game, such as a game for more than two players.
bool suitsTheGame(const Tutorial& tutorial, const std::vector<std::string_view>& shownBy) {
  const Setup& setup = tutorial.pack->setup;
  const Game& game = tutorial.game();
  const bool seatsMoreThanTwo =
      game.players() > 2 || (!setup.external && findNamed(setup.options, "players"));
  const bool hasPlainChance = game.hasChance() && !tutorial.pack->look->contains("roll");
  const std::map<std::string_view, bool> kinds{
      {"crowd", seatsMoreThanTwo},
      {"external", setup.external.has_value()},
      {"cards", (*tutorial.pack->look)["pieces"].value("back", Json::object()).value("label", "") ==
                    "CardBack"},
      {"chance", hasPlainChance},
      {"teams", !game.teams().empty()},
      {"names", tutorial.slots.contains(seatNameKey(1))},
      {"bluffs", game.bluff() != nullptr},
      {"secrets", game.hasSecrets()},
      {"online", setup.online.has_value()},
      {"unlisted", game.hasUnlistedMoves()}};
  return std::ranges::all_of(shownBy,
                             [&](auto word) { return !kinds.contains(word) || kinds.at(word); });
}

} // namespace

bool isShown(const Tutorial& tutorial, const ScreenWord& word, const Names& shownBy) {
  const std::string names =
      replaceAll(std::string(word.shownBy), "screens", "site react react-native element");
  const auto targets = split(names, " ");
  return std::ranges::find_first_of(targets, shownBy) != targets.end() &&
         suitsTheGame(tutorial, targets);
}

std::vector<const ScreenWord*> wordsToTranslate(const Tutorial& tutorial,
                                                const std::string& language, const Names& shownBy) {
  std::vector<const ScreenWord*> words;
  for (const ScreenWord& word : screenWords()) {
    // If the pack overrides a word in its source language, the built-in translations no longer
    // match it.
    const bool isBuiltIn =
        word.in(language) && !tutorial.wordings.front().messages.contains(word.key);
    if (!isBuiltIn && isShown(tutorial, word, shownBy) && mayBeDrawn(tutorial, word.key)) {
      words.push_back(&word);
    }
  }
  return words;
}

std::optional<SourceText> sourceText(const Tutorial& tutorial, const std::string& key) {
  const Wording& source = tutorial.wordings.front();
  const auto word = std::ranges::find(screenWords(), key, &ScreenWord::key);
  if (source.messages.contains(key)) {
    return SourceText{key, source.catalog->texts.at(key).pattern.value(), source.messages.at(key)};
  }
  if (word == screenWords().end()) {
    return std::nullopt;
  }
  const std::string builtIn = word->in(source.catalog->language).value_or(word->english);
  return SourceText{key, builtIn, *parseMessage(builtIn)};
}

std::vector<SourceText> textsToTranslate(const Tutorial& tutorial, const Names& languages) {
  const Wording& source = tutorial.wordings.front();
  Names keys = namesOf(source.messages, [](auto& text) { return text.first; });
  // Texts borrowed from a built-in pack come last.
  std::ranges::stable_sort(keys, {}, [&](const std::string& key) {
    const Span& span = source.catalog->texts.at(key).key;
    return span.source == source.catalog->file.source ? span.offset : std::string::npos;
  });
  std::set<std::string> words;
  Names shownBy = targetNames;
  shownBy.emplace_back("play");
  for (const auto& language : languages) {
    for (const ScreenWord* word : wordsToTranslate(tutorial, language, shownBy)) {
      words.insert(word->key);
    }
  }
  for (const ScreenWord& word : screenWords()) {
    const auto hasIt = [&](const Wording& wording) {
      return wording.messages.contains(word.key) &&
             std::ranges::count(languages, wording.catalog->language) > 0;
    };
    if (!source.messages.contains(word.key) &&
        (words.contains(word.key) || std::ranges::any_of(tutorial.wordings, hasIt))) {
      keys.push_back(word.key);
    }
  }
  std::vector<SourceText> sheet;
  for (const auto& key : keys) {
    sheet.push_back(sourceText(tutorial, key).value());
  }
  return sheet;
}

std::string asFilledIn(const Tutorial& tutorial, const std::string& key, const Message& message,
                       const Numbers& numbers) {
  std::string text;
  for (const Part& part : fill(message, fixedArguments(tutorial, key), numbers)) {
    text += part.kind == Part::Kind::text ? part.text : patternOf({part});
  }
  return text;
}

} // namespace mangala
