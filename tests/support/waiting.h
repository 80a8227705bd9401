#pragma once

#include <functional>

namespace flipside::test {

/// Runs the event loop until the condition holds. False if it never does.
bool waitUntil(const std::function<bool()>& condition);

/// Waits until background work is idle and all that it sent has been heard, so that a test can
/// then assert that nothing came of it.
bool waitUntilQuiet(const std::function<bool()>& isIdle);

} // namespace flipside::test
