#include "present/advice/remedies.hpp"
#include "present/geology/geology_advice.hpp"
#include "present/text/tr.hpp"
#include "wildcatter/core/format.hpp"
#include "wildcatter/present/earth/earth_advice.hpp"
#include "wildcatter/present/haulage/haulage_advice.hpp"
#include "wildcatter/present/rivalry/rivalry_advice.hpp"
#include "wildcatter/rules/haulage/haulage.hpp"
#include "wildcatter/rules/wells/flow.hpp"
#include "wildcatter/rules/wells/forecast.hpp"

#include <fmt/format.h>

namespace wildcatter::present {

namespace {

struct Trouble {
    Diagnosis state;
    Remedies remedies;
    /// What to say when none of them would help.
    std::string otherwise;
};

class WellDoctor {
public:
    WellDoctor(const CompanyView& view, const Well& well) : view_(view), well_(well), rig_(view.type_of(well)) {}

    Trouble examine() const {
        // A pit with no way out matters before anything but a gusher, even once the field is empty.
        const bool is_stuck = (well_.state == WellState::pumping ||
                               (well_.state == WellState::depleted && well_.stock >= Oil::from(1))) &&
                              is_cut_off(view_, well_);
        if (std::optional<Diagnosis> ground = is_stuck ? std::nullopt : diagnose_ground(view_, well_)) {
            return {std::move(*ground)};
        }
        switch (is_stuck ? WellState::awaiting_haulage : well_.state) {
        case WellState::awaiting_haulage: {
            HaulageTrouble trouble = find_haulage_trouble(view_, well_);
            return {std::move(trouble.state), std::move(trouble.remedies)};
        }
        case WellState::gushing: return {diagnose_gusher(view_, well_)};
        case WellState::building:
            return {{tr("Building"), tr("Ready in {0:.0f} s.", std::ceil(to_seconds(well_.plot.building)))}};
        case WellState::drilling:
            return {{tr("Drilling"), tr("The bit is {0} down. This rig reaches {1}.", local_metres(well_.depth),
                                        local_metres(rig_.reach))}};
        case WellState::dry:
            return {{tr("Dry hole"),
                     has_met_brine(well_.traces) ? tr("Only salt water down to {0}.", local_metres(well_.depth))
                                                 : tr("No oil down to {0}.", local_metres(well_.depth)),
                     Tone::bad, true},
                    {of_well(remedy::inject), of_well(remedy::deeper), of_well(remedy::demolish)}};
        case WellState::pumping: return flowing();
        case WellState::on_quota: return {diagnose_sharing(view_, well_)};
        case WellState::low_pressure: return stalled();
        case WellState::short_of_energy:
            return {
                {tr("Short of fuel"), tr("It has no oil to burn, and you have no cash to buy any."), Tone::bad, true},
                {of_company(remedy::sell), of_company(remedy::borrow)}};
        case WellState::storage_full:
            return {{tr("Storage is full"), tr("There is nowhere to put the oil."), Tone::warning, true},
                    {of_company(remedy::sell)}};
        case WellState::depleted:
            return {{tr("Field is empty"), tr("Nothing is left here."), Tone::bad, true},
                    {of_well(remedy::deeper), of_well(remedy::demolish)},
                    tr("Its last oil has still to leave the well.")};
        case WellState::injecting: return {diagnose_injector(view_, well_)};
        case WellState::shut_in:
            return {{tr("Stopped"), tr("You stopped it. The oil stays in the ground until you start it again.")}};
        }
        return {};
    }

private:
    using Finder = Remedies::value_type;

    Finder of_well(std::optional<Remedy> (*find)(const CompanyView&, const Well&)) const {
        return [&view = view_, &well = well_, find] { return find(view, well); };
    }

    Finder of_company(std::optional<Remedy> (*find)(const CompanyView&)) const {
        return [&view = view_, find] { return find(view); };
    }

    Trouble flowing() const {
        constexpr Seconds last_minute = 60;
        if (well_.energy > well_.debit) {
            return {{tr("Burning more than it lifts"), tr("This much fuel loses oil."), Tone::bad, true},
                    {of_well(remedy::best_energy)}};
        }
        if (well_.drained_by_others > 0) {
            return {diagnose_sharing(view_, well_)};
        }
        if (well_.gauge.remaining() < last_minute * well_.debit) {
            return {{tr("Running dry"), tr("The field is almost empty."), Tone::warning},
                    {of_well(remedy::deeper)},
                    tr("Look for a new one.")};
        }
        const Remedies stronger{of_well(remedy::best_energy), of_well(remedy::upgrade), of_well(remedy::inject),
                                of_well(remedy::second_well)};
        if (well_.debit >= rig_.max_debit - 1e-6) {
            return {{tr("Pumping at full rate"), tr("This rig can pump no faster."), Tone::good}, stronger};
        }
        constexpr double all_but_full = 0.97;
        const bool is_shared = !taps_on(view_.catalogue, view_.company, well_.layer->field, well_.id).empty();
        return {{well_.debit > all_but_full * rig_.max_debit ? tr("Beginning to decline") : tr("Declining"),
                 is_shared ? tr("It shares a falling pressure with your other wells.")
                           : tr("Pressure falls as the field empties."),
                 Tone::warning, remedy::best_energy(view_, well_).has_value()},
                stronger,
                tr("Look for a new field.")};
    }

    Trouble stalled() const {
        return {
            {tr("Too little pressure"), tr("The field is too weak to lift oil {0}.", local_metres(well_.layer->entry)),
             Tone::bad, true},
            {of_well(remedy::best_energy), of_well(remedy::upgrade), of_well(remedy::inject), of_well(remedy::deeper)},
            tr("No upgrade would repay its price.")};
    }

    const CompanyView& view_;
    const Well& well_;
    const RigType& rig_;
};

Diagnosis with_remedy(const CompanyView& view, Trouble trouble) {
    Recommendation advice = recommend(view, trouble.remedies, std::move(trouble.otherwise));
    if (!advice.sentence.empty()) {
        trouble.state.reason += " " + advice.sentence;
        trouble.state.suggestion = std::move(advice.suggestion);
    }
    return std::move(trouble.state);
}

} // namespace

Diagnosis describe_state(const CompanyView& view, const Well& well) {
    return WellDoctor(view, well).examine().state;
}

Diagnosis diagnose(const CompanyView& view, const Well& well) {
    return with_remedy(view, WellDoctor(view, well).examine());
}

Diagnosis diagnose_haulage(const CompanyView& view, const Well& well) {
    HaulageTrouble trouble = find_haulage_trouble(view, well);
    return with_remedy(view, {std::move(trouble.state), std::move(trouble.remedies)});
}

} // namespace wildcatter::present
