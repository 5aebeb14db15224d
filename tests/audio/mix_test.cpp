#include "support/careers.hpp"
#include "support/match.hpp"
#include "support/worlds.hpp"
#include "wildcatter/audio/soundscape.hpp"

#include <gtest/gtest.h>

#include <numeric>
#include <set>

namespace wildcatter::test {

namespace {

const audio::SoundBank& bank() {
    static const audio::SoundBank sounds(assets / "sounds.toml");
    return sounds;
}

std::vector<float> record(audio::Mixer& mixer, Seconds seconds) {
    std::vector<float> samples(2 * static_cast<std::size_t>(seconds * audio::sample_rate));
    mixer.mix(samples);
    return samples;
}

float peak_of(std::span<const float> samples) {
    return std::abs(std::ranges::max(samples, {}, [](float sample) { return std::abs(sample); }));
}

/// A click is a step between one sample of a channel and the next.
float largest_step(std::span<const float> samples) {
    float largest = 0;
    for (std::size_t i = 2; i < samples.size(); ++i) {
        largest = std::max(largest, std::abs(samples[i] - samples[i - 2]));
    }
    return largest;
}

TEST(Sounds, AreAudibleAndMeetSilenceOrTheirOwnStartSmoothly) {
    for (const audio::Sound& sound : bank().sounds) {
        EXPECT_GT(peak_of(sound.samples), 0.01) << sound.id;
        EXPECT_LT(std::abs(sound.samples.front() - sound.samples.back()), 0.1 * peak_of(sound.samples)) << sound.id;
    }
}

TEST(Mix, OfABusyGameAtFullVolumeNeverClips) {
    game::Game game = expert_game(1000);
    audio::Mixer mixer(bank());
    float peak = 0;
    for (int frame = 0; frame < 600; ++frame) {
        for (int tick = 0; tick < 24; ++tick) {
            game.step();
        }
        const audio::Listener listener{game.view().company.wells.back().plot.ground.place(), 130};
        for (const Event& event : game.take_events()) {
            audio::sound_event(mixer, listener, event);
        }
        audio::sound_surroundings(mixer, listener, game.view(), true, 0.5F);
        mixer.play("click", frame % 100 == 0 ? 30 : 0);
        peak = std::max(peak, peak_of(record(mixer, 0.05)));
    }
    EXPECT_GT(peak, 0.5);
    EXPECT_LT(peak, 1);
}

TEST(Mix, DoesNotClickWhenLoopsAndVolumesAreSwitchedAbruptly) {
    // On a steady level, any step in the output is the mixer's own.
    audio::SoundBank level = bank();
    level.sounds.push_back({"level", std::vector<float>(1000, 0.5F)});
    audio::Mixer mixer(level);
    mixer.set_volume(audio::Bus::music, 0);
    std::vector<float> all = record(mixer, 0.01);
    Random dice{12};
    for (int change = 0; change < 60; ++change) {
        const bool on = dice.chance(0.6);
        mixer.hold("level", audio::Bus::ambience, on ? 1 : 0, dice.chance(0.5) ? -1 : 1);
        mixer.set_volume(audio::Bus::ambience, dice.chance(0.8) ? 1 : 0);
        std::ranges::copy(record(mixer, 0.1), std::back_inserter(all));
    }
    EXPECT_GT(peak_of(all), 0.2);
    EXPECT_LT(largest_step(all), 0.005);
}

TEST(Mix, HasPumpsFadeWithDistanceAndEachBusItsOwnVolume) {
    sim::World world = flat_world({field_at({1000, 1000}, 100)});
    must(world, command::SetValve{sink_well(world, {1000, 1000}), true});
    run(world, 1);
    const auto heard = [&](Place from, std::array<float, 3> volumes) {
        audio::Mixer mixer(bank());
        for (std::size_t bus = 0; bus < volumes.size(); ++bus) {
            mixer.set_volume(static_cast<audio::Bus>(bus), volumes.at(bus));
        }
        audio::sound_surroundings(mixer, {from, 300}, world.view(), true, 0);
        return peak_of(record(mixer, 5));
    };
    EXPECT_GT(heard({1000, 1000}, {1, 0, 0}), 3 * heard({1900, 1900}, {1, 0, 0}));
    EXPECT_GT(heard({1900, 1900}, {0, 1, 0}), 0.005);
    EXPECT_GT(heard({1900, 1900}, {0, 0, 1}), 0.005);
    EXPECT_EQ(heard({1000, 1000}, {0, 0, 0}), 0);
}

TEST(Music, DiffersByRegionAndSwellsTowardTheBell) {
    const auto heard = [](const std::string& palette, float urgency) {
        audio::Mixer mixer(bank());
        mixer.set_music(palette, urgency);
        std::vector<float> samples;
        for (int block = 0; block < 200; ++block) {
            std::ranges::copy(record(mixer, 0.05), std::back_inserter(samples));
        }
        return samples;
    };
    const auto power = [](const std::vector<float>& samples) {
        return std::inner_product(samples.begin(), samples.end(), samples.begin(), 0.0);
    };
    std::set<std::vector<float>> tunes{heard("", 0)};
    for (const Region& region : career_rules().regions) {
        EXPECT_TRUE(tunes.insert(heard(region.palette, 0)).second) << region.name;
        EXPECT_GT(power(heard(region.palette, 1)), 1.3 * power(heard(region.palette, 0))) << region.name;
    }
    sim::World world = open_match();
    for (const auto& [seconds, urgency] : {std::pair(0, 0.0F), {1620, 0}, {1710, 0.5F}, {1782, 0.9F}}) {
        world.state.tick = to_ticks(seconds);
        EXPECT_FLOAT_EQ(audio::urgency_of(world.view()), urgency);
    }
}

TEST(Ending, InALossHasNoFanfare) {
    const auto heard = [](const std::function<void(audio::Mixer&)>& play) {
        audio::Mixer mixer(bank());
        play(mixer);
        return record(mixer, 1);
    };
    for (const bool wins : {true, false}) {
        sim::World world =
            flat_world({}, [&](WorldSetup& setup) { setup.goal = wins ? std::nullopt : std::optional(Goal{100}); });
        must(world, command::Retire{});
        EXPECT_EQ(heard([&](audio::Mixer& mixer) { audio::sound_event(mixer, {}, world.events.back()); }) ==
                      heard([](audio::Mixer& mixer) { mixer.play("fanfare"); }),
                  wins);
    }
}

} // namespace

} // namespace wildcatter::test
