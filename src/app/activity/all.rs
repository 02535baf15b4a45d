//! The list of activities, their inputs, and the actions that open them.

use std::ops::{Deref, DerefMut};

use super::behaviour::Behaviour;
use super::details::{DetailsForm, DetailsInput};
use super::games::{Games, GamesInput};
use super::help::Help;
use super::home::{Home, HomeInput};
use super::house_rules::{HouseRulesForm, HouseRulesInput};
use super::lessons::{Lessons, LessonsInput};
use super::play::{Play, PlayInput};
use super::problems::Problems;
use super::puzzles::{Puzzles, PuzzlesInput};
use super::review::{Review, ReviewInput};
use super::rules_page::{RulesInput, RulesPage};
use super::score_sheet::{ScoreSheet, ScoreSheetInput};
use super::set_up::{SetUp, SetUpInput};
use super::study::{Study, StudyInput};
use crate::app::action::Action;
use crate::app::settings::Setup;
use crate::app::shared::Shared;
use crate::app::view;
use crate::storage;

/// Declares the two enums, and hands each input to the `input` method of its activity.
macro_rules! activities {
    ($($name:ident($state:ty) $(takes $input:ty)?,)*) => {
        pub(crate) enum Activity {
            $($name(Box<$state>),)*
        }

        #[derive(Clone, Debug)]
        pub(crate) enum Input {
            $($($name($input),)?)*
        }

        $(
            impl From<$state> for Activity {
                fn from(state: $state) -> Self {
                    Self::$name(Box::new(state))
                }
            }

            $(impl From<$input> for Input {
                fn from(input: $input) -> Self {
                    Self::$name(input)
                }
            })?
        )*

        impl Deref for Activity {
            type Target = dyn Behaviour;

            fn deref(&self) -> &Self::Target {
                match self {
                    $(Self::$name(state) => &**state,)*
                }
            }
        }

        impl DerefMut for Activity {
            fn deref_mut(&mut self) -> &mut Self::Target {
                match self {
                    $(Self::$name(state) => &mut **state,)*
                }
            }
        }

        impl Activity {
            #[cfg(test)]
            pub(crate) const NAMES: &[&str] = &[$(stringify!($name)),*];

            #[cfg(test)]
            pub(crate) fn name(&self) -> &'static str {
                match self {
                    $(Self::$name(_) => stringify!($name),)*
                }
            }

            /// An input that was meant for an activity which has since been left is ignored.
            pub(super) fn input(&mut self, input: Input, shared: &mut Shared) {
                match (self, input) {
                    $($((Self::$name(state), Input::$name(input)) => state.input(<$input>::from(input), shared),)?)*
                    _ => {}
                }
            }
        }
    };
}

activities! {
    Home(Home) takes HomeInput,
    HouseRules(HouseRulesForm) takes HouseRulesInput,
    Play(Play) takes PlayInput,
    Study(Study) takes StudyInput,
    ScoreSheet(ScoreSheet) takes ScoreSheetInput,
    Details(DetailsForm) takes DetailsInput,
    SetUp(SetUp) takes SetUpInput,
    Games(Games) takes GamesInput,
    Rules(RulesPage) takes RulesInput,
    Lessons(Lessons) takes LessonsInput,
    Puzzles(Puzzles) takes PuzzlesInput,
    Problems(Problems),
    Review(Review) takes ReviewInput,
    Help(Help),
}

impl Activity {
    /// Whether `action` opens an activity, and can from this one.
    pub(super) fn can_open(&self, action: Action, shared: &Shared) -> bool {
        match action {
            Action::Study | Action::Analysis | Action::Annotate | Action::Review | Action::Games
                if shared.document.is_under_strict_rules() =>
            {
                false
            }
            Action::NewGame
            | Action::ClubGame
            | Action::HouseRules
            | Action::HowToPlay
            | Action::Learn
            | Action::Puzzles => true,
            Action::Solve => self.shows_game() && view::is_problem(shared.game()),
            Action::Shortcuts | Action::Log | Action::About => true,
            Action::Details | Action::SetUp | Action::Study | Action::Analysis => self.shows_game(),
            Action::Annotate | Action::Review => self.shows_game() && shared.game().line().len() > 1,
            Action::EditAsSheet => self.shows_game() && shared.game().imported,
            Action::Games => shared.collection.is_some(),
            _ => false,
        }
    }

    /// The activity that `action` opens. `setup` has the rules and players that are on screen.
    pub(super) fn opened_by(
        action: Action,
        setup: Setup,
        home: Option<&storage::UserFolders>,
        shared: &mut Shared,
    ) -> Option<Self> {
        Some(match action {
            Action::NewGame => Home::new(setup.without_club()).into(),
            Action::ClubGame => Home::new(setup.for_club(shared.game())).into(),
            Action::HouseRules => HouseRulesForm::new(&setup.rules).into(),
            Action::HowToPlay => RulesPage::new(setup.rules, shared.now).into(),
            Action::Details => DetailsForm::new(shared.game()).into(),
            Action::SetUp => SetUp::new(setup, shared).into(),
            Action::EditAsSheet => ScoreSheet::new(shared).into(),
            Action::Games => Games::new(shared).into(),
            Action::Learn => Lessons::new(setup.rules, shared).into(),
            Action::Puzzles => Puzzles::new(setup.rules, home, shared).into(),
            Action::Solve => Problems::new(shared).into(),
            Action::Review => Review::new(shared).into(),
            Action::Study | Action::Analysis | Action::Annotate => Study::opened_by(action, shared).into(),
            Action::Shortcuts => Help::Keyboard.into(),
            Action::Log => Help::log(home).into(),
            Action::About => Help::About.into(),
            _ => return None,
        })
    }
}
