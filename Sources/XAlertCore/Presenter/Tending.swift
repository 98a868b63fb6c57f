/// Keeps overlays that nobody serves from holding the keyboard and the queue. They join the queue
/// only once the event loop has turned, leave the desktop if it stops, and return with it.
@MainActor
final class Tending {
  private unowned let presenter: AlertPresenter
  private var arrivals: [(handle: AlertHandle, join: @MainActor () -> Void)] = []
  private var isHolding: Bool = false
  private var isReconnecting: Bool = false

  init(presenter: AlertPresenter) {
    self.presenter = presenter
  }

  /// Whether so many requests wait for the loop that the next may as well sleep.
  var isLong: Bool { arrivals.count >= QueueRunner.publishingLimit }
  /// Whether the display is gone only because of us, and will be back.
  var isCutOff: Bool { isReconnecting || presenter.loopWatch?.hasHungUp == true }

  /// Runs `join`, which puts a request in the queue, unless that ends first.
  func admit(_ handle: AlertHandle, _ join: @escaping @MainActor () -> Void) {
    guard presenter.loopWatch != nil, handle.presentation?.mode ?? .overlay == .overlay,
      !isHolding || !arrivals.isEmpty
    else { return join() }
    arrivals.append((handle, join))
    guard arrivals.count == 1 else { return }
    presenter.clock.schedule(after: .zero) { [self, presenter] in
      withExtendedLifetime(presenter) {
        for (handle, join) in exchange(&arrivals, with: []) where handle.state != nil { join() }
      }
    }
  }

  /// Is told whether the presenter has a ticket in the queue.
  func follow(isHolding: Bool) {
    guard isHolding != self.isHolding else { return }
    self.isHolding = isHolding
    presenter.loopWatch?.watch(isHolding ? presenter.display.makeHangUp() : nil)
  }

  /// Takes the loss of the display. Returns whether that was our own doing, and every alert is
  /// then shown again as the user left it.
  func recover() -> Bool {
    guard presenter.loopWatch?.hasHungUp == true else { return false }
    presenter.runner.suspend()
    presenter.loopWatch?.hasHungUp = false
    isReconnecting = true
    // The display has yet to forget its connection.
    presenter.clock.schedule(after: .zero) { [self, presenter] in
      isReconnecting = false
      do throws(AlertError) {
        try presenter.runner.connect()
        presenter.watchAbsence()
      } catch {
        presenter.failAll(with: error)
      }
      presenter.runner.resume()
    }
    return true
  }
}
