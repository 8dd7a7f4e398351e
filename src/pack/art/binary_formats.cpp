#include "pack/art/binary_formats.h"

#include <algorithm>
#include <array>

namespace mangala {
namespace {

using namespace std::string_view_literals;

Failure damaged(const std::string& how) {
  return {"is damaged: " + how, "export it again"};
}

/// Reads a file's fields. It throws a `Failure` for a field that lies past the end.
class BinaryFields {
public:
  explicit BinaryFields(std::string_view bytes) : bytes_(bytes) {}

  std::string_view text(std::uint64_t at, std::uint64_t length) const {
    if (at + length > bytes_.size()) {
      throw damaged("it is cut short");
    }
    return bytes_.substr(static_cast<std::size_t>(at), static_cast<std::size_t>(length));
  }

  std::uint32_t number(std::uint64_t at, unsigned length, bool isBigEndian = true) const {
    const std::string_view field = text(at, length);
    std::uint32_t value = 0;
    for (unsigned i = 0; i < length; ++i) {
      value = value << 8 | static_cast<unsigned char>(field[isBigEndian ? i : length - 1 - i]);
    }
    return value;
  }

  std::uint32_t little(std::uint64_t at, unsigned length) const {
    return number(at, length, false);
  }

private:
  std::string_view bytes_;
};

std::uint32_t pngChecksum(std::string_view bytes) {
  static const auto table = [] {
    std::array<std::uint32_t, 256> entries{};
    for (std::uint32_t i = 0; i < entries.size(); ++i) {
      entries[i] = i;
      for (int bit = 0; bit < 8; ++bit) {
        entries[i] = entries[i] >> 1 ^ ((entries[i] & 1) != 0 ? 0xEDB88320 : 0);
      }
    }
    return entries;
  }();
  std::uint32_t sum = ~0U;
  for (const char byte : bytes) {
    sum = table[(sum ^ static_cast<unsigned char>(byte)) & 0xFF] ^ sum >> 8;
  }
  return ~sum;
}

Bitmap inspectPng(std::string_view bytes) {
  const BinaryFields file(bytes);
  if (file.text(4, 4) != "\r\n\x1A\n" || file.text(12, 4) != "IHDR") {
    throw damaged("its header is wrong, as if its line ends had been converted");
  }
  bool hasPixels = false;
  std::string_view type;
  for (std::uint64_t at = 8; type != "IEND";) {
    const std::uint64_t length = file.number(at, 4);
    const std::string_view chunk = file.text(at + 4, length + 4);
    if (pngChecksum(chunk) != file.number(at + 8 + length, 4)) {
      throw damaged("a part of it does not match its checksum");
    }
    type = chunk.substr(0, 4);
    hasPixels = hasPixels || type == "IDAT";
    at += length + 12;
  }
  if (!hasPixels) {
    throw damaged("it has no pixels");
  }
  return {"image/png", file.number(16, 4), file.number(20, 4)};
}

/// Whether a camera's Exif data says to turn the image by a quarter.
bool isTurnedByExif(std::string_view exif) {
  constexpr std::uint32_t orientationTag = 0x112;
  const BinaryFields data(exif);
  const bool isBig = exif.starts_with("MM");
  try {
    const std::uint64_t directory = data.number(4, 4, isBig);
    for (std::uint64_t i = 0; i < data.number(directory, 2, isBig); ++i) {
      if (const auto entry = directory + 2 + 12 * i;
          data.number(entry, 2, isBig) == orientationTag) {
        return data.number(entry + 8, 2, isBig) >= 5;
      }
    }
  } catch (const Failure&) {
    // Browsers show an image whose Exif data is damaged.
    return false;
  }
  return false;
}

Bitmap inspectJpeg(std::string_view bytes) {
  constexpr std::uint32_t startOfScan = 0xDA;
  const BinaryFields file(bytes);
  Bitmap image{"image/jpeg"};
  bool isTurned = false;
  std::uint64_t at = 2;
  for (std::uint32_t marker = 0; marker != startOfScan;) {
    if (file.number(at, 1) != 0xFF) {
      throw damaged("its parts do not fit together");
    }
    marker = file.number(++at, 1);
    if (marker == 0xFF) {
      continue;
    }
    const std::string_view segment = file.text(at + 1, file.number(at + 1, 2));
    // These start a baseline, an extended and a progressive frame.
    if (marker >= 0xC0 && marker <= 0xC2) {
      image.height = file.number(at + 4, 2);
      image.width = file.number(at + 6, 2);
    } else if (marker == 0xE1 && segment.find("Exif\0\0"sv) == 2) {
      isTurned = isTurnedByExif(segment.substr(8));
    }
    at += 1 + segment.size();
  }
  if (bytes.find("\xFF\xD9", static_cast<std::size_t>(at)) == std::string_view::npos) {
    throw damaged("it is cut short");
  }
  if (isTurned) {
    std::swap(image.width, image.height);
  }
  return image;
}

Bitmap inspectWebp(std::string_view bytes) {
  const std::uint64_t end = BinaryFields(bytes).little(4, 4) + std::uint64_t{8};
  const BinaryFields file(BinaryFields(bytes).text(0, end));
  Bitmap image{"image/webp"};
  Bitmap frame = image;
  for (std::uint64_t at = 12; at < end;) {
    const std::string_view type = file.text(at, 4);
    const std::uint64_t length = file.little(at + 4, 4);
    const BinaryFields chunk(file.text(at + 8, length));
    if (type == "VP8X") {
      image = {image.mediaType, chunk.little(4, 3) + 1, chunk.little(7, 3) + 1};
    } else if (type == "VP8 " && chunk.text(3, 3) == "\x9D\x01\x2A") {
      frame = {image.mediaType, chunk.little(6, 2) & 0x3FFF, chunk.little(8, 2) & 0x3FFF};
    } else if (type == "VP8L" && chunk.text(0, 1) == "/") {
      const std::uint32_t bits = chunk.little(1, 4);
      frame = {image.mediaType, (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1};
    } else if (type == "ANMF") {
      frame = image;
    }
    at += 8 + length + length % 2;
  }
  return frame;
}

/// TrueType and OpenType fonts begin with a directory of their tables.
void checkFontTables(const BinaryFields& file) {
  if (file.number(4, 2) == 0) {
    throw damaged("it has no glyphs");
  }
  for (std::uint64_t i = 0; i < file.number(4, 2); ++i) {
    file.text(file.number(20 + 16 * i, 4), file.number(24 + 16 * i, 4));
  }
}

} // namespace

std::optional<Result<Bitmap>> inspectBitmap(std::string_view bytes) {
  const bool isWebp = bytes.starts_with("RIFF") && bytes.find("WEBP", 8) == 8;
  const auto inspect = bytes.starts_with("\x89PNG")    ? inspectPng
                       : bytes.starts_with("\xFF\xD8") ? inspectJpeg
                       : isWebp                        ? inspectWebp
                                                       : nullptr;
  if (inspect == nullptr) {
    return std::nullopt;
  }
  try {
    const Bitmap image = inspect(bytes);
    if (image.width == 0 || image.height == 0) {
      return damaged("it has no pixels that a browser can show");
    }
    return image;
  } catch (const Failure& failure) {
    return failure;
  }
}

std::optional<Result<std::string_view>> inspectFont(std::string_view bytes) {
  constexpr std::uint32_t woffHeaderBytes = 44;
  const BinaryFields file(bytes);
  const std::string_view start = bytes.substr(0, 4);
  try {
    if (start == "wOF2" || start == "wOFF") {
      file.text(0, std::max(file.number(8, 4), woffHeaderBytes));
      if (file.number(8, 4) != bytes.size()) {
        return damaged("it is longer than its header says");
      }
      return start == "wOF2" ? "font/woff2"sv : "font/woff"sv;
    }
    if (start == "OTTO" || start == "true" || start == "\0\1\0\0"sv) {
      checkFontTables(file);
      return start == "OTTO" ? "font/otf"sv : "font/ttf"sv;
    }
  } catch (const Failure& failure) {
    return failure;
  }
  return std::nullopt;
}

} // namespace mangala
