#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mangala {

using Names = std::vector<std::string>;

std::string_view trim(std::string_view text);

/// The non-empty runs between any of the separators.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

std::string join(const Names& items, std::string_view separator = ", ");
std::string replaceAll(std::string text, std::string_view from, std::string_view to);

/// Decimal only: "010" is ten.
std::optional<int> parseInteger(std::string_view text);

/// These two touch ASCII letters alone. They are for ids, never for players' text.
std::string lowerCase(std::string_view id);
std::string capitalised(std::string_view id);

/// "1 stone", "2 stones".
std::string counted(std::size_t count, std::string_view noun);

/// Whether the byte begins a UTF-8 character.
inline bool startsCharacter(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0) != 0x80;
}
std::size_t characterCount(std::string_view text);

/// Control characters become spaces, so that a user's text cannot steer a terminal.
std::string printable(std::string_view text);

/// The same for each line of a text. Empty lines are dropped, and each of the rest gets its end.
std::string printableLines(std::string_view text);

/// At most so many bytes of the text, in whole characters, and then `…` if there was more.
std::string shortened(std::string_view text, std::size_t longest);

/// One argument of a command that a user may paste into a shell.
std::string shellWord(std::string_view text);

/// A user's text for a message: in backticks, on one line, and cut short if long.
std::string quote(std::string_view text);

/// The name that `typed` is most likely a slip for.
std::optional<std::string> nearestName(std::string_view typed, const Names& names);

/// "did you mean `x`?" if a name is near, and otherwise "the <plural> are: …".
std::string suggest(std::string_view typed, const Names& names, std::string_view plural);

/// A string of each item: its `name`, unless another member or a function is given.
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

} // namespace mangala
