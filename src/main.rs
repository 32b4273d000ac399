//! The `gridlens` program.

fn main() -> std::process::ExitCode {
    gridlens::cli::main()
}
