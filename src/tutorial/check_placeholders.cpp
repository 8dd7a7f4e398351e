#include "tutorial/checks.h"

#include <algorithm>
#include <fmt/format.h>
#include <set>

namespace mangala {
namespace {

using Kind = Part::Kind;

std::set<std::string> namesIn(const Message& message) {
  std::set<std::string> names;
  for (const Part* part : allParts(message)) {
    if (isPlaceholder(*part)) {
      names.insert(part->text);
    }
  }
  return names;
}

/// `capture` for `capture`, `lessonCapture` and the like.
const Field* factBehind(const Game& game, const std::string& placeholder) {
  const auto& facts = game.vocabulary().facts;
  const auto found = std::ranges::find_if(facts, [&](const Field& fact) {
    return placeholder == fact.name || placeholder.ends_with(capitalised(fact.name));
  });
  return found == facts.end() ? nullptr : &*found;
}

/// What a text may use. A key of the team's own has whatever its source text has.
std::vector<Placeholder> allowedIn(const Tutorial& tutorial, const std::string& key,
                                   const Message& source) {
  const auto slot = tutorial.slots.find(key);
  const bool isOwn = slot == tutorial.slots.end();
  auto allowed = isOwn ? std::vector<Placeholder>() : slot->second.live;
  if (tutorial.pack->setup.game) {
    for (const auto& [name, value] :
         isOwn ? packConstants(tutorial.pack->setup) : slot->second.fixed) {
      const Field* fact = factBehind(tutorial.game(), name);
      allowed.push_back({name, std::holds_alternative<double>(value),
                         fact != nullptr ? wordsOf(*fact) : Names()});
    }
  }
  const auto parts = allParts(source);
  for (const Part* part : parts) {
    if (isOwn && isPlaceholder(*part) && findNamed(allowed, part->text) == nullptr) {
      allowed.push_back({part->text, std::ranges::none_of(parts, [&](const Part* other) {
                           return other->kind == Kind::select && other->text == part->text;
                         })});
    }
  }
  return allowed;
}

/// Judges the placeholders of one text.
struct TextCheck {
  const Text* text;
  const Numbers* numbers;
  std::vector<Placeholder> allowed;
  Diagnostics* diagnostics;

  void report(Code code, const std::string& near, std::string message, std::string help) const {
    Span span = text->value.narrowedTo("{" + near + "}");
    span = span.length == text->value.length ? text->value.narrowedTo(near) : span;
    diagnostics->push_back({code, span, std::move(message), std::move(help)});
  }

  void checkBranchNames(const Part& part, const Names& names, std::string_view plural) const {
    for (const auto& branch : part.branches) {
      if (branch.name != "other" && !branch.name.starts_with('=') &&
          std::ranges::count(names, branch.name) == 0) {
        report(codes::badMessage, branch.name + " {",
               "the branch " + quote(branch.name) + " can never be chosen",
               suggest(branch.name, names, plural));
      }
    }
  }

  /// With two forms, as in Turkish, `other` alone is often right. With more it is an oversight.
  void checkPluralForms(const Part& part) const {
    constexpr int usualCounts = 200;
    if (numbers->pluralCategories().size() <= 2) {
      return;
    }
    std::set<std::string> seen;
    Names missing;
    for (int count = 0; count < usualCounts; ++count) {
      const auto category = numbers->pluralCategory(count);
      if (findNamed(part.branches, category) == nullptr &&
          findNamed(part.branches, fmt::format("={}", count)) == nullptr &&
          seen.insert(category).second) {
        missing.push_back(fmt::format("`{} {{…}}` for counts like {}", category, count));
      }
    }
    if (!missing.empty()) {
      report(codes::missingPlural, part.text, "this plural lacks forms that the language needs",
             "add " + join(missing));
    }
  }

  void checkKind(const Part& part, const Placeholder& placeholder) const {
    if (part.kind == (placeholder.isNumber ? Kind::select : Kind::plural)) {
      report(codes::placeholderMismatch, part.text,
             quote(part.text) + (placeholder.isNumber ? " is a number" : " is a word"),
             placeholder.isNumber ? "use `plural`, with `=2 {…}` for an exact number"
                                  : "use `select`");
    } else if (part.kind == Kind::plural) {
      checkBranchNames(part, numbers->pluralCategories(), "plural forms of this language");
      checkPluralForms(part);
    } else if (part.kind == Kind::select && !placeholder.choices.empty()) {
      checkBranchNames(part, placeholder.choices, "values");
    } else if (!placeholder.isNumber && !placeholder.choices.empty()) {
      report(codes::placeholderMismatch, part.text,
             fmt::format("{} would show the engine's own word, such as `{}`", quote(part.text),
                         placeholder.choices.back()),
             fmt::format("write `{{{}, select, {} {{…}} other {{…}}}}`", part.text,
                         placeholder.choices.back()));
    }
  }

  void checkQuoting(const Part& part) const {
    if (part.text.find('{') == std::string::npos) {
      return;
    }
    for (const auto& placeholder : allowed) {
      if (part.text.find("{" + placeholder.name + "}") != std::string::npos) {
        report(codes::quotedPlaceholder, placeholder.name,
               fmt::format("`{{{}}}` is printed as it stands, since an apostrophe before a brace "
                           "starts quoting",
                           placeholder.name),
               "double the apostrophe, or use ’");
      }
    }
  }

  void check(const Message& message, const Message& source) const {
    Names dropped;
    std::ranges::set_difference(namesIn(source), namesIn(message), std::back_inserter(dropped));
    // A fault of the source's is reported there alone.
    std::erase_if(dropped, [&](auto& name) { return findNamed(allowed, name) == nullptr; });
    bool hasUnknown = false;
    for (const Part* part : allParts(message)) {
      if (!isPlaceholder(*part)) {
        checkQuoting(*part);
      } else if (const Placeholder* placeholder = findNamed(allowed, part->text)) {
        checkKind(*part, *placeholder);
      } else {
        hasUnknown = true;
        report(
            codes::placeholderMismatch, part->text, "there is no placeholder " + quote(part->text),
            dropped.empty() ? suggest(part->text, namesOf(allowed), "placeholders here")
                            : fmt::format("the source text has `{{{}}}`; names are not translated",
                                          join(dropped, "}`, `{")));
      }
    }
    if (!hasUnknown && !dropped.empty()) {
      diagnostics->push_back({codes::placeholderMismatch, text->value,
                              fmt::format("the text drops `{{{}}}`", join(dropped, "}`, `{")),
                              "use each placeholder of the source text: " + patternOf(source)});
    }
  }
};

} // namespace

void checkPlaceholders(const Tutorial& tutorial, Diagnostics& diagnostics) {
  for (const auto& [catalog, messages] : tutorial.wordings) {
    const Numbers numbers(catalog->language);
    const auto& sources = tutorial.wordings.front().messages;
    for (const auto& [key, message] : messages) {
      const Message& source = sources.contains(key) ? sources.at(key) : message;
      TextCheck{&catalog->texts.at(key), &numbers, allowedIn(tutorial, key, source), &diagnostics}
          .check(message, source);
    }
  }
}

} // namespace mangala
