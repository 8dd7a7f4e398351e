#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mangala {

using Names = std::vector<std::string>;

std::string_view trim(std::string_view text);

/// Splits at any character of `separators`, and drops empty pieces.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

/// Whether the word is in the list, whose words are separated by spaces.
bool isOneOf(std::string_view word, std::string_view list);

std::string join(const Names& items, std::string_view separator = ", ");
/// Joins with ", ", but puts `last` before the last item: " and " gives "a, b and c".
std::string joinWithLast(const Names& items, std::string_view last);
/// Undoes `join` with its default separator. An item may have a comma of its own, as `3,4` does.
Names splitJoined(std::string_view text);
std::string replaceAll(std::string text, std::string_view from, std::string_view to);

/// Decimal only: "010" is ten.
std::optional<int> parseInteger(std::string_view text);

/// These two functions change only ASCII letters. Use them for ids, never for players' text.
std::string lowerCase(std::string_view id);
std::string capitalised(std::string_view id);

/// The words of an id: `whiteKing`, `white_King` and `white-King` all give "white" and "King".
Names splitName(std::string_view id);

/// "1 stone", "2 stones".
std::string counted(std::size_t count, std::string_view noun);

/// Whether the byte begins a UTF-8 character.
inline bool startsCharacter(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0) != 0x80;
}
std::size_t characterCount(std::string_view text);

/// Replaces control characters with spaces, so that a user's text cannot control a terminal.
std::string printable(std::string_view text);

/// Applies `printable` to each line, drops empty lines, and ends each line with a newline.
std::string printableLines(std::string_view text);

/// Cuts the text to at most `longest` bytes, at a character boundary, and adds `…` if it was cut.
std::string shortened(std::string_view text, std::size_t longest);

/// Quotes one argument, if necessary, for a command that a user may paste into a shell.
std::string shellWord(std::string_view text);

/// Formats a user's text for a message: in backticks, on one line, and shortened if long.
std::string quote(std::string_view text);

/// How many edits a name may be away from `typed`, and still be what was meant.
std::size_t mostEditsInTypo(std::string_view typed);

/// Returns the name that `typed` is most likely a typo of, if any name is close enough.
std::optional<std::string> nearestName(std::string_view typed, const Names& names);

/// Returns "did you mean `x`?" if a name is close, and otherwise "the <plural> are: …".
std::string suggest(std::string_view typed, const Names& names, std::string_view plural);
/// The same, for a caller that has already looked for the nearest name.
std::string suggestion(const std::optional<std::string>& nearest, const Names& names,
                       std::string_view plural);

/// Maps each item to a string, by a member or a function. The default is the item's `name`.
template <class Items, class Name> Names namesOf(const Items& items, Name name) {
  Names names;
  for (const auto& item : items) {
    names.emplace_back(std::invoke(name, item));
  }
  return names;
}

template <class Items> Names namesOf(const Items& items) {
  return namesOf(items, &Items::value_type::name);
}

/// The item with that `name`, or null.
template <class Items>
const typename Items::value_type* findNamed(const Items& items, std::string_view name) {
  for (const auto& item : items) {
    if (item.name == name) {
      return &item;
    }
  }
  return nullptr;
}

/// Formats rows of cells as left-aligned columns, indented by two spaces.
std::string table(const std::vector<Names>& rows);

} // namespace mangala
