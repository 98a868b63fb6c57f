import XAlertCairo
import XAlertCore
import XAlertSupport

extension Preferences {
  /// Reads Plasma's own files, which leave out whatever is as Plasma comes.
  mutating func readPlasma() {
    func files(_ name: String) -> [KeyFile] {
      environment.configFolders.compactMap { KeyFile(path: $0.appending("/" + name)) }
    }
    func value(_ group: String, _ key: String, in files: [KeyFile]) -> String? {
      files.lazy.compactMap { $0[group, key] }.first
    }
    func numbers(_ text: String?) -> [Double] {
      (text ?? "").split(separator: ",").compactMap { Double($0.trimmed) }
    }
    let (globals, input) = (files("kdeglobals"), files("kcminputrc"))

    // Qt writes the family, the size in points, and else the size in pixels.
    let font = value("General", "font", in: globals) ?? "Noto Sans,10"
    let (family, sizes) = (font.prefix { $0 != "," }, numbers(String(font.drop { $0 != "," })))
    let size = zip(sizes, ["", "px"]).first { $0.0 > 0 }.map { "\($0)\($1)" }
    // The comma keeps a family's last word from being read as a style.
    strings["Gtk/FontName"] = "\(family), \(size ?? "")"

    strings["Net/IconThemeName"] = value("Icons", "Theme", in: globals) ?? "breeze"
    strings["Gtk/CursorThemeName"] = value("Mouse", "cursorTheme", in: input) ?? "breeze_cursors"
    integers["Gtk/CursorThemeSize"] = value("Mouse", "cursorSize", in: input).flatMap { Int($0) }
    if let factor = numbers(value("KDE", "AnimationDurationFactor", in: globals)).first {
      integers["Gtk/EnableAnimations"] = factor > 0 ? 1 : 0
    }
    let ground = numbers(value("Colors:Window", "BackgroundNormal", in: globals)).prefix(3)
    if ground.count == 3 {
      prefersDark = ground.reduce(0, +) < 3 * 128
      strings["Net/ThemeName"] = nil
    }
  }
}
