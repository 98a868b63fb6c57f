import Glibc
import XAlertKit
import XAlertSupport

/// Work that is left to a second run of the program with the same arguments, which stays when this
/// one ends.
///
/// Until that copy releases its `WaitingParent`, its output and its status are this process's.
/// Forking is no option, since Dispatch has started its threads.
package enum DetachedJob {
  package typealias Work =
    @MainActor (WaitingParent, AlertPresenter, @escaping Job.Finish) throws(AlertError) -> Void

  /// `work` runs in the copy alone. `report` ends this process, given whether its alert is in view.
  @MainActor
  package static func running(
    _ work: @escaping Work, report: @escaping @MainActor (Bool) -> Exit = { _ in Exit() }
  ) -> any Job {
    var running: pid_t?
    return ClosureJob {
      if let running { kill(running, SIGKILL) }
    } steps: { (presenter, finish) throws(AlertError) in
      if let parent = WaitingParent() { return try work(parent, presenter, finish) }
      let pipe = try Pipe()
      defer { close(pipe.writeEnd) }
      var environment = Environment.current
      environment.variables[WaitingParent.variable] = String(pipe.writeEnd)
      // The first argument stays as it is, because a dialect is known by it.
      let copy = try? Subprocess(
        SystemText.arguments, file: "/proc/self/exe", environment: environment,
        descriptors: [pipe.writeEnd: pipe.writeEnd])
      guard let copy else { throw .command(.notDetached(cause: systemError)) }
      running = copy.id
      DispatchClock.main.whenReady(pipe.readEnd) {
        var byte: UInt8 = 0
        if read(pipe.readEnd, &byte, 1) == 1 { return finish(report(byte == 1)) }
        running = nil
        finish(Exit(status: copy.wait()))
      }
    }
  }

  /// Leaves a toast on the screen, and ends once that is up or waiting. `makeToast` may read stdin.
  /// With `json`, it prints whether the toast is in view, for which it waits a moment.
  @MainActor
  package static func toast(
    options: AlertOptions, json: Bool = false,
    _ makeToast: @escaping @MainActor () throws(AlertError) -> Toast
  ) -> any Job {
    running { (parent, presenter, finish) throws(AlertError) in
      let toast = try makeToast()
      let handle = presenter.enqueue(toast, options: options.showing(toast)) {
        finish(Exit(failureIn: $0) ?? Exit())
      }
      // The notification server may yet refuse it, and never says whether it is in view.
      if (handle.content as? ToastCard)?.isRelayed == true {
        handle.onWaitingChange = { [weak handle] in
          guard handle?.state != .waiting else { return }
          handle?.onWaitingChange = nil
          parent.release(isShown: false)
        }
        return
      }
      // A display that was lost meanwhile is reported first, from the event loop.
      presenter.clock.schedule(after: .zero) {
        let release: @MainActor () -> Void = { parent.release(isShown: handle.wasShown) }
        if handle.state != nil { json ? handle.whenProven(release) : release() }
        // A line on a terminal stays by itself.
        if presenter.hasFallenBack { finish(Exit()) }
      }
    } report: {
      Reply().exit(asJSON: json, wasShown: $0)
    }
  }
}

/// The first run, as the copy sees it.
@MainActor
package struct WaitingParent {
  /// Names the descriptor on which the copy says that its alert is up.
  static let variable: String = "_XALERT_READY"

  private let pipe: Int32
  private let inherited: [Int32]

  /// `nil` in the first run.
  package init?() {
    guard let pipe = Environment.variable(WaitingParent.variable).flatMap({ Int32($0) }) else {
      return nil
    }
    self.pipe = pipe
    unsetenv(WaitingParent.variable)
    // Otherwise `ps` calls it "exe".
    try? Files.write(Array("xalert".utf8), to: "/proc/self/comm")
    inherited = Files.inheritedDescriptors.filter { $0 != pipe }
  }

  /// Lets go of the caller's terminal and descriptors, and then lets the first run end.
  package func release(isShown: Bool) {
    setsid()
    // Outside the session, no `fg` would ever follow a Ctrl-Z that has just come.
    Signals.cancelStop()
    let null = open("/dev/null", O_RDWR | O_CLOEXEC)
    for descriptor in 0...STDERR_FILENO { dup2(null, descriptor) }
    for descriptor in inherited + [null] { close(descriptor) }
    var byte: UInt8 = isShown ? 1 : 0
    _ = write(pipe, &byte, 1)
    close(pipe)
  }
}
