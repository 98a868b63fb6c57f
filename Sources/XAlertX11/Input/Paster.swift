import CXAlertX11
import XAlertCore
import XAlertWindowing

/// Fetches copied text, in pieces when it is large.
final class Paster: EventListener {
  private struct Transfer {
    /// Each paste has its own window, so that a late reply cannot mix with the next one.
    let window: Window
    let timer: AlertTimer
    let deliver: @MainActor (String) -> Void
    var isIncremental: Bool = false
    var bytes: [UInt8] = []
  }

  private var paste: Transfer?

  /// The text is empty if the clipboard is empty, too large or too slow.
  func paste(from clipboard: Clipboard, deliver: @escaping @MainActor (String) -> Void) {
    endPaste()
    let receiver = connection.makeHiddenWindow(events: PropertyChangeMask)
    let timer = connection.after(Paste.patience) { [weak self] in self?.deliver("") }
    paste = Transfer(window: receiver, timer: timer, deliver: deliver)
    convert(atoms.selection(clipboard), to: atoms[.utf8], for: receiver)
  }

  override func handle(_ event: XEvent) {
    switch event.type {
    case SelectionNotify where event.xselection.requestor == paste?.window:
      let notice = event.xselection
      if notice.property != 0 { return receive() }
      notice.target == .string
        ? deliver("") : convert(notice.selection, to: .string, for: notice.requestor)
    case PropertyNotify where event.xproperty.state == PropertyNewValue:
      if event.xproperty.window == paste?.window, paste?.isIncremental == true { receive() }
    default: break
    }
  }

  private func convert(_ selection: Atom, to type: Atom, for receiver: Window) {
    XConvertSelection(
      display, selection, type, atoms[.paste], receiver, connection.lastEventTime)
  }

  private func receive() {
    guard let current = paste,
      let piece = connection.property(
        atoms[.paste], of: current.window, limit: Paste.limit + 4, deleting: true)
    else { return }
    if piece.type == atoms[.incremental] {
      paste?.isIncremental = true
      return
    }
    let bytes = current.bytes + piece.bytes
    paste?.bytes = bytes
    guard bytes.count <= Paste.limit else { return deliver("") }
    guard !current.isIncremental || piece.bytes.isEmpty else { return }
    deliver(Paste.text(of: bytes, mayBeLatin1: piece.type == .string))
  }

  private func deliver(_ text: String) {
    let ended = paste
    endPaste()
    ended?.deliver(text)
  }

  private func endPaste() {
    guard let ended = paste.take() else { return }
    ended.timer.cancel()
    connection.destroy(ended.window)
  }
}
