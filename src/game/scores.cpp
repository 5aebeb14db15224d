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

const io::Format& progress_format() {
    static const io::Format format{"wildcatter-progress", {}};
    return format;
}

template <class Record>
Record read_record(const io::Format& format, const io::Path& path) {
    std::error_code missing;
    if (!std::filesystem::exists(path, missing)) {
        return {};
    }
    const std::string text = io::read_file(path, io::mebibyte);
    return io::naming(path.string(), [&] {
        io::Document document = io::Document::parse(text);
        format.bring_up_to_date(document);
        return io::decoded<Record>(document.reader());
    });
}

template <class Record>
void write_record(const io::Format& format, const io::Path& path, const Record& record) {
    io::Document document = format.stamp();
    io::encode(document.writer(), record);
    io::make_folder(path.parent_path());
    io::write_file(path, document.text(2) + "\n");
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
    return read_record<ScoreFile>(score_format(), path).scores;
}

void write_scores(const io::Path& path, const std::vector<HighScore>& scores) {
    write_record(score_format(), path, ScoreFile{scores});
}

Progress read_progress(const io::Path& path) {
    return read_record<Progress>(progress_format(), path);
}

void write_progress(const io::Path& path, const Progress& progress) {
    write_record(progress_format(), path, progress);
}

} // namespace wildcatter::game
