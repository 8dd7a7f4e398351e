#pragma once

#include "cli/open_pack.h"
#include "pack/text/translator.h"

namespace mangala {

/// The game that `--game` and `--set` choose. Only game.yaml is loaded, so the pack's lessons and
/// texts may have errors.
struct ChosenGame {
  PackFiles files;
  Setup setup;

  const Game& game() const { return *setup.game; }
};

/// Appends `--game`, `--set` and `--run-engine` to a command's parameters.
std::vector<Parameter> withGameParameters(std::vector<Parameter> parameters);
/// The same, for a command that defaults to the pack in the working folder.
std::vector<Parameter> withPackParameters(std::vector<Parameter> parameters);
Parameter gameParameter();
Parameter boardParameter();
Parameter playerParameter();
Parameter languageParameter();

/// Without `--game`, these use the pack in the folder `fallback` if one is given, and otherwise the
/// default game.
PackFiles choosePack(const Invocation& invocation, const std::optional<Path>& fallback = {});
ChosenGame chooseGame(const Invocation& invocation, const std::optional<Path>& fallback = {});

/// The position from the argument `board` and the option `--player`.
Position choosePosition(const Invocation& invocation, const Game& game);

/// The index of the catalog that `--lang` names, or 0 without that option. Any script or region of
/// the language will do, unlike in `catalogFor`, whose caller may overwrite or accept the texts.
std::size_t chooseLanguage(const Invocation& invocation, const std::vector<Catalog>& catalogs);

/// The pack's texts in the language of `--lang`. With `--set`, a move may need an explanation that
/// the pack lacks, so the built-in packs of the same engine supply any missing text.
Translator chooseTranslator(const Invocation& invocation, const ChosenGame& chosen);

/// If the look has errors, prints them and throws a `Refusal`.
Json chooseLook(const ChosenGame& chosen);

/// The output of `mangala picture` for the position, and for the argument `move` if it was given.
std::string pictureOf(const Invocation& invocation, const ChosenGame& chosen,
                      const Position& position);

} // namespace mangala
