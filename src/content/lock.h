#pragma once

#include "report/diagnostic.h"

#include <map>
#include <optional>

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

  bool operator==(const BoardRecord&) const = default;
};

/// A text, and what it was written against. Parts that do not apply are empty.
struct Basis {
  /// A digest of the message.
  std::string text;
  /// The source language, a colon, and the digest of its message.
  std::string source;
  std::string task;
  std::map<std::string, std::string> options;
  std::vector<BoardRecord> examples;
  std::vector<BoardRecord> forbidden;
  std::optional<BoardRecord> lesson;

  bool operator==(const Basis&) const = default;
};

/// By key and language.
using Lock = std::map<std::pair<std::string, std::string>, Basis>;

/// Leaves out what it cannot read, and reports it.
Lock parseLock(const std::string& name, std::string_view bytes, Diagnostics& diagnostics);

/// Sorted, an entry a line, so that it merges well.
std::string lockText(const Lock& lock);

} // namespace mangala
