#include "emit/targets.h"

namespace mangala {

const std::vector<Target>& targets() {
  static const std::vector<Target> all{
      {"json", emitJson}, {"ts", emitTypeScript}, {"svg", emitSvg}, {"site", emitSite}};
  return all;
}

} // namespace mangala
