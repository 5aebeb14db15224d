#pragma once

#include "wildcatter/sim/world.hpp"

namespace wildcatter::sim {

/// Caches the picture of one of a company's scans.
void develop_scan(World& world, std::size_t company, const Scan& scan);

/// Numbers a scan and keeps it. The oldest makes way for it if need be.
Scan& file_scan(World& world, std::size_t company, Scan scan);
/// Files and develops a new scan.
Scan& add_scan(World& world, std::size_t company, Scan scan);
void announce_scan(World& world, std::size_t company, const Scan& scan);

} // namespace wildcatter::sim
