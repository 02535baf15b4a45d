//! The list of activities, their inputs, and the actions that open them.

use std::ops::{Deref, DerefMut};

use super::behaviour::Behaviour;
use super::course::{Course, CourseInput};
use super::details::{DetailsForm, DetailsInput};
use super::help::Help;
use super::home::{Home, HomeInput};
use super::house_rules::{HouseRulesForm, HouseRulesInput};
use super::person::{PersonInput, PersonPage};
use super::play::{Play, PlayInput};
use super::problems::{FirstTry, Problems};
use super::puzzles::{Puzzles, PuzzlesInput};
use super::review::{Review, ReviewInput};
use super::rules_page::{RulesInput, RulesPage};
use super::score_sheet::{ScoreSheet, ScoreSheetInput};
use super::set_up::{SetUp, SetUpInput};
use super::study::{ListInput, Study, StudyInput};
use super::who::{Who, WhoInput};
use crate::app::action::PageAction;
use crate::app::settings::Setup;
use crate::app::shared::Shared;
use crate::app::view;
use crate::game::PersonId;

/// Whom a page is opened for.
#[derive(Clone, Copy)]
pub(in crate::app) enum Whose {
    Unasked,
    /// `None` for a guest.
    Chosen(Option<PersonId>),
}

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
            pub(in crate::app) fn input(&mut self, input: Input, shared: &mut Shared) {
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
    Who(Who) takes WhoInput,
    Person(PersonPage) takes PersonInput,
    HouseRules(HouseRulesForm) takes HouseRulesInput,
    Play(Play) takes PlayInput,
    Study(Study) takes StudyInput,
    ScoreSheet(ScoreSheet) takes ScoreSheetInput,
    Details(DetailsForm) takes DetailsInput,
    SetUp(SetUp) takes SetUpInput,
    Rules(RulesPage) takes RulesInput,
    Learn(Course) takes CourseInput,
    Puzzles(Puzzles) takes PuzzlesInput,
    Problems(Problems) takes FirstTry,
    Review(Review) takes ReviewInput,
    Help(Help),
}

impl From<ListInput> for Input {
    fn from(input: ListInput) -> Self {
        StudyInput::List(input).into()
    }
}

impl Activity {
    /// Whether `page` can be opened from this activity.
    pub(super) fn can_open(&self, page: PageAction, shared: &Shared) -> bool {
        use PageAction as Page;
        let may_study = !shared.document().is_under_strict_rules();
        let game = shared.game();
        match page {
            Page::NewGame | Page::ClubGame | Page::EnterScoreSheet | Page::HouseRules | Page::HowToPlay => true,
            Page::People | Page::CarryOn => true,
            Page::Learn | Page::Puzzles | Page::Shortcuts | Page::Log | Page::About | Page::Leave => true,
            Page::Details | Page::SetUp => self.shows_game(),
            Page::AddProblem => may_study,
            Page::Solve | Page::CorrectDiagram => self.shows_game() && view::is_posed(game),
            Page::EditAsSheet => self.shows_game() && game.imported,
            Page::Study | Page::Analysis => may_study && self.shows_game(),
            Page::Annotate | Page::Review => may_study && self.shows_game() && game.line().len() > 1,
            Page::OurGames => may_study,
            Page::MatchGames => may_study && !game.imported,
            Page::Games => may_study && shared.workspace.file().is_some(),
        }
    }

    /// `None` for the game itself. `setup` has the rules and players that are on screen.
    pub(super) fn opened_by(page: PageAction, whose: Whose, setup: Setup, shared: &mut Shared) -> Option<Self> {
        use PageAction as Page;
        // The only person need not be asked for while no guest has a seat.
        let only = shared.people.iter().next().filter(|_| shared.people.iter().count() == 1).map(|person| person.id);
        let has_guest = setup.seats.iter().any(|seat| seat.person.is_none() && seat.computer().is_none());
        let learner = match whose {
            Whose::Chosen(person) => Some(person),
            Whose::Unasked if shared.people.iter().next().is_none() => Some(None),
            Whose::Unasked => only.filter(|_| !has_guest).map(Some),
        };
        Some(match page {
            Page::Learn | Page::Puzzles if learner.is_none() => Who::new(page).into(),
            Page::People if let Whose::Chosen(Some(id)) = whose => PersonPage::new(id).into(),
            Page::People => Who::new(page).into(),
            Page::NewGame => Home::new(setup.without_club()).into(),
            Page::ClubGame => Home::new(setup.for_club(shared.game())).into(),
            Page::HouseRules => HouseRulesForm::new(&setup.rules, shared.now).into(),
            Page::HowToPlay => RulesPage::new(setup.rules, shared.now).into(),
            Page::Details => DetailsForm::new(shared.game()).into(),
            Page::SetUp | Page::AddProblem | Page::CorrectDiagram => SetUp::opened_by(page, setup.rules, shared).into(),
            Page::EditAsSheet => ScoreSheet::new(shared).into(),
            Page::Learn => Course::new(setup.rules, learner.flatten(), shared).into(),
            Page::Puzzles => Puzzles::new(setup.rules, learner.flatten(), shared).into(),
            Page::Solve => Problems::new(shared).into(),
            Page::Review => Review::new(shared).into(),
            Page::Study | Page::Analysis | Page::Annotate | Page::Games | Page::OurGames | Page::MatchGames => {
                Study::opened_by(page, shared).into()
            }
            Page::Shortcuts => Help::Keyboard.into(),
            Page::Log => Help::log(shared.workspace.home()).into(),
            Page::About => Help::About.into(),
            Page::CarryOn | Page::Leave | Page::EnterScoreSheet => return None,
        })
    }
}
