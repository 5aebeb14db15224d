#include "wildcatter/audio/mixer.hpp"

#include <algorithm>
#include <cmath>

namespace wildcatter::audio {
namespace {

/// Equal power, so a sound is as loud in the middle as at a side.
std::array<float, 2> panned(float gain, float pan) {
    pan = std::clamp(pan, -1.0F, 1.0F);
    return {gain * std::sqrt((1 - pan) / 2), gain * std::sqrt((1 + pan) / 2)};
}

/// Leaves ordinary levels alone, and bends louder ones smoothly toward a ceiling below full scale.
float limited(float sample) {
    constexpr float knee = 0.6F;
    constexpr float room = 0.35F;
    const float excess = std::abs(sample) - knee;
    return excess <= 0 ? sample : std::copysign(knee + room * excess / (room + excess), sample);
}

} // namespace

Mixer::Stereo Mixer::target_of(const Voice& voice) const {
    const float volume = volumes_.at(static_cast<std::size_t>(voice.bus));
    return {voice.wanted[0] * volume, voice.wanted[1] * volume};
}

void Mixer::start(Voice voice) {
    // Cutting an old voice short would click, so a new one gives way instead.
    if (voices_.size() < most_voices || voice.loops) {
        voice.gain = voice.loops ? Stereo{} : target_of(voice);
        voices_.push_back(voice);
    }
}

void Mixer::play(std::string_view sound, float gain, float pan) {
    const Sound* wanted = &bank_[sound];
    const bool just_begun = std::ranges::any_of(
        voices_, [&](const Voice& voice) { return voice.sound == wanted && voice.position < 0.07 * sample_rate; });
    if (!just_begun) {
        start({wanted, Bus::effects, panned(gain, pan)});
    }
}

void Mixer::hold(std::string_view sound, Bus bus, float gain, float pan) {
    const auto voice = std::ranges::find(voices_, &bank_[sound], &Voice::sound);
    if (voice != voices_.end()) {
        voice->wanted = panned(gain, pan);
    } else {
        start({&bank_[sound], bus, panned(gain, pan), 1, true});
    }
}

void Mixer::set_music(std::string_view palette, float urgency) {
    const auto regional = std::ranges::find(bank_.regional, palette, &Score::id);
    score_ = regional != bank_.regional.end() ? &*regional : &bank_.score;
    urgency_ = std::clamp(urgency, 0.0F, 1.0F);
}

void Mixer::play_note(std::string_view sound, int semitones, float gain) {
    // The music leaves voices free for the game's own sounds.
    constexpr std::size_t kept_free = 4;
    const double speed = std::exp2(semitones / 12.0);
    if (voices_.size() + kept_free < most_voices) {
        start({&bank_[sound], Bus::music, panned(gain, static_cast<float>(semitones) / 40), speed, false,
               -next_step_ * speed});
    }
}

/// A finger-picked guitar: the bass walks the chord, and a sparse tune comes and goes above it.
void Mixer::compose(std::size_t frames) {
    const Score& score = *score_;
    const int key = static_cast<int>(2.5F * urgency_);
    while (next_step_ < static_cast<double>(frames)) {
        const std::size_t bar = step_ / 8;
        const std::size_t beat = step_ % 8;
        const std::vector<int>& chord = score.chords[bar % score.chords.size()];
        const bool has_tune = bar / score.chords.size() % 3 != 2 || urgency_ > 0;
        if (beat % 4 == 0) {
            play_note("string", key + chord[beat / 4] - 12, 0.8F);
        } else if (beat % 2 == 0 || dice_.chance(0.35 + 0.5 * urgency_)) {
            const int note = chord[1 + dice_.below(chord.size() - 1)];
            play_note("string", key + note, static_cast<float>(dice_.uniform(0.3, 0.5)));
        }
        if (has_tune && beat % 2 == 0 && dice_.chance(std::lerp(score.busy, 1.0F, urgency_))) {
            play_note(score.lead, key + chord[dice_.below(chord.size())] + 12, 0.42F + 0.2F * urgency_);
        }
        if (urgency_ > 0 && beat % 2 == 0) {
            play_note("brush", beat % 4 == 0 ? -7 : 0, urgency_);
        }
        next_step_ += sample_rate * 60.0 / (score.beats_per_minute * (1 + 0.4 * urgency_)) *
                      (step_++ % 2 == 0 ? score.swing : 1 - score.swing);
    }
    next_step_ -= static_cast<double>(frames);
}

void Mixer::add_voice(Voice& voice, std::span<float> out) const {
    constexpr float glide = 1 / (0.06F * sample_rate);
    const std::vector<float>& samples = voice.sound->samples;
    const auto length = static_cast<double>(samples.size());
    const Stereo target = target_of(voice);
    if (voice.loops && std::max({target[0], target[1], voice.gain[0], voice.gain[1]}) < 1e-5F) {
        return;
    }
    for (std::size_t frame = 0; frame + 1 < out.size() && voice.position < length; frame += 2) {
        if (voice.position >= 0) {
            const auto index = static_cast<std::size_t>(voice.position);
            const float sample = std::lerp(samples[index], samples[index + 1 == samples.size() ? 0 : index + 1],
                                           static_cast<float>(voice.position - static_cast<double>(index)));
            for (std::size_t side = 0; side < 2; ++side) {
                voice.gain[side] += (target[side] - voice.gain[side]) * glide;
                out[frame + side] += sample * voice.gain[side];
            }
        }
        voice.position += voice.speed;
        voice.position -= voice.loops && voice.position >= length ? length : 0;
    }
}

void Mixer::mix(std::span<float> out) {
    std::ranges::fill(out, 0.0F);
    compose(out.size() / 2);
    for (Voice& voice : voices_) {
        add_voice(voice, out);
    }
    std::erase_if(
        voices_, [](const Voice& voice) { return voice.position >= static_cast<double>(voice.sound->samples.size()); });
    std::ranges::transform(out, out.begin(), limited);
}

} // namespace wildcatter::audio
