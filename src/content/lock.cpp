#include "content/lock.h"

#include "content/encoding.h"
#include "core/json.h"
#include "core/words.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace mangala {
namespace {

constexpr int lockFormat = 1;
constexpr std::string_view formatWord = "format ";

Json recordJson(const BoardRecord& record) {
  return {record.board, record.moves, record.after, record.score, record.ends};
}

BoardRecord recordFrom(const nlohmann::json& json) {
  return {.board = json.at(0),
          .after = json.at(2),
          .moves = json.at(1),
          .score = json.at(3),
          .ends = json.at(4)};
}

Json basisJson(const Basis& basis) {
  Json json{{"text", basis.text}};
  if (!basis.source.empty()) {
    json["source"] = basis.source;
  }
  if (!basis.task.empty()) {
    json["task"] = basis.task;
  }
  if (!basis.options.empty()) {
    json["options"] = basis.options;
  }
  for (const auto& example : basis.examples) {
    json["examples"].push_back(recordJson(example));
  }
  for (const auto& example : basis.forbidden) {
    json["forbidden"].push_back(recordJson(example));
  }
  if (basis.lesson) {
    json["lesson"] = recordJson(*basis.lesson);
  }
  return json;
}

std::optional<Basis> parseBasis(std::string_view text) {
  try {
    const auto json = nlohmann::json::parse(text);
    Basis basis;
    basis.text = json.at("text");
    basis.source = json.value("source", "");
    basis.task = json.value("task", "");
    basis.options = json.value("options", basis.options);
    for (const auto& [key, records] :
         {std::pair{"examples", &basis.examples}, {"forbidden", &basis.forbidden}}) {
      if (json.contains(key)) {
        std::ranges::transform(json[key], std::back_inserter(*records), recordFrom);
      }
    }
    if (json.contains("lesson")) {
      basis.lesson = recordFrom(json["lesson"]);
    }
    return basis;
  } catch (const nlohmann::json::exception&) {
    return std::nullopt;
  }
}

/// Why the line is not an entry; empty once it is added.
std::string addEntry(std::string_view line, Lock& lock) {
  const auto brace = std::min(line.find('{'), line.size());
  const auto words = split(line.substr(0, brace), " \t");
  if (line.starts_with("<<<<<<<")) {
    return "the lock has a merge conflict";
  }
  const auto basis = words.size() == 2 ? parseBasis(line.substr(brace)) : std::nullopt;
  if (!basis) {
    return "this line of the lock cannot be read";
  }
  const auto [entry, isNew] =
      lock.emplace(std::pair{std::string(words[0]), std::string(words[1])}, *basis);
  return isNew || entry->second == *basis ? "" : "the lock has two entries for this text";
}

} // namespace

Lock parseLock(const std::string& name, std::string_view bytes, Diagnostics& diagnostics) {
  const std::string help = "of a conflict, keep the side that did not change the rules, or restore "
                           "the file; failing that, "
                           "reread the texts and run `mangala accept --all`";
  const auto source = decodeSource(name, bytes, diagnostics, limits::lockBytes);
  Lock lock;
  bool hasFormat = false;
  for (std::size_t number = 1; source && number <= source->lineCount(); ++number) {
    const auto line = trim(source->lineText(number));
    if (line.empty() || line.starts_with('#')) {
      continue;
    }
    const Span span(source, source->lineStart(number), line.size());
    const int format =
        line.starts_with(formatWord) ? parseInteger(line.substr(formatWord.size())).value_or(0) : 0;
    if (format > lockFormat) {
      diagnostics.push_back(
          {codes::newerFormat, span,
           fmt::format("the lock is in format {}, and this mangala reads up to format {}", format,
                       lockFormat),
           "upgrade mangala"});
      return {};
    }
    hasFormat = hasFormat || format == lockFormat;
    if (const auto fault = format == lockFormat ? "" : addEntry(line, lock); !fault.empty()) {
      diagnostics.push_back({codes::badLock, span, fault, help});
      return lock;
    }
  }
  if (source && !hasFormat) {
    diagnostics.push_back({codes::badLock, Span(source), "the lock has no `format` line", help});
  }
  return lock;
}

std::string lockText(const Lock& lock) {
  std::string text = fmt::format(
      "# What each text was written against. Only `mangala accept` writes this; commit it.\n{}{}\n",
      formatWord, lockFormat);
  for (const auto& [id, basis] : lock) {
    text += fmt::format("{} {} {}\n", id.first, id.second, compactJson(basisJson(basis)));
  }
  return text;
}

} // namespace mangala
