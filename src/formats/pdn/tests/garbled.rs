//! Random games, typed with random habits and slips. None may come back shorter or different without a word.

use fastrand::Rng;

use crate::formats::{GameFile, Notice, ReadGame};
use crate::game::Game;
use crate::rules::Variant;

const VARIANTS: [Variant; 5] =
    [Variant::International, Variant::English, Variant::Russian, Variant::Italian, Variant::Frisian];
const TITLES: &[&str] = &[
    "North - South",
    "Club night 12-10-2024",
    "Standing 2-0 after two rounds",
    "(Round 3: replayed)",
    "Final\n-----",
    "Season 23-24, 19:30",
    "[Event Autumn cup]",
    "[Event „Autumn cup“]",
];
/// `M` is a legal move of some position nearby, and `N` the number that is due.
const REMARKS: &[&str] = &[
    "\nA quiet position.\n",
    "\n\nOne could also play M here.\n\n",
    "\nThe books give N. M instead.\n",
    " (the team led 2-0 by now) ",
    " {two plans: 1) M 2) waiting} ",
    " [the \"usual\" move] ",
    " % or M\n",
    " (a) ",
];

/// One writer's way of typing. Each habit is rare enough to be tried alone, and common enough to meet the others.
struct Habits {
    title: &'static str,
    number: &'static str,
    space: &'static str,
    dash: &'static str,
    cross: &'static str,
    row_end: &'static str,
    result: &'static str,
    has_remarks: bool,
    has_columns: bool,
    has_reply_in_brackets: bool,
    has_cyrillic: bool,
    has_short_moves: bool,
}

impl Habits {
    fn random(random: &mut Rng) -> Self {
        let mut pick = |usual: &'static str, others: &[&'static str]| {
            if random.u8(..4) == 0 { *random.choice(others).unwrap() } else { usual }
        };
        let title = pick("", TITLES);
        let number = pick("N. ", &["N.", "N) ", "N: ", "N\t", "N;", "N - "]);
        let space = pick(" ", &["\u{a0}", "\u{2009}", "&nbsp;", "\t", "  ", ", "]);
        let dash = pick("-", &["–", "\u{2010}", "−", "&ndash;"]);
        let cross = pick("x", &["×", ":", "*", "X", " x ", "х"]);
        let row_end = pick(" ", &["\n", "\r\n", "; ", "<br>", "\n\n"]);
        let result = pick("", &[" *", " 2–0", " 0 : 2", " ½–½", "\nResult: 1-1", " 2-0 The end."]);
        let mut sometimes = || random.u8(..6) == 0;
        let has_columns = sometimes();
        Self {
            title,
            number,
            space,
            dash,
            cross,
            row_end,
            result,
            has_remarks: !has_columns && sometimes(),
            has_columns,
            has_reply_in_brackets: sometimes(),
            has_cyrillic: sometimes(),
            has_short_moves: sometimes(),
        }
    }

    fn spell(&self, text: &str) -> String {
        let is_short = self.has_short_moves && text.starts_with(char::is_alphabetic) && text.contains('-');
        let text = if is_short { format!("{}{}", &text[..1], &text[3..]) } else { text.to_owned() };
        let text = if self.has_cyrillic { text.replace('a', "а").replace('c', "с").replace('e', "е") } else { text };
        text.replace('x', self.cross).replace('-', self.dash)
    }

    fn type_out(&self, game: &Game, moves: &[String], random: &mut Rng) -> String {
        let mut rows = Vec::new();
        for (index, pair) in moves.chunks(2).enumerate() {
            let mut row = self.number.replace('N', &(index + 1).to_string()) + &self.spell(&pair[0]);
            if let Some(reply) = pair.get(1).map(|reply| self.spell(reply)) {
                row += self.space;
                row += &if self.has_reply_in_brackets { format!("({reply})") } else { reply };
            }
            if self.has_remarks && random.u8(..4) == 0 {
                let near = game.line()[index * 2 + random.usize(..=pair.len())];
                let legal = game.rules().legal_moves(&game.tree()[near].position);
                let mention = random.choice(legal.as_slice()).map(|&it| legal.short_text(it)).unwrap_or_default();
                row += &random.choice(REMARKS).unwrap().replace('M', &mention).replace('N', &(index + 2).to_string());
            }
            rows.push(row);
        }
        let body = if self.has_columns {
            let (left, right) = rows.split_at(rows.len().div_ceil(2));
            let line = |(index, row)| format!("{row}     {}", right.get(index).map_or("", String::as_str));
            left.iter().enumerate().map(line).collect::<Vec<_>>().join("\n")
        } else {
            let end_of = |row: &String| if row.ends_with('\n') { "" } else { self.row_end };
            let (last, earlier) = rows.split_last().unwrap();
            earlier.iter().flat_map(|row| [row, end_of(row)]).collect::<String>() + last
        };
        format!("{}\n{body}{}\n\n", self.title, self.result)
    }
}

