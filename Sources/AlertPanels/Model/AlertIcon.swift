import AlertCore

/// The picture above an alert's title.
public enum AlertIcon: Hashable, Sendable {
  case info, question, warning, error, success, lock
  /// A picture of your own. If it cannot be loaded, the alert shows without it.
  case image(ImageSource)

  /// The names of the built-in icons.
  public static let builtIn: KeyValuePairs<String, AlertIcon> = [
    "info": .info, "question": .question, "warning": .warning, "error": .error,
    "success": .success, "lock": .lock,
  ]

  /// A built-in icon's name, the path of an image, or a name from the icon theme.
  public init(_ name: String) {
    let lowercased = name.lowercased()
    let suffixes = [
      ".png", ".jpg", ".jpeg", ".svg", ".svgz", ".gif", ".bmp", ".ico", ".xpm", ".webp",
    ]
    let isFile = name.contains("/") || suffixes.contains(where: lowercased.hasSuffix)
    self =
      AlertIcon.builtIn.first { $0.key == lowercased }?.value
      ?? .image(isFile ? .file(name) : .named(name))
  }
}
