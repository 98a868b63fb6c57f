import CXAlertMarkdown
import XAlertCore
import XAlertSupport

/// Turns what md4c finds in Markdown into styled text with blocks.
struct MarkdownReader {
  private typealias Parse =
    @convention(c) (
      UnsafeRawPointer?, MD_SIZE, UnsafePointer<MD_PARSER>, UnsafeMutableRawPointer
    ) -> Int32

  /// Opened on first use, so that other alerts do not wait for it to load.
  private static let library: SharedObject = SharedObject("libmd4c.so.0", with: "md_parse")
  /// GitHub's dialect, in which HTML is only text.
  private static let flags: Int32 =
    MD_FLAG_TABLES | MD_FLAG_TASKLISTS | MD_FLAG_STRIKETHROUGH | MD_FLAG_PERMISSIVEURLAUTOLINKS
    | MD_FLAG_PERMISSIVEEMAILAUTOLINKS | MD_FLAG_PERMISSIVEWWWAUTOLINKS | MD_FLAG_NOHTMLBLOCKS
    | MD_FLAG_NOHTMLSPANS
  /// Past this many bytes, paragraphs are kept as blocks.
  private static let longestNote: Int = 1000
  private static let deepestSpan: Int = 32

  private var writer: MarkupWriter = MarkupWriter()
  /// For each open list or quote, what lay around it, and a numbered list's next number.
  private var containers: [(outer: TextStructure.Nesting, number: Int?)] = []
  /// For each open span, what the writer calls it, if it shows at all.
  private var spans: [Int?] = []
  /// Those that make up the style of the open heading, code block or head of a column.
  private var blockSpans: [Int] = []
  /// A wide table's empty cells, or one long address that is used again and again, can come to far
  /// more than their source. This is how much more may come.
  private var allowance: Int

  /// `nil` if md4c is missing, or the text is past its allowance.
  static func read(_ markdown: String) -> StyledText? {
    guard library.isUsable else { return nil }
    var parser = MD_PARSER()
    parser.flags = UInt32(flags)
    parser.enter_block = { type, detail, reader in
      MarkdownReader.step(reader) { $0.enter(block: type, detail) }
    }
    parser.leave_block = { type, _, reader in MarkdownReader.step(reader) { $0.leave(block: type) }
    }
    parser.enter_span = { type, detail, reader in
      MarkdownReader.step(reader) { $0.enter(span: type, detail) }
    }
    parser.leave_span = { _, _, reader in MarkdownReader.step(reader) { $0.leaveSpan() } }
    parser.text = { type, start, count, reader in
      MarkdownReader.step(reader) {
        $0.write(UnsafeRawBufferPointer(start: start, count: Int(count)), as: type)
      }
    }
    let parse: Parse = library["md_parse"]
    var (source, reader) = (markdown, MarkdownReader(allowance: 8 * markdown.utf8.count + 1 << 20))
    let status = withUnsafeMutablePointer(to: &reader) { reader in
      source.withUTF8 { parse($0.baseAddress, MD_SIZE(clamping: $0.count), &parser, reader) }
    }
    guard status == 0, reader.allowance >= 0 else { return nil }
    return reader.writer.finish(keepsParagraphs: markdown.utf8.count > longestNote)
  }

  @inline(__always)
  private static func step(
    _ pointer: UnsafeMutableRawPointer?, _ body: (inout MarkdownReader) -> Void
  ) -> Int32 {
    guard let reader = pointer?.assumingMemoryBound(to: MarkdownReader.self),
      reader.pointee.allowance >= 0
    else { return -1 }
    body(&reader.pointee)
    return 0
  }

