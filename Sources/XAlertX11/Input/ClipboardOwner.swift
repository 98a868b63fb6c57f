import CXAlertX11
import XAlertCore
import XAlertSupport

/// Offers copied text to other programs, in pieces when it is large.
final class ClipboardOwner: EventListener {
  /// The most conversions that one `MULTIPLE` request may ask for.
  private static let mostPairs: Int = 64
  /// How long a clipboard manager may take to fetch the text.
  private static let managerPatience: Duration = .seconds(1)

  private struct Offer {
    let text: String
    /// When the selection was taken.
    let time: Time
    var isSaved: Bool = false

    /// The server's clock wraps around.
    func isLater(than other: Time) -> Bool {
      other != Time(CurrentTime) && Int32(truncatingIfNeeded: time &- other) > 0
    }
  }

  private struct Destination: Hashable {
    let window: Window
    let property: Atom
  }

  private let window: Window
  private var offers: [Atom: Offer] = [:]
  private var transfers: [Destination: (type: Atom, rest: ArraySlice<UInt8>)] = [:]

  init(on connection: Connection, window: Window) {
    self.window = window
    super.init(on: connection)
  }

  func copy(_ text: String, to clipboard: Clipboard) {
    let (selection, input) = (atoms.selection(clipboard), connection.lastEventTime)
    guard let time = input == Time(CurrentTime) ? connection.serverClock.now : input else {
      return
    }
    offers[selection] = Offer(text: text, time: time)
    XSetSelectionOwner(display, selection, window, time)
  }

  /// Has the clipboard manager, if there is one, fetch what was copied. It blocks, because the
  /// program may exit as soon as it returns, and tries only once for each copy.
  func save() {
    guard let offer = offers[atoms[.clipboard]], !offer.isSaved else { return }
    let owners = connection.askOwners(of: [atoms[.clipboard], atoms[.clipboardManager]])()
    guard owners[0] == window, owners[1] != 0 else { return }
    offers[atoms[.clipboard]]?.isSaved = true
    let receiver = connection.makeHiddenWindow()
    connection.set(atoms[.paste], of: receiver, numbers: textTargets, type: .atom)
    XConvertSelection(
      display, atoms[.clipboardManager], atoms[.saveTargets], atoms[.paste], receiver,
      max(connection.lastEventTime, offer.time))
    serve(untilReplyTo: receiver)
    connection.destroy(receiver)
    connection.flush()
  }

  override func handle(_ event: XEvent) {
    switch event.type {
    case SelectionClear:
      let loss = event.xselectionclear
      if offers[loss.selection]?.isLater(than: loss.time) == false { offers[loss.selection] = nil }
    case SelectionRequest:
      answer(event.xselectionrequest)
    case PropertyNotify where event.xproperty.state == PropertyDelete:
      sendPiece(to: Destination(window: event.xproperty.window, property: event.xproperty.atom))
    case DestroyNotify:
      transfers = transfers.filter { $0.key.window != event.xdestroywindow.window }
    default: break
    }
  }

  private var textTargets: [Atom] { [atoms[.utf8], atoms[.plainText], atoms[.text], .string] }

  /// Takes only the events of a transfer, so that no alert is called back from in here.
  private func serve(untilReplyTo receiver: Window) {
    let deadline = connection.clock.now + ClipboardOwner.managerPatience
    var event = XEvent()
    while connection.isAlive, connection.clock.now < deadline {
      let queued = XEventsQueued(display, QueuedAfterFlush)
      if XCheckTypedWindowEvent(display, receiver, SelectionNotify, &event) != 0 { return }
      if XCheckTypedEvent(display, SelectionRequest, &event) != 0
        || transfers.keys.contains(where: {
          XCheckTypedWindowEvent(display, $0.window, PropertyNotify, &event) != 0
        })
      {
        handle(event)
      } else if XQLength(display) == queued {
        let left = max(0, (deadline - connection.clock.now) / .milliseconds(1))
        _ = Pipe.isReady(XConnectionNumber(display), within: Int32(left) + 1)
      }
    }
  }

  private func answer(_ request: XSelectionRequestEvent) {
    // Clients from before the ICCCM name no property.
    let place = Destination(
      window: request.requestor, property: request.property == 0 ? request.target : request.property
    )
    var isDone = false
    if let offer = offers[request.selection], !offer.isLater(than: request.time) {
      isDone =
        request.target == atoms[.multiple]
        ? request.property != 0 && convertEach(listedIn: place, of: offer)
        : convert(offer, to: request.target, in: place)
    }
    var reply = XEvent()
    reply.xselection = XSelectionEvent(
      type: SelectionNotify, serial: 0, send_event: 1, display: display,
      requestor: request.requestor, selection: request.selection, target: request.target,
      property: isDone ? place.property : 0, time: request.time)
    XSendEvent(display, request.requestor, 0, 0, &reply)
  }

  /// The list pairs targets with properties. A pair that fails is blanked.
  private func convertEach(listedIn list: Destination, of offer: Offer) -> Bool {
    let most = 2 * ClipboardOwner.mostPairs
    guard let found = connection.property(list.property, of: list.window, limit: 4 * (most + 1)),
      found.bytes.count.isMultiple(of: 8), found.bytes.count <= 4 * most
    else { return false }
    var pairs = found.numbers.map(Atom.init)
    for index in stride(from: 0, to: pairs.count, by: 2) {
      let place = Destination(window: list.window, property: pairs[index + 1])
      if place.property == 0 || !convert(offer, to: pairs[index], in: place) {
        (pairs[index], pairs[index + 1]) = (0, 0)
      }
    }
    if pairs.contains(0) { put(pairs, as: atoms[.atomPair], in: list) }
    return true
  }

  private func convert(_ offer: Offer, to target: Atom, in place: Destination) -> Bool {
    switch target {
    case atoms[.targets]:
      let own = [atoms[.targets], atoms[.timestamp], atoms[.multiple], atoms[.saveTargets]]
      put(own + textTargets, as: .atom, in: place)
    case atoms[.timestamp]: put([offer.time], as: .integer, in: place)
    // It only tells a manager that we will ask it, so that it need not fetch every copy.
    case atoms[.saveTargets]: put([], as: atoms[.null], in: place)
    case .string:
      send(
        offer.text.unicodeScalars.map { UInt8(exactly: $0.value) ?? 0x3F }, as: .string, to: place)
    case atoms[.utf8], atoms[.text]: send(Array(offer.text.utf8), as: atoms[.utf8], to: place)
    case atoms[.plainText]: send(Array(offer.text.utf8), as: target, to: place)
    default: return false
    }
    return true
  }

  private func send(_ bytes: [UInt8], as type: Atom, to place: Destination) {
    guard bytes.count > Connection.chunkSize else {
      return connection.set(place.property, of: place.window, bytes: bytes[...], type: type)
    }
    transfers[place] = (type, bytes[...])
    connection.select(PropertyChangeMask | StructureNotifyMask, on: place.window)
    put([UInt(bytes.count)], as: atoms[.incremental], in: place)
  }

  private func put(_ numbers: [UInt], as type: Atom, in place: Destination) {
    connection.set(place.property, of: place.window, numbers: numbers, type: type)
  }

  private func sendPiece(to place: Destination) {
    guard let (type, rest) = transfers[place] else { return }
    connection.set(
      place.property, of: place.window, bytes: rest.prefix(Connection.chunkSize), type: type)
    transfers[place] = rest.isEmpty ? nil : (type, rest.dropFirst(Connection.chunkSize))
  }
}
