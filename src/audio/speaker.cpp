#include "wildcatter/audio/speaker.hpp"

#include <SDL.h>

namespace wildcatter::audio {
Speaker::Speaker(const io::Path& sounds) : bank_(sounds), mixer_(bank_) {
    for (const Bus bus : {Bus::effects, Bus::ambience, Bus::music}) {
        mixer_.set_volume(bus, 0);
    }
}

void Speaker::open() {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return;
    }
    SDL_AudioSpec wanted{.freq = sample_rate, .format = AUDIO_F32SYS, .channels = 2, .samples = 1024, .userdata = this};
    wanted.callback = [](void* user, Uint8* stream, int bytes) {
        auto& speaker = *static_cast<Speaker*>(user);
        const std::scoped_lock lock(speaker.mutex_);
        speaker.mixer_.mix({reinterpret_cast<float*>(stream), static_cast<std::size_t>(bytes) / sizeof(float)});
    };
    device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    if (is_open()) {
        SDL_PauseAudioDevice(device_, 0);
    } else {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
}

Speaker::~Speaker() {
    if (is_open()) {
        SDL_CloseAudioDevice(device_);
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
}

} // namespace wildcatter::audio
