#pragma once

#include "wildcatter/app/options.hpp"
#include "wildcatter/career/career.hpp"

namespace wildcatter::app {

/// Each returns the exit status.
int run_sim(const Options& options, std::ostream& out, std::ostream& err);
int verify_replay(const Options& options, std::ostream& out, std::ostream& err);
int run_career_bot(const Options& options, std::ostream& out);
int run_bench(const Options& options, std::ostream& out);
int run_host(const Options& options, std::ostream& out, std::ostream& err);
int run_join(const Options& options, std::ostream& out, std::ostream& err);

/// Throws `io::InputError` if a slip of the keyboard would overwrite an input, or one output with another.
void refuse_clashes(const Options& options);

/// The career that the flags name. Throws `io::InputError`.
career::Career open_career(const Options& options);

} // namespace wildcatter::app
