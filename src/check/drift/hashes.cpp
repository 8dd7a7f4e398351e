#include "check/drift/hashes.h"

#include "pack/text/sentences.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace mangala {

std::string messageHash(const Message& message) {
  return shortHash(fmt::format("{}", fmt::join(split(patternOf(message), " \t\n"), " ")));
}

std::string wordsHash(const Message& message) {
  return shortHash(bareWords(message));
}

std::string lawHash(const Law& law) {
  return shortHash(std::string(lawKeyOf(law.kind)) + canonicalText(law.when) + " → " +
                   canonicalText(law.then));
}

} // namespace mangala
