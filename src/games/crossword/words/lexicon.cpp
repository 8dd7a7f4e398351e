#include "games/crossword/words/lexicon.h"

#include "base/hash.h"

#include <fmt/format.h>

namespace mangala::crossword {

const WordGraph& Lexicon::graph() const {
  std::call_once(built_, [&] {
    const auto words = std::as_bytes(std::span(list_.words));
    const std::string key =
        fmt::format("word-graph-{}-{:016x}", list_.words.size(),
                    stableHash({reinterpret_cast<const char*>(words.data()), words.size()}));
    std::uint32_t size = 0;
    const auto sizeBytes = std::as_writable_bytes(std::span(&size, 1));
    if (cache_ && cache_->load(key + "-size", sizeBytes)) {
      graph_.resize(size);
      if (cache_->load(key, std::as_writable_bytes(std::span(graph_)))) {
        return;
      }
    }
    graph_ = twoWayGraph(list_);
    size = static_cast<std::uint32_t>(graph_.size());
    if (cache_) {
      cache_->save(key, std::as_bytes(std::span(graph_)));
      cache_->save(key + "-size", sizeBytes);
    }
  });
  return graph_;
}

} // namespace mangala::crossword
