# Writes OUTPUT, which defines embeddedFiles(). LIST names a file that holds `name=path` entries.
file(READ "${LIST}" entries)
set(table "")
foreach(entry IN LISTS entries)
  string(REGEX MATCH "^([^=]+)=(.*)$" _ "${entry}")
  set(name "${CMAKE_MATCH_1}")
  file(READ "${CMAKE_MATCH_2}" bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  string(APPEND table "    {\"${name}\"sv, \"${bytes}\"sv},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"base/embedded.h\"
using namespace std::string_view_literals;
static constexpr std::pair<std::string_view, std::string_view> table[] = {
${table}};
mangala::Files mangala::embeddedFiles(std::string_view folder, std::string_view ending) {
  const std::string prefix = std::string(folder) + '/';
  Files files;
  for (const auto& [path, bytes] : table) {
    if (path.starts_with(prefix) && path.ends_with(ending)) {
      files.emplace(path.substr(prefix.size()), bytes);
    }
  }
  return files;
}
")
