import CXAlertX11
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

  /// Takes the size and the place from an X geometry, such as `600x200+0-40`. A minus counts from
  /// the right or the bottom.
  mutating func take(geometry text: String?) {
    guard let text, !text.isEmpty else { return }
    var (x, y, width, height): (Int32, Int32, UInt32, UInt32) = (0, 0, 0, 0)
    let given = XParseGeometry(text.trimmed, &x, &y, &width, &height)
    // Xlib lets a number overflow.
    guard given != 0, text.split(whereSeparator: { !$0.isNumber }).allSatisfy({ Int32($0) != nil })
    else { return Output.warn(DialectError.badGeometry(text)) }
    enlarge(width: Int(width), height: Int(height))
    guard given & XValue != 0 else { return }
    let (isRight, isBottom) = (given & XNegative != 0, given & YNegative != 0)
    let corner: AlertSettings.Corner =
      isBottom ? (isRight ? .bottomRight : .bottomLeft) : (isRight ? .topRight : .topLeft)
    window.position = .corner(corner, x: Int(isRight ? -x : x), y: Int(isBottom ? -y : y))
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
