#include "pack/yaml/reader.h"

#include "pack/yaml/limits.h"

#include <algorithm>
#include <fmt/format.h>

namespace mangala {
namespace {

std::string_view kindName(Node::Kind kind) {
  switch (kind) {
  case Node::Kind::scalar: return "a single value";
  case Node::Kind::list: return "a list";
  case Node::Kind::map: return "a map";
  case Node::Kind::empty: break;
  }
  return "empty";
}

std::string_view howToWrite(Node::Kind kind) {
  if (kind == Node::Kind::list) {
    return "write `[a, b]`, or start each item's line with `- `";
  }
  return kind == Node::Kind::map ? "write `key: value` pairs, with a space after each colon"
                                 : "write one word or number";
}

} // namespace

void Reader::report(Diagnostic diagnostic) const {
  if (diagnostics_->size() == limits::problems) {
    diagnostic = {codes::limitExceeded, diagnostic.span,
                  fmt::format("the pack has more than {} problems", limits::problems),
                  "mend these to see the rest"};
  }
  if (diagnostics_->size() <= limits::problems) {
    diagnostics_->push_back(std::move(diagnostic));
  }
}

bool Reader::expect(const Node* node, Node::Kind kind, std::string_view what) const {
  if (node != nullptr && node->kind != kind) {
    report({codes::badValue, node->span,
            fmt::format("{} must be {}, but is {}", what, kindName(kind), kindName(node->kind)),
            std::string(howToWrite(kind))});
  }
  return node != nullptr && node->kind == kind;
}

Keys Reader::keys(const Node* node, std::string_view what, const Names& required,
                  const Names& optional) const {
  if (!expect(node, Node::Kind::map, what)) {
    return Keys();
  }
  Names allowed = required;
  allowed.insert(allowed.end(), optional.begin(), optional.end());
  std::map<std::string, const Node*, std::less<>> values;
  for (const auto& [name, span, value] : node->entries) {
    if (std::ranges::count(allowed, name) == 1) {
      values[name] = &value;
    } else if (!name.starts_with("x-")) {
      report({codes::unknownKey, span, fmt::format("{} is not a key of {}", quote(name), what),
              suggest(name, allowed, "allowed keys")});
      if (const auto meant = nearestName(name, allowed)) {
        values.emplace(*meant, &value);
      }
    }
  }
  for (const auto& name : required) {
    if (!values.contains(name)) {
      report({codes::missingKey, node->span, fmt::format("`{}` is missing from {}", name, what),
              "add it; the required keys are: " + join(required)});
    }
  }
  return Keys(std::move(values));
}

const std::vector<Entry>& Reader::entries(const Node* node, std::string_view what) const {
  static const std::vector<Entry> nothing;
  return expect(node, Node::Kind::map, what) ? node->entries : nothing;
}

const std::vector<Node>& Reader::items(const Node* node, std::string_view what) const {
  static const std::vector<Node> nothing;
  return expect(node, Node::Kind::list, what) ? node->items : nothing;
}

std::optional<Located<std::string>> Reader::text(const Node* node, std::string_view what) const {
  if (!expect(node, Node::Kind::scalar, what)) {
    return std::nullopt;
  }
  return Located<std::string>{std::string(trim(node->text)), node->span};
}

std::optional<Located<std::string>> Reader::id(const Node* node, std::string_view what) const {
  auto id = text(node, what);
  return id && acceptId(id->value, id->span) ? id : std::nullopt;
}

bool Reader::acceptId(const std::string& id, const Span& span) const {
  constexpr std::size_t longest = 64;
  const std::string lower = lowerCase(id);
  if (id.empty() || id.size() > longest || id[0] == '-' || id[0] == '_' ||
      lower.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") != std::string::npos) {
    report({codes::badValue, span, quote(id) + " cannot be an id",
            "use up to 64 ASCII letters and digits, with `-` or `_` between them"});
    return false;
  }
  return true;
}

std::optional<Value> Reader::value(const Node* node, const Field& field) const {
  const auto typed = text(node, quote(field.name));
  if (!typed) {
    return std::nullopt;
  }
  const auto parsed = parseValue(field, typed->value);
  if (!parsed) {
    report(diagnose(codes::badValue, typed->span, parsed.failure()));
    return std::nullopt;
  }
  return *parsed;
}

std::optional<int> Reader::number(const Node* node, std::string_view name, int least,
                                  int most) const {
  const auto read = value(node, numberField(name, least, most, ""));
  return read ? std::optional(std::get<int>(*read)) : std::nullopt;
}

std::optional<double> Reader::fraction(const Node* node, std::string_view name, double least,
                                       double most) const {
  const auto typed = text(node, quote(name));
  if (!typed) {
    return std::nullopt;
  }
  char* end = nullptr;
  const double number = std::strtod(typed->value.c_str(), &end);
  // `strtod` also reads forms such as `0x10`, `1e3` and `nan`.
  const bool isPlain = typed->value.find_first_not_of("+-.0123456789") == std::string::npos;
  if (!isPlain || *end != '\0' || typed->value.empty() || number < least || number > most) {
    report(
        {codes::badValue, typed->span,
         fmt::format("{} cannot be {}", quote(name), quote(typed->value)),
         fmt::format("write a number from {} to {}, with no unit, and a point before any fraction",
                     least, most)});
    return std::nullopt;
  }
  return number;
}

} // namespace mangala
