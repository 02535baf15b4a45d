//! People, their progress, their stars and their scores.

use super::*;
use crate::app::activity::course::CourseInput;
use crate::app::activity::person::PersonInput;
use crate::app::activity::who::WhoInput;
use crate::coach::Step;
use crate::game::{HeadStart, Level, PersonId};
use crate::rules::Variant::*;

impl Table {
    fn add(&mut self, animal: Animal) -> PersonId {
        self.run(PageAction::People).run(WhoInput::Add(animal)).run(PageAction::Leave).run(PageAction::Leave);
        self.app.people().iter().last().unwrap().id
    }

    /// The first has Black, and so moves first in Checkers.
    fn seat(&mut self, first: Sitter, second: Sitter) -> &mut Self {
        self.run(PageAction::NewGame).run(HomeInput::Seat(Side::Black, first)).run(HomeInput::Seat(Side::White, second))
    }

    /// Starts the game that is set up, and has it end after a move.
    fn finish(&mut self, loser: Side) -> &mut Self {
        self.run(HomeInput::Play).give_up(loser)
    }

    fn give_up(&mut self, loser: Side) -> &mut Self {
        let first = self.app.game().legal_moves().as_slice()[0];
        let route = self.app.game().legal_moves().route(first);
        self.app.shared.edit(document::Edit::Move(first, route));
        self.app.shared.end_game(crate::game::Ending::Resigned(loser));
        self.settle()
    }

    fn finish_lesson(&mut self, person: PersonId) -> &mut Self {
        let next = |table: &Self| table.lessons_done(person);
        let before = next(self);
        let step = self.app.progress(Some(person), CheckerItOut.rules()).next_step();
        self.run(PageAction::Learn).run(WhoInput::Person(person)).run(CourseInput::Open(step));
        while next(self) == before {
            self.follow_the_arrows().run(ExerciseAction::Next);
        }
        self.run(PageAction::Leave)
    }

    fn lessons_done(&self, person: PersonId) -> usize {
        let rules = CheckerItOut.rules();
        let progress = self.app.progress(Some(person), rules);
        Step::chapters(rules).concat().into_iter().filter(|&step| progress.stars(step) > 0).count()
    }

    fn record(&mut self, person: PersonId) -> Record {
        self.run(PageAction::NewGame).settle().app.record(Some(person))
    }

    fn ending(&mut self) -> view::EndingCard {
        view::EndingCard::of(&self.pass(2.0).settle().app.shared).unwrap()
    }
}

fn robot(level: u8) -> Sitter {
    Sitter::Machine(Machine::BuiltIn(Level::new(level).unwrap()))
}

#[test]
fn two_children_and_a_grandparent_share_a_week_and_each_keeps_their_own() {
    let mut table = Table::new(CheckerItOut, "");
    let family = [Animal::Rabbit, Animal::Fox, Animal::Bear].map(|animal| table.add(animal));
    let mut lessons = [0; 3];
    let mut stars = [0; 3];
    let mut wins = [[0; 3]; 3];
    for day in 0..7 {
        let [learner, player, rival] = [day % 2, day * day % 3, (day * day + 1) % 3];
        table.finish_lesson(family[learner]);
        lessons[learner] += 1;
        table.seat(Sitter::Person(family[player]), robot(0)).finish(Side::White);
        stars[player] = 3.min(stars[player] + 1);
        table.seat(Sitter::Person(family[player]), Sitter::Person(family[rival])).finish(Side::Black);
        wins[rival][player] += 1;

        table = table.relaunch();
        assert_eq!(family.map(|person| table.lessons_done(person)), lessons, "day {day}");
        for (one, &person) in family.iter().enumerate() {
            let record = table.record(person);
            assert_eq!((record.stars(Level::FIRST_FRIEND), record.stars(Level::ONE)), (stars[one], 0));
            let scores = family.map(|other| record.score(other).unwrap_or_default());
            assert_eq!(scores, [0, 1, 2].map(|other| [wins[one][other], wins[other][one]]));
        }
    }
    assert_eq!((lessons, stars), ([4, 3, 0], [3, 3, 0]));
}

#[test]
fn what_guests_have_learned_goes_to_the_first_person_alone() {
    let folder = Arc::new(TempDir::new().unwrap());
    let settings = home_in(folder.path()).settings;
    std::fs::create_dir_all(settings.parent().unwrap()).unwrap();
    std::fs::write(&settings, include_str!("../../../tests/formats/v2/settings.ron")).unwrap();
    let mut table = Table::launch(&folder, |_| {});
    let learned = table.app.settings().progress.clone();
    assert_ne!(learned, Default::default());
    let people = [Animal::Owl, Animal::Cat].map(|animal| table.add(animal));
    let table = table.relaunch();
    assert_eq!(people.map(|id| table.app.people().get(id).unwrap().progress.clone()), [learned, Default::default()]);
    assert_eq!(table.app.settings().progress, Default::default());
}

