#include "sim/geology/systems.hpp"

namespace wildcatter::sim {

namespace {

/// Records mostly stand in the order of their numbers, and searching for each would cost the square of their count.
FieldRecord* find_record(std::vector<FieldRecord>& records, FindId id) {
    const std::size_t likeliest = number_of(id) - 1;
    return likeliest < records.size() && records[likeliest].id == id ? &records[likeliest] : find_id(records, id);
}

void read_gauge(State& state, CompanyId company, FindId id) {
    if (FieldRecord* record = find_record(state.companies[company].field_records, id)) {
        const Field& field = state.fields[state.index_of(company, id)];
        record->held = field.initial_volume.barrels();
        record->gone = 1 - field.volume.barrels() / record->held;
        record->taken.resize(field.taken.size());
        std::ranges::transform(field.taken, record->taken.begin(), &Oil::barrels);
    }
}

void extend_history(Field& field, Tick tick) {
    for (CompanyId company = 0; company < field.taken.size(); ++company) {
        if (field.taken[company] > Oil{}) {
            Draining* known = find_id(field.history, company);
            Draining& draining = known != nullptr ? *known : field.history.emplace_back(Draining{company, tick});
            draining.barrels.offer(field.taken[company].barrels());
        }
    }
}

} // namespace

void note_find(State& state, CompanyId company, Place place, const Layer& layer) {
    std::vector<FieldRecord>& records = state.companies[company].field_records;
    FieldRecord* known = find_record(records, layer.field);
    FieldRecord& record = known != nullptr ? *known : records.emplace_back(FieldRecord{layer.field, place, layer});
    const Field& field = state.fields[state.index_of(company, layer.field)];
    record.gone = 1 - field.volume.barrels() / field.initial_volume.barrels();
}

void record_fields(World& world) {
    State& state = world.state;
    for (CompanyId company = 0; company < state.companies.size(); ++company) {
        for (const Well& well : state.companies[company].wells) {
            if (well.is_producer() || well.gusher) {
                // A well that was bought, or that comes from an older save, has no record yet.
                note_find(state, company, well.strike(), *well.layer);
                read_gauge(state, company, well.layer->field);
            } else if (well.injector) {
                read_gauge(state, company, well.injector->field);
            }
        }
    }
    for (Field& field : std::span(state.fields).first(state.tick % Draining::period == 0 ? state.fields.size() : 0)) {
        extend_history(field, state.tick);
    }
}

} // namespace wildcatter::sim
