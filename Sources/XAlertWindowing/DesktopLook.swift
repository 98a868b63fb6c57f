import XAlertCairo
import XAlertCore
import XAlertSupport

/// How the desktop wants things drawn: XSETTINGS first, then the `Xft.*` resources.
package struct DesktopLook: Equatable {
  package private(set) var rendering: RenderSettings = RenderSettings()
  package private(set) var theme: Theme = .light
  package private(set) var isAnimated: Bool = true

  /// `gtkTheme` is the variable `GTK_THEME`, and `resources` what Xft makes of those.
  package init(settings: XSettings, gtkTheme: String?, resources: RenderSettings = RenderSettings())
  {
    let (integers, strings) = (settings.integers, settings.strings)
    func scale(of setting: String) -> Double? {
      integers[setting].flatMap { $0 > 0 ? Double($0) / 1024 / 96 : nil }
    }

    // GNOME's DPI includes the window scaling factor and Xfce's may not. Neither is scaled twice.
    let factor = Double(max(1, integers["Gdk/WindowScalingFactor"] ?? 1))
    let dots = scale(of: "Xft/DPI") ?? resources.scale
    let combined =
      scale(of: "Gdk/UnscaledDPI").map { $0 * factor }
      ?? (dots < factor * 0.9 ? dots * factor : dots)
    rendering.scale = combined > 0 ? combined.clamped(0.5, 8) : 1
    rendering.font = FontName(strings["Gtk/FontName"])
    rendering.iconTheme = strings["Net/IconThemeName"] ?? resources.iconTheme
    rendering.fontRules = resources.fontRules
    rendering.hasOnlySystemIcons = resources.hasOnlySystemIcons
    rendering.isAntialiased =
      integers["Xft/Antialias"].flatMap { $0 < 0 ? nil : $0 != 0 } ?? resources.isAntialiased
    rendering.subpixelOrder = strings["Xft/RGBA"] ?? resources.subpixelOrder
    rendering.hintStyle =
      integers["Xft/Hinting"] == 0 ? "hintnone" : strings["Xft/HintStyle"] ?? resources.hintStyle

    let name = (gtkTheme ?? strings["Net/ThemeName"] ?? "").lowercased()
    theme = name.mentions("highcontrast") ? .contrast : name.mentions("dark") ? .dark : .light
    isAnimated = integers["Gtk/EnableAnimations"] != 0
  }

  /// What content is told about a monitor of this `size` in units. `resources` are the last
  /// screen's, and are kept while they suit.
  @MainActor
  package func screen(size: Size, rendering: RenderSettings, resources: inout CairoResources?)
    -> AlertScreen
  {
    let suited =
      resources.flatMap { $0.settings == rendering ? $0 : nil } ?? CairoResources(rendering)
    resources = suited
    return AlertScreen(size: size, resources: suited, theme: theme, isAnimated: isAnimated)
  }
}

extension Resources {
  /// Loads the fonts of these `styles` ahead of need.
  @MainActor
  package func loadFonts(of styles: [TextStyle]) {
    let sample = StyledText(String(decoding: UInt8(0x20)...0x7E, as: UTF8.self))
    for style in styles { _ = layout(sample, style: style, width: nil) }
  }
}