#[test]
fn a_name_in_our_games_can_be_claimed_and_a_removed_person_leaves_their_games() {
    let mut table = Table::new(CheckerItOut, "");
    table.seat(Sitter::Guest, robot(2)).run(HomeInput::Name(Side::Black, "Tiger ".into())).finish(Side::White);
    let id = table.add(Animal::Lion);
    assert_eq!(table.record(id).stars(Level::new(2).unwrap()), 0);
    table.run(HomeInput::OpenPerson(id)).settle();
    let Activity::Person(page) = table.app.activity() else { panic!("no page") };
    assert_eq!(table.app.names_to_claim(page), ["Tiger"]);
    table.run(PersonInput::Claim("Tiger".into())).run(PersonInput::Name("Big cat".into()));
    let mut table = table.relaunch();
    assert_eq!(table.record(id).stars(Level::new(2).unwrap()), 1);

    table.seat(Sitter::Person(id), Sitter::Guest).finish(Side::White);
    assert_eq!(table.app.game().player_name(Side::Black), "Big cat");
    table.run(PageAction::NewGame).run(HomeInput::OpenPerson(id)).run(PersonInput::Remove);
    assert!(table.app.people().get(id).is_some(), "it asks first");
    table.run(PersonInput::AskRemove).run(PersonInput::Remove);
    let mut table = table.relaunch();
    assert_eq!((table.app.people().iter().count(), table.kept().len()), (0, 2));
    assert_eq!(table.app.setup().seats, <[crate::app::settings::Seat; 2]>::default());
}

#[test]
fn a_head_start_belongs_to_its_person_and_shows_during_play() {
    let mut table = Table::new(CheckerItOut, "");
    let [child, adult, other] = [Animal::Rabbit, Animal::Bear, Animal::Owl].map(|it| Sitter::Person(table.add(it)));
    let fewer = |stronger| Some(HeadStart::FewerMen { stronger, men: 2 });
    table.seat(child.clone(), adult.clone()).run(HomeInput::HeadStart(fewer(Side::White))).finish(Side::White);
    assert_eq!(table.app.card(Side::White).subtitle, "Two men fewer");
    let mut table = table.relaunch();
    assert_eq!(table.seat(child.clone(), other).app.setup().head_start, None);
    assert_eq!(table.run(HomeInput::Play).seat(adult, child).app.setup().head_start, fewer(Side::Black));
}

#[test]
fn play_again_swaps_the_colours_and_each_keeps_their_side_of_the_table() {
    let mut table = Table::new(CheckerItOut, "");
    let [near, far] = [Animal::Rabbit, Animal::Bear].map(|animal| table.add(animal));
    let at_bottom = |table: &Table| table.app.game().player(table.scene().bottom).person;
    table.seat(Sitter::Person(near), Sitter::Person(far)).finish(Side::White).run(PlayAction::Rematch);
    assert_eq!((at_bottom(&table), table.scene().bottom), (Some(near), Side::White));
    let mut table = table.relaunch();
    assert_eq!(at_bottom(&table), Some(near));
    table.run(PlayAction::Flip).give_up(Side::White).run(PlayAction::Rematch);
    assert_eq!(at_bottom(&table), Some(far));
}

#[test]
fn a_win_is_celebrated_once_earns_a_star_and_leads_up_the_ladder() {
    let mut table = Table::new(CheckerItOut, "");
    let id = table.add(Animal::Frog);
    table.seat(Sitter::Person(id), robot(0)).finish(Side::White);
    assert!(table.scene().celebration.is_some());
    let first = table.ending();
    assert_eq!((first.result.lead.as_str(), first.stars, first.next_level), ("You win, Frog!", Some(1), None));
    assert_eq!((table.scene().celebration, table.app.next_frame()), (None, None));
    let mut table = table.relaunch();
    assert_eq!((table.scene().celebration, table.ending().stars), (None, Some(1)));

    let second = table.run(PlayAction::Rematch).give_up(Side::Black).ending();
    assert_eq!((second.stars, table.record(id).suggested()), (Some(2), Level::ONE));
    table.run(PageAction::Leave).settle().run(PlayAction::RematchAtLevel).give_up(Side::Black);
    assert_eq!((table.app.game().player(Side::White).computer, table.scene().celebration), (Some(Level::ONE), None));
    assert_eq!(table.ending().word.unwrap().1.trim(), "Thanks for the game!");
    assert_eq!((table.app.game().player(Side::Black).games_won, table.app.game().detail("Round")), (0, None));
}

