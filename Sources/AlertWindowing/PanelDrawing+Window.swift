import AlertCore

extension PanelDrawing {
  /// What the window's title bar says.
  package var windowName: String {
    guard repeatsTitle else { return summary.title }
    return String(CommandLine.arguments.first?.split(separator: "/").last ?? "xalert")
  }
}
