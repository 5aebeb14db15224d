#pragma once

#include "wildcatter/present/advice/advice.hpp"
#include "wildcatter/present/controls/desk.hpp"

namespace wildcatter::present {

/// What the tutorial teaches, in its usual order.
enum class Lesson : std::uint8_t { seep, road, sale, radar, probe, field, energy, finish };

struct Instruction {
    Lesson lesson = Lesson::seep;
    /// One short sentence.
    std::string text;
    /// What to point at: a control by name, a place on the land, a line to draw or a spot on the scan that is open.
    std::string control;
    std::optional<Place> place;
    std::vector<Place> line;
    std::optional<Aim> echo;
    /// What following it comes to, in one click or several; unset while there is only waiting to do.
    std::optional<Command> command;
};

/// The next thing to do in a game with a tutorial. It keeps no count of steps, but looks for the first thing that the
/// company lacks, so no order of play, mistake or save can lose its place.
Instruction next_instruction(const CompanyView& view, const Desk& desk);

} // namespace wildcatter::present
