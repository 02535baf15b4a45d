//! Settings as text. What a newer release or another window has written there is never dropped.

use std::fmt;

use ron::value::RawValue;
use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};

use super::values::{Settings, VERSION};
use crate::formats::{decode_file, ron_options};

/// What a settings file turned out to hold.
pub(in crate::app) enum Stored {
    Usable(Settings),
    /// As much as this release understands of a newer one's settings.
    Newer(Settings),
    Damaged,
}

impl Stored {
    pub(in crate::app) fn read(bytes: &[u8]) -> Self {
        let text = decode_file(bytes);
        let Some(fields) = Fields::of(&text) else { return Self::Damaged };
        let is_newer = fields.get("version").and_then(|it| it.parse::<u32>().ok()).is_some_and(|it| it > VERSION);
        if !is_newer {
            return parse(&text).map_or(Self::Damaged, Self::Usable);
        }
        let understood = Fields(fields.0.into_iter().filter(Field::is_understood).collect());
        parse(&understood.to_string()).map_or(Self::Damaged, Self::Newer)
    }
}

fn parse(text: &str) -> Option<Settings> {
    let mut settings: Settings = ron_options().from_str(text).ok()?;
    settings.text_percent = settings.text_percent.clamp(Settings::TEXT_PERCENTS[0], Settings::TEXT_PERCENTS[4]);
    settings.window_size = [0, 1].map(|axis| settings.window_size[axis].clamp(Settings::SMALLEST_WINDOW[axis], 8192));
    let all_playable =
        settings.house_rules.iter().chain([&settings.setup.rules]).all(|set| set.checked_rules().is_some());
    all_playable.then_some(settings)
}

fn to_text(settings: &Settings) -> ron::Result<String> {
    ron_options().to_string_pretty(settings, ron::ser::PrettyConfig::new().new_line("\n"))
}

/// The text of the settings file, which now holds `on_disk`, once this window's change from `old` to `new` is in it.
pub(in crate::app) fn rewrite(on_disk: Option<&[u8]>, old: &Settings, new: &Settings) -> ron::Result<String> {
    let Some((bytes, Stored::Usable(theirs) | Stored::Newer(theirs))) = on_disk.map(|it| (it, Stored::read(it))) else {
        return to_text(new);
    };
    let disk = decode_file(bytes);
    let known = to_text(&theirs)?;
    let ours = to_text(&new.clone().merged(old, theirs))?;
    if disk.trim() == known {
        return Ok(ours);
    }
    let mut merged = Fields::of(&merge(&disk, &known, &ours)).unwrap_or_default();
    // A value that this release cannot read stays as it is, so a change to it lasts only until the window closes.
    for field in Fields::of(&disk).unwrap_or_default().0.into_iter().filter(|field| !field.is_understood()) {
        merged.set(field);
    }
    Ok(merged.to_string())
}

/// `disk`, of which this release understands `known`, with the changes that lead from `known` to `ours`.
fn merge(disk: &str, known: &str, ours: &str) -> String {
    if known == ours {
        return disk.to_owned();
    }
    if let [Some(mut disk), Some(known), Some(ours)] = [disk, known, ours].map(Fields::of) {
        disk.0.retain(|field| known.get(&field.name).is_none() || ours.get(&field.name).is_some());
        for Field { name, value } in ours.0 {
            let both = disk.get(&name).zip(known.get(&name));
            let value = both.map_or(value.clone(), |(disk, known)| merge(disk, known, &value));
            disk.set(Field { name, value });
        }
        return disk.to_string();
    }
    if let [Some(disk), Some(known), Some(ours)] = [disk, known, ours].map(list) {
        let as_on_disk =
            |item: String| known.iter().position(|it| *it == item).and_then(|at| disk.get(at).cloned()).unwrap_or(item);
        return format!("[{}]", ours.into_iter().map(as_on_disk).collect::<Vec<_>>().join(", "));
    }
    ours.to_owned()
}

fn list(text: &str) -> Option<Vec<String>> {
    let items: Vec<Box<RawValue>> = ron_options().from_str(text).ok()?;
    Some(items.iter().map(|item| item.trim().get_ron().to_owned()).collect())
}

struct Field {
    name: String,
    value: String,
}

impl Field {
    /// A name that this release does not know counts as understood, since reading skips it.
    fn is_understood(&self) -> bool {
        parse(&format!("({}: {})", self.name, self.value)).is_some()
    }
}

/// The fields of a RON struct, with their values left as text.
#[derive(Default)]
struct Fields(Vec<Field>);

impl Fields {
    fn of(text: &str) -> Option<Self> {
        ron_options().from_str(text).ok()
    }

    fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|field| field.name == name).map(|field| field.value.as_str())
    }

    fn set(&mut self, field: Field) {
        match self.0.iter_mut().find(|known| known.name == field.name) {
            Some(known) => *known = field,
            None => self.0.push(field),
        }
    }
}

impl fmt::Display for Fields {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(formatter, "(")?;
        self.0.iter().try_for_each(|field| writeln!(formatter, "    {}: {},", field.name, field.value))?;
        write!(formatter, ")")
    }
}

impl<'de> Deserialize<'de> for Fields {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_struct("Settings", &[], Self::default())
    }
}

impl<'de> Visitor<'de> for Fields {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a struct")
    }

    fn visit_map<M: MapAccess<'de>>(mut self, mut map: M) -> Result<Self, M::Error> {
        while let Some((name, value)) = map.next_entry::<String, Box<RawValue>>()? {
            self.0.push(Field { name, value: value.trim().get_ron().to_owned() });
        }
        Ok(self)
    }
}
