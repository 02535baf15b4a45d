//! Every way of keeping a game, at random, against a model of the games that a user would say exist, and where.
//!
//! The model knows the five rules of the manual and nothing of the code. After each step the screen, Our games and
//! every file must be exactly as it says, so nothing is lost, nothing is doubled, and "Saved" is true.

mod described;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use fastrand::Rng;

use self::described::{Open, Seen, Told};
use super::*;
use crate::game::NodeId;

const SAVES: [&str; 2] = ["a.draughts", "b.draughts"];
const PDNS: [&str; 2] = ["c.pdn", "d.pdn"];

struct Run {
    tables: Vec<Table>,
    seen: Vec<Seen>,
    /// The window that is being used.
    at: usize,
    /// `None` for one that is deleted.
    ours: Vec<Option<Told>>,
    deleted: Vec<(usize, Told)>,
    files: BTreeMap<&'static str, Vec<Told>>,
    random: Rng,
    count: usize,
    met: BTreeSet<&'static str>,
}

impl Run {
    fn table(&mut self) -> &mut Table {
        &mut self.tables[self.at]
    }

    fn seen(&mut self) -> &mut Seen {
        &mut self.seen[self.at]
    }

    fn fresh(&mut self, kind: &str) -> String {
        self.count += 1;
        format!("{kind} {}", self.count)
    }

    /// Puts the list away, and any page that covers the board.
    fn show_board(&mut self) {
        while self.table().app.allows(PageAction::Leave) {
            self.table().run(PageAction::Leave);
        }
    }

    fn arrive(&mut self, game: Told, kept: Option<usize>, in_file: Option<usize>) {
        let seen = self.seen();
        *seen = Seen { board: Some(game), kept, in_file, file: seen.file.take() };
        seen.file.take_if(|file| SAVES.contains(&file.name) && !file.is_unsaved() && in_file.is_none());
    }

    fn new_game(&mut self) {
        let name = self.fresh("Player");
        self.table().start(|setup| setup.seats[0].name.clone_from(&name));
        self.arrive(Told { name, moves: String::new(), comment: String::new() }, None, None);
    }

    fn paste(&mut self) {
        let name = self.fresh("Pasted");
        self.table().run(Command::Pasted(format!("[White \"{name}\"][GameType \"20\"] 1. 32-28 *")));
        let game = Told { name, moves: "32-28".into(), comment: String::new() };
        self.ours.push(Some(game.clone()));
        self.arrive(game, Some(self.ours.len() - 1), None);
    }

    fn edit(&mut self) {
        let Some(mut game) = self.seen().board.clone() else { return self.new_game() };
        self.show_board();
        let legal = self.table().run(PlayAction::MainLine).run(PlayAction::Last).app.game().legal_moves().clone();
        match self.random.choice(legal.as_slice()).filter(|_| self.random.bool() && game.moves.len() < 100) {
            Some(&played) => {
                self.table().play(&legal.full_text(played));
                if self.random.u8(..4) > 0 {
                    game.moves = format!("{} {}", game.moves, legal.short_text(played)).trim().to_owned();
                } else {
                    self.table().run(PlayAction::Undo);
                }
            }
            None => {
                game.comment = self.fresh("Note");
                self.table().run(PageAction::Study).run(StudyInput::Comment(NodeId::ROOT, game.comment.clone()));
            }
        }
        let is_played_here = !self.table().app.game().imported;
        let seen = &mut self.seen[self.at];
        if seen.kept.is_none() && (seen.in_file.is_none() || is_played_here) {
            seen.kept = Some(self.ours.len());
            self.ours.push(None);
        }
        if let Some(place) = seen.kept {
            self.ours[place] = Some(game.clone());
        }
        if let Some((file, place)) = seen.file.as_mut().zip(seen.in_file) {
            file.games[place] = Some(game.clone());
        }
        seen.board = Some(game);
    }

    fn look(&mut self) {
        self.show_board();
        if let Some(played) = self.table().run(PlayAction::First).app.game().legal_moves().iter().last() {
            self.table()
                .run(PageAction::Study)
                .run(StudyInput::StepInto(vec![played], 1))
                .pass(1.0)
                .run(PageAction::Study);
        }
    }

