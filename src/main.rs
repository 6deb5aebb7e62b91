use std::process::ExitCode;

fn main() -> ExitCode {
    tfmend::run(std::env::args_os())
}
