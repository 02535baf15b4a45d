//! Dates as people write them, in the form that PDN asks for.

/// How the months begin in English, Dutch and French.
const MONTHS: [&[&str]; 12] = [
    &["jan"],
    &["feb", "fév", "fev"],
    &["mar", "maa", "mrt"],
    &["apr", "avr"],
    &["may", "mei", "mai"],
    &["jun", "juin"],
    &["jul", "juil"],
    &["aug", "aoû", "aou"],
    &["sep"],
    &["oct", "okt"],
    &["nov"],
    &["dec", "déc"],
];

/// A date as `YYYY.MM.DD`, with question marks for what is unknown.
pub(crate) struct PdnDate {
    pub(crate) text: String,
    /// It says all that the original did.
    pub(crate) is_complete: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Year(u32),
    Number(u32),
    Month(u32),
    Unknown,
    Other,
}

impl Part {
    fn read(word: &str) -> Self {
        let month = MONTHS.iter().position(|starts| starts.iter().any(|start| word.starts_with(start)));
        match (word.parse(), month) {
            (Ok(year), _) if word.len() == 4 => Self::Year(year),
            (Ok(0), _) => Self::Unknown,
            (Ok(number), _) => Self::Number(number),
            (_, Some(month)) => Self::Month(month as u32 + 1),
            _ if word.bytes().all(|byte| byte == b'?') => Self::Unknown,
            _ => Self::Other,
        }
    }

    /// Two digits or two question marks, if it can be a month or day that goes up to `most`.
    fn digits(self, most: u32) -> Option<String> {
        match self {
            Self::Number(number) | Self::Month(number) if number <= most => Some(format!("{number:02}")),
            Self::Unknown => Some("??".to_owned()),
            _ => None,
        }
    }
}

impl PdnDate {
    /// Never guesses: `01/02/2024` keeps only its year.
    pub(crate) fn new(written: &str) -> Self {
        use Part::{Month, Number, Unknown, Year};
        let lower = written.to_lowercase();
        let words = lower.split(|letter: char| !letter.is_alphanumeric() && letter != '?');
        let parts: Vec<_> = words.filter(|word| !word.is_empty()).map(Part::read).collect();
        let month_and_day = match parts[..] {
            [] | [Year(_) | Unknown] => Some([Unknown, Unknown]),
            [Year(_), month] | [month, Year(_)] => Some([month, Unknown]),
            [Year(_) | Unknown, month, day @ (Number(_) | Unknown)] => Some([month, day]),
            [day @ Number(_), month @ Month(_), Year(_)] | [month @ Month(_), day @ Number(_), Year(_)] => {
                Some([month, day])
            }
            [month @ Number(..=12), day @ Number(13..), Year(_)] => Some([month, day]),
            // Those who write dots put the day first.
            [day, month, Year(_)] if written.contains('.') || day == month => Some([month, day]),
            [day @ Number(13..), month, Year(_)] => Some([month, day]),
            _ => None,
        };
        let month_and_day = month_and_day.and_then(|[month, day]| Some([month.digits(12)?, day.digits(31)?].join(".")));
        let year = parts.iter().find_map(|part| if let Year(year) = part { Some(format!("{year:04}")) } else { None });
        Self {
            text: format!("{}.{}", year.as_deref().unwrap_or("????"), month_and_day.as_deref().unwrap_or("??.??")),
            is_complete: month_and_day.is_some(),
        }
    }
}
