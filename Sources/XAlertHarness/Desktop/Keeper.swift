import Glibc
import Synchronization
import XAlertKit
import XAlertSupport

/// A process that outlives this one, however that ends, just long enough to end what it started.
///
/// It knows those processes by a random number that they inherit, in a variable's name or in a
/// limit. That still holds for one that has left its parent, its group and its session.
package final class Keeper: Sendable {
  private typealias Line = (process: Subprocess, input: Pipe)

  static let prefix: String = "_XALERT_KEPT_"

  /// Its input ends when we die, or else names the servers, which saves searching all processes for
  /// them. Programs go before their servers, or they would report the loss. Each gets two seconds to
  /// clean up. Of one that guards its memory, as ssh-agent does, only `limits` and `stat` can be read.
  private static let script: String = """
    trap '' HUP INT QUIT TERM
    cd /proc
    end() {
      round=0 asked=
      while [ $round -lt 100 ]; do
        found= files=
        for id in $2; do files="$files $id/environ $id/limits"; done
        for file in $(command -p grep -lsF "$1" $files); do
          id=${file%/*}
          read -r state <"$id/stat" && kill -s 0 "$id" || continue
          case ${state##*") "} in [XZ]*) continue ;; esac
          found=yes
          case $asked in
            *" $id "*) [ $round -lt 54 ] || kill -s KILL "$id" ;;
            *) asked="$asked $id " && kill -s TERM "$id" && kill -s CONT "$id" ;;
          esac
        done
        [ -n "$found" ] || break
        round=$((round + 1))
        [ $round -lt 12 ] || command -p sleep 0.05
      done
    }
    read -r servers
    end "$1" '[0-9]*'
    [ -z "$3" ] || command -p rm -rf -- "$3" &
    end "$2" "${servers:-[0-9]*}"
    wait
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
    var descriptors: [Int32: Int32?] = [STDIN_FILENO: pipe.readEnd]
    for other in [STDOUT_FILENO, STDERR_FILENO] + Files.inheritedDescriptors {
      descriptors[other] = .some(nil)
    }
    let words = ["/bin/sh", "-c", Keeper.script, "keeper", "\(number)", "\(number + 1)", folder]
    do {
      let process = try Subprocess(
        words, environment: [:], descriptors: descriptors, leadsGroup: true)
      Keeper.lines.withLock { [number] in $0[number] = (process, pipe) }
    } catch {
      for end in [pipe.readEnd, pipe.writeEnd] { close(end) }
      throw error
    }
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

  /// All that it keeps has gone when this returns. `servers` are all that have the server's mark.
  package func finish(servers: [pid_t] = []) { Keeper.finish(number, servers: servers) }

  private static func finish(_ number: Int, servers: [pid_t] = []) {
    guard let (process, input) = lines.withLock({ $0.removeValue(forKey: number) }) else { return }
    // With the other end still open here, a keeper that was killed raises no SIGPIPE.
    Output(descriptor: input.writeEnd).write(servers.map { "\($0) " }.joined() + "\n")
    for end in [input.writeEnd, input.readEnd] { close(end) }
    process.wait()
  }
}