    /// Answers what follows a Save of the open file. Says whether that is then saved.
    fn finish_save(&mut self) -> bool {
        let mut file = self.seen().file.clone().unwrap();
        let theirs = self.files[file.name].clone();
        if self.table().asked().starts_with("Something else has changed") {
            self.met.insert("a file that changed underneath");
            let choices = [Reply::Cancel, Reply::Replace, Reply::Confirm];
            let reply = choices[self.random.usize(..if PDNS.contains(&file.name) { 3 } else { 2 })].clone();
            self.table().reply(reply.clone());
            match reply {
                Reply::Cancel => return false,
                Reply::Replace => self.assert_kept_beside(file.name, &theirs),
                _ => file = file.merged_with(&theirs),
            }
        } else {
            assert!(
                theirs == file.read || theirs == file.shown(),
                "a change by another window was overwritten unasked"
            );
        }
        self.files.insert(file.name, file.shown());
        let seen = &mut self.seen[self.at];
        let was_in_file = seen.in_file.is_some();
        seen.in_file =
            seen.in_file.and_then(|_| file.shown().iter().rposition(|game| Some(game) == seen.board.as_ref()));
        seen.file = Some(Open::new(file.name, file.shown()));
        // The other window has changed or deleted the game that is on this board.
        if was_in_file && seen.in_file.is_none() && seen.kept.is_none() {
            seen.kept = Some(self.ours.len());
            self.ours.push(seen.board.clone());
        }
        true
    }

    fn assert_kept_beside(&mut self, name: &str, games: &[Told]) {
        let names =
            fs::read_dir(self.table().folder.path()).unwrap().map(|it| it.unwrap().file_name().into_string().unwrap());
        let mut old = names.filter(|old| old.starts_with(&format!("{}.old", &name[..1])));
        let is_there = old.any(|old| self.on_disk(&old) == games);
        assert!(is_there || self.on_disk(name) == games, "what {name} held is gone");
    }

    fn on_disk(&mut self, name: &str) -> Vec<Told> {
        self.table().games_in(name).iter().map(Told::of).collect()
    }

    /// Answers the question that has to come if the open file has unsaved edits. Says whether the way is free.
    fn let_file_go(&mut self) -> bool {
        if !self.seen().file.as_ref().is_some_and(Open::is_unsaved) {
            return true;
        }
        assert!(self.table().asks_to_save(), "unsaved edits were dropped unasked");
        let reply = self.random.choice([Reply::Confirm, Reply::Discard, Reply::Cancel]).unwrap();
        self.table().reply(reply.clone());
        reply == Reply::Discard || reply == Reply::Confirm && self.finish_save()
    }

    fn save(&mut self) {
        self.show_board();
        if self.seen().in_file.is_some() {
            self.table().run(FileAction::Save);
            let is_saved = self.finish_save();
            assert_eq!(self.table().status().starts_with("Saved."), is_saved);
        }
    }

    fn save_as(&mut self) {
        let name = self.random.choice([SAVES, PDNS].concat()).unwrap();
        let Seen { board: Some(board), file, in_file, .. } = self.seen().clone() else { return };
        let own = file.filter(|_| in_file.is_some());
        if own.as_ref().is_some_and(|own| own.name == name) {
            return self.save();
        }
        self.show_board();
        self.table().run(FileAction::SaveAs).pick(name);
        let whole = own.filter(|own| PDNS.contains(&name) || own.shown().len() == 1).map(|own| own.shown());
        if whole.is_none() && !self.let_file_go() {
            return;
        }
        let games = whole.unwrap_or(vec![board.clone()]);
        if let Some(old) = self.files.insert(name, games.clone()) {
            self.met.insert("a file replaced");
            self.assert_kept_beside(name, &old);
        }
        assert!(self.table().status().starts_with("Saved."));
        self.seen().in_file = games.iter().rposition(|game| *game == board);
        self.seen().file = Some(Open::new(name, games));
    }

    fn add(&mut self) {
        let name = self.random.choice(PDNS).unwrap();
        let Seen { board: Some(board), file, in_file, .. } = self.seen().clone() else { return };
        let is_there = |games: &Vec<Told>| games.iter().any(|game| game.name == board.name);
        if self.files.get(name).is_some_and(is_there)
            || file.as_ref().is_some_and(|it| it.name == name && is_there(&it.shown()))
        {
            return;
        }
        self.show_board();
        self.table().run(FileAction::AddToFile).pick(name);
        self.met.insert("a game added");
        if let Some(file) = self.seen().file.as_mut().filter(|file| file.name == name) {
            file.games.push(Some(board));
            self.seen().in_file = self.seen().file.as_ref().map(|file| file.games.len() - 1);
            self.finish_save();
        } else if in_file.is_some() || self.let_file_go() {
            let games = self.files.entry(name).or_default();
            games.push(board);
            let games = games.clone();
            if in_file.is_none() {
                self.seen().in_file = Some(games.len() - 1);
                self.seen().file = Some(Open::new(name, games));
            }
        }
    }

