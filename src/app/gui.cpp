#include "wildcatter/app/gui.hpp"

#include <SDL.h>
#include <backends/imgui_impl_opengl3.h>
#include <imgui.h>

#if __has_include(<backends/imgui_impl_sdl2.h>)
#include <backends/imgui_impl_sdl2.h>
#else
#include <backends/imgui_impl_sdl.h>
#endif

namespace wildcatter::app {

Gui::Gui(const Window& window, const io::Path& fonts)
    : window_(window), typeface_(fonts),
      canvas_(typeface_,
              {[this](const std::string& key, const ui::Canvas::Paint& paint) { return pictures_.get(key, paint); },
               [this](glm::ivec4 box, ui::Rgba colour) { add_block(box, colour); }}) {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui_ImplSDL2_InitForOpenGL(window.handle(), window.context());
    ImGui_ImplOpenGL3_Init("#version 330 core");
}

Gui::~Gui() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplSDL2_Shutdown();
    ImGui::DestroyContext();
}

void Gui::type(const SDL_Event& event) {
    ImGui_ImplSDL2_ProcessEvent(&event);
}

bool Gui::is_typing() {
    return ImGui::GetIO().WantTextInput;
}

void Gui::point(std::optional<glm::vec2> pixel, bool pressed) {
    mouse_ = pixel;
    pressed_ = pressed;
}

ui::Canvas& Gui::begin(float ui_scale, float seconds) {
    const glm::vec2 size = window_.pixels();
    const float scale = ui::scale_for(size, ui_scale);
    if (typeface_.refresh(scale)) {
        ImGui_ImplOpenGL3_DestroyDeviceObjects();
    }
    pictures_.sweep();
    blocks_.clear();
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplSDL2_NewFrame();

    // Everything is in true pixels, so text is sharp at any display scale.
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = {size.x, size.y};
    io.DisplayFramebufferScale = {1, 1};
    io.DeltaTime = std::max(seconds, 1e-4F);
    const glm::vec2 mouse = mouse_.value_or(glm::vec2(-FLT_MAX));
    const float wheel = std::exchange(wheel_, 0);
#if IMGUI_VERSION_NUM < 18700
    io.MousePos = {mouse.x, mouse.y};
    std::ranges::fill(io.MouseDown, false);
    io.MouseDown[0] = pressed_;
    io.MouseWheel = wheel;
#else
    io.AddMousePosEvent(mouse.x, mouse.y);
    io.AddMouseButtonEvent(0, pressed_);
    io.AddMouseWheelEvent(0, wheel);
#endif
    ImGui::NewFrame();
    canvas_.begin(scale, seconds);
    return canvas_;
}

void Gui::add_block(glm::ivec4 box, ui::Rgba colour) {
    const auto overwrite = [](const ImDrawList* /*list*/, const ImDrawCmd* command) {
        const Block& block = *static_cast<const Block*>(command->UserCallbackData);
        glScissor(block.box.x, static_cast<int>(ImGui::GetIO().DisplaySize.y) - block.box.y - block.box.w, block.box.z,
                  block.box.w);
        glClearColor(block.colour.r, block.colour.g, block.colour.b, 1);
        glClear(GL_COLOR_BUFFER_BIT);
    };
    ImGui::GetWindowDrawList()->AddCallback(overwrite, &blocks_.emplace_back(Block{box, colour}));
}

std::vector<glm::ivec4> Gui::end() {
    canvas_.end();
    ImGui::Render();
    std::vector<glm::ivec4> boxes;
    for (const Block& block : blocks_) {
        // Most small blocks lie on a panel, which is already listed.
        if (block.colour == ui::colour::panel) {
            boxes.push_back(block.box);
        }
    }
    return boxes;
}

render::Counts Gui::draw() {
    ImDrawData* data = ImGui::GetDrawData();
    ImGui_ImplOpenGL3_RenderDrawData(data);
    render::Counts counts{static_cast<std::size_t>(data->TotalIdxCount / 3)};
    for (int list = 0; list < data->CmdListsCount; ++list) {
        counts.draw_calls += data->CmdLists[list]->CmdBuffer.size();
    }
    return counts;
}

} // namespace wildcatter::app
