extension Command {
  static let prompts: [Command] = []
}
