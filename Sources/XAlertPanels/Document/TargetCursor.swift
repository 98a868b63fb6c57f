import XAlertCore

/// Which link or fold of a document the keys are on.
@MainActor
struct TargetCursor: Equatable {
  let piece: Int
  /// Its place among the piece's targets.
  let index: Int

  /// The first one from `piece` on, or with `backwards` the last one up to there.
  static func first(from piece: Int, backwards: Bool, in document: Document) -> TargetCursor? {
    var piece = piece
    while document.numbers.contains(piece) {
      if document.hasTargets(in: piece), let count = document.shaped(piece)?.targets.count,
        count > 0
      {
        return TargetCursor(piece: piece, index: backwards ? count - 1 : 0)
      }
      piece += backwards ? -1 : 1
    }
    return nil
  }

  func target(in document: Document) -> ShapedPiece.Target? {
    document.shaped(piece)?.targets.dropFirst(index).first
  }

  func next(backwards: Bool, in document: Document) -> TargetCursor? {
    let step = backwards ? -1 : 1
    guard document.shaped(piece)?.targets.indices.contains(index + step) != true else {
      return TargetCursor(piece: piece, index: index + step)
    }
    return TargetCursor.first(from: piece + step, backwards: backwards, in: document)
  }
}

extension ShapedPiece.Target {
  var link: String? { if case .link(let address) = kind { address } else { nil } }

  /// `origin` is that of its piece in the panel.
  func control(id: String, origin: Point) -> Control {
    let frame = (areas.first ?? .zero).offsetBy(x: origin.x, y: origin.y)
    return switch kind {
    case .link(let address): Control(.link, id: id, label: label, frame: frame, value: address)
    case .fold(let isOpen):
      Control(.disclosure, id: id, label: label, frame: frame, value: String(isOpen))
    }
  }
}
