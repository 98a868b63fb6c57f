import XAlertCore

/// A seat's way to the compositor's input method. That has the keys before we do, and the
/// compositor shows its candidates above an overlay, where no window could.
@MainActor
final class TextInput {
  /// The surface that the input method is offered to. With no input method, there is none.
  private(set) weak var focus: Surface?
  private let proxy: Proxy<ZwpTextInputV3>
  /// Where the input method takes the caret to be, while it is switched on.
  private var caret: PixelRect?
  private var composition: Composition?
  private var pending: (text: String, composition: Composition?) = ("", nil)
  /// How many times we have committed, and how many when it was last switched on.
  private var commits: (all: Int, atStart: Int) = (0, 0)

  init(of seat: Proxy<WlSeat>, registry: Registry) {
    proxy = registry[ZwpTextInputManagerV3.self].getTextInput(seat)
    proxy.listen { [weak self] in self?.handle($0) }
  }

  /// The caret is in the surface's coordinates. With none, keys come straight to us.
  func setCaret(_ next: PixelRect?) {
    guard next != caret else { return }
    if (next == nil) != (caret == nil) {
      next == nil ? proxy.disable() : proxy.enable()
      (composition, commits.atStart) = (nil, commits.all + 1)
    }
    if let next { proxy.setCursorRectangle(next.x, next.y, next.width, next.height) }
    proxy.commit()
    (caret, commits.all) = (next, commits.all + 1)
    proxy.connection.flush()
  }

  /// Makes the input method forget what it is composing, for which there is no gentler request.
  func restart() {
    let place = caret
    setCaret(nil)
    setCaret(place)
  }

  private func handle(_ event: Message) {
    switch event.name {
    case "enter": focus = event.object(0)?.owner as? Surface
    case "leave":
      if let composition { focus?.window?.compose([.committed(composition.text)]) }
      setCaret(nil)
      focus = nil
    case "preedit_string": pending.composition = Composition(preedit: event)
    case "commit_string": pending.text = event.text(0)
    case "done": finish(serial: event[0])
    default: break
    }
  }

  /// What was meant for an earlier field is dropped, since that has kept its text already.
  private func finish(serial: Int) {
    let (text, next) = exchange(&pending, with: ("", nil))
    guard caret != nil, serial >= commits.atStart else { return }
    var events: [AlertEvent] = text.isEmpty ? [] : [.committed(text)]
    if next != (text.isEmpty ? composition : nil) { events.append(.composing(next)) }
    composition = next
    if !events.isEmpty { focus?.window?.compose(events) }
  }
}

extension Composition {
  /// `nil` for an empty text. A cursor with a width marks the part that is being converted.
  @MainActor
  fileprivate init?(preedit event: Message) {
    let (text, start, end) = (event.text(0), event[1], event[2])
    guard !text.isEmpty else { return nil }
    self.init(text, caret: end < 0 ? nil : end, highlight: start < end ? start..<end : nil)
  }
}
