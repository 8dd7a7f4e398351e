#pragma once

#include "pack/yaml/yaml.h"

#include <map>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/mark.h>

namespace mangala {

/// yaml-cpp ends an unquoted text at `?` inside brackets, so the parser is given this byte, which
/// UTF-8 never has, in its place.
inline constexpr char maskedQuestionMark = '\xFF';

/// Builds nodes from the parser's events. `YAML::Load` will not do: it loses duplicate keys and
/// later documents silently, and follows aliases without end. Throws a `Diagnostic` to give up.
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
  /// A list or map whose end is yet to come. A map's keys and values alternate in `node.items`.
  struct Open {
    Node node;
    YAML::anchor_t anchor = 0;
    bool isFlow = false;
    /// Where its last child ended in the text. An alias's own span lies elsewhere.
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
