#include "sim/geology/systems.hpp"

namespace wildcatter::sim {

namespace {

/// In vertical metres.
std::vector<Span> depths_inside(std::span<const Gaussian> bodies, double threshold, Point top, Place lean,
                                Metres depth) {
    std::vector<Span> spans = spans_inside(bodies, threshold, top, top + Point{lean.x, -1, lean.z} * depth);
    const double stretch = std::sqrt(1 + dot(lean, lean));
    for (Span& span : spans) {
        span = {span.entry / stretch, span.exit / stretch};
    }
    return spans;
}

} // namespace

const std::vector<Trace>& obstacles_under(World& world, SiteId site, Point top, Place lean) {
    const auto [found, is_new] = world.obstacles.try_emplace(site);
    std::vector<Trace>& traces = found->second;
    const auto add = [&](Substance substance, std::span<const Gaussian> bodies) {
        for (const Gaussian& body : bodies) {
            for (const Span span : depths_inside({&body, 1}, world.rules().geology.threshold, top, lean, max_depth)) {
                traces.push_back({substance, top.place() + lean * span.entry, span.entry, span.exit});
            }
        }
    };
    if (is_new) {
        add(Substance::rock, world.state.rock);
        add(Substance::brine, world.state.brine);
        std::ranges::stable_sort(traces, {}, &Trace::top);
        traces.resize(std::min(traces.size(), max_layers));
    }
    return traces;
}

void log_traces(std::span<const Trace> obstacles, Metres depth, std::vector<Trace>& log) {
    log.clear();
    for (const Trace& trace : obstacles) {
        if (trace.top <= depth) {
            log.emplace_back(trace).bottom = std::min(trace.bottom, depth);
        }
    }
}

bool is_in_rock(std::span<const Trace> obstacles, Metres depth) {
    return std::ranges::any_of(obstacles, [&](const Trace& trace) {
        return trace.substance == Substance::rock && trace.top <= depth && depth < trace.bottom;
    });
}

Metres gas_above(const RuleSet& rules, const Field& field, Point top, Place lean, Metres entry) {
    Metres gas = 0;
    if (field.kind() == FieldKind::gas_cap) {
        for (const Span span : depths_inside(field.drive->bodies, rules.geology.threshold, top, lean, entry)) {
            gas += span.exit - span.entry;
        }
    }
    return gas;
}

} // namespace wildcatter::sim
