//! Entering a game that was played elsewhere, from its score sheet.

use super::behaviour::Behaviour;
use super::play::{Mode, Play};
use crate::app::action::{Action, PlayAction};
use crate::app::board::{Gesture, Prompt, Tone};
use crate::app::document::Edit;
use crate::app::job::Job;
use crate::app::settings::RuleSet;
use crate::app::shared::Shared;
use crate::game::{Game, NodeId, Standing};
use crate::library::Names;
use crate::rules::Side;
use crate::words::{self, Sentence, tr};

const MOST_COMPLETIONS: usize = 3;

#[derive(Clone, Debug)]
pub(crate) enum ScoreSheetInput {
    GoTo(NodeId),
    Name(Side, String),
    Complete(Side, String),
    Result(Standing),
}

pub(crate) struct ScoreSheet {
    pub(crate) play: Play,
    fills_captures: bool,
    /// The captures that have just filled themselves in, the earliest first. Whoever types them anyway is not wrong.
    filled: Vec<NodeId>,
    slip: Option<Slip>,
    /// The players of the open files.
    names: Names,
    reading_names: Option<Job<Names>>,
    /// Whose name is being typed, and the names that it may be the beginning of.
    pub(crate) completions: Option<(Side, Vec<String>)>,
}

/// A typed move that was refused.
struct Slip {
    text: String,
    cause: String,
    /// The next one was refused too, so the user's eyes are on the paper. A later move might fit in the wrong place.
    stops_typing: bool,
}

impl Slip {
    fn prompt(&self) -> Prompt {
        let cause = if self.stops_typing { tr!("sheet-stopped", cause = &self.cause) } else { self.cause.clone() };
        Prompt::new(Tone::Refused, Sentence::new(tr!("sheet-refused", text = &self.text), cause))
    }
}

impl ScoreSheet {
    /// It is of the same occasion as the game `before`, if that was a sheet too.
    pub(in crate::app) fn blank(rules: &RuleSet, before: &Game) -> Game {
        let mut game = Game::new(&rules.rules());
        for tag in ["Event", "Site", "Date", "Round"].into_iter().filter(|_| before.is_score_sheet) {
            game.details.extend(before.detail(tag).map(|value| (tag.to_owned(), value.to_owned())));
        }
        game.rules_name.clone_from(&rules.name);
        game.imported = true;
        game.is_score_sheet = true;
        game
    }

    pub(super) fn new(shared: &Shared) -> Self {
        let libraries: Vec<_> = shared.workspace.files().into_iter().map(|file| file.library().clone()).collect();
        let reading_names = Some(shared.jobs.spawn(move |worker| {
            if libraries.iter().all(|library| library.build_index(&mut |share| worker.watch(share)).is_some()) {
                worker.send(Names::of(&libraries));
            }
        }));
        Self {
            names: Names::default(),
            reading_names,
            completions: None,
            play: Play::new(Mode::ScoreSheet, shared),
            fills_captures: true,
            filled: Vec::new(),
            slip: None,
        }
    }

    pub(super) fn input(&mut self, input: ScoreSheetInput, shared: &mut Shared) {
        self.slip = None;
        self.completions = None;
        match input {
            ScoreSheetInput::GoTo(node) => self.play.browse(node, shared),
            ScoreSheetInput::Name(side, name) => {
                let names = self.names.completing(&name).take(MOST_COMPLETIONS).map(str::to_owned).collect();
                self.completions = Some((side, names));
                shared.edit(Edit::Name(side, name));
            }
            ScoreSheetInput::Complete(side, name) => shared.edit(Edit::Name(side, name)),
            ScoreSheetInput::Result(result) => shared.edit(Edit::Result(result)),
        }
    }

    /// Whether the typed text is the next of the captures that have filled themselves in.
    fn repeats_filled(&self, game: &Game) -> bool {
        let is_current = self.filled.last() == Some(&game.current());
        let before = self.filled.first().filter(|_| is_current).and_then(|&node| game.tree()[node].parent);
        before.is_some_and(|before| {
            let legal = game.rules().legal_moves(&game.tree()[before].position);
            legal.parse(self.play.board.typed()).is_ok() || !legal.abbreviated_by(self.play.board.typed()).is_empty()
        })
    }

    fn play_typed(&mut self, shared: &mut Shared) {
        let text = self.play.board.typed().to_owned();
        self.play.gesture(Gesture::PlayTyped, shared);
        let refusal = self.play.prompt(shared).filter(|prompt| prompt.tone == Tone::Refused);
        self.slip = refusal.map(|refusal| match self.slip.take() {
            Some(first) => Slip { stops_typing: true, ..first },
            None => Slip { text, cause: refusal.sentence.to_string(), stops_typing: false },
        });
        if self.is_stopped() {
            self.play.gesture(Gesture::Cancel, shared);
        }
    }

