#pragma once

#include "wildcatter/io/files.hpp"

#include <ostream>
#include <string>
#include <vector>

namespace wildcatter::app {

/// The whole program. `data` holds assets/, shaders/ and fonts/. Returns the exit status.
int run_program(const std::vector<std::string>& arguments, const io::Path& data, std::ostream& out, std::ostream& err);

} // namespace wildcatter::app
