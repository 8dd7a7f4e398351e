#pragma once

#include "check/tutorial/sheet.h"
#include "output/xliff/xliff.h"

/// Exports a pack's texts as XLIFF units, and decides how imported units change the pack.
namespace mangala {

/// The language need not be in the pack yet.
XliffFile exportedFile(const Tutorial& tutorial, const std::string& language);

/// What to do with one imported unit.
struct ImportedUnit {
  enum class Kind {
    /// The unit has no translation, or the same translation as the pack.
    nothingNew,
    /// The pack has no text with the unit's key.
    unknown,
    /// The translator did not change the text, and the pack's text was edited after the export.
    editedInPack,
    /// The text was changed both by the translator and in the pack.
    editedInBoth,
    /// The unit differs from the pack's text, and has lost the snapshot that shows which is newer.
    lacksSnapshot,
    /// The target only repeats the source, and is not marked as translated.
    copied,
    /// Only some of the unit's segments are translated.
    partial,
    /// The unit has the pack's text, and the translator has marked it as needing work.
    markedUnfinished,
    /// A stale text, which the translator says is still right.
    confirmed,
    /// The pack already has the unit's text, but the lock does not record it.
    unrecorded,
    translated,
    bad
  };

  Kind kind = Kind::nothingNew;
  std::string key;
  long line = 0;
  std::string text{};
  /// The source that was translated, if the pack's source text has changed since the export.
  std::optional<Message> olderSource{};
  /// The text's context has changed since the export.
  bool isOfOlderRules = false;
  bool isUnfinished = false;
  /// The unit was exported as stale, and came back marked as done.
  bool isReread = false;
  /// For `Kind::bad`, what is wrong.
  std::string fault{};
};

/// With `mayOverwrite`, the translator's text wins a conflict with the pack's text.
std::vector<ImportedUnit> classifyUnits(const Tutorial& tutorial, const std::string& language,
                                        const std::vector<XliffUnit>& units, bool mayOverwrite);

/// Returns the pack's lock with the imported texts recorded. `tutorial` must have the new texts.
Lock lockWith(const Tutorial& tutorial, const std::string& language,
              const std::vector<ImportedUnit>& imports);

/// Returns the lock to save before the new texts are saved. `imported` is the lock to save after
/// them. If the import is interrupted, each text that should be stale is then stale, whether the
/// language's file has the old texts or the new ones.
Lock lockDuringImport(const Tutorial& tutorial, const Lock& imported);

/// Marks a newly translated unit as `bad` if `findings` has an error in its text.
void markFaulty(const Catalog& catalog, const Diagnostics& findings,
                std::vector<ImportedUnit>& imports);

} // namespace mangala
