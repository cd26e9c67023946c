//! CSV that a spreadsheet opens without turning names into formulas or ids into rounded numbers.

use serde::Serialize;
use strum::{EnumString, VariantNames};

use crate::calendar::Time;
use crate::ids::UserId;
use crate::protocol::options::Choice;
use crate::protocol::{AppError, File, Result, refusal};
use crate::store::AttemptRecord;

/// Discord's default limit is 10 MiB.
const LARGEST_FILE: usize = 10_000_000;
/// It makes Excel read a file as UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// What stands between two cells. A spreadsheet whose decimal mark is a comma expects a semicolon.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Separator {
    #[default]
    Comma,
    Semicolon,
}

impl Choice for Separator {
    fn names() -> Vec<&'static str> {
        Self::VARIANTS.to_vec()
    }
}

impl Separator {
    /// `rows` under the header `columns`, which is given apart so that an empty file has one too.
    pub fn file<T: Serialize>(
        self,
        name: &str,
        columns: &[impl AsRef<[u8]>],
        rows: impl IntoIterator<Item = T>,
    ) -> Result<File> {
        let (own, other) = match self {
            Self::Comma => (b',', b';'),
            Self::Semicolon => (b';', b','),
        };
        let mut writer = csv::WriterBuilder::new()
            .has_headers(false)
            .delimiter(own)
            // The writer quotes a cell that holds the comment mark, and has no other use for it.
            .comment(Some(other))
            .terminator(csv::Terminator::CRLF)
            .from_writer(Vec::from(BYTE_ORDER_MARK));
        writer.write_record(columns).map_err(fault)?;
        rows.into_iter().try_for_each(|row| writer.serialize(row)).map_err(fault)?;
        let bytes = writer.into_inner().map_err(fault)?;
        if bytes.len() > LARGEST_FILE {
            return Err(refusal(
                "That file would pass Discord's 10 MB. Ask for fewer days with `from` and `to`.",
            ));
        }
        Ok(File::new(name, bytes))
    }
}

fn fault(error: impl std::error::Error) -> AppError {
    AppError::Fault(format!("writing CSV: {error}"))
}

/// A file with commas.
pub fn file<T: Serialize>(
    name: &str,
    columns: &[&str],
    rows: impl IntoIterator<Item = T>,
) -> Result<File> {
    Separator::Comma.file(name, columns, rows)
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
