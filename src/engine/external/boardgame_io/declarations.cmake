# Joins FILES, which hold only types, into one declaration file for `fromBoardgameIo`.
set(text "// mangala wrote this file. Do not edit it.\n")
foreach(file IN LISTS FILES)
  file(READ ${file} types)
  # Leave out each file's heading, and its imports of the other files.
  string(REGEX MATCH "^(//[^\n]*\n)+" heading "${types}")
  string(REPLACE "${heading}" "" types "${types}")
  string(REGEX REPLACE "import type {[^}]*} from \"\\.[^\n]*\n" "" types "${types}")
  string(APPEND text "${types}")
endforeach()
file(WRITE ${OUTPUT} "${text}\nexport declare const fromBoardgameIo: FromBoardgameIo;\n")
