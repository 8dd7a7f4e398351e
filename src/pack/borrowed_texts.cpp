#include "pack/external_engine.h"
#include "pack/pack_file.h"
#include "pack/text/explanation.h"
#include "pack/text/language.h"

namespace mangala {
namespace {

std::set<std::string> keysOfEngine(const Description& description, const Json& look) {
  std::set<std::string> keys;
  for (const Remark& remark : description.explanations) {
    if (remark.possible && !remark.isDeclared) {
      keys.insert({explanationKey(Speaker::you, remark), explanationKey(Speaker::bot, remark)});
    }
  }
  for (const Remark& remark : description.hints) {
    if (remark.possible && !remark.isDeclared) {
      keys.insert(hintKey(remark));
    }
  }
  for (const auto ban : description.bans) {
    keys.insert(banKey(ban));
  }
  for (const auto& [key, placeholders] : labelsOf(look)) {
    // The standard legends (`Picture…`) already have built-in texts.
    if (!placeholders.empty() || !key.starts_with("Picture")) {
      keys.insert(key);
    }
  }
  return keys;
}

/// Loads the built-in packs, sorted by how many options they share with the borrower, most first.
std::vector<std::pair<PackFiles, Setup>> lendersTo(const Setup& borrower,
                                                   const std::vector<PackFiles>& packs) {
  std::vector<std::pair<PackFiles, Setup>> lenders;
  for (const PackFiles& files : packs) {
    Diagnostics ignored;
    lenders.emplace_back(files, loadSetup(files, ignored));
  }
  std::ranges::stable_sort(lenders, std::greater(), [&](const auto& lender) {
    return std::ranges::count_if(lender.second.options, [&](const NamedValue& option) {
      return std::ranges::count(borrower.options, option) > 0;
    });
  });
  return lenders;
}

} // namespace

void borrowTexts(const Setup& setup, const Json& look, std::vector<Catalog>& catalogs) {
  if (!setup.game || !setup.external || setup.external->drawnLike.empty()) {
    return;
  }
  auto keys = keysOfEngine(setup.game->description(), look);
  const auto packs = builtInPacksOf(setup.external->drawnLike);
  // A translation into a language that no built-in pack has must supply these texts itself. Doing
  // so does not stop the other languages from borrowing them.
  const auto isLentTo = [&](const Catalog& catalog) {
    return &catalog == catalogs.data() || std::ranges::any_of(packs, [&](const PackFiles& lender) {
      return hasYaml(lender, "texts/" + baseLanguage(catalog.language));
    });
  };
  for (const Catalog& catalog : catalogs) {
    if (isLentTo(catalog)) {
      std::erase_if(keys, [&](const std::string& key) { return catalog.texts.contains(key); });
    }
  }
  if (keys.empty()) {
    return;
  }
  for (const auto& [files, lender] : lendersTo(setup, packs)) {
    Diagnostics ignored;
    for (const Catalog& lent : loadCatalogs(files, lender, ignored)) {
      for (Catalog& catalog : catalogs) {
        const bool fits = baseLanguage(catalog.language) == lent.language;
        std::ranges::copy_if(lent.texts, std::inserter(catalog.texts, catalog.texts.end()),
                             [&](auto& text) { return fits && keys.contains(text.first); });
      }
    }
  }
}

} // namespace mangala
