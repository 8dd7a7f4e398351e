#pragma once

#include "cli/open_pack.h"
#include "pack/text/translator.h"

namespace mangala {

/// The game that `--game` and `--set` choose. Its lessons need not be right, nor its texts whole.
struct ChosenGame {
  PackFiles files;
  Setup setup;

  const Game& game() const { return *setup.game; }
};

/// A command's own parameters, followed by `--game`, `--set` and `--run-engine`.
std::vector<Parameter> withGameParameters(std::vector<Parameter> parameters);
Parameter gameParameter();
Parameter boardParameter();
Parameter playerParameter();
Parameter languageParameter();

/// `fallback` is a pack's folder to use without `--game`, in place of the default game.
PackFiles choosePack(const Invocation& invocation, const std::optional<Path>& fallback = {});
ChosenGame chooseGame(const Invocation& invocation, const std::optional<Path>& fallback = {});

/// The position that `board` and `--player` give.
Position choosePosition(const Invocation& invocation, const Game& game);

/// Which of a pack's catalogs `--lang` asks for; the first by default.
std::size_t chooseLanguage(const Invocation& invocation, const std::vector<Catalog>& catalogs);

/// The pack's texts in that language. `--set` can call for explanations that the pack has no need
/// of, so built-in packs of the same engine fill the gaps.
Translator chooseTranslator(const Invocation& invocation, const ChosenGame& chosen);

/// Refuses a look that cannot be read, and shows why.
Json chooseLook(const ChosenGame& chosen);

/// What `picture` prints for the position, with the argument `move` if there is one.
std::string pictureOf(const Invocation& invocation, const ChosenGame& chosen,
                      const Position& position);

} // namespace mangala
