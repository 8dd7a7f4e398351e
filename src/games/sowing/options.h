#pragma once

#include "games/sowing/rules.h"

namespace mangala::sowing {

std::vector<Field> optionFields();
Result<Rules> rulesFrom(const Values& options);

} // namespace mangala::sowing
