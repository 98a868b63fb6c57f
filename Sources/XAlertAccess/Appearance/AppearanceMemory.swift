import XAlertCore
import XAlertSupport

/// The portal's last answer, kept for the first picture of the next process on the same bus.
///
/// The file is a line each for the bus, the desktop's theme then, the colour scheme, the contrast,
/// the motion and the accent.
struct AppearanceMemory {
  private(set) var appearance: Appearance?
  private var themeName: String = "unknown"
  private let bus: String
  private let file: CacheFile?

  init(of bus: String, in environment: Environment) {
    (self.bus, file) = (bus, CacheFile("appearance", in: environment))
    let lines = (file?.read(limit: 4096) ?? []).split(separator: UInt8(ascii: "\n"))
      .map { String(decoding: $0, as: UTF8.self) }
    guard lines.count == 6, lines[0] == bus else { return }
    var read = Appearance()
    read.isDark = lines[2] == "any" ? nil : lines[2] == "dark"
    (read.isHighContrast, read.reducesMotion) = (lines[3] == "high", lines[4] == "reduced")
    if lines[5] != "none" {
      read.accent = Color(parts: lines[5].split(separator: " ").map { Double($0) })
    }
    (appearance, themeName) = (read, lines[1])
  }

  /// Whether there is an answer, and nothing shows that the desktop has changed since.
  func holds(beside desktop: Theme) -> Bool {
    appearance != nil && (themeName == "unknown" || themeName == AppearanceMemory.name(of: desktop))
  }

  mutating func store(_ new: Appearance, beside desktop: Theme?) {
    let name = desktop.map(AppearanceMemory.name) ?? (new == appearance ? themeName : "unknown")
    guard new != appearance || name != themeName else { return }
    (appearance, themeName) = (new, name)
    let lines = [
      bus, name, new.isDark.map { $0 ? "dark" : "light" } ?? "any",
      new.isHighContrast ? "high" : "normal", new.reducesMotion ? "reduced" : "full",
      new.accent.map { "\($0.red) \($0.green) \($0.blue)" } ?? "none",
    ]
    file?.write(Array(lines.map { $0 + "\n" }.joined().utf8))
  }

  private static func name(of theme: Theme) -> String {
    theme == .contrast ? "contrast" : theme == .dark ? "dark" : "light"
  }
}
