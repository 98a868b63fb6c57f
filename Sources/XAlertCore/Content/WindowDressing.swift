/// Whether a window's frame shows the alert's title.
package enum TitleBar: Sendable {
  /// There is no such frame.
  case absent
  /// The desktop does not tell.
  case possible
  /// The window's frame shows the title.
  case shown
}

/// Content that has a say in how an ordinary window is named and pictured.
@MainActor
package protocol WindowDressing: AnyObject {
  /// Whether the content, as last laid out, shows the title in spite of ``LayoutSpace/titleBar``.
  /// The bar then names the program instead.
  var repeatsTitle: Bool { get }

  /// Draws the icon for title bars and task bars in a square, which may show very small.
  func drawWindowIcon(in rect: Rect, on canvas: any Canvas)
}
