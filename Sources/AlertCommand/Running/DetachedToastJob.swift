import AlertSupport
import Glibc
import XAlertKit

/// Leaves a toast on the screen and ends at once.
///
/// The program runs again with the same arguments, and that copy shows the toast. Until the toast
/// is up or waiting, its errors and its status are this process's. Forking is no option, since
/// Dispatch has started its threads.
package final class DetachedToastJob: Job {
  private let makeToast: @MainActor () throws(AlertError) -> Toast
  private let options: AlertOptions
  private let failureStatus: Int32?
  private let report: @MainActor (_ isShown: Bool) -> Exit
  private var copy: Subprocess?
  private var watch: AlertTimer?

  /// - Parameters:
  ///   - makeToast: Runs in the copy alone, so it may read stdin.
  ///   - options: The level, id, times and settings. The rest is set as a toast needs it.
  ///   - failureStatus: Another tool's status for every error.
  ///   - report: How this process ends, given whether the toast is in view.
  package init(
    _ makeToast: @escaping @MainActor () throws(AlertError) -> Toast, options: AlertOptions,
    failureStatus: Int32? = nil, report: @escaping @MainActor (Bool) -> Exit = { _ in Exit() }
  ) {
    (self.makeToast, self.options) = (makeToast, options)
    (self.failureStatus, self.report) = (failureStatus, report)
  }

  package func start(_ presenter: AlertPresenter, finish: @escaping Finish) {
    let fail: @MainActor (AlertError) -> Void = {
      finish(Exit($0).failing(with: self.failureStatus))
    }
    do {
      guard let parent = WaitingParent() else { return try startCopy(finish: finish) }
      let toast = try makeToast()
      let handle = presenter.enqueue(toast, options: options.showing(toast)) { outcome in
        if case .failed(let error) = outcome { fail(error) } else { finish(Exit()) }
      }
      // A display that was lost meanwhile is reported first, from the event loop.
      presenter.clock.schedule(after: .zero) {
        if let state = handle.state { parent.release(isShown: [.opening, .ready].contains(state)) }
      }
    } catch {
      fail(error)
    }
  }

  package func interrupt() {
    if let copy { kill(copy.id, SIGKILL) }
  }

  private func startCopy(finish: @escaping Finish) throws(AlertError) {
    let pipe = try Pipe()
    defer { close(pipe.writeEnd) }
    var environment = Environment.current
    environment.variables[WaitingParent.variable] = String(pipe.writeEnd)
    // The first argument stays as it is, because a dialect is known by it.
    copy = try? Subprocess(
      Charset.arguments, file: "/proc/self/exe", environment: environment,
      descriptors: [pipe.writeEnd: pipe.writeEnd])
    guard let copy else { throw .command(.notDetached(cause: systemError)) }
    watch = DispatchClock.main.watch(pipe.readEnd) { [self] in
      guard Pipe.isReady(pipe.readEnd) else { return }
      watch?.cancel()
      var byte: UInt8 = 0
      if read(pipe.readEnd, &byte, 1) == 1 { return finish(report(byte == 1)) }
      self.copy = nil
      finish(Exit(status: copy.wait()))
    }
  }
}

/// The first run, as the copy sees it.
@MainActor
private struct WaitingParent {
  /// Names the descriptor on which the copy says that its toast is up.
  static let variable: String = "_XALERT_READY"

  private let pipe: Int32
  /// Whatever we open ourselves closes on exec, so the rest came from the caller.
  private let inherited: [Int32]

  /// `nil` in the first run.
  init?() {
    guard let pipe = Environment.current[WaitingParent.variable].flatMap({ Int32($0) }) else {
      return nil
    }
    self.pipe = pipe
    unsetenv(WaitingParent.variable)
    // Otherwise `ps` calls it "exe".
    try? Files.write(Array("xalert".utf8), to: "/proc/self/comm")
    inherited = Files.names(in: "/proc/self/fd").compactMap { Int32($0) }.filter {
      $0 > STDERR_FILENO && $0 != pipe && fcntl($0, F_GETFD) == 0
    }
  }

  /// Lets go of the caller's terminal and descriptors, and then lets the first run end.
  func release(isShown: Bool) {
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
