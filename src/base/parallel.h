#pragma once

#include <future>
#include <vector>

// Compiles a function for both old and new x86 processors, and picks one when the program starts.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) &&                            \
    !defined(__SANITIZE_THREAD__) && !defined(__SANITIZE_ADDRESS__) && __GNUC__ >= 12
#define MANGALA_FOR_EACH_CPU __attribute__((target_clones("arch=x86-64-v3", "default")))
#else
#define MANGALA_FOR_EACH_CPU
#endif

namespace mangala {

/// Under Node, starting a thread takes several milliseconds.
#ifdef __EMSCRIPTEN__
inline constexpr bool areThreadsCheap = false;
#else
inline constexpr bool areThreadsCheap = true;
#endif
/// How to launch a job of a few milliseconds in a run that may use this many threads.
inline std::launch smallJob(int threads) {
  return threads > 1 && areThreadsCheap ? std::launch::async : std::launch::deferred;
}

/// Runs `work(0)` on this thread and `work(1)` onwards on new threads, and waits for all of them.
template <class Work> void inParallel(int threads, const Work& work) {
  std::vector<std::future<void>> others;
  for (int thread = 1; thread < threads; ++thread) {
    others.push_back(std::async(std::launch::async, work, thread));
  }
  work(0);
  for (auto& other : others) {
    other.get();
  }
}

} // namespace mangala
