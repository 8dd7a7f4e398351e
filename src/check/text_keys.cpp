#include "base/name_index.h"
#include "check/checks.h"
#include "check/tutorial/screen_words.h"

#include <algorithm>
#include <fmt/format.h>
#include <set>

namespace mangala {
namespace {

constexpr const char* removeIt =
    "remove it in every language, or make it match an id in rules.yaml";

/// Whether the key has the form of one that is made from the id of a rule or a task.
bool isMadeFromAnId(std::string_view key) {
  const auto stem = key.substr(0, key.find_last_not_of("0123456789") + 1);
  return (key.starts_with("Rule") && (stem.ends_with("Text") || stem.ends_with("Title"))) ||
         key.starts_with("LessonTask") || key.starts_with("LessonMiss");
}

bool isScreenWord(const std::string& key) {
  return std::ranges::count(screenWords(), key, &ScreenWord::key) > 0;
}

bool isSurplusRuleText(const std::string& key, const TextSlots& slots) {
  const auto stem = key.substr(0, key.find_last_not_of("0123456789") + 1);
  return stem.ends_with("Text") && slots.contains(stem + "1");
}

/// The keys that every language must have: the required ones, and those that any language uses.
std::set<std::string> wantedKeys(const Tutorial& tutorial) {
  std::set<std::string> keys;
  for (const auto& [key, slot] : tutorial.slots) {
    const auto hasKey = [&, &key = key](const Catalog& catalog) {
      return catalog.texts.contains(key);
    };
    if (slot.isRequired ||
        (!slot.isScreenWord && std::ranges::any_of(tutorial.pack->catalogs, hasKey))) {
      keys.insert(key);
    }
  }
  for (const auto& rule : tutorial.rules) {
    if (keys.contains(ruleTextKey(*rule.source, 3))) {
      keys.insert(ruleTextKey(*rule.source, 2));
    }
  }
  return keys;
}

/// The keys that the language could have and does not, with the wanted keys first.
Names absentKeys(const Tutorial& tutorial, const Catalog& catalog,
                 const std::set<std::string>& wanted) {
  Names absent;
  std::ranges::copy_if(wanted, std::back_inserter(absent),
                       [&](auto& key) { return !catalog.texts.contains(key); });
  for (const auto& [known, slot] : tutorial.slots) {
    if (!slot.isRequired && !catalog.texts.contains(known)) {
      absent.push_back(known);
    }
  }
  return absent;
}

/// The key that this one is probably a misspelling of. Without this check, a misspelt optional key
/// would count as a custom key and its text would never be shown.
std::optional<std::string> meantKey(const std::string& key, NameIndex& absent) {
  // Do not take `Text2` for a misspelling of `Text1`.
  const auto isNumbered = [](const std::string& name) {
    return name.back() >= '0' && name.back() <= '9';
  };
  return absent.nearest(key, [&](const std::string& known) {
    return !isNumbered(key) || !isNumbered(known) || known.back() == key.back();
  });
}

/// Reports the keys that nothing uses, and adds custom keys to `wanted`. Returns the wanted keys
/// that were misspelt, so that they are not also reported as missing.
std::set<std::string> checkStrayKeys(const Tutorial& tutorial, const Catalog& catalog,
                                     std::set<std::string>& wanted, Diagnostics& diagnostics) {
  const Catalog& source = tutorial.pack->catalogs.front();
  const bool knowsSlots = tutorial.pack->setup.game && tutorial.pack->areRulesValid;
  NameIndex absent(absentKeys(tutorial, catalog, wanted));
  std::set<std::string> misspelt;
  for (const auto& [key, text] : catalog.texts) {
    const bool isSource = &catalog == &source;
    if (wanted.contains(key) || isScreenWord(key) ||
        (!isSource && (source.texts.contains(key) || !source.isReadable))) {
      continue;
    }
    const auto unknown = [&, &key = key, &text = text](std::string help) {
      diagnostics.push_back({codes::unknownKey, text.key, quote(key) + " is not a key of this pack",
                             std::move(help)});
    };
    const auto meant = meantKey(key, absent);
    if (isSource && knowsSlots && (meant ? *meant : key).starts_with("LessonText") &&
        !isMadeFromAnId(key)) {
      diagnostics.push_back({codes::unusedText, text.key,
                             "no lesson or puzzle has the text " + quote(key),
                             meant ? "did you mean `" + *meant + "`?" : removeIt});
    } else if (isSource && meant && isScreenWord(*meant)) {
      // Only warn, because a key such as `Hint` may be a custom key.
      diagnostics.push_back({codes::unusedText, text.key, "no screen has the text " + quote(key),
                             "did you mean `" + *meant + "`?"});
    } else if (isSurplusRuleText(key, tutorial.slots)) {
      unknown(fmt::format("a rule has texts 1 to {}; shorten it, or split it in two",
                          mostTextsOfARule));
    } else if (meant) {
      unknown("did you mean `" + *meant + "`?");
      misspelt.insert(*meant);
    } else if (!isSource) {
      unknown(fmt::format("remove it, or add it to {} first", source.file.source->name()));
    } else if (knowsSlots && key.starts_with("MoveExplain")) {
      unknown(tutorial.pack->setup.external
                  ? "say when it applies, under `explanations` in game.yaml"
                  : "`mangala games --json` lists the explanations of each engine");
    } else if (knowsSlots && isMadeFromAnId(key)) {
      diagnostics.push_back(
          {codes::unusedText, text.key, "no rule or task has the text " + quote(key), removeIt});
    } else {
      wanted.insert(key);
    }
  }
  return misspelt;
}

Diagnostic missingText(const Tutorial& tutorial, const Catalog& catalog, const std::string& key) {
  const std::string message = fmt::format("{} is missing in `{}`", quote(key), catalog.language);
  for (const auto& other : tutorial.pack->catalogs) {
    if (const auto text = other.texts.find(key); text != other.texts.end()) {
      return {catalog.noteIfUnfinished(codes::missingText), catalog.file, message,
              fmt::format("translate it from {}:{}\n{}: {}", other.file.source->name(),
                          text->second.key.line(), key, text->second.pattern.value_or(""))};
    }
  }
  const TextSlot& slot = tutorial.slots.at(key);
  return {catalog.noteIfUnfinished(codes::missingText), slot.origin.value_or(catalog.file), message,
          fmt::format("add it to {}; it is for {}", catalog.file.source->name(), slot.neededBy)};
}

void reportMissing(const Tutorial& tutorial, const Catalog& catalog, const Names& keys,
                   Diagnostics& diagnostics) {
  // Summarise an unfinished language in one note, because hundreds of notes would hide the errors.
  constexpr std::size_t mostListed = 5;
  if (catalog.isUnfinished && keys.size() > mostListed) {
    diagnostics.push_back({catalog.noteIfUnfinished(codes::missingText), catalog.file,
                           fmt::format("{} and {} more are missing in `{}`", quote(keys.front()),
                                       keys.size() - 1, catalog.language),
                           "`mangala export` and the review page have them all"});
    return;
  }
  for (const auto& key : keys) {
    diagnostics.push_back(missingText(tutorial, catalog, key));
  }
}

} // namespace

void checkTextKeys(const Tutorial& tutorial, Diagnostics& diagnostics) {
  auto wanted = wantedKeys(tutorial);
  for (const auto& catalog : tutorial.pack->catalogs) {
    if (!catalog.isReadable) {
      continue;
    }
    const auto misspelt = checkStrayKeys(tutorial, catalog, wanted, diagnostics);
    Names missing;
    std::ranges::copy_if(wanted, std::back_inserter(missing), [&](auto& key) {
      return !catalog.texts.contains(key) && !misspelt.contains(key);
    });
    reportMissing(tutorial, catalog, missing, diagnostics);
    for (const auto& [key, text] : catalog.texts) {
      if (text.pattern == "" && (wanted.contains(key) || isScreenWord(key))) {
        diagnostics.push_back(
            {catalog.noteIfUnfinished(codes::missingText), text.key,
             fmt::format("{} is empty in `{}`", quote(key), catalog.language),
             "write the text after the colon, in quotes if it is `null` or starts with `#`"});
      }
    }
  }
}

} // namespace mangala
