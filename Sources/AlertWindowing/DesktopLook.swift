import AlertCairo
import AlertCore
import AlertSupport

/// How the desktop wants things drawn: XSETTINGS first, then the `Xft.*` resources.
package struct DesktopLook: Equatable {
  package private(set) var rendering: RenderSettings = RenderSettings()
  package private(set) var theme: Theme = .light
  package private(set) var isAnimated: Bool = true

  /// `gtkTheme` is the variable `GTK_THEME`, and `resource` looks up a name such as `Xft.dpi`.
  package init(settings: XSettings, gtkTheme: String?, resource: (String) -> String?) {
    let (integers, strings) = (settings.integers, settings.strings)
    func isOn(_ setting: String, _ name: String) -> Bool? {
      if let value = integers[setting], value >= 0 { return value != 0 }
      return resource(name).map { value in
        // Xft goes by the first letters.
        !["0", "f", "of", "n"].contains(where: value.lowercased().hasPrefix)
      }
    }
    func scale(of setting: String) -> Double? {
      integers[setting].flatMap { $0 > 0 ? Double($0) / 1024 / 96 : nil }
    }

    // GNOME's DPI includes the window scaling factor and Xfce's may not. Neither is scaled twice.
    let factor = Double(max(1, integers["Gdk/WindowScalingFactor"] ?? 1))
    let dots =
      scale(of: "Xft/DPI") ?? resource("Xft.dpi").flatMap { Double($0) }.map { $0 / 96 } ?? 1
    let combined =
      scale(of: "Gdk/UnscaledDPI").map { $0 * factor }
      ?? (dots < factor * 0.9 ? dots * factor : dots)
    rendering.scale = combined > 0 ? combined.clamped(0.5, 8) : 1
    rendering.font = FontName(strings["Gtk/FontName"])
    rendering.iconTheme = strings["Net/IconThemeName"]
    rendering.isAntialiased = isOn("Xft/Antialias", "Xft.antialias") ?? true
    rendering.subpixelOrder =
      strings["Xft/RGBA"] ?? resource("Xft.rgba")?.lowercased() ?? rendering.subpixelOrder
    rendering.hintStyle =
      strings["Xft/HintStyle"] ?? resource("Xft.hintstyle")?.lowercased() ?? rendering.hintStyle
    if isOn("Xft/Hinting", "Xft.hinting") == false { rendering.hintStyle = "hintnone" }

    let name = (gtkTheme ?? strings["Net/ThemeName"] ?? "").lowercased()
    theme = name.mentions("highcontrast") ? .contrast : name.mentions("dark") ? .dark : .light
    isAnimated = integers["Gtk/EnableAnimations"] != 0
  }
}
