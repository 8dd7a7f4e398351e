#pragma once

#include <cstddef>

/// Size limits for the files of a pack, far above real use. docs/packs.md lists them.
namespace mangala::limits {

inline constexpr std::size_t fileBytes = std::size_t{8} << 20;
inline constexpr std::size_t lockBytes = std::size_t{64} << 20;
/// The games take at most 300 kB, and each rule that has changed adds a line.
inline constexpr std::size_t rulesLockBytes = std::size_t{16} << 20;
/// The most memory that the games of rules.lock may use.
inline constexpr std::size_t recordedBytes = std::size_t{64} << 20;
/// For a file that an option names, such as a word list.
inline constexpr std::size_t namedFileBytes = std::size_t{32} << 20;
inline constexpr std::size_t lineBytes = std::size_t{64} << 10;
inline constexpr std::size_t nesting = 64;
inline constexpr std::size_t values = 1'000'000;
/// The most memory that expanding anchors and aliases may use.
inline constexpr std::size_t aliasBytes = std::size_t{64} << 20;
inline constexpr std::size_t languages = 200;
inline constexpr std::size_t problems = 100'000;
/// For one list of shapes in a look, measured as JSON.
inline constexpr std::size_t artBytes = 20'000;
/// For each file that a look names, and for all of those files together.
inline constexpr std::size_t imageBytes = std::size_t{2} << 20;
inline constexpr std::size_t fontBytes = std::size_t{5} << 20;
inline constexpr std::size_t styleSheetBytes = std::size_t{1} << 20;
inline constexpr std::size_t allArtBytes = std::size_t{16} << 20;
/// For each side of a bitmap.
inline constexpr unsigned imagePixels = 4096;
inline constexpr std::size_t lookEntries = 500;
/// The most options, facts, explanations or hints that an external engine may declare, each.
inline constexpr std::size_t declared = 200;
/// The highest player number, in a pack and on the command line.
inline constexpr int players = 99;

} // namespace mangala::limits
