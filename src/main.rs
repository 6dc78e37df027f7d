fn main() -> std::process::ExitCode {
    orbarium::cli::main()
}
