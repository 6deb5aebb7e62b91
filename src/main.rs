use std::process::ExitCode;

/// A check makes and drops millions of small values, on which the system's allocator spends a quarter of the time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    tfmend::run(std::env::args_os())
}
