//! Whether a token begins another game, and whether what lies between two borders is one.

use super::{CONVINCING_RUN, Splitter};
use crate::formats::pdn::dialect::Dialect;
use crate::formats::pdn::scan::lexer::{Gap, Lexeme, Lexer, Token};
use crate::formats::pdn::scan::numbering::MoveNumber;
use crate::formats::pdn::scan::setup::SetUp;
use crate::formats::pdn::scan::tag::{self, Tag};
use crate::formats::pdn::scan::word::Word;
use crate::formats::pdn::scan::written::{Shape, WrittenMove};

/// How many bytes ahead a decision may look.
const PEEK: usize = 1024;

impl<'a> Splitter<'a> {
    #[inline(always)]
    pub(super) fn begins_game(&self, lexeme: Lexeme) -> bool {
        let draft = &self.draft;
        match lexeme.token {
            Token::Tag(tag) => self.tag_begins_game(tag, lexeme),
            Token::SetUp(kind) => self.position_begins_game(kind, lexeme),
            Token::Number(MoveNumber::FIRST) => self.first_number_begins_game(lexeme),
            Token::Move(_) if draft.body_end.is_none() => self.opening_begins_game(lexeme),
            _ if draft.body_end.is_none() || draft.depth > 0 => false,
            Token::Number(number) => {
                let is_next_row = lexeme.gap != Gap::SameLine && number.value.checked_sub(1) == Some(draft.row_number);
                !self.line.has_words && !draft.is_next_number(number) && !is_next_row
            }
            Token::Move(written) if written.shape == Shape::Clear && self.number_before().is_none() => {
                let follows_word = matches!(self.previous, Some(Lexeme { token: Token::Word(_), .. }));
                let follows_numbered_game = lexeme.gap == Gap::SameLine && draft.last_number > 0;
                let is_long_opening = || self.run_after(lexeme).moves + 1 >= CONVINCING_RUN && opens_a_game(written);
                if self.line.has_words {
                    follows_word && is_long_opening()
                } else {
                    !follows_numbered_game || is_long_opening()
                }
            }
            _ => false,
        }
    }

    fn tag_begins_game(&self, tag: Tag, lexeme: Lexeme) -> bool {
        let draft = &self.draft;
        let name = tag.name(self.text, lexeme.start);
        let next = || self.peek(lexeme).next();
        if !draft.is_past_header && draft.body_end.is_none() {
            let next_repeats = || match next() {
                Some(Lexeme { token: Token::Tag(next), start, .. }) => {
                    self.tag_names.contains(&next.name(self.text, lexeme.end + start))
                }
                _ => false,
            };
            let repeats_header = self.tag_names.contains(&name) && (lexeme.gap == Gap::Paragraph || next_repeats());
            return repeats_header || (draft.has_position && name.eq_ignore_ascii_case(b"FEN"));
        }
        if tag.is_quoted && (draft.body_end.is_some() || tag::is_known(name)) {
            return true;
        }
        // It may be a remark between two moves.
        match next().map(|next| next.token) {
            Some(Token::Tag(_)) => tag.is_quoted || lexeme.gap == Gap::Paragraph || draft.body_end.is_some(),
            Some(Token::Number(number)) => number == MoveNumber::FIRST,
            Some(Token::Move(_)) => draft.body_end.is_some(),
            _ => name.eq_ignore_ascii_case(b"FEN"),
        }
    }

    fn position_begins_game(&self, kind: SetUp, lexeme: Lexeme) -> bool {
        let draft = &self.draft;
        if draft.body_end.is_some() || kind == SetUp::Command {
            return draft.body_end.is_some() || (draft.is_past_header && draft.moves > 0 && draft.depth == 0);
        }
        if draft.moves == 0 {
            return draft.has_position;
        }
        // A diagram between two moves begins nothing.
        let next_number = self.peek(lexeme).find_map(|next| match next.token {
            Token::Number(number) => Some(Some(number)),
            Token::Tag(_) | Token::SetUp(_) => Some(None),
            _ => None,
        });
        let is_title = !draft.is_past_header && !draft.has_position;
        !is_title && !next_number.flatten().is_some_and(|number| draft.is_next_number(number))
    }

    fn first_number_begins_game(&self, lexeme: Lexeme) -> bool {
        let draft = &self.draft;
        let follows_score = matches!(self.previous, Some(Lexeme { token: Token::Score(_), .. }));
        // A variation may start at move 1. If a bracket was left open, the layout still shows the next game.
        if draft.depth > 0 && lexeme.gap != Gap::Paragraph && !follows_score {
            return false;
        }
        if draft.body_end.is_some() && !self.line.has_words {
            return true;
        }
        if draft.body_end.is_none() && !draft.has_begun() {
            return false;
        }
        let run = self.run_after(lexeme);
        let is_quoted = self.line.has_words && run.is_followed_by_words && run.moves < CONVINCING_RUN;
        // A slip of the finger makes 1 of 11, but then 12 follows.
        let counts_on = match run.next_number {
            Some(number) if number.value != 1 => number.value == 2 || run.has_columns,
            _ => run.first.is_some_and(opens_a_game),
        };
        run.moves > 0 && !is_quoted && counts_on
    }

