#include "check/checks.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <set>

namespace mangala {
namespace {

/// Whether FormatJS can read the number as a plural's offset or as an exact branch.
bool isSafeInteger(double number) {
  constexpr double largest = 9'007'199'254'740'991;
  return std::abs(number) <= largest && number == std::trunc(number);
}

/// ICU accepts any number in a plural. FormatJS, which i18next also uses, throws on a fraction or a
/// huge number.
void checkExactNumbers(const Tutorial& tutorial, const TextInUse& text, const Part& part,
                       Diagnostics& diagnostics) {
  Names refused;
  if (!isSafeInteger(part.offset)) {
    refused.push_back(fmt::format("offset:{}", part.offset));
  }
  for (const auto& branch : part.branches) {
    if (branch.name.starts_with('=') && !isSafeInteger(std::strtod(&branch.name[1], nullptr))) {
      refused.push_back(branch.name);
    }
  }
  // A placeholder that `generate` fills in, such as `clockMinutes`, never reaches FormatJS.
  if (refused.empty() || !tutorial.pack->setup.game ||
      fixedArguments(tutorial, text.key).contains(part.text)) {
    return;
  }
  diagnostics.push_back(
      {codes::badMessage, text.text->value.narrowedTo(refused.front()),
       fmt::format("FormatJS and i18next cannot read {} in a plural", quote(refused.front())),
       "use a whole number of up to 15 digits, or pass a word and `select` on it"});
}

/// Checks the plural and select branches in one language's texts.
class BranchCheck {
public:
  BranchCheck(const std::string& language, Diagnostics& diagnostics)
      : numbers_(language), diagnostics_(&diagnostics) {}

  void check(const TextInUse& text) {
    for (const Part* part : allParts(*text.message)) {
      const Placeholder* placeholder = findNamed(text.allowed, part->text);
      if (placeholder != nullptr && part->counts() && placeholder->isNumber) {
        checkNames(text, *part, numbers_.pluralCategories(part->counting()));
        checkPluralForms(text, *part);
      } else if (placeholder != nullptr && part->kind == Part::Kind::select &&
                 !placeholder->choices.empty()) {
        checkNames(text, *part, placeholder->choices);
      }
    }
    for (const auto& [name, branch] : text.droppedBranches()) {
      diagnostics_->push_back(
          {codes::droppedBranch, text.placeOf(name),
           fmt::format("the text has no branch {} for `{}`, so it says the same as for `other`",
                       quote(branch->name), name),
           fmt::format("translate the source's `{} {{{}}}`", branch->name,
                       patternOf(branch->message))});
    }
  }

  /// Reports only the first unused branch. A file copied from another language has many, and they
  /// are harmless.
  void reportUnusedBranches() const {
    if (unused_.empty()) {
      return;
    }
    Diagnostic first =
        *std::ranges::min_element(unused_, {}, [](auto& d) { return d.span.offset; });
    first.help +=
        unused_.size() > 1 ? fmt::format(", and {} more like it", unused_.size() - 1) : "";
    diagnostics_->push_back(std::move(first));
  }

private:
  void checkNames(const TextInUse& text, const Part& part, const Names& names) {
    for (const auto& [name, message] : part.branches) {
      if (name == "other" || name.starts_with('=') || std::ranges::count(names, name) > 0) {
        continue;
      }
      const Span span = text.placeOf(name + " {");
      if (part.counts() && std::ranges::count(everyPluralCategory(), name) > 0) {
        unused_.push_back({codes::unusedBranch, span,
                           fmt::format("`{}` has no form {}, so this branch is never shown",
                                       text.catalog->language, quote(name)),
                           "its forms are " + join(names) +
                               "; use `=1` for an exact number, or remove this branch"});
      } else {
        diagnostics_->push_back(
            {codes::badMessage, span, "the branch " + quote(name) + " can never be chosen",
             suggest(name, names, part.counts() ? "plural forms of this language" : "values")});
      }
    }
  }

  /// In a language with two plural forms, such as Turkish, `other` alone is often right. With more
  /// forms, a missing one is a mistake.
  void checkPluralForms(const TextInUse& text, const Part& part) const {
    if (numbers_.pluralCategories(part.counting()).size() <= 2) {
      return;
    }
    std::set<std::string> seen{"other"};
    Names missing;
    for (const int count : countsTaking(part, *findNamed(part.branches, "other"), numbers_)) {
      const auto category = numbers_.pluralCategory(count - part.offset, part.counting());
      if (seen.insert(category).second) {
        missing.push_back(fmt::format("`{} {{…}}` for counts like {}", category, count));
      }
    }
    if (!missing.empty()) {
      diagnostics_->push_back({codes::missingPlural, text.placeOf(part.text),
                               "this plural lacks forms that the language needs",
                               "add " + join(missing)});
    }
  }

  Numbers numbers_;
  Diagnostics* diagnostics_;
  Diagnostics unused_;
};

} // namespace

void checkBranches(const Tutorial& tutorial, const TextsInUse& texts, Diagnostics& diagnostics) {
  BranchCheck branches(texts.front().catalog->language, diagnostics);
  for (const auto& text : texts) {
    branches.check(text);
    for (const Part* part : allParts(*text.message)) {
      checkExactNumbers(tutorial, text, *part, diagnostics);
    }
  }
  branches.reportUnusedBranches();
}

} // namespace mangala
