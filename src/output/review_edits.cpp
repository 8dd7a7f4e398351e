#include "output/review_edits.h"

#include "base/markup.h"

#include <algorithm>
#include <fmt/format.h>

namespace mangala {
namespace {

/// The words of a text, as views into it, and which of them the other version has too.
struct Version {
  std::string_view text;
  std::vector<std::string_view> words = split(text, " \t\n");
  std::vector<bool> isKept = std::vector<bool>(words.size());
};

/// Keeps the longest sequence of words that both versions have.
void keepCommonWords(Version& a, Version& b) {
  std::vector longest(a.words.size() + 1, std::vector<int>(b.words.size() + 1));
  for (std::size_t i = a.words.size(); i-- > 0;) {
    for (std::size_t j = b.words.size(); j-- > 0;) {
      longest[i][j] = a.words[i] == b.words[j] ? longest[i + 1][j + 1] + 1
                                               : std::max(longest[i + 1][j], longest[i][j + 1]);
    }
  }
  for (std::size_t i = 0, j = 0; i < a.words.size() && j < b.words.size();) {
    if (a.words[i] == b.words[j]) {
      a.isKept[i++] = true;
      b.isKept[j++] = true;
    } else {
      ++(longest[i + 1][j] >= longest[i][j + 1] ? i : j);
    }
  }
}

std::string withEditsIn(std::string_view tag, const Version& version) {
  const auto& [text, words, isKept] = version;
  std::string markup;
  std::size_t written = 0;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::size_t start = words[i].data() - text.data();
    markup += escapeMarkup(text.substr(written, start - written));
    markup += !isKept[i] && (i == 0 || isKept[i - 1]) ? fmt::format("<{}>", tag) : "";
    markup += escapeMarkup(words[i]);
    markup +=
        !isKept[i] && (i + 1 == words.size() || isKept[i + 1]) ? fmt::format("</{}>", tag) : "";
    written = start + words[i].size();
  }
  return markup + escapeMarkup(text.substr(written));
}

} // namespace

MarkedEdit markEdit(std::string_view then, std::string_view now) {
  constexpr std::size_t mostPairs = 1'000'000;
  Version before{then};
  Version after{now};
  if (before.words.size() * after.words.size() > mostPairs) {
    return {escapeMarkup(then), escapeMarkup(now)};
  }
  keepCommonWords(before, after);
  return {withEditsIn("del", before), withEditsIn("ins", after)};
}

} // namespace mangala
