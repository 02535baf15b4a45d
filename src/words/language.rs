//! The languages, and looking up a message in the chosen one.

use std::cell::{Cell, OnceCell};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use serde::{Deserialize, Serialize};

/// A message in the chosen language: `tr!("saved", file = name)`. After a dot, the id names an attribute.
macro_rules! tr {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::message($id, &[$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use tr;

/// All the Fluent files of one language, joined.
macro_rules! fluent_source {
    ($tag:literal) => {
        concat!(
            include_str!(concat!("../../assets/i18n/", $tag, "/game.ftl")),
            include_str!(concat!("../../assets/i18n/", $tag, "/reading.ftl")),
            include_str!(concat!("../../assets/i18n/", $tag, "/coach.ftl")),
            include_str!(concat!("../../assets/i18n/", $tag, "/window.ftl")),
        )
    };
}

/// A language that the program speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Language {
    English,
    Dutch,
    French,
    German,
    Spanish,
    Portuguese,
    Italian,
    Russian,
}

/// How this thread words things. Background work takes it along from the thread that starts it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Wording {
    pub(crate) language: Language,
    /// On a red and black board, nobody should be told that White is to move.
    pub(crate) calls_white_red: bool,
}

impl Wording {
    pub(crate) fn current() -> Self {
        WORDING.get()
    }

    pub(crate) fn select(self) {
        WORDING.set(self);
    }
}

thread_local! {
    static WORDING: Cell<Wording> = const { Cell::new(Wording { language: Language::English, calls_white_red: false }) };
    static BUNDLES: [OnceCell<FluentBundle<FluentResource>>; Language::ALL.len()] = Default::default();
}

impl Language {
    pub(crate) const ALL: [Self; 8] = [
        Self::German,
        Self::English,
        Self::Spanish,
        Self::French,
        Self::Italian,
        Self::Dutch,
        Self::Portuguese,
        Self::Russian,
    ];

    /// The language tag and the Fluent source.
    pub(super) fn source(self) -> (&'static str, &'static str) {
        match self {
            Self::English => ("en", fluent_source!("en")),
            Self::Dutch => ("nl", fluent_source!("nl")),
            Self::French => ("fr", fluent_source!("fr")),
            Self::German => ("de", fluent_source!("de")),
            Self::Spanish => ("es", fluent_source!("es")),
            Self::Portuguese => ("pt-BR", fluent_source!("pt-BR")),
            Self::Italian => ("it", fluent_source!("it")),
            Self::Russian => ("ru", fluent_source!("ru")),
        }
    }

    /// The first of the system's languages that the program speaks, or else English.
    pub(crate) fn of_system() -> Self {
        if cfg!(all(unix, not(target_vendor = "apple"))) {
            Self::first_known(unix_locales(|name| std::env::var(name).ok()))
        } else {
            Self::first_known(sys_locale::get_locales())
        }
    }

    pub(super) fn first_known(locales: impl IntoIterator<Item = String>) -> Self {
        let known = |locale: String| match locale.split(['-', '_', '.', '@']).next()? {
            "C" | "POSIX" => Some(Self::English),
            tag => Self::ALL.into_iter().find(|language| language.tag()[..2].eq_ignore_ascii_case(tag)),
        };
        locales.into_iter().find_map(known).unwrap_or(Self::English)
    }

    /// Makes this the language of all messages on this thread.
    pub(crate) fn select(self) {
        Wording { language: self, ..Wording::current() }.select();
    }

    /// Such as `nl` or `pt-BR`.
    pub(crate) fn tag(self) -> &'static str {
        self.source().0
    }

    /// The language's name for itself.
    pub(crate) fn own_name(self) -> String {
        self.look_up("language-name", &FluentArgs::new()).unwrap_or_default()
    }

    fn bundle(self) -> FluentBundle<FluentResource> {
        let (tag, source) = self.source();
        let mut bundle = FluentBundle::new(tag.parse().into_iter().collect());
        // The marks that isolate right-to-left text would be drawn as boxes.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(
            FluentResource::try_new(source.to_owned()).unwrap_or_else(|(readable, _)| readable),
        );
        bundle
    }

    fn look_up(self, id: &str, arguments: &FluentArgs) -> Option<String> {
        BUNDLES.with(|bundles| {
            let bundle = bundles[self as usize].get_or_init(|| self.bundle());
            let pattern = match id.split_once('.') {
                Some((id, attribute)) => bundle.get_message(id)?.get_attribute(attribute)?.value(),
                None => bundle.get_message(id)?.value()?,
            };
            let mut errors = Vec::new();
            let text = bundle.format_pattern(pattern, Some(arguments), &mut errors).into_owned();
            #[cfg(test)]
            assert!(errors.is_empty(), "{id} in {self:?}: {errors:?}");
            Some(text)
        })
    }
}

