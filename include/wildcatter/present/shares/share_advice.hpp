#pragma once

#include "wildcatter/present/advice/advice.hpp"

namespace wildcatter::present {

/// A line of the news about shares or a takeover.
std::string tell_share_news(const CompanyView& view, const Deed& deed);

/// What the rival behind a deed has to say about it, in its own manner; empty if nothing.
std::string remark_on(const CompanyView& view, const Deed& deed);

struct MatchNews {
    std::string text;
    Tick since = 0;
};

/// What has just turned a match: a takeover, the opening of the exchange, or the nearness of the bell. Empty if
/// nothing.
MatchNews match_headline(const CompanyView& view);

/// Who controls a company: "Safe", or "Fenceline Oil needs 2 more".
Diagnosis describe_control(const CompanyView& view, CompanyId company);

/// What to do about a rival that is gathering the player's blocks; empty if none is.
Hint control_hint(const CompanyView& view);

/// Whether it begins, ends or completes a takeover.
bool is_about_control(const Deed& deed);

} // namespace wildcatter::present