    fn is_stopped(&self) -> bool {
        self.slip.as_ref().is_some_and(|slip| slip.stops_typing)
    }

    fn fill_captures(&mut self, shared: &mut Shared) {
        self.filled.clear();
        while self.fills_captures
            && shared.game().next_on_line().is_none()
            && let [only] = *shared.game().legal_moves().as_slice()
            && only.is_capture()
        {
            let before = shared.game().current();
            self.play.play_for_user(only, shared);
            if shared.game().current() == before {
                return;
            }
            self.filled.push(shared.game().current());
        }
    }
}

impl Behaviour for ScoreSheet {
    fn inner(&self) -> Option<&dyn Behaviour> {
        Some(&self.play)
    }

    fn inner_mut(&mut self) -> Option<&mut dyn Behaviour> {
        Some(&mut self.play)
    }

    fn allows(&self, action: Action, shared: &Shared) -> bool {
        action == PlayAction::FillCaptures || self.play.allows(action, shared)
    }

    fn perform(&mut self, action: Action, shared: &mut Shared) {
        self.slip = None;
        if action == PlayAction::FillCaptures {
            self.fills_captures ^= true;
        } else {
            self.play.perform(action, shared);
        }
    }

    fn tick(&mut self, shared: &mut Shared) {
        self.play.tick(shared);
        if let Some(names) = Job::finish(&mut self.reading_names) {
            self.names = names;
        }
    }

    fn is_on(&self, action: Action) -> bool {
        if action == PlayAction::FillCaptures { self.fills_captures } else { self.play.is_on(action) }
    }

    fn gesture(&mut self, gesture: Gesture, shared: &mut Shared) {
        let gesture = if gesture == Gesture::Type(' ') && self.is_typing() { Gesture::PlayTyped } else { gesture };
        if gesture == Gesture::PlayTyped && self.repeats_filled(shared.game()) {
            self.filled.remove(0);
            return self.play.gesture(Gesture::Cancel, shared);
        }
        self.completions.take_if(|_| !matches!(gesture, Gesture::Hover(_)));
        let content = shared.document().stamps().content;
        match gesture {
            Gesture::Type(_) | Gesture::PlayTyped if self.is_stopped() => {}
            Gesture::PlayTyped => self.play_typed(shared),
            Gesture::Type(_) | Gesture::Backspace | Gesture::Hover(_) => self.play.gesture(gesture, shared),
            _ => {
                self.slip = None;
                self.play.gesture(gesture, shared);
            }
        }
        if shared.document().stamps().content != content {
            self.fill_captures(shared);
        }
    }

    /// Moves are entered as if they were typed, up to the first that is refused. Whole games open as anywhere else.
    fn paste(&mut self, text: &str, shared: &mut Shared) -> bool {
        const LONGEST: usize = 10_000;
        if text.contains('[') || text.len() > LONGEST || shared.game().current() == NodeId::ROOT {
            return false;
        }
        self.slip = None;
        let moves =
            text.split_whitespace().filter_map(|word| word.rsplit(['.', '…']).next()).filter(|word| !word.is_empty());
        for text in moves {
            let before = (shared.game().current(), self.filled.len());
            for gesture in text.chars().map(Gesture::Type).chain([Gesture::PlayTyped]) {
                self.gesture(gesture, shared);
            }
            if before == (shared.game().current(), self.filled.len()) {
                break;
            }
        }
        true
    }

    fn prompt(&self, shared: &Shared) -> Option<Prompt> {
        if let Some(slip) = self.slip.as_ref().filter(|_| !self.is_typing() && shared.notices.flash.is_none()) {
            return Some(slip.prompt());
        }
        let game = shared.game();
        let is_idle = !self.play.has_news(shared) && !game.legal_moves().is_empty();
        if !is_idle {
            return self.play.prompt(shared);
        }
        let (number, is_second_half) = game.tree().move_number(game.current());
        let player = words::side_name(game.position().turn());
        let lead = tr!("sheet-next", number = number + u32::from(is_second_half), player = player);
        let detail = if self.filled.last() == Some(&game.current()) {
            let moves: Vec<_> = self.filled.iter().map(|&node| words::typeset(&game.tree().text(node))).collect();
            tr!("sheet-filled", moves = moves.join(" "))
        } else if game.next_on_line().is_some() {
            tr!("sheet-earlier")
        } else {
            let example = game.legal_moves().iter().next().map(|first| game.legal_moves().short_text(first));
            tr!("sheet-how", example = example.unwrap_or_default().replace(['-', 'x'], ""))
        };
        Some(Prompt::new(Tone::Calm, Sentence::new(lead, detail)))
    }
}
