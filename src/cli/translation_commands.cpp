#include "cli/translation_commands.h"

#include "cli/findings.h"

#include <algorithm>
#include <fmt/format.h>

namespace mangala {

const Catalog* catalogFor(const Pack& pack, const std::string& tag) {
  if (const auto same = std::ranges::find(pack.catalogs, tag, &Catalog::language);
      same != pack.catalogs.end()) {
    return &*same;
  }
  const auto isKin = [&](const Catalog& catalog) {
    const std::string& other = catalog.language;
    return standardLanguage(other) == standardLanguage(tag) && scriptOf(other) == scriptOf(tag) &&
           isMainRegion(tag) && isMainRegion(other);
  };
  return std::ranges::count_if(pack.catalogs, isKin) == 1
             ? &*std::ranges::find_if(pack.catalogs, isKin)
             : nullptr;
}

const Catalog* translationInto(const Pack& pack, const std::string& tag) {
  const Catalog* catalog = catalogFor(pack, tag);
  if (catalog != nullptr && catalog == pack.catalogs.data()) {
    throw Refusal(
        Failure{quote(tag) + " is the pack's source language", "name one to translate into"});
  }
  return catalog;
}

Refusal noTextsIn(const std::string& tag, const std::vector<Catalog>& catalogs) {
  return Refusal(Failure{"the pack has no texts in " + quote(tag),
                         "its languages are: " + join(namesOf(catalogs, &Catalog::language))});
}

bool showTranslationBlockers(const CheckedPack& checked, const std::string& tag) {
  const Catalog* catalog = catalogFor(*checked.tutorial.pack, tag);
  return showErrors(checked.report, [&](const Diagnostic& found) {
    // If the language's file was not read in full, a text would seem to be missing, and an import
    // would overwrite it.
    const bool isMisread =
        catalog != nullptr && !catalog->path.empty() &&
        found.span.source->name().ends_with(catalog->path) &&
        found.code.name != codes::emptyFile.name &&
        (!catalog->isReadable || found.code.name == codes::unquotedText.name ||
         found.code.name == codes::duplicateKey.name || found.code.name == codes::badValue.name);
    return checked.allowsTranslating(found) && !isMisread;
  });
}

std::string howToAdd(const std::string& tag) {
  return fmt::format(
      "add `{0}` to `languages` in game.yaml, with `draft: [{0}]` until it is finished", tag);
}

} // namespace mangala
