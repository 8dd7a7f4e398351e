#pragma once

#include "base/result.h"
#include "base/strings.h"

/// XLIFF 1.2, as far as a pack's texts need it.
namespace mangala {

inline constexpr std::size_t mostXliffBytes = std::size_t{32} << 20;

struct XliffUnit {
  std::string id;
  /// The `resname`. Some tools renumber the ids, and keep the text key here.
  std::string name{};
  std::string source{};
  std::string target{};
  std::string state{};
  /// The `extradata`, which tools return unchanged.
  std::string extra{};
  std::string note{};

  // The unit's line in the file. This field and the later ones are set only by the parser.
  long line = 0;
  /// What the unit's state attributes say. A file written by hand may have no states.
  enum class Progress { unstated, unfinished, done };
  Progress progress = Progress::unstated;
  /// The text that each inline tag of the target, such as `<ph>`, stands for.
  Names codes{};
  /// The target has an empty segment where the source has text.
  bool lacksSegment = false;
  /// Why the unit's text could not be read. Empty if it could.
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

/// Normalises white space, so that it does not matter how a tool has wrapped or indented the text.
std::string withPlainSpaces(std::string_view text);

std::string xliffText(const XliffFile& file);

/// Parses XLIFF in any encoding. A failure's message starts with a line number and a colon.
Result<std::vector<XliffFile>> parseXliff(std::string_view bytes);

} // namespace mangala
