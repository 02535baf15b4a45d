//! The new text of an edited game, with what stood round the old one.

use std::ops::Range;

use crate::formats::{GameFile, PdnFile, PdnLines, Problem, ReadGame, to_pdn};
use crate::game::{Game, NodeId};

/// The game in `text`, if that holds exactly one.
pub(super) fn read_one(text: &str) -> Option<ReadGame> {
    let file = GameFile::read(text.into()).ok()?;
    (file.count() == 1).then(|| file.game(0, None))
}

/// The comments that a title before a game and the text after it are read into.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct OuterComments {
    pub(super) first: String,
    pub(super) last: String,
}

impl OuterComments {
    /// Takes them out of `game`. A game without moves has only the first.
    pub(super) fn take(game: &mut Game) -> Self {
        let end = game.tree().main_line_end();
        let first = std::mem::take(&mut game.notes_mut(NodeId::ROOT).comment);
        Self { first, last: std::mem::take(&mut game.notes_mut(end).comment) }
    }
}

/// The text for `game` in the place of game `index` of `file`, which was read as `old`.
pub(super) fn rewrite(file: &PdnFile, index: usize, old: &ReadGame, game: &Game) -> String {
    let pdn = to_pdn(game, PdnLines::All);
    let text = |range: Range<usize>| file.decoded(range).replace("\r\n", "\n").replace('\r', "\n");
    if old.fault().is_some_and(|fault| !fault.leaves_a_game() || fault.problem == Problem::TooDeep) {
        // The moves that could not be read are in no game, so they stay as lines that readers pass over.
        return text(file.span(index)).trim().lines().map(|line| format!("% {line}\n")).collect::<String>() + &pdn;
    }
    if !file.is_document() {
        return pdn;
    }
    let margins = file.margins(index);
    let ignored = |part: Range<usize>| -> String {
        let lines = margins.ignored_lines.iter().filter(|line| part.contains(&line.start));
        lines.map(|line| as_lines(text(line.clone()))).collect()
    };
    let title = as_lines(text(margins.before.clone())) + &ignored(margins.before.end..margins.after.start);
    let no_title = ignored(0..margins.after.start);
    let footer = text(margins.after.clone());
    let no_footer = format!("\n{}", ignored(margins.after.clone()));
    let choices = [(&title, &footer), (&title, &no_footer), (&no_title, &footer), (&no_title, &no_footer)];
    let kept = choices.into_iter().find_map(|(before, after)| {
        without_loose_text(game, |game| format!("{before}{}{after}", file.respelt(index, &old.game, game)))
    });
    kept.unwrap_or_else(|| format!("{no_title}{}{no_footer}", pdn.trim_end()))
}

fn as_lines(text: String) -> String {
    if text.is_empty() || text.ends_with('\n') { text } else { text + "\n" }
}

/// `game` as it is `framed` by a title and a footer, if its comments still say what those say. It is then written
/// without their words, since reading puts them back.
fn without_loose_text(game: &Game, framed: impl Fn(&Game) -> String) -> Option<String> {
    let mut inner = game.clone();
    let whole = OuterComments::take(&mut inner);
    let loose = OuterComments::take(&mut read_one(&framed(&inner))?.game);
    let end = inner.tree().main_line_end();
    whole.last.strip_suffix(&loose.last)?.clone_into(&mut inner.notes_mut(end).comment);
    whole.first.strip_prefix(&loose.first)?.clone_into(&mut inner.notes_mut(NodeId::ROOT).comment);
    let text = framed(&inner);
    let as_read = |text: &str| read_one(text).filter(|it| it.fault.is_none()).map(|it| to_pdn(&it.game, PdnLines::All));
    (as_read(&text)? == to_pdn(game, PdnLines::All) || as_read(&text) == as_read(&to_pdn(game, PdnLines::All)))
        .then_some(text)
}
