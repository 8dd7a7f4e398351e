#include "base/report/report.h"
#include "base/unicode.h"
#include "pack/migrate/migrate.h"
#include "pack/pack_file.h"
#include "pack/text/language.h"
#include "pack/text/sentences.h"
#include "pack/yaml/faults.h"

#include <algorithm>
#include <fmt/format.h>

namespace mangala {
namespace {

/// Whether the text closes its braces and ends its last sentence. An ellipsis or an abbreviation
/// such as `e.g.` does not end a sentence.
bool isFinished(std::string_view text) {
  const bool goesOn = text.ends_with("…") || text.ends_with("..") ||
                      (text.size() > 2 && text.ends_with('.') && text[text.size() - 3] == '.');
  return endsSentence(text) && !goesOn &&
         std::ranges::count(text, '{') <= std::ranges::count(text, '}');
}

/// Whether the ` #` after an unquoted text clearly starts a comment. After a short label it is
/// ambiguous: `Press # to go on` has the same form as `Close # keep it short`.
bool isPlainlyComment(std::string_view text, std::string_view comment) {
  const auto rest = trim(comment.substr(1));
  if (rest.starts_with(silenceWords)) {
    return std::ranges::count(text, '{') <= std::ranges::count(text, '}');
  }
  // `#1`, `# 1` and `# {n}` may well start the next sentence.
  const bool startsWithWord = comment.starts_with("# ") && !rest.empty() &&
                              !wordsIn(rest).empty() && rest.starts_with(wordsIn(rest).front()) &&
                              (rest[0] < '0' || rest[0] > '9');
  // The text may also continue with `# of moves`, or with lower-case words that end a sentence.
  const bool goesOn = startsWithWord && rest[0] >= 'a' && rest[0] <= 'z' &&
                      (rest.starts_with("of ") || endsSentence(rest));
  return isFinished(text) && startsWithWord && !goesOn;
}

/// Returns the comment after an unquoted text, if the author may have meant it as part of the text.
std::optional<Span> doubtfulComment(const Entry& entry) {
  const Span& span = entry.value.span;
  const auto file = span.source->text();
  // An empty value has its key's span, so the colon must be skipped too.
  const bool isEmpty = entry.value.kind == Node::Kind::empty;
  const auto hash = file.find_first_not_of(isEmpty ? ": \t" : " \t\n", span.end());
  // A comment on a later line is part of the text only if it is indented like a continuation.
  if (hash == std::string_view::npos || file[hash] != '#' ||
      Span(span.source, hash).column() <= entry.span.column()) {
    return std::nullopt;
  }
  const auto comment = trim(Span(span.source, hash, file.size() - hash).firstLine());
  return isPlainlyComment(entry.value.text, comment)
             ? std::nullopt
             : std::optional(Span(span.source, hash, comment.size()));
}

/// The places of a file that may be YAML aliases.
class Aliases {
public:
  explicit Aliases(std::string_view file) {
    for (auto at = file.find('*'); at != std::string_view::npos; at = file.find('*', at + 1)) {
      afterStars_.push_back(file.substr(at + 1, longest));
    }
    std::ranges::sort(afterStars_);
  }

  bool referTo(std::string_view anchor) const {
    const auto start = anchor.substr(0, longest);
    const auto found = std::ranges::lower_bound(afterStars_, start);
    return found != afterStars_.end() && found->starts_with(start);
  }

private:
  /// Comparing only the start of a name keeps the sorting quick.
  static constexpr std::size_t longest = 64;

