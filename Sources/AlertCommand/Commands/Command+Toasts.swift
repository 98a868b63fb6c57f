extension Command {
  static let toasts: [Command] = []
}
