import XAlertCore

/// A picture. If it cannot be loaded, the alert shows without it and gives a warning.
public struct AlertImage<Value: Sendable>: AlertView {
  public let body: AlertViews<Value>

  /// It fits within `width` and `height`, and keeps its proportions. `label` stands for it in a
  /// screen reader and on a terminal.
  public init(_ source: ImageSource, width: Double = 64, height: Double = 64, label: String = "") {
    body = AlertViews { draft in
      let box = Size(width: draft.length(width), height: draft.length(height))
      let view = View("image", ImageBlock.self, .init(source: source, box: box, label: label))
      return [draft.place(.leaf(view, .fixed, words: label))]
    }
  }
}

/// A free drawing. It takes no input: for that, embed an ``AlertContent``.
public struct AlertDrawing<Value: Sendable>: AlertView {
  public let body: AlertViews<Value>

  /// With no `width`, it takes what there is. `label` stands for it in a screen reader and on a
  /// terminal. The origin of the canvas is the drawing's top left corner.
  public init(
    width: Double? = nil, height: Double, label: String = "",
    draw: @escaping @MainActor (any Canvas, DrawingSpace) -> Void
  ) {
    body = AlertViews { [draw] draft in
      let (composer, width) = (draft.composer, width.map(draft.length))
      var isFollowed = false
      let model = DrawingBlock.Drawing(width: width, height: draft.length(height), label: label) {
        [weak composer] canvas, space in
        // Once is enough, since a change makes the view afresh.
        guard !exchange(&isFollowed, with: true), let composer else { return draw(canvas, space) }
        composer.following { draw(canvas, space) }
      }
      let view = View("drawing", DrawingBlock.self, model)
      return [draft.place(.leaf(view, width == nil ? .filling : .fixed, words: label))]
    }
  }
}

/// What an ``AlertDrawing`` has to work with.
public struct DrawingSpace {
  /// Its whole area, to which it is clipped.
  public let bounds: Rect
  /// The colours of its panel.
  public let theme: Theme
  /// Shapes text and loads pictures.
  public let resources: any Resources
  /// Whether the panel is mirrored. A drawing never is.
  public let isRightToLeft: Bool
}
