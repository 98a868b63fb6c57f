import Testing
import XAlertSupport
import XAlertTestSupport

struct TextEditorTests {
  static let pieces = ["a", "Z", " ", "é", "e\u{301}", "👨‍👩‍👧", "🇫🇷", "ש", "字", "two words", "_"]

  /// The editor, plain and secret, against an array that does the same in the obvious way.
  @Test(arguments: [false, true]) func agreesWithAPlainArray(isSecret: Bool) {
    var random = SeededRandom(seed: 4)
    for _ in 0..<40 {
      var editor = TextEditor(isSecret: isSecret)
      var model: [Character] = []
      for _ in 0..<60 {
        let (selection, place) = (editor.selection, random.below(model.count + 1))
        switch random.below(5) {
        case 0, 1:
          let piece = random.pick(Self.pieces)
          editor.insert(piece)
          model.replaceSubrange(selection, with: piece)
          #expect(editor.caret == selection.lowerBound + piece.count)
        case 2:
          let span = min(place, editor.caret)..<max(place, editor.caret)
          model.removeSubrange(selection.isEmpty ? span : selection)
          editor.delete(to: place)
        case 3: editor.move(to: place, extends: random.below(2) == 0)
        default: editor.move(to: editor.wordEdge(forward: random.below(2) == 0), extends: true)
        }
        #expect((editor.secret?.string ?? editor.text) == String(model))
        #expect(editor.revealed(0..<editor.count) == model.map(String.init))
        #expect(editor.selection.upperBound <= model.count)
      }
      if isSecret { #expect(editor.text.isEmpty && editor.characters.allSatisfy { $0 == "•" }) }
    }
  }

  @Test func undoLeadsBackToTheStartAndRedoToTheEnd() {
    var random = SeededRandom(seed: 5)
    let pieces = Self.pieces + ["\u{301}", "\u{200D}", "🏽", "🇫", "\r\n", "\u{0}", "x\ny\n"]
    for _ in 0..<40 {
      var editor = TextEditor("start")
      for _ in 0..<40 {
        let place = random.below(editor.count + 3) - 1
        switch random.below(8) {
        case 0...3: editor.insert(random.pick(pieces))
        case 4: editor.delete(to: place)
        case 5: editor.undo()
        case 6: editor.select(editor.word(at: max(0, place)))
        default: editor.move(to: place, extends: random.below(2) == 0)
        }
        #expect(editor.selection.upperBound <= editor.count)
        #expect(editor.text.utf8.elementsEqual(String(editor.characters).utf8))
        let probe = random.below(editor.count + 1)
        let offset = String(editor.characters[..<probe]).utf8.count
        #expect(editor.offset(of: probe) == offset && editor.place(ofOffset: offset) == probe)
        #expect(!editor.text.contains { $0.isNewline || $0 == "\0" })
      }
      editor.insert("end")
      let last = editor.text
      for _ in 0..<50 { editor.undo() }
      #expect(editor.text == "start" && editor.selection.upperBound <= 5)
      for _ in 0..<50 { editor.redo() }
      #expect(editor.text == last)
    }
  }

  @Test func backspaceRemovesAnEmojiThatWasTypedInParts() {
    var editor = TextEditor()
    for scalar in "a👩🏽‍💻".unicodeScalars { editor.insert(String(scalar)) }
    editor.delete(to: editor.caret - 1)
    #expect(editor.text == "a")
  }

  @Test(arguments: [
    ("a\n", "a"), ("a\r\n\r\n", "a"), ("a\r\nb", "a b"), ("\n", ""), ("a\u{1B}\tb", "a\tb"),
  ])
  func keepsOneLine(input: String, line: String) {
    #expect(TextEditor(input).text == line)
  }

  @Test(arguments: [false, true]) func refusesTooMuchAndKeepsWhatItHas(isSecret: Bool) {
    var editor = TextEditor("kept", isSecret: isSecret)
    let fits = editor.insert(String(repeating: "x", count: isSecret ? 20_000 : Alert.textLimit + 1))
    #expect(!fits)
    #expect((editor.secret?.string ?? editor.text) == "kept")
  }

  @Test func deletedSecretBytesAreWipedAndNeverPrinted() throws {
    var editor = TextEditor("hunter2", isSecret: true)
    let secret = try #require(editor.secret)
    var dumped = "\(secret) \(FieldValue.secret(secret))"
    dump(editor, to: &dumped)
    #expect(!dumped.contains("hunter"))
    editor.delete(to: 0)
    let left = secret.withUnsafeBytes {
      Array(UnsafeRawBufferPointer(start: $0.baseAddress, count: 7))
    }
    #expect(left == [0, 0, 0, 0, 0, 0, 0])
  }
}

/// Replacement marks all look alike, so only the place of an edit tells whose bytes remain.
@MainActor
struct InvalidBytesTests {
  static let given = SystemText(bytes: [0x61, 0xE1, 0xE2, 0xE3])

  @Test(arguments: 0..<4)
  func aDeletionTakesOnlyItsOwnByteAndUndoBringsThatBack(place: Int) throws {
    var left = Self.given.bytes
    left.remove(at: place)
    for (undoes, expected) in [(false, left), (true, Self.given.bytes)] {
      var (field, desktop) = (AlertField.text("t", value: Self.given.text), FakeDesktop.make())
      field.markBytes = Self.given.markBytes
      let outcomes = desktop.showForm(field)
      for key: KeyPress.Key in [.home] + repeatElement(.right, count: place) + [.delete] {
        try desktop.key(key)
      }
      if undoes { try desktop.shortcut("z") }
      try desktop.key(.return)
      #expect(outcomes.responses.first?.entries.text(of: "t", from: Self.given).bytes == expected)
    }
  }

  @Test func aPickerSavesUnderTheBytesThatRemain() throws {
    let (desktop, files) = (FakeDesktop.make(), FakeFiles())
    var request = FileRequest(.save)
    request.start = Self.given
    let outcomes = desktop.show(Prompt(request, files: { files }) { $0[0].headAndLeaf.leaf.bytes })
    for key: KeyPress.Key in [.right, .left, .left, .backspace, .return] { try desktop.key(key) }
    desktop.settle()
    #expect(outcomes.responses == [[0x61, 0xE2, 0xE3]])
  }
}
