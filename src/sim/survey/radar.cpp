#include "wildcatter/sim/survey/radar.hpp"

#include "wildcatter/core/maths.hpp"
#include "wildcatter/core/random.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace wildcatter::sim {
namespace {

/// A Gaussian is dropped where it is below e^-9 of its peak, about a ten-thousandth.
constexpr float least_exponent = -9;

using Column = std::array<float, Slice::rows>;

/// e^x to a few parts in a million, for x up to 80; several times quicker than the double version.
inline float quick_exp(float x) {
    const float twos = std::max(x, -80.0F) * std::numbers::log2e_v<float> + 127.5F;
    const int whole = static_cast<int>(twos);
    const float r = std::max(x, -80.0F) - static_cast<float>(whole - 127) * std::numbers::ln2_v<float>;
    const float r2 = r * r;
    return std::bit_cast<float>(whole << 23) *
           ((1 + r) + r2 * ((0.5F + r * (1.0F / 6)) + r2 * (1.0F / 24 + r * (1.0F / 120))));
}

/// A Gaussian near the curtain, prepared for testing against every column.
struct Echo {
    float x, y, z;
    /// Turn an offset east and south into sigmas along each of the Gaussian's axes.
    float ux, uz, wx, wz;
    float rows_per_sigma;
    /// What each row multiplies the ratio between rows by.
    float curvature;
    float amplitude;
};

std::vector<Echo> echoes_near(const Curtain& curtain, std::span<const Field> fields) {
    const auto [west, east] = std::ranges::minmax(curtain.tops, {}, &Point::x);
    const auto [north, south] = std::ranges::minmax(curtain.tops, {}, &Point::z);
    const auto narrow = [](double value) { return static_cast<float>(value); };
    std::vector<Echo> echoes;
    for (const Field& field : fields) {
        for (const Gaussian& gaussian : field.gaussians) {
            const Point centre = gaussian.centre;
            const Place nearest{std::clamp(centre.x, west.x, east.x), std::clamp(centre.z, north.z, south.z)};
            if (-maths::square(distance(nearest, centre.place()) / gaussian.widest()) / 2 > least_exponent) {
                const Point eastward = gaussian.in_sigmas({1, 0, 0});
                const Point southward = gaussian.in_sigmas({0, 0, 1});
                const double rows = gaussian.sigma.y / curtain.row_height;
                echoes.push_back({narrow(centre.x), narrow(centre.y), narrow(centre.z), narrow(eastward.x),
                                  narrow(southward.x), narrow(eastward.z), narrow(southward.z), narrow(rows),
                                  narrow(maths::exp(-1 / (rows * rows))), narrow(gaussian.amplitude)});
            }
        }
    }
    return echoes;
}

/// The rows of a column that may not be zero.
struct Rows {
    int first = Slice::rows;
    int end = 0;