#[test]
fn whoever_moves_first_still_does_in_another_variant() {
    let mut table = Table::new(CheckerItOut, "");
    table.seat(Sitter::Guest, robot(1)).run(HomeInput::Play).run(Command::StartGame(International.into()));
    assert_eq!(Side::BOTH.map(|side| table.app.game().player(side).computer), [None, Some(Level::ONE)]);
}

#[test]
fn a_timed_match_with_a_head_start_and_huffing_outlives_a_kill_in_the_middle_of_a_huff() {
    let mut table = super::entering::under_house_rules(|house| house.capturing = crate::rules::Capturing::OrHuff);
    let [child, adult] = [Animal::Frog, Animal::Bear].map(|animal| table.add(animal));
    table.seat(Sitter::Person(child), Sitter::Person(adult)).run(HomeInput::Clock(Some([Allowance::PRESETS[2]; 2])));
    table.run(HomeInput::HeadStart(Some(HeadStart::FewerMen { stronger: Side::White, men: 2 })));
    table.finish(Side::White).run(PlayAction::Rematch).click("11 15 22 18 8 11 15").pass(1.0);
    let mut table = table.relaunch();
    assert_eq!(table.run(PlayAction::Resume).click("15 18 14").moves(), "11-15 22-18 8-11 15x18-14");
    let game = table.app.game();
    assert_eq!((game.player(Side::White).person, game.player(Side::White).games_won), (Some(child), 1));
    assert!(game.clock.is_some() && game.position().pieces(Side::Black).len() == 9);
    assert_eq!(table.kept().len(), 2);
}

#[test]
fn a_box_game_that_goes_nowhere_offers_a_way_out_and_ends_nothing() {
    const ROUND: &str = "1-6 32-27 6-1 27-32";
    let mut table = Table::new(CheckerItOut, "B:WK32:BK1");
    assert!(table.play(ROUND).offers().is_empty());
    assert_eq!(table.play(ROUND).offers(), [PlayAction::OfferDraw]);
    assert!(table.app.game().result().is_none());
    let mut table = Table::new(CheckerItOut, "B:WK32:BK1,2,3,4");
    assert_eq!(table.play(ROUND).play(ROUND).offers(), [PlayAction::Hint]);
}

#[test]
fn two_windows_add_to_one_person_and_a_damaged_file_is_kept() {
    let mut one = Table::new(CheckerItOut, "");
    let [id, _] = [Animal::Panda, Animal::Cat].map(|animal| one.add(animal));
    let mut other = Table::launch(&one.settle().folder.clone(), |_| {});
    one.finish_lesson(id).settle();
    other.run(PageAction::People).run(WhoInput::Person(id)).run(PersonInput::Name("Big \"P\"".into())).settle();
    let table = Table::launch(&one.folder, |_| {});
    assert_eq!((table.lessons_done(id), table.app.people().get(id).unwrap().name()), (1, "Big \"P\"".into()));

    let file = home_in(one.folder.path()).person(id);
    std::fs::write(&file, "(id: ").unwrap();
    let table = Table::launch(&one.folder, |_| {});
    assert!(table.notices().contains(".ron.damaged") && table.app.people().iter().count() == 1);
}

#[test]
fn a_guest_never_gets_the_only_persons_lessons() {
    let mut table = Table::new(CheckerItOut, "");
    let id = table.add(Animal::Owl);
    let learner =
        |table: &Table| if let Activity::Learn(course) = table.app.activity() { Some(course.learner) } else { None };
    assert_eq!(learner(table.run(PageAction::Learn)), None);
    assert_eq!(learner(table.run(WhoInput::Guest)), Some(None));
    assert_eq!(learner(table.seat(Sitter::Person(id), robot(0)).run(PageAction::Learn)), Some(Some(id)));
}

#[test]
fn a_person_from_another_window_keeps_their_game() {
    let mut one = Table::new(CheckerItOut, "");
    let mut other = Table::launch(&one.settle().folder.clone(), |_| {});
    let id = one.add(Animal::Fox);
    one.seat(Sitter::Person(id), Sitter::Guest).run(HomeInput::Play).play("11-15").settle();
    let folder = one.kill();
    let file = home_in(folder.path()).games.files().remove(0).path;
    other.run(Command::OpenFile(file)).settle().give_up(Side::White).run(PlayAction::Rematch);
    assert_eq!(
        (other.app.game().player(Side::White).person, other.app.card(Side::White).face),
        (Some(id), Face::Animal(Animal::Fox))
    );
}

#[test]
fn the_guests_keep_their_progress_until_the_first_person_is_written() {
    let mut table = Table::new(CheckerItOut, "");
    table.app.shared.progress_mut(None, CheckerItOut.rules()).finish(Step::LittleGame, 2);
    std::fs::write(table.settle().path("data/people"), "in the way").unwrap();
    table.add(Animal::Bear);
    assert_eq!(table.relaunch().app.progress(None, CheckerItOut.rules()).all_stars(), 2);
}
