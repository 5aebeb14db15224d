#pragma once

#include "wildcatter/rules/quote.hpp"

#include <fmt/core.h>
/// One overload for each command, grouped in files by subject. `quote` adds the checks that they all share.

namespace wildcatter::quotes {

inline Quote refuse(std::string reason) {
    return {{}, std::move(reason)};
}

template <class Type>
Quote refuse_unknown(std::string_view kind, const std::string& id, const std::vector<Type>& types) {
    std::string known;
    for (const Type& type : types) {
        known += (known.empty() ? "" : ", ") + type.id;
    }
    return refuse(fmt::format("No {} called \"{:.40}\"; there are {}", kind, id, known));
}

Quote price(const CompanyView& view, const command::Drill& drill);
Quote price(const CompanyView& view, const command::SinkProbe& probe);
Quote price(const CompanyView& view, const command::BuildTank& tank);
Quote price(const CompanyView& view, const command::Survey& survey);
Quote price(const CompanyView& view, const command::Demolish& demolish);

Quote price(const CompanyView& view, const Well& well, const command::Upgrade& upgrade);
Quote price(const CompanyView& view, const Well& well, const command::Deepen& deepen);
Quote price(const CompanyView& view, const Well& well, const command::SetEnergy& energy);
Quote price(const CompanyView& view, const Well& well, const command::AutomateEnergy& automate);
Quote price(const CompanyView& view, const Well& well, const command::SetValve& valve);

Quote price(const CompanyView& view, const command::Sell& sell);
Quote price(const CompanyView& view, const command::PlaceOrder& order);
Quote price(const CompanyView& view, const command::CancelOrder& cancel);
Quote price(const CompanyView& view, const command::Borrow& borrow);
Quote price(const CompanyView& view, const command::Repay& repay);

Quote price(const CompanyView& view, const command::BuildRoad& road);
Quote price(const CompanyView& view, const command::Connect& connect);
Quote price(const CompanyView& view, const command::RemoveRoad& remove);
Quote price(const CompanyView& view, const command::LayPipe& pipe);
Quote price(const CompanyView& view, const command::RemovePipe& remove);
Quote price(const CompanyView& view, const command::BuyTruck& buy);
Quote price(const CompanyView& view, const command::SellTruck& sell);
Quote price(const CompanyView& view, const command::DeliverTo& deliver);
Quote price(const CompanyView& view, const command::TakeRush& take);
Quote price(const CompanyView& view, const command::TakeWheel& take);
Quote price(const CompanyView& view, const command::Steer& steer);
Quote price(const CompanyView& view, const command::LeaveWheel& leave);

Quote price(const CompanyView& view, const command::Reshape& reshape);
Quote price(const CompanyView& view, const command::Blast& blast);
Quote price(const CompanyView& view, const command::Pour& pour);
Quote price(const CompanyView& view, const command::BuildSump& sump);
Quote price(const CompanyView& view, const Well& well, const command::FitPreventer& fit);
Quote price(const CompanyView& view, const Well& well, const command::Cap& cap);

Quote price(const CompanyView& view, const command::Fly& fly);
Quote price(const CompanyView& view, const command::SendCharge& send);
Quote price(const CompanyView& view, const command::TakeStick& take);
Quote price(const CompanyView& view, const command::MoveStick& move);
Quote price(const CompanyView& view, const command::FireCharge& fire);
Quote price(const CompanyView& view, const command::GoHome& home);

Quote price(const CompanyView& view, const command::Bid& bid);
Quote price(const CompanyView& view, const command::OfferForWell& offer);
Quote price(const CompanyView& view, const command::OfferForLease& offer);
Quote price(const CompanyView& view, const Well& well, const command::OfferQuota& offer);
Quote price(const CompanyView& view, const command::Answer& answer);
Quote price(const CompanyView& view, const command::BreakQuota& order);

inline Quote price(const CompanyView& /*view*/, const command::PlayOn& /*play_on*/) {
    return refuse("The game is not over");
}

inline Quote price(const CompanyView& /*view*/, const command::Retire& /*retire*/) {
    return {};
}

} // namespace wildcatter::quotes
