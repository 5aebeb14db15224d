#include "rules/survey/evidence.hpp"

#include "wildcatter/core/maths.hpp"

namespace wildcatter::evidence {

namespace {

/// Fields come in provinces, so they lie over each other more than they would if scattered, and cover less.
constexpr double crowding = 0.76;
/// Fields are taken to be round, and of these widths among their range.
constexpr std::array width_shares{0.12, 0.55, 1.0};

using Likelihood = std::array<double, outcomes>;

/// The fields whose middles lie in one band.
struct Population {
    double per_m2 = 0;
    double widening = 1;
    /// A field's radius, in its sigmas.
    double reach = 0;
    double prior = 0;
};

Population population_of(const GeologyRules& rules, double richness, int band) {
    const auto shallower = [&](Metres depth) {
        const double deepness = deepness_of(rules, depth);
        return deepness > 0 ? maths::pow(deepness, 1 / rules.depth_bias) : 0;
    };
    // A field above `seep_depth` would have shown itself.
    const Metres top = std::max(band * Odds::band_height, rules.seep_depth);
    const double share = std::max(0.0, shallower((band + 1) * Odds::band_height) - shallower(top));
    Population population{std::max(crowding * rules.gaussians_per_km2 * richness * share / (0.92 * 0.92), 0.02) / 1e6,
                          maths::mix(1, rules.deep_widening, deepness_of(rules, (band + 0.5) * Odds::band_height)),
                          std::sqrt(2 * maths::log(rules.amplitude.at(0.5) / rules.threshold))};
    population.prior = std::min(0.5, population.per_m2 * maths::pi *
                                         maths::square(population.reach * population.widening * rules.width.at(0.5)));
    return population;
}

int count_bands(const GeologyRules& rules) {
    return static_cast<int>(rules.depth.high / Odds::band_height) + 1;
}

/// Of all the fields whose middles are `out` from an observation, the share that cover a spot `gap` from it.
double covering(Metres out, Metres gap, Metres radius) {
    const double cosine = std::clamp((out * out + gap * gap - radius * radius) / (2 * out * gap + 1e-9), -1.0, 1.0);
    // The arc cosine, to a part in a thousand (Abramowitz and Stegun 4.4.45).
    const double x = std::abs(cosine);
    const double angle = std::sqrt(1 - x) * (1.5707288 + x * (-0.2121144 + x * (0.074261 - 0.0187293 * x)));
    return cosine < 0 ? 1 - angle / maths::pi : angle / maths::pi;
}

std::int8_t weight_of(double posterior, double prior) {
    posterior = std::clamp(posterior, 1e-5, 0.995);
    const double ratio = posterior / (1 - posterior) * (1 - prior) / prior;
    return static_cast<std::int8_t>(std::clamp(std::round(weight_steps * maths::log(ratio)), -127.0, 127.0));
}

/// Bayes' rule over where one field's middle may lie. `reading(band, influence)` is the chance of each outcome.
Table tabulate(const GeologyRules& rules, double richness, Metres blur, double decoys,
               const std::function<Likelihood(int, double)>& reading) {
    constexpr int rings = 24;
    Table table(index_of(count_bands(rules), 0, 0));
    for (int band = 0; band < count_bands(rules); ++band) {
        const Population fields = population_of(rules, richness, band);
        const Likelihood empty = reading(band, 0);
        // For each outcome: its chance, and that of it together with oil at each distance, beyond what empty ground
        // gives.
        Likelihood any{};
        std::array<Likelihood, distances> with_oil{};
        double near = 0;
        for (int ring = 0; ring < rings * std::ssize(width_shares); ++ring) {
            const Metres sigma = fields.widening * rules.width.at(width_shares.at(ring / rings));
            const Metres seen = std::sqrt(sigma * sigma + blur * blur);
            const Metres step = 2.7 * seen / rings;
            const Metres out = (ring % rings + 0.5) * step;
            const double count = fields.per_m2 * 2 * maths::pi * out * step / width_shares.size();
            const Likelihood likely =
                reading(band, rules.amplitude.at(0.5) * maths::exp(-maths::square(out / seen) / 2));
            near += count * (1 + decoys);
            for (int outcome = 0; outcome < outcomes; ++outcome) {
                any[outcome] += count * (1 + decoys) * likely[outcome];
            }
            // No field reaches farther than this.
            for (int gap = 0; gap < distances && (gap - 1) * distance_step < out + fields.reach * sigma; ++gap) {
                const double covers = count * covering(out, gap * distance_step, fields.reach * sigma);
                for (int outcome = 0; outcome < outcomes; ++outcome) {
                    with_oil[gap][outcome] += covers * (likely[outcome] - empty[outcome]);
                }
            }
        }
        for (int entry = 0; entry < outcomes * distances; ++entry) {
            const auto [outcome, gap] = std::div(entry, distances);
            const double all = any[outcome] + std::max(0.1, 1 - near) * empty[outcome] + 1e-12;
            // Whatever explains the reading, other fields may still cover a spot that is far from it.
            const double far =
                fields.prior * maths::smoothstep(0, 2.5 * fields.widening * rules.width.at(0.5), gap * distance_step);
            const double posterior =
                (fields.prior * empty[outcome] + with_oil[gap][outcome] + far * any[outcome]) / all;
            table[index_of(band, outcome, gap)] = weight_of(posterior, fields.prior);
        }
    }
    return table;
}

/// The normal distribution's integral, with tails a little heavier.
double below_sigmas(double sigmas) {
    // Beyond this the sum below rounds to 1.
    constexpr double certain = 8;
    return sigmas > certain ? 1 : 1 / (1 + maths::exp(-sigmas * (1.5976 + 0.05 * sigmas * sigmas)));
}

} // namespace

std::vector<double> priors(const GeologyRules& rules, double richness) {
    std::vector<double> chances(count_bands(rules));
    for (int band = 0; band < std::ssize(chances); ++band) {
        chances[band] = population_of(rules, richness, band).prior;
    }
    return chances;
}

Table of_cores(const GeologyRules& rules, double richness) {
    return tabulate(rules, richness, 0, 0, [&](int, double influence) {
        return influence > rules.threshold ? Likelihood{0, 1} : Likelihood{1, 0};
    });
}

Table of_radar(const GeologyRules& rules, double richness, const RadarType& radar, double decoys) {
    // A band's reading is the highest of this many ghosts' worth of rows.
    const double tries = std::max(1.0, Odds::band_height / (9 * radar.reach / Slice::rows));
    const auto noise_in = [&](int band) {
        return maths::mix(radar.surface_noise, radar.deep_noise,
                          std::min(1.0, (band + 0.5) * Odds::band_height / radar.reach));
    };
    // For each band, the chance that no ghost reads above an outcome.
    std::vector<Likelihood> unhaunted(count_bands(rules));
    for (int entry = 0; entry < std::ssize(unhaunted) * outcomes; ++entry) {
        const auto [band, outcome] = std::div(entry, outcomes);
        const double ghost = below_sigmas((outcome + 1) * reading_step / (0.85 * noise_in(band) + 0.01));
        unhaunted[band][outcome] = std::max(0.0, 1 - (tries - 1) * (1 - ghost));
    }
    return tabulate(rules, richness, radar.blur.value_or(0), decoys, [&](int band, double influence) {
        const double spread = std::sqrt(maths::square(0.85 * noise_in(band)) + maths::square(0.03 + 0.12 * influence));
        Likelihood likely{};
        double lower = 0;
        for (int outcome = 0; outcome < outcomes; ++outcome) {
            const double top = (outcome + 1) * reading_step;
            const double under =
                outcome + 1 == outcomes ? 1 : below_sigmas((top - influence) / spread) * unhaunted[band][outcome];
            likely[outcome] = under - std::exchange(lower, under);
        }
        return likely;
    });
}

Table of_seeps(const GeologyRules& rules, double richness) {
    Table table(index_of(count_bands(rules), 0, 0));
    for (int entry = 0; entry < count_bands(rules) * distances; ++entry) {
        const auto [band, gap] = std::div(entry, distances);
        const Population fields = population_of(rules, richness, band);
        const double covered =
            maths::smoothstep(fields.reach * rules.width.high, fields.reach * rules.width.low, gap * distance_step);
        table[index_of(band, 0, gap)] = weight_of(std::max(covered, fields.prior), fields.prior);
    }
    return table;
}

} // namespace wildcatter::evidence
