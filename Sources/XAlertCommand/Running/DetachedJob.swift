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
  /// With `outlastsUnit`, the copy is not left to be killed with a systemd unit or a udev rule.
  @MainActor
  package static func running(
    outlastsUnit: Bool = false, _ work: @escaping Work,
    report: @escaping @MainActor (Bool) -> Exit = { _ in Exit() }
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
        guard read(pipe.readEnd, &byte, 1) == 1 else {
          running = nil
          return finish(Exit(status: copy.wait()))
        }
        let exit = report(byte == 1)
        guard outlastsUnit, let unit = ServiceUnit.current else { return finish(exit) }
        unit.protect(copy) { finish(exit) }
      }
    }
  }

  /// Leaves a toast with our notification server or on the screen, and ends once that is up or
  /// waiting. `makeToast` may read stdin. The server knows it as the toast of `program`.
  /// With `json`, it prints whether the toast is in view, for which it waits a moment.
  @MainActor
  package static func toast(
    of program: String = "xalert", options: AlertOptions, json: Bool = false,
    _ makeToast: @escaping @MainActor () throws(AlertError) -> Toast
  ) -> any Job {
    let report: @MainActor (Bool) -> Exit = { Reply().exit(asJSON: json, wasShown: $0) }
    let work: Work = { (parent, presenter, finish) throws(AlertError) in
      var request = ToastRequest(try makeToast(), options: options, wait: json ? .proof : .placing)
      request.program = program
      let own = keeping(request.toast, options: options, json: json, for: parent)
      ServedToast(request, otherwise: own) { outcome, wasShown in
        outcome.flatMap { Exit(failureIn: $0) } ?? report(wasShown)
      }.start(presenter, finish: finish)
    }
    return running(outlastsUnit: true, work, report: report)
  }

  /// The copy's work if no server takes its toast.
  @MainActor
  private static func keeping(
    _ toast: Toast, options: AlertOptions, json: Bool, for parent: WaitingParent
  ) -> any Job {
    ClosureJob { presenter, finish in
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
