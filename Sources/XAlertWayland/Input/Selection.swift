import Glibc
import XAlertCore
import XAlertSupport
import XAlertWindowing

/// One of a seat's two clipboards, whose protocols differ only in their names.
@MainActor
final class Selection {
  /// The best first.
  private static let textTypes: [String] = [
    "text/plain;charset=utf-8", "UTF8_STRING", "text/plain", "STRING", "TEXT",
  ]

  private let device: AnyProxy
  /// Makes a source of text the selection, given the serial of the input that asked for that.
  private let offerText: @MainActor (_ serial: Int) -> AnyProxy
  private var source: AnyProxy?
  private var announced: (offer: AnyProxy, types: Set<String>)?
  private var current: (offer: AnyProxy, types: Set<String>)?
  private var paste: AlertTimer?

  init(_ clipboard: Clipboard, of seat: Proxy<WlSeat>, registry: Registry) {
    if clipboard == .primary {
      let manager = registry[ZwpPrimarySelectionDeviceManagerV1.self]
      let primary = manager.getDevice(seat)
      device = primary
      offerText = { serial in
        let source = manager.createSource()
        for type in Selection.textTypes { source.offer(type) }
        primary.setSelection(source, serial)
        return source
      }
    } else {
      let manager = registry[WlDataDeviceManager.self]
      let data = manager.getDataDevice(seat)
      device = data
      offerText = { serial in
        let source = manager.createDataSource()
        for type in Selection.textTypes { source.offer(type) }
        data.setSelection(source, serial)
        return source
      }
    }
    device.listen { [weak self] in self?.handle($0) }
  }

  func copy(_ text: String, serial: Int) {
    let source = offerText(serial)
    source.listen { [weak self] event in
      if event.name == "cancelled" { self?.source = nil }
      guard event.name == "send", let file = event.file(1), let clock = self?.clock else { return }
      _ = fcntl(file.number, F_SETFL, O_NONBLOCK)
      Selection.write(Array(text.utf8)[...], to: file, until: clock.now + Paste.patience)
    }
    self.source = source
  }

  /// The text is empty if the clipboard has no text, or is too large or too slow.
  func paste(deliver: @escaping @MainActor (String) -> Void) {
    paste?.cancel()
    guard let current, let type = Selection.textTypes.first(where: current.types.contains),
      let pipe = try? Pipe()
    else { return paste = clock.schedule(after: .zero) { deliver("") } }
    Selection.request(type, from: current.offer, into: Descriptor(pipe.writeEnd))
    var bytes: [UInt8] = []
    let watch = clock.watch(pipe.readEnd, onCancel: { close(pipe.readEnd) }) { [weak self] in
      guard Pipe.isReady(pipe.readEnd) else { return }
      var piece = [UInt8](repeating: 0, count: 65_536)
      let count = read(pipe.readEnd, &piece, piece.count)
      bytes += piece.prefix(max(0, count))
      guard count <= 0 || bytes.count > Paste.limit else { return }
      self?.paste?.cancel()
      deliver(count == 0 ? Paste.text(of: bytes, mayBeLatin1: type == "STRING") : "")
    }
    let timer = clock.schedule(after: Paste.patience) {
      watch.cancel()
      deliver("")
    }
    paste = AlertTimer {
      watch.cancel()
      timer.cancel()
    }
  }

  private var clock: DispatchClock { device.connection.clock }

  private func handle(_ event: Message) {
    switch event.name {
    case "data_offer":
      announced = event.object(0).map { ($0, []) }
      announced?.offer.listen { [weak self] in
        if $0.name == "offer" { self?.announced?.types.insert($0.text(0)) }
      }
    case "selection": current = event.object(0) === announced?.offer ? announced : nil
    default: break
    }
  }

  private static func request(_ type: String, from offer: AnyProxy, into file: Descriptor) {
    (offer as? Proxy<WlDataOffer>)?.receive(type, file)
    (offer as? Proxy<ZwpPrimarySelectionOfferV1>)?.receive(type, file)
  }

  /// What does not fit in the pipe follows as its reader makes room.
  private static func write(_ bytes: ArraySlice<UInt8>, to file: Descriptor, until end: Duration) {
    let count = bytes.withUnsafeBytes { Pipe.writeQuietly($0, to: file.number) }
    let (rest, clock) = (bytes.dropFirst(max(0, count)), DispatchClock.main)
    guard count >= 0 || errno == EAGAIN, !rest.isEmpty, clock.now < end else { return }
    clock.schedule(after: .milliseconds(5)) { write(rest, to: file, until: end) }
  }
}
