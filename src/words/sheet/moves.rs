//! A game's moves as a book has them: the main line in bold, with comments and variations between.

use crate::formats::sheet::{Diagram, Paragraph, Part, Style};
use crate::game::{Mark, NodeId, Tree};
use crate::rules::Side;
use crate::words::play::{paragraphs, typeset, without_commands};
use crate::words::tr;

/// The number before the move of `node`, if that is the first of two or `needs_number`.
fn number(tree: &Tree, node: NodeId, needs_number: bool) -> String {
    match tree.move_number(node) {
        (number, false) => format!("{number}.\u{a0}"),
        (number, true) if needs_number => format!("{number}…\u{a0}"),
        (_, true) => String::new(),
    }
}

fn marked(tree: &Tree, node: NodeId) -> String {
    typeset(&tree.text(node)) + tree[node].notes().judgement().and_then(|mark| mark.symbol()).unwrap_or_default()
}

fn numbered(tree: &Tree, node: NodeId, needs_number: bool) -> String {
    number(tree, node, needs_number) + &marked(tree, node)
}

/// The position at `node` with what is drawn on it, as `bottom` sees it.
pub(super) fn diagram(tree: &Tree, node: NodeId, bottom: Side, caption: Paragraph) -> Diagram {
    let rules = *tree.rules();
    let drawings = tree[node].notes().drawings(rules.board());
    Diagram { rules, position: tree[node].position, bottom, drawings, caption }
}

pub(super) fn diagram_after(tree: &Tree, node: NodeId, bottom: Side) -> Part {
    let caption = Paragraph::of(Style::Small, &tr!("pdf-after", last = numbered(tree, node, true)));
    Part::Diagram(diagram(tree, node, bottom, caption).into())
}

/// Whether a diagram has been asked for there, or is needed to show what is drawn.
pub(super) fn is_pictured(tree: &Tree, node: NodeId) -> bool {
    let notes = tree[node].notes();
    notes.marks.contains(&Mark::DIAGRAM) || !notes.drawings(tree.rules().board()).is_empty()
}

/// What has been set so far, and the run of moves that is still open.
#[derive(Default)]
struct Body {
    parts: Vec<Part>,
    moves: Paragraph,
}

impl Body {
    fn end_moves(&mut self) {
        if !self.moves.is_empty() {
            self.parts.push(Part::Text(std::mem::take(&mut self.moves)));
        }
    }

    fn aside(&mut self, part: Part) {
        self.end_moves();
        self.parts.push(part);
    }

    fn comment(&mut self, comment: &str) {
        for words in paragraphs(comment) {
            let paragraph = Paragraph::of(Style::Plain, &words);
            if !paragraph.is_empty() {
                self.aside(Part::Text(paragraph));
            }
        }
    }
}

/// The whole game, closed by `result`. The comment before the first move is there only `with_opening_comment`.
pub(super) fn body(tree: &Tree, bottom: Side, with_opening_comment: bool, result: &str) -> Vec<Part> {
    let mut body = Body::default();
    if with_opening_comment {
        body.comment(&tree[NodeId::ROOT].notes().comment);
    }
    for parent in tree.line_from(NodeId::ROOT) {
        match tree.next(parent) {
            Some(node) => {
                body.comment(&tree[node].notes().intro);
                body.moves.push_words(Style::Plain, &number(tree, node, body.moves.is_empty()));
                body.moves.push(Style::Strong, &marked(tree, node));
                if is_pictured(tree, node) {
                    body.aside(diagram_after(tree, node, bottom));
                }
                body.comment(&tree[node].notes().comment);
            }
            None if result.is_empty() => {}
            None if body.moves.is_empty() => body.moves.push(Style::Strong, result),
            None => body.moves.push(Style::Strong, &format!("\u{a0}\u{a0}\u{a0}{result}")),
        }
        for head in tree.variations(parent) {
            let (text, pictured) = variation(tree, head);
            body.aside(Part::Text(text));
            body.parts.extend(pictured.into_iter().map(|node| diagram_after(tree, node, bottom)));
        }
    }
    body.end_moves();
    body.parts
}

enum ToPrint {
    /// The move that continues the line after this node, then its alternatives, then the rest of the line.
    After(NodeId),
    Open(NodeId),
    Close,
}

/// The line that begins with `head`, with the variations inside it in brackets, and its moves that get a diagram.
fn variation(tree: &Tree, head: NodeId) -> (Paragraph, Vec<NodeId>) {
    let mut pictured = Vec::new();
    let mut paragraph = Paragraph::of(Style::Plain, "\u{200e}");
    paragraph.is_indented = true;
    // Says whether the next move needs its number.
    let mut write = |paragraph: &mut Paragraph, node: NodeId, needs_number: bool| {
        pictured.extend(is_pictured(tree, node).then_some(node));
        let [intro, comment] =
            [&tree[node].notes().intro, &tree[node].notes().comment].map(|text| without_commands(text));
        let played = numbered(tree, node, needs_number || !intro.is_empty());
        for text in [&intro, &played, &comment].into_iter().filter(|text| !text.is_empty()) {
            paragraph.push_words(Style::Plain, &format!("{text}\u{200e}"));
        }
        !comment.is_empty()
    };
    let mut needs_number = write(&mut paragraph, head, true);
    let mut steps = vec![ToPrint::After(head)];
    while let Some(step) = steps.pop() {
        match step {
            ToPrint::After(node) => {
                if let Some(next) = tree.next(node) {
                    needs_number = write(&mut paragraph, next, needs_number);
                    steps.push(ToPrint::After(next));
                }
                steps.extend(tree.variations(node).map(ToPrint::Open).collect::<Vec<_>>().into_iter().rev());
            }
            ToPrint::Open(head) => {
                paragraph.push_words(Style::Plain, "(");
                needs_number = write(&mut paragraph, head, true);
                steps.extend([ToPrint::Close, ToPrint::After(head)]);
            }
            ToPrint::Close => {
                paragraph.push(Style::Plain, ")");
                needs_number = true;
            }
        }
    }
    (paragraph, pictured)
}
