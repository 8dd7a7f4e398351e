#pragma once

#include "check/tutorial/placeholders.h"
#include "pack/text/typed_numbers.h"

namespace mangala {

/// What stands beside the placeholders of one language's texts. This tells, in any language, what
/// a typed number is doing: "4 stones" counts, and "pit 4" names a move.
class PackNouns {
public:
  PackNouns(const Game& game, const std::vector<TextInUse>& texts, const NumberFinder& finder);

  /// The number is a view of the text.
  bool isCount(std::string_view text, std::string_view number) const;
  bool namesMove(std::string_view text, const TypedNumber& number) const;

private:
  /// The start of a word, which its endings leave alone.
  std::string stemOf(std::string_view word) const;
  void learn(const Game& game, const Message& message, std::map<std::string, int>& places);

  const NumberFinder* finder_;
  std::set<std::string> counted_;
  /// Of the word for a pit or a square.
  std::string place_;
};

/// Whether the placeholder is the number by which players know a move.
bool isMoveNumber(const Game& game, const std::string& placeholder);

} // namespace mangala