    /// The game of Our games that a save file holds, unless another window has it.
    fn twin(&self, name: &str, game: &Told) -> Option<usize> {
        let is_free = |place| self.seen.iter().enumerate().all(|(at, seen)| at == self.at || seen.kept != Some(place));
        let is_twin =
            |&place: &usize| SAVES.contains(&name) && self.ours[place].as_ref() == Some(game) && is_free(place);
        // A game that has been through PDN is no longer the one that was played here.
        let is_as_it_began = self.tables[self.at].app.game().imported == game.name.starts_with("Pasted");
        (0..self.ours.len()).rfind(is_twin).filter(|_| is_as_it_began)
    }

    fn show_file(&mut self, file: Open, place: usize) {
        let game = file.games[place].clone().unwrap();
        let twin = self.twin(file.name, &game);
        self.seen().file = Some(file);
        self.arrive(game, twin, Some(place));
    }

    fn open(&mut self) {
        let Some(name) = self.random.choice(self.files.keys().copied()) else { return };
        if self.seen().file.as_ref().is_some_and(|file| file.name == name && file.is_unsaved()) {
            return;
        }
        self.table().reopen(name);
        if self.let_file_go() {
            self.show_file(Open::new(name, self.files[name].clone()), 0);
        }
    }

    fn use_file_list(&mut self) {
        let Some(mut file) = self.seen().file.clone() else { return };
        let place = self
            .random
            .choice((0..file.games.len()).filter(|&it| file.games[it].is_some()).collect::<Vec<_>>())
            .unwrap();
        self.show_board();
        self.table().run(PageAction::Games).settle();
        if self.seen().in_file == Some(place) {
            return;
        }
        if self.random.u8(..3) == 0 && file.shown().len() > 1 {
            self.met.insert("a game deleted from a file");
            self.table().run(ListInput::Tick(listed(place))).run(ListAction::DeleteGames);
            file.games[place] = None;
            self.seen().file = Some(file);
        } else {
            self.table().run(open_game(place));
            self.show_file(file, place);
        }
    }

    fn use_our_games(&mut self) {
        self.show_board();
        let places = self.table().run(PageAction::OurGames).listed();
        assert_eq!(places.len(), self.ours.iter().flatten().count());
        let is_free = |place: &usize| self.seen.iter().all(|seen| seen.kept != Some(*place));
        let is_single = |game: &&Told| self.ours.iter().flatten().filter(|other| other == game).count() == 1;
        let free = (0..self.ours.len())
            .filter(is_free)
            .filter_map(|it| Some((it, self.ours[it].as_ref().filter(is_single)?.clone())));
        let Some((place, game)) = self.random.choice(free.collect::<Vec<_>>()) else { return };
        let library = self.table().app.shared.workspace.list().unwrap().library();
        let id = library.ids().find(|&id| Told::of(&library.game(id).unwrap().game) == game).unwrap();
        match self.random.u8(..4) {
            0 => {
                self.table().run(ListInput::Tick(listed(id.index()))).run(ListAction::DeleteGames);
                self.ours[place] = None;
                self.deleted.push((place, game));
            }
            1 if let Some((place, game)) = self.deleted.pop() => {
                self.met.insert("a deletion undone");
                self.table().run(ListAction::RestoreGames);
                self.ours[place] = Some(game.clone());
                self.arrive(game, Some(place), None);
            }
            _ => {
                self.table().run(open_game(id.index()));
                self.arrive(game, Some(place), None);
            }
        }
    }

    fn close_file(&mut self) {
        self.table().run(FileAction::CloseFile);
        if self.let_file_go() {
            let seen = self.seen();
            seen.file = None;
            if seen.in_file.take().is_some() && seen.kept.is_none() {
                seen.board = None;
            }
        }
    }

    fn quit(&mut self) {
        self.table().run(FileAction::Quit);
        let is_agreed = self.let_file_go();
        assert_eq!(self.table().has_closed(), is_agreed);
        if is_agreed {
            self.launch_afresh();
        }
    }

    fn launch_afresh(&mut self) {
        let folder = self.tables.remove(self.at).kill();
        self.tables.insert(self.at, Table::launch(&folder, |launch| launch.variant = Some(Variant::International)));
        *self.seen() = Seen::default();
    }

