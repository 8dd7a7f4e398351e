#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace mangala {

/// A file's text, in UTF-8 with LF line endings, and the name that reports use for the file.
class Source {
public:
  Source(std::string name, std::string text);

  const std::string& name() const { return name_; }
  std::string_view text() const { return text_; }

  /// Lines count from 1.
  std::size_t lineCount() const { return lineStarts_.size(); }
  std::size_t lineAt(std::size_t offset) const;
  std::size_t lineStart(std::size_t line) const { return lineStarts_[line - 1]; }
  std::string_view lineText(std::size_t line) const;

private:
  std::string name_;
  std::string text_;
  std::vector<std::uint32_t> lineStarts_;
};

/// A range of bytes in a source file.
struct Span {
  std::shared_ptr<const Source> source;
  std::size_t offset = 0;
  std::size_t length = 0;

  Span() = default;
  Span(std::shared_ptr<const Source> source, std::size_t offset = 0, std::size_t length = 0)
      : source(std::move(source)), offset(offset), length(length) {}

  std::size_t end() const { return offset + length; }
  std::string_view text() const { return source->text().substr(offset, length); }
  std::size_t line() const { return source->lineAt(offset); }
  /// Counts from 1, in characters.
  std::size_t column() const;
  /// The column just past the span, or the end of the line if the span has several lines.
  std::size_t endColumn() const;
  /// The part of the span that lies on its first line.
  std::string_view firstLine() const { return text().substr(0, text().find('\n')); }
  bool contains(const Span& other) const {
    return source == other.source && offset <= other.offset && other.offset <= end();
  }
  /// Returns the span of `needle` within this span, skipping `earlier` occurrences. Returns the
  /// whole span if `needle` is not found.
  Span narrowedTo(std::string_view needle, std::size_t earlier = 0) const;
};

/// Returns a span at the start of a file whose text is not loaded.
Span startOf(std::string fileName);

} // namespace mangala
