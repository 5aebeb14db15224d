#pragma once

#include "wildcatter/ai/bot.hpp"

namespace wildcatter::ai {

/// The game as it looks to a bot that does without some of it: its tools are gone, and its rigs may not slant.
class Abstention {
public:
    Abstention(const CompanyView& whole, const Memory& memory);
    Abstention(const Abstention&) = delete;
    Abstention& operator=(const Abstention&) = delete;
    ~Abstention() = default;

    const CompanyView& view() const { return view_; }
    /// Drops or alters the commands that no missing tool has already ruled out.
    void censor(std::vector<Command>& commands) const;

private:
    const Memory& memory_;
    Briefing briefing_;
    Catalogue catalogue_;
    CompanyView view_;
};

} // namespace wildcatter::ai
