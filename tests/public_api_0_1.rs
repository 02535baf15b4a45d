//! A client of release 0.1. It names every public item of that release with its exact signature, so it compiles only
//! while that API keeps working. Never change or remove a line here; a later release gets a file of its own.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{BitAnd, BitOr, Not, Sub};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::process::ExitCode;
use std::str::FromStr;

use draughts::formats::{Fault, GameFile, PdnLines, ReadError, ReadGame, to_pdn, to_save};
use draughts::game::{Game, Outcome};
use draughts::rules::{
    Board, Capturing, Corner, Crowning, FenError, HouseRules, HouseRulesError, LegalMoves, Move, MoveError, Piece,
    Position, Rank, Reason, Refusal, Rules, Side, Square, SquareSet, UnknownVariant, Variant,
};

/// Compiles only if each of the types has all the traits.
macro_rules! implements {
    ($($type:ty),+ => $($traits:tt)+) => {{
        fn check<T: $($traits)+>() {}
        $(check::<$type>();)+
    }};
}

/// An iterator's auto traits are part of the API too, although its type has no name.
fn items<T>(iterator: impl Iterator<Item = T> + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe) -> Vec<T> {
    iterator.collect()
}

#[test]
fn the_types_keep_their_traits() {
    implements!(
        Board, Capturing, Corner, Crowning, Fault, FenError, Game, GameFile, HouseRules, HouseRulesError, LegalMoves,
        Move, MoveError, Outcome, PdnLines, Piece, Position, Rank, ReadError, ReadGame, Reason, Refusal, Rules, Side,
        Square, SquareSet, UnknownVariant, Variant
        => Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static
    );
    implements!(
        Board, Capturing, Corner, Crowning, HouseRules, Move, Piece, Position, Rank, Rules, Side, Square, SquareSet,
        Variant
        => Copy + Eq + Hash
    );
    implements!(HouseRulesError, Outcome, PdnLines, Reason => Copy + Eq);
    implements!(Fault, FenError, HouseRulesError, MoveError, ReadError, UnknownVariant => Clone + Eq + Error);
    implements!(Refusal => Clone + Eq);
    implements!(Game, LegalMoves, ReadGame => Clone);
    implements!(Side => Not<Output = Side>);
    implements!(Square => Ord);
    implements!(SquareSet => Default + From<Square> + FromIterator<Square>);
    implements!(SquareSet => BitAnd<Output = SquareSet> + BitOr<Output = SquareSet> + Sub<Output = SquareSet>);
    implements!(Variant => Display + FromStr<Err = UnknownVariant>);
    implements!(ReadError => From<FenError> + From<HouseRulesError> + From<UnknownVariant>);
}

#[test]
fn the_rules_keep_their_signatures() {
    let _: fn(&Board) -> u8 = Board::size;
    let _: fn(&Board) -> SquareSet = Board::squares;
    let _: fn(&Board, Square) -> String = Board::name;
    let _: fn(&Board, &str) -> Option<Square> = Board::square;

    let _: fn(Variant) -> HouseRules = HouseRules::new;
    let _: fn(&HouseRules) -> Result<Rules, HouseRulesError> = HouseRules::rules;

    let _: fn(&LegalMoves) -> usize = LegalMoves::len;
    let _: fn(&LegalMoves) -> bool = LegalMoves::is_empty;
    let _: fn(&LegalMoves) -> Vec<Move> = |legal| items(LegalMoves::iter(legal));
    let _: fn(&LegalMoves) -> Option<Side> = LegalMoves::winner;
    let _: fn(&LegalMoves) -> SquareSet = LegalMoves::forced_captors;
    let _: fn(&LegalMoves, &str) -> Result<Move, MoveError> = LegalMoves::parse;
    let _: fn(&LegalMoves, Move) -> String = LegalMoves::short_text;
    let _: fn(&LegalMoves, Move) -> String = LegalMoves::full_text;

    let _: fn(Move) -> Square = Move::from;
    let _: fn(Move) -> Square = Move::to;
    let _: fn(Move) -> SquareSet = Move::victims;
    let _: fn(Move) -> bool = Move::is_capture;
    let _: fn(Move) -> bool = Move::crowns;

    let _: fn(&Position) -> Side = Position::turn;
    let _: fn(&Position, Side) -> SquareSet = Position::pieces;
    let _: fn(&Position) -> SquareSet = Position::kings;
    let _: fn(&Position, Square) -> Option<Piece> = Position::piece_at;

    let _: fn(&Refusal) -> Reason = Refusal::reason;
    let _: fn(&Refusal) -> SquareSet = Refusal::squares;

    let _: fn(&Rules) -> Variant = Rules::variant;
    let _: fn(&Rules) -> Option<HouseRules> = Rules::house_rules;
    let _: fn(&Rules) -> &Board = Rules::board;
    let _: fn(&Rules) -> Position = Rules::start;
    let _: fn(&Rules, &Position, Move) -> Position = Rules::play;
    let _: fn(&Rules, &Position) -> LegalMoves = Rules::legal_moves;
    let _: fn(&Rules, &Position, u8) -> u64 = Rules::perft;
    let _: fn(&Rules, &Position) -> String = Rules::fen;
    let _: fn(&Rules, &str) -> Result<Position, FenError> = Rules::parse_fen;

    let _: fn(SquareSet, Square) -> bool = SquareSet::contains;
    let _: fn(SquareSet) -> usize = SquareSet::len;
    let _: fn(SquareSet) -> bool = SquareSet::is_empty;
    let _: fn(SquareSet) -> Vec<Square> = |set| items(SquareSet::iter(set));

    let _: fn(Variant) -> &'static str = Variant::id;
    let _: fn(Variant) -> &'static Rules = Variant::rules;
}

