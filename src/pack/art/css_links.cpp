#include "pack/art/css_links.h"

#include "base/strings.h"
#include "base/unicode.h"

#include <algorithm>
#include <cctype>
#include <utility>

namespace mangala {
namespace {

/// Splits CSS into tokens as a browser does, so that no comment, string or escape hides a link.
class CssScanner {
public:
  explicit CssScanner(std::string_view css) : css_(css) {}

  CssLinks scan() && {
    while (at_ < css_.size()) {
      const std::size_t start = at_;
      if (isAtGap()) {
        skipGap();
      } else if (isAtQuote()) {
        awaitsNamespace_ = false;
        const std::string text = readString();
        if (import_ || (!open_.empty() && takesAddresses(open_.back()))) {
          add(start, text);
        }
      } else if (isAtPrefix() || isAtName()) {
        readWord();
      } else {
        readSign();
      }
    }
    endImport();
    found_.isWhole = found_.isWhole && open_.empty();
    return std::move(found_);
  }

private:
  static bool takesAddresses(const std::string& function) {
    return function.ends_with("image-set") || function == "image" || function == "src" ||
           function == "url";
  }

  char next() const { return at_ < css_.size() ? css_[at_] : '\0'; }
  bool isAtQuote() const { return next() == '"' || next() == '\''; }
  bool isAtSpace() const { return std::isspace(static_cast<unsigned char>(next())) != 0; }
  bool isAtGap() const { return isAtSpace() || css_.substr(at_).starts_with("/*"); }
  bool isAtPrefix() const { return next() == '@' || next() == '#'; }
  bool isAtName() const {
    const auto c = static_cast<unsigned char>(next());
    return std::isalnum(c) != 0 || c >= 0x80 || c == '-' || c == '_' || c == '\\';
  }

  /// Skips spaces and comments.
  void skipGap() {
    while (isAtGap()) {
      if (isAtSpace()) {
        ++at_;
      } else {
        const std::size_t end = css_.find("*/", at_ + 2);
        found_.isWhole = end != std::string_view::npos;
        at_ = found_.isWhole ? end + 2 : css_.size();
      }
    }
  }

  std::string readCharacter() {
    if (const char c = css_[at_++]; c != '\\' || at_ == css_.size()) {
      return {c};
    }
    const std::size_t start = at_;
    while (at_ < start + 6 && std::isxdigit(static_cast<unsigned char>(next())) != 0) {
      ++at_;
    }
    if (at_ == start) {
      return {css_[at_++]};
    }
    const auto code = std::stoul(std::string(css_.substr(start, at_ - start)), nullptr, 16);
    at_ += isAtSpace() ? 1 : 0;
    return toUtf8(std::u32string(1, code <= 0x10FFFF ? static_cast<char32_t>(code) : U'\uFFFD'));
  }

  /// Reads up to one of the `ends`, and skips that character.
  std::string readUntil(std::string_view ends) {
    std::string text;
    while (at_ < css_.size() && ends.find(css_[at_]) == std::string_view::npos) {
      text += readCharacter();
    }
    found_.isWhole = found_.isWhole && at_ < css_.size();
    at_ = std::min(at_ + 1, css_.size());
    return text;
  }

  std::string readString() { return readUntil(css_[at_++] == '"' ? "\"\n\r\f" : "'\n\r\f"); }

  void readWord() {
    const std::size_t start = at_;
    std::string word = isAtPrefix() ? readCharacter() : "";
    while (isAtName()) {
      word += readCharacter();
    }
    word = lowerCase(word);
    if (word == "@import" && !import_) {
      import_ = {.offset = start, .isImport = true};
    } else if (word == "@namespace") {
      awaitsNamespace_ = open_.empty();
    } else if (next() == '(' && word == "url") {
      readUrl(start);
    } else if (next() == '(') {
      ++at_;
      awaitsNamespace_ = false;
      open_.push_back(word);
    }
  }

  void readUrl(std::size_t start) {
    for (++at_; isAtSpace();) {
      ++at_;
    }
    const bool isQuoted = isAtQuote();
    const std::string address = isQuoted ? readString() : readUntil(")");
    if (isQuoted) {
      skipGap();
      if (next() == ')') {
        ++at_;
      } else {
        // After a quoted address come ordinary tokens, and a `)` in a string closes nothing.
        open_.emplace_back("url");
      }
    }
    if (!std::exchange(awaitsNamespace_, false)) {
      add(start, address);
    }
  }

  void readSign() {
    awaitsNamespace_ = false;
    const char sign = css_[at_++];
    if (sign == '(' || sign == '{') {
      open_.emplace_back();
    } else if ((sign == ')' || sign == '}') && !open_.empty()) {
      open_.pop_back();
    } else if (sign == ';') {
      endImport();
    }
  }

  void add(std::size_t start, const std::string& address) {
    if (!import_) {
      found_.links.push_back({start, at_ - start, std::string(trim(address))});
    } else if (import_->address.empty()) {
      import_->address = address;
    }
  }

  void endImport() {
    if (import_) {
      import_->length = at_ - import_->offset;
      found_.links.push_back(std::move(*import_));
      import_.reset();
    }
  }

  std::string_view css_;
  std::size_t at_ = 0;
  /// The name of each open function, or an empty name for a block or a bracket.
  Names open_;
  std::optional<CssLink> import_;
  /// Only names have come since `@namespace`, so a `url()` here is a name too, and is not loaded.
  bool awaitsNamespace_ = false;
  CssLinks found_;
};

} // namespace

CssLinks linksInCss(std::string_view css) {
  return CssScanner(css).scan();
}

bool isSelfContained(std::string_view address) {
  return address.starts_with('#') || lowerCase(address.substr(0, 5)) == "data:";
}

} // namespace mangala
