#include "pack/named_files.h"

#include "pack/yaml/encoding.h"

#include <fmt/format.h>

namespace mangala {

std::shared_ptr<const Source> readNamedFile(const PackFiles& files, const std::string& name,
                                            const Span& named, Diagnostics& diagnostics) {
  try {
    const auto held = files.files.find(name);
    if (held == files.files.end() && !files.readOther) {
      throw Refusal("the pack has no " + quote(name));
    }
    return decodeList(name.starts_with('/') ? name : files.pathOf(name),
                      held != files.files.end() ? held->second : files.readOther(name),
                      diagnostics);
  } catch (const Refusal& refusal) {
    diagnostics.push_back(
        {codes::missingFile, named, refusal.what(), "its path starts at the pack's folder"});
    return nullptr;
  }
}

FileReader fileReaderFor(const PackFiles& files) {
  const auto read = [files](std::string_view name) -> Result<std::string> {
    Diagnostics faults;
    if (const auto source = readNamedFile(files, std::string(name), {}, faults)) {
      return std::string(source->text());
    }
    const auto& [code, span, message, help] = faults.front();
    if (!span.source) {
      return Failure{message};
    }
    return Failure{fmt::format("{}:{}: {}", span.source->name(), span.line(), message), help};
  };
  return {read, files.cache};
}

} // namespace mangala
