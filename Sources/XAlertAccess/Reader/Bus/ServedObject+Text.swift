import XAlertBus
import XAlertCore

extension ServedObject {
  /// AT-SPI numbers the units in one way for boundaries, and in another for granularities.
  private static let boundaries: [AccessibleText.Unit] = [
    .character, .word, .word, .sentence, .sentence, .line, .line,
  ]
  private static let granularities: [AccessibleText.Unit] = [
    .character, .word, .sentence, .line, .line,
  ]

  func text() -> [any BusPart] {
    let text = object.text ?? AccessibleText("")
    let (run, box) = ("attributes:a{ss} start:i end:i", "x:i y:i width:i height:i")
    let oneRun: [BusArgument] = [.attributes([:]), .int(0), .int(text.count)]
    func frame(from start: Int, to end: Int) -> Rect {
      text.frame(of: text.range(from: start, to: end), in: object.frame)
    }
    return [
      method("GetText", "start:i end:i", gives: "text:s") {
        [.words(text[text.range(from: $0[0], to: $0[1])])]
      },
      method("GetCharacterAtOffset", "offset:i", gives: "character:i") {
        let scalar = text[text.range(of: .character, at: $0[0])].unicodeScalars.first
        return [.int(Int(scalar?.value ?? 0))]
      },
      piece("GetStringAtOffset", of: text, in: ServedObject.granularities),
      piece("GetTextAtOffset", of: text, in: ServedObject.boundaries),
      piece("GetTextBeforeOffset", of: text, in: ServedObject.boundaries, step: -1),
      piece("GetTextAfterOffset", of: text, in: ServedObject.boundaries, step: 1),
      constant("GetNSelections", gives: "count:i", .int(text.selection.isEmpty ? 0 : 1)),
      method("GetSelection", "index:i", gives: "start:i end:i") { _ in
        [.int(text.selection.lowerBound), .int(text.selection.upperBound)]
      },
      command("SetCaretOffset", "offset:i") {
        select(text.range(from: $0[0] < 0 ? .max : $0[0], to: $0[0]))
      },
      command("AddSelection", "start:i end:i") { select(text.range(from: $0[0], to: $0[1])) },
      command("SetSelection", "index:i start:i end:i") {
        select(text.range(from: $0[1], to: $0[2]))
      },
      command("RemoveSelection", "index:i") { _ in select(text.caret..<text.caret) },
      method("GetAttributes", "offset:i", gives: run) { _ in oneRun },
      method("GetAttributeRun", "offset:i defaults:b", gives: run) { _ in oneRun },
      constant("GetDefaultAttributes", gives: "attributes:a{ss}", .attributes([:])),
      method("GetCharacterExtents", "offset:i origin:u", gives: box) {
        extents(of: frame(from: $0[0], to: $0[0] + 1), from: $0[1])
      },
      method("GetRangeExtents", "start:i end:i origin:u", gives: box) {
        extents(of: frame(from: $0[0], to: $0[1]), from: $0[2])
      },
      method("GetOffsetAtPoint", "x:i y:i origin:u", gives: "offset:i") {
        [.int(text.offset(at: point(in: $0), in: object.frame) ?? -1)]
      },
      property("CharacterCount", "i", .int(text.count)),
      property("CaretOffset", "i", .int(text.caret)),
    ]
  }

  func editableText() -> [any BusPart] {
    let text = object.text ?? AccessibleText("")
    return [
      command("SetTextContents", "text:s") {
        isWhole($0.text(0)) && perform(.setValue($0.text(0)))
      },
      command("InsertText", "offset:i text:s length:i") {
        // The length counts bytes.
        let bytes = $0.text(1).utf8.prefix($0[2] < 0 ? .max : $0[2])
        let place = text.range(from: 0, to: $0[0]).upperBound
        return replace(place..<place, in: text, with: String(decoding: bytes, as: UTF8.self))
      },
      command("DeleteText", "start:i end:i") {
        replace(text.range(from: $0[0], to: $0[1]), in: text, with: "")
      },
    ]
  }

  /// A method that gives the unit at an offset, or with a `step` the one before or after it.
  private func piece(
    _ name: String, of text: AccessibleText, in units: [AccessibleText.Unit], step: Int = 0
  ) -> BusInterface.Member {
    method(name, "offset:i unit:u", gives: "text:s start:i end:i") {
      let unit = units[$0[1].clamped(0, units.count - 1)]
      var range = text.range(of: unit, at: $0[0])
      if step < 0 { range = text.range(of: unit, at: range.lowerBound - 1) }
      if step > 0 {
        let end = range.upperBound
        range = end < text.count ? text.range(of: unit, at: end) : end..<end
      }
      return [.words(text[range]), .int(range.lowerBound), .int(range.upperBound)]
    }
  }

  private func select(_ range: Range<Int>) -> Bool {
    guard let text = object.text, object.states.contains(.editable) else { return false }
    return perform(.selectText(text.characters(in: range)))
  }

  /// A password's text here is only its bullets, so no part of it can be kept.
  private func replace(_ range: Range<Int>, in text: AccessibleText, with new: String) -> Bool {
    let head = text[0..<range.lowerBound] + new
    guard object.role != .passwordText, isWhole(new),
      perform(.setValue(head + text[range.upperBound..<text.count]))
    else { return false }
    _ = perform(.selectText(head.count..<head.count))
    return true
  }

  /// Whether a text came off the bus without being cut short.
  private func isWhole(_ text: String) -> Bool { text.utf8.count < BusValue.textLimit }
}
