#include "base/system/system.h"

#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <iostream>
#include <sched.h>
#include <sys/file.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace mangala {

void startSystem() {
  // With this signal ignored, a write past the file size limit fails like a write to a full disk,
  // and can be cleaned up.
  std::signal(SIGXFSZ, SIG_IGN);
#ifdef __GLIBC__
  // The answers of an external engine take many small blocks. By default, glibc asks the system for
  // them a page at a time on each thread, and keeps merging the freed ones.
  mallopt(M_TOP_PAD, 8 << 20);
  mallopt(M_MXFAST, 0);
#endif
#ifdef SCHED_BATCH
  // Otherwise each answer of an external engine wakes a thread of ours that interrupts the engine,
  // which makes the engine 6% slower.
  if (const sched_param priority{}; sched_getscheduler(0) == SCHED_OTHER) {
    sched_setscheduler(0, SCHED_BATCH, &priority);
  }
#endif
}

void needIcuData(IcuData /*part*/) {}

bool isTerminal(std::FILE* stream) {
  return isatty(fileno(stream)) == 1;
}

Memory memoryHere() {
  const double bytes =
      static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE));
  return {bytes, 0.9 * bytes};
}

std::filesystem::path fromSystemPath(const std::string& typed) {
  return typed;
}

std::string toSystemPath(const std::filesystem::path& path) {
  return path.string();
}

Names nodeCommand() {
  return {"node"};
}

std::string packagedEsbuild() {
  return "";
}

FolderLock::FolderLock(const std::filesystem::path& folder)
    : handle_(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
  if (handle_ >= 0 && flock(handle_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    std::cerr << waitingNotice(folder);
    while (flock(handle_, LOCK_EX) != 0 && errno == EINTR) {
    }
  }
}

FolderLock::~FolderLock() {
  if (handle_ >= 0) {
    close(handle_);
  }
}

} // namespace mangala
