#pragma once

#include "pack/pack.h"

#include <functional>
#include <nlohmann/json.hpp>
#include <set>

namespace mangala {

/// JSON with sorted keys, so that the order of an object's keys does not affect comparisons.
using AnswerJson = nlohmann::json;

/// Parses a line that the other engine printed.
Result<AnswerJson> parseAnswer(std::string_view line);

/// A move as we play it, and the other engine's answer.
struct Exchange {
  Outcome ours;
  AnswerJson theirs;
};

/// Asks the other engine about a move. Fails if the engine breaks the protocol.
using Ask = std::function<Result<AnswerJson>(const Outcome&)>;

struct Comparison {
  /// If the engine gives a field in any answer, that field is checked in every answer.
  std::set<std::string> checked;
  std::set<std::string> unchecked;
  /// No answer listed the legal moves.
  bool lacksLegalMoves = true;
  /// The fields that the engine gave and that an outcome does not have, each in quotes.
  std::set<std::string> unknown;
  /// The fields that look like a misspelling of an unchecked field, each with the field that was
  /// probably meant.
  std::map<std::string, std::string> misnamed;
  std::vector<const Exchange*> differing;
};

Comparison compare(const Game& game, const std::vector<Exchange>& exchanges);

/// If the engine refused the move, the only differing field is `error`.
Names differingFields(const Game& game, const Exchange& exchange,
                      const std::set<std::string>& checked);

bool isRefused(const Exchange& exchange);

/// Finds the simplest board on which `showsIt` still holds for the same move.
Exchange shrink(const Game& game, Exchange exchange,
                const std::function<bool(const Exchange&)>& showsIt, const Ask& ask);

} // namespace mangala
