#include "sim/contracts/systems.hpp"
#include "sim/earth/systems.hpp"
#include "sim/haulage/systems.hpp"
#include "sim/rivalry/systems.hpp"
#include "sim/shares/systems.hpp"
#include "wildcatter/sim/world.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace wildcatter::sim {
namespace {

/// Checks what no single record can: how the parts of a state refer to each other.
class Audit {
public:
    Audit(const Setup& setup, const State& state) : setup_(setup), state_(state) {}

    std::optional<std::string> run() {
        expect(state_.tick >= 0 && static_cast<double>(state_.tick) <= max_game_ticks, "the tick is out of range");
        expect(state_.companies.size() == setup_.rivalry.cast.size() + 1 &&
                   state_.finds.size() == state_.companies.size(),
               "there must be one company for the player and one for each rival");
        expect(number_of(state_.last_site) <= max_id, "the site counter is out of range");
        audit_fields();
        OilLedger all;
        for (; !problem_ && company_ < state_.companies.size(); ++company_) {
            audit_company(state_.companies[company_]);
            all.extracted += state_.companies[company_].oil.extracted;
            all.sold += state_.companies[company_].oil.sold;
        }
        expect(all.extracted == drained_, "the oil extracted is not what the fields have lost");
        audit_markets(all.sold);
        for (const auto validate_part :
             {validate_county, validate_transport, validate_earth, validate_contracts, validate_shares}) {
            problem_ = problem_ ? problem_ : validate_part(setup_, state_);
        }
        return problem_;
    }

private:
    static constexpr std::uint32_t max_id = 1'000'000'000;

    void expect(bool holds, std::string_view otherwise) {
        if (!holds && !problem_) {
            problem_ = otherwise;
        }
    }

    bool on_map(Place place) const {
        const Metres extent = (setup_.rules.land.samples - 1) * setup_.rules.land.spacing;
        return place.x >= 0 && place.z >= 0 && place.x <= extent && place.z <= extent;
    }

    bool is_found(FindId field) const {
        return number_of(field) >= 1 && number_of(field) <= state_.finds[company_].size();
    }

    /// And is of the kind that its field is.
    bool is_found(const Layer& layer) const {
        return is_found(layer.field) && layer.kind == state_.fields[state_.index_of(company_, layer.field)].kind();
    }

    void audit_fields() {
        std::size_t gaussians = 0;
        for (const Field& field : state_.fields) {
            gaussians += field.gaussians.size();
            expect(gaussians <= max_gaussians, "there are too many Gaussians");
            expect(field.taken.size() <= state_.companies.size(), "a field was drained by a company that there is not");
            expect((field.kind() != FieldKind::gas_cap || setup_.rules.gas_caps) &&
                       (field.kind() != FieldKind::water_drive || setup_.rules.water_drive),
                   "a field is of a kind that the rules do not have");
            expect(std::ranges::all_of(field.history,
                                       [&](const Draining& draining) { return draining.id < field.taken.size(); }),
                   "a field has the history of a company that took nothing");
            drained_ += problem_ ? Oil{} : field.initial_volume - field.volume;
        }
        for (const std::vector<std::uint32_t>& finds : state_.finds) {
            std::set<std::uint32_t> found;
            for (const std::uint32_t find : finds) {
                expect(find < state_.fields.size() && found.insert(find).second,
                       "a find names no field, or one found already");
            }
        }
        expect((state_.rock.empty() || setup_.rules.hard_rock) && (state_.brine.empty() || setup_.rules.water_drive),
               "there is rock or brine that the rules do not have");
        expect(state_.seeps.size() <= state_.fields.size(), "there are more seeps than fields");
        for (const Place seep : state_.seeps) {
            expect(on_map(seep), "a seep is off the map");
        }
    }

    template <class Site, class Type>
    void audit_sites(const std::vector<Site>& sites, const std::vector<Type>& types) {
        for (const Site& site : sites) {
            const std::string name = fmt::format("site {}", number_of(site.id));
            expect(site.id > SiteId{} && site.id <= state_.last_site && sites_.insert(site.id).second,
                   name + " has an id that is repeated or was never given");
            expect(site.plot.tier < types.size(), name + " is not in the catalogue");
            expect(on_map(site.plot.ground.place()) && std::abs(site.plot.ground.y) < max_depth,
                   name + " is off the map");
        }
    }

