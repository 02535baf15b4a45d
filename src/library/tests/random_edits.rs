//! Random edits lose no game. `DRAUGHTS_PDN_FOLDER` names a folder of more files to try them on.

use std::fs;

use fastrand::Rng;

use super::{annotate, open, play_at_random};
use crate::formats::{GameFile, PdnLines, ReadGame, to_pdn};
use crate::game::Game;
use crate::library::rewrite::OuterComments;
use crate::library::{Encoding, GameId, Library, WriteError};
use crate::rules::Variant;

const AWKWARD_GAMES: [&str; 16] = [
    "[Event \"Club\"]\n[White \"Élève A\"]\n[Result \"2-0\"]\n1. 32-28 19-23 2. 28x19 14x23 2-0",
    "[Event \"No result\"]\n1. 33-28 18-23 2. 39-33",
    "[Event \"No moves\"]\n[Result \"*\"]\n*",
    "[Event \"Open brace\"]\n1. 31-27 {never closed 17-22",
    "[Event \"Stray brace\"]\n1. 31-27 } 17-21 *",
    "[Event \"Open bracket\"]\n1. 31-26 (1. 32-28 19-23",
    "[Event \"Bad move\"]\n1. 32-28 19-23 2. 28-22 17x28 0-2",
    "[GameType \"77\"]\n1. 99-98 *",
    "[FEN \"W:W99\"]\n1. 32-28 *",
    "[GameType \"21\"]\n1. 11-15 {A comment} 23-19 (22-18 15x22) 1/2-1/2",
    "[FEN \"W:W22:B1\"]\n1. 22-18 *",
    "% A remark\n[GameType \"25\"]\n1. c3-d4 f6-e5 *\n% Another",
    "Player A - Player B\n1. 34-30 20-25 2. 32-28 25x34 1-1\nA quick draw.",
    "1. 32-28 18-23 2. 33-29 23x32 3. 37x28",
    "1. c3-d4 f6-g5 2. b2-c3 g7-f6 1-0",
    "32-28 17-22 28x17 11x22 37-32 2-0",
];

/// All of a game but the comments that loose text between two games goes into.
fn essence(mut read: ReadGame) -> (String, bool) {
    OuterComments::take(&mut read.game);
    (to_pdn(&read.game, PdnLines::All), read.fault.is_some())
}

fn edit_at_random(library: &mut Library, random: &mut Rng) {
    let ids: Vec<_> = library.ids().collect();
    let chosen = ids[random.usize(..ids.len())];
    let mut game = Game::new(random.choice(Variant::ALL).unwrap().rules());
    play_at_random(&mut game, random.usize(..20), random);
    random.choice(["", "Player A", "Élève B", "Игрок В"]).unwrap().clone_into(&mut game.players[0].name);
    match random.u8(..5) {
        0 | 1 if ids.len() > 1 => library.delete(chosen),
        2 => annotate(library, chosen, " A note"),
        3 => library.replace(chosen, &game),
        _ => drop(library.add(&game)),
    }
}

/// Saves as a user would who says yes to each question, and checks the file against the games.
fn save_and_check(library: &Library, context: &str) -> Library {
    let mut library = library.clone();
    let mut encoding = Encoding::Keep;
    let bytes = loop {
        match library.to_bytes(encoding) {
            Ok(bytes) => break bytes,
            Err(error) if error.is_cured_by_utf8() && encoding == Encoding::Keep => encoding = Encoding::Utf8,
            Err(WriteError::NeedsVariantTags) => library = library.with_variant_tags(),
            Err(error) => unreachable!("{error}: {:?} in {context}", library.edits()),
        }
    };
    let written = open(bytes);
    assert_eq!(written.count(), library.count(), "{context}");
    let mut rest = written.original.pdn().unwrap().text();
    for (old, new) in library.ids().zip(written.ids()) {
        let is_copied = library.file().unwrap().is_document() && !library.is_edited(old);
        let mut expected = library.game(old).unwrap();
        expected.fault.take_if(|_| !is_copied);
        assert_eq!(essence(written.game(new).unwrap()), essence(expected), "{context}");
        if encoding == Encoding::Keep && is_copied {
            let file = library.original.pdn().unwrap();
            let bytes = &file.text()[file.span(old.index())];
            rest = &rest[memchr::memmem::find(rest, bytes).unwrap() + bytes.len()..];
        }
    }
    written
}

