#include "games/crossword/words/word_list.h"

#include "base/strings.h"
#include "base/unicode.h"
#include "games/crossword/rules.h"

#include <algorithm>
#include <fmt/format.h>
#include <unicode/uchar.h>

namespace mangala::crossword {
namespace {

constexpr auto nowhere = std::string_view::npos;

struct Entry {
  std::size_t line = 0;
  std::string_view word;
  /// The rest of the line after the word, including the separator.
  std::string_view rest;
};

bool isAscii(std::string_view text) {
  return std::ranges::all_of(text, [](char byte) { return (byte & 0x80) == 0; });
}

bool isComment(std::string_view line) {
  return line[0] == '#' || line[0] == ';' || line.starts_with("//");
}

/// Splits off a line's word. Spreadsheets quote the word, and spelling dictionaries add `/FLAGS`.
Entry entryOf(std::size_t number, std::string_view line) {
  line.remove_prefix(line[0] == '"' ? 1 : 0);
  const auto end = std::min(line.find_first_of(" \t,;:=/|(\""), line.size());
  const auto rest = line.substr(end);
  return {number, line.substr(0, end), rest == "\"" ? "" : rest};
}

/// Includes byte-order marks (from joined lists) and zero-width spaces (from pasted lists).
bool isBlank(char32_t character) {
  return u_isspace(static_cast<UChar32>(character)) != 0 ||
         std::u32string_view(U"\u200B\u2060\uFEFF").find(character) != nowhere;
}

template <class Character>
std::basic_string_view<Character> withoutBlankEnds(std::basic_string_view<Character> line) {
  while (!line.empty() && isBlank(line.back())) {
    line.remove_suffix(1);
  }
  while (!line.empty() && isBlank(line.front())) {
    line.remove_prefix(1);
  }
  return line;
}

/// Calls `visit` with each non-blank line, until `visit` returns false.
template <class Visit> void forEachLine(std::string_view text, const Visit& visit) {
  std::string plain;
  for (std::size_t at = 0, number = 1; at < text.size(); ++number) {
    const auto end = std::min(text.find('\n', at), text.size());
    std::string_view line = text.substr(at, end - at);
    at = end + 1;
    if (isAscii(line)) {
      line = withoutBlankEnds(line);
    } else {
      line = plain = toUtf8(withoutBlankEnds<char32_t>(codePoints(withAsciiForms(line))));
    }
    if (!line.empty() && !visit(number, line)) {
      return;
    }
  }
}

/// Whether what follows the word is set off as a remark, as in `cat - a pet` or `cat (noun)`.
bool isRemark(std::string_view rest) {
  rest = trim(rest);
  return rest.find_first_of("-:=([#") == 0 || rest.starts_with("–") || rest.starts_with("—");
}

/// Whether the rest of a line could be more words. A tab or a slash never separates two words.
bool mayBeMoreWords(std::string_view rest) {
  return rest.find_first_of(" ,;|") == 0 && rest.find_first_not_of(" ,;|") != nowhere;
}

/// Whether most lines have text after the word, as in a list with definitions.
bool hasDefinitions(std::string_view text) {
  std::ptrdiff_t lead = 0;
  forEachLine(text, [&](std::size_t number, std::string_view line) {
    if (!isComment(line)) {
      lead += entryOf(number, line).rest.empty() ? -1 : 1;
    }
    return true;
  });
  return lead > 0;
}

/// Whether the word has lower-case letters, and whether it has capitals.
std::pair<bool, bool> caseOf(const Entry& entry) {
  return {std::ranges::any_of(entry.word, [](char c) { return c >= 'a' && c <= 'z'; }),
          std::ranges::any_of(entry.word, [](char c) { return c >= 'A' && c <= 'Z'; })};
}

/// Returns the number of the title line, or 0. A first line with more than a word is a title,
/// unless a later line has the same form. A spreadsheet's column heading is also a title.
std::size_t titleLineOf(std::string_view text) {
  constexpr std::size_t linesCompared = 50;
  const Names headings{"word", "words", "kelime", "sözcük"};
  std::size_t title = 0;
  std::optional<std::pair<bool, bool>> letterCase;
  bool isProse = false;
  bool isHeading = false;
  bool hasLaterLine = false;
  forEachLine(text, [&](std::size_t number, std::string_view line) {
    const Entry entry = entryOf(number, line);
    if (isComment(line)) {
      return true;
    }
    if (letterCase) {
      hasLaterLine = true;
      title = caseOf(entry) == letterCase && (!isProse || entry.rest.starts_with(' ')) ? 0 : title;
      return title != 0 && number < title + linesCompared;
    }
    const std::string_view rest = trim(entry.rest);
    title = rest.empty() || rest.starts_with('/') ? 0 : number;
    letterCase = caseOf(entry);
    isProse = entry.rest.starts_with(' ') && !isRemark(rest);
    isHeading = std::ranges::count(headings, lowerCase(entry.word)) > 0;
    return title != 0 && !isHeading;
  });
  return hasLaterLine || isHeading ? title : 0;
}

/// Normalises a word's letters. Turkish plays â, î and û as a, i and u. Also repairs the i of a
/// list whose case was changed under the wrong locale, Turkish for English or English for Turkish.
std::u32string charactersOf(std::string_view word, const TileSet& tiles) {
  const bool isTurkish = &tiles == &turkish;
  const std::u32string_view from = isTurkish ? U"âîûÂÎÛ" : U"ıİ";
  const std::u32string_view to = isTurkish ? U"aiuAİU" : U"iI";
  std::u32string characters = codePoints(replaceAll(std::string(word), "i\u0307", "i"));
  for (char32_t& character : characters) {
    const auto at = from.find(character);
    character = at != nowhere ? to[at] : character;
  }
  return characters;
}

/// Counts the lines of one kind, and keeps the first as an example.
struct LineTally {
  std::string_view what;
  std::size_t count = 0;
  std::size_t line = 0;
  std::string example{};

