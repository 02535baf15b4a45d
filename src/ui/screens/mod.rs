//! One screen for each activity.

mod course;
mod details;
mod exercise;
mod help;
mod home;
mod house_rules;
mod lesson;
mod person;
mod play;
mod problems;
mod puzzles;
mod review;
mod rules;
mod score_sheet;
mod set_up;
mod study;
mod who;

use egui::Ui;

use super::panels::Viewer;
use crate::app::activity::Activity;

pub(super) fn show(ui: &mut Ui, viewer: &mut Viewer) {
    if let rows @ [_, ..] = viewer.app.preview() {
        return study::show_preview(ui, viewer, rows);
    }
    match viewer.app.activity() {
        Activity::Home(home) => home::show(ui, viewer, home),
        Activity::Who(who) => who::show(ui, viewer, who),
        Activity::Person(page) => person::show(ui, viewer, page),
        Activity::HouseRules(form) => house_rules::show(ui, viewer, form),
        Activity::Play(play) => play::show(ui, viewer, play),
        Activity::Study(study) => study::show(ui, viewer, study),
        Activity::ScoreSheet(sheet) => score_sheet::show(ui, viewer, sheet),
        Activity::Details(form) => details::show(ui, viewer, form),
        Activity::SetUp(set_up) => set_up::show(ui, viewer, set_up),
        Activity::Rules(page) => rules::show(ui, viewer, page),
        Activity::Learn(course) => course::show(ui, viewer, course),
        Activity::Puzzles(puzzles) => puzzles::show(ui, viewer, puzzles),
        Activity::Problems(problems) => problems::show(ui, viewer, problems),
        Activity::Review(review) => review::show(ui, viewer, review),
        Activity::Help(page) => help::show(ui, viewer, page),
    }
}
