import Glibc
import Synchronization
import XAlertKit
import XAlertSupport

/// A process that outlives this one, however that ends, just long enough to end what it started.
///
/// It knows those processes by a random number that they inherit, in a variable's name or in a
/// limit. That still holds for one that has left its parent, its group and its session.
package final class Keeper: Sendable {
  private typealias Line = (process: Subprocess, input: Int32)

  static let prefix: String = "_XALERT_KEPT_"

  /// Nothing is written to its input, which so ends only when we close it or die. Programs go
  /// before their servers, or they would report the loss. Each gets two seconds to clean up.
  private static let script: String = """
    trap '' HUP INT QUIT TERM
    read -r _
    for mark in "$1" "$2"; do
      round=0 asked=
      while [ $round -lt 100 ]; do
        found=
        for file in $(command -p grep -lsF "$mark" /proc/[0-9]*/environ /proc/[0-9]*/limits); do
          id=${file%/*} && id=${id#/proc/}
          [ -e "/proc/$id/exe" ] || continue
          found=yes
          case $asked in
            *" $id "*) [ $round -lt 50 ] || kill -s KILL "$id" ;;
            *) asked="$asked $id " && kill -s TERM "$id" && kill -s CONT "$id" ;;
          esac
        done
        [ -n "$found" ] || break
        round=$((round + 1))
        [ $round -lt 8 ] || command -p sleep 0.05
      done
    done
    [ -z "$3" ] || command -p rm -rf -- "$3"
    """

  /// Those that are at work, by their numbers. A process that exits waits for them.
  private static let lines: Mutex<[Int: Line]> = {
    atexit {
      for number in Keeper.lines.withLock({ Array($0.keys) }) { Keeper.finish(number) }
    }
    return Mutex([:])
  }()

  private let number: Int = .random(in: 100_000_000_000_000_000..<900_000_000_000_000_000)

  /// It removes `folder` too.
  package init(removing folder: String = "") throws(AlertError) {
    let pipe = try Pipe()
    defer { close(pipe.readEnd) }
    var descriptors: [Int32: Int32?] = [STDIN_FILENO: pipe.readEnd]
    for other in [STDOUT_FILENO, STDERR_FILENO] + Files.inheritedDescriptors {
      descriptors[other] = .some(nil)
    }
    let words = ["/bin/sh", "-c", Keeper.script, "keeper", "\(number)", "\(number + 1)", folder]
    let process = try Subprocess(
      words, environment: [:], descriptors: descriptors, leadsGroup: true)
    Keeper.lines.withLock { [number] in $0[number] = (process, pipe.writeEnd) }
  }

  deinit { finish() }

  /// The variable that makes a program, and all that it starts, this keeper's.
  package var mark: [String: String] { ["\(Keeper.prefix)\(number)": "1"] }
  var serverMark: [String: String] { ["\(Keeper.prefix)\(number + 1)": "1"] }

  /// Marks what `start` starts in a way that outlasts `env -i`: by the limit on file locks, which
  /// Linux does not enforce. No other thread may start a program meanwhile.
  package func marking(_ start: () throws(AlertError) -> Void) throws(AlertError) {
    let locks = __rlimit_resource_t(__RLIMIT_LOCKS.rawValue)
    var usual = rlimit()
    getrlimit(locks, &usual)
    var marked = rlimit(rlim_cur: rlim_t(truncatingIfNeeded: number), rlim_max: usual.rlim_max)
    setrlimit(locks, &marked)
    defer { setrlimit(locks, &usual) }
    try start()
  }

  /// All that it keeps has gone when this returns.
  package func finish() { Keeper.finish(number) }

  private static func finish(_ number: Int) {
    guard let (process, input) = lines.withLock({ $0.removeValue(forKey: number) }) else { return }
    close(input)
    process.wait()
  }
}
