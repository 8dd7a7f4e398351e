#include "pack/text/message.h"

#include <fmt/format.h>

namespace mangala {
namespace {

/// Quotes no more than ICU needs, so that a text such as "Bot'un" looks the same in JSON.
std::string escaped(std::string_view text, bool inPlural, bool endsPattern) {
  std::string out;
  bool isQuoting = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (c == '\'') {
      const bool couldQuote =
          at + 1 < text.size() ? text.find_first_of("{}#'<>", at + 1) == at + 1 : !endsPattern;
      out += isQuoting || couldQuote ? "''" : "'";
      continue;
    }
    if (const bool isSyntax = c == '{' || c == '}' || (inPlural && c == '#');
        isSyntax != isQuoting) {
      out += '\'';
      isQuoting = isSyntax;
    }
    out += c;
  }
  return isQuoting ? out + '\'' : out;
}

std::string write(const Message& message, const Part* parent) {
  std::string out;
  for (const auto& part : message) {
    if (part.kind == Part::Kind::text) {
      out += escaped(part.text, parent != nullptr && parent->counts(),
                     parent == nullptr && &part == &message.back());
    } else if (part.kind == Part::Kind::count) {
      out += '#';
    } else if (part.kind == Part::Kind::argument) {
      out += "{" + part.text + "}";
    } else if (part.kind == Part::Kind::number) {
      out += "{" + part.text + ", number" + (part.style.empty() ? "" : ", ") + part.style + "}";
    } else {
      const char* counting = part.kind == Part::Kind::plural ? "plural" : "selectordinal";
      out += fmt::format("{{{}, {},", part.text, part.counts() ? counting : "select");
      out += part.offset != 0 ? fmt::format(" offset:{}", part.offset) : "";
      for (const auto& branch : part.branches) {
        out += " " + branch.name + " {" + write(branch.message, &part) + "}";
      }
      out += "}";
    }
  }
  return out;
}

void append(Message& message, Part part) {
  if (part.kind == Part::Kind::text && !message.empty() &&
      message.back().kind == Part::Kind::text) {
    message.back().text += part.text;
  } else {
    message.push_back(std::move(part));
  }
}

} // namespace

Argument argumentOf(const Value& value) {
  const int* number = std::get_if<int>(&value);
  return number != nullptr ? Argument(static_cast<double>(*number)) : Argument(valueText(value));
}

Arguments argumentsOf(const Values& values) {
  Arguments arguments;
  for (const auto& [name, value] : values) {
    arguments.emplace(name, argumentOf(value));
  }
  return arguments;
}

std::string patternOf(const Message& message) {
  return write(message, nullptr);
}

const Branch& chosenBranch(const Part& part, const Argument& argument, const Numbers& numbers) {
  const double* number = std::get_if<double>(&argument);
  const Names names = number != nullptr
                          ? Names{fmt::format("={}", *number),
                                  numbers.pluralCategory(*number - part.offset, part.counting())}
                          : Names{std::get<std::string>(argument)};
  for (const auto& name : names) {
    if (const Branch* branch = findNamed(part.branches, name)) {
      return *branch;
    }
  }
  return *findNamed(part.branches, "other");
}

Message fill(const Message& message, const Arguments& arguments, const Numbers& numbers) {
  Message filled;
  for (Part part : message) {
    const auto given = isPlaceholder(part) ? arguments.find(part.text) : arguments.end();
    if (given == arguments.end()) {
      for (auto& branch : part.branches) {
        branch.message = fill(branch.message, arguments, numbers);
      }
      append(filled, std::move(part));
      continue;
    }
    const double* number = std::get_if<double>(&given->second);
    const Part shown{Part::Kind::text, number != nullptr
                                           ? numbers.format(*number - part.offset, part.style)
                                           : std::get<std::string>(given->second)};
    if (part.branches.empty()) {
      append(filled, shown);
      continue;
    }
    const Message& chosen = chosenBranch(part, given->second, numbers).message;
    for (const auto& inner : fill(chosen, arguments, numbers)) {
      append(filled, inner.kind == Part::Kind::count ? shown : inner);
    }
  }
  return filled;
}

std::vector<const Part*> allParts(const Message& message) {
  std::vector<const Part*> parts;
  for (const auto& part : message) {
    parts.push_back(&part);
    for (const auto& branch : part.branches) {
      const auto inner = allParts(branch.message);
      parts.insert(parts.end(), inner.begin(), inner.end());
    }
  }
  return parts;
}

std::set<std::string> placeholdersIn(const Message& message) {
  std::set<std::string> names;
  for (const Part* part : allParts(message)) {
    if (isPlaceholder(*part)) {
      names.insert(part->text);
    }
  }
  return names;
}

} // namespace mangala
