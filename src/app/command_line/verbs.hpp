#pragma once

#include "wildcatter/app/options.hpp"

namespace wildcatter::app {

/// Each returns the exit status.
int run_sim(const Options& options, std::ostream& out, std::ostream& err);
int verify_replay(const Options& options, std::ostream& out, std::ostream& err);
int run_bench(const Options& options, std::ostream& out);

} // namespace wildcatter::app
