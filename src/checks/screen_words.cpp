#include "checks/checks.h"
#include "tutorial/final_texts.h"

#include <algorithm>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace mangala {
namespace {

/// Whether some picture of the game's could have the word, so that nobody translates it for
/// nothing.
bool mayBeDrawn(const Tutorial& tutorial, const std::string& key) {
  const Description& game = tutorial.game().description;
  const Json& look = *tutorial.pack->look;
  const std::string named = compactJson({look["steps"], look["details"]});
  const bool hasSides = std::ranges::any_of(game.layout.cells, &FixedCell::owner);
  std::map<std::string, bool> drawn{{"PictureYou", hasSides || look.contains("players")},
                                    {"PictureOpponent", hasSides},
                                    {"PicturePlayed", true},
                                    {"PictureLanding", named.find("\"path\"") != std::string::npos},
                                    {"PictureReceiver", !game.layout.scoreCells.empty()},
                                    {"PictureForbidden", !game.bans.empty()}};
  for (const auto& mark : look["marks"].items()) {
    drawn[mark.value().value("legend", "")] |=
        named.find(compactJson(mark.key())) != std::string::npos;
  }
  return !drawn.contains(key) || drawn[key];
}

/// Some words are only for one kind of game, such as those that can seat more than two.
bool suitsTheGame(const Tutorial& tutorial, const std::vector<std::string_view>& shownBy) {
  const Setup& setup = tutorial.pack->setup;
  const Description& game = tutorial.game().description;
  const bool isCrowd = game.players > 2 || (!setup.own && findNamed(setup.options, "players"));
  const bool hasPlainChance = game.hasChance && !tutorial.pack->look->contains("roll");
  const std::map<std::string_view, bool> kinds{{"crowd", isCrowd},
                                               {"chance", hasPlainChance},
                                               {"bluffs", game.bluff.has_value()},
                                               {"secrets", game.hasSecrets},
                                               {"unlisted", game.hasUnlistedMoves}};
  return std::ranges::all_of(shownBy,
                             [&](auto word) { return !kinds.contains(word) || kinds.at(word); });
}

} // namespace

void checkScreenWords(const Tutorial& tutorial, const Names& shownBy, Diagnostics& diagnostics) {
  if (!tutorial.pack->setup.game) {
    return;
  }
  for (const Wording& wording : tutorial.wordings) {
    Names lines;
    for (const ScreenWord& word : screenWords()) {
      // Once the source language has a word of its own, no built-in one is its translation.
      const auto source = ownWordIn(tutorial.wordings.front(), word);
      const std::string names =
          replaceAll(std::string(word.shownBy), "screens", "site react react-native");
      const auto targets = split(names, " ");
      if (std::ranges::find_first_of(targets, shownBy) != targets.end() &&
          !ownWordIn(wording, word) && (source || !word.in(wording.catalog->language)) &&
          mayBeDrawn(tutorial, word.key) && suitsTheGame(tutorial, targets)) {
        lines.push_back(word.key + ": " + compactJson(source ? patternOf(*source) : word.english));
      }
    }
    if (!lines.empty() && wording.catalog->isReadable) {
      diagnostics.push_back(
          {codes::missingWord, wording.catalog->file,
           fmt::format("`{}` lacks {} of the screens and pictures", wording.catalog->language,
                       counted(lines.size(), "word")),
           "add these in translation; until then a built-in word or the source's stands in\n" +
               join(lines, "\n")});
    }
  }
}

} // namespace mangala
