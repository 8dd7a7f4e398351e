#include "output/xliff/text_edits.h"

#include "pack/pack_file.h"
#include "pack/yaml/encoding.h"
#include "pack/yaml/writing.h"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace mangala {
namespace {

constexpr std::size_t lineWidth = 100;

/// Whether YAML folding (`>-`) preserves the text: it must be one line with single spaces.
bool canFold(const std::string& text) {
  return text == printable(text) && text.find("  ") == std::string::npos;
}

bool canBePlain(const std::string& text) {
  const unsigned char first = text.front();
  return canFold(text) && (first >= 0x80 || std::isalpha(first) != 0) && !text.ends_with(':') &&
         text.find('#') == std::string::npos && text.find(": ") == std::string::npos &&
         !isYamlKeyword(text);
}

std::string onOneLine(const std::string& text, bool needsQuotes) {
  return canBePlain(text) && !needsQuotes ? text : compactJson(text);
}

/// Writes the text as a folded block, with `comment` after the `>-`.
std::string folded(const std::string& text, std::size_t indent, std::string_view comment) {
  std::string lines = ">-" + std::string(comment);
  std::size_t column = lineWidth;
  for (const auto word : split(text, " ")) {
    if (column + 1 + characterCount(word) > lineWidth) {
      lines += "\n" + std::string(column = indent + 1, ' ');
    }
    lines.append(" ").append(word);
    column += 1 + characterCount(word);
  }
  return lines;
}

std::string scalarFor(const std::string& text, std::size_t indent, std::size_t keyLength,
                      bool isInBrackets, std::string_view comment) {
  // Without quotes, `check` could not tell the comment from the rest of the text.
  const std::string line = onOneLine(text, isInBrackets || !comment.empty());
  const bool isLong = indent + keyLength + 2 + characterCount(line) > lineWidth;
  return isLong && canFold(text) && !isInBrackets ? folded(text, indent, comment)
                                                  : line + std::string(comment);
}

struct Patch {
  std::size_t from = 0;
  std::size_t to = 0;
  std::string text;
};

/// Returns the comment after `at` on the same line, with its leading spaces, or an empty view.
std::string_view commentAfter(std::string_view file, std::size_t at) {
  const auto line = file.substr(at, file.find('\n', at) - at);
  const auto hash = line.find('#');
  return hash == std::string_view::npos ? line.substr(line.size())
                                        : line.substr(line.find_last_not_of(" \t", hash - 1) + 1);
}

Patch replacing(const Text& old, const std::string& text, bool isInBrackets) {
  const std::string_view file = old.key.source->text();
  const std::size_t afterColon = file.find(':', old.key.end()) + 1;
  const auto scalar = [&](std::string_view comment) {
    return scalarFor(text, old.key.column() - 1, old.key.length, isInBrackets, comment);
  };
  // An empty value has its key's span, and an alias has its anchor's span.
  if (old.value.offset < afterColon) {
    const std::size_t end = file.find_first_of(isInBrackets ? ",}\n" : "\n", afterColon);
    return {afterColon, end, " " + scalar(isInBrackets ? "" : commentAfter(file, afterColon))};
  }
  if (isInBrackets) {
    return {old.value.offset, old.value.end(), scalar("")};
  }
  const bool isBlock = old.value.text().starts_with('>') || old.value.text().starts_with('|');
  return {old.value.offset, file.find('\n', old.value.end()),
          scalar(commentAfter(file, isBlock ? old.value.offset : old.value.end()))};
}

} // namespace

std::string withTexts(std::string_view bytes, const Catalog& catalog, const TextEdits& edits,
                      const std::map<std::string, std::string>& comments) {
  Diagnostics ignored;
  const auto root = parseYaml("", bytes, ignored);
  std::string file(decodeSource("", bytes, ignored)->text());
  const Span map =
      root ? withoutLanguageKey(*root, Reader(ignored), catalog.language).span : Span();
  const bool isInBrackets = root && map.text().starts_with('{');
  const std::size_t indent = root && !isInBrackets ? map.column() - 1 : 0;
  const std::size_t end = !root          ? file.size()
                          : isInBrackets ? map.offset + 1
                                         : file.find('\n', map.end()) + 1;

  std::vector<Patch> patches;
  std::string added;
  for (const auto& [key, text] : edits) {
    const auto old = catalog.texts.find(key);
    if (old != catalog.texts.end() && old->second.key.source == catalog.file.source) {
      patches.push_back(replacing(old->second, text, isInBrackets));
      continue;
    }
    const std::string comment = comments.contains(key) && !isInBrackets ? comments.at(key) : "";
    const std::string entry = onOneLine(key, isInBrackets) + ": " +
                              scalarFor(text, indent, key.size(), isInBrackets, comment);
    added += isInBrackets ? "\n  " + entry + "," : std::string(indent, ' ') + entry + "\n";
  }
  patches.push_back({end, end, added});
  std::ranges::sort(patches, {}, &Patch::from);
  std::string edited;
  std::size_t done = 0;
  for (const Patch& patch : patches) {
    edited.append(file, done, std::max(patch.from, done) - done).append(patch.text);
    done = std::max(done, patch.to);
  }
  return savedLike(bytes, edited.append(file, done));
}

} // namespace mangala
