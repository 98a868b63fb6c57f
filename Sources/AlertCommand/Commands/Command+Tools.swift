extension Command {
  static let tools: [Command] = []
}
