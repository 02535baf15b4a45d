//! Random input of every kind, at every moment.

use fastrand::Rng;

use super::*;
use crate::formats::{GameFile, to_save};
use crate::game::{Level, Mark};
use crate::rules::{Cell, Piece, Side};

fn random_command(table: &Table, random: &mut Rng) -> Command {
    let (game, scene) = (table.app.game(), table.app.scene());
    let board = game.rules().board();
    let any_cell = Cell { row: random.u8(..board.size()), column: random.u8(..board.size()) };
    // Mostly squares that do something, so that games get far and captures are left half made.
    let apt = if scene.reachable.is_empty() { scene.movable } else { scene.reachable };
    let square = random.choice(apt.iter().collect::<Vec<_>>()).filter(|_| random.u8(..6) > 0);
    let cell = square.map_or(any_cell, |square| board.cell(square));
    let node = *random.choice(game.tree().all().iter()).unwrap();
    let side = *random.choice(&Side::BOTH).unwrap();
    let is_stuck = table.app.dialog.is_some() || table.app.editor.is_some() || table.app.picking.is_some();
    match random.u8(if is_stuck { 55..100 } else { 0..100 }) {
        ..58 => Command::Click(cell),
        58..62 => square.map_or(Command::Cancel, Command::Lift),
        62..66 => Command::Drop(random.bool().then_some(cell)),
        66..68 => Command::Hover(board.square_at(cell)),
        68..71 => Command::Type(random.choice("0123456789abcdx-é ".chars().collect::<Vec<_>>()).unwrap()),
        71 => random.choice([Command::PlayTyped, Command::Backspace, Command::Cancel]).unwrap(),
        72 => random
            .choice([Command::Choose(1), Command::Forfeit(true), Command::Forfeit(false), Command::DismissResult])
            .unwrap(),
        73 => random
            .choice([Command::GoTo(node), Command::Comment(node, "}\"\n".into()), Command::Judge(Some(Mark(3)))])
            .unwrap(),
        74..84 => {
            (*random.choice(Action::ALL.iter().filter(|&&it| it != Action::Review).collect::<Vec<_>>()).unwrap()).into()
        }
        84..92 => Command::Reply(
            random
                .choice([Reply::Confirm, Reply::Cancel, Reply::Cancel, Reply::Discard, Reply::Resigns(side)])
                .unwrap(),
        ),
        92..95 => {
            Command::Picked(random.bool().then(|| table.path(random.choice(["a", "b.draughts", "c.pdn"]).unwrap())))
        }
        95..99 => Command::Edit(
            random
                .choice([
                    Edit::Done,
                    Edit::Cancel,
                    Edit::Cancel,
                    Edit::Turn(side),
                    Edit::Brush(Some(Piece::king(side))),
                ])
                .unwrap(),
        ),
        _ => Command::OpenGame(random.usize(..3)),
    }
}

#[test]
fn after_any_input_the_game_is_legal_and_saves_and_opens_the_same() {
    let (mut random, mut half_made, mut under_dialogs) = (Rng::with_seed(1), 0, 0);
    for &variant in Variant::ALL {
        let folder = Arc::new(TempDir::new().unwrap());
        let mut table =
            Table { app: App::new(launch_in(folder.path(), None), Arc::new(|| {}), Instant::now()), folder };
        table.start(|setup| {
            (setup.rules, setup.clock) = (variant.into(), random.bool().then_some([Allowance::PRESETS[0]; 2]));
            setup.seats[0].set_computer(Level::new(random.u8(..20)).filter(|level| level.number() < 4));
        });
        for _ in 0..2000 {
            let command = random_command(&table, &mut random);
            table.run(command.clone()).pass(random.f32()).wait_for(|app| app.opening.is_none());
            (half_made, under_dialogs) = (
                half_made + table.app.entry.hops_made().min(1),
                under_dialogs + usize::from(table.app.dialog.is_some()),
            );
            if let Some(Dialog::Path { text, .. }) = &table.app.dialog {
                assert!(Path::new(text).starts_with(table.folder.path()), "a test must never write to {text}");
            }
            assert!(!table.app.announcement(&table.app.status()).is_empty());
            let text = to_save(table.app.game());
            let read = GameFile::read(text.clone().into())
                .unwrap_or_else(|error| panic!("{error} after {command:?}\n{text}"))
                .game(0, None);
            assert_eq!(
                (&read.fault, to_save(&read.game), read.game.position()),
                (&None, text, table.app.game().position()),
                "{command:?}"
            );
        }
    }
    assert!(half_made > 50 && under_dialogs > 500, "{half_made} {under_dialogs}");
}
