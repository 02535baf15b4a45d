//! One game's text, sorted into its tags, its start position, its move text and its result. No rules are used yet.

use std::borrow::Cow;
use std::cell::Cell;
use std::ops::Range;

use super::context::{judge_contexts, set_aside_notes, set_aside_year};
use super::item::{Context, Item, line_from};
use super::layout::{pair_brackets, unfold_bare_columns, unfold_columns, unwrap_replies};
use crate::formats::encoding::decode;
use crate::formats::pdn::scan::lexer::{Gap, Lexeme, Lexer, Token};
use crate::formats::pdn::scan::numbering::MoveNumber;
use crate::formats::pdn::scan::score::Score;
use crate::formats::pdn::scan::setup::SetUp;
use crate::formats::pdn::scan::tag::{Tag, standard_name, unescaped};
use crate::formats::pdn::scan::text::{Text, count_lines};
use crate::formats::pdn::scan::word::Word;
use crate::formats::pdn::scan::written::WrittenMove;
use crate::rules::{Rules, Side};

/// The place of one game in its file.
#[derive(Clone, Debug, Default)]
pub(crate) struct Span {
    pub(crate) bytes: Range<usize>,
    /// The part between the title and the result, where moves are played.
    pub(crate) body: Range<usize>,
    pub(crate) line: usize,
    pub(crate) has_tags: bool,
    pub(crate) is_too_long: bool,
    /// It is the rest of the game before it, from a `/FEN` command on.
    pub(crate) is_continuation: bool,
}

impl Span {
    /// Whether a result or a star closes its moves.
    pub(crate) fn is_closed(&self) -> bool {
        self.body.end < self.bytes.end
    }
}

#[derive(Clone)]
pub(crate) struct TagPair {
    pub(crate) name: String,
    pub(crate) value: String,
    /// With its brackets.
    pub(crate) place: Range<usize>,
    pub(crate) value_place: Range<usize>,
}

/// A start position as the text gives it.
pub(crate) struct Start {
    pub(crate) fen: String,
    pub(crate) place: Range<usize>,
}

/// The line ends before some offset, so that the next question need not count them again.
#[derive(Clone, Copy, Default)]
struct LinesCounted {
    offset: usize,
    lines: usize,
}

pub(crate) struct Record<'a> {
    pub(crate) text: Text<'a>,
    first_line: usize,
    counted: Cell<LinesCounted>,
    pub(crate) tags: Vec<TagPair>,
    pub(crate) start: Option<Start>,
    pub(crate) items: Vec<Item>,
    /// The item that gives the result.
    pub(crate) terminator: Option<usize>,
    /// Where variations get nested too deep.
    pub(crate) too_deep: Option<usize>,
    /// The items are no longer in the order of the text.
    pub(crate) is_rearranged: bool,
    /// The user is to be shown what was made of the text.
    pub(crate) is_import: bool,
}

/// What a game's text has that calls for more than playing its moves in order.
#[derive(Default)]
struct Features {
    words: bool,
    brackets: bool,
    footnotes: bool,
    numbers_out_of_order: bool,
    moves: bool,
    last_number: u32,
}

impl Features {
    #[inline(always)]
    fn note_number(&mut self, number: Option<MoveNumber>, depth: usize) {
        if let Some(number) = number.filter(|_| depth == 0) {
            self.numbers_out_of_order |= number.value < self.last_number;
            self.last_number = number.value;
        }
    }
}

impl<'a> Record<'a> {
    pub(crate) fn new(file: Text<'a>, span: &Span) -> Self {
        let text = file.slice(span.bytes.clone());
        let mut record = Self {
            text,
            first_line: span.line,
            counted: Cell::default(),
            tags: Vec::with_capacity(12),
            start: None,
            items: Vec::with_capacity(text.bytes.len().min(4096) / 6),
            terminator: None,
            too_deep: None,
            is_rearranged: false,
            is_import: false,
        };
        let [body_start, body_end] = [span.body.start, span.body.end].map(|at| at.saturating_sub(span.bytes.start));
        let mut features = record.read_items(body_start..body_end);
        if features.brackets {
            record.too_deep = pair_brackets(&mut record.items);
        }
        record.translate_tags();
        features.words |= set_aside_year(&mut record.items, text);
        if features.words {
            set_aside_notes(&mut record.items, text);
        }
        if features.numbers_out_of_order {
            record.is_rearranged = unfold_columns(&mut record.items);
        } else if features.last_number == 0 && record.start.is_none() {
            record.is_rearranged = unfold_bare_columns(&mut record.items);
        }
        if features.brackets {
            unwrap_replies(&mut record.items, text);
        }
        if features.words || features.footnotes {
            judge_contexts(&mut record.items, text);
            record.find_side_to_move();
        }
        record.find_terminator();
        record
    }

