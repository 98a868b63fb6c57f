/// What an alert is called where it has no title, or has that in its panel.
package enum KindPhrase: String, Phrases {
  case information = "Information"
  case question = "Question"
  case warning = "Warning"
  case error = "Error"

  init(of alert: Alert) {
    self =
      switch alert.icon {
      case .warning: .warning
      case .error: .error
      default: alert.buttons.count > 1 ? .question : .information
      }
  }
}
