import Glibc
import XAlertAccess
import XAlertBus
import XAlertKit
import XAlertSupport

/// A systemd service or a udev rule that this process runs in. When that ends, every process that
/// it has started is killed, whatever its session, and so would be the one that keeps a toast up.
package struct ServiceUnit: Equatable, Sendable {
  /// It must be read before `--user` replaces the variables and lets go of the terminal.
  static let current: ServiceUnit? = {
    let terminal = open("/dev/tty", O_RDONLY | O_CLOEXEC | O_NONBLOCK)
    if terminal >= 0 { close(terminal) }
    let ancestors = sequence(first: Int(getpid())) { RunningProcess(id: $0).parent }
    return ServiceUnit(
      .current, groups: (try? Files.readText("/proc/self/cgroup", limit: 1 << 16)) ?? "",
      hasTerminal: terminal >= 0, lineage: Array(ancestors.prefix(4)))
  }()

  private static let manager: BusEndpoint = BusEndpoint(
    name: "org.freedesktop.systemd1", path: "/org/freedesktop/systemd1",
    interface: "org.freedesktop.systemd1.Manager")
  private static let patience: Duration = .seconds(2)
  /// udev holds a device's later events until its rule is done.
  private static let longestStay: Duration = .seconds(30)

  /// Whether it is likely to end with this command, unlike a window manager's or a CI runner's.
  package let isBrief: Bool

  /// `groups` are the process's control groups, and `lineage` its id and its nearest ancestors'.
  package init?(_ environment: Environment, groups: String, hasTerminal: Bool, lineage: [Int]) {
    let units = groups.split(separator: "\n").compactMap { line in
      line.split(separator: "/").last { $0.hasSuffix(".service") || $0.hasSuffix(".scope") }
    }
    let isRule =
      (environment["ACTION"] != nil && environment["DEVPATH"] != nil)
      || units.contains("systemd-udevd.service")
    let isInvoked = environment["INVOCATION_ID"] != nil
    let isService = units.isEmpty ? isInvoked : units.contains { $0.hasSuffix(".service") }
    guard isRule || (isService && !hasTerminal) else { return nil }
    let main = environment["SYSTEMD_EXEC_PID"].flatMap { Int($0) }
    isBrief = isRule || (isInvoked && main.map(lineage.contains) != false)
  }

  /// Calls `done` once `process` is safe in a scope of its own. If the user's systemd gives it none,
  /// a brief unit is kept from ending while the process lasts.
  @MainActor
  func protect(_ process: Subprocess, then done: @escaping @MainActor () -> Void) {
    ServiceUnit.moveToScope(process) { isMoved in
      guard !isMoved, isBrief || SessionEntry.isEntered else { return done() }
      DispatchClock.main.schedule(after: ServiceUnit.longestStay, done)
      try? process.onExit { _ in done() }
    }
  }

  @MainActor
  private static func moveToScope(
    _ process: Subprocess, completion: @escaping @MainActor (_ isMoved: Bool) -> Void
  ) {
    var pending: (@MainActor (Bool) -> Void)? = completion
    let report: @MainActor (Bool) -> Void = { pending.take()?($0) }
    DispatchClock.main.schedule(after: patience) { report(false) }
    SessionBus.shared.connect { bus in
      guard let bus else { return report(false) }
      let name = "app-xalert-\(UInt64.random(in: 0 ... .max)).scope"
      bus.listen(for: "JobRemoved", from: manager) { signal in
        let words = signal.arguments.suffix(2).map(\.text)
        if words.first == name { report(words.last == "done") }
      }
      let properties: [BusArgument] = [
        .structure([.text("PIDs"), .variant(.array([.uint32(UInt32(process.id))], of: "u"))]),
        .structure([.text("CollectMode"), .variant(.text("inactive-or-failed"))]),
      ]
      let arguments: [BusArgument] = [
        .text(name), .text("fail"), .array(properties, of: "(sv)"), .array([], of: "(sa(sv))"),
      ]
      bus.call("StartTransientUnit", arguments, at: manager) { if $0 == nil { report(false) } }
    }
  }
}