    fn read_items(&mut self, body: Range<usize>) -> Features {
        let mut features = Features::default();

        let mut depth = 0usize;
        let mut lexer = Lexer::new(self.text);
        while let Some(lexeme) = lexer.next() {
            let mut item = Item::new(lexeme);
            let is_in_header = !features.moves && lexeme.start < body.end;
            if !body.contains(&lexeme.start) {
                item.context = Context::Outside;
            }
            match lexeme.token {
                Token::Move(_) | Token::Word(Word::Misprint | Word::Figure | Word::Dash) => {
                    self.take_number_into(&mut item);
                    features.moves |= item.looks_like_move() && item.context != Context::Outside;
                    features.note_number(item.number, depth);
                }
                Token::Tag(tag) if is_in_header || (tag.is_quoted && lexeme.start < body.end) => {
                    self.add_tag(tag, lexeme);
                    item.token = Token::Header;
                    if self.items.is_empty() {
                        continue;
                    }
                }
                Token::Tag(_) => item.token = Token::Word(Word::Neutral),
                Token::SetUp(kind) if is_in_header && (self.start.is_none() || kind == SetUp::Command) => {
                    self.start = Some(Start { fen: kind.fen(self.text, lexeme.range()), place: lexeme.range() });
                    item.token = Token::Header;
                }
                Token::Open => depth += 1,
                Token::Close if depth == 0 => continue,
                Token::Close => depth -= 1,
                _ => {}
            }
            features.words |= matches!(item.token, Token::Word(_) | Token::Unclosed);
            features.brackets |= matches!(item.token, Token::Open);
            features.footnotes |= matches!(item.token, Token::Open) && item.gap == Gap::Paragraph;
            self.items.push(item);
            while let Some((plain, gap)) = lexer.next_plain_move() {
                let lexeme = Lexeme { token: Token::Move(plain.written), gap, start: plain.start, end: plain.end };
                let context = if body.contains(&plain.start) { Context::Moves } else { Context::Outside };
                features.note_number(plain.number, depth);
                features.moves |= context == Context::Moves;
                self.items.push(Item { number: plain.number, lead: plain.lead, context, ..Item::new(lexeme) });
            }
        }
        features.words |= depth > 0;
        features
    }

    #[inline(always)]
    fn take_number_into(&mut self, item: &mut Item) {
        if let Some(&Item { token: Token::Number(number), gap, start, .. }) = self.items.last() {
            // In "Round 3.", the number ends a sentence and the move on the next line is not its own.
            let follows_word = matches!(self.items[..], [.., Item { token: Token::Word(Word::Prose), .. }, _]);
            if item.gap == Gap::SameLine || gap != Gap::SameLine || !follows_word {
                self.items.pop();
                item.number = Some(number);
                item.gap = gap;
                item.lead = start;
            }
        }
    }

    fn add_tag(&mut self, tag: Tag, lexeme: Lexeme) {
        let name = decode(tag.name(self.text, lexeme.start), self.text.legacy);
        let name = name.trim_end_matches([':', '=', ' ']).to_owned();
        let range = tag.value(lexeme.start);
        let mut value = self.text.written(range.clone());
        if value.contains(['\\', '\n']) {
            value = unescaped(&value).replace('\n', " ").into();
        }
        if self.start.is_none() && name.eq_ignore_ascii_case("FEN") && !value.trim().is_empty() {
            self.start = Some(Start { fen: self.text.plain(range.clone()), place: lexeme.range() });
        }
        self.tags.push(TagPair { name, value: value.trim().to_owned(), place: lexeme.range(), value_place: range });
    }

    /// Gives tags in other languages the standard's names, unless the game has those too.
    fn translate_tags(&mut self) {
        const MOST_TRANSLATED: usize = 64;
        if self.tag("White").is_some() && self.tag("Result").is_some() {
            return;
        }
        for index in 0..self.tags.len().min(MOST_TRANSLATED) {
            if let Some(standard) = standard_name(&self.tags[index].name).filter(|name| self.tag(name).is_none()) {
                standard.clone_into(&mut self.tags[index].name);
            }
        }
    }

    /// Lists of pieces leave it to a sentence to say who moves.
    fn find_side_to_move(&mut self) {
        let Some(start) = self.start.as_mut().filter(|start| start.fen.starts_with('?')) else { return };
        let first_move = self.items.iter().find(|item| item.written_move().is_some() && item.looks_like_move());
        let heading = self.text.written(0..first_move.map_or(self.text.bytes.len(), |item| item.lead));
        if let Some(side) = Rules::side_to_move_in(&heading) {
            start.fen.replace_range(..1, if side == Side::White { "W" } else { "B" });
        }
    }

