# Writes OUTPUT, which defines sourceHash() from all the C++ under FOLDER.
file(GLOB_RECURSE sources RELATIVE "${FOLDER}" "${FOLDER}/*.cpp" "${FOLDER}/*.h" "${FOLDER}/*.def")
set(hashes "")
foreach(source IN LISTS sources)
  file(SHA256 "${FOLDER}/${source}" hash)
  string(APPEND hashes "${source} ${hash}\n")
endforeach()
string(SHA256 hash "${hashes}")
file(WRITE "${OUTPUT}" "#include \"base/proof_store.h\"
std::string_view mangala::sourceHash() { return \"${hash}\"; }
")
