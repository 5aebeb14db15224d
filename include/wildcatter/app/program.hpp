#pragma once

#include "wildcatter/io/files.hpp"

#include <functional>
#include <ostream>
#include <string>
#include <vector>

namespace wildcatter::app {

/// The whole program. `data` holds assets/, shaders/ and fonts/. Returns the exit status.
/// If a game that was to have a window fails, `alert` is also given the cause and that status.
int run_program(const std::vector<std::string>& arguments, const io::Path& data, std::ostream& out, std::ostream& err,
                const std::function<void(const std::string&, int)>& alert = {});

} // namespace wildcatter::app