  private mutating func enter(block type: MD_BLOCKTYPE, _ detail: UnsafeMutableRawPointer?) {
    switch type {
    case MD_BLOCK_QUOTE, MD_BLOCK_UL, MD_BLOCK_OL:
      writer.separate(byBreaks: containers.isEmpty || type == MD_BLOCK_QUOTE ? 2 : 1)
      let first = type == MD_BLOCK_OL ? detail?.load(as: MD_BLOCK_OL_DETAIL.self).start : nil
      containers.append((writer.nesting, first.map { Int($0) }))
      writer.nesting = writer.nesting.entering(quote: type == MD_BLOCK_QUOTE)
    case MD_BLOCK_LI:
      let number = containers.last?.number
      if let number { containers[containers.count - 1].number = number + 1 }
      if let item = detail?.load(as: MD_BLOCK_LI_DETAIL.self), item.is_task != 0 {
        writer.writeMarker(item.task_mark == 0x20 ? .openTask : .doneTask)
      } else {
        writer.writeMarker(number == nil ? .bullet : .number, number: number ?? 0)
      }
    case MD_BLOCK_HR: writer.writeRule()
    case MD_BLOCK_H:
      let level = Int(detail?.load(as: MD_BLOCK_H_DETAIL.self).level ?? 1)
      start(.heading, with: .bold)
      blockSpans.append(writer.startSpan(.scale(MarkupStyle.scale(ofHeading: level))))
    case MD_BLOCK_CODE: start(.code, with: .code)
    case MD_BLOCK_P: writer.separate(byBreaks: 2)
    case MD_BLOCK_TABLE: writer.endTable()
    case MD_BLOCK_TH, MD_BLOCK_TD:
      let side = detail?.load(as: MD_BLOCK_TD_DETAIL.self).align
      writer.startCell(alignment: side == MD_ALIGN_RIGHT ? 1 : side == MD_ALIGN_CENTER ? 0.5 : 0)
      if type == MD_BLOCK_TH { blockSpans.append(writer.startSpan(.bold)) }
      allowance -= 8
    default: break
    }
  }

  private mutating func leave(block type: MD_BLOCKTYPE) {
    while let span = blockSpans.popLast() { writer.endSpan(span) }
    switch type {
    case MD_BLOCK_QUOTE, MD_BLOCK_UL, MD_BLOCK_OL:
      writer.nesting = containers.popLast()?.outer ?? TextStructure.Nesting()
      writer.separate(byBreaks: containers.isEmpty ? 2 : 1)
    case MD_BLOCK_H, MD_BLOCK_CODE, MD_BLOCK_P:
      writer.kind = .text
      writer.separate(byBreaks: 2)
    case MD_BLOCK_TR: writer.endRow()
    case MD_BLOCK_TABLE: writer.endTable()
    default: break
    }
  }

  private mutating func start(_ kind: TextStructure.Kind, with attribute: StyledText.Attribute) {
    writer.separate(byBreaks: 2)
    writer.kind = kind
    blockSpans.append(writer.startSpan(attribute))
  }

  /// An image is not fetched, so only its description shows.
  private mutating func enter(span type: MD_SPANTYPE, _ detail: UnsafeMutableRawPointer?) {
    var attribute: StyledText.Attribute?
    switch type {
    case MD_SPAN_EM: attribute = .italic
    case MD_SPAN_STRONG: attribute = .bold
    case MD_SPAN_CODE: attribute = .code
    case MD_SPAN_DEL: attribute = .strikethrough
    case MD_SPAN_A, MD_SPAN_IMG:
      // The details of both start with the address and the title.
      guard let link = detail?.load(as: MD_SPAN_A_DETAIL.self) else { break }
      allowance -= Int(link.href.size) + Int(link.title.size)
      guard type == MD_SPAN_A else { break }
      let bytes = Array(UnsafeRawBufferPointer(start: link.href.text, count: Int(link.href.size)))
      let address = MarkupEntity.decode(bytes, in: bytes.indices)
      if AlertContext.canOpen(link: address) { attribute = .link(address) }
    default: break
    }
    guard let attribute, spans.count < MarkdownReader.deepestSpan else { return spans.append(nil) }
    spans.append(writer.startSpan(attribute))
  }

  private mutating func leaveSpan() {
    if case let span?? = spans.popLast() { writer.endSpan(span) }
  }

  private mutating func write(_ text: UnsafeRawBufferPointer, as type: MD_TEXTTYPE) {
    switch type {
    case MD_TEXT_NULLCHAR: writer.write("\u{FFFD}".utf8)
    case MD_TEXT_BR: writer.write("\n".utf8)
    case MD_TEXT_SOFTBR: writer.write(" ".utf8)
    case MD_TEXT_ENTITY: writer.write(MarkupEntity.decode(Array(text), in: text.indices).utf8)
    default: writer.write(text.assumingMemoryBound(to: UInt8.self))
    }
  }
}

extension StyledText {
  /// Reads Markdown, with GitHub's tables and task lists. HTML stays as text, and an image shows as
  /// its description.
  ///
  /// It never fails. Markdown that would show nothing is shown as it was written, and so is any
  /// where libmd4c is not installed.
  public init(markdown: String) {
    let text = markdown.isEmpty ? nil : MarkdownReader.read(markdown)
    self = text.flatMap { $0.isBlank ? nil : $0 } ?? StyledText(markdown)
  }
}
