#include "present/text/tr.hpp"
#include "ui/menus/screens.hpp"

namespace wildcatter::ui {

namespace {

/// The folders, then the heightmaps. A folder's path ends in a separator, which tells the two apart.
std::vector<io::Path> entries_of(const io::Path& folder) {
    std::vector<io::Path> entries;
    std::error_code unreadable;
    for (const auto& entry : std::filesystem::directory_iterator(folder, unreadable)) {
        const io::Path& path = entry.path();
        if (entry.is_directory(unreadable) && !path.filename().string().starts_with('.')) {
            entries.push_back(path / "");
        } else if (io::has_elevation_extension(path)) {
            entries.push_back(path);
        }
    }
    std::ranges::sort(entries, {}, [](const io::Path& path) { return std::pair(path.has_filename(), path); });
    return entries;
}

} // namespace

void draw_heightmap_browser(const Menus& menus, Rect /*heading*/, Rect room) {
    Canvas& canvas = menus.canvas;
    MenuMemory& memory = menus.memory;
    const std::vector<io::Path>& entries =
        memory.folder_entries ? *memory.folder_entries : memory.folder_entries.emplace(entries_of(memory.folder));
    std::optional<io::Path> entered;

    Rect bar = room.cut_top(32, 10);
    if (button(canvas, bar.cut_left(70, 10), {.label = tr("Up"), .icon = Icon::up, .name = "Up"})) {
        entered = memory.folder.parent_path();
    }
    canvas.text(bar, memory.folder.string(), {Face::body, colour::muted});
    if (entries.empty()) {
        placard(canvas, room, tr("There are no folders or heightmaps here."));
    }
    rows(canvas, room, 29, entries.size(), memory.first_row, [&](Rect row, std::size_t i) {
        const bool is_image = entries[i].has_filename();
        const io::Path path = is_image ? entries[i] : entries[i].parent_path();
        Rgba ink;
        const bool clicked = button_face(canvas, row, {.name = path.filename().string()}, ink);
        row = row.inset(8, 0);
        lead_icon(canvas, row, is_image ? Icon::picture : Icon::folder, is_image ? colour::accent : colour::muted);
        canvas.text(row, path.filename().string());
        if (clicked && is_image) {
            memory.draft.heightmap = path.string();
            memory.draft.heightmap_encoding.reset();
            memory.back();
        } else if (clicked) {
            entered = path;
        }
    });
    if (entered) {
        memory.folder = *entered;
        memory.folder_entries.reset();
        memory.first_row = 0;
    }
}

} // namespace wildcatter::ui
