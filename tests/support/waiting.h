#pragma once

#include <functional>

namespace flipside::test {

/// Runs the event loop until the condition holds. False if it never does.
bool waitUntil(const std::function<bool()>& condition);

} // namespace flipside::test
