import Testing
import XAlertTestSupport

/// What a session and its calls tell each other.
struct WireTests {
  func crossed<Value: Wired>(_ value: Value) -> Value {
    var wire = Wire()
    wire.write(value)
    var reader = Wire(reading: wire.bytes)
    return reader.read()
  }

  /// The trust rules would never learn of a fact that is left behind.
  @Test func everyFactOfAWindowCrosses() {
    var status = WindowStatus()
    (status.visibility, status.certainty, status.isDrawn) = (.hidden, .likely, nil)
    (status.hasKeyboard, status.isCapsLockOn, status.keyboardLayout) = (true, true, "Русская")
    (status.holdsTime, status.inheritsBackdrop, status.isCalledFor) = (true, true, true)
    (status.expectsKeyboard, status.needsAudits, status.hasInputMethod) = (true, true, true)
    (status.isTakenOnTrust, status.isEasing) = (true, true)
    (status.lastKeyElsewhere, status.keyboardGap) = (
      .seconds(9_000_000), .seconds(1) ... .seconds(2)
    )
    let panel = Rect(x: -5, y: 7.5, width: 400, height: 200)
    status.placement = Placement(panel: panel, monitors: [panel], covers: [panel.inset(by: 50)])
    let blank = Mirror(reflecting: WindowStatus()).children
    for (set, unset) in zip(Mirror(reflecting: status).children, blank) {
      #expect("\(set.value)" != "\(unset.value)", "give \(set.label ?? "") another value here")
    }
    #expect(crossed(status) == status && crossed(WindowStatus()) == WindowStatus())
    #expect(crossed(Theme.dark) == .dark)
  }

  @Test func inputCrossesButNoPressByName() {
    var function = KeyPress(.other, modifiers: [.alt, .shift], isRepeat: true, alternatives: ["ф"])
    function.functionNumber = 2
    let point = Point(x: 1.5, y: -2)
    let events: [AlertEvent] = [
      .key(function), .key(KeyPress(typing: "É")), .key(KeyPress(.pageDown)), .pointerMoved(point),
      .pointerDown(PointerPress(at: point, button: .middle, clickCount: 2, modifiers: .control)),
      .pointerUp(point), .pointerCancelled, .scroll(at: point, steps: -0.5), .pasted("a\n\0b"),
      .composing(Composition("にほ", caret: 3, highlight: 0..<3)), .composing(nil), .committed("日"),
      .closeRequested,
    ]
    for event in events + [.activate(control: "OK"), .timeout] {
      var wire = Wire()
      wire.write(input: .input(event))
      var reader = Wire(reading: wire.bytes)
      let read: AlertEvent? = if case .input(let same) = reader.readInput() { same } else { nil }
      #expect(read == (events.contains(event) ? event : nil))
    }
  }

  @Test func damagedBytesReadAsSomethingUsable() {
    var (random, good) = (SeededRandom(seed: 27), Wire())
    good.write(WindowStatus(), PanelLook(), ["a", "b"])
    for _ in 0..<300 {
      var bytes = Array(good.bytes.prefix(Int.random(in: 0...good.bytes.count, using: &random)))
      for place in bytes.indices where Int.random(in: 0..<12, using: &random) == 0 {
        bytes[place] = .random(in: 0...255, using: &random)
      }
      var wire = Wire(reading: bytes)
      _ = wire.read(WindowStatus.self)
      #expect(abs(wire.read(PanelLook.self).size.width) <= 1e6)
      #expect(wire.read([String].self).count <= bytes.count)
    }
  }
}
