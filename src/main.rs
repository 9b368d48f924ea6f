fn main() -> std::process::ExitCode {
    strategium::run()
}
