//! CSV that a spreadsheet opens without turning names into formulas or ids into rounded numbers.

use serde::Serialize;

use crate::calendar::Time;
use crate::ids::UserId;
use crate::protocol::{AppError, File, Result, refusal};
use crate::store::AttemptRecord;

/// Discord's default limit is 10 MiB.
const LARGEST_FILE: usize = 10_000_000;

/// `rows` under the header `columns`, which is given apart so that an empty file has one too.
pub fn file<T: Serialize>(
    name: &str,
    columns: &[&str],
    rows: impl IntoIterator<Item = T>,
) -> Result<File> {
    // The byte-order mark makes Excel read the file as UTF-8.
    let mut builder = csv::WriterBuilder::new();
    let mut writer = builder
        .has_headers(false)
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    let fault = |error: &dyn std::error::Error| AppError::Fault(format!("writing CSV: {error}"));
    writer.write_record(columns).map_err(|error| fault(&error))?;
    rows.into_iter().try_for_each(|row| writer.serialize(row)).map_err(|error| fault(&error))?;
    let bytes = writer.into_inner().map_err(|error| fault(&error))?;
    if bytes.len() > LARGEST_FILE {
        return Err(refusal(
            "That file would pass Discord's 10 MB. Ask for fewer days with `from` and `to`.",
        ));
    }
    Ok(File::new(name, bytes))
}

/// An id in mention form. As a bare number, a spreadsheet would keep only 15 of its digits.
pub fn id(member: UserId) -> String {
    format!("<@{member}>")
}

/// A name, behind an apostrophe if it could be taken for a formula, number, date or truth value.
pub fn name(name: &str) -> String {
    let lower = name.to_lowercase();
    let months =
        ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
    let date = months.iter().any(|month| lower.starts_with(month))
        && name.contains(|c: char| c.is_ascii_digit());
    let symbol = name.starts_with(|c: char| {
        c.is_numeric() || c.is_ascii_punctuation() && c != '_' || "＝＋－＠".contains(c)
    });
    if symbol || date || lower == "true" || lower == "false" {
        format!("'{name}")
    } else {
        name.to_owned()
    }
}

pub fn instant(time: Time) -> String {
    time.timestamp().strftime("%Y-%m-%d %H:%M:%S").to_string()
}

pub fn attempts(file: &str, records: &[AttemptRecord]) -> Result<File> {
    let columns = [
        "time_utc",
        "day",
        "season",
        "member",
        "name",
        "puzzle",
        "source",
        "game",
        "level",
        "position",
        "outcome",
        "move",
        "hints",
        "points",
        "on_leaderboard",
        "rating",
    ];
    // Brackets keep `12-4` from becoming a date, and 18 digits from being rounded.
    let row = |AttemptRecord { attempt: a, name: who, number, position, .. }: &AttemptRecord| {
        let day = a.called_at.map(|_| a.day.date().to_string());
        let when =
            (instant(a.called_at.unwrap_or(a.started_at)), day, a.called_at.map(|_| a.season));
        let puzzle =
            (*number, a.source.to_string(), a.game.id, a.level.number(), format!("[{position}]"));
        let result =
            (a.outcome.to_string(), a.proof.map(|proof| format!("[{proof}]")), a.hints, a.points);
        (
            when,
            id(a.member),
            name(who),
            puzzle,
            result,
            a.counted,
            a.rating.map(|rating| rating.round() as i64),
        )
    };
    self::file(file, &columns, records.iter().map(row))
}
