import Glibc
import XAlertCairo
import XAlertKit
import XAlertSupport
import XAlertX11

/// A program's alerts on the desktop. They leave it before the process stops or ends.
@MainActor
package final class ProgramDisplay {
  package let display: DesktopDisplay = DesktopDisplay()
  package let presenter: AlertPresenter
  /// Is told as the process is about to stop, and when it goes on.
  var onStop: @MainActor (_ isStopped: Bool) -> Void = { _ in }
  private var isClosing: Bool = false

  package init(settings: AlertSettings = AlertSettings()) throws(AlertError) {
    FontLibrary.useCache()
    FontLibrary.expectText()
    display.x11.aroundConnecting = { (connect) throws(AlertError) in try Program.connecting(connect)
    }
    presenter = AlertPresenter(desktop: display, settings: settings)
    try Signals.onStop { [self] in pause() }
  }

  /// Takes every alert down, and then calls `end`. Only the first call counts.
  package func close(then end: () -> Void) {
    guard !isClosing else { return }
    isClosing = true
    presenter.abortAll()
    display.sync()
    end()
  }

  private func pause() {
    onStop(true)
    presenter.suspend()
    display.sync()
    ChildGroup.send(SIGTSTP)
    Signals.stop()
    ChildGroup.send(SIGCONT)
    presenter.resume()
    onStop(false)
  }
}
