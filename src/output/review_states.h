#pragma once

#include "check/drift/records.h"
#include "check/tutorial/sheet.h"

namespace mangala {

/// One text in one language.
struct ReviewedText {
  /// `current`, `built-in`, or one that needs a look: `stale`, `missing`, `error`, `warning`,
  /// `unrecorded`.
  std::string state;
  std::string sentence{};
  /// As it is written, if that differs.
  std::string pattern{};
  Names notes{};

  bool needsLook() const { return state != "current" && state != "built-in"; }
};

/// Says of each text what the review page shows: its words, its state, and why.
class Reviewer {
public:
  Reviewer(const Tutorial& tutorial, const Diagnostics& findings);

  ReviewedText review(const SourceText& source, const Wording& wording,
                      const Numbers& numbers) const;

private:
  ReviewedText absent(const SourceText& source, const Catalog& catalog,
                      const Numbers& numbers) const;
  void addFindings(const Text& text, ReviewedText& reviewed) const;

  const Tutorial* tutorial_;
  std::map<TextId, Names> stale_;
  std::map<const Source*, std::multimap<std::size_t, const Diagnostic*>> findings_;
};

} // namespace mangala
