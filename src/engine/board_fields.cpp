#include "engine/board_fields.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace mangala {

BoardFields::BoardFields(const Json& board, const Names& keys, std::string example)
    : board_(&board), example_("write `start`, or a board such as " + std::move(example)) {
  if (!board.is_object()) {
    refuse("a board of this game is a map", example_);
    return;
  }
  for (const auto& key : keysOf(board)) {
    if (std::ranges::count(keys, key) == 0) {
      refuse("a board has no " + quote(key), suggest(key, keys, "keys"));
    }
  }
}

void BoardFields::refuse(const std::string& message, const std::string& help) {
  fault_ = fault_.value_or(Failure{message, help});
}

bool BoardFields::has(const std::string& key) const {
  return board_->contains(key) && !board_->at(key).is_null();
}

int BoardFields::numberIn(const Json& value, const std::string& name, Range range) {
  const double number = value.is_number() ? value.get<double>() : 0.5;
  if (number != std::floor(number) || number < range.least || number > range.most) {
    refuse(fmt::format("{} cannot be {}", name, quote(compactJson(value))),
           fmt::format("write a whole number from {} to {}", range.least, range.most));
    return range.least;
  }
  return static_cast<int>(number);
}

bool BoardFields::isList(const Json& value, const std::string& name, int length,
                         std::string_view item) {
  const bool fits = value.is_array() && std::ssize(value) == length;
  if (!fits) {
    refuse(value.is_array() ? fmt::format("{} has {}, and must have {}", name,
                                          counted(value.size(), item), length)
                            : fmt::format("{} must be a list of {}", name, counted(length, item)),
           example_);
  }
  return fits;
}

int BoardFields::number(const std::string& key, Range range, int usual) {
  return has(key) ? numberIn(board_->at(key), quote(key), range) : usual;
}

int BoardFields::choice(const std::string& key, const Names& choices, int usual) {
  if (!has(key)) {
    return usual;
  }
  const Json& value = board_->at(key);
  const std::string word = value.is_string() ? value.get<std::string>() : compactJson(value);
  const auto found = std::ranges::find(choices, word);
  if (found == choices.end()) {
    refuse(fmt::format("`{}` cannot be {}", key, quote(word)), suggest(word, choices, "choices"));
    return usual;
  }
  return static_cast<int>(found - choices.begin());
}

std::vector<int> BoardFields::list(const std::string& key, int length, Range range, int usual) {
  std::vector<int> numbers(length, usual);
  if (has(key) && isList(board_->at(key), quote(key), length, "number")) {
    std::ranges::transform(board_->at(key), numbers.begin(), [&](const Json& value) {
      return numberIn(value, "a number in " + quote(key), range);
    });
  }
  return numbers;
}

std::vector<int> BoardFields::table(const std::string& key, int rows, int length, Range range,
                                    std::optional<int> usual) {
  std::vector<int> numbers(static_cast<std::size_t>(rows) * length, usual.value_or(range.least));
  if (!has(key) && !usual) {
    refuse("the board has no " + quote(key), example_);
  }
  if (!has(key) || !isList(board_->at(key), quote(key), rows, "list")) {
    return numbers;
  }
  auto next = numbers.begin();
  for (int row = 0; row < rows; ++row) {
    const Json& list = board_->at(key)[row];
    const std::string name = fmt::format("list {} of `{}`", row + 1, key);
    const std::string item = "a number in " + name;
    if (isList(list, name, length, "number")) {
      std::ranges::transform(list, next, [&](auto& value) { return numberIn(value, item, range); });
    }
    next += length;
  }
  return numbers;
}

} // namespace mangala
