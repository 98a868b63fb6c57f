import AlertCore

/// Finds out whether a surface is on the screen. A compositor asks for the next frame only of a
/// surface that it draws, and so not behind a lock or on another workspace.
@MainActor
final class FrameProbe {
  private static let patience: Duration = .milliseconds(500)

  /// `nil` until the first answer, or the lack of one.
  private(set) var isDrawn: Bool?
  private var callback: Proxy?
  private var timer: AlertTimer?
  private var waiting: [@MainActor () -> Void] = []

  /// Calls `done` once `isDrawn` is up to date. An unanswered question stays open, so that the
  /// surface's return is noticed with no polling. `commit` must make the surface's state current.
  func ask(_ surface: Surface, commit: () -> Void, done: @escaping @MainActor () -> Void = {}) {
    guard callback == nil || timer != nil else { return done() }
    waiting.append(done)
    guard callback == nil else { return }
    let connection = surface.proxy.connection
    callback = surface.proxy.make("frame")
    callback?.listen { [weak self] _ in
      self?.callback = nil
      self?.conclude(isDrawn: true)
    }
    surface.proxy.send("damage", 0, 0, 1, 1)
    commit()
    // If it is the compositor or this process that is slow, the answer is merely late.
    timer = connection.after(FrameProbe.patience) { [weak self, asked = callback] in
      connection.whenCaughtUp { [weak self] in
        if self?.callback === asked { self?.conclude(isDrawn: false) }
      }
    }
    connection.flush()
  }

  /// The surface has gone.
  func reset() {
    callback?.destroy()
    callback = nil
    conclude(isDrawn: nil)
  }

  private func conclude(isDrawn: Bool?) {
    let waiting = waiting
    timer?.cancel()
    (self.isDrawn, timer, self.waiting) = (isDrawn, nil, [])
    for done in waiting { done() }
  }
}
