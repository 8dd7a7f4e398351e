#include "pack/pack_file.h"

#include "pack/yaml/encoding.h"

namespace mangala {

std::shared_ptr<Calls> unstartedEngine(const std::string& root, const EngineSource& source) {
  const Failure failure{
      "the pack " + quote(root) + " has an engine of its own, " +
          quote(source.command.empty() ? source.module : join(source.command, " ")) +
          ", and nothing was run",
      "if you trust its code, add --run-engine or set MANGALA_RUN_ENGINE=1"};
  return std::make_shared<Calls>(
      [failure](std::span<const Call>) -> std::vector<Answer> { throw Refusal(failure); });
}

std::string PackFiles::pathOf(const std::string& file) const {
  return root == "." ? file : root + "/" + file;
}

Span PackFiles::startOf(const std::string& file) const {
  Diagnostics ignored;
  const auto source = decodeSource(pathOf(file), files.at(file), ignored);
  return source ? Span(source) : mangala::startOf(pathOf(file));
}

std::vector<PackFiles> builtInPacksOf(std::string_view engine) {
  std::vector<PackFiles> packs;
  for (const auto& [path, bytes] : embeddedFiles("content")) {
    if (path.ends_with("/game.yaml") &&
        bytes.find("\nengine: " + std::string(engine) + "\n") != std::string::npos) {
      const std::string name = path.substr(0, path.find('/'));
      packs.push_back({name, embeddedFiles("content/" + name)});
    }
  }
  return packs;
}

std::optional<std::string> yamlStem(std::string_view path) {
  if (!path.ends_with(".yaml") && !path.ends_with(".yml")) {
    return std::nullopt;
  }
  return std::string(path.substr(0, path.rfind('.')));
}

std::string yamlName(const Files& files, const std::string& stem) {
  return stem +
         (files.contains(stem + ".yml") && !files.contains(stem + ".yaml") ? ".yml" : ".yaml");
}

bool hasYaml(const PackFiles& files, const std::string& stem) {
  return files.files.contains(yamlName(files.files, stem));
}

std::optional<Node> parsePackFile(const PackFiles& files, const std::string& stem,
                                  Diagnostics& diagnostics) {
  const std::string longName = stem + ".yaml";
  const std::string shortName = stem + ".yml";
  if (!hasYaml(files, stem)) {
    diagnostics.push_back({codes::missingFile, startOf(files.pathOf(longName)),
                           "the pack has no " + quote(longName),
                           "add it; `mangala init DIR` makes a whole pack to copy from"});
    return std::nullopt;
  }
  const std::string& name = files.files.contains(longName) ? longName : shortName;
  if (name == longName && files.files.contains(shortName)) {
    diagnostics.push_back({codes::duplicateFile, startOf(files.pathOf(shortName)),
                           "the pack also has " + quote(longName), "keep one of the two"});
  }
  return parseYaml(files.pathOf(name), files.files.at(name), diagnostics);
}

std::optional<Node> parseOptionalFile(const PackFiles& files, const std::string& stem,
                                      Diagnostics& diagnostics) {
  Diagnostics found;
  auto root = hasYaml(files, stem) ? parsePackFile(files, stem, found) : std::nullopt;
  std::ranges::copy_if(found, std::back_inserter(diagnostics),
                       [](auto& each) { return each.code.name != codes::emptyFile.name; });
  return root;
}

} // namespace mangala
