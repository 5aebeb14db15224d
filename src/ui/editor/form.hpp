#pragma once

#include "present/goals/measures.hpp"
#include "ui/canvas/widgets.hpp"
#include "ui/editor/editor_screen.hpp"

#include <set>

namespace wildcatter::ui {

using present::Unit;

/// A row of a form. Its key is the scenario's, and so names its control and finds its mistakes.
struct Entry {
    std::string key;
    std::string label;
    std::string tip;
};

struct Scale {
    Unit unit = Unit::count;
    double low = 0;
    double high = 1e9;
    /// The least that a button moves it by. Money and oil take longer steps as they grow.
    double step = 1;
};

/// Lays rows out one under another, and draws those that are scrolled into view. A row that edits returns whether it
/// has.
class Form {
public:
    Form(const Editor& editor, Rect room);
    /// Adds the mistakes that belong on it, and that no row has shown.
    void finish(const std::function<bool(const std::string&)>& belongs);

    void heading(const std::string& text);
    /// With a button that removes what it heads. Returns whether that was pressed.
    bool heading(const Entry& entry);
    void note(const std::string& text, Rgba colour = colour::muted);
    void progress(double share);

    bool name(const Entry& entry, std::string& value, std::size_t max_bytes);
    bool text(const Entry& entry, std::string& value, std::size_t max_letters);
    /// A box as wide as the form, with all its text wrapped beneath if it is too long to show.
    bool prose(const Entry& entry, std::string& value, std::size_t max_letters);
    bool number(const Entry& entry, double& value, const Scale& scale);
    /// With a box to tick, which sets it to `usual`.
    bool number(const Entry& entry, std::optional<double>& value, const Scale& scale, double usual);
    /// Of a key of the rules or the catalogue, which has this value unless the draft changes it.
    bool tweak(const Entry& entry, double plain, const Scale& scale);
    bool tick(const Entry& entry, bool& on);
    /// Returns the option that has been picked from its list.
    std::optional<std::size_t> pick(const Entry& entry, const std::vector<std::string>& options, std::size_t chosen,
                                    const std::vector<std::string>& tips = {});
    /// Returns the one that was pressed.
    std::optional<std::size_t> buttons(const std::vector<Button>& row);
    bool button(const Button& one) { return buttons({one}).has_value(); }
    /// One of a list, which is marked if anything under its key is wrong.
    bool item(const Entry& entry, Icon icon, bool is_selected);

    /// Rows of their own for those at or under a key that have not been shown yet.
    void show_mistakes(const std::string& key);

private:
    /// Nothing if it is out of view.
    std::optional<Rect> next_row(const std::string& key = "");
    /// Scrolls to the next row, if this key is the one that is sought.
    void seek(const std::string& key);
    /// Returns the place for its control.
    Rect label(Rect row, const Entry& entry) const;
    bool spin(Rect rect, const std::string& key, double& value, const Scale& scale) const;
    bool has_mistake(const std::string& key) const;

    const Editor& editor_;
    Canvas& canvas_;
    float width_ = 0;
    std::vector<Rect> places_;
    std::size_t count_ = 0;
    std::optional<std::size_t> scroll_to_;
    std::set<const ShownMistake*> shown_;
};

void draw_open_list(const Editor& editor, Rect room);

/// What is typed, in the language's way or the plain one. A time is minutes, or minutes and seconds.
std::optional<double> read_figure(std::string text, Unit unit);

} // namespace wildcatter::ui