  std::vector<std::string_view> afterStars_;
};

/// Reports any part of an unquoted text that YAML read as a comment or an anchor.
std::optional<Diagnostic> lostPart(const Entry& entry, const Aliases& aliases) {
  if (const auto comment = doubtfulComment(entry)) {
    return cutByComment(*comment);
  }
  const Span& span = entry.value.span;
  const auto file = span.source->text();
  if (entry.span.end() < span.offset && entry.span.line() == span.line()) {
    const auto before = trim(file.substr(entry.span.end() + 1, span.offset - entry.span.end() - 1));
    if (before.starts_with('&') && !aliases.referTo(before.substr(1))) {
      return unquotedText({span.source, file.find('&', entry.span.end()), before.size()},
                          "`&` starts a YAML anchor, so this word is lost");
    }
  }
  return std::nullopt;
}

std::optional<std::string> readPattern(const Entry& entry, bool isUnfinished,
                                       const Aliases& aliases, const Reader& read) {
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
  // An unfinished language may leave a text empty, with a comment that says why.
  const bool isUnquoted = node.kind == Node::Kind::empty ? !isUnfinished : node.isPlain;
  if (const auto lost = isUnquoted ? lostPart(entry, aliases) : std::nullopt) {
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

/// Validates a text key. A key must work as a word in the lock, and as a JavaScript property.
bool acceptKey(const std::string& key, const Span& span, const Reader& read) {
  constexpr std::size_t longest = 200;
  const bool isFine = !key.empty() && key.size() <= longest && printable(key) == key &&
                      withAsciiForms(key).find_first_of(" {}<>\"`") == std::string::npos &&
                      key[0] != '#' && key != "$comment" && key != "__proto__";
  if (!isFine) {
    read.report({codes::badValue, span, quote(key) + " cannot be a key",
                 "use up to 200 bytes with no spaces, quotes or brackets, as in `menu.home`"});
  }
  return isFine;
}

/// Custom keys may be nested, as Rails-style tools save `menu.home`. Built-in keys start with a
/// capital, and cannot be nested.
void readTexts(const Node& map, const std::string& prefix, const Aliases& aliases,
               const Reader& read, Catalog& catalog) {
  for (const auto& entry : read.entries(&map, "a file of texts")) {
    const std::string key = prefix + entry.name;
    if (entry.name.starts_with("x-") || !acceptKey(key, entry.span, read)) {
      continue;
    }
    if (entry.value.kind == Node::Kind::map && !entry.value.span.text().starts_with('{') &&
        (key[0] < 'A' || key[0] > 'Z')) {
      readTexts(entry.value, key + ".", aliases, read, catalog);
    } else if (!catalog.texts
                    .emplace(key, Text{readPattern(entry, catalog.isUnfinished, aliases, read),
                                       entry.span, entry.value.span})
                    .second) {
      read.report({codes::duplicateKey, entry.span, quote(key) + " is given twice",
                   "keep the nested one or the dotted one"});
    }
  }
}

void readCatalog(const PackFiles& files, Catalog& catalog, Diagnostics& diagnostics) {
  if (catalog.path.empty()) {
    return;
  }
  if (const auto root = parsePackFile(files, yamlStem(catalog.path).value(), diagnostics)) {
    const Reader read(diagnostics);
    catalog.file = {root->span.source};
    catalog.isReadable = root->kind == Node::Kind::map;
    readTexts(withoutLanguageKey(*root, read, catalog.language), "",
              Aliases(root->span.source->text()), read, catalog);
  } else if (Code& code = diagnostics.back().code; code.name == codes::emptyFile.name) {
    code = catalog.noteIfUnfinished(code);
  }
}

/// Maps each language to the path of its file under texts/, without the extension.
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

const Node& withoutLanguageKey(const Node& root, const Reader& read, const std::string& language) {
  const auto isRead = [](const Entry& entry) { return !entry.name.starts_with("x-"); };
  if (std::ranges::count_if(root.entries, isRead) != 1) {
    return root;
  }
  const Entry& only = *std::ranges::find_if(root.entries, isRead);
  const auto tag = parseLanguage(only.name.substr(only.name.starts_with(':') ? 1 : 0));
  if (only.value.kind != Node::Kind::map || !tag) {
    return root;
  }
  if (baseLanguage(*tag) != baseLanguage(language)) {
    read.report(
        {codes::badValue, only.span,
         fmt::format("these texts say that they are in {}, not `{}`", quote(*tag), language),
         "correct this key, or the file's name"});
  }
  return only.value;
}

std::vector<Catalog> loadCatalogs(const PackFiles& files, const Setup& setup,
                                  Diagnostics& diagnostics) {
  const Reader read(diagnostics);
  auto unread = textFiles(files, read);
  const Names listed = namesOf(setup.languages, &Located<std::string>::value);
  std::vector<Catalog> catalogs;
  for (const auto& language : setup.languages) {
    const std::string& tag = language.value;
    Catalog& catalog = catalogs.emplace_back(Catalog{tag, language.span, {}});
    catalog.isUnfinished = std::ranges::count(setup.unfinishedLanguages, tag) > 0;
    // `tr-TR` in `languages` matches texts/tr.yaml, and the reverse, unless the pack has both.
    const auto file = std::ranges::find_if(unread, [&](const auto& entry) {
      const auto& other = entry.first;
      return other == tag || (!unread.contains(tag) && std::ranges::count(listed, other) == 0 &&
                              (other == baseLanguage(tag) || baseLanguage(other) == tag));
    });
    if (file == unread.end()) {
      read.report({catalog.noteIfUnfinished(codes::missingFile), language.span,
                   fmt::format("there is no texts/{}.yaml", tag),
                   "copy the source language's file to that name and translate it, or use `mangala "
                   "export` and `mangala import`"});
    }
    const bool isPlain = (file != unread.end() && file->first != tag) ||
                         (isRegionRedundant(tag) &&
                          std::ranges::count(listed, baseLanguage(tag), baseLanguage) == 1);
    catalog.language = isPlain ? baseLanguage(tag) : tag;
    if (file == unread.end()) {
      continue;
    }
    catalog.path = yamlName(files.files, file->second);
    unread.erase(file);
  }
  setup.workers.eachThen("reading texts", catalogs.size(), [&](std::size_t i, int /*thread*/) {
    Diagnostics found;
    readCatalog(files, catalogs[i], found);
    renameOldKeys(catalogs[i], found);
    return [&, found = std::move(found)] {
      std::ranges::for_each(found, [&](const Diagnostic& each) { read.report(each); });
    };
  });
  for (const auto& [tag, stem] : unread) {
    if (setup.hasAllLanguages) {
      const auto name = yamlName(files.files, stem);
      read.report({codes::unusedFile, files.startOf(name), "this file is not read",
                   fmt::format("add {} to `languages` in game.yaml", quote(tag))});
    }
  }
  return catalogs;
}

} // namespace mangala
