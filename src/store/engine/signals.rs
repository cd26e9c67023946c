//! What transactions tell the rest of the process.

use std::sync::{Mutex, MutexGuard, PoisonError};

use tokio::sync::Notify;

use crate::store::StoreError;

#[derive(Default)]
pub struct Signals {
    pub work_queued: Notify,
    write_failure: Mutex<Option<String>>,
}

impl Signals {
    pub fn write_failed(&self, error: &StoreError) {
        *self.write_failure() = Some(error.to_string());
    }

    pub fn write_succeeded(&self) {
        *self.write_failure() = None;
    }

    pub fn write_failure(&self) -> MutexGuard<'_, Option<String>> {
        self.write_failure.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
