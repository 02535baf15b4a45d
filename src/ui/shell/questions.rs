//! Questions. One stands over the column, never with a button under the pointer, and ignores clicks at first.

use egui::{Align2, Context, Frame, Id, Key, Modal, Modifiers, PointerButton, Pos2, Rect, Ui, Vec2, vec2};

use crate::app::{App, Question, Reply, file_name, library_title};
use crate::rules::Side;
use crate::ui::panels::Viewer;
use crate::ui::theme::size::{self, Spacing};
use crate::ui::theme::{Palette, text};
use crate::ui::widgets::{Button, ButtonStyle, Cut, Field, Text, paint_card, progress_bar};
use crate::words::{self, Sentence, sentence, tr};

/// How much of a problem's text is shown. The log has more.
const LONGEST_TEXT: usize = 500;

/// What the window remembers of the question that is open.
pub(super) struct Asked {
    title: String,
    since: f64,
    pointer: Option<Pos2>,
    path: String,
}

struct Dialog {
    words: Sentence,
    /// The first is the one that Enter presses. Escape always cancels.
    buttons: Vec<(Reply, String)>,
    extra: Option<Extra>,
}

enum Extra {
    Path(String),
    Progress(f32),
}

fn dialog(app: &App) -> Option<Dialog> {
    let asking = |words, buttons: &[(Reply, &str)]| Dialog {
        words,
        buttons: buttons.iter().map(|(reply, id)| (reply.clone(), tr!(id))).collect(),
        extra: None,
    };
    let cancel = (Reply::Cancel, "button-cancel");
    let Some(question) = app.question() else {
        let extra = Some(Extra::Progress(app.loading_progress()?));
        return Some(Dialog { extra, ..asking(tr!("opening").into(), &[cancel]) });
    };
    let game = app.game();
    Some(match question {
        Question::Unsaved(_) => {
            let file = app.shared.document.origin().save_file().map(file_name);
            let title = file.map_or_else(|| tr!("ask-unsaved"), |file| tr!("ask-unsaved.named", file = file));
            let detail = if app.keeps_copies() { tr!("ask-unsaved.detail") } else { tr!("ask-unsaved.for-good") };
            asking(
                Sentence::new(title, detail),
                &[(Reply::Confirm, "button-save"), (Reply::Discard, "button-discard"), cancel],
            )
        }
        Question::UnsavedLibrary(_) => {
            let file = app.shared.collection.as_ref().map(|collection| library_title(collection.file()));
            let words =
                Sentence::new(tr!("ask-unsaved.named", file = file.unwrap_or_default()), tr!("ask-unsaved.library"));
            asking(words, &[(Reply::Confirm, "button-save"), (Reply::Discard, "button-discard"), cancel])
        }
        Question::Remedy(remedy, _) => {
            let mut dialog = asking(remedy.question.clone(), &[cancel]);
            dialog.buttons.insert(0, (Reply::Confirm, remedy.button.clone()));
            dialog
        }
        Question::Replace { text, .. } => {
            asking(Sentence::new(tr!("replace-title"), text.clone()), &[(Reply::Confirm, "button-replace"), cancel])
        }
        Question::Path { purpose, title, suggestion } => {
            let confirm = if purpose.extension().is_none() { "button-open" } else { "button-save" };
            let words = Sentence::new(title.clone(), tr!("path-explanation"));
            Dialog {
                extra: Some(Extra::Path(suggestion.clone())),
                ..asking(words, &[(Reply::Confirm, confirm), cancel])
            }
        }
        Question::Resign => {
            // Enter plays on, so that no slip of the hand gives up a game.
            let mut dialog = asking(sentence!("ask-resign"), &[(Reply::Cancel, "action-play-on")]);
            let first = game.rules().first;
            for side in [first, !first].into_iter().filter(|&side| game.player(side).computer.is_none()) {
                dialog
                    .buttons
                    .push((Reply::Resigns(side), tr!("button-resigns", player = words::player_name(game, side))));
            }
            dialog
        }
        Question::DrawOffer => {
            let [white, black] = Side::BOTH.map(|side| words::player_name(game, side));
            let words = Sentence::new(tr!("ask-draw"), tr!("ask-draw.detail", white = white, black = black));
            asking(words, &[(Reply::Confirm, "button-accept"), (Reply::Cancel, "button-decline")])
        }
        Question::Problem(problem) => {
            let detail = words::shortened(&problem.to_string(), LONGEST_TEXT);
            asking(Sentence::new(tr!("problem-title"), detail), &[(Reply::Cancel, "button-close")])
        }
    })
}

pub(super) fn show(ui: &Ui, viewer: &mut Viewer, asked: &mut Option<Asked>) {
    let Some(dialog) = dialog(viewer.app) else {
        *asked = None;
        return;
    };
    let time = ui.input(|input| input.time);
    asked.take_if(|asked| asked.title != dialog.words.lead);
    let asked = asked.get_or_insert_with(|| {
        ui.memory_mut(|memory| memory.stop_text_input());
        let path = if let Some(Extra::Path(suggestion)) = &dialog.extra { suggestion.clone() } else { String::new() };
        Asked { title: dialog.words.lead.clone(), since: time, pointer: ui.pointer_latest_pos(), path }
    });
    let rect = dialog.place(ui, viewer.column, asked.pointer);
    let id = Id::unique("question");
    let area = Modal::default_area(id)
        .anchor(Align2::LEFT_TOP, rect.min - ui.content_rect().min)
        .fade_in(false)
        .accessible_name(&dialog.words.lead);
    let modal = Modal::new(id).area(area).frame(Frame::NONE).backdrop_color(Palette::of(ui).backdrop);
    let clicked = modal.show(ui, |ui| dialog.show(ui, rect.size(), asked, time)).inner;
    let reply = clicked.or_else(|| dialog.pressed_key(ui));
    let has_path = matches!(dialog.extra, Some(Extra::Path(_)));
    viewer.send_some(
        reply.map(|reply| if has_path && reply == Reply::Confirm { Reply::Path(asked.path.clone()) } else { reply }),
    );
}

