#include "check/drift/hashes.h"

#include "base/hash.h"
#include "engine/reading.h"
#include "pack/text/sentences.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace mangala {

std::string shortDigest(std::string_view text) {
  const std::uint64_t whole = digest(text);
  return fmt::format("{:08x}", static_cast<std::uint32_t>(whole ^ whole >> 32));
}

std::string messageDigest(const Message& message) {
  return shortDigest(fmt::format("{}", fmt::join(split(patternOf(message), " \t\n"), " ")));
}

std::string wordsDigest(const Message& message) {
  return shortDigest(bareWords(message));
}

std::string lawDigest(const Law& law) {
  return shortDigest(canonicalText(law.when) + " → " + canonicalText(law.then));
}

std::string positionsDigest(const Game& game, const std::vector<Position>& positions) {
  Names texts;
  for (const Position& position : positions) {
    texts.push_back(fmt::format("{}@{}", boardText(game, position), position.mover));
  }
  return shortDigest(join(texts));
}

} // namespace mangala
