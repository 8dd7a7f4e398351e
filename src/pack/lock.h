#pragma once

#include "base/report/diagnostic.h"

#include <map>
#include <optional>
#include <set>

namespace mangala {

inline constexpr std::string_view lockFileName = "texts.lock";

/// How an example, or the passing moves of a lesson, turned out.
struct BoardRecord {
  /// Digests of the position, and of those that the moves lead to.
  std::string board;
  std::string after;
  /// These two are for saying what changed.
  std::string moves;
  std::string score;
  bool ends = false;
  /// Each fact's value, or a digest where there are several or it is long.
  std::map<std::string, std::string> facts{};

  bool operator==(const BoardRecord&) const = default;
};

/// A text, and what it was written against. Parts that do not apply are empty.
struct TextRecord {
  /// A digest of the message.
  std::string text;
  /// The source language, a colon, and the digest of its message.
  std::string source;
  std::string task;
  std::map<std::string, std::string> options;
  std::vector<BoardRecord> examples;
  std::vector<BoardRecord> forbidden;
  std::optional<BoardRecord> lesson;
  /// Digests of the two messages without their punctuation, and of each law.
  std::string words{};
  std::string sourceWords{};
  std::set<std::string> laws{};

  bool operator==(const TextRecord&) const = default;
};

/// A key and a language.
using TextId = std::pair<std::string, std::string>;

struct Lock {
  std::map<TextId, TextRecord> entries{};

  bool operator==(const Lock&) const = default;
};

/// Leaves out what it cannot read, and reports it.
Lock parseLock(const std::string& name, std::string_view bytes, Diagnostics& diagnostics);

/// Sorted, an entry a line, so that it merges well.
std::string lockText(const Lock& lock);

/// The same without the heading and the `format` line.
std::string lockEntriesText(const Lock& lock);

} // namespace mangala