impl Dialog {
    fn buttons_height(&self) -> f32 {
        self.buttons.len() as f32 * (size::TARGET + size::SMALL_GAP) - size::SMALL_GAP
    }

    /// The first place, in the column if possible, whose buttons are not where the pointer was.
    fn place(&self, ui: &Ui, column: Option<Rect>, pointer: Option<Pos2>) -> Rect {
        let spacing = Spacing::of(ui);
        let window = ui.content_rect().padded(spacing.margin, spacing.margin);
        let column = column.filter(|_| !matches!(self.extra, Some(Extra::Path(_)))).unwrap_or(window);
        let width = column.width().min(size::DIALOG_WIDTH);
        let inner = width - 2.0 * spacing.padding;
        let words = Text::new(&self.words.lead, text::TITLE).height(ui, inner)
            + Text::new(&self.words.detail, text::BODY).height(ui, inner);
        let extra = if self.extra.is_some() { size::TARGET + size::SMALL_GAP } else { 0.0 };
        let height = words + extra + self.buttons_height() + 2.0 * (spacing.padding + size::SMALL_GAP + size::NUDGE);
        let dialog = vec2(width, height.min(window.height()));
        let in_column = [Align2::CENTER_CENTER, Align2::CENTER_TOP, Align2::CENTER_BOTTOM]
            .map(|align| align.align_size_within_rect(dialog, column));
        let in_window = [Align2::LEFT_TOP, Align2::RIGHT_TOP, Align2::LEFT_BOTTOM]
            .map(|align| align.align_size_within_rect(dialog, window));
        let is_clear = |rect: &Rect| {
            let buttons = rect.with_min_y(rect.bottom() - spacing.padding - self.buttons_height());
            pointer.is_none_or(|pointer| !buttons.contains(pointer))
        };
        let on_screen = |rect: Rect| {
            rect.translate(vec2(0.0, (window.bottom() - rect.bottom()).min(0.0) + (window.top() - rect.top()).max(0.0)))
        };
        in_column.into_iter().chain(in_window).map(on_screen).find(is_clear).unwrap_or(in_window[0])
    }

    fn show(&self, ui: &mut Ui, dialog: Vec2, asked: &mut Asked, time: f64) -> Option<Reply> {
        let spacing = Spacing::of(ui);
        let (_, rect) = ui.allocate_space(dialog);
        ui.painter().add(ui.visuals().popup_shadow.as_shape(rect, size::RADIUS));
        paint_card(ui, rect, Palette::of(ui).card, false);
        let mut inner = rect.padded(spacing.padding, spacing.padding);
        let buttons = inner.cut_bottom(self.buttons_height(), size::SMALL_GAP);
        let extra = self.extra.as_ref().map(|extra| (extra, inner.cut_bottom(size::TARGET, size::SMALL_GAP)));
        let title = Text::new(&self.words.lead, text::TITLE);
        title.show(ui, inner.cut_top(title.height(ui, inner.width()), size::SMALL_GAP));
        Text::new(&self.words.detail, text::BODY).quiet().align(Align2::LEFT_TOP).show(ui, inner);
        match extra {
            Some((Extra::Progress(share), rect)) => progress_bar(ui, rect, *share),
            Some((Extra::Path(_), rect)) => path_field(ui, rect, &self.words.lead, &mut asked.path),
            None => {}
        }
        let is_settled = time - asked.since >= size::DOUBLE_CLICK_SECONDS;
        let mut clicked = None;
        for (index, ((reply, label), rect)) in
            self.buttons.iter().zip(buttons.rows(self.buttons.len(), size::SMALL_GAP)).enumerate()
        {
            let style = if index == 0 { ButtonStyle::Main } else { ButtonStyle::Plain };
            let response = Button::new(label, style).salt(&index.to_string()).show(ui, rect);
            if response.clicked() && (is_settled || !response.clicked_by(PointerButton::Primary)) {
                clicked = Some(reply.clone());
            }
        }
        clicked
    }

    fn pressed_key(&self, context: &Context) -> Option<Reply> {
        let pressed = |key| context.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        let has_focus = context.memory(|memory| memory.focused().is_some());
        let entered =
            self.buttons.first().filter(|_| !has_focus && pressed(Key::Enter)).map(|(reply, _)| reply.clone());
        entered.or_else(|| pressed(Key::Escape).then_some(Reply::Cancel))
    }
}

fn path_field(ui: &mut Ui, rect: Rect, name: &str, path: &mut String) {
    let typed = Field::new(path, name).labelled().show(ui, rect);
    if let Some(field) =
        typed.response.filter(|field| !field.lost_focus() && ui.memory(|memory| memory.focused().is_none()))
    {
        field.request_focus();
    }
    if let Some(text) = typed.text {
        *path = text;
    }
}
