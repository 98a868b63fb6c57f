import XAlertCore
import XAlertSupport

/// Text with a selection and a history. Places count whole characters.
///
/// Given a secret, it keeps the text only there, and holds a bullet for each character.
package struct TextEditor {
  private struct Edit {
    var start: Int
    var removed: [Character]
    var insertedCount: Int
    var anchor: Int
    var caret: Int
    var markBytes: MarkBytes
  }

  private static let bullet: Character = "•"
  private static let historyLimit: Int = 256

  package private(set) var characters: [Character] = []
  /// The end of the selection that stays put.
  package private(set) var anchor: Int = 0
  package private(set) var caret: Int = 0
  /// The text, which is empty for a secret.
  package private(set) var text: String = ""
  package let secret: Secret?
  let keepsLines: Bool
  var markBytes: MarkBytes = [:]
  /// How many of the secret's bytes each bullet stands for.
  private var widths: [Int] = []
  /// Each step holds the edits of one burst of typing.
  private var undoSteps: [[Edit]] = []
  private var redoSteps: [[Edit]] = []
  private var isTyping: Bool = false
  /// A place near the caret and its offset in `text`, so that a key need not count from the start.
  private var landmark: (place: Int, offset: Int) = (0, 0)
  /// The text that the editor was given, and what was left of it without its control characters.
  private var start: (given: String, clean: String)?

  /// An editor with all of `text` selected.
  package init(_ text: String = "", isSecret: Bool = false, keepsLines: Bool = false) {
    self.keepsLines = keepsLines
    secret = isSecret ? Secret() : nil
    insert(text)
    (undoSteps, anchor, isTyping) = ([], 0, false)
    if !isSecret, !keepsLines { start = (text, self.text) }
  }

  /// `text`, but a line that is as it started keeps its control characters, as a file's name must.
  package var value: String {
    start.flatMap { $0.clean.hasSameBytes(as: text) ? $0.given : nil } ?? text
  }
  package var count: Int { characters.count }
  package var selection: Range<Int> { min(anchor, caret)..<max(anchor, caret) }

  /// Moves the caret. If `extends`, the selection runs from the anchor to there.
  package mutating func move(to place: Int, extends: Bool = false) {
    caret = max(0, min(place, count))
    if !extends { anchor = caret }
    if secret == nil { landmark = (caret, offset(of: caret)) }
    isTyping = false
  }

  package mutating func select(_ range: Range<Int>) {
    move(to: range.lowerBound)
    move(to: range.upperBound, extends: true)
  }

  /// Replaces the selection. On one line, breaks become spaces, and are dropped at the end.
  /// Returns false, and changes nothing, if the result would be too long.
  @discardableResult
  package mutating func insert(_ input: String, markBytes typed: MarkBytes = [:]) -> Bool {
    let clean = keepsLines ? input : TextEditor.oneLine(input)
    guard !clean.isEmpty else { return true }
    let isKey = clean.dropFirst().isEmpty
    guard replace(selection, with: clean, typed, joinsStep: isTyping && isKey) else { return false }
    isTyping = isKey && clean != " "
    return true
  }

  /// Deletes the selection or, with none, from the caret to `place`.
  package mutating func delete(to place: Int) {
    let end = max(0, min(place, count))
    let range = selection.isEmpty ? min(end, caret)..<max(end, caret) : selection
    if !range.isEmpty { _ = replace(range, with: "", [:], joinsStep: false) }
    isTyping = false
  }

  package mutating func undo() {
    if let step = undoSteps.popLast() { redoSteps.append(revert(step)) }
  }

  package mutating func redo() {
    if let step = redoSteps.popLast() { undoSteps.append(revert(step)) }
  }

  /// The far end of the next word, or of the previous one. A secret is one word.
  package func wordEdge(forward: Bool) -> Int {
    let step = forward ? 1 : -1
    var place = caret
    for wantsWord in [false, true] {
      while place != (forward ? count : 0), isWord(at: forward ? place : place - 1) == wantsWord {
        place += step
      }
    }
    return place
  }

  /// The word, or the gap between words, that a double click at `place` selects.
  package func word(at place: Int) -> Range<Int> {
    guard count > 0 else { return 0..<0 }
    var (start, end) = (min(place, count - 1), min(place, count - 1))
    let kind = isWord(at: start)
    while start > 0, isWord(at: start - 1) == kind { start -= 1 }
    while end < count, isWord(at: end) == kind { end += 1 }
    return start..<end
  }

  /// The line that has `place`, without the break that ends it.
  func line(at place: Int) -> Range<Int> {
    let start = characters[..<place].lastIndex(where: \.isNewline).map { $0 + 1 } ?? 0
    return start..<(characters[place...].firstIndex(where: \.isNewline) ?? count)
  }

  /// The caret's column some lines further down, or up if negative, as far as that line reaches.
  func place(linesDown lines: Int) -> Int {
    var line = line(at: caret)
    let column = caret - line.lowerBound
    for _ in 0..<abs(lines) {
      line = self.line(
        at: lines < 0 ? max(0, line.lowerBound - 1) : min(count, line.upperBound + 1))
    }
    return min(line.lowerBound + column, line.upperBound)
  }

  /// The characters in `range`, and those of a secret in the clear.
  package func revealed(_ range: Range<Int>) -> [String] {
    guard let secret else { return characters[range].map(String.init) }
    var start = widths[..<range.lowerBound].reduce(0, +)
    return widths[range].map { width in
      defer { start += width }
      return secret.withUnsafeBytes { String(decoding: $0[start..<start + width], as: UTF8.self) }
    }
  }

  /// The UTF-8 offset of `place` in `text`.
  package func offset(of place: Int) -> Int {
    let near = landmarks.min { abs($0.place - place) < abs($1.place - place) } ?? landmark
    let between = characters[min(place, near.place)..<max(place, near.place)]
    let distance = between.reduce(0) { $0 + $1.utf8.count }
    return near.offset + (place < near.place ? -distance : distance)
  }

  /// The place of the character that has the byte at `target`.
  package func place(ofOffset target: Int) -> Int {
    var (place, offset) =
      landmarks.min { abs($0.offset - target) < abs($1.offset - target) } ?? landmark
    while place > 0, offset > target {
      place -= 1
      offset -= characters[place].utf8.count
    }
    while place < count, offset + characters[place].utf8.count <= target {
      offset += characters[place].utf8.count
      place += 1
    }
    return place
  }

  private var landmarks: [(place: Int, offset: Int)] {
    [(0, 0), landmark, (count, text.utf8.count)]
  }

  private func isWord(at place: Int) -> Bool {
    let character = characters[place]
    return secret != nil || character.isLetter || character.isNumber || character == "_"
  }

  /// What becomes of `markBytes` when `range` gives way to `new`, whose own are `typed`.
  private func markBytes(replacing range: Range<Int>, with new: String, _ typed: MarkBytes)
    -> MarkBytes
  {
    guard !markBytes.isEmpty || !typed.isEmpty else { return [:] }
    // Most edits touch no mark, and need not count those of a long text.
    guard secret != nil || new.hasReplacementMark || String(characters[range]).hasReplacementMark
    else { return markBytes }
    func marks(before place: Int) -> Int {
      secret?.withUnsafeBytes { $0.prefix(widths[..<place].reduce(0, +)).replacementMarks.count }
        ?? text.utf8.prefix(offset(of: place)).replacementMarks.count
    }
    let (start, end) = (marks(before: range.lowerBound), marks(before: range.upperBound))
    let added = new.utf8.replacementMarks.count
    var result = markBytes.filter { $0.key < start }
    for (number, bytes) in typed where number < added { result[start + number] = bytes }
    for (number, bytes) in markBytes where number >= end {
      result[number - end + start + added] = bytes
    }
    return result
  }

  private mutating func replace(
    _ range: Range<Int>, with new: String, _ typed: MarkBytes, joinsStep: Bool
  ) -> Bool {
    let marks = markBytes(replacing: range, with: new, typed)
    if let secret {
      let start = widths[..<range.lowerBound].reduce(0, +)
      guard secret.replace(start..<widths[range].reduce(start, +), with: new.utf8) else {
        return false
      }
      let added = new.map(\.utf8.count)
      widths.replaceSubrange(range, with: added)
      markBytes = marks
      characters = Array(repeating: TextEditor.bullet, count: widths.count)
      move(to: range.lowerBound + added.count)
      return true
    }
    let kept = characters[range].reduce(text.utf8.count) { $0 - $1.utf8.count }
    guard kept + new.utf8.count <= Alert.textLimit else { return false }
    // The new text may join a neighbour, as an accent or a skin tone does.
    let around = max(0, range.lowerBound - 1)..<min(count, range.upperBound + 1)
    let head = String(characters[around.lowerBound..<range.lowerBound]) + new
    let joined = Array(head + String(characters[range.upperBound..<around.upperBound]))
    let edit = splice(around, with: joined, marks)
    move(to: around.lowerBound + head.count)
    if joinsStep, !undoSteps.isEmpty {
      undoSteps[undoSteps.count - 1].append(edit)
    } else {
      undoSteps = undoSteps.suffix(TextEditor.historyLimit - 1) + [[edit]]
    }
    redoSteps = []
    return true
  }

  /// Returns the edit that takes it back.
  private mutating func splice(_ range: Range<Int>, with new: [Character], _ marks: MarkBytes)
    -> Edit
  {
    let edit = Edit(
      start: range.lowerBound, removed: Array(characters[range]), insertedCount: new.count,
      anchor: anchor, caret: caret, markBytes: markBytes)
    let (first, last) = (offset(of: range.lowerBound), offset(of: range.upperBound))
    let lower = text.utf8.index(text.startIndex, offsetBy: first)
    text.replaceSubrange(lower..<text.utf8.index(lower, offsetBy: last - first), with: String(new))
    characters.replaceSubrange(range, with: new)
    (landmark, markBytes) = ((range.lowerBound, first), marks)
    return edit
  }

  private mutating func revert(_ step: [Edit]) -> [Edit] {
    isTyping = false
    return step.reversed().map { edit in
      defer { (anchor, caret) = (edit.anchor, edit.caret) }
      return splice(
        edit.start..<edit.start + edit.insertedCount, with: edit.removed, edit.markBytes)
    }
  }

  private static func oneLine(_ input: String) -> String {
    func isControl(_ scalar: Unicode.Scalar) -> Bool {
      (scalar.value < 0x20 && scalar != "\t") || scalar.value == 0x7F
    }
    // Clean text is passed on as it is, so that a pasted secret is not copied again.
    guard input.contains(where: \.isNewline) || input.unicodeScalars.contains(where: isControl)
    else { return input }
    guard let last = input.lastIndex(where: { !$0.isNewline }) else { return "" }
    var line = String(input[...last].map { $0.isNewline ? " " : $0 })
    line.unicodeScalars.removeAll(where: isControl)
    return line
  }
}
