//! A backup under another name until it is whole, so that a failed one cannot pass for a good one.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use super::Failure;

const EXTENSION: &str = "partial";
/// The files that SQLite keeps beside an open database.
const COMPANIONS: [&str; 3] = ["-wal", "-shm", "-journal"];
/// A running backup holds a lock on this file. The system frees it however the process ends.
const LOCK: &str = "-lock";

/// Dropping it removes whatever is left.
pub struct PartialFile {
    path: PathBuf,
    _lock: File,
}

impl PartialFile {
    pub fn beside(file: &Path) -> Result<Self, Failure> {
        let path = file.with_added_extension(format!("{}.{EXTENSION}", std::process::id()));
        let lock = File::create(suffixed(&path, LOCK)).map_err(|error| {
            Failure::Trouble(format!("{} cannot be written: {error}", file.display()))
        })?;
        // Where the file system has no locks, nothing there is taken for abandoned either.
        let _ = lock.lock();
        Ok(Self { path, _lock: lock })
    }

    /// Removes what killed backups have left in the folder of `file`.
    pub fn remove_abandoned(file: &Path) {
        let folder = file.parent().filter(|folder| !folder.as_os_str().is_empty());
        let entries = fs::read_dir(folder.unwrap_or(Path::new("."))).into_iter().flatten();
        for lock in entries.flatten().map(|entry| entry.path()) {
            if lock.extension().is_some_and(|found| *found == *format!("{EXTENSION}{LOCK}"))
                && File::open(&lock).is_ok_and(|file| file.try_lock().is_ok())
            {
                remove(&lock.with_extension(EXTENSION));
            }
        }
    }

    pub fn database(&self) -> PathBuf {
        self.path.clone()
    }

    pub fn finish_as(self, file: &Path) -> Result<(), Failure> {
        // Closing moves the log into the file, and fails in silence if there is no room for that.
        if suffixed(&self.path, "-wal").exists() {
            let file = file.display();
            return Err(Failure::Trouble(format!(
                "{file} could not be finished. Check the free space"
            )));
        }
        Ok(fs::rename(&self.path, file)?)
    }
}

impl Drop for PartialFile {
    fn drop(&mut self) {
        remove(&self.path);
    }
}

fn remove(partial: &Path) {
    for suffix in COMPANIONS.into_iter().chain(["", LOCK]) {
        let _ = fs::remove_file(suffixed(partial, suffix));
    }
}

fn suffixed(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_running_backup_and_other_programs_files_are_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let [target, other] = ["a.db", "film.1.partial"].map(|name| folder.path().join(name));
        let running = PartialFile::beside(&target).unwrap();
        for file in [&running.database(), &other] {
            fs::write(file, "").unwrap();
        }
        PartialFile::remove_abandoned(&target);
        assert!(running.database().exists() && other.exists());
    }
}