/// A game, and its moves as text.
fn random_game(variant: Variant, random: &mut Rng) -> (Game, Vec<String>) {
    let mut game = Game::new(variant.rules());
    let mut moves = Vec::new();
    for _ in 0..random.usize(8..60) {
        let legal = game.legal_moves();
        let Some(&played) = random.choice(legal.as_slice()) else { break };
        moves.push(if random.bool() { legal.short_text(played) } else { legal.full_text(played) });
        game.play(&moves[moves.len() - 1]).unwrap();
    }
    (game, moves)
}

fn read_all(text: &str, variant: Variant) -> Option<Vec<ReadGame>> {
    let file = GameFile::read(text.into()).ok()?;
    Some((0..file.count()).map(|index| file.game(index, Some(variant))).collect())
}

fn is_whole(read: &ReadGame, game: &Game) -> bool {
    read.fault.is_none() && read.game.moves().eq(game.moves())
}

#[test]
fn games_are_read_whole_whatever_the_habits_of_their_typist() {
    let mut wrong = Vec::new();
    for seed in 0..2000 {
        let mut random = Rng::with_seed(seed);
        let variant = *random.choice(&VARIANTS).unwrap();
        let habits = Habits::random(&mut random);
        let games: Vec<_> = (0..random.usize(1..4)).map(|_| random_game(variant, &mut random)).collect();
        let text: String = games.iter().map(|(game, moves)| habits.type_out(game, moves, &mut random)).collect();
        let read = read_all(&text, variant).unwrap_or_default();
        if read.len() != games.len() || !read.iter().zip(&games).all(|(read, (game, _))| is_whole(read, game)) {
            let found: Vec<_> = read
                .iter()
                .map(|read| (read.game.moves().count(), read.fault.as_ref().map(ToString::to_string)))
                .collect();
            wrong.push(format!("seed {seed}: {found:?}\n{text}"));
        }
    }
    wrong.sort_by_key(String::len);
    assert!(wrong.is_empty(), "{} misread, such as\n{}", wrong.len(), wrong[..wrong.len().min(6)].join("\n"));
}

#[test]
fn a_slip_never_makes_a_game_shorter_in_silence() {
    let mut wrong = Vec::new();
    for seed in 0..4000 {
        let mut random = Rng::with_seed(seed);
        let variant = *random.choice(&VARIANTS).unwrap();
        let habits = Habits::random(&mut random);
        let (game, mut moves) = random_game(variant, &mut random);
        // The last moves are where a loss is easiest to miss.
        let places = [moves.len() - random.usize(1..3), random.usize(..moves.len() - 2)];
        for index in places.into_iter().skip(random.usize(..2)).take(random.usize(1..3)) {
            let text = &mut moves[index];
            let at = random.usize(..text.len());
            match random.u8(..6) {
                0 => text.replace_range(at..=at, random.choice(["w", "O", "l", "_", "="]).unwrap()),
                1 => text.insert(at, *random.choice(&['q', '0', '.', ' ']).unwrap()),
                2 if text.len() > 3 => text.replace_range(at..=at, ""),
                3 => text.insert_str(0, random.choice(["( ", "{", "[", "{a remark ", "2-0 ", "* "]).unwrap()),
                4 => text.insert_str(0, random.choice(["then ", "and after that ", "\nA remark. "]).unwrap()),
                _ => text.push_str(random.choice([" wins", ")", "}", " - ", "+"]).unwrap()),
            }
        }
        let text = Habits { has_short_moves: false, ..habits }.type_out(&game, &moves, &mut random);
        let Some(read) = read_all(&text, variant) else { continue };
        let is_said =
            |read: &ReadGame| read.fault.is_some() || read.notices.iter().any(|it| *it != Notice::VariantGuessed);
        if !read.iter().any(is_said) && (read.len() != 1 || read[0].game.moves().count() != moves.len()) {
            wrong.push(format!("seed {seed}: {} of {} plies\n{text}", read[0].game.moves().count(), moves.len()));
        }
    }
    wrong.sort_by_key(String::len);
    assert!(wrong.is_empty(), "{} misread, such as\n{}", wrong.len(), wrong[..wrong.len().min(10)].join("\n"));
}
