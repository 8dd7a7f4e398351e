#pragma once

#include "pack/pack.h"

/// Reads the parts of game.yaml and look.yaml that describe an external engine.
namespace mangala {

/// The keys of game.yaml that are allowed only with an external engine.
inline const Names externalEngineKeys{"players",      "chance", "optionTypes", "facts",
                                      "explanations", "hints",  "bans",        "secrets",
                                      "unlisted",     "teams"};

/// Sets `setup.external` and, if there is no error, `setup.engine`. `keys` are game.yaml's keys.
void readExternalEngine(const PackFiles& files, const Keys& keys, const Reader& read, Setup& setup);

/// Validates `facts`, `explanations` and `hints` against the created game, as for duplicate names.
void checkDeclared(const Keys& keys, const Game& game, const Reader& read);

/// A declared fact or option lies between minus this number and this number.
inline constexpr int largestDeclared = 1'000'000'000;

/// Reads a field's type: `flag`, a list of choices, or `{ from, to }`. Also validates its name.
std::optional<Field> readField(const Entry& entry, const Reader& read);
bool acceptName(const Entry& entry, const Reader& read);
/// Whether the text may name a fact or an option, and whether it may be one of a fact's choices.
bool canBeName(std::string_view text);
bool canBeChoice(std::string_view text);

/// The most columns, and the most rows, that a layout may have.
inline constexpr int mostLines = 40;

struct DeclaredLayout {
  CellLayout cells{.isText = true};
  /// The name of the built-in engine whose board layout is used, if any.
  std::string engine{};
};

/// Reads `layout` of look.yaml. The default shows the board as text. Returns nothing on error.
std::optional<DeclaredLayout> readLayout(const PackFiles& files, int players, const Reader& read);

/// For an external engine that is drawn like a built-in engine: copies from the built-in packs the
/// engine's texts that the pack does not define itself.
void borrowTexts(const Setup& setup, const Json& look, std::vector<Catalog>& catalogs);

} // namespace mangala
