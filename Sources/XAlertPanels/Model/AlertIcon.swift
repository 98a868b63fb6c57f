import XAlertCore
import XAlertSupport

/// The picture above an alert's title.
public enum AlertIcon: Hashable, Codable, Sendable {
  case info, question, warning, error, success, lock
  /// A picture of your own. If it cannot be loaded, the alert shows without it.
  case image(ImageSource)

  /// The names of the built-in icons.
  package static let builtIn: KeyValuePairs<String, AlertIcon> = [
    "info": .info, "question": .question, "warning": .warning, "error": .error,
    "success": .success, "lock": .lock,
  ]

  /// The names that desktops use for the same icons.
  private static let standard: [String: AlertIcon] = [
    "dialog-information": .info, "dialog-info": .info, "information": .info,
    "dialog-question": .question, "dialog-warning": .warning, "dialog-error": .error,
    "dialog-password": .lock, "dialog-authentication": .lock, "dialog-success": .success,
    "dialog-positive": .success, "emblem-ok": .success, "emblem-success": .success,
  ]

  /// A built-in icon's name, the path or `file://` address of an image, or a name from the icon
  /// theme. A standard name such as `dialog-warning` gives the built-in icon.
  public init(_ name: String) {
    let lowercased = name.lowercased()
    let suffixes = [
      ".png", ".jpg", ".jpeg", ".svg", ".svgz", ".gif", ".bmp", ".ico", ".xpm", ".webp",
    ]
    let stem = lowercased.dropFirst(lowercased.hasPrefix("gtk-") ? 4 : 0)
      .dropLast(lowercased.hasSuffix("-symbolic") ? 9 : 0)
    if let icon = AlertIcon.builtIn.first(where: { $0.key == lowercased })?.value
      ?? AlertIcon.standard[String(stem)]
    {
      self = icon
    } else if lowercased.hasPrefix("file://") {
      let start = lowercased.hasPrefix("file://localhost/") ? "file://localhost" : "file://"
      let path = name.utf8.dropFirst(start.count).percentDecoded
      // Other bytes cannot be held here, so the image's loader reads such an address.
      self = .image(.file(String(validating: path, as: UTF8.self) ?? name))
    } else {
      let isFile = name.contains("/") || suffixes.contains(where: lowercased.hasSuffix)
      self = .image(isFile ? .file(name) : .named(name))
    }
  }
}
