#pragma once

#include "pack/pack.h"

/// Reads `measured` in game.yaml.
namespace mangala {

/// The facts that the list names. The setup must know its built-in or its external engine.
std::vector<Field> readMeasured(const PackFiles& files, const Node* list, const Setup& setup,
                                const Reader& read);

/// A built-in engine whose games have these measured facts too.
Engine withMeasuredFacts(Engine engine, std::vector<Field> facts);

/// Reports each listed fact whose name is taken, or that the game's board does not allow.
void checkMeasured(const Node* list, const Game& game, const Reader& read);

} // namespace mangala
