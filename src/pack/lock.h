#pragma once

#include "base/report/diagnostic.h"
#include "pack/board_record.h"

#include <map>
#include <optional>
#include <set>

namespace mangala {

inline constexpr std::string_view lockFileName = "texts.lock";

inline constexpr char pendingMark = '?';

/// A text and its context, as the lock records them. Fields that do not apply are empty.
struct TextRecord {
  /// A hash of the message.
  std::string text;
  /// For a translation: the source language, a colon, and the hash of the source message.
  std::string source;
  std::string task;
  std::map<std::string, std::string> options;
  std::vector<BoardRecord> examples;
  std::vector<BoardRecord> forbidden;
  std::optional<BoardRecord> lesson;
  /// Hashes of the message and of its source without punctuation, and a hash of each law.
  std::string words{};
  std::string sourceWords{};
  std::set<std::string> laws{};
  /// The ids of the changes to the text's rule that were known when the text was accepted. An id
  /// starts with `pendingMark` if `accept --rules` had not recorded that change yet.
  std::set<std::string> changeIds{};
  /// A sentence for each change of rule that rules.lock has recorded since the text was accepted.
  /// Unlike an id, it outlasts a new name for the rule, and a rules.lock that is recorded afresh.
  std::set<std::string> changesUnread{};
  /// An earlier release recorded the boards, and migrate/ could not convert them because they
  /// differ.
  bool hasOldBoards = false;
  /// `init` or `suggest` wrote these words, and nobody has accepted them yet.
  bool isDrafted = false;
  /// For a translation: the source message that it was made from, for translators to read. It has
  /// no part in staleness, and is empty in a record that was already stale in an older lock.
  std::string sourceText{};

  bool operator==(const TextRecord&) const = default;
};

/// A key and a language.
using TextId = std::pair<std::string, std::string>;

struct Lock {
  std::map<TextId, TextRecord> entries{};

  bool operator==(const Lock&) const = default;
};

/// Parses texts.lock. At a line that cannot be read, reports it and returns the earlier entries.
Lock parseLock(const std::string& name, std::string_view bytes, Diagnostics& diagnostics);

/// Serialises the lock, sorted and with one entry per line, so that it merges well.
std::string lockText(const Lock& lock);

/// Like `lockText`, without the heading and the `format` line.
std::string lockEntriesText(const Lock& lock);

} // namespace mangala
