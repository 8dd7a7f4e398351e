#pragma once

#include "pack/yaml/yaml.h"

#include <map>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/mark.h>

namespace mangala {

/// yaml-cpp ends an unquoted text at a `?` inside brackets. So `?` is replaced before parsing with
/// this byte, which never occurs in UTF-8.
inline constexpr char maskedQuestionMark = '\xFF';

/// Builds nodes from the parser's events, and throws a `Diagnostic` on a fatal error. `YAML::Load`
/// is unsuitable: it silently drops duplicate keys and later documents, and has no alias limit.
class TreeBuilder final : public YAML::EventHandler {
public:
  TreeBuilder(std::shared_ptr<const Source> source, Diagnostics& diagnostics)
      : source_(std::move(source)), diagnostics_(diagnostics) {}

  std::optional<Node> takeRoot() { return std::move(root_); }

  void OnDocumentStart(const YAML::Mark& mark) override;
  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override;
  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override;
  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& masked) override;
  void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value style) override;
  void OnSequenceEnd() override { close(); }
  void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value style) override;
  void OnMapEnd() override { close(); }

private:
  /// A list or map that is still being parsed. A map's keys and values alternate in `node.items`.
  struct Open {
    Node node;
    YAML::anchor_t anchor = 0;
    bool isFlow = false;
    /// The offset where the last child ends. If the child is an alias, its span is the anchor's.
    std::size_t end = 0;
  };

  Node begin(Node::Kind kind, const YAML::Mark& mark, const std::string& tag);
  void open(Node node, YAML::anchor_t anchor, YAML::EmitterStyle::value style);
  void close();
  void add(Node node, YAML::anchor_t anchor, std::size_t end);
  Node copyOf(const Node& node, const Span& where);

  std::shared_ptr<const Source> source_;
  Diagnostics& diagnostics_; // NOLINT(*-ref-data-members): the builder lives for one parse
  std::vector<Open> open_;
  std::map<YAML::anchor_t, Node> anchors_;
  std::optional<Node> root_;
  std::optional<int> documentStart_;
  std::size_t values_ = 0;
  std::size_t copiedBytes_ = 0;
};

} // namespace mangala
