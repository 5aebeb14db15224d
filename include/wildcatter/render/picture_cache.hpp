#pragma once

#include "wildcatter/render/gl.hpp"

#include <functional>
#include <map>
#include <string>

namespace wildcatter::render {
/// The textures of the HUD's pictures, each made when first asked for and dropped when no longer used.
class PictureCache {
public:
    GLuint get(const std::string& key, const std::function<io::ColourImage()>& paint);

    /// Drops what has not been asked for since the last call. Call it between frames.
    void sweep();

private:
    struct Entry {
        Texture texture;
        bool used = false;
    };

    std::map<std::string, Entry> entries_;
};

} // namespace wildcatter::render
