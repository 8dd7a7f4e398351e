#include "pack/art/art_files.h"

#include "base/data_url.h"
#include "base/hash.h"
#include "base/percent.h"
#include "base/unicode.h"
#include "pack/art/binary_formats.h"
#include "pack/art/css_links.h"
#include "pack/yaml/limits.h"

#include <filesystem>
#include <fmt/format.h>

namespace mangala {
namespace {

constexpr std::size_t megabyte = 1 << 20;

Diagnostic badArt(const std::string& path, const Span& named, const Failure& failure) {
  return {codes::badArt, named, quote(path) + " " + failure.message, failure.help};
}

std::string normalPath(const std::filesystem::path& path) {
  return path.lexically_normal().generic_string();
}

/// A URL has a colon, and so has a Windows path with a drive.
bool isAbsolute(std::string_view path) {
  return path.starts_with('/') || path.starts_with('\\') || path.find(':') < path.find('/');
}

/// Why a file that is not in any of the `formats` is not.
Failure wrongFormat(std::string_view bytes, const std::string& what, const std::string& formats) {
  if (bytes.starts_with("version https://git-lfs")) {
    return {"is only a pointer of Git LFS", "run `git lfs pull`"};
  }
  if (bytes.starts_with("\x1F\x8B")) {
    return {"is compressed with gzip", "save it without compression"};
  }
  return {bytes.empty() ? "is empty" : "is not " + what, "it must be " + formats};
}

/// XML may begin with a byte order mark or with space, and may be UTF-16.
bool looksLikeXml(std::string_view bytes) {
  using namespace std::string_view_literals;
  const std::size_t first = bytes.find_first_not_of("\xEF\xBB\xBF\xFF\xFE \t\r\n\0"sv);
  return first != std::string_view::npos && bytes[first] == '<';
}

} // namespace

Json ArtFiles::reporting(const Node& path, const std::function<Json()>& work) const {
  try {
    return read_.text(&path, "the path of a file") ? work() : Json();
  } catch (const Diagnostic& fault) {
    read_.report(fault);
    return {};
  }
}

std::string ArtFiles::bytesOf(const std::string& path, const Span& named, std::size_t mostBytes) {
  const std::string normal = normalPath(path);
  if (isAbsolute(path) || normal == ".." || normal.starts_with("../") ||
      (files_->isInside && !files_->isInside(normal))) {
    throw badArt(
        path, named,
        {"is outside the pack", "copy the file into the pack's folder, and give a relative path"});
  }
  if (path.find('\\') != std::string::npos) {
    throw badArt(path, named, {"has a backslash", "separate folders with `/` on every system"});
  }
  std::string bytes;
  try {
    if (!files_->readOther) {
      throw Refusal("the pack has no " + quote(path));
    }
    bytes = files_->readOther(normal);
  } catch (const Refusal& refusal) {
    throw Diagnostic{codes::missingFile, named, refusal.what(),
                     "its path starts at the pack's folder, and capital letters matter"};
  }
  if (bytes.size() > mostBytes) {
    throw Diagnostic{codes::limitExceeded, named,
                     fmt::format("{} is larger than {} MB", quote(path), mostBytes / megabyte),
                     "export it smaller, since every visitor has to download it"};
  }
  if ((bytesRead_ += bytes.size()) > limits::allArtBytes) {
    throw Diagnostic{codes::limitExceeded, named,
                     fmt::format("with {}, the look's files come to more than {} MB", quote(path),
                                 limits::allArtBytes / megabyte),
                     "export them smaller, since every visitor has to download them"};
  }
  return bytes;
}

Json ArtFiles::imageIn(std::string_view bytes, const std::string& path, const Span& named,
                       SvgSizing sizing) const {
  if (const auto inspected = inspectBitmap(bytes)) {
    if (!*inspected) {
      throw badArt(path, named, inspected->failure());
    }
    const auto [mediaType, width, height] = **inspected;
    if (std::max(width, height) > limits::imagePixels) {
      throw Diagnostic{codes::limitExceeded, named,
                       fmt::format("{} has {} by {} pixels, and the limit is {} on each side",
                                   quote(path), width, height, limits::imagePixels),
                       "export it smaller"};
    }
    return {{"width", width}, {"height", height}, {"url", dataUrl(mediaType, bytes)}};
  }
  const auto svg = looksLikeXml(bytes) ? readSvgFile(bytes, sizing)
                                       : wrongFormat(bytes, "an image", "SVG, PNG, WebP or JPEG");
  if (!svg) {
    throw badArt(path, named, svg.failure());
  }
  if (svg->markup.size() > 2 * limits::imageBytes) {
    throw Diagnostic{codes::limitExceeded, named,
                     quote(path) + " is too large once its entities are expanded",
                     "export it as a plain SVG"};
  }
  if (const Names& links = svg->outsideLinks; !links.empty()) {
    read_.report(
        {codes::outsideLink, named,
         fmt::format("{} links to {}{}, which will not be shown", quote(path), quote(links.front()),
                     links.size() > 1 ? fmt::format(" and {} more", links.size() - 1) : ""),
         "export it with its images embedded, and with its texts as outlines"});
  }
  return {{"width", svg->width}, {"height", svg->height}, {"svg", svg->markup}};
}

Json ArtFiles::image(const Node& path) {
  return reporting(path, [&] {
    // A file that many shapes name is read once, and so reported once.
    const auto [known, isNew] = names_.try_emplace(normalPath(path.text));
    if (isNew) {
      Json image = imageIn(bytesOf(path.text, path.span, limits::imageBytes), path.text, path.span,
                           SvgSizing::normalised);
      // The name is also an id in a page, which may show other packs too.
      const std::string name = fmt::format("art-{:016x}", stableHash(compactJson(image)));
      images_[name] = std::move(image);
      known->second = name;
    }
    return known->second;
  });
}

std::string ArtFiles::fontUrl(const std::string& path, const Span& named) {
  const std::string bytes = bytesOf(path, named, limits::fontBytes);
  const auto type = inspectFont(bytes).value_or(
      wrongFormat(bytes, "a font", "WOFF2, WOFF, TrueType or OpenType"));
  if (!type) {
    throw badArt(path, named, type.failure());
  }
  return dataUrl(*type, bytes);
}

Json ArtFiles::font(const Node& path) {
  return reporting(path, [&] { return Json(fontUrl(path.text, path.span)); });
}

std::string ArtFiles::linkedFile(const std::string& path, const Span& named) {
  const bool isFont = path.find('.') != std::string::npos &&
                      std::ranges::count(Names{".woff2", ".woff", ".ttf", ".otf"},
                                         lowerCase(path.substr(path.rfind('.')))) > 0;
  return isFont ? fontUrl(path, named)
                : imageUrl(imageIn(bytesOf(path, named, limits::imageBytes), path, named,
                                   SvgSizing::asWritten));
}

std::string ArtFiles::withFilesInside(std::string_view css, const std::string& path,
                                      const Span& named) {
  const auto [links, isWhole] = linksInCss(css);
  if (!isWhole) {
    throw badArt(
        path, named,
        {"ends inside a block, a string or a comment", "close it, or restore the end of the file"});
  }
  std::string text;
  std::size_t from = 0;
  for (const auto& [offset, length, address, isImport] : links) {
    if (!isImport && isSelfContained(address)) {
      continue;
    }
    try {
      if (isImport) {
        throw Diagnostic{codes::badArt, named, "`@import` would load another file",
                         "paste its rules here; the site contacts no one"};
      }
      const std::size_t hash = std::min(address.find('#'), address.size());
      const std::string file = percentDecoded(address.substr(0, address.find_first_of("?#")));
      const auto folder = std::filesystem::path(path).parent_path();
      text.append(css.substr(from, offset - from));
      text += fmt::format("url(\"{}{}\")",
                          linkedFile(isAbsolute(file) ? file : normalPath(folder / file), named),
                          percentEncoded(percentDecoded(address.substr(hash)), "\"\\"));
      from = offset + length;
    } catch (Diagnostic& fault) {
      if (fault.code.name == codes::missingFile.name) {
        fault.help = "a path in a style sheet starts at the style sheet's folder, and capital "
                     "letters matter";
      }
      fault.message =
          fmt::format("on line {} of {}, {}", std::ranges::count(css.substr(0, offset), '\n') + 1,
                      quote(path), fault.message);
      throw;
    }
  }
  return text.append(css.substr(from));
}

Json ArtFiles::styleSheet(const Node& path) {
  return reporting(path, [&] {
    const std::string bytes = bytesOf(path.text, path.span, limits::styleSheetBytes);
    const std::string css = bytes.substr(bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0);
    if (css.find('\0') != std::string::npos || toUtf8(codePoints(css)) != css) {
      throw badArt(path.text, path.span, {"is not text in UTF-8", "save it as UTF-8"});
    }
    return Json(withFilesInside(replaceAll(css, "\r\n", "\n"), path.text, path.span));
  });
}

std::string imageUrl(const Json& image) {
  return image.contains("url")
             ? image["url"].get<std::string>()
             : dataUrl("image/svg+xml", image["svg"].get_ref<const std::string&>());
}

} // namespace mangala
