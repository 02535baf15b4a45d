//! The games that have left the board, and can be carried on with.

use std::ops::ControlFlow;
use std::time::SystemTime;

use crate::game::Game;
use crate::rules::{Position, Rules, Side};
use crate::storage::{RecoveryCopy, RecoveryFolder, open_games};
use crate::words::{self, Sentence, tr};

/// How many unfinished games get a picture.
const MOST_PICTURES: usize = 4;
/// A larger copy is not read only for its picture.
const LARGEST_PICTURED: u64 = 1 << 20;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct RecentGame {
    pub(crate) copy: RecoveryCopy,
    /// No file of the user's holds it.
    pub(crate) is_only_copy: bool,
    /// `None` if it is finished, or not among the latest.
    pub(crate) picture: Option<GamePicture>,
}

/// An unfinished game at a glance.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct GamePicture {
    pub(crate) rules: Rules,
    pub(crate) position: Position,
    rules_name: String,
    /// White's and Black's; empty if they have none.
    names: [String; 2],
    move_number: u32,
}

impl GamePicture {
    /// `None` for a game that has not begun or is over.
    pub(crate) fn of(game: &Game) -> Option<Self> {
        (game.is_in_progress() && game.line().len() > 1).then(|| Self {
            rules: *game.rules(),
            position: *game.position(),
            rules_name: words::shortened(&game.rules_name, words::LONGEST_NAME),
            names: Side::BOTH.map(|side| words::shortened(game.player_name(side), words::LONGEST_NAME)),
            move_number: game.node().ply / 2 + 1,
        })
    }

    pub(crate) fn title(&self) -> String {
        words::short_rules_name(&self.rules, &self.rules_name)
    }

    /// Who is playing, or else whose turn it is.
    pub(crate) fn players(&self) -> String {
        let names: Vec<_> = self.names.iter().map(String::as_str).filter(|name| !name.is_empty()).collect();
        if names.is_empty() {
            tr!("recent-turn", player = words::side_name(self.position.turn()))
        } else {
            names.join(" – ")
        }
    }

    pub(crate) fn progress(&self, age: String) -> String {
        tr!("recent-progress", number = self.move_number, age = age)
    }
}

impl RecentGame {
    /// Tidies `folder`, and lists what is left, the newest first.
    pub(super) fn all_in(folder: &RecoveryFolder) -> Vec<Self> {
        let mut pictures = 0;
        let describe = |copy: RecoveryCopy| {
            let is_only_copy = copy.header.as_ref().is_some_and(|header| header.unsaved || header.is_orphan());
            let picture = (pictures < MOST_PICTURES).then(|| read_picture(&copy)).flatten();
            pictures += usize::from(picture.is_some());
            (is_only_copy || picture.is_some()).then_some(Self { copy, is_only_copy, picture })
        };
        folder.tidy().into_iter().filter_map(describe).collect()
    }

    pub(crate) fn age(&self) -> String {
        match SystemTime::now().duration_since(self.copy.written).unwrap_or_default().as_secs() / 60 {
            minutes @ 0..60 => tr!("age-minutes", count = minutes),
            minutes @ 60..1440 => tr!("age-hours", count = minutes / 60),
            minutes => tr!("age-days", count = minutes / 1440),
        }
    }

    /// Its two lines in the Recent menu.
    pub(crate) fn description(&self) -> Sentence {
        let header = self.copy.header.clone().unwrap_or_default();
        let variant = header.variant.parse().map(words::variant_name).unwrap_or_default();
        let names: Vec<_> = header.players.into_iter().filter(|name| !name.is_empty()).collect();
        let name = if names.is_empty() { variant } else { format!("{} · {variant}", names.join(" – ")) };
        Sentence::new(name, tr!("recent-game", moves = header.plies.div_ceil(2), age = self.age()))
    }
}

fn read_picture(copy: &RecoveryCopy) -> Option<GamePicture> {
    copy.path.metadata().ok().filter(|file| file.len() <= LARGEST_PICTURED)?;
    let (file, _) = open_games(&copy.path, &mut |_| ControlFlow::Continue(())).ok()?;
    GamePicture::of(&file.game(0, None).game)
}
