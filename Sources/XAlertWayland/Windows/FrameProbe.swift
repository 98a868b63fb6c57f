import XAlertCore

/// Gathers a surface's frames for a ``DrawnProof``. A compositor asks for the next frame of a surface
/// that it draws, and seldom or never of one behind a lock or on another workspace.
@MainActor
final class FrameProbe {
  private(set) var proof: DrawnProof = DrawnProof() {
    didSet { if proof.verdict != oldValue.verdict { connection.noteChange() } }
  }
  private let connection: Connection
  private var callback: Proxy<WlCallback>?
  private var timer: AlertTimer?
  private var waiting: [@MainActor () -> Void] = []

  init(on connection: Connection) {
    self.connection = connection
  }

  /// Calls `done` once `proof` is up to date. The commits of `surface` take effect with those of
  /// its `parent`. For `doubt`, see ``DrawnProof/ask(doubt:at:)``.
  func ask(
    _ surface: Surface, on parent: Surface? = nil, doubt: Bool = false,
    done: @escaping @MainActor () -> Void = {}
  ) {
    proof.ask(doubt: doubt, at: connection.clock.now)
    waiting.append(done)
    follow(surface, on: parent)
  }

  /// The surface has gone.
  func reset() {
    callback?.destroy()
    (callback, proof) = (nil, DrawnProof())
    follow(nil, on: nil)
  }

  private func follow(_ surface: Surface?, on parent: Surface?) {
    if proof.wantsFrame, callback == nil, let surface { askForFrame(of: surface, on: parent) }
    timer?.cancel()
    guard let deadline = proof.deadline else {
      for done in exchange(&waiting, with: []) { done() }
      return
    }
    // If it is the compositor or this process that is slow, the frame is merely late.
    timer = connection.whenCaughtUp(after: deadline - connection.clock.now) { [weak self] in
      guard let self, proof.deadline == deadline else { return }
      proof.expire()
      follow(surface, on: parent)
    }
  }

  private func askForFrame(of surface: Surface, on parent: Surface?) {
    callback = surface.proxy.frame()
    callback?.listen { [weak self] event in
      guard let self else { return }
      callback = nil
      proof.noteFrame(stamp: event.word(0), at: connection.clock.now)
      follow(surface, on: parent)
    }
    surface.proxy.damage(0, 0, 1, 1)
    for part in [surface, parent] { part?.commit() }
    connection.flush()
  }
}
