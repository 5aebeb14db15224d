#include "wildcatter/present/advice/moments.hpp"

#include "present/advice/news.hpp"
#include "present/text/tr.hpp"
#include "wildcatter/core/format.hpp"
#include "wildcatter/present/advice/advice.hpp"
#include "wildcatter/present/goals/goal_advice.hpp"
#include "wildcatter/present/text/amounts.hpp"
#include "wildcatter/rules/rivalry/leases.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace wildcatter::present {
namespace {

std::optional<Moment> moment_for_deed(const CompanyView& view, const Deed* deed) {
    if (deed == nullptr || deed->by != view.self) {
        return std::nullopt;
    }
    if (deed->kind == Deed::Kind::leased) {
        return Moment{Moment::Kind::auction, tr("Sold, to you!"),
                      tr("You may now drill on parcel {0}", plat_of(view).name(plat_of(view).parcel_at(deed->place))),
                      deed->amount, deed->place};
    }
    if (deed->kind == Deed::Kind::taken_over) {
        return Moment{Moment::Kind::takeover, tr("Takeover!"),
                      tr("{0} is yours, with all its wells", view.rivals.name(deed->other)), 0,
                      view.terrain.camps[deed->other]};
    }
    return std::nullopt;
}

} // namespace

std::optional<Moment> Moments::moment_for(const CompanyView& view, const Event& event) {
    using Kind = Event::Kind;
    if (event.kind == Kind::struck_oil) {
        // A game that was loaded has had its first strike if another well has lifted oil for more than a moment.
        const bool is_first = !std::exchange(has_struck_, true) && !view.company.any_well([&](const Well& well) {
            return well.id != event.site && well.produced.barrels() > 10;
        });
        const Well* well = find_id(view.company.wells, event.site);
        if (is_first && well != nullptr) {
            return Moment{Moment::Kind::strike, tr("Oil!"),
                          tr("{0} struck oil, {1} down", site_name(view, event.site), local_metres(well->depth)), 0,
                          event.where.place()};
        }
    } else if (event.kind == Kind::sold) {
        // Each must double the last, so that a game has only a few.
        constexpr Dollars least = 1000;
        constexpr double least_share_of_sales = 0.08;
        if (event.revenue >= std::max({least, 2 * best_sale_, least_share_of_sales * view.company.books.sales})) {
            best_sale_ = event.revenue;
            return Moment{
                Moment::Kind::sale, tr("Big sale!"),
                tr("{0} sold at {1} each", in_barrels(event.amount), local_price(event.revenue / event.amount)),
                event.revenue, event.where.place()};
        }
    } else if (event.kind == Kind::deed) {
        return moment_for_deed(view, deed_of(view, event));
    } else if (event.kind == Kind::game_over && view.outcome == Outcome::won && view.goal &&
               !view.briefing.id.empty()) {
        const Seconds time = to_seconds(view.tick);
        return Moment{Moment::Kind::medal, tr("{0} medal!", medal_name(medal_earned(view))),
                      tr("Won in {0}", format_duration(time))};
    }
    return std::nullopt;
}

bool Moments::notice(const CompanyView& view, const Event& event) {
    std::optional<Moment> moment = moment_for(view, event);
    if (!moment || (showing_ && showing_->kind > moment->kind)) {
        return false;
    }
    stage(std::move(*moment));
    return true;
}

void Moments::stage(Moment moment) {
    sound_ = std::array{"fanfare", "coins", "gavel", "brass_band", "medal"}.at(static_cast<std::size_t>(moment.kind));
    showing_ = std::move(moment);
}

void Moments::update(float seconds) {
    if (!showing_) {
        return;
    }
    showing_->age += seconds;
    if (showing_->age > length) {
        skip();
    }
}

const char* Moments::take_sound() {
    return std::exchange(sound_, nullptr);
}

} // namespace wildcatter::present
