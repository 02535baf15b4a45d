//! Making house rules.

use std::time::{Duration, Instant};

use super::behaviour::Behaviour;
use crate::app::board::{Playback, Scene};
use crate::app::settings::{RuleSet, Settings};
use crate::app::shared::{Request, Shared};
use crate::coach::contrast;
use crate::rules::{Capturing, Corner, Crowning, HouseRules, Lines, Priority, Rules, Side, Variant};
use crate::words::{self, SquareNames, tr};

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
    /// The rule that was changed last at work, or else the start position.
    playback: Playback,
}

/// One rule that can be changed. Each option comes with the house rules that it leads to.
pub(crate) struct Switch {
    pub(crate) label: String,
    pub(crate) options: Vec<(HouseRules, String)>,
}

impl Switch {
    fn only_if(self, applies: bool) -> Self {
        if applies { self } else { Self { options: Vec::new(), ..self } }
    }
}

impl HouseRulesForm {
    pub(super) fn new(set: &RuleSet, now: Instant) -> Self {
        let rules = set.rules();
        let rules = if rules.lines == Lines::Straight { Variant::English.rules() } else { &rules };
        Self {
            name: set.name.clone(),
            house: HouseRules::describing(rules),
            playback: Playback::new(rules, rules.start(), [], now),
        }
    }

    /// Whether the settings hold rules of this name.
    pub(crate) fn is_kept(&self, settings: &Settings) -> bool {
        settings.house_rules.iter().any(|set| set.name == self.name.trim())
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
            (Capturing::OrHuff, tr!("house-huff")),
            (Capturing::OrForfeit, tr!("house-forfeit")),
        ];
        let crownings = [
            (Crowning::Stops, tr!("house-stops")),
            (Crowning::Passes, tr!("house-passes")),
            (Crowning::GoesOnAsKing, tr!("house-goes-on")),
        ];
        let corners = [(Corner::Left, tr!("house-left")), (Corner::Right, tr!("house-right"))];
        let usual_limit = house.base.standard().rules().draws.quiet_moves;
        let mut limits: Vec<_> =
            [10, 15, 25, 40, 50].into_iter().chain(usual_limit).chain(house.moves_before_draw).collect();
        limits.sort_unstable();
        limits.dedup();
        let limits =
            limits.into_iter().map(|moves| (Some(moves).filter(|_| Some(moves) != usual_limit), moves.to_string()));
        let is_optional = house.capturing == Capturing::Optional;
        let switches = [
            self.switch("house-size", sizes, resize),
            self.switch("house-rows", rows, |house, rows| house.rows_of_men = rows),
            self.switch("house-first", Side::BOTH.map(|side| (side, words::side_name(side))), |house, side| {
                house.first = side
            }),
            self.switch("house-capturing", duties, |house, duty| house.capturing = duty),
            self.switch("house-stopping", yes_or_no(), |house, is_on| house.may_stop_capturing = is_on)
                .only_if(is_optional),
            self.switch("house-backwards", yes_or_no(), |house, is_on| house.men_capture_backwards = is_on),
            self.switch("house-flying", yes_or_no(), |house, is_on| house.flying_kings = is_on),
            self.switch("house-landing", yes_or_no(), |house, is_on| house.kings_land_behind = is_on)
                .only_if(house.flying_kings),
            self.switch("house-choice", priorities(house.base), |house, most| house.most_pieces = most)
                .only_if(!(is_optional && house.may_stop_capturing)),
            self.switch("house-crowning", crownings, |house, crowning| house.crowning = crowning),
            self.switch("house-draws", yes_or_no(), |house, is_on| house.automatic_draws = is_on),
            self.switch("house-draw-moves", limits, |house, moves| house.moves_before_draw = moves)
                .only_if(house.automatic_draws),
            self.switch("house-corner", corners, |house, corner| house.dark_corner = corner),
        ];
        switches.into_iter().filter(|switch| !switch.options.is_empty()).collect()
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
            HouseRulesInput::Change(house) => {
                let old = self.rules();
                self.house = house;
                let new = self.rules();
                let shown = contrast(&old, &new).filter(|_| old.variant() == new.variant());
                let (start, moves) = shown.unwrap_or((new.start(), Vec::new()));
                self.playback = Playback::new(&new, start, moves, shared.now);
            }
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

    /// Those of the base game while its own cannot be played.
    fn rules(&self) -> Rules {
        self.house.rules().unwrap_or(*self.house.base.rules())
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

impl Behaviour for HouseRulesForm {
    fn tick(&mut self, shared: &mut Shared) {
        self.playback.tick(shared.settings.animation, shared.now);
    }

    fn next_frame(&self, shared: &Shared) -> Option<Duration> {
        self.playback.next_frame(shared.now)
    }

    fn scene(&self, shared: &Shared) -> Option<Scene> {
        let rules = self.rules();
        let mut scene = self.playback.scene(rules.first, shared.look(&rules), shared.now);
        scene.look.names = SquareNames::Hidden;
        Some(scene)
    }
}
