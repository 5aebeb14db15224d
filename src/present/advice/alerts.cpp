#include "wildcatter/present/advice/alerts.hpp"

#include "present/advice/news.hpp"
#include "present/text/tr.hpp"
#include "wildcatter/core/format.hpp"
#include "wildcatter/present/market/unsold.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace wildcatter::present {
namespace {

Rank rank_of_news(const Event& event, Tone tone) {
    if (is_emergency(event) || tone == Tone::bad) {
        return Rank::emergency;
    }
    return tone == Tone::warning || event.kind == Event::Kind::bulletin ? Rank::warning : Rank::news;
}

/// Each of these is a story of its own.
bool never_merges(Event::Kind kind) {
    return kind == Event::Kind::deed || kind == Event::Kind::bulletin || kind == Event::Kind::telegram;
}

bool is_alike(const Alert& one, const Alert& other) {
    return one.text == other.text ||
           (one.kind && one.kind == other.kind && one.tone == other.tone && !never_merges(*one.kind));
}

float reading_time(const Alert& alert) {
    constexpr float letters_a_second = 22;
    // The first byte of a Cyrillic letter is not counted. A Chinese character, of three, takes as long as three
    // letters.
    const auto letters =
        std::ranges::count_if(alert.text, [](char byte) { return (static_cast<unsigned char>(byte) & 0xE0U) != 0xC0; });
    return 1.5F + static_cast<float>(letters) / letters_a_second;
}

} // namespace

bool Alerts::notice(const CompanyView& view, const Event& event) {
    using Kind = Event::Kind;
    constexpr Tick quiet_spell = 45 * ticks_per_second;
    const bool of_company = event.kind == Kind::storage_full || event.kind == Kind::out_of_energy ||
                            event.kind == Kind::order_filled || event.kind == Kind::awaiting_haulage ||
                            event.kind == Kind::fined || event.kind == Kind::being_drained;
    // In a large company some well is always declining, and that would bury the news.
    constexpr std::size_t few_wells = 5;
    if (event.kind == Kind::well_declining && view.company.wells.size() > few_wells) {
        return false;
    }
    if (of_company || event.kind == Kind::well_declining || event.kind == Kind::well_stalled) {
        std::erase_if(last_told_, [&](const auto& told) { return std::abs(view.tick - told.second) > quiet_spell; });
        if (const auto [told, is_new] =
                last_told_.try_emplace({event.kind, of_company ? SiteId{} : event.site}, view.tick);
            !is_new) {
            // An order that goes on selling is no news, however long it does.
            told->second = event.kind == Kind::order_filled ? view.tick : told->second;
            return false;
        }
    }
    now_ = view.tick;
    if (event.kind == Kind::game_over) {
        std::erase_if(alerts_, [](const Alert& alert) { return alert.rank != Rank::reply; });
    }
    if (Alert alert = alert_for(view, event); !alert.text.empty()) {
        alert.kind = event.kind;
        alert.rank = rank_of_news(event, alert.tone);
        enqueue(std::move(alert));
    }
    return true;
}

void Alerts::watch(const CompanyView& view) {
    constexpr Tick first_reminder = 15 * ticks_per_second;
    constexpr Tick between_reminders = 90 * ticks_per_second;
    now_ = view.tick;
    // At speed, a price or a store has changed again before its news has been read.
    constexpr Tick news_keeps_for = 20 * ticks_per_second;
    std::erase_if(alerts_, [&](const Alert& alert) {
        const bool passes = alert.kind == Event::Kind::bulletin || alert.kind == Event::Kind::storage_full;
        return passes && now_ - alert.tick > news_keeps_for;
    });
    for (std::size_t buyer = 0; buyer < view.markets.size(); ++buyer) {
        if (!lies_unsold(view, buyer)) {
            unsold_due_.erase(buyer);
            std::erase_if(alerts_, [&](const Alert& alert) { return alert.buyer == buyer; });
        } else if (Tick& due = unsold_due_.try_emplace(buyer, now_ + first_reminder).first->second; now_ >= due) {
            due = now_ + between_reminders;
            const std::string worth = local_money(Money::from(unsold_worth(view, buyer)));
            enqueue({.text = view.rules.haulage
                                 ? tr("{0}: oil worth {1} is lying unsold", tr(view.rules.markets[buyer].name), worth)
                                 : tr("Oil worth {0} is lying unsold", worth),
                     .tone = Tone::warning,
                     .rank = Rank::emergency,
                     .buyer = buyer});
        }
    }
}

void Alerts::say(std::string text, Tone tone, std::optional<SiteId> site) {
    enqueue({std::move(text), tone, site});
}

void Alerts::enqueue(Alert alert) {
    alert.tick = now_;
    record(alert);
    const auto like = std::ranges::find_if(alerts_, [&](const Alert& waiting) { return is_alike(waiting, alert); });
    if (like != alerts_.end() && alert.rank != Rank::reply) {
        alert.count += like->text == alert.text ? like->count - 1 : like->count;
        alert.heard = like->heard / 2;
        *like = std::move(alert);
        return;
    }
    if (like != alerts_.end()) {
        alerts_.erase(like);
    }
    // News waits its turn among its equals, but a reply cannot wait.
    const auto place = std::ranges::find_if(
        alerts_, [&](const Alert& waiting) { return waiting.rank < alert.rank || alert.rank == Rank::reply; });
    alerts_.insert(place, std::move(alert));
    if (alerts_.size() > most) {
        drop(alerts_.end() - 1);
    }
}

void Alerts::record(Alert alert) {
    constexpr Tick one_burst = 30 * ticks_per_second;
    if (alert.text.empty()) {
        return;
    }
    alert.tick = now_;
    if (!log_.empty() && is_alike(log_.front(), alert) && std::abs(now_ - log_.front().tick) < one_burst) {
        alert.count += log_.front().count;
        log_.pop_front();
    }
    log_.push_front(std::move(alert));
    log_.resize(std::min(log_.size(), longest_log));
}

void Alerts::dismiss(const std::string& text) {
    if (const auto found = std::ranges::find(alerts_, text, &Alert::text); found != alerts_.end()) {
        alerts_.erase(found);
    }
}

void Alerts::dismiss(Event::Kind kind) {
    std::erase_if(alerts_, [&](const Alert& alert) { return alert.kind == kind; });
}

void Alerts::drop(const std::deque<Alert>::const_iterator& alert) {
    unread_ += alert->heard == 0 ? 1 : 0;
    alerts_.erase(alert);
}

void Alerts::update(float seconds) {
    if (alerts_.empty()) {
        return;
    }
    alerts_.front().heard += seconds;
    for (std::ptrdiff_t index = std::ssize(alerts_) - 1; index >= 0; --index) {
        Alert& alert = alerts_[index];
        alert.age += seconds;
        const bool is_read = alert.heard > reading_time(alert);
        const bool makes_way = is_read && (index > 0 || alerts_.size() > 1 || alert.age > lifetime);
        const bool is_stale = alert.age > lifetime && (index > 0 || alert.rank == Rank::reply);
        if (makes_way || is_stale) {
            drop(alerts_.begin() + index);
        }
    }
}

} // namespace wildcatter::present
