import XAlertCore
import XAlertPanels
import XAlertSupport

/// One thing to ask for with a line of input, and the events that a reply comes to.
@MainActor
struct LineQuestion {
  enum Reading {
    /// Send these, and go on.
    case events([AlertEvent])
    /// Send these, and ask again with what then shows.
    case again([AlertEvent])
    case refused(String)
  }

  /// A longer list is narrowed by typing, or chosen from by an item's text.
  static let mostRows: Int = 40

  let id: String
  let field: Outline.Field?
  let item: Outline.Item
  /// The headings and notes that are printed before it.
  private(set) var remarks: [(id: String, text: Outline.Passage)] = []

  /// What `outline` asks for, apart from its buttons.
  static func all(in outline: Outline) -> [LineQuestion] {
    var (questions, remarks) = ([LineQuestion](), [(id: String, text: Outline.Passage)]())
    for item in outline.items {
      if case .remark(let id, let text) = item { remarks.append((id, text)) }
      var own = LineQuestion.all(in: item)
      if !own.isEmpty { own[0].remarks = exchange(&remarks, with: []) }
      questions += own
    }
    // The last answer may end the alert, so nothing can wait until after it.
    if !questions.isEmpty { questions[questions.count - 1].remarks += remarks }
    return questions
  }

  private static func all(in item: Outline.Item) -> [LineQuestion] {
    guard case .field(let field) = item else {
      return LineQuestion(item, in: nil).map { [$0] } ?? []
    }
    let own = field.items.compactMap { LineQuestion($0, in: field) }
    if let list = own.first(where: \.addsItems) { return [list] }
    // A picker is asked for a path, whatever its filters hide.
    return own.first?.entries == nil ? own : [own[0]]
  }

  private init?(_ item: Outline.Item, in field: Outline.Field?) {
    // A list's filter is asked for with the list, but a picker's is its path.
    guard let control = item.control, control.steeredList == nil || field?.entries != nil else {
      return nil
    }
    switch item {
    case .input, .slider, .dropdown, .rows: break
    case .toggle where control.role == .checkbox: break
    default: return nil
    }
    (id, self.field, self.item) = (control.id, field, item)
  }

  private var addsItems: Bool { rows?.faultInNewItem != nil }
  var isSecret: Bool { item.control?.role == .password }
  var isMultiline: Bool { item.control?.editing?.isMultiline == true }

  /// What puts back the text that it had when it was asked, if it is a plain line.
  var undoing: AlertEvent? {
    guard case .input(let input) = item, !isMultiline, entries == nil else { return nil }
    return .setValue(control: id, values: [isSecret ? "" : input.control.value ?? ""])
  }

  /// The rows that are offered by number.
  var rows: Outline.Rows? { if case .rows(let rows) = item { rows } else { entries } }

  /// The lines above the prompt.
  func lead(width: Int, look: TerminalLook) -> [Line] {
    var lines: [Line] = []
    let hasChoices = rows != nil || item.control?.role == .dropdown
    if hasChoices || isMultiline, let label = field?.label, !label.isEmpty {
      lines.append(Line(label))
    }
    if let help = field?.help, !help.isEmpty { lines += Line(help).wrapped(to: width) }
    if isMultiline {
      lines += Line.paragraphs(of: StyledText(item.control?.value ?? ""), .plain).filter {
        $0.width > 0
      }.map { Line("| ") + $0 }
      lines.append(Line(TerminalPhrase.endWithDot.text()))
    }
    if case .dropdown(let control, _) = item {
      lines += LineQuestion.numbered(
        control.children.prefix(LineQuestion.mostRows).map { Line($0.label) })
      lines += LineQuestion.rest(of: control.children.count)
    }
    guard let rows else { return lines }
    let table = Table(rows, places: 0..<min(rows.count, LineQuestion.mostRows))
    let cells = table.rows.map { table.line(of: $0.cells, width: width - 6, look: look) }
    if let folder = rows.folder { lines.append(Line(folder)) }
    if !table.header.isEmpty {
      let indent = Line.space(4 + String(cells.count).count)
      lines.append(indent + table.line(of: table.header, width: width - 6, look: look))
    }
    lines += LineQuestion.numbered(cells) + LineQuestion.rest(of: rows.count)
    if rows.count == 0, let note = rows.emptyNote { lines.append(Line(note)) }
    if addsItems { lines += Line(FieldPhrase.addOrRemove.text()).wrapped(to: width) }
    if filter != nil { lines.append(Line(TerminalPhrase.textFilters.text())) }
    return lines
  }

