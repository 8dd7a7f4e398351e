#pragma once

#include "pack/pack.h"

/// What game.yaml and look.yaml say of a team's own engine.
namespace mangala {

/// The keys of game.yaml that only such a pack has.
inline const Names externalEngineKeys{"players", "chance", "optionTypes", "facts",   "explanations",
                                      "hints",   "bans",   "secrets",     "unlisted"};

/// Sets `own` and, unless something is wrong, `engine`. `keys` are those of game.yaml.
void readExternalEngine(const PackFiles& files, const Keys& keys, const Reader& read, Setup& setup);

/// Reports the faults of `facts`, `explanations` and `hints` that only the whole game shows.
void checkDeclared(const Keys& keys, const Game& game, const Reader& read);

/// `flag`, a list of choices, or `{ from, to }`. `name` must be one that texts and code can use.
std::optional<Field> readField(const Entry& entry, const Reader& read);
bool acceptName(const Entry& entry, const Reader& read);

struct DeclaredLayout {
  CellLayout cells{.isText = true};
  /// The built-in engine whose board it is, if any.
  std::string engine{};
};

/// `layout` of look.yaml; without one, the board is shown as text. Absent if it has a fault.
std::optional<DeclaredLayout> readLayout(const PackFiles& files, const Reader& read);

/// Gives the catalogs those texts of the built-in engine that the pack has in no language.
void borrowTexts(const Setup& setup, const Json& look, std::vector<Catalog>& catalogs);

} // namespace mangala
