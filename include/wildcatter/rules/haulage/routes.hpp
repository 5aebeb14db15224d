#pragma once

#include "wildcatter/core/message.hpp"
#include "wildcatter/rules/commands.hpp"
#include "wildcatter/rules/view.hpp"

namespace wildcatter {

/// A road or pipeline as it would be built. The quote, the preview and the building all come from one of these.
struct Route {
    std::vector<Place> points;
    Money cost;
    /// Why it cannot be built; empty if it can.
    std::string refusal;
    /// For a pipeline: the one that it would join.
    std::optional<PipeId> joins;
    /// What `refusal` says in English.
    Message reason;

    void refuse(Message why) {
        refusal = why.english();
        reason = std::move(why);
    }
};

Route plan_route(const CompanyView& view, const command::BuildRoad& road);
Route plan_route(const CompanyView& view, const command::Connect& connect);
Route plan_route(const CompanyView& view, const command::LayPipe& pipe);

/// The taking up of a road. If another company needs it, that pays for a way round, which is built at once.
struct RoadRemoval {
    std::vector<Route> bypasses;
    Money cost;
    Message refusal;
};

RoadRemoval plan_removal(const CompanyView& view, const Road& road);

/// The tiles that a site, the camp, a building or a seep keeps clear of roads.
std::vector<bool> blocked_tiles(const CompanyView& view);

} // namespace wildcatter
