//! What a process has used, from `/proc`.

use crate::support::process::Process;

const MILLISECONDS_A_TICK: f64 = 10.0;

fn read(process: &Process, file: &str) -> String {
    std::fs::read_to_string(format!("/proc/{}/{file}", process.id())).unwrap()
}

/// In milliseconds, the kernel's share included.
pub fn cpu(process: &Process) -> f64 {
    let stat = read(process, "stat");
    let ticks = stat.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<f64>().unwrap());
    ticks.sum::<f64>() * MILLISECONDS_A_TICK
}

/// Resident, in MiB.
pub fn memory(process: &Process) -> f64 {
    mebibytes(process, "VmRSS:")
}

/// The most that has been resident, in MiB.
pub fn peak_memory(process: &Process) -> f64 {
    mebibytes(process, "VmHWM:")
}

fn mebibytes(process: &Process, field: &str) -> f64 {
    let status = read(process, "status");
    let kibibytes = status.split_once(field).unwrap().1.split_whitespace().next().unwrap();
    kibibytes.parse::<f64>().unwrap() / 1_024.0
}
