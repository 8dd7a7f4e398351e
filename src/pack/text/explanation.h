#pragma once

#include "engine/game.h"
#include "pack/text/translator.h"

namespace mangala {

/// Who made the move that an explanation describes.
enum class Speaker { you, bot, partner };

Speaker speakerOf(const Game& game, Player mover, Player listener);

std::string explanationKey(Speaker speaker, const Remark& remark);
std::string hintKey(const Remark& remark);
/// The key of the text that says why a move is forbidden.
std::string banKey(std::string_view ban);

/// The values that texts about a move can use.
Arguments moveArguments(const Game& game, const Outcome& outcome);

/// The move's name for players, such as "pit 3", formatted by the text `MoveName`.
std::string moveName(const Game& game, const Move& move, const Translator& t);

/// What the move did and why, in sentences. A partner's sentences are optional, and any that the
/// pack lacks are left out.
std::string explainMove(const Game& game, const Outcome& outcome, Speaker speaker,
                        const Translator& t);
/// The same, for a caller that already has the `moveArguments`.
std::string explainMove(const Game& game, const Outcome& outcome, Speaker speaker,
                        const Translator& t, const Arguments& arguments);
/// The keys of the texts that make up the move's explanation.
Names explanationKeys(const Game& game, const Outcome& outcome, Speaker speaker);

/// The index of the move's hint in the game's list of hints, which has the best hint first.
std::optional<std::size_t> hintRank(const Game& game, const Outcome& outcome);
/// A short hint about the move, if the move is worth pointing out.
std::optional<std::string> hintFor(const Game& game, const Outcome& outcome, const Translator& t);

} // namespace mangala