    fn kill(&mut self) {
        let unsaved = self.seen().file.clone().filter(Open::is_unsaved);
        self.met.extend(unsaved.is_some().then_some("a kill with unsaved edits"));
        if self.tables.len() == 1 && self.random.bool() {
            let table = self.tables.remove(0).relaunch();
            self.tables.push(table);
            let seen = self.seen();
            seen.file.take_if(|file| !file.is_unsaved() && seen.in_file.is_none());
            return;
        }
        self.launch_afresh();
        let Some(mut file) = unsaved else { return };
        self.table().reopen(file.name);
        if PDNS.contains(&file.name) && self.files[file.name] != file.read {
            file = file.merged_with(&self.files[file.name]);
        }
        if self.files[file.name] == file.shown() {
            file = Open::new(file.name, file.shown());
        }
        let is_edited =
            |&place: &usize| file.games[place].is_some() && file.games[place].as_ref() != file.read.get(place);
        let first = (0..file.games.len()).find(is_edited).or(file.games.iter().position(Option::is_some));
        self.show_file(file, first.unwrap());
    }

    fn fill_disk(&mut self) {
        if self.seen().board.is_none() {
            return;
        }
        self.table().settle().fill_disk(true);
        self.edit();
        self.show_board();
        if self.seen().in_file.is_some() {
            assert!(self.table().run(FileAction::Save).problem().contains("disk is full"));
        } else {
            assert_eq!(
                self.table().run(Command::StartGame(Variant::Thai.into())).asked(),
                "Save this game somewhere else?"
            );
        }
        self.met.insert("a full disk");
        assert!(!self.table().reply(Reply::Cancel).fill_disk(false).settle().notices().contains("disk is full"));
    }

    fn check(&mut self) {
        let seen = self.seen().clone();
        assert_eq!(self.table().settle().asked(), "");
        if let Some(board) = &seen.board {
            assert_eq!(&Told::of(self.table().app.game()), board);
            let own = seen.file.as_ref().filter(|_| seen.in_file.is_some());
            let place = own.map_or("Our games".to_owned(), |own| {
                format!("{}{}", if own.is_unsaved() { "• " } else { "" }, own.name)
            });
            assert_eq!(self.table().title().split(" (").next().unwrap(), place);
        }
        let library = self.table().app.open_file().map(|file| file.library().clone());
        let open = library.map(|library| library.ids().map(|id| Told::of(&library.game(id).unwrap().game)).collect());
        assert_eq!(open, seen.file.as_ref().map(Open::shown));
        let mut kept: Vec<_> = self.table().kept().iter().map(Told::of).collect();
        let mut ours: Vec<_> = self.ours.iter().flatten().cloned().collect();
        kept.sort();
        ours.sort();
        assert!(
            kept == ours,
            "{:?}",
            [(&kept, &ours), (&ours, &kept)].map(|(one, other)| one.iter().find(|it| !other.contains(it)))
        );
        for (name, games) in self.files.clone() {
            assert_eq!(self.on_disk(name), games, "{name}");
        }
    }
}

#[test]
fn what_was_on_screen_is_never_lost_and_saved_is_always_true() {
    type Step = fn(&mut Run);
    let steps: [(&str, usize, Step); 14] = [
        ("edit", 10, Run::edit),
        ("look", 1, Run::look),
        ("new game", 2, Run::new_game),
        ("paste", 1, Run::paste),
        ("save", 3, Run::save),
        ("save as", 2, Run::save_as),
        ("add", 3, Run::add),
        ("open", 3, Run::open),
        ("the file's list", 4, Run::use_file_list),
        ("Our games", 3, Run::use_our_games),
        ("close", 1, Run::close_file),
        ("quit", 1, Run::quit),
        ("kill", 3, Run::kill),
        ("full disk", 1, Run::fill_disk),
    ];
    let weighted: Vec<_> = steps.iter().flat_map(|&(name, weight, step)| vec![(name, step); weight]).collect();
    let mut met = BTreeSet::new();
    for seed in 0..16 {
        let folder = Arc::new(TempDir::new().unwrap());
        let windows = 1 + seed as usize % 2;
        let launch = |_| Table::launch(&folder, |launch| launch.variant = Some(Variant::International));
        let mut run = Run {
            tables: (0..windows).map(launch).collect(),
            seen: vec![Seen::default(); windows],
            at: 0,
            ours: Vec::new(),
            deleted: Vec::new(),
            files: BTreeMap::new(),
            random: Rng::with_seed(seed),
            count: 0,
            met,
        };
        for _ in 0..150 {
            run.at = run.random.usize(..windows);
            let (name, step) = weighted[run.random.usize(..weighted.len())];
            println!("seed {seed}, window {}: {name}", run.at);
            step(&mut run);
            run.check();
        }
        met = run.met;
    }
    assert_eq!(met.len(), 7, "{met:?}");
}
