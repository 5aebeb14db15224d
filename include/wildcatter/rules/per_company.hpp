#pragma once

#include "wildcatter/rules/rivalry/county.hpp"
#include "wildcatter/rules/rivalry/rivalry_rules.hpp"

#include <vector>

/// The first release had one outcome, wheel and rush contract, and files and headers must keep those members. So the
/// first company's value stays in them and the others' follow in a list. Only these two functions know that.
namespace wildcatter {

template <class Value, class Entry>
const Value& per_company(const Value& first, const std::vector<Entry>& later, Value Entry::* member,
                         CompanyId company) {
    static constexpr Entry untouched{};
    if (company == 0) {
        return first;
    }
    const Entry& entry = company <= later.size() ? later[company - 1] : untouched;
    return entry.*member;
}

template <class Value, class Entry>
Value& per_company(Value& first, std::vector<Entry>& later, Value Entry::* member, CompanyId company) {
    if (company == 0) {
        return first;
    }
    // To its full length at once, so that no reference into it is ever moved.
    later.resize(max_rivals);
    return later[company - 1].*member;
}

} // namespace wildcatter
