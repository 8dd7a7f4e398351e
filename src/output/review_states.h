#pragma once

#include "check/tutorial/sheet.h"

namespace mangala {

/// A source text that has changed since it was translated.
struct EditedSource {
  std::string language;
  /// Empty if the lock lacks the words.
  std::string then;
  std::string now;
};

/// One text in one language.
struct ReviewedText {
  /// `current`, `built-in` or `unused`, or a state that needs review: `stale`, `missing`, `error`,
  /// `warning` or `unrecorded`.
  std::string state;
  std::string sentence{};
  /// The text as written in the pack, if that differs from `sentence`.
  std::string pattern{};
  Names notes{};
  std::optional<EditedSource> editedSource{};

  bool needsLook() const { return state != "current" && state != "built-in" && state != "unused"; }
};

/// Works out what the review page shows for each text: its wording, its state, and the reasons.
class Reviewer {
public:
  Reviewer(const Tutorial& tutorial, const Diagnostics& findings);

  ReviewedText review(const SourceText& source, const Wording& wording,
                      const Numbers& numbers) const;

private:
  ReviewedText absent(const SourceText& source, const Catalog& catalog,
                      const Numbers& numbers) const;
  std::optional<EditedSource> editedSource(const TextId& stale) const;
  void addFindings(const Text& text, ReviewedText& reviewed) const;

  const Tutorial* tutorial_;
  std::map<const Source*, std::multimap<std::size_t, const Diagnostic*>> findings_;
};

} // namespace mangala
