//! Making house rules.

use super::behaviour::Behaviour;
use crate::app::board::Scene;
use crate::app::settings::RuleSet;
use crate::app::shared::{Request, Shared};
use crate::rules::{Capturing, Corner, Crowning, HouseRules, Lines, Priority, Side, Variant};
use crate::words::{self, tr};

#[derive(Clone, Debug)]
pub(crate) enum HouseRulesInput {
    Change(HouseRules),
    Name(String),
    Play,
    Delete,
}

pub(crate) struct HouseRulesForm {
    pub(crate) name: String,
    pub(crate) house: HouseRules,
}

/// One rule that can be changed. Each option comes with the house rules that it leads to.
pub(crate) struct Switch {
    pub(crate) label: String,
    pub(crate) options: Vec<(HouseRules, String)>,
}

impl HouseRulesForm {
    pub(super) fn new(set: &RuleSet) -> Self {
        let rules = set.rules();
        let rules = if rules.lines == Lines::Straight { Variant::English.rules() } else { &rules };
        Self { name: set.name.clone(), house: HouseRules::describing(rules) }
    }

    /// Whether the settings hold rules of this name.
    pub(crate) fn is_kept(&self, shared: &Shared) -> bool {
        shared.settings.house_rules.iter().any(|set| set.name == self.name.trim())
    }

    /// The games to start from.
    pub(crate) fn bases() -> Vec<(Variant, String)> {
        let playable = Variant::ALL.iter().filter(|&&variant| HouseRules::new(variant).rules().is_ok());
        playable.map(|&variant| (variant, words::variant_name(variant))).collect()
    }

    pub(crate) fn switches(&self) -> Vec<Switch> {
        let house = self.house;
        let sizes = HouseRules::BOARD_SIZES.map(|size| (size, format!("{size} × {size}")));
        let rows = (1..house.board_size / 2).map(|rows| (rows, rows.to_string()));
        let yes_or_no = || [(true, tr!("house-yes")), (false, tr!("house-no"))];
        let duties = [
            (Capturing::Compulsory, tr!("house-compulsory")),
            (Capturing::Optional, tr!("house-optional")),
            (Capturing::OrForfeit, tr!("house-forfeit")),
        ];
        let crownings = [
            (Crowning::Stops, tr!("house-stops")),
            (Crowning::Passes, tr!("house-passes")),
            (Crowning::GoesOnAsKing, tr!("house-goes-on")),
        ];
        let corners = [(Corner::Left, tr!("house-left")), (Corner::Right, tr!("house-right"))];
        vec![
            self.switch("house-size", sizes, resize),
            self.switch("house-rows", rows, |house, rows| house.rows_of_men = rows),
            self.switch("house-first", Side::BOTH.map(|side| (side, words::side_name(side))), |house, side| {
                house.first = side
            }),
            self.switch("house-capturing", duties, |house, duty| house.capturing = duty),
            self.switch("house-backwards", yes_or_no(), |house, is_on| house.men_capture_backwards = is_on),
            self.switch("house-flying", yes_or_no(), |house, is_on| house.flying_kings = is_on),
            self.switch("house-choice", priorities(house.base), |house, most| house.most_pieces = most),
            self.switch("house-crowning", crownings, |house, crowning| house.crowning = crowning),
            self.switch("house-draws", yes_or_no(), |house, is_on| house.automatic_draws = is_on),
            self.switch("house-corner", corners, |house, corner| house.dark_corner = corner),
        ]
    }

    fn switch<T>(
        &self,
        label: &str,
        options: impl IntoIterator<Item = (T, String)>,
        set: fn(&mut HouseRules, T),
    ) -> Switch {
        let leads_to = |(value, text)| {
            let mut house = self.house;
            set(&mut house, value);
            (house, text)
        };
        Switch { label: tr!(label), options: options.into_iter().map(leads_to).collect() }
    }

    pub(super) fn input(&mut self, input: HouseRulesInput, shared: &mut Shared) {
        match input {
            HouseRulesInput::Change(house) => self.house = house,
            HouseRulesInput::Name(name) => self.name = name,
            HouseRulesInput::Play => {
                let Ok(rules) = self.house.rules() else { return };
                let set = RuleSet::new(&rules, &self.name);
                shared.settings.remember_house_rules(&set);
                shared.request(Request::StartRules(set));
            }
            // The form stays, so that Play brings back a set that was deleted by a slip.
            HouseRulesInput::Delete => shared.settings.house_rules.retain(|set| set.name != self.name.trim()),
        }
    }

    /// The start position; that of the base game while the rules cannot be played.
    pub(crate) fn preview(&self, shared: &Shared) -> Scene {
        let rules = self.house.rules().unwrap_or(*self.house.base.rules());
        Scene::picture(&rules, rules.start(), shared.look(&rules))
    }
}

/// A full board stays a full board, and no board gets more rows than it takes.
fn resize(house: &mut HouseRules, size: u8) {
    let was_full = house.rows_of_men + 1 == house.board_size / 2;
    let most = size / 2 - 1;
    house.board_size = size;
    house.rows_of_men = if was_full { most } else { house.rows_of_men.min(most) };
}

/// `None` stands for the base game's own order of captures, whichever that is.
fn priorities(base: Variant) -> Vec<(Option<bool>, String)> {
    let own = base.rules().priority;
    let mut options = vec![
        ((own != Priority::Free).then_some(false), tr!("house-any")),
        ((own != Priority::MostPieces).then_some(true), tr!("house-most")),
    ];
    if !matches!(own, Priority::Free | Priority::MostPieces) {
        options.push((None, tr!("house-as-base")));
    }
    options
}

impl Behaviour for HouseRulesForm {}
