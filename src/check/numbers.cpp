#include "check/checks.h"
#include "check/pack_nouns.h"
#include "check/tutorial/lesson_texts.h"
#include "pack/text/sentences.h"

#include <algorithm>
#include <fmt/format.h>

namespace mangala {
namespace {

using Form = TypedNumber::Form;

/// A branch of a plural or an ordinal that surrounds a piece of text.
struct EnclosingBranch {
  const Part* part = nullptr;
  const Branch* branch = nullptr;
};

struct Finding {
  TypedNumber number;
  bool namesMove = false;
  /// If the number was typed into a plural's branch, another count that selects the same branch.
  std::optional<int> otherCount;
};

/// Finds the number in the file, at or after the offset `from`. If an escape sequence hides it,
/// returns the span of the whole text.
Span placeOf(const TypedNumber& number, const Span& text, std::size_t from) {
  const auto source = text.text();
  const auto first = wordsIn(number.text).front();
  for (const auto word : wordsIn(source)) {
    const auto at = static_cast<std::size_t>(word.data() - source.data());
    const auto before = source.substr(0, at);
    const bool isSyntax = before.ends_with('=') || before.ends_with("{example") ||
                          before.ends_with("offset:") ||
                          (number.value < 3 && source.substr(at + word.size()).starts_with(" {") &&
                           (word == "one" || word == "two"));
    if (word == first && text.offset + at >= from && !isSyntax) {
      return {text.source, text.offset + at,
              source.substr(at).starts_with(number.text) ? number.text.size() : word.size()};
    }
  }
  return text;
}

/// Checks the numbers that are typed into one language's texts.
class NumberCheck {
public:
  NumberCheck(const Tutorial& tutorial, const TextsInUse& texts)
      : tutorial_(&tutorial), finder_(texts.front().catalog->language),
        numbers_(texts.front().catalog->language), nouns_(tutorial.game(), texts, finder_) {
    for (const auto& text : texts) {
      if (text.key == "GameTitle" || text.key == "TwoPlayers") {
        setPhrases_.push_back(finder_.folded(patternOf(*text.message)));
      }
    }
  }

  void check(const TextInUse& text, Diagnostics& diagnostics) const {
    std::vector<Finding> findings;
    collect(*text.message, {}, findings);
    std::size_t from = 0;
    for (const auto& finding : findings) {
      // Skip custom texts, which are not about the rules, and "Two players", which no rule changes.
      const bool isAboutRules = text.slot != nullptr && !text.key.starts_with("TwoPlayers");
      if (isAboutRules || finding.otherCount) {
        const Span span = placeOf(finding.number, text.text->value, from);
        from = span.offset + 1;
        diagnostics.push_back(
            {codes::literalNumber, span,
             "the number " + quote(finding.number.text) + " is typed into the text",
             advice(text, finding)});
      }
    }
  }

private:
  void collect(const Message& message, const std::vector<EnclosingBranch>& branches,
               std::vector<Finding>& findings) const {
    for (const auto& part : message) {
      for (const auto& number :
           part.kind == Part::Kind::text ? finder_.in(part.text) : std::vector<TypedNumber>()) {
        // In "# second", the word "second" is a unit and not an ordinal.
        const bool followsNumber = &part != message.data() &&
                                   (number.isDoubtful || number.form == Form::ordinal) &&
                                   trim({part.text.data(), number.text.data()}).empty();
        if (const auto finding =
                followsNumber ? std::nullopt : judge(part.text, number, branches)) {
          findings.push_back(*finding);
        }
      }
      for (const auto& branch : part.branches) {
        auto inner = branches;
        if (part.counts()) {
          inner.push_back({&part, &branch});
        }
        collect(branch.message, inner, findings);
      }
    }
  }