    /// The result follows the last move. Failing that, the title may announce it.
    fn find_terminator(&mut self) {
        let mut announced = None;
        let mut is_past_stray_move = false;
        for (index, item) in line_from(&self.items, 0) {
            match item.token {
                Token::Score(Score::Unknown) => {}
                Token::Score(_) if self.terminator.is_none() && !is_past_stray_move => self.terminator = Some(index),
                Token::Move(_) if item.context == Context::Moves && !item.may_be_stray => {
                    let follows_word = |&score: &usize| score > 0 && self.items[score].gap == Gap::SameLine;
                    let is_in_title = |&score: &usize| self.items[score].context == Context::Outside;
                    announced = announced.or(self.terminator.take().filter(follows_word).filter(is_in_title));
                    is_past_stray_move = false;
                }
                Token::Move(_) if item.context == Context::Outside => is_past_stray_move |= item.looks_like_move(),
                _ => {}
            }
        }
        self.terminator = self.terminator.or(announced);
        // A score on some other scale, such as 7-3, may stand for the result.
        let repeats_tag =
            |item: &Item| item.looks_like_move() && self.tag("Result").is_some_and(|tag| self.written(item) == tag);
        if self.terminator.is_none() && self.items.last().is_some_and(repeats_tag) {
            self.items.pop();
        }
    }

    /// The first of these tags whose value is not empty.
    pub(crate) fn tag_pair(&self, name: &str) -> Option<&TagPair> {
        self.tags.iter().find(|tag| tag.name.eq_ignore_ascii_case(name) && !tag.value.is_empty())
    }

    pub(crate) fn tag(&self, name: &str) -> Option<&str> {
        self.tag_pair(name).map(|tag| tag.value.as_str())
    }

    /// The line of the file that holds the byte at `offset`.
    pub(crate) fn line_at(&self, offset: usize) -> usize {
        let known = Some(self.counted.get()).filter(|known| known.offset <= offset).unwrap_or_default();
        let lines = known.lines + count_lines(&self.text.bytes[known.offset..offset]);
        self.counted.set(LinesCounted { offset, lines });
        self.first_line + lines
    }

    pub(crate) fn written(&self, item: &Item) -> Cow<'a, str> {
        self.text.written(item.start..item.end)
    }

    #[inline(always)]
    pub(crate) fn line_from(&self, first: usize) -> impl Iterator<Item = (usize, &Item)> {
        line_from(&self.items, first)
    }

    /// The first move of the line that begins at `first`, passing over those that only a sentence mentions.
    pub(crate) fn first_move(&self, first: usize) -> Option<(usize, WrittenMove)> {
        let mut in_play =
            self.line_from(first).filter(|(_, it)| it.looks_like_move() && it.context != Context::Sentence);
        in_play.find_map(|(index, item)| Some((index, item.written_move()?)))
    }

    pub(crate) fn names_squares(&self) -> bool {
        self.first_move(0).is_some() || self.start.is_some()
    }

    /// Whether the moves, or failing those the FEN, name squares by letter.
    pub(crate) fn is_algebraic(&self) -> bool {
        let has_letters = |start: &Start| start.fen.bytes().any(|byte| matches!(byte, b'a' | b'c'..=b'h'));
        match self.first_move(0) {
            Some((_, written)) => written.from.is_lettered(),
            None => self.start.as_ref().is_some_and(has_letters),
        }
    }

    /// Whether it has a chess position, or more chess moves than draughts moves.
    pub(crate) fn is_chess(&self) -> bool {
        const SAMPLE: usize = 8;
        let is_chess_move = |item: &Item| {
            let word = &self.text.bytes[item.start..item.end];
            matches!(word, [b'a'..=b'h', b'3'..=b'6'] | [b'N', b'a'..=b'h', b'1'..=b'8', ..] | b"O-O")
        };
        let numbered_on = self.line_from(0).skip_while(|(_, item)| item.number.is_none());
        let chess_moves = numbered_on.take(SAMPLE).filter(|(_, item)| is_chess_move(item)).count();
        let moves = || self.line_from(0).filter(|(_, item)| item.written_move().is_some()).take(SAMPLE).count();
        let has_chess_position = self.start.as_ref().is_some_and(|start| start.fen.matches('/').count() == 7);
        (chess_moves > 0 && chess_moves > moves()) || has_chess_position || self.tag("GameType") == Some("0")
    }
}
