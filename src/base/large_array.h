#pragma once

#include <memory>
#include <new>
#include <span>
#include <sys/mman.h>

namespace mangala {

/// A zeroed array, mapped directly from the system, in huge pages where available. Without huge
/// pages, random reads of a large table spend most of their time on address translation.
template <class T> class LargeArray {
public:
  explicit LargeArray(std::size_t size)
      : items_(allocate(size * sizeof(T)), Release{size * sizeof(T)}), size_(size) {}

  T& operator[](std::size_t index) const { return items_.get()[index]; }
  std::span<T> all() const { return {items_.get(), size_}; }

private:
  struct Release {
    std::size_t bytes;
    void operator()(T* items) const { munmap(items, bytes); }
  };

  static T* allocate(std::size_t bytes) {
    void* memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) {
      throw std::bad_alloc();
    }
#ifdef MADV_HUGEPAGE
    // For a small array, zeroing huge pages would cost more than they save.
    if (bytes >= std::size_t{4} << 20) {
      madvise(memory, bytes, MADV_HUGEPAGE);
    }
#endif
    return static_cast<T*>(memory);
  }

  std::unique_ptr<T, Release> items_;
  std::size_t size_;
};

} // namespace mangala
