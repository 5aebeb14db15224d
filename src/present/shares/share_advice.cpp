#include "wildcatter/present/shares/share_advice.hpp"

#include "present/advice/remedies.hpp"
#include "present/text/tr.hpp"
#include "wildcatter/core/format.hpp"
#include "wildcatter/present/rivalry/rivalry_advice.hpp"
#include "wildcatter/rules/shares/shares.hpp"

#include <ranges>

namespace wildcatter::present {

namespace {

/// A rival with so many blocks is worth a warning.
constexpr int threatening_holding = majority - 2;

/// In the order of `Temperament`.
using Remarks = std::array<const char*, 3>;

constexpr Remarks on_buying_yours{tr_later("A sound little firm. We have read the books."),
                                  tr_later("I like the look of your outfit. I may take the lot."),
                                  tr_later("We are neighbours already. Why not family?")};
constexpr Remarks on_raiding{tr_later("It is only arithmetic. Do not take it to heart."),
                             tr_later("All my chips are on this one!"),
                             tr_later("That fence was always in the wrong place.")};
constexpr Remarks on_being_foiled{tr_later("We shall go over the figures again."),
                                  tr_later("Double or nothing, next time."),
                                  tr_later("Keep it, then. We are not going anywhere.")};
constexpr Remarks on_being_raided{tr_later("This is most irregular. We shall resist."),
                                  tr_later("You will have to outbid me first!"), tr_later("Get off our land!")};
constexpr Remarks on_being_bought{tr_later("The surveys are in the top drawer."),
                                  tr_later("Well, it was a fine run of luck."),
                                  tr_later("Mind the gate on your way in.")};

std::string remark_by(const CompanyView& view, CompanyId speaker, const Remarks& remarks) {
    if (speaker < view.players) {
        return "";
    }
    const Rival& rival = view.rivalry.cast[speaker - 1];
    return tr("{0} says: \"{1}\"", rival.name, tr(remarks.at(static_cast<std::size_t>(rival.temperament))));
}

} // namespace

bool is_about_control(const Deed& deed) {
    return deed.kind == Deed::Kind::takeover_begun || deed.kind == Deed::Kind::takeover_foiled ||
           deed.kind == Deed::Kind::taken_over;
}

std::string tell_share_news(const CompanyView& view, const Deed& deed) {
    const std::string by = who(view, deed.by.value_or(0));
    const std::string& other = view.rivals.name(deed.other);
    const std::string price = local_money(Money::from(deed.amount));
    const bool is_yours = deed.other == view.self;
    if (deed.kind == Deed::Kind::bought_shares || deed.kind == Deed::Kind::sold_shares) {
        const bool bought = deed.kind == Deed::Kind::bought_shares;
        if (is_yours) {
            return bought ? tr("{0} bought a block of your company for {1}", by, price)
                          : tr("{0} sold a block of your company for {1}", by, price);
        }
        if (deed.by == deed.other) {
            return bought ? tr("{0} bought a block of its own for {1}", by, price)
                          : tr("{0} sold a block of its own for {1}", by, price);
        }
        return bought ? tr("{0} bought a block of {1} for {2}", by, other, price)
                      : tr("{0} sold a block of {1} for {2}", by, other, price);
    }
    if (deed.kind == Deed::Kind::takeover_begun) {
        return is_yours ? tr("{0} began a takeover of your company", by) : tr("{0} began a takeover of {1}", by, other);
    }
    if (deed.kind == Deed::Kind::takeover_foiled && deed.by == view.self) {
        return tr("Your takeover of {0} is off: you hold only {1} blocks. Anyone may buy them from you at a premium",
                  other, blocks_held(view, view.self, deed.other));
    }
    if (deed.kind == Deed::Kind::takeover_foiled) {
        return is_yours ? tr("{0} lost the majority of your company", by)
                        : tr("{0} lost the majority of {1}", by, other);
    }
    return is_yours ? tr("{0} took over your company", by) : tr("{0} took over {1}", by, other);
}

std::string remark_on(const CompanyView& view, const Deed& deed) {
    const CompanyId by = deed.by.value_or(view.self);
    switch (deed.kind) {
    case Deed::Kind::bought_shares:
        return deed.other == view.self && blocks_held(view, by, view.self) == threatening_holding
                   ? remark_by(view, by, on_buying_yours)
                   : "";
    case Deed::Kind::takeover_begun:
        return by == view.self ? remark_by(view, deed.other, on_being_raided) : remark_by(view, by, on_raiding);
    case Deed::Kind::takeover_foiled: return remark_by(view, by, on_being_foiled);
    case Deed::Kind::taken_over: return remark_by(view, deed.other, on_being_bought);
    default: return "";
    }
}

MatchNews match_headline(const CompanyView& view) {
    constexpr Tick shows_for = 25 * ticks_per_second;
    const auto is_fresh = [&](Tick since) { return since > 0 && view.tick >= since && view.tick < since + shows_for; };
    if (!view.bell) {
        return {};
    }
    const auto newest_first = std::views::reverse(view.county.deeds);
    const auto latest = std::ranges::find_if(newest_first, is_about_control);
    if (latest != newest_first.end() && is_fresh(latest->tick)) {
        return {sentences({tell_share_news(view, *latest), remark_on(view, *latest)}, ". "), latest->tick};
    }
    if (const Tick opens = has_exchange(view) ? to_ticks(view.rules.shares->opens) : 0; is_fresh(opens)) {
        return {tr("The exchange is open. Any company can now be bought, yours too."), opens};
    }
    for (const std::size_t minutes : {1, 5}) {
        if (const Tick since = *view.bell - to_ticks(60.0 * static_cast<double>(minutes)); is_fresh(since)) {
            return {tr_n("One minute to the closing bell.", "{0} minutes to the closing bell.", minutes), since};
        }
    }
    return {};
}

Diagnosis describe_control(const CompanyView& view, CompanyId company) {
    const Standing& standing = view.rivals.standing(company);
    if (standing.bought_by) {
        return {standing.bought_by == view.self ? tr("Bought by you")
                                                : tr("Bought by {0}", view.rivals.name(*standing.bought_by))};
    }
    if (standing.is_bankrupt) {
        return {tr("Bankrupt")};
    }
    if (!view.bell) {
        return {};
    }
    const bool is_own = company == view.self;
    if (const std::optional<Takeover>& takeover = standing.takeover) {
        const std::string left = format_duration(to_seconds(takeover->ends - view.tick));
        return takeover->by == view.self ? Diagnosis{tr("Yours in {0}", left), "", Tone::good}
                                         : Diagnosis{tr("Falls to {0} in {1}", view.rivals.name(takeover->by), left),
                                                     "", is_own ? Tone::bad : Tone::warning, is_own};
    }
    const int own = blocks_held(view, company, company);
    if (own >= safe_holding) {
        return {is_own ? tr("Safe, with {0} of your own", own) : tr("Safe, with {0} of its own", own), "",
                is_own ? Tone::good : Tone::plain};
    }
    const std::optional<CompanyId> raider = largest_outsider(view, company);
    const int held = raider ? blocks_held(view, *raider, company) : 0;
    if (raider && raider != view.self && held >= threatening_holding) {
        return {tr("{0} needs {1} more", view.rivals.name(*raider), majority - held), "", Tone::warning, is_own};
    }
    if (is_own) {
        return {tr("Buy back {0} to be safe: {1}", safe_holding - own,
                   local_money(cost_of_blocks(view, company, safe_holding - own).value_or(Money{})))};
    }
    const int lacking = majority - blocks_held(view, view.self, company);
    return {tr("Majority with {0} more, for {1}", lacking,
               local_money(cost_of_blocks(view, company, lacking).value_or(Money{})))};
}

Hint control_hint(const CompanyView& view) {
    const std::optional<CompanyId> raider = has_exchange(view) ? largest_outsider(view, view.self) : std::nullopt;
    // A takeover has a card of its own.
    if (!raider || view.company.standing.takeover || !describe_control(view, view.self).needs_attention) {
        return {};
    }
    Recommendation advice = recommend(view, {[&] {
                                          return Remedy{command::BuyShares{view.self},
                                                        tr("Buy your own under Shares: with five you are safe."),
                                                        tr("Save up {0} for a block of your own.")};
                                      }});
    return {sentences({tr("{0} holds {1} of your ten blocks.", view.rivals.name(*raider),
                          blocks_held(view, *raider, view.self)),
                       advice.sentence}),
            "Shares", std::move(advice.suggestion)};
}

} // namespace wildcatter::present
