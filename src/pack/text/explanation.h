#pragma once

#include "engine/game.h"
#include "pack/text/translator.h"

namespace mangala {

/// Whom an explanation speaks of.
enum class Speaker { you, bot };

std::string explanationKey(Speaker speaker, const Remark& remark);
std::string hintKey(const Remark& remark);
/// Of the sentence that says why a move is forbidden.
std::string banKey(std::string_view ban);

/// The values that texts about a move can use.
Arguments moveArguments(const Game& game, const Outcome& outcome);

/// As players know the move, such as "pit 3". Its first word is a placeholder too.
std::string moveName(const Game& game, const Move& move, const Translator& t);

/// What the move did and why, in sentences.
std::string explainMove(const Game& game, const Outcome& outcome, Speaker speaker,
                        const Translator& t);
/// The same, for a caller that has the `moveArguments` already.
std::string explainMove(const Game& game, const Outcome& outcome, Speaker speaker,
                        const Translator& t, const Arguments& arguments);
/// The texts that it is made of.
Names explanationKeys(const Game& game, const Outcome& outcome, Speaker speaker);

/// The place of the move's hint among the game's, which come the best first.
std::optional<std::size_t> hintRank(const Game& game, const Outcome& outcome);
/// A word or two on a move that is worth pointing out.
std::optional<std::string> hintFor(const Game& game, const Outcome& outcome, const Translator& t);

} // namespace mangala
