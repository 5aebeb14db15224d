#include "wildcatter/app/gui.hpp"

#include "ui/canvas/imgui_versions.hpp"

#include <SDL.h>
#include <imgui.h>
#include <imgui_internal.h>

#if __has_include(<imgui_impl_sdl2.h>)
#include <imgui_impl_sdl2.h>
#else
#include <imgui_impl_sdl.h>
#endif

#include <utility>

namespace wildcatter::app {

Gui::Gui(const Window& window, const io::Path& fonts)
    : window_(window), typeface_(fonts),
      canvas_(typeface_,
              {[this](const std::string& key, const ui::Canvas::Paint& paint) { return pictures_.get(key, paint); },
               [this](glm::ivec4 box, ui::Rgba colour) {
                   masks_.push_back({box, colour});
                   mask_order_.push_back(ImGui::GetWindowDrawList()->VtxBuffer.size());
               }}) {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui_ImplSDL2_InitForOpenGL(window.handle(), window.context());
    ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
}

Gui::~Gui() {
    ImGui_ImplSDL2_Shutdown();
    ImGui::DestroyContext();
}

void Gui::type(const SDL_Event& event) {
    ImGui_ImplSDL2_ProcessEvent(&event);
}

bool Gui::is_typing() {
    return ImGui::GetIO().WantTextInput;
}

void Gui::stop_typing() {
    ImGui::ClearActiveID();
}

void Gui::point(std::optional<glm::vec2> pixel, bool pressed) {
    mouse_ = pixel;
    pressed_ = pressed;
}

ui::Canvas& Gui::begin(float ui_scale, float seconds) {
    const glm::vec2 size = window_.pixels();
    const float scale = ui::scale_for(size, ui_scale);
    if (typeface_.refresh(scale)) {
        upload_atlas();
    }
    pictures_.sweep();
    masks_.clear();
    mask_order_.clear();
    ImGui_ImplSDL2_NewFrame();

    // Everything is in true pixels, so text is sharp at any display scale.
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = {size.x, size.y};
    io.DisplayFramebufferScale = {1, 1};
    io.DeltaTime = std::max(seconds, 1e-4F);
    const glm::vec2 mouse = mouse_.value_or(glm::vec2(-FLT_MAX));
    // Lists move by whole rows, so a touchpad's fractions are saved up.
    const float wheel = std::trunc(wheel_);
    wheel_ -= wheel;
#if IMGUI_VERSION_NUM < 18700
    io.MousePos = {mouse.x, mouse.y};
    std::ranges::fill(io.MouseDown, false);
    io.MouseDown[0] = pressed_;
    io.MouseWheel = wheel;
#else
    // The back end queues the mouse too, and a trickle of both would fall ever further behind.
    io.ConfigInputTrickleEventQueue = false;
    io.AddMousePosEvent(mouse.x, mouse.y);
    io.AddMouseButtonEvent(0, pressed_);
    io.AddMouseWheelEvent(0, wheel);
#endif
    ImGui::NewFrame();
    canvas_.grant(std::exchange(wishes_, {.is_calm = wishes_.is_calm}));
    canvas_.begin(scale, seconds);
    return canvas_;
}

void Gui::upload_atlas() {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    unsigned char* pixels = nullptr;
    glm::ivec2 size{};
    atlas.GetTexDataAsRGBA32(&pixels, &size.x, &size.y);
    // It is all white, so only its alpha is kept.
    std::vector<unsigned char> cover(static_cast<std::size_t>(size.x) * size.y);
    for (std::size_t pixel = 0; pixel < cover.size(); ++pixel) {
        cover[pixel] = pixels[4 * pixel + 3];
    }
    atlas_ = render::make_texture(size, render::grey_format, GL_LINEAR, cover.data());
    glTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_SWIZZLE_RGBA,
                     std::array<GLint, 4>{GL_ONE, GL_ONE, GL_ONE, GL_RED}.data());
    // NOLINTNEXTLINE(performance-no-int-to-ptr): ImGui carries texture names in a pointer.
    atlas.SetTexID((ImTextureID)std::uintptr_t{atlas_.name()});
    ui::free_spent_data(atlas);
}

void Gui::end() {
    canvas_.end();
    ImGui::Render();
    // An input method, or a keyboard on the screen, is wanted only while a text box has the keyboard.
    const std::optional<ui::Rect>& box = canvas_.typing_box();
    if (box.has_value() == (SDL_IsTextInputActive() == SDL_TRUE)) {
        return;
    }
    if (box) {
        const ui::Rect units = box->scaled(1 / window_.to_pixels(1, 1).x);
        const SDL_Rect rect{static_cast<int>(units.x), static_cast<int>(units.y), static_cast<int>(units.w),
                            static_cast<int>(units.h)};
        SDL_SetTextInputRect(&rect);
        SDL_StartTextInput();
    } else {
        SDL_StopTextInput();
    }
}

render::HudPicture Gui::picture() const {
    render::HudPicture picture;
    const ImDrawData& data = *ImGui::GetDrawData();
    if (data.CmdListsCount == 0) {
        return picture;
    }
    // The canvas is ImGui's only window.
    const ImDrawList& list = *data.CmdLists[0];
    picture.corners.reserve(list.VtxBuffer.size());
    std::size_t layer = 0;
    for (const ImDrawVert& vertex : list.VtxBuffer) {
        while (layer < mask_order_.size() && mask_order_[layer] <= std::ssize(picture.corners)) {
            ++layer;
        }
        picture.corners.push_back({{vertex.pos.x, vertex.pos.y},
                                   {vertex.uv.x, vertex.uv.y},
                                   glm::unpackUnorm4x8(vertex.col),
                                   static_cast<float>(layer)});
    }
    for (const ImDrawCmd& command : list.CmdBuffer) {
        const glm::ivec4 clip{command.ClipRect.x, command.ClipRect.y, command.ClipRect.z, command.ClipRect.w};
        picture.batches.push_back({static_cast<GLuint>(std::bit_cast<std::uintptr_t>(command.GetTexID())),
                                   {clip.x, clip.y, std::max(0, clip.z - clip.x), std::max(0, clip.w - clip.y)},
                                   command.ElemCount});
        for (const ImDrawIdx index : std::span(list.IdxBuffer.Data + command.IdxOffset, command.ElemCount)) {
            picture.indices.push_back(command.VtxOffset + index);
        }
    }
    return picture;
}

} // namespace wildcatter::app