  /// It ends with what an empty line would keep.
  var prompt: String {
    guard let control = item.control, !isMultiline, !addsItems else { return "> " }
    var (name, kept) = (field?.label ?? "", control.value ?? "")
    switch item {
    case .toggle: return "\(control.label) [\(control.isOn ? "Y/n" : "y/N")]: "
    case .rows(let rows):
      name = (rows.allowsSeveral ? TerminalPhrase.numbers : .number).text()
      kept = control.children.chosen.prefix(20).map { String($0 + 1) }.joined(separator: " ")
    case .dropdown:
      (name, kept) = (
        TerminalPhrase.number.text(), control.currentChild.map { String($0 + 1) } ?? ""
      )
    case .slider:
      name +=
        control.range.map { " (\($0.lowerBound.plainText)..\($0.upperBound.plainText))" } ?? ""
    default:
      if !control.label.isEmpty { name = control.label }
      if let entries {
        let number = entries.allowsSeveral ? TerminalPhrase.numbers : .number
        if entries.count > 0 { name += " / " + number.text() }
      } else if name.isEmpty {
        name = control.placeholder
      } else if kept.isEmpty, !control.placeholder.isEmpty {
        name += " (\(control.placeholder))"
      }
    }
    return LineQuestion.prompt(name, keeping: kept)
  }

  static func prompt(_ name: String, keeping kept: String) -> String {
    let words = [
      name.hasSuffix(":") ? String(name.dropLast()) : name,
      kept.isEmpty ? "" : "[\(kept.prefix(200))]",
    ]
    let text = words.filter { !$0.isEmpty }.joined(separator: " ").drop { $0 == " " }
    return text.isEmpty ? "> " : text + ": "
  }

  static func numbered(_ lines: [Line]) -> [Line] {
    lines.enumerated().map { place, line in
      .space(2 + String(lines.count).count - String(place + 1).count) + Line("\(place + 1)) ")
        + line
    }
  }

  /// `current` is the same question as it stands now, since rows may have come meanwhile.
  func reading(of reply: String, given current: LineQuestion) -> Reading {
    guard let control = item.control, !reply.isEmpty else { return .events([]) }
    let text = AlertEvent.setValue(control: id, values: [reply])
    switch item {
    case .toggle:
      // The prompt offers the English letters, which so come first.
      guard
        let isOn = ["y": true, "n": false][reply.trimmed.lowercased()]
          ?? Bool(startOfAnswer: reply.trimmed)
      else { return .refused(TerminalPhrase.yesOrNo.text()) }
      return .events([.setValue(control: id, values: [String(isOn)])])
    case .slider:
      if case .fault(let reason) = field?.numberRules?.reading(of: reply) {
        return .refused(reason)
      }
      return .events([.setValue(control: id, values: [reply.trimmed])])
    case .dropdown: return reading(of: reply, inMenu: control.children.map(\.label))
    case .rows(let rows) where addsItems: return edit(current.rows ?? rows, by: reply)
    case .rows(let rows):
      let numbered = NumberedReply(reply, count: rows.count, allowsSeveral: rows.allowsSeveral) {
        rows.row($0).cells.first?.string
      }
      return switch numbered {
      case .numbers(let numbers): choose(numbers, in: rows, now: current.rows ?? rows)
      case .refused(let reason): .refused(reason)
      case .text: reading(ofText: reply, in: rows)
      }
    default:
      let numbers = reply.split { $0 == " " || $0 == "," }.map { Int($0) }
      guard let entries, !numbers.isEmpty,
        numbers.allSatisfy({ $0.map { $0 >= 1 && $0 <= entries.count } == true }),
        numbers.count == 1 || entries.allowsSeveral
      else { return .events([text]) }
      let (list, places) = (entries.control, numbers.compactMap { $0 }.map { $0 - 1 })
      let names = places.map { list.children[$0].label }
      if names != [reply], list.children.contains(where: { $0.label == reply }) {
        return .refused(Phrase.twoMeanings.text("./" + reply, "./" + names[0]))
      }
      guard names.contains(where: \.hasReplacementMark) else {
        return .events([.setValue(control: list.id, values: names)])
      }
      // Only its place tells such a name from one that looks the same.
      let flips = (entries.allowsSeveral ? Array(list.children.chosen) : []) + Set(places).sorted()
      return .events(flips.map { .activateChild(control: list.id, index: $0) })
    }
  }