    /// Where no number or result parts two games, the rules do: the moves fit the start better than the game so far.
    fn opening_begins_game(&self, lexeme: Lexeme) -> bool {
        const MOST_REPLAYED: usize = 4 * PEEK;
        let draft = &self.draft;
        let is_mid_game = draft.moves < CONVINCING_RUN || draft.depth > 0 || self.line.moves > 0;
        if is_mid_game || draft.has_known_tag || draft.has_position || lexeme.start - draft.body_start > MOST_REPLAYED {
            return false;
        }
        let ahead = Lexer::within_line(self.text.slice(lexeme.start..lexeme.start + PEEK));
        let run: Vec<_> = ahead.map_while(|next| next.token.as_move()).take(4 * CONVINCING_RUN).collect();
        let from_start = if run.len() < CONVINCING_RUN { 0 } else { Dialect::longest_opening(&run) };
        let is_quoted = self.line.has_words && draft.bare_moves > 0 && from_start < 2 * CONVINCING_RUN;
        if from_start < CONVINCING_RUN || is_quoted {
            return false;
        }
        let behind = Lexer::new(self.text.slice(draft.body_start..lexeme.start));
        let played = behind.filter_map(|earlier| earlier.token.as_move()).filter(|it| it.shape == Shape::Clear);
        let so_far: Vec<_> = played.collect();
        let carried_on = Dialect::longest_opening(&[&so_far[..], &run].concat());
        match carried_on.checked_sub(so_far.len()) {
            Some(fitting) => fitting < from_start,
            // The game so far has a slip or a quotation, so the opening has to speak for itself.
            None => carried_on > 0 && from_start > CONVINCING_RUN + 1,
        }
    }

    /// The tokens just after `lexeme`, with offsets counted from its end.
    fn peek(&self, lexeme: Lexeme) -> Lexer<'a> {
        Lexer::within_line(self.text.slice(lexeme.end..lexeme.end + PEEK))
    }

    fn run_after(&self, lexeme: Lexeme) -> Run {
        const MOST_TOKENS: usize = 60;
        let mut run = Run::default();
        let mut is_unbroken = true;
        let mut is_first_line = true;
        for next in self.peek(lexeme).take(MOST_TOKENS) {
            let starts_second_line = is_first_line && next.gap != Gap::SameLine && run.moves > 0;
            is_first_line &= !starts_second_line;
            match next.token {
                Token::Move(written) if is_unbroken => {
                    run.first = run.first.or(Some(written));
                    run.moves += 1;
                }
                Token::Word(Word::Misprint) if is_unbroken => run.moves += 1,
                Token::Word(Word::Prose) if is_unbroken => {
                    is_unbroken = false;
                    run.is_followed_by_words = is_first_line;
                }
                Token::Number(number) if !number.is_second_half => {
                    run.has_columns |= starts_second_line && number.value == 2;
                    run.next_number = run.next_number.or(Some(number));
                }
                Token::Tag(_) | Token::Score(_) if !is_first_line => break,
                _ => {}
            }
            if !is_first_line && run.next_number.is_some() && (run.moves >= CONVINCING_RUN || !is_unbroken) {
                break;
            }
        }
        run
    }

    /// Text without tags is a game only if it starts like one.
    pub(super) fn is_game(&self, is_whole_file: bool) -> bool {
        let draft = &self.draft;
        let has_tags = !self.tag_names.is_empty();
        if draft.has_known_tag || draft.has_position || draft.is_numbered_from_one {
            return true;
        }
        let is_quoted = draft.has_words && draft.moves < CONVINCING_RUN && draft.bare_moves < 2 && !is_whole_file;
        match draft.moves {
            0 => has_tags && draft.body_end.is_some(),
            _ => {
                has_tags
                    || (!is_quoted && [draft.first_move, draft.first_bare_move].into_iter().flatten().any(opens_a_game))
            }
        }
    }
}

/// The moves that follow one another after some token.
#[derive(Default)]
struct Run {
    first: Option<WrittenMove>,
    moves: usize,
    is_followed_by_words: bool,
    next_number: Option<MoveNumber>,
    /// The second line begins with move 2, whatever else is on the first.
    has_columns: bool,
}

fn opens_a_game(written: WrittenMove) -> bool {
    Dialect::untagged(true).any(|dialect| dialect.opens_with(written))
}
