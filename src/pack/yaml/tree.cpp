#include "pack/yaml/tree.h"

#include "base/strings.h"
#include "pack/yaml/faults.h"
#include "pack/yaml/limits.h"

#include <algorithm>
#include <bit>
#include <fmt/format.h>
#include <unordered_map>

namespace mangala {
namespace {

constexpr std::string_view blanks = " \t\n";

/// Returns the first offset from `at` that is neither in a comment nor a `skipped` character.
std::size_t nextToken(std::string_view text, std::size_t at, std::string_view skipped) {
  at = text.find_first_not_of(skipped, at);
  while (at < text.size() && text[at] == '#') {
    at = text.find_first_not_of(skipped, text.find('\n', at));
  }
  return std::min(at, text.size() - 1);
}

/// Skips a node's anchor and tag, which is where yaml-cpp's mark for the node points.
std::size_t afterProperties(std::string_view text, std::size_t at) {
  at = std::min(at, text.size() - 1);
  while (text[at] == '&' || text[at] == '!') {
    at = nextToken(text, text.find_first_of(blanks, at), blanks);
  }
  return at;
}

/// Finds where an unquoted scalar ends, by matching its words. Folding changes only white space.
std::size_t unquotedEnd(std::string_view text, std::size_t at, std::string_view value) {
  if (text[at] == '|' || text[at] == '>') {
    at = text.find('\n', at);
  }
  for (const auto word : split(value, blanks)) {
    at = std::min(text.find_first_not_of(blanks, at), text.size()) + word.size();
  }
  return std::min(at, text.size());
}

std::size_t bytesOf(const Node& node, std::size_t depth, const Span& where) {
  if (depth > limits::nesting) {
    throw tooDeep(where);
  }
  std::size_t bytes = sizeof(Node) + node.text.size();
  for (const auto& item : node.items) {
    bytes += bytesOf(item, depth + 1, where);
  }
  for (const auto& entry : node.entries) {
    bytes += sizeof(Entry) + entry.name.size() + bytesOf(entry.value, depth + 1, where);
  }
  return bytes;
}

/// The maps that a `<<` key names, in order of precedence.
std::vector<Node> mergedMaps(Node value, const Span& key) {
  std::vector<Node> maps;
  if (value.kind == Node::Kind::list) {
    maps = std::move(value.items);
  } else {
    maps.push_back(std::move(value));
  }
  if (std::ranges::any_of(maps, [](const Node& node) { return node.kind != Node::Kind::map; })) {
    throw Diagnostic{codes::yamlSyntax, key, "`<<` merges maps only",
                     "write `<<: *name`, where `&name` marks a map"};
  }
  return maps;
}

std::vector<Entry> pairUp(std::vector<Node> items, Diagnostics& diagnostics) {
  std::vector<Entry> entries;
  std::vector<Node> merged;
  std::unordered_map<std::string, std::size_t> seen;
  entries.reserve(items.size() / 2);
  for (std::size_t i = 0; i + 1 < items.size(); i += 2) {
    const Node& key = items[i];
    if (key.kind != Node::Kind::scalar) {
      throw unquotedText(key.span, "this is read as a key, and a key must be a word");
    }
    if (key.isPlain && key.text == "<<") {
      std::ranges::move(mergedMaps(std::move(items[i + 1]), key.span), std::back_inserter(merged));
    } else if (const auto [first, isNew] = seen.emplace(key.text, entries.size()); isNew) {
      entries.push_back({key.text, key.span, std::move(items[i + 1])});
    } else {
      diagnostics.push_back({codes::duplicateKey, key.span, quote(key.text) + " is given twice",
                             fmt::format("it is also on line {}; keep one of them",
                                         entries[first->second].span.line())});
    }
  }
  for (auto& map : merged) {
    for (auto& entry : map.entries) {
      if (seen.emplace(entry.name, entries.size()).second) {
        entries.push_back(std::move(entry));
      }
    }
  }
  return entries;
}

/// Restores the first UTF-8 byte of the escapes \_ and \N, which yaml-cpp leaves out.
std::string withWholeEscapes(std::string_view value) {
  std::string whole;
  int bytesDue = 0;
  for (const unsigned char byte : value) {
    const int marker = std::countl_one(byte);
    whole += marker == 1 && bytesDue <= 0 ? "\xC2" : "";
    whole += static_cast<char>(byte);
    bytesDue = marker > 1 ? marker - 1 : bytesDue - 1;
  }
  return whole;
}

} // namespace

void TreeBuilder::OnDocumentStart(const YAML::Mark& mark) {
  // On a stray token the parser yields empty documents for ever.
  if (documentStart_ == mark.pos) {
    throw Diagnostic{codes::yamlSyntax,
                     {source_, afterProperties(source_->text(), mark.pos), 1},
                     "this character belongs to no key or list",
                     "remove it"};
  }
  documentStart_ = mark.pos;
}

void TreeBuilder::OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) {
  if (open_.empty()) {
    return;
  }
  Node node = begin(Node::Kind::empty, mark, "");
  // yaml-cpp places an empty value at the next token, so use the key's span.
  const Open& parent = open_.back();
  if (parent.node.kind == Node::Kind::map && parent.node.items.size() % 2 == 1) {
    node.span = parent.node.items.back().span;
  }
  add(std::move(node), anchor, parent.end);
}

