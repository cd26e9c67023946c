fn main() -> std::process::ExitCode {
    whowins::main()
}
