#include "ui/editor/form.hpp"

#include "core/number_text.hpp"
#include "rules/goals/prose.hpp"
#include "wildcatter/present/text/amounts.hpp"

#include <cmath>

namespace wildcatter::ui {

namespace {

constexpr float form_row_height = 30;
constexpr float form_label_width = 138;
constexpr float note_line = 16;

bool has_fractions(Unit unit) {
    return unit == Unit::price || unit == Unit::megapascals;
}

std::string as_typed(double value, Unit unit) {
    if (unit == Unit::time) {
        const auto seconds = static_cast<std::int64_t>(std::clamp(value, 0.0, max_game_seconds));
        return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
    }
    return localised(fmt::format("{:.10g}", value));
}

std::string as_read(double value, Unit unit) {
    return unit != Unit::time && value >= 10'000 ? local_count(value) : as_typed(value, unit);
}

std::string sign_of(Unit unit) {
    switch (unit) {
    case Unit::barrels: return std::string(present::barrel_sign);
    case Unit::dollars:
    case Unit::price: return "$";
    case Unit::metres: return tr_in("sign for metres", "m");
    case Unit::flow: return tr("{0}/s", present::barrel_sign);
    case Unit::percent: return "%";
    default: return "";
    }
}

double stepped(double value, const Scale& scale, int way) {
    double step = scale.step;
    // Just inside the value, so that stepping down from a round number takes the shorter step.
    if (const double size = std::abs(value + way * scale.step / 2);
        (scale.unit == Unit::dollars || scale.unit == Unit::barrels) && size > 10 * step) {
        step = std::pow(10, std::floor(std::log10(size))) / 2;
    }
    const double steps = way > 0 ? std::floor(value / step + 1e-6) + 1 : std::ceil(value / step - 1e-6) - 1;
    return std::round(100 * steps * step) / 100;
}

bool tick_box(Canvas& canvas, Rect& row, float width, const Entry& entry, bool is_on) {
    Rect room = row.cut_left(width);
    canvas.tip(room, entry.tip);
    const bool is_clicked = canvas.touch(room, "Tick " + entry.key).clicked;
    const Rect box = Rect::around(room.cut_left(18, 6).centre(), {18, 18});
    canvas.fill(box, is_on ? colour::brass : colour::raised);
    canvas.frame(box, colour::walnut);
    if (is_on) {
        canvas.icon(box.centre(), Icon::check, colour::ink);
    }
    room.cut_right(4);
    canvas.text(room, entry.label, {Face::small});
    return is_clicked;
}

} // namespace

std::optional<double> read_figure(std::string text, Unit unit) {
    std::erase_if(text, [](char byte) {
        return byte == ' ' || byte == '$' || byte == '%' || static_cast<unsigned char>(byte) >= 0x80;
    });
    const std::size_t mark = text.find_last_of(",.");
    // Three digits after a mark are thousands, in a figure that has no use for thousandths.
    if (mark != std::string::npos && text.size() - mark == 4 && !has_fractions(unit)) {
        std::erase_if(text, [](char byte) { return byte == ',' || byte == '.'; });
    }
    std::ranges::replace(text, ',', '.');
    const auto whole = [](std::string_view digits) {
        double value = 0;
        const auto [stop, error] = number_from(digits.data(), digits.data() + digits.size(), value);
        return error == std::errc{} && stop == digits.data() + digits.size() && std::isfinite(value)
                   ? std::optional(value)
                   : std::nullopt;
    };
    const std::size_t colon = unit == Unit::time ? text.find(':') : std::string::npos;
    const std::optional<double> first = whole(std::string_view(text).substr(0, colon));
    const std::optional<double> seconds =
        colon == std::string::npos ? 0 : whole(std::string_view(text).substr(colon + 1));
    if (!first || !seconds) {
        return std::nullopt;
    }
    return unit == Unit::time ? std::round(60 * *first + *seconds) : *first;
}

Form::Form(const Editor& editor, Rect room) : editor_(editor), canvas_(editor.canvas) {
    // Every place that fits is kept, so that a row that has just been added is drawn at once.
    const auto fitting = static_cast<std::size_t>((room.h + 3) / (form_row_height + 3));
    rows(canvas_, room, form_row_height, std::max(fitting, editor.memory.row_count), editor.memory.first_row,
         [&](Rect row, std::size_t) { places_.push_back({row.x, row.y, room.w - 16, row.h}); });
    width_ = room.w - 16;
}

void Form::finish(const std::function<bool(const std::string&)>& belongs) {
    for (const ShownMistake& mistake : editor_.facts.mistakes) {
        if (belongs(mistake.key) && shown_.insert(&mistake).second) {
            seek(mistake.key);
            note(sentences({mistake.key, mistake.text()}, ": "), colour::bad);
        }
    }
    EditorMemory& memory = editor_.memory;
    memory.row_count = count_;
    if (scroll_to_ && (*scroll_to_ < memory.first_row || *scroll_to_ + 2 >= memory.first_row + places_.size())) {
        memory.first_row = *scroll_to_ - std::min<std::size_t>(*scroll_to_, 3);
    }
}

void Form::seek(const std::string& key) {
    if (!key.empty() && key == editor_.memory.sought) {
        editor_.memory.sought.clear();
        scroll_to_ = count_;
    }
}

std::optional<Rect> Form::next_row(const std::string& key) {
    const EditorMemory& memory = editor_.memory;
    seek(key);
    const std::size_t row = count_++;
    const std::size_t place = row - memory.first_row;
    return row >= memory.first_row && place < places_.size() ? std::optional(places_[place]) : std::nullopt;
}

bool Form::has_mistake(const std::string& key) const {
    return std::ranges::any_of(editor_.facts.mistakes,
                               [&](const ShownMistake& mistake) { return is_within_key(mistake.key, key); });
}

void Form::show_mistakes(const std::string& key) {
    for (const ShownMistake& mistake : editor_.facts.mistakes) {
        if (is_within_key(mistake.key, key) && shown_.insert(&mistake).second) {
            seek(mistake.key);
            note(mistake.text(), colour::bad);
        }
    }
}

Rect Form::label(Rect row, const Entry& entry) const {
    const Rect caption = row.cut_left(form_label_width - 4, 4);
    canvas_.tip(caption, entry.tip);
    canvas_.text(caption, entry.label, {Face::small, has_mistake(entry.key) ? colour::bad : colour::text});
    return row;
}

void Form::heading(const std::string& text) {
    if (std::optional<Rect> row = next_row()) {
        canvas_.fill(row->cut_bottom(1, 1), colour::edge);
        canvas_.text(row->cut_bottom(22), text, {Face::strong, colour::accent});
    }
}

bool Form::heading(const Entry& entry) {
    std::optional<Rect> row = next_row(entry.key);
    if (!row) {
        return false;
    }
    canvas_.fill(row->cut_bottom(1, 1), colour::edge);
    const bool is_removed = ui::button(canvas_, row->cut_right(28, 6).cut_bottom(26),
                                       {.icon = Icon::trash, .tip = tr("Remove"), .name = "Remove " + entry.key});
    canvas_.text(row->cut_bottom(22), entry.label, {Face::strong, colour::accent});
    return is_removed;
}

void Form::note(const std::string& text, Rgba colour) {
    const std::vector<std::string_view> lines = canvas_.wrap(text, Face::small, width_);
    for (std::size_t line = 0; line < lines.size(); line += 2) {
        if (const std::optional<Rect> row = next_row()) {
            Rect room{row->x, row->y + (lines.size() == 1 ? 7.0F : -1.0F), row->w, 2 * note_line};
            canvas_.text(room.cut_top(note_line, 0.5F), lines[line], {Face::small, colour});
            canvas_.text(room.cut_top(note_line), line + 1 < lines.size() ? lines[line + 1] : "",
                         {Face::small, colour});
        }
    }
}

void Form::progress(double share) {
    if (const std::optional<Rect> row = next_row()) {
        meter(canvas_, row->inset(0, 10), share, colour::old_brass);
    }
}

bool Form::name(const Entry& entry, std::string& value, std::size_t max_bytes) {
    const std::string before = value;
    if (const std::optional<Rect> row = next_row(entry.key)) {
        // A text from a file that is too long stays whole, until its author shortens it.
        canvas_.edit(entry.label.empty() ? *row : label(*row, entry), entry.key, value,
                     std::max(max_bytes, value.size()));
    }
    show_mistakes(entry.key);
    return value != before;
}

bool Form::text(const Entry& entry, std::string& value, std::size_t max_letters) {
    const std::size_t spare = max_letters - std::min(max_letters, letters_in(value));
    return name(entry, value, value.size() + max_letter_bytes * spare);
}

bool Form::prose(const Entry& entry, std::string& value, std::size_t max_letters) {
    heading(entry.label);
    const bool has_changed = text({entry.key}, value, max_letters);
    if (value.empty() || canvas_.width(value, Face::small) > width_ - 18) {
        note(value.empty() ? entry.tip : value);
    }
    return has_changed;
}

bool Form::spin(Rect rect, const std::string& key, double& value, const Scale& scale) const {
    const double before = value;
    const std::string range = tr("From {0} to {1}", as_read(scale.low, scale.unit), as_read(scale.high, scale.unit));
    canvas_.text(rect.cut_right(scale.unit == Unit::flow ? 30 : 20, 3), sign_of(scale.unit),
                 {Face::small, colour::muted});
    for (const int way : {-1, 1}) {
        const Rect end = way < 0 ? rect.cut_left(24, 2) : rect.cut_right(24, 2);
        if (ui::button(canvas_, end,
                       {.icon = way < 0 ? Icon::minus : Icon::plus, .name = (way < 0 ? "Less " : "More ") + key})) {
            value = std::clamp(stepped(value, scale, way), scale.low, scale.high);
        }
    }
    canvas_.tip(rect, sentences({scale.unit == Unit::time ? tr("Minutes and seconds") : "", range}, "\n"));
    const std::string shown = as_typed(value, scale.unit);
    std::string typed = shown;
    canvas_.edit(rect, key, typed, 24);
    if (const std::optional<double> read = typed != shown ? read_figure(typed, scale.unit) : std::nullopt) {
        value = std::clamp(has_fractions(scale.unit) ? *read : std::round(*read), scale.low, scale.high);
    }
    return value != before;
}

bool Form::number(const Entry& entry, double& value, const Scale& scale) {
    const std::optional<Rect> row = next_row(entry.key);
    const bool has_changed = row && spin(label(*row, entry), entry.key, value, scale);
    show_mistakes(entry.key);
    return has_changed;
}

bool Form::number(const Entry& entry, std::optional<double>& value, const Scale& scale, double usual) {
    const std::optional<double> before = value;
    if (std::optional<Rect> row = next_row(entry.key)) {
        if (tick_box(canvas_, *row, value ? form_label_width : row->w, entry, value.has_value())) {
            value = value ? std::nullopt : std::optional(usual);
        } else if (value) {
            spin(*row, entry.key, *value, scale);
        }
    }
    show_mistakes(entry.key);
    return value != before;
}

bool Form::tweak(const Entry& entry, double plain, const Scale& scale) {
    const double shown_as = scale.unit == Unit::percent ? 100 : 1;
    double value = shown_as * present::tweaked_number(editor_.draft(), entry.key, plain);
    const bool has_changed = number(entry, value, scale);
    if (has_changed) {
        present::tweak_number(editor_.draft(), entry.key, value / shown_as);
    }
    return has_changed;
}

bool Form::tick(const Entry& entry, bool& on) {
    std::optional<Rect> row = next_row(entry.key);
    const bool is_clicked = row && tick_box(canvas_, *row, row->w, entry, on);
    on = on != is_clicked;
    show_mistakes(entry.key);
    return is_clicked;
}

std::optional<std::size_t> Form::pick(const Entry& entry, const std::vector<std::string>& options, std::size_t chosen,
                                      const std::vector<std::string>& tips) {
    std::optional<OpenList>& list = editor_.memory.list;
    const bool is_open = list && list->key == entry.key;
    if (const std::optional<Rect> row = next_row(entry.key)) {
        Rect rect = entry.label.empty() ? *row : label(*row, entry);
        Rgba ink;
        if (button_face(canvas_, rect,
                        {.tip = chosen < tips.size() ? tips[chosen] : "", .name = entry.key, .selected = is_open},
                        ink)) {
            list = is_open ? std::nullopt : std::optional(OpenList{entry.key, options, tips, chosen});
        }
        rect = rect.inset(8, 0);
        canvas_.icon(rect.cut_right(10, 4).centre(), Icon::open_list, ink);
        const std::string shown = chosen < options.size() ? options[chosen] : tr("Choose one");
        canvas_.text(rect, shown, {Face::small, ink});
    }
    show_mistakes(entry.key);
    const std::optional<std::size_t> picked = is_open && list ? list->picked : std::nullopt;
    if (picked) {
        list.reset();
    }
    return picked < options.size() ? picked : std::nullopt;
}

std::optional<std::size_t> Form::buttons(const std::vector<Button>& row) {
    const std::optional<Rect> place = next_row();
    std::optional<std::size_t> pressed;
    for (std::size_t index = 0; place && index < row.size(); ++index) {
        const Rect rect = place->column(index, row.size(), 4);
        // A little lower than a row, it has the small type that the rest of the form has.
        pressed = ui::button(canvas_, rect.inset(0, 0.5F), row[index]) ? index : pressed;
    }
    return pressed;
}

bool Form::item(const Entry& entry, Icon icon, bool is_selected) {
    std::optional<Rect> row = next_row();
    Rgba ink;
    if (!row) {
        return false;
    }
    const bool is_clicked =
        button_face(canvas_, *row, {.tip = entry.tip, .name = "Item " + entry.key, .selected = is_selected}, ink);
    Rect room = row->inset(8, 0);
    const bool is_wrong = has_mistake(entry.key);
    lead_icon(canvas_, room, is_wrong ? Icon::warning : icon, is_wrong && !is_selected ? colour::bad : ink);
    canvas_.text(room, entry.label, {Face::small, ink});
    return is_clicked;
}

void draw_open_list(const Editor& editor, Rect room) {
    constexpr float pitch = 31;
    constexpr float column_width = 250;
    OpenList& list = *editor.memory.list;
    const std::size_t down =
        std::min(std::max<std::size_t>(1, list.options.size()), static_cast<std::size_t>((room.h - 56) / pitch));
    const std::size_t across = (list.options.size() + down - 1) / down;
    const std::size_t lines = across == 0 ? 1 : (list.options.size() + across - 1) / across;
    room.w = std::min(room.w, 24 + column_width * static_cast<float>(std::max<std::size_t>(1, across)));
    room.h = 56 + pitch * static_cast<float>(lines);
    Card card(editor.canvas, "List", room);
    Rect heading = card.room.cut_top(26, 8);
    const bool is_closed = button(editor.canvas, heading.cut_right(26, 6),
                                  {.icon = Icon::close, .tip = tr("Close  [Esc]"), .name = "Close"});
    editor.canvas.text(heading, list.options.empty() ? tr("There is none yet") : tr("Choose one"),
                       {Face::strong, colour::accent});
    for (std::size_t index = 0; index < list.options.size(); ++index) {
        Rect rect = card.room.column(index / lines, across, 4);
        rect = {rect.x, rect.y + pitch * static_cast<float>(index % lines), rect.w, pitch - 3};
        if (button(editor.canvas, rect,
                   {.label = list.options[index],
                    .tip = index < list.tips.size() ? list.tips[index] : "",
                    .name = fmt::format("Option {}", index),
                    .selected = index == list.chosen})) {
            list.picked = index;
        }
    }
    if (is_closed) {
        editor.memory.list.reset();
    }
}

} // namespace wildcatter::ui
