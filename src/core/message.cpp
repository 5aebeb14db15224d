#include "wildcatter/core/message.hpp"

#include <fmt/args.h>

namespace wildcatter {

std::string Message::filled(std::string_view translation) const {
    fmt::dynamic_format_arg_store<fmt::format_context> store;
    for (const std::string& argument : arguments) {
        store.push_back(argument);
    }
    return fmt::vformat(translation, store);
}

} // namespace wildcatter
