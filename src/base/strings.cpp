#include "base/strings.h"

#include "base/unicode.h"

#include <algorithm>
#include <charconv>
#include <fmt/ranges.h>
#include <numeric>

namespace mangala {
namespace {

/// Counts insertions, deletions, substitutions and swaps of adjacent characters.
std::size_t editDistance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  std::vector<std::size_t> above = row;
  std::vector<std::size_t> twoAbove = row;
  for (std::size_t i = 1; i <= a.size(); ++i) {
    twoAbove.swap(above);
    above.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t change = above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
      row[j] = std::min({above[j] + 1, row[j - 1] + 1, change});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        row[j] = std::min(row[j], twoAbove[j - 2] + 1);
      }
    }
  }
  return row.back();
}

} // namespace

std::string_view trim(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  const auto first = text.find_first_not_of(blanks);
  if (first == std::string_view::npos) {
    return {};
  }
  return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> runs;
  for (auto at = text.find_first_not_of(separators); at != std::string_view::npos;) {
    const auto end = text.find_first_of(separators, at);
    runs.push_back(text.substr(at, end - at));
    at = text.find_first_not_of(separators, end);
  }
  return runs;
}

bool isOneOf(std::string_view word, std::string_view list) {
  return std::ranges::count(split(list, " "), word) > 0;
}

std::string join(const Names& items, std::string_view separator) {
  return fmt::to_string(fmt::join(items, separator));
}

std::string joinWithLast(const Names& items, std::string_view last) {
  return items.size() < 2
             ? join(items)
             : fmt::format("{}{}{}", join({items.begin(), items.end() - 1}), last, items.back());
}

Names splitJoined(std::string_view text) {
  Names items;
  for (std::size_t from = 0; from < text.size();) {
    const auto end = std::min(text.find(", ", from), text.size());
    items.emplace_back(text.substr(from, end - from));
    from = end + 2;
  }
  return items;
}

std::string replaceAll(std::string text, std::string_view from, std::string_view to) {
  std::string replaced;
  std::size_t done = 0;
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, done)) {
    replaced.append(text, done, at - done).append(to);
    done = at + from.size();
  }
  return done == 0 ? std::move(text) : replaced + text.substr(done);
}

std::optional<int> parseInteger(std::string_view text) {
  int value = 0;
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  return error == std::errc() && stop == end ? std::optional(value) : std::nullopt;
}

std::string lowerCase(std::string_view id) {
  std::string text(id);
  for (char& c : text) {
    c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  }
  return text;
}

std::string capitalised(std::string_view id) {
  std::string text(id);
  if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') {
    text[0] = static_cast<char>(text[0] - 'a' + 'A');
  }
  return text;
}

Names splitName(std::string_view id) {
  const auto isCapital = [](char c) { return c >= 'A' && c <= 'Z'; };
  Names words;
  for (const std::string_view part : split(id, " _-")) {
    for (std::size_t i = 0; i < part.size(); ++i) {
      // In a run of capitals, as in `inARow`, the last capital starts the next word.
      const bool isBeforeSmall = i + 1 < part.size() && part[i + 1] >= 'a' && part[i + 1] <= 'z';
      if (i == 0 || (isCapital(part[i]) && (!isCapital(part[i - 1]) || isBeforeSmall))) {
        words.emplace_back();
      }
      words.back() += part[i];
    }
  }
  return words;
}

std::string counted(std::size_t count, std::string_view noun) {
  return std::to_string(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

std::size_t characterCount(std::string_view text) {
  return std::ranges::count_if(text, startsCharacter);
}

std::string printable(std::string_view text) {
  const std::u32string characters = codePoints(text);
  std::u32string shown = characters;
  for (std::size_t at = 0; at < shown.size(); ++at) {
    shown[at] = isControlOrBidi(characters, at) ? U' ' : shown[at];
  }
  return toUtf8(shown);
}

std::string printableLines(std::string_view text) {
  std::string lines;
  for (const auto line : split(text, "\r\n")) {
    lines += printable(line) + "\n";
  }
  return lines;
}

std::string shortened(std::string_view text, std::size_t longest) {
  std::size_t cut = std::min(text.size(), longest);
  while (cut > 0 && cut < text.size() && !startsCharacter(text[cut])) {
    --cut;
  }
  return std::string(text.substr(0, cut)) + (cut < text.size() ? "…" : "");
}

std::string shellWord(std::string_view text) {
  const bool isPlain =
      !text.empty() && lowerCase(text).find_first_not_of(
                           "abcdefghijklmnopqrstuvwxyz0123456789_-+.,/:@") == std::string::npos;
  return isPlain ? std::string(text) : "'" + replaceAll(std::string(text), "'", R"('\'')") + "'";
}

std::string quote(std::string_view text) {
  constexpr std::size_t longest = 60;
  // Pasted text often has these invisible characters. Print their code points, so that the user can
  // see why a word was rejected.
  constexpr std::u32string_view unseen = U"\u200B\u200E\u200F\u2060\uFEFF";
  const std::u32string characters = codePoints(shortened(text, longest));
  std::string shown;
  for (std::size_t at = 0; at < characters.size(); ++at) {
    const char32_t c = characters[at];
    const bool isNamed = unseen.find(c) != std::u32string_view::npos ||
                         (c > 0x7F && isControlOrBidi(characters, at));
    shown += isNamed ? "<" + codePointName(c) + ">" : toUtf8({&c, 1});
  }
  return "`" + printable(shown) + "`";
}

std::size_t mostEditsInTypo(std::string_view typed) {
  return std::clamp<std::size_t>(typed.size() / 3, 1, 3);
}

std::optional<std::string> nearestName(std::string_view typed, const Names& names) {
  const std::string wanted = lowerCase(typed);
  std::optional<std::string> nearest;
  std::size_t least = mostEditsInTypo(typed) + 1;
  for (const auto& name : names) {
    if (name.size() + least <= typed.size() || typed.size() + least <= name.size()) {
      continue;
    }
    if (const auto distance = editDistance(wanted, lowerCase(name)); distance < least) {
      least = distance;
      nearest = name;
    }
  }
  return nearest;
}

std::string suggest(std::string_view typed, const Names& names, std::string_view plural) {
  return suggestion(nearestName(typed, names), names, plural);
}

std::string suggestion(const std::optional<std::string>& nearest, const Names& names,
                       std::string_view plural) {
  if (nearest) {
    return "did you mean `" + *nearest + "`?";
  }
  if (names.empty()) {
    return "there are no " + std::string(plural);
  }
  // Thousands of findings may each list the names.
  constexpr std::ptrdiff_t mostListed = 250;
  const auto listed = std::min(std::ssize(names), mostListed);
  const auto more = std::ssize(names) - listed;
  return fmt::format("the {} are: {}{}", plural,
                     fmt::join(names.begin(), names.begin() + listed, ", "),
                     more > 0 ? fmt::format(" and {} more", more) : "");
}

std::string table(const std::vector<Names>& rows) {
  std::vector<std::size_t> widths;
  for (const auto& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], characterCount(row[column]));
    }
  }
  std::string text;
  for (const auto& row : rows) {
    std::string line;
    for (std::size_t column = 0; column < row.size(); ++column) {
      line += "  " + row[column];
      line.append(widths[column] - characterCount(row[column]), ' ');
    }
    text += line.substr(0, line.find_last_not_of(' ') + 1) + "\n";
  }
  return text;
}

} // namespace mangala
