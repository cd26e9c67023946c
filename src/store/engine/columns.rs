//! How the program's types are stored: each as one number, truth value or text.

use std::error::Error;
use std::fmt::{self, Display};
use std::str::FromStr;

use crate::calendar::{Day, Minute, Time, Zone};
use crate::ids::*;
use crate::puzzle::{Game, Level, Move, Side};
use crate::text::words::joined;

/// An argument of a statement. PostgreSQL needs the type even of a NULL.
pub enum Value {
    Integer(Option<i64>),
    Real(Option<f64>),
    Flag(Option<bool>),
    Text(Option<String>),
}

/// What a row holds in one column. A truth value is 0 or 1.
#[derive(Clone, Copy, Debug)]
pub enum Cell<'r> {
    Null,
    Integer(i64),
    Real(f64),
    Text(&'r str),
}

pub type Decoded<T> = Result<T, Box<dyn Error>>;

/// A type that can be an argument.
pub trait Bind {
    const NULL: Value;

    fn value(&self) -> Value;
}

/// A type that can be read from a column.
pub trait Column: Sized + Send + 'static {
    fn decode(cell: Cell<'_>) -> Decoded<Self>;
}

impl<'r> Cell<'r> {
    pub fn text(self) -> Decoded<&'r str> {
        match self {
            Self::Text(text) => Ok(text),
            _ => Err(self.is_not("text")),
        }
    }

    pub fn integer(self) -> Decoded<i64> {
        match self {
            Self::Integer(number) => Ok(number),
            _ => Err(self.is_not("an integer")),
        }
    }

    fn real(self) -> Decoded<f64> {
        match self {
            Self::Real(number) => Ok(number),
            _ => Err(self.is_not("a real number")),
        }
    }

    fn is_not(self, expected: &str) -> Box<dyn Error> {
        format!("{self:?} is not {expected}").into()
    }
}

/// Stores a type as one kind of [`Value`], given the way there and the way back.
macro_rules! stored_as {
    ($name:ty, $kind:ident, |$own:ident| $encode:expr, |$cell:ident| $decode:expr) => {
        const _: () = {
            use $crate::store::engine::columns::{Bind, Cell, Column, Decoded, Value};

            impl Bind for $name {
                const NULL: Value = Value::$kind(None);

                fn value(&self) -> Value {
                    let $own = self;
                    Value::$kind(Some($encode))
                }
            }

            impl Column for $name {
                fn decode($cell: Cell<'_>) -> Decoded<Self> {
                    Ok($decode)
                }
            }
        };
    };
}

/// Stores types by `Display` and `FromStr`, which strum derives for an enum: `text_column!(Phase);`
macro_rules! text_column {
    ($($name:ty),+) => {$(
        $crate::store::engine::columns::stored_as!(
            $name, Text, |own| own.to_string(), |cell| cell.text()?.parse()?
        );
    )+};
}

/// Stores ids, which wrap a `u64`: `id_column!(PuzzleId);`
macro_rules! id_column {
    ($($name:ty),+) => {$(
        $crate::store::engine::columns::stored_as!(
            $name, Integer, |id| id.0 as i64, |cell| Self(cell.integer()? as u64)
        );
    )+};
}
pub(in crate::store) use {stored_as, text_column};

stored_as!(i64, Integer, |number| *number, |cell| cell.integer()?);
stored_as!(f64, Real, |number| *number, |cell| cell.real()?);
stored_as!(bool, Flag, |flag| *flag, |cell| cell.integer()? != 0);
stored_as!(Time, Integer, |time| time.0, |cell| Self(cell.integer()?));
stored_as!(Day, Integer, |day| day.0, |cell| Self(cell.integer()?));
stored_as!(Minute, Integer, |minute| minute.0, |cell| Self(cell.integer()?));
stored_as!(Level, Integer, |level| level.number(), |cell| Self::nearest(cell.integer()?));
id_column!(GuildId, UserId, ChannelId, RoleId, MessageId, InteractionId);
id_column!(PuzzleId, ContestId, PlayId, BatchId, PostId, RushId);
text_column!(String, Side, Move, Zone);

/// A time that may be absent, in a column that holds [`Time::NEVER`] for that. Unlike NULL it sorts
/// last, so one range of an index finds all that is still open.
pub struct OrNever(pub Option<Time>);

stored_as!(OrNever, Integer, |time| time.0.unwrap_or(Time::NEVER).0, |cell| {
    Self(Some(Time(cell.integer()?)).filter(|&time| time != Time::NEVER))
});

impl<T: Bind + ?Sized> Bind for &T {
    const NULL: Value = T::NULL;

    fn value(&self) -> Value {
        T::value(self)
    }
}

impl<T: Bind> Bind for Option<T> {
    const NULL: Value = T::NULL;

    fn value(&self) -> Value {
        self.as_ref().map_or(T::NULL, T::value)
    }
}

impl<T: Column> Column for Option<T> {
    fn decode(cell: Cell<'_>) -> Decoded<Self> {
        match cell {
            Cell::Null => Ok(None),
            _ => T::decode(cell).map(Some),
        }
    }
}

impl Bind for str {
    const NULL: Value = Value::Text(None);

    fn value(&self) -> Value {
        Value::Text(Some(self.to_owned()))
    }
}

impl Bind for Game {
    const NULL: Value = Value::Text(None);

    fn value(&self) -> Value {
        self.id.value()
    }
}

impl Column for &'static Game {
    fn decode(cell: Cell<'_>) -> Decoded<Self> {
        Ok(cell.text()?.parse()?)
    }
}

/// A short list in one column, separated by spaces.
#[derive(Clone, Debug, PartialEq)]
pub struct List<T>(pub Vec<T>);

impl<T: Display> Display for List<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&joined(&self.0, " "))
    }
}

impl<T: Display> Bind for List<T> {
    const NULL: Value = Value::Text(None);

    fn value(&self) -> Value {
        Value::Text(Some(self.to_string()))
    }
}

impl<T: FromStr<Err: Error> + Send + 'static> Column for List<T> {
    fn decode(cell: Cell<'_>) -> Decoded<Self> {
        Ok(Self(cell.text()?.split_whitespace().map(str::parse).collect::<Result<_, _>>()?))
    }
}
