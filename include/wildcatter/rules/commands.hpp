#pragma once

#include "wildcatter/rules/contracts/commands.hpp"
#include "wildcatter/rules/earth/commands.hpp"
#include "wildcatter/rules/flight/commands.hpp"
#include "wildcatter/rules/geology/commands.hpp"
#include "wildcatter/rules/goals/commands.hpp"
#include "wildcatter/rules/haulage/commands.hpp"
#include "wildcatter/rules/market/commands.hpp"
#include "wildcatter/rules/rivalry/commands.hpp"
#include "wildcatter/rules/shares/commands.hpp"
#include "wildcatter/rules/survey/commands.hpp"
#include "wildcatter/rules/wells/commands.hpp"

#include <variant>

namespace wildcatter::command {

/// Everything a company can do. Each `name` and its fields are what command files use. New ones go at the end.
using Command =
    std::variant<Drill, Upgrade, Deepen, SetEnergy, AutomateEnergy, SetValve, SinkProbe, Survey, BuildTank, Demolish,
                 Sell, PlaceOrder, CancelOrder, Borrow, Repay, BuildRoad, Connect, RemoveRoad, LayPipe, RemovePipe,
                 BuyTruck, SellTruck, DeliverTo, TakeRush, TakeWheel, Steer, LeaveWheel, Reshape, Blast, Pour,
                 BuildSump, FitPreventer, Cap, Fly, SendCharge, TakeStick, MoveStick, FireCharge, GoHome, Bid,
                 OfferForWell, OfferForLease, OfferQuota, Answer, BreakQuota, PlayOn, Retire, Tender, WithdrawTender,
                 BuyShares, SellShares, FitBit, BurnGas, Choke, Inject, Reply>;

} // namespace wildcatter::command
