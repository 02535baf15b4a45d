//! Collects what the user should be told about one game.

use std::mem::discriminant;

use crate::formats::pdn::record::game_text::Record;
use crate::formats::pdn::scan::lexer::Token;
use crate::formats::report::Notice;
use crate::rules::excerpt;

/// A kind of notice is given only so often, so that it buries no other.
const MOST_OF_A_KIND: usize = 4;
/// Each notice has its line counted, so a game full of them stops asking.
const MOST_OFFERED: usize = 64;

pub(crate) struct Notices<'a> {
    record: &'a Record<'a>,
    given: Vec<Notice>,
    offered: usize,
}

impl<'a> Notices<'a> {
    pub(crate) fn new(record: &'a Record<'a>) -> Self {
        Self { record, given: Vec::new(), offered: 0 }
    }

    pub(crate) fn is_full(&self) -> bool {
        self.offered >= MOST_OFFERED
    }

    pub(crate) fn add(&mut self, notice: Notice) {
        self.offered += 1;
        if self.given.iter().filter(|given| discriminant(*given) == discriminant(&notice)).count() < MOST_OF_A_KIND {
            self.given.push(notice);
        }
    }

    /// Adds the notice that `make` makes of the line and the text of item `index`.
    #[cold]
    pub(crate) fn about(&mut self, index: usize, make: impl FnOnce(usize, String) -> Notice) {
        if !self.is_full() {
            self.add(make(self.record.line_at(self.record.items[index].start), self.quote(index)));
        }
    }

    /// The text of item `index` with any letters that are stuck to it, which may be the misprint.
    pub(crate) fn quote(&self, index: usize) -> String {
        let items = &self.record.items;
        let item = &items[index];
        let stuck = items.get(index + 1).filter(|next| next.start == item.end && matches!(next.token, Token::Word(_)));
        excerpt(self.record.text.written(item.start..stuck.unwrap_or(item).end).trim_end_matches([',', ';']))
    }

    pub(crate) fn into_vec(self) -> Vec<Notice> {
        self.given
    }
}
