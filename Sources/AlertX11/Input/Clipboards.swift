import AlertCore
import CX11

/// Copying and pasting text, in pieces when it is large.
@MainActor
final class Clipboards: EventListener {
  private static let pasteLimit: Int = 1 << 20
  private static let patience: Duration = .seconds(5)

  private struct Paste {
    /// Each paste has its own window, so that a late reply cannot mix with the next one.
    let window: Window
    let timer: AlertTimer
    let deliver: @MainActor (String) -> Void
    var isIncremental: Bool = false
    var bytes: [UInt8] = []
  }

  private struct Transfer {
    let property: Atom
    let type: Atom
    var rest: ArraySlice<UInt8>
  }

  private let connection: Connection
  private let window: Window
  private var offers: [Atom: String] = [:]
  private var transfers: [Window: Transfer] = [:]
  private var paste: Paste?

  init(on connection: Connection, window: Window) {
    self.connection = connection
    self.window = window
    connection.add(self)
  }

  func copy(_ text: String, to clipboard: Clipboard) {
    offers[selection(clipboard)] = text
    XSetSelectionOwner(connection.display, selection(clipboard), window, connection.lastEventTime)
  }

  /// Nothing is delivered if the clipboard is empty, too large or too slow.
  func paste(from clipboard: Clipboard, deliver: @escaping @MainActor (String) -> Void) {
    endPaste()
    let receiver = connection.makeHiddenWindow(events: PropertyChangeMask)
    let timer = connection.after(Clipboards.patience) { [weak self] in self?.endPaste() }
    paste = Paste(window: receiver, timer: timer, deliver: deliver)
    convert(selection(clipboard), to: connection.atoms[.utf8], for: receiver)
  }

  func handle(_ event: XEvent) {
    switch event.type {
    case SelectionClear:
      offers[event.xselectionclear.selection] = nil
    case SelectionRequest:
      serve(event.xselectionrequest)
    case SelectionNotify where event.xselection.requestor == paste?.window:
      let notice = event.xselection
      if notice.property != 0 { return receive() }
      notice.target == .string
        ? endPaste() : convert(notice.selection, to: .string, for: notice.requestor)
    case PropertyNotify where event.xproperty.state == PropertyNewValue:
      if event.xproperty.window == paste?.window, paste?.isIncremental == true { receive() }
    case PropertyNotify:
      sendPiece(to: event.xproperty.window, property: event.xproperty.atom)
    case DestroyNotify:
      transfers[event.xdestroywindow.window] = nil
    default: break
    }
  }

  private func selection(_ clipboard: Clipboard) -> Atom {
    clipboard == .primary ? .primary : connection.atoms[.clipboard]
  }

  private func convert(_ selection: Atom, to type: Atom, for receiver: Window) {
    XConvertSelection(
      connection.display, selection, type, connection.atoms[.paste], receiver,
      connection.lastEventTime)
  }

  private func receive() {
    guard let current = paste,
      let piece = connection.property(
        connection.atoms[.paste], of: current.window, limit: Clipboards.pasteLimit + 4,
        deleting: true)
    else { return }
    if piece.type == connection.atoms[.incremental] {
      paste?.isIncremental = true
      return
    }
    let bytes = current.bytes + piece.bytes
    paste?.bytes = bytes
    guard bytes.count <= Clipboards.pasteLimit else { return endPaste() }
    guard !current.isIncremental || piece.bytes.isEmpty else { return }
    endPaste()
    let isLatin1 = piece.type == .string && String(validating: bytes, as: UTF8.self) == nil
    current.deliver(
      isLatin1
        ? String(decoding: bytes.map(UInt16.init), as: UTF16.self)
        : String(decoding: bytes, as: UTF8.self))
  }

  private func endPaste() {
    paste?.timer.cancel()
    if let paste { connection.destroy(paste.window) }
    paste = nil
  }

  private func serve(_ request: XSelectionRequestEvent) {
    let (atoms, requestor) = (connection.atoms, request.requestor)
    var property = request.property == 0 ? request.target : request.property
    if offers[request.selection] != nil, request.target == atoms[.targets] {
      connection.set(
        property, of: requestor, numbers: [atoms[.targets], atoms[.utf8], .string], type: .atom)
    } else if let text = offers[request.selection],
      [atoms[.utf8], .string].contains(request.target)
    {
      let bytes =
        request.target == .string
        ? text.unicodeScalars.map { UInt8(exactly: $0.value) ?? 0x3F } : Array(text.utf8)
      if bytes.count > Connection.chunkSize {
        transfers[requestor] = Transfer(property: property, type: request.target, rest: bytes[...])
        XSelectInput(connection.display, requestor, PropertyChangeMask | StructureNotifyMask)
        connection.set(
          property, of: requestor, numbers: [UInt(bytes.count)], type: atoms[.incremental])
      } else {
        connection.set(property, of: requestor, bytes: bytes[...], type: request.target)
      }
    } else {
      property = 0
    }
    var reply = XEvent()
    reply.xselection = XSelectionEvent(
      type: SelectionNotify, serial: 0, send_event: 1, display: connection.display,
      requestor: requestor,
      selection: request.selection, target: request.target, property: property, time: request.time)
    XSendEvent(connection.display, requestor, 0, 0, &reply)
  }

  private func sendPiece(to requestor: Window, property: Atom) {
    guard let transfer = transfers[requestor], transfer.property == property else { return }
    connection.set(
      property, of: requestor, bytes: transfer.rest.prefix(Connection.chunkSize),
      type: transfer.type)
    transfers[requestor]?.rest = transfer.rest.dropFirst(Connection.chunkSize)
    if transfer.rest.isEmpty { transfers[requestor] = nil }
  }
}
