#pragma once

#include "check/tutorial/placeholders.h"
#include "pack/text/typed_numbers.h"

namespace mangala {

/// Learns a language's nouns from the words next to its placeholders. That shows what a typed
/// number means in any language: "4 stones" is a count, and "pit 4" names a move.
class PackNouns {
public:
  PackNouns(const Game& game, const std::vector<TextInUse>& texts, const NumberFinder& finder);

  /// `number` must point into `text`.
  bool isCount(std::string_view text, std::string_view number) const;
  bool namesMove(std::string_view text, const TypedNumber& number) const;

private:
  /// The first three letters of a word, which suffixes do not change.
  std::string stemOf(std::string_view word) const;
  void learn(const Game& game, const Message& message, std::map<std::string, int>& places);

  const NumberFinder* finder_;
  std::set<std::string> counted_;
  /// The stem of the language's word for a pit or a square.
  std::string place_;
};

/// Whether the placeholder is the number by which players know a move.
bool isMoveNumber(const Game& game, const std::string& placeholder);

} // namespace mangala