    void take_in(Rows more) { *this = {std::min(first, more.first), std::max(end, more.end)}; }
};

/// Down a column a Gaussian is one-dimensional: each row is the last times a ratio, which shrinks by a constant.
Rows sum_column(std::span<const Echo> echoes, Point top, Metres row_height, Column& column) {
    column.fill(0);
    Rows touched;
    const auto x = static_cast<float>(top.x);
    const auto y = static_cast<float>(top.y);
    const auto z = static_cast<float>(top.z);
    const auto rows_per_metre = static_cast<float>(1 / row_height);
    for (const Echo& echo : echoes) {
        const float u = (x - echo.x) * echo.ux + (z - echo.z) * echo.uz;
        const float w = (x - echo.x) * echo.wx + (z - echo.z) * echo.wz;
        const float exponent = -(u * u + w * w) / 2;
        if (exponent <= least_exponent) {
            continue;
        }
        const float middle = (y - echo.y) * rows_per_metre - 0.5F;
        const float half = std::sqrt(2 * (exponent - least_exponent)) * echo.rows_per_sigma;
        const int first = std::max(0, static_cast<int>(middle - half + 1));
        const int end = std::min(Slice::rows, static_cast<int>(middle + half + 1));
        const float step = 1 / echo.rows_per_sigma;
        const float sigmas = (static_cast<float>(first) - middle) * step;
        if (first < end) {
            float value = echo.amplitude * quick_exp(exponent - sigmas * sigmas / 2);
            float ratio = quick_exp(-step * (sigmas + step / 2));
            for (int row = first; row < end; ++row) {
                column[row] += value;
                value *= ratio;
                ratio *= echo.curvature;
            }
            touched.take_in({first, end});
        }
    }
    return touched;
}

/// Noise that is a function of place: each node of a lattice on the map owns a stretch of one long random stream.
class Clutter {
public:
    /// The stream has unit variance and varies over about `rows` rows.
    Clutter(int rows, Metres spacing) : spacing_(spacing) {
        Random dice{static_cast<std::uint64_t>(rows)};
        std::vector<double> white(stretches + Slice::rows + std::size_t{2} * rows);
        std::ranges::generate(white, [&] { return dice.uniform(-1, 1); });
        for (std::size_t start = 0; start < stretches + Slice::rows; ++start) {
            double sum = 0;
            double variance = 0;
            for (int tap = 1; tap < 2 * rows; ++tap) {
                const double weight = rows - std::abs(tap - rows);
                sum += weight * white[start + tap];
                variance += weight * weight / 3;
            }
            stream_.push_back(static_cast<float>(sum / std::sqrt(variance)));
        }
    }

    /// The noise down one column: a blend of the stretches of the four nodes around it.
    struct Blend {
        std::array<const float*, 4> nodes{};
        std::array<float, 4> weights{};

        float at(int row) const {
            return weights[0] * nodes[0][row] + weights[1] * nodes[1][row] + weights[2] * nodes[2][row] +
                   weights[3] * nodes[3][row];
        }
    };

    /// `strength` is its standard deviation.
    Blend under(std::uint64_t key, Place place, double strength) const {
        const auto column = static_cast<std::uint64_t>(place.x / spacing_);
        const auto row = static_cast<std::uint64_t>(place.z / spacing_);
        const double s = maths::smoothstep(0, 1, place.x / spacing_ - static_cast<double>(column));
        const double t = maths::smoothstep(0, 1, place.z / spacing_ - static_cast<double>(row));
        strength /= std::sqrt((s * s + (1 - s) * (1 - s)) * (t * t + (1 - t) * (1 - t)));
        Blend blend;
        for (std::uint64_t corner = 0; corner < 4; ++corner) {
            blend.nodes[corner] = &stream_[combine(combine(key, column + corner % 2), row + corner / 2) % stretches];
            blend.weights[corner] =
                static_cast<float>(strength * (corner % 2 == 1 ? s : 1 - s) * (corner / 2 == 1 ? t : 1 - t));
        }
        return blend;
    }

private:
    static constexpr std::size_t stretches = 1 << 15;
    Metres spacing_;
    std::vector<float> stream_;
};

} // namespace

Curtain::Curtain(const Terrain& terrain, std::span<const Place> path, Metres reach) : row_height(reach / Slice::rows) {
    const Metres length = path_length(path);
    tops.reserve(Slice::columns);
    for (int column = 0; column < Slice::columns; ++column) {
        tops.push_back(terrain.surface(along_path(path, length * (column + 0.5) / Slice::columns)));
    }
}

std::vector<float> influence_on(const Curtain& curtain, std::span<const Field> fields) {
    const std::vector<Echo> echoes = echoes_near(curtain, fields);
    std::vector<float> image;
    Column column{};
    for (const Point top : curtain.tops) {
        sum_column(echoes, top, curtain.row_height, column);
        image.insert(image.end(), column.begin(), column.end());
    }
    return image;
}

std::vector<Field> blurred(std::vector<Field> fields, Metres blur) {
    for (Field& field : fields) {
        for (Gaussian& gaussian : field.gaussians) {
            const Point sharp = gaussian.sigma;
            const auto widened = [](Metres sigma, Metres by) { return std::sqrt(sigma * sigma + by * by); };
            gaussian.sigma = {widened(sharp.x, blur), widened(sharp.y, blur / 5), widened(sharp.z, blur)};
            gaussian.amplitude *= std::sqrt(sharp.y / gaussian.sigma.y);
        }
    }
    return fields;
}