void TreeBuilder::OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) {
  Span span = begin(Node::Kind::empty, mark, "").span;
  span.length = source_->text().find_first_of(" \t\n,]}", span.offset) - span.offset;
  const auto found = anchors_.find(anchor);
  if (found == anchors_.end()) {
    throw Diagnostic{codes::yamlSyntax, span, "this alias is inside the value that it names",
                     "write the value out"};
  }
  add(copyOf(found->second, span), YAML::NullAnchor, span.end());
}

void TreeBuilder::OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                           const std::string& masked) {
  std::string value = masked;
  std::ranges::replace(value, maskedQuestionMark, '?');
  Node node = begin(Node::Kind::scalar, mark, tag);
  const auto text = source_->text();
  const auto start = node.span.offset;
  std::size_t end = 0;
  if (text[start] == '"' || text[start] == '\'') {
    end = quotedEnd(text, start);
    if (end == std::string_view::npos) {
      throw unclosedQuote(node.span);
    }
    node.text = withWholeEscapes(value);
  } else {
    end = unquotedEnd(text, start, value);
    node.text = value;
    node.isPlain = text[start] != '|' && text[start] != '>';
  }
  node.span.length = end - start;
  if (!open_.empty() && !open_.back().isFlow) {
    refuseLooseScalar(node, open_.back().node.span);
  }
  add(std::move(node), anchor, end);
}

void TreeBuilder::OnSequenceStart(const YAML::Mark& mark, const std::string& tag,
                                  YAML::anchor_t anchor, YAML::EmitterStyle::value style) {
  open(begin(Node::Kind::list, mark, tag), anchor, style);
}

void TreeBuilder::OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                             YAML::EmitterStyle::value style) {
  open(begin(Node::Kind::map, mark, tag), anchor, style);
}

Node TreeBuilder::begin(Node::Kind kind, const YAML::Mark& mark, const std::string& tag) {
  const auto text = source_->text();
  const Span span{source_, afterProperties(text, mark.pos), 1};
  if (++values_ > limits::values) {
    throw tooManyValues(span);
  }
  if (open_.empty() && root_) {
    throw Diagnostic{
        codes::yamlSyntax, span, "a second document starts here",
        "a file holds one: remove the `---` before this, or line it up with the first key"};
  }
  if (tag.size() > 1 && !tag.starts_with("tag:yaml.org,")) {
    throw unquotedText({source_, static_cast<std::size_t>(mark.pos), 1},
                       "`!` starts a YAML tag here");
  }
  return {.kind = kind, .span = span};
}

void TreeBuilder::open(Node node, YAML::anchor_t anchor, YAML::EmitterStyle::value style) {
  if (open_.size() >= limits::nesting) {
    throw tooDeep(node.span);
  }
  const auto end = node.span.end();
  open_.push_back({std::move(node), anchor, style == YAML::EmitterStyle::Flow, end});
}

void TreeBuilder::close() {
  auto [node, anchor, isFlow, end] = std::move(open_.back());
  open_.pop_back();
  const char opener = source_->text()[node.span.offset];
  if (isFlow && (opener == '[' || opener == '{')) {
    end = nextToken(source_->text(), end, " \t\n,:") + 1;
  }
  node.span.length = end - node.span.offset;
  if (node.kind == Node::Kind::map) {
    node.entries = pairUp(std::exchange(node.items, {}), diagnostics_);
  }
  node.items.shrink_to_fit();
  add(std::move(node), anchor, end);
}

void TreeBuilder::add(Node node, YAML::anchor_t anchor, std::size_t end) {
  if (anchor != YAML::NullAnchor) {
    anchors_[anchor] = copyOf(node, node.span);
  }
  if (open_.empty()) {
    root_ = std::move(node);
  } else {
    open_.back().end = std::max(open_.back().end, end);
    open_.back().node.items.push_back(std::move(node));
  }
}

Node TreeBuilder::copyOf(const Node& node, const Span& where) {
  copiedBytes_ += bytesOf(node, open_.size(), where);
  if (copiedBytes_ > limits::aliasBytes) {
    throw Diagnostic{codes::limitExceeded, where,
                     fmt::format("aliases expand to more than {} MiB", limits::aliasBytes >> 20),
                     "do not build aliases out of other aliases"};
  }
  return node;
}

} // namespace mangala
