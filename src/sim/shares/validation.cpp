#include "sim/shares/systems.hpp"

namespace wildcatter::sim {

std::optional<std::string> validate_shares(const Setup& setup, const State& state) {
    const std::size_t companies = state.companies.size();
    const std::size_t listed = setup.rules.shares && companies > 1 ? companies : 0;
    std::vector<int> held(listed);
    for (CompanyId company = 0; company < companies; ++company) {
        const Standing& standing = state.companies[company].standing;
        if (standing.blocks.size() != listed) {
            return "a company's blocks of shares are not those of the game's companies";
        }
        for (std::size_t of = 0; of < listed; ++of) {
            const bool is_void = standing.is_bankrupt || state.companies[of].standing.is_bankrupt;
            if (standing.blocks[of] < 0 || standing.blocks[of] > (is_void ? 0 : blocks_in_a_company - held[of])) {
                return "more blocks of a company are held than there are";
            }
            held[of] += standing.blocks[of];
        }
        const auto is_another = [&](CompanyId other) { return other < listed && other != company; };
        if ((standing.takeover && !is_another(standing.takeover->by)) ||
            (standing.bought_by && !(is_another(*standing.bought_by) && standing.is_bankrupt))) {
            return "a takeover is not by another company";
        }
    }
    return std::nullopt;
}

} // namespace wildcatter::sim
