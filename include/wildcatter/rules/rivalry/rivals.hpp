#pragma once

#include "wildcatter/rules/company.hpp"

namespace wildcatter {

/// What can be seen of a well from the road: its rig, its bore, how deep it struck and whether the pump is nodding.
Well as_seen(const Well& well, const Catalogue& catalogue);

/// What one company may know of all of them. Nothing else of theirs can be reached through it.
class Rivals {
public:
    Rivals(const std::vector<Company>& companies, const Catalogue& catalogue, CompanyId self)
        : companies_(&companies), catalogue_(&catalogue), self_(self) {}

    CompanyId viewer() const { return self_; }
    /// Counting the viewer.
    CompanyId count() const { return static_cast<CompanyId>(companies_->size()); }
    const std::string& name(CompanyId company) const { return (*companies_)[company].name; }
    const Standing& standing(CompanyId company) const { return (*companies_)[company].standing; }
    Oil sold(CompanyId company) const { return (*companies_)[company].oil.sold; }
    /// Whether it is another company, and still in business.
    bool is_competitor(CompanyId company) const { return company != self_ && !standing(company).is_bankrupt; }
    /// Whose oil lies on the ground at a place, if there is any: that of the nearest spill.
    CompanyId spiller_at(Place place) const;

    /// A company with only what stands in plain view: no cash, scans, core logs, gauges or bids.
    Company seen(CompanyId company) const;

    /// Calls `visit(owner, well)` for each well of the others, as it is seen.
    template <class Visitor>
    void for_each_well(const Visitor& visit) const {
        for (CompanyId owner = 0; owner < count(); ++owner) {
            for (const Well& well :
                 std::span((*companies_)[owner].wells).first(owner == self_ ? 0 : (*companies_)[owner].wells.size())) {
                visit(owner, as_seen(well, *catalogue_));
            }
        }
    }

    /// Calls `visit(place, is_well)` for every well and tank, the viewer's too.
    template <class Visitor>
    void for_each_structure(const Visitor& visit) const {
        for (const Company& company : *companies_) {
            for (const Well& well : company.wells) {
                visit(well.plot.ground.place(), true);
            }
            for (const Tank& tank : company.tanks) {
                visit(tank.plot.ground.place(), false);
            }
        }
    }

    struct Sighting {
        CompanyId owner = 0;
        Well well;
    };

    /// Another company's well.
    std::optional<Sighting> well(SiteId id) const;

private:
    const std::vector<Company>* companies_;
    const Catalogue* catalogue_;
    CompanyId self_;
};

} // namespace wildcatter
