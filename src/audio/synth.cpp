#include "wildcatter/audio/synth.hpp"

#include "wildcatter/core/random.hpp"
#include "wildcatter/core/units.hpp"
#include "wildcatter/io/toml.hpp"

#include <fmt/format.h>

#include <cmath>
#include <numbers>

namespace wildcatter::audio {
namespace {

constexpr float cycle = 2 * std::numbers::pi_v<float>;
constexpr auto rate = static_cast<float>(sample_rate);

struct SoundFile {
    Score music;
    std::vector<Score> regions;
    std::vector<Recipe> sounds;
    WILDCATTER_FIELDS(music, regions, sounds)
};

class Oscillator {
public:
    Oscillator(Wave wave, Random& dice) : wave_(wave), dice_(dice) {}

    /// `progress` runs from 0 to 1 over the tone.
    float next(float hertz, float progress) {
        phase_ += hertz / rate;
        phase_ -= std::floor(phase_);
        switch (wave_) {
        case Wave::sine: return std::sin(cycle * phase_);
        case Wave::triangle: return 4 * std::abs(phase_ - 0.5F) - 1;
        // A string's overtones die away before its note does.
        case Wave::pluck: return std::sin(cycle * phase_ + 1.5F * std::exp(-7 * progress) * std::sin(cycle * phase_));
        case Wave::noise: break;
        }
        // A state-variable filter's band, scaled to about the loudness of a sine at any pitch.
        const float tuning = std::min(cycle * hertz / rate, 0.9F);
        low_ += tuning * band_;
        band_ += tuning * (static_cast<float>(dice_.uniform(-1, 1)) - low_ - band_);
        return 0.6F * (band_ + 0.5F * low_) / std::sqrt(tuning);
    }

private:
    Wave wave_;
    Random& dice_;
    float phase_ = 0;
    float low_ = 0;
    float band_ = 0;
};

void add_tone(std::vector<float>& samples, const Tone& tone, float start, Random& dice) {
    Oscillator oscillator(tone.wave, dice);
    const auto first = static_cast<std::size_t>(start * rate);
    const auto count = static_cast<std::size_t>(tone.length * rate);
    const float fade_out = tone.decay == 0 ? tone.attack : 0.25F * tone.length;
    for (std::size_t i = 0; i < count; ++i) {
        const float time = static_cast<float>(i) / rate;
        const float progress = time / tone.length;
        const float envelope =
            std::min({1.0F, time / tone.attack, (tone.length - time) / fade_out}) * std::exp(-tone.decay * progress);
        samples[(first + i) % samples.size()] +=
            tone.gain * envelope * oscillator.next(tone.pitch * std::pow(tone.glide, progress), progress);
    }
}

} // namespace

void Tone::check() const {
    require_within(pitch, 20, 8000);
    require_within(glide, 0.05, 4);
    require_within(gain, 0, 1);
    require_within(start, 0, 30);
    require_within(length, 0.01, 30);
    require_within(attack, 0.001, 15);
    require_within(decay, 0, 30);
    require_within(repeats, 1, 64);
    require_within(every, 0, 10);
}

void Recipe::check() const {
    require(loop == 0 || (loop >= 0.1F && loop <= 30), loop, "must be 0, or from 0.1 to 30");
    require_within(tones, 1, 32);
}

void Score::check() const {
    require_within(beats_per_minute, 20, 240);
    require_within(chords, 1, 64);
    require_within(swing, 0.3, 0.7);
    require_within(busy, 0, 1);
    for (const std::vector<int>& chord : chords) {
        require(chord.size() >= 2 && std::ranges::all_of(chord, [](int note) { return note >= -24 && note <= 24; }),
                chords, "each needs two or more notes, from -24 to 24");
    }
}

std::vector<float> synthesise(const Recipe& recipe) {
    float seconds = recipe.loop;
    for (const Tone& tone : recipe.tones) {
        seconds = recipe.loop > 0 ? seconds
                                  : std::max(seconds, tone.start + tone.every * static_cast<float>(tone.repeats - 1) +
                                                          tone.length + 0.01F);
    }
    std::vector<float> samples(static_cast<std::size_t>(seconds * rate));
    Random dice{derive_seed(0, recipe.id)};
    for (const Tone& tone : recipe.tones) {
        for (int repeat = 0; repeat < tone.repeats; ++repeat) {
            add_tone(samples, tone, tone.start + tone.every * static_cast<float>(repeat), dice);
        }
    }
    return samples;
}

SoundBank::SoundBank(const io::Path& file) {
    const io::TomlFile toml(file);
    const auto contents = toml.as<SoundFile>(io::Missing::keep_default);
    score = contents.music;
    if (score.chords.empty()) {
        toml.fail({"music", "is missing"});
    }
    for (const Recipe& recipe : contents.sounds) {
        sounds.push_back({recipe.id, synthesise(recipe)});
    }
    regional = contents.regions;
    std::vector<std::string_view> needed{"click", "refusal",    "build",  "demolish",  "strike",   "ping",    "engine",
                                         "bump",  "telegraph",  "till",   "good_news", "bad_news", "fanfare", "drill",
                                         "pump",  "day",        "night",  "string",    "lament",   "rotor",   "gusher",
                                         "fire",  "blast",      "launch", "shovel",    "siren",    "brush",   "coins",
                                         "gavel", "brass_band", "medal",  score.lead};
    for (const Score& region : regional) {
        if (region.chords.empty()) {
            toml.fail({"regions", "each needs chords"});
        }
        needed.emplace_back(region.lead);
    }
    for (const std::string_view id : needed) {
        if (find_id(sounds, id) == nullptr) {
            toml.fail({"sounds", fmt::format("has none called \"{}\"", id)});
        }
    }
}

const Sound& SoundBank::operator[](std::string_view id) const {
    return *find_id(sounds, id);
}

} // namespace wildcatter::audio
