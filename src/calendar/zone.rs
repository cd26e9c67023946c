//! Named time zones, from the database that is built into the binary.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use jiff::tz::{self, TimeZone};

use super::{Day, Minute, Time};
use crate::puzzle::InputError;
use crate::puzzle::words::{listed, quoted};

/// Offered first, since an abbreviation or an empty box matches dozens of zones.
const WELL_KNOWN: &str = "UTC America/New_York America/Chicago America/Denver America/Los_Angeles \
    America/Sao_Paulo Europe/London Europe/Berlin Europe/Athens Europe/Moscow Africa/Lagos \
    Africa/Cairo Africa/Nairobi Asia/Kolkata Asia/Dhaka Asia/Shanghai Asia/Singapore Asia/Tokyo \
    Asia/Seoul Australia/Sydney Pacific/Auckland Asia/Jerusalem Europe/Dublin";

/// Each place's name, with its abbreviations in winter and summer.
static PLACES: LazyLock<Vec<(String, [String; 2])>> = LazyLock::new(|| {
    let regional = |name: &String| name.contains('/') && !name.starts_with("Etc/");
    let mut others: Vec<String> =
        tz::db().available().map(|name| name.to_string()).filter(regional).collect();
    others.retain(|name| !WELL_KNOWN.split(' ').any(|known| known == name));
    others.sort_unstable();
    let described = |name: String| {
        let zone = TimeZone::get(&name).ok()?;
        // Mid-January and mid-July of 2026.
        let short = [1_768_435_200_000, 1_784_073_600_000]
            .map(|ms| zone.to_offset_info(Time(ms).timestamp()).abbreviation().to_lowercase());
        Some((name, short))
    };
    WELL_KNOWN.split(' ').map(String::from).chain(others).filter_map(described).collect()
});

#[derive(Clone, Debug)]
pub struct Zone(TimeZone);

impl Zone {
    /// Reads a zone's name, or a city that only one zone has, in any letter case.
    pub fn read(text: &str) -> Result<Self, InputError> {
        let typed = key(text);
        let typed = if typed == "gmt" { "utc" } else { &typed };
        // `EST` and `CET` are zones too, but hardly ever the one that is meant.
        if let Some(zone) = typed.parse().ok().filter(|_| typed.contains('/') || typed == "utc") {
            return Ok(zone);
        }
        let city = format!("/{typed}");
        let cities = PLACES.iter().filter(|(name, _)| name.to_lowercase().ends_with(&city));
        if let [(name, _)] = cities.collect::<Vec<_>>()[..] {
            return name.parse().map_err(|error: jiff::Error| InputError(error.to_string()));
        }
        let close: Vec<String> =
            Self::suggest(text).iter().take(4).map(|name| format!("`{name}`")).collect();
        let advice = match close.len() {
            0 => {
                "Name a region and city, such as `Europe/Berlin`, so that summer time is followed."
                    .into()
            }
            _ => format!("Did you mean {}?", listed(&close, "or")),
        };
        Err(InputError(format!("{} does not name one time zone. {advice}", quoted(text))))
    }

    /// The zones that a partly typed name or an abbreviation may mean, likeliest first.
    pub fn suggest(text: &str) -> Vec<&'static str> {
        let typed = key(text);
        let abbreviated = PLACES.iter().filter(|(_, short)| short.contains(&typed));
        let named = PLACES.iter().filter(|(name, short)| {
            name.to_lowercase().contains(&typed) && !short.contains(&typed)
        });
        abbreviated.chain(named).map(|(name, _)| name.as_str()).collect()
    }

    pub fn day(&self, time: Time) -> Day {
        self.0.to_datetime(time.timestamp()).date().into()
    }

    pub fn minute(&self, time: Time) -> Minute {
        let local = self.0.to_datetime(time.timestamp());
        Minute(i64::from(local.hour()) * 60 + i64::from(local.minute()))
    }

    /// A skipped time moves forward by the skip; a repeated one means its first occurrence.
    pub fn at(&self, day: Day, minute: Minute) -> Time {
        let local = day.date().at((minute.0 / 60) as i8, (minute.0 % 60) as i8, 0, 0);
        self.0.to_timestamp(local).map_or(Time::NEVER, Time::from)
    }
}

fn key(text: &str) -> String {
    let words = text.replace('\\', "/").replace(" / ", "/").to_lowercase();
    words
        .trim_matches(|c: char| !c.is_alphanumeric())
        .split_whitespace()
        .collect::<Vec<_>>()
        .join("_")
}

impl Default for Zone {
    fn default() -> Self {
        Self(TimeZone::UTC)
    }
}

/// The stored form: an exact name.
impl FromStr for Zone {
    type Err = jiff::Error;

    fn from_str(name: &str) -> Result<Self, jiff::Error> {
        TimeZone::get(name).map(Self)
    }
}

impl fmt::Display for Zone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.iana_name().unwrap_or("UTC"))
    }
}
