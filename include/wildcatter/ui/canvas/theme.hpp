#pragma once

#include <glm/glm.hpp>

#include <array>
#include <cstdint>
#include <utility>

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

/// docs/developers/look.md says how these are used.
namespace colour {

/// The materials, which are the same wherever they are drawn.
inline const Rgba ink = from_hex(0x211A15);
inline const Rgba chalk = from_hex(0xF8F0DC);
inline const Rgba brass = from_hex(0xE0AB45);
inline const Rgba old_brass = from_hex(0x966B22);
inline const Rgba walnut = from_hex(0x45331F);
inline const Rgba sealing_wax = from_hex(0xA5321F);

/// The roles, as they are on paper.
inline const Rgba panel = from_hex(0xF1E6CB);
inline const Rgba raised = from_hex(0xFCF6E6);
inline const Rgba sunken = from_hex(0xE4D5B2);
inline const Rgba edge = from_hex(0xBCA67A);
inline const Rgba text = from_hex(0x2B2119);
inline const Rgba muted = from_hex(0x62513B);
inline const Rgba accent = from_hex(0x8A440F);
inline const Rgba good = from_hex(0x27612F);
inline const Rgba bad = from_hex(0xA02A18);
inline const Rgba radar = from_hex(0x1B6136);
inline const Rgba water = from_hex(0x1B5A80);

/// Each role, and its colour on ink.
inline const std::array<std::pair<Rgba, Rgba>, 11> on_ink{{{panel, from_hex(0x281F19)},
                                                           {raised, from_hex(0x41342A)},
                                                           {sunken, from_hex(0x17120E)},
                                                           {edge, from_hex(0x63503B)},
                                                           {text, from_hex(0xF5ECD6)},
                                                           {muted, from_hex(0xC2B193)},
                                                           {accent, from_hex(0xF2BC50)},
                                                           {good, from_hex(0x93D692)},
                                                           {bad, from_hex(0xFF8468)},
                                                           {radar, from_hex(0xB4E6A0)},
                                                           {water, from_hex(0x8CC8E4)}}};

/// Bronze, silver and gold.
inline const std::array<Rgba, 3> medals{from_hex(0xC4824E), from_hex(0xC3C9D1), from_hex(0xF5C636)};

} // namespace colour

/// What lies behind: the paper of a panel, or the ink of a bar. The land and pictures count as ink.
enum class Backing : std::uint8_t { paper, ink };

/// Two sizes of plain text; four of the display typeface, of which `logo` has only capitals; and two sizes of icon.
/// `tiny` is only for text that would not fit otherwise.
enum class Face : std::uint8_t { small, body, strong, large, logo, icon, large_icon, headline, tiny };

constexpr float size_of(Face face) {
    switch (face) {
    case Face::small: return 15;
    case Face::body:
    case Face::strong: return 17;
    case Face::large: return 25;
    case Face::logo: return 56;
    case Face::icon: return 14;
    case Face::large_icon: return 22;
    case Face::headline: return 38;
    case Face::tiny: return 13;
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
    newspaper = 0xF1EA,
    more = 0xF141,
    pencil = 0xF040,
    globe = 0xF0AC,
    book = 0xF02D,
    minus = 0xF068,
    redo = 0xF01E,
    eraser = 0xF12D,
    move = 0xF047,
    share = 0xF045,
    tree = 0xF1BB,
    open_list = 0xF0D7,
    /// Not in the font: the canvas draws these itself.
    derrick = 1,
    shovel = 2,
    helicopter = 3,
};

} // namespace wildcatter::ui
