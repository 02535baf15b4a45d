//! What is said in two parts: a headline, and the rest.

use std::fmt;

/// A message and its `.detail`, with the same arguments as `tr!`.
macro_rules! sentence {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        $(let $name = $value;)*
        let say = |id: &str| $crate::words::tr!(id $(, $name = $name.clone())*);
        $crate::words::Sentence::new(say($id), say(&format!("{}.detail", $id)))
    }};
}
pub(crate) use sentence;

/// A short statement, and what more there is to say about it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sentence {
    pub(crate) lead: String,
    pub(crate) detail: String,
}

impl Sentence {
    pub(crate) fn new(lead: String, detail: String) -> Self {
        Self { lead, detail }
    }

    /// The lead as a heading has it, without its full stop.
    pub(crate) fn headline(&self) -> &str {
        self.lead.trim_end_matches('.')
    }
}

impl From<String> for Sentence {
    fn from(lead: String) -> Self {
        Self { lead, detail: String::new() }
    }
}

impl fmt::Display for Sentence {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}{}", self.lead, if self.detail.is_empty() { "" } else { " " }, self.detail)
    }
}
