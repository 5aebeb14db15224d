#pragma once

#include "app/command_line/verbs.hpp"

namespace wildcatter::app {

struct Disturbances {
    int craters = 0;
    int scans = 0;
    int autosaves = 0;
    WILDCATTER_FIELDS(craters, scans, autosaves)
};

/// The game or the career that a scene shows, in its window.
std::unique_ptr<Application> open_scene(BenchScene scene, Launch launch);

/// From the click that opens a season in the middle of a career, to its first frame. It writes a file in `folder`.
double time_opening_a_season(Application& application, const io::Path& assets, const io::Path& folder);

/// Moves the camera to its place for this share of one lap. The title and a career's screens keep their own.
void fly(Application& application, double lap);

/// Blasts, scans and autosaves far more often than play would, so that they count in the slowest frames. The
/// search for a spot to blast is a player's work, so it is done here, and only what is returned is timed.
std::function<void()> plan_disturbance(Application& application, BenchScene scene, int frame, Disturbances& done);

} // namespace wildcatter::app
