#include "pack/lock.h"

#include "base/json.h"
#include "base/strings.h"
#include "pack/migrate/migrate.h"
#include "pack/yaml/encoding.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace mangala {
namespace {

/// Starts the line that lists the fact names. A record stores only the values, in the same order,
/// with `?` for a fact that it lacks.
constexpr std::string_view factsWord = "facts: ";

Json recordJson(const BoardRecord& record, const Names& facts) {
  Json json{record.board, record.moves, record.after, record.score, record.ends};
  if (!record.facts.empty()) {
    Names values;
    for (const auto& name : facts) {
      values.push_back(record.facts.contains(name) ? record.facts.at(name) : "?");
    }
    json.push_back(join(values, " "));
  }
  return json;
}

BoardRecord recordFrom(const nlohmann::json& json, const Names& facts) {
  BoardRecord record{.board = json.at(0),
                     .after = json.at(2),
                     .moves = json.at(1),
                     .score = json.at(3),
                     .ends = json.at(4)};
  if (json.size() > 5) {
    const auto values = split(json[5].get_ref<const std::string&>(), " ");
    if (values.size() != facts.size()) {
      throw std::invalid_argument("the record was written under another list of facts");
    }
    for (std::size_t i = 0; i < values.size(); ++i) {
      if (values[i] != "?") {
        record.facts.emplace(facts[i], values[i]);
      }
    }
  }
  return record;
}

Json entryJson(const TextRecord& record, const Names& facts) {
  Json json{{"text", record.text}};
  const auto add = [&](const char* key, const auto& value) {
    if (!value.empty()) {
      json[key] = value;
    }
  };
  add("words", record.words);
  add("source", record.source);
  add("sourceWords", record.sourceWords);
  add("task", record.task);
  add("options", record.options);
  add("laws", record.laws);
  add("changes", record.changeIds);
  add("unread", record.changesUnread);
  if (record.hasOldBoards) {
    json["old"] = true;
  }
  if (record.isDrafted) {
    json["drafted"] = true;
  }
  for (const auto& example : record.examples) {
    json["examples"].push_back(recordJson(example, facts));
  }
  for (const auto& example : record.forbidden) {
    json["forbidden"].push_back(recordJson(example, facts));
  }
  if (record.lesson) {
    json["lesson"] = recordJson(*record.lesson, facts);
  }
  add("sourceText", record.sourceText);
  return json;
}

std::optional<TextRecord> parseTextRecord(std::string_view text, const Names& facts) {
  try {
    const auto json = nlohmann::json::parse(text);
    TextRecord record;
    record.text = json.at("text");
    record.words = json.value("words", "");
    record.source = json.value("source", "");
    record.sourceWords = json.value("sourceWords", "");
    record.sourceText = json.value("sourceText", "");
    record.task = json.value("task", "");
    record.options = json.value("options", record.options);
    record.laws = json.value("laws", record.laws);
    record.changeIds = json.value("changes", record.changeIds);
    record.changesUnread = json.value("unread", record.changesUnread);
    record.hasOldBoards = json.value("old", false);
    record.isDrafted = json.value("drafted", false);
    for (const auto& [key, records] :
         {std::pair{"examples", &record.examples}, {"forbidden", &record.forbidden}}) {
      if (json.contains(key)) {
        std::ranges::transform(json[key], std::back_inserter(*records),
                               [&](auto& record) { return recordFrom(record, facts); });
      }
    }
    if (json.contains("lesson")) {
      record.lesson = recordFrom(json["lesson"], facts);
    }
    return record;
  } catch (const nlohmann::json::exception&) {
    return std::nullopt;
  } catch (const std::invalid_argument&) {
    return std::nullopt;
  }
}

/// Adds the line's entry to the lock. Returns an error message, or "" on success.
std::string addEntry(std::string_view line, const Names& facts, Lock& lock) {
  const auto brace = std::min(line.find('{'), line.size());
  const auto words = split(line.substr(0, brace), " \t");
  if (line.starts_with("<<<<<<<")) {
    return "the lock has a merge conflict";
  }
  const auto record = words.size() == 2 ? parseTextRecord(line.substr(brace), facts) : std::nullopt;
  if (!record) {
    return "this line of the lock cannot be read";
  }
  const auto [entry, isNew] = lock.entries.emplace(TextId(words[0], words[1]), *record);
  return isNew || entry->second == *record ? "" : "the lock has two entries for this text";
}

Names factsIn(const Lock& lock) {
  std::set<std::string> names;
  const auto add = [&](const BoardRecord& record) {
    for (const auto& [name, value] : record.facts) {
      names.insert(name);
    }
  };
  for (const auto& [id, record] : lock.entries) {
    std::ranges::for_each(record.examples, add);
    std::ranges::for_each(record.forbidden, add);
    add(record.lesson.value_or(BoardRecord()));
  }
  return {names.begin(), names.end()};
}

} // namespace

Lock parseLock(const std::string& name, std::string_view bytes, Diagnostics& diagnostics) {
  const std::string help = "of a conflict, keep the side that did not change the rules, or restore "
                           "the file; failing that, "
                           "reread the texts and run `mangala accept --all`";
  const auto source = decodeSource(name, bytes, diagnostics, limits::lockBytes);
  Lock lock;
  std::optional<int> format;
  Names facts;
  for (std::size_t number = 1; source && number <= source->lineCount(); ++number) {
    const auto line = trim(source->lineText(number));
    if (line.empty() || line.starts_with('#')) {
      continue;
    }
    const Span span(source, source->lineStart(number), line.size());
    if (lockFormatOn(line)) {
      format = lockFormatOn(line);
      if (refuseNewerLock({source, span.offset, source->lineText(number).size()}, diagnostics)) {
        return {};
      }
    } else if (line.starts_with(factsWord) && line.find('{') == std::string_view::npos) {
      const auto names = split(line.substr(factsWord.size()), " \t");
      facts.assign(names.begin(), names.end());
    } else if (const auto fault = addEntry(line, facts, lock); !fault.empty()) {
      diagnostics.push_back({codes::badLock, span, fault, help});
      return withFormatNoted(std::move(lock), format);
    }
  }
  if (source && !format) {
    diagnostics.push_back({codes::badLock, Span(source), "the lock has no `format` line", help});
  }
  return withFormatNoted(std::move(lock), format);
}

std::string lockText(const Lock& lock) {
  return "# What each text was written against. Only `mangala accept` writes this; commit it.\n" +
         lockFormatLine() + lockEntriesText(lock);
}

std::string lockEntriesText(const Lock& lock) {
  const Names facts = factsIn(lock);
  std::string text = facts.empty() ? "" : fmt::format("{}{}\n", factsWord, join(facts, " "));
  for (const auto& [id, record] : lock.entries) {
    text += fmt::format("{} {} {}\n", id.first, id.second, compactJson(entryJson(record, facts)));
  }
  return text;
}

} // namespace mangala
