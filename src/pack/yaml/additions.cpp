#include "pack/yaml/additions.h"

#include "pack/yaml/encoding.h"
#include "pack/yaml/writing.h"
#include "pack/yaml/yaml.h"

#include <nlohmann/json.hpp>
#include <span>

namespace mangala {
namespace {

std::string blockItems(const Json& maps, std::size_t indent) {
  std::string lines;
  for (const Json& map : maps) {
    lines += (map.contains("id") ? "\n" : "") + blockItem(map, indent);
  }
  return lines;
}

bool isFlow(const Node& node) {
  return node.span.text().starts_with('[') || node.span.text().starts_with('{');
}

/// `text` ends with a line end.
std::string withInsertion(std::string text, const Node& map, const std::string& key,
                          const Json& maps) {
  const auto afterLineAt = [&](std::size_t at) { return text.find('\n', at) + 1; };
  const Entry* entry = findNamed(map.entries, key);
  const std::string items = join(namesOf(maps, flowYaml));
  if (entry == nullptr) {
    // The first entry is the id, as a rule is usually written.
    const Entry& first = map.entries.front();
    const std::size_t indent = first.span.column() - 1;
    return isFlow(map)
               ? text.insert(first.value.span.end(), ", " + key + ": [" + items + "]")
               : text.insert(afterLineAt(first.value.span.end()),
                             std::string(indent, ' ') + key + ":\n" + blockItems(maps, indent + 2));
  }
  const Node& list = entry->value;
  if (list.items.empty() && !isFlow(map)) {
    text.insert(afterLineAt(list.span.end()), blockItems(maps, entry->span.column() + 1));
    return isFlow(list) ? text.erase(entry->span.end() + 1, list.span.end() - entry->span.end() - 1)
                        : text;
  }
  if (isFlow(list)) {
    return list.items.empty() ? text.insert(list.span.offset + 1, items)
                              : text.insert(list.items.back().span.end(), ", " + items);
  }
  return text.insert(afterLineAt(list.span.end() - 1), blockItems(maps, list.span.column() - 1));
}

} // namespace

Result<std::string> withMapsAdded(std::string_view bytes, const std::string& list,
                                  const Json& maps) {
  Diagnostics faults;
  const Node root = parseYaml("", bytes, faults).value();
  const Node* map = &root;
  const auto path = split(list, "/");
  for (const std::string_view step : std::span(path).first(path.size() - 1)) {
    map = map->kind == Node::Kind::list ? &map->items.at(parseInteger(step).value())
                                        : &findNamed(map->entries, step)->value;
  }
  std::string text(root.span.source->text());
  text = withInsertion(text.ends_with('\n') ? text : text + "\n", *map, std::string(path.back()),
                       maps);

  // An alias makes one list stand in several places, and each of those would change.
  nlohmann::json wanted = jsonOf(root);
  for (const Json& added : maps) {
    wanted[nlohmann::json::json_pointer(list)].push_back(nlohmann::json(added));
  }
  const auto edited = parseYaml("", text, faults);
  if (!edited || !faults.empty() || nlohmann::json(jsonOf(*edited)) != wanted) {
    return Failure{"it has an anchor or an unusual layout at line " +
                       std::to_string(map->span.line()),
                   "leave out --write, and paste the suggestions in"};
  }
  return savedLike(bytes, text);
}

} // namespace mangala
