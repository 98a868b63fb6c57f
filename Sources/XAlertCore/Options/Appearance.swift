/// What the user has asked of all their programs' looks, beyond the name of the desktop's theme.
package struct Appearance: Hashable, Sendable {
  /// `nil` if they have no preference.
  package var isDark: Bool?
  package var isHighContrast: Bool = false
  package var reducesMotion: Bool = false
  package var accent: Color?

  package init() {}

  /// The theme for a desktop whose other settings point to `desktop`.
  package func theme(over desktop: Theme) -> Theme {
    // Its colours were chosen for low vision, and an accent was not.
    if isHighContrast || desktop == .contrast { return .contrast }
    let theme = isDark.map { $0 ? Theme.dark : .light } ?? desktop
    guard let accent else { return theme }
    let isLight = theme.panel.contrast(with: .white) < theme.panel.contrast(with: .black)
    let away: Color = isLight ? .black : .white
    var fill = accent
    // Text stays white, as on the desktop's own buttons, unless a pale accent is on a dark panel.
    if isLight || accent.contrast(with: .white) >= 2.9 {
      fill = fill.moved(towards: .black, toContrast: 4.5, with: .white)
    }
    var accented = theme.accented(with: fill.moved(towards: away, toContrast: 3, with: theme.panel))
    accented.link = accent.moved(towards: away, toContrast: 4.5, with: theme.panel)
    return accented
  }
}

/// Knows the user's ``Appearance``, and never makes anyone wait for it.
@MainActor
package protocol AppearanceSource: AnyObject {
  /// An alert is due, and its display is about to be opened.
  func prepare()

  /// Keeps up with the desktop from now on.
  func follow()

  /// The best that is known now. `desktop` is the theme that the display points to, if that is known.
  func appearance(beside desktop: Theme?) -> Appearance
}