  std::optional<Finding> judge(std::string_view text, const TypedNumber& number,
                               const std::vector<EnclosingBranch>& branches) const {
    // Skip an entity such as `&#351;`, which another check reports as a damaged letter.
    if (std::string_view(text.begin(), number.text.begin()).ends_with("&#")) {
      return std::nullopt;
    }
    Finding finding{number, nouns_.namesMove(text, number)};
    for (const auto& [part, branch] : branches) {
      // A number is right in a branch that only this number selects. "Two" is right in `=2`, and
      // "1" is right in English `one`, but Russian `one` is also used for 21.
      if (branch->name == fmt::format("={}", number.value) ||
          branch->name == fmt::format("={}", number.value + part->offset)) {
        return std::nullopt;
      }
      auto counts =
          branch->name == "other" ? std::vector<int>() : countsTaking(*part, *branch, numbers_);
      if (std::erase(counts, number.value + part->offset) == 0) {
        continue;
      }
      if (counts.empty()) {
        return std::nullopt;
      }
      // A number in words may be an article, as in "a stone", or may stand next to the real count.
      if (number.form == Form::digits || (counts.back() > 1 && !showsCount(*branch))) {
        finding.otherCount = counts.front();
        return finding;
      }
    }
    const bool isCount =
        number.form == Form::cardinal && number.value > 1 && nouns_.isCount(text, number.text);
    // "Pit one." names a pit, but "in each pit one stone" does not.
    const std::string_view rest(number.text.end(), text.end());
    const bool isPlace = finding.namesMove && (number.value > 1 || number.form != Form::cardinal ||
                                               !rest.starts_with(' '));
    if ((number.isDoubtful && !isCount && !isPlace) || isInSetPhrase(text, number)) {
      return std::nullopt;
    }
    return finding;
  }

  /// Whether the number and a word next to it also appear in the game's title, or in "Two players".
  bool isInSetPhrase(std::string_view text, const TypedNumber& number) const {
    const auto before = wordsIn({text.begin(), number.text.begin()});
    const auto after = wordsIn({number.text.end(), text.end()});
    const auto isSet = [&](std::string_view words) {
      return std::ranges::any_of(setPhrases_, [&](auto& phrase) {
        return phrase.find(finder_.folded(words)) != std::string::npos;
      });
    };
    return (!after.empty() && isSet({number.text.begin(), after.front().end()})) ||
           (!before.empty() && isSet({before.back().begin(), number.text.end()})) ||
           std::ranges::count(setPhrases_, finder_.folded(number.text)) > 0;
  }

  /// The placeholders that have the same value as the number, and so could replace it.
  Names standIns(const TextInUse& text, double value, bool isMove) const {
    constexpr std::size_t mostNamed = 3;
    const Arguments& constants = tutorial_->constants;
    Names names;
    for (const auto& [name, argument] : text.slot->fixed) {
      if (argument == Argument(value) && isMoveNumber(tutorial_->game(), name) == isMove &&
          !whyWrongBoard(*tutorial_, *text.slot, name)) {
        names.push_back(name);
      }
    }
    std::ranges::stable_sort(
        names, {}, [&](auto& name) { return std::pair(!constants.contains(name), name.size()); });
    names.resize(std::min(names.size(), mostNamed));
    return names;
  }

  std::string advice(const TextInUse& text, const Finding& finding) const {
    const double value = finding.number.value;
    if (finding.otherCount) {
      return fmt::format("this branch is also shown for {}; write `#`", *finding.otherCount);
    }
    const bool isMove = finding.namesMove || finding.number.form == Form::ordinal;
    // Suggest no constant in a hint or an explanation, where an equal value is probably a
    // coincidence.
    const bool isOfAMove =
        findNamed(text.slot->runtime, "endsGame") != nullptr && text.slot->task == nullptr;
    if (const Names names = standIns(text, value, isMove); !names.empty() && !isOfAMove) {
      return fmt::format("write `{{{}}}`, which is {} now and follows the rules",
                         join(names, "}` or `{"), value);
    }
    if (isMove && text.slot->task != nullptr && text.slot->runtime.empty()) {
      return "a task asks for an outcome, not for a move: say what should happen";
    }
    Names live;
    for (const auto& placeholder : text.slot->runtime) {
      if (placeholder.isNumber && isMoveNumber(tutorial_->game(), placeholder.name) == isMove) {
        live.push_back(placeholder.name);
      }
    }
    return !live.empty()
               ? "this text is shown for many numbers; use one of: " + join(live)
               : "no placeholder has this value; use one if the number depends on the rules";
  }

  const Tutorial* tutorial_;
  NumberFinder finder_;
  Numbers numbers_;
  PackNouns nouns_;
  Names setPhrases_;
};

} // namespace

void checkTypedNumbers(const Tutorial& tutorial, const TextsInUse& texts,
                       Diagnostics& diagnostics) {
  if (!tutorial.pack->setup.game) {
    return;
  }
  const NumberCheck numbers(tutorial, texts);
  for (const auto& text : texts) {
    numbers.check(text, diagnostics);
  }
}

} // namespace mangala
