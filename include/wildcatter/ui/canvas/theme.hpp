#pragma once

#include <glm/glm.hpp>

#include <cstdint>

namespace wildcatter::ui {

/// sRGB and opacity, each from 0 to 1.
using Rgba = glm::vec4;

constexpr Rgba from_hex(unsigned rgb) {
    return {static_cast<float>(rgb >> 16U) / 255, static_cast<float>((rgb >> 8U) & 0xFFU) / 255,
            static_cast<float>(rgb & 0xFFU) / 255, 1};
}

inline Rgba faded(Rgba colour, float opacity) {
    return {glm::vec3(colour), colour.a * opacity};
}

namespace colour {
inline const Rgba panel = from_hex(0x1C1F24);
inline const Rgba raised = from_hex(0x2A2F37);
inline const Rgba sunken = from_hex(0x131519);
inline const Rgba edge = from_hex(0x414853);
inline const Rgba text = from_hex(0xF1EADB);
inline const Rgba muted = from_hex(0x9AA0A8);
inline const Rgba accent = from_hex(0xF2A93B);
inline const Rgba good = from_hex(0x6CC58A);
inline const Rgba bad = from_hex(0xE5604D);
inline const Rgba radar = from_hex(0x5CFF8F);
inline const Rgba water = from_hex(0x74B8D6);
} // namespace colour

/// Three sizes of text, the middle one in two weights; the game's name; and two sizes of icon.
enum class Face : std::uint8_t { small, body, strong, large, logo, icon, large_icon };

constexpr float size_of(Face face) {
    switch (face) {
    case Face::small: return 15;
    case Face::body:
    case Face::strong: return 17;
    case Face::large: return 25;
    case Face::logo: return 88;
    case Face::icon: return 14;
    case Face::large_icon: return 22;
    }
    return 0;
}

/// Code points of Fork Awesome.
enum class Icon : std::uint16_t {
    none = 0,
    film = 0xF008,
    list = 0xF03A,
    check = 0xF00C,
    close = 0xF00D,
    power = 0xF011,
    cog = 0xF013,
    home = 0xF015,
    clock = 0xF017,
    restart = 0xF021,
    road = 0xF018,
    truck = 0xF0D1,
    flag = 0xF024,
    picture = 0xF03E,
    pin = 0xF041,
    oil = 0xF043,
    play = 0xF04B,
    pause = 0xF04C,
    fast = 0xF04E,
    fastest = 0xF050,
    previous = 0xF053,
    next = 0xF054,
    info = 0xF05A,
    target = 0xF05B,
    ban = 0xF05E,
    up = 0xF062,
    down = 0xF063,
    plus = 0xF067,
    fire = 0xF06D,
    warning = 0xF071,
    shuffle = 0xF074,
    folder = 0xF07C,
    trophy = 0xF091,
    radar = 0xF09E,
    wrench = 0xF0AD,
    save = 0xF0C7,
    menu = 0xF0C9,
    money = 0xF0D6,
    undo = 0xF0E2,
    energy = 0xF0E7,
    hint = 0xF0EB,
    help = 0xF128,
    probe = 0xF175,
    sun = 0xF185,
    moon = 0xF186,
    bank = 0xF19C,
    layers = 0xF1B3,
    tank = 0xF1C0,
    trash = 0xF1F8,
    scan = 0xF1FE,
    chart = 0xF201,
    land = 0xF00A,
    rivals = 0xF0C0,
    gavel = 0xF0E3,
    deal = 0xF0EC,
    odds = 0xF200,
    search = 0xF002,
    star = 0xF005,
    lock = 0xF023,
    calendar = 0xF073,
    speech = 0xF075,
    /// Not in the font: the canvas draws these itself.
    derrick = 1,
    shovel = 2,
    helicopter = 3,
};

} // namespace wildcatter::ui
