#include "present/cutaway/known_fields.hpp"

#include "wildcatter/core/maths.hpp"

namespace wildcatter::present {
namespace {

/// A field goes on at least this far past a hole that has met it.
constexpr Metres past_proof = 45;

Metres usual_radius(const GeologyRules& rules, Metres depth) {
    return 1.2 * rules.width.at(0.5) * maths::mix(1, rules.deep_widening, deepness_of(rules, depth));
}

KnownField from_record(const CompanyView& view, const FieldRecord& record) {
    const GeologyRules& rules = view.rules.geology;
    const Metres entry = record.layer.entry;
    KnownField field{&record,       entry, usual_thickness(rules, entry), record.place, usual_radius(rules, entry),
                     {record.place}};
    if (record.held > 0) {
        // A lens holds two thirds as much as the drum around it.
        const double area = 1.5 * record.held / (rules.barrels_per_m3 * field.thickness);
        field.radius = std::clamp(std::sqrt(area / maths::pi), field.radius, 2.2 * field.radius);
    }
    for (const Well& well : view.company.wells) {
        if (well.layer && well.layer->field == record.id) {
            field.proofs.push_back(well.strike());
            field.wells.push_back(well.id);
        } else if (well.injector && well.injector->field == record.id) {
            field.wells.push_back(well.id);
        }
    }
    for (const Probe& probe : view.company.probes) {
        if (std::ranges::count(probe.layers, record.id, &Layer::field) > 0) {
            field.proofs.push_back(probe.plot.ground.place());
        }
    }
    return field;
}

/// How many radii a rival's well is from a field, if it could be in it at all.
std::optional<double> radii_from(const KnownField& field, CompanyId owner, const Well& well, Metres depth) {
    const FieldRecord* record = field.record;
    const bool has_taken = record != nullptr && owner < record->taken.size() && record->taken[owner] > 0;
    if (std::abs(depth - field.entry) > field.thickness + 45 ||
        (record != nullptr && record->held > 0 && well.debit > 0 && !has_taken)) {
        return std::nullopt;
    }
    const double radii = distance(well.place_at(depth), field.centre) / field.radius;
    return radii < (has_taken ? 3 : 1.6) ? std::optional(radii) : std::nullopt;
}

void add_rival_well(const GeologyRules& rules, std::vector<KnownField>& fields, CompanyId owner, const Well& well) {
    const Metres depth = well.layer ? well.layer->entry : well.injector->depth;
    KnownField* nearest = nullptr;
    double least = 0;
    for (KnownField& field : fields) {
        if (const auto radii = radii_from(field, owner, well, depth); radii && (nearest == nullptr || *radii < least)) {
            nearest = &field;
            least = *radii;
        }
    }
    if (nearest == nullptr && well.layer) {
        nearest = &fields.emplace_back(
            KnownField{nullptr, depth, usual_thickness(rules, depth), well.strike(), usual_radius(rules, depth)});
    }
    if (nearest != nullptr) {
        nearest->wells.push_back(well.id);
        nearest->proofs.insert(nearest->proofs.end(), well.layer ? 1 : 0, well.strike());
    }
}

/// Moves the disc to the middle of its holes and of the radar's hints around them, and widens it to hold the holes.
void fit_to_evidence(KnownField& field, const Odds& odds) {
    Place sum;
    for (const Place proof : field.proofs) {
        sum = sum + proof;
    }
    auto weight = static_cast<double>(field.proofs.size());
    const Place middle = sum * (1 / weight);
    const int band =
        std::min(static_cast<int>((field.entry + field.thickness / 2) / Odds::band_height), odds.bands() - 1);
    const auto node_of = [&](Metres metres) {
        return std::clamp(static_cast<int>(std::lround(metres / Odds::pitch)), 0, std::max(0, odds.side() - 1));
    };
    for (int row = node_of(middle.z - field.radius); band >= 0 && row <= node_of(middle.z + field.radius); ++row) {
        for (int column = node_of(middle.x - field.radius); column <= node_of(middle.x + field.radius); ++column) {
            const double hint = 0.3 * std::max(0.0, odds.in_cell(column, row, band) - 0.3);
            sum = sum + Place{column * Odds::pitch, row * Odds::pitch} * hint;
            weight += hint;
        }
    }
    field.centre = sum * (1 / weight);
    for (const Place proof : field.proofs) {
        field.radius = std::max(field.radius, distance(proof, field.centre) + past_proof);
    }
}

} // namespace

std::vector<KnownField> known_fields(const CompanyView& view, const Odds& odds) {
    std::vector<KnownField> fields;
    fields.reserve(view.company.field_records.size());
    for (const FieldRecord& record : view.company.field_records) {
        fields.push_back(from_record(view, record));
    }
    view.rivals.for_each_well([&](CompanyId owner, const Well& well) {
        if (well.layer || well.injector) {
            add_rival_well(view.rules.geology, fields, owner, well);
        }
    });
    for (KnownField& field : fields) {
        fit_to_evidence(field, odds);
    }
    return fields;
}

} // namespace wildcatter::present
