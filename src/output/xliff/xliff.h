#pragma once

#include "base/result.h"
#include "base/strings.h"

/// XLIFF 1.2, as far as a pack's texts need it.
namespace mangala {

inline constexpr std::size_t mostXliffBytes = std::size_t{32} << 20;

struct XliffUnit {
  std::string id;
  /// Some tools number the ids anew, and keep the key here.
  std::string name{};
  std::string source{};
  std::string target{};
  std::string state{};
  /// `extradata`, which tools hand back as it was.
  std::string extra{};
  std::string note{};

  // Only in a file that was read.
  long line = 0;
  /// What its states say of the translation. A file that is typed by hand may have no states.
  enum class Progress { unstated, unfinished, done };
  Progress progress = Progress::unstated;
  /// What the inline tags of its target, such as `<ph>`, put into the text.
  Names codes{};
  /// The target has an empty segment where the source has text.
  bool lacksSegment = false;
  /// Why its text cannot be put together, if it cannot.
  std::string fault{};
};

/// One `<file>`.
struct XliffFile {
  /// The id of the pack.
  std::string product;
  std::string sourceLanguage;
  std::string targetLanguage;
  std::vector<XliffUnit> units{};
};

/// The same in whatever way a tool has wrapped or indented the text.
std::string withPlainSpaces(std::string_view text);

std::string xliffText(const XliffFile& file);

/// In any encoding. A failure's message starts with its line and a colon.
Result<std::vector<XliffFile>> parseXliff(std::string_view bytes);

} // namespace mangala
