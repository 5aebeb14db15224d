#include "wildcatter/game/scores.hpp"

#include "wildcatter/io/archive.hpp"
#include "wildcatter/io/codec.hpp"

namespace wildcatter::game {

namespace {

struct ScoreFile {
    std::vector<HighScore> scores;
    WILDCATTER_FIELDS(scores)
};

const io::Format& score_format() {
    static const io::Format format{"wildcatter-scores", {}};
    return format;
}

} // namespace

bool enter_score(std::vector<HighScore>& scores, const HighScore& score) {
    const auto same_world = [&](const HighScore& other) { return other.world == score.world; };
    const auto place =
        std::ranges::find_if(scores, [&](const HighScore& other) { return other.summary.score < score.summary.score; });
    const auto rank = static_cast<std::size_t>(place - scores.begin());
    if (score.summary.score < 1 || rank >= max_high_scores || std::any_of(scores.begin(), place, same_world)) {
        return false;
    }
    std::erase_if(scores, same_world);
    scores.insert(scores.begin() + static_cast<std::ptrdiff_t>(rank), score);
    scores.resize(std::min(scores.size(), max_high_scores));
    return true;
}

std::vector<HighScore> read_scores(const io::Path& path) {
    std::error_code missing;
    if (!std::filesystem::exists(path, missing)) {
        return {};
    }
    const std::string text = io::read_file(path, io::mebibyte);
    return io::naming(path.string(), [&] {
        io::Document document = io::Document::parse(text);
        score_format().bring_up_to_date(document);
        return io::decoded<ScoreFile>(document.reader()).scores;
    });
}

void write_scores(const io::Path& path, const std::vector<HighScore>& scores) {
    io::Document document = score_format().stamp();
    io::encode(document.writer(), ScoreFile{scores});
    io::make_folder(path.parent_path());
    io::write_file(path, document.text(2) + "\n");
}

} // namespace wildcatter::game