  void add(std::size_t number, std::string_view text) {
    if (count++ == 0) {
      line = number;
      example = quote(text);
    }
  }
  std::string text() const {
    return fmt::format("{} {}, such as {} on line {}", count, what, example, line);
  }
};

class ListReader {
public:
  ListReader(const TileSet& tiles, bool hasDefinitions)
      : tiles_(&tiles), hasDefinitions_(hasDefinitions) {
    for (char32_t character = 0; character < ofAscii_.size(); ++character) {
      ofAscii_[character] = tileOf(tiles, character).value_or(0);
    }
  }

  void add(const Entry& entry) {
    word_.clear();
    if (isAscii(entry.word)) {
      for (const char character : entry.word) {
        word_.push_back(ofAscii_[character]);
      }
    } else {
      for (const char32_t character : charactersOf(entry.word, *tiles_)) {
        word_.push_back(tileOf(*tiles_, character).value_or(0));
      }
    }
    const auto& word = word_;
    if (entry.word.find("\uFFFD") != nowhere) {
      undecoded_.add(entry.line, entry.word);
    } else if (!hasDefinitions_ && mayBeMoreWords(entry.rest) && !isRemark(entry.rest)) {
      several_.add(entry.line, std::string(entry.word).append(entry.rest));
    } else if (word.empty() || std::ranges::count(word, 0) > 0) {
      foreign_.add(entry.line, word.empty() ? entry.rest : entry.word);
    } else if (word.size() < 2 || word.size() > side) {
      (word.size() < 2 ? short_ : long_).add(entry.line, entry.word);
    } else {
      keep(entry);
    }
  }

  WordList finish(const LineTally& title) && {
    const std::size_t read = words_.size();
    if (!std::ranges::is_sorted(words_)) {
      std::ranges::sort(words_);
    }
    words_.erase(std::unique(words_.begin(), words_.end()), words_.end());
    WordList list{std::move(words_)};
    std::size_t count = read - list.words.size();
    Names reasons(count > 0 ? 1 : 0, fmt::format("{} listed before", count));
    for (const LineTally& tally : {title, undecoded_, foreign_, several_, short_, long_}) {
      if (tally.count > 0) {
        count += tally.count;
        reasons.push_back(tally.text());
      }
    }
    if (count > 0) {
      list.notes.push_back(
          {{fmt::format("the list has {}, and {} left out", counted(list.words.size(), "word"),
                        counted(count, "line")),
            join(reasons, "\n")}});
    }
    if (names_.count > 0 && names_.count < smalls_) {
      list.notes.push_back({{"the list may hold names, which count as words",
                             names_.text() + "; remove those that may not be played"}});
    }
    if (phrases_.count > 0) {
      list.notes.push_back(
          {{"only the first word of a line counts",
            phrases_.text() +
                "; that is right for a definition, but further words need lines of their own"}});
    }
    return list;
  }

private:
  void keep(const Entry& entry) {
    const auto& word = word_;
    Spelling& spelling = words_.emplace_back();
    for (int place = 0; place < std::ssize(word); ++place) {
      spelling.put(place, letterOf(word[place]));
    }
    if (word.front() >= asBlank) {
      ++smalls_;
    } else {
      names_.add(entry.line, entry.word);
    }
    if (mayBeMoreWords(entry.rest)) {
      phrases_.add(entry.line, std::string(entry.word).append(entry.rest));
    }
  }

  const TileSet* tiles_;
  bool hasDefinitions_;
  std::array<Tile, 128> ofAscii_{};
  std::vector<Tile> word_;
  std::vector<Spelling> words_;
  std::size_t smalls_ = 0;
  LineTally foreign_{"with a character that no tile has"};
  LineTally undecoded_{"with bytes that are not UTF-8"};
  LineTally several_{"with more than one word"};
  LineTally short_{"with a single letter"};
  LineTally long_{"longer than the board"};
  LineTally names_{"with a capital, in a list of small letters"};
  LineTally phrases_{"with more after the word"};
};

} // namespace

bool WordList::has(std::span<const Tile> word) const {
  Spelling spelling;
  for (int place = 0; place < std::ssize(word); ++place) {
    spelling.put(place, letterOf(word[place]));
  }
  return std::ranges::binary_search(words, spelling);
}

WordList readWordList(std::string_view text, const TileSet& tiles) {
  const std::size_t titleLine = titleLineOf(text);
  LineTally title{"taken for a title"};
  ListReader reader(tiles, hasDefinitions(text));
  std::string notice;
  bool isHead = true;
  forEachLine(text, [&](std::size_t number, std::string_view line) {
    if (isComment(line)) {
      notice += isHead ? std::string(line) + "\n" : "";
    } else if (number == titleLine) {
      title.add(number, line);
    } else {
      isHead = false;
      reader.add(entryOf(number, line));
    }
    return true;
  });
  WordList list = std::move(reader).finish(title);
  list.notice = std::move(notice);
  return list;
}

} // namespace mangala::crossword
