#include "wildcatter/render/picture_cache.hpp"

namespace wildcatter::render {
GLuint PictureCache::get(const std::string& key, const std::function<io::ColourImage()>& paint) {
    Entry& entry = entries_[key];
    if (entry.texture.name() == 0) {
        const io::ColourImage image = paint();
        entry.texture = make_texture({image.width, image.height}, colour_format, GL_LINEAR, image.samples.data());
    }
    entry.used = true;
    return entry.texture.name();
}

void PictureCache::sweep() {
    std::erase_if(entries_, [](const auto& entry) { return !entry.second.used; });
    for (auto& [key, entry] : entries_) {
        entry.used = false;
    }
}

} // namespace wildcatter::render
