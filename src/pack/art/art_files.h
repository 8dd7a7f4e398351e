#pragma once

#include "pack/art/svg_file.h"
#include "pack/pack.h"

#include <nlohmann/json.hpp>

namespace mangala {

/// Reads the images, the font and the style sheet that a look names. Each function reports a
/// problem where the look names the file, and then returns null.
class ArtFiles {
public:
  /// `files` must outlive this object.
  ArtFiles(const PackFiles& files, Reader read) : files_(&files), read_(read) {}

  /// Adds the image to `images`, and returns its name there. Files that are alike get one name.
  Json image(const Node& path);
  /// Returns a `data:` URL.
  Json font(const Node& path);
  /// Returns the style sheet's text, with the files of its `url()`s written into it.
  Json styleSheet(const Node& path);

  /// By name, each as `Image` of src/client/api/scene_types.ts.
  const Json& images() const { return images_; }

private:
  // These throw a `Diagnostic`. A `path` starts at the pack's folder.
  std::string bytesOf(const std::string& path, const Span& named, std::size_t mostBytes);
  Json imageIn(std::string_view bytes, const std::string& path, const Span& named,
               SvgSizing sizing) const;
  std::string fontUrl(const std::string& path, const Span& named);
  std::string withFilesInside(std::string_view css, const std::string& path, const Span& named);
  std::string linkedFile(const std::string& path, const Span& named);

  Json reporting(const Node& path, const std::function<Json()>& work) const;

  const PackFiles* files_;
  Reader read_;
  Json images_ = Json::object();
  /// The name of each image that has been read, by its normal path. Null after an error.
  std::map<std::string, Json> names_;
  std::size_t bytesRead_ = 0;
};

/// One of `ArtFiles::images` as a `data:` URL.
std::string imageUrl(const Json& image);

} // namespace mangala