  /// `reply` with the extension that `outline`, which has taken it, finds missing. A name is taken
  /// as it is when it comes in reply to that offer.
  func offer(for reply: String, in outline: Outline) -> String? {
    for case .input(let input) in outline.leaves
    where input.control.id == id && input.control.value == reply && !input.missingEnding.isEmpty {
      let whole = reply + input.missingEnding
      return whole == item.control?.value ? nil : whole
    }
    return nil
  }

  private var entries: Outline.Rows? { field?.entries }
  private var filter: Control? { field?.items.compactMap(\.control).first { $0.steeredList == id } }

  private static func rest(of count: Int) -> [Line] {
    count > mostRows ? [.space(2) + Line(TerminalPhrase.more.text(String(count - mostRows)))] : []
  }

  private func reading(of reply: String, inMenu labels: [String]) -> Reading {
    let place: Int?
    switch NumberedReply(reply, count: labels.count, item: { labels[$0] }) {
    case .numbers(let numbers): place = numbers.count == 1 ? max(0, numbers[0]) - 1 : nil
    case .refused(let reason): return .refused(reason)
    case .text:
      place = labels.firstIndex { $0.hasSameBytes(as: reply) } ?? labels.firstIndex(of: reply)
    }
    guard let place, labels.indices.contains(place) else {
      return .refused(TerminalPhrase.numberUpTo.text(String(labels.count)))
    }
    return .events([.activateChild(control: id, index: place)])
  }

  /// A minus and a number removes that item, and anything else is one more.
  private func edit(_ rows: Outline.Rows, by reply: String) -> Reading {
    var items = (0..<rows.count).map { rows.row($0).cells[0].string }
    if reply.hasPrefix("-"), let number = Int(reply), items.indices.contains(-1 - number) {
      items.remove(at: -1 - number)
    } else if let fault = rows.faultInNewItem?(reply) {
      return .refused(fault)
    } else {
      items.append(reply)
    }
    return .again([.setValue(control: id, values: items)])
  }

  /// A slash starts a filter that is all digits.
  private func reading(ofText reply: String, in rows: Outline.Rows) -> Reading {
    if let filter {
      let query =
        reply.hasPrefix("/") && reply.dropFirst().allSatisfy(\.isNumber)
        ? String(reply.dropFirst()) : reply
      return .again([.setValue(control: filter.id, values: [query])])
    }
    let alike = (0..<rows.count).filter { rows.row($0).cells.first?.string == reply }
    let same = alike.first { rows.row($0).cells[0].string.hasSameBytes(as: reply) }
    guard let place = same ?? alike.first else {
      return .refused(TerminalPhrase.numberUpTo.text(String(rows.count)))
    }
    return choose([place + 1], in: rows, now: rows)
  }

  /// Where several may be chosen, 0 is none of them.
  private func choose(_ numbers: [Int], in rows: Outline.Rows, now: Outline.Rows) -> Reading {
    let numbers = rows.allowsSeveral && numbers == [0] ? [] : numbers
    let places = numbers.compactMap {
      $0 >= 1 && $0 <= rows.count ? now.place(rows.row($0 - 1).id) : nil
    }
    guard places.count == numbers.count, rows.allowsSeveral || places.count == 1 else {
      return .refused(TerminalPhrase.numberUpTo.text(String(rows.count)))
    }
    let flips =
      rows.allowsSeveral
      ? Set(places).symmetricDifference(now.control.children.chosen).sorted() : places
    return .events(flips.map { .activateChild(control: id, index: $0) })
  }
}
