#include "check/drift/hashes.h"

#include "base/hash.h"
#include "engine/reading.h"
#include "pack/text/sentences.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace mangala {

std::string shortHash(std::string_view text) {
  const std::uint64_t whole = stableHash(text);
  return fmt::format("{:08x}", static_cast<std::uint32_t>(whole ^ whole >> 32));
}

std::string messageHash(const Message& message) {
  return shortHash(fmt::format("{}", fmt::join(split(patternOf(message), " \t\n"), " ")));
}

std::string wordsHash(const Message& message) {
  return shortHash(bareWords(message));
}

std::string lawHash(const Law& law) {
  return shortHash(canonicalText(law.when) + " → " + canonicalText(law.then));
}

std::string positionsHash(const Game& game, const std::vector<Position>& positions) {
  Names texts;
  for (const Position& position : positions) {
    texts.push_back(fmt::format("{}@{}", boardText(game, position), position.mover));
  }
  return shortHash(join(texts));
}

} // namespace mangala