namespace {

/// Adds the signatures of rock, gas and brine to a column of oil's echoes.
class Signatures {
public:
    Signatures(const Curtain& curtain, std::span<const Field> fields, const Features& features, const RadarType& radar)
        : rules_(features.rules), row_height_(curtain.row_height),
          tells_brine_(rules_.water_drive && tells_brine(*rules_.water_drive, radar)) {
        Field gas;
        Field brine{{features.brine.begin(), features.brine.end()}};
        for (const Field& field : fields) {
            if (field.drive) {
                std::vector<Gaussian>& bodies = (field.kind() == FieldKind::gas_cap ? gas : brine).gaussians;
                bodies.insert(bodies.end(), field.drive->bodies.begin(), field.drive->bodies.end());
            }
        }
        const auto seen = [&](const Field& body) {
            return echoes_near(curtain, radar.blur ? blurred({body}, *radar.blur) : std::vector{body});
        };
        gas_ = seen(gas);
        brine_ = seen(brine);
        // Each body by itself, since two that are near do not run together as fields do.
        for (const Gaussian& body : features.rock) {
            std::ranges::copy(echoes_near(curtain, std::array{Field{{body}}}), std::back_inserter(rock_));
        }
    }

    void mark(Point top, Column& echo, Column& noise, std::span<Substance> marks) const {
        const auto edge = static_cast<float>(rules_.geology.threshold);
        Column gas;
        Column brine;
        Rows rows = sum_column(gas_, top, row_height_, gas);
        rows.take_in(sum_column(brine_, top, row_height_, brine));
        for (int row = rows.first; row < rows.end; ++row) {
            const float oil = echo[row];
            if (oil < edge && gas[row] > edge) {
                marks[row] = Substance::gas;
                echo[row] = gas_brightness * gas[row];
            } else if (tells_brine_ && oil < edge && brine[row] > faintest_brine * edge) {
                marks[row] = Substance::brine;
                echo[row] = brine[row];
            } else if (!tells_brine_) {
                echo[row] = std::max(oil, brine[row]);
            }
        }
        shadow(top, echo, noise, marks);
    }

private:
    static constexpr float gas_brightness = 1.5F;
    static constexpr float faintest_brine = 0.8F;
    static constexpr float rock_echo = 0.7F;

    void shadow(Point top, Column& echo, Column& noise, std::span<Substance> marks) const {
        int first = Slice::rows;
        for (const Echo& body : rock_) {
            const float east = static_cast<float>(top.x) - body.x;
            const float south = static_cast<float>(top.z) - body.z;
            const float u = east * body.ux + south * body.uz;
            const float w = east * body.wx + south * body.wz;
            // A body's amplitude is twice the threshold.
            const float inside = 2 * std::numbers::ln2_v<float> - u * u - w * w;
            if (inside <= 0) {
                continue;
            }
            const auto middle = static_cast<float>((top.y - body.y) / row_height_);
            const float half = std::sqrt(inside) * body.rows_per_sigma;
            const int end = std::min(Slice::rows, static_cast<int>(std::lround(middle + half)));
            for (int row = std::max(0, static_cast<int>(std::lround(middle - half))); row < end; ++row) {
                marks[row] = Substance::rock;
                first = std::min(first, row);
            }
        }
        if (first == Slice::rows) {
            return;
        }
        const auto dimming = static_cast<float>(rules_.hard_rock->shadow);
        const auto noisier = static_cast<float>(rules_.hard_rock->shadow_noise);
        for (int row = first; row < Slice::rows; ++row) {
            echo[row] = marks[row] == Substance::rock ? rock_echo : echo[row] * dimming;
            noise[row] *= noisier;
        }
    }

