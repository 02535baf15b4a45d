//! One line of the protocol, in either direction: `command flag name=value name="two words"`.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use crate::rules::excerpt;

/// A command and its arguments. A flag is an argument with no value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Message {
    command: String,
    /// Each name with its value.
    arguments: Vec<(String, Option<String>)>,
}

/// An argument whose value cannot be used.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("bad {name}: {value}")]
pub(super) struct BadValue {
    name: &'static str,
    value: String,
}

impl BadValue {
    pub(super) fn new(name: &'static str, value: &str) -> Self {
        Self { name, value: excerpt(value) }
    }
}

impl Message {
    pub(super) fn new(command: &str) -> Self {
        Self { command: command.to_owned(), arguments: Vec::new() }
    }

    pub(super) fn with(mut self, name: &str, value: impl fmt::Display) -> Self {
        self.arguments.push((name.to_owned(), Some(value.to_string())));
        self
    }

    pub(super) fn with_flag(mut self, name: &str) -> Self {
        self.arguments.push((name.to_owned(), None));
        self
    }

    /// Any text is some message, because the protocol has both ends ignore what they do not understand.
    pub(super) fn parse(line: &str) -> Self {
        let (command, mut rest) = first_word(line.trim());
        let mut message = Self::new(command);
        while !rest.is_empty() {
            let name_length = rest.find(|letter: char| letter == '=' || letter.is_whitespace()).unwrap_or(rest.len());
            let (name, after_name) = rest.split_at(name_length);
            let (value, after_value) = leading_value(after_name.trim_start());
            message = message.with(name, value);
            rest = after_value.trim_start();
        }
        message
    }

    pub(super) fn command(&self) -> &str {
        &self.command
    }

    pub(super) fn get(&self, name: &str) -> Option<&str> {
        let (_, value) = self.arguments.iter().find(|(own, _)| own == name)?;
        Some(value.as_deref().unwrap_or_default())
    }

    pub(super) fn has(&self, flag: &str) -> bool {
        self.get(flag).is_some()
    }

    pub(super) fn number<T: FromStr>(&self, name: &'static str) -> Result<Option<T>, BadValue> {
        let Some(value) = self.get(name) else { return Ok(None) };
        value.parse().map(Some).map_err(|_| BadValue::new(name, value))
    }

    /// A time below zero, which a client sends when its clock has run out, counts as none left.
    pub(super) fn seconds(&self, name: &'static str) -> Result<Option<Duration>, BadValue> {
        let Some(seconds) = self.number::<f64>(name)? else { return Ok(None) };
        Duration::try_from_secs_f64(seconds.max(0.0)).map(Some).map_err(|_| BadValue::new(name, &seconds.to_string()))
    }
}

/// The first word of `text`, and what follows it.
fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim_start())
}

/// The value, if `text` begins with `=value` or `="value"`, and what follows it.
fn leading_value(text: &str) -> (&str, &str) {
    let Some(value) = text.strip_prefix('=').map(str::trim_start) else { return ("", text) };
    match value.strip_prefix('"') {
        Some(quoted) => quoted.split_once('"').unwrap_or((quoted, "")),
        None => first_word(value),
    }
}

impl fmt::Display for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.command)?;
        for (name, value) in &self.arguments {
            let Some(value) = value else {
                write!(formatter, " {name}")?;
                continue;
            };
            // The protocol has no way to escape a quotation mark.
            let value = value.replace('"', "'");
            // A list is quoted even when it has one item, since clients may look for the marks.
            let is_list = matches!(name.as_str(), "pv" | "moves" | "values") && self.command != "level";
            if is_list || value.is_empty() || value.contains([' ', '=']) {
                write!(formatter, " {name}=\"{value}\"")?;
            } else {
                write!(formatter, " {name}={value}")?;
            }
        }
        Ok(())
    }
}
