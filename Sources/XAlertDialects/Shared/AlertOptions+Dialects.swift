import XAlertKit
import XAlertSupport

extension AlertOptions {
  /// The user's settings over `mode`. A mistake in them must not cost a script its question.
  init(_ environment: Environment, mode: AlertSettings.Mode? = .window, level: AlertLevel = .alert)
  {
    self.init(level: level, settings: AlertSettings(mode: mode))
    do {
      settings = try AlertSettings.forUser(environment).over(settings)
    } catch {
      Output.warn(error)
    }
  }

  /// The other tools' timeouts run whether or not anyone can see the window.
  mutating func limit(toSeconds seconds: Int) {
    guard seconds > 0 else { return }
    timeout = .seconds(min(seconds, 31_536_000))
    isTimeoutFixed = true
  }

  /// To the other tools a size is a minimum, so it can only enlarge the panel.
  mutating func enlarge(width: Int?, height: Int?) {
    if let width, width > 400 { settings.width = Double(min(width, 10_000)) }
    if let height, height > 0 { window.height = Double(height) }
  }

  /// Takes the size and the place from an X geometry, such as `600x200+0-40`.
  mutating func take(geometry text: String?) {
    guard let text, !text.isEmpty else { return }
    guard let geometry = WindowGeometry(text) else {
      return Output.warn(DialectError.badGeometry(text))
    }
    enlarge(width: geometry.width, height: geometry.height)
    window.position = geometry.position ?? window.position
  }
}

extension AlertIcon {
  /// The picture that a window manager can be given for it.
  var source: ImageSource {
    switch self {
    case .image(let source): source
    case .info: .named("dialog-information")
    case .question: .named("dialog-question")
    case .warning: .named("dialog-warning")
    case .error: .named("dialog-error")
    case .success: .named("emblem-ok")
    case .lock: .named("dialog-password")
    }
  }
}
