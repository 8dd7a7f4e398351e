#include "content/pack_file.h"
#include "content/yaml_faults.h"
#include "report/silence.h"
#include "text/language.h"

#include <algorithm>
#include <fmt/format.h>
#include <set>

namespace mangala {
namespace {

/// Whether the ` #` after an unquoted text is more likely part of it than the start of a comment.
bool isCutShort(std::string_view text, std::string_view comment) {
  const auto endsSentence = [](std::string_view s) {
    return s.ends_with('.') || s.ends_with('!') || s.ends_with('?');
  };
  if (std::ranges::count(text, '{') > std::ranges::count(text, '}')) {
    return true;
  }
  if (endsSentence(text) || comment.size() < 2 ||
      trim(comment.substr(1)).starts_with(silenceWords)) {
    return false;
  }
  const auto words = trim(comment.substr(1));
  return comment[1] != ' ' || (words[0] >= '0' && words[0] <= '9') ||
         (endsSentence(words) && words[0] >= 'a' && words[0] <= 'z');
}

/// The part of an unquoted text that YAML took for a comment or an anchor.
std::optional<Diagnostic> lostPart(const Entry& entry) {
  const Span& span = entry.value.span;
  const auto file = span.source->text();
  const auto hash = file.find_first_not_of(" \t\n", span.end());
  // A comment on a later line is part of the text only if it is indented like a continuation.
  if (hash != std::string_view::npos && file[hash] == '#' &&
      Span(span.source, hash).column() > entry.span.column()) {
    const auto comment = trim(Span(span.source, hash, file.size() - hash).firstLine());
    if (isCutShort(entry.value.text, comment)) {
      return Diagnostic{
          codes::unquotedText,
          {span.source, hash, comment.size()},
          "` #` starts a comment, so the text is cut short here",
          "put the text in double quotes, with the `#` inside them unless it is a comment"};
    }
  }
  if (entry.span.end() < span.offset && entry.span.line() == span.line()) {
    const auto before = trim(file.substr(entry.span.end() + 1, span.offset - entry.span.end() - 1));
    if (before.starts_with('&') &&
        file.find(fmt::format("*{}", before.substr(1))) == std::string_view::npos) {
      return unquotedText({span.source, file.find('&', entry.span.end()), before.size()},
                          "`&` starts a YAML anchor, so this word is lost");
    }
  }
  return std::nullopt;
}

std::optional<std::string> readPattern(const Entry& entry, const Reader& read) {
  const Node& node = entry.value;
  const bool isBracketed = node.span.text().starts_with('{') || node.span.text().starts_with('[');
  if (node.kind == Node::Kind::map || node.kind == Node::Kind::list) {
    read.report(
        isBracketed
            ? unquotedText(node.span,
                           "a text that starts with a bracket is read as a YAML map or list")
            : Diagnostic{codes::badValue, entry.span, quote(entry.name) + " must be one text",
                         "the file is a flat map from key to text"});
    return std::nullopt;
  }
  if (const auto lost = node.isPlain ? lostPart(entry) : std::nullopt) {
    read.report(*lost);
    return std::nullopt;
  }
  if (const auto comment = fmt::format("# {}", silenceWords);
      node.text.find(comment) != std::string::npos) {
    read.report({codes::badMessage, node.span.narrowedTo(comment),
                 "this comment would be shown as part of the text",
                 "move it to the line above the key"});
  }
  return composed(trim(node.text));
}

void readCatalog(const Node& root, const Reader& read, Catalog& catalog) {
  catalog.file = {root.span.source};
  catalog.isReadable = root.kind == Node::Kind::map;
  for (const auto& entry : read.entries(&root, "a file of texts")) {
    if (!entry.name.starts_with("x-") && read.acceptId(entry.name, entry.span)) {
      catalog.texts[entry.name] = {readPattern(entry, read), entry.span, entry.value.span};
    }
  }
}

/// The stems under texts/, by the language that each names.
std::map<std::string, std::string> textFiles(const PackFiles& files, const Reader& read) {
  constexpr std::string_view folder = "texts/";
  std::map<std::string, std::string> stems;
  for (const auto& [path, bytes] : files.files) {
    const auto stem = yamlStem(path);
    if (!stem || !stem->starts_with(folder)) {
      continue;
    }
    const auto tag = parseLanguage(stem->substr(folder.size()));
    const auto [first, isNew] = stems.emplace(tag ? *tag : stem->substr(folder.size()), *stem);
    if (first->second != *stem) {
      read.report({codes::duplicateFile, startOf(files.pathOf(path)),
                   quote(first->second) + " is for the same language", "keep one of the two"});
    }
  }
  return stems;
}

} // namespace

std::vector<Catalog> loadCatalogs(const PackFiles& files, const Setup& setup,
                                  Diagnostics& diagnostics) {
  const Reader read(diagnostics);
  auto unread = textFiles(files, read);
  Names listed;
  for (const auto& language : setup.languages) {
    listed.push_back(language.value);
  }
  std::vector<Catalog> catalogs;
  for (const auto& language : setup.languages) {
    const std::string& tag = language.value;
    Catalog& catalog = catalogs.emplace_back(Catalog{tag, language.span, {}});
    // `tr-TR` in one place and `tr` in the other mean `tr`, unless the pack tells them apart.
    const auto file = std::ranges::find_if(unread, [&](const auto& entry) {
      const auto& other = entry.first;
      return other == tag || (!unread.contains(tag) && std::ranges::count(listed, other) == 0 &&
                              (other == baseLanguage(tag) || baseLanguage(other) == tag));
    });
    if (file == unread.end()) {
      read.report({codes::missingFile, language.span, fmt::format("there is no texts/{}.yaml", tag),
                   "copy the source language's file to that name, and translate it"});
      continue;
    }
    const bool isPlain =
        file->first != tag || (isRegionRedundant(tag) &&
                               std::ranges::count(listed, baseLanguage(tag), baseLanguage) == 1);
    catalog.language = isPlain ? baseLanguage(tag) : tag;
    if (const auto root = parsePackFile(files, file->second, diagnostics)) {
      readCatalog(*root, read, catalog);
    }
    unread.erase(file);
  }
  for (const auto& [tag, stem] : unread) {
    if (!listed.empty()) {
      const auto name = stem + (files.files.contains(stem + ".yaml") ? ".yaml" : ".yml");
      read.report({codes::unusedFile, files.startOf(name), "this file is not read",
                   fmt::format("add {} to `languages` in game.yaml", quote(tag))});
    }
  }
  return catalogs;
}

} // namespace mangala
