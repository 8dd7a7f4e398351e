#include "pack/yaml/yaml.h"

#include "base/unicode.h"
#include "pack/yaml/encoding.h"
#include "pack/yaml/faults.h"
#include "pack/yaml/tree.h"

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <sstream>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

namespace mangala {
namespace {

/// Masks every `?` except one that could start a YAML key: before a space, and not after a word.
std::string withMaskedQuestionMarks(std::string_view text) {
  std::string masked(text);
  for (auto at = text.find('?', 1); at != std::string_view::npos; at = text.find('?', at + 1)) {
    if (std::string_view(" \t\n{[,").find(text[at - 1]) == std::string_view::npos ||
        (text[at + 1] != ' ' && text[at + 1] != '\n')) {
      masked[at] = maskedQuestionMark;
    }
  }
  return masked;
}

} // namespace

Json jsonOf(const Node& node) {
  if (node.kind == Node::Kind::scalar) {
    const Json plain = node.isPlain ? Json::parse(node.text, nullptr, false) : Json(node.text);
    return plain.is_discarded() ? Json(node.text) : plain;
  }
  Json json = node.kind == Node::Kind::list ? Json::array() : Json();
  for (const Node& item : node.items) {
    json.push_back(jsonOf(item));
  }
  std::map<std::string, Json> fields;
  for (const Entry& entry : node.entries) {
    fields[entry.name] = jsonOf(entry.value);
  }
  return node.kind == Node::Kind::map ? Json(Json::object_t(fields.begin(), fields.end())) : json;
}

std::optional<Node> parseYaml(const std::string& name, std::string_view bytes,
                              Diagnostics& diagnostics) {
  const auto source = decodeSource(name, bytes, diagnostics);
  if (!source) {
    return std::nullopt;
  }
  if (auto fault = faultBeforeParsing(source)) {
    diagnostics.push_back(std::move(*fault));
    return std::nullopt;
  }
  try {
    std::istringstream stream(withMaskedQuestionMarks(source->text()));
    YAML::Parser parser(stream);
    TreeBuilder builder(source, diagnostics);
    while (parser.HandleNextDocument(builder)) {
    }
    if (auto root = builder.takeRoot()) {
      return root;
    }
    diagnostics.push_back({codes::emptyFile,
                           {source},
                           "the file has no content",
                           "restore it, or copy one from a pack made by `mangala init`"});
  } catch (const Diagnostic& fault) {
    diagnostics.push_back(fault);
  } catch (const YAML::Exception& error) {
    const auto offset =
        std::min<std::size_t>(std::max(error.mark.pos, 0), source->text().size() - 1);
    diagnostics.push_back(causeOfSyntaxError({source, offset, 1}, toUtf8(codePoints(error.msg))));
  }
  return std::nullopt;
}

} // namespace mangala
