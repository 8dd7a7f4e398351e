#include "base/name_index.h"

#include <algorithm>
#include <span>

namespace mangala {

/// Walks the sorted names as a tree of prefixes, with a row of the table of edit distances for each
/// letter. It leaves a prefix as soon as no name that starts with it can be close enough.
class NameIndex::Search {
public:
  using Range = std::span<const std::pair<std::string, std::size_t>>;

  Search(NameIndex& index, std::string_view typed, std::size_t edits, const Filter& isAllowed)
      : index_(&index), typed_(typed), edits_(edits), isAllowed_(&isAllowed),
        rows_(typed.size() + edits + 2, std::vector<std::size_t>(typed.size() + 1, edits + 1)) {
    for (std::size_t j = 0; j <= typed.size(); ++j) {
      rows_[0][j] = j;
    }
  }

  /// The position of the first name within `edits_` of the typed one, or the number of names if
  /// there is none. The names of the range share their first `length` letters.
  std::size_t firstIn(Range range, std::size_t length) {
    std::size_t first = index_->names_.size();
    for (; !range.empty() && range.front().first.size() == length; range = range.subspan(1)) {
      const std::size_t at = range.front().second;
      if (rows_[length].back() <= edits_ && (!*isAllowed_ || (*isAllowed_)(index_->names_[at]))) {
        first = std::min(first, at);
      }
    }
    while (!range.empty()) {
      const std::string& name = range.front().first;
      const Range branch(range.begin(), std::ranges::partition_point(range, [&](auto& entry) {
                           return entry.first[length] == name[length];
                         }));
      if (fillRow(name, length + 1) <= edits_) {
        first = std::min(first, firstIn(branch, length + 1));
      }
      range = range.subspan(branch.size());
    }
    return first;
  }

private:
  /// Fills the row for the first `i` letters of the name, and returns its least distance. Cells far
  /// from the diagonal are always too distant, so they keep their first value.
  std::size_t fillRow(const std::string& name, std::size_t i) {
    ++index_->steps_;
    auto& row = rows_[i];
    const auto& above = rows_[i - 1];
    std::size_t least = row[0] = i;
    const std::size_t last = std::min(typed_.size(), i + edits_);
    for (std::size_t j = i > edits_ ? i - edits_ : 1; j <= last; ++j) {
      const std::size_t change = above[j - 1] + (name[i - 1] == typed_[j - 1] ? 0 : 1);
      row[j] = std::min({above[j] + 1, row[j - 1] + 1, change});
      if (i > 1 && j > 1 && name[i - 1] == typed_[j - 2] && name[i - 2] == typed_[j - 1]) {
        row[j] = std::min(row[j], rows_[i - 2][j - 2] + 1);
      }
      least = std::min(least, row[j]);
    }
    return least;
  }

  NameIndex* index_;
  std::string_view typed_;
  std::size_t edits_;
  const Filter* isAllowed_;
  std::vector<std::vector<std::size_t>> rows_;
};

NameIndex::NameIndex(Names names) : names_(std::move(names)) {
  for (const std::string& name : names_) {
    sorted_.emplace_back(lowerCase(name), sorted_.size());
    longest_ = std::max(longest_, name.size());
  }
  std::ranges::sort(sorted_);
}

std::optional<std::string> NameIndex::nearest(std::string_view typed, const Filter& isAllowed) {
  // Enough for hundreds of typos among thousands of names.
  constexpr std::size_t mostSteps = 10'000'000;
  const std::size_t mostEdits = steps_ < mostSteps ? mostEditsInTypo(typed) : 1;
  if (typed.size() > longest_ + mostEdits) {
    return std::nullopt;
  }
  const std::string wanted = lowerCase(typed);
  // Each further edit widens the search many times over, and most typos have only one.
  for (std::size_t edits = 0; edits <= mostEdits; ++edits) {
    const std::size_t first = Search(*this, wanted, edits, isAllowed).firstIn(sorted_, 0);
    if (first < names_.size()) {
      return names_[first];
    }
  }
  return std::nullopt;
}

} // namespace mangala
