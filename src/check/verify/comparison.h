#pragma once

#include "pack/pack.h"

#include <functional>
#include <nlohmann/json.hpp>
#include <set>

namespace mangala {

/// The sorted flavour of JSON, in which the order of an object's keys does not count.
using Record = nlohmann::json;

/// A line that the other engine has printed.
Result<Record> parseRecord(std::string_view line);

/// A move as we play it, and the other engine's answer.
struct Exchange {
  Outcome ours;
  Record theirs;
};

/// Asks the other engine about a move. Fails if the engine breaks the protocol.
using Ask = std::function<Result<Record>(const Outcome&)>;

struct Comparison {
  /// A field is checked in every answer if the engine gives it in any.
  std::set<std::string> checked;
  std::set<std::string> unchecked;
  /// Fields of theirs that an outcome does not have, quoted.
  std::set<std::string> unknown;
  /// Those that look like a slip for an unchecked field, with that field.
  std::map<std::string, std::string> misnamed;
  std::vector<const Exchange*> differing;
};

Comparison compare(const Game& game, const std::vector<Exchange>& exchanges);

/// A refusal differs in the field `error`.
Names differingFields(const Game& game, const Exchange& exchange,
                      const std::set<std::string>& checked);

bool isRefused(const Exchange& exchange);

/// A case that passes the same test, on as simple a board as can be found.
Exchange shrink(const Game& game, Exchange exchange,
                const std::function<bool(const Exchange&)>& showsIt, const Ask& ask);

} // namespace mangala
