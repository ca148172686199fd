fn main() -> std::process::ExitCode {
    panda_proxy::main()
}
