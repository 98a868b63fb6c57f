import XAlertCairo
import XAlertCore

/// Where the parts of a window's own frame lie. Lengths are in the compositor's coordinates, and
/// places count from the content's corner.
package struct FrameLayout: Equatable {
  /// The sides that a drag moves, with the protocol's values.
  package struct Edges: OptionSet, Sendable {
    package static let top: Edges = Edges(rawValue: 1)
    package static let bottom: Edges = Edges(rawValue: 2)
    package static let left: Edges = Edges(rawValue: 4)
    package static let right: Edges = Edges(rawValue: 8)

    package let rawValue: Int

    package init(rawValue: Int) {
      self.rawValue = rawValue
    }
  }

  package enum Part: Equatable {
    case bar, close
    case border(Edges)
  }

  /// How far outside the window a drag resizes it, and how far along a side a corner reaches.
  private static let grip: Double = 10
  private static let cornerReach: Double = 20
  /// The same inside, since some compositors give a window no input beyond its edge.
  private static let innerGrip: Double = 3

  package let content: Size
  /// Coordinates to a unit.
  package let zoom: Double
  /// Whether it stands free. One that is maximised or tiled has no shadow and no border to drag.
  package let isFloating: Bool

  package init(content: Size, zoom: Double, isFloating: Bool) {
    (self.content, self.zoom, self.isFloating) = (content, zoom, isFloating)
  }

  package static func barHeight(zoom: Double) -> Double { (44 * zoom).rounded() }

  package var bar: Rect {
    let height = FrameLayout.barHeight(zoom: zoom)
    return Rect(x: 0, y: -height, width: content.width, height: height)
  }

  /// The squares at the bar's two ends.
  package var icon: Rect { Rect(x: 0, y: bar.y, width: bar.height, height: bar.height) }
  package var close: Rect { icon.offsetBy(x: bar.width - bar.height) }

  /// What the compositor takes for the window: the bar and the content.
  package var window: Rect {
    Rect(x: 0, y: bar.y, width: content.width, height: content.height + bar.height)
  }

  /// The window with its shadow.
  package var surface: Rect {
    window.inset(
      by: isFloating ? -max(FrameLayout.grip, (Bitmap.shadowMargin * zoom).rounded()) : 0)
  }

  /// What takes the pointer. A click on the rest of the shadow goes to the window beneath.
  package var inputArea: Rect { window.inset(by: isFloating ? -FrameLayout.grip : 0) }

  /// `nil` on the content, and off the frame.
  package func part(at point: Point) -> Part? {
    guard inputArea.contains(point) else { return nil }
    if window.inset(by: isFloating ? FrameLayout.innerGrip : 0).contains(point) {
      return close.contains(point) ? .close : bar.contains(point) ? .bar : nil
    }
    let middle = window.inset(by: FrameLayout.cornerReach)
    let upright: Edges = point.y < middle.y ? .top : point.y >= middle.maxY ? .bottom : []
    let sideways: Edges = point.x < middle.x ? .left : point.x >= middle.maxX ? .right : []
    return .border(upright.union(sideways))
  }
}

extension FrameLayout.Part {
  /// The names of its cursor, in today's themes and in older ones.
  var cursor: [String] {
    guard case .border(let edges) = self else { return Cursor.arrow }
    let all: [(edge: FrameLayout.Edges, letter: String, word: String)] = [
      (.top, "n", "top"), (.bottom, "s", "bottom"), (.left, "w", "left"), (.right, "e", "right"),
    ]
    let sides = all.filter { edges.contains($0.edge) }
    return [
      sides.map(\.letter).joined() + "-resize",
      (sides.map(\.word) + [sides.count == 1 ? "side" : "corner"]).joined(separator: "_"),
    ] + Cursor.arrow
  }
}
