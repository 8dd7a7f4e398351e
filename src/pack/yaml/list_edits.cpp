#include "pack/yaml/list_edits.h"

#include "pack/yaml/encoding.h"
#include "pack/yaml/yaml.h"

#include <algorithm>

namespace mangala {
namespace {

/// Where the document ends: at its `...` line, or else at the end of the file.
std::size_t endOfDocument(const std::string& text) {
  const auto marker = ("\n" + text).rfind("\n...");
  return marker != std::string::npos ? marker : text.size();
}

std::string asBlockItems(const Names& items, std::size_t indent) {
  std::string lines;
  for (const std::string& item : items) {
    lines += std::string(indent, ' ') + "- " + item + "\n";
  }
  return lines;
}

std::string asFlowItems(const Names& items) {
  std::string lines = "\n";
  for (std::string item : items) {
    lines += "  " + item.insert(item.rfind('}') + 1, ",") + "\n";
  }
  return lines;
}

/// Returns the first character from `at` on that is neither white space nor part of a comment.
char nextSign(const std::string& text, std::size_t at) {
  while ((at = text.find_first_not_of(" \t\n", at)) != std::string::npos && text[at] == '#') {
    at = text.find('\n', at);
  }
  return at != std::string::npos ? text[at] : '\0';
}

/// Returns each plausible way to add the items. The caller keeps the first that parses correctly.
Names candidates(const std::string& text, const std::optional<Node>& list, const Names& items) {
  const auto inserted = [](std::string into, std::size_t at, const std::string& more) {
    return std::move(into.insert(at, more));
  };
  if (!list) {
    return {inserted(text, endOfDocument(text), asBlockItems(items, 0))};
  }
  const Span& span = list->span;
  if (!span.text().ends_with(']') || span.text().starts_with('-')) {
    return {inserted(text, endOfDocument(text), asBlockItems(items, span.column() - 1))};
  }
  Names texts;
  if (list->items.empty() && span.text().find('#') == std::string_view::npos) {
    // A block list is easier to add to by hand.
    const std::string rest = std::string(text).erase(span.offset, span.length);
    texts.push_back(inserted(rest, endOfDocument(rest), asBlockItems(items, 0)));
  }
  std::string flow = inserted(text, span.end() - 1, asFlowItems(items));
  if (!list->items.empty() && nextSign(text, list->items.back().span.end()) != ',') {
    flow.insert(list->items.back().span.end(), ",");
  }
  texts.push_back(std::move(flow));
  return texts;
}

} // namespace

Result<std::string> withItemsAdded(std::string_view bytes, const Names& items) {
  Diagnostics faults;
  const auto list = parseYaml("", bytes, faults);
  std::erase_if(faults, [](auto& fault) { return fault.code.name == codes::emptyFile.name; });
  if (!faults.empty() || (list && list->kind != Node::Kind::list)) {
    return Failure{faults.empty() ? "it is not a list" : faults.front().message,
                   "`mangala check` says more"};
  }
  if (items.empty()) {
    return std::string(bytes);
  }
  const std::size_t wanted = (list ? list->items.size() : 0) + items.size();
  for (const auto& text :
       candidates(std::string(decodeSource("", bytes, faults)->text()), list, items)) {
    faults.clear();
    const auto longer = parseYaml("", text, faults);
    if (longer && faults.empty() && longer->items.size() == wanted) {
      return savedLike(bytes, text);
    }
  }
  return Failure{faults.empty() ? "its list has an unusual layout" : faults.front().message,
                 "leave out --write, and paste the puzzles in"};
}

} // namespace mangala
