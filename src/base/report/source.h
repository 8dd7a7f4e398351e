#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace mangala {

/// A file's text, in UTF-8 with LF line ends, under the name that reports give it.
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

/// A run of bytes in a source.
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
  /// From 1, in characters.
  std::size_t column() const;
  /// Just past the span, or the end of its first line.
  std::size_t endColumn() const;
  /// The part of the span that lies on its first line.
  std::string_view firstLine() const { return text().substr(0, text().find('\n')); }
  bool contains(const Span& other) const {
    return source == other.source && offset <= other.offset && other.offset <= end();
  }
  /// Where `needle` stands within the span, after so many earlier places, or else the whole span.
  Span narrowedTo(std::string_view needle, std::size_t earlier = 0) const;
};

/// The start of a file whose text is not at hand.
Span startOf(std::string fileName);

} // namespace mangala
