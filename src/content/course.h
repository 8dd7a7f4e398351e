#pragma once

#include "content/pack.h"

namespace mangala {

Course loadCourse(const PackFiles& files, const Setup& setup, Diagnostics& diagnostics);

} // namespace mangala
