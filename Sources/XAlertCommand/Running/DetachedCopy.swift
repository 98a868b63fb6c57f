import Glibc
import XAlertKit
import XAlertSupport

/// A second run of the program with the same arguments, which stays when this one ends.
///
/// Until it releases its `WaitingParent`, its output and its status are this process's. Forking is
/// no option, since Dispatch has started its threads.
@MainActor
package final class DetachedCopy {
  private var copy: Subprocess?
  private var watch: AlertTimer?

  package init() {}

  package func interrupt() {
    if let copy { kill(copy.id, SIGKILL) }
  }

  /// `finish` gets what `report` makes of the copy's word, or the status of a copy that ends first.
  package func start(
    report: @escaping @MainActor (_ isShown: Bool) -> Exit, finish: @escaping Job.Finish
  ) throws(AlertError) {
    let pipe = try Pipe()
    defer { close(pipe.writeEnd) }
    var environment = Environment.current
    environment.variables[WaitingParent.variable] = String(pipe.writeEnd)
    // The first argument stays as it is, because a dialect is known by it.
    copy = try? Subprocess(
      SystemText.arguments, file: "/proc/self/exe", environment: environment,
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