fn edit_and_save(bytes: Vec<u8>, random: &mut Rng, context: &str) {
    let mut library = open(bytes.clone());
    if library.file().unwrap().is_document() {
        assert_eq!(library.to_bytes(Encoding::Keep).unwrap(), bytes, "{context}");
    }
    for _ in 0..2 {
        for _ in 0..random.usize(1..6) {
            edit_at_random(&mut library, random);
        }
        let recovered = library.with_edits(&library.edits()).unwrap();
        assert!(recovered.ids().eq(library.ids()));
        let mut some: Vec<GameId> = library.ids().filter(|_| random.bool()).collect();
        random.shuffle(&mut some);
        if !some.is_empty() {
            save_and_check(&library.subset(&some), &format!("{some:?} of {context}"));
        }
        library = save_and_check(&recovered, context);
    }
}

#[test]
fn random_edits_of_awkward_files_lose_no_game() {
    for seed in 0..300 {
        let mut random = Rng::with_seed(seed);
        let part = |_| [random.choice(AWKWARD_GAMES).unwrap(), random.choice(["\n", "\n\n", "\n\n"]).unwrap()].concat();
        let text =
            (0..1 + seed % 6).map(part).collect::<String>().replace('\n', random.choice(["\n", "\r\n", "\r"]).unwrap());
        let bytes = match seed % 4 {
            0 => encoding_rs::WINDOWS_1252.encode(&text).0.into(),
            1 => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
            _ => text.clone().into(),
        };
        edit_and_save(bytes, &mut random, &format!("seed {seed}: {text:?}"));
    }
}

/// An edit of one game leaves every other byte, and that game's tags and comments.
fn edit_each_game(bytes: &[u8], name: &str) {
    let library = open(bytes);
    let file = library.original.pdn().unwrap();
    if !file.is_document() {
        return assert!(!file.has_tags(0), "{name} is read as an import");
    }
    let readable = |&id: &GameId| library.game(id).unwrap().fault().is_none_or(|fault| fault.leaves_a_game());
    for id in library.ids().step_by(library.count() / 25 + 1).filter(readable) {
        let old = library.game(id).unwrap().game;
        let mut game = old.clone();
        game.set_detail("Checked", "yes".to_owned());
        let mut edited = library.clone();
        edited.replace(id, &game);
        let written = edited.written(Encoding::Keep).unwrap_or_else(|error| panic!("{name} {id:?}: {error}"));
        let text = written.original.pdn().unwrap().text();
        let span = file.span(id.index());
        assert!(
            text.starts_with(&file.text()[..span.start]) && text.ends_with(&file.text()[span.end..]),
            "{name} {id:?}"
        );
        let new_text = written.original.pdn().unwrap().decoded(span.start..text.len() - (file.text().len() - span.end));
        for tag in
            file.decoded(span).split_inclusive("\"]").filter_map(|part| part.strip_suffix("\"]")?.rsplit('[').next())
        {
            assert!(new_text.contains(tag), "{name} {id:?} lacks {tag}:\n{new_text}");
        }
        let comments = |game: &Game| -> Vec<_> {
            game.tree().all().into_iter().map(|it| game.tree()[it].notes().clone()).collect()
        };
        assert_eq!(comments(&written.game(id).unwrap().game), comments(&old), "{name} {id:?}");
    }
}

#[test]
#[ignore = "needs DRAUGHTS_PDN_FOLDER"]
fn random_edits_of_a_folder_of_files_lose_no_game() {
    let mut files = 0;
    for entry in fs::read_dir(std::env::var_os("DRAUGHTS_PDN_FOLDER").unwrap()).unwrap() {
        let path = entry.unwrap().path();
        let is_pdn = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("pdn"));
        let Some(bytes) = fs::read(&path).ok().filter(|bytes| is_pdn && GameFile::read(bytes.clone()).is_ok()) else {
            continue;
        };
        edit_each_game(&bytes, &path.display().to_string());
        for seed in 0..10 {
            edit_and_save(bytes.clone(), &mut Rng::with_seed(seed), &format!("seed {seed}: {}", path.display()));
        }
        files += 1;
    }
    println!("{files} files");
    assert!(files > 0);
}
