#pragma once

#include "base/strings.h"

#include <cstdio>
#include <filesystem>

/// What differs between the native program and the npm package. posix/ and node/ each have it all.
namespace mangala {

/// Before anything else.
void startSystem();

/// The package holds ICU's data in parts, and unpacks these two only for the commands that need
/// them.
enum class IcuData { languageNames, encodings };
void needIcuData(IcuData part);

bool isTerminal(std::FILE* stream);

/// In bytes.
struct Memory {
  double ofMachine = 0;
  /// The most that one run may fill.
  double usable = 0;
};
Memory memoryHere();

/// Our paths have the form of POSIX everywhere. These two cross over from and to the system's own.
std::filesystem::path typedPath(const std::string& typed);
std::string systemPath(const std::filesystem::path& path);

/// The commands that start these programs.
Names nodeCommand();
Names esbuildCommand();

/// From now on, the first Ctrl-C only asks us to stop. With `isForAnySignal`, so does any other
/// signal that would end us.
void catchStop(bool isForAnySignal);
bool isStopAsked();
/// Whether a stop was asked for, which is then forgotten.
bool takeStop();

/// For a thread that runs beside the start of a child, during which no signal may be handled.
void leaveSignalsToOthers();

/// While one lives, another run that wants the same folder waits. A folder that is absent, or on a
/// file system without locks, is not held.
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
