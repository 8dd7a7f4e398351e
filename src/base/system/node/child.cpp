#include "base/system/child.h"

#include "base/system/node/bridge.h"

#include <utility>

namespace mangala {

struct Child::State {
  std::string program;
  int id = 0;
  /// True while Node holds input that the child has not read completely.
  bool isSending = false;
};

Child::Child(const Names& command, Wiring wiring, const std::string& folder)
    : state_(std::make_unique<State>()) {
  const Json started =
      askNode("start", Json::array({command, static_cast<int>(wiring), folder})).value;
  if (started.is_string()) {
    throw NotStarted(command.front(), started);
  }
  *state_ = {command.front(), started};
}

Child::~Child() {
  askNode("end", Json::array({state_->id}));
}

std::optional<Child::Received> Child::exchange(std::string_view& unsent, bool wantsOutput,
                                               int milliseconds) {
  const bool wasSending = std::exchange(state_->isSending, !unsent.empty());
  auto [heard, output] = askNode("step", Json::array({state_->id, wantsOutput, milliseconds}),
                                 wasSending ? "" : unsent);
  if (heard.is_null()) {
    return std::nullopt;
  }
  if (heard.is_string()) {
    throw NotStarted(state_->program, heard);
  }
  if (heard["isSent"] == true) {
    unsent = {};
    state_->isSending = false;
  }
  return Received{std::move(output), heard["log"], heard["isAtEnd"]};
}

std::string Child::readLog() {
  return askNode("readLog", Json::array({state_->id})).value;
}

std::optional<Child::ExitStatus> Child::exitStatus() {
  const Json exitStatus = askNode("ending", Json::array({state_->id})).value;
  return exitStatus.is_null()
             ? std::nullopt
             : std::optional(ExitStatus{exitStatus["isBySignal"], exitStatus["number"]});
}

} // namespace mangala
