import XAlertCore
import XAlertPanels

/// Finds what is new in each outline, for a terminal that can only add lines.
@MainActor
struct Transcript {
  /// A bar is told of each time that it has come this much further.
  private static let percentStep: Int = 10

  /// What was last told of each part.
  private var told: [String: [String]] = [:]
  private var steps: [String: AlertStep.State] = [:]
  /// How far each growing text has been told.
  private var reached: [Outline.Passage.Role: (piece: Int, line: Int)] = [:]

  /// With `isFinal`, the last line of a growing text is taken to be whole.
  mutating func news(in outline: Outline, width: Int, look: TerminalLook, isFinal: Bool) -> [Line] {
    var (lines, now, page) = ([Line](), [String: [String]](), "")
    var counts: [Outline.Passage.Role: Int] = [:]
    func isNew(_ key: String, _ content: [String]) -> Bool {
      now[key] = content
      return told[key] != content
    }
    for item in outline.leaves {
      switch item {
      case .passage(let passage) where passage.followsEnd:
        lines += added(to: passage, look: look, isFinal: isFinal)
      case .passage(let passage):
        let place = counts[passage.role, default: 0]
        counts[passage.role] = place + 1
        let content = passage.pieces.map { number in
          let piece = passage.piece(number)
          return piece.lead + piece.text.string
        }
        guard isNew("\(passage.role) \(place) \(page)", content) else { break }
        let rule = passage.role == .code ? Line("| ") : Line()
        lines += passage.pieces.flatMap {
          passage.lines(of: $0, width: passage.isProse ? width : .max, look: look).map { rule + $0 }
        }
      case .page(let title, let place):
        page = place
        if isNew("page", [title, place]) {
          lines.append(Line(title.isEmpty ? place : "\(title) (\(place))"))
        }
      case .steps(let all, _):
        for step in all where step.state != .waiting && steps[step.label] != step.state {
          steps[step.label] = step.state
          lines.append(Line("\(Transcript.mark(for: step.state)) \(step.label)"))
        }
      case .bar(let bar):
        let stage = bar.percent.map { String($0 / Transcript.percentStep) } ?? ""
        let words = (bar.percent.map { ["\($0)%"] } ?? []) + bar.lines
        if isNew("bar", [stage] + bar.lines), !words.isEmpty {
          lines.append(Line(words.joined(separator: " ")))
        }
      // Otherwise it comes with the question that follows it.
      case .remark(let id, let text) where LineQuestion.all(in: outline).isEmpty:
        if isNew("remark \(id)", []) { lines += text.remarkLines(width: width, look: look) }
      case .countdown(let text): if isNew("countdown", []) { lines.append(Line(text)) }
      case .facts(let facts): if isNew("facts", facts) { lines += facts.map { Line($0) } }
      case .note(let text, let tone) where tone != .quiet && !text.isEmpty:
        if isNew("note " + text, []) { lines += Line(text).wrapped(to: width) }
      default: break
      }
    }
    told = now
    return lines
  }

  /// Has a complaint told again, though it is the same as the last.
  mutating func forgetNote() { told = told.filter { !$0.key.hasPrefix("note ") } }

  private mutating func added(to passage: Outline.Passage, look: TerminalLook, isFinal: Bool)
    -> [Line]
  {
    let from = reached[passage.role] ?? (passage.pieces.lowerBound, 0)
    var lines: [Line] = []
    for piece in passage.pieces.clamped(to: from.piece..<Int.max) {
      let isOpen = piece == passage.pieces.last && !isFinal
      let whole = passage.lines(of: piece, width: .max, look: look).dropLast(isOpen ? 1 : 0)
      let start = piece == from.piece ? from.line : 0
      lines += whole.dropFirst(start)
      reached[passage.role] = (piece, max(start, whole.count))
    }
    return lines
  }

  private static func mark(for state: AlertStep.State) -> String {
    switch state {
    case .waiting: "[ ]"
    case .running: "[.]"
    case .done: "[x]"
    case .failed: "[!]"
    case .skipped: "[-]"
    }
  }
}
