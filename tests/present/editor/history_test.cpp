#include "present/editor/history.hpp"
#include "ui/editor/form.hpp"

#include <gmock/gmock.h>

namespace wildcatter::test {

namespace {

TEST(History, TakesTypingInOneBoxAsOneStepAndForgetsWhatWasUndoneOnANewChange) {
    Draft draft;
    present::History history(draft);
    for (const char* title : {"A", "AB", "ABC"}) {
        draft.scenario.title = title;
        history.note(draft, "title");
    }
    history.note(draft);
    draft.scenario.title = "ABCD";
    history.note(draft, "title");
    EXPECT_EQ(history.undo().scenario.title, "ABC");
    EXPECT_EQ(history.undo().scenario.title, "");
    EXPECT_FALSE(history.can_undo());
    draft = history.redo();
    EXPECT_TRUE(history.can_redo());
    draft.scenario.seed = 9;
    history.note(draft);
    EXPECT_FALSE(history.can_redo());
    EXPECT_EQ(history.text(), "title = \"ABC\"\nseed = 9\n");
}

TEST(Figures, AreReadAsPeopleTypeThem) {
    using present::Unit;
    for (const char* typed : {"12000", "12,000", "12.000", "$12 000", "12\u00A0000 "}) {
        EXPECT_EQ(ui::read_figure(typed, Unit::dollars), 12'000) << typed;
    }
    EXPECT_EQ(ui::read_figure("6,5", Unit::price), 6.5);
    EXPECT_EQ(ui::read_figure("-300", Unit::dollars), -300);
    EXPECT_EQ(ui::read_figure("12:30", Unit::time), 750);
    EXPECT_EQ(ui::read_figure("2.5", Unit::time), 150);
    for (const char* typed : {"", "-", "lots", "1:2:3", "inf", "nan", "1e999"}) {
        EXPECT_FALSE(ui::read_figure(typed, Unit::time)) << typed;
    }
}

} // namespace

} // namespace wildcatter::test
