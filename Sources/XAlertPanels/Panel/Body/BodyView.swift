import XAlertCore

/// One view of a composed alert. Its fields and buttons are the alert's own, and it only places them.
struct BodyView: Sendable {
  enum Kind: Sendable {
    case row(AlertRowAlignment?, [BodyView])
    case column([BodyView])
    case page(Int, [BodyView])
    case field(id: String)
    case button(slot: Int)
    case guest(Guest)
    case leaf(View, Box.Shape, words: String)
  }

  let kind: Kind
  let isHidden: Bool
  var width: Double?

  var children: [BodyView] {
    switch kind {
    case .row(_, let views), .column(let views), .page(_, let views): views
    default: []
    }
  }

  /// Whether it has anything to show, on whichever page.
  var shows: Bool {
    switch kind {
    case .row, .column, .page: !isHidden && children.contains { $0.shows }
    default: !isHidden
    }
  }

  /// Whether a ``Form`` would lay it out just as well.
  var isPlainForm: Bool {
    switch kind {
    case .field: width == nil
    case .page: width == nil && children.allSatisfy(\.isPlainForm)
    default: false
    }
  }
}

/// A caller's own content in a composed alert.
@MainActor
struct Guest {
  let content: any AlertContent
  let isDisabled: Bool
  /// That of the button which its answer presses.
  var slot: Int?
  var onAnswer: ((Any) -> Void)?
}
