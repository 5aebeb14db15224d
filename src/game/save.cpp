#include "wildcatter/game/save.hpp"

#include "wildcatter/io/codec.hpp"
#include "wildcatter/io/errors.hpp"

namespace wildcatter::game {

void Save::check() const {
    require(rivals.size() == setup.rivalry.cast.size(), rivals, "must hold one memory for each rival");
    if (const auto fault = sim::validate(setup, state)) {
        throw BadField(&state, *fault);
    }
}

const io::Format& save_format() {
    // A change to what is saved adds a migration here and a fixture to tests/fixtures. Replays run these too.
    // Version 2 only adds members that may be left out.
    static const io::Format format{"wildcatter-save", {[](io::Document&) {}}};
    return format;
}

io::Document save_document(const Save& save) {
    io::Document document = save_format().stamp();
    io::encode(document.writer(), save);
    return document;
}

Save save_from(io::Document document) {
    save_format().bring_up_to_date(document);
    return io::decoded<Save>(document.reader());
}

void write_save(const io::Path& path, const Save& save) {
    io::write_file(path, io::pack(save_document(save)));
}

Save read_save(const io::Path& path) {
    const std::string bytes = io::read_file(path, io::max_archive_bytes);
    return io::naming(path.string(), [&] { return save_from(io::unpack(bytes)); });
}

} // namespace wildcatter::game
