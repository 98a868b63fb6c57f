import AlertSupport
import Glibc
import XAlertKit

extension Job {
  /// The job that leaves a toast on the screen and ends at once.
  ///
  /// The program runs again with the same arguments, and that copy shows the toast. Until the toast
  /// is up or waiting, its errors and its status are this process's.
  /// - Parameters:
  ///   - makeToast: Runs in the copy alone, so it may read stdin.
  ///   - options: The level, id, times and settings. The rest is set as a toast needs it.
  ///   - report: How this process ends, given whether the toast is in view.
  @MainActor
  package init(
    detachedToast makeToast: @escaping @MainActor () throws(AlertError) -> Toast,
    options: AlertOptions, report: @escaping @MainActor (_ isShown: Bool) -> Exit = { _ in Exit() }
  ) {
    self.init(Toast(""), options: options) { _, _ in Exit() }
    let copy = DetachedCopy()
    onSignal = copy.abandon
    start = { presenter, finish in
      do throws(AlertError) {
        let caller = Caller()
        // A picture or a test runs on a clock of its own, and has no process to leave behind.
        if caller == nil, presenter.clock is DispatchClock {
          return try copy.start { finish($0.map(report) ?? Exit(status: $1)) }
        }
        let toast = try makeToast()
        let handle = presenter.enqueue(toast, options: options.showing(toast)) { outcome in
          if case .failed(let error) = outcome { finish(Exit(error)) } else { finish(Exit()) }
        }
        // A display that was lost meanwhile is reported first, from the event loop.
        presenter.clock.schedule(after: .zero) {
          guard let state = handle.state else { return }
          caller?.release(isShown: [.opening, .ready].contains(state))
        }
      } catch {
        finish(Exit(error))
      }
    }
  }
}

/// The second run of this program, as the first one sees it. Forking is no option, since Dispatch
/// has started its threads.
@MainActor
private final class DetachedCopy {
  /// Names the descriptor on which the copy says that its toast is up.
  static let variable: String = "_XALERT_READY"

  private var id: pid_t = 0
  private var watch: AlertTimer?

  /// Calls `done` with whether the toast is in view, or with `nil` and the status of a copy that
  /// ended before it had one.
  func start(_ done: @escaping @MainActor (Bool?, Int32) -> Void) throws(AlertError) {
    let pipe = try Pipe()
    _ = fcntl(pipe.writeEnd, F_SETFD, 0)
    var environment = Environment.current
    environment.variables[DetachedCopy.variable] = String(pipe.writeEnd)
    let envp = environment.variables.map { strdup("\($0)=\($1)".systemString) } + [nil]
    defer {
      close(pipe.writeEnd)
      for pointer in envp { free(pointer) }
    }
    // The first argument stays as it is, because a dialect is known by it.
    errno = posix_spawn(&id, "/proc/self/exe", nil, nil, CommandLine.unsafeArgv, envp)
    guard errno == 0 else {
      throw .invalid("cannot leave the toast in the background: \(systemError); add --wait")
    }
    watch = DispatchClock.main.watch(pipe.readEnd) { [self] in
      guard Pipe.isReadable(pipe.readEnd) else { return }
      watch?.cancel()
      var byte: UInt8 = 0
      if read(pipe.readEnd, &byte, 1) == 1 { return done(byte == 1, 0) }
      let status = Subprocess.wait(for: id)
      id = 0
      done(nil, status)
    }
  }

  func abandon() {
    if id > 0 { kill(id, SIGKILL) }
  }
}

/// The first run, as the copy sees it.
@MainActor
private struct Caller {
  private let pipe: Int32
  /// Whatever we open ourselves closes on exec, so the rest came from the caller.
  private var inherited: [Int32] = []

  /// `nil` in the first run.
  init?() {
    guard let pipe = Environment.current[DetachedCopy.variable].flatMap({ Int32($0) }) else {
      return nil
    }
    self.pipe = pipe
    unsetenv(DetachedCopy.variable)
    // Otherwise `ps` calls it "exe".
    try? Files.write(Array("xalert".utf8), to: "/proc/self/comm")
    guard let folder = opendir("/proc/self/fd") else { return }
    defer { closedir(folder) }
    while let entry = readdir(folder) {
      let name = withUnsafeBytes(of: &entry.pointee.d_name) { Array($0.prefix { $0 != 0 }) }
      guard let descriptor = Int32(String(decoding: name, as: UTF8.self)),
        descriptor > STDERR_FILENO, descriptor != pipe, fcntl(descriptor, F_GETFD) == 0
      else { continue }
      inherited.append(descriptor)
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
