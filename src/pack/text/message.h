#pragma once

#include "engine/field.h"
#include "pack/text/language.h"
#include "pack/text/numbers.h"

#include <map>
#include <set>

namespace mangala {

struct Branch;

/// A piece of an ICU message.
struct Part {
  enum class Kind { text, argument, number, count, plural, ordinal, select };

  Kind kind = Kind::text;
  /// The text itself, or the argument's name. `count` is the `#` in a plural's branch.
  std::string text{};
  std::vector<Branch> branches;
  /// For a number: empty, `integer` or `percent`.
  std::string style{};
  /// For a plural: subtracted from the number before `#` is shown and the category is chosen.
  double offset = 0;

  /// Whether the part is a plural or an ordinal.
  bool counts() const { return kind == Kind::plural || kind == Kind::ordinal; }
  Counting counting() const {
    return kind == Kind::ordinal ? Counting::ordinal : Counting::cardinal;
  }
};

using Message = std::vector<Part>;

struct Branch {
  /// A plural category, `=3`, or a value to select on.
  std::string name;
  Message message;
};

using Argument = std::variant<double, std::string>;
using Arguments = std::map<std::string, Argument>;

/// Flags become the words `true` and `false`, for `select`.
Argument argumentOf(const Value& value);
Arguments argumentsOf(const Values& values);

/// Parses with ICU, and rejects what clients cannot format, such as a date.
Result<Message> parseMessage(std::string_view pattern);

/// Writes the message back as ICU MessageFormat.
std::string patternOf(const Message& message);

/// Substitutes the given arguments, and leaves the other placeholders as they are.
Message fill(const Message& message, const Arguments& arguments, const Numbers& numbers);

/// The branch that a plural, an ordinal or a select takes.
const Branch& chosenBranch(const Part& part, const Argument& argument, const Numbers& numbers);

/// Returns every part in reading order, including the parts inside branches.
std::vector<const Part*> allParts(const Message& message);

/// The name of every placeholder in the message, including those inside branches.
std::set<std::string> placeholdersIn(const Message& message);

/// Whether the part stands for an argument.
inline bool isPlaceholder(const Part& part) {
  return part.kind != Part::Kind::text && part.kind != Part::Kind::count;
}

} // namespace mangala
