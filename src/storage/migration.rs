//! Brings the recovery copies and matches of releases 0.1 and 0.2 into Our games.

use std::cmp::Reverse;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::bookmark::{Bookmark, FilePlace};
use super::error::SaveError;
use super::folders::{UserFolders, set_aside};
use super::games::{Fingerprint, open_games_to_edit};
use super::games_folder::GamesFolder;
use super::locked_file::{LockedFile, files_in};
use crate::formats::{Format, GameFile, PdnLines, ReadError, earlier_games, ron_options, to_pdn, to_save};
use crate::game::{Game, MATCH_TAG, Standing, carry_score, round_number};
use crate::library::GameId;

/// A recovery copy is a save file under a line of this and its header.
const HEADER_PREFIX: &str = "// Recovery copy: ";

#[derive(Default, Deserialize)]
#[serde(default)]
struct Header {
    /// It was on the board when its window ended.
    reopen: bool,
    /// Moves were tried in a game of a PDN file, and were never meant for that file.
    tried: bool,
    file: Option<(PathBuf, Fingerprint)>,
    bookmark: Option<PdnPlace>,
    /// The moves that Redo would play from the position on view.
    undone: Vec<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct PdnPlace {
    path: PathBuf,
    index: usize,
    count: usize,
    read_as: String,
    /// That of the game as PDN, as the file had it.
    game: Option<Fingerprint>,
}

/// Moves every recovery copy that no window is using. One that cannot be written stays for the next launch.
/// Returns where the damaged ones now are.
pub(crate) fn migrate_recovery_copies(home: &UserFolders) -> Vec<PathBuf> {
    let mut paths = files_in(&home.recovery, Format::Save.extension());
    paths.sort_by_cached_key(|path| Reverse(path.metadata().and_then(|found| found.modified()).ok()));
    let mut damaged = Vec::new();
    let mut moved = Vec::new();
    let mut bookmark = None;
    for claim in paths.iter().filter_map(|path| LockedFile::on(path)) {
        let Some(text) = GamesFolder::read_text(claim.path()) else { continue };
        let mut game = match GameFile::read(text.clone().into()).map(|file| file.game(0, None)) {
            Ok(read) if read.fault.is_none() => read.game,
            Err(ReadError::Newer(_)) => continue,
            _ => {
                damaged.push(set_aside(claim.path()));
                continue;
            }
        };
        let header =
            text.lines().next().and_then(|line| ron_options().from_str(line.strip_prefix(HEADER_PREFIX)?).ok());
        let header: Header = header.unwrap_or_default();
        add_undone_moves(&mut game, &header.undone);
        let place = if is_unplayed(&game) && header.file.is_none() && header.bookmark.is_none() {
            Bookmark { unplayed: Some(to_save(&marked(&game))), ..Bookmark::default() }
        } else {
            let Ok(name) = add_copy(&home.games, &marked(&game), claim.path()) else { continue };
            Bookmark { kept: Some(name), ..Bookmark::default() }
        };
        if header.reopen && bookmark.is_none() {
            bookmark = Some(Bookmark { in_file: place_in_file(header), ..place });
        }
        moved.push((claim, game));
    }
    // Only now, since a copy of an earlier game knows more than the PDN of it does.
    for (claim, game) in moved {
        if add_earlier_games(&home.games, &game).is_ok() {
            claim.remove().ok();
        }
    }
    bookmark.map(|bookmark| bookmark.write(home));
    damaged
}

/// Adds the games of a match that a save of format 2 holds as text, unless they are there already.
pub(crate) fn add_earlier_games(folder: &GamesFolder, game: &Game) -> Result<(), SaveError> {
    let mark = match_mark(game);
    let mut previous = None;
    for mut earlier in earlier_games(game) {
        // PDN has no place for the score so far.
        previous.iter().for_each(|previous| carry_score(previous, &mut earlier));
        let path = folder.path_of(&name_for(&earlier));
        earlier.imported = false;
        earlier.details.extend(mark.clone().map(|mark| (MATCH_TAG.to_owned(), mark)));
        if !path.exists() {
            GamesFolder::write(&LockedFile::on_new(path), &earlier)?;
        }
        previous = Some(earlier);
    }
    Ok(())
}

/// The mark of the match that `game` goes on with, in whichever way it says so.
pub(crate) fn match_mark(game: &Game) -> Option<String> {
    game.detail(MATCH_TAG).map(str::to_owned).or_else(|| Some(name_for(earlier_games(game).first()?)))
}

/// `game` with the mark of its match in the place of the earlier games.
pub(crate) fn marked(game: &Game) -> Game {
    let mut game = game.clone();
    if let Some(mark) = match_mark(&game) {
        game.set_detail(MATCH_TAG, mark);
    }
    game.earlier_games.clear();
    game
}

/// The same for a game and for the PDN of it inside any later game of its match.
fn name_for(game: &Game) -> String {
    let rules = game.rules();
    let moves = rules.line_text(game.start(), &game.moves().collect::<Vec<_>>()).join(" ");
    let names = game.players.iter().flat_map(|player| player.name.chars()).filter(|letter| letter.is_alphanumeric());
    let result = match Standing::from(game.result()) {
        Standing::WonBy(winner) => winner.index(),
        Standing::Drawn => 2,
        Standing::Unfinished => 3,
    };
    let facts = format!("{} {moves} {result} {}", rules.fen(game.start()), names.collect::<String>());
    let day = if game.detail("Date").is_some() { GamesFolder::day_of(game) } else { "0000-00-00".to_owned() };
    format!("{day}_{:09}_{}", round_number(game).unwrap_or(1), Fingerprint::of(facts.as_bytes()))
}

/// Returns its name. It keeps the time at which `copy` was written, which says how recent it is.
fn add_copy(folder: &GamesFolder, game: &Game, copy: &Path) -> Result<String, SaveError> {
    let mut name = name_for(game);
    let is_another =
        |path: &Path| path.exists() && GamesFolder::read(path).is_none_or(|it| to_save(&it) != to_save(game));
    if is_another(&folder.path_of(&name)) {
        name = format!("{name}_{}", GamesFolder::name_of(copy));
    }
    let claim = LockedFile::on_new(folder.path_of(&name));
    GamesFolder::write(&claim, game)?;
    let written = copy.metadata()?.modified()?;
    std::fs::File::options().write(true).open(claim.path()).and_then(|file| file.set_modified(written)).ok();
    Ok(name)
}

fn is_unplayed(game: &Game) -> bool {
    let has_notes = !game.root().comment().is_empty() || game.result().is_some();
    game.tree().all_with_taken_back().len() == 1 && !has_notes && !game.imported && !game.is_set_up()
}

fn add_undone_moves(game: &mut Game, moves: &[String]) {
    let mut node = game.current();
    game.edit_tree(|tree| {
        let end = tree.main_line_end();
        let known = tree.children(end).count();
        for text in moves {
            let legal = tree.rules().legal_moves(&tree[node].position);
            let Ok(played) = legal.parse(text) else { break };
            node = tree.find_or_add(node, &legal, played, None);
        }
        tree.taken_back_to = tree.stop_for(end).filter(|_| known == 0);
    });
}

/// With a fingerprint only if the file is as it was, so that the copy counts as an edit of it.
fn place_in_file(header: Header) -> Option<FilePlace> {
    let place = |path, fingerprint, read_as, index| FilePlace {
        path: Some(path),
        fingerprint,
        read_as,
        game: GameId::from_index(index),
    };
    if let Some((path, fingerprint)) = header.file {
        return Some(place(path, Some(fingerprint), String::new(), 0));
    }
    let PdnPlace { path, index, count, read_as, game } = header.bookmark.filter(|_| !header.tried)?;
    let (file, fingerprint) = open_games_to_edit(&path, None, &mut |_| ControlFlow::Continue(())).ok()?;
    let text = || to_pdn(&file.game(index, read_as.parse().ok()).game, PdnLines::All);
    let is_there =
        index < file.count() && game.map_or(count == file.count(), |it| it == Fingerprint::of(text().as_bytes()));
    Some(place(path, is_there.then_some(fingerprint), read_as, index))
}