/// The locales that the environment asks for, the best first, by the rules of gettext.
///
/// The first of `LC_ALL`, `LC_MESSAGES` and `LANG` that is set is the locale, and hides the others. The list in
/// `LANGUAGE` takes its place, except in the C locale, which scripts set to get untranslated messages.
fn unix_locales(variable: impl Fn(&str) -> Option<String>) -> Vec<String> {
    let if_set = |name| variable(name).filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(if_set).unwrap_or_else(|| "C".to_owned());
    let is_c_locale = matches!(locale.split('.').next(), Some("C" | "POSIX"));
    match if_set("LANGUAGE") {
        Some(list) if !is_c_locale => list.split(':').map(str::to_owned).collect(),
        _ => vec![locale],
    }
}

/// What [`tr`] calls.
pub(crate) fn message(id: &str, arguments: &[(&str, fluent_bundle::FluentValue)]) -> String {
    let language = Wording::current().language;
    let text = language.look_up(id, &arguments.iter().cloned().collect());
    #[cfg(test)]
    assert!(text.is_some(), "no message {id} in {language:?}");
    text.unwrap_or_else(|| id.to_owned())
}

#[cfg(test)]
mod tests {
    use super::Language::{self, *};
    use super::unix_locales;

    fn language_in(environment: &str) -> Language {
        let variable = |name: &str| {
            environment.split(' ').find_map(|entry| Some(entry.strip_prefix(name)?.strip_prefix('=')?.to_owned()))
        };
        Language::first_known(unix_locales(variable))
    }

    #[test]
    fn the_first_locale_variable_that_is_set_hides_the_others() {
        assert_eq!(language_in("LC_ALL=fr_FR.UTF-8 LC_MESSAGES=nl_NL LANG=nl_NL"), French);
        assert_eq!(language_in("LC_ALL= LC_MESSAGES=nl_BE@euro LANG=fr_FR"), Dutch);
        assert_eq!(language_in("LANG=nl@euro"), Dutch);
        assert_eq!(language_in("LC_ALL=fi_FI.UTF-8 LANG=nl_NL"), English);
        assert_eq!(["LANG=pt_BR.UTF-8", "LANG=pt_PT"].map(language_in), [Portuguese; 2]);
        assert_eq!(language_in(""), English);
    }

    #[test]
    fn the_list_of_languages_comes_before_the_locale() {
        assert_eq!(language_in("LANGUAGE=fy:nl:fr LC_ALL=fr_FR"), Dutch);
        assert_eq!(language_in("LANGUAGE=fi LANG=fr_FR"), English);
        assert_eq!(language_in("LANGUAGE= LANG=fr_FR"), French);
    }

    #[test]
    fn the_c_locale_is_never_translated() {
        for locale in ["LC_ALL=C LANG=nl_NL", "LC_ALL=C.UTF-8", "LANG=POSIX", ""] {
            assert_eq!(language_in(&format!("LANGUAGE=nl {locale}")), English, "{locale}");
        }
    }
}
