import CXAlertGio
import XAlertCairo
import XAlertSupport
import XAlertWindowing

/// The desktop's settings under their XSETTINGS names, gathered where Wayland desktops keep them:
/// GTK's `settings.ini`, above that `gsettings`, and above that Plasma's files on Plasma.
package struct Preferences {
  private static let schema: String = "org.gnome.desktop.interface"

  var integers: [String: Int] = [:]
  var strings: [String: String] = [:]
  let environment: Environment
  var prefersDark: Bool = false

  package init(environment: Environment) {
    self.environment = environment
    for folder in environment.configFolders.reversed() {
      KeyFile(path: folder.appending("/gtk-3.0/settings.ini")).map { read($0) }
    }
    // GSettings takes milliseconds to start, and has nothing of the user's without its file.
    let stores = ["/dconf/user", "/glib-2.0/settings/keyfile"]
    let hasStore = environment.configFolder.map { folder in
      stores.contains { Files.exists(folder.appending($0)) }
    }
    let isGNOME = environment.desktops.contains("gnome")
    if isGNOME || hasStore == true { readGSettings(withDefaults: isGNOME) }
    if environment.desktops.contains("kde") { readPlasma() }
    if prefersDark { strings["Net/ThemeName", default: ""] += ":dark" }
  }

  private mutating func read(_ file: KeyFile) {
    let texts = [
      "gtk-theme-name": "Net/ThemeName", "gtk-icon-theme-name": "Net/IconThemeName",
      "gtk-font-name": "Gtk/FontName", "gtk-cursor-theme-name": "Gtk/CursorThemeName",
      "gtk-xft-hintstyle": "Xft/HintStyle",
    ]
    func isOn(_ key: String) -> Bool? {
      file["Settings", key].map { ["1", "true"].contains($0.lowercased()) }
    }
    for (key, name) in texts { strings[name] = file["Settings", key] ?? strings[name] }
    if let isOn = isOn("gtk-enable-animations") { integers["Gtk/EnableAnimations"] = isOn ? 1 : 0 }
    prefersDark = isOn("gtk-application-prefer-dark-theme") ?? prefersDark
  }

  /// The defaults are GNOME's look. On any other desktop, only what the user has set counts.
  private mutating func readGSettings(withDefaults: Bool) {
    guard let source = g_settings_schema_source_get_default(),
      let schema = g_settings_schema_source_lookup(source, Preferences.schema, 1)
    else { return }
    defer { g_settings_schema_unref(schema) }
    guard let settings = g_settings_new_full(schema, nil, nil) else { return }
    defer { g_object_unref(settings) }
    func value<Value>(_ key: String, _ read: (OpaquePointer) -> Value) -> Value? {
      guard g_settings_schema_has_key(schema, key) != 0,
        let variant = withDefaults
          ? g_settings_get_value(settings, key) : g_settings_get_user_value(settings, key)
      else { return nil }
      defer { g_variant_unref(variant) }
      return read(variant)
    }
    func text(_ key: String) -> String? {
      value(key) { String(cString: g_variant_get_string($0, nil)) }
    }
    let texts = [
      "gtk-theme": "Net/ThemeName", "icon-theme": "Net/IconThemeName", "font-name": "Gtk/FontName",
      "cursor-theme": "Gtk/CursorThemeName",
    ]
    for (key, name) in texts { strings[name] = text(key) ?? strings[name] }
    if let style = text("font-hinting") { strings["Xft/HintStyle"] = "hint" + style }
    if let scheme = text("color-scheme"), scheme != "default" {
      prefersDark = scheme == "prefer-dark"
    }
    if let isOn = value("enable-animations", g_variant_get_boolean) {
      integers["Gtk/EnableAnimations"] = Int(isOn)
    }
    integers["Gtk/CursorThemeSize"] = value("cursor-size", g_variant_get_int32).map(Int.init)
    if let factor = value("text-scaling-factor", g_variant_get_double) {
      integers["Xft/DPI"] = Int(factor * 96 * 1024)
    }
  }

  var cursorTheme: String? { environment["XCURSOR_THEME"] ?? strings["Gtk/CursorThemeName"] }
  var cursorSize: Int? {
    environment["XCURSOR_SIZE"].flatMap { Int($0) } ?? integers["Gtk/CursorThemeSize"]
  }
}

extension DesktopLook {
  package init(preferences: Preferences) {
    self.init(
      settings: XSettings(integers: preferences.integers, strings: preferences.strings),
      gtkTheme: preferences.environment["GTK_THEME"])
  }
}
