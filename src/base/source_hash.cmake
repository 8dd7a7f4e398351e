# Writes OUTPUT, which defines sourceDigest() from all the C++ under FOLDER.
file(GLOB_RECURSE sources RELATIVE "${FOLDER}" "${FOLDER}/*.cpp" "${FOLDER}/*.h" "${FOLDER}/*.def")
set(digests "")
foreach(source IN LISTS sources)
  file(SHA256 "${FOLDER}/${source}" digest)
  string(APPEND digests "${source} ${digest}\n")
endforeach()
string(SHA256 digest "${digests}")
file(WRITE "${OUTPUT}" "#include \"base/proof_store.h\"
std::string_view mangala::sourceDigest() { return \"${digest}\"; }
")