#[test]
fn games_and_files_keep_their_signatures() {
    let _: fn(&Rules) -> Game = Game::new;
    let _: fn(&Rules, Position) -> Game = Game::from_position;
    let _: fn(&Game) -> &Rules = Game::rules;
    let _: fn(&Game) -> &Position = Game::start;
    let _: fn(&Game) -> &Position = Game::position;
    let _: fn(&Game) -> &LegalMoves = Game::legal_moves;
    let _: fn(&Game) -> Vec<Move> = |game| items(Game::moves(game));
    let _: fn(&Game, Side) -> &str = Game::player_name;
    let _: for<'a> fn(&'a Game, &str) -> Option<&'a str> = Game::detail;
    let _: fn(&Game) -> Option<Outcome> = Game::outcome;
    let _: fn(&Game) -> Option<Outcome> = Game::result;
    let _: fn(&mut Game, &str) -> Result<Move, MoveError> = Game::play;
    let _: fn(&mut Game) -> bool = Game::step_back;
    let _: fn(&mut Game) -> bool = Game::step_forward;
    let _: fn(&Outcome) -> Option<Side> = Outcome::winner;

    let _: fn(Vec<u8>) -> Result<GameFile, ReadError> = GameFile::read;
    let _: fn(&GameFile) -> Vec<ReadGame> = |file| items(GameFile::games(file));
    let _: fn(&GameFile) -> usize = |file| ExactSizeIterator::len(&file.games());
    let _: fn(&ReadGame) -> &Game = ReadGame::game;
    let _: fn(ReadGame) -> Game = ReadGame::into_game;
    let _: fn(&ReadGame) -> Option<&Fault> = ReadGame::fault;
    let _: fn(&Fault) -> usize = Fault::line;
    let _: fn(&Game, PdnLines) -> String = to_pdn;
    let _: fn(&Game) -> String = to_save;

    let _: fn() -> ExitCode = draughts::run_command_line;
    #[cfg(feature = "gui")]
    let _: fn() -> ExitCode = draughts::run_window;
}

#[test]
fn constants_and_const_functions_still_work_at_compile_time() {
    const ALL: &[Variant] = Variant::ALL;
    const BOTH: [Side; 2] = Side::BOTH;
    const EMPTY: SquareSet = SquareSet::EMPTY;
    const ID: &str = Variant::English.id();
    const RULES: &Rules = Variant::English.rules();
    const fn shape(board: &Board) -> (u8, SquareSet) {
        (board.size(), board.squares())
    }

    assert_eq!(ALL[..2], [Variant::Ga242, Variant::CheckerItOut]);
    assert_eq!(BOTH, [Side::White, Side::Black]);
    assert!(matches!(SquareSet::default(), EMPTY));
    assert_eq!(ID, "english");
    let (size, squares) = shape(RULES.board());
    assert_eq!(size, 8);
    assert_eq!(squares.len(), 32);
}

