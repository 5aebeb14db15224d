#include "wildcatter/rules/setup/setup.hpp"

#include <fmt/format.h>

#include <set>

namespace wildcatter {

namespace {

class Proofreader {
public:
    explicit Proofreader(const Setup& setup) : setup_(setup) {}

    std::vector<Mistake> run() {
        gather_ids();
        for (std::size_t index = 0; index < setup_.events.size(); ++index) {
            read_event(fmt::format("events[{}]", index), setup_.events[index]);
        }
        if (const std::optional<Goal>& goal = setup_.goal) {
            if (goal->feat) {
                read_condition("goal.feat", *goal->feat);
            }
            read_conditions("goal.all", goal->all);
            read_conditions("goal.keep", goal->keep);
        }
        read_placements(setup_.placed);
        return std::move(mistakes_);
    }

private:
    void expect(bool holds, std::string key, Message otherwise) {
        if (!holds) {
            mistakes_.push_back({std::move(key), std::move(otherwise)});
        }
    }

    void gather_ids() {
        const auto note = [&](std::string key, const std::string& id) {
            expect(id.empty() || ids_.insert(id).second, std::move(key),
                   message("id_taken", "Something else is already called \"{0}\"", id));
        };
        for (std::size_t index = 0; index < setup_.events.size(); ++index) {
            const TimedEvent& event = setup_.events[index];
            note(fmt::format("events[{}].id", index), event.id);
            for (std::size_t choice = 0; choice < event.choices.size(); ++choice) {
                note(fmt::format("events[{}].choices[{}].id", index, choice), event.choices[choice].id);
            }
        }
    }

    void expect_event(std::string key, const std::string& id) {
        expect(ids_.contains(id), std::move(key),
               message("unknown_event", "There is no event or answer called \"{0}\"", id));
    }

    void expect_buyer(std::string key, const std::string& id) {
        expect(find_id(setup_.rules.markets, id) != nullptr, std::move(key),
               message("unknown_buyer", "There is no buyer called \"{0}\"", id));
    }

    /// Whether the events that it follows, and that those follow, come back to it.
    bool waits_for_itself(const TimedEvent& event) const {
        const TimedEvent* next = &event;
        for (std::size_t step = 0; step < setup_.events.size() && !next->after.empty(); ++step) {
            const auto earlier = std::ranges::find_if(setup_.events, [&](const TimedEvent& other) {
                return other.id == next->after || find_id(other.choices, next->after) != nullptr;
            });
            if (earlier == setup_.events.end() || &*earlier == &event) {
                return earlier != setup_.events.end();
            }
            next = &*earlier;
        }
        return false;
    }

    void read_event(const std::string& key, const TimedEvent& event) {
        if (!event.after.empty()) {
            expect_event(key + ".after", event.after);
            expect(!waits_for_itself(event), key + ".after",
                   message("event_waits_for_itself", "This event waits for itself, so it would never come"));
        }
        if (!event.buyer.empty()) {
            expect_buyer(key + ".buyer", event.buyer);
        }
        read_conditions(key + ".when", event.when);
    }

    void read_conditions(const std::string& key, std::span<const Condition> conditions) {
        for (std::size_t index = 0; index < conditions.size(); ++index) {
            read_condition(fmt::format("{}[{}]", key, index), conditions[index]);
        }
    }

    void read_condition(const std::string& key, const Condition& condition) {
        if (condition.kind == Condition::Kind::event) {
            expect_event(key + ".of", condition.of);
        } else if (!condition.of.empty()) {
            expect(condition.is_about_a_buyer(), key + ".of",
                   message("condition_names_nothing", "This kind of condition is not about a buyer or an event"));
            expect_buyer(key + ".of", condition.of);
        }
        expect(condition.kind != Condition::Kind::takeovers ||
                   (setup_.minutes && setup_.rules.shares && !setup_.rivalry.cast.empty()),
               key + ".kind", message("takeover_needs_match", "A takeover needs rivals, shares and a closing bell"));
    }

    template <class Item, class Reader>
    void read_each(std::string_view key, const std::vector<Item>& items, const Reader& read) {
        for (std::size_t index = 0; index < items.size(); ++index) {
            read(fmt::format("{}[{}]", key, index), items[index]);
        }
    }

    void expect_inside(const std::string& key, Place place, Metres margin = 0) {
        const Metres extent = (setup_.rules.land.samples - 1) * setup_.rules.land.spacing;
        expect(std::min(place.x, place.z) >= margin && std::max(place.x, place.z) <= extent - margin, key,
               margin > 0 ? message("keep_from_edge", "It must be at least {0} m inside the map", margin)
                          : message("outside_map", "Outside the map"));
    }

    void read_placements(const Placements& placed) {
        const RuleSet& rules = setup_.rules;
        const Message no_haulage =
            message("rules_have_no_haulage", "These rules have no haulage: oil sells from anywhere");
        const Message no_company = message("company_not_in_game", "The game has no such company");
        read_each("bodies", placed.bodies, [&](const std::string& key, const PlacedBody& body) {
            expect_inside(key, body.at);
            expect(body.kind == Substance::rock ? rules.hard_rock.has_value() : rules.water_drive.has_value(), key,
                   message("rules_lack_body", "The rules of this scenario leave this kind of ground out"));
        });
        read_each("camps", placed.camps,
                  [&](const std::string& key, Place camp) { expect_inside(key, camp, settled_margin); });
        expect(placed.camps.size() <= setup_.rivalry.cast.size() + 1, "camps", no_company);
        read_each("buyers", placed.buyers, [&](const std::string& key, const PlacedBuyer& buyer) {
            expect(rules.haulage.has_value(), key, no_haulage);
            expect_buyer(key, buyer.id);
            expect_inside(key, buyer.at, settled_margin);
        });
        read_each("wells", placed.wells, [&](const std::string& key, const PlacedWell& well) {
            expect(well.company <= setup_.rivalry.cast.size(), key + ".company", no_company);
            expect(well.rig.empty() || find_id(setup_.catalogue.rigs, well.rig) != nullptr, key + ".rig",
                   message("rig_not_on_offer", "This scenario has no rig called \"{0}\"", well.rig));
        });
        expect(placed.roads.empty() || rules.haulage, "roads", no_haulage);
    }

    const Setup& setup_;
    std::set<std::string> ids_;
    std::vector<Mistake> mistakes_;
};

} // namespace

std::vector<Mistake> find_mistakes(const Setup& setup) {
    return Proofreader(setup).run();
}

} // namespace wildcatter
