//! The `gridlens` program.

fn main() -> std::process::ExitCode {
    gridlens::cli::run(std::env::args_os()).into()
}
