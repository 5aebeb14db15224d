#pragma once

#include "wildcatter/present/advice/advice.hpp"

namespace wildcatter::present {

/// "You" for the player, and otherwise its name.
std::string who(const CompanyView& view, CompanyId company);

/// "Gambler, hard".
std::string character_of(const Rival& rival);

/// "Fenceline Oil leased C2 for $450".
std::string tell(const CompanyView& view, const Deed& deed);

/// Whether a deed touches the player enough to interrupt for.
bool concerns_player(const CompanyView& view, const Deed& deed);

/// What an offer asks of the player.
std::string tell(const CompanyView& view, const Offer& offer);

/// For a well that is held to a quota, or whose field someone else is draining.
Diagnosis diagnose_sharing(const CompanyView& view, const Well& well);

/// The companies by net worth, the richest first, and then those that are out of business.
std::vector<CompanyId> ranking(const CompanyView& view);

/// Calls `visit(view)` for the player's company, and for each rival as it is seen from outside.
template <class Visitor>
void for_each_company(const CompanyView& view, const Visitor& visit) {
    visit(view);
    for (CompanyId other = 0; other < view.rivals.count(); ++other) {
        if (other != view.self) {
            const Company seen = view.rivals.seen(other);
            visit(view.of_rival(other, seen));
        }
    }
}

} // namespace wildcatter::present
