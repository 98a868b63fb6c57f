import Glibc

/// What is looked for in one document, and which of its matches the user is at.
@MainActor
struct DocumentSearch {
  /// Folded, with no zero after it.
  let query: [UInt8]
  var current: Outline.Passage.Match?

  /// Those in the text of a piece.
  func matches(in text: String, of piece: Int) -> [(range: Range<Int>, isCurrent: Bool)] {
    // For each folded byte, the offset of what it was written as.
    var (folded, offsets) = ([UInt8](), [Int]())
    SearchText.spell(text) { letter, offset in
      UTF8.encode(Unicode.Scalar(letter.value) ?? " ") {
        folded.append($0)
        offsets.append(offset)
      }
    }
    return folded.places(of: query).enumerated().map { index, start in
      let last = offsets[start + query.count - 1]
      let end = offsets[(start + query.count)...].first { $0 > last } ?? text.utf8.count
      return (offsets[start]..<end, current == Outline.Passage.Match(piece: piece, index: index))
    }
  }
}

/// All of a document's text, folded once, so that each letter of a search takes one quick pass.
@MainActor
struct DocumentIndex {
  private let document: Document
  private let edition: Int
  private let firstPiece: Int
  /// A zero follows each piece.
  private var folded: [UInt8] = []
  private var ends: [Int] = []

  init(_ document: Document) {
    (self.document, edition, firstPiece) = (document, document.edition, document.numbers.lowerBound)
    for piece in document.numbers {
      SearchText.fold(document.text(of: piece), into: &folded)
      ends.append(folded.count)
    }
  }

  func isOf(_ other: Document) -> Bool { other === document && other.edition == edition }

  func matches(of query: [UInt8]) -> [Outline.Passage.Match] {
    var (piece, index) = (0, -1)
    return folded.places(of: query).map { place in
      index += 1
      while place >= ends[piece] { (piece, index) = (piece + 1, 0) }
      return Outline.Passage.Match(piece: firstPiece + piece, index: index)
    }
  }
}

extension [UInt8] {
  /// Where `part` starts, each time after the end of the last.
  fileprivate func places(of part: [UInt8]) -> [Int] {
    guard let first = part.first else { return [] }
    return withUnsafeBytes { bytes in
      guard let base = bytes.baseAddress else { return [] }
      var (places, next) = ([Int](), 0)
      while next + part.count <= bytes.count,
        let found = memchr(base + next, Int32(first), bytes.count - part.count + 1 - next)
      {
        let place = UnsafeRawPointer(found) - base
        let isMatch = memcmp(found, part, part.count) == 0
        if isMatch { places.append(place) }
        next = place + (isMatch ? part.count : 1)
      }
      return places
    }
  }
}
