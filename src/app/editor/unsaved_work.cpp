#include "app/editor/unsaved_work.hpp"

namespace wildcatter::app {

Draft UnsavedWork::draft() const {
    Draft draft = parse_draft(io::TomlFile("unsaved level", text), text);
    draft.heights = heights;
    return draft;
}

std::optional<UnsavedWork> read_unsaved_work(const io::Path& path) {
    if (std::error_code missing; !exists(path, missing)) {
        return std::nullopt;
    }
    const std::string text = io::read_file(path, 4 * io::max_toml_bytes);
    return io::naming(path.string(), [&] {
        const io::Document document = io::Document::parse(text);
        return io::decoded<UnsavedWork>(document.reader());
    });
}

void write_unsaved_work(const io::Path& path, const std::optional<UnsavedWork>& work) {
    if (work) {
        io::make_folder(path.parent_path());
        io::write_file(path, io::to_document(*work).text(2));
    } else {
        std::error_code missing;
        std::filesystem::remove(path, missing);
    }
}

} // namespace wildcatter::app