#[test]
fn the_exhaustive_types_gain_nothing() {
    let _ = |(Side::White | Side::Black): Side| ();
    let _ = |(Rank::Man | Rank::King): Rank| ();
    let _ = |(Corner::Left | Corner::Right): Corner| ();
    let _ = |side: Side, rank: Rank| Piece { side, rank };
}

#[test]
fn the_errors_keep_their_variants() {
    let _: [FenError; 2] = [FenError::NoSideToMove, FenError::NoPieceList];
    let _: [fn(String) -> FenError; 2] = [FenError::NoSuchSquare, FenError::SquareTwice];

    let _: [fn(String) -> MoveError; 2] = [MoveError::Unreadable, MoveError::NoSuchSquare];
    let _: fn(Vec<String>) -> MoveError = MoveError::Ambiguous;
    let _: fn(Box<Refusal>) -> MoveError = MoveError::Illegal;

    let _: [HouseRulesError; 2] = [HouseRulesError::NotDiagonal, HouseRulesError::KingEndsTheGame];
    let _: fn(u8) -> HouseRulesError = HouseRulesError::BoardSize;
    let _: fn(HouseRulesError) -> Option<u8> = |error| match error {
        HouseRulesError::RowsOfMen { most, .. } => Some(most),
        _ => None,
    };

    let _: [ReadError; 4] = [ReadError::Empty, ReadError::Binary, ReadError::NoGame, ReadError::Chess];
    let _: fn(u64) -> ReadError = ReadError::TooLarge;
    let _: fn(usize) -> ReadError = ReadError::CutOff;
    let _: fn(u32) -> ReadError = ReadError::Newer;
    let _: fn(UnknownVariant) -> ReadError = ReadError::Variant;
    let _: fn(HouseRulesError) -> ReadError = ReadError::HouseRules;
    let _: fn(FenError) -> ReadError = ReadError::Start;
    let _: fn(&'static str) -> ReadError = ReadError::Inconsistent;
    let _: fn(ReadError) -> Option<(usize, String)> = |error| match error {
        ReadError::Malformed { line, detail, .. } => Some((line, detail)),
        _ => None,
    };
}

#[test]
fn the_variants_keep_their_ids() {
    let ids = "ga242 checker-it-out international english russian brazilian pool italian spanish portuguese czech \
               thai canadian frisian frysk turkish antidraughts breakthrough";
    for id in ids.split(' ') {
        let variant: Variant = id.parse().unwrap();
        assert!(Variant::ALL.contains(&variant));
        assert_eq!(variant.to_string(), id);
    }
}

#[test]
fn a_game_under_house_rules_is_played_written_and_read_back() -> Result<(), Box<dyn Error>> {
    let mut house = HouseRules::new(Variant::English);
    house.base = Variant::International;
    house.board_size = 10_u8;
    house.rows_of_men = 3_u8;
    house.first = Side::White;
    house.dark_corner = Corner::Right;
    house.capturing = Capturing::Compulsory;
    house.men_capture_backwards = true;
    house.flying_kings = true;
    house.most_pieces = Some(false);
    house.crowning = Crowning::Passes;
    house.automatic_draws = false;
    let rules = house.rules()?;
    assert_eq!(rules.house_rules(), Some(house));

    let mut game = Game::from_position(&rules, rules.parse_fen("W:W32,50:B28")?);
    let Err(MoveError::Illegal(refusal)) = game.play("50-45") else { return Err("a capture is due".into()) };
    assert_eq!(refusal.reason(), Reason::MustCapture);
    let capture = game.play("32x23")?;
    assert_eq!(game.position().piece_at(capture.to()), Some(Piece { side: Side::White, rank: Rank::Man }));

    for text in [to_save(&game), to_pdn(&game, PdnLines::All)] {
        let read = GameFile::read(text.into_bytes())?.games().next().ok_or("no game")?;
        assert_eq!(read.fault(), None);
        assert_eq!(items(read.game().moves()), [capture]);
        assert_eq!(read.game().result().and_then(|outcome| outcome.winner()), Some(Side::White));
    }
    Ok(())
}
