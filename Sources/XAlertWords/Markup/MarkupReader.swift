import XAlertCore

/// Turns markup into styled text in one pass. What it does not understand, it keeps as text.
struct MarkupReader {
  private struct OpenTag {
    let kind: MarkupTag.Kind
    let own: MarkupStyle
    /// Its own style and that of all the tags around it.
    var combined: MarkupStyle
    var itemCount: Int
  }

  /// Past this many open tags the oldest is forgotten, so that each tag costs a bounded time.
  private static let deepest: Int = 32

  private let bytes: [UInt8]
  private let syntax: MarkupSyntax
  private var position: Int = 0
  private var open: [OpenTag] = [] {
    didSet {
      writer.style = open.last?.combined ?? MarkupStyle()
      (writer.kind, writer.nesting) = (.text, TextStructure.Nesting())
      for tag in open {
        switch tag.kind {
        case .list, .quote: writer.nesting = writer.nesting.entering(quote: tag.kind == .quote)
        case .heading: writer.kind = .heading
        case .preformatted: writer.kind = .code
        default: break
        }
      }
    }
  }
  private var writer: MarkupWriter = MarkupWriter()

  init(_ markup: String, syntax: MarkupSyntax) {
    bytes = Array(markup.utf8)
    self.syntax = syntax
  }

  mutating func read() -> StyledText {
    while position < bytes.count {
      if let tag = MarkupTag(in: bytes, at: position, syntax: syntax), apply(tag) {
        position = tag.end
      } else if let entity = MarkupEntity(in: bytes, at: position) {
        write(entity.character.utf8)
        position = entity.end
      } else if syntax != .inline, bytes[position] == .ascii("<"),
        let end = MarkupTag.endOfDeclaration(in: bytes, at: position)
      {
        position = end
      } else {
        readText()
      }
    }
    return writer.finish()
  }

  private mutating func readText() {
    let start = position
    let collapses = syntax != .inline && !isInside(.preformatted)
    position += 1
    if collapses, bytes[start].isMarkupSpace {
      let staysBreak =
        syntax == .htmlWithLines && bytes[start] == .ascii("\n") && !writer.owesParagraph
        && lists.isEmpty && !isInside(.table)
      return staysBreak ? writer.addBreak() : writer.separateBySpace()
    }
    while position < bytes.count {
      let byte = bytes[position]
      if byte == .ascii("<") || byte == .ascii("&") || (collapses && byte.isMarkupSpace) { break }
      position += 1
    }
    write(bytes[start..<position])
  }

  private mutating func write(_ text: some Collection<UInt8>) {
    if !text.isEmpty, syntax == .inline || !isInside(.hidden) { writer.write(text) }
  }

  private func isInside(_ kind: MarkupTag.Kind) -> Bool { open.contains { $0.kind == kind } }

  /// Returns false for a tag that makes no sense where it stands, and so is likelier to be text.
  private mutating func apply(_ tag: MarkupTag) -> Bool {
    switch tag.kind {
    case .lineBreak: if syntax != .inline { writer.addBreak() } else { write("\n".utf8) }
    case .image:
      guard tag.isClosing || !tag.attributes.isEmpty else { return false }
      write((tag["alt"] ?? "").utf8)
    case .wrapper, .ignored: break
    case .paragraph: writer.separate(byBreaks: 2)
    case .line: writer.separate(byBreaks: 1)
    case .rule: writer.writeRule()
    case .table, .row, .cell, .headerCell: applyInTable(tag)
    case .item: if !tag.isClosing { startItem() }
    case .list, .quote, .heading, .preformatted:
      if tag.isClosing { _ = close(tag.kind) }
      writer.separate(byBreaks: lists.isEmpty ? 2 : 1)
      if !tag.isClosing { push(tag) }
    default:
      if tag.isClosing { return close(tag.kind) || syntax != .inline }
      guard tag.kind != .link || !tag.attributes.isEmpty else { return false }
      push(tag)
    }
    return true
  }

  private var lists: [Int] {
    open.indices.filter { if case .list = open[$0].kind { true } else { false } }
  }

  private mutating func startItem() {
    guard let list = lists.last, open[list].kind == .list(isNumbered: true) else {
      return writer.writeMarker(.bullet)
    }
    open[list].itemCount += 1
    writer.writeMarker(.number, number: open[list].itemCount)
  }

  /// Cells and rows need not be closed.
  private mutating func applyInTable(_ tag: MarkupTag) {
    _ = close(.headerCell)
    if tag.kind == .table {
      writer.endTable()
      if tag.isClosing { _ = close(.table) } else { push(tag) }
    } else if tag.kind == .row {
      writer.endRow()
    } else if !tag.isClosing {
      writer.startCell(alignment: ["center": 0.5, "right": 1][tag["align"]?.lowercased()] ?? 0)
      if tag.kind == .headerCell { push(tag) }
    }
  }

  private mutating func push(_ tag: MarkupTag) {
    guard !tag.isEmpty else { return }
    if open.count == MarkupReader.deepest { open.removeFirst() }
    let style = MarkupStyle(tag)
    let first = tag["start"].flatMap { Int32($0) } ?? 1
    open.append(
      OpenTag(
        kind: tag.kind, own: style, combined: style.inside(writer.style), itemCount: Int(first) - 1)
    )
  }

  /// Closes the newest tag of that kind. Those opened after it stay open, as in a browser.
  private mutating func close(_ kind: MarkupTag.Kind) -> Bool {
    guard let index = open.lastIndex(where: { $0.kind == kind }) else { return false }
    let later = open[(index + 1)...].map { $0 }
    open.removeSubrange(index...)
    for var tag in later {
      tag.combined = tag.own.inside(writer.style)
      open.append(tag)
    }
    return true
  }
}
