import XAlertCairo
import XAlertKit
import XAlertSupport
import XAlertWindowing

/// A session's end of the line to one process. Each of its alerts is a guest on the stage.
@MainActor
final class SessionCall {
  /// No window is larger, in pixels.
  private static let sideLimit: Int = 16_384

  private let channel: PacketChannel
  private let stage: Stage
  private let number: Int
  private let sync: @MainActor () -> Void
  private var windows: [Int: StageWindow] = [:]
  /// What each alert last sent, which its next rows go into.
  private var bitmaps: [Int: Bitmap] = [:]
  private var reply: (@MainActor (Bool) -> Void)?

  /// `sync` waits for the desktop. `onEnd` comes when the process has gone.
  init(
    on channel: PacketChannel, number: Int, stage: Stage, sync: @escaping @MainActor () -> Void,
    onEnd: @escaping @MainActor () -> Void
  ) {
    (self.channel, self.number, self.stage, self.sync) = (channel, number, stage, sync)
    channel.onPacket = { [self] in take(Wire(reading: $0)) }
    channel.onEnd = { [self] in
      close()
      onEnd()
    }
  }

  var isOnShow: Bool { windows.values.contains { $0 === stage.performer } }

  func send(_ wire: Wire) { channel.send(wire.bytes) }

  func offer(_ key: RawKey, reply: @escaping @MainActor (Bool) -> Void) {
    self.reply = reply
    send(SessionMessage.offer.wire(key))
  }

  /// Takes its panels away.
  func close() {
    channel.close()
    for window in exchange(&windows, with: [:]).values { window.close(.immediately) }
    bitmaps = [:]
    reply.take()?(false)
  }

  private func take(_ packet: Wire) {
    var wire = packet
    let (message, serial) = SessionMessage.read(from: &wire)
    let window = windows[serial]
    func clipboard() -> Clipboard { wire.read(Bool.self) ? .primary : .standard }
    switch message {
    case .open where window == nil:
      windows[serial] = stage.admit(wire.read(), from: number) { [weak self] in
        self?.pass($0, to: serial)
      }
    case .paint: window.map { paint($0, serial, from: &wire) }
    case .verdict: reply.take()?(wire.read())
    case .close:
      (windows[serial], bitmaps[serial]) = (nil, nil)
      window?.close(.immediately)
    case .catchUp:
      window?.catchUp { [weak self] in self?.send(SessionMessage.caughtUp.wire(for: serial)) }
    case .sync:
      sync()
      send(SessionMessage.synced.wire())
    case .setReader: window?.setReader(isListening: wire.read())
    case .setCaret: window?.setCaret(wire.read())
    case .forgetComposition: window?.forgetComposition()
    case .copy:
      let target = clipboard()
      window?.copy(wire.read(), to: target)
    case .paste: window?.paste(from: clipboard())
    case .openLink:
      if case let link = wire.read(String.self), AlertContext.canOpen(link: link) {
        window?.open(link: link)
      }
    default: break
    }
  }

  private func paint(_ window: StageWindow, _ serial: Int, from wire: inout Wire) {
    var (look, scale) = (wire.read(PanelLook.self), wire.read(Double.self).clamped(0.25, 8))
    let (width, height, top) = (wire.read(Int.self), wire.read(Int.self), wire.read(Int.self))
    guard [width, height].allSatisfy((1...SessionCall.sideLimit).contains), (0..<height) ~= top,
      wire.rest.count <= (height - top) * width * 4
    else { return }
    let kept = bitmaps[serial].flatMap { ($0.width, $0.height) == (width, height) ? $0 : nil }
    let bitmap = kept ?? Bitmap(width: width, height: height)
    let rows = UnsafeMutableRawBufferPointer(bitmap.pixels)[(top * width * 4)...]
    wire.rest.withUnsafeBytes(UnsafeMutableRawBufferPointer(rebasing: rows).copyMemory)
    bitmap.markChanged()
    bitmaps[serial] = bitmap
    look.size = look.size.limited(
      to: Size(width: Double(width + 1), height: Double(height + 1)).scaled(by: 1 / scale))
    window.paint(BitmapStill(bitmap, scale: scale), as: look)
    // In a window that keeps its size, a panel of another size lies elsewhere, and no status says so.
    if kept == nil, window === stage.performer { sendState(of: window, serial, with: nil) }
  }

  private func pass(_ event: WindowEvent, to serial: Int) {
    guard let window = windows[serial] else { return }
    switch event {
    case .screenChanged: sendState(of: window, serial, with: ScreenFacts(window.screen))
    case .statusChanged: sendState(of: window, serial, with: nil)
    case .failed(let error):
      send(SessionMessage.failure.wire(for: serial, error.kind == .queueFull, error.description))
    default:
      var wire = SessionMessage.input.wire(for: serial, window.inputTime)
      wire.write(input: event)
      send(wire)
    }
  }

  private func sendState(of window: StageWindow, _ serial: Int, with screen: ScreenFacts?) {
    let sample = SessionMessage.frameSample
    // That may take a round trip, which a panel that has yet to show must not wait for.
    let frame = window.status.visibility == .waiting ? sample : window.screenFrame(of: sample)
    send(SessionMessage.state.wire(for: serial, screen, window.status, window.canPaint, frame))
  }
}
