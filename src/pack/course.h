#pragma once

#include "pack/pack.h"

namespace mangala {

Course loadCourse(const PackFiles& files, const Setup& setup, Diagnostics& diagnostics);

} // namespace mangala
