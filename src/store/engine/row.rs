//! Reading a row from either database into a struct.

use rusqlite::types::ValueRef;
use sqlx::postgres::PgRow;
use sqlx::{Column as _, Row as _, TypeInfo};

use super::columns::{Cell, Column, Decoded, OrNever};
use crate::calendar::Time;
use crate::store::{Result, StoreError};

pub struct Row<'r> {
    names: Vec<&'r str>,
    origin: Origin<'r>,
}

enum Origin<'r> {
    Sqlite(&'r rusqlite::Row<'r>),
    Postgres(&'r PgRow),
}

pub trait FromRow: Sized + Send + 'static {
    fn from_row(row: &Row<'_>) -> Result<Self>;
}

/// Reads a struct from the columns that have its fields' names: `row!(Entry { contest, member });`
///
/// `field: nested` reads a struct from the same row, and `field: or_never` an [`OrNever`].
macro_rules! row {
    ($name:ident { $($field:ident $(: $how:ident)?),+ $(,)? }) => {
        impl $crate::store::engine::row::FromRow for $name {
            fn from_row(row: &$crate::store::engine::row::Row<'_>) -> $crate::store::Result<Self> {
                Ok(Self { $($field: row!(@field row, $field $(, $how)?)?),+ })
            }
        }
    };
    (@field $row:ident, $field:ident) => { $row.get(stringify!($field)) };
    (@field $row:ident, $field:ident, or_never) => { $row.or_never(stringify!($field)) };
    (@field $row:ident, $field:ident, nested) => { $crate::store::engine::row::FromRow::from_row($row) };
}
pub(in crate::store) use row;

impl<'r> Row<'r> {
    pub(super) fn sqlite(row: &'r rusqlite::Row<'r>) -> Self {
        Self { names: row.as_ref().column_names().collect(), origin: Origin::Sqlite(row) }
    }

    pub(super) fn postgres(row: &'r PgRow) -> Self {
        let names = row.columns().iter().map(|column| column.name()).collect();
        Self { names, origin: Origin::Postgres(row) }
    }

    pub fn get<T: Column>(&self, name: &str) -> Result<T> {
        match self.names.iter().position(|&own| own == name) {
            Some(index) => self.at(index),
            None => Err(unreadable(name, "the statement does not return it")),
        }
    }

    pub fn or_never(&self, name: &str) -> Result<Option<Time>> {
        self.get(name).map(|OrNever(time)| time)
    }

    pub(super) fn at<T: Column>(&self, index: usize) -> Result<T> {
        self.cell(index).and_then(T::decode).map_err(|cause| unreadable(self.names[index], cause))
    }

    fn cell(&self, index: usize) -> Decoded<Cell<'r>> {
        let cell = match self.origin {
            Origin::Sqlite(row) => match row.get_ref(index)? {
                ValueRef::Null => None,
                ValueRef::Integer(number) => Some(Cell::Integer(number)),
                ValueRef::Real(number) => Some(Cell::Real(number)),
                ValueRef::Text(bytes) | ValueRef::Blob(bytes) => {
                    Some(Cell::Text(str::from_utf8(bytes)?))
                }
            },
            Origin::Postgres(row) => match row.column(index).type_info().name() {
                "INT8" => row.try_get::<Option<i64>, _>(index)?.map(Cell::Integer),
                "INT4" => row.try_get::<Option<i32>, _>(index)?.map(|n| Cell::Integer(n.into())),
                "BOOL" => row.try_get::<Option<bool>, _>(index)?.map(|b| Cell::Integer(b.into())),
                "FLOAT8" => row.try_get::<Option<f64>, _>(index)?.map(Cell::Real),
                _ => row.try_get::<Option<&str>, _>(index)?.map(Cell::Text),
            },
        };
        Ok(cell.unwrap_or(Cell::Null))
    }
}

pub fn unreadable(column: &str, cause: impl ToString) -> StoreError {
    StoreError::Unreadable { column: column.into(), cause: cause.to_string() }
}
