#include "output/pack_index.h"

#include <array>
#include <fmt/format.h>

namespace mangala {

Emitted emitPackIndex(const Names& ids, ImportExtension extension) {
  const char* ending = std::array{"", ".js", ".ts"}.at(static_cast<std::size_t>(extension));
  std::string imports;
  std::string engines;
  std::string configs;
  Names literals;
  for (std::size_t i = 0; i < ids.size(); ++i) {
    // An id has only letters, digits, `-` and `_`, so it needs no escaping.
    imports += fmt::format(
        "import {{ BOARD_CONFIG as config{0}, ENGINE as engine{0} }} from \"./{1}/index{2}\";\n", i,
        ids[i], ending);
    literals.push_back('"' + ids[i] + '"');
    engines += fmt::format("  {}: engine{},\n", literals.back(), i);
    configs += fmt::format("  {}: config{},\n", literals.back(), i);
  }
  return Files{
      {"index.ts", fmt::format(R"(// {}
{}
const ENGINES = {{
{}}};

const BOARD_CONFIGS = {{
{}}};

export type PackId = keyof typeof ENGINES;

export const PACK_IDS: readonly PackId[] = [{}];

export function isPackId(id: string): id is PackId {{
  return PACK_IDS.some((each) => each === id);
}}

function known<Id extends PackId>(id: Id): Id {{
  if (isPackId(id)) return id;
  throw new RangeError(`There is no pack "${{id}}". The packs are: ${{PACK_IDS.join(", ")}}`);
}}

/** The pack's `ENGINE`. Throws a RangeError for an unknown id. */
export function getEngine<Id extends PackId>(id: Id): (typeof ENGINES)[Id] {{
  return ENGINES[known(id)];
}}

/** The pack's `BOARD_CONFIG`. Throws a RangeError for an unknown id. */
export function getBoardConfig<Id extends PackId>(id: Id): (typeof BOARD_CONFIGS)[Id] {{
  return BOARD_CONFIGS[known(id)];
}}
)",
                               generatedNotice, imports, engines, configs, join(literals))}};
}

} // namespace mangala