    void audit_well(const Well& well) {
        const RigType& rig = setup_.catalogue.rigs[well.plot.tier];
        const std::string name = fmt::format("well {}", number_of(well.id));
        expect(!well.injector || (setup_.rules.injection && is_found(well.injector->field)),
               name + " has no field to put water into");
        expect(well.layer ? is_found(*well.layer) : well.seeking_below || well.injector,
               name + " has no field to draw from or look for");
        expect(well.depth <= rig.reach && well.manual_energy <= rig.max_energy &&
                   (!well.automatic || rig.automatic_energy),
               name + " does more than its rig can");
        expect(well.state != WellState::dry || !well.layer, name + " is dry but has a field");
    }

    void audit_storyline(const Storyline& storyline) {
        for (const Happening& happening : storyline.happenings) {
            const bool is_open = storyline.question && storyline.question->event == happening.event;
            expect(happening.event < setup_.events.size() && std::ranges::count(storyline.happenings, happening.event,
                                                                                &Happening::event) <= (is_open ? 1 : 2),
                   "an event has happened that there is not, or too often");
        }
        expect(!storyline.question || storyline.has_had(storyline.question->event), "a question was never asked");
    }

    void audit_company(const Company& company) {
        const Catalogue& catalogue = setup_.catalogue;
        audit_sites(company.wells, catalogue.rigs);
        audit_sites(company.probes, catalogue.probes);
        audit_sites(company.tanks, catalogue.tanks);
        if (problem_) {
            return;
        }
        for (const Well& well : company.wells) {
            audit_well(well);
        }
        for (const Probe& probe : company.probes) {
            expect(std::ranges::all_of(probe.layers, [&](const Layer& layer) { return is_found(layer); }),
                   "a core log names no field");
        }
        expect(company.field_records.size() <= state_.finds[company_].size() &&
                   std::ranges::all_of(company.field_records,
                                       [&](const FieldRecord& record) {
                                           return is_found(record.id) && record.taken.size() <= state_.companies.size();
                                       }),
               "a record names no field");
        audit_storyline(company.storyline);
        ScanId previous{};
        for (const Scan& scan : company.scans) {
            expect(scan.id > previous && scan.id <= company.last_scan,
                   "a scan's id is out of order or was never given");
            expect(scan.tier < catalogue.radars.size(), "a scan's radar is not in the catalogue");
            expect(std::ranges::all_of(scan.path, [&](Place place) { return on_map(place); }) &&
                       path_length(scan.path) >= 1,
                   "a scan has no line on the map");
            previous = scan.id;
        }
        std::set<OrderId> orders;
        for (const StandingOrder& order : company.orders) {
            expect(order.id <= company.last_order && orders.insert(order.id).second,
                   "an order's id is repeated or was never given");
        }
        expect(number_of(company.last_scan) <= max_id && number_of(company.last_order) <= max_id,
               "a counter is out of range");
        expect(
            std::ranges::all_of(company.orders,
                                [&](const StandingOrder& order) { return order.buyer < setup_.rules.markets.size(); }),
            "an order has no buyer");

        expect(company.oil.stored <= storage_capacity(setup_.rules, catalogue, company),
               "more oil is stored than fits");
    }

    void audit_markets(Oil sold) {
        const std::size_t buyers = setup_.rules.markets.size();
        const std::size_t headlines = setup_.rules.news ? setup_.rules.news->headlines.size() : 0;
        expect(state_.markets.size() == buyers && state_.stories.size() <= buyers,
               "there must be one market for each buyer");
        Oil bought;
        for (const Market& market : state_.markets) {
            bought += problem_ ? Oil{} : market.sold;
            expect(std::ranges::all_of(market.bulletins,
                                       [&](const Bulletin& bulletin) { return bulletin.headline < headlines; }),
                   "a bulletin has no headline");
        }
        expect(std::ranges::all_of(state_.stories, [&](const Story& story) { return story.headline < headlines; }),
               "a story has no headline");

        // Contracts pass the markets by.
        expect(setup_.rules.haulage || setup_.rules.contracts ? bought <= sold : bought == sold,
               "the oil sold is not what the markets have bought");
    }

    const Setup& setup_;
    const State& state_;
    /// The one under audit.
    std::size_t company_ = 0;
    Oil drained_;
    std::set<SiteId> sites_;
    std::optional<std::string> problem_;
};

} // namespace

std::optional<std::string> validate(const Setup& setup, const State& state) {
    return Audit(setup, state).run();
}

} // namespace wildcatter::sim
