#pragma once

#include "wildcatter/present/advice/advice.hpp"

#include <functional>

/// The things that advice can recommend. Each gives nothing unless it would help, as far as the company knows.
namespace wildcatter::present {

struct Remedy {
    command::Command command;
    std::string sentence;
    /// In its place while cash is short. `{}` stands for the price.
    std::string saving_sentence;
};

/// Only as many are looked for as are needed, since some take a route or a forecast.
using Remedies = std::vector<std::function<std::optional<Remedy>()>>;

struct Recommendation {
    std::string sentence;
    std::optional<Suggestion> suggestion;
};

/// The first remedy that is allowed, or else the first that lacks only cash, or else `otherwise`.
Recommendation recommend(const CompanyView& view, const Remedies& remedies, std::string otherwise = "");

namespace remedy {

std::optional<Remedy> best_energy(const CompanyView& view, const Well& well);
/// These three only if the oil that they add would repay them.
std::optional<Remedy> upgrade(const CompanyView& view, const Well& well);
std::optional<Remedy> second_well(const CompanyView& view, const Well& well);
std::optional<Remedy> inject(const CompanyView& view, const Well& well);
/// Only toward oil that a core has proved.
std::optional<Remedy> deeper(const CompanyView& view, const Well& well);
std::optional<Remedy> demolish(const CompanyView& view, const Well& well);

std::optional<Remedy> road(const CompanyView& view, SiteId site);
std::optional<Remedy> pipeline(const CompanyView& view, SiteId site);
std::optional<Remedy> truck(const CompanyView& view);
std::optional<Remedy> tank(const CompanyView& view, std::size_t buyer);

/// Where the company has most.
std::optional<Remedy> sell(const CompanyView& view);
std::optional<Remedy> sell_at(const CompanyView& view, std::size_t buyer);
std::optional<Remedy> borrow(const CompanyView& view);
/// The site that gives least for what it would fetch.
std::optional<Remedy> salvage(const CompanyView& view);

} // namespace remedy

/// The extra net oil that the best energy setting would give.
BarrelsPerSecond gain_from_energy(const CompanyView& view, const Well& well);

/// The buyer whose yard holds most of the company's oil.
std::size_t fullest_buyer(const CompanyView& view);

/// Why a well's pit is full, and what could empty it.
struct HaulageTrouble {
    Diagnosis state;
    Remedies remedies;
};

HaulageTrouble find_haulage_trouble(const CompanyView& view, const Well& well);

} // namespace wildcatter::present
