#pragma once

#include "base/json.h"

#include <nlohmann/json.hpp>

namespace mangala {

struct NodeReply {
  Json value;
  std::string bytes;
};

/// Calls a function of ci/packaging/npm/services.ts, and waits for it. We run on a worker, so that
/// Node's own thread is free to serve us, and to hear signals.
NodeReply askNode(const std::string& name, const Json& arguments = Json::array(),
                  std::string_view bytes = "");

} // namespace mangala
