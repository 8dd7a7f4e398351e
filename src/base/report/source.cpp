#include "base/report/source.h"

#include "base/strings.h"

#include <algorithm>

namespace mangala {

Source::Source(std::string name, std::string text)
    : name_(std::move(name)), text_(std::move(text)), lineStarts_{0} {
  for (auto at = text_.find('\n'); at != std::string::npos; at = text_.find('\n', at + 1)) {
    lineStarts_.push_back(static_cast<std::uint32_t>(at + 1));
  }
}

std::size_t Source::lineAt(std::size_t offset) const {
  return std::ranges::upper_bound(lineStarts_, offset) - lineStarts_.begin();
}

std::string_view Source::lineText(std::size_t line) const {
  const auto rest = text().substr(lineStart(line));
  return rest.substr(0, rest.find('\n'));
}

std::size_t Span::column() const {
  const auto start = source->lineStart(line());
  return characterCount(source->text().substr(start, offset - start)) + 1;
}

std::size_t Span::endColumn() const {
  return column() + characterCount(firstLine());
}

Span Span::narrowedTo(std::string_view needle, std::size_t earlier) const {
  auto at = text().find(needle);
  for (; earlier > 0 && at != std::string_view::npos; --earlier) {
    at = text().find(needle, at + 1);
  }
  return at == std::string_view::npos ? *this : Span{source, offset + at, needle.size()};
}

Span startOf(std::string fileName) {
  return {std::make_shared<Source>(std::move(fileName), "")};
}

} // namespace mangala
