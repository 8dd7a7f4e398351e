#pragma once

#include "base/interned.h"
#include "base/json.h"
#include "base/result.h"

#include <string_view>
#include <variant>
#include <vector>

namespace mangala {

/// A flag, a number, or one of a field's choices. A choice is not copied, so it must be a literal
/// or `Interned`.
using Value = std::variant<bool, int, std::string_view>;

/// The choice that means "does not apply". A move's JSON leaves out a fact with this value.
inline constexpr std::string_view none = "none";

/// The choice that switches an option off.
inline constexpr std::string_view never = "never";

struct NamedValue {
  std::string_view name;
  Value value;
  bool operator==(const NamedValue&) const = default;
};
using Values = std::vector<NamedValue>;

/// Describes an option of an engine, or a fact about a move.
struct Field {
  enum class Kind { flag, number, choice, file };

  Interned name;
  Kind kind = Kind::flag;
  Interned meaning{};
  int least = 0;
  int most = 0;
  std::vector<Interned> choices{};
  /// Texts may use the fact, but tasks may not, because the fact names a particular move.
  bool textOnly = false;
  /// `Game` reads the fact off the boards, and does not ask the engine for it. Such facts come
  /// last.
  bool isMeasured = false;
  /// An external engine may leave the flag or the number out, which means `false` or 0.
  bool isOptional = false;
};

Field flagField(Interned name, std::string_view meaning);
Field numberField(Interned name, int least, int most, std::string_view meaning);
Field choiceField(Interned name, std::vector<Interned> choices, std::string_view meaning);
/// An option whose value is a path, relative to the pack's folder.
Field fileField(Interned name, std::string_view meaning);
Field textOnly(Field field);

Result<Value> parseValue(const Field& field, std::string_view typed);
std::string valueText(const Value& value);

/// The field's other values. For a number, only the values just above and just below.
std::vector<Value> alternativesTo(const Field& field, const Value& value);

/// `values` must contain the name.
const Value& valueOf(const Values& values, std::string_view name);
Values withValue(Values values, std::string_view name, const Value& value);

Json valueJson(const Value& value);
Json valuesJson(const Values& values);
void to_json(Json& json, const Field& field); // The name that nlohmann/json looks for

} // namespace mangala
