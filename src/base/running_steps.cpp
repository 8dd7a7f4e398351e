#include "base/running_steps.h"

namespace mangala {

void RunningSteps::displayNewest() const {
  display_(messages_.empty() ? std::string() : messages_.back());
}

void RunningSteps::hideWhile(const std::function<void()>& print) {
  const std::scoped_lock held(guard_);
  display_("");
  print();
  displayNewest();
}

ProgressScope::ProgressScope(std::shared_ptr<RunningSteps> steps, std::string message)
    : steps_(std::move(steps)) {
  const std::scoped_lock held(steps_->guard_);
  message_ = steps_->messages_.insert(steps_->messages_.end(), std::move(message));
  steps_->displayNewest();
}

ProgressScope::~ProgressScope() {
  const std::scoped_lock held(steps_->guard_);
  steps_->messages_.erase(message_);
  steps_->displayNewest();
}

void ProgressScope::show(std::string message) const {
  const std::scoped_lock held(steps_->guard_);
  *message_ = std::move(message);
  steps_->displayNewest();
}

} // namespace mangala
