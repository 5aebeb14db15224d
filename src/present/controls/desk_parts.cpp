#include "wildcatter/present/controls/desk_parts.hpp"

#include "present/text/tr.hpp"
#include "wildcatter/rules/contracts/contracts.hpp"
#include "wildcatter/rules/haulage/haulage.hpp"

namespace wildcatter::present {

command::Sell Selection::sale(const CompanyView& view) const {
    return {unpromised(view, buyer).barrels() * sale_share, view.rules.markets[buyer].id};
}

const Scan* Selection::scan_on_show(const CompanyView& view) const {
    const Scan* scan = find_id(view.company.scans, shown_scan);
    return scan != nullptr || view.company.scans.empty() ? scan : &view.company.scans.back();
}

Quote CommandQueue::ask(const CompanyView& view, const Command& command) const {
    return watching ? Quote::refused(message("is_a_replay", "This is a replay. Choose Play from here to take over."))
                    : quote(view, command);
}

} // namespace wildcatter::present
