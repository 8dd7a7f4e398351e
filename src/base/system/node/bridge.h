#pragma once

#include "base/json.h"

#include <nlohmann/json.hpp>

namespace mangala {

struct NodeReply {
  Json value;
  std::string bytes;
};

/// Calls a function of ci/packaging/npm/services.ts, and waits for the reply. The C++ runs on a
/// worker thread, so Node's main thread is free to serve these calls and to handle signals.
NodeReply askNode(const std::string& name, const Json& arguments = Json::array(),
                  std::string_view bytes = "");

} // namespace mangala