    const RuleSet& rules_;
    Metres row_height_;
    bool tells_brine_;
    std::vector<Echo> gas_;
    std::vector<Echo> brine_;
    std::vector<Echo> rock_;
};

std::vector<Trace> traces_in(const Slice& slice, const Curtain& curtain) {
    constexpr Metres pitch = 24;
    std::vector<Trace> traces;
    std::optional<Place> last;
    for (int column = 0; column < Slice::columns; ++column) {
        const Place place = curtain.tops[column].place();
        if (last && distance(*last, place) < pitch) {
            continue;
        }
        last = place;
        for (int row = 0; row < Slice::rows; ++row) {
            const Substance mark = slice.mark(column, row);
            if (mark != Substance::none && (row == 0 || slice.mark(column, row - 1) != mark)) {
                traces.push_back({mark, place, row * curtain.row_height});
            }
            if (mark != Substance::none) {
                traces.back().bottom = (row + 1) * curtain.row_height;
            }
        }
    }
    return traces;
}

Slice develop(const Curtain& curtain, std::span<const Field> fields, const Signatures* signatures,
              const RadarType& radar, std::uint64_t seed) {
    // Speckle is plainly noise. Ghosts are the size of a small field, and are what makes a probe worth its price.
    static const Clutter speckle(2, 9);
    static const Clutter ghosts(9, 85);
    const std::uint64_t key = derive_seed(derive_seed(seed, "radar"), radar.id);
    const std::vector<Echo> echoes = echoes_near(curtain, fields);
    Column spread{};
    for (int row = 0; row < Slice::rows; ++row) {
        spread[row] = static_cast<float>(maths::mix(radar.surface_noise, radar.deep_noise, (row + 0.5) / Slice::rows));
    }

    Slice slice;
    slice.levels.reserve(std::size_t{Slice::columns} * Slice::rows);
    slice.marks.resize(signatures != nullptr ? std::size_t{Slice::columns} * Slice::rows : 0);
    Column column{};
    Column noise{};
    std::array<std::uint8_t, Slice::rows> levels{};
    for (const Point top : curtain.tops) {
        sum_column(echoes, top, curtain.row_height, column);
        const Clutter::Blend fine = speckle.under(key, top.place(), 0.6);
        const Clutter::Blend coarse = ghosts.under(key + 1, top.place(), 0.8);
        for (int row = 0; row < Slice::rows; ++row) {
            noise[row] = fine.at(row) + coarse.at(row);
        }
        if (signatures != nullptr) {
            signatures->mark(top, column, noise, std::span(slice.marks).subspan(slice.levels.size(), Slice::rows));
        }
        for (int row = 0; row < Slice::rows; ++row) {
            const float level = (column[row] + noise[row] * spread[row]) * (255 / Slice::full_scale) + 0.5F;
            column[row] = std::clamp(level, -1.0F, 255.0F);
        }
        // In two steps, and through these types, each is a few vector instructions on any processor.
        for (int row = 0; row < Slice::rows; ++row) {
            levels[row] = static_cast<std::uint8_t>(std::max<std::int16_t>(static_cast<std::int16_t>(column[row]), 0));
        }
        slice.levels.insert(slice.levels.end(), levels.begin(), levels.end());
    }
    return slice;
}

} // namespace

Slice take_slice(const Curtain& curtain, std::span<const Field> fields, const RadarType& radar, std::uint64_t seed) {
    return develop(curtain, fields, nullptr, radar, seed);
}

Slice take_slice(const Curtain& curtain, std::span<const Field> fields, const Features& features,
                 const RadarType& radar, std::uint64_t seed) {
    const RuleSet& rules = features.rules;
    if (!rules.hard_rock && !rules.gas_caps && !rules.water_drive) {
        return take_slice(curtain, fields, radar, seed);
    }
    const Signatures signatures(curtain, fields, features, radar);
    Slice slice = develop(curtain, fields, &signatures, radar, seed);
    slice.traces = traces_in(slice, curtain);
    if (std::ranges::count(slice.marks, Substance::none) == std::ssize(slice.marks)) {
        slice.marks = std::vector<Substance>();
    }
    return slice;
}

} // namespace wildcatter::sim
