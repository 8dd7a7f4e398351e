#pragma once

#include "base/strings.h"

#include <cstdio>
#include <filesystem>

/// What differs between the native program and the npm package. posix/ and node/ each implement it.
namespace mangala {

/// Call this before anything else.
void startSystem();

/// The npm package splits ICU's data into parts, and unpacks these two parts only when needed.
enum class IcuData { languageNames, encodings };
void needIcuData(IcuData part);

bool isTerminal(std::FILE* stream);

/// In bytes.
struct Memory {
  double ofMachine = 0;
  /// The most memory that one run may use.
  double usable = 0;
};
Memory memoryHere();

/// The program uses POSIX-style paths on every system. `fromSystemPath` converts from the system's
/// form, and `toSystemPath` converts back.
std::filesystem::path fromSystemPath(const std::string& typed);
std::string toSystemPath(const std::filesystem::path& path);

Names nodeCommand();
/// The API of the esbuild that the npm package carries. It is empty in the native program.
std::string packagedEsbuild();

/// After this call, the first Ctrl-C only sets `isStopAsked`, and does not end the process. With
/// `isForAnySignal`, the same holds for every other signal that would end the process.
void catchStop(bool isForAnySignal);
bool isStopAsked();
/// Returns whether a stop was requested, and clears the request.
bool takeStop();

/// Locks a folder for the lifetime of this object, so that another run waits for the folder. Does
/// nothing if the folder does not exist, or if its file system has no locks.
class FolderLock {
public:
  explicit FolderLock(const std::filesystem::path& folder);
  ~FolderLock();
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;

private:
  int handle_ = -1;
};

inline std::string waitingNotice(const std::filesystem::path& folder) {
  return "waiting for another run to finish with " + quote(folder.string()) + "\n";
}

} // namespace mangala
