/// Cells that grow at the end. They are kept in pieces, so that adding some while a summary still
/// holds a copy duplicates one piece and not the whole list.
struct ArrivedCells: Hashable, Sendable {
  private static let pieceSize: Int = 2048

  private var pieces: [[String]] = []
  private(set) var count: Int = 0

  subscript(index: Int) -> String {
    get { pieces[index / ArrivedCells.pieceSize][index % ArrivedCells.pieceSize] }
    set { pieces[index / ArrivedCells.pieceSize][index % ArrivedCells.pieceSize] = newValue }
  }

  mutating func append(_ cells: [String]) {
    var rest = cells[...]
    while !rest.isEmpty {
      let used = count % ArrivedCells.pieceSize
      if used == 0 { pieces.append([]) }
      let part = rest.prefix(ArrivedCells.pieceSize - used)
      pieces[pieces.count - 1] += part
      (count, rest) = (count + part.count, rest.dropFirst(part.count))
    }
  }
}
