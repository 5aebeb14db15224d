#pragma once

#include "wildcatter/present/scene/scene.hpp"
#include "wildcatter/rules/view.hpp"

namespace wildcatter::present {
/// Adds the company's bores and core logs. They come from its view, so they can show no field that it has not found.
void draw_bores(Scene& scene, const Look& look, const CompanyView& view, float between);

/// Adds every company's wells as they stood at a tick, whether or not their rigs still stand.
void draw_holes(Scene& scene, const Look& look, const CompanyView& view, Tick tick, double depth_scale = 1);

Curtain hang_curtain(const CompanyView& view, const Scan& scan);

/// How deep the company has drilled or looked.
Metres deepest_knowledge(const CompanyView& view);
/// How far down the see-through view's box of rock goes.
Metres seen_through_depth(const CompanyView& view);

} // namespace wildcatter::present
