import XAlertCore

/// Tells the sizes that a window asked for from those that the user or a window manager gave it.
package struct WindowSizing {
  /// The least size that the user can drag a window to, in units.
  package static let minimum: Size = Size(width: 240, height: 160)

  /// The window's size in pixels, once the requests under way have been granted.
  package private(set) var size: Size = .zero
  /// Whether the content must fit the window. Otherwise the window follows the content.
  package private(set) var isImposed: Bool = false
  /// The size that the content last chose for itself.
  private var natural: Size = .zero
  private var reported: Size?
  private var unanswered: [Size] = []

  package init() {}

  /// The size that the content has to fit, in units of `scale` pixels.
  package func imposedSize(scale: Double) -> Size? {
    isImposed ? Size(width: size.width / scale, height: size.height / scale) : nil
  }

  package func wouldFollow(content: Size) -> Bool { !isImposed && content != natural }

  /// Notes a request for the content's size, or for as much of it as `limit` allows.
  package mutating func follow(content: Size, limit: Size) {
    natural = content
    size = content.limited(to: limit)
    isImposed = size != natural
    // The first size is the one that the window is made with.
    if reported == nil { reported = size } else { unanswered.append(size) }
  }

  /// Takes the size that the server reports. A return to the content's own size frees the window.
  /// `slack` is how many pixels a manager may round a size by.
  package mutating func note(reported actual: Size, slack: Double = 0) {
    defer { reported = actual }
    func isMet(_ wish: Size) -> Bool {
      max(abs(wish.width - actual.width), abs(wish.height - actual.height)) <= slack
    }
    if let request = unanswered.firstIndex(where: isMet) {
      unanswered.removeFirst(request + 1)
    } else if actual != reported {
      (size, isImposed, unanswered) = (isMet(natural) ? natural : actual, !isMet(natural), [])
    }
  }

  /// Where a picture lies in the window: in the middle, and scaled down if it is too large.
  package func place(of picture: Size) -> Rect {
    let zoom = min(1, size.width / max(1, picture.width), size.height / max(1, picture.height))
    let (width, height) = (picture.width * zoom, picture.height * zoom)
    return Rect(
      x: ((size.width - width) / 2).rounded(.down), y: ((size.height - height) / 2).rounded(.down),
      width: width, height: height)
  }
}
