#pragma once

#include "output/targets.h"

#include <unordered_map>

namespace mangala {

/// Serialises lessons for tutorial.json, each on one line. Each thread needs its own writer.
class LessonWriter {
public:
  explicit LessonWriter(const OutputInput& input) : input_(input) {}

  /// `rule` is null for a puzzle. For compact JSON, pass the result to `SharedValues::finish`.
  std::string text(const PlayedLesson& lesson, const PlayedRule* rule);

private:
  void addMoves(const PlayedLesson& lesson, const PlayedRule* rule,
                const std::vector<Attempt>& attempts, std::size_t depth, std::string& out);
  void addTaps(const Outcome& outcome, const Json& record, std::string& out) const;
  void addPieces(std::string_view key, const std::vector<Piece>& pieces, std::string& out) const;
  void addOutcome(const Json& record, std::string& out) const;
  void addOutcomes(std::string_view key, const std::vector<Outcome>& line, std::string& out) const;
  void addSentences(const Names& keys, const Outcome& outcome, std::string& out);
  void addShared(std::string_view json, std::string& out) const;
  const std::set<std::string>& placeholdersOf(const std::string& key);

  OutputInput input_;
  std::map<std::string, std::set<std::string>> placeholders_;
  /// Caches formatted sentences by text keys and arguments, because many moves say the same.
  std::unordered_map<std::string, std::string> sentences_;
  std::size_t sentenceBytes_ = 0;
};

/// The `shared` list of compact JSON.
class SharedValues {
public:
  /// Replaces each value that a `LessonWriter` has marked with its index in the list.
  std::string finish(std::string_view text);
  /// In the order of their indices.
  const std::vector<std::string_view>& values() const { return values_; }

private:
  std::unordered_map<std::string, std::size_t> indices_;
  std::vector<std::string_view> values_;
};

} // namespace mangala
