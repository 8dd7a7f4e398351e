#pragma once

#include "check/tutorial/sheet.h"
#include "output/xliff/xliff.h"

/// A pack's texts as a translator's units, and what those do to the pack when they come back.
namespace mangala {

/// The language need not be one of the pack's yet.
XliffFile exportedFile(const Tutorial& tutorial, const std::string& language);

/// What to do with one unit that came back.
struct ImportedUnit {
  enum class Kind {
    /// It has no translation, or the one that the pack has.
    nothingNew,
    /// The pack has no such text, or no longer.
    unknown,
    /// The translator left it alone, and the pack's has been edited since.
    editedInPack,
    /// Both the translator and the pack have changed it.
    editedInBoth,
    /// It differs from the pack's text, and has lost the seal that would tell which is newer.
    lacksSnapshot,
    /// Its target only repeats its source, and is not marked as translated.
    copied,
    /// Some of its segments are translated, and some are not.
    partial,
    /// The pack's text, which the translator has marked as needing work.
    markedUnfinished,
    /// A stale text, which the translator says is still right.
    confirmed,
    /// The pack has its text, and the lock does not say what that was made from.
    unrecorded,
    translated,
    bad
  };

  Kind kind = Kind::nothingNew;
  std::string key;
  long line = 0;
  std::string text{};
  /// What it was made from, if the pack's source is no longer that.
  std::optional<Message> olderSource{};
  /// What it describes has changed since it left.
  bool isOfOlderRules = false;
  bool isUnfinished = false;
  /// It left as stale, and has come back marked as done.
  bool isReread = false;
  /// What is wrong with a bad one.
  std::string fault{};
};

/// With `mayOverwrite`, the translator wins what would be contested.
std::vector<ImportedUnit> classifyUnits(const Tutorial& tutorial, const std::string& language,
                                        const std::vector<XliffUnit>& units, bool mayOverwrite);

/// The pack's lock with each arrival recorded. The tutorial has the new texts.
Lock lockWith(const Tutorial& tutorial, const std::string& language,
              const std::vector<ImportedUnit>& imports);

/// The lock to save before the new texts are, given the one to save after them. Under it, each text
/// that should be stale is stale, whether the language's file has the old texts or the new ones.
Lock lockDuringImport(const Tutorial& tutorial, const Lock& imported);

/// Makes bad each new text that has one of these errors.
void markFaulty(const Catalog& catalog, const Diagnostics& findings,
                std::vector<ImportedUnit>& imports);

} // namespace mangala
